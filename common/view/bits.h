/* Numbers of any width up to 32 bits, packed from the low bit of each byte. */
#pragma once

#include "proto/field.h"

typedef struct BitWriter {
    uint8_t *out;
    size_t size; /* Whole bytes written. */
    uint64_t pending;
    uint32_t pending_bits;
} BitWriter;

/* The caller makes sure of the room. `value` must fit in `bits`. */
static inline void bits_write(BitWriter *writer, uint32_t value, uint32_t bits)
{
    writer->pending |= (uint64_t)value << writer->pending_bits;
    for (writer->pending_bits += bits; writer->pending_bits >= 8; writer->pending_bits -= 8) {
        writer->out[writer->size++] = (uint8_t)writer->pending;
        writer->pending >>= 8;
    }
}

/* Elias's gamma code, for a number from 1: a zero for each bit after its first, then the bits. */
static inline void bits_write_gamma(BitWriter *writer, uint32_t value)
{
    const uint32_t bits = 31 - (uint32_t)__builtin_clz(value);
    bits_write(writer, 1U << bits, bits + 1);
    bits_write(writer, value - (1U << bits), bits);
}

/* Pads with zeros, and returns the size. */
static inline size_t bits_finish(BitWriter *writer)
{
    bits_write(writer, 0, (8 - writer->pending_bits) % 8);
    return writer->size;
}

typedef struct BitReader {
    Blob input;
    uint64_t pending;
    uint32_t pending_bits;
    bool overrun; /* It has read past the end, and returned zeros. */
} BitReader;

static inline uint32_t bits_read(BitReader *reader, uint32_t bits)
{
    for (; reader->pending_bits < bits; reader->pending_bits += 8) {
        if (reader->input.size == 0) {
            reader->overrun = true;
            continue;
        }
        reader->pending |= (uint64_t)*reader->input.bytes++ << reader->pending_bits;
        reader->input.size--;
    }
    const uint64_t value = reader->pending & ((1ULL << bits) - 1);
    reader->pending >>= bits;
    reader->pending_bits -= bits;
    return (uint32_t)value;
}

/* 0 if it is not a gamma code. */
static inline uint32_t bits_read_gamma(BitReader *reader)
{
    for (uint32_t bits = 0; bits < 32; bits++)
        if (bits_read(reader, 1) != 0)
            return 1U << bits | bits_read(reader, bits);
    return 0;
}

/* Whether only padding is left. */
static inline bool bits_are_spent(const BitReader *reader)
{
    return reader->input.size == 0 && reader->pending == 0;
}
