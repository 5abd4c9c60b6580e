/* The bar of stances, and the choice of targets. */
#include "client/games/arena/cell.h"

/* Who can take a stance. */
typedef enum Talent { TALENT_ANY, TALENT_ATTACK, TALENT_HEAL } Talent;

/* It is either aimed, or with AIMING_NONE a command that is sent at once. */
typedef struct Stance {
    const char *title, *text;
    Icon icon;
    SDL_Keycode key;
    OrderKind order;
    Talent talent;
    AimingKind aiming;
    ArenaCommand command;
} Stance;

static const Stance stances[] = {
    {N_("Stand ground"), N_("Drop all orders, stay put, and fight what comes in range."),
     ICON_SHIELD, SDLK_s, ORDER_NONE, TALENT_ANY, AIMING_NONE, ARENA_STOP},
    {N_("Pursue"), N_("Chase one enemy until it falls."), ICON_SWORD, SDLK_a, ORDER_ATTACK,
     TALENT_ATTACK, AIMING_ATTACK, ARENA_ATTACK},
    {N_("Attack without moving"), N_("Attack one enemy for as long as it stays in range."),
     ICON_AIM, SDLK_h, ORDER_FIRE, TALENT_ATTACK, AIMING_FIRE, ARENA_FIRE},
    {N_("Heal a friend"), N_("Walk to one friend and heal it."), ICON_HEAL, SDLK_a, ORDER_CAST,
     TALENT_HEAL, AIMING_ABILITY, ARENA_CAST},
    {N_("Heal nearby"), N_("Go to whoever is hurt near here, and come back."), ICON_TEAM, SDLK_h,
     ORDER_TEND, TALENT_HEAL, AIMING_NONE, ARENA_TEND},
    {N_("Follow and assist"), N_("Stay beside a friend, and join in its fights."), ICON_FOLLOW,
     SDLK_f, ORDER_FOLLOW, TALENT_ANY, AIMING_FOLLOW, ARENA_FOLLOW},
    {N_("Defend a tile"), N_("Fight whatever comes near a tile, and return to it."), ICON_POST,
     SDLK_d, ORDER_DEFEND, TALENT_ANY, AIMING_DEFEND, ARENA_DEFEND},
    {N_("Patrol"), N_("Walk between here and a tile, and fight what comes near."), ICON_PATROL,
     SDLK_p, ORDER_PATROL, TALENT_ANY, AIMING_PATROL, ARENA_PATROL},
};

/* A cell has room for a short word only. */
static const char *stance_label(const Stance *stance)
{
    const char *const labels[] = {C_("stance", "Stand"),        C_("stance", "Pursue"),
                                  C_("without moving", "Hold"), C_("stance", "Heal"),
                                  C_("stance", "Tend"),         C_("stance", "Follow"),
                                  C_("stance", "Defend"),       C_("stance", "Patrol")};
    _Static_assert(COUNT_OF(labels) == COUNT_OF(stances), "a label for each stance, in order");
    return labels[stance - stances];
}

/* What the selected entities have between them. */
typedef struct Troop {
    Talent talent;   /* Healers get their own stances only when nobody with them attacks. */
    Ref aid;         /* The healers' ability, or REF_NONE. */
    uint32_t orders; /* A bit for each OrderKind that is someone's stance. */
    uint32_t refund; /* For unsummoning the units. */
    Selection units;
} Troop;

static Troop troop_of(const Hud *hud)
{
    Troop troop = {.aid = REF_NONE};
    bool attacks = false;
    for (uint32_t i = 0; i < hud->selection.count; i++) {
        const EntityRow *entity = view_entity(hud->now.view, hud->selection.ids[i]);
        if (entity == NULL)
            continue;
        const UnitRules *unit = &hud->rules->units[entity->unit];
        troop.orders |= 1U << entity->stance;
        attacks |= arena_can_attack(&hud->now, entity);
        if (arena_can_heal(&hud->now, entity))
            troop.aid = arena_usual_ability(&hud->now, entity);
        if (unit->role == ROLE_UNIT && entity->slot < ARENA_SLOTS_MAX) {
            selection_add(&troop.units, hud->selection.ids[i]);
            troop.refund += arena_refund(hud->rules, entity->unit, entity->grade, entity->health,
                                         entity->health_max);
        }
    }
    troop.talent = !attacks && troop.aid != REF_NONE ? TALENT_HEAL : TALENT_ATTACK;
    return troop;
}

static bool suits(const Troop *troop, const Stance *stance)
{
    return stance->talent == TALENT_ANY || stance->talent == troop->talent;
}

static bool is_held(const Troop *troop, const Stance *stance)
{
    return suits(troop, stance) && (troop->orders >> stance->order & 1) != 0;
}

static void take(Hud *hud, const Troop *troop, const Stance *stance)
{
    if (stance->aiming != AIMING_NONE) {
        hud_toggle_aiming(hud, stance->aiming, troop->aid);
        return;
    }
    Command command = arena_command(stance->command, VIEW_ID_NONE);
    command.queued = hud_adds(hud) && stance->command < ARENA_STOP;
    hud_send_each(hud, &hud->selection, command);
    hud_stop_aiming(hud);
}

