// Points a new rig where the player was looking, or at what the player was aiming at.
#include "blend/aim.h"
#include "control/aim_state.h"

#include <string.h>

// Where the reticle is taken to be when it is on nothing, in metres.
static const double AIM_RANGE = 1000;

// Each pass shrinks the error by the ratio of the shoulder offset to the range.
enum { AIM_PASSES = 8 };

static vec3 point_under_reticle(const dg_handover_job *job) {
    vec3 origin;
    vec3 direction;
    dg_reticle_ray(job->frame, job->last, &origin, &direction);
    if (!job->scene_query->scene) return vec3_along(origin, direction, AIM_RANGE);
    job->scene_query->filter.mask = job->rig->def->visibility.mask;
    // A cutaway's eye may be in a wall or a sealed room, so the ray starts as near abreast of the
    // subject as the subject can reach.
    const dg_cutaway_report *cutaway = &job->last_sample->cutaway;
    if (cutaway->aperture.openness > 0) {
        vec3 sight = dg_point_in(job->scene_query->converter, cutaway->sight);
        vec3 aside = vec3_across(vec3_sub(origin, sight), direction);
        dg_contact wall = dg_probe_between(job->scene_query, DG_PURPOSE_AIM_POINT, sight,
                                           vec3_add(sight, aside), job->last->lens.near_clip);
        origin = vec3_add(sight, vec3_limit(aside, wall.distance));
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
