/* The field table of every message. */
#include "proto/messages.h"

#include <string.h>

#include "proto/pack.h"
#include "proto/text.h"

#define AS_U8 AS_INT(0, UINT8_MAX)
#define AS_U16 AS_INT(0, UINT16_MAX)
#define AS_U32 AS_INT(0, UINT32_MAX)
#define AS_MATCH_ID AS_INT(0, INT64_MAX)
#define AS_SEAT_COUNT AS_INT(0, SEATS_MAX)
/* An index of a seat or team, or none. */
#define AS_SEAT_OR_TEAM AS_INT(-1, SEATS_MAX - 1)

const char *const outcome_names[] = {"lost", "drew", "won", "none", NULL};
const char *const ending_names[] = {"time",     "last_team",   "abandoned", "stopped",
                                    "scenario", "players_out", NULL};
const char *const ai_level_names[] = {"easy", "normal", "hard", NULL};
const char *const ai_style_names[] = {"mixed", "spells", "army", "towers", NULL};
const char *const scenario_kind_names[] = {"tutorial", "mission", "campaign", NULL};
static const char *const denial_names[] = {"name", "full", "replaced", "store", "match", NULL};
_Static_assert(COUNT_OF(outcome_names) == OUTCOME_COUNT + 1, "a name for each outcome");
_Static_assert(COUNT_OF(ending_names) == ENDING_COUNT + 1, "a name for each ending");
_Static_assert(COUNT_OF(denial_names) == DENIAL_COUNT + 1, "a name for each denial");

static const Field command_rows[] = {
    {FIELD(Command, kind), AS_U8},
    {FIELD(Command, queued), AS_BOOL},
    {FIELD(Command, actor), AS_U32},
    {FIELD(Command, target), AS_U32},
    {FIELD(Command, place), AS_INT(PLACE_NONE, INT32_MAX), .fallback = PLACE_NONE},
    {FIELD(Command, item), AS_INT(REF_NONE, INT16_MAX), .fallback = REF_NONE},
    {FIELD(Command, slot), AS_U8},
};
const FieldTable command_fields = FIELD_TABLE(Command, command_rows);

static const Field profile_rows[] = {
    {FIELD(Profile, xp), AS_U32},     {FIELD(Profile, level), AS_INT(1, UINT16_MAX)},
    {LIST(Profile, skills), AS_TEXT}, {ARRAY(Profile, bar), AS_TEXT},
    {FIELD(Profile, skin), AS_TEXT},
};
const FieldTable profile_fields = FIELD_TABLE(Profile, profile_rows);

static const Field seat_setup_rows[] = {
    {FIELD(SeatSetup, name), AS_TEXT},
    {FIELD(SeatSetup, team), AS_INT(0, SEATS_MAX - 1)},
    {FIELD(SeatSetup, ai), AS_BOOL},
    {FIELD(SeatSetup, level), AS_U16},
    {FIELD(SeatSetup, ai_level), AS_ENUM(ai_level_names, AI_LEVEL_COUNT)},
    {FIELD(SeatSetup, ai_style), AS_ENUM(ai_style_names, AI_STYLE_COUNT)},
};
const FieldTable seat_setup_fields = FIELD_TABLE(SeatSetup, seat_setup_rows);

static const Field match_setup_rows[] = {
    {FIELD(MatchSetup, game), AS_TEXT},
    {FIELD(MatchSetup, minutes), AS_U16},
    {FIELD(MatchSetup, board), AS_U16},
    {FIELD(MatchSetup, team_count), AS_SEAT_COUNT},
    {LIST(MatchSetup, seats), AS_STRUCT(seat_setup_fields)},
    {FIELD(MatchSetup, scenario), AS_TEXT},
};
const FieldTable match_setup_fields = FIELD_TABLE(MatchSetup, match_setup_rows);

static const Field version_rows[] = {
    {FIELD(Version, protocol), AS_U32, .required = true},
};
static const FieldTable version_fields = FIELD_TABLE(Version, version_rows);

static const Field login_rows[] = {
    {FIELD(Login, name), AS_TEXT},
};
static const FieldTable login_fields = FIELD_TABLE(Login, login_rows);

static const Field career_rows[] = {
    {FIELD(Career, game), AS_TEXT},  {FIELD(Career, xp), AS_U32},  {FIELD(Career, level), AS_U16},
    {FIELD(Career, played), AS_U32}, {FIELD(Career, won), AS_U32},
};
const FieldTable career_fields = FIELD_TABLE(Career, career_rows);

