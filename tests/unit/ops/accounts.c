/* Devices and their codes, moderation, and erasing an account. */
#include <ctype.h>
#include <stdio.h>

#include "common/math/random.h"
#include "proto/file.h"
#include "proto/text.h"
#include "server/store/link_codes.h"
#include "server/store/reports.h"
#include "tests/unit/ops/store_rig.h"

enum { OPERATOR = ACCOUNT_NONE };

static LinkCode code_for(Fixture *f, AccountId account)
{
    const Message *answer = ask(f, account, (Question){.topic = TOPIC_LINK_CODE});
    assert_non_null(answer);
    return answer->link_code;
}

static LoginStatus join(Fixture *f, uint8_t key, const char *code)
{
    return present(f, (Credentials){{{key}}, "", .link_code = code});
}

static bool files_hold(const Fixture *f, const char *text)
{
    static const char *const names[] = {"muster.db", "muster.db-wal", "muster.db-shm"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Blob file;
        assert_true(
            file_read(scratch_path(&f->scratch, names[i]).text, 1 << 23, &file, &(Error){0}));
        found |= file.size > 0 && memmem(file.bytes, file.size, text, strlen(text)) != NULL;
        file_release(&file);
    }
    return found;
}

static void a_code_works_once_for_ten_minutes_and_only_the_newest(void **state)
{
    Fixture *f = *state;
    enrol(f, 1);
    const LinkCode old = code_for(f, 1), code = code_for(f, 1);
    assert_int_equal(code.minutes, 10);
    assert_in_range(number_from(f, "SELECT until - unixepoch() FROM link_codes"), 500, 600);
    assert_false(files_hold(f, code.code));
    assert_int_equal(join(f, 2, old.code), LOGIN_BAD_CODE);
    assert_int_equal(join(f, 2, "-"), LOGIN_BAD_CODE);
    assert_int_equal(join(f, 2, code.code), LOGIN_OK);
    assert_int_equal(join(f, 3, code.code), LOGIN_BAD_CODE);
    assert_int_equal(account_of(f, 2, ""), 1);
    assert_int_equal(account_of(f, 1, ""), 1);
    const LinkCode late = code_for(f, 1);
    sqlite3_close(meddle(f, "UPDATE link_codes SET until = until - 600"));
    assert_int_equal(join(f, 3, late.code), LOGIN_BAD_CODE);
}

static void a_code_may_be_typed_loosely(void **state)
{
    Fixture *f = *state;
    enrol(f, 1);
    for (int round = 0; round < 40; round++) {
        const LinkCode code = code_for(f, 1);
        char typed[64] = "";
        for (size_t i = 0, at = 0; code.code[i] != '\0'; i++) {
            const char *same = code.code[i] == '0' ? "oO" : code.code[i] == '1' ? "lI" : NULL;
            if (code.code[i] != '-')
                typed[at++] = same != NULL ? same[round % 2] : (char)tolower(code.code[i]);
            typed[at++] = ' ';
        }
        char longer[sizeof typed + 1];
        snprintf(longer, sizeof longer, "%s7", typed);
        assert_int_equal(join(f, 2, longer), LOGIN_BAD_CODE);
        assert_int_equal(join(f, 2, typed), LOGIN_OK);
    }
}

static void an_account_has_a_limit_of_keys_until_it_is_rekeyed(void **state)
{
    Fixture *f = *state;
    enrol(f, 1);
    for (uint32_t key = 2; key <= ACCOUNT_KEYS_MAX; key++)
        assert_int_equal(join(f, (uint8_t)key, code_for(f, 1).code), LOGIN_OK);
    assert_null(ask(f, 1, (Question){.topic = TOPIC_LINK_CODE}));
    assert_contains(f->error.text, "at most 16 devices");
    assert_done(act(f, OPERATOR, EDIT_REKEY, "Player 1."));
    assert_int_equal(f->edited.code.minutes, 24 * 60);
    assert_int_equal(present(f, (Credentials){{{1}}, .name = ""}), LOGIN_UNKNOWN);
    assert_int_equal(join(f, 99, f->edited.code.code), LOGIN_OK);
    assert_int_equal(f->account.id, 1);
}

static void a_key_that_moves_leaves_its_account_only_if_that_has_something(void **state)
{
    Fixture *f = *state;
    enrol(f, 4);
    play(f, (Duel){.winner = 3});
    join(f, 44, code_for(f, 4).code);
    for (uint8_t key = 2; key <= 4; key++) {
        assert_int_equal(join(f, key, code_for(f, 1).code), LOGIN_OK);
        assert_int_equal(account_of(f, key, ""), 1);
        assert_int_equal(ask_about(f, 1, TOPIC_PROFILE, player_name(key).name) != NULL, key > 2);
    }
}

