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

// Shake may use only the room that there is.

// The shares of the margin that the two sweeps keep. Each starts where a wider one ended (the safe
// eye has dg_guard_grazing_reach), so neither starts in contact.
static const double SHAKE_MARGINS[] = {0.4, 0.2};

static vec3 keep_shake_in_bounds(const dg_shake_job *job, vec3 eye) {
    const dg_bounds_def *bounds = &job->def->bounds;
    return bounds->shake_may_cross ? eye : dg_bounds_clamp(bounds, eye);
}

// How far the shake's turn has moved the guard, which is ahead of the eye.
static vec3 guard_turned_by(const dg_shake_job *job) {
    vec3 turn = vec3_sub(quat_forward(job->drawn->rotation), quat_forward(job->safe->rotation));
    return vec3_length(turn) > 1e-6 ? vec3_scale(turn, job->guard->lead) : VEC3_ZERO;
}

// Sweeps towards the shaken eye, and slides once along what it meets. Only stopping would lose all
// of a shake that barely grazes a wall.
static vec3 sweep_to_shaken_eye(const dg_shake_job *job, vec3 goal) {
    vec3 ahead = vec3_scale(quat_forward(job->drawn->rotation), job->guard->lead);
    vec3 eye = vec3_sub(job->safe->eye, guard_turned_by(job));
    for (size_t i = 0; i < sizeof SHAKE_MARGINS / sizeof *SHAKE_MARGINS; i++) {
        double length = vec3_distance(goal, eye);
        if (length < 1e-9) break;
        double radius = job->guard->radius + SHAKE_MARGINS[i] * job->guard->margin;
        dg_contact wall = dg_probe_between(job->scene_query, DG_PURPOSE_EFFECTS,
                                           vec3_add(eye, ahead), vec3_add(goal, ahead), radius);
        if (dg_is_clear(&wall)) return goal;
        if (!dg_is_hit(&wall)) break;
        eye = vec3_lerp(eye, goal, wall.distance / length);
        goal =
            keep_shake_in_bounds(job, vec3_add(eye, vec3_across(vec3_sub(goal, eye), wall.normal)));
    }
    return eye;
}

// The guard around `to` is clear and convex, so a path that starts inside it needs no query.
static bool shaken_path_is_clear(const dg_shake_job *job, vec3 from, vec3 to,
                                 uint32_t query_limit) {
    return vec3_distance(from, to) <= job->guard->radius - job->guard->lead ||
           (job->scene_query->used < query_limit &&
            dg_way_is_clear(job->scene_query, DG_PURPOSE_EFFECTS, from, to,
                            job->guard->margin / 2));
}

// In a lift the walls pass where the eye was. The solver accepts an eye whose path is blocked only
// when it was carried like that, and then it is the shaken eye's carried path that must be clear.
static bool safe_eye_was_carried(const dg_shake_job *job) {
    return job->scene_query->scene->revision != job->last_boom->scene_revision &&
           !dg_way_is_clear(job->scene_query, DG_PURPOSE_EFFECTS, job->last_safe->eye,
                            job->safe->eye, 0);
}

// Any turn of the safe pose is safe too, unless that would move the guard.
static void drop_shake(const dg_shake_job *job) {
    job->drawn->eye = job->safe->eye;
    if (job->guard->lead > 0) job->drawn->rotation = job->safe->rotation;
}

// The solver joined one safe eye to the next, but two shaken eyes can have a corner between them.
static void join_published_eyes(const dg_shake_job *job, uint32_t query_limit) {
    vec3 from = vec3_add(job->last_safe->eye, *job->last_shift);
    if (shaken_path_is_clear(job, from, job->drawn->eye, query_limit)) return;
    if (safe_eye_was_carried(job)) {
        from = vec3_add(from, vec3_sub(job->boom->pivot, job->last_boom->pivot));
        if (shaken_path_is_clear(job, from, job->drawn->eye, query_limit)) return;
    }
    if (shaken_path_is_clear(job, from, job->safe->eye, query_limit)) {
        drop_shake(job);
    } else {
        job->outcome->cut = DG_CUT_RECOVERY;
    }
}

static dg_status secure_shake(const dg_shake_job *job) {
    dg_scene_query *scene_query = job->scene_query;
    vec3 *shift = job->shift;
    bool was_shifted = !job->outcome->cut && !vec3_is_zero(*job->last_shift);
    bool turns_guard = job->guard->lead > 0 && !vec3_is_zero(guard_turned_by(job));

    if (vec3_is_zero(*shift) && !was_shifted && !turns_guard) return DG_OK;

    vec3 wanted = job->drawn->eye;
    job->drawn->eye = keep_shake_in_bounds(job, wanted);
    if (scene_query->scene && job->def->collision.enabled) {
        uint32_t query_limit = scene_query->used + DG_SHAKE_QUERIES;
        scene_query->budget += DG_SHAKE_QUERIES;
        scene_query->filter.mask = job->def->collision.mask;
        job->drawn->eye = sweep_to_shaken_eye(job, job->drawn->eye);
        if (turns_guard && !vec3_equal(keep_shake_in_bounds(job, job->drawn->eye), job->drawn->eye))
            drop_shake(job);
        if (!job->outcome->cut) join_published_eyes(job, query_limit);
        if (scene_query->problem) return dg_scene_status(scene_query->problem);
    }
    if (vec3_distance(job->drawn->eye, wanted) > 1e-9)
        job->outcome->quality |= DG_QUALITY_EFFECTS_REDUCED;
    *shift = vec3_sub(job->drawn->eye, job->safe->eye);
    return DG_OK;
}

static const dg_collision_ops COLLISION_OPS = {constrain_eye, secure_shake};
DG_FEATURE(boom, .bit = DG_FEATURE_BOOM, .collision = &COLLISION_OPS)
