// The sixth stage: makes the shot's eye safe, and sees how well it shows the subject.
#include "director/director.h"
#include "safety/policy.h"

dg_status dg_constrain(dg_update *update) {
    dg_director *director = update->director;
    const dg_rig_def *def = update->def;
    dg_prober *prober = &update->prober;
    double dt = update->dt[update->clock];
    if (!update->preview) {
        const dg_converter *space = &director->converter;
        director->unchecked = (dg_camera){dg_pose_out(space, update->eye, update->rotation),
                                          dg_lens_out(space, update->lens)};
        director->has_unchecked = true;
    }

    const dg_roles *roles = &update->next->live.selection.roles;
    dg_shot changed;
    dg_solver solver = {
        .shot =
            dg_take_viewpoint(&update->next->sight, &def->visibility, &update->shot, dt, &changed),
        .def = def,
        .guard = update->guard,
        .prober = prober->scene && def->collision.enabled ? prober : NULL,
        .dt = dt,
        .elapsed = update->elapsed[update->clock],
        .state = &update->next->safety,
    };
    dg_sight sight = {
        .solver = &solver,
        .shot = &update->shot,
        .state = &update->next->sight,
        .target_key = roles->follow * 31 + roles->look_at,
        .record = update->record,
    };
    dg_apply_distance_policy(&solver, prober, update->frame->scene, &changed);
    bool solved = dg_solve(&solver);
    if (solved) dg_watch_subject(&sight);
    update->quality |= solver.quality | (prober->skipped ? DG_QUALITY_SEARCH_SKIPPED : 0);
    if (prober->problem) return dg_refuse(director, DG_ERROR_SCENE, prober->problem);
    if (!solved) {
        return dg_refuse(director, DG_ERROR_NO_VALID_POSE,
                         "no place near the pivot, and inside the bounds, has room for the guard");
    }
    update->eye = solver.eye;
    update->pivot_shift = solver.pivot_shift;
    update->visible = sight.visible;
    if (sight.visible < def->visibility.enough) update->quality |= DG_QUALITY_TARGET_HIDDEN;
    if (solver.cut) update->cut = DG_CUT_RECOVERY;
    return DG_OK;
}
