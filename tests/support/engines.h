// Engines with lesser queries, made by degrading the built-in world.
#ifndef TESTS_SUPPORT_ENGINES_H
#define TESTS_SUPPORT_ENGINES_H

#include "math/vec3.h"

#include <dollygrip/dollygrip.h>

typedef enum engine_kind {
    /// As Godot Physics: a sweep that stops up to 15 cm early or late, gives only a fraction, and
    /// passes through what it starts in; with an exact overlap and ray.
    ENGINE_ROUGH_SWEEP,
    ENGINE_ROUGH_SWEEP_NO_RAY,
    /// As Quake III: a box trace that stops 3 mm short of a face, and flags a solid start.
    ENGINE_BOX_TRACE,
    ENGINE_RAY,
    ENGINE_RAY_AND_OVERLAP,
    ENGINE_KIND_COUNT,
} engine_kind;

/// The convex hull of a triangle's or a box's corners, with the directions of its faces and edges.
typedef struct brush {
    vec3 corners[8], faces[3], edges[3];
    int corner_count, face_count;
    uint64_t body;
} brush;

typedef struct lesser_engine {
    dg_engine queries;
    const dg_world *world;
    /// The world has no box trace, so that is made against the brushes that this lists: at least
    /// those that the query can touch, and that its filter sees.
    uint32_t (*list_brushes)(void *user, const dg_query *query, const brush **out);
    void *brush_user;
    uint64_t calls;
} lesser_engine;

/// In the default space.
void lesser_engine_init(lesser_engine *engine, engine_kind kind, const dg_world *world);

#endif
