// Impulses and noise. Ages and rates are bounded, since their products are cast to integers.
#include "effects/mix.h"
#include "replay/effects.h"

// clang-format off
DG_TABLE(dg_live_impulse_table, dg_live_impulse,
    {DG_VALUE(dg_live_impulse, 1, amplitudes.at), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_live_impulse, 2, age), DG_RANGE(-1e5, 1e5)},
    {DG_VALUE(dg_live_impulse, 3, risen), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 4, falling), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 5, end), DG_RANGE(0, 1e5)},
    {DG_VALUE(dg_live_impulse, 6, frequency), DG_RANGE(0, 1000)},
    {DG_VALUE(dg_live_impulse, 7, seed)},
    {DG_VALUE(dg_live_impulse, 8, event_id)},
    {DG_VALUE(dg_live_impulse, 9, channels)},
    {DG_VALUE(dg_live_impulse, 10, priority)},
    {DG_VALUE(dg_live_impulse, 11, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_live_impulse, 12, wave), DG_BELOW(DG_WAVE_COUNT)},
    {DG_VALUE(dg_live_impulse, 13, shown)},
    {DG_VALUE(dg_live_impulse, 14, in_world)},
    {DG_VALUE(dg_live_impulse, 15, axes), DG_RANGE(-2, 2)},
    {DG_VALUE(dg_live_impulse, 16, position)},
    {DG_VALUE(dg_live_impulse, 17, inner_radius)},
    {DG_VALUE(dg_live_impulse, 18, outer_radius)},
    {DG_VALUE(dg_live_impulse, 19, sequence)},
    {DG_VALUE(dg_live_impulse, 20, sequence_scale), DG_RANGE(0, 32)});

DG_TABLE(dg_past_event_table, dg_past_event,
    {DG_VALUE(dg_past_event, 1, id)},
    {DG_VALUE(dg_past_event, 2, clock), DG_BELOW(DG_CLOCK_COUNT)},
    {DG_VALUE(dg_past_event, 3, until)});

DG_TABLE(dg_impulse_pool_table, dg_impulse_pool,
    {DG_VALUE(dg_impulse_pool, 1, past_next)},
    {DG_VALUE(dg_impulse_pool, 2, now)},
    {DG_VALUE(dg_impulse_pool, 3, channels)},
    {DG_VALUE(dg_impulse_pool, 4, dropped)},
    {DG_VALUE(dg_impulse_pool, 5, repeated)},
    {DG_VALUE(dg_impulse_pool, 6, last_dropped_event)},
    {DG_VALUE(dg_impulse_pool, 7, last_repeated_event)});

DG_TABLE(dg_noise_state_table, dg_noise_state,
    {DG_VALUE(dg_noise_state, 1, cycles), DG_RANGE(0, 1e12)},
    {DG_VALUE(dg_noise_state, 2, steps), DG_RANGE(0, 2)},
    {DG_VALUE(dg_noise_state, 3, bob_level), DG_RANGE(-2, 2)});

// These are reported as floats.
DG_TABLE(dg_offsets_table, dg_offsets,
    {DG_VALUE(dg_offsets, 1, local), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 2, world), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 3, turn), DG_RANGE(-1e20, 1e20)},
    {DG_VALUE(dg_offsets, 4, zoom), DG_RANGE(-100, 100)},
    {DG_VALUE(dg_offsets, 5, missing_sequences)});
// clang-format on
