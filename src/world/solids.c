// A sphere against capsules, boxes and planes.
#include "world/edge.h"
#include "world/shape.h"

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
    vec3 escape = capsule->half_length > 0 ? dg_edge_side(capsule->axis) : capsule->axis;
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
    dg_edge_sweep(vec3_sub(vec3_scale(tip, -1), probe->origin), vec3_sub(tip, probe->origin),
                  probe->direction, probe->radius + capsule->radius, &first);
    if (first.distance > probe->limit) return first;
    first.normal = dg_edge_normal(&first, probe->direction);
    first.point = vec3_along(vec3_add(first.point, probe->origin), first.normal, capsule->radius);
    return first;
}

static dg_touch sweep_to_box_edges(vec3 half, const dg_probe *probe) {
    dg_touch first = SOLID_MISSED;
    for (int corner = 0; corner < 8; corner++) {
        vec3 start = {corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                      corner & 4 ? half.z : -half.z};
        start = vec3_sub(start, probe->origin);
        for (int axis = 0; axis < 3; axis++) {
            if (corner & (1 << axis)) continue;
            vec3 end = vec3_add(start, unit_along_axis(axis, 2 * vec3_component(half, axis)));
            dg_edge_sweep(start, end, probe->direction, probe->radius, &first);
        }
    }
    if (first.distance > probe->limit) return first;
    first.normal = dg_edge_normal(&first, probe->direction);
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
