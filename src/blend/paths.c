// The ways from one shot to another.
#include "base/lens.h"
#include "blend/blend.h"

// Ends whose bodies are further apart than this are not of one subject.
static const double SAME_BODY = 1;

static double mix_in_log_scale(double from, double to, double weight) {
    return from * dg_pow(to / from, weight);
}

// In log scale, a zoom looks equally fast from start to end.
static dg_lens mix_lenses(const dg_lens *from, const dg_lens *to, double weight) {
    dg_lens lens = *to;
    lens.far_clip = (float)dg_max(from->far_clip, to->far_clip);
    lens.near_clip = (float)dg_lerp(from->near_clip, to->near_clip, weight);
    if (to->projection == DG_PROJECTION_ORTHOGRAPHIC) {
        lens.height = (float)mix_in_log_scale(from->height, to->height, weight);
    } else if (from->fov_y != to->fov_y) {
        double spread =
            mix_in_log_scale(dg_tan(from->fov_y / 2.0), dg_tan(to->fov_y / 2.0), weight);
        lens.fov_y = (float)(2 * dg_atan2(spread, 1));
    }
    return lens;
}

// Starts along the shortest arc, and keeps to that side even when the ends drift past half a turn.
static quat mix_rotations(quat from, quat to, double weight, dg_blend_route *route) {
    quat turn = quat_mul(to, quat_inverse(from));
    if (!route->chosen) route->turn = dg_quat_from_turn(dg_quat_to_turn(turn));
    if (quat_dot(turn, route->turn) < 0) turn = quat_scale(turn, -1);
    route->turn = turn;
    vec3 axis = quat_axis_part(turn);
    double sine = vec3_length(axis);
    if (sine < 1e-12) return from;
    double angle = 2 * dg_atan2(sine, turn.w);
    return quat_mul(dg_quat_about(vec3_scale(axis, 1 / sine), weight * angle), from);
}

// Turns about up and tilts as two separate motions, so that two level cameras blend level.
static quat mix_rotations_level(const dg_shot *from, const dg_shot *to, double weight,
                                dg_blend_route *route) {
    quat turn = quat_mul(to->rotation, quat_inverse(from->rotation));
    double twist = 2 * dg_atan2(vec3_dot(quat_axis_part(turn), to->up), turn.w);
    route->twist += dg_wrap_angle(twist - route->twist);
    quat untwisted = quat_mul(dg_quat_about(to->up, -route->twist), to->rotation);
    return quat_mul(dg_quat_about(to->up, weight * route->twist),
                    mix_rotations(from->rotation, untwisted, weight, route));
}

static vec3 seen_from(const dg_shot *shot, vec3 point) {
    return quat_unrotate(shot->rotation, vec3_sub(point, shot->eye));
}

static bool faces_subject(const dg_shot *shot) {
    return -seen_from(shot, shot->subject).z > shot->lens.near_clip;
}

dg_blend_path dg_usable_path(dg_blend_path wanted, const dg_shot *from, const dg_shot *to) {
    if (wanted == DG_BLEND_AROUND && (from->has_subject || to->has_subject)) return wanted;
    if (wanted != DG_BLEND_FRAMED || !from->has_subject || !to->has_subject) return DG_BLEND_LINEAR;
    return faces_subject(from) && faces_subject(to) ? DG_BLEND_FRAMED : DG_BLEND_AROUND;
}

static double half_height_at(const dg_lens *lens, double z) {
    return dg_lens_half_height(lens, dg_max(-z, lens->near_clip));
}

// In log scale, as the lens is, so the subject's size changes at a steady rate from one end's to
// the other's. A subject that has since got behind an end's near plane adds the rest in a straight
// line.
static double mix_depth(double from, double to, double near_clip, double weight) {
    return mix_in_log_scale(dg_max(from, near_clip), dg_max(to, near_clip), weight) +
           dg_lerp(dg_min(from - near_clip, 0), dg_min(to - near_clip, 0), weight);
}

// Where the subject is in the blended camera's frame, given where it is in each end's.
static vec3 mix_framing(vec3 start, vec3 end, const dg_shot *from, const dg_shot *to,
                        const dg_lens *lens, double weight) {
    double z = lens->projection == DG_PROJECTION_ORTHOGRAPHIC
                   ? dg_lerp(start.z, end.z, weight)
                   : -mix_depth(-start.z, -end.z, lens->near_clip, weight);
    vec3 on_screen = vec3_lerp(vec3_scale(start, 1 / half_height_at(&from->lens, start.z)),
                               vec3_scale(end, 1 / half_height_at(&to->lens, end.z)), weight);
    double size = half_height_at(lens, z);
    return (vec3){on_screen.x * size, on_screen.y * size, z};
}

static vec3 mix_around(vec3 start, vec3 end, double weight) {
    double radius = dg_lerp(vec3_length(start), vec3_length(end), weight);
    return vec3_scale(vec3_direction(vec3_lerp(start, end, weight), VEC3_FORWARD), radius);
}

