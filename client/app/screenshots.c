/* Names, writes and announces screenshots. */
#include "client/app/screenshots.h"

#include <time.h>
#include <unistd.h>

enum { TOLD_US = 4 * 1000 * 1000 };

/* The path comes in as the folder. */
static bool choose_path(FilePath *path, Error *error)
{
    const FilePath folder = *path;
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    bool fits = file_path_set(path, error, "%s/muster-%s.png", folder.text, stamp);
    for (uint32_t number = 2; fits && access(path->text, F_OK) == 0; number++)
        fits = file_path_set(path, error, "%s/muster-%s-%u.png", folder.text, stamp, number);
    return fits;
}

static int write_file(void *user)
{
    Screenshots *shots = user;
    shots->is_saved = shots->is_saved && folder_make(shots->path.text, &shots->fault) &&
                      choose_path(&shots->path, &shots->fault) &&
                      snapshot_save(&shots->snapshot, shots->path.text, &shots->fault);
    free(shots->snapshot.pixels);
    SDL_AtomicSet(&shots->is_done, 1);
    return 0;
}

void screenshots_finish(Screenshots *shots)
{
    SDL_WaitThread(shots->writer, NULL);
    shots->writer = NULL;
}

void screenshots_take(Screenshots *shots, const AppWindow *window, const char *folder)
{
    screenshots_finish(shots);
    *shots = (Screenshots){.snapshot = window_snapshot(window)};
    shots->is_saved = file_path_set(&shots->path, &shots->fault, "%s/screenshots", folder);
    shots->writer = SDL_CreateThread(write_file, "screenshot", shots);
    if (shots->writer == NULL)
        write_file(shots);
}

void screenshots_tell(Screenshots *shots, Ui *ui)
{
    if (SDL_AtomicSet(&shots->is_done, 0) != 0) {
        screenshots_finish(shots);
        shots->told_until_us = ui->now_us + TOLD_US;
    }
    if (ui->now_us >= shots->told_until_us)
        return;
    Canvas *canvas = &ui->canvas;
    const Pen pen = PEN(12, COLOR_MUTED, .may_be_cut = true);
    const char *detail = shots->is_saved ? shots->path.text : shots->fault.text;
    const float width = fminf(canvas->screen.w - 5 * GRID, 480);
    const float height = 24 + paragraph_height(canvas, width, pen, detail);
    Rect rest = {(canvas->screen.w - width) / 2, 9 * GRID, width, height};
    draw_panel(canvas, rect_inset(rest, -12));
    draw_labelled_icon(canvas, cut_top(&rest, 20, 4), PEN(14, COLOR_TEXT, .face = FACE_BOLD),
                       shots->is_saved ? ICON_CHECK : ICON_ALERT,
                       shots->is_saved ? COLOR_GOOD : COLOR_BAD,
                       shots->is_saved ? _("Screenshot saved") : _("The screenshot was not saved"));
    draw_paragraph(canvas, rest, pen, detail);
}
