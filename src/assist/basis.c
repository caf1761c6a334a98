// The movement basis. It belongs with the aim, or for an aim that follows the view, with a shot
// that the aim does not steer. While the subject moves, it lags by every turn that the player did
// not make, so a held stick runs straight through a drift, a change of shot and a pause.
#include "assist/assist.h"
#include "control/aim_state.h"
#include "def/size.h"

// The share of a change of course by which the basis catches up. It is below 1, so that the
// player's own input prevails.
static const double CAUGHT_UP_BY_STEERING = 0.5;

// Radians a second of a change of course that are no steering.
static const double STRAIGHT_COURSE = 10 * DG_DEGREE;

// A rig forgets its subject's pace at a cut, and some rigs have no subject, so it is measured here.
static void measure_walk(const dg_plugin_call *call, dg_basis *basis) {
    const dg_checked_frame *frame = call->frame;
    const dg_target *target = dg_find_followed(frame->given, call->rigs->roles);
    if (!target) {
        basis->pace = (dg_pace){0};
        return;
    }
    double elapsed = frame->elapsed[DG_CLOCK_GAME];
    vec3 position = dg_point_in(frame->converter, target->position);
    vec3 carried = dg_point_in(frame->converter, vec3_widen(target->carrier_velocity));
    if (basis->is_known)
        dg_measure_pace(&basis->pace,
                        vec3_along(vec3_sub(position, basis->position), carried, -elapsed), elapsed,
                        dg_size_of_rig(call->rigs->live.def));
    basis->position = position;
}

// An aim that still steers the shot that is being left waits for the blend, which it would hurry.
static void turn_aim_to_view(const dg_plugin_call *call, dg_yaw_pitch view, dg_aim_advice *advice) {
    const dg_running_rigs *rigs = call->rigs;
    if (dg_outgoing_rig_runs(rigs) && dg_obeys_aim(&rigs->outgoing)) return;
    const dg_aim *aim = call->frame->given->aim;
    double yaw = dg_aim_reachable_yaw(&aim->settings, aim->yaw, view.yaw);
    double pitch = dg_aim_clamp_pitch(&aim->settings, view.pitch);
    // An update does not check the aim's settings.
    if (!dg_is_coordinate(yaw) || !dg_is_coordinate(pitch)) return;
    advice->turn_yaw = yaw - aim->yaw;
    advice->turn_pitch = pitch - aim->pitch;
}

void dg_advise_basis(const dg_plugin_call *call, quat view, dg_aim_advice *advice) {
    const dg_rig_step *live = &call->rigs->live;
    const dg_look *look = &live->input->look;
    dg_basis *basis = &((dg_assist_state *)call->state)->basis;
    dg_cut cut = call->outcome->cut;
    if (cut == DG_CUT_FIRST_FRAME || cut == DG_CUT_REQUESTED || cut == DG_CUT_WORLD)
        *basis = (dg_basis){0};
    measure_walk(call, basis);

    bool goes_by_view = dg_aim_follows_view(call->frame->given) && !dg_obeys_aim(live) &&
                        !live->recipe->has_control;
    double facing = look->yaw + advice->turn_yaw;
    if (goes_by_view) {
        dg_shot seen = {.rotation = quat_mul(quat_inverse(look->level), view), .up = VEC3_UP};
        facing = dg_look_angles(dg_heading_of(&seen), 0).yaw;
        turn_aim_to_view(call, (dg_yaw_pitch){facing, dg_pitch_of(&seen)}, advice);
    }
    double turn = basis->is_known ? dg_wrap_angle(facing - basis->facing) : 0;
    // The player turns a locked view by going round the enemy, and any other by looking.
    bool circles = live->recipe->has_opponent && !call->rigs->was_blending &&
                   !call->rigs->blend->is_active && !cut;
    bool looks =
        basis->is_known && !goes_by_view && !basis->went_by_view && !advice->has_suggestion;
    double looked = looks ? turn - advice->turn_yaw : 0;
    double unasked = goes_by_view && circles ? 0 : turn - looked;

    vec3 travel = vec3_across(quat_unrotate(look->level, basis->pace.velocity), VEC3_UP);
    double course = dg_look_angles(travel, basis->course).yaw;
    double steered = dg_shrunk(dg_wrap_angle(course - basis->course),
                               STRAIGHT_COURSE * call->frame->dt[DG_CLOCK_GAME] + 1e-6);
    bool is_moving = vec3_length(travel) > DG_STANDING * live->def->assist.run_speed;
    double kept = dg_shrunk(basis->lag, CAUGHT_UP_BY_STEERING * fabs(steered) + fabs(looked));
    basis->lag = is_moving ? dg_wrap_angle(kept + unasked) : 0;
    basis->course = course;
    basis->facing = facing;
    basis->went_by_view = goes_by_view;
    basis->is_known = true;
    advice->basis_lag = dg_wrap_angle(look->yaw + advice->turn_yaw - facing + basis->lag);
}
