// The benchmarks. CONTRIBUTING.md describes what they measure.
#include "bench.h"
#include "io/output.h"
#include "system/process.h"

int main(int argc, char **argv) {
    require(argc == 2 || argc == 3, &(failure){"usage: dollygrip-bench OUT.json [LEVEL_FOLDER]"});
    process_prepare(output_remove_pending);
    size_t count;
    bench_level *levels = bench_levels_load(argc == 3 ? argv[2] : NULL, &count);
    failure why;
    output json = {0};
    require(output_open(&json, argv[1], &why), &why);

    dg_world_stats stats = {0};
    (void)dg_world_get_stats(levels->world, &stats);
    printf("dollygrip %s with %s\n", dg_version(), dg_simd_name(stats.simd));
    (void)fprintf(json.stream, "{\n  \"simd\": \"%s\"", dg_simd_name(stats.simd));
    measure_cases(json.stream, levels, count);
    measure_singles(json.stream, levels, count);
    measure_traces(json.stream, levels, count);
    measure_scale(json.stream, levels, count);
    measure_crowd(json.stream, levels);
    measure_sequences(json.stream);
    measure_checkpoints(json.stream);
    measure_cutaway(json.stream);
    measure_drawing(json.stream, levels, count);
    (void)fputs("\n}\n", json.stream);

    bool written = output_commit(&json, 1, &why);
    output_close(&json, 1);
    bench_levels_free(levels, count);
    require(written, &why);
    return 0;
}
