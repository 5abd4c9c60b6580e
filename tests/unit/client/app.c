/* The client's own server, remembered files and servers, frame times, and the layout of the
 * screens. */
#include <arpa/inet.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/app/frame_times.h"
#include "client/app/keys_page.h"
#include "client/app/offers.h"
#include "client/app/passphrase.h"
#include "client/app/ratings.h"
#include "client/app/screens.h"
#include "client/games/arena/habits.h"
#include "client/games/saved.h"
#include "client/input/keymap.h"
#include "common/math/random.h"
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

static OwnServer *start_script(const Folder *folder, const char *password, const char *script)
{
    write_file(folder, phrase("#!/bin/sh\n%s\n", script).text);
    Error error;
    OwnServer *server = own_server_start(
        &(OwnServerDesc){folder->file.text, "d", "mod", password, "Den", 7}, &error);
    assert_non_null(server);
    return server;
}

static void stopping_the_private_server_waits_for_it_to_save(void **state)
{
    const Folder *folder = *state;
    OwnServer *server = start_script(folder, NULL,
                                     "trap 'seq 50000; rm \"$0\"; exit' TERM\n"
                                     "echo a log line >&2; echo listening on 127.0.0.1:9\n"
                                     "while sleep 0.01; do :; done");
    for (Error error; own_server_port(server) == 0; usleep(1000))
        assert_true(own_server_update(server, &error));
    assert_int_equal(own_server_port(server), 9);
    own_server_stop(server);
    assert_int_equal(access(folder->file.text, F_OK), -1);
}

static Error last_words(OwnServer *server)
{
    Error error;
    while (own_server_update(server, &error))
        usleep(1000);
    own_server_stop(server);
    return error;
}

static void a_private_server_that_fails_is_quoted(void **state)
{
    const Error error = last_words(start_script(*state, NULL, "echo \"cannot: $*\" >&2; exit 1"));
    assert_contains(error.text,
                    "cannot: --data d --set=http.listen=off --set=match.keep_on_stop=false "
                    "--listen=127.0.0.1:0 --set=matchmaking.fill_after_s=0 --set=backups.keep=0");
    assert_contains(error.text, "--set=server.rules=mod");
}

static void a_hosts_password_is_in_the_environment_and_in_no_argument(void **state)
{
    static const char script[] = "echo \"[$MUSTER_SERVER_PASSWORD] $*\"";
    setenv("MUSTER_SERVER_PASSWORD", "another server's", 1);
    assert_contains(last_words(start_script(*state, "a secret", script)).text,
                    "[a secret] --data d --set=http.listen=off --set=match.keep_on_stop=false "
                    "--listen=0.0.0.0:7 --set=server.name=Den --set=server.rules=mod");
    assert_contains(last_words(start_script(*state, NULL, script)).text, "[] --data");
    unsetenv("MUSTER_SERVER_PASSWORD");
}

static void passphrases_are_syllables_and_differ(void **state)
{
    (void)state;
    Passphrase last = {""};
    for (int32_t i = 0; i < 100; i++) {
        const Passphrase next = passphrase_make();
        assert_string_not_equal(next.text, last.text);
        for (size_t at = 0; at + 1 < sizeof next.text; at++)
            assert_true(at % 5 == 4 ? next.text[at] == '-'
                                    : (strchr("aeou", next.text[at]) != NULL) == at % 5 % 2);
        last = next;
    }
}

static void only_addresses_that_the_internet_reaches_are_public(void **state)
{
    (void)state;
    static const char *const private[] = {"0.0.0.0",         "10.9.8.7",       "100.64.0.0",
                                          "100.127.255.255", "127.0.0.1",      "169.254.1.1",
                                          "172.16.0.0",      "172.31.255.255", "192.0.0.2",
                                          "192.168.0.1",     "255.255.255.255"};
    static const char *const public[] = {"11.0.0.0",       "100.63.255.255", "100.128.0.0",
                                         "172.15.255.255", "172.32.0.0",     "192.169.0.0",
                                         "223.255.255.255"};
    for (size_t i = 0; i < COUNT_OF(private); i++)
        assert_false(lan_is_public((struct in_addr){inet_addr(private[i])}));
    for (size_t i = 0; i < COUNT_OF(public); i++)
        assert_true(lan_is_public((struct in_addr){inet_addr(public[i])}));
}

