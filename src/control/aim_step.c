// Moves an aim: gathers device input, makes the turns that the game asks for, recentres, and ticks.
#include "control/aim_state.h"
#include "math/damping.h"

// A longer step counts as this long, which keeps every product finite.
static const double AIM_LONGEST_STEP = 1e6;

// Seconds at full speed to the right and up.
typedef struct stick_travel {
    double x, y;
} stick_travel;

static bool need_aim_input(const dg_aim_input *input) {
    return (dg_need_pair("mouse", input->mouse) && dg_need_pair("stick", input->stick) &&
            dg_need_number("zoom", input->zoom) && dg_need_vector("heading", input->heading) &&
            dg_need_vector("up", input->up)) ||
           dg_fault_in("input");
}

// The share of full speed that a deflection beyond the dead zone asks for.
static double stick_response(const dg_aim_settings *settings, double radius) {
    double dead_zone = settings->stick_dead_zone;
    return dg_pow((dg_min(radius, 1) - dead_zone) / (1 - dead_zone), settings->stick_curve);
}

// Integrated as it is read, so that a preview never shows a turn which the tick then takes back.
static stick_travel integrate_stick(dg_aim *aim, dg_vec2 stick, double dt) {
    dg_aim_history *history = &aim->history;
    double radius = vec3_length((vec3){stick.x, stick.y, 0});
    history->steering = radius > aim->settings.stick_dead_zone;
    if (!history->steering) {
        history->stick_x = history->stick_y = 0;
        return (stick_travel){0, 0};
    }
    double x = stick.x / radius;
    double y = stick.y / radius;
    double wanted = stick_response(&aim->settings, radius);
    // Only speed along the new direction carries over, so a reversal starts from rest.
    double start = dg_clamp(history->stick_x * x + history->stick_y * y, 0, wanted);

    // The speed rises in a straight line and then holds, so its integral is exact.
    double ramp_time = aim->settings.stick_ramp_time;
    double time_to_reach = (wanted - start) * ramp_time;
    double rising = dg_min(dt, time_to_reach);
    double end = dt < time_to_reach ? start + dt / ramp_time : wanted;
    double travel = rising * (start + end) / 2 + (dt - rising) * end;
    history->stick_x = x * end;
    history->stick_y = y * end;
    return (stick_travel){x * travel, y * travel};
}

// The limits apply as input arrives, so that pushing against one does not pile up input.
static void add_pending(dg_aim *aim, double yaw, double pitch, double zoom) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_pending *pending = &aim->pending;
    dg_aim base = *aim;
    dg_aim_confine(&base);
    pending->yaw = dg_aim_clamp_yaw(settings, base.yaw + pending->yaw + yaw) - base.yaw;
    pending->pitch = dg_aim_clamp_pitch(settings, base.pitch + pending->pitch + pitch) - base.pitch;
    double shown = dg_aim_clamp_zoom(&base, base.zoom);
    pending->zoom = dg_aim_clamp_zoom(&base, shown + pending->zoom + zoom) - shown;
}

// `dt` has been checked, and `input` has not.
static bool gather_aim_input(dg_aim_draft *draft, const dg_aim_input *input, double dt) {
    static const dg_aim_input NEUTRAL = {.hold = false};
    if (!input) input = &NEUTRAL;
    if (!need_aim_input(input)) return false;
    dg_aim *aim = &draft->aim;
    const dg_aim_settings *settings = &aim->settings;

    stick_travel stick = integrate_stick(aim, input->stick, dg_min(dt, AIM_LONGEST_STEP));
    double sensitivity = settings->mouse_sensitivity;
    double right = input->mouse.x * sensitivity + stick.x * settings->stick_yaw_speed;
    double up = stick.y * settings->stick_pitch_speed - input->mouse.y * sensitivity;
    right *= aim->sensitivity_scale;
    up *= aim->sensitivity_scale;
    add_pending(aim, settings->invert_yaw ? right : -right, settings->invert_pitch ? -up : up,
                -(double)input->zoom * settings->zoom_step);

    if (input->mouse.x != 0 || input->mouse.y != 0 || aim->history.steering) {
        aim->pending.looked = true;
        aim->turn = (dg_aim_turn){.active = false};
    }
    aim->pending.heading = input->heading;
    aim->pending.hold = input->hold;
    if (!vec3_is_zero(vec3_widen(input->up))) aim->pending.up = input->up;
    return true;
}

