// One impulse, in the core's space.
#ifndef DG_EFFECTS_IMPULSE_H
#define DG_EFFECTS_IMPULSE_H

#include "effects/clip.h"

typedef struct dg_live_impulse {
    dg_lanes amplitudes;
    double age;
    /// The ages at which the envelope reaches its top, leaves it, and ends.
    double risen, falling, end;
    double frequency;
    uint64_t seed, event_id;
    uint32_t channels;
    int32_t priority;
    dg_clock clock;
    dg_wave wave;
    /// It has lived through an update.
    bool shown;
    /// Its translation is along `axes`, which are the world's until a warp turns them.
    bool in_world;
    quat axes;
    vec3 position;
    double inner_radius, outer_radius;
    char sequence[DG_NAME_SIZE];
    double sequence_scale;
} dg_live_impulse;

/// Checks an impulse for a listener in `space`. NULL suits any.
bool dg_need_impulse(const dg_impulse *impulse, const dg_space *space);

/// `impulse` has no fault.
dg_live_impulse dg_impulse_in(const dg_impulse *impulse, const dg_converter *space);

/// Adds what it does at an age to a listener at a place.
void dg_impulse_add_to(dg_offsets *sum, const dg_live_impulse *impulse, double age, vec3 listener,
                       double gain, const dg_clips *clips);

#endif
