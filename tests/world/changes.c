// Adding, moving and removing: what is refused, what is allocated, and what the trees become.
#include "fixture.h"
#include "support/counting_allocator.h"
#include "world/bodies.h"

#include <stdlib.h>

static const float corner_vertices[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
static const dg_mesh corner_mesh = {
    .vertices = corner_vertices, .vertex_count = 3, .triangle_count = 1};

static dg_status create_counted(dg_world **out, allocation_counts *counts) {
    dg_world_config config = dg_world_config_default(NULL);
    config.allocator = counting_allocator(counts);
    return dg_world_create(out, &config, NULL);
}

static dg_world_stats stats_of(const dg_world *world) {
    dg_world_stats stats = {0};
    CHECK_OK(dg_world_get_stats(world, &stats));
    return stats;
}

static dg_status add_cloud(dg_world *world, uint64_t id) {
    enum { VERTICES = 3000 };
    rng r = {5};
    dg_vec3 vertices[VERTICES];
    for (int i = 0; i < VERTICES; i++) vertices[i] = vec3_narrow(random_in_cube(&r, 1));
    dg_mesh mesh = {(const float *)vertices, VERTICES, .triangle_count = VERTICES / 3};
    return dg_world_add_mesh(world, &(dg_body){.id = id}, &mesh, NULL);
}

Test(world_changes, running_out_of_memory_at_any_point_changes_nothing) {
    dg_world *world = NULL;
    allocation_counts counts = {.fail_at = 1};
    CHECK_STATUS(create_counted(&world, &counts), DG_ERROR_MEMORY);
    CHECK(world == NULL);
    CHECK_OK(create_counted(&world, &counts));
    for (uint64_t id = 0; id < 9; id++) {
        size_t bytes = counts.live_bytes;
        for (size_t nth = 1;; nth++) {
            counts.fail_at = counts.allocations + nth;
            dg_status status = id % 8 ? dg_world_add_instance(world, &(dg_body){.id = id}, 0, NULL)
                                      : add_cloud(world, id);
            if (counts.allocations < counts.fail_at) {
                CHECK_OK(status);
                break;
            }
            CHECK_STATUS(status, DG_ERROR_MEMORY);
            CHECK(counts.live_bytes == bytes && stats_of(world).body_count == id);
            CHECK(dg_world_scene(world)->revision == id);
            CHECK(overlap(world, VEC3_ZERO, 1).result == (id ? DG_QUERY_HIT : DG_QUERY_CLEAR));
        }
        CHECK(stats_of(world).bytes == counts.live_bytes);
    }
    dg_world_destroy(world);
    CHECK(counts.live_bytes == 0);
}

Test(world_changes, thousands_of_bodies_move_and_go_in_a_balanced_tree_without_allocating) {
    enum { COUNT = 4096 };
    allocation_counts counts = {0};
    dg_world *world = NULL;
    CHECK_OK(create_counted(&world, &counts));
    for (uint64_t i = 0; i < COUNT; i++) {
        dg_body body = body_at(i << 40, xyz((double)i, 0, 0));
        CHECK_OK(i % 2 ? dg_world_add_sphere(world, &body, 0.25f, NULL)
                       : dg_world_add_mesh(world, &body, &corner_mesh, NULL));
    }
    size_t allocations = counts.allocations;
    const dg_body_tree *tree = &world->bodies.tree;
    for (uint64_t i = 0; i < COUNT; i++) {
        CHECK_OK(dg_world_move(world, i << 40, &(dg_pose){.position = {0, 5, -(double)i}}));
        CHECK_AT_MOST(tree->nodes[tree->root].height, 1.45 * log2(COUNT));
    }
    for (uint64_t i = 0; i < COUNT; i++) {
        CHECK(sweep(world, xyz(0, 5, 1), xyz(0, 5, -COUNT), 0.1).hit.body == i << 40);
        CHECK(overlap(world, xyz(0, 5, -(double)i), 0.1).result == DG_QUERY_HIT);
        CHECK_OK(dg_world_set_layers(world, i << 40, 2));
        CHECK_OK(dg_world_remove(world, i << 40));
    }
    CHECK(counts.allocations == allocations && stats_of(world).triangle_count == 0);
    dg_world_destroy(world);
}

Test(world_changes, an_instance_shares_its_mesh_and_outlives_its_source) {
    dg_world *world = new_world();
    CHECK_OK(dg_world_add_mesh(world, &(dg_body){.id = 1}, &corner_mesh, NULL));
    uint64_t bytes = stats_of(world).bytes;
    CHECK_OK(dg_world_add_instance(world, &(dg_body){.id = 2, .pose.position.z = -2}, 1, NULL));
    CHECK(stats_of(world).bytes == bytes && stats_of(world).triangle_count == 1);
    CHECK_OK(dg_world_remove(world, 1));
    CHECK_SWEEP_HIT(sweep(world, xyz(0.2, 0.2, 2), xyz(0.2, 0.2, -6), 0), 0.5, xyz(0.2, 0.2, -2),
                    VEC3_BACK);
    CHECK_STATUS(dg_world_add_instance(world, &(dg_body){.id = 3}, 1, NULL), DG_ERROR_NOT_FOUND);
    dg_world_destroy(world);
}

Test(world_changes, the_revision_changes_with_the_geometry_and_only_then) {
    dg_world *world = new_world();
    const dg_scene *scene = dg_world_scene(world);
    dg_pose turned = {.rotation = {0, 1, 0, 0}};
    uint64_t start = scene->revision;
    CHECK_OK(dg_world_add_sphere(world, &(dg_body){.id = 1}, 1, NULL));
    for (int repeat = 0; repeat < 2; repeat++) {
        CHECK_OK(dg_world_move(world, 1, &turned));
        CHECK_OK(dg_world_set_layers(world, 1, 4));
    }
    CHECK_OK(dg_world_remove(world, 1));
    CHECK_STATUS(dg_world_move(world, 1, &turned), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_world_set_layers(world, 1, 4), DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_world_remove(world, 1), DG_ERROR_NOT_FOUND);
    CHECK(scene->revision == start + 4);
    dg_world_destroy(world);
}

Test(world_changes, a_mesh_may_be_indexed_and_interleaved) {
    const float vertices[] = {0, 1, 0, NAN, NAN, NAN, NAN, NAN, 1, 0, 0, NAN, 0, 0, 0};
    dg_mesh mesh = {vertices, 4, 4 * sizeof(float), (uint32_t[]){3, 2, 0}, 1};
    dg_world *world = new_world();
    CHECK_OK(dg_world_add_mesh(world, &(dg_body){0}, &mesh, NULL));
    CHECK_OVERLAP_HIT(overlap(world, xyz(0.4, 0.4, 0), 1), 1, xyz(0.4, 0.4, 0), VEC3_BACK);
    dg_world_destroy(world);
}

// Copies of one triangle cannot be split by place, and a geometric series is split a few at a time.
Test(world_changes, meshes_that_defeat_the_heuristic_are_still_searched) {
    enum { COUNT = 6000 };
    dg_triangle *triangles = calloc(COUNT, sizeof *triangles);
    for (int i = 0; i < COUNT; i++) {
        double x = i % 2 ? 0 : 1e11 * pow(0.985, i);
        triangles[i] = float_triangle(xyz(x, 0, 0), xyz(0, x, 0), xyz(0, 0, x));
    }
    dg_world *world = new_world();
    add_triangles(world, (dg_body){0}, triangles, COUNT);
    CHECK_SWEEP_HIT(sweep(world, xyz(-2, 0, 0), xyz(2, 0, 0), 1), 0.25, VEC3_ZERO, xyz(-1, 0, 0));
    free(triangles);
    dg_world_destroy(world);
}

#define CHECK_REFUSED(call, expected, words)                                                       \
    do {                                                                                           \
        CHECK_STATUS(call, expected);                                                              \
        CHECK_CONTAINS(error.message, words);                                                      \
    } while (0)

Test(world_changes, a_bad_mesh_is_refused_with_its_cause) {
    const float broken[] = {0, 0, 0, 1, INFINITY, 0, 0, 1, 0};
    const struct {
        dg_mesh mesh;
        const char *words;
    } cases[] = {
        {{broken, 3, 0, NULL, 1}, "triangle 0 uses vertex 1, which is not finite"},
        {{corner_vertices, 3, 0, (uint32_t[]){0, 1, 7}, 1}, "vertex 7, which is not below"},
        {{corner_vertices, 3, 0, NULL, 2}, "triangle 1 uses vertex 3"},
        {{corner_vertices, 3, 8, NULL, 1}, "mesh.vertex_stride"},
        {{corner_vertices, 3, 0, NULL, 0}, "mesh.triangle_count"},
        {{NULL, 3, 0, NULL, 1}, "mesh.vertices"},
    };
    dg_world *world = new_world();
    dg_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CHECK_REFUSED(dg_world_add_mesh(world, &(dg_body){0}, &cases[i].mesh, &error),
                      DG_ERROR_ARGUMENT, cases[i].words);
    }
    dg_mesh vast = {corner_vertices, 3, 0, NULL, UINT32_MAX};
    CHECK_REFUSED(dg_world_add_mesh(world, &(dg_body){0}, &vast, &error), DG_ERROR_CAPACITY,
                  "2^28");
    CHECK(stats_of(world).body_count == 0);
    dg_world_destroy(world);
}

