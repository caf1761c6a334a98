// The aim is the game's, and gets only a rig's limits and suggestions.
#include "blend/aim.h"

#include "base/lens.h"
#include "control/aim_state.h"

#include <string.h>

// Where the reticle is taken to be when it is on nothing, in metres.
static const double AIM_RANGE = 1000;

// Each pass shrinks the error by the ratio of the shoulder offset to the range.
enum { AIM_PASSES = 8 };

// Turns a direction in the camera's frame into the one through the reticle.
static vec3 reticle_on_near_plane(const dg_frame *frame, const dg_lens *lens) {
    if (frame->reticle.x == 0 && frame->reticle.y == 0) return (vec3){0, 0, -lens->near_clip};
    double per_pixel = 2 * dg_lens_half_height(lens, lens->near_clip) / frame->viewport.height;
    return (vec3){frame->reticle.x * per_pixel, -frame->reticle.y * per_pixel, -lens->near_clip};
}

void dg_reticle_ray(const dg_frame *frame, const dg_safe_pose *pose, vec3 *origin,
                    vec3 *direction) {
    vec3 offset = quat_rotate(pose->rotation, reticle_on_near_plane(frame, &pose->lens));
    *origin = vec3_add(pose->eye, offset);
    *direction = pose->lens.projection == DG_PROJECTION_ORTHOGRAPHIC
                     ? quat_forward(pose->rotation)
                     : vec3_scale(offset, 1 / vec3_length(offset));
}

static vec3 point_under_reticle(const dg_handover_job *job) {
    vec3 origin;
    vec3 direction;
    dg_reticle_ray(job->frame, job->last, &origin, &direction);
    if (!job->scene_query->scene) return vec3_along(origin, direction, AIM_RANGE);
    job->scene_query->filter.mask = job->rig->def->visibility.mask;
    // That eye may be in a wall or a sealed room, so the ray starts as near abreast of the subject
    // as the subject can reach.
    if (job->sight) {
        vec3 aside = vec3_across(vec3_sub(origin, *job->sight), direction);
        dg_contact wall = dg_probe_between(job->scene_query, DG_PURPOSE_AIM_POINT, *job->sight,
                                           vec3_add(*job->sight, aside), job->last->lens.near_clip);
        origin = vec3_add(*job->sight, vec3_limit(aside, wall.distance));
    }
    dg_contact contact =
        dg_probe_sweep(job->scene_query, DG_PURPOSE_AIM_POINT, origin, direction, AIM_RANGE, 0);
    return vec3_along(origin, direction, dg_is_hit(&contact) ? contact.distance : AIM_RANGE);
}

static void aim_look_along(dg_look *look, vec3 direction) {
    dg_yaw_pitch angles = dg_look_angles(quat_unrotate(look->level, direction), look->yaw);
    look->yaw += dg_wrap_angle(angles.yaw - look->yaw);
    look->pitch = angles.pitch;
}

// The eye moves with the aim, so this tries the rig, corrects the aim, and tries again.
static void aim_at_point(const dg_handover_job *job, dg_look *look, vec3 point) {
    for (int pass = 0; pass < AIM_PASSES; pass++) {
        dg_rig_state state;
        memset(&state, 0, sizeof state);
        dg_rig_input input = *job->rig->input;
        input.prime = true;
        dg_rig_step trial = {.recipe = job->rig->recipe,
                             .def = job->rig->def,
                             .input = &input,
                             .state = &state,
                             .rigs = job->rig->rigs};
        dg_rig_run(&trial);
        vec3 origin;
        vec3 direction;
        dg_safe_pose pose = {
            .eye = trial.shot.eye, .rotation = trial.shot.rotation, .lens = trial.shot.lens};
        dg_reticle_ray(job->frame, &pose, &origin, &direction);
        // Sighting from abreast of the pivot, which the turn hardly moves, converges fastest.
        origin =
            vec3_along(origin, direction, vec3_dot(vec3_sub(trial.shot.pivot, origin), direction));
        vec3 wanted = vec3_direction(vec3_sub(point, origin), direction);
        // A point behind the character is not something that the player was aiming at.
        if (vec3_dot(wanted, direction) <= 0) return;
        quat correction = dg_quat_between(direction, wanted, trial.shot.up);
        quat aim = quat_mul(look->level, dg_quat_yaw_pitch(look->yaw, look->pitch));
        aim_look_along(look, quat_forward(quat_mul(correction, aim)));
    }
}

