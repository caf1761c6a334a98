#include "world/triangle.h"

#include "world/edge.h"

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
    vec3 point = shorter_vector(dg_edge_nearest(f->a, f->b), dg_edge_nearest(f->b, f->c));
    point = shorter_vector(point, dg_edge_nearest(f->c, f->a));
    return (dg_touch){.distance = dg_max(vec3_length(point), fabs(f->height)), .point = point};
}

// The way out for a centre that lies on the triangle.
static vec3 facet_escape(const facet *f) {
    if (!vec3_is_zero(f->normal)) return f->normal;
    return dg_edge_side(vec3_sub(vec3_equal(f->a, f->b) ? f->c : f->b, f->a));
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

// To the edges a ray is a little thicker than rounding error, so it cannot slip through a seam.
static DG_ALWAYS_INLINE dg_touch sweep_facet_edges(const facet *f, const dg_probe *probe,
                                                   vec3 facing) {
    double radius = dg_max(probe->radius, facet_noise(f));
    dg_touch first = {.distance = HUGE_VAL};
    dg_edge_sweep(f->a, f->b, probe->direction, radius, &first);
    dg_edge_sweep(f->b, f->c, probe->direction, radius, &first);
    dg_edge_sweep(f->c, f->a, probe->direction, radius, &first);
    if (first.distance > probe->limit) return first;
    bool is_ray_on_face = radius > probe->radius && !vec3_is_zero(facing);
    first.normal = is_ray_on_face ? facing : dg_edge_normal(&first, probe->direction);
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
