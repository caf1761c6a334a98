// The rail and sequence recipes: the eye is where the ride has it, and the view is the ride's own
// or watches a subject.
#include "base/lens.h"
#include "rig/follow.h"
#include "rig/framing.h"

static bool ride_watches(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.look == DG_RAIL_LOOK_TARGET
                                         : def->sequence.track_target;
}

static uint32_t ride_reads(const dg_rig_def *def) {
    bool follows = def->recipe == DG_RECIPE_RAIL && def->rail.drive == DG_RAIL_DRIVE_NEAREST;
    return (follows ? DG_READS_FOLLOW : 0) | (ride_watches(def) ? DG_READS_LOOK_AT : 0);
}

// Tangents may carry a track beyond its keys, and so out of its field's range.
static void take_track(const dg_ride *ride, dg_track_id id, double low, double high, float *value) {
    if (dg_has_track(ride->keyed, id)) *value = (float)dg_clamp(ride->moment.values[id], low, high);
}

void dg_apply_ride(const dg_ride *ride, dg_rig_def *def) {
    const double most = DG_MAX_COORDINATE;
    dg_user_values *user = &def->user;
    take_track(ride, DG_TRACK_EXPOSURE, -most, most, &user->exposure);
    take_track(ride, DG_TRACK_FOCUS_DISTANCE, 0, most, &user->focus_distance);
    take_track(ride, DG_TRACK_VALUE_1, -most, most, &user->value_1);
    take_track(ride, DG_TRACK_VALUE_2, -most, most, &user->value_2);
    take_track(ride, DG_TRACK_VALUE_3, -most, most, &user->value_3);
    take_track(ride, DG_TRACK_VALUE_4, -most, most, &user->value_4);
    if (dg_collision_response_of(def) != DG_COLLISION_PREVENT) def->collision.enabled = false;
}

static void place_rider(dg_rig_step *step) {
    const dg_moment *now = &step->input->own.ride.moment;
    dg_shot *shot = &step->shot;
    shot->eye = shot->pivot = shot->body = now->position;
    shot->mounted = 1;
    shot->rotation = dg_rolled(now->rotation, now->roll);
    shot->up = VEC3_UP;
    if (step->input->prime)
        step->state->framing.angles = dg_look_angles(quat_forward(now->rotation), 0);
}

static void frame_rider(dg_rig_step *step) {
    const dg_ride *ride = &step->input->own.ride;
    dg_shot *shot = &step->shot;
    shot->lens = step->def->lens;
    take_track(ride, DG_TRACK_FOV_Y, DG_MIN_FOV, DG_MAX_FOV, &shot->lens.fov_y);
    take_track(ride, DG_TRACK_HEIGHT, 1e-4, 1e7, &shot->lens.height);
    if (!ride_watches(step->def)) return;
    dg_follow_locate(step, &step->input->look_at, QUAT_IDENTITY);
    shot->up = VEC3_UP; // A mounted camera does not lean with its subject.
    dg_yaw_pitch angles = step->state->framing.angles;
    shot->rotation = dg_turn_to_place(step, vec3_sub(shot->subject, shot->eye),
                                      dg_composition_point(&step->def->framing), QUAT_IDENTITY,
                                      ride->moment.roll, &angles);
}

static void damp_rider(dg_rig_step *step) {
    if (!ride_watches(step->def)) return;
    vec3 lead = dg_look_ahead(step, &step->input->look_at);
    step->shot.rotation = dg_frame_by_turning(step, step->shot.eye, dg_follow_damp(step), lead,
                                              QUAT_IDENTITY, step->input->own.ride.moment.roll);
}

static void warp_rider(const dg_rigid *warp, dg_rig_input *input, dg_rig_state *state) {
    (void)state;
    dg_ride *ride = &input->own.ride;
    dg_warp_point(warp, &ride->moment.position);
    dg_warp_rotation(warp, &ride->moment.rotation);
    dg_warp_point(warp, &ride->origin);
    ride->is_warped = true;
    ride->is_turned |= !vec3_is_zero(quat_axis_part(warp->rotation));
}

const dg_recipe_stages dg_rail_recipe = {.reads = ride_reads,
                                         .place = place_rider,
                                         .frame = frame_rider,
                                         .damp = damp_rider,
                                         .warp = warp_rider,
                                         .own_input_size = sizeof(dg_ride)};
