/* The window, its OpenGL context, and the pace of its frames. */
#pragma once

#include "client/ui/ui.h"

typedef struct AppWindow AppWindow;

AppWindow *window_open(int32_t width, int32_t height, Error *error);
/* No larger than the screen has room for. A size of 0 is the usual one. */
AppWindow *window_open_fitted(int32_t width, int32_t height, Error *error);
void window_close(AppWindow *window);

/* Whether the processor does the drawing. */
bool window_is_software(void);
bool window_is_hidden(const AppWindow *window);
bool window_fills_screen(const AppWindow *window);
void window_fill_screen(AppWindow *window, bool fills);
/* Leaves them alone while it fills the screen or is maximised. */
void window_note_size(const AppWindow *window, uint16_t *width, uint16_t *height);
/* Frames a second. 0 is the display's rate. */
void window_cap_frames(AppWindow *window, uint32_t cap);
/* Whether the player has asked to close it since the last call. Only a signal sets `input->quit`.
 */
bool window_take_close(AppWindow *window);

/*
 * Sleeps until the next frame is due, and takes its input. Frames never come faster than the
 * cap allows, nor, while there is no input, sooner than `idle_us` after the last.
 */
UiFrame window_next_frame(AppWindow *window, uint32_t idle_us);
/* Puts any input method at the caret, and captures or frees the pointer. */
void window_follow(AppWindow *window, const Ui *ui, const char *title);
void window_swap(AppWindow *window);

typedef struct Pace {
    float busy_s; /* What the last frame took, without the sleep after it. */
    float period_s;
} Pace;

Pace window_pace(const AppWindow *window);

/* RGB, from the lowest row up. Free the pixels. */
typedef struct Snapshot {
    uint8_t *pixels;
    int32_t width, height, pitch;
} Snapshot;

/* Both take what has been drawn and not yet swapped. */
Snapshot window_snapshot(const AppWindow *window);
bool window_save_png(const AppWindow *window, const char *path, Error *error);
/* Any thread may call it. */
bool snapshot_save(const Snapshot *snapshot, const char *path, Error *error);
