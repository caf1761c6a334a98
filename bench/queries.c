// Single queries: ours, and the two that they are compared with.
#include "cases.h"

static size_t cast_rays(const venue *v) { return embree_cast(v->embree, v->booms, v->row_count); }

static size_t sweep_with_bullet(const venue *v) {
    size_t hits = 0;
    dg_hit hit;
    for (size_t i = 0; i < v->row_count; i++) hits += bullet_sweep(v->bullet, &v->booms[i], &hit);
    return hits;
}

static size_t sweep_booms(const venue *v) {
    return count_blocked(dg_world_sweep, v->world, v->booms, v->row_count);
}

static size_t overlap_eyes(const venue *v) {
    return count_blocked(dg_world_overlap, v->world, v->eyes, v->row_count);
}

const bench_case embree_ray_case = {"embree_ray_ns", "Embree's ray", cast_rays, "hit", 0};
const bench_case bullet_sweep_case = {"bullet_sweep_ns", "Bullet's sweep", sweep_with_bullet, "hit",
                                      0};
const bench_case sweep_case = {"sweep_ns", "our sweep", sweep_booms, "hit", 2.5};
const bench_case overlap_case = {"overlap_ns", "our overlap", overlap_eyes, "hit", 0};
