// What a warp cannot carry: the places in the world that a rig's definition names.
#include "collision/bounds.h"
#include "director/director.h"

// In metres, and for directions in radians: less than this is the rounding of the warp.
static const double ANCHOR_SLACK = 1e-5;

static bool moves_along(const dg_rigid *warp, vec3 point, vec3 axis) {
    vec3 moved = point;
    dg_warp_point(warp, &moved);
    return fabs(vec3_dot(vec3_sub(moved, point), axis)) > ANCHOR_SLACK ||
           vec3_distance(quat_rotate(warp->rotation, axis), axis) > ANCHOR_SLACK;
}

static bool is_left_behind(const dg_rigid *warp, const dg_rig_def *def) {
    if (def->recipe == DG_RECIPE_FIXED || dg_has_playback(def))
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

// From here on the blend starts from the shot that the outgoing rig last gave.
static void freeze_outgoing(dg_blend *blend) {
    dg_shot shot = blend->start.shot;
    blend->start = blend->latest;
    blend->start.shot = shot;
    blend->start.velocity = blend->start.spin = VEC3_ZERO;
    blend->starts_frozen = true;
}

void dg_leave_anchors(dg_director *director, const dg_rigid *warp) {
    if (!director->has_sample) return;
    dg_director_state *state = director->state;
    dg_pending *pending = &director->pending;
    const dg_rig_def *live =
        pending->edited ? &director->before_edit : &director->rigs[state->live.selection.rig];
    vec3 wanted = dg_point_in(&director->converter, director->unchecked.pose.position);
    bool cuts = is_left_behind(warp, live) || bounds_would_show(warp, &live->bounds, wanted);
    if (state->blending) {
        dg_rig_def *outgoing = &director->held[state->blend.held];
        cuts = cuts || bounds_would_show(warp, &outgoing->bounds, wanted);
        if (!state->blend.starts_frozen && is_left_behind(warp, outgoing)) {
            if (dg_has_playback(outgoing))
                dg_apply_playback(&state->blend.outgoing.input.own.playback, outgoing);
            freeze_outgoing(&state->blend);
        }
    }
    if (cuts && !pending->cut) pending->cut = DG_CUT_TELEPORT;
}

void dg_leave_anchors_in_jump(dg_update *update, const dg_rigid *jump) {
    dg_blend *blend = &update->next->blend;
    if (!update->next->blending || blend->starts_frozen) return;
    // An update may not write to the held definition, so a playback is left to hold its own pose.
    const dg_rig_def *outgoing = &update->director->held[blend->held];
    if (dg_has_playback(outgoing) || !is_left_behind(jump, outgoing)) return;
    // A blend that begins in this update has no shot to freeze.
    if (blend->route.chosen) {
        freeze_outgoing(blend);
    } else {
        dg_make_cut(update, DG_CUT_TELEPORT);
    }
}