dg_status dg_aim_gather(dg_aim *aim, const dg_aim_input *input, double dt) {
    dg_aim_draft draft;
    if (!dg_need_duration("dt", dt) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    return gather_aim_input(&draft, input, dt) ? dg_aim_commit(&draft, aim) : DG_ERROR_ARGUMENT;
}

// Turns that the game asks for, at once or on a critical spring.

// A turn ends within this many radians: a hundredth of a pixel on most screens.
static const double TURN_ARRIVAL = 1e-5;

static void finish_turn(dg_aim *aim, double yaw, double pitch) {
    aim->yaw = yaw;
    aim->pitch = pitch;
    aim->turn = (dg_aim_turn){.active = false};
}

static void advance_aim_turn(dg_aim *aim, double dt) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_turn *turn = &aim->turn;
    // The limits may have changed since the turn began.
    if (dg_aim_clamp_yaw(settings, turn->yaw) != turn->yaw) {
        turn->yaw = dg_aim_reachable_yaw(settings, aim->yaw, turn->yaw);
    }
    turn->pitch = dg_aim_clamp_pitch(settings, turn->pitch);

    double half_life = turn->half_life;
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_SPRING, half_life, dt);
    double yaw_left = dg_spring_towards(&aim->yaw, &turn->yaw_speed, turn->yaw, &step, half_life);
    double pitch_left =
        dg_spring_towards(&aim->pitch, &turn->pitch_speed, turn->pitch, &step, half_life);
    if (yaw_left < TURN_ARRIVAL && pitch_left < TURN_ARRIVAL)
        finish_turn(aim, turn->yaw, turn->pitch);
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
        aim->pending.yaw = aim->pending.pitch = aim->history.basis_lag = 0;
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

// Recentring. Each step is the exact solution for a goal that moves steadily through it, so the
// lag behind a circling subject is the same at any rate, with or without a limit on the speed.

// In a shorter step a limited speed moves nothing, and the goal's own speed is not measurable.
static const double SHORTEST_LIMITED_STEP = 1e-12;

static double recenter_freely(double angle, double goal, double goal_turn, double half_life,
                              double dt) {
    dg_damped state = {.value = angle, .goal = goal - goal_turn};
    dg_damp_number(&state, goal, DG_DAMPING_EXPONENTIAL, half_life, dt);
    return state.value;
}

// The speed is the gap divided by `lag`, up to the limit. A step has at most three parts: closing a
// wide gap at the limit, damping freely, and falling behind a goal that is faster than the limit.
static double recenter_angle(const dg_aim_settings *settings, double angle, double goal,
                             double goal_turn, double dt) {
    double limit = settings->recenter_max_speed;
    double half_life = settings->recenter_half_life;
    if (limit == 0) return recenter_freely(angle, goal, goal_turn, half_life, dt);
    if (dt < SHORTEST_LIMITED_STEP) return angle;

    double lag = half_life / DG_LN2;
    double goal_speed = goal_turn / dt;
    double gap = goal - goal_turn - angle;
    double excess = fabs(gap) - limit * lag;
    if (excess > 0) {
        double side = gap > 0 ? 1 : -1;
        double closing = limit - side * goal_speed;
        if (closing * dt <= excess) return angle + side * limit * dt;
        angle += side * limit * (excess / closing);
        dt = dg_max(dt - excess / closing, 0);
        gap = side * limit * lag;
    }
    if (fabs(goal_speed) > limit) {
        double speed = goal_speed > 0 ? limit : -limit;
        double free_time =
            lag > 0 ? lag * dg_log((goal_speed - gap / lag) / (goal_speed - speed)) : 0;
        if (free_time < dt) return goal - speed * lag - (goal_speed - speed) * (dt - free_time);
    }
    return recenter_freely(angle, goal, goal_speed * dt, half_life, dt);
}

// Beyond the first gap a subject is coming at the camera, and from the second it draws it no more.
static const double APPROACH_GAP = 95 * DG_DEGREE, HEAD_ON_GAP = 150 * DG_DEGREE;
static const double TRIAL_TURN = 1e-4, LONGEST_TRIAL = 0.1;

static double gap_to_heading(const dg_aim *aim) {
    return fabs(dg_wrap_angle(aim->history.heading_yaw - aim->yaw));
}

