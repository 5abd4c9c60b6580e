/* Planet's screen. */
#include "client/games/planet/screen.h"

#include <stdlib.h>

#include "client/games/planet/scene.h"

typedef struct Visor {
    Play *play;
    Ui *ui;
    Sighting *sighting;
    PlanetScene *scene;
} Visor;

static GameReport frame(void *screen, const GameFrame *given)
{
    Visor *visor = screen;
    const Sighting *sighting = visor->sighting;
    const Moment moment = play_draw(visor->play, visor->ui->now_us);
    (void)given;
    sighting_update(visor->sighting, visor->play, &moment, &(Gesture){0});
    if (sighting->robot != NULL)
        planet_scene_draw(
            visor->scene,
            &(Viewpoint){sighting->eye, sighting->north, 0, 1.2F, sighting->briefing->seat},
            sighting,
            &(PlanetSigns){.ghost.unit = REF_NONE,
                           .mark = PLACE_NONE,
                           .chosen = BUILDING_NONE,
                           .goal = PLACE_NONE});
    return (GameReport){.ping = PLACE_NONE};
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    Visor *visor = memory_zeroed(1, sizeof *visor);
    *visor = (Visor){desc->play, desc->ui, sighting_create(briefing),
                     planet_scene_create(desc->renderer, briefing->rules)};
    return visor;
}

static void close_screen(void *screen)
{
    Visor *visor = screen;
    planet_scene_destroy(visor->scene);
    sighting_destroy(visor->sighting);
    free(visor);
}

const ClientGame planet_client_game = {
    .game = &planet_game,
    .icon = ICON_NIGHT,
    .summary = "Strategy in first person, on a small round planet.",
    .scoring = "The worth of a team's buildings.",
    .score_heading = "Worth",
    .deaths_heading = "Deaths",
    .chart_heading = "Worth of buildings",
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
