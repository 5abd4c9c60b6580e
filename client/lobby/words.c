/* Words for the lobby's numbers. */
#include "client/lobby/words.h"

#include <string.h>
#include <time.h>

#include "proto/text.h"

enum { MINUTE_S = 60, HOUR_S = 60 * MINUTE_S, DAY_S = 24 * HOUR_S };

bool is_cooperative(const char *game)
{
    const Game *known = game_find(game, &(Error){0});
    return known != NULL && known->is_cooperative;
}

Phrase words_rating(Rating rating)
{
    if (rating.sigma == 0 || (rating.mu == RATING_MU_START && rating.sigma == RATING_SIGMA_START))
        return phrase(_("Unrated"));
    return phrase("%s ± %s", phrase_decimal(rating.mu / 1000.0, 1).text,
                  phrase_decimal(rating.sigma / 1000.0, 1).text);
}

Phrase words_change(double change)
{
    return phrase("%s%s", change >= 0 ? "+" : "", phrase_decimal(change / 1000, 1).text);
}

Phrase words_standing(uint16_t level, Rating rating)
{
    return phrase("%s" DOT "%s", phrase(_("Level %u"), level).text, words_rating(rating).text);
}

Phrase words_record(const Career *career)
{
    if (is_cooperative(career->game) && career->played == 0)
        return phrase(_("%u XP"), career->xp);
    return career->played == 0 ? phrase(_("no matches yet"))
                               : phrase(_("won %u of %u"), career->won, career->played);
}

Phrase words_format(uint8_t seats, uint8_t teams)
{
    if (teams == 0 || teams >= seats)
        return seats == 2 ? phrase(_("Duel")) : phrase(_("Free-for-all of %u"), seats);
    if (seats % teams != 0)
        return phrase(_("%u in %u teams"), seats, teams);
    if (teams == 2)
        return phrase(_("%dv%d"), seats / 2, seats / 2);
    return phrase(_("%u teams of %d"), teams, seats / teams);
}

Phrase words_game(const char *game)
{
    Error error;
    const Game *known = game_find(game, &error);
    return phrase("%s", known != NULL ? _(known->title) : game);
}

const ScenarioOffer *offer_among(const ScenarioOffers *offers, const char *game,
                                 const char *scenario)
{
    const ScenarioOffer *const end = offers->offers + offers->offers_count;
    for (const ScenarioOffer *offer = offers->offers; offer < end; offer++)
        if (strcmp(offer->scenario, scenario) == 0 && strcmp(offer->game, game) == 0)
            return offer;
    return NULL;
}

const ScenarioOffer *hub_among(const ScenarioOffers *offers, const char *game)
{
    const ScenarioOffer *const end = offers->offers + offers->offers_count;
    for (const ScenarioOffer *offer = offers->offers; offer < end; offer++)
        if (offer->is_hub && strcmp(offer->game, game) == 0)
            return offer;
    return NULL;
}

const Best *best_among(const Bests *bests, const char *game, const char *scenario, Team side)
{
    for (const Best *best = bests->list; best < bests->list + bests->list_count; best++)
        if (best->team == side && strcmp(best->scenario, scenario) == 0 &&
            strcmp(best->game, game) == 0)
            return best;
    return NULL;
}

Phrase words_scenario(const ScenarioOffers *offers, const char *game, const char *scenario)
{
    const ScenarioOffer *offer = offer_among(offers, game, scenario);
    return phrase("%s", offer != NULL ? _(offer->name) : scenario);
}

Phrase words_battle(const ScenarioOffers *offers, const char *game, const char *scenario,
                    uint8_t seats, uint8_t teams)
{
    const Phrase kind =
        scenario[0] != '\0' ? words_scenario(offers, game, scenario) : words_format(seats, teams);
    const Phrase title = words_game(game);
    return strcmp(title.text, kind.text) == 0 ? title
                                              : phrase("%s" DOT "%s", title.text, kind.text);
}

uint32_t offer_paint(const ScenarioOffer *offer, Team team)
{
    return offer != NULL && team >= 0 && team < offer->sides_count ? offer->sides[team].paint : 0;
}

Phrase words_length(const ScenarioOffer *offer, uint16_t minutes)
{
    if (offer != NULL && offer->is_hub)
        return phrase(_("Up to %u h"), (minutes + 59U) / 60);
    return offer != NULL && offer->turns > 0 ? phrase_count(offer->turns, "%u turn", "%u turns")
                                             : phrase(_("%u min"), minutes);
}

Phrase words_progress(uint32_t seconds, uint8_t turn)
{
    return turn > 0 ? phrase(_("turn %u"), turn) : phrase_clock(seconds);
}

Phrase words_duration(uint32_t seconds, uint8_t turn)
{
    return turn > 0 ? phrase_count(turn, "%u turn", "%u turns") : phrase_clock(seconds);
}

Phrase words_progress_of(const ScenarioOffer *offer, uint16_t minutes, uint32_t seconds,
                         uint8_t turn)
{
    const Phrase progress = words_progress(seconds, turn);
    if (offer != NULL && offer->is_hub)
        return progress;
    if (turn == 0)
        return phrase(_("%s of %u min"), progress.text, minutes);
    return offer != NULL ? phrase(_("turn %u of %u"), turn, offer->turns) : progress;
}

Phrase words_turn_clock(uint16_t turn_s)
{
    return turn_s > 0 ? phrase(_("%s a turn"), phrase_clock(turn_s).text)
                      : phrase(_("No turn clock"));
}

Phrase words_suspended(const ScenarioOffers *offers, const Suspended *match)
{
    const ScenarioOffer *offer = offer_among(offers, match->game, match->scenario);
    const Phrase progress = words_progress_of(offer, match->minutes, match->seconds, match->turn);
    return offer != NULL && offer->sides_count > 1 && match->team < offer->sides_count
               ? phrase("%s, %s", _(offer->sides[match->team].name), progress.text)
               : progress;
}

Phrase words_date(uint64_t time)
{
    Phrase date = phrase(_("some day"));
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)time}, &parts) != NULL)
        /* Translators: the year, the month and the day. */
        date = phrase(_("%04d-%02d-%02d"), parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
    return date;
}

Phrase words_when(uint64_t time, uint64_t now)
{
    const uint64_t age_s = now > time ? now - time : 0;
    if (age_s < MINUTE_S)
        return phrase(_("just now"));
    if (age_s < HOUR_S)
        return phrase(_("%u min ago"), (uint32_t)(age_s / MINUTE_S));
    return age_s < DAY_S ? phrase(_("%u h ago"), (uint32_t)(age_s / HOUR_S)) : words_date(time);
}

Phrase words_bytes(uint64_t bytes)
{
    return bytes < 1000 * 1000 ? phrase("%.0f kB", ceil((double)bytes / 1e3))
                               : phrase("%s MB", phrase_decimal((double)bytes / 1e6, 1).text);
}

void words_list(Phrase *list, const char *item)
{
    const size_t used = strlen(list->text);
    text_copy(list->text + used, sizeof list->text - used,
              phrase("%s%s", used > 0 ? ", " : "", item).text);
}

Career career_among(const Career *careers, uint16_t count, const Game *game)
{
    for (uint16_t i = 0; i < count; i++)
        if (strcmp(careers[i].game, game->name) == 0)
            return careers[i];
    Career career = {.level = 1};
    text_copy(career.game, sizeof career.game, game->name);
    return career;
}
