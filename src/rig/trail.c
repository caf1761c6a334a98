// The follow and chase recipes: an eye at an offset in the target's axes, turned to watch it. Chase
// is follow with an offset and a lens that answer to speed.
#include "base/lens.h"
#include "rig/follow.h"
#include "rig/framing.h"

// The view takes up this much of the road's slope, at this half-life. Below the speed, in metres a
// second, the slope fades out, since a bump would then be a wall.
static const double SLOPE_SHARE = 0.7, SLOPE_HALF_LIFE = 0.3, SLOPE_SPEED = 6;
static const double STEEPEST_SLOPE = 35 * DG_DEGREE;

static const double GLANCE_LAG = 0.07;

/// Where the eye is, and what it looks at, from the pivot and in the follow axes.
typedef struct trail_pose {
    vec3 eye, look;
    /// In the world.
    vec3 prediction;
    dg_lens lens;
} trail_pose;

static bool watches_other(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_FOLLOW && def->trail.watch_look_at;
}

static uint32_t trail_reads(const dg_rig_def *def) {
    return DG_READS_FOLLOW | (watches_other(def) ? DG_READS_LOOK_AT : 0);
}

static trail_pose pose_for_velocity(const dg_rig_step *step, vec3 velocity) {
    const dg_rig_def *def = step->def;
    trail_pose pose = {.eye = vec3_widen(def->trail.offset), .lens = def->lens};
    if (def->recipe == DG_RECIPE_FOLLOW) return pose;
    const dg_chase_def *chase = &def->chase;
    double share = dg_min(vec3_length(velocity) / chase->top_speed, 1);
    pose.eye = (vec3){0, chase->height + share * chase->height_gain,
                      dg_max(chase->distance + share * chase->distance_gain, 0)};
    pose.look = (vec3){0, 0, -chase->look_distance};
    pose.prediction = vec3_scale(velocity, chase->prediction);
    pose.lens.fov_y =
        (float)dg_clamp(pose.lens.fov_y + share * chase->fov_gain, DG_MIN_FOV, DG_MAX_FOV);
    if (step->input->aspect > DG_WIDEST_ASPECT &&
        pose.lens.projection != DG_PROJECTION_ORTHOGRAPHIC)
        pose.lens = dg_lens_widened(
            pose.lens, dg_narrowing_for(&def->screen, &pose.lens, step->input->aspect));
    return pose;
}

// Only a frame that tilts with the body or the road can be trusted to have its up near the view's.
static quat horizon_of(const dg_rig_step *step, quat axes) {
    dg_follow_frame frame = step->def->follow.frame;
    if (frame == DG_FOLLOW_FULL || frame == DG_FOLLOW_NO_ROLL || frame == DG_FOLLOW_TRAVEL)
        return axes;
    vec3 up = quat_up(step->state->axes.goal);
    return quat_mul(dg_quat_between(quat_up(axes), up, quat_right(axes)), axes);
}

static void place_trail(dg_rig_step *step) {
    const dg_subject *target = &step->input->follow;
    dg_shot *shot = &step->shot;
    dg_follow_locate(step, target, step->input->look.level);
    dg_follow_turn_axes(step);
    quat axes = step->state->axes.goal;
    shot->up = quat_up(axes);
    shot->subject = dg_follow_pivot_of(&step->def->follow, target, shot->up);
    dg_follow_hang_boom(step);
    trail_pose pose = pose_for_velocity(step, target->velocity);
    shot->eye = vec3_add(vec3_add(shot->pivot, pose.prediction), quat_rotate(axes, pose.eye));
    shot->rotation = axes;
}

