/* Sorts and draws a scoreboard. */
#include "client/app/scoreboard.h"

#define ROW_HEIGHT 32.0F
#define HEADING_HEIGHT 24.0F

/* Teammates share a score, and stay together. */
static int compare_rows(const void *left, const void *right)
{
    const ScoreRow *a = left, *b = right;
    if (a->is_out != b->is_out)
        return a->is_out ? 1 : -1;
    if (a->figures[0] != b->figures[0])
        return a->figures[0] < b->figures[0] ? 1 : -1;
    if (a->plate.team != b->plate.team)
        return a->plate.team - b->plate.team;
    return strcmp(a->plate.name, b->plate.name);
}

float scoreboard_height(const Scoreboard *board)
{
    return HEADING_HEIGHT + ROW_HEIGHT * (float)board->row_count;
}

static Rect cut_column(Rect *row, float table_width)
{
    return cut_right(row, table_width < 400 ? 44 : 64, 0);
}

static void draw_row(Canvas *canvas, Rect rect, const Scoreboard *board, const ScoreRow *row)
{
    const Color ink = row->is_out ? COLOR_FAINT : COLOR_TEXT;
    draw_box(canvas, (Rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, 4,
             color_faded(row->is_own ? COLOR_ACCENT : COLOR_TEXT, row->is_own ? 0.2F : 0.04F));
    Rect rest = rect_inset(rect, GRID);
    for (size_t i = 0; i < SCORE_COLUMNS_MAX && board->headings[i] != NULL; i++)
        draw_text(canvas, cut_column(&rest, rect.w),
                  PEN(14, i == 0 ? ink : COLOR_MUTED, .face = i == 0 ? FACE_BOLD : FACE_REGULAR,
                      .align = ALIGN_RIGHT),
                  phrase("%u", row->figures[i]).text);
    Nameplate plate = row->plate;
    if (row->is_out)
        plate.tag = plate.tag != NULL ? "AI, out" : "Out";
    draw_nameplate(canvas, rest, PEN(14, ink, .face = row->is_own ? FACE_BOLD : FACE_REGULAR),
                   plate);
}

void ui_scoreboard(Ui *ui, Rect rect, Scoreboard *board, float *scroll)
{
    qsort(board->rows, board->row_count, sizeof board->rows[0], compare_rows);
    Rect headings = rect_inset(cut_top(&rect, HEADING_HEIGHT, 0), GRID);
    for (size_t i = 0; i < SCORE_COLUMNS_MAX && board->headings[i] != NULL; i++)
        draw_text(&ui->canvas, cut_column(&headings, rect.w),
                  PEN(11, COLOR_MUTED, .align = ALIGN_RIGHT), board->headings[i]);
    draw_text(&ui->canvas, headings, PEN(11, COLOR_MUTED), "Player");

    Rect rest = ui_scroll_begin(ui, rect, ROW_HEIGHT * (float)board->row_count, scroll);
    for (size_t i = 0; i < board->row_count; i++)
        draw_row(&ui->canvas, cut_top(&rest, ROW_HEIGHT, 0), board, &board->rows[i]);
    ui_scroll_end(ui);
}
