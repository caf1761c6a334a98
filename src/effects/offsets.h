// What effects add to a camera, in the core's space. It is summed first and composed once.
#ifndef DG_EFFECTS_OFFSETS_H
#define DG_EFFECTS_OFFSETS_H

#include "base/space.h"
#include "math/noise.h"

#include <dollygrip/comfort.h>
#include <dollygrip/effects.h>
#include <dollygrip/noise.h>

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

/// Clamps, then scales for comfort, so that a player's setting still tells on a saturated shake.
/// A `view_height` above 0 makes it a flat view, in which yaw and pitch become a slide.
void dg_offsets_restrain(dg_offsets *offsets, const dg_noise_def *clamps, const dg_comfort *comfort,
                         double view_height);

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

#endif
