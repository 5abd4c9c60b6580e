/* The journal's ten saves, which can be copied, loaded and begun at home. */
#include "client/games/dreams/reverie.h"

#include "common/rules/career.h"

static const SaveRow *save_at(const Reverie *r, uint8_t slot)
{
    return view_row(play_view(r->play), VIEW_SAVES, (uint32_t)r->seat * SAVES_MAX + slot);
}

static Phrase record_of(const SaveRow *save)
{
    return phrase(_("%u experience  ·  %u won  ·  %u lost"), save->xp, save->wins, save->losses);
}

static void show_save(Reverie *r, Rect rect, uint8_t slot)
{
    Canvas *canvas = &r->ui->canvas;
    const SaveRow *save = save_at(r, slot);
    if (ui_row(r->ui, rect, slot == r->save) || ui_key(r->ui, reverie_slot_key(slot)))
        r->save = slot;
    Rect rest = rect_inset(rect, rect.h < 50 ? 2 : 18);
    draw_text(canvas, cut_left(&rest, 32, GRID),
              PEN(20, save != NULL ? COLOR_ACCENT : COLOR_FAINT, .face = FACE_BOLD,
                  .align = ALIGN_CENTRE),
              phrase("%d", slot + 1).text);
    if (save == NULL) {
        draw_text(canvas, rest, PEN(14, COLOR_FAINT), _("Empty"));
        return;
    }
    Rect head = cut_top(&rest, rest.h * 0.55F, 0);
    if (slot == r->career->slot)
        draw_labelled_icon(canvas, cut_right(&head, 84, 0), PEN(12, COLOR_GOOD, .face = FACE_BOLD),
                           ICON_PLAY, COLOR_GOOD, _("In play"));
    draw_text(canvas, head, PEN(15, COLOR_TEXT, .face = FACE_BOLD),
              phrase(_("Level %d"), career_level(r->rules, save->xp)).text);
    draw_text(canvas, rest, PEN(12, COLOR_MUTED), record_of(save).text);
}

static void carry_out(Reverie *r, Command command)
{
    reverie_send(r, command);
    r->leaf = LEAF_SAVES;
    if (command.kind == DREAMS_BEGIN)
        reverie_open(r, LEAF_INTRODUCTION);
}

static void show_deed(Reverie *r, Rect rect, DreamsCommand kind, Button button)
{
    if (!reverie_is_home(r))
        button.tip.refusal = why_refused(REFUSAL_NOT_AT_HOME);
    if (!ui_button(r->ui, rect, &button))
        return;
    r->overwrite = (Command){(uint8_t)kind, .slot = r->save};
    if (kind != DREAMS_LOAD && save_at(r, r->save) != NULL)
        r->leaf = LEAF_OVERWRITE;
    else
        carry_out(r, r->overwrite);
}

void reverie_show_saves(Reverie *r, Rect *rest)
{
    const bool is_narrow = rest->w < 560;
    for (int32_t slot = 0; slot < SAVES_MAX; slot++)
        show_save(r, cut_lane(rest, slot, SAVES_MAX, is_narrow ? 38 : 84), (uint8_t)slot);
    const char *in_play = r->save == r->career->slot ? _("This is the hero in play.") : NULL;
    const char *empty = save_at(r, r->save) == NULL ? why_refused(REFUSAL_SLOT_EMPTY) : in_play;
    Rect row = cut_top(rest, BUTTON_HEIGHT, GRID);
    const float width = (row.w - 2 * GRID) / 3;
    show_deed(r, cut_left(&row, width, GRID), DREAMS_LOAD,
              (Button){_("Load"),
                       .tip = {NULL, _("Your present hero stays in its slot."), empty, SDLK_l}});
    show_deed(r, cut_left(&row, width, GRID), DREAMS_COPY,
              (Button){_("Copy here"),
                       .tip = {NULL, _("Your present hero, as it is now."), in_play, SDLK_k}});
    show_deed(r, row, DREAMS_BEGIN,
              (Button){_("Begin anew"), .tip = {NULL, _("With a hero of level 1."), NULL, SDLK_n}});
    ui_cut_paragraph(r->ui, rest, PEN(13, COLOR_MUTED),
                     r->career->is_lent
                         ? _("This hero is only lent to you. Nothing of it is saved.")
                     : reverie_is_home(r) ? _("The hero in play is saved after every dream.")
                                          : _("The hero in play is saved after every dream. "
                                              "Loading and copying are done at home."),
                     0);
}

bool reverie_ask_overwrite(Reverie *r)
{
    const SaveRow *save = save_at(r, r->overwrite.slot);
    if (save == NULL)
        return false;
    const Phrase text =
        phrase(r->overwrite.kind == DREAMS_COPY ? _("It holds a hero of level %d:\n%s\n\nA copy of "
                                                    "yours takes its place. That cannot be undone.")
                                                : _("It holds a hero of level %d:\n%s\n\nA new "
                                                    "hero takes its place. That cannot be undone."),
               career_level(r->rules, save->xp), record_of(save).text);
    const Answer answer =
        reverie_ask(r, phrase(_("Overwrite slot %d?"), r->overwrite.slot + 1).text, text.text,
                    _("Overwrite"), _("Keep it"));
    r->overwrite.queued = answer == ANSWER_YES;
    if (answer == ANSWER_YES)
        carry_out(r, r->overwrite);
    else if (answer == ANSWER_NO)
        r->leaf = LEAF_SAVES;
    return true;
}
