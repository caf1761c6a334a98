/// @file
/// Impulses: shakes, kicks and recoil that start with an event and die away. Give them to a
/// director, or to a dg_shake (shake.h) for a camera of your own.
#ifndef DOLLYGRIP_EFFECTS_H
#define DOLLYGRIP_EFFECTS_H

#include "clock.h"
#include "space.h"
#include "transition.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The mask of a view that feels every impulse.
#define DG_ALL_CHANNELS UINT32_MAX

/// The largest capacity for impulses.
#define DG_MAX_IMPULSES 4096

/// How long an event id is remembered after its impulse has gone, in seconds of its clock.
#define DG_REPEAT_WINDOW 1.0

/// What an impulse's amplitudes are multiplied by, besides its envelope.
typedef int32_t dg_wave;
enum {
    DG_WAVE_NOISE = 0,    ///< Smooth noise between -1 and 1, different for each amplitude.
    DG_WAVE_SWING = 1,    ///< One sine for them all, so the camera swings along one line.
    DG_WAVE_PUSH = 2,     ///< 1, so the camera goes out and comes back.
    DG_WAVE_SEQUENCE = 3, ///< An authored clip takes the place of the amplitudes.
    DG_WAVE_COUNT = 4,
};

/// Zero is neutral in every member, but an impulse must last for some time. What it does depends on
/// its age alone, and so not on the frame rate.
typedef struct dg_impulse {
    /// The game's name for the event. An impulse is ignored while another with the same id is
    /// running or remembered, so a tick that runs twice shakes once. 0 is never ignored.
    uint64_t event_id;
    /// Chooses the noise, together with `event_id`.
    uint32_t seed;
    /// It is felt by listeners whose mask shares a bit with this. 0 is every channel.
    uint32_t channels;
    /// When there is no room, the lowest goes first.
    int32_t priority;

    dg_clock clock;
    /// Its age at the time of the last update, within 3600 seconds. Negative delays it.
    float age;
    /// The envelope, in seconds up to 3600 each: a smooth rise, a stay at full strength, and a
    /// quadratic fall.
    float attack, hold, decay;
    dg_wave wave;
    /// Swings a second, up to 1000. Noise and a swing need more than 0.
    float frequency;

    /// How far the eye moves, in the host's axes as they lie on an unrotated camera.
    dg_vec3 translation;
    /// `translation` is along the world's axes instead, wherever the camera looks.
    bool in_world;
    /// How far the view turns about its own axes, up to half a turn each. An orthographic view
    /// slides instead of yawing or pitching, by its own height for each radian.
    float yaw, pitch, roll;
    /// How far the view widens, in doublings, up to 8. Negative narrows it.
    float zoom;

    /// It is at full strength within `inner_radius` of `position`, and fades smoothly to nothing at
    /// `outer_radius`. With both 0 it is felt everywhere.
    dg_dvec3 position;
    float inner_radius, outer_radius;

    /// For DG_WAVE_SEQUENCE: one of the frame's sequences, which is read at the impulse's age. The
    /// camera moves, turns and zooms as the sequence's has since its time 0. Its path is not read.
    char sequence[DG_NAME_SIZE];
    /// The factor on that motion: above 0, and up to 32.
    float sequence_scale;

    /// Optional: the space that it was made for, so that a listener in another refuses it. A
    /// ready-made impulse that moves the eye states it.
    dg_space space;
} dg_impulse;

/// The ready-made impulses.
typedef int32_t dg_impulse_kind;
enum {
    DG_IMPULSE_HIT = 0,       ///< Half a second of rattle. At strength 1, a few degrees.
    DG_IMPULSE_RECOIL = 1,    ///< Up and back, then home. At strength 1, two degrees.
    DG_IMPULSE_LENS_KICK = 2, ///< The view widens and returns. At strength 1, by 15%.
};

/// Fills an impulse with a ready-made one, in the host's space. Its amplitudes are in proportion to
/// `strength`, from 0 to 32, where 1 is strong.
DG_API dg_status dg_impulse_init(dg_impulse *out, dg_impulse_kind kind, float strength,
                                 const dg_space *space);

/// dg_impulse_init by value.
DG_INLINE dg_impulse dg_impulse_preset(dg_impulse_kind kind, float strength,
                                       const dg_space *space) {
    dg_impulse impulse;
    (void)dg_impulse_init(&impulse, kind, strength, space);
    return impulse;
}

/// The error's field is the member at fault.
DG_API dg_status dg_impulse_validate(const dg_impulse *impulse, dg_error *error);

/// What all the effects together added to one frame, after clamps and comfort scales.
typedef struct dg_effects_report {
    /// How far the eye moved, along the world's axes.
    dg_vec3 translation;
    /// The turn about the camera's own axes, as one rotation vector.
    float yaw, pitch, roll;
    /// The factor on the height that the lens shows.
    float zoom;
    /// The impulses that are running or waiting to start.
    uint32_t impulse_count;
    /// How many impulses have been lost, for want of room or in a suspension, and how many ignored
    /// for a repeated event id, since creation.
    uint64_t dropped, repeated;
    /// The impulses that did nothing because the frame lacked their sequence.
    uint32_t missing_sequences;
    /// The `event_id` of the last that was dropped, and of the last repeat.
    uint64_t last_dropped_event, last_repeated_event;
} dg_effects_report;

DG_END_DECLS

#endif
