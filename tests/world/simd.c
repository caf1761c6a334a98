// Every instruction set against measuring every triangle, bit for bit, on the queries that are
// hardest for a search in floats.
#include "fixture.h"

enum { MESH_SIZE = 60, QUERIES_PER_MESH = 250, MESH_COUNT = 100 };

// A sweep that just meets or just misses a triangle, often along an edge or within its plane.
static dg_query grazing_query(rng *r, const dg_triangle *triangle, double size) {
    vec3 point = random_point_on(r, triangle);
    vec3 direction = random_direction(r);
    if (random_below(r, 2)) {
        vec3 chord = vec3_sub(random_point_on(r, triangle), point);
        double tilt = random_below(r, 2) ? 0 : pow(10, random_between(r, -9, -1));
        direction = vec3_along(vec3_direction(chord, VEC3_RIGHT), direction, tilt);
    }
    double radius = random_below(r, 4) ? (float)(size * pow(10, random_between(r, -4, 0))) : 0;
    vec3 side = random_below(r, 2) ? dg_triangle_normal(triangle) : random_direction(r);
    if (random_below(r, 4)) side = vec3_direction(vec3_across(side, direction), VEC3_ZERO);
    point = vec3_along(point, side, radius * (1 - pow(10, random_between(r, -9, 0))));
    double before = random_below(r, 8) ? size * pow(10, random_between(r, -3, 2)) : 0;
    double after = random_below(r, 4) ? size * pow(10, random_between(r, -3, 3)) : 1e-9 * size;
    return query_of(vec3_along(point, direction, -before), vec3_along(point, direction, after),
                    radius);
}

typedef bool triangle_test(const dg_triangle *, const dg_probe *, dg_touch *);

static dg_touch best_of_all(const dg_triangle *triangles, triangle_test *test, dg_probe probe) {
    dg_touch best = {.distance = HUGE_VAL};
    for (int i = 0; i < MESH_SIZE; i++) {
        dg_touch contact;
        if (test(&triangles[i], &probe, &contact) && contact.distance < best.distance)
            best = contact;
    }
    return best;
}

static answer answer_of(const dg_touch *contact) {
    if (contact->distance == HUGE_VAL) return (answer){.result = DG_QUERY_CLEAR};
    if (contact->distance < 0) return (answer){.result = DG_QUERY_STARTED_OVERLAPPING};
    return (answer){DG_QUERY_HIT,
                    {.point = contact->point, .normal = vec3_narrow(contact->normal)}};
}

static answer sweep_all(const dg_triangle *triangles, const dg_query *query) {
    vec3 path = vec3_sub(query->to, query->from);
    double length = vec3_length(path);
    dg_probe probe = {query->from, vec3_scale(path, 1 / length), query->radius, length};
    dg_touch best = best_of_all(triangles, dg_triangle_sweep, probe);
    answer expected = answer_of(&best);
    if (expected.result == DG_QUERY_HIT) expected.hit.fraction = (float)(best.distance / length);
    return expected;
}

static answer overlap_all(const dg_triangle *triangles, vec3 centre, float radius) {
    dg_probe probe = {.origin = centre, .radius = radius, .limit = radius};
    dg_touch best = best_of_all(triangles, dg_triangle_overlap, probe);
    if (best.distance >= radius) return (answer){.result = DG_QUERY_CLEAR};
    answer expected = answer_of(&best);
    expected.hit.depth = (float)(radius - best.distance);
    return expected;
}

static void check_identical(answer actual, answer expected) {
    CHECK(actual.result == expected.result);
    CHECK_NEAR(actual.hit.fraction, expected.hit.fraction, 0);
    CHECK_NEAR(actual.hit.depth, expected.hit.depth, 0);
    CHECK(vec3_equal(actual.hit.point, expected.hit.point));
    CHECK(vec3_equal(vec3_widen(actual.hit.normal), vec3_widen(expected.hit.normal)));
}

static void check_random_mesh(rng *r, dg_world *const *worlds, int world_count) {
    double size = pow(10, random_between(r, -4, 6));
    vec3 centre = random_in_cube(r, random_below(r, 2) ? 500 * size : 0);
    dg_triangle triangles[MESH_SIZE];
    for (int i = 0; i < MESH_SIZE; i++) {
        vec3 place = vec3_add(centre, random_in_cube(r, 20 * size));
        triangles[i] = random_triangle(r, place, i % 30 ? size : 1000 * size);
    }
    for (int w = 0; w < world_count; w++)
        add_triangles(worlds[w], (dg_body){0}, triangles, MESH_SIZE);
    for (int i = 0; i < QUERIES_PER_MESH; i++) {
        dg_query q = grazing_query(r, &triangles[i % MESH_SIZE], size);
        answer swept = sweep_all(triangles, &q);
        answer overlapped = overlap_all(triangles, q.from, q.radius);
        for (int w = 0; w < world_count; w++) {
            check_identical(sweep(worlds[w], q.from, q.to, q.radius), swept);
            check_identical(overlap(worlds[w], q.from, q.radius), overlapped);
        }
    }
    for (int w = 0; w < world_count; w++) CHECK_OK(dg_world_remove(worlds[w], 0));
}

Test(world_simd, every_instruction_set_gives_the_bits_of_measuring_every_triangle) {
    dg_world *worlds[DG_SIMD_WASM];
    int count = 0;
    for (dg_simd simd = DG_SIMD_SCALAR; simd <= DG_SIMD_WASM; simd++) {
        if (dg_simd_is_available(simd)) worlds[count++] = new_world_with(simd);
    }
    CHECK_AT_LEAST(count, 1);
    rng r = {3};
    for (int i = 0; i < MESH_COUNT; i++) check_random_mesh(&r, worlds, count);
    for (int i = 0; i < count; i++) dg_world_destroy(worlds[i]);
}

Test(world_simd, the_default_is_the_widest_that_the_processor_has) {
    dg_world *world = new_world();
    dg_world_stats stats;
    CHECK_OK(dg_world_get_stats(world, &stats));
#if defined(__x86_64__)
    CHECK_CONTAINS(dg_simd_name(stats.simd), __builtin_cpu_supports("avx2") ? "avx2" : "sse2");
#elif defined(__aarch64__)
    CHECK_CONTAINS(dg_simd_name(stats.simd), "neon");
#endif
    CHECK(stats.simd != DG_SIMD_BEST && dg_simd_is_available(stats.simd));
    dg_world_destroy(world);
}

Test(world_simd, equal_contacts_go_to_the_lower_triangle) {
    // Mirror images on either side of the path, among enough others to put them in separate leaves.
    for (int side = -1; side <= 1; side += 2) {
        dg_triangle triangles[40];
        for (int i = 0; i < 40; i++) {
            double x = (i % 2 ? -side : side) * (0.25 + floor(i / 2.0));
            triangles[i] = float_triangle(xyz(x, 0, 0), xyz(2 * x, 1, 0), xyz(2 * x, -1, 0));
        }
        for (dg_simd simd = DG_SIMD_SCALAR; simd <= DG_SIMD_WASM; simd++) {
            if (!dg_simd_is_available(simd)) continue;
            dg_world *world = new_world_with(simd);
            add_triangles(world, (dg_body){0}, triangles, 40);
            CHECK_NEAR(sweep(world, xyz(0, 0, 2), xyz(0, 0, -2), 0.5).hit.point.x, side * 0.25, 0);
            CHECK_NEAR(overlap(world, VEC3_ZERO, 0.5).hit.point.x, side * 0.25, 0);
            dg_world_destroy(world);
        }
    }
}
