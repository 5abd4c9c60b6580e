/* The whole running client: its window, its settings, and one frame after another. */
#pragma once

#include "client/app/app.h"
#include "client/app/cues.h"
#include "client/app/frame_times.h"
#include "client/app/governor.h"
#include "client/app/screenshots.h"
#include "client/app/settings.h"
#include "client/app/window.h"
#include "client/render/backdrop.h"
#include "client/ui/painter.h"

/* Starts zeroed, but for its options. */
typedef struct Client {
    Options options;
    Fonts *fonts;
    AppWindow *window;
    Painter *painter;
    Backdrop *backdrop;
    App app;
    AppCues cues;
    Preferences applied, saved;
    SettingsDialog settings;
    Governor governor;
    Screenshots screenshots;
    uint64_t last_us, match_start_us, match_seen_us, stirred_us;
    uint64_t shown_hash; /* Of the canvas that the window shows. */
    FrameTimes times;    /* In matches. */
} Client;

typedef enum FrameEnd { FRAME_DRAWN, FRAME_SKIPPED, FRAME_LAST, FRAME_FAILED } FrameEnd;

/* Close it even if this fails. */
bool client_open(Client *client, Error *error);
void client_close(Client *client);

/* Waits for the next frame, acts on its input and draws it. window_swap() then shows it. */
FrameEnd client_frame(Client *client, Error *error);
/* The drawing alone. False if the window already shows just that, and nothing was drawn. */
bool client_draw(Client *client, const UiFrame *frame);
