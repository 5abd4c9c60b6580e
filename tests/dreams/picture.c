/* dream_picture: a screenshot of a level of Dreams from anywhere, with no server. */
#include <epoxy/gl.h>
#include <time.h>

#include "common/cli/cli.h"
#include "server/games/rulebook.h"
#include "tests/dreams/easel.h"

typedef struct Wish {
    const char *rules, *power;
    int64_t at[3], facing, pitch, distance, gates, time_ms, quality, frames, nightmares;
} Wish;

static Cli *read_wish(Wish *wish, int argc, char **argv)
{
    const CliOption options[] = {
        {"rules", "DIR", "A mod", .text = &wish->rules},
        {"east", "DM", "Where the hero stands (default the start)", .number = &wish->at[0],
         .max = 2500},
        {"south", "DM", "The same", .number = &wish->at[1], .max = 2500},
        {"up", "DM", "The same", .number = &wish->at[2], .max = 2500},
        {"facing", "DEGREES", "Clockwise from north", .number = &wish->facing, .max = 359},
        {"pitch", "DEGREES", "How far down the camera looks (default 13)", .number = &wish->pitch,
         .min = -89, .max = 89},
        {"distance", "DM", "Of the camera (default 50)", .number = &wish->distance, .min = 10,
         .max = 3000},
        {"gates", "N", "Open the numbers up to this", .number = &wish->gates, .max = GATES_MAX},
        {"time-ms", "MS", "For the solids that move", .number = &wish->time_ms, .max = 1000000},
        {"nightmares", "N", "So many before the hero, in place of the squads",
         .number = &wish->nightmares, .max = DREAMS_NIGHTMARES_MAX},
        {"power", "ID", "An ability that the hero uses, for as long as the frames last",
         .text = &wish->power},
        {"quality", "N", "0 is low (the default) and 2 high", .number = &wish->quality,
         .max = QUALITY_HIGH},
        {"frames", "N", "Draw so many, and print the processor's time for one",
         .number = &wish->frames, .max = 10000},
    };
    return cli_parse(&(CliDesc){.program = "dream_picture",
                                .arguments = "SCENARIO FILE.png",
                                .summary = "Saves a picture of a level of Dreams.",
                                .examples = "  dream_picture town town.png\n"
                                            "  dream_picture mill map.png --east 512 --south 512 "
                                            "--pitch 60 --distance 900",
                                CLI_OPTIONS(options)},
                     argc, argv);
}

static double processor_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void compose(Easel *easel, const Wish *wish, Ref scene, Ref power)
{
    easel_set(easel, scene);
    Vec3 feet = easel->vision->heroes[0].feet;
    float *const axes[] = {&feet.x, &feet.z, &feet.y};
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        *axes[i] = wish->at[i] < 0 ? *axes[i] : (float)wish->at[i] / 10;
    easel_stand(easel, feet,
                (float)(wish->facing < 0 ? easel->vision->venue->scape->facing : wish->facing),
                (float)wish->pitch, (float)wish->distance / 10);
    easel->dream.gates = (uint16_t)((2U << wish->gates) - 2);
    easel->vision->level_tick = (double)wish->time_ms * DREAMS_TICK_HZ / 1000;
    if (wish->nightmares > 0)
        easel_rank(easel, (uint32_t)wish->nightmares);
    easel_draw(easel, 0);
    glFinish();
    const double all_ms = processor_ms(CLOCK_PROCESS_CPUTIME_ID),
                 own_ms = processor_ms(CLOCK_THREAD_CPUTIME_ID);
    for (int64_t i = 0; i < wish->frames; i++) {
        if (power != REF_NONE)
            easel_use(easel, power, (float)i / 30);
        easel_draw(easel, 1.0F / 30);
        glFinish();
    }
    if (wish->frames > 0)
        printf("%.1f ms a frame, %.1f of them in the main thread\n",
               (processor_ms(CLOCK_PROCESS_CPUTIME_ID) - all_ms) / (double)wish->frames,
               (processor_ms(CLOCK_THREAD_CPUTIME_ID) - own_ms) / (double)wish->frames);
}

int main(int argc, char **argv)
{
    Wish wish = {.at = {-1, -1, -1}, .facing = -1, .pitch = 13, .distance = 50};
    Cli *cli = read_wish(&wish, argc, argv);
    Rulebook book;
    Error error;
    if (cli_argument(cli, 1) == NULL)
        cli_wrong_call(cli, "give a scenario and a file");
    if (!rulebook_load(&book, wish.rules, stderr))
        return EXIT_FAILURE;
    const Rules *rules = rulebook_find(&book, "dreams", &error)->rules;
    const Scenario *scenario = rules_find_scenario(rules, cli_argument(cli, 0));
    const Ref power = wish.power != NULL ? rules_find_ability(rules, wish.power) : (Ref)REF_NONE;
    if (scenario == NULL || (wish.power != NULL && power == REF_NONE))
        cli_wrong_call(cli, "there is no scenario or ability of that name");
    Easel *easel = easel_open(rules, (Quality)wish.quality, (Vec2){1280, 720}, &error);
    if (easel == NULL)
        return cli_fail(cli, &error);
    compose(easel, &wish, (Ref)(scenario - rules->scenarios), power);
    const int status = offscreen_save_png(&easel->screen, cli_argument(cli, 1), &error)
                           ? EXIT_SUCCESS
                           : cli_fail(cli, &error);
    easel_close(easel);
    rulebook_release(&book);
    cli_destroy(cli);
    return status;
}
