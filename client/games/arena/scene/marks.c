/* Selection rings, the hovered tile, a tower's ghost and the answers to clicks. */
#include "client/games/arena/scene/marks.h"

#include "client/games/arena/scene/bursts.h"

static const Vec3 ivory = {{1, 0.96F, 0.82F}}, red = {{1, 0.25F, 0.18F}},
                  green = {{0.55F, 1, 0.55F}};

static void stage_ring(Set *set, const Puppet *puppet, bool selected)
{
    const bool hostile = set_kinship(set, puppet->row.seat) == KIN_OTHER;
    stage_sprite(set->renderer, SPRITE_CIRCLE,
                 &(Sprite){
                     .at = board_surface(set->board, puppet->ground),
                     .radius = glm_clamp(puppet->model->measures.radius + 0.06F, 0.38F, 0.48F),
                     .color = hostile ? red : ivory,
                     .cover = 0.9F,
                     .strength = selected ? 1 : 0.75F,
                     .edge = selected ? 0.085F : 0.05F,
                     .core = selected ? 0.3F : 0,
                     .dashes = selected ? 4 : 0,
                     .spin = set_angle(set, 0.12F),
                 });
}

static void stage_hovered_tile(Set *set, const ArenaMarks *marks, Vec3 centre)
{
    Model *ghost = set_unit_model(set, marks->ghost);
    const Vec3 verdict = marks->ghost_allowed ? green : red;
    stage_sprite(set->renderer, SPRITE_CIRCLE,
                 &(Sprite){.at = centre,
                           .radius = 0.54F,
                           .color = ghost ? verdict : ivory,
                           .cover = 0.6F,
                           .strength = ghost ? 0.9F : 0.55F,
                           .edge = 0.04F,
                           .core = 0.4F,
                           .hexagon = 1});
    if (ghost)
        stage_figure(set->renderer, ghost,
                     &(Pose){.at = vec3_raised(centre, 0.04F + 0.02F * sinf(set_angle(set, 0.8F))),
                             .scale = 1,
                             .heading = 0.5F,
                             .fade = 0.35F,
                             .glow = glms_vec3_scale(glms_vec3_mul(verdict, verdict), 0.3F),
                             .team = set_team(set, set->briefing->seat)});
}

void marks_stage(Set *set, Puppets *puppets, const ArenaMarks *marks)
{
    Puppet *hovered = puppets_find(puppets, marks->hovered);
    Vec3 centre;
    if ((!hovered || marks->ghost != REF_NONE) && set_place(set, marks->hovered_tile, &centre))
        stage_hovered_tile(set, marks, centre);
    if (hovered) {
        hovered->pose.glow = vec3_along(hovered->pose.glow, ivory, 0.07F);
        stage_ring(set, hovered, false);
    }
    for (uint32_t i = 0; i < marks->selected_count && i < ARENA_SELECTION_MAX; i++) {
        const Puppet *puppet = puppets_find(puppets, marks->selected[i]);
        if (puppet && puppet->fate == FATE_PRESENT)
            stage_ring(set, puppet, true);
    }
}

void marks_ping(Set *set, Place tile, Marker marker)
{
    static const struct {
        BurstKind burst;
        uint32_t color;
    } pings[] = {
        [MARKER_MOVE] = {BURST_PING, 0xc8ffc0},
        [MARKER_CAPTURE] = {BURST_HEX_PING, 0xffd966},
        [MARKER_ATTACK] = {BURST_PING, 0xff4030},
        [MARKER_REFUSED] = {BURST_HEX_PING, 0xe03028},
    };
    Vec3 centre;
    if (set_place(set, tile, &centre))
        burst(set, pings[marker].burst, centre, color_of(pings[marker].color), 1);
}
