/* Rules 8, 13 and 14 as a player meets them: the pointer and the keys on Landing's screen. */
#include "tests/landing/sand_table.h"

#include <string.h>

#include "tests/support/contains.h"

enum { FIRST, SECOND, GUN, ENEMY };

#define OPEN_GROUND AT(64, 60)

/* Seat 0 has two squads and a gun in the south. They see an enemy whom nobody fires at. */
static Drill *field(void **state)
{
    Drill *d = drill_begin(state, 128);
    d->scenario->seats[0].at = (Site){64, 70, 0};
    d->scenario->seats[1].at = (Site){120, 70, 0};
    drill_squad(d, 0, "ottoman_rifleman", 8, 50, 80);
    drill_squad(d, 0, "ottoman_rifleman", 8, 80, 80);
    drill_squad(d, 0, "ottoman_field_gun", 1, 64, 95);
    drill_squad(d, 1, "british_rifleman", 8, 64, 45);
    drill_weapon(d, "ottoman_rifleman")->range = 3;
    drill_weapon(d, "british_rifleman")->range = 3;
    drill_weapon(d, "ottoman_field_gun")->set_up_ms = 60000;
    return d;
}

static Spot spot_of_man(const SandTable *table, Ref kind)
{
    return sand_spot(table, table->drill->world->entities.place[drill_man(table->drill, kind)]);
}

static Spot spot_of_banner(const SandTable *table, Ref squad)
{
    assert_true(table->hq->pennant_of[squad] >= 0);
    return rect_centre(table->hq->pennants[table->hq->pennant_of[squad]].rect);
}

static void choose(SandTable *table, Ref squad)
{
    sand_wait(table);
    sand_click(table, POINTER_LEFT, spot_of_banner(table, squad));
    sand_wait(table);
}

static void shift(SandTable *table, bool down)
{
    sand_key(table, SDL_SCANCODE_LSHIFT, down ? KMOD_SHIFT : KMOD_NONE, down);
}

static const char *answer(const SandTable *table)
{
    const Remark *remark = &table->hq->remarks.answer;
    return remark->seconds_left > 0 ? remark->text.text : "";
}

static const SquadRow *row_of(const SandTable *table, Ref squad)
{
    const SquadRow *row = squad_row(table->hq->view, squad);
    assert_non_null(row);
    return row;
}

static void the_camera_starts_at_the_seat_and_faces_the_enemy(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    assert_int_equal(table->play.focus, AT(64, 70));
    assert_int_equal(table->hq->scene->heading, HEADING_TURN / 4);
    sand_close(table);

    Drill *d = field(state);
    d->setup.seats_count = 3;
    table = sand_open(d, 2);
    assert_true(grid_x(table->play.focus) > 70 && grid_y(table->play.focus) >= 80);
    sand_close(table);
}

static void keys_the_edge_a_middle_drag_and_the_wheel_steer_the_camera(void **state)
{
    static const struct {
        SDL_Scancode key;
        int32_t right, ahead;
    } keys[] = {{SDL_SCANCODE_W, 0, 1},     {SDL_SCANCODE_A, -1, 0},   {SDL_SCANCODE_S, 0, -1},
                {SDL_SCANCODE_D, 1, 0},     {SDL_SCANCODE_UP, 0, 1},   {SDL_SCANCODE_LEFT, -1, 0},
                {SDL_SCANCODE_DOWN, 0, -1}, {SDL_SCANCODE_RIGHT, 1, 0}};
    SandTable *table = sand_open(field(state), 0);
    LandingScene *scene = table->hq->scene;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        scene->panned = (Vec2){0, 0};
        sand_type(table, keys[i].key, KMOD_NONE);
        assert_int_equal(lroundf(scene->panned.x * 50), keys[i].right);
        assert_int_equal(lroundf(scene->panned.y * 50), keys[i].ahead);
    }
    scene->panned = (Vec2){0, 0};
    sand_type(table, SDL_SCANCODE_A, KMOD_CTRL);
    assert_true(scene->panned.x == 0);
    sand_point(table, (Spot){1279, 360});
    assert_true(scene->panned.x > 0);

    sand_drag(table, POINTER_MIDDLE, (Spot){600, 300}, (Spot){700, 250});
    assert_true(scene->turned > 0 && scene->pitched < 0);
    scene->turned = 0;
    sand_type(table, SDL_SCANCODE_Q, KMOD_NONE);
    assert_true(scene->turned < 0);
    sand_frame(table, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 2}});
    assert_true(scene->zoomed == 2);
    assert_int_equal(table->play.sent_count, 0);
    sand_close(table);
}

