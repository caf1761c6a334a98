#include "perception/volume.h"

// The cosine of half a bend, below which the bounds stop following the mitre's point.
#define HOLLOW_SHARPEST_MITRE 0.25

// The direction of the stretch that starts at a section, or for the last, that ends there.
static vec3 stretch_direction(const dg_volume *volume, uint32_t index) {
    const dg_cross_section *from = volume->sections + index - (index + 1 == volume->section_count);
    return vec3_direction(vec3_sub(from[1].center, from->center), VEC3_FORWARD);
}

// The first hint that does not lie along the stretch.
static vec3 stretch_up(vec3 along, vec3 given, const dg_rib *before, const dg_converter *space) {
    vec3 hints[] = {vec3_direction(given, VEC3_ZERO), space->up, before ? before->up : VEC3_ZERO};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        vec3 up = vec3_across(hints[i], along);
        if (vec3_length(up) > 0.1) return vec3_direction(up, space->up);
    }
    return vec3_direction(vec3_across(space->back, along), space->back);
}

dg_rib dg_rib_at(const dg_volume *volume, uint32_t index, const dg_rib *before,
                 const dg_converter *space) {
    const dg_cross_section *section = &volume->sections[index];
    vec3 along = stretch_direction(volume, index);
    vec3 up = stretch_up(along, vec3_widen(section->up), before, space);
    return (dg_rib){
        .center = section->center,
        .tangent = before ? vec3_direction(vec3_add(before->along, along), along) : along,
        .along = along,
        .across = vec3_scale(vec3_cross(along, up), space->handedness),
        .up = up,
        .half_width = section->half_width,
        .half_height = section->half_height,
        .arc = before ? before->arc + vec3_distance(before->center, section->center) : 0,
    };
}

static void hollow_take_in(dg_hollow *hollow, vec3 center, double radius) {
    vec3 reach = {radius, radius, radius};
    hollow->low = vec3_min(hollow->low, vec3_sub(center, reach));
    hollow->high = vec3_max(hollow->high, vec3_add(center, reach));
}

static void hollow_prepare_box(dg_hollow *hollow, const dg_volume *volume) {
    vec3 half = hollow->half_size = vec3_widen(volume->half_size);
    hollow->center = volume->pose.position;
    (void)dg_quat_accept(volume->pose.rotation, &hollow->rotation);
    for (int i = 0; i < 8; i++) {
        vec3 corner = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                       i & 4 ? half.z : -half.z};
        hollow_take_in(hollow, vec3_add(hollow->center, quat_rotate(hollow->rotation, corner)), 0);
    }
}

dg_hollow dg_hollow_prepare(const dg_volume *volume, const dg_converter *space, dg_rib *ribs) {
    dg_hollow hollow = {.low = {INFINITY, INFINITY, INFINITY},
                        .high = {-INFINITY, -INFINITY, -INFINITY},
                        .ribs = ribs,
                        .rib_count = volume->section_count};
    if (hollow.rib_count == 0) hollow_prepare_box(&hollow, volume);
    for (uint32_t i = 0; i < hollow.rib_count; i++) {
        dg_rib rib = ribs[i] = dg_rib_at(volume, i, i > 0 ? &ribs[i - 1] : NULL, space);
        double mitre = dg_max(vec3_dot(rib.tangent, rib.along), HOLLOW_SHARPEST_MITRE);
        double corner = vec3_length((vec3){rib.half_width, rib.half_height, 0});
        hollow_take_in(&hollow, rib.center, corner / mitre);
    }
    return hollow;
}

typedef struct tunnel_spot {
    double depth;
    /// The stretch's first rib, and the share of the way to the next.
    const dg_rib *rib;
    double share;
} tunnel_spot;

static tunnel_spot spot_in_stretch(const dg_rib *rib, vec3 point) {
    vec3 offset = vec3_sub(point, rib->center);
    double share = dg_clamp(vec3_dot(offset, rib->along) / (rib[1].arc - rib->arc), 0, 1);
    double width = dg_lerp(rib->half_width, rib[1].half_width, share);
    double height = dg_lerp(rib->half_height, rib[1].half_height, share);
    double depth = dg_min(width - fabs(vec3_dot(offset, rib->across)),
                          height - fabs(vec3_dot(offset, rib->up)));
    return (tunnel_spot){depth, rib, share};
}

static tunnel_spot spot_in_tunnel(const dg_hollow *hollow, vec3 point, double margin) {
    const dg_rib *first = hollow->ribs, *last = first + hollow->rib_count - 1;
    tunnel_spot best = {-INFINITY, first, 0};
    double past_end = vec3_dot(vec3_sub(point, first->center), first->tangent);
    for (const dg_rib *rib = first; rib < last; rib++) {
        double past_start = past_end;
        past_end = vec3_dot(vec3_sub(point, rib[1].center), rib[1].tangent);
        double between = dg_min(past_start, -past_end);
        if (between < -margin) continue;
        tunnel_spot spot = spot_in_stretch(rib, point);
        // Mitres are not faces: between them, only the tunnel's two ends count.
        double to_ends = dg_min(rib->arc + past_start, last->arc - rib[1].arc - past_end);
        spot.depth = dg_min(spot.depth, between < 0 ? between : to_ends);
        if (between > 0) spot.share = past_start / (past_start - past_end);
        if (spot.depth > best.depth) best = spot;
    }
    return best;
}

double dg_hollow_depth(const dg_hollow *hollow, vec3 point, double margin) {
    vec3 gap = vec3_max(vec3_sub(hollow->low, point), vec3_sub(point, hollow->high));
    if (dg_max(gap.x, dg_max(gap.y, gap.z)) > margin) return -INFINITY;
    if (hollow->rib_count > 0) return spot_in_tunnel(hollow, point, margin).depth;
    vec3 local = quat_unrotate(hollow->rotation, vec3_sub(point, hollow->center));
    vec3 half = hollow->half_size;
    return dg_min(half.x - fabs(local.x), dg_min(half.y - fabs(local.y), half.z - fabs(local.z)));
}

void dg_hollow_section(const dg_hollow *hollow, const dg_converter *space, vec3 point,
                       double margin, dg_cross_section *section, dg_vec3 *tangent) {
    if (hollow->rib_count == 0) {
        vec3 forward = quat_rotate(hollow->rotation, vec3_scale(space->back, -1));
        double along = vec3_dot(vec3_sub(point, hollow->center), forward);
        *section = (dg_cross_section){
            .center = vec3_along(hollow->center, forward, along),
            .half_width = (float)fabs(vec3_dot(hollow->half_size, space->right)),
            .half_height = (float)fabs(vec3_dot(hollow->half_size, space->up)),
            .up = vec3_narrow(quat_rotate(hollow->rotation, space->up)),
        };
        *tangent = vec3_narrow(forward);
        return;
    }
    tunnel_spot spot = spot_in_tunnel(hollow, point, margin);
    const dg_rib *from = spot.rib, *to = from + 1;
    vec3 forward = vec3_direction(vec3_lerp(from->tangent, to->tangent, spot.share), from->along);
    vec3 up = vec3_across(vec3_lerp(from->up, to->up, spot.share), forward);
    *section = (dg_cross_section){
        .center = vec3_lerp(from->center, to->center, spot.share),
        .half_width = (float)dg_lerp(from->half_width, to->half_width, spot.share),
        .half_height = (float)dg_lerp(from->half_height, to->half_height, spot.share),
        .up = vec3_narrow(vec3_direction(up, from->up)),
    };
    *tangent = vec3_narrow(forward);
}
