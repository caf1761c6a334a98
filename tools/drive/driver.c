// Drives the aim, the targets and the live rig's own control from a route's rows.
#include "drive/driver.h"

#include <math.h>

typedef struct control_step {
    const route_row *row;
    const drive_setting *setting;
    /// The control starts afresh on the player, and the numbers below are zero.
    bool starts;
    /// Since the row before, in seconds and radians.
    double dt, yaw_change, pitch_change;
    /// How far the player moved.
    dg_dvec3 move;
} control_step;

static dg_dvec3 above_player(const driver *game, const dg_vec3 *up, double height) {
    dg_dvec3 feet = game->targets[0].position;
    return (dg_dvec3){feet.x + up->x * height, feet.y + up->y * height, feet.z + up->z * height};
}

static dg_status start_flight(driver *game, const dg_rig_def *rig, const dg_vec3 *up) {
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
    if (status == DG_OK && step->starts) status = start_flight(game, rig, &level.up);
    if (status != DG_OK) return status;

    // The route's angles are passed as mouse movement, at one radian a unit.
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
    // Without pointer columns, the view keeps north up and stays at the player's height.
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

/// Advances the live rig's control and puts it in the frame, if the route has columns for it. The
/// driver's aim and targets must be up to date.
static dg_status step_own_control(driver *game, const control_step *step, dg_frame *frame) {
    dg_recipe recipe = step->setting->rig->recipe;
    if (recipe == DG_RECIPE_FLIGHT && step->row->thrust.is_used) {
        frame->flight = &game->flight;
        return step_flight(game, step);
    }
    // Always driven, or a strategy rig would pivot on the player and follow them indoors.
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

// The row gives the angles outright. The zoom and the level frame carry over from row to row.
static dg_status step_aim(driver *game, const route_row *row, const drive_setting *setting) {
    dg_aim aim = route_aim(row, setting->rig);
    if (setting->advice && !row->cut) {
        aim.settings.zoom_min = setting->advice->zoom_min;
        aim.settings.zoom_max = setting->advice->zoom_max;
    }
    aim.rig_limits.zoom_min = aim.settings.zoom_min;
    aim.rig_limits.zoom_max = aim.settings.zoom_max;
    aim.sensitivity_scale = 1;
    aim.level = game->has_stepped ? game->aim.level : (dg_quat){.w = 1};
    aim.zoom = game->aim.zoom;
    aim.history.glance_yaw = row->glance.x * (DG_PI / 180);
    aim.history.glance_pitch = row->glance.y * (DG_PI / 180);
    game->aim = aim;
    if (row->pointer.zoom == 0 && !row->body.has_up) return DG_OK;

    dg_aim_input input = {.zoom = row->pointer.zoom, .up = row->body.up};
    dg_status status = dg_aim_apply(&aim, &input, 0);
    game->aim.level = aim.level;
    game->aim.zoom = aim.zoom;
    return status;
}

static dg_status place_player(driver *game, const route_row *row) {
    const route_body *body = &row->body;
    dg_target *player = &game->targets[0];
    *player = (dg_target){
        .position = row->position,
        .rotation = body->rotation,
        .up = body->up,
        .radius = body->radius,
        .airborne = body->airborne,
        .facing = body->facing,
    };
    return body->has_rotation ? DG_OK : dg_aim_body_rotation(&game->aim, &player->rotation);
}

static void place_others(driver *game, const route_row *row) {
    for (uint32_t i = 0; i < row->other_count; i++) {
        const route_other *other = &row->others[i];
        game->targets[1 + i] = (dg_target){
            .id = other->id,
            .position = other->position,
            .radius = other->radius,
            .weight = other->weight,
            // The library takes a weight of 0 for 1, so such a target leaves the player's group.
            .group = other->weight == 0,
        };
    }
}

static control_step prepare_control(const driver *game, const route_row *row,
                                    const drive_setting *setting) {
    control_step step = {.row = row, .setting = setting};
    step.starts = !game->has_stepped || row->cut || setting->rig->recipe != game->recipe;
    if (!step.starts) {
        dg_dvec3 from = game->targets[0].position, to = row->position;
        step.move = (dg_dvec3){to.x - from.x, to.y - from.y, to.z - from.z};
        step.dt = row->dt;
        step.yaw_change = remainder(row->yaw - game->yaw, 360) * (DG_PI / 180);
        step.pitch_change = remainder(row->pitch - game->pitch, 360) * (DG_PI / 180);
    }
    return step;
}

bool driver_step(driver *game, const route_row *row, const drive_setting *setting, dg_frame *out,
                 failure *why) {
    *out = (dg_frame){
        .dt = row->dt,
        .viewport = setting->viewport,
        .aim = &game->aim,
        .scene = setting->scene,
        .targets = game->targets,
        .target_count = 1 + row->other_count,
    };
    control_step step = prepare_control(game, row, setting);
    place_others(game, row);
    if (step_aim(game, row, setting) != DG_OK || place_player(game, row) != DG_OK ||
        step_own_control(game, &step, out) != DG_OK)
        return fail(why, "the row takes the rig's control beyond ±%g", DG_MAX_COORDINATE);
    game->has_stepped = true;
    game->yaw = row->yaw;
    game->pitch = row->pitch;
    game->recipe = setting->rig->recipe;
    return true;
}

dg_roles driver_roles(const route_row *row, const dg_rig_def *rig) {
    bool locks = !row->has_look_at && is_for_a_pair(rig) && row->other_count > 0;
    return (dg_roles){.look_at = locks ? row->others[0].id : row->look_at};
}

/// Legs, chest and head.
static const dg_entity_part PARTS[] = {
    {{0, 0.45f, 0}, 0.3f},
    {{0, 1.15f, 0}, 0.35f},
    {{0, 1.62f, 0}, 0.18f},
};

dg_entity standing_entity(uint64_t id, dg_dvec3 feet) {
    return (dg_entity){.id = id,
                       .position = feet,
                       .parts = PARTS,
                       .part_count = sizeof PARTS / sizeof *PARTS,
                       .is_lockable = true};
}