static void a_click_takes_a_man_and_a_double_click_his_squad(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    const uint32_t *selected = table->hq->selected;
    sand_click(table, POINTER_LEFT, spot_of_man(table, FIRST));
    assert_int_equal(selected[FIRST], 1);
    sand_click(table, POINTER_LEFT, spot_of_man(table, FIRST));
    assert_int_equal(selected[FIRST], ROLL_WHOLE);

    shift(table, true);
    sand_click(table, POINTER_LEFT, spot_of_man(table, SECOND));
    sand_click(table, POINTER_LEFT, spot_of_man(table, FIRST));
    assert_int_equal(selected[FIRST], 0xfe);
    assert_int_equal(selected[SECOND], 1);
    assert_int_equal(table->hq->tally.men, 8);
    shift(table, false);
    sand_click(table, POINTER_LEFT, sand_spot(table, OPEN_GROUND));
    assert_int_equal(table->hq->tally.men, 0);
    sand_close(table);
}

static void a_box_takes_only_the_seats_own_men_and_a_full_squad_whole(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    const uint32_t *selected = table->hq->selected;
    sand_drag(table, POINTER_LEFT, sand_spot(table, AT(30, 35)), sand_spot(table, AT(79, 88)));
    assert_int_equal(selected[FIRST], ROLL_WHOLE);
    assert_in_range(__builtin_popcount(selected[SECOND]), 1, 7);
    assert_int_equal(selected[GUN] | selected[ENEMY], 0);

    const int32_t chosen = table->hq->tally.men;
    sand_click(table, POINTER_RIGHT, sand_spot(table, OPEN_GROUND));
    sand_run(table, 1);
    int32_t ordered = 0;
    for (int32_t squad = FIRST; squad <= GUN; squad++)
        SQUAD_EACH (e, table->drill->world, (Ref)squad)
            ordered += table->drill->world->orders.chains.first[e] != INDEX_NONE;
    assert_int_equal(ordered, chosen);
    sand_close(table);
}

static void a_mixed_squad_counts_as_the_men_who_fill_its_ranks(void **state)
{
    Drill *d = field(state);
    SquadRules *squad = &d->rules.common.squads[FIRST];
    squad->units[squad->units_count++] = squad->units[0];
    squad->units[0] = rules_find_unit(&d->rules.common, "ottoman_gunner");
    SandTable *table = sand_open(d, 0);
    choose(table, FIRST);
    assert_int_equal(table->hq->tally.units[0].unit, squad->units[1]);
    sand_click(table, POINTER_LEFT, spot_of_man(table, FIRST));
    assert_int_equal(table->hq->tally.units[0].unit, squad->units[0]);
    sand_close(table);
}

static void groups_keep_a_selection_and_a_second_press_looks_at_it(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    sand_type(table, SDL_SCANCODE_3, KMOD_NONE);
    assert_contains(answer(table), "Group 3 is empty");
    choose(table, SECOND);
    sand_type(table, SDL_SCANCODE_3, KMOD_CTRL);
    sand_type(table, SDL_SCANCODE_A, KMOD_CTRL);
    assert_int_equal(table->hq->tally.men, 17);
    sand_type(table, SDL_SCANCODE_3, KMOD_NONE);
    assert_int_equal(table->hq->tally.men, 8);
    assert_int_equal(table->play.focus, AT(64, 70));
    sand_type(table, SDL_SCANCODE_3, KMOD_NONE);
    assert_int_equal(table->play.focus, row_of(table, SECOND)->place);
    sand_close(table);
}

