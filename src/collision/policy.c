// The game's own say in the boom's length, before the solver has the last word.
#include "collision/solver.h"

// Within this share of the requested length, the policy has let go of the boom.
static const double POLICY_RELEASED = 1e-5;

// A lower limit is obeyed at once, and a higher one after the pause and at the pace of a release.
static double ease_limit(const dg_solver *solver, double allowed, double requested) {
    const dg_collision_def *def = &solver->def->collision;
    dg_policy_hold *hold = &solver->state->policy;
    if (!hold->is_holding || allowed <= hold->length) {
        *hold = (dg_policy_hold){.length = allowed, .wait = def->release_delay};
    } else if (solver->dt > hold->wait) {
        dg_damping_step spring =
            dg_damping_prepare(DG_DAMPING_SPRING, def->release_half_life, solver->dt - hold->wait);
        dg_damped eased = {hold->length, hold->speed, allowed};
        dg_damped_follow(&eased, allowed, &spring);
        *hold =
            (dg_policy_hold){.length = dg_clamp(eased.value, 0, allowed), .speed = eased.velocity};
    } else {
        hold->wait -= solver->dt;
    }
    hold->is_holding = hold->length < requested * (1 - POLICY_RELEASED);
    return hold->is_holding ? hold->length : allowed;
}

void dg_apply_distance_policy(dg_solver *solver, dg_scene_query *scene_query, const dg_scene *scene,
                              dg_shot *room) {
    const dg_shot *shot = solver->shot;
    const dg_collision_def *def = &solver->def->collision;
    bool has_policy = scene && scene->distance_policy;
    bool *is_holding = &solver->state->policy.is_holding;
    if (!has_policy && !*is_holding) return;
    double requested = vec3_distance(shot->eye, shot->pivot);
    bool applies = def->enabled && requested > solver->guard.margin;
    if (!applies || !def->ease_policy) *is_holding = false;
    if (!applies) return;

    scene_query->filter.mask = def->mask;
    double share = has_policy
                       ? dg_probe_policy(scene_query, scene, shot->pivot, shot->eye,
                                         dg_guard_for(&shot->lens, solver->aspect, def).radius)
                       : 1;
    if (def->ease_policy) share = ease_limit(solver, share * requested, requested) / requested;
    if (share == 1) return;
    if (room != shot) *room = *shot;
    room->eye = vec3_lerp(shot->pivot, shot->eye, share);
    room->shoulder = vec3_scale(shot->shoulder, share);
    solver->shot = room;
    if ((1 - share) * requested > solver->guard.margin / 2)
        solver->quality |= DG_QUALITY_COMPRESSED;
}
