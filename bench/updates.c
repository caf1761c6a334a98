// Whole updates of the default camera: plain, with no scene, and always in a blend with 16
// impulses.
#include "bench.h"

#include <dollygrip/shots.h>

size_t drive_routes(const bench_level *v, dg_director *director, const dg_rig_def *rig,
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

size_t follow_routes(const bench_level *v, const dg_rig_def *rig, const dg_scene *scene,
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

static size_t update_with_scene(const bench_level *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, dg_world_scene(v->world), NULL);
}

static size_t update_without_scene(const bench_level *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, NULL, NULL);
}

const bench_case update_case = {"update_ns", "a camera update", update_with_scene, "failed", 20};
const bench_case update_without_scene_case = {"update_no_scene_ns", "an update with no scene",
                                              update_without_scene, "failed", 5};

enum { IMPULSES = 16 };

static void require_done(dg_status status, const dg_director *director) {
    if (status == DG_OK) return;
    failure why;
    fail(&why, "the busy camera: %s", dg_director_error(director));
    give_up(&why);
}

// It has the first rig's boom, so that collision is as much work as in a plain update.
static void add_second_rig(dg_director *director) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.name[0] = '\0';
    rig.orbit.shoulder = 0.5f;
    rig.lens.fov_y = dg_radians(50);
    dg_rig_id id;
    require_done(dg_director_add_rig(director, &rig, &id, NULL), director);
}

// They hold for an hour, so only a cut ends them.
static void fill_with_impulses(dg_director *director) {
    dg_effects_report now;
    require_done(dg_director_get_effects(director, &now), director);
    dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, 0.25f, NULL);
    impulse.hold = 3600;
    for (impulse.seed = now.impulse_count; impulse.seed < IMPULSES; impulse.seed++) {
        require_done(dg_director_add_impulse(director, &impulse), director);
    }
}

void keep_busy(dg_director *director, const dg_sample *last) {
    if (last->cut == DG_CUT_FIRST_FRAME) add_second_rig(director);
    if (last->cut != DG_CUT_NONE) fill_with_impulses(director);
    if (last->blend.weight < 1) return;
    require_done(dg_director_set_next_transition(director, &(dg_transition){.duration = 2}),
                 director);
    require_done(dg_director_set_base(director, &(dg_request){.rig = !last->rig}), director);
}

static size_t update_busily(const bench_level *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, dg_world_scene(v->world), keep_busy);
}

const bench_case busy_update_case = {"update_blend_ns", "an update mid-blend with 16 impulses",
                                     update_busily, "failed", 0};
