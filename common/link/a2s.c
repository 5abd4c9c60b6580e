/* Writing and reading A2S. Its numbers are little-endian, and its texts end with a zero byte. */
#include "common/link/a2s.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proto/text.h"

#define INFO_PAYLOAD "Source Engine Query"
#define GAME_FOLDER "muster"

enum {
    CHALLENGE_MARK = 'A',
    INFO_MARK = 'I',
    PLAYERS_MARK = 'D',
    RULES_MARK = 'E',
    SOURCE_PROTOCOL = 17,
    HAS_KEYWORDS = 0x20,
    TEXT_SIZE = GAMES_MAX * ID_SIZE,
};

/* The info's own counts stop at 255, so these are its keywords too. */
static const struct {
    const char *name;
    size_t offset;
} counts[] = {
    {"protocol", offsetof(ServerFacts, protocol)},
    {"players", offsetof(ServerFacts, players)},
    {"players_max", offsetof(ServerFacts, players_max)},
    {"bots", offsetof(ServerFacts, bots)},
    {"matches", offsetof(ServerFacts, matches)},
    {"rooms", offsetof(ServerFacts, rooms)},
};

static uint32_t count_at(const ServerFacts *facts, size_t index)
{
    uint32_t count = 0;
    memcpy(&count, (const char *)facts + counts[index].offset, sizeof count);
    return count;
}

static void put_number(A2sPacket *out, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        out->bytes[out->size++] = (uint8_t)(number >> 8 * i);
}

static void put_text(A2sPacket *out, const char *text)
{
    char *copy = (char *)out->bytes + out->size;
    text_copy(copy, strnlen(text, TEXT_SIZE - 1) + 1, text);
    text_make_printable(copy);
    out->size += strlen(copy) + 1;
}

static A2sPacket begin(uint8_t mark)
{
    return (A2sPacket){.size = 5, .bytes = {0xFF, 0xFF, 0xFF, 0xFF, mark}};
}

typedef struct Reader {
    Blob rest;
    bool ran_out;
} Reader;

static const uint8_t *take(Reader *reader, size_t size)
{
    reader->ran_out |= size > reader->rest.size;
    if (reader->ran_out)
        return NULL;
    const uint8_t *bytes = reader->rest.bytes;
    reader->rest = (Blob){bytes + size, reader->rest.size - size};
    return bytes;
}

static uint32_t take_number(Reader *reader, size_t size)
{
    const uint8_t *bytes = take(reader, size);
    uint32_t number = 0;
    for (size_t i = 0; bytes != NULL && i < size; i++)
        number |= (uint32_t)bytes[i] << 8 * i;
    return number;
}

static const char *take_text(Reader *reader)
{
    const uint8_t *text =
        take(reader, strnlen((const char *)reader->rest.bytes, reader->rest.size) + 1);
    return text != NULL ? (const char *)text : "";
}

/* 0 if the datagram is not A2S. */
static uint32_t take_mark(Reader *reader)
{
    return take_number(reader, 4) == UINT32_MAX ? take_number(reader, 1) : 0;
}

A2sPacket a2s_request(A2sRequest request)
{
    A2sPacket out = begin((uint8_t)request.kind);
    if (request.kind == A2S_INFO)
        put_text(&out, INFO_PAYLOAD);
    put_number(&out, request.challenge, 4);
    return out;
}

bool a2s_read_request(Blob datagram, A2sRequest *request)
{
    Reader reader = {.rest = datagram};
    const uint32_t mark = take_mark(&reader);
    if (mark == A2S_INFO ? strcmp(take_text(&reader), INFO_PAYLOAD) != 0
                         : mark != A2S_PLAYERS && mark != A2S_RULES)
        return false;
    const bool is_bare = mark == A2S_INFO && reader.rest.size == 0;
    *request = (A2sRequest){(A2sKind)mark, is_bare ? A2S_NO_CHALLENGE : take_number(&reader, 4)};
    return !reader.ran_out;
}

A2sPacket a2s_challenge(uint32_t challenge)
{
    A2sPacket out = begin(CHALLENGE_MARK);
    put_number(&out, challenge, 4);
    return out;
}

bool a2s_read_challenge(Blob datagram, uint32_t *challenge)
{
    Reader reader = {.rest = datagram};
    if (take_mark(&reader) != CHALLENGE_MARK || reader.rest.size != 4)
        return false;
    *challenge = take_number(&reader, 4);
    return true;
}

