/* When the AI goes back: to a healer, or to a building that raiders are burning. */
#include "common/games/planet/ai/mind.h"

enum {
    HELP_DISTANCE = 70 * METRE,
    HEALER_DISTANCE = 70 * METRE,
    ESCAPE_DISTANCE = 6 * METRE, /* From deeper in a shooter's range, it would not get out. */
};

bool defence_plan_retreat(RobotMind *mind)
{
    const Actor *me = mind->me;
    const Post *healer = posts_nearest(&mind->ours, PURPOSE_HEAL, mind->feet);
    const bool is_engaged = mind->job == JOB_ASSAULT || mind->target.id != VIEW_ID_NONE;
    const int32_t percent = mind->job == JOB_HEAL ? 90
                            : is_engaged          ? mind->habits->retreat_percent
                                                  : 60;
    if (healer == NULL || me->health * 100 >= me->health_max * percent || me->ride != RIDE_NONE ||
        !xyz_is_within(healer->foot, mind->feet, HEALER_DISTANCE) ||
        survey_danger(mind, mind->feet, -ESCAPE_DISTANCE) > 0)
        return false;
    robot_mind_take_job(mind, JOB_HEAL, healer->foot, healer->range * 2 / 3);
    return true;
}

/* The nearest answer an alarm, one more than there are raiders. All answer for the last plant. */
static bool is_called_to(const RobotMind *mind, Xyz point, int32_t raiders)
{
    const int64_t mine = square_between(mind->me->feet, point);
    int32_t nearer = 0;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        nearer += is_fighting_friend(actor) && square_between(actor->feet, point) < mine;
    const int32_t furthest = mind->job == JOB_ASSAULT ? GROUP_RADIUS
                             : is_builder(mind)       ? 2 * HELP_DISTANCE
                                                      : HELP_DISTANCE;
    return mind->treasury.plants == 1 ||
           (nearer <= raiders && xyz_is_within(mind->feet, point, furthest));
}

bool defence_plan_rescue(RobotMind *mind)
{
    const Post *alarm = NULL;
    const Actor *raider = NULL;
    for (const Post *post = mind->ours.at; post < mind->ours.at + mind->ours.count; post++) {
        const Actor *nearest = NULL;
        if ((post->state & STATE_UNDER_FIRE) == 0 ||
            (alarm != NULL &&
             square_between(post->foot, mind->feet) > square_between(alarm->foot, mind->feet)))
            continue;
        const int32_t raiders = survey_raiders(mind, post->foot, BATTLE_RADIUS, &nearest);
        if (raiders > 0 && !is_by_enemy_pole(mind, nearest->feet) &&
            is_called_to(mind, post->foot, raiders) &&
            survey_danger(mind, nearest->feet, -laser_reach(mind) / 2) == 0) {
            alarm = post;
            raider = nearest;
        }
    }
    if (raider == NULL || !mind->treasury.can_fire)
        return false;
    robot_mind_take_job(mind, JOB_DEFEND, raider->feet, laser_reach(mind) / 2);
    return true;
}