static void men_arrive_where_the_drag_showed_facing_the_way_that_it_went(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    choose(table, FIRST);
    sand_type(table, SDL_SCANCODE_F, KMOD_NONE);
    sand_type(table, SDL_SCANCODE_F, KMOD_NONE);
    sand_button(table, POINTER_RIGHT, true, sand_spot(table, AT(40, 66)));
    sand_point(table, sand_spot(table, AT(28, 66)));
    Place stands[8];
    assert_int_equal(table->hq->scene->marks.stand_count, COUNT_OF(stands));
    memcpy(stands, table->hq->scene->marks.stands, sizeof stands);
    sand_button(table, POINTER_RIGHT, false, sand_spot(table, AT(28, 66)));
    assert_int_equal(table->hq->scene->signals[SIGNAL_MOVE], 1);
    assert_int_equal(sand_last_sent(table)->slot, FORMATION_LOOSE);
    assert_int_equal(sand_last_sent(table)->frontage, 24);

    sand_run(table, SECONDS(40));
    const World *world = table->drill->world;
    SQUAD_EACH (e, world, FIRST) {
        size_t stand = 0;
        while (stand < COUNT_OF(stands) && stands[stand] != world->entities.place[e])
            stand++;
        assert_true(stand < COUNT_OF(stands));
        assert_int_equal(front_of(world)->facing[e], 3 * HEADING_TURN / 4);
    }
    sand_close(table);
}

static void a_right_click_attacks_a_near_man_or_a_far_squad(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    choose(table, FIRST);
    sand_click(table, POINTER_RIGHT, spot_of_man(table, ENEMY));
    assert_int_equal(sand_last_sent(table)->kind, LANDING_ATTACK);
    assert_int_equal(view_entity(table->hq->view, sand_last_sent(table)->target)->squad, ENEMY);
    table->hq->scene->detail = 5;
    sand_wait(table);
    sand_click(table, POINTER_RIGHT, spot_of_man(table, ENEMY));
    assert_int_equal(sand_last_sent(table)->target, VIEW_ID_NONE);
    assert_int_equal(sand_last_sent(table)->item, ENEMY);
    sand_run(table, SECONDS(1));
    assert_int_equal(row_of(table, FIRST)->order, ORDER_ATTACK);
    assert_string_equal(answer(table), "");
    sand_close(table);
}

static void only_guns_bombard_and_the_others_say_so(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    choose(table, FIRST);
    sand_type(table, SDL_SCANCODE_B, KMOD_NONE);
    assert_string_equal(table->desk->ui->tooltip.refusal.text, refusal_text(REFUSAL_NO_GUNS));
    sand_key(table, SDL_SCANCODE_LCTRL, KMOD_CTRL, true);
    sand_click(table, POINTER_RIGHT, sand_spot(table, OPEN_GROUND));
    sand_key(table, SDL_SCANCODE_LCTRL, KMOD_NONE, false);
    assert_string_equal(answer(table), refusal_text(REFUSAL_NO_GUNS));
    assert_int_equal(table->hq->remarks.answer.place, OPEN_GROUND);
    assert_int_equal(table->play.sent_count, 0);

    choose(table, GUN);
    sand_type(table, SDL_SCANCODE_B, KMOD_NONE);
    sand_click(table, POINTER_LEFT, sand_spot(table, OPEN_GROUND));
    sand_run(table, SECONDS(1));
    assert_int_equal(row_of(table, GUN)->order, ORDER_CAST);
    assert_int_equal(row_of(table, GUN)->order_place, OPEN_GROUND);
    sand_close(table);
}

static void a_double_right_click_runs_and_queues_only_one_waypoint(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    choose(table, FIRST);
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(40, 70)));
    assert_false(sand_last_sent(table)->runs);
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(40, 70)));
    assert_true(sand_last_sent(table)->runs);

    shift(table, true);
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(20, 70)));
    assert_int_equal(table->hq->scene->signals[SIGNAL_MOVE], 2);
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(20, 70)));
    sand_wait(table);
    assert_int_equal(table->play.sent_count, 3);
    assert_true(sand_last_sent(table)->runs && sand_last_sent(table)->queued);
    sand_close(table);
}

