/* land_picture: screenshots of Planet's land and sky from anywhere, with no server. */
#include <epoxy/gl.h>
#include <time.h>

#include "common/cli/cli.h"
#include "server/games/rulebook.h"
#include "tests/planet/outlook.h"

typedef struct Wish {
    int64_t quality, frames, plants;
} Wish;

static Cli *read_wish(Wish *wish, int argc, char **argv)
{
    const CliOption options[] = {
        {"quality", "N", "0 is low (the default) and 2 high", .number = &wish->quality,
         .max = QUALITY_HIGH},
        {"plants", "N", "Show the power of so many plants, from the north pole southwards",
         .number = &wish->plants, .max = 100},
        {"frames", "N", "Draw so many of each, and print the processor's time for one",
         .number = &wish->frames, .max = 10000},
    };
    return cli_parse(
        &(CliDesc){.program = "land_picture",
                   .arguments = "VIEW FILE.png...",
                   .summary = "Saves pictures of Planet's land. A view is a longitude, an angle "
                              "from the north pole, a height, a facing and a pitch.",
                   .examples =
                       "  land_picture 90,70,1.6,180,0 monoliths.png 270,90,150,0,-90 globe.png",
                   CLI_OPTIONS(options)},
        argc, argv);
}

static void take_view(Outlook *outlook, const char *view, int64_t frames)
{
    float numbers[5];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtof(view, &end);
        view = end + (*end == ',');
    }
    outlook_stand(outlook, outlook_way(numbers[0], numbers[1]), numbers[2], numbers[3], numbers[4]);
    outlook_draw(outlook, 0);
    glFinish();
    const clock_t start = clock();
    for (int64_t i = 0; i < frames; i++) {
        outlook_draw(outlook, 1.0F / 30);
        glFinish();
    }
    if (frames > 0)
        printf("%.1f ms a frame\n",
               (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC / (double)frames);
}

int main(int argc, char **argv)
{
    Wish wish = {0};
    Cli *cli = read_wish(&wish, argc, argv);
    Rulebook book;
    Error error;
    if (cli_argument(cli, 1) == NULL)
        cli_wrong_call(cli, "give a view and a file");
    if (!rulebook_load(&book, NULL, stderr))
        return EXIT_FAILURE;
    Outlook *outlook = outlook_open(rulebook_find(&book, "planet", &error)->rules,
                                    (Quality)wish.quality, (Vec2){1280, 720}, &error);
    if (outlook == NULL)
        return cli_fail(cli, &error);
    outlook->signs.is_building = wish.plants > 0;
    for (int64_t i = 0; i < wish.plants; i++)
        outlook->signs.chosen =
            outlook_plant(outlook, 0, outlook_way(40 * (float)i, 25 * sqrtf((float)i)), 0);
    bool is_saved = true;
    for (uint32_t i = 0; is_saved && cli_argument(cli, i + 1) != NULL; i += 2) {
        take_view(outlook, cli_argument(cli, i), wish.frames);
        is_saved = glGetError() == GL_NO_ERROR
                       ? offscreen_save_png(&outlook->screen, cli_argument(cli, i + 1), &error)
                       : error_set(&error, "OpenGL reported an error");
    }
    const int status = is_saved ? EXIT_SUCCESS : cli_fail(cli, &error);
    outlook_close(outlook);
    rulebook_release(&book);
    cli_destroy(cli);
    return status;
}
