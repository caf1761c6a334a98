// Updates with every channel of a trace on, but no timer.
#include "bench.h"

#include <dollygrip/trace.h>
#include <stdlib.h>

static dg_trace *trace;

static void start_tracing(dg_director *director, const dg_sample *last) {
    (void)last;
    if (trace) return;
    require(dg_trace_create(&trace, director, NULL, NULL) == DG_OK,
            &(failure){"the trace could not be created"});
}

static size_t update_with_trace(const bench_level *v, before_update *before) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    size_t failures = follow_routes(v, &rig, dg_world_scene(v->world), before);
    dg_trace_destroy(trace);
    trace = NULL;
    return failures;
}

static size_t update_traced(const bench_level *v) { return update_with_trace(v, start_tracing); }

const bench_case traced_update_case = {"update_traced_ns", "an update with a full trace",
                                       update_traced, "failed", 0};

static size_t drained_bytes;

static bool count_bytes(void *user, const void *bytes, size_t size) {
    (void)user, (void)bytes;
    drained_bytes += size;
    return true;
}

static void drain_trace(dg_director *director, const dg_sample *last) {
    start_tracing(director, last);
    (void)dg_trace_drain(trace, count_bytes, NULL);
}

static void *count_allocation(void *user, size_t size) {
    ++*(size_t *)user;
    return malloc(size);
}

static void release_counted(void *user, void *memory, size_t size) {
    (void)user, (void)size;
    free(memory);
}

static size_t allocations_while_tracing(const bench_level *v) {
    size_t count = 0;
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_director_config config = dg_director_config_default();
    config.allocator =
        (dg_allocator){.allocate = count_allocation, .release = release_counted, .user = &count};
    dg_director *director = NULL;
    dg_trace *counted = NULL;
    require(dg_director_create(&director, &rig, &config, NULL) == DG_OK &&
                dg_trace_create(&counted, director, NULL, NULL) == DG_OK,
            &(failure){"the traced director could not be created"});
    count = 0;
    drive_routes(v, director, &rig, dg_world_scene(v->world), NULL);
    dg_trace_destroy(counted);
    dg_director_destroy(director);
    return count;
}

void measure_traces(FILE *json, const bench_level *levels, size_t count) {
    double largest = 0;
    size_t allocations = 0;
    for (const bench_level *v = levels; v < levels + count; v++) {
        drained_bytes = 0;
        update_with_trace(v, drain_trace);
        double minute = (double)drained_bytes / (double)v->row_count * 3600 / 1e6;
        if (minute > largest) largest = minute;
        allocations += allocations_while_tracing(v);
    }
    printf("\ntraces\n");
    report(json,
           (figure){"trace_minute_mb", "a minute at 60 Hz, at worst", "MB", largest, UNDER, 10});
    report(json, (figure){"trace_allocations", "allocations while tracing", "", (double)allocations,
                          AT_MOST, 0});
}
