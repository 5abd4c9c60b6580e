/* What is said over the table: what to do next, the losses of a fight, and what has just changed.
 */
#include "client/games/cannae/general.h"

#include <string.h>

#define TOLL_SECONDS 2.2F
#define TOLL_STEM 7.0F
#define CLOCK_WARNING_S 10

static void add_toll(General *general, int32_t b, int32_t men, const Clash *clash)
{
    const BlockSet broken = clash->broken;
    const Shown *blocks = general->tableau.blocks;
    const int32_t foe = b == clash->attacker ? clash->defender : clash->attacker;
    if (men == 0 && !set_has(broken, b))
        return;
    /* A block that is hit again shows only the newer loss. */
    for (size_t i = 0; i < TOLLS_MAX; i++)
        if (general->tolls[i].block == b)
            general->tolls[i].seconds_left = 0;
    memmove(general->tolls + 1, general->tolls, (TOLLS_MAX - 1) * sizeof(Toll));
    const bool is_party = b == clash->attacker || b == clash->defender;
    general->tolls[0] =
        (Toll){.block = b,
               .men = men,
               .quarter = b == clash->defender ? clash->fight.quarter : QUARTER_FRONT,
               .breaks = set_has(broken, b),
               .is_below = is_party && general_spot(general, blocks[b].at).y >
                                           general_spot(general, blocks[foe].at).y,
               .seconds_left = TOLL_SECONDS};
}

/* A tag tells of those who break in sight. The two who fought come last, to have their places. */
static void tell_blow(General *general, const Clash *clash)
{
    BLOCK_EACH (b, clash->broken) {
        const Team team = general->battle.blocks[b].team;
        if (b != clash->attacker && b != clash->defender)
            add_toll(general, b, 0, clash);
        if (general->banners.rects[b].w == 0 ||
            !general_sees(general, general->tableau.blocks[b].at))
            remarks_notify(&general->remarks, team == general->team ? COLOR_BAD : COLOR_GOOD,
                           phrase(_("%s: the %s break!"), general_side(general, team),
                                  general_name(general, b))
                               .text);
    }
    add_toll(general, clash->attacker, clash->fight.back.killed, clash);
    add_toll(general, clash->defender, clash->fight.blow.killed, clash);
}

static void tell_phase(General *general)
{
    const Playout *playout = &general->playout;
    const TurnRow *turn = &general->battle.turn;
    if (general->has_told_clock)
        remarks_notify(&general->remarks, COLOR_BAD, _("Time ran out, and your turn has ended."));
    general->has_told_blow = general->has_told_clock = false;
    if (playout->is_fighting)
        general_bring_into_view(general, general->tableau.blocks[playout->clash.defender].at);
    if (general->can_plan || (general->is_watching && turn->phase == PHASE_PLANNING))
        general_follow_armies(general);
    if (!general->can_plan)
        return;
    general_select(general, general->selected);
    remarks_answer(&general->remarks, PLACE_NONE, COLOR_ACCENT,
                   turn->turn == general->battle.tactics->turns ? _("Your last turn")
                                                                : _("Your turn"));
}

static void tell_arrivals(General *general)
{
    const Battle *battle = &general->battle;
    const BlockSet known = general->mustered;
    general->mustered = 0;
    for (int32_t b = 0; b < battle->count; b++)
        general->mustered |= battle->blocks[b].state != BLOCK_ABSENT ? block_bit(b) : 0;
    const int32_t first = block_after(general->mustered & ~known, BLOCK_NONE);
    if (known == 0 || first == BLOCK_NONE || general->moment.is_cut)
        return;
    /* A lesson says so itself. */
    if (general->guidance.speech[0] == '\0')
        remarks_notify(&general->remarks, COLOR_ACCENT,
                       phrase(_("Reinforcements: %s."), general_name(general, first)).text);
    if (general->eyes.vantage == VANTAGE_TABLE)
        general_frame_armies(general);
}

void general_hear_news(General *general)
{
    const Playout *playout = &general->playout;
    const double clock_s = general->moment.clock_s;
    for (Rebuff rebuff; play_take_rebuff(general->play, &rebuff);)
        remarks_answer(&general->remarks, PLACE_NONE, COLOR_BAD, _(refusal_text(rebuff.reason)));
    if (general->moment.is_cut) {
        general_follow_armies(general);
        general->remarks = (Remarks){0};
        memset(general->tolls, 0, sizeof general->tolls);
        general->has_told_blow = false;
    }
    tell_arrivals(general);
    if (playout->is_new)
        tell_phase(general);
    if (playout->is_fighting && playout->progress >= BLOW_LANDS && !general->has_told_blow) {
        general->has_told_blow = true;
        tell_blow(general, &playout->clash);
    }
    /* One who ends the turn in time hears no more of the clock. */
    general->has_told_clock &= general->can_plan;
    if (general->can_plan && clock_s > 0 && clock_s <= CLOCK_WARNING_S &&
        !general->has_told_clock) {
        general->has_told_clock = true;
        remarks_notify(&general->remarks, COLOR_BAD, _("Time is short. Your plans will stand."));
    }
}

