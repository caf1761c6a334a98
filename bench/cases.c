// Times single queries and whole updates on every level. The cases take turns, so that a busy
// machine slows them alike, and each keeps its best round.
#include "bench.h"

static size_t cast_rays(const bench_level *v) {
    return embree_cast(v->embree, v->booms, v->row_count);
}

static size_t sweep_with_bullet(const bench_level *v) {
    size_t hits = 0;
    dg_hit hit;
    for (size_t i = 0; i < v->row_count; i++) hits += bullet_sweep(v->bullet, &v->booms[i], &hit);
    return hits;
}

static size_t sweep_booms(const bench_level *v) {
    return count_blocked(dg_world_sweep, v->world, v->booms, v->row_count);
}

static size_t overlap_eyes(const bench_level *v) {
    return count_blocked(dg_world_overlap, v->world, v->eyes, v->row_count);
}

static const bench_case embree_ray_case = {"embree_ray_ns", "Embree's ray", cast_rays, "hit", 0};
static const bench_case bullet_sweep_case = {"bullet_sweep_ns", "Bullet's sweep", sweep_with_bullet,
                                             "hit", 0};
static const bench_case sweep_case = {"sweep_ns", "our sweep", sweep_booms, "hit", 2.5};
static const bench_case overlap_case = {"overlap_ns", "our overlap", overlap_eyes, "hit", 0};

enum {
    ROUNDS = 11,
    RAY = 0,
    BULLET = 1,
    SWEEP = 2,
    UPDATE = 4,
    BUSY_UPDATE = 5,
    TRACED_UPDATE = 6
};

static const bench_case *const cases[] = {
    [RAY] = &embree_ray_case,
    [BULLET] = &bullet_sweep_case,
    [SWEEP] = &sweep_case,
    &overlap_case,
    [UPDATE] = &update_case,
    [BUSY_UPDATE] = &busy_update_case,
    [TRACED_UPDATE] = &traced_update_case,
    &update_without_scene_case,
};
enum { CASE_COUNT = sizeof cases / sizeof(const bench_case *) };

/// For one operation of each case.
typedef struct results {
    double ns[CASE_COUNT], counted[CASE_COUNT];
} results;

static results time_cases(const bench_level *v) {
    results best = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < CASE_COUNT; i++) {
            double start = clock_ns();
            size_t counted = cases[i]->run(v);
            keep_best(&best.ns[i], start, v->row_count);
            best.counted[i] = (double)counted / (double)v->row_count;
        }
    }
    return best;
}

static void print_results(const results *r) {
    for (size_t i = 0; i < CASE_COUNT; i++) {
        printf("  %-38s %9.1f ns %7.2f rays %6.1f%% %s\n", cases[i]->label, r->ns[i],
               r->ns[i] / r->ns[RAY], 100 * r->counted[i], cases[i]->counted);
    }
}

static void report_targets(FILE *json, const results *r) {
    for (size_t i = 0; i < CASE_COUNT; i++) {
        (void)fprintf(json, ",\n  \"%s\": %.6g", cases[i]->key, r->ns[i]);
        if (cases[i]->most_rays == 0) continue;
        report(json, (figure){NULL, cases[i]->label, "Embree rays", r->ns[i] / r->ns[RAY], AT_MOST,
                              cases[i]->most_rays});
    }
    report(json, (figure){NULL, "our sweep against Bullet's", "times as fast",
                          r->ns[BULLET] / r->ns[SWEEP], AT_LEAST, 25});
    report(json, (figure){NULL, busy_update_case.label, "plain updates",
                          r->ns[BUSY_UPDATE] / r->ns[UPDATE], AT_MOST, 2});
    report(json, (figure){NULL, traced_update_case.label, "plain updates",
                          r->ns[TRACED_UPDATE] / r->ns[UPDATE], AT_MOST, 2});
}

void measure_cases(FILE *json, const bench_level *levels, size_t count) {
    size_t rows = 0;
    for (size_t i = 0; i < count; i++) rows += levels[i].row_count;
    results mean = {0};
    for (const bench_level *v = levels; v < levels + count; v++) {
        results r = time_cases(v);
        printf("\n%s: %zu triangles, %zu route rows\n", v->name, v->triangle_count, v->row_count);
        print_results(&r);
        double share = (double)v->row_count / (double)rows;
        for (size_t i = 0; i < CASE_COUNT; i++) {
            mean.ns[i] += share * r.ns[i];
            mean.counted[i] += share * r.counted[i];
        }
    }
    if (count > 1) {
        printf("\nall levels: %zu route rows\n", rows);
        print_results(&mean);
    }
    printf("\ntargets\n");
    report_targets(json, &mean);
}
