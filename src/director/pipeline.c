// One frame of the camera. dg_run_pipeline, at the end, is the whole of it.
#include "base/lens.h"
#include "director/stages.h"

// Runs the next statement with `call`, for each running plug-in that has the hook.
#define FOR_PLUGINS_WITH(hook, update)                                                             \
    for (const dg_plugin_call *call = (update)->plugins;                                           \
         DG_LINKS(plugins) && call < (update)->plugins + (update)->plugin_count; call++)           \
        if (call->plugin->hook)

static void record_pose(dg_update *update, dg_stage stage, vec3 eye, quat rotation,
                        const dg_lens *lens) {
    const dg_converter *space = update->frame.converter;
    dg_record_stage(&update->recorder, stage,
                    &(dg_camera){dg_pose_out(space, eye, rotation), dg_lens_out(space, *lens)});
}

static inline void record(dg_update *update, dg_stage stage, const dg_lens_pose *pose) {
    if (dg_is_recorded(update)) record_pose(update, stage, pose->eye, pose->rotation, &pose->lens);
}

static void record_guard(dg_update *update, const dg_shot *shot, const dg_guard *guard) {
    if (!dg_is_recorded(update)) return;
    dg_record *record = update->recorder.record;
    record->pivot = dg_point_out(update->frame.converter, shot->pivot);
    record->guard_radius = (float)dg_length_out(update->frame.converter, guard->radius);
}

static void start_plugins(dg_update *update) {
    const dg_features *features = &update->director->features;
    uint32_t running = update->next->running_plugins;
    uint32_t wanted =
        running | dg_plugins_of(update->rigs.live.def) | dg_plugins_for(update->frame.given);
    for (uint32_t i = 0; DG_LINKS(plugins) && wanted && i < features->plugin_count; i++) {
        const dg_installed_plugin *installed = &features->plugins[i];
        if (!(wanted & installed->bit)) continue;
        void *state = dg_plugin_state(update->next, installed);
        if (!(running & installed->bit)) memset(state, 0, installed->plugin->state_size);
        update->plugins[update->plugin_count++] =
            (dg_plugin_call){installed->plugin,
                             &update->frame,
                             &update->rigs,
                             &update->director->comfort,
                             &update->outcome,
                             state,
                             update->director->scratch + installed->scratch_offset};
    }
}

static dg_status resolve(dg_update *update, dg_rig_def zoomed_defs[2], dg_aim_advice *advice) {
    dg_director *director = update->director;
    if (!dg_check_frame(&update->frame, director->config.max_dt)) return DG_ERROR_ARGUMENT;
    if (update->preview) DG_TRY(dg_check_request(director, update->preview));
    uint32_t asked = dg_plugins_for(update->frame.given);
    if (asked) DG_TRY(dg_need_features(asked, director->features.bits, "the frame"));
    DG_TRY(dg_resolve(&(dg_resolve_job){.director = director,
                                        .frame = &update->frame,
                                        .preview = update->preview,
                                        .recorder = &update->recorder,
                                        .next = update->next,
                                        .held = director->held,
                                        .zoomed_defs = zoomed_defs,
                                        .rigs = &update->rigs,
                                        .scene_query = &update->scene_query,
                                        .outcome = &update->outcome,
                                        .advice = advice}));
    start_plugins(update);
    const dg_sample *last = &director->sample;
    if (dg_is_recorded(update))
        dg_record_stage(&update->recorder, DG_STAGE_RESOLVE,
                        &(dg_camera){dg_sample_pose(last), last->lens});
    return DG_OK;
}

static void run_rigs(dg_update *update, dg_stage stage) {
    dg_rig_step *live = &update->rigs.live;
    if (dg_outgoing_rig_runs(&update->rigs)) dg_rig_run_stage(&update->rigs.outgoing, stage);
    dg_rig_run_stage(live, stage);
    if (!dg_is_recorded(update)) return;
    record_pose(update, stage, live->shot.eye, live->shot.rotation,
                stage == DG_STAGE_PLACE ? &live->def->lens : &live->shot.lens);
}

