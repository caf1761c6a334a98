// A whole scene from an engine's lesser queries. It works in the host's space, below the budget and
// the record, so nothing else in the core knows of it.
#ifndef DG_SCENE_ENGINE_H
#define DG_SCENE_ENGINE_H

#include "base/space.h"

#include <dollygrip/engine.h>

/// One query of the scene, while it is being answered.
typedef struct dg_engine_job {
    const dg_engine *engine;
    dg_converter host;
    dg_filter filter;
    /// The sphere, and its path. With no length the direction is down.
    vec3 from, direction;
    double length, radius;
    /// DG_QUERY_CLEAR, or the first answer that was no answer. After one, the engine is not asked
    /// again and seems empty, so a search runs to its end and the caller looks here once.
    dg_query_result failure;
} dg_engine_job;

/// An answer of the engine's, or one made from several.
typedef struct dg_engine_hit {
    /// DG_QUERY_CLEAR, DG_QUERY_HIT or DG_QUERY_STARTED_OVERLAPPING.
    dg_query_result result;
    /// How far a cast got. For an overlap, from the centre to the surface: negative inside a solid.
    double distance;
    vec3 point, normal;
    uint64_t body;
} dg_engine_hit;

/// Calls the engine's ray, sweep or box trace. A hit's point is where the centre stopped, and its
/// normal faces the way that it came.
dg_engine_hit dg_engine_cast(dg_engine_job *job, dg_query_fn cast, vec3 from, vec3 direction,
                             double length, double radius);

/// With the engine's ray, or else a box of no size.
dg_engine_hit dg_engine_ray(dg_engine_job *job, vec3 from, vec3 direction, double length);

/// Calls the engine's overlap.
dg_engine_hit dg_engine_overlap(dg_engine_job *job, vec3 centre, double radius);

/// The overlap of a sphere whose centre is inside `body`, by rays from outside.
dg_engine_hit dg_engine_way_out(dg_engine_job *job, uint64_t body);

/// engine_sphere.c: a sweep that overlaps have made exact.
dg_engine_hit dg_sweep_with_overlaps(dg_engine_job *job);

/// engine_box.c: the queries of the cube that holds the sphere.
dg_engine_hit dg_sweep_with_boxes(dg_engine_job *job);
dg_engine_hit dg_overlap_with_boxes(dg_engine_job *job);

/// engine_ray.c: the queries of a sphere, as far as rays can tell.
dg_engine_hit dg_sweep_with_rays(dg_engine_job *job);
dg_engine_hit dg_overlap_with_rays(dg_engine_job *job);

#endif
