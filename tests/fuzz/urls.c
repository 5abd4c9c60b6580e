/* muster:// links: one that is read writes as a link that reads the same. */
#include <stdlib.h>

#include "common/link/url.h"
#include "tests/fuzz/fuzz.h"

static void run(Lab *lab, Blob input)
{
    char *text = blob_text(input);
    ServerUrl url, again;
    if (url_read(text, &url, &(Error){0})) {
        lab->has_reached = true;
        assert_true(url_read(url_write(&url).text, &again, &(Error){0}));
        assert_string_equal(again.server, url.server);
        assert_string_equal(again.password, url.password);
        assert_string_equal(again.key.text, url.key.text);
        assert_int_equal(again.room, url.room);
    }
    free(text);
}

static void sow(Lab *lab)
{
    const ServerUrl url = {"example.org:27600", 7, "open sésame?",
                           key_fingerprint(&(PublicKey){{0}})};
    lab_sow(lab, text_blob(url_write(&url).text));
    lab_sow(lab, text_blob(url.server));
}

const Target urls_target = {"urls", 50000, sow, .run = run};
