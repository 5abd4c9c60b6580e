/* The card of the selection, and the line about what lies under the pointer. */
#include "client/games/landing/hq.h"

#include "client/games/landing/words.h"
#include "client/hud/cell.h"
#include "client/ui/badges.h"

#define TITLE_PEN PEN(15, COLOR_TEXT, .face = FACE_BOLD)
#define NOTE_PEN PEN(12, COLOR_MUTED)
#define NAME_WIDTH 84.0F
#define ROOMY_HEIGHT 110.0F

static const char *name_of(const Hq *hq, const SquadRow *row, uint32_t men)
{
    const char *name = hq->rules->squads[row->kind].name;
    return _(name[0] != '\0' && men == ROLL_WHOLE
                 ? name
                 : hq->rules->units[roll_unit(hq->rules, row, men)].name);
}

static const TerrainRules *terrain_at(const Hq *hq, Place place)
{
    return ground_terrain(hq->briefing->ground, place);
}

/* The mean for the selected men who are near enough to be known one by one, or else their middle's.
 */
static int32_t cover_of_selection(const Hq *hq)
{
    const Actor *actors = hq->moment.actors;
    int32_t sum = 0, men = 0;
    for (const Actor *actor = actors; actor < actors + hq->moment.actor_count; actor++) {
        const EntityRow *man = &actor->row;
        if ((hq->selected[man->squad] >> man->slot & 1) != 0 && man->state != SOLDIER_DEAD) {
            sum += terrain_at(hq, man->place)->cover;
            men++;
        }
    }
    return men > 0 ? (sum + men / 2) / men : terrain_at(hq, hq->tally.middle)->cover;
}

static void add_fact(Canvas *canvas, Rect *row, Icon icon, Color color, const char *text)
{
    const Pen pen = PEN(13, color);
    const float width = text_width(canvas, pen, text) + 21;
    if (row->w >= fminf(width, 72))
        draw_labelled_icon(canvas, cut_left(row, fminf(width, row->w), 10), pen, icon, color, text);
}

static void draw_condition(Hq *hq, Rect row)
{
    Canvas *canvas = &hq->ui->canvas;
    const Tally *tally = &hq->tally;
    const SquadRow *first = squad_row(hq->view, tally->first);
    const UnitRules *unit = &hq->rules->units[tally->units[0].unit];
    if (tally->squads == 1)
        add_fact(canvas, &row, icon_of_nerve((Nerve)first->nerve),
                 color_of_nerve((Nerve)first->nerve), phrase_doing(first).text);
    for (Nerve nerve = NERVE_BROKEN; tally->squads > 1 && nerve > NERVE_STEADY; nerve--)
        if (tally->nerves[nerve] > 0)
            add_fact(canvas, &row, icon_of_nerve(nerve), color_of_nerve(nerve),
                     phrase(nerve == NERVE_BROKEN ? _("%d broken") : _("%d pinned"),
                            tally->nerves[nerve])
                         .text);
    if (tally->passengers + tally->aboard > 0 && (tally->squads > 1 || tally->aboard < tally->men))
        add_fact(canvas, &row, ICON_BOAT, COLOR_TEXT,
                 phrase(_("%d aboard"), SDL_max(tally->passengers, tally->aboard)).text);
    if (tally->squads > 1 && tally->holding > 0)
        add_fact(canvas, &row, ICON_FLAG, COLOR_TEXT, phrase(_("%d holding"), tally->holding).text);
    if (tally->aboard == tally->men || (tally->unit_count == 1 && gait_floats(unit->gait)))
        return;
    const int32_t cover = cover_of_selection(hq);
    add_fact(canvas, &row, ICON_SHIELD, cover >= 40 ? COLOR_GOOD : COLOR_TEXT,
             cover > 0 ? phrase(_("%d%% cover"), cover).text : _("No cover"));
}

