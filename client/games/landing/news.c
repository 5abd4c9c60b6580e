/* What has just changed that is worth knowing, found by comparing one view with the last. */
#include "client/games/landing/hq.h"

#define BEACON_SECONDS 8.0F
/* The same kind of news is not told again sooner. */
enum { BROKEN_QUIET_US = 30 * 1000 * 1000, TAKING_QUIET_US = 30 * 1000 * 1000 };

static void tell(Hq *hq, Place place, Color color, const char *text)
{
    if (!hq->heard.has_begun)
        return;
    remarks_notify(&hq->remarks, color, text);
    if (hq->heard.place == PLACE_NONE && !hq->is_watching)
        remarks_notify(&hq->remarks, COLOR_TEXT,
                       phrase_keys(hq->ui, _("Press {Space} to see where.")).text);
    hq->heard.place = place;
    hq->heard.beacon_seconds = BEACON_SECONDS;
}

static bool is_due(const Hq *hq, uint64_t *last_us, uint64_t quiet_us)
{
    if (*last_us != 0 && hq->ui->now_us < *last_us + quiet_us)
        return false;
    *last_us = hq->ui->now_us;
    return true;
}

static void hear_of_friend(Hq *hq, int32_t squad, const SquadRow *row)
{
    Heard *heard = &hq->heard;
    const Ref kind = hq->roster->squads[squad].kind;
    const SquadRules *rules = &hq->rules->squads[kind];
    const UnitRules *unit = &hq->rules->units[squad_unit(rules, SQUAD_MEN_MAX - 1)];
    const char *name = _(rules->name[0] != '\0' ? rules->name : unit->name);
    if (row == NULL && !unit_is_soldier(unit) && unit->gait != GAIT_BOAT)
        tell(hq, hq_place_at(hq, hq->middles[squad]), COLOR_BAD, phrase(_("Lost: %s."), name).text);
    else if (row != NULL && heard->nerves[squad] == NERVE_COUNT && hq_is_reinforcement(hq, kind))
        tell(hq, row->place, COLOR_GOOD, phrase(_("Reinforcements: %s."), name).text);
    else if (row != NULL && row->nerve == NERVE_BROKEN && row->seat == hq->seat &&
             is_due(hq, &heard->broken_us, BROKEN_QUIET_US))
        tell(hq, row->place, COLOR_BAD, phrase(_("A squad has broken: %s."), name).text);
}

static void hear_of_squads(Hq *hq)
{
    Heard *heard = &hq->heard;
    for (int32_t squad = 0; squad < hq->roster->count; squad++) {
        const SquadRow *row = squad_row(hq->view, squad);
        const Seat seat = hq->roster->squads[squad].seat;
        const uint8_t nerve = row != NULL ? row->nerve : NERVE_COUNT;

        if (nerve == heard->nerves[squad] || seat == SEAT_NONE)
            continue;
        if (hq_team_of(hq, seat) == hq->team) {
            hear_of_friend(hq, squad, row);
        } else if (row != NULL && hq->roster->squads[squad].carrier != REF_NONE &&
                   !heard->has_seen_landing && !hq->is_watching) {
            heard->has_met_enemy = heard->has_seen_landing = true;
            tell(hq, row->place, COLOR_ACCENT, _("The enemy is coming ashore."));
        } else if (row != NULL && !heard->has_met_enemy && !hq->is_watching) {
            heard->has_met_enemy = true;
            tell(hq, row->place, COLOR_ACCENT, _("The enemy is in sight."));
        }
        heard->nerves[squad] = nerve;
    }
}

static void hear_of_goal(Hq *hq, uint32_t index)
{
    const Goal *goal = &hq->theatre->goals[index];
    const GoalRow now = *hq_goal(hq, index), before = hq->heard.goals[index];
    const bool is_ours = now.holder == hq->team;
    hq->heard.goals[index] = now;
    if (before.holder == TEAM_NONE)
        return;
    if (now.holder != before.holder)
        tell(hq, site_place(goal->at), is_ours ? COLOR_GOOD : COLOR_BAD,
             phrase(is_ours ? _("Taken: %s.") : _("Fallen to the enemy: %s."), _(goal->name)).text);
    else if (now.taking > 0 && before.taking == 0 &&
             is_due(hq, &hq->heard.taking_us[index], TAKING_QUIET_US))
        tell(hq, site_place(goal->at), is_ours ? COLOR_BAD : COLOR_ACCENT,
             phrase(is_ours ? _("The enemy is taking an objective: %s.")
                            : _("We are taking an objective: %s."),
                    _(goal->name))
                 .text);
}

void hq_hear_news(Hq *hq)
{
    Heard *heard = &hq->heard;
    heard->beacon_seconds = fmaxf(0, heard->beacon_seconds - hq->ui->seconds);
    hear_of_squads(hq);
    for (uint32_t i = 0; i < hq->theatre->goals_count; i++)
        hear_of_goal(hq, i);
    heard->has_begun = play_is_whole(hq->play) && view_tick(hq->view) > 0;
}

void hq_show_remarks(Hq *hq)
{
    const Rect room = hq->layout.news;
    const Place place = hq->remarks.answer.place;
    Pills pills = {.room = room, .foot = {rect_centre(room).x, room.y + room.h}};
    const Spot there = place != PLACE_NONE ? hq_spot_of(hq, hq_ground_of(place), 1) : pills.foot;
    ui_remarks(hq->ui, &pills, &hq->remarks,
               rect_holds(hq->ui->canvas.screen, there) ? there : pills.foot);
}
