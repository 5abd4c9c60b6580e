/* SDL's window and OpenGL context. */
#include "client/app/window.h"

#include <epoxy/gl.h>
#include <errno.h>
#include <stb_image_write.h>
#include <time.h>
#include <unistd.h>

#include "client/app/options.h"
#include "client/input/gamepad.h"
#include "common/link/link.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, USUAL_HZ = 60 };

struct AppWindow {
    SDL_Window *sdl;
    SDL_GLContext context;
    PlayerInput input;
    Gamepad pad;
    uint64_t frame_us; /* When the latest frame was due. */
    uint64_t began_us, busy_us;
    uint32_t frame_cap;
    bool is_asked_to_close;
    bool is_idle, has_input_method;
};

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    /* With no display SDL quietly falls back to a driver that shows nothing. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 &&
                                          SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL))
        return error_set(error, _("no display. Start it from a desktop, or set "
                                  "SDL_VIDEODRIVER=offscreen to run without a window."));
    /* If this fails there is still the mouse. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return true;
}

static int note_close(void *user, SDL_Event *event)
{
    AppWindow *window = user;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
        window->is_asked_to_close = true;
    return 0;
}

/*
 * SDL drops text while text input is off, so what follows a key that may open a field is kept from
 * that very moment. In a match that is Enter alone: an input method would keep the other keys.
 */
static int expect_text(void *user, SDL_Event *event)
{
    const AppWindow *window = user;
    if (event->type == SDL_KEYDOWN &&
        (window->is_idle || input_latin_key(event->key.keysym) == SDLK_RETURN))
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

static bool create_window(AppWindow *window, SDL_Point size, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window->sdl =
        SDL_CreateWindow("Muster", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         SDL_max(size.x, WINDOW_SIDE_MIN), SDL_max(size.y, WINDOW_SIDE_MIN),
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->sdl != NULL)
        window->context = SDL_GL_CreateContext(window->sdl);
    if (window->context == NULL)
        return error_set(error,
                         _("no OpenGL 3.3 (%s). Update the graphics driver, or set "
                           "LIBGL_ALWAYS_SOFTWARE=1 to draw without it."),
                         SDL_GetError());
    SDL_SetWindowMinimumSize(window->sdl, WINDOW_SIDE_MIN, WINDOW_SIDE_MIN);
    SDL_AddEventWatch(note_close, window);
    SDL_AddEventWatch(expect_text, window);
    return true;
}

static SDL_Point fitted(SDL_Point size)
{
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    /* X11 tells of no density, so on a dense display the usual size would be a stamp. */
    const int32_t usual_height = SDL_max(USUAL_HEIGHT, room.h * 2 / 3);
    const int32_t usual_width = usual_height * USUAL_WIDTH / USUAL_HEIGHT;
    return (SDL_Point){SDL_min(size.x != 0 ? size.x : usual_width, room.w),
                       SDL_min(size.y != 0 ? size.y : usual_height, room.h)};
}

static AppWindow *open_at(SDL_Point size, bool is_fitted, Error *error)
{
    AppWindow *window = memory_zeroed(1, sizeof *window);
    if (start_video(error) && create_window(window, is_fitted ? fitted(size) : size, error))
        return window;
    window_close(window);
    return NULL;
}

AppWindow *window_open(int32_t width, int32_t height, Error *error)
{
    return open_at((SDL_Point){width, height}, false, error);
}

AppWindow *window_open_fitted(int32_t width, int32_t height, Error *error)
{
    return open_at((SDL_Point){width, height}, true, error);
}

void window_close(AppWindow *window)
{
    if (window == NULL)
        return;
    SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    free(window);
}

bool window_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL;
}

