/* The private server, remembered files, frame times, and the layout of the screens. */
#include <sys/stat.h>
#include <unistd.h>

#include "client/app/frame_times.h"
#include "client/app/offers.h"
#include "client/app/screens.h"
#include "client/games/arena/habits.h"
#include "client/games/saved.h"
#include "tests/support/contains.h"
#include "tests/unit/client/desk.h"

typedef struct Folder {
    char path[32];
    Phrase file;
} Folder;

static int make_folder(void **state)
{
    Folder *folder = *state = memory_zeroed(1, sizeof *folder);
    strcpy(folder->path, "/tmp/muster-client-XXXXXX");
    assert_non_null(mkdtemp(folder->path));
    folder->file = phrase("%s/file", folder->path);
    return 0;
}

static int remove_folder(void **state)
{
    Folder *folder = *state;
    unlink(folder->file.text);
    assert_int_equal(rmdir(folder->path), 0);
    free(folder);
    return 0;
}

static void write_file(const Folder *folder, const char *text)
{
    FILE *file = fopen(folder->file.text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(chmod(folder->file.text, 0700), 0);
}

static OfflineServer *start_script(const Folder *folder, const char *script)
{
    write_file(folder, phrase("#!/bin/sh\n%s\n", script).text);
    Error error;
    OfflineServer *server = offline_start(&(OfflineDesc){folder->file.text, "d", "mod"}, &error);
    assert_non_null(server);
    return server;
}

static void stopping_the_private_server_waits_for_it_to_save(void **state)
{
    const Folder *folder = *state;
    OfflineServer *server =
        start_script(folder, "trap 'seq 50000; rm \"$0\"; exit' TERM\n"
                             "echo a log line >&2; echo listening on 127.0.0.1:9\n"
                             "while sleep 0.01; do :; done");
    for (Error error; offline_address(server) == NULL; usleep(1000))
        assert_true(offline_update(server, &error));
    assert_string_equal(offline_address(server), "127.0.0.1:9");
    offline_stop(server);
    assert_int_equal(access(folder->file.text, F_OK), -1);
}

static void a_private_server_that_fails_is_quoted(void **state)
{
    OfflineServer *server = start_script(*state, "echo \"cannot: $*\" >&2; exit 1");
    Error error;
    while (offline_update(server, &error))
        usleep(1000);
    assert_contains(error.text, "cannot: --data d --listen=127.0.0.1:0 --set=http.listen=off");
    assert_contains(error.text, "--set server.rules=mod");
    offline_stop(server);
}

static void a_missing_server_program_is_named(void **state)
{
    const Folder *folder = *state;
    Error error;
    assert_null(offline_start(&(OfflineDesc){folder->file.text, "d", NULL}, &error));
    assert_contains(error.text, folder->file.text);
}

static void what_is_saved_reads_back(void **state)
{
    const Folder *folder = *state;
    const Habits before = {.units = {"", "a: #b"}, .hints_done = 5};
    Habits after;
    saved_write(folder->path, "file", &habit_fields, &before);
    saved_read(folder->path, "file", &habit_fields, &after);
    assert_string_equal(after.units[1], "a: #b");
    assert_int_equal(after.hints_done, 5);
}

static void a_fault_in_a_saved_file_costs_only_that_field(void **state)
{
    const Folder *folder = *state;
    write_file(folder, "\xef\xbb\xbfunits: 7\r\nhints_done: 3\r\n");
    Habits habits;
    saved_read(folder->path, "file", &habit_fields, &habits);
    assert_string_equal(habits.units[0], "");
    assert_int_equal(habits.hints_done, 3);
}

static void one_slow_frame_in_a_hundred_is_beyond_the_percentile(void **state)
{
    (void)state;
    FrameTimes *times = memory_zeroed(1, sizeof *times);
    assert_float_equal(frame_times_ms_p99(times), 0, 0);
    for (int32_t i = 0; i < 99; i++)
        frame_times_add(times, 9950);
    frame_times_add(times, 3014950);
    assert_float_equal(frame_times_fps_mean(times), 25, 0.001);
    assert_float_equal(frame_times_ms_p99(times), 10, 0.001);
    frame_times_add(times, 49950);
    assert_float_equal(frame_times_ms_p99(times), 50, 0.001);
    free(times);
}

/* The longest texts and the most seats that a server may send. */
static void fill_status(SessionStatus *status)
{
    *status = (SessionStatus){.queue = {.waiting = 3, .seats = SEATS_MAX},
                              .result.seats_count = SEATS_MAX};
    for (size_t i = 0; i + 1 < sizeof status->message.text; i++)
        status->message.text[i] = i % 6 == 5 ? ' ' : 'e';
    memset(status->welcome.server_name, 'W', NAME_SIZE - 1);
    status->result.seconds = 4 * 3600;
    status->result.chart_step_s = 240;
    for (uint32_t i = 0; i < SEATS_MAX; i++) {
        SeatResult *seat = &status->result.seats[i];
        *seat = (SeatResult){.team = (Team)i, .chart_count = CHART_POINTS};
        memset(seat->name, 'W', NAME_SIZE - 1);
        for (uint32_t point = 0; point < CHART_POINTS; point++)
            seat->chart[point] = (uint16_t)(point * i * 977);
    }
    status->offers.offers_count = SCENARIOS_MAX;
    for (size_t i = 0; i < SCENARIOS_MAX; i++) {
        ScenarioOffer *offer = &status->offers.offers[i];
        *offer = (ScenarioOffer){"arena", {(char)('a' + i)}, .kind = SCENARIO_MISSION};
        memset(offer->name, 'W', sizeof offer->name - 1);
        memset(offer->text, 'W', sizeof offer->text - 1);
    }
}

static void assert_all_is_on_the_panel(const Ui *ui)
{
    assert_int_equal(ui->covers.count, 1);
    assert_true(ui->canvas.quad_count < CANVAS_QUADS_MAX);
    const Rect panel = ui->covers.rects[0], screen = ui->canvas.screen;
    assert_true(rect_holds(screen, (Spot){panel.x, panel.y}));
    assert_true(rect_holds(screen, (Spot){panel.x + panel.w, panel.y + panel.h}));
    for (uint32_t i = 0; i < ui->canvas.quad_count; i++) {
        const Rect drawn = ui->canvas.quads[i].pixels;
        assert_true(drawn.x >= panel.x * ui->canvas.scale - 1);
        assert_true(drawn.x + drawn.w <= (panel.x + panel.w) * ui->canvas.scale + 1);
        assert_true(drawn.y + drawn.h <= (panel.y + panel.h) * ui->canvas.scale + 1);
    }
}

static void every_screen_fits_from_a_phone_to_4k(void **state)
{
    static const int32_t sizes[][2] = {{360, 640}, {640, 360}, {1280, 720}, {3840, 2160}};
    static void (*const screens[])(App *) = {show_name,    show_menu,   show_connecting, show_queue,
                                             show_failure, show_result, show_scenarios};
    Desk *desk = *state;
    Visit visit = {.server = {"far"}};
    fill_status(&visit.without_session);
    App app = {.ui = desk->ui,
               .game = client_game_of(games[0]),
               .visit = &visit,
               .server.text = "far",
               .choices.online = 1};
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (size_t screen = 0; screen < COUNT_OF(screens); screen++) {
            desk->frame.width_px = sizes[size][0];
            desk->frame.height_px = sizes[size][1];
            desk_frame(desk, NULL);
            screens[screen](&app);
            assert_all_is_on_the_panel(desk->ui);
        }
}

static void the_next_mission_is_of_the_same_game_and_is_no_campaign(void **state)
{
    (void)state;
    const ScenarioOffers offers = {{{"other", "a", .kind = SCENARIO_TUTORIAL},
                                    {"arena", "a", .kind = SCENARIO_TUTORIAL},
                                    {"arena", "b", .kind = SCENARIO_CAMPAIGN},
                                    {"other", "c", .kind = SCENARIO_MISSION},
                                    {"arena", "c", .kind = SCENARIO_MISSION}},
                                   5};
    assert_ptr_equal(offers_tutorial(&offers, games[0]), &offers.offers[1]);
    assert_ptr_equal(offers_next_mission(&offers, &offers.offers[1]), &offers.offers[4]);
    assert_null(offers_next_mission(&offers, offers_find(&offers, "arena", "c")));
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(stopping_the_private_server_waits_for_it_to_save),
        IN_A_FOLDER(a_private_server_that_fails_is_quoted),
        IN_A_FOLDER(a_missing_server_program_is_named),
        IN_A_FOLDER(what_is_saved_reads_back),
        IN_A_FOLDER(a_fault_in_a_saved_file_costs_only_that_field),
        cmocka_unit_test(one_slow_frame_in_a_hundred_is_beyond_the_percentile),
        cmocka_unit_test(the_next_mission_is_of_the_same_game_and_is_no_campaign),
        AT_A_DESK(every_screen_fits_from_a_phone_to_4k),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
