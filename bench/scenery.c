#include "scenery.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS_A_CLUMP = 4, ROWS_A_KEY = 15 };
#define CLUMP_RADIUS 0.4f

static void require_built(dg_status status, const dg_error *error) {
    failure why;
    require(status == DG_OK || fail(&why, "the scenery: %s", error->message), &why);
}

// Sines of unrelated rates scatter the clumps within 3 m of the route.
static dg_world *overgrow(const venue *v) {
    dg_world *world = world_of_vertices(v->vertices, v->triangle_count);
    for (size_t row = 0; row < v->row_count; row += ROWS_A_CLUMP) {
        dg_dvec3 pivot = v->booms[row].from;
        double n = (double)row;
        dg_body clump = {.id = 1 + row,
                         .pose.position = {pivot.x + 3 * sin(n), pivot.y + 0.5 + sin(n * 2.3),
                                           pivot.z + 3 * sin(n * 3.7)},
                         .layers = LEAF_LAYER};
        dg_error error;
        require_built(dg_world_add_sphere(world, &clump, CLUMP_RADIUS, &error), &error);
    }
    return world;
}

static dg_path *lay_rail(const venue *v, uint32_t count) {
    dg_path_point *points = require_memory(count, sizeof *points);
    for (size_t i = 0; i < count; i++) points[i].position = v->booms[i * ROWS_A_KEY].from;
    dg_path_def def = {.name = SCENERY_NAME, .points = points, .point_count = count};
    dg_path *path = NULL;
    dg_error error;
    require_built(dg_path_create(&path, &def, NULL, &error), &error);
    free(points);
    return path;
}

static dg_sequence *key_sequence(const venue *v, uint32_t count) {
    dg_key *places = require_memory(2 * (size_t)count, sizeof *places);
    dg_key *zooms = places + count;
    for (size_t i = 0; i < count; i++) {
        dg_dvec3 eye = v->eyes[i * ROWS_A_KEY].from;
        double t = (double)(i * ROWS_A_KEY) / ROWS_A_SECOND;
        dg_interpolation smooth = DG_INTERPOLATION_SMOOTH;
        places[i] = (dg_key){.time = t, .value = {eye.x, eye.y, eye.z}, .interpolation = smooth};
        zooms[i] = (dg_key){.time = t, .value = {0.9 + 0.1 * sin(t)}, .interpolation = smooth};
    }
    dg_sequence_def def = {
        .name = SCENERY_NAME,
        .tracks = {[DG_TRACK_POSITION] = {places, count}, [DG_TRACK_FOV_Y] = {zooms, count}}};
    dg_sequence *sequence = NULL;
    dg_error error;
    require_built(dg_sequence_create(&sequence, &def, NULL, &error), &error);
    free(places);
    return sequence;
}

scenery scenery_build(const venue *v) {
    uint32_t keys = (uint32_t)((v->row_count + ROWS_A_KEY - 1) / ROWS_A_KEY);
    return (scenery){overgrow(v), lay_rail(v, keys), key_sequence(v, keys)};
}

void scenery_free(scenery *unwanted) {
    dg_world_destroy(unwanted->overgrown);
    dg_path_destroy(unwanted->rail);
    dg_sequence_destroy(unwanted->sequence);
}
