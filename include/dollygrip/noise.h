/// @file
/// The `noise` group of a rig definition: motion that never stops, and how much shake a shot takes.
#ifndef DOLLYGRIP_NOISE_H
#define DOLLYGRIP_NOISE_H

#include "space.h"
#include "status.h"

DG_BEGIN_DECLS

/// By default there is no handheld noise and no bob.
typedef struct dg_noise_def {
    /// The furthest that a handheld camera drifts along each of its axes.
    float translation;
    /// The furthest that it yaws, and pitches.
    float rotation;
    /// The furthest that it rolls.
    float roll;
    /// About how many times a second it wanders to and fro. Larger is more nervous.
    float frequency;

    /// How far the eye rises and falls with each step.
    float bob_height;
    /// How far it sways, and rolls, to each side over two steps.
    float bob_sway, bob_roll;
    /// The ground that one step covers. Larger is a slower bob.
    float bob_stride;
    /// The speed at which the bob reaches its full size.
    float bob_full_speed;
    /// The most steps in a second, however fast the subject goes.
    float bob_max_frequency;
    /// Seconds for the bob's size to get halfway after a change of speed.
    float bob_half_life;

    /// A factor on every impulse. A scoped shot wants less than 1.
    float impulse_scale;
    /// The furthest that impulses and handheld noise together may move the eye, and turn the view.
    float max_translation, max_rotation;
    /// The most that lens kicks together may widen or narrow the view, as a factor.
    float max_zoom;
} dg_noise_def;

/// Fills the group with its defaults, in the host's space, for a dg_shake.
DG_API dg_status dg_noise_init(dg_noise_def *out, const dg_space *space);

/// dg_noise_init by value.
DG_INLINE dg_noise_def dg_noise_default(const dg_space *space) {
    dg_noise_def noise;
    (void)dg_noise_init(&noise, space);
    return noise;
}

DG_END_DECLS

#endif
