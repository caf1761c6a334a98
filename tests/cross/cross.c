// A plain program for any compiler. It checks the SIMD path against the scalar one, and replays
// traces that were recorded elsewhere. The name "best" accepts any path but the scalar one.
// Usage: cross SIMD_NAME TRACE...
#include "support/random.h"

#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIANGLE_COUNT = 2000, QUERY_COUNT = 10000 };

static dg_error error;

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "cross: %s. %s\n", what, error.message);
    exit(1);
}

static dg_world *scattered_triangles(dg_simd simd) {
    static dg_vec3 corners[TRIANGLE_COUNT][3];
    rng r = {1};
    for (int i = 0; i < TRIANGLE_COUNT; i++) {
        vec3 centre = random_in_cube(&r, 20);
        for (int j = 0; j < 3; j++)
            corners[i][j] = vec3_narrow(vec3_add(centre, random_in_cube(&r, 2)));
    }
    dg_mesh mesh = {(const float *)corners, 3 * TRIANGLE_COUNT, .triangle_count = TRIANGLE_COUNT};
    dg_world_config config = dg_world_config_default(NULL);
    config.simd = simd;
    dg_world *world = NULL;
    require(dg_world_create(&world, &config, &error) == DG_OK &&
                dg_world_add_mesh(world, &(dg_body){.id = 1}, &mesh, &error) == DG_OK,
            "a world could not be built");
    return world;
}

static bool hits_are_equal(const dg_hit *a, const dg_hit *b) {
    return vec3_equal(a->point, b->point) &&
           vec3_equal(vec3_widen(a->normal), vec3_widen(b->normal)) && a->fraction == b->fraction &&
           a->depth == b->depth && a->body == b->body;
}

static void compare_with_scalar(const char *expected) {
    dg_world *best = scattered_triangles(DG_SIMD_BEST);
    dg_world *scalar = scattered_triangles(DG_SIMD_SCALAR);
    dg_world_stats stats;
    require(dg_world_get_stats(best, &stats) == DG_OK && stats.simd != DG_SIMD_SCALAR &&
                (strcmp(expected, "best") == 0 || strcmp(dg_simd_name(stats.simd), expected) == 0),
            "the world chose other instructions");
    const dg_scene *a = dg_world_scene(best), *b = dg_world_scene(scalar);
    const dg_query_fn kinds[] = {a->sweep, a->overlap, a->segment};
    rng r = {2};
    for (int kind = 0; kind < 3; kind++) {
        int hits = 0;
        for (int i = 0; i < QUERY_COUNT; i++) {
            dg_query query = {.from = random_in_cube(&r, 20)};
            query.to = vec3_add(query.from, random_in_cube(&r, 10));
            query.radius = kind == 2 ? 0 : (float)random_between(&r, 0.01, 1.5);
            dg_hit first = {0}, second = {0};
            dg_query_result result = kinds[kind](a->user, &query, &first);
            require(result == kinds[kind](b->user, &query, &second) &&
                        hits_are_equal(&first, &second),
                    "an answer differs from the scalar one");
            hits += result == DG_QUERY_HIT;
        }
        require(hits > QUERY_COUNT / 10, "too few queries hit anything");
    }
    printf("%s gives the scalar answers to %d queries\n", dg_simd_name(stats.simd),
           3 * QUERY_COUNT);
    dg_world_destroy(best);
    dg_world_destroy(scalar);
}

static void replay_trace(const char *path) {
    static char bytes[64 << 20];
    FILE *file = fopen(path, "rb");
    require(file != NULL, "the trace could not be opened");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    require(feof(file) && fclose(file) == 0, "the trace could not be read whole");

    dg_trace_reader *reader = NULL;
    dg_replay *replay = NULL;
    require(dg_trace_reader_create(&reader, bytes, size, NULL, &error) == DG_OK &&
                dg_replay_create(&replay, reader, NULL, &error) == DG_OK,
            "the trace was refused");
    uint64_t count = dg_trace_reader_info(reader)->frame_count;
    require(count > 0, "the trace is empty");
    for (uint64_t i = 0; i < count; i++) {
        dg_replay_frame frame;
        require(dg_replay_step(replay, &frame, &error) == DG_OK, "a frame did not replay");
        if (frame.differs) fprintf(stderr, "frame %d: %s\n", (int)i, dg_stage_name(frame.stage));
        require(!frame.differs, "the replay differs");
    }
    printf("%d frames replay bit for bit\n", (int)count);
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
}

int main(int argc, char **argv) {
    require(argc >= 3, "usage: cross SIMD_NAME TRACE...");
    compare_with_scalar(argv[1]);
    for (int i = 2; i < argc; i++) replay_trace(argv[i]);
    return 0;
}
