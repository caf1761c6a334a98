#include "oracle.h"

typedef struct nearest {
    /// Negative inside a solid.
    double distance;
    /// From the surface to the point asked about, when that is outside.
    vec3 offset;
} nearest;

static nearest nearest_at(vec3 point, vec3 surface) {
    return (nearest){vec3_distance(point, surface), vec3_sub(point, surface)};
}

static nearest nearest_on_triangle(const vec3 corners[3], vec3 point) {
    vec3 normal = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[1]));
    nearest best = {.distance = HUGE_VAL};
    int positive_areas = 0;
    for (int i = 0; i < 3; i++) {
        vec3 start = corners[i];
        vec3 edge = vec3_sub(corners[(i + 1) % 3], start);
        double along = vec3_dot(vec3_sub(point, start), edge) / (vec3_dot(edge, edge) + 1e-300);
        nearest candidate = nearest_at(point, vec3_along(start, edge, dg_clamp(along, 0, 1)));
        if (candidate.distance < best.distance) best = candidate;
        positive_areas += vec3_dot(vec3_cross(normal, edge), vec3_sub(point, start)) > 0;
    }
    if (positive_areas < 3) return best;
    normal = vec3_scale(normal, 1 / vec3_length(normal));
    double height = vec3_dot(vec3_sub(point, corners[0]), normal);
    return (nearest){fabs(height), vec3_scale(normal, height)};
}

static nearest nearest_on_piece(const piece *p, vec3 point) {
    if (p->kind == PIECE_TRIANGLE) return nearest_on_triangle(p->triangle.corners, point);
    if (p->kind == PIECE_PLANE) return (nearest){point.y, VEC3_UP};
    if (p->kind == PIECE_CAPSULE) {
        nearest core =
            nearest_at(point, xyz(0, dg_clamp(point.y, -p->half_length, p->half_length), 0));
        return (nearest){core.distance - p->radius, core.offset};
    }
    vec3 beyond = vec3_sub(vec3_abs(point), vec3_widen(p->half_size));
    vec3 out = vec3_max(beyond, VEC3_ZERO);
    return (nearest){
        vec3_length(out) + dg_min(dg_max(dg_max(beyond.x, beyond.y), beyond.z), 0),
        xyz(copysign(out.x, point.x), copysign(out.y, point.y), copysign(out.z, point.z))};
}

static vec3 in_body(const piece *p, vec3 point) {
    quat rotation = QUAT_IDENTITY;
    CHECK(dg_quat_accept(p->body.pose.rotation, &rotation));
    return quat_unrotate(rotation, vec3_sub(point, p->body.pose.position));
}

// To the nearest piece of a body, or of any body when it is NULL.
static double distance_to(const oracle *o, const uint64_t *body, vec3 point) {
    double least = HUGE_VAL;
    for (const piece *p = o->pieces; p < o->pieces + o->count; p++) {
        if (body && p->body.id != *body) continue;
        least = dg_min(least, nearest_on_piece(p, in_body(p, point)).distance);
    }
    return least;
}

// The distance is convex along the path, so Newton's steps never pass the first contact.
static double fraction_to_piece(const piece *p, vec3 from, vec3 to, double radius, double close) {
    vec3 start = in_body(p, from);
    vec3 path = vec3_sub(in_body(p, to), start);
    double fraction = 0;
    while (fraction <= 1) {
        nearest n = nearest_on_piece(p, vec3_along(start, path, fraction));
        if (n.distance - radius <= close) return fraction;
        double approach = -vec3_dot(n.offset, path) / vec3_length(n.offset);
        if (approach <= 0) break;
        fraction += (n.distance - radius - close / 2) / approach;
    }
    return HUGE_VAL;
}

static double first_fraction(const oracle *o, vec3 from, vec3 to, double radius) {
    double first = HUGE_VAL;
    for (const piece *p = o->pieces; p < o->pieces + o->count; p++) {
        first = dg_min(first, fraction_to_piece(p, from, to, radius, o->tolerance / 100));
    }
    return first;
}

// The point is on the body, and the centre lies `distance` from it along a unit normal.
static void check_contact(const oracle *o, const dg_hit *hit, vec3 centre, double distance,
                          double tolerance) {
    vec3 normal = vec3_widen(hit->normal);
    CHECK_NEAR(vec3_length(normal), 1, 1e-6);
    CHECK_NEAR(distance_to(o, &hit->body, hit->point), 0, o->tolerance);
    CHECK_VEC_NEAR(vec3_along(hit->point, normal, distance), centre, tolerance);
}

dg_query_result check_sweep(const oracle *o, const dg_world *world, vec3 from, vec3 to,
                            float radius) {
    answer found = sweep(world, from, to, radius);
    if (found.result == DG_QUERY_STARTED_OVERLAPPING) {
        CHECK_AT_MOST(distance_to(o, &found.hit.body, from), radius + o->tolerance);
        return found.result;
    }
    CHECK_AT_LEAST(distance_to(o, NULL, from), radius - o->tolerance);
    // The contact comes no later than a slightly smaller sphere's, and it is a real one.
    double latest = first_fraction(o, from, to, dg_max(radius - o->tolerance, 0));
    if (found.result == DG_QUERY_CLEAR) {
        CHECK(latest > 1);
        return found.result;
    }
    CHECK(found.result == DG_QUERY_HIT);
    double length = vec3_distance(from, to);
    CHECK_BETWEEN(found.hit.fraction, 0, dg_min(latest + 1e-7 + o->tolerance / length, 1));
    check_contact(o, &found.hit, vec3_lerp(from, to, found.hit.fraction), radius,
                  o->tolerance + 1e-7 * (length + radius));
    CHECK_AT_MOST(vec3_dot(vec3_widen(found.hit.normal), vec3_sub(to, from)), 1e-6 * length);
    return found.result;
}

dg_query_result check_overlap(const oracle *o, const dg_world *world, vec3 centre, float radius) {
    answer found = overlap(world, centre, radius);
    double distance = distance_to(o, NULL, centre);
    if (found.result == DG_QUERY_CLEAR) {
        CHECK_AT_LEAST(distance, radius - o->tolerance);
        return found.result;
    }
    CHECK(found.result == DG_QUERY_HIT);
    double tolerance = o->tolerance + 1e-7 * (radius + fabs(distance));
    CHECK_NEAR(found.hit.depth, radius - distance, tolerance);
    check_contact(o, &found.hit, centre, distance, tolerance);
    return found.result;
}
