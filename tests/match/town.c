/* A server and its clients on a simulated clock. */
#include "tests/match/town.h"

#include <arpa/inet.h>
#include <ftw.h>
#include <glob.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "proto/file.h"
#include "server/match/verify.h"
#include "tests/match/rulebook.h"

int town_set_up(void **state)
{
    Town *town = memory_zeroed(1, sizeof *town);
    void *rulebook;
    const int status = rulebook_set_up(&rulebook);
    *town = (Town){.rulebook = rulebook,
                   .folder = "/tmp/muster-town-XXXXXX",
                   .identity = identity_generate(),
                   .address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}},
                   .now_us = 1000 * 1000 * 1000};
    settings_default(&town->settings);
    *state = town;
    return mkdtemp(town->folder) == NULL ? -1 : status;
}

FilePath town_database(const Town *town)
{
    FilePath path;
    file_path_set(&path, &(Error){0}, "%s/muster.db", town->folder);
    return path;
}

FilePath town_replays(const Town *town)
{
    FilePath path;
    file_path_set(&path, &(Error){0}, "%s/replays", town->folder);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void town_dismiss(Town *town)
{
    for (uint32_t i = 0; i < town->client_count; i++) {
        town_disconnect(&town->clients[i]);
        if (town->clients[i].relay != NULL)
            relay_destroy(town->clients[i].relay);
        identity_destroy(town->clients[i].identity);
        town->clients[i] = (Client){0};
    }
    town->client_count = 0;
}

int town_tear_down(void **state)
{
    Town *town = *state;
    town_dismiss(town);
    if (town->lobby != NULL)
        town_stop(town);
    identity_destroy(town->identity);
    nftw(town->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    rulebook_tear_down(&(void *){town->rulebook});
    free(town);
    return 0;
}

void town_use_rules(Town *town, const char *file, const char *yaml)
{
    FilePath mod, game, path;
    rulebook_release(town->rulebook);
    if (file == NULL) {
        assert_true(rulebook_load_quickly(town->rulebook, NULL, stderr));
        return;
    }
    file_path_set(&mod, &(Error){0}, "%s/mod", town->folder);
    file_path_set(&path, &(Error){0}, "%s/%s%s", mod.text, strchr(file, '/') ? "" : "arena/", file);
    game = path;
    *strrchr(game.text, '/') = '\0';
    assert_true(mkdir(mod.text, 0700) == 0 && mkdir(game.text, 0700) == 0);
    FILE *stream = fopen(path.text, "w");
    assert_non_null(stream);
    fputs(yaml, stream);
    fclose(stream);
    const bool loaded = rulebook_load_quickly(town->rulebook, mod.text, stderr);
    assert_true(unlink(path.text) == 0 && rmdir(game.text) == 0 && rmdir(mod.text) == 0);
    assert_true(loaded);
}

static uint64_t draw_seed(void *user)
{
    return ++((Town *)user)->seeds;
}

void town_start(Town *town)
{
    Error error;
    const FilePath database = town_database(town), replays = town_replays(town);
    town->store = store_open(&(StoreDesc){.path = database.text}, &error);
    assert_non_null(town->store);
    town->lobby = lobby_create(&(LobbyDesc){.settings = &town->settings,
                                            .rulebook = town->rulebook,
                                            .identity = town->identity,
                                            .store = town->store,
                                            .replays = replays.text,
                                            .address = town->address,
                                            .threads = town->threads,
                                            .draw_seed = draw_seed,
                                            .seed_user = town},
                               town->now_us, &error);
    assert_non_null(town->lobby);
    town->address = link_host_address(lobby_host(town->lobby));
}

void town_stop(Town *town)
{
    if (town->is_stalled)
        town_stall(town, false);
    lobby_destroy(town->lobby);
    town->lobby = NULL;
    assert_true(store_close(town->store));
}

int64_t town_sql(const Town *town, const char *sql)
{
    sqlite3 *database;
    sqlite3_stmt *row;
    assert_int_equal(sqlite3_open(town_database(town).text, &database), SQLITE_OK);
    sqlite3_busy_timeout(database, 10 * 1000);
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &row, NULL), SQLITE_OK);
    const int status = sqlite3_step(row);
    assert_true(status == SQLITE_ROW || status == SQLITE_DONE);
    const int64_t number = status == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_finalize(row);
    sqlite3_close(database);
    return number;
}

/* An overflow fails as a full disk does. A lock would cost real time at each try. */
void town_stall(Town *town, bool stalled)
{
    town->is_stalled = stalled;
    town_sql(town, stalled ? "CREATE TRIGGER stall BEFORE INSERT ON replays"
                             " BEGIN SELECT abs(-9223372036854775807 - 1); END"
                           : "DROP TRIGGER stall");
    if (town->lobby == NULL)
        return;
    store_note_replay(town->store, 0, 0);
    lobby_settle(town->lobby);
    assert_int_equal(store_is_stalled(town->store), stalled);
}

static void copy_file(const char *from, const char *to)
{
    uv_fs_t request;
    assert_int_equal(uv_fs_copyfile(NULL, &request, from, to, 0, NULL), 0);
    uv_fs_req_cleanup(&request);
}

void town_crash(Town *town)
{
    FilePath database, replays, copy;
    glob_t files;
    const bool was_stalled = town->is_stalled;
    file_path_set(&database, &(Error){0}, "%s-wal", town_database(town).text);
    file_path_set(&replays, &(Error){0}, "%s/*.unfinished", town_replays(town).text);
    lobby_settle(town->lobby);
    glob(town_database(town).text, 0, NULL, &files);
    glob(database.text, GLOB_APPEND, NULL, &files);
    glob(replays.text, GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < 2 * files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i % files.gl_pathc];
        file_path_set(&copy, &(Error){0}, "%s.crashed", path);
        if (i == files.gl_pathc)
            town_stop(town);
        if (i < files.gl_pathc)
            copy_file(path, copy.text);
        else
            assert_int_equal(rename(copy.text, path), 0);
    }
    globfree(&files);
    if (was_stalled)
        town_stall(town, false);
}

