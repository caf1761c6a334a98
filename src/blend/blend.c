// A blend's life: its start, its time, and the one shot that it makes of two.
#include "base/transition.h"
#include "def/mix.h"
#include "director/director.h"

// Time steps that should add up to the duration may fall short of it by rounding.
static const double TIME_SLACK = 1e-6;

// An end with no bounds counts as having ones that just take in the eye.
static dg_bounds_def mix_bounds(const dg_bounds_def *from, const dg_bounds_def *to, vec3 eye,
                                double weight) {
    if (!from->enabled && !to->enabled) return *to;
    dg_bounds_def loose = from->enabled ? *from : *to;
    loose.min = vec3_min(loose.min, eye);
    loose.max = vec3_max(loose.max, eye);
    dg_bounds_def mixed = from->enabled ? *from : loose;
    mixed.min = vec3_lerp(mixed.min, to->enabled ? to->min : loose.min, weight);
    mixed.max = vec3_lerp(mixed.max, to->enabled ? to->max : loose.max, weight);
    return mixed;
}

// The settings that are not plain numbers. The camera keeps out of whatever either end keeps out
// of.
static void mix_limits(const dg_rig_def *from, dg_rig_def *to, vec3 eye, double weight) {
    to->collision.mask = (from->collision.enabled ? from->collision.mask : 0) |
                         (to->collision.enabled ? to->collision.mask : 0);
    to->collision.enabled = from->collision.enabled || to->collision.enabled;
    to->bounds = mix_bounds(&from->bounds, &to->bounds, eye, weight);
}

static void note_what_is_shared(dg_blend *blend, const dg_selection *from, uint32_t from_reads,
                                const dg_selection *to, uint32_t to_reads) {
    uint32_t both = from_reads & to_reads;
    blend->shares_subject =
        blend->shares_subject && (both & DG_READS_FOLLOW) && from->roles.follow == to->roles.follow;
    blend->shares_aim = blend->shares_aim && blend->shares_subject && (both & DG_READS_AIM);
}

// The still already holds what safety did to the shot, so safety must not do it again. Nor may the
// blend undo it: a reversal of a few frames would throw a squeezed boom out to its full length.
static void bake_corrections(dg_director_state *state) {
    dg_boom_state *safety = &state->safety;
    safety->bend = (dg_damped_vec3){0};
    safety->rest = (dg_rest){0};
    dg_extension *extension = &safety->extension;
    dg_blend *blend = &state->blend;
    blend->squeeze = blend->squeeze * (1 - blend->weight) +
                     dg_max(extension->full_length - extension->length, 0);
    extension->withheld =
        blend->squeeze > 0 ? blend->squeeze / (blend->squeeze + extension->length) : 0;
    extension->full_length = extension->length;
    extension->speed = 0;
    safety->motion.rotation = state->base.rotation;
    state->sight.choice = DG_VIEWPOINT_RIG;
    state->sight.change = state->sight.speed = (dg_arm_change){0};
}

static void interrupt_blend(dg_update *update, const dg_selection *to) {
    dg_director_state *next = update->next;
    dg_blend *blend = &next->blend;
    dg_rig_def *held = update->director->held;
    const dg_rig_def *from = &held[blend->held];
    dg_rig_def *mixed = &held[!blend->held];
    dg_aim_settings live_aim = mixed->aim;
    dg_mix_all_numbers(from, mixed, blend->weight);
    dg_mix_aim_limits(blend, from, &live_aim, &mixed->aim);
    mix_limits(from, mixed, blend->latest.shot.eye, blend->weight);

    // Going back takes only as long as the way that has been come.
    bool reverses = blend->is_reversible && dg_same_selection(to, &blend->outgoing.selection) &&
                    !dg_same_selection(to, &next->live.selection);
    blend->span = reverses ? 1 - blend->span * (1 - blend->elapsed / blend->duration) : 1;
    blend->is_reversible = reverses;
    blend->starts_frozen = true;
    blend->start = blend->latest;
    blend->start_transit_rect = blend->latest_transit_rect;
    blend->held = !blend->held;
    bake_corrections(next);
}

void dg_begin_blend(dg_update *update, const dg_rig_def *def, const dg_selection *to,
                    const dg_transition *transition) {
    dg_director *director = update->director;
    dg_director_state *next = update->next;
    dg_blend *blend = &next->blend;
    if (!next->blending)
        *blend = (dg_blend){
            .span = 1, .is_reversible = true, .shares_subject = true, .shares_aim = true};
    // Never the copy that is in use, which a failed update must leave as it was.
    dg_rig_def *held = &director->held[next->blending ? !blend->held : blend->held];
    *held = *def;
    if (dg_has_playback(def)) dg_apply_playback(&next->live.input.own.playback, held);
    if (next->blending) {
        interrupt_blend(update, to);
        update->events |= DG_EVENT_BLEND_INTERRUPTED;
    }
    blend->transition = *transition;
    blend->elapsed = 0;
    blend->duration = transition->duration * blend->span;
    blend->route = (dg_blend_route){.path = transition->path};
    blend->detour = (dg_detour){0};
    blend->outgoing = next->live;
    note_what_is_shared(blend, &next->live.selection, dg_rig_reads(def), to,
                        dg_rig_reads(&director->rigs[to->rig]));
    next->blending = true;
}

