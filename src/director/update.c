// Updating and previewing, and reading the results.
#include "control/aim_state.h"
#include "director/stages.h"

// A blend and the plug-ins are large, and seldom in use.
static void copy_state(const dg_features *features, dg_director_state *from,
                       dg_director_state *to) {
    to->incumbent = from->incumbent;
    dg_copy_rig(&features->recipes, &from->live, &to->live);
    to->collision = from->collision;
    to->safe_pose = from->safe_pose;
    to->effects = from->effects;
    to->frame_sequence = from->frame_sequence;
    to->running_plugins = from->running_plugins;
    to->blend.is_active = from->blend.is_active;
    if (from->blend.is_active) to->blend = from->blend;
    for (uint32_t i = 0; from->running_plugins && i < features->plugin_count; i++) {
        const dg_installed_plugin *installed = &features->plugins[i];
        if (from->running_plugins & installed->bit)
            memcpy(dg_plugin_state(to, installed), dg_plugin_state(from, installed),
                   installed->plugin->state_size);
    }
}

// The sample and the new state are accepted together.
static void commit(const dg_update *update, const dg_sample *sample, const dg_rig_def *live) {
    dg_director *director = update->director;
    dg_swap_states(director);
    dg_commit_effects(director, &update->frame, live, sample->cut);
    if (dg_is_recorded(update))
        (void)dg_director_get_effects(director, &update->recorder.record->effects);
    director->pending = (dg_pending){0};
    director->sample = *sample;
    director->has_sample = true;
    // The frame points to a const aim so that a game can pass one. An aim that follows the rig has
    // asked for this write, without which it would aim and walk where the view may not look.
    const dg_aim *aim = update->frame.given->aim;
    if (dg_aim_takes_limits(aim, &sample->aim_advice))
        dg_aim_follow_rig((dg_aim *)aim, &sample->aim_advice);
    if (aim && aim->follows_rig) dg_aim_take_turn((dg_aim *)aim, &sample->aim_advice);
}

static dg_update new_update(dg_director *director, const dg_frame *frame) {
    return (dg_update){
        .director = director,
        .frame = {.given = frame, .space = &director->space, .converter = &director->converter},
        .next = director->spare_state,
        .rigs = {.roles = &director->spare_state->live.selection.roles,
                 .blend = &director->spare_state->blend,
                 .was_blending = director->state->blend.is_active},
    };
}

static dg_status run_update(dg_director *director, const dg_frame *frame,
                            const dg_front_end *front_end, dg_sample *out) {
    dg_update update = new_update(director, frame);
    update.front_end = front_end;
    if (front_end) update.frame.target_name = front_end->target_name;
    copy_state(&director->features, director->state, update.next);
    if (DG_LINKS(records)) update.recorder.record = dg_ring_begin(&director->ring);
    if (dg_is_recorded(&update)) update.recorder.ring = &director->ring;
    if (director->trace) director->tracer->begin_update(director->trace, &update);

    dg_status status = dg_conclude(director, dg_run_pipeline(&update, out));
    if (status == DG_OK) {
        commit(&update, out, &director->rigs[out->rig]);
    } else {
        dg_miss_effects(&director->pending, &update.frame);
    }
    if (dg_is_recorded(&update)) dg_finish_record(&update, status);
    if (director->trace)
        director->tracer->end_update(director->trace, &update, status == DG_OK ? out : NULL);
    return status;
}

dg_status dg_advance_director(dg_director *director, const dg_frame *frame,
                              const dg_front_end *front_end, dg_sample *out) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_status status;
    if (!DG_GIVEN(frame, out)) {
        DG_TRACE_CALL(director,
                      .call = {.kind = DG_CALL_EMPTY_UPDATE, .has_value = frame && frame->cut});
        status = dg_refuse(director);
    } else if (frame->sequence != 0 && frame->sequence == director->state->frame_sequence) {
        status = dg_conclude(director, dg_director_get_sample(director, out));
    } else {
        status = run_update(director, frame, front_end, out);
    }
    if (status != DG_OK && !director->pending.cut) director->pending.cut = DG_CUT_FAILURE;
    if (status != DG_OK && frame && frame->cut) director->pending.frame_cut = true;
    return status;
}

dg_status dg_director_update(dg_director *director, const dg_frame *frame, dg_sample *out) {
    return dg_advance_director(director, frame, NULL, out);
}

dg_status dg_director_preview(dg_director *director, const dg_request *request,
                              const dg_frame *frame, dg_sample *out) {
    if (!DG_GIVEN(director, request, frame, out)) return dg_refuse(director);
    dg_update update = new_update(director, frame);
    update.preview = request;
    *update.next = (dg_director_state){0};
    return dg_conclude(director, dg_run_pipeline(&update, out));
}

const char *dg_director_error(const dg_director *director) {
    return director ? director->error : "the director is NULL";
}

dg_status dg_director_get_sample(const dg_director *director, dg_sample *out) {
    if (!DG_GIVEN(director, out)) return DG_ERROR_ARGUMENT;
    if (!director->has_sample)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "director", " has had no update that succeeded");
    *out = director->sample;
    return DG_OK;
}

dg_status dg_director_get_unchecked_pose(const dg_director *director, dg_pose *pose,
                                         dg_lens *lens) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    if (!director->has_unchecked)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "director",
                             " has had no update that got as far as collision");
    if (pose) *pose = director->unchecked.pose;
    if (lens) *lens = director->unchecked.lens;
    return DG_OK;
}

const dg_record *dg_director_record(const dg_director *director, uint32_t age) {
    return director ? dg_ring_at(&director->ring, age) : NULL;
}
