/*
 * Matchmaking. A pass deals the seekers out afresh, oldest first. Each joins a forming match or
 * founds one, and a match takes those who are within the reach of its founder, who has waited
 * longest.
 */
#include "server/lobby/pool.h"

#include <assert.h>
#include <stdlib.h>

#include "server/lobby/pool_teams.h"

enum {
    /* Seekers are compared by whole points of rating from -25, and by levels. The ends are open. */
    BANDS = 100,
    MU_PER_BAND = 1000,
    MU_LOWEST = -25 * MU_PER_BAND,
    WIDEN_EVERY_US = 250 * 1000,
    /* Of the matches that need equally few players, a seeker takes the nearest of so many. */
    CHOICES_MAX = 8,
    WORD_BITS = 64,
};

typedef enum Axis { AXIS_RATING, AXIS_LEVEL, AXIS_COUNT } Axis;

/* In bands, to either side: at once, and just before it becomes unlimited. */
static const struct {
    uint32_t first, last;
} reaches[AXIS_COUNT] = {[AXIS_RATING] = {4, 20}, [AXIS_LEVEL] = {3, 30}};

/* The sets of forming matches that a pass keeps, so that a seeker tries 64 matches at a time. */
enum {
    SET_REACHING = 0,                                /* A band of an axis. */
    SET_FITTING = SET_REACHING + AXIS_COUNT * BANDS, /* A party of some size. */
    SET_NEEDING = SET_FITTING + PARTY_MAX + 1,       /* So many players. */
    SET_CANDIDATES = SET_NEEDING + SEATS_MAX + 1,    /* Of the seeker being dealt. */
    SET_COUNT,
};

struct Pool {
    PoolFormat format;
    TAILQ_HEAD(, Seeker) seekers;
    uint32_t count;
    /* Until then, a pass with the same waits would change nothing. */
    uint64_t due_us, fill_after_us, widen_us;
};

typedef struct Standing {
    uint8_t bands[AXIS_COUNT];
} Standing;

typedef struct Member {
    Seeker *seeker;
    struct Member *next;
} Member;

typedef struct Forming {
    Member *first, *last;
    Standing standing; /* Its founder's. */
    PartyCounts parties;
    uint8_t need;
    bool hurried;
} Forming;

typedef struct Deal {
    Pool *pool;
    const PoolPass *pass;
    uint64_t widen_us;
    Member *members;
    Forming *matches;
    uint32_t match_count, words;
    uint64_t *sets;
    uint32_t needing[SEATS_MAX + 1]; /* The size of each of those sets. */
} Deal;

Pool *pool_create(uint8_t seats, uint8_t teams)
{
    assert(teams > 0 && teams <= seats && seats <= SEATS_MAX);
    Pool *pool = memory_zeroed(1, sizeof *pool);
    pool->format = (PoolFormat){seats, teams};
    TAILQ_INIT(&pool->seekers);
    return pool;
}

void pool_destroy(Pool *pool)
{
    free(pool);
}

uint8_t pool_party_max(uint8_t seats, uint8_t teams)
{
    const int32_t room = teams == seats ? seats : (seats + teams - 1) / teams;
    return (uint8_t)(room < PARTY_MAX ? room : PARTY_MAX);
}

void pool_add(Pool *pool, Seeker *seeker)
{
    assert(seeker->size > 0 &&
           seeker->size <= pool_party_max(pool->format.seats, pool->format.teams));
    seeker->waiting = 0;
    TAILQ_INSERT_TAIL(&pool->seekers, seeker, link);
    pool->count++;
    pool->due_us = 0;
}

void pool_remove(Pool *pool, Seeker *seeker)
{
    TAILQ_REMOVE(&pool->seekers, seeker, link);
    pool->count--;
    pool->due_us = 0;
}

