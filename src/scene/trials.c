#include "scene/trials.h"

#include "base/space.h"

// The parts stand in groups 10 m apart along X, so that no query meets another group.
enum {
    KIT_WALL = 1,
    KIT_TRIANGLE,
    KIT_BALL,
    KIT_SENSOR,
    KIT_BEHIND_SENSOR,
    KIT_COMPOUND,
    KIT_BEHIND_COMPOUND,
    KIT_ON_LAYER_2,
    KIT_ON_LAYERS_1_AND_4,
};

// A box 4 m square and 1 m thick, facing along Z.
#define KIT_SLAB(id, x, z) .body = (id), .position = {x, 0, z}, .half_size = {2, 2, 0.5f}

static const dg_conformance_part KIT_PARTS[] = {
    {KIT_SLAB(KIT_WALL, 0, 0), .layers = 1},
    {.body = KIT_TRIANGLE,
     .layers = 1,
     .shape = DG_CONFORMANCE_TRIANGLE,
     .position = {10, 0, 0},
     .corners = {{-2, -2, 0}, {2, -2, 0}, {0, 2, 0}}},
    {.body = KIT_BALL,
     .layers = 1,
     .shape = DG_CONFORMANCE_SPHERE,
     .position = {-10, 0, 0},
     .radius = 1},
    {KIT_SLAB(KIT_SENSOR, 20, 2), .layers = 1, .is_sensor = true},
    {KIT_SLAB(KIT_BEHIND_SENSOR, 20, 0), .layers = 1},
    {KIT_SLAB(KIT_COMPOUND, 30, 4), .layers = 1},
    {KIT_SLAB(KIT_COMPOUND, 30, 2), .layers = 1},
    {KIT_SLAB(KIT_BEHIND_COMPOUND, 30, 0), .layers = 1},
    {KIT_SLAB(KIT_ON_LAYER_2, 40, 2), .layers = 2},
    {KIT_SLAB(KIT_ON_LAYERS_1_AND_4, 40, 0), .layers = 1 | 8},
};

// Every query runs along Z.
#define KIT_ASK(name, how, x, y, z0, z1, r)                                                        \
    .rule = DG_CONFORMANCE_##name, .kind = DG_QUERY_KIND_##how, .from = {x, y, z0},                \
    .to = {x, y, z1}, .radius = (r)
#define KIT_SWEEP(name, x, y, z0, z1) KIT_ASK(name, SWEEP, x, y, z0, z1, 0.25)
#define KIT_RAY(name, x, y, z0, z1) KIT_ASK(name, SEGMENT, x, y, z0, z1, 0)
#define KIT_OVERLAP(name, x, z, r) KIT_ASK(name, OVERLAP, x, 0, z, z, r)

#define KIT_CLEAR .result = DG_QUERY_CLEAR
#define KIT_INSIDE(id) .result = DG_QUERY_STARTED_OVERLAPPING, .body = (id)
#define KIT_HIT(id, x, y, z, normal_y, normal_z)                                                   \
    .result = DG_QUERY_HIT, .body = (id), .point = {x, y, z}, .normal = {0, normal_y, normal_z}
#define KIT_FACE(id, x, z, side) KIT_HIT(id, x, 0, z, 0, side)