void dg_hand_over_aim(const dg_handover_job *job, dg_aim_advice *out) {
    const dg_aim_settings *limits = &job->rig->def->aim;
    dg_look *look = job->look;
    aim_look_along(look, quat_forward(job->last->rotation));
    if (job->handover == DG_HANDOVER_AIM_POINT) aim_at_point(job, look, point_under_reticle(job));

    look->pitch = dg_clamp(look->pitch, limits->pitch_min, limits->pitch_max);
    if (limits->limit_yaw) {
        double middle = ((double)limits->yaw_min + limits->yaw_max) / 2;
        look->yaw =
            dg_clamp(middle + dg_wrap_angle(look->yaw - middle), limits->yaw_min, limits->yaw_max);
    }
    // The suggestion is a jump, and the game's setting of it will not be another.
    look->discontinuity++;
    look->sets++;
    look->driven_for = 0;
    *out = (dg_aim_advice){.has_suggestion = true, .yaw = look->yaw, .pitch = look->pitch};
}

static float mix_limit(float from, float to, double weight) {
    return (float)dg_lerp(from, to, weight);
}

// A yaw without limits counts as having ones that lie a half turn to each side of the other's.
static inline void advise_yaw_limits(dg_aim_advice *advice, const dg_aim_settings *from,
                                     const dg_aim_settings *to, double weight) {
    const dg_aim_settings *limited = to->limit_yaw ? to : from;
    float middle = (limited->yaw_min + limited->yaw_max) / 2;
    float reach = (float)dg_max(DG_PI, limited->yaw_max - middle);
    advice->limit_yaw = from->limit_yaw || to->limit_yaw;
    advice->yaw_min = mix_limit(from->limit_yaw ? from->yaw_min : middle - reach,
                                to->limit_yaw ? to->yaw_min : middle - reach, weight);
    advice->yaw_max = mix_limit(from->limit_yaw ? from->yaw_max : middle + reach,
                                to->limit_yaw ? to->yaw_max : middle + reach, weight);
}

// A rig that the aim does not steer has no limits worth blending from.
static bool blends_limits(const dg_blend *blend, const dg_rig_step *outgoing) {
    return blend->transition.handover == DG_HANDOVER_NONE && dg_obeys_aim(outgoing);
}

void dg_mix_aim_limits(const dg_blend *blend, const dg_rig_step *outgoing,
                       const dg_aim_settings *to, dg_aim_settings *out) {
    const dg_aim_settings *start = blends_limits(blend, outgoing) ? &outgoing->def->aim : to;
    out->pitch_min = mix_limit(start->pitch_min, to->pitch_min, blend->weight);
    out->pitch_max = mix_limit(start->pitch_max, to->pitch_max, blend->weight);
    // A range that shrank to nothing, or grew from it, would squeeze out the player's zoom.
    if (!dg_aim_has_zoom(start) || !dg_aim_has_zoom(to)) start = to;
    out->zoom_min = mix_limit(start->zoom_min, to->zoom_min, blend->weight);
    out->zoom_max = mix_limit(start->zoom_max, to->zoom_max, blend->weight);
}

static void advise_limits(const dg_running_rigs *rigs, double units, dg_aim_advice *advice) {
    const dg_blend *blend = rigs->blend;
    const dg_aim_settings *to = &rigs->live.def->aim;
    bool is_steered = dg_obeys_aim(&rigs->live);
    dg_aim_settings limits = *to;
    if (blend->is_active && blends_limits(blend, &rigs->outgoing)) {
        advise_yaw_limits(advice, &rigs->outgoing.def->aim, to, blend->weight);
        dg_mix_aim_limits(blend, &rigs->outgoing, to, &limits);
    } else {
        advise_yaw_limits(advice, to, to, 1);
    }
    advice->pitch_min = limits.pitch_min;
    advice->pitch_max = limits.pitch_max;
    advice->zoom_min = is_steered ? (float)(units * limits.zoom_min) : 0;
    advice->zoom_max = is_steered ? (float)(units * limits.zoom_max) : 0;
    advice->keep_angle_limits = !is_steered;
}

void dg_limit_look(const dg_running_rigs *rigs, const dg_checked_frame *frame, dg_look *look,
                   dg_aim_advice *advice) {
    advise_limits(rigs, frame->converter->units_per_meter, advice);
    if (!dg_aim_takes_limits(frame->given->aim, advice) || advice->has_suggestion) return;
    // A copy, since the update may yet fail.
    dg_aim aim = *frame->given->aim;
    dg_aim_follow_rig(&aim, advice);
    look->yaw = aim.yaw;
    look->pitch = aim.pitch;
}