bool pool_is_empty(const Pool *pool)
{
    return pool->count == 0;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint8_t band_of(int64_t value)
{
    return value < 0 ? 0 : (uint8_t)least((uint64_t)value, BANDS - 1);
}

static Standing standing_of(const Seeker *seeker)
{
    assert(seeker->size > 0);
    int64_t mu = 0, level = 0;
    for (uint32_t i = 0; i < seeker->size; i++) {
        mu += seeker->mu[i];
        level += seeker->level[i];
    }
    return (Standing){{[AXIS_RATING] = band_of((mu / seeker->size - MU_LOWEST) / MU_PER_BAND),
                       [AXIS_LEVEL] = band_of(level / seeker->size)}};
}

static uint32_t distance(Standing a, Standing b)
{
    return (uint32_t)(abs(a.bands[AXIS_RATING] - b.bands[AXIS_RATING]) +
                      abs(a.bands[AXIS_LEVEL] - b.bands[AXIS_LEVEL]));
}

static uint64_t *set_words(const Deal *deal, uint32_t set)
{
    return deal->sets + (size_t)set * deal->words;
}

static bool set_has(const Deal *deal, uint32_t set, uint32_t match)
{
    return set_words(deal, set)[match / WORD_BITS] >> match % WORD_BITS & 1;
}

static void set_flip(const Deal *deal, uint32_t set, uint32_t match)
{
    set_words(deal, set)[match / WORD_BITS] ^= UINT64_C(1) << match % WORD_BITS;
}

static uint32_t reach_of(const Deal *deal, const Seeker *seeker, Axis axis)
{
    const uint64_t now_us = deal->pass->now_us;
    const uint64_t waited_us = now_us - least(seeker->since_us, now_us);
    if (waited_us >= deal->widen_us)
        return BANDS;
    const uint32_t growth = reaches[axis].last - reaches[axis].first;
    return reaches[axis].first + (uint32_t)(growth * waited_us / deal->widen_us);
}

/* Returns the new match, which is empty. */
static uint32_t found(Deal *deal, const Seeker *founder, Standing standing)
{
    const PoolFormat format = deal->pool->format;
    const uint32_t match = deal->match_count++;
    deal->matches[match] = (Forming){.standing = standing, .need = format.seats};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const uint32_t centre = standing.bands[axis], reach = reach_of(deal, founder, axis);
        const uint32_t last = band_of(centre + reach);
        for (uint32_t band = band_of((int64_t)centre - reach); band <= last; band++)
            set_flip(deal, SET_REACHING + axis * BANDS + band, match);
    }
    for (uint32_t size = pool_party_max(format.seats, format.teams); size > 0; size--)
        set_flip(deal, SET_FITTING + size, match);
    set_flip(deal, SET_NEEDING + format.seats, match);
    deal->needing[format.seats]++;
    return match;
}

static bool teams_hold_another(PoolFormat format, PartyCounts parties, uint32_t size)
{
    parties.of_size[size]++;
    return size == 1 || pool_teams_hold(format, &parties);
}

static void join(Deal *deal, uint32_t match, Member *member)
{
    Forming *forming = &deal->matches[match];
    const uint8_t joining = member->seeker->size;
    *(forming->first == NULL ? &forming->first : &forming->last->next) = member;
    forming->last = member;
    forming->hurried |= member->seeker->hurried;
    forming->parties.of_size[joining]++;
    set_flip(deal, SET_NEEDING + forming->need, match);
    deal->needing[forming->need]--;
    forming->need -= joining;
    set_flip(deal, SET_NEEDING + forming->need, match);
    deal->needing[forming->need]++;
    for (uint32_t size = 1; size <= PARTY_MAX; size++)
        if (set_has(deal, SET_FITTING + size, match) &&
            (size > forming->need ||
             (joining > 1 && !teams_hold_another(deal->pool->format, forming->parties, size))))
            set_flip(deal, SET_FITTING + size, match);
}

static uint32_t words_in_use(const Deal *deal)
{
    return (deal->match_count + WORD_BITS - 1) / WORD_BITS;
}

/* Returns whether any match would take the seeker. */
static bool find_candidates(const Deal *deal, Standing standing, uint8_t size)
{
    const uint64_t *rating = set_words(deal, SET_REACHING + standing.bands[AXIS_RATING]);
    const uint64_t *level = set_words(deal, SET_REACHING + BANDS + standing.bands[AXIS_LEVEL]);
    const uint64_t *fitting = set_words(deal, SET_FITTING + size);
    uint64_t *candidates = set_words(deal, SET_CANDIDATES), any = 0;
    for (uint32_t word = 0, words = words_in_use(deal); word < words; word++) {
        candidates[word] = rating[word] & level[word] & fitting[word];
        any |= candidates[word];
    }
    return any != 0;
}

