/* The storybook: the introduction to a new game, and the two endings. */
#include "client/games/dreams/pictures.h"
#include "client/games/dreams/reverie.h"
#include "client/games/saved.h"

#define MANNERS_FILE "dreams.yaml"
#define STILL_PICTURE_S 3.0F

enum { ENDING_PAGES = 3 };

typedef struct StoryPage {
    Picture picture;
    const char *text;
} StoryPage;

static const StoryPage introduction[] = {
    {PICTURE_EVENING,
     N_("Once there was a town that worked hard by day, and slept well by night.")},
    {PICTURE_TYRANT,
     N_("Then a tyrant took the castle, and sank the town into a sleep that has no morning.")},
    {PICTURE_NIGHTMARES, N_("Now nightmares of fire and ice hold every sleeper fast.")},
    {PICTURE_AWAKE,
     N_("You alone are still awake. Go into their dreams, grow strong there, and face him.")},
};

static const StoryPage endings[2][ENDING_PAGES] = {
    {{PICTURE_TYRANT, N_("The tyrant hums a lullaby, and your eyes grow heavy.")},
     {PICTURE_ASLEEP, N_("The last one awake lies down with the rest.")},
     {PICTURE_FOR_EVER, N_("Snow comes, and goes, and comes again. The town sleeps for ever.")}},
    {{PICTURE_DOWNFALL, N_("The tyrant comes apart like mist, and the sky grows pale.")},
     {PICTURE_WAKING, N_("You wake in your own bed. On the sill stands a small wooden king.")},
     {PICTURE_MORNING, N_("Outside, the town is up and about. It was all a dream.")}},
};

static const Field manner_rows[] = {
    {FIELD(Manners, knows_story), AS_BOOL},
};
static const FieldTable manner_fields = FIELD_TABLE(Manners, manner_rows);

void reverie_read_manners(Reverie *r)
{
    saved_read(r->folder, MANNERS_FILE, &manner_fields, &r->manners);
}

void reverie_write_manners(const Reverie *r)
{
    saved_write(r->folder, MANNERS_FILE, &manner_fields, &r->manners);
}

static uint32_t portrait_of_kind(const Reverie *r, bool is_master, uint32_t elements)
{
    for (const UnitRules *unit = r->rules->units; unit < r->rules->units + r->rules->units_count;
         unit++)
        if (unit->is_master == is_master && (unit->elements & elements) != 0)
            return dream_scene_portrait(r->scene, unit->figure, SEAT_NONE);
    return 0;
}

/* Covers the screen. Returns the row under the text. */
static Rect show_page(Reverie *r, const StoryPage *page, float seconds, float opacity)
{
    Canvas *canvas = &r->ui->canvas;
    const Troupers troupers = {
        dream_scene_portrait(r->scene, r->rules->units[r->lore->hero].figure, r->seat),
        portrait_of_kind(r, true, UINT32_MAX), portrait_of_kind(r, false, 1 << DAMAGE_FIRE),
        portrait_of_kind(r, false, 1 << DAMAGE_FROST)};
    Rect room = canvas->screen;
    draw_box(canvas, room, 0, COLOR_NIGHT);
    cut_bottom(&room, r->is_watching ? r->frame.deck_height : 0, 0);
    const float width = fminf(fminf(room.w - 24, 960), 2 * (room.h - 190));
    const float text_height = width < 600 ? 100 : 64;
    Rect rest = rect_around(rect_centre(room), width, width / 2 + text_height + 72);
    const Rect picture = cut_top(&rest, width / 2, 24);
    draw_story_picture(canvas, picture, page->picture, &troupers,
                       r->ui->preferences.is_motion_reduced ? STILL_PICTURE_S : seconds);
    if (opacity < 1)
        draw_box(canvas, picture, 0, color_faded(COLOR_NIGHT, 1 - opacity));
    draw_paragraph(
        canvas, cut_top(&rest, text_height, GRID),
        PEN(width < 600 ? 17 : 21, color_faded(COLOR_TEXT, opacity), .align = ALIGN_CENTRE),
        _(page->text));
    return rest;
}

bool reverie_show_introduction(Reverie *r)
{
    Ui *ui = r->ui;
    const uint32_t count = COUNT_OF(introduction);
    r->page_s += ui->seconds;
    r->manners.knows_story = true;
    Rect row = show_page(r, &introduction[r->page], r->page_s, fminf(1, 2.5F * r->page_s));
    for (uint32_t i = 0; i < count; i++)
        draw_polygon(&ui->canvas,
                     (Spot){rect_centre(row).x + 16 * ((float)i - (float)(count - 1) / 2),
                            rect_centre(row).y},
                     4, 0, i == r->page ? COLOR_ACCENT : COLOR_FAINT);
    const Button skip = {.label = _("Skip"), .look = LOOK_QUIET, .tip.key = SDLK_ESCAPE};
    const Button next = {.label = r->page + 1 < count ? _("Next") : _("Begin"),
                         .look = LOOK_PRIMARY,
                         .tip.key = SDLK_SPACE};
    const bool skips = ui_button(ui, cut_left(&row, 124, 0), &skip);
    if (ui_button(ui, cut_right(&row, 124, 0), &next) || ui_key(ui, SDLK_RETURN)) {
        r->page++;
        r->page_s = 0;
    }
    return !skips && r->page < count;
}

/* Its pages turn with the match's time, so that a party and a replay see the same. */
bool reverie_show_ending(Reverie *r)
{
    Ui *ui = r->ui;
    const DreamRow *dream = r->vision->dream;
    const Scape *scape = r->vision->venue->scape;
    const float pause_s = 1.5F; /* To see the last blow land. */
    const float told_s =
        (float)(r->vision->moment.shown_tick - dream->act_tick) / DREAMS_TICK_HZ - pause_s;
    if (scape->kind != SCAPE_CASTLE || dream->act < ACT_WON)
        return false;
    if (told_s < 0) {
        draw_box(&ui->canvas, ui->canvas.screen, 0,
                 color_faded(COLOR_NIGHT, clamped(1 + 2 * told_s / pause_s, 0, 1)));
        draw_paragraph(
            &ui->canvas,
            rect_around(rect_centre(ui->canvas.screen), ui->canvas.screen.w - 4 * GRID, 160),
            SIGN_PEN(24, COLOR_TEXT), _(r->awakening.last_words));
        return true;
    }
    const float page_s =
        ((float)dreams_act_ticks(scape, (Act)dream->act) / DREAMS_TICK_HZ - pause_s) / ENDING_PAGES;
    const int32_t page = SDL_min((int32_t)(told_s / page_s), ENDING_PAGES - 1);
    const float seconds = told_s - page_s * (float)page;
    const bool is_last = page == ENDING_PAGES - 1;
    const Rect row =
        show_page(r, &endings[dream->act == ACT_WON][page], seconds,
                  clamped(2.5F * fminf(seconds, is_last ? 1 : page_s - seconds), 0, 1));
    if (is_last)
        draw_paragraph(&ui->canvas, row,
                       PEN(14, COLOR_XP, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                       phrase("%s. %s", awakening_words(&r->awakening).text,
                              r->career->is_lent ? _("This hero was only lent.")
                                                 : _("Your hero is saved, and can dream again."))
                           .text);
    if (ui_key(ui, SDLK_ESCAPE))
        r->report.dialog = DIALOG_MENU;
    return true;
}