static bool is_direction(dg_vec3 heading) {
    return fabs(vec3_length(vec3_widen(heading)) - 1) < 1e-3;
}

// The share of the full rate at which the yaw recentres.
static double heading_pull(const dg_aim_draft *draft) {
    const dg_aim *aim = &draft->aim;
    vec3 along =
        vec3_across(vec3_direction(dg_aim_local(draft, aim->pending.heading), VEC3_UP), VEC3_UP);
    double speed = vec3_length(vec3_widen(aim->pending.heading)) * vec3_length(along);
    double full = aim->settings.recenter_full_speed;
    double share = speed >= full || is_direction(aim->pending.heading) ? 1 : speed / full;
    if (!aim->history.is_approached) return share;
    double facing = (gap_to_heading(aim) - APPROACH_GAP) / (HEAD_ON_GAP - APPROACH_GAP);
    return share * (1 - dg_smoothstep(dg_clamp(facing, 0, 1)));
}

// Recentres for `duration` seconds, in which the heading turned steadily by `heading_turn`.
static void recenter_aim(dg_aim_draft *draft, double heading_turn, double duration) {
    dg_aim *aim = &draft->aim;
    const dg_aim_settings *settings = &aim->settings;
    double rest = dg_aim_clamp_pitch(settings, settings->rest_pitch);
    double pitch = recenter_angle(settings, aim->pitch, rest, 0, duration);
    aim->pitch = dg_aim_clamp_pitch(settings, pitch);
    duration *= aim->history.has_heading ? heading_pull(draft) : 0;
    if (duration == 0) return;

    double goal = dg_aim_reachable_yaw(settings, aim->yaw, aim->history.heading_yaw);
    bool at_limit = settings->limit_yaw && (goal == settings->yaw_min || goal == settings->yaw_max);
    double yaw = recenter_angle(settings, aim->yaw, goal, at_limit ? 0 : heading_turn, duration);
    // Head on, the first turn is too small to see, and only finds out whether the heading turns
    // too.
    if (aim->history.recentred == 0 && gap_to_heading(aim) > HEAD_ON_GAP &&
        duration < LONGEST_TRIAL)
        yaw = dg_clamp(yaw, aim->yaw - TRIAL_TURN, aim->yaw + TRIAL_TURN);
    aim->yaw = dg_aim_clamp_yaw(settings, yaw);
}

// A player who moves by the camera's axes turns as it does, so it can never get behind one who runs
// at it. That shows in a heading that turns with the view, or in a velocity that comes round by
// itself. A view that was left facing the subject by the player's look still comes back.
static void notice_approach(dg_aim *aim, bool was_behind, double heading_turn) {
    dg_aim_history *history = &aim->history;
    bool turns_with_view = fabs(heading_turn - history->recentred) < 0.1 * fabs(history->recentred);
    bool came_round =
        was_behind && !is_direction(aim->pending.heading) && aim->settings.recenter_max_speed == 0;
    history->is_approached = history->has_heading && gap_to_heading(aim) > APPROACH_GAP &&
                             (history->is_approached || turns_with_view || came_round);
}

// A glance waits this long after the look ends, and then returns at this half-life.
static const double GLANCE_DELAY = 0.2, GLANCE_HALF_LIFE = 0.2;
static const double STEEPEST_GLANCE = 35 * DG_DEGREE;

static void advance_glance(dg_aim_history *history, const dg_aim_pending *look, double dt) {
    double kept = dg_decay(GLANCE_HALF_LIFE, dg_clamp(history->idle_time - GLANCE_DELAY, 0, dt));
    history->glance_yaw = dg_clamp(kept * history->glance_yaw + look->yaw, -DG_PI, DG_PI);
    history->glance_pitch =
        dg_clamp(kept * history->glance_pitch + look->pitch, -STEEPEST_GLANCE, STEEPEST_GLANCE);
    if (kept < 1 && fabs(history->glance_yaw) + fabs(history->glance_pitch) < TURN_ARRIVAL)
        history->glance_yaw = history->glance_pitch = 0;
}

