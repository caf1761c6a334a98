// Times every case on every venue. The cases take turns, so that a busy machine slows them alike,
// and each keeps its best round.
#include "cases.h"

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

static results race_on(const venue *v) {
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

void race_cases(FILE *json, const venue *venues, size_t count) {
    size_t rows = 0;
    for (size_t i = 0; i < count; i++) rows += venues[i].row_count;
    results mean = {0};
    for (const venue *v = venues; v < venues + count; v++) {
        results r = race_on(v);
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
