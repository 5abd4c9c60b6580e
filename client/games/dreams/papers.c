/* What stands over the screen: the journal's frame, and a question to confirm. */
#include "client/games/dreams/reverie.h"

#define JOURNAL_WIDTH 720.0F
#define JOURNAL_HEIGHT 584.0F

void reverie_open(Reverie *r, Leaf leaf)
{
    r->leaf = leaf;
    r->scroll = r->page_s = 0;
    r->page = 0;
    r->save = r->career->slot;
}

/* The safe answer is the one that stands out, and the one that Escape gives. */
Answer reverie_ask(Reverie *r, const char *title, const char *text, const char *yes, const char *no)
{
    Ui *ui = r->ui;
    const Pen pen = PEN(14, COLOR_TEXT);
    const float width = ui_dialog_width(ui, 340);
    Rect rest = ui_dialog(ui, width,
                          60 + paragraph_height(&ui->canvas, width, pen, text) + 2 * BUTTON_HEIGHT);
    const bool closed = ui_heading(ui, &rest, title, SDLK_ESCAPE);
    ui_cut_paragraph(ui, &rest, pen, text, 12);
    const bool agrees = ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, GRID),
                                  &(Button){.label = yes, .tip.key = SDLK_y});
    const bool declines = ui_button(ui, rest, &(Button){.label = no, .look = LOOK_PRIMARY});
    return agrees ? ANSWER_YES : closed || declines ? ANSWER_NO : ANSWER_NONE;
}

static bool ask_give_up(Reverie *r)
{
    const bool is_alone = r->vision->briefing->setup->seats_count == 1;
    const Phrase text = phrase(
        is_alone
            ? _("It counts as a defeat, which costs you %u experience.")
            : _("Your hero goes down, and cannot be revived. Once all are down, the dream is lost. "
                "That costs you %u experience."),
        reverie_stake(r, r->vision->venue->scape));
    const Answer answer = reverie_ask(r, _("Give up this dream?"), text.text,
                                      C_("a dream", "Give up"), _("Dream on"));
    if (answer == ANSWER_YES)
        reverie_send(r, (Command){.kind = DREAMS_GIVE_UP});
    return answer == ANSWER_NONE;
}

bool reverie_is_taught_journal(const Reverie *r)
{
    return r->leaf == LEAF_POWERS && strcmp(r->guidance.point_at, "powers") == 0;
}

/* A tab's own key closes the journal. */
static bool show_journal(Reverie *r)
{
    static void (*const pages[])(Reverie *, Rect *) = {reverie_show_hero, reverie_show_powers,
                                                       reverie_show_saves};
    Tab tabs[] = {{N_("Hero"), ICON_PLAYER, 0, SDLK_c},
                  {N_("Powers"), ICON_FIRE, 0, SDLK_p},
                  {N_("Saves"), ICON_SAVE, 0, SDLK_e},
                  {0}};
    Ui *ui = r->ui;
    uint16_t tab = (uint16_t)r->leaf;
    if (r->vision->own == NULL) {
        tabs[1].label = NULL;
        tab = LEAF_HERO;
    }
    Rect rest = ui_dialog(ui, JOURNAL_WIDTH,
                          JOURNAL_HEIGHT + (reverie_is_taught_journal(r) ? 45.0F : 0)),
         head = cut_top(&rest, 40, 12);
    const bool closed =
        ui_close_button(ui, rect_around(rect_centre(cut_right(&head, 32, GRID)), 32, 32),
                        SDLK_ESCAPE) ||
        ui_key(ui, tabs[tab].key);
    if (ui_tabs(ui, head, tabs, &tab))
        reverie_open(r, (Leaf)tab);
    if (reverie_is_taught_journal(r))
        ui_goal(ui, &rest, &(Guidance){.speech = "", .goal = r->guidance.goal, .mark.x = -1},
                &r->hearing.dismissed);
    Rect all = ui_scroll_begin(ui, rest, r->journal_height, &r->scroll);
    const float top = all.y;
    pages[tab](r, &all);
    r->journal_height = all.y - top;
    ui_scroll_end(ui);
    return !closed;
}

void reverie_show_paper(Reverie *r)
{
    static bool (*const papers[LEAF_NONE])(Reverie *) = {[LEAF_HERO] = show_journal,
                                                         [LEAF_POWERS] = show_journal,
                                                         [LEAF_SAVES] = show_journal,
                                                         [LEAF_OVERWRITE] = reverie_ask_overwrite,
                                                         [LEAF_DOOR] = reverie_show_door,
                                                         [LEAF_GIVE_UP] = ask_give_up,
                                                         [LEAF_INTRODUCTION] =
                                                             reverie_show_introduction};
    ui_shade(r->ui);
    if (!papers[r->leaf](r))
        r->leaf = LEAF_NONE;
}

Rect cut_lane(Rect *rest, int32_t index, int32_t count, float height)
{
    const int32_t lanes = rest->w >= 560 ? 2 : 1, rows = (count + lanes - 1) / lanes;
    const int32_t lane = index / rows;
    const float width = (rest->w + GRID) / (float)lanes - GRID;
    const Rect rect = {rest->x + (width + GRID) * (float)lane,
                       rest->y + (height + 4) * (float)(index % rows), width, height};
    if (index == count - 1)
        cut_top(rest, (height + 4) * (float)rows, 4);
    return rect;
}
