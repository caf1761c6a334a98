// Direct sight of points, discs and spheres, with the cheapest tests first.
#include "perception/perception.h"

#include <string.h>

// A sphere that rests on the ground or against a wall is sampled clear of it.
#define SPHERE_SAMPLE_SHARE 0.9

void dg_gaze_ignore(dg_gaze *gaze, const uint64_t *bodies, uint32_t count) {
    uint32_t own = gaze->frame->filter.ignore_count;
    if (count > 0) memcpy(gaze->perception->ignored + own, bodies, count * sizeof *bodies);
    gaze->filter.ignore_count = own + count;
}

bool dg_line_is_clear(const dg_gaze *gaze, vec3 point) {
    if (!gaze->segment) return true;
    dg_query query = {.from = gaze->eye, .to = point, .filter = gaze->filter};
    dg_hit hit = {0};
    dg_query_result result = gaze->segment(gaze->frame->scene->user, &query, &hit);
    dg_perception_stats *stats = &gaze->perception->stats;
    stats->rays++;
    stats->unanswered += result != DG_QUERY_CLEAR && result != DG_QUERY_HIT &&
                         result != DG_QUERY_STARTED_OVERLAPPING;
    return result == DG_QUERY_CLEAR;
}

static bool sees_point(const dg_gaze *gaze, vec3 point) {
    vec3 offset = vec3_sub(point, gaze->eye);
    double distance = vec3_length(offset);
    if (distance > gaze->range) return false;
    bool is_all_round = gaze->field.cos <= -1;
    if (!is_all_round && vec3_dot(offset, gaze->field.axis) < gaze->field.cos * distance) {
        return false;
    }
    return dg_line_is_clear(gaze, point);
}

bool dg_sees_disc(const dg_gaze *gaze, vec3 center, vec3 unit_normal, double radius) {
    if (sees_point(gaze, center)) return true;
    if (radius == 0) return false;
    const dg_converter *space = &gaze->perception->converter;
    vec3 up = vec3_direction(vec3_across(space->up, unit_normal), space->back);
    vec3 side = vec3_cross(up, unit_normal);
    return sees_point(gaze, vec3_along(center, up, radius)) ||
           sees_point(gaze, vec3_along(center, side, radius)) ||
           sees_point(gaze, vec3_along(center, side, -radius)) ||
           sees_point(gaze, vec3_along(center, up, -radius));
}

bool dg_may_see_sphere(const dg_gaze *gaze, vec3 center, double radius) {
    vec3 offset = vec3_sub(center, gaze->eye);
    double reach = gaze->range + radius;
    dg_cone cone = dg_cone_round_sphere(offset, radius);
    if (vec3_dot(offset, offset) > reach * reach || !dg_cones_meet(&cone, &gaze->field)) {
        gaze->perception->stats.out_of_view++;
        return false;
    }
    if (!dg_cells_admit(gaze, center, radius, &cone)) {
        gaze->perception->stats.out_of_cells++;
        return false;
    }
    return true;
}

bool dg_sees_sphere(const dg_gaze *gaze, vec3 center, double radius) {
    if (!dg_may_see_sphere(gaze, center, radius)) return false;
    vec3 towards = vec3_direction(vec3_sub(center, gaze->eye), gaze->field.axis);
    return dg_sees_disc(gaze, center, towards, radius * SPHERE_SAMPLE_SHARE);
}
