/* The network display: four small graphs of the last half minute. */
#include "client/match/parts.h"

#define PANEL_WIDTH 216.0F
#define PADDING 10.0F
#define HEADING_HEIGHT 24.0F
#define LABEL_HEIGHT 18.0F
#define PLOT_HEIGHT 28.0F
#define GRAPH_PITCH (LABEL_HEIGHT + PLOT_HEIGHT + GRID)

typedef struct Dial {
    const char *label, *figure, *tip;
    float poor, bad; /* From these values on. The second is the least top of its graph. */
} Dial;

static const Dial dials[GAUGE_COUNT] = {
    [GAUGE_ROUND_TRIP] = {N_("Round trip"), N_("%u ms"),
                          N_("How long a message takes to the server and back."), 100, 250},
    [GAUGE_LOSS] = {N_("Packet loss"), N_("%u%%"),
                    N_("The share of the server's packets that did not arrive."), 2, 10},
    [GAUGE_DELAY] = {N_("Interpolation delay"), N_("%u ms"),
                     N_("How late others are shown, so that they move smoothly."), 250, 400},
    [GAUGE_CORRECTIONS] =
        {N_("Corrections"), NULL,
         N_("How far the server moved you from where you were shown, in a second."), 0.3F, 1},
};

static Color ink_of(const Dial *dial, float value)
{
    return value < dial->poor ? COLOR_GOOD : value < dial->bad ? COLOR_ACCENT : COLOR_BAD;
}

static void draw_plot(Canvas *canvas, Rect plot, const Gauges *gauges, Gauge gauge,
                      const Dial *dial)
{
    float top = dials[gauge].bad;
    for (uint32_t age = 0; age < GAUGE_SAMPLES; age++)
        top = fmaxf(top, gauges_value(gauges, gauge, age));
    draw_box(canvas, plot, 0, COLOR_WELL);
    const float pitch = plot.w / GAUGE_SAMPLES;
    for (uint32_t age = 0; age < GAUGE_SAMPLES; age++) {
        const float value = gauges_value(gauges, gauge, age);
        Rect column = cut_right(&plot, pitch, 0);
        if (isnan(value))
            continue;
        Rect bar = cut_bottom(&column, fmaxf(1.5F, column.h * value / top), 0);
        draw_box(canvas, bar, 0, color_faded(ink_of(dial, value), 0.3F));
        draw_box(canvas, cut_top(&bar, 1.5F, 0), 0, ink_of(dial, value));
    }
}

static Phrase figure_of(const MatchScreen *screen, const Dial *dial, float value)
{
    if (isnan(value))
        return phrase("–");
    if (dial->figure != NULL)
        return phrase(_(dial->figure), (uint32_t)lroundf(value));
    const bool is_avatar = screen->play != NULL && play_game(screen->play)->piloting != NULL;
    return phrase(is_avatar ? _("%s m") : _("%s tiles"), phrase_decimal(value, 2).text);
}

static void show_graph(MatchScreen *screen, Rect rest, Gauge gauge)
{
    Ui *ui = screen->desc.ui;
    Dial dial = dials[gauge];
    if (gauge == GAUGE_DELAY && is_watched(screen)) /* It is the watcher's own choice. */
        dial.poor = dial.bad = INFINITY;
    ui_tip(ui, rest, &(Tip){_(dial.label), .text = _(dial.tip)});
    const float value = gauges_value(&screen->gauges, gauge, 0);
    const Phrase figure = figure_of(screen, &dial, value);
    const Pen pen = PEN(12, isnan(value) ? COLOR_MUTED : ink_of(&dial, value), .face = FACE_BOLD);
    Rect row = cut_top(&rest, LABEL_HEIGHT, 0);
    draw_text(&ui->canvas, cut_right(&row, text_width(&ui->canvas, pen, figure.text), 4), pen,
              figure.text);
    draw_text(&ui->canvas, row, PEN(12, COLOR_TEXT), _(dial.label));
    draw_plot(&ui->canvas, cut_top(&rest, PLOT_HEIGHT, 0), &screen->gauges, gauge, &dial);
}

/* A spectator's picture runs behind the newest of the record, as a player's does behind frames. */
void measure_network(MatchScreen *screen)
{
    if (screen->desc.session == NULL)
        return;
    const Playback *playback = &screen->watch.playback;
    GaugeReading reading = gauges_read(screen->desc.session);
    if (screen->watch.projector != NULL)
        reading.delay_ms =
            (uint32_t)(1000 * (playback->reel.last - playback->tick) / playback->tick_hz);
    gauges_note(&screen->gauges, reading, screen->desc.ui->now_us);
}

Button network_button(const MatchScreen *screen)
{
    return (Button){.icon = ICON_LAN,
                    .chosen = screen->shows_network,
                    .tip = {_("Network display"), _("Round trip, loss, delay and corrections."),
                            .key = SDLK_F9}};
}

Rect network_panel(const MatchScreen *screen)
{
    const bool has_link = screen->desc.session != NULL;
    const float height = HEADING_HEIGHT + (has_link ? GAUGE_COUNT * GRAPH_PITCH - GRID : 0);
    const float top = (screen->desc.ui->canvas.screen.h - height) / 2;
    return rect_inset((Rect){GRID + PADDING, top, PANEL_WIDTH, height}, -PADDING);
}

void show_network(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const Pen pen = PEN(11, COLOR_MUTED, .face = FACE_BOLD);
    const bool has_link = screen->desc.session != NULL;
    const Rect panel = network_panel(screen);
    Rect rest = rect_inset(panel, PADDING);
    draw_box(&ui->canvas, panel, PANEL_CORNER, COLOR_PANEL);
    ui_panel(ui, panel);
    draw_labelled_icon(&ui->canvas, cut_top(&rest, HEADING_HEIGHT, 0), pen, ICON_LAN, COLOR_ACCENT,
                       has_link ? _("The last 30 seconds") : _("A replay uses no network."));
    for (Gauge gauge = 0; has_link && gauge < GAUGE_COUNT; gauge++)
        show_graph(screen, cut_top(&rest, GRAPH_PITCH, 0), gauge);
}
