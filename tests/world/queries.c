// Single cases whose answers come from a formula.
#include "fixture.h"

// A square in the plane z = 0, of two triangles that meet along x = y.
static dg_world *wall_world(double half) {
    dg_triangle wall[2] = {
        float_triangle(xyz(-half, -half, 0), xyz(half, -half, 0), xyz(half, half, 0)),
        float_triangle(xyz(-half, -half, 0), xyz(half, half, 0), xyz(-half, half, 0)),
    };
    dg_world *world = new_world();
    add_triangles(world, body_at(5, VEC3_ZERO), wall, 2);
    return world;
}

Test(world_queries, a_triangle_stops_a_sphere_from_both_sides) {
    dg_world *world = wall_world(1);
    for (int side = -1; side <= 1; side += 2) {
        CHECK_SWEEP_HIT(sweep(world, xyz(0.5, 0, 2 * side), xyz(0.5, 0, -2 * side), 0.5), 0.375,
                        xyz(0.5, 0, 0), xyz(0, 0, side));
    }
    dg_world_destroy(world);
}

Test(world_queries, an_edge_and_a_corner_give_normals_towards_the_centre) {
    dg_world *world = wall_world(1);
    CHECK_SWEEP_HIT(sweep(world, xyz(4, 0, 8), xyz(4, 0, 0), 5), 0.5, xyz(1, 0, 0),
                    xyz(0.6, 0, 0.8));
    CHECK_SWEEP_HIT(sweep(world, xyz(3, 2, 8), xyz(3, 2, 0), 3), 0.75, xyz(1, 1, 0),
                    xyz(2.0 / 3, 1.0 / 3, 2.0 / 3));
    dg_world_destroy(world);
}

Test(world_queries, a_sweep_that_starts_overlapping_says_so_whichever_way_it_goes) {
    dg_world *world = wall_world(1);
    const vec3 ends[] = {{0, 0, 5}, {0, 0, -5}, {5, 0, 0.1}, {0, 0, 0.1}};
    for (int i = 0; i < 4; i++) {
        answer found = sweep(world, xyz(0, 0, 0.1), ends[i], 0.25);
        CHECK(found.result == DG_QUERY_STARTED_OVERLAPPING && found.hit.body == 5);
    }
    CHECK(sweep(world, xyz(0, 0, 1), xyz(0, 0, 1), 0.25).result == DG_QUERY_CLEAR);
    dg_world_destroy(world);
}

Test(world_queries, a_touching_sphere_may_leave_or_slide_but_not_press) {
    dg_world *world = wall_world(1);
    vec3 start = {0.5, 0, 0.25};
    CHECK(overlap(world, start, 0.25).result == DG_QUERY_CLEAR);
    CHECK(sweep(world, start, xyz(0.5, 0, 1), 0.25).result == DG_QUERY_CLEAR);
    CHECK(sweep(world, start, xyz(-3, 0, 0.25), 0.25).result == DG_QUERY_CLEAR);
    CHECK_SWEEP_HIT(sweep(world, start, xyz(0.5, 0, 0), 0.25), 0, xyz(0.5, 0, 0), VEC3_BACK);
    dg_world_destroy(world);
}

Test(world_queries, a_millimetre_decides_a_graze_along_a_huge_wall) {
    dg_world *world = wall_world(1e5);
    CHECK(sweep(world, xyz(-250, 3, 0.251), xyz(250, 3, 0.251), 0.25).result == DG_QUERY_CLEAR);
    CHECK_SWEEP_HIT(sweep(world, xyz(-250, 3, 0.251), xyz(250, 3, 0.249), 0.25), 0.5, xyz(0, 3, 0),
                    VEC3_BACK);
    dg_world_destroy(world);
}

Test(world_queries, an_endless_ray_finds_a_near_wall) {
    dg_world *world = wall_world(1);
    CHECK_SWEEP_HIT(sweep(world, xyz(0.5, 0, 2), xyz(0.5, 0, -1e12), 0), 0, xyz(0.5, 0, 0),
                    VEC3_BACK);
    dg_world_destroy(world);
}

