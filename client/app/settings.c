/* Reads, writes and shows the settings. */
#include "client/app/settings.h"

#include "client/app/options.h"
#include "client/audio/sounds.h"
#include "client/games/saved.h"

#define FILE_NAME "settings.yaml"
#define ROW_HEIGHT 36.0F

enum { SCALE_MIN = 70, SCALE_MAX = 200, LOOK_MIN = 20, LOOK_MAX = 400, PERCENT_STEP = 10 };
enum { FRAME_CAP_MAX = 1000 };

static const char *const quality_choices[] = {"low", "medium", "high", "automatic"};

static const Field rows[] = {
    {FIELD(Preferences, language), AS_ENUM(language_codes, LANGUAGE_COUNT)},
    {FIELD(Preferences, quality), AS_ENUM(quality_choices, QUALITY_COUNT + 1),
     .fallback = QUALITY_COUNT},
    {FIELD(Preferences, scale_percent), AS_INT(SCALE_MIN, SCALE_MAX), .fallback = 100},
    {FIELD(Preferences, frame_cap), AS_INT(0, FRAME_CAP_MAX)},
    {FIELD(Preferences, look_percent), AS_INT(LOOK_MIN, LOOK_MAX), .fallback = 100},
    {NAMED("volume_percent", Preferences, volume_percents[VOLUME_ALL]), AS_INT(0, 100),
     .fallback = 80},
    {NAMED("music_percent", Preferences, volume_percents[VOLUME_MUSIC]), AS_INT(0, 100),
     .fallback = 60},
    {NAMED("effects_percent", Preferences, volume_percents[VOLUME_EFFECTS]), AS_INT(0, 100),
     .fallback = 100},
    {NAMED("interface_percent", Preferences, volume_percents[VOLUME_INTERFACE]), AS_INT(0, 100),
     .fallback = 80},
    {FIELD(Preferences, width), AS_INT(0, WINDOW_SIDE_MAX)},
    {FIELD(Preferences, height), AS_INT(0, WINDOW_SIDE_MAX)},
    {FIELD(Preferences, is_full_screen), AS_BOOL},
    {FIELD(Preferences, is_high_dpi), AS_BOOL, .fallback = true},
    {FIELD(Preferences, is_look_inverted), AS_BOOL},
    {FIELD(Preferences, is_motion_reduced), AS_BOOL},
};
static const FieldTable fields = FIELD_TABLE(Preferences, rows);

Preferences preferences_read(const char *folder)
{
    Preferences preferences = {0};
    saved_read(folder, FILE_NAME, &fields, &preferences);
    return preferences;
}

void preferences_write(const Preferences *before, const Preferences *after, const char *folder)
{
    saved_write_changes(folder, FILE_NAME, &fields, before, after);
}

