// A sphere against edges, triangles, capsules, boxes and planes.
#include "world/shapes.h"

// Edges serve triangles, boxes and the core of a capsule. Their points are relative to the sphere's
// starting centre.

static inline vec3 nearest_on_edge(vec3 start, vec3 end) {
    vec3 edge = vec3_sub(end, start);
    double along = -vec3_dot(start, edge);
    double length_squared = vec3_dot(edge, edge);
    if (along <= 0) return start;
    return along >= length_squared ? end : vec3_along(start, edge, along / length_squared);
}

/// Some unit vector at right angles to an edge of any length.
static inline vec3 edge_perpendicular(vec3 edge) {
    vec3 other = fabs(edge.y) > fabs(edge.x) ? VEC3_RIGHT : VEC3_UP;
    return vec3_direction_above(vec3_cross(edge, vec3_cross(other, edge)), 0, VEC3_UP);
}

/// Replaces the distance and point of `first` if a sphere that starts clear meets the edge sooner.
///
/// Seen along the direction of travel the sphere is a fixed disc, which covers a chord of the edge.
/// The travel needed to reach a point of that chord is convex along it, so its minimum, clamped to
/// the edge, covers the corners too. Unlike the usual quadratic, this loses no digits with
/// distance.
static DG_ALWAYS_INLINE void sweep_to_edge(vec3 start, vec3 end, vec3 direction, double radius,
                                           dg_touch *first) {
    vec3 edge = vec3_sub(end, start);
    vec3 seen_start = vec3_across(start, direction);
    vec3 seen_edge = vec3_across(edge, direction);
    double seen_squared = vec3_dot(seen_edge, seen_edge);
    double rise = vec3_dot(edge, direction);
    double along = rise < 0 ? 1 : 0;
    if (seen_squared > DG_NEGLIGIBLE * DG_NEGLIGIBLE * radius * radius) {
        double middle = -vec3_dot(seen_start, seen_edge) / seen_squared;
        vec3 offset = vec3_along(seen_start, seen_edge, middle);
        double chord_squared = radius * radius - vec3_dot(offset, offset);
        if (chord_squared <= 0) return;
        along = middle - rise * sqrt(chord_squared / (seen_squared * vec3_dot(edge, edge)));
        if (along > 0 && along < 1) {
            vec3 point = vec3_along(start, edge, along);
            double ahead = vec3_dot(point, direction);
            double distance = ahead - sqrt(chord_squared * seen_squared / vec3_dot(edge, edge));
            if (ahead > 0 && distance < first->distance) {
                *first = (dg_touch){.distance = dg_max(distance, 0), .point = point};
            }
            return;
        }
    }
    vec3 corner = along <= 0 ? start : end;
    vec3 offset = vec3_across(corner, direction);
    double depth_squared = radius * radius - vec3_dot(offset, offset);
    double ahead = vec3_dot(corner, direction);
    if (depth_squared <= 0 || ahead <= 0) return;
    double distance = ahead - sqrt(depth_squared);
    if (distance < first->distance) {
        *first = (dg_touch){.distance = dg_max(distance, 0), .point = corner};
    }
}

/// The direction from the point that sweep_to_edge found to the centre of the stopped sphere.
static inline vec3 edge_contact_normal(const dg_touch *contact, vec3 direction) {
    vec3 to_centre = vec3_sub(vec3_scale(direction, contact->distance), contact->point);
    return vec3_direction_above(to_centre, 0, vec3_scale(direction, -1));
}

// A triangle as seen from the sphere's starting centre.
typedef struct facet {
    vec3 a, b, c;
    vec3 normal;
    /// The centre's signed distance from the plane.
    double height;
} facet;

static DG_ALWAYS_INLINE vec3 facet_normal(const dg_triangle *triangle) {
    vec3 first = vec3_sub(triangle->corners[1], triangle->corners[0]);
    vec3 second = vec3_sub(triangle->corners[2], triangle->corners[0]);
    double noise = DG_NEGLIGIBLE * vec3_magnitude(first) * vec3_magnitude(second);
    return vec3_direction_above(vec3_cross(first, second), noise, VEC3_ZERO);
}

vec3 dg_triangle_normal(const dg_triangle *triangle) { return facet_normal(triangle); }

static DG_ALWAYS_INLINE facet facet_seen_from(const dg_triangle *triangle, vec3 origin) {
    vec3 a = vec3_sub(triangle->corners[0], origin);
    vec3 normal = facet_normal(triangle);
    return (facet){a, vec3_sub(triangle->corners[1], origin),
                   vec3_sub(triangle->corners[2], origin), normal, -vec3_dot(a, normal)};
}

static double facet_noise(const facet *f) {
    return DG_NEGLIGIBLE * (vec3_magnitude(f->a) + vec3_magnitude(f->b) + vec3_magnitude(f->c));
}

static inline bool is_inside_edge(vec3 start, vec3 end, vec3 normal, vec3 point) {
    return vec3_dot(vec3_cross(vec3_sub(end, start), vec3_sub(point, start)), normal) > 0;
}

