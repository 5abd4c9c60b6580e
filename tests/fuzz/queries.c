/* A2S: requests as a server reads them, and answers as a client does. */
#include <stdlib.h>

#include "common/link/a2s.h"
#include "proto/text.h"
#include "tests/fuzz/fuzz.h"

static void assert_printable(const char *text)
{
    char *printable = strdup(text);
    text_make_printable(printable);
    assert_string_equal(printable, text);
    free(printable);
}

static void run(Lab *lab, Blob input)
{
    A2sRequest request;
    ServerFacts facts, again;
    uint32_t challenge;
    if (a2s_read_request(input, &request))
        assert_true(a2s_challenge(request.challenge).size <= input.size);
    if (a2s_read_challenge(input, &challenge))
        assert_memory_equal(a2s_challenge(challenge).bytes, input.bytes, input.size);
    if (!a2s_read_info(input, &facts))
        return;
    lab->has_reached = true;
    assert_printable(facts.name);
    assert_printable(facts.games);
    const A2sPacket answer = a2s_answer(A2S_INFO, &facts);
    assert_true(a2s_read_info((Blob){answer.bytes, answer.size}, &again));
    assert_string_equal(again.name, facts.name);
    assert_int_equal(again.players, facts.players);
}

static void sow_packet(Lab *lab, A2sPacket packet)
{
    lab_sow(lab, (Blob){packet.bytes, packet.size});
}

static void sow(Lab *lab)
{
    const ServerFacts facts = {"Café", "arena", PROTOCOL_VERSION, .players = 300, .rooms = 2};
    for (A2sKind kind = A2S_INFO; kind <= A2S_RULES; kind++) {
        sow_packet(lab, a2s_request((A2sRequest){kind, 7}));
        sow_packet(lab, a2s_answer(kind, &facts));
    }
    sow_packet(lab, a2s_challenge(7));
}

const Target queries_target = {"queries", 50000, sow, .run = run};
