/* What is kept of the player between matches, and the journal's page that sets it. */
#include "client/games/dreams/reverie.h"

#include "client/games/saved.h"

#define MANNERS_FILE "dreams.yaml"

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

void reverie_show_manners(Reverie *r, Rect *rest)
{
    Ui *ui = r->ui;
    Rect row = cut_top(rest, BUTTON_HEIGHT, GRID);
    const float width = fminf(206, row.w / 2 - 4);
    if (ui_button(ui, cut_left(&row, width, GRID),
                  &(Button){"All the controls", .tip.key = SDLK_F1}))
        reverie_open(r, LEAF_HELP);
    if (ui_button(ui, cut_left(&row, width, 0), &(Button){.label = "The introduction"}))
        reverie_open(r, LEAF_INTRODUCTION);
}
