/*
 * The player's eyes: over the general's table, or on the field at a soldier's height. It eases
 * between the two. A bearing is in radians, clockwise from north.
 */
#pragma once

#include "client/games/cannae/scene.h"
#include "client/render/crane.h"
#include "client/ui/ui.h"

typedef enum Vantage { VANTAGE_TABLE, VANTAGE_STANDING, VANTAGE_RIDING } Vantage;

typedef struct Stand {
    Vec2 at;
    float height, bearing, tilt; /* A positive tilt looks down. */
} Stand;

typedef struct TableCamera {
    Vantage vantage;
    Crane crane;
    Stand now, goal;
    float glance;  /* How far a rider has turned his head from his block's facing. */
    float descent; /* From 0 at the table to 1 on the field. */
    bool is_gripped;
} TableCamera;

/* Over the middle of a field of so many tiles, looking along a bearing. */
TableCamera table_camera_over(int32_t side, float bearing);
void table_camera_update(TableCamera *eyes, float seconds);
/* The same for a frame of the interface, whose player may prefer cuts. */
void table_camera_follow(TableCamera *eyes, const Ui *ui);
/* Ends any easing at once. */
void table_camera_cut(TableCamera *eyes);

/* For a picture of the canvas's size. */
Camera table_camera_view(const TableCamera *eyes, const Canvas *canvas);
/* For a Tableau. */
float table_camera_immersion(const TableCamera *eyes);

/* The keys, the window's edge, a middle drag and, if it may, the wheel. */
void table_camera_steer(TableCamera *eyes, const Ui *ui, bool with_wheel);
/* To the right, and down. */
void table_camera_turn(TableCamera *eyes, float turn, float tilt);
/* Positive is closer. On the field, going out returns to the table. */
void table_camera_zoom(TableCamera *eyes, float notches);

/* These return to the table. */
void table_camera_rise(TableCamera *eyes);
void table_camera_look_at(TableCamera *eyes, Vec2 ground);
/* So that all the points of the ground lie within `room`, a part of the canvas. */
void table_camera_fit(TableCamera *eyes, const Canvas *canvas, Rect room, const Vec2 *points,
                      int32_t count);
/* The same for every block of a tableau, and the ends of its trails. */
void table_camera_fit_blocks(TableCamera *eyes, const Canvas *canvas, Rect room, const Rules *rules,
                             const Tableau *tableau);

void table_camera_stand(TableCamera *eyes, Vec2 ground, float bearing);
/* Call it in every frame for as long as the vantage is VANTAGE_RIDING. */
void table_camera_ride(TableCamera *eyes, const UnitRules *unit, const Shown *block);

/* Where on the canvas a point so high above the ground is drawn. */
Spot camera_spot_of(const Camera *camera, const Canvas *canvas, Vec2 ground, float height);
/* Puts a block where it is, and as it faces, when that share of a move is done. */
void shown_along(Shown *block, const Move *move, float share);
/* So far ahead of a block's middle, and so far to its right. */
Vec2 shown_point(const Shown *block, float ahead, float right);

static inline Vec2 ground_of_vec(Vec point)
{
    return (Vec2){(float)point.x / FINE, (float)point.y / FINE};
}

static inline Vec2 ground_of_place(Place place)
{
    return ground_of_vec(place_vec(place));
}

static inline float bearing_of_facing(int32_t facing)
{
    return (float)facing * TURN / ANGLE_TURN;
}
