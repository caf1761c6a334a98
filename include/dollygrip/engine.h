/// @file
/// A scene for an engine whose queries fall short of scene.h: a sweep that is not exact, a box
/// trace, or only a ray. Say what the engine has, and the rest is made from that. Everything here
/// is in the host's space.
#ifndef DOLLYGRIP_ENGINE_H
#define DOLLYGRIP_ENGINE_H

#include "scene.h"
#include "status.h"

DG_BEGIN_DECLS

/// The most calls to an engine that one query of its scene makes.
#define DG_ENGINE_MAX_CALLS 80

/// The queries that an engine has. Give `overlap` with `sweep` or `ray` or both; or `box_trace`,
/// with or without `ray`; or `ray` alone. Each must obey the query's filter, and skip sensors.
typedef struct dg_engine {
    /// The first surface on a line that has a length. A hit gives `fraction`, `normal` and `body`.
    /// From inside a solid it gives DG_QUERY_STARTED_OVERLAPPING, if the engine can tell.
    dg_query_fn ray;
    /// A sphere's sweep that may be out by `sweep_error`, and may miss a starting overlap. It has a
    /// length and a radius, and a hit gives only `fraction`.
    dg_query_fn sweep;
    /// Exactly as in a dg_scene.
    dg_query_fn overlap;
    /// The sweep of a cube along the host's axes, whose half size is the query's `radius`. That and
    /// its length may be 0. A hit gives `fraction`, `body` and the face's `normal`; a cube that
    /// starts in something gives DG_QUERY_STARTED_OVERLAPPING, whichever way it goes.
    dg_query_fn box_trace;
    void *user;
    /// How far along its path `sweep` may stop early or late. Larger costs more overlaps.
    float sweep_error;
    /// The space that it answers in. Zeros are the default space.
    dg_space space;
} dg_engine;

/// Writes a scene that asks `engine`, which must stay where it is, unchanged, while the scene is
/// used. Its `revision` and distance policy are then yours to set. It keeps no state and allocates
/// nothing. One of its queries counts once against a budget, however many calls it makes.
DG_API dg_status dg_scene_from_engine(const dg_engine *engine, dg_scene *out, dg_error *error);

DG_END_DECLS

#endif
