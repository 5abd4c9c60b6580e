/* The card: the figures of what the pointer is on, or else of what is selected. */
#include "client/games/arena/cell.h"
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
    /* On a narrow screen it hangs from the top, unless that would hide what it tells of. */
    const bool hangs = ui_is_narrow(hud->ui) && hud->ui->pointer.y > room.y + height + 2 * GRID;
    const Rect card = (hangs ? cut_top : cut_bottom)(&room, height, 0);
    if (ui_is_narrow(hud->ui) && !hangs)
        cut_bottom(&hud->layout.clear, height, 0);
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

/* What skills and items add. Only a team's own are known. */
static Boost career_boost(const Hud *hud, const EntityRow *entity)
{
    const MageRow *mage = entity->seat != SEAT_NONE
                              ? view_row(hud->now.view, VIEW_MAGES, (uint32_t)entity->seat)
                              : NULL;
    if (mage == NULL)
        return (Boost){0};
    const Role role = hud->rules->units[entity->unit].role;
    const Ref worn[] = {mage->weapon, mage->armour};
    Boost boost = career_totals(hud->rules, mage->skills, mage->level).boosts[role];
    for (size_t i = 0; role == ROLE_HERO && i < COUNT_OF(worn); i++)
        if (worn[i] != REF_NONE)
            boost = boost_sum(boost, arena_rules(hud->rules)->items[worn[i]].boost);
    return boost;
}

static Phrase describe_entity(const Hud *hud, const EntityRow *entity)
{
    Variant variant = unit_variant(hud->rules, entity->unit, entity->grade);
    variant.ability = arena_usual_ability(&hud->now, entity);
    variant.boost = boost_sum(variant.boost, career_boost(hud, entity));
    /* The row's own health and sight include these. */
    variant.boost.health = variant.boost.sight = 0;
    Phrase upgrades = {""};
    for (uint32_t i = 0; i < variant.upgrade_count; i++)
        upgrades = phrase("%s%s%s", upgrades.text, i > 0 ? ", " : "",
                          _(hud->rules->upgrades[variant.upgrades[i]].name));
    if (variant.upgrade_count > 0)
        upgrades = phrase(_("Upgrades: %s"), upgrades.text);
    const Phrase figures = describe_both(
        upgrades.text, describe_fighter(hud->rules, entity->unit, &variant, entity->sight).text);
    return describe_both(figures.text, describe_condition(hud->rules, entity).text);
}

static void draw_entity_card(Hud *hud, const EntityRow *entity)
{
    Canvas *canvas = &hud->ui->canvas;
    const UnitRules *unit = &hud->rules->units[entity->unit];
    Rect head = draw_card(hud, describe_entity(hud, entity).text);

    const Rect picture = cut_left(&head, HEAD_HEIGHT, PADDING);
    draw_box(canvas, picture, CORNER, COLOR_RAISED);
    draw_picture(canvas, picture, hud_portrait(hud, entity), COLOR_WHITE);
    Rect title = cut_top(&head, 20, 0);
    draw_text(canvas, cut_right(&title, 56, 0), PEN(12, COLOR_TEXT, .align = ALIGN_RIGHT),
              phrase("%u/%u", entity->health, entity->health_max).text);
    draw_text(canvas, title, TITLE_PEN,
              entity->level > 0 ? phrase(_("%s, level %u"), _(unit->name), entity->level).text
                                : _(unit->name));
    draw_owner(hud, cut_top(&head, 18, 2), entity->seat, _("Neutral"));
    draw_health(canvas, head, entity);
}

static const char *what_a_click_does(const Hud *hud, Place tile)
{
    const Intent intent =
        arena_intent(&hud->now, &hud->selection, hud->aiming, (Click){.tile = tile});
    if (hud_leaves_tower(hud, &intent))
        return _("Click to select your mage again.");
    if (intent.command_count == 0)
        return _(refusal_text(intent.refusal));
    static const char *const deeds[ARENA_COMMAND_COUNT] = {
        [ARENA_MOVE] = N_("Click to walk there."),     [ARENA_ATTACK] = N_("Click to attack."),
        [ARENA_CAPTURE] = N_("Click to capture it."),  [ARENA_CAST] = N_("Click to cast there."),
        [ARENA_BUILD] = N_("Click to build there."),   [ARENA_FIRE] = N_("Click to attack."),
        [ARENA_FOLLOW] = N_("Click to follow."),       [ARENA_DEFEND] = N_("Click to defend it."),
        [ARENA_PATROL] = N_("Click to patrol to it."), [ARENA_READ] = N_("Click to cast there."),
    };
    return _(deeds[intent.commands[0].kind]);
}

static void draw_tile_card(Hud *hud, Place place)
{
    Canvas *canvas = &hud->ui->canvas;
    const TileRow *tile = &hud->now.map->tiles[place];
    const TerrainRules *terrain = &hud->rules->terrains[tile->terrain];
    const char *nature = terrain->step_percent > 100 ? _("Slow to cross.") : "";
    if (terrain->mine)
        nature = _("Pays gold to whoever holds it.");
    Phrase body = describe_both(
        nature, hud->is_watching ? "" : hud_worded(hud, what_a_click_does(hud, place)).text);
    const bool has_loot = tile->item >= 0;
    const Cell loot = has_loot ? cell_of_loot(hud, tile->item) : (Cell){.title = _(terrain->name)};
    if (has_loot)
        body = phrase("%s\n%s\n%s", loot.text.text, _("The mage picks it up by walking here."),
                      body.text);
    Rect head = draw_card(hud, body.text);
    const Rect picture = cut_left(&head, HEAD_HEIGHT, PADDING);
    draw_polygon(canvas, rect_centre(picture), HEAD_HEIGHT / 2, 6,
                 has_loot ? COLOR_RAISED : color_of_rgb(terrain->color));
    if (has_loot)
        draw_cell_face(canvas, picture, &loot);
    draw_text(canvas, cut_top(&head, 26, 0), TITLE_PEN, loot.title);
    draw_owner(hud, cut_top(&head, 18, 0), tile->owner,
               terrain->capturable ? _("Nobody holds it") : _("Nobody can hold it"));
}

bool show_card(Hud *hud)
{
    const EntityRow *hovered = view_entity(hud->now.view, hud->hovered);
    const EntityRow *selected = view_entity(hud->now.view, hud->selection.ids[0]);
    const Place tile = hud->hovered_tile;
    const bool is_narrow = ui_is_narrow(hud->ui);
    if (hud->is_watching && selected != NULL && (is_narrow || hovered == NULL)) {
        draw_entity_card(hud, selected);
        return is_narrow;
    }
    /* A finger leaves the pointer where it tapped, and there a card would stay in the way. */
    const bool is_held = hud->gesture == GESTURE_HOLD;
    if ((hud_has_finger(hud) || (is_narrow && !hud->ui->dragged)) && !is_held)
        return false;
    if (hovered != NULL)
        draw_entity_card(hud, hovered);
    else if (is_narrow && !is_held && !hud_hovers_loot(hud))
        return false;
    else if (tile != PLACE_NONE && hud->now.map->tiles[tile].sight != SIGHT_UNEXPLORED)
        draw_tile_card(hud, tile);
    else if (selected != NULL)
        draw_entity_card(hud, selected);
    return is_narrow;
}
