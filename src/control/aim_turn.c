// Turns that the game asks for, at once or on a critical spring.
#include "control/aim_state.h"
#include "math/damping.h"

// A turn ends within this many radians: a hundredth of a pixel on most screens.
static const double TURN_ARRIVAL = 1e-5;

// Steps one angle, and says whether it has come to rest at its goal.
static bool spring_angle(double *angle, double *speed, double goal, const dg_damping_step *step,
                         double half_life) {
    dg_damped state = {.value = *angle, .velocity = *speed};
    dg_damped_settle(&state, goal, step);
    *angle = state.value;
    *speed = state.velocity;
    return fabs(state.value - goal) + fabs(state.velocity) * half_life < TURN_ARRIVAL;
}

static void finish_turn(dg_aim *aim, double yaw, double pitch) {
    aim->yaw = yaw;
    aim->pitch = pitch;
    aim->turn = (dg_aim_turn){.active = false};
}

void dg_aim_advance_turn(dg_aim *aim, double dt) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_turn *turn = &aim->turn;
    // The limits may have changed since the turn began.
    if (dg_aim_clamp_yaw(settings, turn->yaw) != turn->yaw) {
        turn->yaw = dg_aim_reachable_yaw(settings, aim->yaw, turn->yaw);
    }
    turn->pitch = dg_aim_clamp_pitch(settings, turn->pitch);

    double half_life = turn->half_life;
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_SPRING, half_life, dt);
    bool yaw_rests = spring_angle(&aim->yaw, &turn->yaw_speed, turn->yaw, &step, half_life);
    bool pitch_rests = spring_angle(&aim->pitch, &turn->pitch_speed, turn->pitch, &step, half_life);
    if (yaw_rests && pitch_rests) finish_turn(aim, turn->yaw, turn->pitch);
    // Speed kept from an earlier turn can carry the aim past its goal.
    aim->yaw = dg_aim_clamp_yaw(settings, aim->yaw);
    aim->pitch = dg_aim_clamp_pitch(settings, aim->pitch);
}

static void start_turn(dg_aim *aim, double yaw, double pitch, float half_life) {
    if (half_life == 0) aim->discontinuity++;
    dg_aim_confine(aim);
    yaw = dg_aim_reachable_yaw(&aim->settings, aim->yaw + aim->pending.yaw, yaw);
    pitch = dg_aim_clamp_pitch(&aim->settings, pitch);
    aim->history.idle_time = 0;
    if (half_life == 0) {
        finish_turn(aim, yaw, pitch);
        aim->pending.yaw = aim->pending.pitch = 0;
        return;
    }
    // The speeds stay, so that a new goal during a turn bends it without a jolt.
    aim->turn.yaw = yaw;
    aim->turn.pitch = pitch;
    aim->turn.half_life = half_life;
    aim->turn.active = true;
}

dg_status dg_aim_turn_to(dg_aim *aim, double yaw, double pitch, float half_life) {
    dg_aim_draft draft;
    if (!dg_need_number("yaw", yaw) || !dg_need_number("pitch", pitch) ||
        !dg_need_duration("half_life", half_life) || dg_aim_open(&draft, aim) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    start_turn(&draft.aim, yaw, pitch, half_life);
    return dg_aim_commit(&draft, aim);
}

dg_status dg_aim_turn_towards(dg_aim *aim, const dg_vec3 *direction, float half_life) {
    dg_aim_draft draft;
    if (!DG_GIVEN(direction) || !dg_need_direction("direction", *direction) ||
        !dg_need_duration("half_life", half_life) || dg_aim_open(&draft, aim) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }

    vec3 local = dg_aim_local(&draft, *direction);
    dg_yaw_pitch angles = dg_look_angles(local, 0);
    start_turn(&draft.aim, dg_aim_has_heading(local) ? angles.yaw : aim->yaw, angles.pitch,
               half_life);
    return dg_aim_commit(&draft, aim);
}
