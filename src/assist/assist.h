// What a camera does by itself on top of a rig's shot. It belongs to the director and not to a rig,
// so it carries on through a blend.
#ifndef DG_ASSIST_ASSIST_H
#define DG_ASSIST_ASSIST_H

#include "director/hooks.h"

/// How far the boom has swung from the rig's direction, to find room.
typedef struct dg_clearance {
    dg_damped yaw, pitch;
    /// The swing that it is making for, before the smoothing of the goals above.
    dg_yaw_pitch choice;
    /// The rig's last heading, and how fast that turns.
    vec3 heading;
    double yaw_rate;
    /// Seconds until it may rise at its full speed again, after the player has looked up against
    /// it.
    double wait;
    /// Counts the searches, each of which tries a few swings in turn.
    uint32_t turn;
} dg_clearance;

/// The view's own turning. Each step of it is offered to the aim, and held here until it is taken.
typedef struct dg_drift {
    /// The aim as it last was, and the step that it was then offered.
    dg_yaw_pitch look, offered;
    /// The turn that the aim has not taken, and whether it seems never to.
    dg_yaw_pitch held;
    bool is_refused;
    /// Radians a second.
    dg_yaw_pitch rate;
    /// Seconds since the player looked.
    double idle;
} dg_drift;

/// The movement basis, through every shot.
typedef struct dg_basis {
    bool is_known, went_by_view;
    /// The yaw of the aim or the view that it goes by, and how far it is behind that.
    double facing, lag;
    /// Where the followed target was, how it moves, and that as a yaw.
    vec3 position;
    dg_pace pace;
    double course;
} dg_basis;

typedef struct dg_attention {
    /// How far points of interest have turned the view, or slid it rightwards and upwards.
    dg_damped x, y;
    /// The player has turned away from the point that is here.
    bool is_dismissed;
    vec3 dismissed;
} dg_attention;

typedef struct dg_stride {
    /// The rig's lagging pivot, as it last was.
    vec3 pivot;
    /// The height that the eye has not followed in this jump, and has yet to make up from others.
    double jump;
    dg_damped landing;
    dg_damped pull_back;
} dg_stride;

typedef struct dg_assist_state {
    bool is_running;
    dg_clearance clearance;
    dg_drift drift;
    dg_attention attention;
    dg_stride stride;
    dg_basis basis;
} dg_assist_state;

/// One update, for the rig that leads it.
typedef struct dg_assist_job {
    const dg_plugin_call *call;
    const dg_rig_step *rig;
    const dg_assist_def *def;
    /// NULL if the rig meets no walls.
    dg_scene_query *scene_query;
    double dt;
    /// The subject's, where a person's is 1.
    double size;
    /// It starts settled.
    bool is_fresh;
    /// The subject's speed over the ground.
    double speed;

    dg_assist_state *state;
    /// How far the subject's feet are above the ground; 0 if that is not known.
    double altitude;
    /// How far the player has turned the view in this update.
    dg_yaw_pitch looked;
} dg_assist_job;

/// The share of a full run below which a subject is standing.
#define DG_STANDING 0.04

static inline double dg_shrunk(double value, double by) { return value - dg_clamp(value, -by, by); }

/// A shot's heading, level with its ground.
static inline vec3 dg_heading_of(const dg_shot *shot) {
    return vec3_direction(vec3_cross(shot->up, quat_right(shot->rotation)), VEC3_FORWARD);
}

static inline double dg_pitch_of(const dg_shot *shot) {
    vec3 forward = quat_forward(shot->rotation);
    return dg_atan2(vec3_dot(forward, shot->up), vec3_dot(forward, dg_heading_of(shot)));
}

/// The turn of a shot about its pivot by a yaw and a pitch.
static inline quat dg_swing_of(const dg_shot *shot, double yaw, double pitch) {
    return quat_mul(dg_quat_about(shot->up, yaw), dg_quat_about(quat_right(shot->rotation), pitch));
}

/// terrain.c: how far the subject's feet are above the ground, as far as matters to a jump.
double dg_measure_altitude(const dg_assist_job *job);

/// terrain.c: the pitch that the slope or the ledge ahead of a view calls for.
double dg_tilt_for_terrain(const dg_assist_job *job, const dg_shot *shot);

/// stride.c: answers a jump and a run.
void dg_advance_stride(const dg_assist_job *job);

/// drift.c: settles what the aim took of the last turn, and sets the job's `looked`.
void dg_read_look(dg_assist_job *job);

/// drift.c: turns behind the run, over the terrain, and by what interests have just drawn.
void dg_advance_drift(const dg_assist_job *job, dg_yaw_pitch drawn, double interest);

/// basis.c: adds the movement basis to the advice, and the turn of an aim that follows the view.
void dg_advise_basis(const dg_plugin_call *call, quat view, dg_aim_advice *advice);

/// interest.c: returns how far points of interest have turned an aimed view in this update, and
/// sets the share of the way that they draw it.
dg_yaw_pitch dg_turn_to_interests(const dg_assist_job *job, double *share);

/// interest.c: the same for a view that slides.
void dg_slide_to_interests(const dg_assist_job *job);

/// clearance.c: swings towards room for a shot that has had all else done to it.
void dg_find_clearance(const dg_assist_job *job, const dg_shot *shot);

#endif