static void a_code_is_no_way_out_of_a_ban_or_a_mute(void **state)
{
    Fixture *f = *state;
    enrol(f, 3);
    act(f, OPERATOR, EDIT_BAN, "Player 2.");
    act(f, OPERATOR, EDIT_MUTE, "Player 3.");
    const LinkCode code = code_for(f, 1);
    assert_int_equal(join(f, 2, code.code), LOGIN_BANNED);
    assert_int_equal(join(f, 3, code.code), LOGIN_BAD_CODE);
    assert_contains(f->error.text, "muted");
    assert_int_equal(join(f, 4, code_for(f, 2).code), LOGIN_BANNED);
    assert_int_equal(join(f, 4, code.code), LOGIN_OK);
    assert_int_equal(join(f, 5, code_for(f, 3).code), LOGIN_OK);
    assert_int_equal(f->account.muted_for_s, MUTED_FOR_GOOD);
}

static void a_ban_says_why_and_for_how_long_and_then_ends(void **state)
{
    static const struct {
        uint32_t minutes;
        const char *words;
    } cases[] = {{0, "server. Reason: Rude"},
                 {1, "for 1 more minute. Reason: Rude"},
                 {24 * 60, "for 24 more hours."},
                 {7 * 24 * 60, "for 7 more days."}};
    Fixture *f = *state;
    enrol(f, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_done(
            apply(f, (Edit){EDIT_BAN, OPERATOR, "player 1.", cases[i].minutes, .text = "Rude"}));
        assert_int_equal(log_in(f, 1, ""), LOGIN_BANNED);
        assert_contains(f->error.text, cases[i].words);
    }
    sqlite3_close(meddle(f, "UPDATE bans SET until = unixepoch()"));
    assert_int_equal(log_in(f, 1, ""), LOGIN_OK);
    assert_refused(act(f, OPERATOR, EDIT_UNBAN, "Player 1."), "no ban");
    Edit wordy = {EDIT_BAN, .name = "Player 1."};
    memset(wordy.text, 'x', REASON_SIZE);
    assert_refused(apply(f, wordy), "at most 256 bytes");
    assert_int_equal(log_in(f, 1, ""), LOGIN_OK);
}

static LoginStatus come_from(Fixture *f, uint32_t address)
{
    return present(f, (Credentials){{{1}}, "Ada", .may_create = true, .address = address});
}

static void a_range_is_banned_from_its_first_address_to_its_last(void **state)
{
    Fixture *f = *state;
    for (uint32_t bits = 8; bits <= 32; bits++) {
        char range[32];
        snprintf(range, sizeof range, "192.0.2.77/%u", bits);
        assert_done(act(f, OPERATOR, EDIT_BAN, range));
        const Edited banned = f->edited;
        assert_int_equal(banned.last_address - banned.first_address + 1, 1U << (32 - bits));
        assert_int_equal(come_from(f, 0xc000024d), LOGIN_BANNED);
        assert_int_equal(come_from(f, banned.first_address), LOGIN_BANNED);
        assert_int_equal(come_from(f, banned.last_address), LOGIN_BANNED);
        assert_int_equal(come_from(f, banned.first_address - 1), LOGIN_OK);
        assert_int_equal(come_from(f, banned.last_address + 1), LOGIN_OK);
        assert_done(act(f, OPERATOR, EDIT_UNBAN, banned.name));
        assert_int_equal(come_from(f, 0xc000024d), LOGIN_OK);
    }
    assert_refused(act(f, OPERATOR, EDIT_BAN, "0.0.0.0/0"), "at most a /8");
    static const char *const wrong[] = {"192.0.2.0/33", "192.0.2.0/", "192.0.2/24", "192.0.2.0/8x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_refused(act(f, OPERATOR, EDIT_BAN, wrong[i]), "No player is named");
}

static void no_name_passes_for_a_range_or_a_forgotten_player(void **state)
{
    static const char *const names[] = {"192.0.2.1", "10.0.0.0/8", FORGOTTEN_NAME, "(FОRGOTTEN)"};
    Fixture *f = *state;
    enrol(f, 1);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(log_in(f, 2, names[i]), LOGIN_BAD_NAME);
        Edit edit = {EDIT_RENAME, .name = "Player 1."};
        text_copy(edit.text, sizeof edit.text, names[i]);
        assert_refused(apply(f, edit), "Choose another");
    }
}

