/* Downloading, keeping and deleting replays. */
#include <unistd.h>

#include "client/lobby/library.h"
#include "proto/file.h"
#include "tests/unit/hall/porch.h"

static void list_a_match(Porch *porch)
{
    MatchList *list = &porch->answers[TOPIC_HISTORY].history;
    list->matches_count = 1;
    list->matches[0] = (ListedMatch){5,
                                     "../..",
                                     "/x",
                                     .names = {"../Bea: \"#"},
                                     .names_count = 1,
                                     .time = 1000,
                                     .replay_bytes = 8};
    porch_key(porch, SDLK_5);
    porch_wait(porch, 400);
}

static void send_piece(Porch *porch, const char *text, RecordEnd end)
{
    Download *download = (Download *)session_download(porch->session);
    const Blob bytes = {(const uint8_t *)text, strlen(text)};
    assert_true(download_add(download, &(RecordPiece){download->request.feed, 8, end, bytes}));
    porch_wait(porch, 40);
}

static uint16_t files_kept(const Porch *porch)
{
    KeptReplays kept;
    library_list(porch->folder.text, 0, &kept);
    return kept.replays_count;
}

static void download(Porch *porch)
{
    list_a_match(porch);
    porch_click(porch, "Download");
    send_piece(porch, "abcdefgh", RECORD_DONE);
}

static void a_download_becomes_a_file_only_once_it_is_whole(void **state)
{
    Porch *porch = *state;
    porch->server_key = (Fingerprint){"SHA256:a/b+cdefghijklmnopqrstuvwxyz"};
    list_a_match(porch);
    porch_click(porch, "Download");
    send_piece(porch, "ab", RECORD_GOES_ON);
    assert_true(porch_shows(porch, "25%", NULL));
    assert_int_equal(files_kept(porch), 0);
    send_piece(porch, "cdefgh", RECORD_DONE);
    porch_click(porch, "Play");
    assert_int_equal(porch->wish.kind, HALL_PLAY_FILE);
    assert_string_equal(
        porch->wish.path,
        scratch_path(&porch->folder, "replays/1000-5-a_b_cdefghijklmnopqr.replay").text);
    Blob contents;
    Error error;
    assert_true(file_read(porch->wish.path, 100, &contents, &error));
    assert_string_equal(contents.bytes, "abcdefgh");
    file_release(&contents);
}

static void a_download_that_falls_short_is_not_kept(void **state)
{
    Porch *porch = *state;
    list_a_match(porch);
    for (RecordEnd end = RECORD_DONE; end <= RECORD_GONE; end++) {
        porch_click(porch, "Download");
        send_piece(porch, "abc", end);
        assert_true(porch_shows(porch, "The replay did not arrive whole.", NULL));
        assert_int_equal(files_kept(porch), 0);
    }
}

static void a_download_that_could_not_be_saved_can_be_tried_again(void **state)
{
    Porch *porch = *state;
    const FilePath obstacle = scratch_write(&porch->folder, "replays", "a file");
    download(porch);
    assert_int_equal(unlink(obstacle.text), 0);
    porch_click(porch, "Download");
    send_piece(porch, "abcdefgh", RECORD_DONE);
    assert_int_equal(files_kept(porch), 1);
}

static void the_same_match_of_another_server_is_another_file(void **state)
{
    Porch *porch = *state;
    download(porch);
    porch_reenter(porch, false);
    porch->server_key = (Fingerprint){"SHA256:another"};
    download(porch);
    assert_int_equal(files_kept(porch), 2);
}

static void a_saved_replay_keeps_its_description_until_it_is_deleted(void **state)
{
    Porch *porch = *state;
    download(porch);
    KeptReplays kept;
    library_list(porch->folder.text, 0, &kept);
    assert_string_equal(kept.replays[0].note.title, "../Bea: \"#");
    Error error;
    assert_true(library_delete(porch->folder.text, &kept.replays[0].name, &error));
    assert_int_equal(rmdir(scratch_path(&porch->folder, "replays").text), 0);
}

static void files_from_elsewhere_are_listed_by_the_page(void **state)
{
    Porch *porch = *state;
    Error error;
    assert_true(folder_make(scratch_path(&porch->folder, "replays/folder.replay").text, &error));
    scratch_write(&porch->folder, "replays/notes.txt", "");
    for (int32_t i = 0; i <= PAGE_SIZE; i++)
        scratch_write(&porch->folder, phrase("replays/\x1b%d.replay", i).text, "");
    KeptReplays kept;
    library_list(porch->folder.text, 0, &kept);
    assert_true(kept.replays_count == PAGE_SIZE && kept.page.more);
    library_list(porch->folder.text, 1, &kept);
    assert_true(kept.replays_count == 1 && !kept.page.more);
    assert_int_equal(kept.replays[0].note.title[0], '?');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PORCH(a_download_becomes_a_file_only_once_it_is_whole),
        ON_A_PORCH(a_download_that_falls_short_is_not_kept),
        ON_A_PORCH(a_download_that_could_not_be_saved_can_be_tried_again),
        ON_A_PORCH(the_same_match_of_another_server_is_another_file),
        ON_A_PORCH(a_saved_replay_keeps_its_description_until_it_is_deleted),
        ON_A_PORCH(files_from_elsewhere_are_listed_by_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
