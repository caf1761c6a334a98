// What the game can do to the camera's memory: drop it, or carry it somewhere else.
#include "def/table.h"
#include "director/stages.h"

static dg_status owe_cut(dg_director *director, dg_cut cut) {
    dg_cut *owed = &director->pending.cut;
    if (*owed != DG_CUT_FIRST_FRAME && *owed != DG_CUT_WORLD) *owed = cut;
    dg_pool_clear(&director->impulses, true);
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_cut(dg_director *director) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call.kind = DG_CALL_CUT);
    return owe_cut(director, DG_CUT_REQUESTED);
}

dg_status dg_director_replace_world(dg_director *director) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call.kind = DG_CALL_REPLACE_WORLD);
    for (uint32_t i = 0; i < director->requests.slots_used; i++) {
        director->requests.overrides[i].in_use = false;
    }
    return owe_cut(director, DG_CUT_WORLD);
}

// In metres, and for directions in radians: less than this is the rounding of the warp.
static const double ANCHOR_SLACK = 1e-5;

static bool moves_along(const dg_rigid *warp, vec3 point, vec3 axis) {
    vec3 moved = point;
    dg_warp_point(warp, &moved);
    return fabs(vec3_dot(vec3_sub(moved, point), axis)) > ANCHOR_SLACK ||
           vec3_distance(quat_rotate(warp->rotation, axis), axis) > ANCHOR_SLACK;
}

bool dg_is_left_behind(const dg_rigid *warp, const dg_features *features, const dg_rig_def *def) {
    if (features->recipes.of[def->recipe]->is_anchored)
        return !vec3_is_zero(warp->translation) || !vec3_is_zero(quat_axis_part(warp->rotation));
    const dg_follow_def *follow = &def->follow;
    return (follow->lock_sideways && moves_along(warp, follow->lock_point, VEC3_RIGHT)) ||
           (follow->lock_vertical && moves_along(warp, follow->lock_point, VEC3_UP)) ||
           (follow->lock_forward && moves_along(warp, follow->lock_point, VEC3_BACK));
}

// Whether the bounds hold the eye that the shot wants otherwise after the warp than before it.
static bool bounds_would_show(const dg_rigid *warp, const dg_bounds_def *bounds, vec3 wanted) {
    vec3 held = dg_bounds_clamp(bounds, wanted);
    dg_warp_point(warp, &held);
    dg_warp_point(warp, &wanted);
    return vec3_distance(held, dg_bounds_clamp(bounds, wanted)) > ANCHOR_SLACK;
}

// Freezes an outgoing rig that would stay behind, and owes a cut if the picture cannot be carried.
static void leave_anchors(dg_director *director, const dg_rigid *warp) {
    if (!director->has_sample) return;
    dg_director_state *state = director->state;
    dg_pending *pending = &director->pending;
    const dg_features *features = &director->features;
    const dg_rig_def *live = dg_last_live_def(director);
    vec3 wanted = dg_point_in(&director->converter, director->unchecked.pose.position);
    bool cuts =
        dg_is_left_behind(warp, features, live) || bounds_would_show(warp, &live->bounds, wanted);
    if (state->blend.is_active) {
        dg_rig_def *outgoing = &director->held[state->blend.held];
        cuts = cuts || bounds_would_show(warp, &outgoing->bounds, wanted);
        if (!state->blend.starts_frozen && dg_is_left_behind(warp, features, outgoing)) {
            const dg_recipe_ops *recipe = features->recipes.of[outgoing->recipe];
            if (recipe->adjust_settings)
                recipe->adjust_settings(&state->blend.outgoing.input, outgoing);
            dg_freeze_outgoing(&state->blend);
        }
    }
    if (cuts && !pending->cut) pending->cut = DG_CUT_TELEPORT;
}

void dg_warp_state(const dg_rigid *warp, const dg_features *features, dg_director_state *state) {
    dg_warp_rig(warp, &features->recipes, &state->live);
    dg_warp_boom(warp, &state->collision.boom);
    dg_warp_point(warp, &state->safe_pose.eye);
    dg_warp_rotation(warp, &state->safe_pose.rotation);
    dg_warp_direction(warp, &state->effects.offsets.world);
    dg_warp_rotation(warp, &state->effects.limited_rotation);
    if (state->blend.is_active) features->blends->warp(warp, &features->recipes, &state->blend);
    for (uint32_t i = 0; i < features->plugin_count; i++) {
        const dg_installed_plugin *installed = &features->plugins[i];
        if (state->running_plugins & installed->bit)
            installed->plugin->warp(warp, dg_plugin_state(state, installed));
    }
}

static dg_status warp_director(dg_director *director, const dg_pose *transform, dg_call_kind kind) {
    dg_rigid warp;
    dg_rigid host_warp;
    if (!DG_GIVEN(director) || !dg_need_pose("transform", transform, &host_warp.rotation) ||
        !dg_need_pose_in(&director->converter, "transform", transform, &warp.rotation))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = kind, .transform = *transform});
    host_warp.translation = transform->position;
    warp.translation = dg_point_in(&director->converter, transform->position);
    if (kind == DG_CALL_WARP) leave_anchors(director, &warp);
    dg_warp_state(&warp, &director->features, director->state);
    dg_pool_warp(&director->impulses, warp.rotation, warp.translation);
    if (director->has_sample) dg_warp_sample(&host_warp, &director->sample);
    dg_warp_pose(&host_warp, &director->unchecked.pose);
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_warp(dg_director *director, const dg_pose *transform) {
    return warp_director(director, transform, DG_CALL_WARP);
}

dg_status dg_director_shift_origin(dg_director *director, const dg_dvec3 *offset) {
    if (!DG_GIVEN(director, offset) || !dg_need_point("offset", *offset))
        return dg_refuse(director);
    DG_TRY(warp_director(director, &(dg_pose){.position = *offset}, DG_CALL_SHIFT_ORIGIN));
    vec3 shift = dg_point_in(&director->converter, *offset);
    for (uint32_t i = 0; i < director->rig_count; i++) dg_shift_points(&director->rigs[i], shift);
    dg_shift_points(&director->before_edit, shift);
    dg_shift_points(&director->held[0], shift);
    dg_shift_points(&director->held[1], shift);
    return DG_OK;
}
