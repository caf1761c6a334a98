// Effects in the director. They are sampled before safety, so that the guard fits the final lens,
// and composed after it. Nothing but the drawn pose and lens ever holds them.
#include "base/lens.h"
#include "replay/tracing.h"

// Seconds. No impulse lives this long, even with its delay.
static const double LONGEST_MISSED = 2e4;

// A failed update changes nothing that can be read, so the pool learns of it only here.
static void catch_up_with_failures(dg_director *director) {
    dg_pending *pending = &director->pending;
    if (pending->resumed) dg_pool_drop_unshown(&director->impulses);
    dg_pool_advance(&director->impulses, pending->missed, false);
    pending->resumed = false;
    for (int i = 0; i < DG_CLOCK_COUNT; i++) pending->missed[i] = 0;
}

// The time that a frame adds to the impulses. A retry adds none that its failure has added.
static double new_effect_time(const dg_update *update, dg_clock clock) {
    const dg_pending *pending = &update->director->pending;
    bool is_retry = pending->failed_sequence && pending->failed_sequence == update->frame->sequence;
    return is_retry ? dg_max(update->dt[clock] - pending->failed_steps[clock], 0)
                    : update->dt[clock];
}

void dg_miss_effects(dg_update *update) {
    dg_pending *pending = &update->director->pending;
    bool is_same_frame = pending->failed_sequence == update->frame->sequence;
    pending->resumed |= update->frame->resumed;
    for (int i = 0; i < DG_CLOCK_COUNT; i++) {
        pending->missed[i] =
            dg_min(pending->missed[i] + new_effect_time(update, i), LONGEST_MISSED);
        pending->failed_steps[i] =
            dg_max(update->dt[i], is_same_frame ? pending->failed_steps[i] : 0);
    }
    pending->failed_sequence = update->frame->sequence;
}

dg_status dg_director_add_impulse(dg_director *director, const dg_impulse *impulse) {
    if (!DG_GIVEN(director) || !dg_need_impulse(impulse, &director->space))
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_ADD_IMPULSE, .impulse = *impulse});
    dg_live_impulse live = dg_impulse_in(impulse, &director->converter);
    catch_up_with_failures(director);
    dg_pool_add(&director->impulses, &live);
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_set_channels(dg_director *director, uint32_t mask) {
    if (!DG_GIVEN(director)) return DG_ERROR_ARGUMENT;
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_CHANNELS, .mask = mask});
    director->impulses.channels = mask;
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_set_comfort(dg_director *director, const dg_comfort *comfort) {
    if (!DG_GIVEN(director) || dg_comfort_validate(comfort, NULL) != DG_OK)
        return dg_refuse(director);
    DG_TRACE_CALL(director, .call = {.kind = DG_CALL_SET_COMFORT, .comfort = *comfort});
    director->comfort = *comfort;
    return dg_conclude(director, DG_OK);
}

dg_status dg_director_get_effects(const dg_director *director, dg_effects_report *out) {
    if (!DG_GIVEN(director, out)) return DG_ERROR_ARGUMENT;
    const dg_offsets *offsets = &director->state->effects.offsets;
    *out = dg_offsets_report(offsets, offsets->world, &director->converter);
    dg_pool_report(&director->impulses, out);
    return DG_OK;
}

// A cut to another shot leaves the world as it was, so an explosion goes on shaking through it.
static bool frame_ends_old_shake(const dg_update *update) {
    return update->frame_cut || (update->cut == DG_CUT_TELEPORT &&
                                 update->rig.def->follow.on_teleport == DG_TELEPORT_SNAP);
}

static void sample_effects(dg_update *update) {
    const dg_director *director = update->director;
    const dg_shot *shot = &update->shot;
    dg_effects_state *state = &update->next->effects;
    dg_noise_def faded;
    dg_mix mix = {
        .noise = &update->rig.def->noise,
        .comfort = &director->comfort,
        .noise_seed = director->config.noise_seed,
        .dt = update->dt[update->clock],
        .only_unshown = frame_ends_old_shake(update),
        .only_shown = update->frame->resumed || director->pending.resumed,
        .listener = shot->eye,
        .up = shot->up,
        .speed = vec3_length(vec3_across(shot->velocity, shot->up)),
        .view_height = shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC ? shot->lens.height : 0,
        .clips = {update->frame->sequences, update->frame->sequence_count},
    };
    for (int i = 0; i < DG_CLOCK_COUNT; i++)
        mix.steps[i] = director->pending.missed[i] + new_effect_time(update, i);
    if (update->next->blending) {
        faded =
            dg_noise_between(&update->outgoing.def->noise, mix.noise, update->next->blend.weight);
        mix.noise = &faded;
    }
    if (mix.only_unshown || update->cut == DG_CUT_REQUESTED || update->cut == DG_CUT_WORLD) {
        state->noise = (dg_noise_state){0};
    }
    state->offsets = dg_mix_effects(&mix, &director->impulses, &state->noise);
}

void dg_prepare_effects(dg_update *update) {
    const dg_offsets *offsets = &update->next->effects.offsets;
    if (!update->preview) sample_effects(update);
    update->lens = dg_lens_widened(update->shot.lens, dg_offsets_zoom_factor(offsets));
    // A kick that narrows the view must not let the base creep closer to a wall.
    const dg_lens *widest = offsets->zoom > 0 ? &update->lens : &update->shot.lens;
    update->guard = dg_recall_guard(&update->director->guard_memo, widest, update->aspect,
                                    &update->def->collision);
    if (update->next->cuts_away) return;
    // In a blend to a shot with no boom, the guard takes a moment to go back around the eye.
    double last = update->next->blending ? update->next->safety.extension.lead : 0;
    double least = last - 2 * update->shot.lens.near_clip * update->dt[update->clock];
    double lead = dg_lead_for_boom(&update->guard, &update->shot, update->def, least);
    update->guard = dg_lead_guard(update->guard, &update->shot, update->def, lead);
}

void dg_compose_effects(dg_update *update) {
    dg_offsets *offsets = &update->next->effects.offsets;
    if (!vec3_is_zero(offsets->local)) {
        offsets->world = dg_offsets_translation(offsets, update->base.rotation);
        offsets->local = VEC3_ZERO;
    }
    update->eye = vec3_add(update->base.eye, offsets->world);
    update->rotation = dg_offsets_rotation(offsets, update->base.rotation);
}

void dg_commit_effects(dg_update *update) {
    dg_director *director = update->director;
    // Whatever follows a failure or a suspension is a cut.
    if (update->cut) {
        director->pending.resumed |= update->frame->resumed;
        catch_up_with_failures(director);
    }
    if (frame_ends_old_shake(update)) dg_pool_clear(&director->impulses, false);
    double steps[DG_CLOCK_COUNT];
    for (int i = 0; i < DG_CLOCK_COUNT; i++) steps[i] = new_effect_time(update, i);
    dg_pool_advance(&director->impulses, steps, true);
    if (update->record) (void)dg_director_get_effects(director, &update->record->effects);
}
