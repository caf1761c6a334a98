// A blend from one shot to another: what it remembers, and the shot part of the way along it.
#ifndef DG_BLEND_BLEND_H
#define DG_BLEND_BLEND_H

#include "blend/waypoints.h"
#include "collision/solver.h"
#include "planar/region.h"
#include "rig/rig.h"

#include <dollygrip/shots.h>

/// A rig with its roles bound.
typedef struct dg_selection {
    dg_rig_id rig;
    dg_roles roles;
} dg_selection;

typedef struct dg_live_rig {
    dg_selection selection;
    dg_rig_state state;
    dg_region_state region;
    /// The last that it was given, which it holds if its target or control goes away. It is last,
    /// since its own end is seldom copied.
    dg_rig_input input;
} dg_live_rig;

/// The choices that are made on a blend's first frame, and then kept.
typedef struct dg_blend_route {
    bool chosen;
    dg_blend_path path;
    /// The turn from one end to the other: about up, unwrapped, and the rest of it.
    double twist;
    quat turn;
} dg_blend_route;

/// A safe pose that no rig drives any more. It rides along with the subject and the aim that made
/// it, so that the player keeps full control in the blend that starts from it.
typedef struct dg_frozen_pose {
    dg_shot shot;
    /// Where the subject was, and how the aim was turned, when `shot` was last brought up to date.
    vec3 anchor;
    quat look;
    uint32_t look_discontinuity;
    /// How the shot was moving, apart from that.
    vec3 velocity, spin;
} dg_frozen_pose;

/// The way round that a blend takes once its own path is blocked.
typedef struct dg_detour {
    bool is_active;
    /// The blend's weight in the last frame.
    double weight;
    dg_waypoints way;
    /// The last view, and the way from its eye to its subject.
    quat rotation;
    vec3 to_subject;
    /// What collision remembers of the new shot alone. It takes over when the blend ends.
    dg_boom_state goal_boom;
} dg_detour;

typedef struct dg_blend {
    dg_transition transition;
    double elapsed, duration, weight;
    /// The share of the whole way between its two shots that this blend covers: below 1 after a
    /// reversal.
    double span;
    /// The camera is on the way between those two shots, and not coming from a third.
    bool is_reversible;
    dg_blend_route route;
    dg_detour detour;
    /// Both ends follow one subject; and both are steered by one aim.
    bool shares_subject, shares_aim;

    /// The shot that is left. After an interruption only its selection is of use.
    dg_live_rig outgoing;
    /// Its targets are gone, or have jumped.
    bool outgoing_holds;
    /// How far its look is from the aim, for the aim's jumps that it has not made.
    double skipped_yaw, skipped_pitch;
    /// Which of the director's `held` definitions it has.
    uint32_t held;
    bool starts_frozen;
    /// Until then its shot is the outgoing rig's last, ready for a warp that leaves the rig behind.
    dg_frozen_pose start;
    /// The length that walls had taken from the boom in `start`.
    double squeeze;
    /// The last safe pose, ready for an interruption.
    dg_frozen_pose latest;
    /// Where `latest` and `start` are among the rooms of a region.
    dg_transit_rect latest_transit_rect, start_transit_rect;
} dg_blend;

/// paths.c: the shot that is `weight` of the way. The two lenses must be able to blend.
void dg_mix_shots(const dg_shot *from, const dg_shot *to, double weight, dg_blend_route *route,
                  dg_shot *out);

/// paths.c
bool dg_lenses_can_blend(const dg_lens *a, const dg_lens *b);

/// transitions.c: the outgoing rig's next look, which turns as the live one does but never jumps.
dg_look dg_outgoing_look(dg_blend *blend, const dg_look *last, const dg_look *live);

/// still.c: makes a still of a safe shot. `previous` is last frame's, or NULL.
void dg_freeze_pose(const dg_blend *blend, const dg_frozen_pose *previous, const dg_shot *shot,
                    const dg_rig_input *input, double elapsed, dg_frozen_pose *out);

/// still.c: carries the blend's start along with the live rig's input, and lets it coast.
void dg_advance_frozen_pose(dg_blend *blend, const dg_rig_input *input, double dt);

#endif
