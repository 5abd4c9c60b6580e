/* What Cannae's screen shows: a turn playing out, the camera, the banners and the panels. */
#include "tests/cannae/tent.h"

#include <string.h>

static void moves_play_together_and_then_each_fight_with_no_jump(void **state)
{
    Plain *p = plain_skirmish(state);
    Tent *tent = tent_open(p, SEAT_NONE);
    const Shown *shown = tent->general->tableau.blocks;
    assert_int_equal(plain_plan(p, LEFT, plain_pose(150, 184, NORTH), STANCE_NORMAL, ENEMY), 0);
    assert_int_equal(plain_plan(p, RIGHT, plain_pose(196, 200, NORTH), STANCE_NORMAL, ENEMY), 0);
    assert_int_equal(plain_command(p, 0, (Command){.kind = CANNAE_END_TURN}), 0);
    int32_t strikes = 0, throws = 0;
    do {
        const Shown left = shown[LEFT], enemy = shown[ENEMY];
        tent_tick(tent);
        assert_true(left.at.y - shown[LEFT].at.y >= 0 && left.at.y - shown[LEFT].at.y < 2.5F);
        assert_true(enemy.men - shown[ENEMY].men >= 0 && enemy.men - shown[ENEMY].men < 20);
        assert_int_equal(shown[LEFT].deed == DEED_MARCH, shown[RIGHT].deed == DEED_MARCH);
        strikes += shown[LEFT].deed == DEED_STRIKE && throws == 0;
        throws += shown[RIGHT].deed == DEED_THROW;
    } while (tent->general->battle.turn.team == 0);
    assert_int_equal(strikes, CANNAE_TICK_HZ);
    assert_int_equal(throws, CANNAE_TICK_HZ);
    assert_true(shown[ENEMY].men == plain_at(p, ENEMY).men);
    assert_int_equal(tent->general->tolls[0].block, ENEMY);
    tent_close(tent);
}

static void a_seek_shows_its_own_moment_and_tells_no_old_news(void **state)
{
    Tent *tent = tent_engaged(state, SEAT_NONE);
    assert_int_equal(plain_attack(tent->plain, LEFT, ENEMY), REFUSAL_NONE);
    plain_command(tent->plain, 0, (Command){.kind = CANNAE_END_TURN});
    while (tent->general->tolls[0].men == 0)
        tent_tick(tent);
    plain_start(tent->plain);
    tent->play.moment = (Moment){.is_cut = true};
    tent_frame(tent);
    assert_true(tent->general->tableau.blocks[ENEMY].men == 1000);
    assert_true(tent->general->tolls[0].seconds_left <= 0);

    tent_choose(tent, LEFT);
    tent_confirm(tent, tent_block(tent, ENEMY));
    assert_int_equal(tent->general->selected, block_bit(ENEMY));
    tent->frame.followed = 1;
    tent_frame(tent);
    assert_true(tent->general->camera.forward.z > 0);
    tent_close(tent);
}

static bool is_just_over_the_helmets(const Camera *camera)
{
    return camera->eye.y * CANNAE_TILE_M > 3 && camera->eye.y * CANNAE_TILE_M < 4;
}

static void the_player_stands_on_the_field_or_rides_with_a_unit(void **state)
{
    Tent *tent = tent_open(plain_skirmish(state), 0);
    const Camera *camera = &tent->general->camera;
    tent_dial(tent, 90);
    tent_settle(tent);
    assert_true(camera->forward.x > 0.6F);
    tent_confirm(tent, tent_tool(tent, TOOL_TABLE));
    tent_settle(tent);
    tent_confirm(tent, tent_tool(tent, TOOL_STAND));
    tent_confirm(tent, tent_spot(tent, 150, 200));
    tent_settle(tent);
    assert_true(hypotf(camera->eye.x - 150, camera->eye.z - 200) < 1);
    assert_true(is_just_over_the_helmets(camera) && tent->general->tableau.immersion == 1);

    tent_back(tent);
    tent_settle(tent);
    assert_true(tent->general->tableau.immersion == 0);
    tent_send(tent, RESERVE, 150, 280);
    tent_choose(tent, RESERVE);
    tent_confirm(tent, tent_tool(tent, TOOL_RIDE));
    tent_confirm(tent, tent_end_turn(tent));
    tent_play_out(tent);
    tent_settle(tent);
    assert_true(hypotf(camera->eye.x - 150, camera->eye.z - 280) < 5);
    assert_true(is_just_over_the_helmets(camera) && camera->forward.z < -0.9F);
    tent_close(tent);
}

