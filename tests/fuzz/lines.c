/* A bot's JSON lines. Its commands can be sent, and whatever it is told is JSON. */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/games/landing/roll.h"
#include "common/games/lines/glossary.h"
#include "common/games/lines/requests.h"
#include "tests/fuzz/stock.h"
#include "tests/unit/proto/sample.h"

static bool take(void *user, Seat seat, const Command *command)
{
    Lab *lab = user;
    const HostedGame *game = lab->game;
    lab->has_reached = true;
    uint8_t packed[LINK_UNRELIABLE_MAX_BYTES];
    const Input input = {.first_command = 1, .commands = {*command}, .commands_count = 1};
    const size_t size = message_pack(MESSAGE_INPUT, &input, packed, sizeof packed);
    Message message;
    assert_true(message_unpack(&message, (Blob){packed, size}, &(Error){0}));
    assert_in_range(seat, 0, 1);
    json_decref(command_to_json(game->sim->common, game->rules, command));
    return !command->queued;
}

static void steer(void *user, Seat seat, const Gesture *gesture)
{
    (void)user;
    assert_in_range(seat, 0, 1);
    assert_within_bounds(&gesture_fields, gesture);
}

static void look_at(void *user, Place focus)
{
    const Lab *lab = user;
    const MatchDesc desc = stock_match(lab);
    assert_true(focus == PLACE_NONE || lab->game->sim->common->has_place(&desc.setup, focus));
}

static void assert_json_lines(Blob told)
{
    while (told.size > 0) {
        const uint8_t *end = memchr(told.bytes, '\n', told.size);
        assert_non_null(end);
        const size_t size = (size_t)(end - told.bytes);
        json_t *line = json_loadb((const char *)told.bytes, size, JSON_ALLOW_NUL, NULL);
        assert_non_null(json_object_get(line, "type"));
        json_decref(line);
        told = blob_after(told, size + 1);
    }
}

static void run(Lab *lab, Blob input)
{
    const HostedGame *game = lab->game;
    const MatchSetup setup = stock_match(lab).setup;
    const Obeyer obeyer = {game->sim->common, game->rules, &setup, 3, take, look_at, lab, steer};
    const int file = memfd_create("lines", MFD_CLOEXEC);
    assert_int_equal(pwrite(file, input.bytes, input.size, 0), input.size);
    RequestReader *reader = request_reader_create();
    Bytes told = {0};
    while (!request_reader_has_ended(reader)) {
        assert_true(request_reader_fill(reader, file, &(Error){0}));
        for (Request request; request_reader_next(reader, &request);)
            if (request.kind == REQUEST_BAD)
                line_write(&told, line_of_error(request.line_number, &request.error));
            else
                request_obey(&request, &obeyer, &told);
    }
    assert_json_lines(bytes_blob(&told));
    free(told.bytes);
    request_reader_destroy(reader);
    close(file);
}

static void sow(Lab *lab)
{
    const HostedGame *game = lab->game;
    Bytes seed = {0};
    line_write(&seed, json_pack("{sssis[i]s{siss}}", "type", "reset", "seed", 1, "seats", 0,
                                "setup", "players", 4, "ai", "hard"));
    lab_sow_bytes(lab, &seed);
    lab_sow(lab,
            text_blob(
                "{\"kind\":\"steer\",\"seat\":1,\"ahead\":127,\"right\":-9,\"heading\":1,\"aim\":2,"
                "\"pitch\":-3,\"buttons\":[\"left\",\"jump\"],\"left_slot\":5}"));
    lab_sow(lab, text_blob("{\"kind\":\"steer\",\"pitch\":9,\"buttons\":[\"fire\",\"sprint\"]}"));
    for (uint8_t kind = 0; kind < game->sim->common->glossary->command_count; kind++) {
        Command written[ROLL_COMMANDS_MAX];
        roll_write((const uint32_t[]){ROLL_WHOLE, 0, 5}, 3,
                   &(Command){kind, .actor = 1, .target = 2, .place = 3}, written);
        json_t *command = command_to_json(game->sim->common, game->rules, written);
        line_write(&seed, json_pack("{sssisis[O]}", "type", "step", "ticks", 2, "focus", 1,
                                    "commands", command));
        line_write(&seed, command);
        lab_sow_bytes(lab, &seed);
    }
}

const Target lines_target = {"lines", 5000, sow, .run = run};
const Target landing_lines_target = {"landing-lines", 2000, sow, run, .game = "landing"};
const Target cannae_lines_target = {"cannae-lines", 1000, sow, run, .game = "cannae"};
const Target dreams_lines_target = {"dreams-lines", 300, sow, run, .game = "dreams"};
const Target planet_lines_target = {"planet-lines", 300, sow, run, .game = "planet"};
