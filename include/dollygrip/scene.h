/// @file
/// The contract between the camera and whatever knows where the walls are: the host's physics, or
/// the built-in world (world.h). For an engine that cannot keep it, see engine.h. Everything here
/// is in the host's space.
#ifndef DOLLYGRIP_SCENE_H
#define DOLLYGRIP_SCENE_H

#include "space.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The mask that sees every body.
#define DG_ALL_LAYERS 0xFFFFFFFFu

/// A scene's answer to a query.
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
    /// The contact, on the body's surface. A sweep that gives the sphere's centre is refused.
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

/// Answers a sweep, an overlap or a segment. `user` is the scene's.
typedef dg_query_result (*dg_query_fn)(void *user, const dg_query *query, dg_hit *hit);

/// What a distance policy is asked.
typedef struct dg_distance_query {
    dg_dvec3 pivot;
    /// The unit direction from the pivot to where the rig wants the eye, and how far that is.
    dg_vec3 direction;
    float requested;
    /// The radius of the sphere around the eye that holds the near plane.
    float guard_radius;
    /// The rig's collision mask and the targets' bodies, for a policy that makes queries of its
    /// own.
    dg_filter filter;
} dg_distance_query;

/// Returns how far from the pivot the eye may be.
typedef float (*dg_distance_fn)(void *user, const dg_distance_query *query);

/// The callbacks run inside dg_director_update, on its thread, and must all see the same geometry.
typedef struct dg_scene {
    /// Required, except in a scene that is only a policy. Must accept a radius of 0 unless
    /// `segment` is given.
    dg_query_fn sweep;
    /// Required with `sweep`.
    dg_query_fn overlap;
    /// Optional: a cheaper sweep of radius 0.
    dg_query_fn segment;
    void *user;
    /// Change it whenever geometry is added, moved or removed. Safety is checked afresh in every
    /// frame regardless; the revision tells moving geometry from still, and expires cached choices.
    uint64_t revision;
    /// Optional: the game's own limit on the boom, asked once in each update of a colliding shot
    /// that has one. The answer is clamped to [0, requested], and the eye is then kept out of the
    /// geometry as usual. A NaN fails the update with DG_ERROR_SCENE.
    dg_distance_fn distance_policy;
    /// The policy's own `user`, so that one can be added to a copy of any scene.
    void *policy_user;
    /// Optional: the space that it answers in, so that a camera in another refuses it. A world
    /// in the default space states it only once it holds a capsule, the one shape that has an up.
    dg_space space;
} dg_scene;

DG_END_DECLS

#endif
