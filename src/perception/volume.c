// Prepared volumes: boxes and tunnels.
#include "perception/store.h"

// The direction of the stretch that starts at a section, or for the last, that ends there.
static vec3 stretch_direction(const dg_volume *volume, uint32_t index) {
    const dg_cross_section *from = volume->sections + index - (index + 1 == volume->section_count);
    return vec3_direction(vec3_sub(from[1].center, from->center), VEC3_FORWARD);
}

// The given up, the world's or the previous node's: the first that is not along the stretch.
static vec3 stretch_up(vec3 along, vec3 given, const dg_tunnel_node *before,
                       const dg_converter *space) {
    vec3 hints[] = {vec3_direction(given, VEC3_ZERO), space->up, before ? before->up : VEC3_ZERO};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        vec3 up = vec3_across(hints[i], along);
        if (vec3_length(up) > 0.1) return vec3_direction(up, space->up);
    }
    return vec3_direction(vec3_across(space->back, along), space->back);
}

dg_tunnel_node dg_tunnel_node_at(const dg_volume *volume, uint32_t index,
                                 const dg_tunnel_node *before, const dg_converter *space) {
    const dg_cross_section *section = &volume->sections[index];
    vec3 along = stretch_direction(volume, index);
    vec3 up = stretch_up(along, vec3_widen(section->up), before, space);
    return (dg_tunnel_node){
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

static void grow_volume_bounds(dg_prepared_volume *prepared, vec3 center, double radius) {
    vec3 reach = {radius, radius, radius};
    prepared->low = vec3_min(prepared->low, vec3_sub(center, reach));
    prepared->high = vec3_max(prepared->high, vec3_add(center, reach));
}

static void prepare_box_volume(dg_prepared_volume *prepared, const dg_volume *volume) {
    vec3 half = prepared->half_size = vec3_widen(volume->half_size);
    prepared->center = volume->pose.position;
    (void)dg_quat_accept(volume->pose.rotation, &prepared->rotation);
    for (int i = 0; i < 8; i++) {
        vec3 corner = vec3_box_corner(half, i);
        grow_volume_bounds(prepared,
                           vec3_add(prepared->center, quat_rotate(prepared->rotation, corner)), 0);
    }
}

dg_prepared_volume dg_prepare_volume(const dg_volume *volume, const dg_converter *space,
                                     dg_tunnel_node *nodes) {
    dg_prepared_volume prepared = {.low = {INFINITY, INFINITY, INFINITY},
                                   .high = {-INFINITY, -INFINITY, -INFINITY},
                                   .nodes = nodes,
                                   .node_count = volume->section_count};
    if (prepared.node_count == 0) prepare_box_volume(&prepared, volume);
    for (uint32_t i = 0; i < prepared.node_count; i++) {
        dg_tunnel_node node = nodes[i] =
            dg_tunnel_node_at(volume, i, i > 0 ? &nodes[i - 1] : NULL, space);
        double mitre = dg_max(vec3_dot(node.tangent, node.along), DG_SHARPEST_MITRE);
        double corner = vec3_length((vec3){node.half_width, node.half_height, 0});
        grow_volume_bounds(&prepared, node.center, corner / mitre);
    }
    return prepared;
}

typedef struct tunnel_spot {
    double depth;
    /// The stretch's first node, and the share of the way to the next.
    const dg_tunnel_node *node;
    double share;
} tunnel_spot;

static tunnel_spot spot_in_stretch(const dg_tunnel_node *node, vec3 point) {
    vec3 offset = vec3_sub(point, node->center);
    double share = dg_clamp(vec3_dot(offset, node->along) / (node[1].arc - node->arc), 0, 1);
    double width = dg_lerp(node->half_width, node[1].half_width, share);
    double height = dg_lerp(node->half_height, node[1].half_height, share);
    double depth = dg_min(width - fabs(vec3_dot(offset, node->across)),
                          height - fabs(vec3_dot(offset, node->up)));
    return (tunnel_spot){depth, node, share};
}

static tunnel_spot spot_in_tunnel(const dg_prepared_volume *prepared, vec3 point, double margin) {
    const dg_tunnel_node *first = prepared->nodes, *last = first + prepared->node_count - 1;
    tunnel_spot best = {-INFINITY, first, 0};
    double past_end = vec3_dot(vec3_sub(point, first->center), first->tangent);
    for (const dg_tunnel_node *node = first; node < last; node++) {
        double past_start = past_end;
        past_end = vec3_dot(vec3_sub(point, node[1].center), node[1].tangent);
        double between = dg_min(past_start, -past_end);
        if (between < -margin) continue;
        tunnel_spot spot = spot_in_stretch(node, point);
        // Mitres are not faces: between them, only the tunnel's two ends count.
        double to_ends = dg_min(node->arc + past_start, last->arc - node[1].arc - past_end);
        spot.depth = dg_min(spot.depth, between < 0 ? between : to_ends);
        if (between > 0) spot.share = past_start / (past_start - past_end);
        if (spot.depth > best.depth) best = spot;
    }
    return best;
}

double dg_volume_depth(const dg_prepared_volume *prepared, vec3 point, double margin) {
    vec3 gap = vec3_max(vec3_sub(prepared->low, point), vec3_sub(point, prepared->high));
    if (dg_max(gap.x, dg_max(gap.y, gap.z)) > margin) return -INFINITY;
    if (prepared->node_count > 0) return spot_in_tunnel(prepared, point, margin).depth;
    vec3 local = quat_unrotate(prepared->rotation, vec3_sub(point, prepared->center));
    vec3 half = prepared->half_size;
    return dg_min(half.x - fabs(local.x), dg_min(half.y - fabs(local.y), half.z - fabs(local.z)));
}

void dg_volume_section_at(const dg_prepared_volume *prepared, const dg_converter *space, vec3 point,
                          double margin, dg_cross_section *section, dg_vec3 *tangent) {
    if (prepared->node_count == 0) {
        vec3 forward = quat_rotate(prepared->rotation, vec3_scale(space->back, -1));
        double along = vec3_dot(vec3_sub(point, prepared->center), forward);
        *section = (dg_cross_section){
            .center = vec3_along(prepared->center, forward, along),
            .half_width = (float)fabs(vec3_dot(prepared->half_size, space->right)),
            .half_height = (float)fabs(vec3_dot(prepared->half_size, space->up)),
            .up = vec3_narrow(quat_rotate(prepared->rotation, space->up)),
        };
        *tangent = vec3_narrow(forward);
        return;
    }
    tunnel_spot spot = spot_in_tunnel(prepared, point, margin);
    const dg_tunnel_node *from = spot.node, *to = from + 1;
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