static void waypoints_are_shown_until_they_are_passed(void **state)
{
    static const int32_t xs[] = {40, 20, 20}, ys[] = {70, 70, 90};
    SandTable *table = sand_open(field(state), 0);
    const Route *route = &table->hq->routes[FIRST];
    choose(table, FIRST);
    shift(table, true);
    for (size_t i = 0; i < COUNT_OF(xs); i++)
        sand_click(table, POINTER_RIGHT, sand_spot(table, AT(xs[i], ys[i])));
    sand_wait(table);
    for (uint32_t left = COUNT_OF(xs); left > 0; left--) {
        const Place next = AT(xs[COUNT_OF(xs) - left], ys[COUNT_OF(xs) - left]);
        assert_int_equal(route->count, left);
        assert_int_equal(route->points[0].place, next);
        for (int32_t second = 0; second < 60 && route->count == left; second++)
            sand_run(table, SECONDS(1));
        assert_in_range(grid_distance(row_of(table, FIRST)->place, next), 0, 8);
    }
    assert_int_equal(route->count, 0);
    sand_close(table);
}

static void each_key_gives_its_order(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    sand_type(table, SDL_SCANCODE_H, KMOD_NONE);
    assert_contains(table->desk->ui->tooltip.refusal.text, "Select");
    choose(table, FIRST);
    sand_type(table, SDL_SCANCODE_H, KMOD_NONE);
    sand_type(table, SDL_SCANCODE_V, KMOD_NONE);
    sand_run(table, SECONDS(1));
    assert_int_equal(row_of(table, FIRST)->order, ORDER_DEFEND);
    assert_true(row_of(table, FIRST)->holds_fire);
    sand_type(table, SDL_SCANCODE_V, KMOD_NONE);
    sand_type(table, SDL_SCANCODE_G, KMOD_NONE);
    sand_type(table, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    assert_int_equal(table->report.dialog, DIALOG_NONE);
    assert_int_equal(table->hq->purpose, PURPOSE_NONE);
    sand_type(table, SDL_SCANCODE_G, KMOD_NONE);
    sand_click(table, POINTER_LEFT, sand_spot(table, OPEN_GROUND));
    sand_run(table, SECONDS(1));
    assert_int_equal(row_of(table, FIRST)->order, ORDER_ADVANCE);
    assert_false(row_of(table, FIRST)->holds_fire);
    sand_type(table, SDL_SCANCODE_X, KMOD_NONE);
    sand_run(table, SECONDS(1));
    assert_int_equal(row_of(table, FIRST)->order, ORDER_NONE);
    sand_close(table);
}

static void the_minimap_looks_orders_and_pings(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    const Spot middle = rect_centre(table->hq->layout.minimap);
    choose(table, FIRST);
    sand_click(table, POINTER_LEFT, middle);
    assert_int_equal(table->play.focus, AT(64, 64));
    sand_click(table, POINTER_RIGHT, middle);
    assert_int_equal(sand_last_sent(table)->place, AT(64, 64));
    sand_type(table, SDL_SCANCODE_P, KMOD_NONE);
    sand_button(table, POINTER_LEFT, true, middle);
    assert_int_equal(table->report.ping, AT(64, 64));
    assert_int_equal(table->play.sent_count, 1);
    sand_close(table);
}

static void men_aboard_are_sent_ahead_and_go_there_when_they_land(void **state)
{
    Drill *d = drill_begin(state, 128);
    d->scenario->seats[1].at = (Site){64, 70, 0};
    drill_paint(d, "sea", 0, 84, 127, 127);
    drill_squad(d, 1, "rowboat", 1, 64, 100);
    drill_reserve(d, 1, "british_rifleman", 8, 64, 78)->aboard = 0;
    drill_squad(d, 0, "ottoman_rifleman", 1, 2, 2);
    SandTable *table = sand_open(d, 1);
    choose(table, 0);
    assert_int_equal(table->hq->tally.passengers, 8);
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(64, 84)));
    sand_type(table, SDL_SCANCODE_U, KMOD_NONE);
    assert_int_equal(table->hq->tally.aboard, 8);
    sand_type(table, SDL_SCANCODE_H, KMOD_NONE);
    assert_contains(table->desk->ui->tooltip.refusal.text, "aboard");
    sand_click(table, POINTER_RIGHT, sand_spot(table, AT(85, 72)));
    sand_run(table, SECONDS(45));
    assert_int_equal(row_of(table, 1)->men, 8);
    assert_in_range(grid_distance(row_of(table, 1)->place, AT(85, 72)), 0, 4);
    sand_close(table);
}

