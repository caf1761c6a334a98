// Where a shot's subject is in a view, and turning the view back to it.
#include "collision/shot.h"

#include "base/lens.h"

// `half` is half the view's width or height at `depth`.
static double reach_towards(const dg_lens *lens, double half, double depth, double radius,
                            double edge) {
    double slope = lens->projection == DG_PROJECTION_ORTHOGRAPHIC ? 0 : edge * half / depth;
    return radius * sqrt(1 + slope * slope) / half;
}

double dg_radius_on_screen(const dg_lens *lens, double stretch, double depth, double radius,
                           double edge) {
    return reach_towards(lens, stretch * dg_lens_half_height(lens, depth), depth, radius, edge);
}

uint32_t dg_sides_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere, dg_place home,
                          dg_place reach) {
    double depth = -sphere.centre.z;
    double half_height = dg_lens_half_height(lens, depth);
    uint32_t crossed = 0;
    for (uint32_t bit = DG_LOST_LEFT; bit <= DG_LOST_BOTTOM; bit <<= 1) {
        bool upright = bit <= DG_LOST_RIGHT;
        double side = bit & (DG_LOST_RIGHT | DG_LOST_TOP) ? 1 : -1;
        double half = upright ? half_height * aspect : half_height;
        double room = upright ? reach.x : reach.y;
        double edge = side * (upright ? home.x : home.y) + room;
        double at = side * (upright ? sphere.centre.x : sphere.centre.y) / half;
        if (room > 0 && at + reach_towards(lens, half, depth, sphere.radius, edge) > edge)
            crossed |= bit;
    }
    return crossed;
}

uint32_t dg_edges_crossed(const dg_lens *lens, double aspect, dg_fit_sphere sphere) {
    const double whole = 1 + 2 * DG_FIT_SLACK;
    double depth = -sphere.centre.z * (1 + DG_FIT_SLACK);
    if (depth - sphere.radius < lens->near_clip) return DG_LOST_NEAR;
    bool is_far =
        lens->projection != DG_PROJECTION_INFINITE && depth + sphere.radius > lens->far_clip;
    return (is_far ? DG_LOST_FAR : 0) |
           dg_sides_crossed(lens, aspect, sphere, (dg_place){0}, (dg_place){whole, whole});
}

// Framing may put the subject exactly on its limit, and rounding a little beyond.
static double loosened(double limit) { return limit > 0 ? limit + 1e-4 : 0; }

static uint32_t edges_past(const dg_shot *shot, vec3 local, double aspect) {
    dg_fit_sphere sphere = {local, shot->subject_radius};
    uint32_t edges = dg_edges_crossed(&shot->lens, aspect, sphere) & ~(uint32_t)DG_LOST_FAR;
    if (edges) return edges;
    dg_place limit = {loosened(shot->hard_limit.x), loosened(shot->hard_limit.y)};
    edges = dg_sides_crossed(&shot->lens, aspect, sphere, shot->home, limit);
    return edges ? edges | DG_LOST_LIMIT : 0;
}

uint32_t dg_subject_edges(const dg_shot *shot, vec3 eye, quat rotation, double aspect) {
    if (!shot->has_subject) return 0;
    vec3 local = quat_unrotate(rotation, vec3_sub(shot->subject, eye));
    // Most shots are of a point that is well on screen, with no limit to keep. An angle is less
    // than its tangent, which saves working that out.
    const dg_lens *lens = &shot->lens;
    double least_half =
        (lens->projection == DG_PROJECTION_ORTHOGRAPHIC ? lens->height : -local.z * lens->fov_y) /
        2;
    bool is_plain = shot->subject_radius + shot->hard_limit.x + shot->hard_limit.y == 0;
    bool is_shown = -local.z >= lens->near_clip && fabs(local.y) <= least_half &&
                    fabs(local.x) <= least_half * aspect;
    return is_plain && is_shown ? 0 : edges_past(shot, local, aspect);
}

double dg_subject_fade(const dg_fade_def *def, double distance) {
    if (distance >= def->subject_start) return 0;
    if (distance <= def->subject_end) return 1;
    return dg_smoothstep((def->subject_start - distance) / (def->subject_start - def->subject_end));
}

void dg_warp_shot(const dg_rigid *warp, dg_shot *shot) {
    dg_warp_point(warp, &shot->eye);
    dg_warp_rotation(warp, &shot->rotation);
    dg_warp_direction(warp, &shot->up);
    dg_warp_point(warp, &shot->pivot);
    dg_warp_point(warp, &shot->body);
    dg_warp_direction(warp, &shot->velocity);
    dg_warp_direction(warp, &shot->shoulder);
    dg_warp_point(warp, &shot->subject);
    dg_warp_rotation(warp, &shot->subject_rotation);
}

// How far the subject may slide from its place, as a share of the whole vertical field of view.
static const double SLIDE_LIMIT = 0.297;

// Near straight up or down, a level horizon would need the view to spin. Between these sines of the
// angle from the pole, levelling gives way to the shortest turn.
static const double LEVEL_BEYOND = 0.15;
static const double SHORTEST_WITHIN = 0.03;

// The turn from one view direction to another that leaves the horizon as it was.
static quat level_turn(vec3 from, vec3 to, vec3 up) {
    vec3 from_level = vec3_across(from, up);
    vec3 to_level = vec3_across(to, up);
    vec3 heading = vec3_direction(from_level, VEC3_RIGHT);
    vec3 tilted = vec3_along(vec3_scale(up, vec3_dot(to, up)), heading, vec3_length(to_level));
    quat turn = quat_mul(dg_quat_between(heading, vec3_direction(to_level, VEC3_RIGHT), up),
                         dg_quat_between(from, tilted, up));

    double from_pole = sqrt(dg_min(vec3_dot(from_level, from_level), vec3_dot(to_level, to_level)));
    if (from_pole >= LEVEL_BEYOND) return turn;
    double levelling = dg_max(from_pole - SHORTEST_WITHIN, 0) / (LEVEL_BEYOND - SHORTEST_WITHIN);
    return dg_quat_mix(dg_quat_between(from, to, up), turn, levelling);
}

quat dg_reaim(const dg_shot *shot, vec3 eye, vec3 pivot_shift, double share) {
    if (!shot->has_subject || share == 0) return shot->rotation;
    // Seen from a short boom, a pivot that was nudged off a wall would swing the view a long way.
    vec3 subject = vec3_add(shot->subject, pivot_shift);
    vec3 planned = vec3_sub(subject, shot->eye);
    vec3 actual = vec3_sub(subject, eye);
    vec3 axis = vec3_cross(planned, actual);
    double sine = vec3_length(axis);
    if (sine <= 1e-9 * vec3_dot(planned, planned) + 1e-12) return shot->rotation;

    double slide = dg_atan2(sine, vec3_dot(planned, actual));
    double angle = dg_max(share * slide, slide - SLIDE_LIMIT * shot->lens.fov_y);
    // With the eye all but on the subject, the direction to it swings wildly and means nothing.
    double nearness = dg_min(vec3_length(actual), vec3_length(planned)) / shot->lens.near_clip;
    angle = dg_min(angle * dg_min(nearness, 1), dg_most_reaim(share));

    vec3 forward = quat_forward(shot->rotation);
    vec3 turned = quat_rotate(dg_quat_about(vec3_scale(axis, 1 / sine), angle), forward);
    return quat_mul(level_turn(forward, turned, shot->up), shot->rotation);
}
