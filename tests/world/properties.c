// Random worlds against the brute force.
#include "oracle.h"

enum { SOUP_SIZE = 150, CROWD_SIZE = 120 };

// Where a random world is, and how big a metre is in it.
typedef struct stage {
    vec3 centre;
    double metre;
} stage;

static vec3 somewhere_on(rng *r, stage s) {
    return vec3_along(s.centre, random_in_cube(r, 6), s.metre);
}

static void check_random_queries(rng *r, const oracle *o, const dg_world *world, stage s,
                                 int count) {
    int sweeps[DG_QUERY_INVALID] = {0};
    int overlaps[DG_QUERY_INVALID] = {0};
    for (int i = 0; i < count; i++) {
        vec3 from = somewhere_on(r, s);
        vec3 path = random_in_cube(r, 5 * s.metre);
        if (i % 5 == 0) path.y = 0;
        if (i % 10 == 0) path.z = 0;
        float radius = i % 4 == 0 ? 0 : (float)(random_between(r, 0.01, 0.6) * s.metre);
        sweeps[check_sweep(o, world, from, vec3_add(from, path), radius)]++;
        overlaps[check_overlap(o, world, from, 2 * radius)]++;
    }
    CHECK(sweeps[DG_QUERY_CLEAR] && sweeps[DG_QUERY_HIT] && sweeps[DG_QUERY_STARTED_OVERLAPPING]);
    CHECK(overlaps[DG_QUERY_CLEAR] && overlaps[DG_QUERY_HIT]);
}

// `local` says where the triangles are within their body.
static void check_soup(dg_pose pose, stage local, double tolerance) {
    rng r = {1};
    dg_body body = {.id = 7, .pose = pose};
    dg_triangle triangles[SOUP_SIZE];
    piece pieces[SOUP_SIZE];
    for (int i = 0; i < SOUP_SIZE; i++) {
        triangles[i] = random_triangle(&r, somewhere_on(&r, local), (i ? 1.5 : 400) * local.metre);
        pieces[i] = (piece){.kind = PIECE_TRIANGLE, .body = body, .triangle = triangles[i]};
    }
    dg_world *world = new_world();
    add_triangles(world, body, triangles, SOUP_SIZE);
    check_random_queries(&r, &(oracle){pieces, SOUP_SIZE, tolerance}, world,
                         (stage){vec3_add(pose.position, local.centre), local.metre}, 800);
    dg_world_destroy(world);
}

Test(world_properties, a_mesh_agrees_with_brute_force) {
    check_soup((dg_pose){0}, (stage){VEC3_ZERO, 1}, 1e-7);
}

Test(world_properties, the_edge_of_a_500_metre_level_is_as_exact) {
    check_soup((dg_pose){0}, (stage){xyz(500, -200, 500), 1}, 1e-7);
}

Test(world_properties, a_turned_mesh_1e7_metres_away_is_right_to_a_micrometre) {
    dg_pose pose = {xyz(1e7, -1e7, 1e7), quat_narrow(dg_quat_yaw_pitch(1, 2))};
    check_soup(pose, (stage){VEC3_ZERO, 1}, 1e-6);
}

Test(world_properties, the_unit_of_length_does_not_matter) {
    const double metres[] = {1e-6, 100, 1e6};
    for (int i = 0; i < 3; i++)
        check_soup((dg_pose){0}, (stage){VEC3_ZERO, metres[i]}, 1e-7 * metres[i]);
}

static dg_pose random_pose(rng *r, stage s, piece_kind kind) {
    if (kind == PIECE_PLANE) {
        quat tilt = dg_quat_from_turn(random_in_cube(r, 0.2));
        return (dg_pose){vec3_along(s.centre, VEC3_UP, random_between(r, -7, -5)),
                         quat_narrow(tilt)};
    }
    vec3 position = somewhere_on(r, s);
    return (dg_pose){position,
                     quat_narrow(random_below(r, 4) ? random_rotation(r) : QUAT_IDENTITY)};
}

static piece add_random_piece(rng *r, dg_world *world, stage s, uint64_t id) {
    piece p = {.kind = id % 16 == 0 ? PIECE_PLANE : (piece_kind)random_below(r, 3)};
    p.body = (dg_body){.id = id, .pose = random_pose(r, s, p.kind)};
    p.triangle = random_triangle(r, xyz(0.5, 0, 0), 1);
    p.half_size = vec3_narrow(vec3_abs(random_in_cube(r, 1)));
    if (id % 7 == 0) p.half_size.x = 0;
    p.radius = (float)random_between(r, 0.05, 0.6);
    p.half_length = random_below(r, 2) ? (float)random_between(r, 0, 1) : 0;
    if (p.kind == PIECE_TRIANGLE) {
        add_triangles(world, p.body, &p.triangle, 1);
    } else if (p.kind == PIECE_CAPSULE) {
        CHECK_OK(dg_world_add_capsule(world, &p.body, p.radius, p.half_length, NULL));
    } else if (p.kind == PIECE_BOX) {
        CHECK_OK(dg_world_add_box(world, &p.body, &p.half_size, NULL));
    } else {
        CHECK_OK(dg_world_add_plane(world, &p.body, &(dg_vec3){0, 3, 0}, NULL));
    }
    return p;
}

// Replaces a body, throws it somewhere else, or nudges it.
static void disturb(rng *r, dg_world *world, stage s, piece *p) {
    uint32_t action = random_below(r, 3);
    if (action == 0) {
        CHECK_OK(dg_world_remove(world, p->body.id));
        *p = add_random_piece(r, world, s, random_bits(r));
        return;
    }
    if (action == 1) p->body.pose = random_pose(r, s, p->kind);
    p->body.pose.position = vec3_add(p->body.pose.position, random_in_cube(r, 0.12));
    CHECK_OK(dg_world_move(world, p->body.id, &p->body.pose));
}

static void check_crowd(stage s, double tolerance) {
    rng r = {2};
    dg_world *world = new_world();
    piece pieces[CROWD_SIZE];
    for (uint64_t i = 0; i < CROWD_SIZE; i++) pieces[i] = add_random_piece(&r, world, s, i);
    for (int round = 0; round < 10; round++) {
        check_random_queries(&r, &(oracle){pieces, CROWD_SIZE, tolerance}, world, s, 200);
        for (int i = 0; i < CROWD_SIZE; i++) disturb(&r, world, s, &pieces[i]);
    }
    dg_world_destroy(world);
}

Test(world_properties, bodies_of_every_shape_agree_with_brute_force_as_they_come_move_and_go) {
    check_crowd((stage){VEC3_ZERO, 1}, 1e-7);
}

Test(world_properties, so_do_bodies_1e7_metres_away) {
    check_crowd((stage){xyz(-1e7, 1e7, 1e7), 1}, 1e-6);
}