/* One line or two on a dark ground, about a spot and within the room between the panels. */
static void draw_tag(General *general, Spot at, Pen pen, const char *text)
{
    Canvas *canvas = &general->ui->canvas;
    const Rect room = general->layout.middle;
    const float opacity = (float)(pen.color & 0xff) / 255;
    pen.align = ALIGN_CENTRE;
    const size_t first = strcspn(text, "\n");
    const float longest = fmaxf(text_part_width(canvas, pen, text, first),
                                text_width(canvas, pen, text + first + (text[first] != '\0')));
    const float width = fminf(longest + 1, room.w - 20);
    const float height = paragraph_height(canvas, width, pen, text);
    const Rect tag = rect_kept_in(rect_around(at, width + 20, height + 6), room);
    draw_box(canvas, tag, CORNER, color_faded(COLOR_PANEL, 0.88F * opacity));
    draw_paragraph(canvas, rect_around(rect_centre(tag), width, height), pen, text);
}

static Phrase phrase_toll(const Toll *toll)
{
    const char *broken = C_("morale", "Broken!");
    if (toll->men == 0)
        return phrase("%s", broken);
    const Phrase loss = phrase("−%s", phrase_men(toll->men).text);
    if (toll->breaks)
        return phrase("%s %s", loss.text, broken);
    return toll->quarter == QUARTER_FRONT
               ? loss
               : phrase("%s! %s", quarter_name(toll->quarter), loss.text);
}

static bool hides_newer_toll(const General *general, const Toll *toll, Rect tag)
{
    for (const Toll *newer = general->tolls; newer < toll; newer++)
        if (newer->tag.w > 0 && rects_overlap(newer->tag, tag))
            return true;
    return false;
}

/* Over its block's banner or under its feet, and never further: it would seem to be another's. */
static void show_toll(General *general, Toll *toll)
{
    Ui *ui = general->ui;
    Canvas *canvas = &ui->canvas;
    const float age = TOLL_SECONDS - toll->seconds_left, opacity = fminf(1, 2 * toll->seconds_left);
    const Phrase text = phrase_toll(toll);
    const Color ink = color_faded(general_ink(general, toll->block), opacity);
    const Pen pen = PEN(ui_is_narrow(ui) || toll->men == 0 ? 14 : 17, ink, .face = FACE_BOLD,
                        .align = ALIGN_CENTRE, .is_on_scene = true);
    const Spot foot = general_spot(general, general->tableau.blocks[toll->block].at);
    const float width = text_width(canvas, pen, text.text) + 12, height = pen.size + 6;
    const float stem = TOLL_STEM * (ui->preferences.is_motion_reduced ? 1 : ease_pop(2 * age));
    for (int32_t tried = 0; tried < 2 && toll->tag.w == 0; tried++) {
        const bool is_below = toll->is_below == (tried == 0);
        const float root = is_below ? foot.y : general->banners.rects[toll->block].y + 2;
        const float end = root + (is_below ? stem : -stem);
        const Rect tag = {foot.x - width / 2, is_below ? end : end - height, width, height};
        if (hides_newer_toll(general, toll, tag))
            continue;
        toll->tag = tag;
        draw_box(canvas, rect_between((Spot){foot.x - 1, root}, (Spot){foot.x + 1, end}), 0, ink);
        draw_box(canvas, tag, CORNER, color_faded(COLOR_WELL, opacity));
        draw_text(canvas, tag, pen, text.text);
    }
}

void general_show_fight(General *general)
{
    for (Toll *toll = general->tolls; toll < general->tolls + TOLLS_MAX; toll++) {
        toll->tag = (Rect){0};
        if (toll->seconds_left > 0 && general->banners.rects[toll->block].w > 0)
            show_toll(general, toll);
        toll->seconds_left -= general->ui->seconds * general->moment.pace;
    }
}

static Phrase phrase_refusal(const General *general)
{
    const Proposal *proposal = &general->proposal;
    const char *why = general->wish.target != BLOCK_NONE ? _("They cannot get at it in this turn.")
                                                         : _(refusal_text(proposal->refusal));
    return proposal->count > 0 ? phrase("%s\n%s", why, _("They will go as far as they can."))
                               : phrase("%s", why);
}

