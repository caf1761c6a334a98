// Depenetration: moving a point the least distance that gives it room.
#ifndef DG_COLLISION_DEPENETRATE_H
#define DG_COLLISION_DEPENETRATE_H

#include "scene/scene_query.h"

/// The most queries that dg_depenetrate makes.
enum { DG_ROOM_QUERIES = 5 };

typedef struct dg_room {
    vec3 centre;
    /// The distance from `centre` to the nearest surface, up to the radius that was wanted.
    double radius;
    /// The same at the starting point. Not positive when that was inside something.
    double radius_at_start;
} dg_room;

/// The roomiest point found near `start`, which is `start` itself when a sphere of radius `wanted`
/// fits there. Unless `start` is inside something, no surface lies between the two.
dg_room dg_depenetrate(dg_scene_query *scene_query, dg_query_purpose purpose, vec3 start,
                       double wanted);

#endif
