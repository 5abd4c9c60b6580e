/* What a room's players agree to: its settings and seats, and the match that they make. */
#include "server/lobby/room.h"

#include <string.h>

#include "proto/text.h"
#include "server/lobby/policy.h"

Seat room_seat_of(const Room *room, const Member *member)
{
    for (Seat seat = 0; seat < (Seat)room->settings.seats; seat++)
        if (room->chairs[seat].member == member)
            return seat;
    return SEAT_NONE;
}

uint32_t room_count_seats(const Room *room, RoomHolder holder)
{
    uint32_t count = 0;
    for (uint8_t seat = 0; seat < room->settings.seats; seat++)
        count += room->chairs[seat].holder == holder;
    return count;
}

static void sit(Chair *chair, Member *member)
{
    chair->member = member;
    chair->holder = member != NULL ? ROOM_PLAYER : ROOM_OPEN;
}

static const Scenario *scenario_of(const Room *room)
{
    return rules_find_scenario(room->game->rules, room->settings.scenario);
}

/* In a scenario with sides, that of a fellow of its party who has a seat. */
static Team team_wished(const Room *room, const Member *member)
{
    for (const Chair *chair = room->chairs; chair < room->chairs + room->settings.seats; chair++)
        if (member->party != NULL && chair->member != NULL &&
            chair->member->party == member->party && scenario_has_sides(scenario_of(room)))
            return chair->team;
    return TEAM_NONE;
}

static bool take_a_seat_of(Room *room, Member *member, RoomHolder holder)
{
    const Team wished = team_wished(room, member);
    int32_t sizes[SEATS_MAX] = {0};
    Chair *best = NULL, *end = room->chairs + room->settings.seats;
    for (const Chair *chair = room->chairs; chair < end; chair++)
        sizes[chair->team] += chair->holder != ROOM_OPEN;
    if (wished != TEAM_NONE)
        sizes[wished] = -1;
    for (Chair *chair = room->chairs; chair < end; chair++)
        if (chair->holder == holder && !chair->fixed &&
            (best == NULL || sizes[chair->team] < sizes[best->team]))
            best = chair;
    if (best != NULL)
        sit(best, member);
    return best != NULL;
}

bool room_take_a_seat(Room *room, Member *member)
{
    return take_a_seat_of(room, member, ROOM_OPEN);
}

static bool is_scripted(const Room *room)
{
    const Scenario *scenario = scenario_of(room);
    return scenario != NULL && scenario->kind != SCENARIO_CAMPAIGN && !scenario_has_sides(scenario);
}

/* With all of the room's seats, each an AI. Unless it says otherwise, each side has all it can. */
static bool full_setup(const Room *room, MatchSetup *setup, Error *error)
{
    const RoomSettings *settings = &room->settings;
    const Game *game = room->game->sim->common;
    QuickMatch wish = {.players = settings->seats,
                       .teams = settings->teams,
                       .minutes = settings->minutes,
                       .ai = game->is_cooperative ? settings->difficulty : 0};
    memcpy(wish.scenario, settings->scenario, ID_SIZE);
    if (!game_wish_setup(game, room->game->rules, &wish, 0, setup, error))
        return false;
    if (setup->scenario[0] == '\0' && settings->level > LEVEL_MAX)
        return error_set(error, SAY_LEVEL_MAX, LEVEL_MAX);
    if (settings->turn_s > 0 && settings->turn_s < TURN_MIN_S)
        return error_set(error, SAY_TURN_MIN, TURN_MIN_S);
    wish.players = (uint8_t)(setup->team_count * game->side_seats_max);
    if (settings->seats == 0 && setup_has_sides(room->game, setup) &&
        !game_wish_setup(game, room->game->rules, &wish, 0, setup, error))
        return false;
    setup->turn_s = game->takes_turns ? settings->turn_s : 0;
    return true;
}