static void the_servers_refusal_is_shown_where_the_order_was_given(void **state)
{
    Drill *d = field(state);
    drill_unit(d, "british_rifleman")->resistance[DAMAGE_BULLET] = 100;
    SandTable *table = sand_open(d, 0);
    choose(table, FIRST);
    sand_click(table, POINTER_RIGHT, spot_of_banner(table, ENEMY));
    sand_run(table, 1);
    assert_contains(answer(table), "cannot hurt");
    assert_int_equal(table->hq->remarks.answer.place, row_of(table, ENEMY)->place);
    choose(table, ENEMY);
    sand_click(table, POINTER_RIGHT, sand_spot(table, OPEN_GROUND));
    assert_contains(answer(table), "not your men");
    assert_int_equal(table->play.sent_count, 1);
    sand_close(table);
}

static bool has_told(const SandTable *table, const char *words)
{
    for (size_t i = 0; i < NOTICES_MAX; i++)
        if (strstr(table->hq->remarks.notices[i].text.text, words) != NULL)
            return true;
    return false;
}

static void news_is_told_and_space_looks_at_the_latest(void **state)
{
    Drill *d = field(state);
    d->theatre->goals[0] = (Goal){"The well", {64, 45, 0}, 10};
    drill_reserve(d, 0, "ottoman_rifleman", 8, 10, 120);
    drill_trigger(d, WHEN_TIME, d->rules.drill.capture_s + 10)->land = ENEMY + 1;
    SandTable *table = sand_open(d, 0);
    assert_false(has_told(table, "."));
    sand_run(table, SECONDS(2));
    assert_true(has_told(table, "The enemy is taking an objective: The well"));
    sand_run(table, SECONDS(d->rules.drill.capture_s));
    assert_true(has_told(table, "Fallen to the enemy: The well"));
    sand_type(table, SDL_SCANCODE_SPACE, KMOD_NONE);
    assert_int_equal(table->play.focus, AT(64, 45));
    sand_run(table, SECONDS(10));
    assert_true(has_told(table, "Reinforcements"));
    sand_type(table, SDL_SCANCODE_SPACE, KMOD_NONE);
    assert_in_range(grid_distance(table->play.focus, AT(10, 120)), 0, 4);
    sand_close(table);
}

static void the_enemys_landing_is_news_though_his_boat_was_in_sight(void **state)
{
    Drill *d = field(state);
    drill_paint(d, "sea", 0, 56, 40, 90);
    drill_squad(d, 1, "rowboat", 1, 34, 70);
    drill_reserve(d, 1, "british_rifleman", 8, 44, 70)->aboard = ENEMY + 1;
    SandTable *table = sand_open(d, 0);
    drill_order(d, ENEMY + 1, (Command){LANDING_MOVE, .place = AT(44, 70)});
    sand_run(table, SECONDS(7));
    assert_true(has_told(table, "The enemy is coming ashore"));
    sand_close(table);
}

static void a_lesson_turns_the_camera_once_to_a_mark_that_is_out_of_the_picture(void **state)
{
    Drill *d = field(state);
    d->scenario->kind = SCENARIO_TUTORIAL;
    Trigger *trigger = drill_trigger(d, WHEN_TIME, 1);
    snprintf(trigger->goal, sizeof trigger->goal, "Go.");
    trigger->mark = (Site){64, 2, 0};
    SandTable *table = sand_open(d, 0);
    sand_run(table, SECONDS(2));
    assert_int_equal(table->play.focus, AT(64, 2));
    hq_look_at(table->hq, AT(64, 120));
    sand_run(table, 2);
    assert_int_equal(table->play.focus, AT(64, 120));
    sand_close(table);
}