static const dg_trial KIT_TRIALS[] = {
    {KIT_SWEEP(SWEEP, 0, 0, 4, -4), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_SWEEP(SWEEP, 1, 0, -1, -0.6), KIT_FACE(KIT_WALL, 1, -0.5, -1)},
    {KIT_SWEEP(SWEEP, 10, 0, 4, -4), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_SWEEP(SWEEP, -10, 0, 4, -4), KIT_FACE(KIT_BALL, -10, 1, 1)},
    {KIT_SWEEP(SWEEP, 0, 0, 4, 0.85), KIT_CLEAR},
    {KIT_SWEEP(SWEEP, 0, 0, 0.85, 4), KIT_CLEAR},
    {KIT_SWEEP(SWEEP, 0, 2.35, 4, -4), KIT_CLEAR},

    {KIT_OVERLAP(OVERLAP, 0, 0.6, 0.25), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_OVERLAP(OVERLAP, 0, -0.3, 0.25), KIT_FACE(KIT_WALL, 0, -0.5, -1)},
    {KIT_OVERLAP(OVERLAP, 10, 0.1, 0.25), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_OVERLAP(OVERLAP, -10, 1.1, 0.25), KIT_FACE(KIT_BALL, -10, 1, 1)},
    {KIT_OVERLAP(OVERLAP, 0, 0.81, 0.25), KIT_CLEAR},

    {KIT_RAY(RAY, 0, 0, 4, -4), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_RAY(RAY, 10, 0, 4, -4), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_RAY(RAY, 0, 2.06, 4, -4), KIT_CLEAR},
    {KIT_RAY(RAY, 0, 0, 4, 0.56), KIT_CLEAR},

    {KIT_SWEEP(NEAREST, 30, 0, 8, -4), KIT_FACE(KIT_COMPOUND, 30, 4.5, 1)},
    {KIT_SWEEP(NEAREST, 30, 0, -4, 8), KIT_FACE(KIT_BEHIND_COMPOUND, 30, -0.5, -1)},

    {KIT_OVERLAP(DEEPEST, 30, 0.85, 0.75), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1)},
    {KIT_OVERLAP(DEEPEST, 30, 1.15, 0.75), KIT_FACE(KIT_COMPOUND, 30, 1.5, -1)},

    // The centre passes 0.6 radii beside the edge, which makes a 3-4-5 triangle.
    {KIT_SWEEP(EDGE, 0, 2.15, 4, -4), KIT_HIT(KIT_WALL, 0, 2, 0.5, 0.6, 0.8)},
    {KIT_SWEEP(EDGE, 10, -2.15, 4, -4), KIT_HIT(KIT_TRIANGLE, 10, -2, 0, -0.6, 0.8)},

    {KIT_SWEEP(TWO_SIDED, 10, 0, -4, 4), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},
    {KIT_RAY(TWO_SIDED, 10, 0, -4, 4), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},
    {KIT_OVERLAP(TWO_SIDED, 10, -0.1, 0.25), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},

    {KIT_SWEEP(ZERO_LENGTH, 0, 0, 1, 1), KIT_CLEAR},
    {KIT_RAY(ZERO_LENGTH, 0, 0, 1, 1), KIT_CLEAR},

    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, -4), KIT_INSIDE(KIT_WALL)},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, 4), KIT_INSIDE(KIT_WALL)},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, 0.6), KIT_INSIDE(KIT_WALL)},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.1, 4), KIT_INSIDE(KIT_WALL)},
    {KIT_SWEEP(START_OVERLAP, 10, 0, 0.1, 4), KIT_INSIDE(KIT_TRIANGLE)},

    {KIT_SWEEP(SENSORS, 20, 0, 4, -4), KIT_FACE(KIT_BEHIND_SENSOR, 20, 0.5, 1)},
    {KIT_SWEEP(SENSORS, 20, 0, 2, 4), KIT_CLEAR},
    {KIT_RAY(SENSORS, 20, 0, 4, -4), KIT_FACE(KIT_BEHIND_SENSOR, 20, 0.5, 1)},
    {KIT_OVERLAP(SENSORS, 20, 2.6, 0.25), KIT_CLEAR},

    {KIT_SWEEP(IGNORE, 30, 0, 8, -4), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1),
     .ignore = {KIT_COMPOUND}},
    {KIT_SWEEP(IGNORE, 30, 0, 2, 8), KIT_CLEAR, .ignore = {KIT_COMPOUND}},
    {KIT_SWEEP(IGNORE, 30, 0, 8, -4), KIT_CLEAR, .ignore = {KIT_BEHIND_COMPOUND, KIT_COMPOUND}},
    {KIT_RAY(IGNORE, 30, 0, 8, -4), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1),
     .ignore = {KIT_COMPOUND}},
    {KIT_OVERLAP(IGNORE, 30, 3, 0.75), KIT_CLEAR, .ignore = {KIT_COMPOUND}},

    {KIT_SWEEP(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYER_2, 40, 2.5, 1), .mask = 2},
    {KIT_SWEEP(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYERS_1_AND_4, 40, 0.5, 1), .mask = 4 | 8},
    {KIT_SWEEP(LAYERS, 40, 0, 2, -4), KIT_CLEAR, .mask = 4},
    {KIT_RAY(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYERS_1_AND_4, 40, 0.5, 1), .mask = 1},
    {KIT_OVERLAP(LAYERS, 40, 2.6, 0.25), KIT_CLEAR, .mask = 1},
};

const dg_trial *dg_trial_at(size_t index) {
    return index < sizeof KIT_TRIALS / sizeof *KIT_TRIALS ? &KIT_TRIALS[index] : NULL;
}

uint32_t dg_conformance_part_count(void) { return sizeof KIT_PARTS / sizeof *KIT_PARTS; }

dg_status dg_conformance_get_part(uint32_t index, const dg_space *space, dg_conformance_part *out) {
    dg_converter host;
    if (!DG_GIVEN(out) || dg_converter_init(&host, space) != DG_OK) return DG_ERROR_ARGUMENT;
    if (index >= dg_conformance_part_count())
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index", " is beyond the last part");
    *out = KIT_PARTS[index];
    out->position = dg_point_out(&host, out->position);
    vec3 half = dg_point_out(&host, vec3_widen(out->half_size));
    out->half_size = vec3_narrow((vec3){fabs(half.x), fabs(half.y), fabs(half.z)});
    out->radius = (float)dg_length_out(&host, out->radius);
    for (int i = 0; i < 3; i++)
        out->corners[i] = vec3_narrow(dg_point_out(&host, vec3_widen(out->corners[i])));
    return DG_OK;
}
