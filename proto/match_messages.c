/* The field tables of a match's messages. */
#include "proto/match_messages.h"

#include <string.h>

#include "proto/bounds.h"
#include "proto/text.h"

const char *const outcome_names[] = {"lost", "drew", "won", "none", NULL};
const char *const ending_names[] = {"time",     "last_team",   "abandoned", "stopped",
                                    "scenario", "players_out", NULL};
const char *const ai_level_names[] = {"easy", "normal", "hard", NULL};
const char *const ai_style_names[] = {"mixed", "spells", "army", "towers", NULL};
const char *const scenario_kind_names[] = {"tutorial", "mission", "campaign", NULL};
_Static_assert(COUNT_OF(outcome_names) == OUTCOME_COUNT + 1, "a name for each outcome");
_Static_assert(COUNT_OF(ending_names) == ENDING_COUNT + 1, "a name for each ending");

static const Field command_rows[] = {
    {FIELD(Command, kind), AS_U8},
    {FIELD(Command, queued), AS_BOOL},
    {FIELD(Command, actor), AS_U32},
    {FIELD(Command, target), AS_U32},
    {FIELD(Command, place), AS_INT(PLACE_NONE, INT32_MAX), .fallback = PLACE_NONE},
    {FIELD(Command, item), AS_INT(REF_NONE, INT16_MAX), .fallback = REF_NONE},
    {FIELD(Command, slot), AS_U8},
    {FIELD(Command, runs), AS_BOOL},
    {FIELD(Command, more), AS_BOOL},
    {FIELD(Command, foe), AS_U8},
    {FIELD(Command, facing), AS_U16},
    {FIELD(Command, frontage), AS_U16},
    {LIST(Command, roll), AS_U32},
};
const FieldTable command_fields = FIELD_TABLE(Command, command_rows);

static const Field gesture_rows[] = {
    {FIELD(Gesture, ahead), AS_INT(-INT8_MAX, INT8_MAX)},
    {FIELD(Gesture, right), AS_INT(-INT8_MAX, INT8_MAX)},
    {FIELD(Gesture, heading), AS_U16},
    {FIELD(Gesture, aim), AS_U16},
    {FIELD(Gesture, pitch), AS_INT(-GESTURE_PITCH_MAX, GESTURE_PITCH_MAX)},
    {FIELD(Gesture, buttons), AS_U16},
    {ARRAY(Gesture, choices), AS_U8},
    {FIELD(Gesture, rewind), AS_INT(0, GESTURE_REWIND_MAX)},
};
const FieldTable gesture_fields = FIELD_TABLE(Gesture, gesture_rows);

static const Field loadout_rows[] = {
    {ARRAY(Loadout, quick), AS_U8},
    {ARRAY(Loadout, chosen), AS_INT(0, QUICK_SLOTS - 1)},
};
static const FieldTable loadout_fields = FIELD_TABLE(Loadout, loadout_rows);

static const Field save_rows[] = {
    {FIELD(Save, used), AS_BOOL},
    {FIELD(Save, difficulty), AS_ENUM(ai_level_names, AI_LEVEL_COUNT)},
    {FIELD(Save, xp), AS_U32},
    {FIELD(Save, wins), AS_U32},
    {FIELD(Save, losses), AS_U32},
    {FIELD(Save, won), AS_U32},
    {ARRAY(Save, loadouts), AS_STRUCT(loadout_fields)},
};
static const FieldTable save_fields = FIELD_TABLE(Save, save_rows);

static const Field profile_rows[] = {
    {FIELD(Profile, xp), AS_U32},
    {FIELD(Profile, level), AS_INT(1, UINT16_MAX)},
    {LIST(Profile, skills), AS_TEXT},
    {ARRAY(Profile, bar), AS_TEXT},
    {FIELD(Profile, skin), AS_TEXT},
    {LIST(Profile, saves), AS_STRUCT(save_fields)},
    {FIELD(Profile, save), AS_INT(0, SAVES_MAX - 1)},
};
const FieldTable profile_fields = FIELD_TABLE(Profile, profile_rows);

static const Field seat_setup_rows[] = {
    {FIELD(SeatSetup, name), AS_TEXT},
    {FIELD(SeatSetup, team), AS_INT(0, SEATS_MAX - 1)},
    {FIELD(SeatSetup, ai), AS_BOOL},
    {FIELD(SeatSetup, level), AS_U16},
    {FIELD(SeatSetup, ai_level), AS_ENUM(ai_level_names, AI_LEVEL_COUNT)},
    {FIELD(SeatSetup, ai_style), AS_ENUM(ai_style_names, AI_STYLE_COUNT)},
    {FIELD(SeatSetup, bot), AS_BOOL},
};
const FieldTable seat_setup_fields = FIELD_TABLE(SeatSetup, seat_setup_rows);

