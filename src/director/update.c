// Updating and previewing, and reading the results.
#include "replay/tracing.h"

#include <string.h>

// In pieces of under 2 KB, above which libc copies with an instruction that is slow to start.
void dg_copy_state(dg_director_state *to, const dg_director_state *from) {
    memcpy(to, from, offsetof(dg_director_state, live));
    size_t own = dg_stages_of(from->live.input.recipe)->own_input_size;
    memcpy(&to->live, &from->live, offsetof(dg_live_rig, input.own) + own);
    if (from->cuts_away) to->cutaway = from->cutaway;
    if (from->blending) to->blend = from->blend;
}

static dg_status run(dg_director *director, const dg_frame *frame, const dg_request *preview,
                     bool is_2d, dg_sample *out) {
    dg_rig_def mixed_def;
    dg_rig_def zoomed_defs[2];
    dg_cutaway cutaway;
    dg_update update;
    memset(&update, 0, offsetof(dg_update, outgoing));
    update.director = director;
    update.frame = frame;
    update.preview = preview;
    update.is_2d = is_2d;
    update.next = director->spare_state;
    update.mixed_def = &mixed_def;
    update.zoomed_defs = zoomed_defs;
    update.cutaway = &cutaway;
    update.ring = &director->ring;
    if (preview) {
        *update.next = (dg_director_state){0};
    } else {
        dg_copy_state(update.next, director->state);
        update.record = dg_ring_begin(&director->ring);
    }
    bool is_traced = director->trace && !preview;
    if (is_traced) dg_begin_traced_update(&update);
    dg_status status = dg_conclude(director, dg_run_pipeline(&update, out));
    if (status != DG_OK && !preview) dg_miss_effects(&update);
    if (update.record) dg_finish_record(&update, status);
    if (is_traced) dg_end_traced_update(&update, status == DG_OK ? out : NULL);
    return status;
}

dg_status dg_advance_director(dg_director *director, const dg_frame *frame, bool is_2d,
                              dg_sample *out) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    dg_status status;
    if (!DG_GIVEN(frame, out)) {
        DG_TRACE_CALL(director,
                      .call = {.kind = DG_CALL_EMPTY_UPDATE, .has_value = frame && frame->cut});
        status = dg_refuse(director);
    } else if (frame->sequence != 0 && frame->sequence == director->state->frame_sequence) {
        status = dg_conclude(director, dg_director_get_sample(director, out));
    } else {
        status = run(director, frame, NULL, is_2d, out);
    }
    if (status != DG_OK && !director->pending.cut) director->pending.cut = DG_CUT_FAILURE;
    if (status != DG_OK && frame && frame->cut) director->pending.frame_cut = true;
    return status;
}

dg_status dg_director_update(dg_director *director, const dg_frame *frame, dg_sample *out) {
    return dg_advance_director(director, frame, false, out);
}

dg_status dg_director_preview(dg_director *director, const dg_request *request,
                              const dg_frame *frame, dg_sample *out) {
    if (!DG_GIVEN(director, request, frame, out)) return dg_refuse(director);
    return run(director, frame, request, false, out);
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
                             " has had no update that got as far as safety");
    if (pose) *pose = director->unchecked.pose;
    if (lens) *lens = director->unchecked.lens;
    return DG_OK;
}

const dg_record *dg_director_record(const dg_director *director, uint32_t age) {
    return director ? dg_ring_at(&director->ring, age) : NULL;
}
