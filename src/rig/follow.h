// The pivot on a subject, and how it lags. Shared by the recipes.
#ifndef DG_RIG_FOLLOW_H
#define DG_RIG_FOLLOW_H

#include "rig/rig.h"

/// Sets the step's level frame, and the shot's up and subject. The frame is `level`, tipped to the
/// subject's own up if it has one.
void dg_follow_locate(dg_rig_step *step, const dg_subject *subject, quat level);

/// Makes the shot's subject the pivot on a target, given the shot's up.
void dg_follow_watch(dg_rig_step *step, const dg_subject *subject);

/// The pivot on any subject, given which way is up.
vec3 dg_follow_pivot_of(const dg_follow_def *follow, const dg_subject *subject, vec3 up);

/// Hangs the shot's boom from its subject.
void dg_follow_hang_boom(dg_rig_step *step);

/// Where a sphere that travels over the ground will be after a time, or where a wall will stop it.
/// It needs dg_scene_for_framing.
vec3 dg_pivot_ahead(const dg_rig_step *step, vec3 pivot, vec3 velocity, double time, double radius);

/// Advances the lagging pivot towards `goal`, with its locks and limit, and returns it.
vec3 dg_follow_damp_to(dg_rig_step *step, vec3 goal);

static inline vec3 dg_follow_damp(dg_rig_step *step) {
    return dg_follow_damp_to(step, step->shot.subject);
}

/// follow.c: brings the state's `axes` up to date with the located subject, once a step.
void dg_follow_turn_axes(dg_rig_step *step);

/// Advances a smoothed copy of a subject's velocity, and returns it.
vec3 dg_follow_velocity(const dg_rig_step *step, const dg_subject *subject, double half_life,
                        dg_damped_vec3 *smoothed);

#endif
