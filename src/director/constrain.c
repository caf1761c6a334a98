// The sixth stage: makes the shot's eye safe, and sees how well it shows the subject.
#include "director/director.h"

dg_status dg_constrain(dg_update *update) {
    dg_director *director = update->director;
    const dg_rig_def *def = update->rig.def;
    dg_prober *prober = &update->prober;
    double dt = update->next.input.dt;
    director->unchecked = update->shot;
    director->has_unchecked = true;

    dg_shot changed;
    dg_solver solver = {
        .shot =
            dg_take_viewpoint(&update->next.sight, &def->visibility, &update->shot, dt, &changed),
        .def = def,
        .guard = update->guard,
        .prober = prober->scene && def->collision.enabled ? prober : NULL,
        .dt = dt,
        .elapsed = update->elapsed,
        .state = &update->next.safety,
    };
    dg_sight sight = {
        .solver = &solver,
        .shot = &update->shot,
        .state = &update->next.sight,
        .record = update->record,
    };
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
