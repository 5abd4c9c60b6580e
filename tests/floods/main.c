/* Floods a server on loopback for a time, and prints a tally as JSON. */
#include <inttypes.h>
#include <openssl/ssl.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "common/cli/cli.h"
#include "proto/names.h"
#include "tests/floods/flood.h"

enum { FIRST_ADDRESS = 0x7f400001, CALLERS_MAX = 8192, TURNS_BETWEEN_CLOCKS = 16 };

typedef struct Kind {
    const char *name;
    Turn *turn;
} Kind;

static const Kind kinds[] = {
    {"junk", turn_junk},         {"greetings", turn_greetings},   {"half-open", turn_half_open},
    {"stalled", turn_stalled},   {"handshakes", turn_handshakes}, {"queries", turn_queries},
    {"commands", turn_commands},
};

typedef struct Options {
    const char *connect, *kind;
    int64_t callers, seconds, rate;
} Options;

static Cli *parse(Options *chosen, int argc, char **argv)
{
    const CliOption options[] = {
        {"connect", "HOST:PORT", "The server, on loopback", .text = &chosen->connect},
        {"kind", "NAME", "What to send", .text = &chosen->kind},
        {"callers", "N", "Addresses to send from", .number = &chosen->callers, .min = 1,
         .max = CALLERS_MAX},
        {"seconds", "S", "How long", .number = &chosen->seconds, .min = 1, .max = 600},
        {"rate", "N", "Turns a second, at most", .number = &chosen->rate, .min = 1,
         .max = UINT32_MAX},
    };
    return cli_parse(&(CliDesc){.program = "flood",
                                .summary = "Floods a test's own server.",
                                .examples = "  flood --connect 127.0.0.1:40000 --kind junk",
                                CLI_OPTIONS(options)},
                     argc, argv);
}

static Datagram write_hello(void)
{
    Identity *identity = identity_generate();
    SSL_CTX *context = handshake_context_create(identity);
    SSL *tls = handshake_create(context, ROLE_CLIENT);
    Datagram hello;
    handshake_advance(tls, (Blob){0}, &(HandshakeResult){0});
    hello.size = handshake_output(tls, hello.bytes, sizeof hello.bytes);
    SSL_free(tls);
    SSL_CTX_free(context);
    identity_destroy(identity);
    return hello;
}

static Caller open_caller(const Flood *flood, uint32_t number)
{
    const Caller caller = {number, .socket = tap_open_at(FIRST_ADDRESS + number)};
    assert_int_equal(
        connect(caller.socket, (const struct sockaddr *)&flood->server, sizeof flood->server), 0);
    return caller;
}

static void close_caller(const Caller *caller)
{
    link_host_destroy(caller->host);
    identity_destroy(caller->identity);
    close(caller->socket);
}

static void take_turns(Flood *flood, Caller *callers, Turn *turn, const Options *options)
{
    const uint64_t began_ms = uv_hrtime() / 1000000;
    for (int64_t turns = 0, passed_ms = 0; passed_ms < options->seconds * 1000;) {
        flood->now_ms = uv_hrtime() / 1000000;
        passed_ms = (int64_t)(flood->now_ms - began_ms);
        if (turns * 1000 > passed_ms * options->rate)
            usleep(1000);
        else
            for (uint32_t i = 0; i < TURNS_BETWEEN_CLOCKS; i++)
                turn(flood, &callers[turns++ % options->callers]);
    }
}

static void run(Flood *flood, Turn *turn, const Options *options)
{
    Caller *callers = memory_zeroed((size_t)options->callers, sizeof *callers);
    rig_raise_file_limit();
    for (uint32_t i = 0; i < options->callers; i++)
        callers[i] = open_caller(flood, i);
    take_turns(flood, callers, turn, options);
    for (uint32_t i = 0; i < options->callers; i++)
        close_caller(&callers[i]);
    free(callers);
}

int main(int argc, char **argv)
{
    Options options = {"", "", .callers = 64, .seconds = 2, .rate = UINT32_MAX};
    Cli *cli = parse(&options, argc, argv);
    Flood flood = {.hello = write_hello()};
    Error error;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    if (strncmp(options.connect, "127.0.0.1:", strlen("127.0.0.1:")) != 0 ||
        !link_address_resolve(options.connect, 0, &flood.server, &error))
        cli_wrong_call(cli, "--connect: write 127.0.0.1:PORT");
    const Names names = NAMES(kinds, COUNT_OF(kinds));
    const int32_t kind = names_find(names, options.kind);
    if (kind < 0)
        cli_wrong_call(cli, "--kind: %s", names_hint(names, options.kind).text);
    run(&flood, kinds[kind].turn, &options);
    const Tally *tally = &flood.tally;
    printf("{\"sent\": %" PRIu64 ", \"bytes_sent\": %" PRIu64 ", \"bytes_received\": %" PRIu64
           ", \"reached\": %" PRIu64 ", \"amplified\": %" PRIu64 "}\n",
           tally->sent, tally->bytes_sent, tally->bytes_received, tally->reached, tally->amplified);
    cli_destroy(cli);
    return EXIT_SUCCESS;
}
