/// @file
/// How one shot gives way to another.
#ifndef DOLLYGRIP_TRANSITION_H
#define DOLLYGRIP_TRANSITION_H

#include "clock.h"
#include "status.h"

DG_BEGIN_DECLS

/// The room for a rig's name, with its terminator.
#define DG_NAME_SIZE 48

/// How progress is spread over a duration.
typedef int32_t dg_easing;
enum {
    DG_EASING_SMOOTH = 0,   ///< Starts and ends at rest.
    DG_EASING_SMOOTHER = 1, ///< The same, with no jump in acceleration either.
    DG_EASING_LINEAR = 2,
    DG_EASING_IN = 3,  ///< Starts at rest, and arrives at speed.
    DG_EASING_OUT = 4, ///< Starts at speed, and arrives at rest.
    DG_EASING_COUNT = 5,
};

/// The way that the eye takes. Which side to go round is chosen at the start, and kept.
typedef int32_t dg_blend_path;
enum {
    /// Moves the subject steadily from its place on screen in one shot to its place in the other.
    /// Linear, unless both shots have a subject in front of them.
    DG_BLEND_FRAMED = 0,
    /// A straight line, and the shortest rotation.
    DG_BLEND_LINEAR = 1,
    /// Around the subject, at a distance between the two shots'. Linear if neither has one.
    DG_BLEND_AROUND = 2,
    DG_BLEND_PATH_COUNT = 3,
};

/// The aim that the sample suggests when a rig that reads the aim takes over.
typedef int32_t dg_handover;
enum {
    DG_HANDOVER_NONE = 0,      ///< The aim stays as it is.
    DG_HANDOVER_HEADING = 1,   ///< Looks the way that the camera was looking.
    DG_HANDOVER_AIM_POINT = 2, ///< Keeps the reticle on what it was on.
    DG_HANDOVER_COUNT = 3,
};

/// Zero is neutral, so `{.duration = 1}` is a smooth, framed blend, and `{0}` is a cut.
typedef struct dg_transition {
    /// Seconds, up to 3600.
    float duration;
    dg_easing easing;
    dg_blend_path path;
    dg_clock clock;
    /// With one, the new rig takes the suggested aim for its first frame, so the game must adopt
    /// it. There is none when the game cuts in the same update.
    dg_handover handover;
    /// When this interrupts another blend, the camera carries on at its speed. With this it coasts
    /// for longer, in a wider curve.
    bool keep_velocity;
} dg_transition;

/// A row of a table of transitions. The row that names both rigs wins, then one that names `to`,
/// then one that names `from`; among equals, the first.
typedef struct dg_transition_rule {
    /// The name of a rig, or "*" for any.
    char from[DG_NAME_SIZE], to[DG_NAME_SIZE];
    dg_transition transition;
} dg_transition_rule;

/// The error's field is the member at fault.
DG_API dg_status dg_transition_validate(const dg_transition *transition, dg_error *error);

/// The weight that an easing gives after a share `t` of the time. Both lie in [0, 1].
DG_API dg_status dg_ease(dg_easing easing, float t, float *out);

/// The words for the constants above, as rig files spell them, such as "smooth". NULL past the end.
DG_API const char *dg_easing_name(dg_easing easing);
DG_API const char *dg_blend_path_name(dg_blend_path path);
DG_API const char *dg_handover_name(dg_handover handover);
DG_API const char *dg_clock_name(dg_clock clock);

DG_END_DECLS

#endif