static void go_round_subject(const dg_shot *from, const dg_shot *to, vec3 from_subject,
                             vec3 to_subject, double weight, dg_blend_route *route, dg_shot *out) {
    vec3 start = seen_from(from, from_subject);
    vec3 end = seen_from(to, to_subject);
    vec3 seen = route->path == DG_BLEND_FRAMED
                    ? mix_framing(start, end, from, to, &out->lens, weight)
                    : mix_around(start, end, weight);
    out->rotation = mix_rotations_level(from, to, weight, route);
    out->eye = vec3_sub(out->subject, quat_rotate(out->rotation, seen));

    // The arc may cross a wall that neither end is behind. So mid-way the boom hangs from the
    // subject, and an end's own pivot is reached along that end's line of sight.
    vec3 offset =
        weight < 0.5 ? vec3_sub(from->pivot, from_subject) : vec3_sub(to->pivot, to_subject);
    out->pivot = vec3_along(out->subject, offset, fabs(2 * weight - 1));
}

// Between projections the eye goes far, and only a framed path keeps pace with the lens by itself.
static void fit_lens_to_path(const dg_shot *from, const dg_shot *to, double weight, dg_shot *out) {
    double start = seen_from(from, (from->has_subject ? from : to)->subject).z;
    double end = seen_from(to, (to->has_subject ? to : from)->subject).z;
    double depth = -seen_from(out, out->subject).z;
    if (dg_min(-dg_max(start, end), depth) <= out->lens.near_clip) return;
    double half = mix_in_log_scale(half_height_at(&from->lens, start),
                                   half_height_at(&to->lens, end), weight);
    out->lens.fov_y = (float)dg_clamp(2 * dg_atan2(half, depth), 1e-6, DG_MAX_FOV);
}

static double ear_depth_of(const dg_shot *shot, vec3 subject) {
    return shot->ear_depth > 0 ? shot->ear_depth : dg_max(-seen_from(shot, subject).z, 1e-9);
}

void dg_mix_shots(const dg_shot *from, const dg_shot *to, double weight, dg_blend_route *route,
                  dg_shot *out) {
    bool flattens = dg_blend_flattens(from, to);
    dg_shot stand_in;
    if (flattens && dg_is_orthographic(from)) {
        stand_in = dg_in_perspective(from, to);
        from = &stand_in;
    } else if (flattens && dg_is_orthographic(to)) {
        stand_in = dg_in_perspective(to, from);
        to = &stand_in;
    }
    if (!route->chosen) route->path = dg_usable_path(route->path, from, to);
    const dg_shot *first = from->has_subject ? from : to;
    const dg_shot *second = to->has_subject ? to : from;
    const dg_shot *nearer = weight < 0.5 ? first : second;
    *out = (dg_shot){
        .lens = mix_lenses(&from->lens, &to->lens, weight),
        .up = vec3_direction(vec3_lerp(from->up, to->up, weight), to->up),
        .velocity = vec3_lerp(from->velocity, to->velocity, weight),
        .shoulder_shrink = dg_lerp(from->shoulder_shrink, to->shoulder_shrink, weight),
        .has_subject = first->has_subject,
        .is_inside_subject = from->is_inside_subject && to->is_inside_subject,
        .subject = vec3_lerp(first->subject, second->subject, weight),
        .subject_rotation = nearer->subject_rotation,
        .subject_is_target = nearer->subject_is_target,
        .subject_id = nearer->subject_id,
        .subject_radius = dg_lerp(first->subject_radius, second->subject_radius, weight),
        .mounted = dg_lerp(from->mounted, to->mounted, weight),
        .flatness = flattens ? dg_max(dg_lerp(from->flatness, to->flatness, weight), 1e-9) : 0,
        .flat_depth = from->flat_depth > 0 ? from->flat_depth : to->flat_depth,
    };
    if (from->ear_depth > 0 || to->ear_depth > 0)
        out->ear_depth =
            dg_lerp(ear_depth_of(from, first->subject), ear_depth_of(to, second->subject), weight);
    if (route->path == DG_BLEND_LINEAR) {
        out->eye = vec3_lerp(from->eye, to->eye, weight);
        out->rotation = mix_rotations(from->rotation, to->rotation, weight, route);
        out->pivot = vec3_lerp(from->pivot, to->pivot, weight);
    } else {
        go_round_subject(from, to, first->subject, second->subject, weight, route, out);
    }
    route->chosen = true;
    if (flattens && out->has_subject && route->path != DG_BLEND_FRAMED)
        fit_lens_to_path(from, to, weight, out);

    vec3 shoulder = vec3_lerp(quat_unrotate(from->rotation, from->shoulder),
                              quat_unrotate(to->rotation, to->shoulder), weight);
    out->shoulder = quat_rotate(out->rotation, shoulder);
    bool one_body = vec3_distance(from->body, to->body) < SAME_BODY;
    out->body = one_body ? vec3_lerp(from->body, to->body, weight) : out->pivot;
}
