/* What all the things are drawn with. Every point and direction is in the sighting's space. */
#pragma once

#include "client/games/planet/scene/vantage.h"
#include "client/render/motes.h"

/* The figures that are found by name. */
typedef enum Piece {
    PIECE_DEPOSIT,                                /* One for each Resource. */
    PIECE_GRADE = PIECE_DEPOSIT + RESOURCE_COUNT, /* One for each of a building's Stats. */
    PIECE_LINK = PIECE_GRADE + STAT_LIFE,
    PIECE_ROAD,
    PIECE_LASER,
    PIECE_CANNON,
    PIECE_FLAG,
    PIECE_ARROW,
    PIECE_HEAD,
    PIECE_SCRAP,
    PIECE_COG,
    PIECE_COUNT,
} Piece;

typedef struct Diorama {
    /* Of the picture that is being drawn. */
    mat4s to_picture;
    versors turn; /* The same, without the move. */
    const Vantage *vantage;
    const Sighting *sighting;
    const SeenBody *inside; /* The robot that it looks out of, or NULL. */
    double age_s;
    double clock_s; /* For what moves for show. It stands while all is to be still. */
    float seconds;
    bool is_still;
    Vec3 eye, forward, upward;

    Renderer *renderer;
    const Rules *rules;
    Model *models[FIGURES_MAX];
    Model *pieces[PIECE_COUNT]; /* NULL if the rules lack it. */
    Motes motes;
} Diorama;

void diorama_open(Diorama *diorama, Renderer *renderer, const Rules *rules);
void diorama_close(Diorama *diorama);
void diorama_begin(Diorama *diorama, const Vantage *vantage, const Viewpoint *viewpoint,
                   const Sighting *sighting, bool is_still);

static inline float unit_metres_high(const UnitRules *unit)
{
    return (float)unit->stature / 10;
}

static inline float unit_metres_round(const UnitRules *unit)
{
    return (float)unit->girth / 20;
}

/* The greater of its height and its width. */
static inline float unit_metres_across(const UnitRules *unit)
{
    return fmaxf(unit_metres_high(unit), 2 * unit_metres_round(unit));
}

static inline Vec3 place_foot(Place place)
{
    return vec3_of_xyz(planet_point(place));
}

/* Further from the planet's middle. */
static inline Vec3 point_above(Vec3 point, float height)
{
    return vec3_along(point, glms_vec3_normalize(point), height);
}

/* The direction square to `up` that is nearest to `way`. */
Vec3 way_levelled(Vec3 way, Vec3 up);
/* Of a figure whose own up is `up`, and which faces as near to `ahead` as it can. */
versors stance_of(Vec3 up, Vec3 ahead);
/* Upright at a point, facing a way that only the point decides. */
versors stance_at(Vec3 point);
/* A point of a figure's space, in metres. */
Vec3 stance_point(const Attitude *pose, Vec3 offset);
/* A team's paint, as bright as light. */
Vec3 team_light(Team team);

/* From -1 to 1 and back, so many times a second. */
static inline float diorama_wave(const Diorama *diorama, float hz, float phase)
{
    return sinf(TURN * cycle_at(diorama->clock_s, hz, phase));
}

static inline bool diorama_beats(const Diorama *diorama, float hz, uint32_t key)
{
    return motes_are_due(diorama->renderer, diorama->clock_s, diorama->seconds, hz, key);
}

static inline float diorama_distance(const Diorama *diorama, Vec3 point)
{
    return glms_vec3_distance(diorama->eye, point);
}

/* Whether any of a unit that stands there may be in the picture. */
bool diorama_sees(const Diorama *diorama, const UnitRules *unit, Vec3 foot);
/* NULL if it has no figure. */
Model *diorama_model(const Diorama *diorama, Ref unit);
/* The scale at which its figure fits it. */
float diorama_scale(const Diorama *diorama, Ref unit);
/* The light of one that is being hurt, as `flash` falls from 1. */
Vec3 diorama_flash(const Diorama *diorama, float flash);

/* `notice` multiplies how finely it is drawn. A NULL model is passed over. */
void diorama_figure(Diorama *diorama, Model *model, Attitude pose, float notice);
void diorama_sprite(Diorama *diorama, SpriteKind kind, Sprite sprite);
/* Flat on the ground or a road, under its `at`. */
void diorama_lay(Diorama *diorama, SpriteKind kind, Sprite sprite);
/* A dark patch under something that high, drawn out away from the sun if no map does that. */
void diorama_shadow(Diorama *diorama, Vec3 point, float radius, float high, float strength);
/* A soft light in the air. It fades before it fills the picture. */
void diorama_glow(Diorama *diorama, Vec3 at, float radius, Vec3 color, float strength);
/* A dot in place of something of that size, if it is too far off for its figure to be drawn. */
void diorama_speck(Diorama *diorama, Vec3 foot, float size, Vec3 color);
/* That look from its `at` to a point. However far off, it is no thinner than a few pixels. */
void diorama_ray(Diorama *diorama, Sprite look, Vec3 to, float end_radius);
