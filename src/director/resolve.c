// The first stage: chooses the shot, makes the cuts that are due, and binds the rigs' input.
#include "director/stages.h"

static bool game_asks_for_cut(const dg_resolve_job *job) {
    const dg_pending *pending = &job->director->pending;
    return job->frame->given->cut || pending->frame_cut || pending->cut == DG_CUT_REQUESTED ||
           pending->cut == DG_CUT_WORLD;
}

static void start_afresh(const dg_resolve_job *job, dg_cut cut) {
    dg_make_cut(cut, job->rigs, &job->next->collision, job->outcome);
    job->next->live.input.prime = true;
}

static const dg_recipe_ops *recipe_of(const dg_resolve_job *job, const dg_rig_def *def) {
    return job->director->features.recipes.of[def->recipe];
}

static dg_status select_shot(const dg_resolve_job *job, dg_selection *out) {
    const dg_director *director = job->director;
    const dg_frame *frame = job->frame->given;
    if (frame->sequence != 0 && frame->sequence < job->next->frame_sequence &&
        !game_asks_for_cut(job))
        return dg_fail_field(DG_ERROR_ARGUMENT, "sequence", " is lower than the last frame's");
    return dg_select(&(dg_select_job){.requests = &director->requests,
                                      .rigs = director->rigs,
                                      .recipes = &director->features.recipes,
                                      .frame = frame,
                                      .preview = job->preview,
                                      .incumbent = &job->next->incumbent,
                                      .outcome = job->outcome,
                                      .ring = job->recorder->ring},
                     out);
}

static void prepare_scene_query(const dg_resolve_job *job) {
    const dg_director *director = job->director;
    *job->scene_query = (dg_scene_query){
        .scene = dg_geometry_of(job->frame->given->scene),
        .converter = &director->converter,
        .filter = {.ignore = director->ignored},
        .ignored = director->ignored,
        .ring = job->recorder->ring,
        .budget = director->config.query_budget - DG_SHAKE_QUERIES,
        .optional_left = director->config.query_budget - DG_RESERVED_QUERIES,
    };
}

static const dg_transition *transition_to(const dg_director *director, const dg_rig_def *to) {
    if (director->pending.has_transition) return &director->pending.transition;
    const char *from = director->rigs[director->state->live.selection.rig].name;
    const dg_transition *ruled =
        dg_find_transition(director->rules, director->rule_count, from, to->name);
    return ruled ? ruled : &director->config.transition;
}

static void leave_shot(const dg_resolve_job *job, const dg_selection *to,
                       const dg_transition *transition) {
    const dg_director *director = job->director;
    const dg_blend_ops *blends = director->features.blends;
    dg_director_state *next = job->next;
    if (job->outcome->cut || transition->duration == 0 || !blends) {
        start_afresh(job, DG_CUT_TRANSITION);
        return;
    }
    if (next->blend.is_active) job->outcome->events |= DG_EVENT_BLEND_INTERRUPTED;
    blends->begin(&(dg_blend_start_job){.from = &next->live,
                                        .to = to,
                                        .from_def = dg_last_live_def(director),
                                        .to_def = &director->rigs[to->rig],
                                        .recipes = &director->features.recipes,
                                        .transition = transition,
                                        .last = &next->safe_pose,
                                        .blend = &next->blend,
                                        .held = job->held,
                                        .collision = &next->collision});
    job->rigs->blend_has_begun = true;
}