static void confine_rigs(dg_update *update) {
    FOR_PLUGINS_WITH(confine_rigs, update)
    call->plugin->confine_rigs(call, &update->rigs.live.shot, &update->rigs.outgoing.shot);
}

static const dg_shot *zoomed_by_edit(const dg_update *update, const dg_shot *shot, dg_shot *room) {
    if (!update->frame.given->edit) return shot;
    *room = *shot;
    dg_edit_zoom(update->frame.given->edit, room);
    return room;
}

static void transition(dg_update *update, dg_rig_def *room, dg_merged_shot *merged) {
    const dg_running_rigs *rigs = &update->rigs;
    const dg_safe_pose *last = &update->next->safe_pose;
    dg_collision_state *collision = &update->next->collision;
    dg_outcome *outcome = &update->outcome;
    merged->room = room;
    outcome->quality |= rigs->live.quality;
    // It lasts through the update that ends the blend, which makes the blend's last step.
    if (!rigs->was_blending) collision->boom.extension.withheld = 0;
    if (!dg_lens_continues(rigs, last, outcome->cut))
        dg_make_cut(DG_CUT_LENS, rigs, collision, outcome);
    dg_shot ends[2];
    const dg_shot *to = zoomed_by_edit(update, &rigs->live.shot, &ends[1]);
    if (rigs->blend->is_active) {
        dg_blend_mix_job job = {.rigs = rigs,
                                .from = zoomed_by_edit(update, &rigs->outgoing.shot, &ends[0]),
                                .to = to,
                                .frame = &update->frame,
                                .last = last,
                                .is_cut = outcome->cut != DG_CUT_NONE,
                                .scene_query = &update->scene_query,
                                .collision = collision,
                                .merged = merged};
        if (update->director->features.blends->mix(&job)) return;
        dg_make_cut(DG_CUT_BLOCKED, rigs, collision, outcome);
    }
    merged->shot = *to;
    merged->def = dg_present_settings(&rigs->live, merged->room);
}

// A detour's eye keeps to its way, which already ends at the offset one.
static void edit(const dg_checked_frame *frame, const dg_blend *blend, dg_shot *shot) {
    const dg_shot_edit *given = frame->given->edit;
    if (!given) return;
    if (!blend->is_active || !blend->detour.is_active)
        shot->eye = vec3_add(shot->eye, dg_edit_offset(given, frame->converter, shot));
    shot->rotation = dg_edited_view(given, shot->up, shot->rotation);
}

static void limit_rates(dg_update *update, const dg_aim_advice *advice, dg_shot *shot) {
    const dg_comfort *comfort = &update->director->comfort;
    const dg_director_state *last = update->director->state;
    quat *limited = &update->next->effects.limited_rotation;
    if (!update->outcome.cut && (comfort->max_turn_rate != 0 || comfort->max_zoom_rate != 0)) {
        dg_rate_limit_job job = {
            comfort,  &update->rigs,         &last->live, &last->blend, &last->safe_pose.lens,
            *limited, advice->has_suggestion};
        if (update->director->limit_rates(&job, shot))
            update->outcome.quality |= DG_QUALITY_RATE_LIMITED;
    }
    *limited = shot->rotation;
}

static void confine_shot(dg_update *update, dg_merged_shot *merged) {
    FOR_PLUGINS_WITH(confine_shot, update)
    call->plugin->confine_shot(call, merged->def, &merged->shot);
}

// Before collision, so that the guard fits the final lens. Only that is in the pose so far.
static void sample_effects(dg_update *update, const dg_shot *shot, dg_lens_pose *drawn) {
    const dg_director *director = update->director;
    dg_effects_state *state = &update->next->effects;
    if (director->features.sample_effects && !update->preview)
        director->features.sample_effects(&(dg_effects_job){director, &update->frame, &update->rigs,
                                                            shot, update->outcome.cut, state});
    double zoom = dg_offsets_zoom_factor(&state->offsets);
    *drawn = (dg_lens_pose){shot->eye, shot->rotation, dg_lens_widened(shot->lens, zoom)};
    record(update, DG_STAGE_TRANSITION, drawn);
    if (dg_is_recorded(update))
        dg_record_rig(update->recorder.record, &update->frame, &update->rigs.live);
}