static const Field match_setup_rows[] = {
    {FIELD(MatchSetup, game), AS_TEXT},
    {FIELD(MatchSetup, minutes), AS_U16},
    {FIELD(MatchSetup, board), AS_U16},
    {FIELD(MatchSetup, team_count), AS_SEAT_COUNT},
    {LIST(MatchSetup, seats), AS_STRUCT(seat_setup_fields)},
    {FIELD(MatchSetup, scenario), AS_TEXT},
    {FIELD(MatchSetup, level), AS_U8},
    {FIELD(MatchSetup, squads), AS_U16},
    {FIELD(MatchSetup, men), AS_U32},
    {FIELD(MatchSetup, turn_s), AS_INT(0, TURN_MAX_S)},
};
const FieldTable match_setup_fields = FIELD_TABLE(MatchSetup, match_setup_rows);

/* Wide, so that the lobby can answer a size that it does not have with a reason. */
static const Field quick_match_rows[] = {
    {FIELD(QuickMatch, game), AS_TEXT},     {FIELD(QuickMatch, players), AS_U8},
    {FIELD(QuickMatch, teams), AS_U8},      {FIELD(QuickMatch, minutes), AS_U16},
    {FIELD(QuickMatch, scenario), AS_TEXT}, {FIELD(QuickMatch, ai), AS_INT(0, AI_LEVEL_COUNT)},
    {FIELD(QuickMatch, side), AS_U8},
};
const FieldTable quick_match_fields = FIELD_TABLE(QuickMatch, quick_match_rows);

static const Field match_start_rows[] = {
    {FIELD(MatchStart, match), AS_U63},
    {FIELD(MatchStart, epoch), AS_U16},
    {FIELD(MatchStart, seat), AS_SEAT_OR_TEAM},
    {FIELD(MatchStart, speed), AS_INT(1, 100)},
    {FIELD(MatchStart, can_suspend), AS_BOOL},
    {FIELD(MatchStart, commands_done), AS_U32},
    {FIELD(MatchStart, setup), AS_STRUCT(match_setup_fields)},
    {FIELD(MatchStart, run), AS_U32},
    {FIELD(MatchStart, rules), AS_BLOB(RULES_PACKED_MAX_BYTES)},
};
const FieldTable match_start_fields = FIELD_TABLE(MatchStart, match_start_rows);

static const Field frame_rows[] = {
    {FIELD(Frame, epoch), AS_U16},
    {FIELD(Frame, piece), AS_U32},
    {FIELD(Frame, tick), AS_INT(0, TICK_MAX)},
    {FIELD(Frame, commands_done), AS_U32},
    {FIELD(Frame, part), AS_U8},
    {FIELD(Frame, complete), AS_BOOL},
    {FIELD(Frame, paused), AS_BOOL},
    {FIELD(Frame, waits), AS_BOOL},
    {FIELD(Frame, clock_ticks), AS_U16},
    {FIELD(Frame, rows), AS_BLOB(FRAME_ROWS_MAX_BYTES)},
    {FIELD(Frame, lead), AS_INT(-GESTURES_AHEAD_MAX, GESTURES_AHEAD_MAX)},
};
const FieldTable frame_fields = FIELD_TABLE(Frame, frame_rows);

static const Field input_rows[] = {
    {FIELD(Input, epoch), AS_U16},
    {FIELD(Input, piece), AS_U32},
    {FIELD(Input, piece_mask), AS_U32},
    {FIELD(Input, first_command), AS_U32},
    {LIST(Input, commands), AS_STRUCT(command_fields)},
    {FIELD(Input, focus), AS_INT(PLACE_NONE, INT32_MAX), .fallback = PLACE_NONE},
    {FIELD(Input, gesture_tick), AS_INT(0, TICK_MAX)},
    {LIST(Input, gestures), AS_STRUCT(gesture_fields)},
};
const FieldTable input_fields = FIELD_TABLE(Input, input_rows);

static const Field refused_rows[] = {
    {FIELD(Refused, epoch), AS_U16},
    {FIELD(Refused, command), AS_U32},
    {FIELD(Refused, reason), AS_INT(0, REFUSAL_COUNT - 1)},
};
const FieldTable refused_fields = FIELD_TABLE(Refused, refused_rows);

static const Field pause_rows[] = {
    {FIELD(Pause, paused), AS_BOOL},
};
const FieldTable pause_fields = FIELD_TABLE(Pause, pause_rows);

static const Field pause_votes_rows[] = {
    {FIELD(PauseVotes, voted), AS_U32},
    {FIELD(PauseVotes, needed), AS_U32},
    {FIELD(PauseVotes, awaits_players), AS_BOOL},
};
const FieldTable pause_votes_fields = FIELD_TABLE(PauseVotes, pause_votes_rows);

static const Field map_ping_rows[] = {
    {FIELD(MapPing, place), AS_INT(0, INT32_MAX)},
    {FIELD(MapPing, seat), AS_INT(0, SEATS_MAX - 1)},
};
const FieldTable map_ping_fields = FIELD_TABLE(MapPing, map_ping_rows);

