// Where the subject sits on screen. A recipe either slides the view to put it there or turns it.
// Both use the shot's lens and subject, so those are set first.
#ifndef DG_RIG_FRAMING_H
#define DG_RIG_FRAMING_H

#include "rig/rig.h"

#include <dollygrip/groups.h>

static inline dg_place dg_composition_point(const dg_framing_def *framing) {
    return (dg_place){2.0 * framing->x - 1, 1 - 2.0 * framing->y};
}

/// False when the subject is simply kept in the middle, so that the functions below can be skipped.
bool dg_framing_is_used(const dg_rig_def *def);

/// Advances the look-ahead, and returns how far it leads the subject.
vec3 dg_look_ahead(dg_rig_step *step, const dg_subject *subject);

/// Advances the framing, and returns the point that belongs on the view's axis. `half_height` is
/// half of what the lens shows at the depth of `point`. Turning `view` moves nothing on screen.
vec3 dg_frame_by_sliding(dg_rig_step *step, vec3 point, vec3 lead, quat view, double half_height);

/// Advances the framing, and returns the view from `eye`, level in the frame `level` but for
/// `roll`.
quat dg_frame_by_turning(dg_rig_step *step, vec3 eye, vec3 point, vec3 lead, quat level,
                         double roll);

/// The view that has something `offset` from the eye at `place`, with no smoothing. Where that is
/// undefined, the angles in `held` stay; otherwise they are updated.
quat dg_turn_to_place(dg_rig_step *step, vec3 offset, dg_place place, quat level, double roll,
                      dg_yaw_pitch *held);

// fit.c: fitting spheres into a view. Each must lie inside four planes, so the fit is exact.

typedef struct dg_fit_problem {
    dg_fit_sphere spheres[DG_MAX_GROUP_MEMBERS];
    uint32_t count;
    /// Where that point is drawn.
    dg_place home;
    double aspect;
} dg_fit_problem;

typedef struct dg_fitted_view {
    /// The depth of that point.
    double distance;
    /// Half the height that the lens shows at a depth of 1.
    double spread;
    /// The limits left a sphere in the padding, or beyond it.
    bool is_limited;
} dg_fitted_view;

/// The tightest view within the limits of `group`.
dg_fitted_view dg_fit_spheres(const dg_fit_problem *problem, const dg_group_def *group,
                              const dg_lens *lens);

#endif