static void surrender_is_asked_about_first(void **state)
{
    SandTable *table = sand_open(field(state), 0);
    const Rect bar = table->hq->layout.orders;
    sand_click(table, POINTER_LEFT, (Spot){bar.x + bar.w - 20, bar.y + bar.h - 20});
    sand_frame(table, NULL);
    assert_int_equal(table->play.sent_count, 0);
    const Covers *covers = &table->desk->ui->covers;
    const Rect dialog = covers->rects[covers->count - 1];
    sand_click(table, POINTER_LEFT, (Spot){rect_centre(dialog).x, dialog.y + dialog.h - 88});
    sand_run(table, 1);
    assert_int_equal(table->drill->world->winner, 1);
    sand_close(table);
}

static void a_watcher_looks_at_either_side_and_orders_nobody(void **state)
{
    SandTable *table = sand_open(field(state), SEAT_NONE);
    choose(table, ENEMY);
    assert_int_equal(table->hq->tally.men, 8);
    choose(table, FIRST);
    sand_click(table, POINTER_RIGHT, sand_spot(table, OPEN_GROUND));
    sand_type(table, SDL_SCANCODE_H, KMOD_NONE);
    assert_int_equal(table->play.sent_count, 0);
    table->frame.followed = 1;
    table->frame.follows++;
    sand_frame(table, NULL);
    assert_int_equal(table->play.focus, AT(120, 70));
    sand_close(table);
}

static void add_room(Covers *covers, Rect rect)
{
    if (rect.w > 0 && rect.h > 0)
        covers->rects[covers->count++] = rect;
}

static void check_apart(const SandTable *table)
{
    const Ui *ui = table->desk->ui;
    const GameReport *report = &table->report;
    Covers all = ui->covers;
    add_room(&all, report->banner);
    if (table->frame.is_chatting)
        add_room(&all, report->chat);
    add_room(&all, report->roster);
    add_room(&all, report->deck);
    assert_true(!table->frame.is_chatting || report->chat.h >= 120);
    for (uint32_t i = 0; i < all.count; i++) {
        const Rect rect = all.rects[i], shown = rect_shared(rect, ui->canvas.screen);
        if (rect.w < 40 || rect.h < 36 || shown.w < rect.w - 0.01F || shown.h < rect.h - 0.01F)
            fail_msg("panel %u is clipped at %dx%d", i, ui->canvas.width_px, ui->canvas.height_px);
        for (uint32_t k = 0; k < i; k++)
            if (rects_overlap(rect, all.rects[k]))
                fail_msg("panels %u and %u overlap at %dx%d", k, i, ui->canvas.width_px,
                         ui->canvas.height_px);
    }
}

static void fill_with_words(char *text, size_t size)
{
    for (size_t i = 0; i + 1 < size; i++)
        text[i] = i % 6 == 5 ? ' ' : 'n';
}

static void nothing_overlaps_or_is_clipped_at_any_size(void **state)
{
    static const int32_t sizes[][2] = {{360, 640},  {640, 360},  {500, 640},  {740, 640},
                                       {999, 640},  {1000, 640}, {1280, 720}, {1080, 1920},
                                       {1700, 720}, {3840, 2160}};
    for (Seat seat = SEAT_NONE; seat <= 0; seat++) {
        Drill *d = field(state);
        Trigger *trigger = drill_trigger(d, WHEN_TIME, 0);
        fill_with_words(trigger->say, sizeof trigger->say);
        fill_with_words(trigger->goal, sizeof trigger->goal);
        fill_with_words(d->scenario->text, sizeof d->scenario->text);
        trigger->mark = (Site){127, 0, 0};
        d->theatre->goals_count = GOALS_MAX;
        SandTable *table = sand_open(d, seat);
        sand_run(table, SECONDS(2));
        choose(table, FIRST);
        table->frame.has_chat = true;
        for (size_t i = 0; i < 8 * COUNT_OF(sizes); i++) {
            table->desk->frame.width_px = sizes[i / 8][0];
            table->desk->frame.height_px = sizes[i / 8][1];
            table->frame.is_chatting = (i & 1) != 0;
            table->frame.banner_height = (i & 2) != 0 ? 48 : 0;
            table->hq->briefing_seconds = (float)(i & 4);
            sand_frame(table, NULL);
            check_apart(table);
        }
        sand_close(table);
    }
}

