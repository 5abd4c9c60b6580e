/* The card that tells how a dream has ended, and what it has earned or cost. */
#include "client/games/dreams/reverie.h"

#include "common/rules/career.h"

#define CARD_SECONDS 8.0F

static const char *last_words(const Reverie *r)
{
    const Guidance said = guidance_in(r->vision->venue->scenario, SCAPE_SIDE, play_view(r->play));
    return said.speech_number >= 0 &&
                   said.scenario->triggers[said.speech_number].end != VERDICT_NONE
               ? said.speech
               : "";
}

void reverie_note_awakening(Reverie *r)
{
    const DreamRow *dream = r->vision->dream;
    Awakening *awakening = &r->awakening;
    awakening->seconds_left -= r->ui->seconds;
    if (dream->act == ACT_DROWSING || (r->leaf != LEAF_NONE && reverie_in_town(r)) ||
        (r->is_watching && r->vision->is_cut))
        awakening->seconds_left = 0;
    if (dream->act != r->act && dream->act != ACT_PLAYING)
        r->leaf = LEAF_NONE;
    if (dream->act != r->act && dream->act >= ACT_WON)
        *awakening = (Awakening){dream->scene,  dream->act == ACT_WON, r->career->earned,
                                 r->career->xp, CARD_SECONDS,          last_words(r)};
    r->act = (Act)dream->act;
}

Phrase awakening_words(const Awakening *awakening)
{
    if (awakening->earned == 0)
        return phrase("%s",
                      awakening->has_won ? _("No experience gained") : _("No experience lost"));
    return phrase(awakening->earned > 0 ? _("+%u experience") : _("−%u experience"),
                  (uint32_t)abs(awakening->earned));
}

static void show_gains(Reverie *r, Rect rest, int32_t from, int32_t to)
{
    Canvas *canvas = &r->ui->canvas;
    draw_labelled_icon(canvas, cut_top(&rest, 30, 0),
                       PEN(20, color_mixed(COLOR_ACCENT, COLOR_WHITE, 0.5F * ui_pulse(r->ui)),
                           .face = FACE_BOLD, .align = ALIGN_CENTRE),
                       ICON_STAR, COLOR_ACCENT, phrase(_("Level %d"), to).text);
    draw_paragraph(
        canvas, rest, PEN(13, COLOR_TEXT, .align = ALIGN_CENTRE),
        phrase(
            _("+%d health, +%s energy a second, stronger powers"),
            hero_health_at(r->rules, to) - hero_health_at(r->rules, from),
            phrase_figure(hero_recovery_at(r->rules, to) - hero_recovery_at(r->rules, from)).text)
            .text);
}

void reverie_show_awakening(Reverie *r)
{
    Canvas *canvas = &r->ui->canvas;
    const Awakening *awakening = &r->awakening;
    if (awakening->seconds_left <= 0)
        return;
    const float age = CARD_SECONDS - awakening->seconds_left;
    const float to_come = (1 - glm_smoothstep(0.4F, 1.8F, age)) * (float)awakening->earned;
    const uint32_t shown = (uint32_t)SDL_max(0, (int64_t)awakening->xp - (int64_t)to_come);
    const int32_t from =
        career_level(r->rules, (uint32_t)SDL_max(0, (int64_t)awakening->xp - awakening->earned));
    const int32_t to = career_level(r->rules, shown);
    const Color ink = awakening->has_won ? COLOR_ACCENT : COLOR_BAD;
    const float width = fminf(400, canvas->screen.w - 2 * GRID);
    const float slide = r->ui->preferences.is_motion_reduced
                            ? 0
                            : 24 * (1 - ease_pop(4 * fminf(age, awakening->seconds_left)));
    const Pen story = PEN(15, COLOR_TEXT, .align = ALIGN_CENTRE);
    const float told =
        awakening->last_words[0] == '\0'
            ? 0
            : paragraph_height(canvas, width - 28, story, _(awakening->last_words)) + 4;
    const Rect card = {(canvas->screen.w - width) / 2, canvas->screen.h * 0.14F - slide, width,
                       told + (to > from ? 216.0F : 160.0F)};
    ui_panel(r->ui, card);
    draw_outline(canvas, card, PANEL_CORNER, 2, ink);
    Rect rest = rect_inset(card, 14);
    draw_text(canvas, cut_top(&rest, 40, 0), PEN(32, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              awakening->has_won ? _("Victory") : _("Defeat"));
    draw_paragraph(canvas, cut_top(&rest, told, 0), story, _(awakening->last_words));
    draw_text(canvas, cut_top(&rest, 20, GRID), PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
              awakening->has_won ? _("The nightmare is over, but the sleeper sleeps on.")
                                 : _("The nightmare has won, and the sleeper sleeps on."));
    draw_text(canvas, cut_top(&rest, 26, 4),
              PEN(18, COLOR_XP, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              awakening_words(awakening).text);
    draw_meter(canvas, cut_top(&rest, 12, 4), experience_share(r->rules, shown), COLOR_XP);
    draw_text(canvas, cut_top(&rest, 18, 4), PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE),
              experience_words(r->rules, shown).text);
    if (to > from)
        show_gains(r, rest, from, to);
}
