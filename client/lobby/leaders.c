/* A game's table of ratings. */
#include "client/lobby/parts.h"

#define RANKING _("Ranked by rating less three times its doubt (±), which shrinks as you play.")

static void cut_leader(Hall *hall, Rect *rest, const void *listed)
{
    static const Color medals[] = {COLOR_ACCENT, 0xd5d9dfffU, 0xd08a52ffU};
    const Leader *leader = listed;
    const Career *career = &leader->career;
    Canvas *canvas = &hall->ui->canvas;
    Row row = row_begin(hall, rest, hall_is_me(hall, leader->name));
    if (row.clicked)
        dialog_about_player(hall, leader->name);
    const Phrase rank = phrase("%u", leader->rank);
    const bool has_medal = leader->rank >= 1 && leader->rank <= COUNT_OF(medals);
    const Pen pen = PEN(15, has_medal ? COLOR_ON_ACCENT : COLOR_MUTED, .face = FACE_BOLD,
                        .align = ALIGN_CENTRE);
    const Rect place = cut_left(&row.rest, fmaxf(34, text_width(canvas, pen, rank.text)), GRID);
    draw_polygon(canvas, rect_centre(place), 17, 6, has_medal ? medals[leader->rank - 1] : 0);
    draw_text(canvas, place, pen, rank.text);

    const double score = (career->rating.mu - 3.0 * career->rating.sigma) / 1000;
    Rect rating = cut_right(&row.rest, 88, GRID);
    draw_text(canvas, cut_top(&rating, 20, 0),
              PEN(15, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_RIGHT),
              words_rating(career->rating).text);
    draw_text(canvas, rating, PEN(12, COLOR_MUTED, .align = ALIGN_RIGHT),
              phrase(_("counts as %s"), phrase_decimal(score, 1).text).text);
    const Phrase detail =
        phrase("%s" DOT "%s", phrase(_("Level %u"), career->level).text, words_record(career).text);
    draw_text(canvas, row_detail(hall, &row, detail.text), NAME_PEN, leader->name);
}

static void cut_own_rank(Hall *hall, Rect *rest, const Leaders *leaders)
{
    Rect foot = cut_bottom(rest, leaders->own.rank > 0 ? ROW_HEIGHT + 22 : 20, GRID);
    if (leaders->own.rank == 0) {
        draw_text(&hall->ui->canvas, foot, NOTE_PEN, _("Play against people to earn a rank."));
        return;
    }
    ui_cut_caption(hall->ui, &foot, _("YOUR RANK"));
    cut_leader(hall, &foot, &leaders->own);
}

void show_leaders(Hall *hall, Rect rest)
{
    static const Choice tables[] = {{N_("People"), false}, {N_("Bots"), true}, {0}};
    Ui *ui = hall->ui;
    if (cut_game_choice(hall, &rest, hall->preference.game))
        list_rewind(hall);
    if (is_cooperative(hall->preference.game)) {
        cut_emptiness(ui, &rest, ICON_TEAM, _("Nobody is ranked"),
                      _("This game is played together. Your level is under Profile."));
        return;
    }
    list_choice(hall, cut_top(&rest, TOOL_HEIGHT, GRID), tables);
    ui_cut_paragraph(ui, &rest, NOTE_PEN, RANKING, GRID);
    Question question = list_question(hall, TOPIC_LEADERS);
    question.only = hall->browsing.choice;
    memcpy(question.game, hall->preference.game, sizeof question.game);
    const Leaders *leaders = list_await(hall, &rest, &question);
    if (leaders == NULL)
        return;
    if (leaders->leaders_count > 0 && (!leaders->bots || leaders->own.rank > 0))
        cut_own_rank(hall, &rest, leaders);
    rest = scroll_begin(ui, rest, &hall->browsing.scroll);
    cut_list(hall, &rest,
             &(List){LIST_OF(leaders, leaders), cut_leader, ICON_TROPHY, _("Nobody is ranked yet"),
                     leaders->bots ? _("Programs that play through muster-bot are ranked here.")
                                   : _("Finish a match against another player to be the first.")});
    scroll_end(ui, rest, &hall->browsing.scroll);
}