Test(world_queries, segments_do_not_slip_through_seams) {
    enum { BLADES = 24 };
    rng r = {4};
    vec3 hub = {400.1, 3, -77.7};
    vec3 rim[BLADES];
    for (int i = 0; i < BLADES; i++) {
        double angle = i * DG_TAU / BLADES;
        rim[i] = vec3_add(hub, xyz(5 * cos(angle), random_between(&r, -0.1, 0.1), 5 * sin(angle)));
    }
    dg_triangle fan[BLADES];
    for (int i = 0; i < BLADES; i++) fan[i] = float_triangle(hub, rim[i], rim[(i + 1) % BLADES]);
    dg_world *world = new_world();
    add_triangles(world, (dg_body){0}, fan, BLADES);
    for (int i = 0; i < 20000; i++) {
        const vec3 *corners = fan[i % BLADES].corners;
        vec3 seam = vec3_lerp(corners[0], corners[1], i % 5 ? random_between(&r, 0, 0.9) : 0);
        vec3 path = vec3_add(xyz(0, 3, 0), random_in_cube(&r, i % 7 ? 1 : 0));
        answer found = sweep(world, vec3_add(seam, path), vec3_sub(seam, path), 0);
        CHECK(found.result == DG_QUERY_HIT);
        CHECK_VEC_NEAR(found.hit.point, seam, 1e-7);
        CHECK_AT_LEAST(found.hit.normal.y, 0.95);
    }
    dg_world_destroy(world);
}

Test(world_queries, triangles_with_no_area_block_as_lines_and_points) {
    dg_triangle flat[2] = {float_triangle(xyz(-1, 0, 0), xyz(1, 0, 0), xyz(0.5, 0, 0)),
                           float_triangle(xyz(9, 0, 0), xyz(9, 0, 0), xyz(9, 0, 0))};
    dg_world *world = new_world();
    add_triangles(world, (dg_body){0}, flat, 2);
    for (int x = 0; x <= 9; x += 9) {
        CHECK_SWEEP_HIT(sweep(world, xyz(x, 0, 1), xyz(x, 0, -1), 0.5), 0.25, xyz(x, 0, 0),
                        VEC3_BACK);
        answer centred = overlap(world, xyz(x, 0, 0), 0.5);
        CHECK_NEAR(centred.hit.depth, 0.5, 0);
        vec3 freed = vec3_along(xyz(x, 0, 0), vec3_widen(centred.hit.normal), 0.501);
        CHECK(overlap(world, freed, 0.5).result == DG_QUERY_CLEAR);
    }
    dg_world_destroy(world);
}

Test(world_queries, a_centre_on_a_triangle_is_pushed_out_of_its_front) {
    dg_world *world = wall_world(1);
    CHECK_OVERLAP_HIT(overlap(world, xyz(0.5, 0, 0), 0.25), 0.25, xyz(0.5, 0, 0), VEC3_BACK);
    CHECK_OVERLAP_HIT(overlap(world, xyz(0.3, 0.3, 0), 0.25), 0.25, xyz(0.3, 0.3, 0), VEC3_BACK);
    dg_world_destroy(world);
}

Test(world_queries, a_centre_inside_a_solid_takes_the_shortest_way_out) {
    dg_world *world = new_world();
    CHECK_OK(dg_world_add_box(world, &(dg_body){.id = 1}, &(dg_vec3){3, 2, 1}, NULL));
    CHECK_OK(dg_world_add_sphere(world, &(dg_body){.id = 2, .pose.position.x = 10}, 1, NULL));
    CHECK_OK(dg_world_add_capsule(world, &(dg_body){.id = 3, .pose.position.x = 20}, 1, 2, NULL));
    CHECK_OVERLAP_HIT(overlap(world, xyz(-2.5, 0, 0), 0.25), 0.75, xyz(-3, 0, 0), xyz(-1, 0, 0));
    CHECK_OVERLAP_HIT(overlap(world, xyz(10, 0, 0), 0.25), 1.25, xyz(10, 1, 0), VEC3_UP);
    CHECK_OVERLAP_HIT(overlap(world, xyz(20, 1, 0), 0.25), 1.25, xyz(21, 1, 0), VEC3_RIGHT);
    CHECK(sweep(world, VEC3_ZERO, xyz(0, 9, 0), 0).result == DG_QUERY_STARTED_OVERLAPPING);
    dg_world_destroy(world);
}

Test(world_queries, a_sphere_passes_the_corner_of_a_box_that_a_grown_box_would_catch) {
    dg_world *world = new_world();
    CHECK_OK(dg_world_add_box(world, &(dg_body){0}, &(dg_vec3){1, 1, 1}, NULL));
    CHECK(sweep(world, xyz(1.4, 1.4, 5), xyz(1.4, 1.4, -5), 0.5).result == DG_QUERY_CLEAR);
    CHECK_SWEEP_HIT(sweep(world, xyz(1.3, 0, 2), xyz(1.3, 0, 0), 0.5), 0.3, xyz(1, 0, 1),
                    xyz(0.6, 0, 0.8));
    dg_world_destroy(world);
}

