#include "play/camera.h"

#define RETURN_HALF_LIFE 0.15f

static bool reads_aim(dg_recipe recipe) {
    return recipe == DG_RECIPE_ORBIT || recipe == DG_RECIPE_FIRST_PERSON;
}

static void start_own_control(controls *self, const camera *view, const body *player) {
    const dg_rig_def *rig = &view->rig;
    dg_vantage start = {.focus = player->feet, .yaw = self->aim.yaw};
    if (rig->recipe == DG_RECIPE_FLIGHT) {
        dg_pose behind = {moved(raised(player->feet, 1.5), forward_at(start.yaw), -3),
                          rotation_by(start.yaw, 0, 0)};
        self->flight = dg_flight_from_settings(&rig->flight, &rig->space);
        (void)dg_flight_set_pose(&self->flight,
                                 view->has_sample ? &view->sample.listener.pose : &behind);
    } else if (rig->recipe == DG_RECIPE_STRATEGY) {
        self->strategy = dg_strategy_from_settings(&rig->strategy, &rig->space);
        start.distance = self->strategy.goal.distance;
        (void)dg_strategy_fly_to(&self->strategy, &start, 0);
    } else if (rig->recipe == DG_RECIPE_VIEWER) {
        self->viewer = dg_viewer_from_settings(&rig->viewer, &rig->space);
        self->viewer.goal.focus = raised(player->feet, rig->follow.pivot_height);
        start = self->viewer.goal;
        (void)dg_viewer_fly_to(&self->viewer, &start, 0);
    }
    self->recipe = rig->recipe;
}

void controls_reset(controls *out, const camera *view, const body *player) {
    *out = (controls){.aim = dg_aim_from_settings(&view->rig.aim, &view->rig.space)};
    (void)dg_aim_set(&out->aim, player->yaw, out->aim.pitch);
    start_own_control(out, &(camera){.rig = view->rig}, player);
}

void controls_adopt(controls *self, const camera *view, const body *player) {
    const dg_rig_def *rig = &view->rig;
    self->aim.settings = rig->aim;
    if (view->has_sample) {
        // The director blends the limits, so keep those that it last advised.
        dg_aim_advice limits = view->sample.aim_advice;
        limits.has_suggestion = false;
        (void)dg_aim_take_advice(&self->aim, &limits);
        if (!reads_aim(self->recipe) && rig->recipe != self->recipe)
            (void)dg_aim_set(&self->aim, yaw_of_view(view->sample.listener.pose.rotation),
                             rig->aim.rest_pitch);
    }
    if (rig->recipe != self->recipe) start_own_control(self, view, player);
    if (rig->recipe == DG_RECIPE_FLIGHT) self->flight.settings = rig->flight;
    if (rig->recipe == DG_RECIPE_STRATEGY) self->strategy.settings = rig->strategy;
    if (rig->recipe == DG_RECIPE_VIEWER) self->viewer.settings = rig->viewer;
}

bool controls_use_cursor(const controls *self) {
    return self->recipe == DG_RECIPE_STRATEGY || self->recipe == DG_RECIPE_VIEWER;
}

dg_flight_input flight_input_from(const play_input *input) {
    return (dg_flight_input){.move = input->move,
                             .rise = input->rise,
                             .mouse = input->mouse,
                             .stick = input->look,
                             .roll = input->turn,
                             .boost = input->held[ACTION_HURRY],
                             .speed_steps = input->zoom};
}

static dg_cursor cursor_over(const camera *view, const play_input *input) {
    return input->has_cursor ? dg_cursor_over(&view->sample, input->cursor) : (dg_cursor){0};
}

static void steer_strategy(dg_strategy *map, const play_input *input, const camera *view,
                           const body *player, const dg_scene *walls, double dt) {
    if (input->pressed[ACTION_JUMP]) {
        dg_vantage home = map->goal;
        home.focus = player->feet;
        (void)dg_strategy_fly_to(map, &home, RETURN_HALF_LIFE);
    }
    dg_strategy_input step = {.pan = input->move,
                              .turn = fmaxf(-1, fminf(input->turn + input->look.x, 1)),
                              .zoom = input->zoom,
                              .cursor = cursor_over(view, input),
                              .drag = input->held[ACTION_GRAB],
                              .drag_turn = input->held[ACTION_ORBIT],
                              .mouse = input->mouse,
                              .scene = walls};
    (void)dg_strategy_apply(map, &step, dt);
}

