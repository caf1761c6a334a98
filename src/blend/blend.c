// A blend's life: its start, its time, and the one shot that it makes of two.
#include "blend/blend.h"

#include "base/transition.h"
#include "blend/aim.h"
#include "def/table.h"

// Time steps that should add up to the duration may fall short of it by rounding.
static const double TIME_SLACK = 1e-6;

// After an interruption the old speed halves in the first share of the new blend's duration, or the
// second of what the old one had left. So it never coasts past where it was going.
static const double COASTING_BY_NEW = 0.1, COASTING_BY_OLD = 0.22;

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

// The frozen pose is already collided, so the boom is reset and not shortened twice. Nor may the
// blend undo the shortening: a reversal of a few frames would throw the boom out to its full
// length.
static void reset_boom_to_frozen_pose(const dg_blend_start_job *job) {
    dg_boom_state *boom = &job->collision->boom;
    dg_visibility_state *visibility = &job->collision->visibility;
    dg_extension *extension = &boom->extension;
    dg_blend *blend = job->blend;
    boom->bend = (dg_damped_vec3){0};
    boom->rest = (dg_rest){0};
    blend->squeeze = blend->squeeze * (1 - blend->weight) +
                     dg_max(extension->full_length - extension->length, 0);
    extension->withheld =
        blend->squeeze > 0 ? blend->squeeze / (blend->squeeze + extension->length) : 0;
    extension->full_length = extension->length;
    extension->speed = 0;
    boom->motion.rotation = job->last->rotation;
    visibility->choice = DG_VIEWPOINT_RIG;
    visibility->change = visibility->speed = (dg_arm_change){0};
}

static void interrupt_blend(const dg_blend_start_job *job) {
    dg_blend *blend = job->blend;
    const dg_rig_def *from = &job->held[blend->held];
    dg_rig_def *mixed = &job->held[!blend->held];
    dg_aim_settings live_aim = mixed->aim;
    dg_rig_step outgoing = {
        .recipe = job->recipes->of[from->recipe], .def = from, .input = &blend->outgoing.input};
    dg_mix_all_numbers(from, mixed, blend->weight);
    dg_mix_aim_limits(blend, &outgoing, &live_aim, &mixed->aim);
    mix_limits(from, mixed, blend->latest.shot.eye, blend->weight);

    // Going back takes only as long as the way that has been come.
    bool reverses = blend->is_reversible &&
                    dg_same_selection(job->to, &blend->outgoing.selection) &&
                    !dg_same_selection(job->to, &job->from->selection);
    blend->span = reverses ? 1 - blend->span * (1 - blend->elapsed / blend->duration) : 1;
    blend->coasting = dg_min(COASTING_BY_NEW * job->transition->duration * blend->span,
                             COASTING_BY_OLD * (blend->duration - blend->elapsed));
    blend->is_reversible = reverses;
    blend->starts_frozen = true;
    blend->start = blend->latest;
    blend->held = !blend->held;
    reset_boom_to_frozen_pose(job);
}

static void begin_blend(const dg_blend_start_job *job) {
    dg_blend *blend = job->blend;
    const dg_recipe_ops *recipe = job->recipes->of[job->from_def->recipe];
    if (!blend->is_active)
        *blend = (dg_blend){
            .span = 1, .is_reversible = true, .shares_subject = true, .shares_aim = true};
    // Never the copy that is in use, which a failed update must leave as it was.
    dg_rig_def *held = &job->held[blend->is_active ? !blend->held : blend->held];
    *held = *job->from_def;
    if (recipe->adjust_settings) recipe->adjust_settings(&job->from->input, held);
    if (blend->is_active) interrupt_blend(job);
    blend->is_active = true;
    blend->transition = *job->transition;
    blend->elapsed = 0;
    blend->duration = job->transition->duration * blend->span;
    blend->route = (dg_blend_route){.path = job->transition->path};
    blend->detour = (dg_detour){0};
    blend->outgoing = *job->from;
    note_what_is_shared(blend, &job->from->selection, dg_reads(recipe, job->from_def), job->to,
                        dg_reads(job->recipes->of[job->to_def->recipe], job->to_def));
}

static void advance_blend(dg_blend *blend, double dt, dg_collision_state *collision) {
    blend->elapsed += dt;
    blend->is_active = blend->elapsed < blend->duration * (1 - TIME_SLACK);
    if (blend->is_active) {
        blend->weight = dg_eased(blend->transition.easing, blend->elapsed / blend->duration);
    } else if (blend->detour.is_active) {
        // The last eye stays the real one, and the boom wakes, so that the blend's last step is
        // checked as any other is.
        vec3 eye = collision->boom.eye;
        *collision = (dg_collision_state){.boom = blend->detour.goal_boom};
        collision->boom.eye = eye;
        collision->boom.rest.is_asleep = false;
    }
}