static void a_rider_turns_to_face_whoever_fights_his_unit(void **state)
{
    Plain *p = plain_begin(state);
    plain_block(p, 0, THROWERS, 150, 206, EAST);
    plain_block(p, 1, FOOT, 184, 200, NORTH);
    Tent *tent = tent_open(p, 1);
    const Camera *camera = &tent->general->camera;
    general_ride(tent->general, 1);
    tent_settle(tent);
    assert_true(camera->forward.z < -0.9F);
    assert_int_equal(
        plain_command(p, 0, plan_command(0, (Pose){PLACE_NONE, FACING_ANY}, STANCE_NORMAL, 1)),
        REFUSAL_NONE);
    assert_int_equal(
        plain_command(p, 0, (Command){CANNAE_END_TURN, .place = PLACE_NONE, .item = REF_NONE}),
        REFUSAL_NONE);
    for (int32_t i = 0; i < 500 && !tent->general->playout.is_fighting; i++)
        tent_tick(tent);
    tent_settle(tent);
    assert_true(camera->forward.x < -0.9F);
    assert_true(fabsf(camera->forward.z) < 0.05F); /* At its nearest men, and not its middle. */
    tent_play_out(tent);
    tent_settle(tent);
    assert_true(camera->forward.z < -0.9F);
    tent_close(tent);
}

static void a_player_is_told_when_the_clock_ends_the_turn(void **state)
{
    for (int32_t is_late = 0; is_late < 2; is_late++) {
        Tent *tent = tent_open(plain_skirmish(state), 0);
        tent->play.moment.clock_s = 3;
        tent_frame(tent);
        tent->general->remarks = (Remarks){0};
        if (is_late)
            plain_command(tent->plain, 0,
                          (Command){CANNAE_END_TURN, .place = PLACE_NONE, .item = REF_NONE});
        else
            general_end_turn(tent->general);
        tent_frame(tent);
        tent_play_out(tent);
        assert_int_equal(strstr(tent->general->remarks.notices[0].text.text, "ran out") != NULL,
                         is_late);
        tent_close(tent);
    }
}

static void the_camera_follows_the_armies_until_the_player_moves_it(void **state)
{
    Tent *tent = tent_open(plain_skirmish(state), 0);
    const float start = tent->general->camera.distance;
    tent_send(tent, RESERVE, 150, 270);
    tent_confirm(tent, tent_end_turn(tent));
    tent_finish_round(tent);
    tent_settle(tent);
    assert_true(tent->general->camera.distance < start - 20);

    tent_dial(tent, 90);
    tent_confirm(tent, tent_end_turn(tent));
    tent_finish_round(tent);
    tent_settle(tent);
    assert_true(tent->general->camera.forward.x > 0.5F);
    tent_close(tent);
}

static void a_banner_is_as_long_as_its_unit_is_strong(void **state)
{
    Plain *p = plain_skirmish(state);
    p->rules.common.units[THROWERS].health = 6000;
    p->rules.common.units[FOOT].health = 3000;
    Tent *tent = tent_open(p, 0);
    const Rect *rects = tent->general->banners.rects;
    assert_true(rects[LEFT].w == rects[FAR_ENEMY].w);
    assert_true(rects[RIGHT].w > 1.5F * rects[LEFT].w);
    tent_close(tent);
}

static void however_many_break_a_tag_stays_at_its_block_and_hides_no_other(void **state)
{
    Random random = {.seed = 2};
    Tent *tent = tent_open(plain_of_scenario(state, "cannae"), 0);
    General *general = tent->general;
    for (int32_t round = 0; round < 40; round++) {
        for (Toll *toll = general->tolls; toll < general->tolls + TOLLS_MAX; toll++)
            *toll = (Toll){.block = (int32_t)random_below(&random, 15),
                           .men = (int32_t)random_below(&random, 2) * 1200,
                           .breaks = true,
                           .is_below = random_below(&random, 2) == 0,
                           .seconds_left = 1};
        tent_frame(tent);
        assert_true(general->tolls[0].tag.w > 0);
        for (const Toll *toll = general->tolls; toll < general->tolls + TOLLS_MAX; toll++) {
            const Rect near = rect_inset(toll->tag, -10);
            assert_true(toll->tag.w == 0 || rect_holds(near, tent_block(tent, toll->block)) ||
                        rects_overlap(near, general->banners.rects[toll->block]));
            for (const Toll *newer = general->tolls; newer < toll; newer++)
                assert_false(rects_overlap(newer->tag, toll->tag));
        }
    }
    tent_close(tent);
}

