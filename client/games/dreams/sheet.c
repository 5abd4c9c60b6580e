/* The character sheet: the hero's numbers, the dreams that are won, and what lies about in them. */
#include "client/games/dreams/reverie.h"

static void show_head(Reverie *r, Rect *rest)
{
    Canvas *canvas = &r->ui->canvas;
    Rect head = cut_top(rest, 104, 12);
    const Rect frame = cut_left(&head, 104, 2 * GRID);
    draw_gradient(canvas, frame, PANEL_CORNER, 0x2a2350ff, 0x4a3a68ff);
    draw_picture(canvas, frame,
                 dream_scene_portrait(r->scene, r->rules->units[r->lore->hero].figure, r->seat),
                 COLOR_WHITE);
    draw_text(canvas, cut_top(&head, 30, 0),
              PEN(22, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true), reverie_name(r, r->seat));
    draw_text(
        canvas, cut_top(&head, 24, GRID), PEN(15, COLOR_XP, .face = FACE_BOLD),
        phrase(_("Level %d  ·  %u won, %u lost"), r->level, r->career->wins, r->career->losses)
            .text);
    draw_meter(canvas, cut_top(&head, 12, 4), experience_share(r->rules, r->career->xp), COLOR_XP);
    draw_paragraph(canvas, head, PEN(12, COLOR_MUTED),
                   experience_words(r->rules, r->career->xp).text);
}

typedef struct Trait {
    Icon icon;
    Color color;
    const char *name;
    Phrase (*words)(double value);
    double now, next;
} Trait;

static Phrase as_percent(double value)
{
    return phrase(_("%s%%"), phrase_figure(value).text);
}

static Phrase as_rate(double value)
{
    return phrase(_("%s/s"), phrase_figure(value).text);
}

static void show_traits(Reverie *r, Rect *rest)
{
    Canvas *canvas = &r->ui->canvas;
    const Rules *rules = r->rules;
    const int32_t now = r->level, next = SDL_min(now + 1, LEVEL_MAX);
    const uint8_t energy = rules->units[r->lore->hero].energy;
    const Trait traits[] = {{ICON_HEART, COLOR_HEALTH, _("Health"), phrase_figure,
                             hero_health_at(rules, now), hero_health_at(rules, next)},
                            {ICON_FIRE, COLOR_FIRE, _("Damage"), as_percent,
                             100 + lore_growth(r->lore, now), 100 + lore_growth(r->lore, next)},
                            {ICON_BURST, COLOR_ENERGY, _("Energy"), phrase_figure, energy, energy},
                            {ICON_RENEW, COLOR_ENERGY, _("Regeneration"), as_rate,
                             hero_recovery_at(rules, now), hero_recovery_at(rules, next)}};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(traits); i++) {
        const Trait *trait = &traits[i];
        const Rect rect = cut_lane(rest, i, COUNT_OF(traits), 32);
        Rect row = {rect.x + GRID, rect.y, rect.w - 2 * GRID, rect.h};
        draw_empty_cell(canvas, rect);
        draw_text(canvas, cut_right(&row, 92, 0), PEN(12, COLOR_MUTED, .align = ALIGN_RIGHT),
                  trait->next > trait->now
                      ? phrase(_("next %s"), trait->words(trait->next).text).text
                      : "");
        draw_text(canvas, cut_right(&row, 60, 0),
                  PEN(15, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_RIGHT),
                  trait->words(trait->now).text);
        draw_labelled_icon(canvas, row, PEN(14, COLOR_TEXT), trait->icon, trait->color,
                           trait->name);
    }
}

static void show_dreams(Reverie *r, Rect *rest)
{
    Canvas *canvas = &r->ui->canvas;
    const Scenario *town = r->rules->scenarios;
    while (town->doors_count == 0 && town + 1 < r->rules->scenarios + r->rules->scenarios_count)
        town++;
    ui_cut_caption(r->ui, rest, _("DREAMS, AND THEIR DANGER"));
    for (uint16_t i = 0; i < town->doors_count; i++) {
        const Badge badge = reverie_door_badge(r, town, i);
        Rect row = cut_lane(rest, i, town->doors_count, 22);
        draw_rating(canvas, rect_centre(cut_right(&row, 86, 0)), 14,
                    dreams_scape(r->rules, town->doors[i])->rating, 1);
        draw_labelled_icon(canvas, row, PEN(14, COLOR_TEXT), badge.icon, badge.color,
                           _(r->rules->scenarios[town->doors[i]].name));
    }
}

static void show_pickups(Reverie *r, Rect *rest)
{
    Canvas *canvas = &r->ui->canvas;
    const DreamsRules *rules = r->vision->rules;
    ui_cut_caption(r->ui, rest, _("PICKUPS"));
    for (uint16_t i = 0; i < rules->pickups_count; i++) {
        const PickupRules *pickup = &rules->pickups[i];
        Rect row = cut_lane(rest, i, rules->pickups_count, 38);
        const Rect frame = cut_left(&row, 38, GRID);
        draw_empty_cell(canvas, frame);
        draw_picture(canvas, frame, dream_scene_portrait(r->scene, pickup->figure, SEAT_NONE),
                     COLOR_WHITE);
        draw_text(canvas, cut_top(&row, 20, 0),
                  PEN(14, color_of_rgb(pickup->color), .face = FACE_BOLD), _(pickup->name));
        draw_text(canvas, row, PEN(12, COLOR_MUTED), _(pickup->text));
    }
}

void reverie_show_hero(Reverie *r, Rect *rest)
{
    show_head(r, rest);
    show_traits(r, rest);
    show_dreams(r, rest);
    show_pickups(r, rest);
}
