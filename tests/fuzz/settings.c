/* Settings from each source. Those that load print as a file that loads to the same. */
#include <stdlib.h>

#include "server/ops/settings_print.h"
#include "tests/fuzz/fuzz.h"

typedef enum Source { SOURCE_FILE, SOURCE_ENVIRONMENT, SOURCE_OPTION, SOURCE_COUNT } Source;

/* Free it. */
static char *print(const Settings *settings)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_true(settings_print(settings, out));
    fclose(out);
    return text;
}

static bool load(const Lab *lab, Source source, Blob body, Settings *settings)
{
    char *texts[] = {blob_text(body), NULL};
    FilePath path;
    SettingsSources sources = {0};
    if (source == SOURCE_FILE) {
        path = lab_write(lab, "musterd.yaml", body);
        sources.file = path.text;
    } else if (source == SOURCE_ENVIRONMENT) {
        sources.environment = texts;
    } else {
        sources.assignments = (CliList){.items = (void *)texts, .count = 1};
    }
    const int status = settings_load(settings, &sources, lab->discard);
    free(texts[0]);
    return status == EXIT_SUCCESS;
}

static void run(Lab *lab, Blob input)
{
    const Stretch stretch = stretch_whole(input);
    Settings settings;
    if (!load(lab, stretch.route % SOURCE_COUNT, stretch.body, &settings))
        return;
    lab->has_reached = true;
    settings.server.password[0] = '\0'; /* It is never printed. */
    char *first = print(&settings);
    assert_true(load(lab, SOURCE_FILE, text_blob(first), &settings));
    char *second = print(&settings);
    assert_string_equal(first, second);
    free(first);
    free(second);
}

static void sow_text(Lab *lab, Source source, const char *text)
{
    Bytes seed = {0};
    stretch_add(&seed, source, text_blob(text));
    lab_sow_bytes(lab, &seed);
}

static void sow(Lab *lab)
{
    char *usual = print(&lab->town->settings);
    sow_text(lab, SOURCE_FILE, usual);
    free(usual);
    sow_text(lab, SOURCE_FILE, "\xef\xbb\xbfserver: &a {name: \"Caf\\u00e9\"}\r\nmatch: *a\r\n");
    sow_text(lab, SOURCE_ENVIRONMENT, "MUSTER_SERVER_NAME=Home");
    sow_text(lab, SOURCE_OPTION, "match.speed=20");
    sow_text(lab, SOURCE_OPTION, "http.listen=127.0.0.1:80");
}

const Target settings_target = {"settings", 3000, sow, .run = run};