static const Field welcome_rows[] = {
    {FIELD(Welcome, name), AS_TEXT},
    {FIELD(Welcome, server_name), AS_TEXT},
    {FIELD(Welcome, seated), AS_BOOL},
    {LIST(Welcome, careers), AS_STRUCT(career_fields)},
};
static const FieldTable welcome_fields = FIELD_TABLE(Welcome, welcome_rows);

static const Field denied_rows[] = {
    {FIELD(Denied, reason), AS_ENUM(denial_names, DENIAL_COUNT)},
    {FIELD(Denied, text), AS_TEXT},
};
static const FieldTable denied_fields = FIELD_TABLE(Denied, denied_rows);

/* Wide, so that the lobby can answer a size that it does not have with a reason. */
static const Field quick_match_rows[] = {
    {FIELD(QuickMatch, game), AS_TEXT},     {FIELD(QuickMatch, players), AS_U8},
    {FIELD(QuickMatch, teams), AS_U8},      {FIELD(QuickMatch, minutes), AS_U16},
    {FIELD(QuickMatch, scenario), AS_TEXT}, {FIELD(QuickMatch, ai), AS_INT(0, AI_LEVEL_COUNT)},
};
static const FieldTable quick_match_fields = FIELD_TABLE(QuickMatch, quick_match_rows);

static const Field queue_status_rows[] = {
    {FIELD(QueueStatus, waiting), AS_SEAT_COUNT},
    {FIELD(QueueStatus, seats), AS_SEAT_COUNT},
    {FIELD(QueueStatus, fill_in_ms), AS_U32},
};
static const FieldTable queue_status_fields = FIELD_TABLE(QueueStatus, queue_status_rows);

static const Field match_start_rows[] = {
    {FIELD(MatchStart, match), AS_MATCH_ID},
    {FIELD(MatchStart, epoch), AS_U16},
    {FIELD(MatchStart, seat), AS_SEAT_OR_TEAM},
    {FIELD(MatchStart, speed), AS_INT(1, 100)},
    {FIELD(MatchStart, can_pause), AS_BOOL},
    {FIELD(MatchStart, commands_done), AS_U32},
    {FIELD(MatchStart, setup), AS_STRUCT(match_setup_fields)},
    {FIELD(MatchStart, rules), AS_BLOB(RULES_PACKED_MAX_BYTES)},
};
static const FieldTable match_start_fields = FIELD_TABLE(MatchStart, match_start_rows);

static const Field frame_rows[] = {
    {FIELD(Frame, epoch), AS_U16},
    {FIELD(Frame, piece), AS_U32},
    {FIELD(Frame, tick), AS_INT(0, TICK_MAX)},
    {FIELD(Frame, commands_done), AS_U32},
    {FIELD(Frame, part), AS_U8},
    {FIELD(Frame, complete), AS_BOOL},
    {FIELD(Frame, paused), AS_BOOL},
    {FIELD(Frame, rows), AS_BLOB(FRAME_ROWS_MAX_BYTES)},
};
static const FieldTable frame_fields = FIELD_TABLE(Frame, frame_rows);

static const Field input_rows[] = {
    {FIELD(Input, epoch), AS_U16},
    {FIELD(Input, piece), AS_U32},
    {FIELD(Input, piece_mask), AS_U32},
    {FIELD(Input, first_command), AS_U32},
    {LIST(Input, commands), AS_STRUCT(command_fields)},
};
static const FieldTable input_fields = FIELD_TABLE(Input, input_rows);

static const Field refused_rows[] = {
    {FIELD(Refused, epoch), AS_U16},
    {FIELD(Refused, command), AS_U32},
    {FIELD(Refused, reason), AS_INT(0, REFUSAL_COUNT - 1)},
};
static const FieldTable refused_fields = FIELD_TABLE(Refused, refused_rows);

static const Field pause_rows[] = {
    {FIELD(Pause, paused), AS_BOOL},
};
static const FieldTable pause_fields = FIELD_TABLE(Pause, pause_rows);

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
};
static const FieldTable seat_result_fields = FIELD_TABLE(SeatResult, seat_result_rows);

