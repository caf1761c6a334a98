// Recentring. Each step is the exact solution for a goal that moves steadily through it, so the
// lag behind a circling subject is the same at any rate, with or without a limit on the speed.
#include "control/aim_state.h"
#include "math/damping.h"

// In a shorter step a limited speed moves nothing, and the goal's own speed is not measurable.
static const double SHORTEST_LIMITED_STEP = 1e-12;

static double recenter_freely(double angle, double goal, double goal_turn, double half_life,
                              double dt) {
    dg_damping_step step = dg_damping_prepare(DG_DAMPING_EXPONENTIAL, half_life, dt);
    dg_damped state = {.value = angle, .goal = goal - goal_turn};
    dg_damped_follow(&state, goal, &step);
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

void dg_aim_recenter(dg_aim *aim, double heading_turn, double duration) {
    const dg_aim_settings *settings = &aim->settings;
    double rest = dg_aim_clamp_pitch(settings, settings->rest_pitch);
    double pitch = recenter_angle(settings, aim->pitch, rest, 0, duration);
    aim->pitch = dg_aim_clamp_pitch(settings, pitch);
    if (!aim->history.has_heading) return;

    double goal = dg_aim_reachable_yaw(settings, aim->yaw, aim->history.heading_yaw);
    bool at_limit = settings->limit_yaw && (goal == settings->yaw_min || goal == settings->yaw_max);
    double yaw = recenter_angle(settings, aim->yaw, goal, at_limit ? 0 : heading_turn, duration);
    aim->yaw = dg_aim_clamp_yaw(settings, yaw);
}