static void lead_guard(const dg_running_rigs *rigs, dg_proposal *proposal) {
    const dg_shot *shot = &proposal->merged->shot;
    const dg_rig_def *def = proposal->merged->def;
    // In a blend to a shot with no boom, the guard takes a moment to go back around the eye.
    double last = rigs->blend->is_active ? proposal->boom->extension.lead : 0;
    double least = last - 2 * shot->lens.near_clip * rigs->dt;
    double lead = dg_lead_for_boom(&proposal->guard, shot, def, least);
    proposal->guard = dg_lead_guard(proposal->guard, shot, def, lead);
}

static dg_status propose(dg_update *update, dg_merged_shot *merged, dg_lens *lens,
                         dg_proposal *out) {
    dg_director *director = update->director;
    // A kick that narrows the view must not let the safe pose creep closer to a wall.
    const dg_lens *widest = update->next->effects.offsets.zoom > 0 ? lens : &merged->shot.lens;
    *out = (dg_proposal){.merged = merged,
                         .proposed = &merged->shot,
                         .lens = lens,
                         .guard = dg_recall_guard(&director->guard_memo, widest,
                                                  update->frame.aspect, &merged->def->collision),
                         .scene_query = &update->scene_query,
                         .boom = &update->next->collision.boom};
    dg_status status = DG_OK;
    FOR_PLUGINS_WITH(propose, update) {
        if (status == DG_OK) status = call->plugin->propose(call, out);
    }
    if (!out->guard_stays_at_eye) lead_guard(&update->rigs, out);
    record_guard(update, &merged->shot, &out->guard);
    return status;
}

static void keep_unchecked_pose(dg_director *director, const dg_lens_pose *pose) {
    const dg_converter *space = &director->converter;
    director->unchecked =
        (dg_camera){dg_pose_out(space, pose->eye, pose->rotation), dg_lens_out(space, pose->lens)};
    director->has_unchecked = true;
}

static dg_status constrain(dg_update *update, dg_merged_shot *merged, dg_lens_pose *drawn,
                           dg_collided_eye *out) {
    const dg_features *features = &update->director->features;
    const dg_rig_step *live = &update->rigs.live;
    const dg_roles *roles = &update->next->live.selection.roles;
    uint32_t target_ignore_count = update->scene_query.filter.ignore_count;
    if (!update->preview) keep_unchecked_pose(update->director, drawn);
    dg_proposal proposal;
    DG_TRY(propose(update, merged, &drawn->lens, &proposal));

    bool reports = live->recipe->reports_walls && live->def->collision.enabled &&
                   live->recipe->reports_walls(live->def);
    dg_constrain_job job = {.proposed = proposal.proposed,
                            .shot = &merged->shot,
                            .def = merged->def,
                            .guard = &proposal.guard,
                            .scene = update->frame.given->scene,
                            .aspect = update->frame.aspect,
                            .dt = update->rigs.dt,
                            .elapsed = update->rigs.elapsed,
                            .visibility = features->visibility,
                            .target_key = roles->follow * 31 + roles->look_at,
                            .target_ignore_count = target_ignore_count,
                            .is_confined = proposal.is_confined,
                            .reported = reports ? &live->def->collision : NULL,
                            .last_eye = &update->next->safe_pose.eye,
                            .scene_query = &update->scene_query,
                            .state = &update->next->collision,
                            .outcome = &update->outcome,
                            .record = update->recorder.record};
    *out = (dg_collided_eye){.eye = job.proposed->eye, .guard = proposal.guard, .visible = 1};
    if (features->collision) DG_TRY(features->collision->constrain(&job, out));
    if (live->recipe->hides_other && live->recipe->hides_other(live, out->eye)) {
        out->visible = 0;
        update->outcome.quality |= DG_QUALITY_TARGET_HIDDEN;
    }
    drawn->eye = out->eye;
    record(update, DG_STAGE_CONSTRAIN, drawn);
    record_guard(update, &merged->shot, &out->guard);
    return DG_OK;
}