static void complete_settings(RoomSettings *settings, const Game *game, const MatchSetup *setup)
{
    memcpy(settings->game, setup->game, ID_SIZE);
    memcpy(settings->scenario, setup->scenario, ID_SIZE);
    settings->seats = (uint8_t)setup->seats_count;
    settings->teams = setup->team_count == setup->seats_count ? 0 : setup->team_count;
    settings->minutes = setup->minutes;
    settings->turn_s = setup->turn_s;
    settings->difficulty = game->is_cooperative ? (uint8_t)(setup->seats[0].ai_level + 1) : 0;
    settings->level = setup->scenario[0] == '\0' ? settings->level : 0;
}

/* Players keep their seats where they can, and otherwise take open ones, or the AI's. */
static bool lay_out_seats(Room *room, const Room *before, const MatchSetup *setup, Error *error)
{
    const bool same_play =
        before->game == room->game &&
        (strcmp(before->settings.scenario, room->settings.scenario) == 0 ||
         (scenario_has_sides(scenario_of(before)) && scenario_has_sides(scenario_of(room))));
    const bool same_teams = same_play && before->settings.teams == room->settings.teams &&
                            before->settings.seats == room->settings.seats;
    memset(room->chairs, 0, sizeof room->chairs);
    for (uint16_t seat = 0; seat < setup->seats_count; seat++) {
        const Chair *old = &before->chairs[seat];
        Chair *chair = &room->chairs[seat];
        const bool keeps = same_play && seat < before->settings.seats;
        chair->team = same_teams ? old->team : setup->seats[seat].team;
        chair->ai_level = keeps ? old->ai_level : setup->seats[seat].ai_level;
        /* A scenario's triggers speak to the team of its first seat. */
        chair->fixed = is_scripted(room) && chair->team != setup->seats[0].team;
        chair->holder = chair->fixed || (keeps && old->holder == ROOM_AI) ? ROOM_AI : ROOM_OPEN;
        if (old->member != NULL && !chair->fixed &&
            (same_play || !scenario_has_sides(scenario_of(room))))
            sit(chair, old->member);
    }
    for (const Chair *old = before->chairs; old < before->chairs + before->settings.seats; old++)
        if (old->member != NULL && room_seat_of(room, old->member) == SEAT_NONE &&
            !take_a_seat_of(room, old->member, ROOM_OPEN) &&
            !take_a_seat_of(room, old->member, ROOM_AI))
            return error_set(error, SAY_NO_SEAT_FOR, old->member->name);
    return true;
}

/* A title is a way to speak, so a muted player gets the usual one. */
static void entitle(Room *room, const Room *before, const Member *host)
{
    char *title = room->settings.title, usual[2 * NAME_SIZE];
    const bool is_muted = host->muted_until_us > host->lobby->now_us;
    snprintf(usual, sizeof usual, "%s's room", host->name);
    if (title[strspn(title, " ")] == '\0' ||
        (is_muted && strcmp(title, before->settings.title) != 0))
        text_copy(title, NAME_SIZE, usual);
    text_make_printable(title);
    room->title = folded_of(title);
}

bool room_apply_plan(Room *room, const Member *host, const RoomPlan *plan, Error *error)
{
    Room next = *room;
    MatchSetup setup = {0};
    next.settings = plan->settings;
    next.game = rulebook_find(room->lobby->desc.rulebook, plan->settings.game, error);
    if (next.game == NULL || !full_setup(&next, &setup, error) ||
        !policy_hosts(room->lobby, &setup, error))
        return false;
    complete_settings(&next.settings, next.game->sim->common, &setup);
    if (!lay_out_seats(&next, room, &setup, error))
        return false;
    entitle(&next, room, host);
    if (plan->sets_password)
        memcpy(next.password, plan->password, PASSWORD_SIZE);
    *room = next;
    return true;
}

