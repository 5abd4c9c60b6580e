/* How a session or a projector feeds a Play. */
#pragma once

#include "client/core/play.h"

/* NULL if the setup or the rules are unsound. */
Play *play_create(const MatchStart *start, uint64_t now_us, Error *error);
void play_destroy(Play *play);

/* The same match in a new epoch. The old view is shown until the new one is whole. */
void play_rejoin(Play *play, const MatchStart *start);

/* One of another match, or of a seat that there is not, is passed over. */
void play_change_seat(Play *play, const SeatChanged *change);

/* False if the frame is unsound. One of another epoch is passed over. */
bool play_receive(Play *play, const Frame *frame, uint64_t now_us);
void play_refused(Play *play, const Refused *refused);

/* Call it after each batch of messages. Returns whether there is an input to send. */
bool play_update(Play *play, uint32_t round_trip_ms, uint64_t now_us, Input *input);

/* As of the last instant. */
uint32_t play_delay_ms(const Play *play);
/* How far frames have moved what was predicted, all told: in cm, or in hundredths of a tile. */
uint32_t play_corrected(const Play *play);

/* A play that shows another's view. That, and what the briefing points to, must outlive it. */
Play *play_create_watched(const Game *game, const Briefing *briefing, const View *view);
/* The view has been replaced as a whole. */
void play_cut(Play *play);
/* A change that the frame of `tick` brings to the view. `value` is NULL for a removal. */
void play_note_change(Play *play, uint32_t table, uint32_t row, const void *value, uint32_t tick);
void play_set_time(Play *play, double tick, double pace);