Test(world_queries, capsules_stand_along_the_up_axis_of_the_space) {
    dg_world_config config =
        dg_world_config_default(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100});
    dg_world *world = NULL;
    CHECK_OK(dg_world_create(&world, &config, NULL));
    CHECK_OK(dg_world_add_capsule(world, &(dg_body){0}, 30, 60, NULL));
    CHECK_SWEEP_HIT(sweep(world, xyz(0, 0, 200), VEC3_ZERO, 10), 0.5, xyz(0, 0, 90), xyz(0, 0, 1));
    dg_world_destroy(world);
}

Test(world_queries, filters_skip_other_layers_and_ignored_bodies) {
    dg_world *world = new_world();
    for (uint32_t i = 0; i < 3; i++) {
        dg_body body = {.id = i, .pose.position.x = i, .layers = 2 * i};
        CHECK_OK(dg_world_add_sphere(world, &body, 0.25f, NULL));
    }
    dg_query query = query_of(VEC3_ZERO, xyz(5, 0, 0), 0.1);
    dg_hit hit;
    query.filter = (dg_filter){0};
    CHECK(dg_world_sweep(world, &query, &hit) == DG_QUERY_STARTED_OVERLAPPING);
    query.filter = (dg_filter){.mask = 1};
    CHECK(dg_world_sweep(world, &query, &hit) == DG_QUERY_STARTED_OVERLAPPING);
    query.filter = (dg_filter){.mask = 6};
    CHECK(dg_world_overlap(world, &query, &hit) == DG_QUERY_CLEAR);
    CHECK(dg_world_sweep(world, &query, &hit) == DG_QUERY_HIT && hit.body == 1);
    query.filter = (dg_filter){DG_ALL_LAYERS, 2, (uint64_t[]){1, 0}};
    CHECK(dg_world_sweep(world, &query, &hit) == DG_QUERY_HIT && hit.body == 2);
    CHECK_OK(dg_world_set_layers(world, 2, 8));
    query.filter.mask = 7;
    CHECK(dg_world_sweep(world, &query, &hit) == DG_QUERY_CLEAR);
    dg_world_destroy(world);
}

Test(world_queries, equal_contacts_go_to_the_lower_id) {
    dg_world *world = new_world();
    for (uint64_t i = 1; i <= 10; i++) {
        CHECK_OK(dg_world_add_sphere(world, &(dg_body){.id = i * 7 % 11}, 1, NULL));
    }
    CHECK(sweep(world, xyz(5, 0, 0), VEC3_ZERO, 0.5).hit.body == 1);
    CHECK(sweep(world, VEC3_ZERO, xyz(5, 0, 0), 0.5).hit.body == 1);
    CHECK(overlap(world, VEC3_ZERO, 0.5).hit.body == 1);
    dg_world_destroy(world);
}

Test(world_queries, malformed_queries_are_invalid) {
    dg_world *world = wall_world(1);
    const dg_scene *scene = dg_world_scene(world);
    dg_query good = query_of(VEC3_BACK, VEC3_FORWARD, 0.5);
    dg_query bad[] = {
        query_of(xyz(NAN, 0, 0), VEC3_UP, 0), query_of(xyz(0, 2e12, 0), VEC3_UP, 0),
        query_of(VEC3_UP, VEC3_UP, -1),       query_of(VEC3_UP, VEC3_UP, NAN),
        query_of(VEC3_UP, VEC3_UP, HUGE_VAL), {.filter = {.ignore_count = 1}},
    };
    const dg_query_fn calls[] = {scene->sweep, scene->overlap, scene->segment};
    dg_hit hit;
    for (int i = 0; i < 3; i++) {
        for (int k = 0; k < 6; k++) CHECK(calls[i](scene->user, &bad[k], &hit) == DG_QUERY_INVALID);
        CHECK(calls[i](NULL, &good, &hit) == DG_QUERY_INVALID);
        CHECK(calls[i](scene->user, NULL, &hit) == DG_QUERY_INVALID);
        CHECK(calls[i](scene->user, &good, NULL) == DG_QUERY_INVALID);
    }
    CHECK(dg_world_segment(world, &good, &hit) == DG_QUERY_INVALID);
    CHECK(sweep(world, VEC3_UP, xyz(0, 0, NAN), 1).result == DG_QUERY_INVALID);
    dg_world_destroy(world);
}
