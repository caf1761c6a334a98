// A world of a million triangles, made of copies of one level side by side.
#include "bench.h"

#include <math.h>
#include <stdlib.h>

enum { TENTH = 100000, BUILD_ROUNDS = 3, SWEEP_ROUNDS = 11, SWEEPS = 60000, ROWS_PER_VISIT = 60 };

typedef struct tiling {
    dg_vec3 *vertices;
    size_t triangle_count;
    /// The routes again and again, moving to another copy every ROWS_PER_VISIT rows.
    dg_query *booms;
} tiling;

static size_t copies_in_a_tenth(const bench_level *v) {
    return 1 + (TENTH - 1) / v->triangle_count;
}

// The level whose copies come nearest to the million.
static const bench_level *best_fit(const bench_level *levels, size_t count) {
    const bench_level *best = levels;
    for (const bench_level *v = levels; v < levels + count; v++) {
        if (copies_in_a_tenth(v) * v->triangle_count <
            copies_in_a_tenth(best) * best->triangle_count) {
            best = v;
        }
    }
    return best;
}

static float level_width(const bench_level *v) {
    float low = INFINITY;
    float high = -INFINITY;
    for (const dg_vec3 *p = v->vertices; p < v->vertices + 3 * v->triangle_count; p++) {
        low = fminf(low, fminf(p->x, p->z));
        high = fmaxf(high, fmaxf(p->x, p->z));
    }
    return high - low;
}

// On a square grid round the origin.
static dg_vec3 place_of_copy(size_t copy, size_t copies, float spacing) {
    float side = ceilf(sqrtf((float)copies));
    float row = floorf((float)copy / side);
    float column = (float)copy - row * side;
    return (dg_vec3){(column - side / 2) * spacing, 0, (row - side / 2) * spacing};
}

static tiling tile(const bench_level *v, size_t copies) {
    tiling t = {.triangle_count = copies * v->triangle_count};
    t.vertices = require_memory(3 * t.triangle_count, sizeof *t.vertices);
    t.booms = require_memory(SWEEPS, sizeof *t.booms);
    float spacing = level_width(v) + 10;
    dg_vec3 *next = t.vertices;
    for (size_t copy = 0; copy < copies; copy++) {
        dg_vec3 place = place_of_copy(copy, copies, spacing);
        for (const dg_vec3 *p = v->vertices; p < v->vertices + 3 * v->triangle_count; p++) {
            *next++ = (dg_vec3){p->x + place.x, p->y, p->z + place.z};
        }
    }
    for (size_t i = 0; i < SWEEPS; i++) {
        // Steps of the golden ratio spread the visits evenly, however many copies there are.
        size_t visit = i / ROWS_PER_VISIT;
        double share = fmod((double)visit * 0.6180339887, 1);
        dg_vec3 place = place_of_copy((size_t)(share * (double)copies), copies, spacing);
        dg_query boom = v->booms[i % v->row_count];
        boom.from = (dg_dvec3){boom.from.x + place.x, boom.from.y, boom.from.z + place.z};
        boom.to = (dg_dvec3){boom.to.x + place.x, boom.to.y, boom.to.z + place.z};
        t.booms[i] = boom;
    }
    return t;
}

// Returns the last world that it built.
static dg_world *time_builds(FILE *json, const tiling *t) {
    dg_world *world = NULL;
    double ours = 0;
    double embree = 0;
    for (int round = 0; round < BUILD_ROUNDS; round++) {
        RTCScene scene = embree_prepare(t->vertices, t->triangle_count);
        double start = clock_ns();
        rtcCommitScene(scene);
        keep_best(&embree, start, 1);
        rtcReleaseScene(scene);
        dg_world_destroy(world);
        start = clock_ns();
        world = world_of_vertices(t->vertices, t->triangle_count);
        keep_best(&ours, start, 1);
    }
    dg_world_stats stats = {0};
    (void)dg_world_get_stats(world, &stats);
    report(json, (figure){"embree_build_ms", "Embree's build", "ms", embree / 1e6, NO_TARGET, 0});
    report(json, (figure){"build_ms", "our build", "ms", ours / 1e6, NO_TARGET, 0});
    report(json, (figure){NULL, "our build", "times Embree's", ours / embree, AT_MOST, 5});
    report(json, (figure){"bytes_per_triangle", "memory", "bytes a triangle",
                          (double)stats.bytes / (double)stats.triangle_count, AT_MOST, 100});
    return world;
}

void measure_scale(FILE *json, const bench_level *levels, size_t count) {
    const bench_level *v = best_fit(levels, count);
    size_t copies = copies_in_a_tenth(v);
    tiling tilings[2] = {tile(v, copies), tile(v, 10 * copies)};
    printf("\n%zu copies of %s: %zu triangles\n", 10 * copies, v->name, tilings[1].triangle_count);
    dg_world *worlds[2] = {world_of_vertices(tilings[0].vertices, tilings[0].triangle_count),
                           time_builds(json, &tilings[1])};
    double ns[2] = {0};
    for (int round = 0; round < 2 * SWEEP_ROUNDS; round++) {
        double start = clock_ns();
        count_blocked(dg_world_sweep, worlds[round % 2], tilings[round % 2].booms, SWEEPS);
        keep_best(&ns[round % 2], start, SWEEPS);
    }
    report(json, (figure){"tenth_sweep_ns", "a sweep in a tenth of it", "ns", ns[0], NO_TARGET, 0});
    report(json, (figure){"million_sweep_ns", "a sweep in all of it", "ns", ns[1], NO_TARGET, 0});
    report(json,
           (figure){NULL, "a sweep in all of it", "times the tenth's", ns[1] / ns[0], UNDER, 2});
    for (int i = 0; i < 2; i++) {
        dg_world_destroy(worlds[i]);
        free(tilings[i].vertices);
        free(tilings[i].booms);
    }
}
