/* Draws the result's chart. */
#include "client/app/chart.h"

#include <SDL.h>
#include <stdlib.h>

#include "client/lobby/words.h"
#include "client/ui/badges.h"

#define LABEL_HEIGHT 15.0F
#define AXIS_PEN(alignment) PEN(11, COLOR_MUTED, .align = (alignment))

/* The canvas has only rectangles, so a line is a row of upright strips. */
enum { STRIPS_MAX = CANVAS_QUADS_MAX / 2, LABELS_MAX = 8 };

typedef struct Series {
    Team team;
    uint32_t paint;
    uint32_t seats;
    const char *name, *side; /* Of its last seat. */
    bool is_own;
    uint32_t values[CHART_POINTS], last;
} Series;

typedef struct Chart {
    Series lines[SEATS_MAX]; /* The highest at the end comes first. */
    uint32_t line_count, point_count;
    bool is_in_turns;
    uint32_t length, step; /* In seconds, or else in turns. */
    uint32_t top;          /* Of the axis. */
    Rect plot;
} Chart;

uint32_t seat_paint(const ScenarioOffers *offers, const MatchResult *result, Seat seat)
{
    const SeatResult *row = &result->seats[seat];
    const ScenarioOffer *own = offer_among(offers, result->game, result->scenario);
    if (own != NULL && own->sides_count > 0)
        return offer_paint(own, row->team);
    for (const ScenarioOffer *offer = offers->offers; offer < offers->offers + offers->offers_count;
         offer++)
        for (size_t i = 0; i < offer->sides_count; i++)
            if (strcmp(offer->game, result->game) == 0 &&
                strcmp(offer->sides[i].name, row->side) == 0)
                return offer->sides[i].paint;
    return 0;
}

static int compare_lines(const void *left, const void *right)
{
    const Series *a = left, *b = right;
    if ((a->seats == 0) != (b->seats == 0))
        return a->seats == 0 ? 1 : -1;
    if (a->last != b->last)
        return a->last < b->last ? 1 : -1;
    return a->team - b->team;
}

/* The least of 1, 2, 5, 10, 20 and so on that spans the range in so many steps. */
static uint32_t round_step(uint32_t range, uint32_t steps)
{
    static const uint64_t leads[] = {1, 2, 5};
    for (uint64_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(leads); i++)
            if (leads[i] * power * steps >= range)
                return (uint32_t)(leads[i] * power);
}

static void gather(Chart *chart, const MatchResult *result, const ScenarioOffers *offers)
{
    const uint8_t turns = result_turns(result);
    *chart = (Chart){.is_in_turns = turns > 0,
                     .length = turns > 0 ? turns : SDL_max(result->seconds, 1),
                     .step = turns > 0 ? 1 : result->chart_step_s,
                     .top = 1};
    for (Seat seat = 0; seat < result->seats_count; seat++) {
        const SeatResult *row = &result->seats[seat];
        Series *line = &chart->lines[row->team];
        chart->line_count += line->seats++ == 0;
        line->team = row->team;
        line->paint = seat_paint(offers, result, seat);
        line->name = row->name;
        line->side = row->side;
        line->is_own |= seat == result->seat;
        for (uint32_t i = 0; i < row->chart_count; i++) {
            line->last = line->values[i] += row->chart[i];
            chart->top = line->last > chart->top ? line->last : chart->top;
        }
        if (row->chart_count > chart->point_count)
            chart->point_count = row->chart_count;
    }
    qsort(chart->lines, SEATS_MAX, sizeof(Series), compare_lines);
}

static float x_of(const Chart *chart, float time)
{
    return chart->plot.x + chart->plot.w * fminf(1, time / (float)chart->length);
}

static float y_of(const Chart *chart, uint32_t value)
{
    return chart->plot.y + chart->plot.h * (1 - (float)value / (float)chart->top);
}

static void draw_axes(Canvas *canvas, Chart *chart)
{
    const Rect plot = chart->plot;
    const uint32_t step = round_step(chart->top, plot.h > 140 ? 6 : plot.h > 60 ? 4 : 2);
    chart->top = (chart->top + step - 1) / step * step;
    for (uint32_t value = 0; value <= chart->top; value += step) {
        const float y = y_of(chart, value);
        draw_box(canvas, (Rect){plot.x, y, plot.w, 1}, 0, value == 0 ? COLOR_FAINT : COLOR_EDGE);
        draw_text(canvas, (Rect){plot.x - 39, y - 7, 34, 14}, AXIS_PEN(ALIGN_RIGHT),
                  step % 1000 == 0 && value > 0 ? phrase("%uk", value / 1000).text
                                                : phrase_men(value).text);
    }
    const uint32_t unit = chart->is_in_turns ? 1 : chart->length > 120 ? 60 : 15;
    const uint64_t pitch = (uint64_t)unit * round_step(chart->length / unit, plot.w > 260 ? 5 : 3);
    for (uint64_t at = 0; at <= chart->length; at += pitch) {
        const float x = x_of(chart, (float)at), y = plot.y + plot.h;
        const Phrase label = !chart->is_in_turns ? phrase_clock((uint32_t)at)
                             : at == 0           ? phrase("%s", _("Turn"))
                                                 : phrase("%u", (uint32_t)at);
        draw_box(canvas, (Rect){x, y, 1, 4}, 0, COLOR_FAINT);
        draw_text(canvas, (Rect){x - 22, y + 5, 44, 14}, AXIS_PEN(ALIGN_CENTRE), label.text);
    }
}

