#include "drive/controls.h"

#include <math.h>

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
    bool locks = !row->has_look_at && rig->recipe == DG_RECIPE_LOCK_ON && row->other_count > 0;
    return (dg_roles){.look_at = locks ? row->others[0].id : row->look_at};
}
