// A Bullet world built as a game would build it, and its scene, behind a C interface.
#ifndef TESTS_ADAPTERS_PHYSICS_H
#define TESTS_ADAPTERS_PHYSICS_H

#include <dollygrip/conformance.h>

DG_BEGIN_DECLS

typedef struct physics physics;

physics *physics_create(void);
void physics_destroy(physics *unwanted);

/// Adds the conformance kit's parts. Without `compounds`, a body's children are separate objects
/// with one id.
void physics_add_kit(physics *to, const dg_space *space, bool compounds);

/// One mesh, with three corners for each triangle. They are copied.
void physics_add_mesh(physics *to, uint64_t id, const dg_dvec3 *corners, size_t triangle_count);

/// With the groups that Bullet gives it, unless it is protected. A mass of 0 makes it static.
void physics_add_rigid_box(physics *to, uint64_t id, dg_dvec3 centre, dg_vec3 half_size, float mass,
                           bool is_protected);

dg_scene physics_scene(physics *of);

/// The same, with each collision group as the layers, unchanged.
dg_scene physics_scene_by_group(physics *of);

/// The same, with each id moved to the top half of its 64 bits.
dg_scene physics_scene_with_wide_ids(physics *of);

DG_END_DECLS

#endif