// Whether a point is straight above or below the face. Never true of a triangle with no area.
static DG_ALWAYS_INLINE bool facet_covers(const facet *f, vec3 point) {
    return is_inside_edge(f->a, f->b, f->normal, point) &&
           is_inside_edge(f->b, f->c, f->normal, point) &&
           is_inside_edge(f->c, f->a, f->normal, point);
}

static vec3 shorter_vector(vec3 a, vec3 b) { return vec3_dot(b, b) < vec3_dot(a, a) ? b : a; }

// The distance and the point, without the normal.
static DG_ALWAYS_INLINE dg_touch facet_nearest(const facet *f) {
    if (facet_covers(f, VEC3_ZERO)) {
        return (dg_touch){.distance = fabs(f->height), .point = vec3_scale(f->normal, -f->height)};
    }
    vec3 point = shorter_vector(nearest_on_edge(f->a, f->b), nearest_on_edge(f->b, f->c));
    point = shorter_vector(point, nearest_on_edge(f->c, f->a));
    return (dg_touch){.distance = dg_max(vec3_length(point), fabs(f->height)), .point = point};
}

// The direction in which to push out a centre that lies on the triangle.
static vec3 facet_escape(const facet *f) {
    if (!vec3_is_zero(f->normal)) return f->normal;
    return edge_perpendicular(vec3_sub(vec3_equal(f->a, f->b) ? f->c : f->b, f->a));
}

bool dg_triangle_overlap(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out) {
    facet f = facet_seen_from(triangle, probe->origin);
    *out = facet_nearest(&f);
    if (out->distance > probe->limit) return false;
    bool on_triangle = out->distance <= facet_noise(&f);
    out->normal = on_triangle ? facet_escape(&f) : vec3_scale(out->point, -1 / out->distance);
    out->point = vec3_add(out->point, probe->origin);
    return true;
}

// Against edges a ray gets a tiny radius, so that it cannot slip between two triangles.
static DG_ALWAYS_INLINE dg_touch sweep_facet_edges(const facet *f, const dg_probe *probe,
                                                   vec3 facing) {
    double radius = dg_max(probe->radius, facet_noise(f));
    dg_touch first = {.distance = HUGE_VAL};
    sweep_to_edge(f->a, f->b, probe->direction, radius, &first);
    sweep_to_edge(f->b, f->c, probe->direction, radius, &first);
    sweep_to_edge(f->c, f->a, probe->direction, radius, &first);
    if (first.distance > probe->limit) return first;
    bool is_ray_on_face = radius > probe->radius && !vec3_is_zero(facing);
    first.normal = is_ray_on_face ? facing : edge_contact_normal(&first, probe->direction);
    return first;
}

bool dg_triangle_sweep(const dg_triangle *triangle, const dg_probe *probe, dg_touch *out) {
    facet f = facet_seen_from(triangle, probe->origin);
    double climb = vec3_dot(f.normal, probe->direction);
    double side = f.height > 0 || (f.height == 0 && climb <= 0) ? 1 : -1;
    vec3 facing = vec3_scale(f.normal, side);
    double gap = fabs(f.height) - probe->radius;
    double approach = -side * climb;
    double to_plane = 0;
    if (gap >= 0 && !vec3_is_zero(f.normal)) {
        if (approach <= 0) return false;
        to_plane = gap / approach;
        if (to_plane > probe->limit) return false;
        vec3 point = vec3_along(vec3_scale(probe->direction, to_plane), facing, -probe->radius);
        if (facet_covers(&f, point)) {
            *out = (dg_touch){to_plane, vec3_add(point, probe->origin), facing};
            return true;
        }
    } else if (facet_nearest(&f).distance < probe->radius) {
        *out = (dg_touch){.distance = DG_STARTED_INSIDE};
        return true;
    }
    *out = sweep_facet_edges(&f, probe, facing);
    // No edge comes before its plane, even by rounding: the answer must not depend on the limit.
    out->distance = dg_max(out->distance, to_plane);
    out->point = vec3_add(out->point, probe->origin);
    return out->distance <= probe->limit;
}

#define SOLID_MISSED ((dg_touch){.distance = HUGE_VAL})

static vec3 unit_along_axis(int axis, double sign) {
    return (vec3){axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0};
}

static dg_touch nearest_on_plane(const dg_shape *plane, vec3 centre) {
    double height = vec3_dot(centre, plane->axis);
    return (dg_touch){height, vec3_along(centre, plane->axis, -height), plane->axis};
}

static dg_touch nearest_on_capsule(const dg_shape *capsule, vec3 centre) {
    double along =
        dg_clamp(vec3_dot(centre, capsule->axis), -capsule->half_length, capsule->half_length);
    vec3 core = vec3_scale(capsule->axis, along);
    vec3 offset = vec3_sub(centre, core);
    vec3 escape = capsule->half_length > 0 ? edge_perpendicular(capsule->axis) : capsule->axis;
    vec3 normal = vec3_direction_above(offset, DG_NEGLIGIBLE * fabs(along), escape);
    return (dg_touch){vec3_length(offset) - capsule->radius,
                      vec3_along(core, normal, capsule->radius), normal};
}

