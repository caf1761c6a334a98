// The rail and sequence recipes: the eye is where the playback has it, and the view is the
// playback's own or watches a subject.
#include "base/lens.h"
#include "rig/follow.h"
#include "rig/framing.h"

static bool playback_watches(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.look == DG_RAIL_LOOK_TARGET
                                         : def->sequence.track_target;
}

static uint32_t playback_reads(const dg_rig_def *def) {
    bool follows = def->recipe == DG_RECIPE_RAIL && def->rail.drive == DG_RAIL_DRIVE_NEAREST;
    return (follows ? DG_READS_FOLLOW : 0) | (playback_watches(def) ? DG_READS_LOOK_AT : 0);
}

// Tangents may carry a track beyond its keys, and so out of its field's range.
static void take_track(const dg_playback *playback, dg_track_id id, double low, double high,
                       float *value) {
    if (dg_has_track(playback->keyed, id))
        *value = (float)dg_clamp(playback->sample.values[id], low, high);
}

void dg_apply_playback(const dg_playback *playback, dg_rig_def *def) {
    const double most = DG_MAX_COORDINATE;
    dg_user_values *user = &def->user;
    take_track(playback, DG_TRACK_EXPOSURE, -most, most, &user->exposure);
    take_track(playback, DG_TRACK_FOCUS_DISTANCE, 0, most, &user->focus_distance);
    take_track(playback, DG_TRACK_VALUE_1, -most, most, &user->value_1);
    take_track(playback, DG_TRACK_VALUE_2, -most, most, &user->value_2);
    take_track(playback, DG_TRACK_VALUE_3, -most, most, &user->value_3);
    take_track(playback, DG_TRACK_VALUE_4, -most, most, &user->value_4);
    if (dg_collision_response_of(def) != DG_COLLISION_PREVENT) def->collision.enabled = false;
}

static void place_playback(dg_rig_step *step) {
    const dg_track_sample *now = &step->input->own.playback.sample;
    dg_shot *shot = &step->shot;
    shot->eye = shot->pivot = shot->body = now->position;
    shot->mounted = 1;
    shot->rotation = dg_rolled(now->rotation, now->roll);
    shot->up = VEC3_UP;
    if (step->input->prime)
        step->state->framing.angles = dg_look_angles(quat_forward(now->rotation), 0);
}

static void frame_playback(dg_rig_step *step) {
    const dg_playback *playback = &step->input->own.playback;
    dg_shot *shot = &step->shot;
    shot->lens = step->def->lens;
    take_track(playback, DG_TRACK_FOV_Y, DG_MIN_FOV, DG_MAX_FOV, &shot->lens.fov_y);
    take_track(playback, DG_TRACK_HEIGHT, 1e-4, 1e7, &shot->lens.height);
    if (!playback_watches(step->def)) return;
    dg_follow_locate(step, &step->input->look_at, QUAT_IDENTITY);
    shot->up = VEC3_UP; // A mounted camera does not lean with its subject.
    dg_yaw_pitch angles = step->state->framing.angles;
    shot->rotation = dg_turn_to_place(step, vec3_sub(shot->subject, shot->eye),
                                      dg_composition_point(&step->def->framing), QUAT_IDENTITY,
                                      playback->sample.roll, &angles);
}

static void damp_playback(dg_rig_step *step) {
    if (!playback_watches(step->def)) return;
    vec3 lead = dg_look_ahead(step, &step->input->look_at);
    step->shot.rotation = dg_frame_by_turning(step, step->shot.eye, dg_follow_damp(step), lead,
                                              QUAT_IDENTITY, step->input->own.playback.sample.roll);
}

static void warp_playback(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    (void)state;
    dg_playback *playback = &input->own.playback;
    dg_warp_point(warp, &playback->sample.position);
    dg_warp_rotation(warp, &playback->sample.rotation);
    dg_warp_point(warp, &playback->origin);
    playback->is_warped = true;
    playback->is_turned |= !vec3_is_zero(quat_axis_part(warp->rotation));
}

const dg_recipe_ops dg_rail_recipe = {.reads = playback_reads,
                                      .place = place_playback,
                                      .frame = frame_playback,
                                      .damp = damp_playback,
                                      .warp = warp_playback,
                                      .own_input_size = sizeof(dg_playback)};