static void with_reduced_motion_the_camera_cuts_and_nothing_pulses(void **state)
{
    for (int32_t is_reduced = 0; is_reduced < 2; is_reduced++) {
        Tent *tent = tent_open(plain_skirmish(state), 0);
        tent->desk->ui->preferences.is_motion_reduced = is_reduced;
        general_ride(tent->general, LEFT);
        tent_frame(tent);
        assert_int_equal(tent->general->tableau.immersion == 1, is_reduced);
        assert_int_equal(tent->general->tableau.is_calm, is_reduced);
        tent_close(tent);
    }
}

static void check_apart(const Tent *tent)
{
    const Ui *ui = tent->desk->ui;
    const GameReport *report = &tent->report;
    Rect rects[UI_COVERS_MAX + 4] = {report->banner, report->chat, report->roster, report->deck};
    memcpy(rects + 4, ui->covers.rects, ui->covers.count * sizeof(Rect));
    for (uint32_t i = 0; i < 4 + ui->covers.count; i++) {
        const Rect rect = rect_inset(rects[i], 0.1F), seen = rect_shared(rect, ui->canvas.screen);
        assert_true(rects[i].h >= 0 && rects[i].w >= 0);
        assert_true(rects[i].h == 0 || (seen.w > rect.w - 0.1F && seen.h > rect.h - 0.1F));
        for (uint32_t j = 0; j < i && rects[i].h > 0; j++)
            assert_false(rects[j].h > 0 && rects_overlap(rect, rects[j]));
    }
    assert_true(!tent->frame.is_chatting || report->chat.h >= 100);
}

static void nothing_overlaps_or_is_clipped_and_both_armies_show_at_any_size(void **state)
{
    static const int32_t sizes[][2] = {{360, 640},   {640, 360},  {740, 640},  {999, 640},
                                       {1000, 640},  {1024, 720}, {1138, 640}, {1280, 720},
                                       {1080, 1920}, {3840, 2160}};
    for (int32_t kind = 0; kind < 3; kind++) {
        Tent *tent = tent_open(plain_of_scenario(state, kind == 2 ? "lesson" : "cannae"),
                               kind == 0 ? SEAT_NONE : 0);
        General *general = tent->general;
        tent->frame.has_chat = true;
        for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
            tent->desk->frame.width_px = sizes[i / 4][0];
            tent->desk->frame.height_px = sizes[i / 4][1];
            tent->frame.is_chatting = (i & 1) != 0;
            tent->frame.banner_height = (i & 2) != 0 ? 48 : 0;
            general->is_framed = false;
            general_select(general, 1);
            tent_event(tent, NULL);
            check_apart(tent);
            for (int32_t b = 0; b < general->battle.count; b++)
                assert_true(!block_is_on_field(tent_planned(tent, b)) ||
                            (rect_holds(general->layout.middle, tent_block(tent, b)) &&
                             !rect_holds(general->layout.armies, tent_block(tent, b))));
        }
        tent_close(tent);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_play_together_and_then_each_fight_with_no_jump),
        cmocka_unit_test(a_seek_shows_its_own_moment_and_tells_no_old_news),
        cmocka_unit_test(the_player_stands_on_the_field_or_rides_with_a_unit),
        cmocka_unit_test(a_rider_turns_to_face_whoever_fights_his_unit),
        cmocka_unit_test(a_player_is_told_when_the_clock_ends_the_turn),
        cmocka_unit_test(the_camera_follows_the_armies_until_the_player_moves_it),
        cmocka_unit_test(a_banner_is_as_long_as_its_unit_is_strong),
        cmocka_unit_test(however_many_break_a_tag_stays_at_its_block_and_hides_no_other),
        cmocka_unit_test(with_reduced_motion_the_camera_cuts_and_nothing_pulses),
        cmocka_unit_test(nothing_overlaps_or_is_clipped_and_both_armies_show_at_any_size),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
