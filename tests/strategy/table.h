// A playground with a strategy control and a viewer in its frame, and a cursor over it.
#ifndef TESTS_STRATEGY_TABLE_H
#define TESTS_STRATEGY_TABLE_H

#include "support/playground.h"

typedef struct table {
    playground *p;
    dg_strategy map;
    dg_viewer viewer;
    dg_vec2 pixel;
} table;

/// A 1920x1080 view with no target and no ground, and the cursor at its centre.
table *table_new(dg_preset preset);
void table_free(table *t);

/// Adds ground whose top is at a height of 0, or a slope through the origin.
void add_floor(table *t);
void add_slope(table *t, double angle);

/// Advances a control with the table's cursor and scene, and then the director.
void map_step(table *t, dg_strategy_input input, double dt);
void map_play(table *t, dg_strategy_input input, double seconds);
void viewer_step(table *t, dg_viewer_input input, double dt);
void viewer_play(table *t, dg_viewer_input input, double seconds);

#define IDLE_MAP ((dg_strategy_input){0})
#define IDLE_VIEWER ((dg_viewer_input){0})

/// What the last sample shows at a pixel: the nearest block, or else the plane at a height of 0.
vec3 seen_at(const table *t, dg_vec2 pixel);
vec3 seen_at_centre(const table *t);
/// How many pixels from the cursor the last sample draws a point.
double pixels_off(const table *t, vec3 point);

#endif
