// The lock-on recipe: an orbit on the player, steered so that a second target has its own place on
// screen. The player's place holds by construction; whatever must give way is the target's.
#include "base/lens.h"
#include "rig/follow.h"
#include "rig/framing.h"

// The sine of the angle between the target's sight line and the line that joins the pair. Past the
// first it is eased towards the second, short of the side-on view where the solve ceases to exist.
static const double SIDE_ON_KNEE = 0.7;
static const double SIDE_ON_LIMIT = 0.9;

// A target high above or far below counts as close from this much further, for each unit of height.
static const double CLOSE_PER_HEIGHT = 0.25;

typedef struct lock_view {
    double yaw, pitch;
    /// How far the view may be left from that yaw: 0 at a distance, and half a turn in a clinch.
    double play;
} lock_view;

static bool is_locked(const dg_rig_step *step) {
    return step->input->look_at.id != step->input->follow.id;
}

static vec3 locked_point(const dg_rig_step *step) {
    const dg_subject *target = &step->input->look_at;
    vec3 up = vec3_is_zero(target->up) ? step->shot.up : target->up;
    if (target->is_centered) return target->position;
    return vec3_along(target->position, up, step->def->lock_on.target_height);
}

// In the camera's frame, the point at the player's depth that is drawn at a place.
static vec3 abreast_of_player(const dg_rig_step *step, dg_place place) {
    double depth = step->def->orbit.distance;
    double half_height = dg_lens_half_height(&step->def->lens, depth);
    return (vec3){place.x * half_height * step->input->aspect, place.y * half_height, -depth};
}

// In the camera's frame, the direction from the player to a target that is `apart` from them and on
// its own sight line: where a sphere meets a ray.
static vec3 pair_as_seen(const dg_rig_step *step, double apart) {
    const dg_rig_def *def = step->def;
    dg_place place = {2.0 * def->lock_on.target_x - 1, 1 - 2.0 * def->lock_on.target_y};
    vec3 mark = abreast_of_player(step, place);
    vec3 player = abreast_of_player(step, dg_composition_point(&def->framing));
    bool flat = def->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    vec3 sight = flat ? VEC3_FORWARD : vec3_direction(mark, VEC3_FORWARD);
    vec3 across = vec3_across(vec3_sub(mark, player), sight);

    double sine = vec3_length(across) / apart;
    double excess = sine - SIDE_ON_KNEE;
    double room = SIDE_ON_LIMIT - SIDE_ON_KNEE;
    if (excess > 0) sine = SIDE_ON_KNEE + room * excess / sqrt(room * room + excess * excess);
    return vec3_along(vec3_scale(sight, sqrt(1 - sine * sine)), vec3_direction(across, VEC3_ZERO),
                      sine);
}

// Pitch lifts the pair as seen to its true slope, and yaw then swings it to its true heading.
static lock_view solve_lock(const dg_rig_step *step) {
    const dg_lock_on_def *lock = &step->def->lock_on;
    vec3 offset = quat_unrotate(step->level, vec3_sub(locked_point(step), step->shot.subject));
    double ground = sqrt(offset.x * offset.x + offset.z * offset.z);
    double run = dg_max(ground, lock->close_distance);
    double apart = sqrt(run * run + offset.y * offset.y);
    vec3 seen = pair_as_seen(step, apart);

    double reach = sqrt(seen.y * seen.y + seen.z * seen.z);
    double slope = dg_asin(offset.y / apart / dg_max(reach, 1e-9));
    double pitch = dg_clamp(slope - dg_atan2(seen.y, -seen.z), lock->pitch_min, lock->pitch_max);
    dg_sincos tilt = dg_sin_cos(pitch);
    double ahead = dg_max(-seen.z * tilt.cos - seen.y * tilt.sin, 0);
    double yaw = dg_atan2(-offset.x, -offset.z) - dg_atan2(-seen.x, ahead);

    double close = dg_max(lock->close_distance, CLOSE_PER_HEIGHT * fabs(offset.y));
    return (lock_view){yaw, pitch, DG_PI * (1 - dg_smoothstep(dg_min(ground / close, 1)))};
}

// The yaw nearest to `from` that the play allows. Play, unlike a slower turn, leaves nothing to
// creep towards once both have stopped.
static double take_up_play(lock_view view, double from) {
    double turn = dg_wrap_angle(view.yaw - from);
    return from + turn - dg_clamp(turn, -view.play, view.play);
}

