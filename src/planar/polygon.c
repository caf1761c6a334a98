// Polygonal rooms. In the view's own frame the footprint is an upright box, and the centres at
// which it crosses one edge form a hexagon. The nearest allowed centre lies on the side of one
// hexagon and inside none of the others.
#include "planar/room_bounds.h"

// Enough to bring a share within DG_ROOM_BOUNDS_SLACK.
enum { FIT_HALVINGS = 22 };

/// A polygon as the view sees it, with the wanted centre at the origin.
typedef struct seen_polygon {
    vec2 corners[DG_MAX_ROOM_CORNERS];
    uint32_t count;
    /// The view, a little smaller, so that touching an edge is not crossing it.
    vec2 inner;
    vec2 best;
    double best_distance;
} seen_polygon;

/// The points `start + along * t`, for t from 0 to 1.
typedef struct plane_segment {
    vec2 start, along;
} plane_segment;

typedef struct open_span {
    double low, high;
} open_span;

static plane_segment edge_at(const seen_polygon *seen, uint32_t index) {
    vec2 end = seen->corners[index + 1 < seen->count ? index + 1 : 0];
    return (plane_segment){seen->corners[index], vec2_sub(end, seen->corners[index])};
}

static double nearest_to_origin(plane_segment line) {
    double square = vec2_dot(line.along, line.along);
    return square > 0 ? dg_clamp(-vec2_dot(line.start, line.along) / square, 0, 1) : 0;
}

static double distance_at(plane_segment line, double t) {
    return vec2_length(vec2_along(line.start, line.along, t));
}

static bool polygon_holds(const seen_polygon *seen, vec2 point) {
    bool inside = false;
    for (uint32_t i = 0; i < seen->count; i++) {
        vec2 a = vec2_sub(seen->corners[i], point);
        vec2 b = vec2_sub(seen->corners[i + 1 < seen->count ? i + 1 : 0], point);
        if ((a.y > 0) != (b.y > 0) && (vec2_cross(a, b) > 0) == (b.y > 0)) inside = !inside;
    }
    return inside;
}

static void see_polygon(seen_polygon *seen, const dg_room_bounds *bounds, vec2 centre, vec2 right) {
    seen->count = bounds->count;
    for (uint32_t i = 0; i < bounds->count; i++)
        seen->corners[i] = vec2_unrotate(right, vec2_sub(dg_room_bounds_corner(bounds, i), centre));
}

double dg_polygon_distance(const dg_room_bounds *bounds, vec2 point) {
    seen_polygon seen;
    see_polygon(&seen, bounds, point, (vec2){1, 0});
    if (polygon_holds(&seen, (vec2){0, 0})) return 0;
    double distance = HUGE_VAL;
    for (uint32_t i = 0; i < seen.count; i++) {
        plane_segment edge = edge_at(&seen, i);
        distance = dg_min(distance, distance_at(edge, nearest_to_origin(edge)));
    }
    return distance;
}

// Narrows a span to where |at + rate * t| < reach.
static void clip_span(open_span *span, double at, double rate, double reach) {
    if (rate == 0) {
        if (fabs(at) >= reach) span->high = -HUGE_VAL;
        return;
    }
    double toward = rate > 0 ? reach : -reach;
    span->low = dg_max(span->low, (-toward - at) / rate);
    span->high = dg_min(span->high, (toward - at) / rate);
}

// Where along a line of centres the view crosses an edge.
static open_span crossing_span(plane_segment line, plane_segment edge, vec2 half) {
    vec2 size = {fabs(edge.along.x), fabs(edge.along.y)};
    vec2 at = vec2_sub(line.start, vec2_along(edge.start, edge.along, 0.5));
    open_span span = {-HUGE_VAL, HUGE_VAL};
    clip_span(&span, at.x, line.along.x, half.x + size.x / 2);
    clip_span(&span, at.y, line.along.y, half.y + size.y / 2);
    clip_span(&span, vec2_cross(edge.along, at), vec2_cross(edge.along, line.along),
              size.y * half.x + size.x * half.y);
    return span;
}

// The first t, going one way along a line, at which the view crosses no edge.
static double pass_crossings(const seen_polygon *seen, plane_segment line, double t,
                             bool forwards) {
    for (uint32_t i = 0, passed = 0; passed < seen->count; i = (i + 1) % seen->count, passed++) {
        open_span span = crossing_span(line, edge_at(seen, i), seen->inner);
        if (t <= span.low || t >= span.high) continue;
        t = forwards ? span.high : span.low;
        if (!dg_within(t, 0, 1)) break;
        passed = 0;
    }
    return t;
}

