// One impulse, and the offsets that effects add to a camera, in the core's space. Offsets are
// summed first and applied once.
#ifndef DG_EFFECTS_IMPULSE_H
#define DG_EFFECTS_IMPULSE_H

#include "base/space.h"
#include "math/noise.h"

#include <dollygrip/comfort.h>
#include <dollygrip/effects.h>
#include <dollygrip/noise.h>
#include <dollygrip/sequence.h>

/// What each lane of noise, and of an impulse's amplitudes, drives.
enum { DG_LANE_X, DG_LANE_Y, DG_LANE_Z, DG_LANE_PITCH, DG_LANE_YAW, DG_LANE_ROLL, DG_LANE_ZOOM };

typedef struct dg_offsets {
    /// Translations along the camera's axes, and along the world's.
    vec3 local, world;
    /// A rotation vector about the camera's axes: pitch, yaw and roll.
    vec3 turn;
    /// Doublings of the view.
    double zoom;
    uint32_t missing_sequences;
} dg_offsets;

static inline void dg_offsets_add(dg_offsets *sum, const dg_lanes *lanes, double gain) {
    const float *at = lanes->at;
    sum->local = vec3_along(sum->local, (vec3){at[DG_LANE_X], at[DG_LANE_Y], at[DG_LANE_Z]}, gain);
    sum->turn =
        vec3_along(sum->turn, (vec3){at[DG_LANE_PITCH], at[DG_LANE_YAW], at[DG_LANE_ROLL]}, gain);
    sum->zoom += at[DG_LANE_ZOOM] * gain;
}

static inline vec3 dg_offsets_translation(const dg_offsets *offsets, quat camera) {
    return vec3_add(quat_rotate(camera, offsets->local), offsets->world);
}

static inline quat dg_offsets_rotation(const dg_offsets *offsets, quat camera) {
    return vec3_is_zero(offsets->turn) ? camera
                                       : quat_mul(camera, dg_quat_from_turn(offsets->turn));
}

static inline double dg_offsets_zoom_factor(const dg_offsets *offsets) {
    return offsets->zoom == 0 ? 1 : dg_exp(offsets->zoom * DG_LN2);
}

/// All but the counts. `translation` is the part of it that was applied.
dg_effects_report dg_offsets_report(const dg_offsets *offsets, vec3 translation,
                                    const dg_converter *space);

/// A frame's sequences. NULL entries are skipped.
typedef struct dg_clips {
    const dg_sequence *const *sequences;
    uint32_t count;
} dg_clips;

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
    /// An update has included it.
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

/// Converts an impulse that has been checked.
dg_live_impulse dg_impulse_in(const dg_impulse *impulse, const dg_converter *space);

/// Adds what it does at an age to a listener at a place.
void dg_impulse_add_to(dg_offsets *sum, const dg_live_impulse *impulse, double age, vec3 listener,
                       double gain, const dg_clips *clips);

#endif
