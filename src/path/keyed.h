// What paths and sequences share: their names and spaces, the hash that gives their revisions,
// errors about a key, and cubic interpolation.
#ifndef DG_PATH_KEYED_H
#define DG_PATH_KEYED_H

#include "base/space.h"

#include <dollygrip/path.h>

#define DG_HASH_START UINT64_C(0xCBF29CE484222325)

void dg_hash_number(uint64_t *hash, double number);
void dg_hash_vector(uint64_t *hash, vec3 v);
void dg_hash_name(uint64_t *hash, const char *name);
void dg_hash_space(uint64_t *hash, const dg_space *space);

/// Fails with an error whose field is `list[index]`.
dg_status dg_fail_key(const char *list, uint32_t index, const char *text);

dg_status dg_check_list(const char *list, const void *items, uint32_t count);

/// Fills in a space that is all zeros, and checks it.
dg_status dg_take_space(dg_space *space, dg_converter *out);

/// How many whole periods lie before `x`, and what is left of it.
static inline double dg_laps_in(double x, double period) { return floor(x / period); }
static inline double dg_into_lap(double x, double period) {
    return dg_clamp(x - period * dg_laps_in(x, period), 0, period);
}

/// The slope at a key of the parabola through it and its two neighbours, from the mean rates and
/// the lengths of the intervals on either side.
static inline double dg_rate_between(double before, double span_before, double after,
                                     double span_after) {
    return dg_lerp(before, after, span_before / (span_before + span_after));
}

/// The same, limited so that a cubic overshoots neither neighbour.
static inline double dg_monotone_rate_between(double before, double span_before, double after,
                                              double span_after) {
    double limit = before * after > 0 ? 3 * dg_min(fabs(before), fabs(after)) : 0;
    return dg_clamp(dg_rate_between(before, span_before, after, span_after), -limit, limit);
}

/// A cubic is a straight line plus these shares of how far its rates, at the start and at the end,
/// exceed the line's.
static inline double dg_start_share(double t) { return t * (1 - t) * (1 - t); }
static inline double dg_end_share(double t) { return t * t * (t - 1); }

#endif
