// The last stage: the sample and the new state are accepted together.
#include "director/director.h"

// Below these, in metres and radians a second, the camera is at rest.
static const double RESTING_SPEED = 1e-3;
static const double RESTING_TURN_RATE = 1e-3;

static inline dg_camera camera_of(const dg_converter *space, const dg_shot *shot) {
    return (dg_camera){dg_pose_out(space, shot->eye, shot->rotation),
                       dg_lens_out(space, shot->lens)};
}

static void report_blend(const dg_update *update, dg_sample *sample) {
    const dg_converter *space = &update->director->converter;
    const dg_director_state *next = update->next;
    dg_blend_report *report = &sample->blend;
    report->active = next->blending;
    report->to = camera_of(space, &update->rig.shot);
    report->from = next->blending ? camera_of(space, &update->outgoing.shot) : report->to;
    report->from_rig = (next->blending ? &next->blend.outgoing : &next->live)->selection.rig;
    report->weight = next->blending ? (float)next->blend.weight : 1;
}

static bool is_at_rest(const dg_update *update, double elapsed) {
    const dg_safe_pose *last = &update->next->base;
    const dg_safe_pose *now = &update->base;
    if (update->next->blending || update->cut) return false;
    quat turn = quat_mul(now->rotation, quat_inverse(last->rotation));
    double zoom =
        fabs((double)now->lens.fov_y - last->lens.fov_y) +
        fabs((double)now->lens.height - last->lens.height) / dg_max(now->lens.height, 1e-9);
    bool still = vec3_distance(now->eye, last->eye) <= RESTING_SPEED * elapsed + 1e-9 &&
                 2 * vec3_length(quat_axis_part(turn)) + zoom <= RESTING_TURN_RATE * elapsed + 1e-9;
    // A pause does not show that the camera has arrived.
    return still && (elapsed > 0 || last->at_rest);
}

static void report_motion(dg_update *update, dg_sample *sample) {
    const dg_converter *space = &update->director->converter;
    const dg_safe_pose *last = &update->next->base;
    dg_safe_pose *now = &update->base;
    double elapsed = update->elapsed[update->clock];
    vec3 velocity = update->cut || elapsed < 1e-9
                        ? VEC3_ZERO
                        : vec3_scale(vec3_sub(now->eye, last->eye), 1 / elapsed);
    sample->listener = (dg_listener){dg_pose_out(space, now->eye, now->rotation),
                                     vec3_narrow(dg_point_out(space, velocity))};
    sample->at_rest = now->at_rest = is_at_rest(update, elapsed);
    if (now->at_rest && !last->at_rest) sample->events |= DG_EVENT_AT_REST;

    vec3 origin;
    vec3 direction;
    dg_reticle_ray(update->frame, now, &origin, &direction);
    sample->reticle_ray =
        (dg_ray){dg_point_out(space, origin), vec3_narrow(dg_direction_out(space, direction))};
}

static void report_subject(const dg_update *update, dg_sample *sample) {
    const dg_converter *space = &update->director->converter;
    const dg_shot *shot = &update->shot;
    const dg_visibility_state *sight = &update->next->sight;
    vec3 eye = update->base.eye;
    sample->pivot = dg_point_out(space, shot->pivot);
    sample->requested_distance = (float)dg_length_out(space, vec3_distance(shot->eye, shot->pivot));
    sample->distance = (float)dg_length_out(space, vec3_distance(eye, shot->pivot));
    sample->visible = (float)update->visible;
    sample->viewpoint = sight->choice;
    if (shot->has_subject) {
        sample->subject_fade =
            (float)dg_subject_fade(&update->def->fade, vec3_distance(eye, shot->subject));
    } else if (shot->is_inside_subject) {
        sample->subject_fade = 1;
    }
    sample->occluder_count = sight->occluders.count;
    for (uint32_t i = 0; i < sight->occluders.count; i++)
        sample->occluders[i] = sight->occluders.list[i];
}

static void write_sample(dg_update *update, dg_sample *sample) {
    const dg_director *director = update->director;
    const dg_converter *space = &director->converter;
    const dg_frame *frame = update->frame;
    dg_advise_aim(update);
    *sample = (dg_sample){
        .position = dg_point_out(space, update->eye),
        .rotation = dg_rotation_out(space, update->rotation),
        .lens = dg_lens_out(space, update->lens),
        .viewport = frame->viewport,
        .cut = update->cut,
        .discontinuity = director->sample.discontinuity + (update->cut != DG_CUT_NONE),
        .quality = update->quality,
        .guard_radius = (float)dg_length_out(space, update->guard.radius),
        .guard_lead = (float)dg_length_out(space, update->guard.lead),
        .view_id = director->config.view_id,
        .sequence = frame->sequence ? frame->sequence : director->sample.sequence + 1,
        .previous_tick = frame->previous_tick,
        .current_tick = frame->current_tick,
        .alpha = frame->alpha,
        .discarded_time = update->elapsed[update->clock] - update->dt[update->clock],
        .queries = update->scene_query.used,
        .rig = update->next->live.selection.rig,
        .events = update->events | (update->cut ? DG_EVENT_CUT : 0),
        .aim_advice = update->advice,
        .user = update->def->user,
        .motion_blur = update->cut ? 0 : director->comfort.motion_blur,
        .lost_target = update->loss.target,
        .lost_edges = update->loss.edges,
        .space = director->space,
    };
    sample->user.focus_distance = (float)dg_length_out(space, sample->user.focus_distance);
    if (dg_has_playback(update->rig.def)) {
        sample->playback = update->rig.input->own.playback.report;
        sample->playback.distance = dg_length_out(space, sample->playback.distance);
    }
    report_subject(update, sample);
    report_blend(update, sample);
    report_motion(update, sample);
    dg_report_pixels(update, sample);
    if (update->has_cutaway) dg_report_cutaway(update, &sample->cutaway);
}

void dg_publish(dg_update *update, dg_sample *out) {
    dg_director *director = update->director;
    dg_director_state *next = update->next;
    write_sample(update, out);
    if (update->preview) return;

    if (next->blending) dg_remember_blend(update);
    next->base = update->base;
    next->frame_sequence = update->frame->sequence;
    dg_swap_states(director);
    dg_commit_effects(update);
    director->pending = (dg_pending){0};
    director->sample = *out;
    director->has_sample = true;
}
