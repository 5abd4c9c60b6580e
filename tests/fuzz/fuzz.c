/* Seeds, scratch files, and the stretches of an input. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

#include "tests/unit/proto/sample.h"

#define MARK "\n~|~\n"

static FilePath write_file(const char *folder, const char *name, Blob contents)
{
    FilePath path;
    assert_true(file_path_set(&path, &(Error){0}, "%s/%s", folder, name));
    FILE *file = fopen(path.text, "wbe");
    assert_non_null(file);
    assert_true(contents.size == 0 || fwrite(contents.bytes, contents.size, 1, file) == 1);
    assert_int_equal(fclose(file), 0);
    return path;
}

void lab_sow(Lab *lab, Blob seed)
{
    char name[32];
    snprintf(name, sizeof name, "seed-%u", lab->seed_count++);
    write_file(lab->seeds, name, seed);
    if (!lab->has_reached)
        lab->target->run(lab, seed);
}

void lab_sow_bytes(Lab *lab, Bytes *seed)
{
    lab_sow(lab, bytes_blob(seed));
    free(seed->bytes);
    *seed = (Bytes){0};
}

FilePath lab_write(const Lab *lab, const char *name, Blob contents)
{
    return write_file(lab->town->folder, name, contents);
}

Blob text_blob(const char *text)
{
    return (Blob){(const uint8_t *)text, strlen(text)};
}

char *blob_text(Blob blob)
{
    return strndup(blob.size == 0 ? "" : (const char *)blob.bytes, blob.size);
}

void stretch_add(Bytes *input, uint32_t route, Blob body)
{
    if (input->size > 0)
        bytes_add(input, text_blob(MARK));
    bytes_add(input, (Blob){&(uint8_t){(uint8_t)route}, 1});
    bytes_add(input, body);
}

void stretch_add_message(Bytes *input, uint32_t route, MessageKind kind, const void *body)
{
    uint8_t *packed = memory_zeroed(MESSAGE_MAX_BYTES, 1);
    stretch_add(input, route, (Blob){packed, message_pack(kind, body, packed, MESSAGE_MAX_BYTES)});
    free(packed);
}

Stretch stretch_whole(Blob input)
{
    return input.size == 0 ? (Stretch){.body = input}
                           : (Stretch){input.bytes[0], blob_after(input, 1)};
}

bool stretch_next(Blob *rest, Stretch *stretch)
{
    if (rest->size == 0)
        return false;
    const uint8_t *mark = memmem(rest->bytes, rest->size, MARK, strlen(MARK));
    const size_t size = mark == NULL ? rest->size : (size_t)(mark - rest->bytes);
    *stretch = stretch_whole((Blob){rest->bytes, size});
    *rest = blob_after(*rest, mark == NULL ? size : size + strlen(MARK));
    return true;
}

Message message_at_random(MessageKind kind, uint64_t seed)
{
    Message message = {.kind = kind};
    fill_randomly(message_fields(kind), &message.version, &(Random){.seed = seed});
    return message;
}