static void frame_trail(dg_rig_step *step) {
    dg_shot *shot = &step->shot;
    quat axes = step->state->axes.goal;
    trail_pose pose = pose_for_velocity(step, step->input->follow.velocity);
    if (watches_other(step->def)) dg_follow_watch(step, &step->input->look_at);
    shot->lens = pose.lens;
    vec3 point = vec3_add(shot->subject, quat_rotate(axes, pose.look));
    dg_yaw_pitch angles = step->state->framing.angles;
    shot->rotation = dg_turn_to_place(step, vec3_sub(point, shot->eye),
                                      dg_composition_point(&step->def->framing), axes, 0, &angles);
}

static double slope_of_road(const dg_rig_step *step) {
    const dg_subject *subject = &step->input->follow;
    if (step->def->follow.frame != DG_FOLLOW_TRAVEL || subject->airborne) return 0;
    vec3 travel = quat_unrotate(step->state->axes.goal, step->state->axes.travel.value);
    double run = dg_max(fabs(travel.z), SLOPE_SPEED);
    double slope = dg_atan2(travel.y * dg_clamp(-travel.z / SLOPE_SPEED, -1, 1), run);
    return SLOPE_SHARE * dg_clamp(slope, -STEEPEST_SLOPE, STEEPEST_SLOPE);
}

// Turns the axes about the vehicle, for the road's slope and the player's glance. The horizon takes
// only the yaw.
static void swing_chase(dg_rig_step *step, quat *axes, quat *horizon) {
    dg_rig_state *state = step->state;
    dg_yaw_pitch glance = step->input->look.glance;
    double yaw = dg_ease_in_rig(step, &state->yaw, glance.yaw, GLANCE_LAG);
    double pitch = dg_ease_in_rig(step, &state->pitch, glance.pitch, GLANCE_LAG);
    dg_damped *road = &state->own.trail.slope;
    if (step->input->prime) *road = dg_damped_at(slope_of_road(step));
    dg_damp_number(road, slope_of_road(step), DG_DAMPING_SPRING, SLOPE_HALF_LIFE, step->input->dt);
    double slope = road->value;
    *axes = quat_mul(quat_mul(*axes, dg_quat_yaw_pitch(0, slope)), dg_quat_yaw_pitch(yaw, pitch));
    *horizon = quat_mul(*horizon, dg_quat_yaw_pitch(yaw, 0));
}

static void damp_trail(dg_rig_step *step) {
    const dg_rig_input *input = step->input;
    dg_shot *shot = &step->shot;
    vec3 velocity = dg_follow_velocity(step, &input->follow, step->def->chase.speed_half_life,
                                       &step->state->own.trail.velocity);
    trail_pose pose = pose_for_velocity(step, velocity);
    quat axes = step->state->axes.value;
    quat horizon = horizon_of(step, axes);
    if (step->def->recipe == DG_RECIPE_CHASE) swing_chase(step, &axes, &horizon);
    vec3 centre = dg_follow_damp_to(step, vec3_add(shot->pivot, pose.prediction));
    shot->eye = vec3_add(centre, quat_rotate(axes, pose.eye));
    shot->up = quat_up(horizon);
    shot->lens = pose.lens;

    vec3 point = vec3_add(shot->subject, quat_rotate(axes, pose.look));
    vec3 lead = dg_look_ahead(step, watches_other(step->def) ? &input->look_at : &input->follow);
    shot->rotation = dg_frame_by_turning(step, shot->eye, point, lead, horizon, 0);
}

static void warp_trail(const dg_rigid *warp, dg_live_rig *rig) {
    dg_warp_damped_direction(warp, &rig->state.own.trail.velocity);
}

static const dg_recipe_ops TRAIL_RECIPE = {.also_reads = trail_reads,
                                           .place = place_trail,
                                           .frame = frame_trail,
                                           .damp = damp_trail,
                                           .warp = warp_trail,
                                           .has_boom = true};
DG_RECIPE_FEATURE(follow, DG_RECIPE_FOLLOW, TRAIL_RECIPE)
DG_RECIPE_FEATURE(chase, DG_RECIPE_CHASE, TRAIL_RECIPE)