static Phrase phrase_strength(const Hq *hq)
{
    const Tally *tally = &hq->tally;
    const SquadRow *first = squad_row(hq->view, tally->first);
    const int32_t full = squad_men(&hq->rules->squads[first->kind]);
    if (tally->squads > 1)
        return tally->men == tally->squads
                   ? phrase(_("%d in all"), tally->men)
                   : phrase(_("%d in %d squads"), tally->men, tally->squads);
    if (full == 1)
        return phrase(_("%d%% fit"), first->health * 100 / 16);
    if (hq_team_of(hq, first->seat) != hq->team && !hq->is_watching)
        return phrase(_("%d in sight"), tally->men);
    return phrase(C_("men", "%d of %d"), tally->men,
                  hq->selected[tally->first] == ROLL_WHOLE ? full : first->men);
}

static void draw_heading(Hq *hq, Rect row, const char *title)
{
    Canvas *canvas = &hq->ui->canvas;
    const Pen pen = PEN(13, COLOR_ACCENT, .face = FACE_BOLD);
    const Phrase strength = phrase_strength(hq);
    const Team team = hq_team_of(hq, squad_row(hq->view, hq->tally.first)->seat);
    draw_text(canvas, cut_right(&row, text_width(canvas, pen, strength.text), GRID), pen,
              strength.text);
    draw_nameplate(canvas, row, TITLE_PEN, (Nameplate){team, .name = title});
}

static Cell cell_of_unit(Hq *hq, Ref unit)
{
    const UnitRules *kind = &hq->rules->units[unit];
    const Seat seat = squad_row(hq->view, hq->tally.first)->seat;
    return (Cell){.portrait = landing_scene_portrait(hq->scene, unit, seat),
                  .title = _(kind->name),
                  .text = phrase("%s.\n%s", phrase_arms(hq->rules, unit).text, _(kind->text))};
}

static void show_one_unit(Hq *hq, Rect rest, bool is_roomy)
{
    Canvas *canvas = &hq->ui->canvas;
    const Tally *tally = &hq->tally;
    const Ref unit = tally->units[0].unit;
    const Cell cell = cell_of_unit(hq, unit);
    const Rect frame = cut_left(&rest, fminf(rest.h, rest.w / 4), GRID);
    show_exhibit(hq->ui, rect_around(rect_centre(frame), frame.w, frame.w), &cell);
    draw_heading(hq, cut_top(&rest, 20, 0),
                 tally->squads > 1
                     ? cell.title
                     : name_of(hq, squad_row(hq->view, tally->first), hq->selected[tally->first]));
    draw_condition(hq, cut_top(&rest, is_roomy ? 20 : 18, 0));
    Rect arms = cut_top(&rest, 18, 0);
    add_fact(canvas, &arms, icon_of_unit(hq->rules, unit), COLOR_TEXT,
             phrase_arms(hq->rules, unit).text);
    if (is_roomy)
        draw_excerpt(canvas, rect_moved(rest, 0, 2), NOTE_PEN, _(hq->rules->units[unit].text));
}

/* With room to spare it has its name beside it. True when it is clicked. */
static bool show_unit_count(Hq *hq, Rect rest, const UnitCount *count)
{
    Canvas *canvas = &hq->ui->canvas;
    Cell cell = cell_of_unit(hq, count->unit);
    cell.text = phrase("%s\n%s", cell.text.text,
                       _("Click for only these, or Shift+click to leave them out."));
    const Rect row = cut_top(&rest, fminf(rest.w, rest.h), 0);
    rest = row;
    Rect frame = cut_left(&rest, row.h, 6);
    const bool clicked = ui_cell(hq->ui, frame, &cell);
    draw_text(canvas, rect_inset(cut_bottom(&frame, 18, 0), 2),
              PEN(12, COLOR_WHITE, .face = FACE_BOLD, .align = ALIGN_RIGHT, .outlined = true),
              phrase("%d", count->men).text);
    if (rest.w >= NAME_WIDTH - GRID)
        draw_excerpt(canvas, rest, NOTE_PEN, cell.title);
    return clicked;
}

static void show_units(Hq *hq, Rect rest, bool is_roomy)
{
    const Tally *tally = &hq->tally;
    if (is_roomy)
        draw_heading(hq, cut_top(&rest, 20, 0), _("Selection"));
    draw_condition(hq, cut_top(&rest, 18, 4));
    const float room = fminf(160, (rest.w + 4) / (float)tally->unit_count - 4);
    const float width = room >= rest.h + NAME_WIDTH ? room : fminf(room, fmaxf(rest.h, 44));
    Ref chosen = REF_NONE;
    for (const UnitCount *count = tally->units; count < tally->units + tally->unit_count; count++)
        if (show_unit_count(hq, cut_left(&rest, width, 4), count))
            chosen = count->unit;
    if (chosen != REF_NONE)
        hq_choose_unit(hq, chosen);
}