/* The host's room, if it may be changed now. */
static Room *room_to_change(Member *member)
{
    Room *room = room_of_host(member);
    if (room != NULL && room->seating != NULL)
        member_refuse(member, DENIAL_REQUEST, N_("Wait until the room's match has ended."));
    return room != NULL && room->seating == NULL && member_may(member, HABIT_EDIT) ? room : NULL;
}

void on_room_plan(Member *member, const Message *message)
{
    Room *room = room_to_change(member);
    Error error;
    if (room == NULL)
        return;
    if (room_apply_plan(room, member, &message->room_plan, &error))
        room_revise(room);
    else
        member_refuse(member, DENIAL_REQUEST, "%s", error.text);
}

void on_room_seat(Member *member, const Message *message)
{
    const RoomSeatPlan *plan = &message->room_seat;
    Room *room = room_to_change(member);
    if (room == NULL)
        return;
    Chair *chair = &room->chairs[plan->seat];
    if (plan->seat >= room->settings.seats || chair->fixed) {
        member_refuse(member, DENIAL_REQUEST, N_("That seat cannot be changed."));
    } else if (plan->team != chair->team &&
               (plan->team >= room->settings.teams || room->settings.scenario[0] != '\0')) {
        member_refuse(member, DENIAL_REQUEST, N_("That seat cannot go to that team."));
    } else {
        chair->team = plan->team;
        if (chair->member == NULL) {
            chair->holder = plan->ai ? ROOM_AI : ROOM_OPEN;
            chair->ai_level = plan->ai_level;
        }
        room_revise(room);
    }
}

/* With one seat on each side, there may be no open one by which to change over. */
static bool may_swap(const Room *room, const Member *member, Seat from)
{
    return member == room->host && from != SEAT_NONE && room->seating == NULL &&
           room->settings.seats == SIDES_MAX && room->settings.teams == 0 &&
           scenario_has_sides(scenario_of(room));
}

static void move(Room *room, Member *member, Seat from, Seat to)
{
    if (from != SEAT_NONE && to != SEAT_NONE && room->chairs[to].holder != ROOM_OPEN) {
        const Team team = room->chairs[from].team;
        room->chairs[from] = room->chairs[to];
        room->chairs[from].team = team;
    } else if (from != SEAT_NONE) {
        sit(&room->chairs[from], NULL);
    }
    if (to != SEAT_NONE)
        sit(&room->chairs[to], member);
    room_revise(room);
}

void on_room_move(Member *member, const Message *message)
{
    Room *room = member->room;
    const Seat to = message->room_move.seat;
    if (room == NULL || room_seat_of(room, member) == to)
        return;
    const Seat from = room_seat_of(room, member);
    if (member_is_seated(member)) {
        member_refuse(member, DENIAL_REQUEST, N_("You are still in a match."));
    } else if (to == SEAT_NONE &&
               room->count - room_count_seats(room, ROOM_PLAYER) == ROOM_WATCHERS_MAX) {
        member_refuse(member, DENIAL_REQUEST,
                      N_("The room has all the watchers that it can take."));
    } else if (to >= room->settings.seats ||
               (to != SEAT_NONE && room->chairs[to].holder != ROOM_OPEN &&
                !may_swap(room, member, from))) {
        member_refuse(member, DENIAL_REQUEST, N_("That seat is not open."));
    } else if (member_may(member, HABIT_HOP)) {
        move(room, member, from, to);
    }
}

static bool agrees(const Member *member, const RoomReady *agreement)
{
    return agreement->revision == member->room->revision ||
           member_refuse(member, DENIAL_REQUEST,
                         N_("The room has just changed. Look again first."));
}

void on_room_ready(Member *member, const Message *message)
{
    Room *room = member->room;
    const bool ready = message->room_ready.ready;
    const Seat seat = room == NULL ? (Seat)SEAT_NONE : room_seat_of(room, member);
    if (seat == SEAT_NONE || room->seating != NULL || room->chairs[seat].ready == ready ||
        (ready && !(agrees(member, &message->room_ready) && member_may(member, HABIT_EDIT))))
        return;
    room->chairs[seat].ready = ready;
    if (!ready)
        launch_call_off(member);
    room_announce(room);
}

