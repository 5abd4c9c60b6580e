/* A player's levels, ratings, bests and matches. One's own also has the ignored, and device
 * linking. */
#include "client/lobby/parts.h"
#include "client/ui/badges.h"

#define CODE_STEPS                                                                                 \
    _("On the other device, type this server's address under Servers, press \"I already have an "  \
      "account here\" and type the code. Whoever has it can play as you, so show it to nobody.")

typedef enum Sheet { SHEET_RECORD, SHEET_IGNORED } Sheet;

static void show_link_code(Hall *hall)
{
    Ui *ui = hall->ui;
    const LinkCode *code = hall->foyer->answers[TOPIC_LINK_CODE];
    const Pen pen = PEN(14, COLOR_MUTED);
    Rect rest =
        dialog_begin(hall, _("Link another device"),
                     paragraph_height(&ui->canvas, dialog_width(hall), pen, CODE_STEPS) + 152);
    ui_cut_paragraph(ui, &rest, pen, CODE_STEPS, 12);
    const Rect well = cut_top(&rest, 64, GRID);
    draw_box(&ui->canvas, well, CORNER, COLOR_WELL);
    if (code == NULL) {
        if (hall->fault.text[0] == '\0')
            ui_spinner(ui, rect_centre(well), 10);
        return;
    }
    draw_text(&ui->canvas, well, PEN(26, COLOR_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              code->code);
    draw_text(&ui->canvas, cut_top(&rest, 20, GRID), PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
              phrase_count(code->minutes, "It works once, within %u minute.",
                           "It works once, within %u minutes.")
                  .text);
    if (ui_button(ui, rest, &(Button){_("Copy"), .icon = ICON_COPY})) {
        const bool is_copied = SDL_SetClipboardText(code->code) == 0;
        notice_tell(hall, is_copied ? _("Copied.") : _("There is no clipboard here."), !is_copied);
    }
}

static void link_button(Hall *hall, Rect rect)
{
    if (!ui_button(hall->ui, rect,
                   &(Button){_("Link another device"), ICON_DEVICES, .tip.key = SDLK_l}))
        return;
    if (!session_ask(hall->session, &(Question){.topic = TOPIC_LINK_CODE})) {
        hall_complain(hall, NO_LINK);
        return;
    }
    dialog_open(hall, show_link_code);
    hall->awaits_answer = true;
}

static void show_identity(Hall *hall, Rect rest, const char *name, const PlayerProfile *profile)
{
    Canvas *canvas = &hall->ui->canvas;
    const Spot badge = rect_centre(cut_left(&rest, 44, 12));
    draw_polygon(canvas, badge, 24, 6, COLOR_ACCENT);
    draw_icon(canvas, badge, 28, profile->bot ? ICON_ROBOT : ICON_PLAYER, COLOR_ON_ACCENT);
    Rect tools = rect_around(rect_centre(rest), rest.w, TOOL_HEIGHT);
    if (!hall_is_me(hall, name) && !hall->desc.is_offline &&
        row_button(hall, &tools, (Button){_("Message, invite…"), .icon = ICON_MORE}))
        dialog_about_player(hall, name);
    rest.w = tools.w;
    Player player = {.bot = profile->bot, .moderator = profile->moderator};
    SDL_strlcpy(player.name, name, sizeof player.name);
    draw_player(hall, cut_top(&rest, 28, 0),
                PEN(page_is_tight(hall) ? 18 : 22, COLOR_TEXT, .face = FACE_BOLD), &player, false);
    draw_text(canvas, rest, NOTE_PEN,
              phrase(_("Here since %s"), words_date(profile->time).text).text);
}

static void cut_career(Hall *hall, Rect *rest, const Career *career)
{
    Canvas *canvas = &hall->ui->canvas;
    const Rect card = cut_top(rest, 60, ROW_GAP);
    draw_box(canvas, card, CORNER, COLOR_WELL);
    Row row = {.rest = rect_inset(card, 11)};
    draw_level(canvas, rect_centre(cut_left(&row.rest, 38, 10)), 21, career->level);
    if (!is_cooperative(career->game)) {
        Rect rating = cut_right(&row.rest, 104, GRID);
        draw_text(canvas, cut_top(&rating, 22, 0),
                  PEN(17, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_RIGHT),
                  words_rating(career->rating).text);
        draw_text(canvas, rating, PEN(12, COLOR_MUTED, .align = ALIGN_RIGHT),
                  phrase(_("%u rated"), career->rated).text);
    }
    const Phrase record = words_record(career);
    const Phrase detail =
        page_is_tight(hall) || (is_cooperative(career->game) && career->played == 0)
            ? record
            : phrase("%s" DOT "%s", phrase(_("%u XP"), career->xp).text, record.text);
    draw_text(canvas, row_detail(hall, &row, detail.text), ROW_PEN, words_game(career->game).text);
}

static void cut_best(Hall *hall, Rect *rest, const Best *best)
{
    Canvas *canvas = &hall->ui->canvas;
    const Rect card = cut_top(rest, ROW_HEIGHT, ROW_GAP);
    draw_box(canvas, card, CORNER, COLOR_WELL);
    Row row = {.rest = rect_inset(card, GRID)};
    const ScenarioOffer *offer = offer_among(&hall->status->offers, best->game, best->scenario);
    row_icon(hall, &row, ICON_TROPHY, side_ink(best->team, offer_paint(offer, best->team)));
    row_remark(hall, &row.rest, COLOR_ACCENT,
               phrase(_("%s lost"), phrase_men(best->losses).text).text);
    const Phrase detail = phrase("%s" DOT "%s", _(best->side), words_date(best->time).text);
    draw_text(canvas, row_detail(hall, &row, detail.text), ROW_PEN,
              words_battle(&hall->status->offers, best->game, best->scenario, 0, 0).text);
}

static void cut_ignored(Hall *hall, Rect *rest, const void *listed)
{
    Ignore ignore = {.ignored = false};
    memcpy(ignore.name, listed, sizeof ignore.name);
    Row row = row_begin(hall, rest, false);
    if (row_button(hall, &row.rest, (Button){_("Stop ignoring"), .icon = ICON_VOLUME}))
        hall_send(hall, MESSAGE_IGNORE, &ignore);
    if (row_is_clicked(hall, &row))
        dialog_about_player(hall, ignore.name);
    row_icon(hall, &row, ICON_VOLUME_OFF, COLOR_MUTED);
    draw_text(&hall->ui->canvas, row.rest, NAME_PEN, ignore.name);
}

static void cut_record(Hall *hall, Rect *rest, const char *name, const PlayerProfile *profile)
{
    for (uint16_t i = 0; i < profile->careers_count; i++)
        cut_career(hall, rest, &profile->careers[i]);
    cut_top(rest, GRID, 0);
    if (profile->bests.list_count > 0)
        ui_cut_caption(hall->ui, rest, _("BEST WINS"));
    for (uint16_t i = 0; i < profile->bests.list_count; i++)
        cut_best(hall, rest, &profile->bests.list[i]);
    cut_top(rest, profile->bests.list_count > 0 ? GRID : 0, 0);
    ui_cut_caption(hall->ui, rest, _("MATCHES"));
    cut_history(hall, rest, name,
                hall_is_me(hall, name) ? _("Play one, and it will be here with its replay.")
                                       : _("Invite them to their first."));
}

void show_profile(Hall *hall, Rect rest)
{
    const Ignored *ignored = &hall->foyer->ignored;
    Question question = {.topic = TOPIC_PROFILE};
    memcpy(question.text, hall->profiled[0] != '\0' ? hall->profiled : hall->status->welcome.name,
           sizeof question.text);
    const PlayerProfile *profile = list_await(hall, &rest, &question);
    if (profile == NULL)
        return;
    const bool is_own = hall_is_me(hall, question.text) && !hall->desc.is_offline;
    Rect head = cut_top(&rest, 48, 12);
    if (is_own)
        link_button(hall, page_is_tight(hall) ? cut_bottom(&rest, TOOL_HEIGHT, GRID)
                                              : rect_inset(cut_right(&head, 244, 0), 6));
    show_identity(hall, head, question.text, profile);
    const Phrase label = phrase(_("Ignored (%u)"), ignored->names_count);
    const Choice parts[] = {{N_("Career"), SHEET_RECORD}, {label.text, SHEET_IGNORED}, {0}};
    if (is_own)
        list_choice(hall, cut_top(&rest, TOOL_HEIGHT, GRID), parts);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    if (hall->browsing.choice == SHEET_RECORD)
        cut_record(hall, &rest, question.text, profile);
    else
        cut_list(hall, &rest,
                 &(List){ignored->names, NAME_SIZE, ignored->names_count, .cut_row = cut_ignored,
                         ICON_VOLUME, _("You ignore nobody"),
                         _("If someone bothers you, click their name and choose Ignore.")});
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}
