/* Between deciding on a match and its start: the players' profiles are read, and it is built. */
#include "server/lobby/policy.h"

#include <stdlib.h>
#include <string.h>

static const char *const ai_names[] = {
    "Alder",  "Birch",  "Cedar",  "Elm",    "Hazel",  "Larch",  "Oak",    "Rowan",
    "Aspen",  "Beech",  "Cherry", "Ebony",  "Fir",    "Holly",  "Ivy",    "Juniper",
    "Laurel", "Linden", "Maple",  "Myrtle", "Olive",  "Pine",   "Poplar", "Quince",
    "Sorrel", "Spruce", "Teak",   "Thorn",  "Walnut", "Willow", "Yew",    "Acacia"};
_Static_assert(COUNT_OF(ai_names) == SEATS_MAX, "a name for each seat");

typedef struct Awaited {
    Launch *launch;
    Profile *profile; /* NULL until it has been read. */
} Awaited;

/* It lasts until the store has replied and its chore is done, even with no member left. */
struct Launch {
    TAILQ_ENTRY(Launch) link;
    LaunchDesc desc;
    MatchSetup setup;
    uint32_t replies_owed;
    Awaited seats[SEATS_MAX];
    Chore chore;
    MatchDesc plan;
    Match *building, *built; /* From that plan: the chore's, and then the loop's. */
};

bool lobby_can_bear(const Lobby *lobby, const Member *asker, uint32_t weight_mib, Denial denial)
{
    const uint32_t limit_mib = lobby->desc.settings->limits.big_matches_mib;
    if (weight_mib == 0)
        return true;
    if (weight_mib > limit_mib)
        return member_refuse(asker, denial, N_("That battle is too large for this server."));
    uint32_t total_mib = weight_mib + lobby->chores_mib + runner_stats(lobby->runner).weight_mib;
    EACH (Launch, launch, &lobby->launches, link)
        if (launch != asker->launch && (launch->built != NULL || launch->desc.restored != NULL))
            total_mib += game_weight_mib(launch->desc.game->sim->common, &launch->setup);
    return total_mib <= limit_mib ||
           member_refuse(asker, denial,
                         N_("The server has no room for so large a battle just now. Pick a smaller "
                            "one, or try again in a few minutes."));
}

bool lobby_has_room_for(const Lobby *lobby, const Member *asker, const HostedGame *game,
                        const MatchSetup *setup)
{
    if (lobby->draining)
        return member_refuse(asker, DENIAL_MATCH, DRAINING_TEXT);
    if (runner_stats(lobby->runner).matches >= lobby->desc.settings->limits.matches)
        return member_refuse(
            asker, DENIAL_MATCH,
            N_("The server is running all the matches that it can. Try again in a minute."));
    return lobby_can_bear(lobby, asker, game_weight_mib(game->sim->common, setup), DENIAL_MATCH);
}

static void profile_loaded(void *user, const Profile *profile)
{
    Awaited *seat = user;
    seat->launch->replies_owed--;
    if (profile != NULL)
        seat->profile = memcpy(memory_resized(NULL, 1, sizeof *profile), profile, sizeof *profile);
}

void launch_begin(Lobby *lobby, const LaunchDesc *desc)
{
    Launch *launch = memory_zeroed(1, sizeof *launch);
    *launch = (Launch){.desc = *desc, .setup = *desc->setup};
    launch->desc.setup = &launch->setup;
    TAILQ_INSERT_TAIL(&lobby->launches, launch, link);
    for (uint16_t seat = 0; seat < launch->setup.seats_count; seat++) {
        Member *member = desc->members[seat];
        if (member == NULL)
            continue;
        member->launch = launch;
        launch->seats[seat].launch = launch;
        launch->replies_owed++;
        store_load_profile(lobby->desc.store, member->account, launch->setup.game, profile_loaded,
                           &launch->seats[seat]);
    }
}

/* Of `only`, or with NULL of everyone. */
static void let_go(Launch *launch, const Member *only)
{
    for (Member **member = launch->desc.members; member < launch->desc.members + SEATS_MAX;
         member++) {
        if (*member == NULL || (only != NULL && *member != only))
            continue;
        (*member)->launch = NULL;
        *member = NULL;
    }
}

void launch_leave(Member *member)
{
    if (member->launch != NULL)
        let_go(member->launch, member->launch->desc.room != NULL ? NULL : member);
}

