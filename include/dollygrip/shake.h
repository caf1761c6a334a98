/// @file
/// Shake without a director, for a camera of your own in 3D or 2D. It knows nothing of walls. One
/// thread at a time may use a shake.
#ifndef DOLLYGRIP_SHAKE_H
#define DOLLYGRIP_SHAKE_H

#include "allocator.h"
#include "comfort.h"
#include "effects.h"
#include "noise.h"
#include "sequence.h"

DG_BEGIN_DECLS

/// The impulses, noise and bob of one camera.
typedef struct dg_shake dg_shake;

/// What is fixed for a shake's life. Start from dg_shake_config_default.
typedef struct dg_shake_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    uint32_t layout_version;
    dg_allocator allocator;
    dg_space space;
    /// The most impulses at once, up to DG_MAX_IMPULSES.
    uint32_t max_impulses;
    /// Chooses the handheld noise.
    uint32_t noise_seed;
} dg_shake_config;

/// One frame's input. Zero is neutral in every member.
typedef struct dg_shake_frame {
    /// The clocks' steps, as in a dg_frame, but never clamped. Noise and bob take `dt`.
    double dt, unscaled_dt, sequence_dt;
    bool has_unscaled_dt, has_sequence_dt;
    /// The camera without shake. Distances to impulses are measured from it.
    dg_pose camera;
    /// The subject's speed over the ground, for the bob.
    float speed;
    /// The visible height of a 2D or orthographic view, which slides instead of yawing or pitching.
    /// 0 is a perspective view.
    float view_height;
    /// What impulses may name, as in a dg_frame.
    const dg_sequence *const *sequences;
    uint32_t sequence_count;
} dg_shake_frame;

/// One frame's result.
typedef struct dg_shake_sample {
    /// The frame's camera, shaken. Draw with it, and never feed it back.
    dg_pose pose;
    /// For 2D: how far the camera moves right and down, in pixels if those are the host's units,
    /// and how far it turns anticlockwise on screen.
    dg_vec2 offset;
    float roll;
    /// Multiply the lens's visible height by its `zoom`.
    dg_effects_report effects;
} dg_shake_sample;

/// Fills a config with the defaults. `layout_version` is the caller's DG_LAYOUT_VERSION; with any
/// other than the library's, nothing but that member is written.
DG_API dg_status dg_shake_config_init(dg_shake_config *out, const dg_space *space,
                                      uint32_t layout_version);

/// dg_shake_config_init by value.
DG_INLINE dg_shake_config dg_shake_config_default(const dg_space *space) {
    dg_shake_config config;
    (void)dg_shake_config_init(&config, space, DG_LAYOUT_VERSION);
    return config;
}

/// Creates a shake with full motion, every channel and the default noise. Nothing allocates after
/// this.
DG_API dg_status dg_shake_create_with(dg_shake **out, const dg_shake_config *config,
                                      dg_error *error);

/// The same, where a NULL `config` takes the defaults.
DG_INLINE dg_status dg_shake_create(dg_shake **out, const dg_shake_config *config,
                                    dg_error *error) {
    dg_shake_config defaults = dg_shake_config_default(NULL);
    return dg_shake_create_with(out, config ? config : &defaults, error);
}

/// Accepts NULL.
DG_API void dg_shake_destroy(dg_shake *shake);

/// Starts an impulse at the time of the last update. With no room, one impulse is dropped, which
/// may be this one: one on a channel that is not felt, else the lowest priority, and among equals
/// the running one with the least time left. Neither that nor a repeated event id is an error.
DG_API dg_status dg_shake_add_impulse(dg_shake *shake, const dg_impulse *impulse, dg_error *error);

/// Each takes effect at the next update. The phases of noise and bob carry on.
DG_API dg_status dg_shake_set_noise(dg_shake *shake, const dg_noise_def *noise, dg_error *error);
DG_API dg_status dg_shake_set_comfort(dg_shake *shake, const dg_comfort *comfort, dg_error *error);
DG_API dg_status dg_shake_set_channels(dg_shake *shake, uint32_t mask);

/// Forgets every impulse and event id, and starts noise and bob afresh.
DG_API dg_status dg_shake_clear(dg_shake *shake);

/// Carries the impulses' positions and world directions through a rigid transform (rotate, then
/// translate).
DG_API dg_status dg_shake_warp(dg_shake *shake, const dg_pose *transform);

/// Advances by one frame.
DG_API dg_status dg_shake_update(dg_shake *shake, const dg_shake_frame *frame,
                                 dg_shake_sample *out);

DG_END_DECLS

#endif
