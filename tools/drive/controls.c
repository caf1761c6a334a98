#include "drive/controls.h"

static dg_dvec3 above_player(const driver *game, const dg_vec3 *up, double height) {
    dg_dvec3 feet = game->targets[0].position;
    return (dg_dvec3){feet.x + up->x * height, feet.y + up->y * height, feet.z + up->z * height};
}

static dg_status take_off(driver *game, const dg_rig_def *rig, const dg_vec3 *up) {
    dg_pose pose = {.position = above_player(game, up, rig->follow.pivot_height)};
    game->flight = dg_flight_from_settings(&rig->flight, &rig->space);
    game->flight.up = *up;
    dg_status status = dg_aim_rotation(&game->aim, &pose.rotation);
    return status == DG_OK ? dg_flight_set_pose(&game->flight, &pose) : status;
}

static dg_status step_flight(driver *game, const control_step *step) {
    const dg_rig_def *rig = step->setting->rig;
    const route_thrust *thrust = &step->row->thrust;
    dg_movement_basis level;
    dg_status status = dg_aim_movement_basis(&game->aim, &level);
    if (status == DG_OK && step->starts) status = take_off(game, rig, &level.up);
    if (status != DG_OK) return status;

    // The route's angles come as a mouse that moves in radians.
    dg_flight *flight = &game->flight;
    flight->up = level.up;
    flight->settings = rig->flight;
    flight->settings.mouse_sensitivity = 1;
    flight->settings.invert_yaw = flight->settings.invert_pitch = false;
    dg_flight_input input = {
        .move = {thrust->right, thrust->forward},
        .rise = thrust->up,
        .mouse = {(float)-step->yaw_change, (float)-step->pitch_change},
        .roll = thrust->roll,
        .boost = thrust->boost,
        .speed_steps = step->row->pointer.zoom,
        .filter = {.mask = rig->collision.mask},
    };
    bool collides = rig->collision.enabled && rig->collision.mask;
    if (collides) input.scene = step->setting->scene;
    return dg_flight_apply(flight, &input, step->dt);
}

static dg_cursor cursor_of(const control_step *step) {
    const route_pointer *pointer = &step->row->pointer;
    const dg_viewport *viewport = &step->setting->viewport;
    if (!pointer->has_cursor) return (dg_cursor){0};
    dg_vec2 pixel = {viewport->x + pointer->cursor.x * viewport->width,
                     viewport->y + pointer->cursor.y * viewport->height};
    return (dg_cursor){pixel, *viewport, step->setting->rig->lens};
}

static dg_status step_strategy(driver *game, const control_step *step) {
    const dg_rig_def *rig = step->setting->rig;
    const route_pointer *pointer = &step->row->pointer;
    dg_strategy *strategy = &game->strategy;
    if (step->starts) {
        *strategy = dg_strategy_from_settings(&rig->strategy, &rig->space);
        dg_vantage start = strategy->goal;
        start.focus = step->row->position;
        if (pointer->is_used) start.yaw = game->aim.yaw;
        dg_status status = dg_strategy_fly_to(strategy, &start, 0);
        if (status != DG_OK) return status;
    }
    strategy->settings = rig->strategy;
    // With nobody at the controls, the map keeps north up and stays on the player's own floor.
    if (pointer->is_used)
        strategy->goal.yaw += step->yaw_change;
    else
        strategy->settings.follow_ground = false;
    dg_strategy_input input = {
        .pan = pointer->pan,
        .turn = pointer->turn,
        .zoom = pointer->zoom,
        .cursor = cursor_of(step),
        .drag = pointer->drag,
        .follow = pointer->stays ? NULL : &game->targets[0],
        .scene = step->setting->scene,
    };
    return dg_strategy_apply(strategy, &input, step->dt);
}

static dg_status step_viewer(driver *game, const control_step *step) {
    const dg_rig_def *rig = step->setting->rig;
    const route_pointer *pointer = &step->row->pointer;
    dg_viewer *viewer = &game->viewer;
    if (step->starts) {
        *viewer = dg_viewer_from_settings(&rig->viewer, &rig->space);
        dg_vantage start = {above_player(game, &(dg_vec3){0, 1, 0}, rig->follow.pivot_height),
                            game->aim.yaw, game->aim.pitch, viewer->goal.distance};
        dg_status status = dg_viewer_fly_to(viewer, &start, 0);
        if (status != DG_OK) return status;
    }
    viewer->settings = rig->viewer;
    if (!pointer->stays) {
        dg_dvec3 *focus = &viewer->goal.focus;
        *focus =
            (dg_dvec3){focus->x + step->move.x, focus->y + step->move.y, focus->z + step->move.z};
    }
    viewer->goal.yaw += step->yaw_change;
    viewer->goal.pitch += step->pitch_change;
    dg_viewer_input input = {
        .pan = pointer->pan,
        .turn = {pointer->turn, 0},
        .zoom = pointer->zoom,
        .cursor = cursor_of(step),
        .drag = pointer->drag,
        .scene = step->setting->scene,
    };
    return dg_viewer_apply(viewer, &input, step->dt);
}

dg_status step_own_control(driver *game, const control_step *step, dg_frame *frame) {
    dg_recipe recipe = step->setting->rig->recipe;
    if (recipe == DG_RECIPE_FLIGHT && step->row->thrust.is_used) {
        frame->flight = &game->flight;
        return step_flight(game, step);
    }
    // Without its control, a map would hang its boom on the player, and follow them indoors.
    if (recipe == DG_RECIPE_STRATEGY) {
        frame->strategy = &game->strategy;
        return step_strategy(game, step);
    }
    if (recipe == DG_RECIPE_VIEWER && step->row->pointer.is_used) {
        frame->viewer = &game->viewer;
        return step_viewer(game, step);
    }
    return DG_OK;
}