bool preferences_equal(const Preferences *a, const Preferences *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* One tab, while its rows are laid out. */
typedef struct Form {
    Ui *ui;
    Preferences *chosen;
    Rect rest;
    const SettingsDialog *dialog;
} Form;

/* The room for a row's widget: beside its label, or under it where the form is narrow. */
static Rect cut_row(Form *form, const char *label)
{
    const bool is_narrow = form->rest.w < 480;
    Rect row = cut_top(&form->rest, ROW_HEIGHT + (is_narrow ? 22.0F : 0), 12);
    draw_text(&form->ui->canvas, is_narrow ? cut_top(&row, 20, 2) : cut_left(&row, 168, GRID),
              PEN(14, COLOR_TEXT, .face = FACE_BOLD), label);
    return row;
}

static void cut_note(Form *form, const char *note)
{
    Rect room = form->rest;
    if (room.w >= 480)
        cut_left(&room, 168, GRID);
    room.y -= GRID;
    cut_top(&form->rest, draw_paragraph(&form->ui->canvas, room, PEN(12, COLOR_MUTED), note), 2);
}

static void cut_tick(Form *form, const char *label, const Tip *tip, bool *ticked)
{
    ui_tick_box(form->ui, cut_top(&form->rest, ROW_HEIGHT, 0), label, tip, ticked);
}

static Phrase phrase_percent(uint32_t percent)
{
    return phrase(_("%u%%"), percent);
}

static void cut_slider(Form *form, const char *label, uint16_t least, uint16_t most,
                       uint16_t *percent)
{
    Rect row = cut_row(form, label);
    const float range = (float)(most - least);
    float share = (float)(*percent - least) / range;
    draw_text(&form->ui->canvas, cut_right(&row, 52, GRID),
              PEN(14, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_RIGHT),
              phrase_percent(*percent).text);
    if (ui_slider(form->ui, row, &share))
        *percent = (uint16_t)(least + 5 * lroundf(share * range / 5));
}

/* No screen is laid out for fewer than 640 units of height, or 360 of width. */
static void cut_scale(Form *form)
{
    const Rect screen = form->ui->canvas.screen;
    uint16_t *percent = &form->chosen->scale_percent;
    const bool has_room = screen.h > 641 && screen.w > 361;
    const int32_t step =
        ui_stepper(form->ui, cut_row(form, _("Interface scale")), phrase_percent(*percent).text,
                   *percent > SCALE_MIN, *percent < SCALE_MAX && has_room);
    *percent = (uint16_t)SDL_clamp(*percent + step * PERCENT_STEP, SCALE_MIN, SCALE_MAX);
    if (!has_room)
        cut_note(form, _("This window has no room for a larger one."));
}

static void show_display(Form *form)
{
    static const Choice qualities[] = {{N_("Auto"), QUALITY_COUNT},
                                       {N_("Low"), QUALITY_LOW},
                                       {N_("Medium"), QUALITY_MEDIUM},
                                       {N_("High"), QUALITY_HIGH},
                                       {0}};
    static const Choice caps[] = {{N_("Display"), 0}, {"30", 30},   {"60", 60},
                                  {"120", 120},       {"240", 240}, {0}};
    Ui *ui = form->ui;
    Preferences *chosen = form->chosen;
    ui_choice(ui, cut_row(form, _("Quality")), qualities, &chosen->quality);
    const char *in_use = _(qualities[form->dialog->quality + 1].label);
    if (form->dialog->is_quality_forced)
        cut_note(form, phrase(_("The command line has set it for this run: %s."), in_use).text);
    else if (chosen->quality == QUALITY_COUNT)
        cut_note(form, phrase(_("It follows how fast this machine draws. Now: %s."), in_use).text);
    ui_choice(ui, cut_row(form, _("Frames a second")), caps, &chosen->frame_cap);
    cut_scale(form);
    cut_tick(form, _("Full screen"), &(Tip){.key = SDLK_F11}, &chosen->is_full_screen);
    cut_tick(
        form, _("High DPI"),
        &(Tip){.text = _("Draws the scene with every pixel of a dense display. Text always is.")},
        &chosen->is_high_dpi);
}

static void show_sound(Form *form)
{
    static const char *const labels[VOLUME_COUNT] = {
        [VOLUME_ALL] = N_("All sound"),
        [VOLUME_MUSIC] = N_("Music"),
        [VOLUME_EFFECTS] = N_("Sound effects"),
        [VOLUME_INTERFACE] = N_("Buttons and notices"),
    };
    Ui *ui = form->ui;
    for (size_t volume = 0; volume < VOLUME_COUNT; volume++) {
        uint16_t *percent = &form->chosen->volume_percents[volume], before = *percent;
        cut_slider(form, _(labels[volume]), 0, 100, percent);
        if (*percent != before && volume != VOLUME_MUSIC)
            sounds_play(ui->sounds, volume == VOLUME_EFFECTS ? SOUND_HIT : SOUND_PRESS);
    }
    const Speakers speakers = sounds_speakers(ui->sounds);
    if (speakers != SPEAKERS_NONE && speakers != SPEAKERS_UNPLUGGED)
        return;
    ui_cut_paragraph(ui, &form->rest, PEN(14, COLOR_ACCENT),
                     speakers == SPEAKERS_NONE
                         ? _("There is no sound, because no audio device was found.")
                         : _("Sound is off, because the audio device was unplugged."),
                     GRID);
    if (ui_button(ui, cut_top(&form->rest, ROW_HEIGHT, 0),
                  &(Button){.label = _("Turn sound on"), .icon = ICON_VOLUME}))
        sounds_reopen(ui->sounds);
}

static void show_general(Form *form)
{
    /* Each is in its own words, for whoever cannot read the one in use. */
    static const Choice languages[] = {{N_("System"), LANGUAGE_SYSTEM},
                                       {"English", LANGUAGE_ENGLISH},
                                       {"Deutsch", LANGUAGE_GERMAN},
                                       {"Türkçe", LANGUAGE_TURKISH},
                                       {0}};
    Preferences *chosen = form->chosen;
    ui_choice(form->ui, cut_row(form, _("Language")), languages, &chosen->language);
    cut_note(form, _("German and Turkish are machine translated."));
    cut_slider(form, _("Mouse speed"), LOOK_MIN, LOOK_MAX, &chosen->look_percent);
    cut_note(form, _("For looking about, with the mouse or a stick."));
    cut_tick(form, _("Invert looking up and down"), NULL, &chosen->is_look_inverted);
    cut_tick(
        form, _("Reduced motion"),
        &(Tip){.text = _("Nothing shakes, sways or drifts for show, and cameras do not glide.")},
        &chosen->is_motion_reduced);
}

bool settings_show(SettingsDialog *dialog, Ui *ui)
{
    static const Tab tabs[] = {{.label = N_("General"), .icon = ICON_WRENCH},
                               {.label = N_("Picture"), .icon = ICON_EYE},
                               {.label = N_("Sound"), .icon = ICON_VOLUME},
                               {.label = N_("Keys"), .icon = ICON_KEYBOARD},
                               {0}};
    static void (*const forms[])(Form *) = {show_general, show_display, show_sound};
    Rect rest = ui_dialog(ui, 600, 560);
    const bool closed = ui_heading(ui, &rest, _("Settings"), SDLK_ESCAPE);
    if (ui_tabs(ui, cut_top(&rest, 44, 2 * GRID), tabs, &dialog->tab))
        dialog->scroll = 0;
    if (dialog->tab == COUNT_OF(forms)) {
        keys_page_show(dialog->keys, ui, rest);
        return !closed;
    }
    Form form = {ui, &ui->preferences, ui_scroll_begin(ui, rest, dialog->height, &dialog->scroll),
                 dialog};
    const float top = form.rest.y;
    form.rest.h = 100 * ROW_HEIGHT;
    forms[dialog->tab](&form);
    dialog->height = form.rest.y - top;
    ui_scroll_end(ui);
    return !closed;
}