static void steer_viewer(dg_viewer *viewer, const play_input *input, const camera *view,
                         const dg_scene *walls, double dt) {
    dg_viewer_input step = {.pan = input->move,
                            .turn = input->look,
                            .zoom = input->zoom,
                            .cursor = cursor_over(view, input),
                            .drag = input->held[ACTION_GRAB],
                            .drag_turn = input->held[ACTION_ORBIT],
                            .mouse = input->mouse,
                            .scene = walls};
    (void)dg_viewer_apply(viewer, &step, dt);
}

// A control refuses only input that is not finite, which no device gives, so statuses are dropped.
void controls_steer(controls *self, const play_input *input, const camera *view, const body *player,
                    const dg_scene *walls, double dt) {
    if (self->recipe == DG_RECIPE_FLIGHT) {
        dg_flight_input step = flight_input_from(input);
        step.filter.mask = view->rig.collision.mask;
        bool collides = view->rig.collision.enabled && step.filter.mask;
        step.scene = collides ? walls : NULL;
        (void)dg_flight_apply(&self->flight, &step, dt);
    } else if (self->recipe == DG_RECIPE_STRATEGY) {
        steer_strategy(&self->strategy, input, view, player, walls, dt);
    } else if (self->recipe == DG_RECIPE_VIEWER) {
        steer_viewer(&self->viewer, input, view, walls, dt);
    } else {
        dg_aim_input step = {.mouse = input->mouse,
                             .stick = input->look,
                             .zoom = input->zoom,
                             .heading = narrowed(player->velocity)};
        (void)dg_aim_gather(&self->aim, &step, dt);
    }
}

static dg_dvec3 along_aim(const dg_aim *aim, dg_vec2 move, bool flies) {
    dg_movement_basis basis;
    (void)(flies ? dg_aim_flight_basis : dg_aim_movement_basis)(aim, &basis);
    return moved(scaled(widened(basis.right), move.x), widened(basis.forward), move.y);
}

// Uses the listener's pose, which has no shake, so that shake does not steer the player.
static dg_dvec3 across_picture(const camera *view, dg_vec2 move) {
    double yaw = yaw_of_view(view->sample.listener.pose.rotation);
    bool is_side_on = view->rig.recipe == DG_RECIPE_PLANAR && fabsf(view->rig.planar.pitch) < 0.1f;
    return moved(scaled(right_at(yaw), move.x), forward_at(yaw), is_side_on ? 0 : move.y);
}

intent controls_intent(const controls *self, const play_input *input, const camera *view,
                       bool flies) {
    if (self->recipe == DG_RECIPE_FLIGHT || controls_use_cursor(self))
        return (intent){.flies = flies};
    // A cutaway may have slid the view round the player, and says which way is now forward.
    dg_aim steering = self->aim;
    const dg_cutaway_report *cutaway = &view->sample.cutaway;
    if (cutaway->receipt.rung != DG_RUNG_NONE)
        steering.yaw = yaw_along(widened(cutaway->input_forward));
    dg_dvec3 direction = reads_aim(self->recipe) ? along_aim(&steering, input->move, flies)
                                                 : across_picture(view, input->move);
    bool aims = self->recipe == DG_RECIPE_FIRST_PERSON || view->rig.orbit.shoulder != 0;
    return (intent){
        .direction = at_most(raised(direction, flies ? input->rise : 0), 1),
        .steer = input->move.x,
        .throttle = input->throttle,
        .strafes = reads_aim(self->recipe) && (aims || input->held[ACTION_ORBIT]),
        .facing = self->aim.yaw,
        .jump = input->held[ACTION_JUMP],
        .hurry = input->held[ACTION_HURRY],
        .flies = flies,
    };
}

void controls_fill(const controls *self, dg_frame *frame) {
    if (self->recipe == DG_RECIPE_FLIGHT) frame->flight = &self->flight;
    if (self->recipe == DG_RECIPE_STRATEGY) frame->strategy = &self->strategy;
    if (self->recipe == DG_RECIPE_VIEWER) frame->viewer = &self->viewer;
}