// It turns as the live look does, but never jumps.
static dg_look outgoing_look(dg_blend *blend, const dg_look *last, const dg_look *live) {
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

// The rig that is left goes on living, but holds whatever is taken away from it.
static dg_status bind_outgoing_rig(dg_running_rigs *rigs, dg_binding *binding) {
    dg_blend *blend = rigs->blend;
    const dg_frame *frame = binding->frame->given;
    const dg_rig_input *live = rigs->live.input;
    dg_rig_input *input = binding->input;
    if (blend->starts_frozen) {
        dg_advance_frozen_pose(blend, live, binding->frame->dt[blend->transition.clock]);
        rigs->outgoing.shot = blend->start.shot;
        return DG_OK;
    }
    dg_rig_input last = *input;
    bool is_lost = blend->outgoing_holds ||
                   dg_missing_input(frame, binding->recipe, binding->def, binding->roles);
    dg_status status = is_lost ? DG_OK : dg_bind(binding);
    if (is_lost || binding->teleported || binding->cut) {
        *input = last;
        input->follow.velocity = input->follow.carrier_velocity;
        if (binding->recipe->has_opponent && blend->shares_subject) input->follow = live->follow;
        blend->outgoing_holds = true;
    } else {
        input->look = frame->aim ? outgoing_look(blend, &last.look, &live->look) : last.look;
    }
    input->dt = binding->frame->dt[binding->def->clock];
    input->prime = frame->resumed;
    return status;
}

static void mix_settings(const dg_running_rigs *rigs, const dg_rig_def *to,
                         dg_merged_shot *merged) {
    double weight = rigs->blend->weight;
    dg_rig_def room;
    const dg_rig_def *from = dg_outgoing_settings(rigs, &room);
    dg_rig_def *mixed = merged->room;
    *mixed = *to;
    dg_mix_numbers(&dg_safety_rows, from, mixed, weight);
    dg_mix_numbers(&dg_user_rows, from, mixed, weight);
    if (from->cutaway.enabled)
        dg_mix_numbers(&dg_cutaway_rows, from, mixed, to->cutaway.enabled ? weight : 0);
    mixed->collision.reaim =
        (float)dg_lerp(rigs->outgoing.shot.has_subject ? from->collision.reaim : 0,
                       rigs->live.shot.has_subject ? to->collision.reaim : 0, weight);
    mix_limits(from, mixed, merged->shot.eye, weight);
    merged->def = mixed;
}

static bool mix_rigs(const dg_blend_mix_job *job) {
    const dg_running_rigs *rigs = job->rigs;
    dg_blend *blend = rigs->blend;
    bool is_starting = !blend->route.chosen;
    // A control, such as a flight, takes the place of the target that its rig would follow.
    if (!rigs->live.input->follow.is_bound || !blend->outgoing.input.follow.is_bound)
        blend->shares_subject = blend->shares_aim = false;
    dg_mix_shots(job->from, job->to, blend->weight, &blend->route, &job->merged->shot);
    dg_rig_def room;
    const dg_rig_def *to = dg_present_settings(&rigs->live, &room);
    mix_settings(rigs, to, job->merged);
    return dg_clear_blend_path(job, to, is_starting);
}

static void warp_frozen_pose(const dg_rigid *warp, dg_frozen_pose *frozen) {
    dg_warp_shot(warp, &frozen->shot);
    dg_warp_point(warp, &frozen->anchor);
    dg_warp_rotation(warp, &frozen->look);
    dg_warp_direction(warp, &frozen->velocity);
    dg_warp_direction(warp, &frozen->spin);
}

static void warp_detour(const dg_rigid *warp, dg_detour *detour) {
    for (uint32_t i = 0; i < detour->way.count; i++) dg_warp_point(warp, &detour->way.points[i]);
    dg_warp_rotation(warp, &detour->rotation);
    dg_warp_direction(warp, &detour->to_subject);
    dg_warp_boom(warp, &detour->goal_boom);
}

static void warp_blend(const dg_rigid *warp, const dg_recipe_table *recipes, dg_blend *blend) {
    dg_warp_rig(warp, recipes, &blend->outgoing);
    warp_frozen_pose(warp, &blend->start);
    warp_frozen_pose(warp, &blend->latest);
    if (blend->detour.is_active) warp_detour(warp, &blend->detour);
    blend->route.turn =
        quat_mul(quat_mul(warp->rotation, blend->route.turn), quat_inverse(warp->rotation));
}

static const dg_blend_ops BLEND_OPS = {.begin = begin_blend,
                                       .advance = advance_blend,
                                       .bind_outgoing = bind_outgoing_rig,
                                       .mix = mix_rigs,
                                       .flatten = dg_flatten_lens,
                                       .remember = dg_freeze_pose,
                                       .warp = warp_blend};
DG_FEATURE(blends, .bit = DG_FEATURE_BLENDS, .blends = &BLEND_OPS)
