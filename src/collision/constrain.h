// Collision as a director sees it: a job that makes a shot's eye safe, and one that keeps shake so.
#ifndef DG_COLLISION_CONSTRAIN_H
#define DG_COLLISION_CONSTRAIN_H

#include "collision/visibility.h"

/// The part of DG_RESERVED_QUERIES that is kept back for shake.
enum { DG_SHAKE_QUERIES = 4 };

typedef struct dg_collision_state {
    dg_boom_state boom;
    dg_visibility_state visibility;
} dg_collision_state;

typedef struct dg_collided_eye {
    vec3 eye;
    /// How far the pivot was moved to give the boom room.
    vec3 pivot_shift;
    dg_guard guard;
    /// The share of the subject that is seen.
    double visible;
} dg_collided_eye;

typedef struct dg_constrain_job {
    /// The shot to solve for, and the same before a plug-in shortened it.
    const dg_shot *proposed, *shot;
    const dg_rig_def *def;
    const dg_guard *guard;
    const dg_scene *scene;
    double aspect, dt, elapsed;
    /// NULL for a director without the feature. The next three are for it; see dg_visibility_job.
    const dg_visibility_ops *visibility;
    uint64_t target_key;
    uint32_t target_ignore_count;
    bool is_confined;
    /// The settings of a live rig that passes through walls and only reports them, or NULL; and the
    /// eye that it comes from.
    const dg_collision_def *reported;
    const vec3 *last_eye;

    dg_scene_query *scene_query;
    dg_collision_state *state;
    dg_outcome *outcome;
    /// NULL when nothing is recorded.
    dg_record *record;
} dg_constrain_job;

typedef struct dg_shake_job {
    const dg_rig_def *def;
    const dg_guard *guard;
    const dg_safe_pose *safe, *last_safe;
    const dg_boom_state *boom, *last_boom;
    const vec3 *last_shift;

    dg_scene_query *scene_query;
    /// The shaken pose, and its translation from the safe one. Both are held back.
    dg_lens_pose *drawn;
    vec3 *shift;
    dg_outcome *outcome;
} dg_shake_job;

typedef struct dg_collision_ops {
    dg_status (*constrain)(const dg_constrain_job *job, dg_collided_eye *out);
    dg_status (*secure_shake)(const dg_shake_job *job);
} dg_collision_ops;

#endif