static void no_number_of_visits_pushes_out_a_favourite(void **state)
{
    Folder *folder = *state;
    folder->file = phrase("%s/servers.yaml", folder->path);
    KnownServers known, read;
    bool is_favourite[2 * KNOWN_MAX] = {0};
    Random random = {.seed = 1};
    known_read(&known, folder->path);
    for (uint32_t step = 0; step < 300; step++) {
        const uint32_t host = random_below(&random, COUNT_OF(is_favourite));
        KnownServer server = known_find(&known, phrase("h%u:1", host).text);
        const uint32_t deed = random_below(&random, 10);
        strcpy(server.password, "#: 'x\" ");
        if (deed == 0) {
            known_remove(&known, server.address);
            is_favourite[host] = false;
            assert_false(known_has(&known, server.address));
        } else if (deed < 5 && known_has_room_for_a_favourite(&known)) {
            server.favourite = is_favourite[host] = true;
            known_change(&known, &server);
        } else {
            known_put_first(&known, &server);
            assert_string_equal(known.servers[0].address, server.address);
        }
        for (uint32_t i = 0; i < COUNT_OF(is_favourite); i++)
            assert_int_equal(known_find(&known, phrase("h%u:1", i).text).favourite,
                             is_favourite[i]);
    }
    known_read(&read, folder->path);
    assert_in_range(read.servers_count, KNOWN_MAX - 2, KNOWN_MAX);
    assert_memory_equal(read.servers, known.servers, known.servers_count * sizeof(KnownServer));
    struct stat status;
    assert_int_equal(stat(folder->file.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_list_of_servers_reads_the_same_however_it_was_written(void **state)
{
    Folder *folder = *state;
    folder->file = phrase("%s/servers.yaml", folder->path);
    write_file(folder, "\xef\xbb\xbfservers:\r\n\r\n- {address: Play.TEST, favourite: true}\r\n"
                       "- {address: 'muster://play.test:27600/'}\r\n");
    KnownServers known;
    known_read(&known, folder->path);
    assert_int_equal(known.servers_count, 1);
    assert_true(known_find(&known, "play.test:27600").favourite);
}

static void a_result_tells_of_ratings_leavers_and_bots(void **state)
{
    (void)state;
    const Rating start = {RATING_MU_START, RATING_SIGMA_START};
    const SeatResult winner = {.bot = true, .rating_before = start, .rating = {27635, 8066}};
    const SeatResult leaver = {.left = 1, .rating_before = start, .rating = {22365, 8066}};
    assert_string_equal(rating_change(&winner).text, "+2.6");
    assert_string_equal(rating_change(&leaver).text, "−2.6");
    assert_string_equal(seat_tag(&winner), "Bot");
    assert_string_equal(seat_tag(&leaver), "Left");
    assert_null(seat_tag(&(SeatResult){0}));
}

static void a_missing_server_program_is_named(void **state)
{
    const Folder *folder = *state;
    Error error;
    assert_null(own_server_start(&(OwnServerDesc){folder->file.text, .data = "d"}, &error));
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
        *seat = (SeatResult){.team = (Team)i,
                             .chart_count = CHART_POINTS,
                             .bot = true,
                             .left = 1,
                             .rating = {INT32_MIN, INT32_MAX}};
        memset(seat->name, 'W', NAME_SIZE - 1);
        for (uint32_t point = 0; point < CHART_POINTS; point++)
            seat->chart[point] = (uint16_t)(point * i * 977);
    }
    status->offers.offers_count = OFFERS_MAX;
    for (size_t i = 0; i < OFFERS_MAX; i++) {
        ScenarioOffer *offer = &status->offers.offers[i];
        *offer = (ScenarioOffer){"arena", {(char)('A' + i)}, .kind = SCENARIO_MISSION};
        memset(offer->name, 'W', sizeof offer->name - 1);
        memset(offer->text, 'W', sizeof offer->text - 1);
        if (i < SCENARIOS_MAX)
            continue;
        strcpy(offer->game, "landing");
        for (SideOffer *side = offer->sides; offer->sides_count < SIDES_MAX; side++) {
            memset(side->name, 'W', sizeof side->name - 1);
            memset(side->goal, 'W', sizeof side->goal - 1);
            side->men = UINT32_MAX * offer->sides_count++;
        }
    }
}

static bool is_on_panel(Rect drawn, Rect panel, float scale)
{
    return drawn.x >= panel.x * scale - 1 && drawn.x + drawn.w <= (panel.x + panel.w) * scale + 1 &&
           drawn.y + drawn.h <= (panel.y + panel.h) * scale + 1;
}

static void assert_all_is_on_the_panels(const Ui *ui, uint32_t count)
{
    assert_int_equal(ui->covers.count, count);
    assert_true(ui->canvas.quad_count < CANVAS_QUADS_MAX);
    const Rect *panels = ui->covers.rects, screen = ui->canvas.screen;
    for (const Rect *panel = panels; panel < panels + count; panel++) {
        assert_true(rect_holds(screen, (Spot){panel->x, panel->y}));
        assert_true(rect_holds(screen, (Spot){panel->x + panel->w, panel->y + panel->h}));
        assert_true(panel == panels || !rects_overlap(*panel, *panels));
    }
    for (uint32_t i = 0; i < ui->canvas.quad_count; i++) {
        const Rect drawn = ui->canvas.quads[i].pixels;
        assert_true(is_on_panel(drawn, panels[0], ui->canvas.scale) ||
                    is_on_panel(drawn, panels[count - 1], ui->canvas.scale));
    }
}

static void fill_app(App *app)
{
    VisitPlan *plan = &app->plan;
    plan->kind = VISIT_REMOTE;
    memset(plan->url.server, 'w', sizeof plan->url.server - 1);
    memset(plan->url.key.text, 'W', strlen("SHA256:") + 43);
    memset(plan->password, 'W', 24);
    plan->name[0] = plan->link_code[0] = 'W';
    app->visit->plan = *plan;
    app->news = app->visit->without_session.message;
    app->known.servers_count = KNOWN_MAX;
    for (size_t i = 0; i < KNOWN_MAX; i++) {
        memcpy(app->known.servers[i].address, plan->url.server, sizeof plan->url.server);
        memset(app->known.servers[i].name, 'W', NAME_SIZE - 1);
    }
}

static void assert_fits(Desk *desk, App *app)
{
    static const int32_t sizes[][2] = {{360, 640}, {640, 360}, {1280, 720}, {3840, 2160}};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        desk->frame.width_px = sizes[size][0];
        desk->frame.height_px = sizes[size][1];
        desk_frame(desk, NULL);
        show_screen(app);
        /* A wide menu tells of its game on a second one. */
        assert_all_is_on_the_panels(desk->ui,
                                    app->screen == SCREEN_MENU && !ui_is_narrow(desk->ui) ? 2 : 1);
    }
}

static void every_screen_fits_from_a_phone_to_4k(void **state)
{
    static const SessionFailure failures[SCREEN_COUNT] = {[SCREEN_NAME] = FAILURE_NAME,
                                                          [SCREEN_PASSWORD] = FAILURE_PASSWORD,
                                                          [SCREEN_CODE] = FAILURE_CODE,
                                                          [SCREEN_FAILURE] = FAILURE_BANNED};
    Desk *desk = *state;
    Visit visit = {0};
    fill_status(&visit.without_session);
    App app = {.ui = desk->ui,
               .game = client_game_of(games[0]),
               .visit = &visit,
               .router = router_create()};
    fill_app(&app);
    app_narrate(&app, app.game, "", 0);
    for (int32_t variant = 0; variant < 3; variant++) {
        for (app.screen = SCREEN_NONE + 1; app.screen < SCREEN_COUNT; app.screen++) {
            visit.without_session.failure = failures[app.screen];
            if (app.screen != SCREEN_HALL && app.screen != SCREEN_MATCH)
                assert_fits(desk, &app);
        }
        visit.pinned = visit.key = app.plan.url.key;
        app.result_table = 1;
        app.narration.fault = app.news;
        memset(visit.without_session.result.hint, 'W', HINT_SIZE - 1);
        visit.without_session.result.winner = 1;
        if (variant == 1) {
            app.game = game_or_usual("landing");
            memcpy(visit.without_session.result.game, "landing", sizeof "landing");
            visit.without_session.result.scenario[0] = 'A' + SCENARIOS_MAX;
        }
    }
    router_destroy(app.router);
}

static void the_next_mission_is_of_the_same_game_and_is_no_campaign(void **state)
{
    (void)state;
    const ScenarioOffers offers = {{{"other", "a", .kind = SCENARIO_TUTORIAL},
                                    {"arena", "a", .kind = SCENARIO_TUTORIAL},
                                    {"arena", "b", .kind = SCENARIO_CAMPAIGN},
                                    {"other", "c", .kind = SCENARIO_MISSION},
                                    {"arena", "c", .kind = SCENARIO_MISSION}},
                                   .offers_count = 5};
    assert_ptr_equal(offers_tutorial(&offers, games[0]), &offers.offers[1]);
    assert_ptr_equal(offers_next_mission(&offers, &offers.offers[1]), &offers.offers[4]);
    assert_null(offers_next_mission(&offers, &offers.offers[4]));
}

static void move_a_key_at_random(Desk *desk, KeysPage *page, Random *random)
{
    const Rect room = {0, 0, 600, 400};
    const Spot map = {(float)random_below(random, 600), 10};
    const Spot row = {(float)random_below(random, 600), 60 + 44 * (float)random_below(random, 3)};
    const SDL_Event key = desk_key_event(
        desk, (SDL_Scancode)random_between(random, SDL_SCANCODE_A, SDL_SCANCODE_POWER), true);
    for (int32_t i = 0; i < 4; i++)
        keys_page_show(page, desk_button(desk, i % 2 == 0, i < 2 ? map : row), room);
    keys_page_show(page, desk_frame(desk, &key), room);
}

static void any_moves_of_keys_read_back_as_they_were_made(void **state)
{
    void *folder_state;
    make_folder(&folder_state);
    Folder *folder = folder_state;
    folder->file = phrase("%s/keys.yaml", folder->path);
    Random random = {.seed = 9};
    KeysPage *page = keys_page_open(folder->path);
    for (int32_t i = 0; i < 80; i++)
        move_a_key_at_random(*state, page, &random);
    KeysPage *again = keys_page_open(folder->path);
    for (const Game *const *game = games; *game != NULL; game++) {
        PlayerInput made, read;
        keys_page_put_in_force(page, &made, client_game_of(*game));
        keys_page_put_in_force(again, &read, client_game_of(*game));
        assert_memory_equal(made.keymap, read.keymap, sizeof(Keymap));
        assert_int_not_equal(keymap_place_of(read.keymap, SDL_SCANCODE_F1), SDL_SCANCODE_F1);
    }
    keys_page_close(page);
    keys_page_close(again);
    remove_folder(&folder_state);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(stopping_the_private_server_waits_for_it_to_save),
        IN_A_FOLDER(a_private_server_that_fails_is_quoted),
        IN_A_FOLDER(a_hosts_password_is_in_the_environment_and_in_no_argument),
        IN_A_FOLDER(no_number_of_visits_pushes_out_a_favourite),
        IN_A_FOLDER(a_list_of_servers_reads_the_same_however_it_was_written),
        cmocka_unit_test(passphrases_are_syllables_and_differ),
        cmocka_unit_test(only_addresses_that_the_internet_reaches_are_public),
        cmocka_unit_test(a_result_tells_of_ratings_leavers_and_bots),
        IN_A_FOLDER(a_missing_server_program_is_named),
        IN_A_FOLDER(what_is_saved_reads_back),
        IN_A_FOLDER(a_fault_in_a_saved_file_costs_only_that_field),
        cmocka_unit_test(one_slow_frame_in_a_hundred_is_beyond_the_percentile),
        cmocka_unit_test(the_next_mission_is_of_the_same_game_and_is_no_campaign),
        AT_A_DESK(any_moves_of_keys_read_back_as_they_were_made),
        AT_A_DESK(every_screen_fits_from_a_phone_to_4k),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
