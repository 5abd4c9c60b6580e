/* Hands out a sighting's events, and has each kind of thing drawn in order. */
#include "client/games/planet/scene/things.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/planet/scene/things/grip.h"
#include "client/games/planet/scene/things/guides.h"
#include "client/games/planet/scene/things/machines.h"
#include "client/games/planet/scene/things/works.h"

struct Things {
    Diorama diorama;
    Paving paving;
    struct {
        Works works;
        Machines machines;
        Wreckage wreckage;
        Grip grip;
    } passing; /* A cut ends it. */
    uint32_t portraits[FIGURES_MAX][PLANET_TEAMS + 1];
};

Things *things_create(Renderer *renderer, const Rules *rules)
{
    Things *things = memory_zeroed(1, sizeof *things);
    diorama_open(&things->diorama, renderer, rules);
    return things;
}

void things_destroy(Things *things)
{
    glDeleteTextures(FIGURES_MAX * (PLANET_TEAMS + 1), &things->portraits[0][0]);
    diorama_close(&things->diorama);
    free(things);
}

static void note_event(Things *things, const EventRow *event)
{
    Diorama *diorama = &things->diorama;
    const MatchSetup *setup = diorama->sighting->briefing->setup;
    if (event->place == PLACE_NONE || !is_index(event->item, diorama->rules->units_count))
        return;
    const UnitRules *unit = &diorama->rules->units[event->item];
    const Team team = is_index(event->seat, setup->seats_count) ? setup->seats[event->seat].team
                                                                : (Team)TEAM_NONE;
    if (event->kind == EVENT_DEATH) {
        wreckage_burst(&things->passing.wreckage, diorama, unit, team,
                       machines_feet(&things->passing.machines, event));
        works_fell(&things->passing.works, event->place);
    } else if (event->kind == EVENT_SPAWN && !unit_is_building(unit)) {
        for (int32_t i = 0; i < 16; i++)
            wreckage_spray(diorama, SPRAY_GLITTER,
                           point_above(place_foot(event->place), 0.1F * (float)i), team_light(team),
                           2 * unit_metres_round(unit));
    }
}

void things_stage(Things *things, const Vantage *vantage, const Viewpoint *viewpoint,
                  const Sighting *sighting, const PlanetSigns *signs)
{
    Diorama *diorama = &things->diorama;
    Wreckage *wreckage = &things->passing.wreckage;
    if (sighting->is_cut)
        memset(&things->passing, 0, sizeof things->passing);
    diorama_begin(diorama, vantage, viewpoint, sighting, signs->is_still);
    wreckage_stage(wreckage, diorama);
    works_stage(&things->passing.works, diorama, &things->paving, signs->chosen);
    paving_stage(&things->paving, diorama);
    guides_stage(diorama, &things->paving, signs);
    for (uint32_t i = 0; i < sighting->moment.event_count; i++)
        note_event(things, &sighting->moment.events[i]);
    machines_stage(&things->passing.machines, diorama, wreckage);
    motes_stage_from(&diorama->motes, diorama->renderer, diorama->seconds, &diorama->to_picture);
    grip_stage(&things->passing.grip, diorama, wreckage, signs->is_building);
}

uint32_t things_portrait(Things *things, Ref figure, Team team)
{
    const Diorama *diorama = &things->diorama;
    if (!is_index(figure, diorama->rules->figures_count))
        return 0;
    const bool is_side = is_index(team, PLANET_TEAMS);
    uint32_t *portrait = &things->portraits[figure][is_side ? team + 1 : 0];
    /* A tile would be seen from its edge. */
    const Ref highway = planet_ware(diorama->rules, PURPOSE_HIGHWAY);
    const bool is_road = highway != REF_NONE && diorama->rules->units[highway].figure == figure &&
                         diorama->pieces[PIECE_ROAD] != NULL;
    if (*portrait == 0)
        *portrait = stage_portrait(diorama->renderer,
                                   is_road ? diorama->pieces[PIECE_ROAD] : diorama->models[figure],
                                   is_side ? team : (Team)TEAM_NONE, 0);
    return *portrait;
}