static dg_safe_pose reaim(const dg_merged_shot *merged, const dg_collided_eye *collided) {
    const dg_shot *shot = &merged->shot;
    quat rotation =
        dg_reaim(shot, collided->eye, collided->pivot_shift, merged->def->collision.reaim);
    dg_safe_pose safe = {.eye = collided->eye, .rotation = rotation, .lens = shot->lens};
    if (shot->ear_depth > 0)
        safe.setback = dg_max(dg_depth_of(shot->subject, safe.eye, rotation) - shot->ear_depth, 0);
    return safe;
}

static void compose_effects(dg_update *update, const dg_safe_pose *safe, dg_lens_pose *drawn) {
    dg_offsets *offsets = &update->next->effects.offsets;
    drawn->rotation = safe->rotation;
    record(update, DG_STAGE_REAIM, drawn);
    if (!vec3_is_zero(offsets->local)) {
        offsets->world = dg_offsets_translation(offsets, safe->rotation);
        offsets->local = VEC3_ZERO;
    }
    drawn->eye = vec3_add(safe->eye, offsets->world);
    drawn->rotation = dg_offsets_rotation(offsets, safe->rotation);
    record(update, DG_STAGE_EFFECTS, drawn);
}

static dg_status secure_effects(dg_update *update, const dg_final_view *view, dg_lens_pose *drawn) {
    const dg_collision_ops *collision = update->director->features.collision;
    const dg_director_state *last = update->director->state;
    dg_offsets *offsets = &update->next->effects.offsets;
    FOR_PLUGINS_WITH(confine_effects, update)
    call->plugin->confine_effects(call, view, offsets, drawn);
    bool is_shaken = !vec3_is_zero(offsets->world) || !vec3_is_zero(offsets->turn) ||
                     !vec3_is_zero(last->effects.offsets.world);
    if (!collision || !is_shaken) return DG_OK;
    return collision->secure_shake(&(dg_shake_job){.def = view->merged->def,
                                                   .guard = &view->collided->guard,
                                                   .safe = view->safe,
                                                   .last_safe = &last->safe_pose,
                                                   .boom = &update->next->collision.boom,
                                                   .last_boom = &last->collision.boom,
                                                   .last_shift = &last->effects.offsets.world,
                                                   .scene_query = &update->scene_query,
                                                   .drawn = drawn,
                                                   .shift = &offsets->world,
                                                   .outcome = &update->outcome});
}

// Between a perspective lens and an orthographic one. It checks the near plane that it makes.
static dg_status flatten(dg_update *update, const dg_merged_shot *merged, dg_safe_pose *safe,
                         dg_collided_eye *collided, dg_lens_pose *drawn) {
    if (merged->shot.flatness == 0) return DG_OK;
    return update->director->features.blends->flatten(
        &(dg_flatten_job){&update->rigs, merged, update->frame.aspect, &update->scene_query, drawn,
                          &collided->guard, &safe->flatness, &update->outcome});
}

static dg_offscreen find_offscreen(const dg_update *update, const dg_final_view *view) {
    const dg_shot *shot = &view->merged->shot;
    const dg_safe_pose *safe = view->safe;
    const dg_rig_step *live = &update->rigs.live;
    uint32_t edges = dg_subject_edges(shot, safe->eye, safe->rotation, update->frame.aspect);
    // The rig itself gives up only when its subject is at the eye.
    if (!edges && (update->outcome.quality & DG_QUALITY_FRAMING_LOST)) edges = DG_LOST_NEAR;
    if (edges && shot->subject_is_target) return (dg_offscreen){shot->subject_id, edges};

    // During a blend, only the main subject is tested for being off screen.
    dg_offscreen other = {0};
    if (live->recipe->other_offscreen && !update->rigs.blend->is_active)
        other = live->recipe->other_offscreen(live, safe->eye, safe->rotation);
    return other.edges || !edges ? other : (dg_offscreen){0, edges | DG_LOST_FOCUS};
}

