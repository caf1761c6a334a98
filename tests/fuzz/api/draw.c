#include "draw.h"

#include "support/spaces.h"

#include <float.h>

void draw_start(draw *d, call_bytes bytes) {
    // Most calls draw few values, so half of the places are kept low.
    for (twist *each = bytes.twists; each < bytes.twists + 2; each++)
        if (each->place >= 128) each->place = (uint8_t)(1 + each->place % 12);
    *d = (draw){bytes, {(uint64_t)bytes.seed[1] << 8 | bytes.seed[0]}, 0, d->space};
}

bool draw_may_twist(const draw *d) {
    return d->bytes.mood >= WILD || d->bytes.twists[0].place || d->bytes.twists[1].place;
}

double extreme_number(uint8_t which, double ordinary) {
    static const double EDGES[] = {
        0,       1,         2,     0.5,     DG_PI,   DG_PI / 2,    NAN,          INFINITY,
        1e-6,    1e6,       3600,  0x1p31,  0x1p32,  0x1p63,       0x1p64,       1e12,
        0.99e12, 1.0001e12, 1e100, FLT_MAX, FLT_MIN, FLT_TRUE_MIN, DBL_TRUE_MIN, DBL_MAX,
        DBL_MIN, 1e-160,    1e160, 1e-20,   1e19,    1 - 0x1p-24,  1e-12,        1e9};
    enum { EDGE_COUNT = sizeof EDGES / sizeof *EDGES };
    double sign = which & 1 ? -1 : 1;
    int kind = which / 2;
    if (kind < 2 * EDGE_COUNT) return sign * EDGES[kind % EDGE_COUNT];
    return sign * ldexp(ordinary, 2 * (kind - 3 * EDGE_COUNT));
}

static bool is_twisted(draw *d, uint8_t *value) {
    d->count++;
    for (const twist *each = d->bytes.twists; each < d->bytes.twists + 2; each++) {
        *value = each->value;
        if (each->place == d->count) return true;
    }
    return false;
}

bool rarely(draw *d) { return is_twisted(d, &(uint8_t){0}); }

uint32_t any_index(draw *d, uint32_t count) {
    const uint32_t edges[] = {0, count, count + 1, 255, 4096, INT32_MAX, 1U << 31, UINT32_MAX};
    uint32_t ordinary = pick(d, count);
    uint8_t value;
    return is_twisted(d, &value) ? edges[value % 8] : ordinary;
}

int32_t any_enum(draw *d, int32_t count) { return (int32_t)any_index(d, (uint32_t)count); }

uint64_t any_id(draw *d, uint32_t count) { return (uint64_t)(int64_t)any_enum(d, (int32_t)count); }

double any_double(draw *d, double low, double high) {
    double ordinary = random_between(&d->r, low, high);
    if (chance(d, 8) && low <= 0 && high >= 0) ordinary = 0;
    uint8_t value;
    if (is_twisted(d, &value)) return extreme_number(value, ordinary);
    if (d->bytes.mood < WILD || !chance(d, 2 + d->bytes.mood % 8)) return ordinary;
    // All take one magnitude, and keep their signs, so that many such calls are valid.
    return copysign(extreme_number(d->bytes.twists[1].value, ordinary), ordinary);
}

float any_float(draw *d, double low, double high) { return (float)any_double(d, low, high); }

float any_length(draw *d, double low, double high) {
    return any_float(d, low * d->space.units_per_meter, high * d->space.units_per_meter);
}

double any_step(draw *d) { return any_double(d, 0, chance(d, 4) ? 0.4 : 0.04); }

dg_vec2 any_pair(draw *d, double reach) {
    return (dg_vec2){any_float(d, -reach, reach), any_float(d, -reach, reach)};
}

dg_vec2 any_pixel(draw *d) { return (dg_vec2){any_float(d, 0, 1600), any_float(d, 0, 900)}; }

dg_vec3 any_direction(draw *d) {
    return (dg_vec3){any_float(d, -1, 1), any_float(d, -1, 1), any_float(d, -1, 1)};
}

dg_vec3 any_up(draw *d) { return chance(d, 4) ? any_direction(d) : (dg_vec3){0}; }

dg_vec3 any_offset(draw *d, double metres) {
    return (dg_vec3){any_length(d, -metres, metres), any_length(d, -metres, metres),
                     any_length(d, -metres, metres)};
}

dg_vec3 any_size(draw *d, double metres) {
    return (dg_vec3){any_length(d, 0.01, metres), any_length(d, 0.01, metres),
                     any_length(d, 0.01, metres)};
}

dg_dvec3 any_place(draw *d) {
    double reach = 6 * d->space.units_per_meter;
    return (dg_dvec3){any_double(d, -reach, reach), any_double(d, -reach, reach),
                      any_double(d, -reach, reach)};
}

dg_quat any_rotation(draw *d) {
    static const dg_quat SQUARE[] = {
        {0, 0, 0, 0}, {0, 0, 0, -1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0.70710678f, 0, 0, 0.70710678f}};
    dg_quat rotation = chance(d, 2) ? SQUARE[pick(d, 5)] : quat_narrow(random_rotation(&d->r));
    uint8_t value;
    if (is_twisted(d, &value)) rotation.w = (float)extreme_number(value, rotation.w);
    return rotation;
}

dg_pose any_pose(draw *d) { return (dg_pose){any_place(d), any_rotation(d)}; }

dg_lens any_lens(draw *d) {
    return (dg_lens){any_enum(d, 3), any_float(d, 0.2, 2.5), any_length(d, 1, 30),
                     any_length(d, 0.02, 0.5), any_length(d, 20, 2000)};
}

dg_viewport any_viewport(draw *d) {
    return (dg_viewport){any_float(d, 0, 50), any_float(d, 0, 50), any_float(d, 200, 2000),
                         any_float(d, 200, 1200)};
}

dg_filter any_filter(draw *d) {
    static const uint64_t BODIES[] = {2, 5, 7};
    return (dg_filter){any_index(d, 4), pick(d, 4), OR_NULL(d, BODIES)};
}

dg_space any_space(draw *d) {
    static const float UNITS[] = {1, 1, 100, 16, 1e-6f, 1e6f};
    if (chance(d, 2)) return dg_space_default();
    float units = UNITS[pick(d, 6)];
    return nth_space((int)pick(d, AXIS_CHOICES), units);
}
