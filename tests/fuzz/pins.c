/* A file of pins: whatever it held, a key that has been trusted is the only one that is. */
#include <stdlib.h>

#include "common/link/pins.h"
#include "proto/file.h"
#include "tests/fuzz/fuzz.h"

#define SERVER "example.org:27600"
static const PublicKey keys[] = {{{1}}, {{2}}};

static void run(Lab *lab, Blob input)
{
    const FilePath path = lab_write(lab, "pins", input);
    const Fingerprint second = key_fingerprint(&keys[1]);
    if (pins_check(path.text, SERVER, &keys[0], &(Error){0}))
        assert_false(pins_check(path.text, SERVER, &keys[1], &(Error){0}));
    if (pins_replace(path.text, SERVER, &second, &(Error){0})) {
        lab->has_reached = true;
        assert_string_equal(pins_recall(path.text, SERVER).text, second.text);
    }
}

static void sow(Lab *lab)
{
    const FilePath path = lab_write(lab, "pins", text_blob("# Servers\r\n"));
    Blob file = {0};
    assert_true(pins_check(path.text, "example.net:1", &keys[1], &(Error){0}) &&
                pins_check(path.text, SERVER, &keys[0], &(Error){0}) &&
                file_read(path.text, 4096, &file, &(Error){0}));
    lab_sow(lab, file);
    file_release(&file);
}

const Target pins_target = {"pins", 500, sow, .run = run};