bool window_is_hidden(const AppWindow *window)
{
    return (SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool window_fills_screen(const AppWindow *window)
{
    return (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN) != 0;
}

void window_fill_screen(AppWindow *window, bool fills)
{
    SDL_SetWindowFullscreen(window->sdl, fills ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_note_size(const AppWindow *window, uint16_t *width, uint16_t *height)
{
    if ((SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0)
        return;
    int across = 0, down = 0;
    SDL_GetWindowSize(window->sdl, &across, &down);
    *width = (uint16_t)SDL_min(across, WINDOW_SIDE_MAX);
    *height = (uint16_t)SDL_min(down, WINDOW_SIDE_MAX);
}

bool window_take_close(AppWindow *window)
{
    const bool is_asked = window->is_asked_to_close;
    window->is_asked_to_close = false;
    return is_asked;
}

static uint64_t clock_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static uint32_t display_hz(const AppWindow *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    return (uint32_t)(mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_HZ);
}

static uint32_t period_us(const AppWindow *window)
{
    return 1000000 / (window->frame_cap != 0 ? window->frame_cap : display_hz(window));
}

void window_cap_frames(AppWindow *window, uint32_t cap)
{
    /* The link is tended once a frame. */
    window->frame_cap = cap != 0 ? SDL_max(cap, 1000 / LINK_UPDATE_MS) : 0;
    /* A display of 59.94 Hz may be reported as 59, and must not tear at a cap of 60. */
    SDL_GL_SetSwapInterval(cap <= display_hz(window) + 1);
}

Pace window_pace(const AppWindow *window)
{
    return (Pace){(float)window->busy_us / 1e6F, (float)period_us(window) / 1e6F};
}

static void wait_for_frame(AppWindow *window, uint32_t idle_us)
{
    const uint64_t due_us = window->frame_us + period_us(window);
    const uint64_t spent_us = clock_us() - window->frame_us;
    if (spent_us < idle_us)
        SDL_WaitEventTimeout(NULL, (int)((idle_us - spent_us) / 1000));
    const uint64_t now_us = clock_us();
    if (due_us > now_us)
        usleep((useconds_t)(due_us - now_us));
    window->frame_us = SDL_max(due_us, now_us);
}

static float density_of(const AppWindow *window)
{
    int width = 1, width_px = 1;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    SDL_GL_GetDrawableSize(window->sdl, &width_px, NULL);
    return (float)width_px / (float)width;
}

UiFrame window_next_frame(AppWindow *window, uint32_t idle_us)
{
    const uint64_t last_us = window->frame_us;
    window->busy_us = clock_us() - window->began_us;
    window->is_idle = idle_us > 0;
    wait_for_frame(window, window->pad.is_pointing ? 0 : idle_us);
    SDL_GetWindowSize(window->sdl, &window->input.width, &window->input.height);
    gamepad_poll(&window->pad, window->sdl, &window->input,
                 (float)(window->frame_us - last_us) / 1e6F);
    input_poll(&window->input);
    UiFrame frame = {.input = &window->input, .density = density_of(window), .now_us = clock_us()};
    SDL_GL_GetDrawableSize(window->sdl, &frame.width_px, &frame.height_px);
    window->began_us = frame.now_us;
    return frame;
}

static void follow_caret(AppWindow *window, const Ui *ui)
{
    PlayerInput *input = &window->input;
    const Rect caret = ui->caret;
    const float scale = ui->canvas.scale / density_of(window);
    const bool may_open_field = input->stroke_count > 0 || SDL_HasEvent(SDL_KEYDOWN);
    if (input->typing && !window->has_input_method) {
        SDL_StartTextInput();
        window->has_input_method = true;
    } else if (!input->typing && !may_open_field && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
        window->has_input_method = false;
        input->composition[0] = '\0';
    }
    if (caret.h > 0)
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(caret.x * scale), (int)(caret.y * scale), 1, (int)(caret.h * scale)});
}

static void follow_capture(AppWindow *window)
{
    const bool captures = window->input.wants_capture &&
                          (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_INPUT_FOCUS) != 0;
    if (captures != window->input.is_captured)
        SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
    input_capture(&window->input, captures);
}

void window_follow(AppWindow *window, const Ui *ui, const char *title)
{
    follow_capture(window);
    follow_caret(window, ui);
    if (strcmp(title, SDL_GetWindowTitle(window->sdl)) != 0)
        SDL_SetWindowTitle(window->sdl, title);
}

void window_swap(AppWindow *window)
{
    SDL_GL_SwapWindow(window->sdl);
}

Snapshot window_snapshot(const AppWindow *window)
{
    Snapshot shot = {0};
    SDL_GL_GetDrawableSize(window->sdl, &shot.width, &shot.height);
    shot.pitch = (3 * shot.width + 3) / 4 * 4;
    shot.pixels = memory_zeroed((size_t)shot.pitch, (size_t)shot.height);
    glReadPixels(0, 0, shot.width, shot.height, GL_RGB, GL_UNSIGNED_BYTE, shot.pixels);
    return shot;
}

bool snapshot_save(const Snapshot *snapshot, const char *path, Error *error)
{
    const uint8_t *top = snapshot->pixels + (ptrdiff_t)(snapshot->height - 1) * snapshot->pitch;
    return stbi_write_png(path, snapshot->width, snapshot->height, 3, top, -snapshot->pitch) != 0 ||
           error_set(error, _("cannot write %s: %s"), path, strerror(errno));
}

bool window_save_png(const AppWindow *window, const char *path, Error *error)
{
    const Snapshot snapshot = window_snapshot(window);
    const bool saved = snapshot_save(&snapshot, path, error);
    free(snapshot.pixels);
    return saved;
}
