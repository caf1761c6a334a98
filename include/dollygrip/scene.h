/// @file
/// The contract between the camera and whatever knows where the walls are: the host's physics, or
/// the built-in world (world.h). Everything here is in the host's space.
#ifndef DOLLYGRIP_SCENE_H
#define DOLLYGRIP_SCENE_H

#include "vector.h"

DG_BEGIN_DECLS

#define DG_ALL_LAYERS 0xFFFFFFFFu

typedef int32_t dg_query_result;
enum {
    /// The provider cannot answer now, as while a level streams in.
    DG_QUERY_UNAVAILABLE = 0,
    /// The whole query was searched, and nothing is in the way.
    DG_QUERY_CLEAR = 1,
    /// A sweep or segment met something, or an overlap found something.
    DG_QUERY_HIT = 2,
    /// A sweep overlapped something before it moved, whichever way it was going.
    DG_QUERY_STARTED_OVERLAPPING = 3,
    /// The provider stopped early, as when its hit buffer filled. Never taken as clear.
    DG_QUERY_TRUNCATED = 4,
    /// The query was malformed. A director also records a malformed answer as this.
    DG_QUERY_INVALID = 5,
};

/// Which bodies a query sees: those on a layer in `mask`, other than those in `ignore`.
typedef struct dg_filter {
    /// 0 means every layer, so that a zeroed filter sees everything. A director never sends 0.
    uint32_t mask;
    uint32_t ignore_count;
    const uint64_t *ignore;
} dg_filter;

/// A sphere that moves from one point to another. For an overlap `to` equals `from`, and for a
/// segment `radius` is 0.
typedef struct dg_query {
    dg_dvec3 from, to;
    float radius;
    dg_filter filter;
} dg_query;

/// The first contact of a sweep or segment, or the deepest of an overlap. It arrives zeroed, and is
/// read only after DG_QUERY_HIT; after DG_QUERY_STARTED_OVERLAPPING only `body` is.
typedef struct dg_hit {
    /// The contact, on the body's surface.
    dg_dvec3 point;
    /// The unit direction from the surface towards the free side. For a sphere that meets an edge
    /// or a corner it points at the sphere's centre, and is not the face's normal.
    dg_vec3 normal;
    /// Sweeps and segments: how far the centre got, from 0 at `from` to 1 at `to`.
    float fraction;
    /// Overlaps: how far to push the sphere along `normal` to free it from this contact.
    float depth;
    /// The body's id.
    uint64_t body;
} dg_hit;

typedef dg_query_result (*dg_query_fn)(void *user, const dg_query *query, dg_hit *hit);

/// The callbacks run inside dg_director_update, on its thread, and must all see the same geometry.
typedef struct dg_scene {
    /// Required. Must accept a radius of 0 unless `segment` is given.
    dg_query_fn sweep;
    /// Required.
    dg_query_fn overlap;
    /// Optional: a cheaper sweep of radius 0.
    dg_query_fn segment;
    void *user;
    /// Change it whenever geometry is added, moved or removed. Safety is checked afresh in every
    /// frame regardless; the revision tells moving geometry from still, and expires cached choices.
    uint64_t revision;
} dg_scene;

DG_END_DECLS

#endif