static void hundreds_of_squads_have_few_banners_and_one_takes_all_of_its_own(void **state)
{
    Drill *d = drill_begin(state, 256);
    d->scenario->seats[0].at = (Site){128, 128, 0};
    SquadRules *crowd = drill_squad(d, 0, "ottoman_rifleman", 2, 60, 95);
    crowd->to = (Site){196, 95, 0};
    crowd->copies = 700;
    crowd->ranks = 20;
    crowd->rank_gap = 3;
    drill_squad(d, 1, "british_rifleman", 1, 2, 2);
    SandTable *table = sand_open(d, 0);
    const Hq *hq = table->hq;
    sand_type(table, SDL_SCANCODE_I, KMOD_NONE);
    sand_wait(table);
    int32_t squads = 0;
    for (uint32_t i = 0; i < hq->pennant_count; i++) {
        squads += hq->pennants[i].team == 0 ? hq->pennants[i].squads : 0;
        for (uint32_t k = 0; k < i; k++)
            assert_false(rects_overlap(hq->pennants[i].rect, hq->pennants[k].rect));
    }
    assert_int_equal(squads, 700);
    const int32_t own = hq->pennants[hq->pennant_of[350]].squads;
    choose(table, 350);
    assert_true(own > 1);
    assert_int_equal(hq->tally.squads, own);

    sand_type(table, SDL_SCANCODE_A, KMOD_CTRL);
    sand_click(table, POINTER_RIGHT, rect_centre(hq->layout.minimap));
    assert_int_equal(table->play.sent_count, 1);
    assert_in_range(table->desk->ui->canvas.quad_count, 1, CANVAS_QUADS_MAX / 2);
    sand_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_starts_at_the_seat_and_faces_the_enemy),
        cmocka_unit_test(keys_the_edge_a_middle_drag_and_the_wheel_steer_the_camera),
        cmocka_unit_test(a_click_takes_a_man_and_a_double_click_his_squad),
        cmocka_unit_test(a_box_takes_only_the_seats_own_men_and_a_full_squad_whole),
        cmocka_unit_test(a_mixed_squad_counts_as_the_men_who_fill_its_ranks),
        cmocka_unit_test(groups_keep_a_selection_and_a_second_press_looks_at_it),
        cmocka_unit_test(men_arrive_where_the_drag_showed_facing_the_way_that_it_went),
        cmocka_unit_test(a_right_click_attacks_a_near_man_or_a_far_squad),
        cmocka_unit_test(only_guns_bombard_and_the_others_say_so),
        cmocka_unit_test(a_double_right_click_runs_and_queues_only_one_waypoint),
        cmocka_unit_test(waypoints_are_shown_until_they_are_passed),
        cmocka_unit_test(each_key_gives_its_order),
        cmocka_unit_test(the_minimap_looks_orders_and_pings),
        cmocka_unit_test(men_aboard_are_sent_ahead_and_go_there_when_they_land),
        cmocka_unit_test(the_servers_refusal_is_shown_where_the_order_was_given),
        cmocka_unit_test(news_is_told_and_space_looks_at_the_latest),
        cmocka_unit_test(the_enemys_landing_is_news_though_his_boat_was_in_sight),
        cmocka_unit_test(a_lesson_turns_the_camera_once_to_a_mark_that_is_out_of_the_picture),
        cmocka_unit_test(surrender_is_asked_about_first),
        cmocka_unit_test(a_watcher_looks_at_either_side_and_orders_nobody),
        cmocka_unit_test(nothing_overlaps_or_is_clipped_at_any_size),
        cmocka_unit_test(hundreds_of_squads_have_few_banners_and_one_takes_all_of_its_own),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
