/*
 * What a game's scene draws with: begin a picture, put figures and sprites in it, and end it.
 * Whatever the camera cannot see is dropped here. Drawing leaves the window bound, with its whole
 * viewport, and with depth testing, culling, scissoring and blending off.
 */
#pragma once

#include "client/render/camera.h"
#include "client/render/model.h"
#include "client/render/programs.h"
#include "client/render/target.h"

typedef enum SpriteKind {
    SPRITE_STAIN,  /* A soft patch on the ground: a shadow, a scorch, a pool of light. */
    SPRITE_CIRCLE, /* A ring on the ground. */
    SPRITE_GLOW,   /* A soft patch in the air: a spark, a beam, smoke. */
    SPRITE_BUBBLE, /* A ring in the air. */
    /* Only over a landscape or a lowland. `spin` picks the pattern. */
    SPRITE_FOAM,  /* A ragged patch on the ground. */
    SPRITE_CLOUD, /* A billowing patch in the air. */
    SPRITE_KIND_COUNT,
} SpriteKind;

typedef struct Sprite {
    Vec3 at;
    float radius;
    Vec3 stretch; /* A patch reaches from `at` this far. */
    float cover;  /* 0 only adds light, and 1 hides what is behind. */
    Vec3 color;
    float strength;
    float edge;   /* How much harder than the softest a patch is; a ring's width, in radii. */
    float core;   /* How white a patch's middle is; how much a ring is filled or a cloud shaded. */
    float dashes; /* Of a ring. */
    float spin;
    float hexagon; /* 1 gives a ring a tile's shape. */
    float taper;   /* How much of its width a patch has lost at its far end. */
    float unused[3];
    Vec3 normal; /* Unless this is 0, it lies just where it is, square to this direction. */
} Sprite;

/*
 * The ground, which each kind of game draws in its own way. A board hides no figure. If `kept`,
 * what it drew last time is still there and the camera has not moved, so it need draw only what
 * changed.
 */
typedef struct Scenery {
    void (*draw)(void *self, const Programs *programs, bool kept);
    void *self;
    /* These two may be NULL, and what they draw is never kept. Before the figures, and after. */
    void (*draw_on)(void *self, const Programs *programs);
    void (*draw_over)(void *self, const Programs *programs);
    /* May be NULL. It draws what casts shadows, besides the figures, as the sun sees it. */
    void (*draw_depth)(void *self, const Programs *programs);
    bool is_uneven; /* A landscape hides what is behind it, and is never kept. */
} Scenery;

/* Towards the usual sun: high in the south-west, so that faces are lit. */
static const Vec3 stage_sun = {{-0.56F, 0.74F, 0.37F}};

/* As the end of light.glsl's block has it. Lights are linear. */
typedef struct Daylight {
    vec4s sun; /* Towards it. */
    vec4s sunlight, skylight, bounce;
    Vec3 mist;     /* As the screen shows it. */
    float misting; /* One over the depth at which it hides all, or 0. */
} Daylight;

const GrainImage *stage_grain(const Renderer *renderer, Grain grain);
/* The drawable's, in pixels. */
Vec2 stage_size(const Renderer *renderer);

/* `seconds` have passed since the last picture. */
void stage_begin(Renderer *renderer, const Camera *camera, float seconds);
/* The men of this picture are about so many times their own size. Grain and shadows follow. */
void stage_magnify(Renderer *renderer, float size);
/* This picture has another light than the usual one. */
void stage_light(Renderer *renderer, const Daylight *light);
/* With its shadow. The model must last until the picture ends. */
void stage_figure(Renderer *renderer, Model *model, const Attitude *pose);
void stage_sprite(Renderer *renderer, SpriteKind kind, const Sprite *sprite);
/* Draws to the window's whole drawable. */
void stage_end(Renderer *renderer, Scenery scenery);

/*
 * Between pictures, for shadows that never move: add figures, and then draw them and the scenery's
 * depth into a shadow map. `to_map` is to the map's clip space.
 */
void stage_caster(Renderer *renderer, Model *model, const Attitude *pose);
void stage_cast(Renderer *renderer, Scenery scenery, const Target *map, mat4s to_map);

/*
 * Between pictures: a new square texture, with premultiplied alpha. The caller owns it. `paint` is
 * as an attitude's.
 */
uint32_t stage_portrait(Renderer *renderer, Model *model, Team team, uint32_t paint);

/* Figures in a row from west to east about the origin, seen from the south without perspective. */
typedef struct StripDesc {
    Model *model;
    const Attitude *poses;
    int32_t count;
    float span, pitch; /* Each has a square cell this wide. */
    int32_t cell_pixels;
    Detail detail;
} StripDesc;

/* At any time but while a picture ends. The pixels have premultiplied alpha, lowest row first. */
void stage_strip(Renderer *renderer, const StripDesc *desc, void *pixels);
