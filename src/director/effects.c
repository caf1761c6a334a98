// Impulses and noise in the director. Nothing but the drawn pose and lens ever holds them.
#include "director/stages.h"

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
static double new_effect_time(const dg_pending *pending, const dg_checked_frame *frame,
                              dg_clock clock) {
    bool is_retry = pending->failed_sequence && pending->failed_sequence == frame->given->sequence;
    return is_retry ? dg_max(frame->dt[clock] - pending->failed_steps[clock], 0) : frame->dt[clock];
}

void dg_miss_effects(dg_pending *pending, const dg_checked_frame *frame) {
    bool is_same_frame = pending->failed_sequence == frame->given->sequence;
    pending->resumed |= frame->given->resumed;
    for (int i = 0; i < DG_CLOCK_COUNT; i++) {
        pending->missed[i] =
            dg_min(pending->missed[i] + new_effect_time(pending, frame, i), LONGEST_MISSED);
        pending->failed_steps[i] =
            dg_max(frame->dt[i], is_same_frame ? pending->failed_steps[i] : 0);
    }
    pending->failed_sequence = frame->given->sequence;
}

dg_status dg_director_add_impulse(dg_director *director, const dg_impulse *impulse) {
    if (!DG_GIVEN(director) || !dg_need_impulse(impulse, &director->space))
        return dg_refuse(director);
    dg_status status = dg_need_features(DG_FEATURE_SHAKE, director->features.bits, "an impulse");
    if (status != DG_OK) return dg_conclude(director, status);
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
    director->limit_rates = dg_limit_rates;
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
static bool ends_old_shake(const dg_pending *pending, const dg_frame *frame, const dg_rig_def *live,
                           dg_cut cut) {
    return frame->cut || pending->frame_cut ||
           (cut == DG_CUT_TELEPORT && live->follow.on_teleport == DG_TELEPORT_SNAP);
}

static void sample_shake(const dg_effects_job *job) {
    const dg_director *director = job->director;
    const dg_checked_frame *frame = job->frame;
    const dg_running_rigs *rigs = job->rigs;
    const dg_shot *shot = job->shot;
    dg_effects_state *state = job->state;
    dg_rig_def rooms[2];
    const dg_noise_def *noise = &dg_present_settings(&rigs->live, &rooms[0])->noise;
    if (director->impulses.count == 0 && !rigs->blend->is_active && !dg_has_noise(noise)) {
        state->noise = (dg_noise_state){0};
        state->offsets = (dg_offsets){0};
        return;
    }
    dg_noise_def faded;
    dg_mix mix = {
        .noise = noise,
        .comfort = &director->comfort,
        .noise_seed = director->config.noise_seed,
        .dt = rigs->dt,
        .only_unshown = ends_old_shake(&director->pending, frame->given, rigs->live.def, job->cut),
        .only_shown = frame->given->resumed || director->pending.resumed,
        .listener = shot->eye,
        .up = shot->up,
        .speed = vec3_length(vec3_across(shot->velocity, shot->up)),
        .view_height = shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC ? shot->lens.height : 0,
        .clips = {frame->given->sequences, frame->given->sequence_count},
    };
    for (int i = 0; i < DG_CLOCK_COUNT; i++)
        mix.steps[i] = director->pending.missed[i] + new_effect_time(&director->pending, frame, i);
    if (rigs->blend->is_active) {
        faded = dg_noise_between(&dg_outgoing_settings(rigs, &rooms[1])->noise, noise,
                                 rigs->blend->weight);
        mix.noise = &faded;
    }
    if (mix.only_unshown || job->cut == DG_CUT_REQUESTED || job->cut == DG_CUT_WORLD) {
        state->noise = (dg_noise_state){0};
    }
    state->offsets = dg_mix_effects(&mix, &director->impulses, &state->noise);
}

DG_FEATURE(shake, .bit = DG_FEATURE_SHAKE, .sample_effects = sample_shake)

void dg_commit_effects(dg_director *director, const dg_checked_frame *frame, const dg_rig_def *live,
                       dg_cut cut) {
    // Whatever follows a failure or a suspension is a cut.
    if (cut) {
        director->pending.resumed |= frame->given->resumed;
        catch_up_with_failures(director);
    }
    if (ends_old_shake(&director->pending, frame->given, live, cut))
        dg_pool_clear(&director->impulses, false);
    double steps[DG_CLOCK_COUNT];
    for (int i = 0; i < DG_CLOCK_COUNT; i++)
        steps[i] = new_effect_time(&director->pending, frame, i);
    dg_pool_advance(&director->impulses, steps, true);
}
