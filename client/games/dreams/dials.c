/* The bottom of the screen: the two rings, each hand's power and its quick slots. */
#include "client/games/dreams/reverie.h"

#include "client/hud/dial.h"

static void show_rings(Reverie *r)
{
    const SeenHero *hero = r->hero;
    const Dreamer *own = r->vision->own;
    float energy = hero->row.energy;
    if (own != NULL)
        energy = (float)mana_at(&own->mana, dreamer_well(r->rules, own), own->tick) / ENERGY_GRAIN;
    ui_dial(r->ui, r->layout.rings[0],
            &(Dial){"health", _("Health"),
                    _("At none you are down. It is whole again in each dream."), ICON_HEART,
                    COLOR_HEALTH, hero->entity.health, health_share(&hero->entity),
                    r->blows.health_trail},
            &r->guidance);
    ui_dial(r->ui, r->layout.rings[1],
            &(Dial){"energy", _("Energy"), _("Every power costs some. It comes back by itself."),
                    ICON_BURST, COLOR_ENERGY, hero->row.energy,
                    energy / r->rules->units[r->lore->hero].energy, 0},
            &r->guidance);
}

/* Shades what is left of its cooldown, and says so if it cannot be paid for. */
static void draw_readiness(Reverie *r, Rect rect, int32_t power)
{
    Canvas *canvas = &r->ui->canvas;
    const Dreamer *own = r->vision->own;
    const AbilityRules *ability = reverie_power(r, power);
    if (own == NULL)
        return;
    const float left_s =
        (float)(own->mana.ready_tick[power] - r->vision->level_tick) / DREAMS_TICK_HZ;
    Rect face = rect_inset(rect, 2);
    if (reverie_in_town(r) || own->is_down) {
        draw_box(canvas, face, 4, color_faded(COLOR_PANEL, 0.6F));
        return;
    }
    if (mana_at(&own->mana, dreamer_well(r->rules, own), own->tick) < mana_cost(ability)) {
        draw_box(canvas, face, 4, 0x0c2440c0);
        draw_icon(canvas, (Spot){face.x + face.w - 8, face.y + face.h - 8}, 14, ICON_NO_FIRE,
                  COLOR_ENERGY);
    }
    if (left_s <= 0 || ability->cooldown_ms == 0)
        return;
    const float share = fminf(1, left_s * 1000 / (float)ability->cooldown_ms);
    draw_box(canvas, cut_bottom(&face, face.h * share, 0), 4, color_faded(COLOR_WELL, 0.68F));
    if (ability->cooldown_ms > 1000)
        draw_countdown(canvas, rect, (uint32_t)ceilf(left_s));
}

static Cell cell_of(const Reverie *r, const AbilityRules *ability)
{
    return (Cell){.icon = ability->icon,
                  .color = color_of_rgb(ability->color),
                  .title = _(ability->name),
                  .text = phrase("%s\n%s", power_numbers(r->rules, ability, r->level).text,
                                 power_price(ability).text)};
}

bool reverie_slot(Reverie *r, Rect rect, int32_t slot)
{
    const Loadout *worn = &r->outfit.worn;
    Cell cell = cell_of(r, reverie_power(r, worn->quick[slot]));
    cell.chosen = worn->chosen[slot / QUICK_SLOTS] == slot % QUICK_SLOTS;
    cell.key = reverie_slot_key(slot);
    const bool pressed = ui_cell(r->ui, rect, &cell);
    if (!reverie_has_pad(r))
        draw_text(&r->ui->canvas, (Rect){rect.x + 4, rect.y + 3, rect.w - 8, 12},
                  PEN(11, COLOR_TEXT, .face = FACE_BOLD, .outlined = true),
                  key_name(r->ui, cell.key).text);
    return pressed;
}

/* What a gamepad works that part with, on the corner that is furthest from the rings. */
static void draw_pad_cap(Reverie *r, Rect part, DreamsHand hand, const char *name)
{
    Rect cap = {hand == HAND_LEFT ? part.x - 6 : part.x + part.w - 20, part.y - 6, 26, 18};
    cut_key_cap(&r->ui->canvas, &cap, name);
}

static void show_slots(Reverie *r)
{
    const Rect *slots = r->layout.slots;
    for (int32_t slot = 0; slot < HERO_SLOTS; slot++) {
        const int32_t power = r->outfit.worn.quick[slot];
        if (reverie_slot(r, slots[slot], slot))
            controls_choose(&r->controls, (DreamsHand)(slot / QUICK_SLOTS), slot % QUICK_SLOTS);
        draw_readiness(r, slots[slot], power);
    }
    if (!reverie_has_pad(r))
        return;
    draw_pad_cap(r, rect_moved(slots[0], 6, -14), HAND_LEFT, key_name(r->ui, SDLK_COMMA).text);
    draw_pad_cap(r, rect_moved(slots[HERO_SLOTS - 1], -6, -14), HAND_RIGHT,
                 key_name(r->ui, SDLK_PERIOD).text);
}

