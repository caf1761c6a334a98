// Bullet behind a C interface, for the tests to agree with and the benchmarks to race.
#ifndef TESTS_WORLD_BULLET_H
#define TESTS_WORLD_BULLET_H

#include <dollygrip/scene.h>

DG_BEGIN_DECLS

typedef struct bullet_world bullet_world;

bullet_world *bullet_create(void);
void bullet_destroy(bullet_world *world);

/// Three vertices for each triangle. They are copied.
void bullet_add_mesh(bullet_world *world, const dg_pose *pose, const dg_vec3 *vertices,
                     size_t triangle_count);
void bullet_add_capsule(bullet_world *world, const dg_pose *pose, float radius, float half_length);
void bullet_add_box(bullet_world *world, const dg_pose *pose, const dg_vec3 *half_size);

/// convexSweepTest with a sphere. It writes the hit's fraction, point and normal.
bool bullet_sweep(const bullet_world *world, const dg_query *query, dg_hit *hit);

DG_END_DECLS

#endif
