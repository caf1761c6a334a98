/// @file
/// What the camera follows or looks at.
#ifndef DOLLYGRIP_TARGET_H
#define DOLLYGRIP_TARGET_H

#include "vector.h"

DG_BEGIN_DECLS

/// A snapshot of one subject, in the same interpolated pose that it is drawn in. Zero is neutral in
/// every field, so `{.position = hero}` is a whole target.
typedef struct dg_target {
    /// Chosen by the game, and unique within a frame. A rig follows id 0 unless told otherwise.
    uint64_t id;
    /// For a character, its feet.
    dg_dvec3 position;
    dg_quat rotation;
    /// Units a second. Without it, the velocity is measured from `position`.
    dg_vec3 velocity;
    bool has_velocity;
    /// The velocity of the lift or vehicle that the subject rides in, so that the boom does not
    /// expect to run into walls that are moving along with it.
    dg_vec3 carrier_velocity;
    /// Which way is up here, of any length. Zero takes the aim's up, which starts as the space's.
    dg_vec3 up;
    /// The radius of a sphere that holds the subject, for groups, the cutaway and
    /// `framing.fit_radius`.
    float radius;
    /// Change it when the subject teleports, and the camera cuts.
    uint32_t discontinuity;
    /// The ids of the subject's own bodies, which the camera passes through.
    const uint64_t *ignore;
    uint32_t ignore_count;
    /// A group rig frames every target whose `group` is its role's.
    uint64_t group;
    /// How much it counts in its group. Zero counts as 1.
    float weight;
    /// It is jumping or falling.
    bool airborne;
    /// For the planar recipe: negative if it faces the view's left, and positive for the right.
    float facing;
    /// `position` is its middle and not its feet, so no rig adds a height to it.
    bool is_centered;
    /// For the dialogue recipe: from its feet to the top of its head. At 0 its eyes are at the
    /// rig's pivot.
    float height;
} dg_target;

DG_END_DECLS

#endif
