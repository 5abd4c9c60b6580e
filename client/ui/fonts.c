/* Finds fonts with fontconfig, and splits a line into runs that one of them can shape. */
#include "client/ui/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include "client/ui/language.h"
#include "proto/memory.h"

#define ICON_FAMILY "Material Design Icons"

typedef struct Font {
    TTF_Font *file; /* Opened when it is first needed. */
    int32_t size_px;
} Font;

/* The installed fonts, the nearest to a face first. */
typedef struct Family {
    FcFontSet *matches;
    Font *fonts;
} Family;

struct Fonts {
    FcConfig *config;
    Family families[FACE_COUNT];
};

typedef struct Run {
    TTF_Font *file;
    char text[LINE_MAX_BYTES + 1];
} Run;

static TTF_Font *font_at_size(Family *family, int32_t match, int32_t size_px)
{
    Font *font = &family->fonts[match];
    FcChar8 *path = NULL;
    int index = 0;
    if (font->file == NULL && font->size_px == 0) {
        FcPatternGetString(family->matches->fonts[match], FC_FILE, 0, &path);
        FcPatternGetInteger(family->matches->fonts[match], FC_INDEX, 0, &index);
        font->file = TTF_OpenFontIndex((const char *)path, size_px, index);
        if (font->file != NULL)
            TTF_SetFontHinting(font->file, TTF_HINTING_LIGHT_SUBPIXEL);
    } else if (font->file != NULL && font->size_px != size_px) {
        TTF_SetFontSize(font->file, size_px);
    }
    font->size_px = size_px;
    return font->file;
}

static bool font_has(const Family *family, int32_t match, UChar32 code_point)
{
    FcCharSet *characters = NULL;
    FcBool outline = FcFalse;
    FcPatternGetBool(family->matches->fonts[match], FC_OUTLINE, 0, &outline);
    FcPatternGetCharSet(family->matches->fonts[match], FC_CHARSET, 0, &characters);
    return outline && FcCharSetHasChar(characters, (FcChar32)code_point);
}

static int32_t font_for(const Family *family, UChar32 code_point)
{
    for (int32_t match = 0; match < family->matches->nfont; match++)
        if (font_has(family, match, code_point))
            return match;
    return 0;
}

static bool family_open(Family *family, FcConfig *config, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    family->matches = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (family->matches == NULL || family->matches->nfont == 0)
        return false;
    family->fonts = memory_zeroed((size_t)family->matches->nfont, sizeof(Font));
    return font_at_size(family, 0, 16) != NULL;
}

static bool is_icon_family(const Family *family)
{
    return strcmp(TTF_FontFaceFamilyName(family->fonts[0].file), ICON_FAMILY) == 0;
}

Fonts *fonts_open(Error *error)
{
    Fonts *fonts = memory_zeroed(1, sizeof *fonts);
    Family *families = fonts->families;
    fonts->config = FcInitLoadConfigAndFonts();
    if (TTF_Init() != 0 || !family_open(&families[FACE_REGULAR], fonts->config, "Noto Sans") ||
        !family_open(&families[FACE_BOLD], fonts->config, "Noto Sans:bold") ||
        !family_open(&families[FACE_MAP], fonts->config, "Noto Serif:bold:italic") ||
        !font_has(&families[FACE_REGULAR], 0, 'a'))
        error_set(error, _("no font for text. Install Noto Sans (on Debian, fonts-noto-core)."));
    else if (!family_open(&families[FACE_ICONS], fonts->config, ICON_FAMILY) ||
             !is_icon_family(&families[FACE_ICONS]))
        error_set(
            error,
            _("no font for icons. Install %s (on Debian, fonts-materialdesignicons-webfont)."),
            ICON_FAMILY);
    else
        return fonts;
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    if (fonts == NULL)
        return;
    for (Family *family = fonts->families; family < fonts->families + FACE_COUNT; family++) {
        for (int32_t i = 0; family->fonts != NULL && i < family->matches->nfont; i++)
            TTF_CloseFont(family->fonts[i].file);
        free(family->fonts);
        if (family->matches != NULL)
            FcFontSetDestroy(family->matches);
    }
    FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

static UChar32 next_code_point(const Line *line, int32_t *at)
{
    const int32_t length = (int32_t)SDL_min(line->length, LINE_MAX_BYTES);
    UChar32 code_point = 0;
    if (*at < length)
        U8_NEXT_OR_FFFD((const uint8_t *)line->text, *at, length, code_point);
    return code_point;
}

static UScriptCode script_of(UChar32 code_point)
{
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(code_point, &status);
}

/* Spaces and marks stay with the run that they are in, so that its direction covers them. */
static bool continues_run(const Family *family, int32_t match, UChar32 code_point)
{
    if (code_point == ' ' || script_of(code_point) == USCRIPT_INHERITED)
        return font_has(family, match, code_point);
    return code_point != 0 && font_for(family, code_point) == match;
}

static bool next_run(Fonts *fonts, const Line *line, int32_t *at, Run *run)
{
    Family *family = &fonts->families[line->face];
    const int32_t start = *at;
    const UChar32 first = next_code_point(line, at);
    if (first == 0)
        return false;
    const int32_t match = font_for(family, first);
    for (int32_t after = *at; continues_run(family, match, next_code_point(line, &after));)
        *at = after;
    memcpy(run->text, line->text + start, (size_t)(*at - start));
    run->text[*at - start] = '\0';

    run->file = font_at_size(family, match, line->size_px);
    if (run->file == NULL)
        run->file = font_at_size(family, 0, line->size_px);
    const UScriptCode script = script_of(first);
    TTF_SetFontScriptName(run->file, uscript_getShortName(script));
    TTF_SetFontDirection(run->file,
                         uscript_isRightToLeft(script) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return true;
}

static int32_t run_width(const Run *run)
{
    int width = 0;
    TTF_SizeUTF8(run->file, run->text, &width, NULL);
    return width;
}

int32_t fonts_width(Fonts *fonts, const Line *line)
{
    int32_t width = 0;
    Run run;
    for (int32_t at = 0; next_run(fonts, line, &at, &run);)
        width += run_width(&run);
    return width;
}

/* A shaded surface's palette runs evenly from background to ink, so its bytes are coverage. */
static void draw_run(const Run *run, Bitmap bitmap, int32_t left, int32_t top)
{
    SDL_Surface *shaded = TTF_RenderUTF8_Shaded(
        run->file, run->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (shaded == NULL)
        return;
    const int32_t width = SDL_min(shaded->w, bitmap.width - left);
    for (int32_t y = SDL_max(top, 0); width > 0 && y < SDL_min(top + shaded->h, bitmap.height); y++)
        memcpy(bitmap.pixels + (ptrdiff_t)y * bitmap.pitch + left,
               (const uint8_t *)shaded->pixels + (ptrdiff_t)(y - top) * shaded->pitch,
               (size_t)width);
    SDL_FreeSurface(shaded);
}

void fonts_draw(Fonts *fonts, const Line *line, Bitmap bitmap)
{
    const TTF_Font *first = font_at_size(&fonts->families[line->face], 0, line->size_px);
    const int32_t baseline = (bitmap.height - TTF_FontHeight(first)) / 2 + TTF_FontAscent(first);
    Run run;
    for (int32_t at = 0, left = 0; next_run(fonts, line, &at, &run); left += run_width(&run))
        draw_run(&run, bitmap, left, baseline - TTF_FontAscent(run.file));
}

bool fonts_have_icon(const Fonts *fonts, uint32_t code_point)
{
    return font_has(&fonts->families[FACE_ICONS], 0, (UChar32)code_point);
}
