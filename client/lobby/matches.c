/* Lists of matches: those that run, to watch, and those that have ended. */
#include <time.h>

#include "client/lobby/parts.h"

static void show_names(Hall *hall, Rect line, const ListedMatch *match)
{
    Canvas *canvas = &hall->ui->canvas;
    const float more_width = 28;
    if (match->names_count == 0)
        draw_text(canvas, line, ROW_PEN, _("AI players"));
    for (uint16_t i = 0; i < match->names_count; i++) {
        const float kept = i + 1 < match->names_count ? more_width : 0;
        if (i > 0 && text_width(canvas, NAME_PEN, match->names[i]) + GRID > line.w - kept) {
            draw_text(canvas, rect_moved(line, 6, 0), NOTE_PEN,
                      phrase("+%d", match->names_count - i).text);
            return;
        }
        if (i > 0)
            draw_text(canvas, cut_left(&line, GRID, 0), NAME_PEN, ",");
        line.w -= kept;
        cut_name(hall, &line, NAME_PEN, match->names[i]);
        line.w += kept;
    }
}

static Phrase battle_of(const Hall *hall, const ListedMatch *match)
{
    return words_battle(&hall->status->offers, match->game, match->scenario, match->seats,
                        match->teams);
}

static void cut_running(Hall *hall, Rect *rest, const void *listed)
{
    const ListedMatch *match = listed;
    const bool is_late = match->delay_s > 0, is_tight = page_is_tight(hall);
    Row row = row_begin(hall, rest, false);
    const Button watch = {_("Watch"), ICON_EYE,
                          .tip.text =
                              is_late ? _("It is shown late, so that nobody can spy.") : NULL};
    if (row_button(hall, &row.rest, watch))
        session_watch(hall->session, match->match);
    row_remark(hall, &row.rest, is_late ? COLOR_MUTED : COLOR_GOOD,
               is_late ? phrase(_("%s late"), phrase_clock(match->delay_s).text).text : _("Live"));
    if (!is_tight)
        row_icon(hall, &row, ICON_SWORD, COLOR_ACCENT);
    const ScenarioOffer *offer = offer_among(&hall->status->offers, match->game, match->scenario);
    const Phrase progress =
        is_tight
            ? words_progress(match->seconds, match->turn)
            : phrase("%s" DOT "%s",
                     words_progress_of(offer, match->minutes, match->seconds, match->turn).text,
                     phrase(_("%u watching"), match->spectators).text);
    const Phrase detail = phrase("%s" DOT "%s", battle_of(hall, match).text, progress.text);
    show_names(hall, row_detail(hall, &row, detail.text), match);
}

void show_watch(Hall *hall, Rect rest)
{
    list_filter(hall, cut_top(&rest, TOOL_HEIGHT, GRID), _("A player's name"));
    const Question question = list_question(hall, TOPIC_MATCHES);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    const MatchList *matches = list_await(hall, &rest, &question);
    if (matches != NULL)
        cut_list(hall, &rest,
                 &(List){LIST_OF(matches, matches), cut_running, ICON_EYE, _("Nobody is playing"),
                         _("Start a quick match, or find a finished one under Replays.")});
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}

static ReplayNote note_of(const Hall *hall, const ListedMatch *match)
{
    Phrase names = {""};
    for (uint16_t i = 0; i < match->names_count; i++)
        words_list(&names, match->names[i]);
    ReplayNote note = {.time = match->time,
                       .seconds = match->seconds,
                       .seats = match->seats,
                       .teams = match->teams,
                       .turn = match->turn};
    memcpy(note.title, names.text, sizeof note.title);
    memcpy(note.game, match->game, sizeof note.game);
    memcpy(note.scenario, match->scenario, sizeof note.scenario);
    SDL_strlcpy(note.detail, hall->desc.is_offline ? "" : hall->status->welcome.server_name,
                sizeof note.detail);
    return note;
}

static void cut_finished(Hall *hall, Rect *rest, const void *listed)
{
    static const struct {
        Icon icon;
        Color color;
        const char *word;
    } outcomes[OUTCOME_COUNT] = {
        [OUTCOME_LOST] = {ICON_WHITE_FLAG, COLOR_BAD, N_("Lost")},
        [OUTCOME_DREW] = {ICON_SWAP, COLOR_MUTED, N_("Drew")},
        [OUTCOME_WON] = {ICON_TROPHY, COLOR_GOOD, N_("Won")},
        [OUTCOME_NONE] = {ICON_REPLAY, COLOR_MUTED, ""},
    };
    const ListedMatch *match = listed;
    const bool is_tight = page_is_tight(hall);
    Row row = row_begin(hall, rest, false);
    const ReplayNote note = note_of(hall, match);
    const Rect end = cut_right(&row.rest, is_tight ? 36 : 140, GRID);
    replay_button(hall, end, match, &note);
    if (!is_tight)
        row_icon(hall, &row, outcomes[match->outcome].icon, outcomes[match->outcome].color);
    const Phrase detail = phrase("%s" DOT "%s" DOT "%s", battle_of(hall, match).text,
                                 words_when(match->time, (uint64_t)time(NULL)).text,
                                 words_duration(match->seconds, match->turn).text);
    Rect line = row_detail(hall, &row, detail.text);
    const char *word = _(outcomes[match->outcome].word);
    const double change = (double)match->rating.mu - match->rating_before.mu;
    row_remark(hall, is_tight ? &line : &row.rest, outcomes[match->outcome].color,
               match->rating.sigma > 0 ? phrase("%s  %s", word, words_change(change).text).text
                                       : word);
    line.w = fminf(line.w, row.rest.w);
    show_names(hall, line, match);
}

void cut_history(Hall *hall, Rect *rest, const char *name, const char *advice)
{
    Question question = {TOPIC_HISTORY, .page = hall->browsing.page};
    SDL_strlcpy(question.text, name, sizeof question.text);
    const MatchList *matches = list_await(hall, rest, &question);
    if (matches != NULL)
        cut_list(hall, rest,
                 &(List){LIST_OF(matches, matches), cut_finished, ICON_REPLAY, _("No matches yet"),
                         advice});
}
