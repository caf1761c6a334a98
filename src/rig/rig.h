// One rig's evaluation. A recipe is a choice of one operation for each of the three stages.
// Everything here is in the core's space, the definition included.
#ifndef DG_RIG_RIG_H
#define DG_RIG_RIG_H

#include "math/damping.h"
#include "rig/shot.h"

#include <dollygrip/record.h>
#include <dollygrip/rig.h>

/// A checked target.
typedef struct dg_subject {
    bool is_bound;
    uint64_t id;
    vec3 position;
    quat rotation;
    /// Of length 1, or zero when the game gave none.
    vec3 up;
    /// The game's, or else measured over the last frame.
    vec3 velocity;
    vec3 carrier_velocity;
    /// The velocity of its last step, even if that was taken for a teleport.
    vec3 stride;
    double radius;
    uint32_t discontinuity;
} dg_subject;

/// A checked aim control.
typedef struct dg_look {
    double yaw, pitch, zoom;
    quat level;
    /// Yaw may not take a short cut across the back.
    bool yaw_is_limited;
    uint32_t discontinuity;
} dg_look;

/// A checked pose and lens from the host.
typedef struct dg_given_camera {
    vec3 eye;
    quat rotation;
    dg_lens lens;
} dg_given_camera;

/// All that a rig reads.
typedef struct dg_rig_input {
    /// The targets in the two roles.
    dg_subject follow, look_at;
    dg_look look;
    dg_given_camera external;
    /// The step of the rig's clock, after clamping.
    double dt;
    /// Forget all history, and start settled.
    bool prime;
} dg_rig_input;

/// All that a rig remembers. Collision and effects never write to it.
typedef struct dg_rig_state {
    dg_damped_vec3 pivot;
    dg_damped yaw, pitch, zoom;
} dg_rig_state;

typedef struct dg_rig_step {
    const dg_rig_def *def;
    const dg_rig_input *input;
    dg_rig_state *state;
    dg_shot shot;
    /// The frame that yaw and pitch are measured in.
    quat level;
    /// DG_QUALITY_ bits.
    uint32_t quality;
} dg_rig_step;

typedef struct dg_recipe_stages {
    /// Sets where the shot wants the eye.
    void (*place)(dg_rig_step *step);
    /// Sets its rotation and lens.
    void (*frame)(dg_rig_step *step);
    /// Advances the state, and replaces the shot with its smoothed self. May be NULL.
    void (*damp)(dg_rig_step *step);
} dg_recipe_stages;

extern const dg_recipe_stages dg_orbit_recipe;
extern const dg_recipe_stages dg_fixed_recipe;
extern const dg_recipe_stages dg_external_recipe;

/// The parts of a frame that a rig may read.
enum {
    DG_READS_FOLLOW = 1 << 0,
    DG_READS_LOOK_AT = 1 << 1,
    DG_READS_AIM = 1 << 2,
    DG_READS_EXTERNAL = 1 << 3,
};
uint32_t dg_rig_reads(const dg_rig_def *def);

/// Runs one of the three stages, or all of them.
void dg_rig_run_stage(dg_rig_step *step, dg_stage stage);
void dg_rig_run(dg_rig_step *step);

#endif