static dg_touch nearest_on_box(const dg_shape *box, vec3 centre) {
    vec3 point = vec3_min(vec3_max(centre, vec3_scale(box->half_size, -1)), box->half_size);
    vec3 offset = vec3_sub(centre, point);
    double distance = vec3_length(offset);
    if (distance > 0) return (dg_touch){distance, point, vec3_scale(offset, 1 / distance)};

    vec3 heights = vec3_sub(vec3_abs(centre), box->half_size);
    int axis = heights.y >= heights.x ? 1 : 0;
    if (heights.z > vec3_component(heights, axis)) axis = 2;
    double height = vec3_component(heights, axis);
    vec3 normal = unit_along_axis(axis, vec3_component(centre, axis) < 0 ? -1 : 1);
    return (dg_touch){height, vec3_along(centre, normal, -height), normal};
}

static dg_touch nearest_on_solid(const dg_shape *shape, vec3 centre) {
    if (shape->kind == DG_SHAPE_CAPSULE) return nearest_on_capsule(shape, centre);
    if (shape->kind == DG_SHAPE_BOX) return nearest_on_box(shape, centre);
    return nearest_on_plane(shape, centre);
}

bool dg_solid_overlap(const dg_shape *shape, const dg_probe *probe, dg_touch *out) {
    *out = nearest_on_solid(shape, probe->origin);
    return out->distance <= probe->limit;
}

// Against the plane that lies `offset` along `normal`, from in front.
static dg_touch sweep_to_plane(vec3 normal, double offset, const dg_probe *probe) {
    double gap = vec3_dot(probe->origin, normal) - offset - probe->radius;
    double approach = -vec3_dot(probe->direction, normal);
    if (gap < 0 || approach <= 0) return SOLID_MISSED;
    double distance = gap / approach;
    vec3 centre = vec3_along(probe->origin, probe->direction, distance);
    return (dg_touch){distance, vec3_along(centre, normal, -probe->radius), normal};
}

static dg_touch sweep_to_capsule(const dg_shape *capsule, const dg_probe *probe) {
    vec3 tip = vec3_scale(capsule->axis, capsule->half_length);
    dg_touch first = SOLID_MISSED;
    sweep_to_edge(vec3_sub(vec3_scale(tip, -1), probe->origin), vec3_sub(tip, probe->origin),
                  probe->direction, probe->radius + capsule->radius, &first);
    if (first.distance > probe->limit) return first;
    first.normal = edge_contact_normal(&first, probe->direction);
    first.point = vec3_along(vec3_add(first.point, probe->origin), first.normal, capsule->radius);
    return first;
}

static dg_touch sweep_to_box_edges(vec3 half, const dg_probe *probe) {
    dg_touch first = SOLID_MISSED;
    for (int corner = 0; corner < 8; corner++) {
        vec3 start = vec3_sub(vec3_box_corner(half, corner), probe->origin);
        for (int axis = 0; axis < 3; axis++) {
            if (corner & (1 << axis)) continue;
            vec3 end = vec3_add(start, unit_along_axis(axis, 2 * vec3_component(half, axis)));
            sweep_to_edge(start, end, probe->direction, probe->radius, &first);
        }
    }
    if (first.distance > probe->limit) return first;
    first.normal = edge_contact_normal(&first, probe->direction);
    first.point = vec3_add(first.point, probe->origin);
    return first;
}

// The box is convex, so a contact within a face is the first.
static dg_touch sweep_to_box(const dg_shape *box, const dg_probe *probe) {
    vec3 half = box->half_size;
    double noise = DG_NEGLIGIBLE * (vec3_magnitude(half) + vec3_magnitude(probe->origin));
    for (int axis = 0; axis < 3; axis++) {
        vec3 normal = unit_along_axis(axis, vec3_component(probe->direction, axis) > 0 ? -1 : 1);
        dg_touch face = sweep_to_plane(normal, vec3_component(half, axis), probe);
        if (face.distance == HUGE_VAL) continue;
        if (face.distance > probe->limit) return SOLID_MISSED;
        vec3 beyond = vec3_sub(vec3_abs(face.point), half);
        if (beyond.x <= noise && beyond.y <= noise && beyond.z <= noise) return face;
    }
    return sweep_to_box_edges(half, probe);
}

bool dg_solid_sweep(const dg_shape *shape, const dg_probe *probe, dg_touch *out) {
    double gap = nearest_on_solid(shape, probe->origin).distance - probe->radius;
    if (gap < 0) {
        *out = (dg_touch){.distance = DG_STARTED_INSIDE};
    } else if (shape->kind == DG_SHAPE_CAPSULE) {
        *out = sweep_to_capsule(shape, probe);
    } else if (shape->kind == DG_SHAPE_BOX) {
        *out = sweep_to_box(shape, probe);
    } else {
        *out = sweep_to_plane(shape->axis, 0, probe);
    }
    return out->distance <= probe->limit;
}