static dg_status validate(dg_update *update, const dg_final_view *view, dg_offscreen *offscreen) {
    const dg_lens_pose *drawn = view->drawn;
    dg_status status = DG_OK;
    *offscreen = find_offscreen(update, view);
    FOR_PLUGINS_WITH(inspect, update) {
        if (status == DG_OK) status = call->plugin->inspect(call, view, offscreen);
    }
    if (offscreen->edges) update->outcome.quality |= DG_QUALITY_FRAMING_LOST;
    if (status != DG_OK) return status;
    dg_lens lens = dg_lens_out(update->frame.converter, drawn->lens);
    if (!vec3_is_valid(dg_point_out(update->frame.converter, drawn->eye)) ||
        !dg_need_lens("lens", &lens) ||
        !dg_within(quat_dot(drawn->rotation, drawn->rotation), 1 - 1e-6, 1 + 1e-6)) {
        return dg_fail(DG_ERROR_NO_VALID_POSE,
                       "the pose or the lens is beyond the range that can be published");
    }
    if (update->front_end) status = update->front_end->accept(drawn);
    if (status == DG_OK) record(update, DG_STAGE_VALIDATE, drawn);
    return status;
}

// Plug-ins and the game's edit carry on through an interruption, so the frozen shot lacks them.
static void remember_blend(dg_update *update, const dg_final_view *view) {
    const dg_checked_frame *frame = &update->frame;
    dg_shot shot = view->merged->shot;
    shot.eye = view->safe->eye;
    shot.rotation = view->safe->rotation;
    shot.shoulder = VEC3_ZERO;
    FOR_PLUGINS_WITH(undo, update) call->plugin->undo(call, &shot);
    if (frame->given->edit) dg_undo_edit(frame->given->edit, frame->converter, &shot);
    update->director->features.blends->remember(&update->rigs, &shot,
                                                update->rigs.was_blending && !update->outcome.cut);
}

static void keep_plugins_running(dg_update *update) {
    const dg_installed_plugin *installed = update->director->features.plugins;
    uint32_t running = dg_plugins_of(update->rigs.live.def);
    FOR_PLUGINS_WITH(lingers, update) {
        while (installed->plugin != call->plugin) installed++;
        if (call->plugin->lingers(call)) running |= installed->bit;
    }
    update->next->running_plugins = running;
}

static void publish(dg_update *update, const dg_final_view *view, const dg_aim_advice *advice,
                    dg_offscreen offscreen, dg_sample *out) {
    dg_director_state *next = update->next;
    dg_write_sample(&(dg_sample_job){update->director, &update->frame, next, &update->rigs, view,
                                     &update->outcome, advice, offscreen, update->scene_query.used},
                    out);
    FOR_PLUGINS_WITH(report, update) call->plugin->report(call, view, out);
    if (next->blend.is_active) remember_blend(update, view);
    keep_plugins_running(update);
    next->safe_pose = *view->safe;
    next->safe_pose.at_rest = out->at_rest;
    next->frame_sequence = update->frame.given->sequence;
    record(update, DG_STAGE_PUBLISH, view->drawn);
}

// Nothing smooths after `constrain`: a blend between two safe poses can pass through a wall.
dg_status dg_run_pipeline(dg_update *update, dg_sample *out) {
    dg_rig_def zoomed_defs[2];
    dg_aim_advice advice = {0};
    DG_TRY(resolve(update, zoomed_defs, &advice));

    run_rigs(update, DG_STAGE_PLACE);
    run_rigs(update, DG_STAGE_FRAME);
    run_rigs(update, DG_STAGE_DAMP);
    confine_rigs(update);

    dg_rig_def mixed_def;
    dg_merged_shot merged;
    transition(update, &mixed_def, &merged);
    edit(&update->frame, update->rigs.blend, &merged.shot);
    limit_rates(update, &advice, &merged.shot);
    confine_shot(update, &merged);

    dg_lens_pose drawn;
    dg_collided_eye collided;
    sample_effects(update, &merged.shot, &drawn);
    DG_TRY(constrain(update, &merged, &drawn, &collided));
    dg_safe_pose safe = reaim(&merged, &collided);
    compose_effects(update, &safe, &drawn);

    const dg_final_view view = {&merged, &collided, &safe, &drawn};
    dg_offscreen offscreen;
    DG_TRY(secure_effects(update, &view, &drawn));
    DG_TRY(flatten(update, &merged, &safe, &collided, &drawn));
    DG_TRY(validate(update, &view, &offscreen));
    publish(update, &view, &advice, offscreen, out);
    return DG_OK;
}
