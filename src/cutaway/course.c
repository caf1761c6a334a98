#include "cutaway/course.h"

// The stretch from section i to the next that a point of the centreline is on.
static uint32_t stretch_through(const dg_volume *volume, vec3 point) {
    uint32_t best = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i + 1 < volume->section_count; i++) {
        vec3 from = volume->sections[i].center;
        vec3 to = volume->sections[i + 1].center;
        double gap = vec3_distance(point, vec3_lerp(from, to, vec3_share(from, to, point)));
        if (gap >= least) continue;
        least = gap;
        best = i;
    }
    return best;
}

// The distance is negative towards the first section. Beyond either end the line goes straight on.
static vec3 follow_centreline(const dg_volume *volume, uint32_t stretch, vec3 point,
                              double distance) {
    bool is_forward = distance > 0;
    uint32_t next = is_forward ? stretch + 1 : stretch;
    uint32_t end = is_forward ? volume->section_count - 1 : 0;
    double left = fabs(distance);
    for (;; next = is_forward ? next + 1 : next - 1) {
        vec3 goal = volume->sections[next].center;
        double gap = vec3_distance(point, goal);
        if (gap >= left || next == end) {
            vec3 before = volume->sections[is_forward ? next - 1 : next + 1].center;
            return vec3_along(point, vec3_direction(vec3_sub(goal, before), VEC3_ZERO), left);
        }
        left -= gap;
        point = goal;
    }
}

// What goes across the tunnel counts for less the more the way runs along it, since a walker on a
// curve is always a little aslant to its straight stretches.
vec3 dg_drift_of_course(const dg_volume *volume, const dg_affordance_place *place, vec3 way) {
    if (volume->section_count < 2) return VEC3_ZERO;
    vec3 start = place->section.center;
    uint32_t stretch = stretch_through(volume, start);
    const dg_cross_section *ends = &volume->sections[stretch];
    vec3 axis = vec3_direction(vec3_sub(ends[1].center, ends[0].center), VEC3_ZERO);
    double along = vec3_dot(way, axis);
    if (along == 0) return VEC3_ZERO;
    vec3 across = vec3_across(way, axis);
    vec3 end = vec3_along(follow_centreline(volume, stretch, start, along), across,
                          vec3_length(across) / dg_max(vec3_length(way), fabs(along)));
    return vec3_sub(end, vec3_add(start, way));
}
