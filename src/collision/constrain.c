// The sixth stage: makes the shot's eye safe, and sees how well it shows the subject.
#include "collision/policy.h"
#include "collision/reaim.h"
#include "director/director.h"

// The way from the last eye is swept too, so that a fast move cannot miss a thin wall.
static void report_collision(dg_update *update, vec3 eye) {
    const dg_rig_def *def = update->rig.def;
    dg_scene_query *scene_query = &update->scene_query;
    if (!scene_query->scene || !def->collision.enabled ||
        dg_collision_response_of(def) != DG_COLLISION_REPORT)
        return;
    scene_query->filter.mask = def->collision.mask;
    vec3 last = update->next->base.eye;
    bool is_clear =
        dg_guard_fits(scene_query, &update->guard, eye) &&
        (update->cut || vec3_equal(last, eye) ||
         dg_way_is_clear(scene_query, DG_PURPOSE_GUARD, last, eye, update->guard.radius));
    if (!is_clear) update->quality |= DG_QUALITY_COLLIDING;
}

dg_status dg_constrain(dg_update *update) {
    dg_director *director = update->director;
    dg_scene_query *scene_query = &update->scene_query;
    double dt = update->dt[update->clock];
    if (!update->preview) {
        const dg_converter *space = &director->converter;
        director->unchecked = (dg_camera){dg_pose_out(space, update->eye, update->rotation),
                                          dg_lens_out(space, update->lens)};
        director->has_unchecked = true;
    }

    uint32_t target_ignore_count = scene_query->filter.ignore_count;
    const dg_shot *shot = &update->shot;
    dg_shot proposed;
    if (update->def->cutaway.enabled || update->next->cuts_away) {
        dg_status status = dg_propose_cutaway(update, &proposed);
        if (status != DG_OK) return status;
        shot = &proposed;
    }

    const dg_rig_def *def = update->def;
    const dg_roles *roles = &update->next->live.selection.roles;
    dg_shot changed;
    dg_solver solver = {
        .shot = dg_take_viewpoint(&update->next->sight, &def->visibility, shot, dt, &changed),
        .def = def,
        .guard = update->guard,
        .aspect = update->aspect,
        .scene_query = scene_query->scene && def->collision.enabled ? scene_query : NULL,
        .dt = dt,
        .elapsed = update->elapsed[update->clock],
        .state = &update->next->safety,
    };
    dg_visibility_job sight = {
        .solver = &solver,
        .scene_query = scene_query->scene ? scene_query : NULL,
        .shot = &update->shot,
        .aspect = update->aspect,
        .is_confined = update->all_view_bounds.merged.is_set,
        .state = &update->next->sight,
        .target_key = roles->follow * 31 + roles->look_at,
        .target_ignore_count = target_ignore_count,
        .record = update->record,
    };
    dg_apply_distance_policy(&solver, scene_query, update->frame->scene, &changed);
    bool solved = dg_solve(&solver);
    if (solved && !solver.scene_query) report_collision(update, solver.eye);
    if (solved) dg_watch_subject(&sight);
    update->quality |= solver.quality | (scene_query->skipped ? DG_QUALITY_SEARCH_SKIPPED : 0);
    if (scene_query->problem) return dg_scene_status(scene_query->problem);
    if (!solved) {
        return dg_fail(DG_ERROR_NO_VALID_POSE,
                       "no place near the pivot, and inside the bounds, has room for the guard");
    }
    update->eye = solver.eye;
    update->guard = solver.guard;
    update->pivot_shift = solver.pivot_shift;
    update->visible = sight.visible;
    if (sight.visible < def->visibility.enough) update->quality |= DG_QUALITY_TARGET_HIDDEN;
    if (solver.cut) update->cut = DG_CUT_RECOVERY;
    return DG_OK;
}

// Every query comes out of the optional ones, since the reserved ones are for the published eye.
bool dg_constrain_live_shot(dg_update *update, const dg_rig_def *def, dg_boom_state *state,
                            dg_shot *goal) {
    dg_scene_query scene_query = update->scene_query;
    scene_query.budget = scene_query.used + scene_query.optional_left;
    scene_query.optional_left -= DG_RESERVED_QUERIES;
    dg_solver solver = {
        .shot = &update->rig.shot,
        .def = def,
        .guard = dg_guard_for(&update->rig.shot.lens, update->aspect, &def->collision),
        .aspect = update->aspect,
        .scene_query = scene_query.scene && def->collision.enabled ? &scene_query : NULL,
        .dt = update->dt[update->clock],
        .elapsed = update->elapsed[update->clock],
        .state = state,
    };
    dg_shot shortened;
    dg_apply_distance_policy(&solver, &scene_query, update->frame->scene, &shortened);
    bool is_solved = dg_solve(&solver);
    update->scene_query.optional_left -= scene_query.used - update->scene_query.used;
    update->scene_query.used = scene_query.used;
    update->scene_query.problem = scene_query.problem;

    *goal = update->rig.shot;
    goal->eye = solver.eye;
    goal->rotation =
        dg_reaim(&update->rig.shot, solver.eye, solver.pivot_shift, def->collision.reaim);
    return is_solved;
}
