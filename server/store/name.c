/* Players' names, checked and compared with ICU. */
#include "server/store/name.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include "proto/sentences.h"

enum {
    ZERO_WIDTH_NON_JOINER = 0x200c,
    ZERO_WIDTH_JOINER = 0x200d,
    BRAILLE_BLANK = 0x2800,
};

typedef struct Utf16 {
    UChar units[NAME_KEY_SIZE / 3];
    int32_t length;
} Utf16;

/* Invisible, but Persian, Indic scripts and emoji are spelled with them. */
static bool shapes_neighbours(UChar32 code)
{
    return code == ZERO_WIDTH_NON_JOINER || code == ZERO_WIDTH_JOINER ||
           u_hasBinaryProperty(code, UCHAR_VARIATION_SELECTOR);
}

static bool is_visible(UChar32 code)
{
    return u_isgraph(code) && u_charType(code) != U_PRIVATE_USE_CHAR && code != BRAILLE_BLANK &&
           !u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

static void append(Utf16 *text, UChar32 code)
{
    if (U_IS_BMP(code)) {
        text->units[text->length++] = (UChar)code;
    } else {
        text->units[text->length++] = U16_LEAD(code);
        text->units[text->length++] = U16_TRAIL(code);
    }
}

/* Adds a character, after one space if a gap came before it. */
static void append_spaced(Utf16 *text, UChar32 code, bool *gap)
{
    if (*gap && text->length > 0)
        append(text, ' ');
    append(text, code);
    *gap = false;
}

/* Makes the name to show, and the part of it that can be seen. */
static bool tidy(const Utf16 *typed, Utf16 *shown, Utf16 *visible, Error *error)
{
    bool shown_gap = false, visible_gap = false;
    for (int32_t at = 0; at < typed->length;) {
        UChar32 code = typed->units[at++];
        if (U16_IS_LEAD((uint32_t)code))
            code = U16_GET_SUPPLEMENTARY(code, typed->units[at++]);
        if (u_charType(code) == U_SPACE_SEPARATOR) {
            shown_gap = visible_gap = true;
            continue;
        }
        if (is_visible(code))
            append_spaced(visible, code, &visible_gap);
        else if (!shapes_neighbours(code))
            return error_set(error, N_("A name cannot hold control or invisible characters."));
        append_spaced(shown, code, &shown_gap);
    }
    if (visible->length == 0)
        return error_set(error, N_("Choose a name."));
    if (u_countChar32(shown->units, shown->length) > NAME_CHARACTERS_MAX)
        return error_set(error, SAY_NAME_MAX, NAME_CHARACTERS_MAX);
    return true;
}

/* Like ICU's own functions, these do nothing once `status` is a failure. */
static void normalize(const UNormalizer2 *form, const Utf16 *text, Utf16 *out, UErrorCode *status)
{
    out->length =
        unorm2_normalize(form, text->units, text->length, out->units, COUNT_OF(out->units), status);
}

static void write_skeleton(const USpoofChecker *checker, const Utf16 *text, char *key,
                           UErrorCode *status)
{
    Utf16 skeleton;
    skeleton.length = uspoof_getSkeleton(checker, 0, text->units, text->length, skeleton.units,
                                         COUNT_OF(skeleton.units), status);
    u_strToUTF8(key, NAME_KEY_SIZE, NULL, skeleton.units, skeleton.length, status);
}

bool name_parse(Name *name, const char *typed, Error *error)
{
    UErrorCode status = U_ZERO_ERROR;
    Utf16 raw = {0}, composed = {0}, shown = {0}, visible = {0}, folded = {0};
    u_strFromUTF8(raw.units, COUNT_OF(raw.units), &raw.length, typed, -1, &status);
    normalize(unorm2_getNFCInstance(&status), &raw, &composed, &status);
    if (U_FAILURE(status))
        return error_set(error, SAY_NAME_UTF8, NAME_CHARACTERS_MAX);
    if (!tidy(&composed, &shown, &visible, error))
        return false;
    u_strToUTF8(name->text, sizeof name->text, NULL, shown.units, shown.length, &status);
    normalize(unorm2_getNFKCCasefoldInstance(&status), &visible, &folded, &status);
    /* Opened here, so that a server which makes no accounts never loads ICU's tables. */
    USpoofChecker *checker = uspoof_open(&status);
    write_skeleton(checker, &visible, name->skeleton, &status);
    write_skeleton(checker, &folded, name->folded_skeleton, &status);
    uspoof_close(checker);
    return U_SUCCESS(status) || error_set(error, N_("That name cannot be used. Choose another."));
}