// Leaves the live shot if another has won, or if its rig was edited. Returns the handover.
static dg_handover change_shot(const dg_resolve_job *job, const dg_selection *selection) {
    const dg_director *director = job->director;
    const dg_pending *pending = &director->pending;
    dg_live_rig *live = &job->next->live;
    bool is_first = job->preview || !director->has_sample;
    bool switches = is_first || !dg_same_selection(selection, &live->selection);
    if (!switches && !pending->edited) return DG_HANDOVER_NONE;

    const dg_rig_def *before = dg_last_live_def(director);
    const dg_rig_def *after = &director->rigs[selection->rig];
    const dg_recipe_ops *recipe = recipe_of(job, after);
    bool keeps_state = !switches && before->recipe == after->recipe &&
                       dg_reads(recipe, before) == dg_reads(recipe, after);
    dg_handover handover = DG_HANDOVER_NONE;
    if (!is_first && (switches || pending->edit_blends)) {
        const dg_transition *transition =
            switches ? transition_to(director, after) : &pending->edit_transition;
        leave_shot(job, selection, transition);
        handover = transition->handover;
    } else if (!keeps_state) {
        start_afresh(job, DG_CUT_EDIT);
    }
    if (switches) job->outcome->events |= DG_EVENT_ACTIVATED;
    // A rig that was dormant starts settled. The input stays, to tell how a shared target moves.
    if (!keeps_state) live->input.prime = true;
    live->selection = *selection;
    // After a respawn, where the last camera looked means nothing.
    return game_asks_for_cut(job) ? DG_HANDOVER_NONE : handover;
}

static void leave_outgoing_rig_behind(const dg_resolve_job *job, const dg_rigid *jump) {
    dg_blend *blend = &job->next->blend;
    const dg_rig_def *outgoing = &job->held[blend->held];
    // An update may not write to the held definition, so a rig with tracks holds its own pose.
    if (recipe_of(job, outgoing)->adjust_settings ||
        !dg_is_left_behind(jump, &job->director->features, outgoing))
        return;
    // A blend that begins in this update has no shot to freeze.
    if (blend->route.chosen) {
        dg_freeze_outgoing(blend);
    } else {
        dg_make_cut(DG_CUT_TELEPORT, job->rigs, &job->next->collision, job->outcome);
    }
}

// Carries every history along with the target, so that the lag and the blend are as they were.
static void jump_with_target(const dg_resolve_job *job, vec3 jump) {
    dg_director_state *next = job->next;
    dg_rig_input input = next->live.input;
    dg_rigid warp = {QUAT_IDENTITY, jump};
    if (dg_outgoing_rig_runs(job->rigs)) leave_outgoing_rig_behind(job, &warp);
    dg_warp_state(&warp, &job->director->features, next);
    next->live.input = input;
    next->blend.outgoing.input.follow.discontinuity = input.follow.discontinuity;
    job->outcome->cut = DG_CUT_TELEPORT;
    dg_forget_collision(&next->collision, job->outcome);
}

// Points a step at a rig, and returns the job of binding it.
static dg_binding set_up_step(const dg_resolve_job *job, dg_live_rig *rig, const dg_rig_def *def,
                              bool remembers, dg_rig_step *step) {
    step->recipe = recipe_of(job, def);
    step->def = def;
    step->input = &rig->input;
    step->state = &rig->state;
    step->scene_query = job->scene_query;
    const dg_director *director = job->director;
    step->rigs = (dg_rig_list){director->rigs, director->rig_count, &director->features.recipes};
    step->parts = rig->parts;
    return (dg_binding){.frame = job->frame,
                        .recipe = step->recipe,
                        .def = def,
                        .roles = &rig->selection.roles,
                        .remembers = remembers,
                        .edit_blends = job->director->pending.edit_blends,
                        .max_ignored_bodies = job->director->config.max_ignored_bodies,
                        .rigs = &step->rigs,
                        .last_eye = director->has_sample ? &director->state->safe_pose.eye : NULL,
                        .input = &rig->input,
                        .scene_query = job->scene_query};
}

static dg_status bind_live_rig(const dg_resolve_job *job, bool remembers) {
    dg_live_rig *live = &job->next->live;
    dg_outcome *outcome = job->outcome;
    const dg_rig_def *def = &job->director->rigs[live->selection.rig];
    dg_binding binding = set_up_step(job, live, def, remembers, &job->rigs->live);
    // A failure, a teleport or a suspension does not send a cutscene back to its start.
    binding.starts_over = (outcome->events & DG_EVENT_ACTIVATED) || job->frame->given->cut ||
                          outcome->cut == DG_CUT_REQUESTED || outcome->cut == DG_CUT_WORLD;
    job->rigs->clock = def->clock;
    DG_TRY(dg_bind(&binding));
    outcome->events |= binding.events;
    if (binding.cut) start_afresh(job, binding.cut);
    if (binding.teleported && !outcome->cut) {
        dg_record *record = job->recorder->record;
        if (record) record->jump = vec3_narrow(dg_point_out(job->frame->converter, binding.jump));
        if (def->follow.on_teleport == DG_TELEPORT_KEEP_OFFSET) {
            jump_with_target(job, binding.jump);
        } else {
            start_afresh(job, DG_CUT_TELEPORT);
        }
    }
    live->input.dt = job->frame->dt[def->clock];
    if (live->input.prime) memset(&live->state, 0, sizeof live->state);
    dg_prepare_lens(&job->rigs->live, job->frame->given->lens_zoom, &job->zoomed_defs[0]);
    return DG_OK;
}