static void consume_pending(dg_aim *aim) {
    const dg_aim_settings *settings = &aim->settings;
    dg_aim_pending *pending = &aim->pending;
    dg_aim_confine(aim);
    aim->yaw = dg_aim_clamp_yaw(settings, aim->yaw + pending->yaw);
    aim->pitch = dg_aim_clamp_pitch(settings, aim->pitch + pending->pitch);
    // The wheel starts from the zoom that is shown, which the rig may have clamped.
    double shown = dg_aim_clamp_zoom(aim, aim->zoom);
    if (pending->zoom != 0) aim->zoom = (float)dg_aim_clamp_zoom(aim, shown + pending->zoom);
    *pending = (dg_aim_pending){.heading = pending->heading, .hold = pending->hold};
}

// Parallel transport: the least rotation onto the new up adds no twist, and has no poles.
static void carry_level(dg_aim_draft *draft, dg_vec3 host_up) {
    vec3 up = vec3_direction(dg_aim_local(draft, host_up), VEC3_UP);
    if (vec3_distance(up, VEC3_UP) < DG_AIM_LEVEL_PRECISION) return;
    if (vec3_length(vec3_add(up, VEC3_UP)) < DG_AIM_LEVEL_PRECISION) up = vec3_scale(VEC3_UP, -1);
    vec3 ahead = quat_forward(dg_quat_yaw_pitch(draft->aim.yaw, 0));
    draft->level = quat_normalize(quat_mul(draft->level, dg_quat_between(VEC3_UP, up, ahead)));
    draft->aim.level = dg_rotation_out(&draft->converter, draft->level);
}

// Notes this tick's heading, and returns how far it has turned since the last.
static double track_heading(dg_aim_draft *draft) {
    dg_aim_history *history = &draft->aim.history;
    vec3 heading = dg_aim_local(draft, draft->aim.pending.heading);
    bool had_heading = history->has_heading;
    double last_yaw = history->heading_yaw;
    history->has_heading = dg_aim_has_heading(heading);
    history->heading_yaw = history->has_heading ? dg_look_angles(heading, 0).yaw : 0;
    return had_heading && history->has_heading ? dg_wrap_angle(history->heading_yaw - last_yaw) : 0;
}

static void tick_aim(dg_aim_draft *draft, double dt) {
    dg_aim *aim = &draft->aim;
    dg_aim_history *history = &aim->history;
    dt = dg_min(dt, AIM_LONGEST_STEP);
    bool busy = aim->pending.looked || aim->pending.hold || history->steering || aim->turn.active;
    dg_aim_pending look = aim->pending;

    consume_pending(aim);
    carry_level(draft, look.up);
    if (aim->turn.active) advance_aim_turn(aim, dt);

    bool was_behind = !history->has_heading || gap_to_heading(aim) <= APPROACH_GAP;
    double heading_turn = track_heading(draft);
    notice_approach(aim, was_behind, heading_turn);
    history->idle_time = busy ? 0 : dg_min(history->idle_time + dt, AIM_LONGEST_STEP);
    advance_glance(history, &look, dt);
    // Only the part of the step that lies after the delay counts.
    double duration = dg_min(history->idle_time - aim->settings.recenter_delay, dt);
    double yaw = aim->yaw;
    if (aim->settings.recenter && duration > 0)
        recenter_aim(draft, heading_turn * (duration / dt), duration);
    history->recentred = aim->yaw - yaw;
}

dg_status dg_aim_preview(const dg_aim *aim, double elapsed, dg_aim *out) {
    dg_aim_draft draft;
    if (!DG_GIVEN(out) || !dg_need_duration("elapsed", elapsed) ||
        dg_aim_open(&draft, aim) != DG_OK) {
        return DG_ERROR_ARGUMENT;
    }
    tick_aim(&draft, elapsed);
    return dg_aim_commit(&draft, out);
}

dg_status dg_aim_tick(dg_aim *aim, double dt) {
    if (!DG_GIVEN(aim) || !dg_need_duration("dt", dt)) return DG_ERROR_ARGUMENT;
    return dg_aim_preview(aim, dt, aim);
}

dg_status dg_aim_apply(dg_aim *aim, const dg_aim_input *input, double dt) {
    dg_aim_draft draft;
    if (!dg_need_duration("dt", dt) || dg_aim_open(&draft, aim) != DG_OK) return DG_ERROR_ARGUMENT;
    if (!gather_aim_input(&draft, input, dt)) return DG_ERROR_ARGUMENT;
    tick_aim(&draft, dt);
    return dg_aim_commit(&draft, aim);
}