Test(world_changes, a_bad_body_is_refused_with_its_cause) {
    dg_world *world = new_world();
    dg_error error;
    dg_body body = {.id = 1};
    dg_body lost = {.pose.position.y = NAN};
    dg_body warped = {.pose.rotation.w = 2};
    const dg_status bad = DG_ERROR_ARGUMENT;
    CHECK_REFUSED(dg_world_add_sphere(world, NULL, 1, &error), bad, "NULL");
    CHECK_REFUSED(dg_world_add_sphere(world, &lost, 1, &error), bad, "position");
    CHECK_REFUSED(dg_world_add_sphere(world, &warped, 1, &error), bad, "rotation");
    CHECK_REFUSED(dg_world_add_sphere(world, &body, -1, &error), bad, "radius");
    CHECK_REFUSED(dg_world_add_capsule(world, &body, 1, NAN, &error), bad, "half_length");
    CHECK_REFUSED(dg_world_add_box(world, &body, &(dg_vec3){1, 1, -1}, &error), bad, "half_size");
    CHECK_REFUSED(dg_world_add_plane(world, &body, &(dg_vec3){0}, &error), bad, "normal");
    CHECK_OK(dg_world_add_sphere(world, &body, 1, NULL));
    CHECK_REFUSED(dg_world_add_sphere(world, &body, 2, &error), DG_ERROR_DUPLICATE, "body.id");
    CHECK_STATUS(dg_world_move(world, 1, &lost.pose), bad);
    CHECK_STATUS(dg_world_move(world, 1, &warped.pose), bad);
    CHECK_OVERLAP_HIT(overlap(world, VEC3_UP, 1), 1, VEC3_UP, VEC3_UP);
    dg_world_destroy(world);
}

Test(world_changes, a_bad_config_is_refused_with_its_cause) {
    dg_world *world = NULL;
    dg_error error;
    dg_world_config config = dg_world_config_default(NULL);
    config.simd = DG_SIMD_WASM + 1;
    CHECK_REFUSED(dg_world_create(&world, &config, &error), DG_ERROR_ARGUMENT, "simd");
    config.space.up = config.space.right;
    CHECK_REFUSED(dg_world_create(&world, &config, &error), DG_ERROR_ARGUMENT, "space");
    config.allocator.allocate = counting_allocator(NULL).allocate;
    CHECK_REFUSED(dg_world_create(&world, &config, &error), DG_ERROR_ARGUMENT, "allocator");
    config.layout_version++;
    CHECK_REFUSED(dg_world_create(&world, &config, &error), DG_ERROR_VERSION, "layout_version");
    CHECK(world == NULL);
}
