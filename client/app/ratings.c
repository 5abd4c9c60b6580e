/* The table of rating changes. */
#include "client/app/ratings.h"

#include "client/lobby/words.h"
#include "client/ui/badges.h"

#define ROW_HEIGHT 32.0F
#define CHANGE_WIDTH 52.0F
#define RATING_WIDTH 80.0F

static bool is_rated(const SeatResult *seat)
{
    return seat->rating.sigma != 0;
}

bool ratings_are_in(const MatchResult *result)
{
    for (size_t i = 0; i < result->seats_count; i++)
        if (is_rated(&result->seats[i]))
            return true;
    return false;
}

static double gain_of(const SeatResult *seat)
{
    return ((double)seat->rating.mu - seat->rating_before.mu) / 1000;
}

Phrase rating_change(const SeatResult *seat)
{
    const double gain = gain_of(seat);
    return phrase("%s%s",
                  fabs(gain) < 0.05 ? "±"
                  : gain > 0        ? "+"
                                    : "−",
                  phrase_decimal(fabs(gain), 1).text);
}

Color rating_change_ink(const SeatResult *seat)
{
    return fabs(gain_of(seat)) < 0.05 ? COLOR_TEXT : gain_of(seat) > 0 ? COLOR_GOOD : COLOR_BAD;
}

const char *seat_tag(const SeatResult *seat)
{
    if (seat->left != 0)
        return seat->bot ? _("Bot, left") : C_("gone from the match", "Left");
    return seat->ai ? _("AI") : seat->bot ? _("Bot") : NULL;
}

static int compare_gains(const void *left, const void *right)
{
    const SeatResult *a = *(const SeatResult *const *)left, *b = *(const SeatResult *const *)right;
    return gain_of(a) != gain_of(b) ? (gain_of(a) < gain_of(b) ? 1 : -1) : (a > b) - (a < b);
}

static void draw_row(Canvas *canvas, Rect rest, const SeatResult *seat, bool is_own, uint32_t paint)
{
    draw_box(canvas, rest, 4,
             color_faded(is_own ? COLOR_ACCENT : COLOR_TEXT, is_own ? 0.2F : 0.04F));
    rest = rect_inset(rest, GRID);
    draw_text(canvas, cut_right(&rest, CHANGE_WIDTH, 0),
              PEN(14, rating_change_ink(seat), .face = FACE_BOLD, .align = ALIGN_RIGHT),
              rating_change(seat).text);
    draw_text(canvas, cut_right(&rest, RATING_WIDTH, 0), PEN(14, COLOR_MUTED, .align = ALIGN_RIGHT),
              words_rating(seat->rating).text);
    draw_nameplate(canvas, rest, PEN(14, COLOR_TEXT, .face = is_own ? FACE_BOLD : FACE_REGULAR),
                   (Nameplate){seat->team, seat->name, seat_tag(seat), paint, seat->ai});
}

void ui_ratings(Ui *ui, Rect rect, const MatchResult *result, const ScenarioOffer *offer,
                float *scroll)
{
    const SeatResult *seats[SEATS_MAX];
    size_t count = 0;
    for (size_t i = 0; i < result->seats_count; i++)
        if (is_rated(&result->seats[i]))
            seats[count++] = &result->seats[i];
    qsort(seats, count, sizeof(const SeatResult *), compare_gains);

    const Pen heading = PEN(11, COLOR_MUTED, .align = ALIGN_RIGHT);
    Rect headings = rect_inset(cut_top(&rect, 24, 0), GRID);
    draw_text(&ui->canvas, cut_right(&headings, CHANGE_WIDTH, 0), heading,
              C_("of a rating", "Change"));
    draw_text(&ui->canvas, cut_right(&headings, RATING_WIDTH, 0), heading, _("Rating"));
    draw_text(&ui->canvas, headings, PEN(11, COLOR_MUTED), _("Player"));
    Rect rest = ui_scroll_begin(ui, rect, ROW_HEIGHT * (float)count, scroll);
    for (size_t i = 0; i < count; i++)
        draw_row(&ui->canvas, cut_top(&rest, ROW_HEIGHT - 2, 2), seats[i],
                 seats[i] == &result->seats[result->seat], offer_paint(offer, seats[i]->team));
    ui_scroll_end(ui);
}
