/* The settings as YAML, as an example file and as a reference. */
#include "server/ops/settings_print.h"

#include <inttypes.h>

#include "proto/reference.h"
#include "proto/text.h"
#include "proto/walk.h"
#include "proto/yaml.h"
#include "server/ops/settings_table.h"

enum { COMMENT_WIDTH = 94 };

static bool finish(FILE *out)
{
    return fflush(out) == 0 && !ferror(out);
}

bool settings_print(const Settings *settings, FILE *out)
{
    Settings shown = *settings;
    const SettingList list = settings_list();
    for (const Setting *setting = list.settings; setting < list.settings + list.count; setting++) {
        char *text = setting_value(setting, &shown, 0);
        if (setting->field->secret && text[0] != '\0')
            text_copy(text, setting->field->size, SETTING_HIDDEN);
    }
    return yaml_write(&settings_fields, &shown, out);
}

static void write_comment(FILE *out, const char *text)
{
    while (*text != '\0') {
        size_t length = strlen(text);
        if (length > COMMENT_WIDTH)
            length = (size_t)((const char *)memrchr(text, ' ', COMMENT_WIDTH) - text);
        fprintf(out, "  # %.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void write_yaml_default(FILE *out, const Field *field)
{
    const int64_t number = field_default_number(field);
    if (field->counted)
        fputs("[]", out);
    else if (field->type == FIELD_TEXT)
        fprintf(out, "\"%s\"", field->fallback_text != NULL ? field->fallback_text : "");
    else if (field->type == FIELD_BOOL)
        fputs(number != 0 ? "true" : "false", out);
    else if (field->type == FIELD_ENUM)
        fputs(field->names[number], out);
    else
        fprintf(out, "%" PRId64, number);
}

static void write_range(FILE *out, const Field *field)
{
    if (field->counted)
        fprintf(out, "a list of up to %u", field->capacity);
    else if (field->type == FIELD_BOOL)
        fputs("`true`, `false`", out);
    else
        reference_write_range(out, field);
}

bool settings_print_example(FILE *out)
{
    fputs(
        "# Muster's settings, each at its default. To change one, take the # off the front of its\n"
        "# line. Then check with `musterd --config FILE --check-config`, and run `musterctl "
        "reload`.\n",
        out);
    const SettingList list = settings_list();
    for (const Setting *setting = list.settings; setting < list.settings + list.count; setting++) {
        const Field *field = setting->field;
        fputc('\n', out);
        if (field == setting->section->table->fields)
            fprintf(out, "%s:\n", setting->section->name);
        write_comment(out, field->doc);
        fputs("  # Takes ", out);
        write_range(out, field);
        fprintf(out, ".%s\n  #%s: ", field->fixed ? " A change needs a restart." : "", field->name);
        write_yaml_default(out, field);
        fputc('\n', out);
    }
    return finish(out);
}

bool settings_print_reference(FILE *out)
{
    fputs("| Setting | Default | Range | Changes at | Meaning |\n| --- | --- | --- | --- | --- |\n",
          out);
    const SettingList list = settings_list();
    for (const Setting *setting = list.settings; setting < list.settings + list.count; setting++) {
        const Field *field = setting->field;
        fprintf(out, "| `%s` | `", setting->name);
        write_yaml_default(out, field);
        fputs("` | ", out);
        write_range(out, field);
        fprintf(out, " | %s | %s |\n", field->fixed ? "restart" : "reload", field->doc);
    }
    return finish(out);
}
