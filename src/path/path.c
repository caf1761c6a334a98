// Prepares a path: every kind becomes cubic spans, and then gets an arc length table with frames.
#include "path/path.h"

#include "base/memory.h"

#include <string.h>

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

// Makes the spans of checked points. Repeats make none, and may be refused.
static dg_status make_spans(dg_path *path) {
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

// Needs the spans' lengths.
static void smooth_rolls(dg_path *path) {
    uint32_t count = path->span_count;
    for (uint32_t i = 0; i < count; i++) {
        dg_span *before = &path->spans[i];
        dg_span *after = &path->spans[(i + 1) % count];
        before->roll_rate[1] = mean_roll_rate(before);
        after->roll_rate[0] = mean_roll_rate(after);
        if (path->def.kind == DG_PATH_POLYLINE || (i + 1 == count && !path->def.closed)) continue;
        before->roll_rate[1] = after->roll_rate[0] = dg_monotone_rate_between(
            before->roll_rate[1], before->length, after->roll_rate[0], after->length);
    }
}

// The arc length table. Spans are halved until each piece is nearly straight and can be measured.

// Only the pieces beside a cusp are halved this often.
enum { DEEPEST_HALVING = 20 };
// The cosine of the most that half a piece may turn: 2.5 degrees.
static const double STRAIGHT_ENOUGH = 0.99905;
static const double LENGTH_TOLERANCE = 1e-10;

static bool is_simple_piece(const dg_span *span, double from, double to) {
    double middle = (from + to) / 2;
    vec3 tangent = dg_span_tangent(span, middle);
    double halves = dg_span_length(span, from, middle) + dg_span_length(span, middle, to);
    return vec3_dot(dg_span_tangent(span, from), tangent) > STRAIGHT_ENOUGH &&
           vec3_dot(dg_span_tangent(span, to), tangent) > STRAIGHT_ENOUGH &&
           fabs(dg_span_length(span, from, to) - halves) <=
               LENGTH_TOLERANCE * dg_span_length(span, 0, 1);
}

// The end of the longest simple piece that starts at `from`, among those that halving gives.
static double end_of_piece(const dg_span *span, double from) {
    double size = 1;
    for (int depth = 0; depth < DEEPEST_HALVING; depth++) {
        if (floor(from / size) == from / size && is_simple_piece(span, from, from + size)) break;
        size /= 2;
    }
    return from + size;
}

// Measures the spans, and returns how many entries they need. Those are written too once the table
// has been allocated.
static uint32_t fill_arc_table(dg_path *path) {
    uint32_t count = 0;
    path->length = 0;
    for (uint32_t i = 0; i < path->span_count; i++) {
        dg_span *span = &path->spans[i];
        dg_arc_entry entry = {.distance = path->length, .span = i};
        span->distance = path->length;
        span->length = 0;
        for (;;) {
            if (path->arc_table) path->arc_table[count] = entry;
            count++;
            if (entry.u == 1) break;
            double end = end_of_piece(span, entry.u);
            span->length += dg_span_length(span, entry.u, end);
            entry.distance = span->distance + span->length;
            entry.u = end;
        }
        path->length = entry.distance;
    }
    return count;
}

// Frames are carried from tangent to tangent by the least rotation. That needs no curvature, so it
// works on straight runs and through inflections.

// Below this cosine between two tangents, the path has reversed.
static const double DOUBLED_BACK = -0.999;
// Within about 18 degrees of the vertical, a frame cannot be levelled reliably.
static const double TOO_STEEP = 0.95;

quat dg_transport_frame(quat frame, vec3 tangent) {
    // At a cusp the frame turns about its own up, and so stays upright.
    if (vec3_dot(quat_forward(frame), tangent) < DOUBLED_BACK)
        frame = quat_mul(frame, (quat){0, 1, 0, 0});
    quat turn = dg_quat_between(quat_forward(frame), tangent, quat_up(frame));
    return quat_normalize(quat_mul(turn, frame));
}

// The roll that brings a frame's up nearest to `up`.
static double roll_towards(quat frame, vec3 up) {
    vec3 local = quat_unrotate(frame, up);
    return dg_atan2(-local.x, local.y);
}

static bool is_steep(quat frame, vec3 up) { return fabs(quat_unrotate(frame, up).z) > TOO_STEEP; }

static quat first_frame(vec3 tangent, vec3 up) {
    dg_yaw_pitch angles = dg_look_angles(tangent, 0);
    quat frame = dg_quat_yaw_pitch(angles.yaw, angles.pitch);
    bool has_level = vec3_length(vec3_cross(tangent, up)) > 1e-6;
    return has_level ? dg_rolled(frame, roll_towards(frame, up)) : frame;
}

static void spread_twist(dg_arc_entry *from, const dg_arc_entry *to) {
    double length = to->distance - from->distance;
    for (dg_arc_entry *s = from + 1; s < to; s++) {
        double share = length > 0 ? (s->distance - from->distance) / length : 0;
        s->twist = dg_lerp(from->twist, to->twist, share);
    }
}

// Returns the last entry that was levelled.
static dg_arc_entry *level_arc_table(dg_path *path, vec3 up) {
    dg_arc_entry *level = path->arc_table;
    for (dg_arc_entry *s = level + 1; s < path->arc_table + path->arc_entry_count; s++) {
        s->twist = level->twist;
        if (is_steep(s->frame, up)) continue;
        s->twist += dg_wrap_angle(roll_towards(s->frame, up) - level->twist);
        spread_twist(level, s);
        level = s;
    }
    return level;
}

// A frame that is carried round a loop comes back twisted. That is undone evenly, after `from`.
static void close_the_twist(dg_path *path, dg_arc_entry *from) {
    dg_arc_entry *last = &path->arc_table[path->arc_entry_count - 1];
    quat first = path->arc_table[0].frame;
    quat back = dg_transport_frame(dg_rolled(last->frame, last->twist), quat_forward(first));
    last->twist += roll_towards(back, quat_up(first));
    spread_twist(from, last);
}

static void orient_arc_table(dg_path *path) {
    vec3 up = vec3_direction(dg_direction_in(&path->converter, vec3_widen(path->def.up)), VEC3_UP);
    quat frame = first_frame(dg_span_tangent(path->spans, 0), up);
    for (dg_arc_entry *s = path->arc_table; s < path->arc_table + path->arc_entry_count; s++)
        s->frame = frame = dg_transport_frame(frame, dg_span_tangent(&path->spans[s->span], s->u));
    dg_arc_entry *settled =
        path->def.frame == DG_PATH_FRAME_UPRIGHT ? level_arc_table(path, up) : path->arc_table;
    if (path->def.closed && settled < &path->arc_table[path->arc_entry_count - 1])
        close_the_twist(path, settled);
}

static dg_status check_path_points(const dg_path_def *def) {
    if (def->point_count < 2) {
        return dg_fail_key("points", def->point_count,
                           " is missing; a path needs at least two points");
    }
    for (uint32_t i = 0; i < def->point_count; i++) {
        const dg_path_point *point = &def->points[i];
        if (!vec3_is_valid(point->position) || !vec3_is_valid(point->handle_in) ||
            !vec3_is_valid(point->handle_out) || !dg_is_coordinate(point->roll)) {
            return dg_fail_key("points", i,
                               " holds a number that is not finite, or is beyond 1e12");
        }
    }
    return DG_OK;
}

static dg_status check_path(const dg_path_def *def) {
    if (def->kind < DG_PATH_CATMULL_ROM || def->kind > DG_PATH_BEZIER)
        return dg_fail_field(DG_ERROR_ARGUMENT, "kind", " is not a dg_path_kind");
    if (def->frame < DG_PATH_FRAME_TRANSPORTED || def->frame > DG_PATH_FRAME_UPRIGHT)
        return dg_fail_field(DG_ERROR_ARGUMENT, "frame", " is not a dg_path_frame");
    if (!vec3_is_valid(vec3_widen(def->up)))
        return dg_fail_field(DG_ERROR_ARGUMENT, "up", " is not finite");
    DG_TRY(dg_check_name("name", def->name));
    DG_TRY(dg_check_list("points", def->points, def->point_count));
    return check_path_points(def);
}

static uint64_t hash_path(const dg_path_def *def) {
    uint64_t hash = DG_HASH_START;
    dg_hash_name(&hash, def->name);
    dg_hash_space(&hash, &def->space);
    dg_hash_vector(&hash, (vec3){def->kind, def->closed, def->frame});
    dg_hash_vector(&hash, vec3_widen(def->up));
    for (uint32_t i = 0; i < def->point_count; i++) {
        dg_hash_vector(&hash, def->points[i].position);
        dg_hash_vector(&hash, def->points[i].handle_in);
        dg_hash_vector(&hash, def->points[i].handle_out);
        dg_hash_number(&hash, def->points[i].roll);
    }
    return hash ? hash : 1;
}

static dg_status fail_path_memory(void) {
    return dg_fail(DG_ERROR_MEMORY, "there is no memory for the path");
}

static dg_status prepare_path(dg_path *path) {
    uint32_t count = path->def.point_count;
    path->points = dg_allocate(&path->allocator, count, sizeof *path->points);
    path->spans = dg_allocate(&path->allocator, count, sizeof *path->spans);
    if (!path->points || !path->spans) return fail_path_memory();
    path->def.points = memcpy(path->points, path->def.points, count * sizeof *path->points);
    path->revision = hash_path(&path->def);
    DG_TRY(make_spans(path));

    path->arc_entry_count = fill_arc_table(path);
    path->arc_table = dg_allocate(&path->allocator, path->arc_entry_count, sizeof *path->arc_table);
    if (!path->arc_table) return fail_path_memory();
    fill_arc_table(path);
    smooth_rolls(path);
    orient_arc_table(path);
    return DG_OK;
}

dg_status dg_path_create(dg_path **out, const dg_path_def *def, const dg_allocator *allocator,
                         dg_error *error) {
    if (!DG_GIVEN(out, def)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_path start = {.def = *def};
    dg_status status = dg_take_allocator(allocator, &start.allocator);
    if (status == DG_OK) status = dg_take_space(&start.def.space, &start.converter);
    if (status == DG_OK) status = check_path(def);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_path *path = dg_allocate(&start.allocator, 1, sizeof *path);
    if (!path) return dg_end_call(error, fail_path_memory());
    *path = start;
    status = prepare_path(path);
    if (status == DG_OK) {
        *out = path;
    } else {
        dg_path_destroy(path);
    }
    return dg_end_call(error, status);
}

void dg_path_destroy(dg_path *path) {
    if (!path) return;
    dg_allocator allocator = path->allocator;
    dg_release(&allocator, path->arc_table, path->arc_entry_count, sizeof *path->arc_table);
    dg_release(&allocator, path->spans, path->def.point_count, sizeof *path->spans);
    dg_release(&allocator, path->points, path->def.point_count, sizeof *path->points);
    dg_release(&allocator, path, 1, sizeof *path);
}

const dg_path_def *dg_path_definition(const dg_path *path) { return path ? &path->def : NULL; }

uint64_t dg_path_revision(const dg_path *path) { return path ? path->revision : 0; }

double dg_path_length(const dg_path *path) {
    return path ? dg_length_out(&path->converter, path->length) : 0;
}
