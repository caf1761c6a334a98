// Which of a frame's paths and sequences a trace keeps. A game may list all that its level has.
#include "replay/tracing.h"

/// Whether a rig that rides something would look for the asset of this name.
typedef bool asset_test(const dg_rig_def *def, const dg_frame *frame, const char *name);

static bool rides_sequence(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    (void)frame;
    return strcmp(def->sequence.name, name) == 0;
}

static bool rides_path(const dg_rig_def *def, const dg_frame *frame, const char *name) {
    if (def->recipe == DG_RECIPE_RAIL) return strcmp(def->rail.path, name) == 0;
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *sequence = dg_sequence_definition(frame->sequences[i]);
        if (sequence && rides_sequence(def, frame, sequence->name) &&
            strcmp(sequence->path, name) == 0) {
            return true;
        }
    }
    return false;
}

// The update binds the winner and the rig that is left, and asks whether each contender could be.
static bool asset_is_wanted(const dg_update *update, asset_test *rides, const char *name) {
    const dg_director *director = update->director;
    const dg_director_state *state = director->state;
    const dg_requests *requests = &director->requests;
    const dg_rig_def *const others[] = {
        &director->rigs[requests->base.rig],
        requests->has_fallback ? &director->rigs[requests->fallback.rig] : NULL,
        director->pending.edited ? &director->before_edit
                                 : &director->rigs[state->live.selection.rig],
        state->blending ? &director->held[state->blend.held] : NULL,
    };
    for (size_t i = 0; i < sizeof others / sizeof(const dg_rig_def *); i++) {
        if (others[i] && dg_has_playback(others[i]) && rides(others[i], update->frame, name))
            return true;
    }
    for (uint32_t i = 0; i < requests->slots_used; i++) {
        const dg_override *slot = &requests->overrides[i];
        const dg_rig_def *def = &director->rigs[slot->request.rig];
        if (slot->in_use && dg_has_playback(def) && rides(def, update->frame, name)) return true;
    }
    return false;
}

static bool clip_is_wanted(const dg_impulse_pool *pool, const char *name) {
    for (uint32_t i = 0; i < pool->count; i++) {
        const dg_live_impulse *impulse = &pool->impulses[i];
        if (impulse->wave == DG_WAVE_SEQUENCE && strcmp(impulse->sequence, name) == 0) return true;
    }
    return false;
}

void dg_put_frame_assets(dg_writer *writer, dg_asset_memory *known, const dg_update *update) {
    const dg_frame *frame = update->frame;
    if (frame->room_count > 0) dg_put_rooms(writer, known, frame->rooms, frame->room_count);
    for (uint32_t i = 0; i < frame->path_count; i++) {
        const dg_path_def *def = dg_path_definition(frame->paths[i]);
        if (def && asset_is_wanted(update, rides_path, def->name))
            dg_put_path(writer, known, frame->paths[i]);
    }
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        const dg_sequence_def *def = dg_sequence_definition(frame->sequences[i]);
        if (def && (asset_is_wanted(update, rides_sequence, def->name) ||
                    clip_is_wanted(&update->director->impulses, def->name)))
            dg_put_sequence(writer, known, frame->sequences[i]);
    }
}
