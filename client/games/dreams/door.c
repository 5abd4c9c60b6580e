/* A door's paper: whose dream it is, what is at stake, and whether to go in. */
#include "client/games/dreams/reverie.h"

#include "common/rules/career.h"

#define TEXT_PEN PEN(14, COLOR_TEXT)

static Rect cut_fact(Canvas *canvas, Rect *rest, const char *name, const char *value, Color color)
{
    Rect row = cut_top(rest, 24, 0);
    draw_text(canvas, cut_left(&row, row.w < 360 ? 76 : 96, 0), PEN(13, COLOR_MUTED), name);
    draw_text(canvas, row, PEN(14, color, .face = FACE_BOLD), value);
    return row;
}

uint32_t reverie_stake(const Reverie *r, const Scape *scape)
{
    return SDL_min(scape->xp / 2U, r->career->xp - career_xp_for_level(r->rules, r->level));
}

static void show_facts(Reverie *r, Rect *rest, const Scape *scape)
{
    Canvas *canvas = &r->ui->canvas;
    const int32_t suits = r->rules->scenarios[r->door].seats[0].level;
    const uint32_t cost = reverie_stake(r, scape);
    cut_fact(canvas, rest, _("Sleeper"),
             scape->sleeper[0] != '\0' ? _(scape->sleeper) : _("Nobody knows"), COLOR_TEXT);
    const Rect stars = cut_fact(canvas, rest, C_("of a dream", "Danger"), "", COLOR_TEXT);
    draw_rating(canvas, (Spot){stars.x + 44, rect_centre(stars).y}, 18, scape->rating, 1);
    cut_fact(canvas, rest, C_("a level", "Suits"),
             phrase(_("Level %d. You are level %d"), suits, r->level).text,
             r->level < suits ? COLOR_BAD : COLOR_TEXT);
    cut_fact(canvas, rest, _("Victory"), phrase(_("+%u experience"), scape->xp).text, COLOR_XP);
    cut_fact(canvas, rest, _("Defeat"),
             cost == 0 ? _("Costs you nothing now") : phrase(_("−%u experience"), cost).text,
             COLOR_TEXT);
    cut_top(rest, GRID, 0);
}

static void show_difficulty(Reverie *r, Rect *rest, bool is_settled)
{
    static const Choice choices[] = {
        {N_("Easy"), AI_EASY}, {N_("Normal"), AI_NORMAL}, {N_("Hard"), AI_HARD}, {0}};
    const bool is_castle = dreams_scape(r->rules, r->door)->kind == SCAPE_CASTLE;
    const char *const meanings[AI_LEVEL_COUNT] = {
        _("Nightmares are slower, and deal 1 damage."),
        is_castle ? _("Balls and shields, but the Tyrant uses every power.")
                  : _("Nightmares use only the balls and shields."),
        _("Nightmares use every power.")};
    Ui *ui = r->ui;
    const Command *pending = reverie_pending(r, DREAMS_DIFFICULTY);
    const uint16_t chosen = pending != NULL ? pending->slot : r->vision->dream->difficulty;
    ui_cut_caption(ui, rest, _("DIFFICULTY"));
    Rect row = cut_top(rest, 36, 4);
    const float width = (row.w - 8) / 3;
    for (const Choice *choice = choices; choice->label != NULL; choice++) {
        const Button button = {.label = _(choice->label),
                               .chosen = choice->value == chosen,
                               .tip = {.text = meanings[choice->value],
                                       .refusal = is_settled && choice->value != chosen
                                                      ? _("It has been chosen.")
                                                      : NULL,
                                       .key = SDLK_1 + choice->value}};
        if (ui_button(ui, cut_left(&row, width, 4), &button) && choice->value != chosen)
            reverie_send(r, (Command){DREAMS_DIFFICULTY, .slot = (uint8_t)choice->value});
    }
    draw_text(&ui->canvas, cut_top(rest, 20, GRID), PEN(13, COLOR_MUTED), meanings[chosen]);
}

/* What is to be said above the buttons. */
static Phrase note_of(const Reverie *r, const Scape *scape, bool is_asked)
{
    if (is_asked)
        return phrase(_("%s asks you in. You go along in %u s."),
                      reverie_name(r, r->vision->dream->asker), reverie_door_wait_s(r));
    if (r->level < scape->opens_at)
        return phrase(_("It opens at level %u."), scape->opens_at);
    return phrase("%s", r->vision->briefing->setup->seats_count > 1
                            ? _("Ask the party into this dream?")
                            : _("Enter this dream?"));
}

bool reverie_show_door(Reverie *r)
{
    Ui *ui = r->ui;
    const Scenario *dream = &r->rules->scenarios[r->door];
    const Scape *scape = dreams_scape(r->rules, r->door);
    const bool is_asked = r->vision->dream->door == r->door;
    const bool is_shut = !is_asked && r->level < scape->opens_at;
    const Phrase note = note_of(r, scape, is_asked);
    const float width = ui_dialog_width(ui, 400);
    Rect rest =
        ui_dialog(ui, width, 338 + paragraph_height(&ui->canvas, width, TEXT_PEN, _(dream->text)));
    const bool closed = ui_heading(ui, &rest, _(dream->name), SDLK_ESCAPE);
    ui_cut_paragraph(ui, &rest, TEXT_PEN, _(dream->text), GRID);
    show_facts(r, &rest, scape);
    show_difficulty(r, &rest, is_asked);
    draw_labelled_icon(&ui->canvas, cut_top(&rest, 20, GRID),
                       PEN(14, is_shut ? COLOR_BAD : COLOR_ACCENT, .face = FACE_BOLD),
                       is_shut ? ICON_LOCK : ICON_NIGHT, is_shut ? COLOR_BAD : COLOR_ACCENT,
                       note.text);
    const Button yes = {.label = is_asked ? _("Agree") : C_("a dream", "Enter"),
                        .look = LOOK_PRIMARY,
                        .tip = {.refusal = is_shut ? note.text : NULL, .key = SDLK_RETURN}};
    const Button no = {.label = is_asked ? _("Decline") : _("Not now"), .tip.key = SDLK_ESCAPE};
    const bool declines = ui_button(ui, cut_left(&rest, rest.w / 2 - 4, GRID), &no) || closed;
    const bool enters = ui_button(ui, rest, &yes) || (!is_shut && ui_key(ui, SDLK_e));
    if (enters)
        reverie_send(r, (Command){DREAMS_ENTER, .item = r->door});
    else if (declines && is_asked)
        reverie_send(r, (Command){.kind = DREAMS_DECLINE});
    return !enters && !declines;
}
