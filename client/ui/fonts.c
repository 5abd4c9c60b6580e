/* Finds fonts with fontconfig, and splits a line into runs of one font, script and direction. */
#include "client/ui/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <unicode/ubidi.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#include "client/ui/direction.h"
#include "client/ui/language.h"
#include "proto/memory.h"

#define ICON_FAMILY "Material Design Icons"
/* For these two scripts fontconfig would take DejaVu, which does not match. Any font may follow. */
#define SANS_FAMILIES "Noto Sans,Noto Sans Arabic,Noto Sans Hebrew"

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
    UBiDi *bidi;
    Family families[FACE_COUNT];
};

typedef struct Run {
    int32_t start, end; /* In the layout's units. */
    int32_t match;
    UScriptCode script;
    bool is_reversed;
} Run;

typedef struct Layout {
    UChar units[LINE_MAX_BYTES];
    Run runs[LINE_MAX_BYTES]; /* From left to right. */
    int32_t length, run_count;
} Layout;

/* A run's text, and its font made ready for it. */
typedef struct Shaping {
    TTF_Font *file;
    char text[3 * LINE_MAX_BYTES + 1];
} Shaping;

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
    fonts->bidi = ubidi_open();
    fonts->config = FcInitLoadConfigAndFonts();
    if (TTF_Init() != 0 || !family_open(&families[FACE_REGULAR], fonts->config, SANS_FAMILIES) ||
        !family_open(&families[FACE_BOLD], fonts->config, SANS_FAMILIES ":bold") ||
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
    ubidi_close(fonts->bidi);
    FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

/* ICU has made the units, so every pair of surrogates is whole. */
static UChar32 next_code_point(const Layout *layout, int32_t *at)
{
    UChar32 code_point = layout->units[(*at)++];
    if (code_point >= 0xd800 && code_point < 0xdc00)
        code_point = U16_GET_SUPPLEMENTARY(code_point, layout->units[(*at)++]);
    return code_point;
}

static UScriptCode script_of(UChar32 code_point)
{
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(code_point, &status);
}

/* Marks, joiners and spaces stay with their letters. Digits and stops have no script of their own.
 */
static bool continues_run(const Family *family, const Run *run, UChar32 code_point)
{
    const UScriptCode script = script_of(code_point);
    if (u_hasBinaryProperty(code_point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
        return true;
    if ((code_point == ' ' || script == USCRIPT_INHERITED) &&
        font_has(family, run->match, code_point))
        return true;
    return font_for(family, code_point) == run->match &&
           (script == run->script || script <= USCRIPT_INHERITED ||
            run->script <= USCRIPT_INHERITED);
}

/* For a stretch of one direction. */
static void add_runs(Layout *layout, const Family *family, int32_t at, int32_t end,
                     bool is_reversed)
{
    Run *const first = &layout->runs[layout->run_count];
    Run *run = NULL;
    while (at < end) {
        const int32_t start = at;
        const UChar32 code_point = next_code_point(layout, &at);
        if (run == NULL || !continues_run(family, run, code_point)) {
            run = &layout->runs[layout->run_count++];
            *run = (Run){start, at, font_for(family, code_point), USCRIPT_COMMON, is_reversed};
        }
        run->end = at;
        if (run->script <= USCRIPT_INHERITED)
            run->script = script_of(code_point);
    }
    for (Run *left = first; is_reversed && run != NULL && left < run; left++, run--) {
        const Run swapped = *left;
        *left = *run;
        *run = swapped;
    }
}

static void lay_out(Layout *layout, Fonts *fonts, const Line *line)
{
    UErrorCode status = U_ZERO_ERROR;
    const int32_t bytes = (int32_t)SDL_min(line->length, LINE_MAX_BYTES);
    layout->length = layout->run_count = 0;
    u_strFromUTF8WithSub(layout->units, LINE_MAX_BYTES, &layout->length, line->text, bytes, 0xfffd,
                         NULL, &status);
    ubidi_setPara(fonts->bidi, layout->units, layout->length, reads_leftwards(line->text, bytes),
                  NULL, &status);
    const int32_t stretches = ubidi_countRuns(fonts->bidi, &status);
    for (int32_t i = 0; i < stretches; i++) {
        int32_t start = 0, length = 0;
        const UBiDiDirection direction = ubidi_getVisualRun(fonts->bidi, i, &start, &length);
        add_runs(layout, &fonts->families[line->face], start, start + length,
                 direction == UBIDI_RTL);
    }
}

static void shape(Shaping *shaping, Fonts *fonts, const Line *line, const Layout *layout,
                  const Run *run)
{
    Family *family = &fonts->families[line->face];
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8(shaping->text, sizeof shaping->text, NULL, layout->units + run->start,
                run->end - run->start, &status);
    shaping->file = font_at_size(family, run->match, line->size_px);
    if (shaping->file == NULL)
        shaping->file = font_at_size(family, 0, line->size_px);
    TTF_SetFontScriptName(shaping->file, uscript_getShortName(run->script));
    TTF_SetFontDirection(shaping->file, run->is_reversed ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
}

static int32_t run_width(const Shaping *run)
{
    int width = 0;
    TTF_SizeUTF8(run->file, run->text, &width, NULL);
    return width;
}

int32_t fonts_width(Fonts *fonts, const Line *line)
{
    Layout layout;
    Shaping shaping;
    lay_out(&layout, fonts, line);
    int32_t width = 0;
    for (int32_t i = 0; i < layout.run_count; i++) {
        shape(&shaping, fonts, line, &layout, &layout.runs[i]);
        width += run_width(&shaping);
    }
    return width;
}

static int32_t inked_height(const SDL_Surface *surface)
{
    for (int32_t y = surface->h; y > 0; y--)
        for (int32_t x = 0; x < surface->w; x++)
            if (((const uint8_t *)surface->pixels)[(y - 1) * surface->pitch + x] != 0)
                return y;
    return 0;
}

/* A shaded surface's palette runs evenly from background to ink, so its bytes are coverage. */
static void draw_run(const Shaping *run, Bitmap bitmap, int32_t left, int32_t top)
{
    SDL_Surface *shaded = TTF_RenderUTF8_Shaded(
        run->file, run->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (shaded == NULL)
        return;
    top = SDL_min(top, bitmap.height - inked_height(shaded)); /* Arabic hangs low. */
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
    Layout layout;
    Shaping shaping;
    lay_out(&layout, fonts, line);
    for (int32_t i = 0, left = 0; i < layout.run_count; i++) {
        shape(&shaping, fonts, line, &layout, &layout.runs[i]);
        draw_run(&shaping, bitmap, left, baseline - TTF_FontAscent(shaping.file));
        left += run_width(&shaping);
    }
}

bool fonts_have_icon(const Fonts *fonts, uint32_t code_point)
{
    return font_has(&fonts->families[FACE_ICONS], 0, (UChar32)code_point);
}
