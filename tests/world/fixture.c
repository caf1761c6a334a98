#include "fixture.h"

#include <stdlib.h>

dg_world *new_world_with(dg_simd simd) {
    dg_world_config config = dg_world_config_default(NULL);
    config.simd = simd;
    dg_world *world = NULL;
    CHECK_OK(dg_world_create(&world, &config, NULL));
    return world;
}

dg_world *new_world(void) { return new_world_with(DG_SIMD_BEST); }

dg_body body_at(uint64_t id, vec3 position) {
    return (dg_body){.id = id, .pose.position = position};
}

void add_triangles(dg_world *world, dg_body body, const dg_triangle *triangles, uint32_t count) {
    dg_vec3 *vertices = calloc(count, 3 * sizeof *vertices);
    for (uint32_t i = 0; i < 3 * count; i++)
        vertices[i] = vec3_narrow(triangles[i / 3].corners[i % 3]);
    dg_mesh mesh = {.vertices = &vertices->x, .vertex_count = 3 * count, .triangle_count = count};
    CHECK_OK(dg_world_add_mesh(world, &body, &mesh, NULL));
    free(vertices);
}

static vec3 rounded(vec3 v) {
    // Volatile, since GCC 12 can drop a vectorised conversion to float and back.
    volatile float parts[3] = {(float)v.x, (float)v.y, (float)v.z};
    return (vec3){parts[0], parts[1], parts[2]};
}

dg_triangle float_triangle(vec3 a, vec3 b, vec3 c) {
    return (dg_triangle){{rounded(a), rounded(b), rounded(c)}};
}

dg_triangle random_triangle(rng *r, vec3 centre, double size) {
    vec3 a = vec3_add(centre, random_in_cube(r, size));
    vec3 b = vec3_add(centre, random_in_cube(r, size));
    vec3 c = vec3_add(centre, random_in_cube(r, size));
    switch (random_below(r, 12)) {
    case 0: return float_triangle(a, a, a);
    case 1: return float_triangle(a, a, c);
    case 2: return float_triangle(a, b, vec3_lerp(a, b, 0.3));
    case 3: return float_triangle(a, b, vec3_lerp(b, c, 1e-4));
    case 4: return float_triangle(a, xyz(b.x, a.y, a.z), xyz(c.x, a.y, a.z));
    case 5: return float_triangle(a, xyz(b.x, a.y, a.z), xyz(a.x, a.y, c.z));
    default: return float_triangle(a, b, c);
    }
}

vec3 random_point_on(rng *r, const dg_triangle *triangle) {
    uint32_t first = random_below(r, 3);
    uint32_t dimensions = random_below(r, 3);
    vec3 point = triangle->corners[first];
    for (uint32_t i = 1; i <= dimensions; i++) {
        point = vec3_lerp(point, triangle->corners[(first + i) % 3], random_between(r, 0, 1));
    }
    return point;
}

dg_query query_of(vec3 from, vec3 to, double radius) {
    return (dg_query){from, to, (float)radius, {.mask = DG_ALL_LAYERS}};
}

answer sweep(const dg_world *world, vec3 from, vec3 to, double radius) {
    answer found = {0};
    dg_query query = query_of(from, to, radius);
    found.result = (radius == 0 ? dg_world_segment : dg_world_sweep)(world, &query, &found.hit);
    return found;
}

answer overlap(const dg_world *world, vec3 centre, double radius) {
    answer found = {0};
    dg_query query = query_of(centre, centre, radius);
    found.result = dg_world_overlap(world, &query, &found.hit);
    return found;
}
