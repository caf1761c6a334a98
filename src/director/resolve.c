// The first stage: chooses the shot, binds its input, and applies the reset policies.
#include "director/director.h"

#include <string.h>

static void forget_boom(dg_director_state *state) {
    state->safety = (dg_boom_state){0};
    state->sight = (dg_visibility_state){0};
    state->cuts_away = false;
}

void dg_make_cut(dg_update *update, dg_cut cut) {
    if (!update->cut) update->cut = cut;
    if (update->next->blending && update->director->state->blending) {
        update->events |= DG_EVENT_BLEND_INTERRUPTED;
    }
    update->next->blending = false;
    forget_boom(update->next);
}

static void start_afresh(dg_update *update, dg_cut cut) {
    dg_make_cut(update, cut);
    update->next->live.input.prime = true;
}

static void prepare_scene_query(dg_update *update) {
    dg_director *director = update->director;
    update->scene_query = (dg_scene_query){
        .scene = dg_geometry_of(update->frame->scene),
        .converter = &director->converter,
        .filter = {.ignore = director->ignored},
        .ignored = director->ignored,
        .ring = update->record ? update->ring : NULL,
        .budget = director->config.query_budget - DG_EFFECT_QUERIES,
        .optional_left = director->config.query_budget - DG_RESERVED_QUERIES,
    };
}

// Leaves the live shot if another has won, or if its rig was edited. Returns the handover.
static dg_handover change_shot(dg_update *update, const dg_selection *selection) {
    const dg_director *director = update->director;
    const dg_pending *pending = &director->pending;
    dg_live_rig *live = &update->next->live;
    bool is_first = update->preview || !director->has_sample;
    bool switches = is_first || !dg_same_selection(selection, &live->selection);
    if (!switches && !pending->edited) return DG_HANDOVER_NONE;

    const dg_rig_def *before =
        pending->edited ? &director->before_edit : &director->rigs[live->selection.rig];
    const dg_rig_def *after = &director->rigs[selection->rig];
    bool keeps_state =
        !switches && before->recipe == after->recipe && dg_rig_reads(before) == dg_rig_reads(after);
    dg_transition transition = {0};
    if (!is_first && (switches || pending->edit_blends)) {
        transition = switches ? dg_find_transition(director, live->selection.rig, selection->rig)
                              : pending->edit_transition;
        if (update->cut || transition.duration == 0) {
            start_afresh(update, DG_CUT_TRANSITION);
        } else {
            dg_begin_blend(update, before, selection, &transition);
        }
    } else if (!keeps_state) {
        start_afresh(update, DG_CUT_EDIT);
    }
    if (switches) update->events |= DG_EVENT_ACTIVATED;
    // A rig that was dormant starts settled. The input stays, to tell how a shared target moves.
    if (!keeps_state) live->input.prime = true;
    live->selection = *selection;
    // After a respawn, where the last camera looked means nothing.
    return dg_game_asks_for_cut(update) ? DG_HANDOVER_NONE : transition.handover;
}

// Carries every history along with the target, so that the lag and the blend are as they were.
static void jump_with_target(dg_update *update, vec3 jump) {
    dg_rig_input input = update->next->live.input;
    dg_rigid warp = {QUAT_IDENTITY, jump};
    dg_leave_anchors_in_jump(update, &warp);
    dg_warp_state(&warp, update->next);
    update->next->live.input = input;
    update->next->blend.outgoing.input.follow.discontinuity = input.follow.discontinuity;
    update->cut = DG_CUT_TELEPORT;
    forget_boom(update->next);
}