void dg_advance_blend(dg_update *update) {
    dg_blend *blend = &update->next->blend;
    dg_clock clock = blend->transition.clock;
    if (update->dt[clock] > update->dt[update->clock]) update->clock = clock;
    blend->elapsed += update->dt[clock];
    if (blend->elapsed >= blend->duration * (1 - TIME_SLACK)) {
        update->next->blending = false;
        update->events |= DG_EVENT_BLEND_FINISHED;
        dg_end_detour(update->next);
        return;
    }
    blend->weight = dg_eased(blend->transition.easing, blend->elapsed / blend->duration);
}

dg_look dg_outgoing_look(dg_blend *blend, const dg_look *last, const dg_look *live) {
    if (live->discontinuity != last->discontinuity) {
        blend->skipped_yaw = last->yaw - live->yaw;
        blend->skipped_pitch = last->pitch - live->pitch;
    }
    dg_look look = *live;
    look.yaw += blend->skipped_yaw;
    double steepest = dg_max(DG_PI / 2, dg_max(fabs(live->pitch), fabs(last->pitch)));
    look.pitch = dg_clamp(look.pitch + blend->skipped_pitch, -steepest, steepest);
    return look;
}

// A rig's settings as they are now. Tracks change some, and then `room` holds the result.
static const dg_rig_def *present_settings(const dg_rig_step *step, dg_rig_def *room) {
    if (!dg_has_playback(step->def)) return step->def;
    *room = *step->def;
    dg_apply_playback(&step->input->own.playback, room);
    return room;
}

static void mix_settings(dg_update *update, const dg_rig_def *to, double weight) {
    dg_rig_def room;
    const dg_rig_def *from = update->next->blend.starts_frozen
                                 ? update->outgoing.def
                                 : present_settings(&update->outgoing, &room);
    dg_rig_def *mixed = update->mixed_def;
    *mixed = *to;
    dg_mix_numbers(&dg_safety_rows, from, mixed, weight);
    dg_mix_numbers(&dg_user_rows, from, mixed, weight);
    if (from->cutaway.enabled)
        dg_mix_numbers(&dg_cutaway_rows, from, mixed, to->cutaway.enabled ? weight : 0);
    mixed->collision.reaim =
        (float)dg_lerp(update->outgoing.shot.has_subject ? from->collision.reaim : 0,
                       update->rig.shot.has_subject ? to->collision.reaim : 0, weight);
    mix_limits(from, mixed, update->shot.eye, weight);
    update->def = mixed;
}

// False if the blend has no way through.
static bool mix_rigs(dg_update *update) {
    dg_blend *blend = &update->next->blend;
    bool is_starting = !blend->route.chosen;
    dg_mix_shots(&update->outgoing.shot, &update->rig.shot, blend->weight, &blend->route,
                 &update->shot);
    dg_rig_def room;
    const dg_rig_def *to = present_settings(&update->rig, &room);
    mix_settings(update, to, blend->weight);
    return dg_clear_blend_path(update, to, is_starting);
}

void dg_merge_rigs(dg_update *update) {
    dg_director_state *next = update->next;
    // It lasts through the update that ends the blend, which makes the blend's last step.
    if (!update->director->state->blending) next->safety.extension.withheld = 0;
    if (!update->cut && !dg_lenses_can_blend(&next->base.lens, &update->rig.shot.lens)) {
        dg_make_cut(update, DG_CUT_LENS);
    }
    update->quality |= update->rig.quality;
    if (next->blending &&
        !dg_lenses_can_blend(&update->outgoing.shot.lens, &update->rig.shot.lens)) {
        dg_make_cut(update, DG_CUT_LENS);
    }
    if (next->blending && !mix_rigs(update)) dg_make_cut(update, DG_CUT_BLOCKED);
    if (next->blending) return;
    update->shot = update->rig.shot;
    update->def = present_settings(&update->rig, update->mixed_def);
}

void dg_remember_blend(dg_update *update) {
    dg_director_state *next = update->next;
    dg_shot safe = update->shot;
    safe.eye = update->base.eye;
    safe.rotation = update->base.rotation;
    safe.shoulder = VEC3_ZERO;

    // The cutaway's swing carries on through an interruption, so the still must not hold it too.
    if (update->has_cutaway) dg_undo_swing(update->cutaway, &safe);
    if (!next->blend.starts_frozen) next->blend.start.shot = update->outgoing.shot;
    bool continues = update->director->state->blending && !update->cut;
    dg_freeze_pose(&next->blend, continues ? &next->blend.latest : NULL, &safe, &next->live.input,
                   update->elapsed[update->clock], &next->blend.latest);
}
