/* A server at its fullest. */
#include <time.h>

#include "proto/text.h"
#include "tests/unit/hall/porch.h"

static void name(char out[NAME_SIZE], uint32_t i)
{
    static const char *const names[] = {"Brunhilde", "WWWWWWWWWWWWWWWWWWWWWWWW", "Cy",
                                        "Ярослава",  "Maximilian the Unwashed",  "Δημήτρης",
                                        "Odo"};
    text_copy(out, NAME_SIZE, names[i % COUNT_OF(names)]);
}

static Rating rating(uint32_t i)
{
    return (Rating){38200 - 930 * (int32_t)i, 1900 + 210 * (int32_t)i};
}

static Player player(uint32_t i)
{
    Player made = {
        .bot = i % 4 == 1, .moderator = i % 5 == 1, (uint16_t)(1 + 7 * i % 99), rating(i)};
    name(made.name, i);
    return made;
}

static Career career(uint32_t i)
{
    Career made = {.xp = 123456, 42, 1200 - i, 640 - i, 900, rating(i)};
    text_copy(made.game, ID_SIZE, games[0]->name);
    return made;
}

static ListedMatch match(uint32_t i)
{
    ListedMatch made = {.match = i + 1,
                        .seats = (uint8_t)(2 + i % 4 * 2),
                        .teams = (uint8_t)(i % 2 * 2),
                        .seconds = 600 + 371 * i,
                        .minutes = 120,
                        .spectators = 3,
                        .delay_s = i % 3 == 2 ? 0 : 120,
                        .time = (uint64_t)time(NULL) - 900 * i * i * i,
                        .replay_bytes = i % 5 == 4 ? 0 : 1234567,
                        .outcome = (Outcome)((i + 2) % OUTCOME_COUNT)};
    text_copy(made.game, ID_SIZE, games[0]->name);
    for (; made.names_count < made.seats; made.names_count++)
        name(made.names[made.names_count], 2 * i + made.names_count);
    if (made.outcome != OUTCOME_NONE) {
        made.rating_before = rating(1);
        made.rating = rating(made.outcome == OUTCOME_WON ? 0 : 2);
    }
    return made;
}

static ListedRoom room(uint32_t i)
{
    ListedRoom made = {i + 1,
                       {.seats = 8, (uint8_t)(i % 3 * 2), 20, (uint8_t)(i % 2 * 10)},
                       .has_password = i % 3 == 0,
                       .playing = i % 5 == 4,
                       .open_seats = (uint8_t)((i + 1) % 4)};
    name(made.settings.title, i + 4);
    name(made.host, i);
    text_copy(made.settings.game, ID_SIZE, games[0]->name);
    return made;
}

static Report report(uint32_t i)
{
    Report made = {(uint64_t)time(NULL) - 600, .lines_count = (uint16_t)(i % REPORT_LINES_MAX),
                   .reason = "Insults everyone who beats them, and has done so all evening."};
    name(made.name, i);
    name(made.reporter, i + 1);
    for (uint16_t line = 0; line < made.lines_count; line++)
        memset(made.lines[line], 'a' + line, CHAT_CHARACTERS_MAX >> 2 * line);
    return made;
}

static void fill_lists(Message *answers)
{
    const Page page = {.more = true};
    PlayerList *players = &answers[TOPIC_PLAYERS].players;
    RoomList *rooms = &answers[TOPIC_ROOMS].rooms;
    MatchList *matches = &answers[TOPIC_MATCHES].matches;
    Leaders *leaders = &answers[TOPIC_LEADERS].leaders;
    Reports *reports = &answers[TOPIC_REPORTS].reports;
    players->page = rooms->page = matches->page = leaders->page = reports->page = page;
    players->online = 12345;
    leaders->own = (Leader){54321, "Ada", career(19)};
    for (uint32_t i = 0; i < PAGE_SIZE; i++) {
        players->players[players->players_count++] = (ListedPlayer){player(i), i % WHERE_COUNT};
        rooms->rooms[rooms->rooms_count++] = room(i);
        matches->matches[matches->matches_count++] = match(i);
        leaders->leaders[leaders->leaders_count++] = (Leader){i + 1, .career = career(i)};
        name(leaders->leaders[i].name, i);
        reports->reports[reports->reports_count++] = report(i);
    }
    answers[TOPIC_HISTORY].history = *matches;
    answers[TOPIC_PROFILE].profile =
        (PlayerProfile){"Ada", false, true, 1790000000, {career(3)}, .careers_count = 1};
    answers[TOPIC_LINK_CODE].link_code = (LinkCode){"K7QM-2XWD-9RTB", 10};
}

void porch_crowd(Porch *porch)
{
    Welcome *welcome = &porch->status->welcome;
    Foyer *foyer = porch->foyer;
    fill_lists(porch->answers);
    name(welcome->server_name, 1);
    welcome->moderator = true;
    welcome->careers[welcome->careers_count++] = career(3);
    for (uint32_t i = 0; i < SUSPENDED_MAX; i++) {
        Suspended *suspended = &welcome->suspended[welcome->suspended_count++];
        *suspended = (Suspended){i + 1, .seats = 4, 120, 4000, match(i).time};
        text_copy(suspended->game, ID_SIZE, games[0]->name);
    }
    for (uint32_t i = 0; i < PARTY_MAX; i++)
        foyer->party.members[foyer->party.members_count++] = player(i);
    for (uint32_t i = 0; i < FOYER_INVITATIONS; i++)
        name(foyer->invitations[foyer->invitation_count++].name, i + 1);
    for (uint32_t i = 0; i < IGNORED_MAX; i++)
        name(foyer->ignored.names[foyer->ignored.names_count++], i % 2 * 5 + 1);
}