// The far side of the next crossing, which is the soonest that a view outside can be inside.
static double pass_next_edge(const seen_polygon *seen, plane_segment line, double t,
                             bool forwards) {
    double next = forwards ? HUGE_VAL : -HUGE_VAL;
    for (uint32_t i = 0; i < seen->count; i++) {
        open_span span = crossing_span(line, edge_at(seen, i), seen->inner);
        if (span.low >= span.high) continue;
        if (forwards && span.high > t) next = dg_min(next, span.high);
        if (!forwards && span.low < t) next = dg_max(next, span.low);
    }
    return next;
}

// Goes one way along a line to the first allowed centre, and keeps it if it is the best so far.
static void walk_to_free_centre(seen_polygon *seen, plane_segment line, double t, bool forwards) {
    while (dg_within(t, 0, 1)) {
        t = pass_crossings(seen, line, t, forwards);
        if (!dg_within(t, 0, 1) || distance_at(line, t) >= seen->best_distance) return;
        vec2 centre = vec2_along(line.start, line.along, t);
        if (polygon_holds(seen, centre)) {
            seen->best = centre;
            seen->best_distance = vec2_length(centre);
            return;
        }
        t = pass_next_edge(seen, line, t, forwards);
    }
}

static void search_line(seen_polygon *seen, vec2 start, vec2 along) {
    plane_segment line = {start, along};
    double t = nearest_to_origin(line);
    if (distance_at(line, t) < seen->best_distance) walk_to_free_centre(seen, line, t, true);
    if (distance_at(line, t) < seen->best_distance) walk_to_free_centre(seen, line, t, false);
}

// The view touches the edge with one of its corners, or the edge's start with one of its sides.
static void search_edge(seen_polygon *seen, plane_segment edge, vec2 half) {
    vec2 corner = {edge.along.y > 0 ? -half.x : half.x, edge.along.x > 0 ? half.y : -half.y};
    for (int side = -1; side <= 1; side += 2) {
        search_line(seen, vec2_along(edge.start, corner, side), edge.along);
        search_line(seen, vec2_along(edge.start, half, side), (vec2){-2 * side * half.x, 0});
        search_line(seen, vec2_along(edge.start, half, side), (vec2){0, -2 * side * half.y});
    }
}

bool dg_polygon_confine(const dg_room_bounds *bounds, dg_footprint view, vec2 *centre) {
    seen_polygon seen;
    see_polygon(&seen, bounds, *centre, view.right);
    seen.inner = vec2_scale(view.half, 1 - DG_ROOM_BOUNDS_SLACK);
    seen.best = (vec2){0, 0};
    seen.best_distance = HUGE_VAL;
    walk_to_free_centre(&seen, (plane_segment){{0, 0}, {0, 0}}, 0, true);
    for (uint32_t i = 0; i < seen.count && seen.best_distance > 0; i++)
        search_edge(&seen, edge_at(&seen, i), view.half);
    if (seen.best_distance == HUGE_VAL) return false;
    *centre = vec2_add(*centre, vec2_rotate(view.right, seen.best));
    return true;
}

static bool share_fits(const dg_room_bounds *bounds, dg_footprint view, vec2 share) {
    vec2 centre = rect_middle(bounds->box);
    view.half = vec2_mul(view.half, share);
    return dg_polygon_confine(bounds, view, &centre);
}

// The furthest from `fits` towards `goal` that still fits.
static vec2 grow_share(const dg_room_bounds *bounds, dg_footprint view, vec2 fits, vec2 goal) {
    if (share_fits(bounds, view, goal)) return goal;
    for (int i = 0; i < FIT_HALVINGS; i++) {
        vec2 middle = vec2_lerp(fits, goal, 0.5);
        *(share_fits(bounds, view, middle) ? &fits : &goal) = middle;
    }
    // Away from the limit, where rounding would decide whether the next search finds a place.
    return vec2_scale(fits, 1 - DG_ROOM_BOUNDS_SLACK);
}

vec2 dg_polygon_fit(const dg_room_bounds *bounds, dg_footprint view, bool keeps_shape) {
    vec2 share =
        grow_share(bounds, view, (vec2){DG_ROOM_BOUNDS_SLACK, DG_ROOM_BOUNDS_SLACK}, (vec2){1, 1});
    if (share.x == 1 || keeps_shape) return share;
    share = grow_share(bounds, view, share, (vec2){1, share.y});
    return grow_share(bounds, view, share, (vec2){share.x, 1});
}