/* Of the candidates that need so many players, if there is one. */
static bool find_nearest(const Deal *deal, Standing standing, uint32_t need, uint32_t *nearest)
{
    const uint64_t *candidates = set_words(deal, SET_CANDIDATES);
    const uint64_t *needing = set_words(deal, SET_NEEDING + need);
    uint32_t tried = 0, best = UINT32_MAX;
    for (uint32_t word = 0, words = words_in_use(deal); word < words && tried < CHOICES_MAX; word++)
        for (uint64_t bits = candidates[word] & needing[word]; bits != 0 && tried < CHOICES_MAX;
             bits &= bits - 1, tried++) {
            const uint32_t match = word * WORD_BITS + (uint32_t)__builtin_ctzll(bits);
            const uint32_t apart = distance(standing, deal->matches[match].standing);
            *nearest = apart < best ? match : *nearest;
            best = apart < best ? apart : best;
        }
    return tried > 0;
}

static uint32_t match_for(Deal *deal, const Seeker *seeker)
{
    const Standing standing = standing_of(seeker);
    if (!find_candidates(deal, standing, seeker->size))
        return found(deal, seeker, standing);
    uint32_t match = 0, need = seeker->size;
    while (deal->needing[need] == 0 || !find_nearest(deal, standing, need, &match))
        need++;
    return match;
}

static void start(const Deal *deal, const Forming *forming)
{
    Seeker *seekers[SEATS_MAX];
    uint32_t count = 0;
    for (const Member *member = forming->first; member != NULL; member = member->next) {
        pool_remove(deal->pool, member->seeker);
        seekers[count++] = member->seeker;
    }
    Lineup lineup;
    pool_teams_seat(deal->pool->format, seekers, count, &lineup);
    deal->pass->start(deal->pass->user, &lineup);
}

static void tell(const Deal *deal, const Forming *forming, uint64_t fill_us)
{
    const uint8_t waiting = (uint8_t)(deal->pool->format.seats - forming->need);
    for (const Member *member = forming->first; member != NULL; member = member->next) {
        Seeker *seeker = member->seeker;
        if (seeker->waiting == waiting && seeker->fill_us == fill_us)
            continue;
        seeker->waiting = waiting;
        seeker->fill_us = fill_us;
        deal->pass->changed(deal->pass->user, seeker);
    }
}

/* Starts a match, or tells its seekers how it stands. Returns when it next needs a pass. */
static uint64_t settle(const Deal *deal, const Forming *forming)
{
    const uint64_t now_us = deal->pass->now_us, since_us = forming->first->seeker->since_us;
    const uint64_t fill_us = since_us + deal->pass->fill_after_us;
    if (forming->need == 0 || forming->hurried || fill_us <= now_us) {
        start(deal, forming);
        return UINT64_MAX;
    }
    tell(deal, forming, fill_us);
    /* Only the seekers of younger matches can come within its reach. */
    const uint64_t wide_us = since_us + deal->widen_us;
    const bool youngest = forming == &deal->matches[deal->match_count - 1];
    return youngest || wide_us <= now_us ? fill_us : least(wide_us, now_us + WIDEN_EVERY_US);
}

static bool has_news(const Pool *pool, const PoolPass *pass)
{
    if (pass->now_us >= pool->due_us || pass->fill_after_us != pool->fill_after_us ||
        pass->widen_us != pool->widen_us)
        return true;
    const Seeker *seeker;
    TAILQ_FOREACH(seeker, &pool->seekers, link)
    if (seeker->hurried)
        return true;
    return false;
}

uint64_t pool_pass(Pool *pool, const PoolPass *pass)
{
    if (pool_is_empty(pool))
        return UINT64_MAX;
    if (!has_news(pool, pass))
        return pool->due_us;
    const uint32_t words = (pool->count + WORD_BITS - 1) / WORD_BITS;
    Deal deal = {.pool = pool,
                 .pass = pass,
                 .widen_us = least(pass->widen_us, pass->fill_after_us),
                 .members = memory_zeroed(pool->count, sizeof(Member)),
                 .matches = memory_resized(NULL, pool->count, sizeof(Forming)),
                 .words = words,
                 .sets = memory_zeroed((size_t)SET_COUNT * words, sizeof(uint64_t))};
    Member *member = deal.members;
    Seeker *seeker;
    TAILQ_FOREACH(seeker, &pool->seekers, link)
    {
        member->seeker = seeker;
        join(&deal, match_for(&deal, seeker), member++);
    }
    uint64_t due_us = UINT64_MAX;
    for (uint32_t match = 0; match < deal.match_count; match++)
        due_us = least(due_us, settle(&deal, &deal.matches[match]));
    free(deal.members);
    free(deal.matches);
    free(deal.sets);
    pool->fill_after_us = pass->fill_after_us;
    pool->widen_us = pass->widen_us;
    pool->due_us = due_us;
    return due_us;
}