static void put_small_count(A2sPacket *out, uint32_t count)
{
    put_number(out, count < UINT8_MAX ? count : UINT8_MAX, 1);
}

static A2sPacket info_of(const ServerFacts *facts)
{
    A2sPacket out = begin(INFO_MARK);
    put_number(&out, SOURCE_PROTOCOL, 1);
    put_text(&out, facts->name);
    put_text(&out, facts->games); /* As the map. */
    put_text(&out, GAME_FOLDER);
    put_text(&out, "Muster");
    put_number(&out, 0, 2); /* No Steam id. */
    put_small_count(&out, facts->players);
    put_small_count(&out, facts->players_max);
    put_small_count(&out, facts->bots);
    put_number(&out, 'd', 1); /* Dedicated, */
    put_number(&out, 'l', 1); /* on Linux. */
    put_number(&out, facts->has_password, 1);
    put_number(&out, 0, 1); /* No anti-cheat. */
    put_text(&out, MUSTER_VERSION);
    put_number(&out, HAS_KEYWORDS, 1);
    char keywords[TEXT_SIZE];
    for (size_t i = 0, length = 0; i < COUNT_OF(counts); i++)
        length += (size_t)snprintf(keywords + length, sizeof keywords - length, "%s%s:%u",
                                   i > 0 ? "," : "", counts[i].name, count_at(facts, i));
    put_text(&out, keywords);
    return out;
}

static A2sPacket players_of(const ServerFacts *facts)
{
    enum { NUMBERS_BYTES = 9 };
    A2sPacket out = begin(PLAYERS_MARK);
    uint8_t *count = &out.bytes[out.size++];
    for (; *count < facts->listed_count; ++*count) {
        const QueriedPlayer *player = &facts->listed[*count];
        if (out.size + NUMBERS_BYTES + strlen(player->name) + 1 > sizeof out.bytes)
            break;
        const float seconds = (float)player->connected_s;
        uint32_t seconds_bits = 0;
        memcpy(&seconds_bits, &seconds, sizeof seconds);
        put_number(&out, *count, 1);
        put_text(&out, player->name);
        put_number(&out, player->score < INT32_MAX ? player->score : INT32_MAX, 4);
        put_number(&out, seconds_bits, 4);
    }
    return out;
}

static A2sPacket rules_of(const ServerFacts *facts)
{
    A2sPacket out = begin(RULES_MARK);
    put_number(&out, 1 + COUNT_OF(counts), 2);
    put_text(&out, "games");
    put_text(&out, facts->games);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        char digits[sizeof "4294967295"];
        snprintf(digits, sizeof digits, "%u", count_at(facts, i));
        put_text(&out, counts[i].name);
        put_text(&out, digits);
    }
    return out;
}

A2sPacket a2s_answer(A2sKind kind, const ServerFacts *facts)
{
    return (kind == A2S_INFO ? info_of : kind == A2S_PLAYERS ? players_of : rules_of)(facts);
}

static void read_keywords(const char *keywords, ServerFacts *facts)
{
    for (const char *word = keywords; *word != '\0'; word += strspn(word, ",")) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            const size_t length = strlen(counts[i].name);
            if (strncmp(word, counts[i].name, length) != 0 || word[length] != ':')
                continue;
            const uint32_t count = (uint32_t)strtoul(word + length + 1, NULL, 10);
            memcpy((char *)facts + counts[i].offset, &count, sizeof count);
        }
        word += strcspn(word, ",");
    }
}

static void read_text(Reader *reader, char *out, size_t size)
{
    const char *text = take_text(reader);
    text_copy(out, strnlen(text, size - 1) + 1, text);
    text_make_printable(out);
}

bool a2s_read_info(Blob datagram, ServerFacts *facts)
{
    Reader reader = {.rest = datagram};
    ServerFacts read = {0};
    if (take_mark(&reader) != INFO_MARK)
        return false;
    take(&reader, 1);
    read_text(&reader, read.name, sizeof read.name);
    read_text(&reader, read.games, sizeof read.games);
    const bool is_muster = strcmp(take_text(&reader), GAME_FOLDER) == 0;
    take_text(&reader);
    take(&reader, 7); /* From the Steam id to the system. */
    read.has_password = take_number(&reader, 1) != 0;
    take(&reader, 1);
    take_text(&reader);
    const bool has_keywords = take_number(&reader, 1) == HAS_KEYWORDS;
    read_keywords(take_text(&reader), &read);
    if (!is_muster || !has_keywords || reader.ran_out)
        return false;
    *facts = read;
    return true;
}