static Spot point_of(const Chart *chart, const Series *line, uint32_t i)
{
    const bool is_last = i + 1 == chart->point_count;
    return (Spot){x_of(chart, (float)(is_last ? chart->length : i * chart->step)),
                  y_of(chart, line->values[i])};
}

static void draw_line(Canvas *canvas, const Chart *chart, const Series *line, float thickness,
                      Color color)
{
    const float strips = chart->plot.w * canvas->scale * (float)chart->line_count;
    const float strip = ceilf(strips / STRIPS_MAX) / canvas->scale;
    for (uint32_t i = 1; i < chart->point_count; i++) {
        const Spot from = point_of(chart, line, i - 1), to = point_of(chart, line, i);
        const int32_t count = (int32_t)ceilf((to.x - from.x) / strip);
        for (int32_t n = 0; n < count; n++) {
            const float dx = (to.x - from.x) / (float)count, dy = (to.y - from.y) / (float)count;
            const Spot start = {from.x + dx * (float)n, from.y + dy * (float)n};
            const Rect span = rect_between(start, (Spot){start.x + dx, start.y + dy});
            draw_box(canvas, rect_inset(span, -thickness / 2), 0, color);
        }
    }
}

static void draw_label(Canvas *canvas, Rect rect, const Series *line)
{
    const Phrase label = line->side[0] != '\0' ? phrase("%s", _(line->side))
                         : line->is_own ? phrase("%s", line->seats > 1 ? _("Your team") : _("You"))
                         : line->seats > 1 ? phrase(_("Team %d"), line->team + 1)
                                           : phrase("%s", line->name);
    draw_nameplate(canvas, rect,
                   PEN(11, line->is_own ? COLOR_TEXT : COLOR_MUTED,
                       .face = line->is_own ? FACE_BOLD : FACE_REGULAR),
                   (Nameplate){line->team, label.text, NULL, .paint = line->paint});
}

/* Each is beside the end of its line, or as near as those above and below allow. */
static void draw_labels(Canvas *canvas, const Chart *chart, const Series *const *lines,
                        uint32_t count, Rect rest)
{
    for (uint32_t i = 0; i < count; i++) {
        const float slack = rest.h - LABEL_HEIGHT * (float)(count - i);
        const float wanted = y_of(chart, lines[i]->last) - LABEL_HEIGHT / 2 - rest.y;
        cut_top(&rest, clamped(wanted, 0, slack), 0);
        draw_label(canvas, cut_top(&rest, LABEL_HEIGHT, 0), lines[i]);
    }
}

void draw_chart(Canvas *canvas, Rect rect, const char *heading, const MatchResult *result,
                const ScenarioOffers *offers)
{
    Chart chart;
    gather(&chart, result, offers);
    draw_box(canvas, rect, CORNER, COLOR_WELL);
    Rect rest = rect_inset(rect, GRID);
    draw_text(canvas, cut_top(&rest, 16, 2), PEN(11, COLOR_MUTED, .face = FACE_BOLD), heading);
    const Rect labels = cut_right(&rest, 82, 6);
    chart.plot = (Rect){rest.x + 32, rest.y + 8, rest.w - 32, rest.h - 26};
    draw_axes(canvas, &chart);

    const Series *labelled[LABELS_MAX], *own = NULL;
    const uint32_t room = (uint32_t)clamped(labels.h / LABEL_HEIGHT - 2, 1, LABELS_MAX);
    uint32_t count = 0;
    for (const Series *line = chart.lines; line < chart.lines + chart.line_count; line++) {
        own = line->is_own ? line : own;
        if (count + (own == NULL) < room)
            labelled[count++] = line;
        else
            draw_line(canvas, &chart, line, 1, COLOR_RAISED);
    }
    for (uint32_t i = count; i-- > 0;)
        if (labelled[i] != own)
            draw_line(canvas, &chart, labelled[i], 1.6F,
                      side_ink(labelled[i]->team, labelled[i]->paint));
    if (own != NULL)
        draw_line(canvas, &chart, own, 3.5F, side_ink(own->team, own->paint));
    draw_labels(canvas, &chart, labelled, count, labels);
}