static void each_edit_needs_its_authority(void **state)
{
    Fixture *f = *state;
    enrol(f, 4);
    act(f, OPERATOR, EDIT_PROMOTE, "Player 1.");
    act(f, OPERATOR, EDIT_PROMOTE, "Player 2.");
    for (EditKind kind = EDIT_MUTE; kind < EDIT_KIND_COUNT; kind++) {
        assert_refused(act(f, 3, kind, "Player 4."), "Only");
        assert_refused(act(f, 1, kind, "Player 2."), "nly the operator");
        assert_string_not_equal(act(f, 1, kind, "192.0.2.0/24"), "");
        assert_string_not_equal(act(f, 1, kind, "Player 1."), "");
        assert_int_equal(act(f, 1, kind, "Player 4.")[0] == '\0', kind <= EDIT_UNBAN);
    }
    assert_done(apply(f, (Edit){EDIT_MUTE, OPERATOR, "Player 2.", .minutes = 10}));
    account_of(f, 2, "");
    assert_true(f->account.moderator);
    assert_in_range(f->account.muted_for_s, 500, 600);
    account_of(f, 4, "");
    assert_int_equal(f->account.muted_for_s, 0);
    act(f, OPERATOR, EDIT_DEMOTE, "Player 1.");
    assert_refused(act(f, 1, EDIT_KICK, "Player 4."), "Only a moderator");
}

static void a_rename_frees_the_old_name_and_takes_no_other_s(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    assert_refused(apply(f, (Edit){EDIT_RENAME, .name = "Player 1.", .text = "PLAYER 2."}),
                   "taken");
    assert_done(apply(f, (Edit){EDIT_RENAME, .name = "Player 1.", .text = "PLAYER 1."}));
    assert_done(apply(f, (Edit){EDIT_RENAME, .name = "Player 1.", .text = " Ada "}));
    assert_string_equal(f->edited.name, "Ada");
    assert_int_equal(account_of(f, 3, "Player 1."), 3);
    account_of(f, 1, "");
    assert_string_equal(f->account.name, "Ada");
}

static void a_player_ignores_up_to_a_limit(void **state)
{
    Fixture *f = *state;
    enrol(f, IGNORED_MAX + 2);
    for (AccountId account = 2; account <= IGNORED_MAX + 1; account++)
        assert_done(act(f, 1, EDIT_IGNORE, player_name(account).name));
    assert_done(act(f, 1, EDIT_IGNORE, "Player 2."));
    assert_refused(act(f, 1, EDIT_IGNORE, player_name(IGNORED_MAX + 2).name), "at most 100");
    assert_done(act(f, 1, EDIT_UNIGNORE, "Player 2."));
    account_of(f, 1, "");
    const IgnoreList *list = &f->account.ignored;
    assert_int_equal(list->names.names_count, IGNORED_MAX - 1);
    for (size_t i = 0; i < list->names.names_count; i++)
        assert_string_equal(list->names.names[i], player_name(list->accounts[i]).name);
}

static const Reports *reports_page(Fixture *f, uint32_t page)
{
    return &ask(f, OPERATOR, (Question){TOPIC_REPORTS, .page = page})->reports;
}

static void a_report_replaces_the_last_of_its_kind_and_closes_in_time(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    act(f, 1, EDIT_REPORT, "Player 2.");
    act(f, 2, EDIT_REPORT, "Player 1.");
    assert_done(apply(f, (Edit){EDIT_REPORT, 1, "Player 2.", 0, "Rude", {"'; --", "a\nb"}, 2}));
    const Report *report = reports_page(f, 0)->reports;
    assert_int_equal(f->answer.reports.reports_count, 2);
    assert_string_equal(report->reporter, "Player 1.");
    assert_string_equal(report->name, "Player 2.");
    assert_string_equal(report->reason, "Rude");
    assert_string_equal(report->lines[0], "'; --");
    assert_string_equal(report->lines[1], "a?b");
    sqlite3_close(meddle(f, "UPDATE reports SET reported_at = reported_at - 30 * 86400"));
    assert_int_equal(reports_page(f, 0)->reports_count, 0);
    restart(f);
    assert_int_equal(number_from(f, "SELECT count(*) FROM reports"), 0);
}

static void reports_have_limits(void **state)
{
    enum { PLAYERS = REPORTS_MAX / REPORTS_EACH_MAX + 1 };
    Fixture *f = *state;
    enrol(f, PLAYERS);
    for (AccountId by = 1; by <= PLAYERS; by++)
        for (AccountId i = 0; i < REPORTS_EACH_MAX; i++)
            assert_done(act(f, by, EDIT_REPORT, player_name((by + i) % PLAYERS + 1).name));
    assert_refused(act(f, 2, EDIT_REPORT, "Player 1."), "at most 10 open reports");
    const Reports *last = reports_page(f, REPORTS_MAX / PAGE_SIZE - 1);
    assert_false(last->page.more);
    assert_string_equal(last->reports[PAGE_SIZE - 1].reporter, "Player 2.");
    assert_int_equal(reports_page(f, UINT32_MAX)->reports_count, 0);
}

