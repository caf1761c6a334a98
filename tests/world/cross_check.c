// The same sweeps in Bullet. It iterates in floats, and may stop a little short of a contact or
// take a near miss for one, so its answer must lie between ours for a larger and a smaller sphere.
#include "bullet.h"
#include "fixture.h"

#define BULLET_TOLERANCE 0.02

static double fraction_of(answer found) {
    return found.result == DG_QUERY_CLEAR ? 1 : found.hit.fraction;
}

static void compare_sweeps(rng *r, const dg_world *ours, const bullet_world *theirs) {
    int hits = 0;
    int like_normals = 0;
    for (int i = 0; i < 3000; i++) {
        vec3 from = random_in_cube(r, 6);
        vec3 to = vec3_along(from, random_direction(r), 4);
        double radius = random_between(r, 0.1, 0.4);
        answer larger = sweep(ours, from, to, radius + BULLET_TOLERANCE);
        if (larger.result == DG_QUERY_STARTED_OVERLAPPING) continue; // Bullet has no such answer.
        dg_query query = query_of(from, to, radius);
        dg_hit hit = {.fraction = 1};
        bool bullet_hit = bullet_sweep(theirs, &query, &hit);
        CHECK_BETWEEN(hit.fraction, fraction_of(larger),
                      fraction_of(sweep(ours, from, to, radius - BULLET_TOLERANCE)));
        vec3 normal = vec3_widen(sweep(ours, from, to, radius).hit.normal);
        hits += bullet_hit;
        like_normals += vec3_dot(normal, vec3_widen(hit.normal)) > 0.98;
    }
    CHECK_AT_LEAST(hits, 500);
    CHECK_AT_LEAST(like_normals, 0.97 * hits);
}

Test(world_bullet, sweeps_against_a_turned_mesh_agree) {
    enum { COUNT = 200 };
    rng r = {6};
    dg_body body = {.pose = {{0.5, 0, -0.5}, quat_narrow(random_rotation(&r))}};
    dg_vec3 vertices[3 * COUNT];
    vec3 centre = VEC3_ZERO;
    for (int i = 0; i < 3 * COUNT; i++) {
        if (i % 3 == 0) centre = random_in_cube(&r, 6);
        vertices[i] = vec3_narrow(vec3_add(centre, random_in_cube(&r, 1.5)));
    }
    dg_world *ours = new_world();
    bullet_world *theirs = bullet_create();
    dg_mesh mesh = {(const float *)vertices, 3 * COUNT, .triangle_count = COUNT};
    CHECK_OK(dg_world_add_mesh(ours, &body, &mesh, NULL));
    bullet_add_mesh(theirs, &body.pose, vertices, COUNT);
    compare_sweeps(&r, ours, theirs);
    bullet_destroy(theirs);
    dg_world_destroy(ours);
}

Test(world_bullet, sweeps_against_boxes_capsules_and_spheres_agree) {
    rng r = {7};
    dg_world *ours = new_world();
    bullet_world *theirs = bullet_create();
    for (uint64_t id = 0; id < 90; id++) {
        dg_body body = body_at(id, random_in_cube(&r, 6));
        body.pose.rotation = quat_narrow(random_rotation(&r));
        dg_vec3 size = vec3_narrow(vec3_add(vec3_splat(0.6), random_in_cube(&r, 0.4)));
        if (id % 3 == 0) {
            CHECK_OK(dg_world_add_box(ours, &body, &size, NULL));
            bullet_add_box(theirs, &body.pose, &size);
        } else {
            float half_length = id % 3 == 1 ? size.y : 0;
            CHECK_OK(dg_world_add_capsule(ours, &body, size.x, half_length, NULL));
            bullet_add_capsule(theirs, &body.pose, size.x, half_length);
        }
    }
    compare_sweeps(&r, ours, theirs);
    bullet_destroy(theirs);
    dg_world_destroy(ours);
}
