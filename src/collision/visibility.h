// Visibility: what hides the subject, and where the camera could see it from instead.
//
// The stage only ever proposes an eye, for the next frame. The safety solver then treats that eye
// like any other, so nothing here can make the camera unsafe, and all its queries are optional.
#ifndef DG_COLLISION_VISIBILITY_H
#define DG_COLLISION_VISIBILITY_H

#include "collision/solver.h"

typedef struct dg_occluders {
    uint32_t count;
    dg_occluder list[DG_MAX_OCCLUDERS];
} dg_occluders;

/// A viewpoint, as a change to the rig's arm.
typedef struct dg_arm_change {
    double yaw, pitch;
    /// The share of the boom that is given up.
    double shortening;
    /// The distance added to the shoulder offset.
    double sidestep;
} dg_arm_change;

typedef struct dg_visibility_state {
    bool continues;
    dg_viewpoint choice;
    /// The change so far, on its way to the choice's, and its speed.
    dg_arm_change change, speed;
    /// Seconds that the subject has been hidden, and until a change of viewpoint is allowed.
    double hidden_time, dwell_left;
    /// The last search stands for this many more seconds, while the scene keeps this revision.
    double verdict_left;
    uint64_t scene_revision;
    /// The target and the filter that the choice was made for.
    uint64_t context;
    dg_occluders occluders;
} dg_visibility_state;

typedef struct dg_visibility_job {
    /// After it has solved. Its shot is the changed one.
    dg_solver *solver;
    /// NULL without a scene. The solver has none either when the camera does not collide.
    dg_scene_query *scene_query;
    /// The shot as the rigs made it.
    const dg_shot *shot;
    double aspect;
    /// A region holds the view, which may then only close in.
    bool is_confined;
    dg_visibility_state *state;
    /// Changes when the subject is another one.
    uint64_t target_key;
    /// How many of the filter's bodies the targets asked to ignore. The rest stand in cells that
    /// the character does not know, so their coming and going must have no effect.
    uint32_t target_ignore_count;
    /// NULL when nothing is recorded.
    dg_record *record;
    /// The result: the share of the subject that is seen.
    double visible;
} dg_visibility_job;

typedef struct dg_visibility_ops {
    /// Before the solver: advances towards the chosen viewpoint. Returns `shot`, or `scratch`
    /// filled with a changed copy.
    const dg_shot *(*take_viewpoint)(dg_visibility_state *state, const dg_visibility_def *def,
                                     const dg_shot *shot, double dt, dg_shot *scratch);
    /// After it: measures, reports and, when it is time to, searches.
    void (*watch_subject)(dg_visibility_job *job);
} dg_visibility_ops;

/// visibility.c: the point that viewpoints swing about, and close in on.
vec3 dg_viewpoint_hub(const dg_shot *shot);

/// visibility.c: how the view would be turned with its eye here.
quat dg_view_from(const dg_visibility_job *job, vec3 eye);

/// visibility.c: the eye that a viewpoint asks for.
vec3 dg_viewpoint_eye(const dg_visibility_def *def, const dg_shot *shot, dg_viewpoint viewpoint);

/// visibility.c: the share of the subject that is seen from `eye`, or a negative number when the
/// queries ran out. `found` may be NULL.
double dg_visible_share(const dg_visibility_job *job, dg_query_purpose purpose, vec3 eye,
                        dg_occluders *found);

/// search.c: the viewpoint to take, which is the present one if the search had to be given up.
dg_viewpoint dg_search_viewpoints(const dg_visibility_job *job);

#endif