static void assert_only_in_history_as_forgotten(Fixture *f, uint16_t matches)
{
    const MatchList *list = &ask_about(f, 2, TOPIC_HISTORY, "Player 2.")->history;
    assert_int_equal(list->matches_count, matches);
    assert_string_equal(list->matches[0].names[0], FORGOTTEN_NAME);
    assert_string_equal(list->matches[0].names[1], "Player 2.");
    assert_false(files_hold(f, "Player 1."));
    assert_false(files_hold(f, "Renamed"));
    assert_int_equal(number_from(f, "SELECT count(*) FROM (SELECT account FROM keys"
                                    " UNION ALL SELECT account FROM progress"
                                    " UNION ALL SELECT account FROM witnesses"
                                    " UNION ALL SELECT account FROM suspended"
                                    " UNION ALL SELECT 1 FROM ignores"
                                    " UNION ALL SELECT 1 FROM reports) WHERE account = 1"),
                     0);
}

static void a_forgotten_account_is_gone_and_no_late_write_brings_it_back(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    play(f, (Duel){1, .loser = 2});
    suspend(f, 1, 50, "Player 1.");
    for (AccountId by = 1; by <= 2; by++) {
        assert_done(act(f, by, EDIT_IGNORE, player_name(3 - by).name));
        assert_done(act(f, by, EDIT_REPORT, player_name(3 - by).name));
    }
    assert_done(apply(f, (Edit){EDIT_RENAME, .name = "Player 1.", .text = "Renamed"}));
    assert_true(files_hold(f, "Renamed"));
    assert_done(act(f, OPERATOR, EDIT_FORGET, "renamed"));
    assert_int_equal(f->edited.appearance_count, 3);
    assert_int_equal(f->appearances[0].match, 1);
    assert_string_equal(f->appearances[0].name, "Player 1.");
    assert_int_equal(f->appearances[2].match, 50);
    assert_false(files_hold(f, "Renamed"));

    store_save_profile(f->store, 1, "arena", &(Profile){.level = 3});
    suspend(f, 1, 51, "Player 1.");
    play(f, (Duel){1, .loser = 2});
    assert_only_in_history_as_forgotten(f, 2);
    store_load_account(f->store, 1, on_login, f);
    store_settle(f->store);
    assert_int_equal(f->status, LOGIN_UNKNOWN);
    assert_null(ask(f, 1, (Question){.topic = TOPIC_LINK_CODE}));
    restart(f);
    assert_int_equal(account_of(f, 1, "Renamed"), 3);
}

static void no_file_holds_a_forgotten_name_however_its_pages_were_shuffled(void **state)
{
    enum { PLAYERS = 250, SEED = 11 };
    Fixture *f = *state;
    Random random = {.seed = SEED};
    print_message("seed %d\n", SEED);
    enrol(f, PLAYERS);
    for (AccountId gone = 1; gone <= PLAYERS; gone += 3) {
        for (int i = 0; i < 6; i++) {
            const AccountId player = random_between(&random, 1, PLAYERS);
            play(f, (Duel){player, .loser = player % PLAYERS + 1});
            suspend(f, player, 10000 + random_below(&random, 60), player_name(player).name);
        }
        assert_done(act(f, OPERATOR, EDIT_FORGET, player_name(gone).name));
        assert_false(files_hold(f, player_name(gone).name));
    }
    for (AccountId account = 1; account <= PLAYERS; account++)
        assert_int_equal(files_hold(f, player_name(account).name), account % 3 != 1);
}

static void a_reader_only_delays_the_erasure(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    sqlite3 *reader = meddle(f, "BEGIN; SELECT * FROM names");
    assert_done(act(f, OPERATOR, EDIT_FORGET, "Player 1."));
    sqlite3_close(reader);
    account_of(f, 2, "");
    assert_false(files_hold(f, "Player 1."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_code_works_once_for_ten_minutes_and_only_the_newest),
        TEST(a_code_may_be_typed_loosely),
        TEST(an_account_has_a_limit_of_keys_until_it_is_rekeyed),
        TEST(a_key_that_moves_leaves_its_account_only_if_that_has_something),
        TEST(a_code_is_no_way_out_of_a_ban_or_a_mute),
        TEST(a_ban_says_why_and_for_how_long_and_then_ends),
        TEST(a_range_is_banned_from_its_first_address_to_its_last),
        TEST(no_name_passes_for_a_range_or_a_forgotten_player),
        TEST(each_edit_needs_its_authority),
        TEST(a_rename_frees_the_old_name_and_takes_no_other_s),
        TEST(a_player_ignores_up_to_a_limit),
        TEST(a_report_replaces_the_last_of_its_kind_and_closes_in_time),
        TEST(reports_have_limits),
        TEST(a_forgotten_account_is_gone_and_no_late_write_brings_it_back),
        TEST(no_file_holds_a_forgotten_name_however_its_pages_were_shuffled),
        TEST(a_reader_only_delays_the_erasure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
