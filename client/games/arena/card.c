/* The card: the figures of what the pointer is on, or else of what is selected. */
#include "client/games/arena/describe.h"
#include "client/games/arena/hud.h"
#include "client/ui/badges.h"

#define PADDING 10.0F
#define HEAD_HEIGHT 48.0F
#define BODY_PEN PEN(12, COLOR_MUTED)
#define TITLE_PEN PEN(15, COLOR_TEXT, .face = FACE_BOLD)

/* Draws the card and its body, and returns the room for its head. It lets clicks through. */
static Rect draw_card(Hud *hud, const char *body)
{
    Canvas *canvas = &hud->ui->canvas;
    Rect room = hud->layout.card;
    const float body_height = paragraph_height(canvas, room.w - 2 * PADDING, BODY_PEN, body);
    const float height = HEAD_HEIGHT + 6 + body_height + 2 * PADDING;
    const Rect card = (ui_is_narrow(hud->ui) ? cut_top : cut_bottom)(&room, height, 0);
    draw_panel(canvas, card);
    Rect rest = rect_inset(card, PADDING);
    const Rect head = cut_top(&rest, HEAD_HEIGHT, 6);
    draw_paragraph(canvas, rest, BODY_PEN, body);
    return head;
}

static void draw_owner(Hud *hud, Rect rect, Seat seat, const char *nobody)
{
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    if (seat == SEAT_NONE)
        draw_text(&hud->ui->canvas, rect, BODY_PEN, nobody);
    else
        draw_nameplate(&hud->ui->canvas, rect, BODY_PEN,
                       nameplate_of(&hud->now.briefing->setup->seats[seat], seats[seat].stand_in));
}

static void draw_entity_card(Hud *hud, const EntityRow *entity)
{
    Canvas *canvas = &hud->ui->canvas;
    const UnitRules *unit = &hud->rules->units[entity->unit];
    Phrase body = describe_fighter(hud->rules, entity->unit, arena_usual_ability(&hud->now, entity),
                                   entity->sight);
    if (entity->effects != 0 && entity->effect != REF_NONE)
        body = phrase("%s\nNow: %s", body.text, hud->rules->effects[entity->effect].name);
    Rect head = draw_card(hud, body.text);

    const Rect picture = cut_left(&head, HEAD_HEIGHT, PADDING);
    draw_box(canvas, picture, CORNER, COLOR_RAISED);
    draw_picture(canvas, picture, arena_scene_portrait(hud->scene, entity->unit, entity->seat),
                 COLOR_WHITE);
    Rect title = cut_top(&head, 20, 0);
    draw_text(canvas, cut_right(&title, 56, 0), PEN(12, COLOR_TEXT, .align = ALIGN_RIGHT),
              phrase("%u/%u", entity->health, entity->health_max).text);
    draw_text(canvas, title, TITLE_PEN,
              entity->level > 0 ? phrase("%s, level %u", unit->name, entity->level).text
                                : unit->name);
    draw_owner(hud, cut_top(&head, 18, 2), entity->seat, "Neutral");
    draw_health(canvas, head, entity);
}

static const char *what_a_click_does(const Hud *hud, Place tile)
{
    const Intent intent =
        arena_intent(&hud->now, &hud->selection, hud->aiming, (Click){.tile = tile});
    if (intent.command_count == 0)
        return refusal_text(intent.refusal);
    static const char *const deeds[ARENA_COMMAND_COUNT] = {
        [ARENA_MOVE] = "Click to walk there.",    [ARENA_ATTACK] = "Click to attack.",
        [ARENA_CAPTURE] = "Click to capture it.", [ARENA_CAST] = "Click to cast there.",
        [ARENA_BUILD] = "Click to build there.",
    };
    return deeds[intent.commands[0].kind];
}

static void draw_tile_card(Hud *hud, Place place)
{
    Canvas *canvas = &hud->ui->canvas;
    const TileRow *tile = &hud->now.map->tiles[place];
    const TerrainRules *terrain = &hud->rules->terrains[tile->terrain];
    const char *nature = terrain->step_percent > 100 ? "Slow to cross." : "";
    if (terrain->mine)
        nature = "Pays gold to whoever holds it.";
    Rect head = draw_card(hud, describe_both(nature, what_a_click_does(hud, place)).text);
    draw_polygon(canvas, rect_centre(cut_left(&head, HEAD_HEIGHT, PADDING)), HEAD_HEIGHT / 2, 6,
                 color_of_rgb(terrain->color));
    draw_text(canvas, cut_top(&head, 26, 0), TITLE_PEN, terrain->name);
    draw_owner(hud, cut_top(&head, 18, 0), tile->owner,
               terrain->capturable ? "Nobody holds it" : "Nobody can hold it");
}

bool show_card(Hud *hud)
{
    const EntityRow *hovered = view_entity(hud->now.view, hud->hovered);
    const EntityRow *selected = view_entity(hud->now.view, hud->selection.ids[0]);
    const Place tile = hud->hovered_tile;
    const bool is_narrow = ui_is_narrow(hud->ui);
    if (hovered != NULL)
        draw_entity_card(hud, hovered);
    else if (is_narrow)
        return false;
    else if (tile != PLACE_NONE && hud->now.map->tiles[tile].sight != SIGHT_UNEXPLORED)
        draw_tile_card(hud, tile);
    else if (selected != NULL)
        draw_entity_card(hud, selected);
    return is_narrow;
}
