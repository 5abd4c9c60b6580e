/* The table of bursts. */
#include "client/games/arena/scene/bursts.h"

// clang-format off
static const Burst bursts[BURST_KIND_COUNT] = {
    [BURST_FLASH] = {SPRITE_GLOW, {.radius = .24F, .strength = 1, .edge = .6F, .core = .6F, .cover = .85F},
                     .count = 1, .life = .26F, .growth = 2},
    [BURST_POOL] = {SPRITE_STAIN, {.radius = .75F, .strength = .45F, .cover = .7F},
                    .count = 1, .life = .45F, .growth = 1.2F},
    [BURST_SPARKS] = {SPRITE_GLOW, {.radius = .03F, .strength = 1, .edge = 2, .core = .7F, .cover = 1, .taper = 1},
                      .count = 14, .life = .45F, .growth = .4F, .speed = 2.4F, .climb = 2.4F,
                      .gravity = 6, .streak = .08F},
    [BURST_CHIPS] = {SPRITE_GLOW, {.radius = .022F, .color = {{.9F, .74F, .5F}}, .strength = 1,
                                   .edge = 5, .cover = 1},
                     .own_color = 1, .count = 7, .life = .5F, .growth = .8F, .speed = 1.7F,
                     .climb = 2.4F, .gravity = 9, .streak = .025F},
    [BURST_SMOKE] = {SPRITE_GLOW, {.radius = .13F, .color = {{.2F, .18F, .17F}}, .strength = .45F,
                                   .edge = .4F, .cover = 1},
                     .own_color = .88F, .count = 5, .life = .9F, .growth = 1.9F, .spread = .2F,
                     .speed = .4F, .climb = 1.1F},
    [BURST_DUST] = {SPRITE_GLOW, {.radius = .07F, .color = {{.86F, .78F, .62F}}, .strength = .4F,
                                  .edge = .4F, .cover = 1},
                    .own_color = 1, .count = 7, .life = .55F, .growth = 2, .spread = .3F,
                    .speed = .8F, .climb = .3F},
    [BURST_SCORCH] = {SPRITE_STAIN, {.radius = .45F, .color = {{.06F, .04F, .03F}}, .strength = .5F,
                                     .edge = .3F, .cover = 1},
                      .own_color = .94F, .count = 1, .life = 3, .growth = 1},
    [BURST_WAVE] = {SPRITE_CIRCLE, {.radius = .12F, .strength = .8F, .edge = .03F, .core = .5F, .cover = .9F},
                    .count = 1, .life = .5F, .growth = 4.6F},
    [BURST_HEX_WAVE] = {SPRITE_CIRCLE, {.radius = .2F, .color = {{1, 1, .9F}}, .strength = 1,
                                        .edge = .1F, .core = .7F, .cover = .5F, .hexagon = 1},
                        .own_color = .35F, .count = 1, .life = .7F, .growth = 3.6F},
    [BURST_RISING] = {SPRITE_GLOW, {.radius = .035F, .strength = 1, .edge = 1.5F, .core = .7F, .cover = .9F, .taper = 1},
                      .count = 1, .life = .8F, .growth = .4F, .spread = .32F, .climb = 1.3F,
                      .gravity = -1, .streak = .14F},
    [BURST_FALLING] = {SPRITE_GLOW, {.radius = .03F, .strength = 1, .edge = 1, .core = .9F,
                                     .cover = .6F},
                       .count = 1, .life = .9F, .growth = .6F, .spread = .3F, .gravity = 1.1F},
    [BURST_FLAME] = {SPRITE_GLOW, {.radius = .1F, .strength = 1, .edge = 1.5F, .core = .6F, .cover = .95F, .taper = 1.1F},
                     .count = 1, .life = .5F, .growth = .2F, .spread = .3F, .climb = 1.1F,
                     .gravity = -2, .streak = -.35F},
    [BURST_TRAIL] = {SPRITE_GLOW, {.radius = .11F, .strength = .7F, .edge = .2F, .core = .6F, .cover = .7F},
                     .count = 1, .life = .32F, .growth = .25F, .spread = .04F, .speed = .25F,
                     .climb = .3F},
    [BURST_PING] = {SPRITE_CIRCLE, {.radius = .55F, .strength = 1, .edge = .17F, .cover = 1,
                                    .dashes = 4, .spin = .4F},
                    .count = 1, .life = .55F, .growth = .45F},
    [BURST_HEX_PING] = {SPRITE_CIRCLE, {.radius = .7F, .strength = 1, .edge = .1F, .core = .4F,
                                        .cover = 1, .hexagon = 1},
                        .count = 1, .life = .55F, .growth = .66F},
};
// clang-format on

void burst(Set *set, BurstKind kind, Vec3 at, Vec3 color, float size)
{
    motes_throw(&set->motes, &bursts[kind], at, color, size);
}

void shine(Set *set, Vec3 at, Vec3 color, float radius)
{
    const Sprite halo = {
        .at = at, .radius = radius * 2.2F, .color = color, .strength = 0.5F, .cover = 0.3F};
    const Sprite ball = {.at = at,
                         .radius = radius,
                         .color = color,
                         .strength = 1,
                         .cover = 0.7F,
                         .edge = 0.6F,
                         .core = 0.9F};
    const Sprite pool = {.at = board_surface(set->board, (Vec2){at.x, at.z}),
                         .radius = radius * 4,
                         .color = color,
                         .strength = 0.28F,
                         .cover = 0.2F};
    stage_sprite(set->renderer, SPRITE_GLOW, &halo);
    stage_sprite(set->renderer, SPRITE_GLOW, &ball);
    stage_sprite(set->renderer, SPRITE_STAIN, &pool);
}
