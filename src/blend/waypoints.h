// A short way for the eye round obstacles: a few straight legs, each swept clear.
#ifndef DG_BLEND_WAYPOINTS_H
#define DG_BLEND_WAYPOINTS_H

#include "scene/scene_query.h"

enum { DG_MAX_WAYPOINTS = 5 };

/// The eye is the first point, and its goal the last.
typedef struct dg_waypoints {
    vec3 points[DG_MAX_WAYPOINTS];
    uint32_t count;
} dg_waypoints;

/// What a way is looked for with. Every query is optional, and one with no answer counts as a wall.
typedef struct dg_way_finder {
    dg_scene_query *scene_query;
    /// Of the sphere that must pass.
    double radius;
    vec3 up;
    /// Open places that the two ends are likely to see, such as what each is looking at. A way
    /// keeps its distance from them where it can.
    vec3 start_subject, goal_subject;
} dg_way_finder;

/// Finds a way with up to two corners. `out` is written only if there is one.
bool dg_find_way(const dg_way_finder *finder, vec3 start, vec3 goal, dg_waypoints *out);

/// Moves the way's end to where its goal now is. False if the way no longer leads there.
bool dg_move_goal(const dg_way_finder *finder, dg_waypoints *way, vec3 goal);

/// Takes the eye a share of the way that is left, and `drift` further if there is room.
void dg_follow_way(const dg_way_finder *finder, dg_waypoints *way, double share, vec3 drift);

#endif