static const Field match_result_rows[] = {
    {FIELD(MatchResult, match), AS_MATCH_ID},
    {FIELD(MatchResult, game), AS_TEXT},
    {FIELD(MatchResult, ending), AS_ENUM(ending_names, ENDING_COUNT)},
    {FIELD(MatchResult, winner), AS_SEAT_OR_TEAM, .fallback = TEAM_NONE},
    {FIELD(MatchResult, seconds), AS_U32},
    {FIELD(MatchResult, seat), AS_SEAT_OR_TEAM, .fallback = SEAT_NONE},
    {LIST(MatchResult, seats), AS_STRUCT(seat_result_fields)},
    {FIELD(MatchResult, scenario), AS_TEXT},
    {FIELD(MatchResult, chart_step_s), AS_U16},
    {FIELD(MatchResult, why), AS_TEXT},
};
const FieldTable match_result_fields = FIELD_TABLE(MatchResult, match_result_rows);

static const Field offer_rows[] = {
    {FIELD(ScenarioOffer, game), AS_TEXT},
    {FIELD(ScenarioOffer, scenario), AS_TEXT},
    {FIELD(ScenarioOffer, name), AS_TEXT},
    {FIELD(ScenarioOffer, text), AS_TEXT},
    {FIELD(ScenarioOffer, kind), AS_ENUM(scenario_kind_names, SCENARIO_KIND_COUNT)},
    {FIELD(ScenarioOffer, minutes), AS_U16},
};
static const FieldTable offer_fields = FIELD_TABLE(ScenarioOffer, offer_rows);

static const Field offers_rows[] = {
    {LIST(ScenarioOffers, offers), AS_STRUCT(offer_fields)},
};
static const FieldTable offers_fields = FIELD_TABLE(ScenarioOffers, offers_rows);

static const Field seat_changed_rows[] = {
    {FIELD(SeatChanged, match), AS_MATCH_ID},
    {FIELD(SeatChanged, seat), AS_INT(0, SEATS_MAX - 1)},
    {FIELD(SeatChanged, setup), AS_STRUCT(seat_setup_fields)},
};
static const FieldTable seat_changed_fields = FIELD_TABLE(SeatChanged, seat_changed_rows);

static const Field match_id_rows[] = {
    {FIELD(MatchId, match), AS_MATCH_ID},
};
static const FieldTable match_id_fields = FIELD_TABLE(MatchId, match_id_rows);

static const FieldTable no_fields = {0};

static const Tagged kinds[] = {
    [MESSAGE_VERSION] = {"version", &version_fields},
    [MESSAGE_LOGIN] = {"login", &login_fields},
    [MESSAGE_QUICK_MATCH] = {"quick_match", &quick_match_fields},
    [MESSAGE_START_NOW] = {"start_now", &no_fields},
    [MESSAGE_LEAVE] = {"leave", &match_id_fields},
    [MESSAGE_PAUSE] = {"pause", &pause_fields},
    [MESSAGE_INPUT] = {"input", &input_fields},
    [MESSAGE_RESULT_SEEN] = {"result_seen", &match_id_fields},
    [MESSAGE_WELCOME] = {"welcome", &welcome_fields},
    [MESSAGE_DENIED] = {"denied", &denied_fields},
    [MESSAGE_QUEUE_STATUS] = {"queue_status", &queue_status_fields},
    [MESSAGE_MATCH_START] = {"match_start", &match_start_fields},
    [MESSAGE_FRAME] = {"frame", &frame_fields},
    [MESSAGE_REFUSED] = {"refused", &refused_fields},
    [MESSAGE_MATCH_RESULT] = {"match_result", &match_result_fields},
    [MESSAGE_LEFT] = {"left", &no_fields},
    [MESSAGE_OFFERS] = {"offers", &offers_fields},
    [MESSAGE_SEAT_CHANGED] = {"seat_changed", &seat_changed_fields},
};
_Static_assert(COUNT_OF(kinds) == MESSAGE_KIND_COUNT, "a row for each kind");

const FieldTable *message_fields(MessageKind kind)
{
    return kinds[kind].table;
}

bool message_is_reliable(MessageKind kind)
{
    return kind != MESSAGE_FRAME && kind != MESSAGE_INPUT;
}

bool message_can_carry_id(const char *id)
{
    return strlen(id) < ID_SIZE && text_is_valid(id, strlen(id));
}

size_t message_pack(MessageKind kind, const void *body, uint8_t *out, size_t capacity)
{
    return tagged_pack(kinds, kind, body, out, capacity);
}

bool message_unpack(Message *message, Blob input, Error *error)
{
    if (input.size > MESSAGE_MAX_BYTES)
        return error_set(error, "the message is larger than %d bytes", MESSAGE_MAX_BYTES);
    uint32_t kind;
    if (!tagged_unpack(kinds, MESSAGE_KIND_COUNT, &kind, &message->version, input, error))
        return false;
    message->kind = (MessageKind)kind;
    return true;
}
