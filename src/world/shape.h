// The shapes that a body can have, each in the body's own frame.
#ifndef DG_WORLD_SHAPE_H
#define DG_WORLD_SHAPE_H

#include "world/probe.h"

typedef enum dg_shape_kind {
    DG_SHAPE_MESH,
    DG_SHAPE_CAPSULE, ///< A sphere is a capsule of no length.
    DG_SHAPE_BOX,
    DG_SHAPE_PLANE,
} dg_shape_kind;

typedef struct dg_shape {
    dg_shape_kind kind;
    /// A capsule's or a plane's unit axis.
    vec3 axis;
    vec3 half_size;
    double radius, half_length;
    struct dg_mesh_tree *mesh;
} dg_shape;

/// For every kind but a mesh. They return whether there is a contact within the probe's limit.
bool dg_solid_sweep(const dg_shape *shape, const dg_probe *probe, dg_touch *out);
bool dg_solid_overlap(const dg_shape *shape, const dg_probe *probe, dg_touch *out);

#endif
