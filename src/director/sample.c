// Writing the sample of an update that has passed every check.
#include "director/stages.h"

// Below these, in metres and radians a second, the camera is at rest.
static const double RESTING_SPEED = 1e-3;
static const double RESTING_TURN_RATE = 1e-3;

static inline dg_camera camera_of(const dg_converter *space, const dg_shot *shot) {
    return (dg_camera){dg_pose_out(space, shot->eye, shot->rotation),
                       dg_lens_out(space, shot->lens)};
}

static void report_blend(const dg_sample_job *job, dg_sample *sample) {
    const dg_converter *space = &job->director->converter;
    const dg_director_state *next = job->next;
    dg_blend_report *report = &sample->blend;
    report->active = next->blend.is_active;
    report->to = camera_of(space, &job->rigs->live.shot);
    report->from = next->blend.is_active ? camera_of(space, &job->rigs->outgoing.shot) : report->to;
    report->from_rig = (next->blend.is_active ? &next->blend.outgoing : &next->live)->selection.rig;
    report->weight = next->blend.is_active ? (float)next->blend.weight : 1;
}

static bool is_at_rest(const dg_sample_job *job, double elapsed) {
    const dg_safe_pose *last = &job->next->safe_pose;
    const dg_safe_pose *now = job->view->safe;
    if (job->rigs->blend->is_active || job->outcome->cut) return false;
    quat turn = quat_mul(now->rotation, quat_inverse(last->rotation));
    double zoom =
        fabs((double)now->lens.fov_y - last->lens.fov_y) +
        fabs((double)now->lens.height - last->lens.height) / dg_max(now->lens.height, 1e-9);
    bool still = vec3_distance(now->eye, last->eye) <= RESTING_SPEED * elapsed + 1e-9 &&
                 2 * vec3_length(quat_axis_part(turn)) + zoom <= RESTING_TURN_RATE * elapsed + 1e-9;
    // A pause does not show that the camera has arrived.
    return still && (elapsed > 0 || last->at_rest);
}

static vec3 ear_of(const dg_safe_pose *pose) {
    if (pose->setback == 0) return pose->eye;
    return vec3_along(pose->eye, quat_forward(pose->rotation), pose->setback);
}

static void report_motion(const dg_sample_job *job, dg_sample *sample) {
    const dg_converter *space = &job->director->converter;
    const dg_safe_pose *last = &job->next->safe_pose;
    const dg_safe_pose *now = job->view->safe;
    double elapsed = job->rigs->elapsed;
    vec3 velocity = job->outcome->cut || elapsed < 1e-9
                        ? VEC3_ZERO
                        : vec3_scale(vec3_sub(ear_of(now), ear_of(last)), 1 / elapsed);
    sample->listener = (dg_listener){dg_pose_out(space, ear_of(now), now->rotation),
                                     vec3_narrow(dg_point_out(space, velocity))};
    sample->at_rest = is_at_rest(job, elapsed);
    if (sample->at_rest && !last->at_rest) sample->events |= DG_EVENT_AT_REST;

    vec3 origin;
    vec3 direction;
    dg_reticle_ray(job->frame->given, now, &origin, &direction);
    sample->reticle_ray =
        (dg_ray){dg_point_out(space, origin), vec3_narrow(dg_direction_out(space, direction))};
}

static vec3 followed_point(const dg_sample_job *job) {
    const dg_rig_step *live = &job->rigs->live;
    const dg_frame *frame = job->frame->given;
    const dg_target *target = dg_find_followed(frame, job->rigs->roles);
    if (!target || (live->recipe->has_control && live->recipe->has_control(frame, live->def)))
        return job->view->merged->shot.pivot;
    return vec3_along(dg_point_in(job->frame->converter, target->position), live->shot.up,
                      target->is_centered ? 0 : live->def->follow.pivot_height);
}

static void report_subject(const dg_sample_job *job, dg_sample *sample) {
    const dg_converter *space = &job->director->converter;
    const dg_shot *shot = &job->view->merged->shot;
    const dg_visibility_state *visibility = &job->next->collision.visibility;
    vec3 eye = job->view->safe->eye;
    sample->pivot = dg_point_out(space, shot->pivot);
    sample->followed = dg_point_out(space, followed_point(job));
    sample->requested_distance = (float)dg_length_out(space, vec3_distance(shot->eye, shot->pivot));
    sample->distance = (float)dg_length_out(space, vec3_distance(eye, shot->pivot));
    sample->visible = (float)job->view->collided->visible;
    sample->viewpoint = visibility->choice;
    if (shot->has_subject) {
        sample->subject_fade = (float)dg_subject_fade(&job->view->merged->def->fade,
                                                      vec3_distance(eye, shot->subject));
    } else if (shot->is_inside_subject) {
        sample->subject_fade = 1;
    }
    sample->occluder_count = visibility->occluders.count;
    for (uint32_t i = 0; i < visibility->occluders.count; i++)
        sample->occluders[i] = visibility->occluders.list[i];
}

static double sensitivity_for(const dg_lens *lens, float reference_fov) {
    if (lens->projection == DG_PROJECTION_ORTHOGRAPHIC || lens->fov_y == reference_fov) return 1;
    return dg_tan(lens->fov_y / 2.0) / dg_tan(reference_fov / 2.0);
}

void dg_write_sample(const dg_sample_job *job, dg_sample *sample) {
    const dg_rig_step *live = &job->rigs->live;
    dg_cut cut = job->outcome->cut;
    const dg_director *director = job->director;
    const dg_converter *space = &director->converter;
    const dg_frame *frame = job->frame->given;
    *sample = (dg_sample){
        .position = dg_point_out(space, job->view->drawn->eye),
        .rotation = dg_rotation_out(space, job->view->drawn->rotation),
        .lens = dg_lens_out(space, job->view->drawn->lens),
        .viewport = frame->viewport,
        .cut = cut,
        .discontinuity = director->sample.discontinuity + (cut != DG_CUT_NONE),
        .quality = job->outcome->quality,
        .guard_radius = (float)dg_length_out(space, job->view->collided->guard.radius),
        .guard_lead = (float)dg_length_out(space, job->view->collided->guard.lead),
        .view_id = director->config.view_id,
        .sequence = frame->sequence ? frame->sequence : director->sample.sequence + 1,
        .previous_tick = frame->previous_tick,
        .current_tick = frame->current_tick,
        .alpha = frame->alpha,
        .discarded_time = job->rigs->elapsed - job->rigs->dt,
        .queries = job->queries,
        .rig = job->next->live.selection.rig,
        .events = job->outcome->events | (cut ? DG_EVENT_CUT : 0),
        .aim_advice = *job->advice,
        .user = job->view->merged->def->user,
        .motion_blur = cut ? 0 : director->comfort.motion_blur,
        .lost_target = job->offscreen.target,
        .lost_edges = job->offscreen.edges,
        .space = director->space,
    };
    sample->user.focus_distance = (float)dg_length_out(space, sample->user.focus_distance);
    sample->aim_advice.sequence = sample->sequence;
    sample->aim_advice.sensitivity_scale =
        (float)(sensitivity_for(&job->view->safe->lens, director->reference_fov) /
                (1 + live->screen_gain));
    if (live->recipe->report) live->recipe->report(live->input, space, sample);
    report_subject(job, sample);
    report_blend(job, sample);
    report_motion(job, sample);
    dg_fill_plain_reports(sample);
}
