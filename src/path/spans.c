// Every kind of path as cubic spans.
#include "base/check.h"
#include "path/path.h"

// Points closer than this, in metres, are one point.
static const double SAME_PLACE = 1e-9;
static const double SAME_ROLL = 1e-6;

vec3 dg_span_tangent(const dg_span *span, double u) {
    double least = 1e-10 * (vec3_length(span->a) + vec3_length(span->b) + vec3_length(span->c));
    vec3 heading = dg_span_velocity(span, u);
    // At a halt the next derivative shows the way on or, at the very end, the way it came.
    if (vec3_length(heading) <= least)
        heading = vec3_scale(vec3_along(span->b, span->c, 3 * u), u < 1 ? 1 : -1);
    if (vec3_length(heading) <= least) heading = span->c;
    return vec3_scale(heading, 1 / vec3_length(heading));
}

// Five-point Gauss-Legendre quadrature.
double dg_span_length(const dg_span *span, double from, double to) {
    static const double PLACES[] = {-0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831,
                                    0.906179845938664};
    static const double WEIGHTS[] = {0.23692688505618908, 0.47862867049936647, 0.5688888888888889,
                                     0.47862867049936647, 0.23692688505618908};
    double half = (to - from) / 2;
    double sum = 0;
    for (int i = 0; i < 5; i++)
        sum += WEIGHTS[i] * vec3_length(dg_span_velocity(span, from + half * (1 + PLACES[i])));
    return sum * half;
}

static vec3 chord_of(const dg_span *span) { return vec3_add(span->a, vec3_add(span->b, span->c)); }

static void shape_span(dg_span *span, vec3 chord, vec3 leaving, vec3 arriving) {
    span->a = leaving;
    span->b = vec3_sub(vec3_along(vec3_scale(chord, 3), leaving, -2), arriving);
    span->c = vec3_add(vec3_along(leaving, chord, -2), arriving);
}

// The velocity where two chords meet, when each takes the root of its length in time.
static vec3 centripetal_velocity(vec3 before, vec3 after) {
    double time_before = sqrt(vec3_length(before));
    double time_after = sqrt(vec3_length(after));
    return vec3_lerp(vec3_scale(before, 1 / time_before), vec3_scale(after, 1 / time_after),
                     time_before / (time_before + time_after));
}

// An open end carries straight on.
static void round_the_corners(dg_path *path) {
    uint32_t last = path->span_count - 1;
    vec3 first = chord_of(&path->spans[0]);
    vec3 before = path->def.closed ? chord_of(&path->spans[last]) : first;
    for (uint32_t i = 0; i <= last; i++) {
        vec3 chord = chord_of(&path->spans[i]);
        vec3 beyond = path->def.closed ? first : chord;
        vec3 after = i < last ? chord_of(&path->spans[i + 1]) : beyond;
        double time = sqrt(vec3_length(chord));
        shape_span(&path->spans[i], chord, vec3_scale(centripetal_velocity(before, chord), time),
                   vec3_scale(centripetal_velocity(chord, after), time));
        before = chord;
    }
}

// The span from a point to the next. False if it goes nowhere.
static bool span_from(const dg_path *path, uint32_t index, dg_span *span) {
    const dg_converter *space = &path->converter;
    const dg_path_point *from = &path->points[index];
    const dg_path_point *to = &path->points[(index + 1) % path->def.point_count];
    vec3 chord = dg_point_in(space, vec3_sub(to->position, from->position));
    *span = (dg_span){.start = dg_point_in(space, from->position),
                      .a = chord,
                      .point = index,
                      .roll = {from->roll, to->roll}};
    // A loop closes by the shortest roll, so that it may hold whole turns.
    if (to == path->points) span->roll[1] = from->roll + dg_wrap_angle(to->roll - from->roll);
    if (path->def.kind == DG_PATH_BEZIER) {
        shape_span(span, chord, vec3_scale(dg_point_in(space, from->handle_out), 3),
                   vec3_scale(dg_point_in(space, to->handle_in), -3));
    }
    return vec3_length(span->a) + vec3_length(span->b) + vec3_length(span->c) > SAME_PLACE;
}

dg_status dg_make_spans(dg_path *path) {
    uint32_t count = path->def.point_count;
    for (uint32_t i = 0; i < count - !path->def.closed; i++) {
        dg_span *span = &path->spans[path->span_count];
        if (span_from(path, i, span)) {
            path->span_count++;
        } else if (fabs(span->roll[1] - span->roll[0]) > SAME_ROLL) {
            return dg_fail_key("points", i + 1 < count ? i + 1 : i,
                               i + 1 < count ? " repeats the point before it with another roll"
                                             : " repeats the first point with another roll");
        }
    }
    if (path->span_count == 0) {
        return dg_fail_key("points", count - 1,
                           " is in the same place as every point before it, so the path has no "
                           "length");
    }
    if (path->def.kind == DG_PATH_CATMULL_ROM) round_the_corners(path);
    return DG_OK;
}

static double mean_roll_rate(const dg_span *span) {
    return (span->roll[1] - span->roll[0]) / span->length;
}

void dg_smooth_rolls(dg_path *path) {
    uint32_t count = path->span_count;
    for (uint32_t i = 0; i < count; i++) {
        dg_span *before = &path->spans[i];
        dg_span *after = &path->spans[(i + 1) % count];
        before->roll_rate[1] = mean_roll_rate(before);
        after->roll_rate[0] = mean_roll_rate(after);
        if (path->def.kind == DG_PATH_POLYLINE || (i + 1 == count && !path->def.closed)) continue;
        before->roll_rate[1] = after->roll_rate[0] = dg_calm_rate_between(
            before->roll_rate[1], before->length, after->roll_rate[0], after->length);
    }
}