static bool all_are_ready(const Room *room, Error *error)
{
    for (const Chair *chair = room->chairs; chair < room->chairs + room->settings.seats; chair++) {
        const Member *member = chair->member;
        if (member != NULL && member->launch != NULL)
            return error_set(error, N_("The match is starting."));
        if (member != NULL && (member->seating != NULL || (!chair->ready && member != room->host)))
            return error_set(error, SAY_NOT_READY, member->name);
    }
    return room_count_seats(room, ROOM_PLAYER) > 0 || error_set(error, N_("Nobody has a seat."));
}

/* Leaves out the open seats, but for the first of a side that has no other. */
static bool seat_sides(const Room *room, MatchSetup *setup, Member **members, Error *error)
{
    uint32_t manned = 0;
    for (const Chair *chair = room->chairs; chair < room->chairs + room->settings.seats; chair++)
        manned |= (uint32_t)(chair->holder != ROOM_OPEN) << chair->team;
    setup->seats_count = 0;
    for (uint8_t seat = 0; seat < room->settings.seats; seat++) {
        const Chair *chair = &room->chairs[seat];
        if (chair->holder == ROOM_OPEN && (manned >> chair->team & 1) != 0)
            continue;
        manned |= 1U << chair->team;
        SeatSetup *kept = &setup->seats[setup->seats_count];
        *kept = setup->seats[seat];
        if (chair->holder == ROOM_AI && !room->game->sim->common->is_cooperative)
            kept->ai_level = chair->ai_level;
        members[setup->seats_count++] = chair->member;
    }
    return game_check_setup(room->game->sim->common, setup, error);
}

/* A battle leaves out the open seats, and the teams that are left with none. */
static bool seat_players(const Room *room, MatchSetup *setup, Member **members, Error *error)
{
    if (!full_setup(room, setup, error))
        return false;
    if (setup_has_sides(room->game, setup))
        return seat_sides(room, setup, members, error);
    const bool is_battle = setup->scenario[0] == '\0';
    uint32_t teams = 0;
    uint16_t count = 0;
    for (const Chair *chair = room->chairs; chair < room->chairs + room->settings.seats; chair++) {
        if (is_battle && chair->holder == ROOM_OPEN)
            continue;
        teams |= 1U << chair->team;
        setup->seats[count].team = chair->team;
        setup->seats[count].ai_level = chair->ai_level;
        members[count++] = chair->member;
    }
    if (!is_battle)
        return true;
    for (SeatSetup *seat = setup->seats; seat < setup->seats + count; seat++)
        seat->team = (Team)__builtin_popcount(teams & ((1U << seat->team) - 1));
    setup->seats_count = count;
    setup->team_count = (uint8_t)__builtin_popcount(teams);
    setup->board = 0;
    setup->level = room->settings.level;
    if (setup->team_count < 2)
        return error_set(error,
                         N_("There is nobody to play against. Wait for a player, or add an AI."));
    return game_check_setup(room->game->sim->common, setup, error);
}

void on_room_start(Member *member, const Message *message)
{
    Room *room = room_to_change(member);
    if (room == NULL || !agrees(member, &message->room_start))
        return;
    Error error;
    MatchSetup setup = {0};
    LaunchDesc desc = {room->game, &setup, .room = room, .is_private = room->password[0] != '\0'};
    if (!all_are_ready(room, &error) || !seat_players(room, &setup, desc.members, &error))
        member_refuse(member, DENIAL_REQUEST, "%s", error.text);
    else if (member_may(member, HABIT_MATCH) &&
             lobby_has_room_for(room->lobby, member, room->game, &setup))
        launch_begin(room->lobby, &desc);
}