void town_assert_replay_verifies(const Town *town, uint64_t match)
{
    FilePath path;
    Blob file;
    Error error;
    file_path_set(&path, &error, "%s/%lu.replay", town_replays(town).text, match);
    if (!file_read(path.text, 64 << 20, &file, &error))
        fail_msg("%s", error.text);
    const Verification found = replay_verify(town->rulebook, file);
    file_release(&file);
    if (found.finding != FINDING_AGREES || !found.finished)
        fail_msg("at tick %u: %s", found.ticks, found.why.text);
}

Client *town_add(Town *town, const RelayDesc *network)
{
    assert_true(town->client_count < TOWN_CLIENTS_MAX);
    Client *client = &town->clients[town->client_count++];
    client->identity = identity_generate();
    if (network != NULL) {
        RelayDesc desc = *network;
        desc.server = town->address;
        client->relay = relay_create(&desc, &(Error){0});
        assert_non_null(client->relay);
    }
    return client;
}

void town_disconnect(Client *client)
{
    if (client->bot != NULL)
        bot_destroy(client->bot);
    else
        session_destroy(client->session);
    client->bot = NULL;
    client->session = NULL;
}

static SessionDesc describe(const Town *town, const Client *client, const char *name)
{
    return (SessionDesc){.address =
                             client->relay == NULL ? town->address : relay_address(client->relay),
                         .server = "the server",
                         .identity = client->identity,
                         .name = name};
}

void town_connect(Town *town, Client *client, const char *name)
{
    const SessionDesc desc = describe(town, client, name);
    town_disconnect(client);
    client->session = session_create(&desc, town->now_us);
}

void town_connect_bot(Town *town, Client *client, const char *name, uint8_t players)
{
    town_connect_bot_for(town, client, name, &(QuickMatch){"arena", players, .minutes = 5});
}

void town_connect_bot_for(Town *town, Client *client, const char *name, const QuickMatch *wish)
{
    client->bot = bot_create(&(BotDesc){.session = describe(town, client, name),
                                        .wish = *wish,
                                        .matches = 1,
                                        .seed = town->client_count},
                             town->now_us);
    client->session = bot_session(client->bot);
}

static void update_client(Client *client, uint64_t now_us)
{
    if (client->relay != NULL)
        relay_update(client->relay, now_us / 1000);
    if (client->frozen || client->session == NULL)
        return;
    if (client->bot != NULL)
        assert_int_not_equal(bot_update(client->bot, now_us), BOT_REFUSED);
    else
        session_update(client->session, now_us);
}

void town_run(Town *town, uint32_t ms)
{
    for (const uint64_t end_us = town->now_us + ms * 1000ULL; town->now_us < end_us;) {
        town->now_us += TOWN_STEP_US;
        if (town->lobby != NULL) {
            lobby_receive(town->lobby, town->now_us);
            lobby_settle(town->lobby); /* The disk takes no simulated time. */
            lobby_update(town->lobby, town->now_us);
        }
        for (uint32_t i = 0; i < town->client_count; i++)
            update_client(&town->clients[i], town->now_us);
    }
}

bool is_playing(const Client *client)
{
    const Play *play = session_play(client->session);
    return play != NULL && play_is_whole(play) && !session_status(client->session)->reconnecting;
}

const MageRow *mage_of(const Client *client)
{
    const Play *play = session_play(client->session);
    return view_row(play_view(play), VIEW_MAGES, (uint32_t)play_briefing(play)->seat);
}

void town_play_alone(Town *town, Client *client, const char *name)
{
    town_connect(town, client, name);
    TOWN_UNTIL(town, 10, state_of(client) == SESSION_LOBBY);
    session_queue(client->session, &(QuickMatch){"arena", 8, 0, .minutes = 5});
    session_start_now(client->session);
    TOWN_UNTIL(town, 10, is_playing(client));
}

Client *town_arrive(Town *town, const char *name)
{
    Client *client = town_add(town, NULL);
    town_connect(town, client, name);
    TOWN_UNTIL(town, 10, state_of(client) != SESSION_CONNECTING);
    return client;
}

void town_capture_tiles(Town *town, Client *client)
{
    const uint32_t xp = mage_of(client)->xp;
    Play *play = session_play(client->session);
    int32_t tiles[HEX_DISC_MAX];
    hex_disc(hex_board(play_briefing(play)->setup->board),
             view_entity(play_view(play), mage_of(client)->entity)->place, 2, tiles);
    for (int32_t i = 7; i < 11; i++)
        play_command(play, &(Command){ARENA_CAPTURE, .queued = true, .place = tiles[i]});
    TOWN_UNTIL(town, 20, mage_of(client)->xp == xp + 20);
}

Seat town_enter(Town *town, Client *client, const char *scenario)
{
    QuickMatch wish = {.game = "arena"};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario);
    session_queue(client->session, &wish);
    TOWN_UNTIL(town, 2, is_playing(client));
    return play_briefing(session_play(client->session))->seat;
}

static void keep_first(void *user, const MatchReport *report)
{
    MatchReport *kept = user;
    if (kept->setup == NULL || report->id < kept->id)
        *kept = *report;
}

MatchReport town_report(const Town *town)
{
    MatchReport report = {0};
    runner_report(lobby_runner(town->lobby), keep_first, &report);
    assert_non_null(report.setup);
    return report;
}

Status town_status(const Town *town)
{
    Status status = {0};
    lobby_status(town->lobby, &status);
    return status;
}
