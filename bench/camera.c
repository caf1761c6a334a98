// Whole updates of the default camera.
#include "cases.h"

size_t drive_routes(const venue *v, dg_director *director, const dg_rig_def *rig,
                    const dg_scene *scene, before_update *before) {
    dg_aim aim = route_aim(v->rows, rig);
    dg_target player = {0};
    dg_frame frame = {.viewport = {.width = 1920, .height = 1080},
                      .aim = &aim,
                      .scene = scene,
                      .targets = &player,
                      .target_count = 1};
    size_t failures = 0;
    dg_sample sample = {0};
    for (const route_row *row = v->rows; row < v->rows + v->row_count; row++) {
        aim.yaw = row->yaw * (DG_PI / 180);
        aim.pitch = row->pitch * (DG_PI / 180);
        player.position = row->position;
        frame.dt = row->dt;
        frame.cut = row->cut;
        if (before) before(director, &sample);
        failures += dg_director_update(director, &frame, &sample) != DG_OK;
    }
    return failures;
}

size_t follow_routes(const venue *v, const dg_rig_def *rig, const dg_scene *scene,
                     before_update *before) {
    dg_director *director = NULL;
    dg_error error;
    failure why;
    require(dg_director_create(&director, rig, NULL, &error) == DG_OK ||
                fail(&why, "%s", error.message),
            &why);
    size_t failures = drive_routes(v, director, rig, scene, before);
    dg_director_destroy(director);
    return failures;
}

static size_t update_with_scene(const venue *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, dg_world_scene(v->world), NULL);
}

static size_t update_without_scene(const venue *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, NULL, NULL);
}

const bench_case update_case = {"update_ns", "a camera update", update_with_scene, "failed", 18};
const bench_case update_without_scene_case = {"update_no_scene_ns", "an update with no scene",
                                              update_without_scene, "failed", 4};