static const Field rating_rows[] = {
    {FIELD(Rating, mu), AS_INT(INT32_MIN, INT32_MAX)},
    {FIELD(Rating, sigma), AS_INT(INT32_MIN, INT32_MAX)},
};
const FieldTable rating_fields = FIELD_TABLE(Rating, rating_rows);

static const Field seat_result_rows[] = {
    {FIELD(SeatResult, name), AS_TEXT},
    {FIELD(SeatResult, team), AS_INT(0, SEATS_MAX - 1)},
    {FIELD(SeatResult, ai), AS_BOOL},
    {FIELD(SeatResult, outcome), AS_ENUM(outcome_names, OUTCOME_COUNT)},
    {FIELD(SeatResult, score), AS_U32},
    {FIELD(SeatResult, kills), AS_U32},
    {FIELD(SeatResult, deaths), AS_U32},
    {FIELD(SeatResult, xp_earned), AS_U32},
    {FIELD(SeatResult, level_before), AS_U16},
    {FIELD(SeatResult, level), AS_U16},
    {LIST(SeatResult, chart), AS_U16},
    {FIELD(SeatResult, out), AS_BOOL},
    {FIELD(SeatResult, bot), AS_BOOL},
    {FIELD(SeatResult, left), AS_U8},
    {FIELD(SeatResult, rating_before), AS_STRUCT(rating_fields)},
    {FIELD(SeatResult, rating), AS_STRUCT(rating_fields)},
    {FIELD(SeatResult, side), AS_TEXT},
    {FIELD(SeatResult, is_best), AS_BOOL},
};
static const FieldTable seat_result_fields = FIELD_TABLE(SeatResult, seat_result_rows);

static const Field match_result_rows[] = {
    {FIELD(MatchResult, match), AS_U63},
    {FIELD(MatchResult, game), AS_TEXT},
    {FIELD(MatchResult, ending), AS_ENUM(ending_names, ENDING_COUNT)},
    {FIELD(MatchResult, winner), AS_SEAT_OR_TEAM, .fallback = TEAM_NONE},
    {FIELD(MatchResult, seconds), AS_U32},
    {FIELD(MatchResult, seat), AS_SEAT_OR_TEAM, .fallback = SEAT_NONE},
    {LIST(MatchResult, seats), AS_STRUCT(seat_result_fields)},
    {FIELD(MatchResult, scenario), AS_TEXT},
    {FIELD(MatchResult, chart_step_s), AS_U16},
    {FIELD(MatchResult, why), AS_TEXT},
    {FIELD(MatchResult, hint), AS_TEXT},
    {FIELD(MatchResult, hint_step), AS_U8},
};
const FieldTable match_result_fields = FIELD_TABLE(MatchResult, match_result_rows);

static const Field seat_changed_rows[] = {
    {FIELD(SeatChanged, match), AS_U63},
    {FIELD(SeatChanged, seat), AS_INT(0, SEATS_MAX - 1)},
    {FIELD(SeatChanged, setup), AS_STRUCT(seat_setup_fields)},
};
const FieldTable seat_changed_fields = FIELD_TABLE(SeatChanged, seat_changed_rows);

static const Field match_id_rows[] = {
    {FIELD(MatchId, match), AS_U63},
};
const FieldTable match_id_fields = FIELD_TABLE(MatchId, match_id_rows);

static const Field record_piece_rows[] = {
    {FIELD(RecordPiece, feed), AS_U32},
    {FIELD(RecordPiece, total), AS_U63},
    {FIELD(RecordPiece, end), AS_INT(0, RECORD_END_COUNT - 1)},
    {FIELD(RecordPiece, bytes), AS_BLOB(RECORD_PIECE_MAX_BYTES)},
};
const FieldTable record_piece_fields = FIELD_TABLE(RecordPiece, record_piece_rows);

static const Field record_ack_rows[] = {
    {FIELD(RecordAck, feed), AS_U32},
    {FIELD(RecordAck, bytes), AS_U63},
};
const FieldTable record_ack_fields = FIELD_TABLE(RecordAck, record_ack_rows);

bool message_can_carry_id(const char *id)
{
    return strlen(id) < ID_SIZE && text_is_valid(id, strlen(id));
}

uint32_t result_losses(const MatchResult *result, Team team)
{
    uint32_t losses = 0;
    for (size_t seat = 0; seat < result->seats_count; seat++)
        losses += result->seats[seat].team == team ? result->seats[seat].deaths : 0;
    return losses;
}

uint8_t result_turns(const MatchResult *result)
{
    if (result->chart_step_s > 0 || result->seats_count == 0 || result->seats[0].chart_count == 0)
        return 0;
    return result->seats[0].chart_count > 1 ? (uint8_t)(result->seats[0].chart_count - 1) : 1;
}