void launch_call_off(Member *member)
{
    if (member->launch != NULL && member->launch->desc.room != NULL)
        let_go(member->launch, NULL);
}

static bool is_scripted(const Launch *launch)
{
    const Scenario *scenario =
        rules_find_scenario(launch->desc.game->rules, launch->setup.scenario);
    return scenario != NULL && scenario->kind != SCENARIO_CAMPAIGN;
}

static SeatSetup holder_of(const Launch *launch, Seat seat)
{
    const Member *member = launch->desc.members[seat];
    SeatSetup holder = launch->setup.seats[seat];
    holder.ai = false;
    holder.bot = member->bot;
    memcpy(holder.name, member->name, NAME_SIZE);
    if (launch->setup.level > 0)
        holder.level = launch->setup.level;
    else if (!is_scripted(launch))
        holder.level =
            (uint16_t)career_level(launch->desc.game->rules, launch->seats[seat].profile->xp);
    return holder;
}

/* They take the players' mean level. The styles turn with each match, so that duels vary too. */
static void seat_ai(MatchSetup *setup, uint64_t match)
{
    uint32_t levels = 0, players = 0;
    for (uint32_t i = 0; i < setup->seats_count; i++) {
        players += !setup->seats[i].ai;
        levels += setup->seats[i].ai ? 0 : setup->seats[i].level;
    }
    for (uint32_t i = 0; players > 0 && i < setup->seats_count; i++) {
        SeatSetup *seat = &setup->seats[i];
        if (!seat->ai)
            continue;
        seat->level = (uint16_t)((levels + players / 2) / players);
        seat->ai_style = (AiStyle)((match + i) % AI_STYLE_COUNT);
        snprintf(seat->name, NAME_SIZE, "%s", ai_names[i]);
    }
}

/* Those of one side bear its name, and so need telling apart. */
static void number_ai(MatchSetup *setup)
{
    uint32_t totals[SEATS_MAX] = {0}, counts[SEATS_MAX] = {0};
    for (const SeatSetup *seat = setup->seats; seat < setup->seats + setup->seats_count; seat++)
        totals[seat->team] += seat->ai;
    for (SeatSetup *seat = setup->seats; seat < setup->seats + setup->seats_count; seat++) {
        const size_t length = strlen(seat->name);
        if (seat->ai && totals[seat->team] > 1)
            snprintf(seat->name + length, NAME_SIZE - length, " %u", ++counts[seat->team]);
    }
}

/* A hub begins at the difficulty of its first player's save, and a room has agreed on its own. */
static void impose_difficulty(Launch *launch)
{
    for (Seat seat = 0; seat < (Seat)launch->setup.seats_count; seat++) {
        if (launch->desc.members[seat] == NULL)
            continue;
        Profile *profile = launch->seats[seat].profile;
        profile->saves[profile->save].difficulty = (uint8_t)launch->setup.seats[seat].ai_level;
        return;
    }
}

/* Reads only the plan and the profiles, which stay as they are meanwhile. */
static void build(void *user)
{
    Launch *launch = user;
    launch->building = match_create(&launch->plan);
}

static void take_built(void *user)
{
    Launch *launch = user;
    launch->built = launch->building;
    launch->replies_owed--;
}

static void begin_building(Lobby *lobby, Launch *launch)
{
    MatchDesc *plan = &launch->plan;
    *plan = (MatchDesc){.game = launch->desc.game,
                        .id = lobby->last_match + 1,
                        .recorded = true,
                        .setup = launch->setup,
                        .seed = lobby->desc.draw_seed(lobby->desc.seed_user)};
    for (Seat seat = 0; seat < (Seat)plan->setup.seats_count; seat++) {
        if (launch->desc.members[seat] == NULL)
            continue;
        plan->setup.seats[seat] = holder_of(launch, seat);
        plan->profiles[seat] = launch->seats[seat].profile;
    }
    if (launch->desc.room != NULL &&
        scenario_is_hub(rules_find_scenario(plan->game->rules, plan->setup.scenario)))
        impose_difficulty(launch);
    if (!is_scripted(launch))
        seat_ai(&plan->setup, lobby->last_match);
    else if (setup_has_sides(plan->game, &plan->setup))
        number_ai(&plan->setup);
    lobby->last_match++;
    launch->replies_owed++;
    launch->chore = (Chore){.weight_mib = game_weight_mib(plan->game->sim->common, &plan->setup),
                            build,
                            take_built,
                            launch};
    chore_begin(lobby, &launch->chore);
}

