// Makes the shot's eye safe, and sees how well it shows the subject.
#include "collision/constrain.h"

#include "def/features.h"

#include <dollygrip/director.h>

// The way from the last eye is swept too, so that a fast move cannot miss a thin wall.
static void report_collision(const dg_constrain_job *job, vec3 eye) {
    dg_scene_query *scene_query = job->scene_query;
    if (!scene_query->scene || !job->reported) return;
    scene_query->filter.mask = job->reported->mask;
    bool is_clear =
        dg_guard_fits(scene_query, job->guard, eye) &&
        (job->outcome->cut || vec3_equal(*job->last_eye, eye) ||
         dg_way_is_clear(scene_query, DG_PURPOSE_GUARD, *job->last_eye, eye, job->guard->radius));
    if (!is_clear) job->outcome->quality |= DG_QUALITY_COLLIDING;
}

static double visible_share(const dg_constrain_job *job, dg_solver *solver) {
    if (!job->visibility) return solver->quality & DG_QUALITY_TARGET_HIDDEN ? 0 : 1;
    dg_visibility_job watch = {
        .solver = solver,
        .scene_query = job->scene_query->scene ? job->scene_query : NULL,
        .shot = job->shot,
        .aspect = job->aspect,
        .is_confined = job->is_confined,
        .state = &job->state->visibility,
        .target_key = job->target_key,
        .target_ignore_count = job->target_ignore_count,
        .record = job->record,
    };
    job->visibility->watch_subject(&watch);
    return watch.visible;
}

static dg_status constrain_eye(const dg_constrain_job *job, dg_collided_eye *out) {
    const dg_rig_def *def = job->def;
    dg_scene_query *scene_query = job->scene_query;
    dg_outcome *outcome = job->outcome;
    dg_shot changed;
    dg_solver solver = {
        .shot = job->proposed,
        .def = def,
        .guard = *job->guard,
        .aspect = job->aspect,
        .scene_query = scene_query->scene && def->collision.enabled ? scene_query : NULL,
        .dt = job->dt,
        .elapsed = job->elapsed,
        .state = &job->state->boom,
    };
    if (job->visibility)
        solver.shot = job->visibility->take_viewpoint(&job->state->visibility, &def->visibility,
                                                      job->proposed, job->dt, &changed);
    dg_apply_distance_policy(&solver, scene_query, job->scene, &changed);
    bool solved = dg_solve(&solver);
    if (solved && !solver.scene_query) report_collision(job, solver.eye);
    double visible = solved ? visible_share(job, &solver) : 0;
    outcome->quality |= solver.quality | (scene_query->skipped ? DG_QUALITY_SEARCH_SKIPPED : 0);
    if (scene_query->problem) return dg_scene_status(scene_query->problem);
    if (!solved) {
        return dg_fail(DG_ERROR_NO_VALID_POSE,
                       "no place near the pivot, and inside the bounds, has room for the guard");
    }
    *out = (dg_collided_eye){solver.eye, solver.pivot_shift, solver.guard, visible};
    if (visible < def->visibility.enough) outcome->quality |= DG_QUALITY_TARGET_HIDDEN;
    if (solver.cut) outcome->cut = DG_CUT_RECOVERY;
    return DG_OK;
}

static const dg_collision_ops COLLISION_OPS = {constrain_eye, dg_secure_shake};
DG_FEATURE(boom, .bit = DG_FEATURE_BOOM, .collision = &COLLISION_OPS)
