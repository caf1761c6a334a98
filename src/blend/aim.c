// What the director has to say about aiming. The aim is the game's, and gets only a rig's limits.
#include "base/lens.h"
#include "control/aim_state.h"
#include "replay/tracing.h"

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

static vec3 point_under_reticle(dg_update *update) {
    vec3 origin;
    vec3 direction;
    dg_reticle_ray(update->frame, &update->next->base, &origin, &direction);
    if (!update->scene_query.scene) return vec3_along(origin, direction, AIM_RANGE);
    update->scene_query.filter.mask = update->rig.def->visibility.mask;
    dg_contact contact =
        dg_probe_sweep(&update->scene_query, DG_PURPOSE_AIM_POINT, origin, direction, AIM_RANGE, 0);
    return vec3_along(origin, direction, dg_is_hit(&contact) ? contact.distance : AIM_RANGE);
}

static void aim_look_along(dg_look *look, vec3 direction) {
    dg_yaw_pitch angles = dg_look_angles(quat_unrotate(look->level, direction), look->yaw);
    look->yaw += dg_wrap_angle(angles.yaw - look->yaw);
    look->pitch = angles.pitch;
}

// The eye moves with the aim, so this tries the rig, corrects the aim, and tries again.
static void aim_at_point(dg_update *update, dg_look *look, vec3 point) {
    for (int pass = 0; pass < AIM_PASSES; pass++) {
        dg_rig_state state;
        memset(&state, 0, sizeof state);
        dg_rig_input input = *update->rig.input;
        input.prime = true;
        dg_rig_step trial = {.def = update->rig.def, .input = &input, .state = &state};
        dg_rig_run(&trial);
        vec3 origin;
        vec3 direction;
        dg_safe_pose pose = {
            .eye = trial.shot.eye, .rotation = trial.shot.rotation, .lens = trial.shot.lens};
        dg_reticle_ray(update->frame, &pose, &origin, &direction);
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

void dg_hand_over_aim(dg_update *update, dg_handover handover) {
    const dg_aim_settings *limits = &update->rig.def->aim;
    dg_look *look = &update->next->live.input.look;
    aim_look_along(look, quat_forward(update->next->base.rotation));
    if (handover == DG_HANDOVER_AIM_POINT) aim_at_point(update, look, point_under_reticle(update));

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
    update->advice =
        (dg_aim_advice){.has_suggestion = true, .yaw = look->yaw, .pitch = look->pitch};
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

dg_status dg_director_set_reference_fov(dg_director *director, float fov_y) {
    if (!DG_GIVEN(director) ||
        !dg_need_that(dg_within(fov_y, (float)DG_MIN_FOV, (float)DG_MAX_FOV), "fov_y", fov_y,
                      "be in radians, between 1deg and 179deg"))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_REFERENCE_FOV, .fov_y = fov_y});
    director->reference_fov = fov_y;
    return dg_conclude(director, DG_OK);
}

static double sensitivity_for(const dg_lens *lens, float reference_fov) {
    if (lens->projection == DG_PROJECTION_ORTHOGRAPHIC || lens->fov_y == reference_fov) return 1;
    return dg_tan(lens->fov_y / 2.0) / dg_tan(reference_fov / 2.0);
}

// A rig that the aim does not steer has no limits worth blending from.
static bool blends_limits(const dg_blend *blend, const dg_rig_def *from) {
    return blend->transition.handover == DG_HANDOVER_NONE &&
           dg_is_steered_by_aim(from, &blend->outgoing.input);
}

void dg_mix_aim_limits(const dg_blend *blend, const dg_rig_def *from, const dg_aim_settings *to,
                       dg_aim_settings *out) {
    const dg_aim_settings *start = blends_limits(blend, from) ? &from->aim : to;
    out->pitch_min = mix_limit(start->pitch_min, to->pitch_min, blend->weight);
    out->pitch_max = mix_limit(start->pitch_max, to->pitch_max, blend->weight);
    // A range that shrank to nothing, or grew from it, would squeeze out the player's zoom.
    if (!dg_aim_has_zoom(start) || !dg_aim_has_zoom(to)) start = to;
    out->zoom_min = mix_limit(start->zoom_min, to->zoom_min, blend->weight);
    out->zoom_max = mix_limit(start->zoom_max, to->zoom_max, blend->weight);
}

static void advise_limits(dg_update *update) {
    const dg_director *director = update->director;
    const dg_blend *blend = &update->next->blend;
    const dg_aim_settings *to = &update->rig.def->aim;
    const dg_rig_def *from = &director->held[update->next->blending ? blend->held : 0];
    bool is_steered = dg_is_steered_by_aim(update->rig.def, update->rig.input);
    dg_aim_advice *advice = &update->advice;
    dg_aim_settings limits = *to;
    if (update->next->blending && blends_limits(blend, from)) {
        advise_yaw_limits(advice, &from->aim, to, blend->weight);
        dg_mix_aim_limits(blend, from, to, &limits);
    } else {
        advise_yaw_limits(advice, to, to, 1);
    }
    advice->pitch_min = limits.pitch_min;
    advice->pitch_max = limits.pitch_max;
    double units = director->converter.units_per_meter;
    advice->zoom_min = is_steered ? (float)(units * limits.zoom_min) : 0;
    advice->zoom_max = is_steered ? (float)(units * limits.zoom_max) : 0;
    advice->keep_angle_limits = !is_steered;
}

static bool aim_takes_limits(const dg_update *update) {
    const dg_aim *aim = update->frame->aim;
    return aim && aim->follows_rig && !update->advice.keep_angle_limits;
}

void dg_limit_look(dg_update *update) {
    advise_limits(update);
    if (!aim_takes_limits(update) || update->advice.has_suggestion) return;
    // A copy, since the update may yet fail.
    dg_aim aim = *update->frame->aim;
    dg_aim_follow_rig(&aim, &update->advice);
    dg_look *look = &update->next->live.input.look;
    look->yaw = aim.yaw;
    look->pitch = aim.pitch;
}

// The frame points to a const aim so that a game can pass one. An aim that follows the rig has
// asked for this write, without which it would aim and walk where the view may not look.
void dg_advise_aim(dg_update *update) {
    update->advice.sensitivity_scale =
        (float)sensitivity_for(&update->base.lens, update->director->reference_fov);
    if (aim_takes_limits(update) && !update->preview)
        dg_aim_follow_rig((dg_aim *)update->frame->aim, &update->advice);
}