static Cell cell_of_stance(const Hud *hud, const Troop *troop, const Stance *stance)
{
    const bool aims = hud->aiming.kind != AIMING_NONE;
    const bool chosen = aims ? hud->aiming.kind == stance->aiming : is_held(troop, stance);
    return (Cell){.icon = stance->icon,
                  .color = chosen ? COLOR_ACCENT : COLOR_TEXT,
                  .label = stance_label(stance),
                  .chosen = chosen,
                  .title = _(stance->title),
                  .text = phrase("%s", _(stance->text)),
                  .key = stance->key};
}

static void show_last_cell(Hud *hud, Rect rect, const Troop *troop)
{
    const Cell spells = {.icon = ICON_MAGIC,
                         .color = COLOR_TEXT,
                         .label = _("Spells"),
                         .title = _("Back to the spells"),
                         .key = SDLK_c};
    const Cell unsummon = {
        .icon = ICON_DISMISS,
        .color = COLOR_BAD,
        .label = C_("a unit", "Dismiss"),
        .title = _("Unsummon"),
        .text = phrase(_("Frees the slot and gives back %u gold."), troop->refund),
        .refusal =
            troop->units.count > 0 ? NULL : _("Only what you have summoned can be sent away."),
        .key = SDLK_DELETE};
    if (!ui_cell(hud->ui, rect, hud->shows_stances ? &spells : &unsummon))
        return;
    if (!hud->shows_stances)
        hud_send_each(hud, &troop->units, arena_command(ARENA_UNSUMMON, VIEW_ID_NONE));
    hud_stop_aiming(hud);
}

void show_stance_bar(Hud *hud)
{
    const Troop troop = troop_of(hud);
    uint32_t column = 0;
    for (const Stance *stance = stances; stance < stances + COUNT_OF(stances); stance++) {
        const Cell cell = cell_of_stance(hud, &troop, stance);
        if (suits(&troop, stance) && ui_cell(hud->ui, bar_cell_rect(hud, 0, column++), &cell))
            take(hud, &troop, stance);
    }
    show_last_cell(hud, bar_cell_rect(hud, 0, column), &troop);
}

void show_stance_switch(Hud *hud, Rect rect)
{
    const Troop troop = troop_of(hud);
    const Stance *held = stances;
    for (const Stance *stance = stances; stance < stances + COUNT_OF(stances); stance++) {
        if (is_held(&troop, stance))
            held = stance;
        if (suits(&troop, stance) && ui_key(hud->ui, stance->key))
            take(hud, &troop, stance);
    }
    const Cell cell = {.icon = held->icon,
                       .color = held == stances ? COLOR_TEXT : COLOR_ACCENT,
                       .label = _("Stance"),
                       .title = _("Stance and targets"),
                       .text = phrase(_("Now: %s"), _(held->title)),
                       .refusal = hud->selection.count > 0 ? NULL : why_refused(REFUSAL_HERO_DEAD),
                       .key = SDLK_c};
    if (ui_cell(hud->ui, rect, &cell)) {
        hud_toggle_sheet(hud, SHEET_NONE);
        hud->shows_stances = true;
    }
}

void show_target_cell(Hud *hud, Rect rect)
{
    const Troop troop = troop_of(hud);
    const Stance *stand = stances, *aimed = stances;
    while (aimed->talent != troop.talent)
        aimed++;
    const bool has_target = !is_held(&troop, stand);
    Cell cell = cell_of_stance(hud, &troop, aimed);
    cell.icon = ICON_AIM;
    cell.label = has_target ? C_("a tower", "At will") : C_("a tower", "Target");
    cell.title = has_target ? _("Fire at will") : _("Choose a target");
    cell.text = phrase("%s", has_target ? _("Let it choose its targets again.")
                                        : _("It keeps to that one while it is in range."));
    if (ui_cell(hud->ui, rect, &cell))
        take(hud, &troop, has_target ? stand : aimed);
    else if (ui_key(hud->ui, stand->key))
        take(hud, &troop, stand);
}

void show_policy_button(Hud *hud, Rect rect)
{
    static const struct {
        const char *label, *text;
    } policies[POLICY_COUNT] = {
        [POLICY_WEAKEST] = {N_("Weakest first"),
                            N_("Left to itself, it picks the one with the lowest health.")},
        [POLICY_NEAREST] = {N_("Nearest first"), N_("Left to itself, it picks the nearest.")},
        [POLICY_THREAT] =
            {N_("Deadliest first"),
             N_("Left to itself, it picks the highest attack with the weakest armour.")},
    };
    const EntityRow *first = view_entity(hud->now.view, hud->selection.ids[0]);
    if (first == NULL)
        return;
    Command command = arena_command(ARENA_POLICY, VIEW_ID_NONE);
    command.slot = (uint8_t)((first->policy + 1) % POLICY_COUNT);
    const Phrase text =
        describe_both(_(policies[first->policy].text),
                      phrase(_("Press for: %s"), _(policies[command.slot].label)).text);
    const Button button = {.label = _(policies[first->policy].label),
                           .icon = ICON_TARGET,
                           .tip = {.title = _("Target policy"), .text = text.text, .key = SDLK_y}};
    if (ui_button(hud->ui, rect, &button))
        hud_send_each(hud, &hud->selection, command);
}