static dg_status bind_live_rig(dg_update *update, bool remembers) {
    dg_live_rig *live = &update->next->live;
    const dg_rig_def *def = &update->director->rigs[live->selection.rig];
    bool teleported = false;
    vec3 jump;
    dg_status status = dg_bind(update, live, def, remembers, &teleported, &jump);
    if (status == DG_OK && dg_has_playback(def) && live->input.own.playback.cut)
        start_afresh(update, live->input.own.playback.cut);
    if (status == DG_OK && teleported && !update->cut) {
        if (update->record) dg_record_jump(update, jump);
        if (def->follow.on_teleport == DG_TELEPORT_KEEP_OFFSET) {
            jump_with_target(update, jump);
        } else {
            start_afresh(update, DG_CUT_TELEPORT);
        }
    }
    live->input.dt = update->dt[def->clock];
    update->clock = def->clock;
    update->rig = (dg_rig_step){.def = def, .input = &live->input, .state = &live->state};
    return status;
}

// The rig that is left goes on living, but holds whatever is taken away from it.
static dg_status bind_outgoing_rig(dg_update *update, bool remembers) {
    dg_blend *blend = &update->next->blend;
    dg_live_rig *rig = &blend->outgoing;
    const dg_rig_def *def = &update->director->held[blend->held];
    update->outgoing = (dg_rig_step){.def = def, .input = &rig->input, .state = &rig->state};
    const dg_rig_input *live = &update->next->live.input;
    if (blend->starts_frozen) {
        dg_advance_frozen_pose(blend, live, update->dt[blend->transition.clock]);
        update->outgoing.shot = blend->start.shot;
        return DG_OK;
    }
    dg_rig_input last = rig->input;
    bool lost = blend->outgoing_holds || !dg_can_bind(update, &rig->selection, def);
    vec3 jump;
    dg_status status = lost ? DG_OK : dg_bind(update, rig, def, remembers, &lost, &jump);
    if (lost || (dg_has_playback(def) && rig->input.own.playback.cut)) {
        rig->input = last;
        rig->input.follow.velocity = rig->input.follow.carrier_velocity;
        // A lock usually ends because its target has gone, while the player runs on.
        if (def->recipe == DG_RECIPE_LOCK_ON && blend->shares_subject)
            rig->input.follow = update->next->live.input.follow;
        blend->outgoing_holds = true;
    } else {
        rig->input.look =
            update->frame->aim ? dg_outgoing_look(blend, &last.look, &live->look) : last.look;
    }
    rig->input.dt = update->dt[def->clock];
    rig->input.prime = update->frame->resumed;
    dg_zoom_lens(&update->outgoing, update->frame->lens_zoom, &update->zoomed_defs[1]);
    return status;
}

dg_status dg_resolve(dg_update *update) {
    const dg_frame *frame = update->frame;
    dg_director_state *next = update->next;
    dg_selection selection;
    dg_status status = dg_read_frame(update);
    if (status == DG_OK) status = dg_select(update, &selection);
    if (status != DG_OK) return status;
    prepare_scene_query(update);

    next->live.input.prime = false;
    dg_cut owed = update->preview ? DG_CUT_FIRST_FRAME : update->director->pending.cut;
    if (frame->cut && (!owed || owed == DG_CUT_TELEPORT)) owed = DG_CUT_REQUESTED;
    if (owed) start_afresh(update, owed);
    dg_handover handover = change_shot(update, &selection);
    if (frame->resumed) {
        if (!update->cut) update->cut = DG_CUT_RESUME;
        next->live.input.prime = true;
        forget_boom(next);
    }

    bool remembers = !update->cut;
    status = bind_live_rig(update, remembers);
    if (status != DG_OK) return status;
    if (next->live.input.prime) memset(&next->live.state, 0, sizeof next->live.state);
    dg_zoom_lens(&update->rig, frame->lens_zoom, &update->zoomed_defs[0]);
    if (handover && (dg_rig_reads(update->rig.def) & DG_READS_AIM))
        dg_hand_over_aim(update, handover);
    if (next->blending) dg_advance_blend(update);
    dg_limit_look(update);
    if (update->elapsed[update->clock] > update->dt[update->clock])
        update->quality |= DG_QUALITY_TIME_CLAMPED;
    return next->blending ? bind_outgoing_rig(update, remembers) : DG_OK;
}
