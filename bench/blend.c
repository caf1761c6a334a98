// Updates of a camera that is always in a blend, with 16 impulses running.
#include "cases.h"

#include <dollygrip/shots.h>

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

static size_t update_busily(const venue *v) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    return follow_routes(v, &rig, dg_world_scene(v->world), keep_busy);
}

const bench_case busy_update_case = {"update_blend_ns", "an update mid-blend with 16 impulses",
                                     update_busily, "failed", 0};