static void advance_blend_and_clock(const dg_resolve_job *job) {
    const double *dt = job->frame->dt;
    dg_blend *blend = &job->next->blend;
    dg_clock clock = blend->transition.clock;
    // A shot that lives through a pause, as photo mode does, can be entered and left in one.
    if (clock == DG_CLOCK_GAME && dt[clock] == 0 &&
        (job->rigs->clock == DG_CLOCK_UNSCALED ||
         job->held[blend->held].clock == DG_CLOCK_UNSCALED))
        clock = DG_CLOCK_UNSCALED;
    if (dt[clock] > dt[job->rigs->clock]) job->rigs->clock = clock;
    job->director->features.blends->advance(blend, dt[clock], &job->next->collision);
    if (!blend->is_active) job->outcome->events |= DG_EVENT_BLEND_FINISHED;
}

// The aim's limits depend on both rigs, and the outgoing one follows the look that they leave.
static dg_status limit_look_and_bind_outgoing(const dg_resolve_job *job, bool remembers) {
    dg_running_rigs *rigs = job->rigs;
    dg_blend *blend = rigs->blend;
    dg_look *look = &job->next->live.input.look;
    if (!blend->is_active) {
        dg_limit_look(rigs, job->frame, look, job->advice);
        return DG_OK;
    }
    dg_binding binding =
        set_up_step(job, &blend->outgoing, &job->held[blend->held], remembers, &rigs->outgoing);
    binding.successor = rigs->live.def;
    dg_limit_look(rigs, job->frame, look, job->advice);
    dg_status status = job->director->features.blends->bind_outgoing(rigs, &binding);
    if (!blend->starts_frozen)
        dg_prepare_lens(&rigs->outgoing, job->frame->given->lens_zoom, &job->zoomed_defs[1]);
    return status;
}

dg_status dg_resolve(const dg_resolve_job *job) {
    const dg_frame *frame = job->frame->given;
    dg_director_state *next = job->next;
    dg_running_rigs *rigs = job->rigs;
    dg_selection selection;
    DG_TRY(select_shot(job, &selection));
    prepare_scene_query(job);

    next->live.input.prime = false;
    dg_cut owed = job->preview ? DG_CUT_FIRST_FRAME : job->director->pending.cut;
    if (frame->cut && (!owed || owed == DG_CUT_TELEPORT)) owed = DG_CUT_REQUESTED;
    if (owed) start_afresh(job, owed);
    dg_handover handover = change_shot(job, &selection);
    if (frame->resumed) {
        if (!job->outcome->cut) job->outcome->cut = DG_CUT_RESUME;
        next->live.input.prime = true;
        dg_forget_collision(&next->collision, job->outcome);
    }

    bool remembers = !job->outcome->cut;
    DG_TRY(bind_live_rig(job, remembers));
    if (handover && (dg_reads(rigs->live.recipe, rigs->live.def) & DG_READS_AIM))
        dg_hand_over_aim(&(dg_handover_job){handover, frame, &next->safe_pose,
                                            &job->director->sample, &rigs->live, job->scene_query,
                                            &next->live.input.look},
                         job->advice);
    if (next->blend.is_active) advance_blend_and_clock(job);
    rigs->dt = job->frame->dt[rigs->clock];
    rigs->elapsed = job->frame->elapsed[rigs->clock];
    if (rigs->elapsed > rigs->dt) job->outcome->quality |= DG_QUALITY_TIME_CLAMPED;
    return limit_look_and_bind_outgoing(job, remembers);
}
