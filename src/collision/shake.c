// The ninth stage: shake may use only the room that there is.
#include "collision/bounds.h"
#include "director/director.h"

// The shares of the margin that the two sweeps keep. Each starts where a wider one ended (the base
// has dg_guard_grazing_reach), so neither starts in contact.
static const double SHAKE_MARGINS[] = {0.4, 0.2};

static vec3 keep_shake_in_bounds(const dg_update *update, vec3 eye) {
    const dg_bounds_def *bounds = &update->def->bounds;
    return bounds->shake_may_cross ? eye : dg_bounds_clamp(bounds, eye);
}

// How far the shake's turn has moved the guard, which is ahead of the eye.
static vec3 guard_turned_by(const dg_update *update) {
    vec3 turn = vec3_sub(quat_forward(update->rotation), quat_forward(update->base.rotation));
    return vec3_length(turn) > 1e-6 ? vec3_scale(turn, update->guard.lead) : VEC3_ZERO;
}

// Sweeps towards the shaken eye, and slides once along what it meets. Only stopping would lose all
// of a shake that barely grazes a wall.
static vec3 sweep_to_shaken_eye(dg_update *update, vec3 goal) {
    vec3 ahead = vec3_scale(quat_forward(update->rotation), update->guard.lead);
    vec3 eye = vec3_sub(update->base.eye, guard_turned_by(update));
    for (size_t i = 0; i < sizeof SHAKE_MARGINS / sizeof *SHAKE_MARGINS; i++) {
        double length = vec3_distance(goal, eye);
        if (length < 1e-9) break;
        double radius = update->guard.radius + SHAKE_MARGINS[i] * update->guard.margin;
        dg_contact wall = dg_probe_between(&update->scene_query, DG_PURPOSE_EFFECTS,
                                           vec3_add(eye, ahead), vec3_add(goal, ahead), radius);
        if (dg_is_clear(&wall)) return goal;
        if (!dg_is_hit(&wall)) break;
        eye = vec3_lerp(eye, goal, wall.distance / length);
        goal = keep_shake_in_bounds(update,
                                    vec3_add(eye, vec3_across(vec3_sub(goal, eye), wall.normal)));
    }
    return eye;
}

// The guard around `to` is clear and convex, so a path that starts inside it needs no query.
static bool shaken_path_is_clear(dg_update *update, vec3 from, vec3 to, uint32_t query_limit) {
    return vec3_distance(from, to) <= update->guard.radius - update->guard.lead ||
           (update->scene_query.used < query_limit &&
            dg_way_is_clear(&update->scene_query, DG_PURPOSE_EFFECTS, from, to,
                            update->guard.margin / 2));
}

// In a lift the walls pass where the eye was. The solver accepts a base whose path is blocked only
// when it was carried like that, and then it is the shaken eye's carried path that must be clear.
static bool base_was_carried(dg_update *update) {
    const dg_director_state *last = update->director->state;
    return update->scene_query.scene->revision != last->safety.scene_revision &&
           !dg_way_is_clear(&update->scene_query, DG_PURPOSE_EFFECTS, last->base.eye,
                            update->base.eye, 0);
}

// The base is safe. So is any turn of it, unless that would move the guard.
static void drop_shake(dg_update *update) {
    update->eye = update->base.eye;
    if (update->guard.lead > 0) update->rotation = update->base.rotation;
}

// The solver joined one base to the next, but two shaken eyes can have a corner between them.
static void join_published_eyes(dg_update *update, uint32_t query_limit) {
    const dg_director_state *last = update->director->state;
    vec3 from = vec3_add(last->base.eye, last->effects.offsets.world);
    if (shaken_path_is_clear(update, from, update->eye, query_limit)) return;
    if (base_was_carried(update)) {
        from = vec3_add(from, vec3_sub(update->next->safety.pivot, last->safety.pivot));
        if (shaken_path_is_clear(update, from, update->eye, query_limit)) return;
    }
    if (shaken_path_is_clear(update, from, update->base.eye, query_limit)) {
        drop_shake(update);
    } else {
        update->cut = DG_CUT_RECOVERY;
    }
}

dg_status dg_secure_effects(dg_update *update) {
    dg_scene_query *scene_query = &update->scene_query;
    vec3 *shift = &update->next->effects.offsets.world;
    bool was_shifted =
        !update->cut && !vec3_is_zero(update->director->state->effects.offsets.world);
    bool turns_guard = update->guard.lead > 0 && !vec3_is_zero(guard_turned_by(update));

    if (vec3_is_zero(*shift) && !was_shifted && !turns_guard) return DG_OK;

    vec3 wanted = update->eye;
    update->eye = keep_shake_in_bounds(update, wanted);
    if (scene_query->scene && update->def->collision.enabled) {
        uint32_t query_limit = scene_query->used + DG_EFFECT_QUERIES;
        scene_query->budget += DG_EFFECT_QUERIES;
        scene_query->filter.mask = update->def->collision.mask;
        update->eye = sweep_to_shaken_eye(update, update->eye);
        if (turns_guard && !vec3_equal(keep_shake_in_bounds(update, update->eye), update->eye))
            drop_shake(update);
        if (!update->cut) join_published_eyes(update, query_limit);
        if (scene_query->problem) return dg_scene_status(scene_query->problem);
    }
    if (vec3_distance(update->eye, wanted) > 1e-9) update->quality |= DG_QUALITY_EFFECTS_REDUCED;
    *shift = vec3_sub(update->eye, update->base.eye);
    return DG_OK;
}