/* Beyond the pointer, where it hides no path: why not, or what an attack would do. */
static void show_verdict(General *general)
{
    const Proposal *proposal = &general->proposal;
    const Spot pointer = general->pointed.spot;
    const Place from = plan_group_pose(&general->battle, general->wish.blocks).place;
    const bool is_above = pointer.y < general_place_spot(general, from).y;
    Spot at = {pointer.x, pointer.y + (is_above ? -58.0F : 52.0F)};
    if (is_above && general->wish.target != BLOCK_NONE &&
        general->banners.rects[general->wish.target].w > 0)
        at.y = fminf(at.y, general->banners.rects[general->wish.target].y - 18);
    const Clash *clash = general_clash(general);
    int32_t killed = 0, lost = 0;
    if (proposal->refusal != REFUSAL_NONE)
        draw_tag(general, at,
                 PEN(13, proposal->count > 0 ? COLOR_ACCENT : COLOR_BAD, .face = FACE_BOLD,
                     .is_on_scene = true),
                 phrase_refusal(general).text);
    if (proposal->refusal != REFUSAL_NONE || general->wish.target == BLOCK_NONE || clash == NULL)
        return;
    BLOCK_EACH (b, proposal->planned) {
        const Clash *own = clash_by(&general->clashes, b);
        killed += own != NULL ? own->fight.blow.killed : 0;
        lost += own != NULL ? own->fight.back.killed : 0;
    }
    const Quarter quarter = clash->fight.quarter;
    const Phrase head = proposal->count > 1 ? phrase(_("%d attacks"), proposal->count)
                                            : phrase("%s", quarter_name(quarter));
    draw_tag(
        general, at,
        PEN(14, quarter == QUARTER_FRONT ? COLOR_TEXT : COLOR_ACCENT, .face = FACE_BOLD,
            .is_on_scene = true),
        phrase(_("%s: kill %s, lose %s"), head.text, phrase_men(killed).text, phrase_men(lost).text)
            .text);
}

static const char *prompt_for_selection(const General *general, BlockSet commanded)
{
    const Ui *ui = general->ui;
    const bool is_placed = (commanded & ~planned_blocks(&general->battle)) == 0;
    if (general->survey.targets == 0)
        return for_device(ui, _("Click to move, or drag to set the facing."),
                          _("A moves them. LB and RB set the facing."));
    if (is_placed)
        return for_device(ui, _("Click an outlined enemy to attack, or your next unit."),
                          _("Press A on an outlined enemy to attack, or on your next unit."));
    return for_device(
        ui, _("Click to move, or drag to set the facing. Click an outlined enemy to attack."),
        _("A moves them, or attacks an outlined enemy. LB and RB set the facing."));
}

static Phrase phrase_prompt(const General *general)
{
    const Ui *ui = general->ui;
    const BlockSet commanded = general_commanded(general);
    if (general->purpose != GESTURE_NOTHING)
        return phrase(general->purpose == GESTURE_STAND ? _("Choose where you want to stand.")
                                                        : _("Choose the unit to ride with."));
    if (commanded == 0 && general->eyes.vantage != VANTAGE_TABLE)
        return phrase_keys(
            ui, for_device(ui, _("{Q} and {E} look round. {Escape} returns to the table."),
                           _("LB and RB look round. {Escape} returns to the table.")));
    if (commanded == 0)
        return phrase("%s",
                      general_is_opening(general)
                          ? _("To advance with the whole army, press All and choose a place ahead.")
                          : "");
    if (general->pointed.gesture == GESTURE_SELF && !general->has_wish)
        return phrase(
            "%s", block_count(commanded) == 1
                      ? for_device(ui, _("Drag to turn on the spot. Click for its whole line."),
                                   _("LB and RB turn it on the spot. A takes its whole line."))
                      : for_device(ui, _("Drag to turn on the spot. Click for this unit alone."),
                                   _("LB and RB turn them on the spot. A takes this unit alone.")));
    if (general->stance != STANCE_NORMAL)
        return phrase_stance(general->battle.tactics, general->stance);
    return phrase("%s", prompt_for_selection(general, commanded));
}

/* The armies are framed above one line at the foot, so the prompt gives way to any remark. */
void general_show_remarks(General *general)
{
    const Rect room = general->layout.middle;
    const Remarks *remarks = &general->remarks;
    const Phrase prompt = phrase_prompt(general);
    const Place place = remarks->answer.place;
    const bool has_remark =
        remarks->answer.seconds_left > 0 || remarks->notices[0].seconds_left > 0;
    Pills pills = {.room = room,
                   .foot = {rect_centre(general->ui->canvas.screen).x, room.y + room.h}};
    if (prompt.text[0] != '\0' && !general->ui->inert && !has_remark)
        draw_tag(general, pills.foot, PEN(13, COLOR_TEXT), prompt.text);
    if (general->has_wish)
        show_verdict(general);
    const Spot there = place != PLACE_NONE ? general_place_spot(general, place) : pills.foot;
    ui_remarks(general->ui, &pills, &general->remarks,
               rect_holds(room, there) ? there : pills.foot);
}