static void show_hand(Reverie *r, DreamsHand hand)
{
    Canvas *canvas = &r->ui->canvas;
    const Rect rect = r->layout.hands[hand];
    const Ref held = r->hero->row.hands[hand];
    if (held == REF_NONE)
        return;
    const AbilityRules *ability = &r->rules->abilities[held];
    const Cell cell = cell_of(r, ability);
    const bool is_pressed = (r->controls.presses.held >> hand & 1) != 0;
    draw_gradient(canvas, rect, PANEL_CORNER, COLOR_PANEL,
                  color_mixed(COLOR_PANEL, cell.color, is_pressed ? 0.55F : 0.25F));
    draw_cell_face(canvas, rect, &cell);
    draw_readiness(r, rect, dreams_power_of(r->rules, held));
    draw_outline(canvas, rect, PANEL_CORNER, 2, cell.color);
    ui_tip(r->ui, rect, &(Tip){.title = cell.title, .text = cell.text.text});
    ui_point_at(r->ui, &r->guidance, rect, hand == HAND_LEFT ? "left" : "right");
    if (!r->is_watching && reverie_has_pad(r))
        draw_pad_cap(r, rect, hand, reverie_trigger_name(hand));
    else if (!r->is_watching)
        draw_mouse(canvas, (Spot){hand == HAND_LEFT ? rect.x + 4 : rect.x + rect.w - 4, rect.y + 4},
                   hand == HAND_LEFT ? POINTER_LEFT : POINTER_RIGHT);

    Pen pen = SIGN_PEN(13, COLOR_TEXT);
    pen.align = hand == HAND_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    const float x = hand == HAND_LEFT ? rect.x + rect.w - 110 : rect.x;
    const char *both = hand == HAND_LEFT ? C_("a power", "Release") : C_("a power", "Aim");
    draw_text(canvas, (Rect){x, rect.y - 25, 110, 18}, pen,
              ability->takes_both_hands ? both : _(ability->name));
}

typedef struct Chip {
    Icon icon;
    Color color;
    Phrase text;
} Chip;

static void show_effects(Reverie *r)
{
    Canvas *canvas = &r->ui->canvas;
    const SeenHero *hero = r->hero;
    Chip chips[3];
    uint32_t count = 0;
    if (hero->row.fire_shield > 0)
        chips[count++] =
            (Chip){ICON_SHIELD, COLOR_FIRE, phrase(_("Fire %u"), hero->row.fire_shield)};
    if (hero->row.ice_shield > 0)
        chips[count++] = (Chip){ICON_SHIELD, COLOR_ICE, phrase(_("Ice %u"), hero->row.ice_shield)};
    if (!hero->is_down && (hero->entity.effects >> EFFECT_SLOW & 1) != 0)
        chips[count++] = (Chip){ICON_HOURGLASS, COLOR_ICE, phrase("%s", _("Slowed"))};
    Rect row = rect_around(rect_centre(r->layout.effects), 112 * (float)count - 4, 24);
    for (const Chip *chip = chips; chip < chips + count; chip++) {
        const Rect rect = cut_left(&row, 108, 4);
        draw_box(canvas, rect, 12, COLOR_PANEL);
        draw_outline(canvas, rect, 12, 1, chip->color);
        draw_labelled_icon(canvas, rect,
                           PEN(13, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                           chip->icon, chip->color, chip->text.text);
    }
}

static void show_keys(Reverie *r)
{
    static const struct {
        const char *label, *name;
        SDL_Keycode key;
        Leaf leaf;
    } keys[] = {{N_("Hero"), "sheet", SDLK_c, LEAF_HERO},
                {N_("Powers"), "powers", SDLK_p, LEAF_POWERS},
                {N_("Controls"), NULL, SDLK_F1, LEAF_NONE}};
    Rect rest = r->layout.keys;
    if (rest.w > 0)
        draw_box(&r->ui->canvas, rect_inset(rest, -4), PANEL_CORNER,
                 color_faded(COLOR_PANEL, 0.75F));
    for (size_t i = 0; rest.w > 0 && i < COUNT_OF(keys); i++) {
        const Rect row = cut_top(&rest, 24, 3);
        ui_point_at(r->ui, &r->guidance, row, keys[i].name);
        if (!ui_key_hint(r->ui, row, key_name(r->ui, keys[i].key).text, _(keys[i].label)))
            continue;
        if (keys[i].leaf == LEAF_NONE)
            r->report.dialog = DIALOG_HELP;
        else
            reverie_open(r, keys[i].leaf);
    }
}

void reverie_show_dials(Reverie *r)
{
    draw_meter(&r->ui->canvas, r->layout.experience, experience_share(r->rules, r->career->xp),
               COLOR_XP);
    show_rings(r);
    show_hand(r, HAND_LEFT);
    show_hand(r, HAND_RIGHT);
    if (r->vision->own != NULL)
        show_slots(r);
    show_effects(r);
    show_keys(r);
}
