// Keeping a strategy view's focus on the ground, and the start of its boom above it.
#include "control/strategy_state.h"

// A scene may answer in floats. A change below this share of the reach is its rounding, and would
// keep the view from ever resting.
static const double GROUND_NOISE = 4e-7;

// Holding a point turns a rise into a move over the ground, which asks for another height. Without
// this much lag, in seconds, the two would chase each other on a slope.
static const double LEAST_HELD_HALF_LIFE = 0.1;

// Ground that rises by more than this for each unit across is a cliff.
static const double CLIFF_SLOPE = 2;

// The boom starts this share of the distance above the ground.
static const double BOOM_HEADROOM = 0.05;

static bool find_ground(dg_strategy_step *step, vec3 point, vec3 *found) {
    double reach = step->control->settings.ground_reach;
    return dg_control_probe(&step->scene_query, vec3_along(point, VEC3_UP, reach),
                            vec3_along(point, VEC3_UP, -reach), found);
}

static double wanted_height(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_strategy_settings *settings = &s->settings;
    const dg_target *unit = step->input->follow;
    double unit_height = step->unit.y + s->follow_offset.y;
    vec3 found;
    s->has_ground = settings->follow_ground && find_ground(step, s->view.focus, &found);
    if (!settings->follow_ground) return unit ? unit_height : s->goal.focus.y;
    if (s->has_ground) {
        bool is_noise = s->history.knows_ground &&
                        fabs(found.y - s->ground.y) < GROUND_NOISE * settings->ground_reach;
        s->ground = (vec3){s->view.focus.x, is_noise ? s->ground.y : found.y, s->view.focus.z};
        s->history.knows_ground = true;
    }
    if (s->has_ground || (settings->remember_height && s->history.knows_ground))
        return s->ground.y + settings->ground_clearance;
    return (unit ? unit_height : settings->base_height) + settings->ground_clearance;
}

// At a cliff, rising moves the focus off the top and sinking moves it back on, without end.
static bool turns_back_at_cliff(const dg_strategy *s, double height) {
    double across = vec3_length(vec3_across(vec3_sub(s->view.focus, s->history.probed), VEC3_UP));
    return fabs(height - s->goal.focus.y) > CLIFF_SLOPE * across + 1e-3 * s->view.distance &&
           (height - s->view.focus.y) * s->history.climb < 0;
}

void dg_strategy_follow_ground(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    double height = wanted_height(step);
    if (!s->history.placed) {
        if (height != s->view.focus.y) s->discontinuity++;
        s->view.focus.y = s->goal.focus.y = height;
        s->history.placed = true;
    }
    double half_life = s->settings.ground_half_life;
    if (dg_strategy_holds(&s->hold)) {
        half_life = dg_max(half_life, LEAST_HELD_HALF_LIFE);
        if (turns_back_at_cliff(s, height)) s->hold.slipping = true;
    }
    // Without ground to follow, a flight takes the height along.
    bool is_flown = !s->settings.follow_ground && s->motion.flight_half_life > 0;
    dg_vantage before = s->view;
    if (!is_flown) {
        s->view.focus.y = dg_lag_behind(before.focus.y, s->goal.focus.y, height, half_life,
                                        step->dt, DG_VANTAGE_ARRIVAL * before.distance);
    }
    s->goal.focus.y = height;
    s->history.probed = before.focus;
    s->history.climb = (height > s->view.focus.y) - (height < s->view.focus.y);
    dg_strategy_keep_hold(step, &before);
}

// A boom that started under a mesh would stay under it.
void dg_strategy_lift_boom(dg_strategy_step *step) {
    dg_strategy *s = step->control;
    const dg_vantage *view = &s->view;
    vec3 start = vec3_along(view->focus, quat_back(dg_vantage_rotation(view)),
                            view->distance * s->settings.boom_start);
    vec3 found;
    s->boom_lift = find_ground(step, start, &found)
                       ? dg_max(found.y + BOOM_HEADROOM * view->distance - start.y, 0)
                       : 0;
}