/* For one who has skipped the lesson. It hides nothing from the pointer. */
static void draw_advice(Hq *hq, Rect room, const char *text)
{
    Canvas *canvas = &hq->ui->canvas;
    const Pen pen = PEN(14, COLOR_TEXT, .align = ALIGN_CENTRE);
    const float height = paragraph_height(canvas, room.w - 2 * GRID, pen, text) + 2 * GRID;
    const Rect rect = cut_bottom(&room, height, 0);
    draw_panel(canvas, rect);
    draw_paragraph(canvas, rect_inset(rect, GRID), pen, text);
}

static bool needs_advice(const Hq *hq)
{
    return !hq->has_ordered && !hq->is_watching && !hq_is_out(hq) && hq->briefing_seconds <= 0 &&
           hq->scenario->kind != SCENARIO_TUTORIAL && hq->ui->input->device == DEVICE_MOUSE;
}

void hq_show_card(Hq *hq)
{
    if (hq->tally.men == 0 && hq->layout.card.h > 0 && needs_advice(hq))
        draw_advice(hq, hq->layout.card,
                    _("Your men fire by themselves. To move them, click a banner or drag a box "
                      "round them, and then right click where they are to go."));
    if (hq->tally.men == 0 || hq->layout.card.h == 0)
        return;
    ui_panel(hq->ui, hq->layout.card);
    (hq->tally.unit_count == 1 ? show_one_unit : show_units)(hq, rect_inset(hq->layout.card, GRID),
                                                             hq->layout.card.h >= ROOMY_HEIGHT);
}

/* It hides nothing from the pointer, which would make it come and go. */
static void draw_glance(Hq *hq, Icon icon, Color color, const char *name, const char *note)
{
    Canvas *canvas = &hq->ui->canvas;
    const Pen bold = PEN(13, COLOR_TEXT, .face = FACE_BOLD), plain = PEN(13, COLOR_MUTED);
    const float name_width = text_width(canvas, bold, name) + 21;
    const float note_width = text_width(canvas, plain, note);
    Rect room = hq->layout.glance;
    Rect rect = cut_bottom(&room, 26, 4);
    rect = cut_right(&rect, fminf(rect.w, name_width + note_width + 26), 0);
    hq->layout.glance = room;
    draw_box(canvas, rect, CORNER, color_faded(COLOR_PANEL, 0.9F));
    Rect rest = rect_inset(rect, GRID);
    draw_labelled_icon(
        canvas,
        cut_left(&rest, fminf(name_width, fmaxf(rest.w / 2, rest.w - GRID - note_width)), GRID),
        bold, icon, color, name);
    draw_text(canvas, rest, plain, note);
}

void hq_show_glance(Hq *hq)
{
    const Pointed *at = &hq->pointed;
    if (at->place == PLACE_NONE)
        return;
    const SquadRow *row = at->squad != REF_NONE ? squad_row(hq->view, at->squad) : NULL;
    const TerrainRules *terrain =
        terrain_at(hq, row != NULL && at->pennant >= 0 ? row->place : at->place);
    if (row == NULL || !ui_is_narrow(hq->ui))
        draw_glance(hq, ICON_TERRAIN, color_mixed(color_of_rgb(terrain->color), COLOR_WHITE, 0.2F),
                    _(terrain->name), phrase_going(terrain).text);
    if (row == NULL)
        return;
    const Team team = hq_team_of(hq, row->seat);
    const bool is_ally = team == hq->team && row->seat != hq->seat;
    draw_glance(
        hq, icon_of_unit(hq->rules, roll_unit(hq->rules, row, ROLL_WHOLE)), team_ink(team),
        name_of(hq, row, ROLL_WHOLE),
        is_ally
            ? phrase(
                  _("Led by %s"),
                  nameplate_name(nameplate_of(&hq->briefing->setup->seats[row->seat], false)).text)
                  .text
            : phrase_doing(row).text);
}