static void swing_lock(dg_rig_step *step, vec3 centre, double yaw, double pitch) {
    dg_shot *shot = &step->shot;
    vec3 player = abreast_of_player(step, dg_composition_point(&step->def->framing));
    shot->rotation = quat_mul(step->level, dg_quat_yaw_pitch(yaw, pitch));
    shot->eye = vec3_sub(centre, quat_rotate(shot->rotation, player));
}

static void place_lock_on(dg_rig_step *step) {
    if (!is_locked(step)) {
        dg_orbit_recipe.place(step);
        return;
    }
    const dg_rig_input *input = step->input;
    dg_follow_locate(step, &input->follow, input->look.level);
    dg_follow_hang_boom(step);
    lock_view view = solve_lock(step);
    dg_rig_state *state = step->state;
    double yaw = take_up_play(view, input->prime ? input->look.yaw : state->yaw.goal);
    state->own.lock_on_goal = (dg_yaw_pitch){yaw, view.pitch};
    swing_lock(step, step->shot.subject, yaw, view.pitch);
}

static void frame_lock_on(dg_rig_step *step) {
    step->shot.lens = step->def->lens;
    if (!is_locked(step)) dg_orbit_recipe.frame(step);
}

static void turn_lock(const dg_rig_step *step, dg_damped *yaw, double goal,
                      const dg_damping_step *lag) {
    // A target that has lapped the view is met the short way round.
    double laps = goal - yaw->value - dg_wrap_angle(goal - yaw->value);
    if (fabs(laps) > DG_PI) yaw->value += laps;
    double before = yaw->value;
    dg_damped_follow(yaw, goal, lag);
    double speed = step->def->lock_on.max_yaw_speed;
    if (speed == 0) return;
    double most = speed * step->input->dt;
    yaw->value = dg_clamp(yaw->value, before - most, before + most);
    yaw->velocity = dg_clamp(yaw->velocity, -speed, speed);
}

static void damp_lock_on(dg_rig_step *step) {
    if (!is_locked(step)) {
        dg_orbit_recipe.damp(step);
        return;
    }
    const dg_lock_on_def *lock = &step->def->lock_on;
    dg_rig_state *state = step->state;
    dg_yaw_pitch goal = state->own.lock_on_goal;
    if (step->input->prime) {
        state->yaw = dg_damped_at(goal.yaw);
        state->pitch = dg_damped_at(goal.pitch);
    }
    dg_damping_step lag = dg_damping_prepare(DG_DAMPING_SPRING, lock->half_life, step->input->dt);
    turn_lock(step, &state->yaw, goal.yaw, &lag);
    dg_damped_follow(&state->pitch, goal.pitch, &lag);

    dg_shot *shot = &step->shot;
    vec3 centre = dg_follow_damp(step);
    swing_lock(step, centre, state->yaw.value, state->pitch.value);
    if (!dg_framing_is_used(step->def)) return;
    double depth = step->def->orbit.distance;
    vec3 on_axis = dg_frame_by_sliding(step, centre, dg_look_ahead(step, &step->input->follow),
                                       shot->rotation, dg_lens_half_height(&shot->lens, depth));
    shot->eye = vec3_add(on_axis, quat_rotate(shot->rotation, (vec3){0, 0, depth}));
}

static dg_offscreen lost_locked_target(const dg_rig_step *step, vec3 eye, quat rotation) {
    dg_fit_sphere point = {quat_unrotate(rotation, vec3_sub(locked_point(step), eye)), 0};
    uint32_t edges = dg_edges_crossed(&step->shot.lens, step->input->aspect, point);
    return is_locked(step) && edges ? (dg_offscreen){step->input->look_at.id, edges}
                                    : (dg_offscreen){0};
}

static bool has_no_opponent(const dg_rig_input *input) {
    return input->look_at.id == input->follow.id;
}

static const dg_recipe_ops LOCK_ON_RECIPE = {.reads =
                                                 DG_READS_FOLLOW | DG_READS_LOOK_AT | DG_READS_AIM,
                                             .place = place_lock_on,
                                             .frame = frame_lock_on,
                                             .damp = damp_lock_on,
                                             .other_offscreen = lost_locked_target,
                                             .obeys_aim = has_no_opponent,
                                             .has_opponent = true};
DG_RECIPE_FEATURE(lock_on, DG_RECIPE_LOCK_ON, LOCK_ON_RECIPE)