/* A match is built for its players, so it is built again if one of them has left meanwhile. */
static bool is_built_for_its_members(const Launch *launch)
{
    for (uint32_t seat = 0; seat < SEATS_MAX; seat++)
        if ((launch->desc.members[seat] == NULL) != (launch->plan.profiles[seat] == NULL))
            return false;
    return launch->built != NULL;
}

/* NULL while it is being built. */
static Match *take_new(Lobby *lobby, Launch *launch)
{
    if (!is_built_for_its_members(launch)) {
        match_destroy(launch->built);
        launch->built = NULL;
        begin_building(lobby, launch);
    }
    Match *match = launch->built;
    launch->built = NULL;
    return match;
}

/* The player may have learned and earned more since, so their seat gets today's profile. */
static Match *take_restored(Launch *launch, Seat seat)
{
    Match *match = launch->desc.restored;
    const SeatSetup holder = holder_of(launch, seat);
    match_take_over(match, seat, &holder, launch->seats[seat].profile, true);
    launch->desc.restored = NULL;
    return match;
}

/* A suspended match resumes even if its scenario has been turned off since. */
static bool may_start(const Launch *launch, const Member *member)
{
    Error error;
    if (launch->desc.restored == NULL && !policy_hosts(member->lobby, &launch->setup, &error))
        return member_refuse(member, DENIAL_MATCH, "%s", error.text);
    return lobby_has_room_for(member->lobby, member, launch->desc.game, &launch->setup);
}

/* The first member's seat, or none if the match cannot start. Its members are then told why. */
static Seat check(const Launch *launch, bool needs_room)
{
    Seat first = SEAT_NONE;
    bool readable = true, refused = false;
    for (Seat seat = SEATS_MAX - 1; seat >= 0; seat--) {
        first = launch->desc.members[seat] != NULL ? seat : first;
        readable &= launch->desc.members[seat] == NULL || launch->seats[seat].profile != NULL;
    }
    for (uint32_t seat = 0; seat < SEATS_MAX; seat++) {
        const Member *member = launch->desc.members[seat];
        if (member != NULL && !readable)
            refused =
                !member_refuse(member, DENIAL_MATCH, N_("The server cannot read progress now."));
        else if (member != NULL && needs_room)
            refused = !may_start(launch, member);
    }
    return refused ? (Seat)SEAT_NONE : first;
}

/* False if it must wait for its chore, or for a campaign to be between two ticks. */
static bool lift_off(Lobby *lobby, Launch *launch)
{
    Member *joiner = launch->desc.joins ? launch->desc.members[0] : NULL;
    const Scenario *scenario =
        rules_find_scenario(launch->desc.game->rules, launch->setup.scenario);
    const Vacancy vacancy = joiner == NULL ? (Vacancy){0} : seating_find_vacancy(joiner, scenario);
    if (joiner != NULL && joiner->room != NULL && vacancy.seating == NULL)
        return !member_refuse(joiner, DENIAL_MATCH, N_("Your room's match has no seat left."));
    if (joiner != NULL && scenario_is_hub(scenario) && vacancy.seating == NULL)
        return !member_refuse(
            joiner, DENIAL_MATCH,
            N_("Your party's match has no seat left. Leave the party to play alone."));
    const Seat first = check(launch, vacancy.seating == NULL && !launch->desc.discards);
    if (first != SEAT_NONE && vacancy.seating != NULL) {
        const SeatSetup holder = holder_of(launch, first);
        return seating_join(vacancy, joiner, &holder, launch->seats[first].profile);
    }
    if (first == SEAT_NONE)
        return true;
    Match *match =
        launch->desc.restored != NULL ? take_restored(launch, first) : take_new(lobby, launch);
    if (match == NULL)
        return false;
    const LaunchDesc desc = launch->desc;
    let_go(launch, NULL);
    seating_start(lobby, match, &desc);
    return true;
}

void launches_update(Lobby *lobby)
{
    EACH (Launch, launch, &lobby->launches, link) {
        if (launch->replies_owed > 0 || !lift_off(lobby, launch))
            continue;
        let_go(launch, NULL);
        TAILQ_REMOVE(&lobby->launches, launch, link);
        for (uint32_t seat = 0; seat < SEATS_MAX; seat++)
            free(launch->seats[seat].profile);
        match_destroy(launch->desc.restored);
        match_destroy(launch->built);
        free(launch);
    }
}
