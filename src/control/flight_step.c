// One step of a flight. The rates of turn and the velocity ease towards the input, and the angle
// and the way that they cover are their exact integrals. A path that curves has no closed form, so
// the step is cut into short pieces, within which the wanted velocity changes linearly.
#include "control/flight_state.h"
#include "math/damping.h"
#include "scene/scene_query.h"

static const double FLIGHT_PIECES_A_SECOND = 240;
static const double FLIGHT_MOST_PIECES = 240;

// A longer step counts as this long, which keeps every product finite.
static const double FLIGHT_LONGEST_STEP = 1e6;

// Without input, a slower flight stops: in metres or radians a second.
static const double FLIGHT_RESTING_RATE = 1e-6;

// What the input asks for.
typedef struct flight_wish {
    // In metres a second, to the right, up and back.
    vec3 velocity;
    // Of pitch, yaw and roll: the rates, and the mouse's angles for the whole step.
    vec3 spin, turn;
} flight_wish;

static bool need_flight_input(const dg_flight_input *input, const dg_space *space) {
    return (dg_need_pair("move", input->move) && dg_need_pair("mouse", input->mouse) &&
            dg_need_pair("stick", input->stick) && dg_need_number("rise", input->rise) &&
            dg_need_number("speed_steps", input->speed_steps) &&
            dg_need_number("roll", input->roll) && dg_need_number("boost", input->boost) &&
            dg_need_list("filter.ignore", input->filter.ignore, input->filter.ignore_count) &&
            dg_need_scene("scene", input->scene, space)) ||
           dg_fault_in("input");
}

static vec3 flight_look_angles(const dg_flight_settings *settings, double right, double up) {
    return (vec3){settings->invert_pitch ? -up : up, settings->invert_yaw ? right : -right, 0};
}

static vec3 wished_spin(const dg_flight_settings *settings, const dg_flight_input *input) {
    vec3 stick = flight_look_angles(settings, input->stick.x, input->stick.y);
    double dead_zone = settings->stick_dead_zone;
    double push = dg_clamp((vec3_length(stick) - dead_zone) / (1 - dead_zone), 0, 1);
    vec3 spin = vec3_scale(vec3_direction(stick, VEC3_ZERO),
                           dg_pow(push, settings->stick_curve) * settings->turn_speed);
    if (!settings->fixed_up) spin.z = -dg_clamp(input->roll, -1, 1) * settings->roll_speed;
    return spin;
}

static flight_wish read_flight_input(const dg_flight_draft *draft, const dg_flight_input *input) {
    const dg_flight_settings *settings = draft->settings;
    double speed = dg_length_in(&draft->converter, settings->speed) * draft->speed_scale *
                   dg_lerp(1, settings->boost, dg_clamp(input->boost, 0, 1));
    vec3 move = vec3_limit((vec3){input->move.x, input->rise, -input->move.y}, 1);
    vec3 mouse = flight_look_angles(settings, input->mouse.x, -input->mouse.y);
    return (flight_wish){vec3_scale(move, speed), wished_spin(settings, input),
                         vec3_scale(mouse, settings->mouse_sensitivity)};
}

static vec3 wished_world_velocity(const dg_flight_draft *draft, vec3 local) {
    if (!draft->settings->fixed_up) return quat_rotate(draft->rotation, local);
    if (draft->settings->level_movement) return quat_rotate(dg_flight_heading(draft), local);
    // Forward and up are not at right angles here, so their sum could be faster than either.
    vec3 along_view = quat_rotate(draft->rotation, (vec3){local.x, 0, local.z});
    return vec3_limit(vec3_along(along_view, draft->up, local.y), vec3_length(local));
}

// Eases a rate towards a goal that moves linearly, and returns the rate's integral.
static vec3 ease_flight_rate(vec3 *rate, vec3 first_goal, vec3 last_goal, double half_life,
                             double dt) {
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, half_life, dt);
    dg_damped_vec3 eased = {.value = *rate, .goal = first_goal};
    dg_damped_vec3_follow(&eased, last_goal, &step);
    vec3 gain = vec3_sub(eased.value, *rate);
    bool rests = vec3_is_zero(last_goal) && vec3_length(eased.value) < FLIGHT_RESTING_RATE;
    *rate = rests ? VEC3_ZERO : eased.value;
    return vec3_along(vec3_scale(vec3_add(first_goal, last_goal), dt / 2), gain,
                      -half_life / DG_LN2);
}

// Returns the way that was flown. The mouse is taken to have moved steadily through the step.
static vec3 fly_freely(dg_flight_draft *draft, const flight_wish *wish, double dt) {
    const dg_flight_settings *settings = draft->settings;
    double half_life =
        vec3_is_zero(wish->velocity) ? settings->coast_half_life : settings->move_half_life;
    // The slack keeps a step of exactly so many pieces from being rounded up to one more.
    int pieces = (int)dg_clamp(ceil(dt * FLIGHT_PIECES_A_SECOND - 1e-6), 1, FLIGHT_MOST_PIECES);
    double piece = dt / pieces;
    vec3 travel = VEC3_ZERO;
    vec3 goal = wished_world_velocity(draft, wish->velocity);
    for (int i = 0; i < pieces; i++) {
        vec3 angles =
            ease_flight_rate(&draft->spin, wish->spin, wish->spin, settings->turn_half_life, piece);
        dg_flight_turn(draft, vec3_along(angles, wish->turn, 1.0 / pieces));
        vec3 first_goal = goal;
        goal = wished_world_velocity(draft, wish->velocity);
        travel = vec3_add(travel,
                          ease_flight_rate(&draft->velocity, first_goal, goal, half_life, piece));
    }
    return travel;
}

static void step_flight_speed(dg_flight_draft *draft, double notches) {
    const dg_flight_settings *settings = draft->settings;
    draft->speed_scale = dg_clamp(draft->speed_scale * dg_pow(settings->speed_ratio, notches),
                                  settings->speed_scale_min, settings->speed_scale_max);
}

dg_status dg_flight_apply(dg_flight *flight, const dg_flight_input *input, double dt) {
    dg_flight_input now = input ? *input : (dg_flight_input){.rise = 0};
    dg_flight_draft draft;
    if (!dg_need_duration("dt", dt) || dg_flight_open(&draft, flight) != DG_OK ||
        !need_flight_input(&now, &flight->space)) {
        return DG_ERROR_ARGUMENT;
    }
    step_flight_speed(&draft, now.speed_steps);
    dg_flight_turn(&draft, VEC3_ZERO);
    flight_wish wish = read_flight_input(&draft, &now);
    vec3 travel = fly_freely(&draft, &wish, dg_min(dt, FLIGHT_LONGEST_STEP));
    if (dg_geometry_of(now.scene)) {
        dg_status status =
            dg_flight_slide(&draft, now.scene, now.filter, flight->position, &travel);
        if (status != DG_OK) return status;
    }
    vec3 position = vec3_add(flight->position, dg_point_out(&draft.converter, travel));
    return dg_flight_commit(&draft, position, flight);
}
