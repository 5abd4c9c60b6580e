/*
 * The real client, with muster's options, that also takes commands from standard input: words with
 * tabs between. Each is answered by any lines and then "yes" or "no". See tests/support/tour.sh.
 */
#include <epoxy/gl.h>
#include <poll.h>
#include <time.h>

#include "client/app/client.h"
#include "client/ui/targets.h"
#include "tests/tour/audit.h"
#include "tests/tour/hands.h"
#include "tests/tour/shutter.h"

enum { WORDS_MAX = 6, IDLE_MS = 25, MEASURED_MAX = 1 << 15 };

typedef struct Guide {
    Client client;
    Audit audit;
    Hands hands;
    Shutter shutter; /* Between screenshots. */
    uint32_t faults;
    bool has_ended, is_frozen;
} Guide;

typedef struct Size {
    int32_t width, height;
} Size;

static uint64_t clock_us(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

static int32_t whole(const char *word)
{
    return (int32_t)strtol(word, NULL, 10);
}

static Size window_size(const Guide *guide)
{
    Size size;
    SDL_GetWindowSize(guide->hands.window, &size.width, &size.height);
    return size;
}

static void check_gl(Guide *guide)
{
    for (GLenum fault; (fault = glGetError()) != GL_NO_ERROR; guide->faults++)
        fprintf(stderr, "OpenGL error 0x%x\n", fault);
}

static void run_frame(Guide *guide, Shutter shutter)
{
    Client *client = &guide->client;
    const Size size = window_size(guide);
    Error error;
    shutter_set(shutter, size.width, size.height);
    /* An event keeps a menu from waiting and resting. */
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    const FrameEnd end = guide->has_ended ? FRAME_LAST : client_frame(client, &error);
    if (end == FRAME_FAILED)
        guide->faults += fprintf(stderr, "%s\n", error.text) != 0;
    guide->has_ended = end == FRAME_FAILED || end == FRAME_LAST;
    check_gl(guide);
}

/* Until every event has had its frame, and the answer to the last has been laid out. */
static bool settle(Guide *guide)
{
    do
        run_frame(guide, guide->shutter);
    while (!guide->has_ended && SDL_HasEvents(SDL_KEYDOWN, SDL_FINGERMOTION));
    run_frame(guide, guide->shutter);
    return true;
}

/* The same instant again at another size, with no new input. */
static void redraw(Guide *guide, Size size, Size usual, Shutter shutter)
{
    Ui *ui = guide->client.app.ui;
    PlayerInput *own = ui->input, input = *own;
    input_begin(&input);
    const bool is_alike = size.width * usual.height == size.height * usual.width;
    input.inside &= is_alike;
    shutter_set(shutter, size.width, size.height);
    guide->client.stirred_us = ui->now_us;
    client_draw(&guide->client,
                &(UiFrame){&input, size.width, size.height,
                           is_alike ? (float)size.width / (float)usual.width : 1, ui->now_us + 1});
    ui->input = own;
    check_gl(guide);
}

static void resize(const Guide *guide, Size size)
{
    SDL_SetWindowSize(guide->hands.window, size.width, size.height);
    /* Mesa learns of the size by a swap. */
    window_swap(guide->client.window);
}

static void tend_link(Guide *guide)
{
    app_update(&guide->client.app, clock_us(CLOCK_MONOTONIC));
}

/* As a PPM, which takes no time to write. */
static void save_picture(Guide *guide, Size size, Size usual, const char *path)
{
    resize(guide, size);
    renderer_resize(guide->client.app.renderer, 1, 1); /* It forgets the ground that it kept. */
    redraw(guide, size, usual, SHUTTER_OPEN);
    const Snapshot shot = window_snapshot(guide->client.window);
    window_swap(guide->client.window);
    FILE *file = fopen(path, "wbe");
    if (file == NULL)
        abort();
    fprintf(file, "P6 %d %d 255\n", shot.width, shot.height);
    for (int32_t row = shot.height; row-- > 0;)
        fwrite(shot.pixels + (ptrdiff_t)row * shot.pitch, 3, (size_t)shot.width, file);
    fclose(file);
    free(shot.pixels);
    resize(guide, usual);
    tend_link(guide);
}

/* NAME WIDTH HEIGHT LANGUAGE [PICTURE] */
static bool do_judge(Guide *guide, char **words)
{
    const Size size = {whole(words[1]), whole(words[2])}, usual = window_size(guide);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        if (strcmp(words[3], language_codes[language]) == 0)
            language_choose(language);
    /* Some layouts take their measure from the frame before. */
    redraw(guide, size, usual, guide->shutter);
    redraw(guide, size, usual, guide->shutter);
    const Phrase where = phrase("%s, %dx%d, %s", words[0], size.width, size.height, words[3]);
    guide->faults += audit_judge(&guide->audit, where.text);
    if (words[4][0] != '\0')
        save_picture(guide, size, usual, words[4]);
    language_choose((Language)guide->client.applied.language);
    return true;
}

static bool do_shot(Guide *guide, char **words)
{
    save_picture(guide, window_size(guide), window_size(guide), words[0]);
    return true;
}

/* TEXT SKIPPED: prints its place, and then that of its list if it is scrolled out of sight. */
static bool do_find(Guide *guide, char **words)
{
    run_frame(guide, guide->shutter);
    const Mark *mark = audit_find(&guide->audit, words[0], (uint32_t)whole(words[1]));
    if (mark == NULL)
        return false;
    const float scale = guide->client.app.ui->canvas.scale;
    const Spot at = rect_centre(mark->rect), list = rect_centre(mark->clip);
    printf("%.0f %.0f", (double)(at.x * scale), (double)(at.y * scale));
    if (!rect_holds(mark->clip, at))
        printf(" %.0f %.0f", (double)(list.x * scale), (double)(list.y * scale));
    putchar('\n');
    return true;
}

static bool do_texts(Guide *guide, char **words)
{
    (void)words;
    run_frame(guide, guide->shutter);
    audit_print(&guide->audit, stdout);
    return true;
}

static bool do_pass(Guide *guide, char **words)
{
    const uint64_t until_us = clock_us(CLOCK_MONOTONIC) + (uint64_t)(strtod(words[0], NULL) * 1e6);
    for (uint64_t now_us; (now_us = clock_us(CLOCK_MONOTONIC)) < until_us;) {
        SDL_Delay((uint32_t)SDL_min(IDLE_MS, (until_us - now_us) / 1000));
        run_frame(guide, guide->shutter);
    }
    return true;
}

static bool do_move(Guide *guide, char **words)
{
    hands_move(&guide->hands, whole(words[0]), whole(words[1]));
    return settle(guide);
}

static bool do_look(Guide *guide, char **words)
{
    hands_look(&guide->hands, whole(words[0]), whole(words[1]));
    return settle(guide);
}

/* BUTTON, and "down", "up" or both. */
static bool do_button(Guide *guide, char **words)
{
    for (size_t i = 1; words[i][0] != '\0'; i++)
        hands_button(&guide->hands, (uint8_t)whole(words[0]), words[i][0] == 'd');
    return settle(guide);
}

static bool do_key(Guide *guide, char **words)
{
    const SDL_Scancode key = SDL_GetScancodeFromName(words[0]);
    for (size_t i = 1; words[i][0] != '\0'; i++)
        hands_key(&guide->hands, key, words[i][0] == 'd');
    return settle(guide) && key != SDL_SCANCODE_UNKNOWN;
}

static bool do_wheel(Guide *guide, char **words)
{
    hands_wheel(strtof(words[0], NULL));
    return settle(guide);
}

static bool do_write(Guide *guide, char **words)
{
    hands_write(words[0]);
    return settle(guide);
}

/* FINGER X Y, and "down", "move", "up" or two of them. */
static bool do_finger(Guide *guide, char **words)
{
    for (size_t i = 3; words[i][0] != '\0'; i++)
        hands_finger(&guide->hands,
                     words[i][0] == 'd'   ? SDL_FINGERDOWN
                     : words[i][0] == 'u' ? SDL_FINGERUP
                                          : SDL_FINGERMOTION,
                     whole(words[0]), whole(words[1]), whole(words[2]));
    return settle(guide);
}

static bool do_pad(Guide *guide, char **words)
{
    if (guide->hands.pad == NULL) {
        hands_pad(&guide->hands, "a", 0);
        settle(guide);
    }
    const bool is_known = hands_pad(&guide->hands, words[0], strtof(words[1], NULL));
    run_frame(guide, guide->shutter);
    return settle(guide) && is_known;
}

static bool do_size(Guide *guide, char **words)
{
    resize(guide, (Size){whole(words[0]), whole(words[1])});
    return settle(guide);
}

static bool do_pointer(Guide *guide, char **words)
{
    (void)words;
    const PlayerInput *input = guide->client.app.ui->input;
    printf("%d %d\n", input->x, input->y);
    return !input->is_captured;
}

/* Prints the left, top, right and bottom of what the gamepad has chosen. */
static bool do_focus(Guide *guide, char **words)
{
    (void)words;
    const Rect focus = targets_focus(guide->client.app.ui);
    const float scale = guide->client.app.ui->canvas.scale;
    printf("%.0f %.0f %.0f %.0f\n", (double)(focus.x * scale), (double)(focus.y * scale),
           (double)((focus.x + focus.w) * scale), (double)((focus.y + focus.h) * scale));
    return focus.h > 0;
}

/* SEED COUNT. It does not let the client quit. */
static bool do_monkey(Guide *guide, char **words)
{
    Random random = {.seed = (uint64_t)whole(words[0])};
    const Audit *audit = &guide->audit;
    for (int32_t i = 0; i < whole(words[1]) && guide->faults == 0; i++) {
        const Spot at =
            rect_centre(audit->marks[random_below(&random, SDL_max(audit->count, 1))].rect);
        const float scale = guide->client.app.ui->canvas.scale;
        hands_fidget(&guide->hands, &random, (SDL_Point){(int)(at.x * scale), (int)(at.y * scale)});
        /* Only a draw that is let through can be refused by OpenGL. */
        Shutter shutter = i % 64 == 0 ? SHUTTER_OPEN : SHUTTER_CLOSED;
        do {
            guide->has_ended = guide->client.app.quit = false;
            guide->client.app.ui->preferences.quality = QUALITY_COUNT;
            run_frame(guide, shutter);
            shutter = SHUTTER_CLOSED;
        } while (SDL_HasEvents(SDL_KEYDOWN, SDL_FINGERMOTION));
    }
    return true;
}

static int by_size(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* SECONDS: this thread's processor time in each frame, and the most draw calls in one. */
static bool do_measure(Guide *guide, char **words)
{
    const uint64_t until_us = clock_us(CLOCK_MONOTONIC) + (uint64_t)whole(words[0]) * 1000000;
    uint32_t *times_us = memory_zeroed(MEASURED_MAX, sizeof *times_us), count = 0, calls = 0;
    uint64_t total_us = 0;
    guide->client.app.ui->canvas.inspector = NULL;
    do {
        const uint64_t before_us = clock_us(CLOCK_THREAD_CPUTIME_ID);
        shutter_take_draw_calls();
        run_frame(guide, SHUTTER_CLOSED);
        const uint32_t drawn = shutter_take_draw_calls();
        calls = SDL_max(calls, drawn);
        total_us += times_us[count++] = (uint32_t)(clock_us(CLOCK_THREAD_CPUTIME_ID) - before_us);
    } while (count < MEASURED_MAX && clock_us(CLOCK_MONOTONIC) < until_us);
    audit_attach(&guide->audit, guide->client.app.ui);
    qsort(times_us, count, sizeof *times_us, by_size);
    const uint32_t p99_us = times_us[count * 99 / 100];
    printf("{\"frames\": %u, \"ms_mean\": %.3f, \"ms_p99\": %.3f, \"draw_calls\": %u}\n", count,
           (double)total_us / count / 1000, (double)p99_us / 1000, calls);
    free(times_us);
    return guide->client.app.screen == SCREEN_MATCH;
}

static const Play *own_play(const Guide *guide)
{
    const App *app = &guide->client.app;
    return app->screen == SCREEN_MATCH && app->showing == SHOWING_PLAY
               ? session_play(app->visit->session)
               : NULL;
}

static void ask_for_pause(Guide *guide, bool paused)
{
    session_send(guide->client.app.visit->session, MESSAGE_PAUSE, &(Pause){paused});
    for (int32_t i = 0; i < 200 && own_play(guide) && play_is_paused(own_play(guide)) != paused;
         i++) {
        SDL_Delay(5);
        tend_link(guide);
    }
}

/* Until the next command nothing is drawn, and a lone player's match waits. */
static bool do_freeze(Guide *guide, char **words)
{
    (void)words;
    const bool pauses = own_play(guide) != NULL && !play_is_paused(own_play(guide));
    if (pauses)
        ask_for_pause(guide, true);
    puts("yes");
    while (poll(&(struct pollfd){.events = POLLIN}, 1, LINK_UPDATE_MS) == 0)
        tend_link(guide);
    if (pauses && own_play(guide) != NULL)
        ask_for_pause(guide, false);
    return guide->is_frozen = true;
}

static void obey(Guide *guide, char *line)
{
    static const struct {
        const char *name;
        bool (*run)(Guide *guide, char **words);
    } commands[] = {
        {"judge", do_judge},   {"shot", do_shot},     {"find", do_find},
        {"texts", do_texts},   {"pass", do_pass},     {"move", do_move},
        {"look", do_look},     {"button", do_button}, {"key", do_key},
        {"wheel", do_wheel},   {"write", do_write},   {"finger", do_finger},
        {"pad", do_pad},       {"size", do_size},     {"pointer", do_pointer},
        {"monkey", do_monkey}, {"freeze", do_freeze}, {"measure", do_measure},
        {"focus", do_focus},
    };
    char *words[WORDS_MAX + 1], none[] = "";
    line[strcspn(line, "\n")] = '\0';
    for (size_t i = 0; i <= WORDS_MAX; i++)
        words[i] = line != NULL && i < WORDS_MAX ? strsep(&line, "\t") : none;
    bool is_yes = false;
    guide->is_frozen = false;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(words[0], commands[i].name) == 0)
            is_yes = commands[i].run(guide, words + 1);
    if (!guide->is_frozen)
        puts(is_yes ? "yes" : "no");
}

static void serve(Guide *guide)
{
    char line[1024];
    shutter_install();
    audit_attach(&guide->audit, guide->client.app.ui);
    guide->hands = hands_start(SDL_GL_GetCurrentWindow());
    settle(guide);
    for (;;) {
        if (poll(&(struct pollfd){.events = POLLIN}, 1, IDLE_MS) == 0)
            run_frame(guide, guide->shutter);
        else if (fgets(line, sizeof line, stdin) != NULL && strcmp(line, "end\n") != 0)
            obey(guide, line);
        else
            return;
    }
}

int main(int argc, char **argv)
{
    language_start();
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    Guide *guide = memory_zeroed(1, sizeof *guide);
    Cli *cli = options_parse(&guide->client.options, argc, argv);
    guide->shutter = getenv("MUSTER_SHOTS") != NULL ? SHUTTER_AJAR : SHUTTER_CLOSED;
    Error error;
    if (client_open(&guide->client, &error))
        serve(guide);
    else
        guide->faults += cli_fail(cli, &error) != 0;
    client_close(&guide->client);
    const int status = guide->faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    cli_destroy(cli);
    free(guide);
    return status;
}
