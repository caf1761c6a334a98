// A blend from one shot to another: what it remembers, and the shot part of the way along it.
#ifndef DG_BLEND_BLEND_H
#define DG_BLEND_BLEND_H

#include "collision/constrain.h"
#include "rig/bind.h"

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

// waypoints.c: a short way for the eye round obstacles: a few straight legs, each swept clear.

enum { DG_MAX_WAYPOINTS = 5 };

/// The eye is the first point, and its goal the last.
typedef struct dg_waypoints {
    vec3 points[DG_MAX_WAYPOINTS];
    uint32_t count;
} dg_waypoints;

/// What a way is looked for with. Every query is optional, and one with no answer counts as a wall.
typedef struct dg_way_finder {
    dg_scene_query *scene_query;
    /// Of the sphere that must pass.
    double radius;
    vec3 up;
    /// Open places that the two ends are likely to see, such as what each is looking at. A way
    /// keeps its distance from them where it can.
    vec3 start_subject, goal_subject;
} dg_way_finder;

/// Finds a way with up to two corners. `out` is written only if there is one.
bool dg_find_way(const dg_way_finder *finder, vec3 start, vec3 goal, dg_waypoints *out);

/// Moves the way's end to where its goal now is. False if the way no longer leads there.
bool dg_move_goal(const dg_way_finder *finder, dg_waypoints *way, vec3 goal);

/// Takes the eye a share of the way that is left, and `drift` further if there is room.
void dg_follow_way(const dg_way_finder *finder, dg_waypoints *way, double share, vec3 drift);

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
    /// Without this, the other members mean nothing.
    bool is_active;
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
    /// The half-life in which `start` stops coasting.
    double coasting;
    /// The last safe pose, ready for an interruption.
    dg_frozen_pose latest;
} dg_blend;

/// The rigs that run in one update.
typedef struct dg_running_rigs {
    /// The outgoing one counts only while the blend is active, and has only a shot if that is
    /// frozen.
    dg_rig_step live, outgoing;
    /// The live one's.
    const dg_roles *roles;
    dg_blend *blend;
    /// A blend was active in the last update; and this one began in this.
    bool was_blending, blend_has_begun;
    /// The clock that the camera as a whole lives by: the rig's, or the blend's if that is faster.
    dg_clock clock;
    double dt, elapsed;
} dg_running_rigs;

static inline bool dg_outgoing_rig_runs(const dg_running_rigs *rigs) {
    return rigs->blend->is_active && !rigs->blend->starts_frozen;
}

/// dg_present_settings for the rig that is being left, which has them already if it is frozen.
static inline const dg_rig_def *dg_outgoing_settings(const dg_running_rigs *rigs,
                                                     dg_rig_def *room) {
    return rigs->blend->starts_frozen ? rigs->outgoing.def
                                      : dg_present_settings(&rigs->outgoing, room);
}

static inline void dg_forget_collision(dg_collision_state *collision, dg_outcome *outcome) {
    *collision = (dg_collision_state){0};
    outcome->restarts = true;
}

/// Makes an update a cut that ends any blend, and that the boom does not glide from.
static inline void dg_make_cut(dg_cut cut, const dg_running_rigs *rigs,
                               dg_collision_state *collision, dg_outcome *outcome) {
    if (!outcome->cut) outcome->cut = cut;
    if (rigs->blend->is_active && rigs->was_blending) outcome->events |= DG_EVENT_BLEND_INTERRUPTED;
    rigs->blend->is_active = false;
    dg_forget_collision(collision, outcome);
}

static inline bool dg_is_orthographic(const dg_shot *shot) {
    return shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
}

/// Whether the way from one shot to another lies between perspective and orthographic.
static inline bool dg_blend_flattens(const dg_shot *from, const dg_shot *to) {
    return dg_is_orthographic(from) != dg_is_orthographic(to) || from->flatness > 0;
}

static inline bool dg_lenses_are_alike(const dg_lens *a, const dg_lens *b) {
    return a->projection == b->projection && a->near_clip == b->near_clip;
}

/// From this flatness, the step to an orthographic lens is no cut.
#define DG_AS_GOOD_AS_FLAT 0.8

/// Whether the rigs' lens can go on from the last one without a cut.
static inline bool dg_lens_continues(const dg_running_rigs *rigs, const dg_safe_pose *last,
                                     bool is_cut) {
    const dg_shot *from = &rigs->outgoing.shot, *to = &rigs->live.shot;
    if (!rigs->blend->is_active) {
        double least = dg_is_orthographic(to) ? DG_AS_GOOD_AS_FLAT : 0;
        return is_cut || dg_lenses_are_alike(&last->lens, &to->lens) || last->flatness > least;
    }
    if (dg_blend_flattens(from, to)) return is_cut || rigs->blend_has_begun || last->flatness > 0;
    return dg_lenses_are_alike(&from->lens, &to->lens) &&
           (is_cut || (last->flatness == 0 && dg_lenses_are_alike(&last->lens, &to->lens)));
}

/// The one shot that the rigs ask for, with the settings for everything after them.
typedef struct dg_merged_shot {
    dg_shot shot;
    const dg_rig_def *def;
    /// Where `def` is kept when it is no rig's own.
    dg_rig_def *room;
} dg_merged_shot;

typedef struct dg_blend_start_job {
    const dg_live_rig *from;
    const dg_selection *to;
    const dg_rig_def *from_def, *to_def;
    const dg_recipe_table *recipes;
    const dg_transition *transition;
    const dg_safe_pose *last;

    dg_blend *blend;
    /// Two definitions: the outgoing rig's own copy, and room for the next one's.
    dg_rig_def *held;
    dg_collision_state *collision;
} dg_blend_start_job;

typedef struct dg_blend_mix_job {
    const dg_running_rigs *rigs;
    /// Their shots, as the game's edit zooms them.
    const dg_shot *from, *to;
    const dg_checked_frame *frame;
    const dg_safe_pose *last;
    bool is_cut;

    dg_scene_query *scene_query;
    dg_collision_state *collision;
    dg_merged_shot *merged;
} dg_blend_mix_job;

typedef struct dg_flatten_job {
    const dg_running_rigs *rigs;
    const dg_merged_shot *merged;
    double aspect;

    dg_scene_query *scene_query;
    dg_lens_pose *drawn;
    dg_guard *guard;
    /// How flat it could be made.
    double *flatness;
    dg_outcome *outcome;
} dg_flatten_job;

typedef struct dg_blend_ops {
    /// Leaves the live shot for another, interrupting any blend that is active.
    void (*begin)(const dg_blend_start_job *job);
    /// Moves the time on, and ends the blend when that is up.
    void (*advance)(dg_blend *blend, double dt, dg_collision_state *collision);
    /// Brings the outgoing rig's input, or its frozen shot, up to date.
    dg_status (*bind_outgoing)(dg_running_rigs *rigs, dg_binding *binding);
    /// Makes one shot of the two. False if the blend is starting, and has no way through.
    bool (*mix)(const dg_blend_mix_job *job);
    /// Makes the drawn pose as nearly orthographic as the merged shot asks, and walls allow.
    dg_status (*flatten)(const dg_flatten_job *job);
    /// Keeps the safe shot, in case the blend is interrupted.
    void (*remember)(const dg_running_rigs *rigs, const dg_shot *safe, bool continues);
    void (*warp)(const dg_rigid *warp, const dg_recipe_table *recipes, dg_blend *blend);
} dg_blend_ops;

/// From here on, the blend starts from the shot that the outgoing rig last gave.
static inline void dg_freeze_outgoing(dg_blend *blend) {
    dg_shot shot = blend->start.shot;
    blend->start = blend->latest;
    blend->start.shot = shot;
    blend->start.velocity = blend->start.spin = VEC3_ZERO;
    blend->starts_frozen = true;
}

/// paths.c: the path that two shots allow, of one that is wanted.
dg_blend_path dg_usable_path(dg_blend_path wanted, const dg_shot *from, const dg_shot *to);

/// paths.c: the shot that is `weight` of the way. The two lenses must be able to blend.
void dg_mix_shots(const dg_shot *from, const dg_shot *to, double weight, dg_blend_route *route,
                  dg_shot *out);

/// projection.c: an orthographic shot as the perspective one that flattens into it.
dg_shot dg_in_perspective(const dg_shot *shot, const dg_shot *other);

/// projection.c: the blend's `flatten`.
dg_status dg_flatten_lens(const dg_flatten_job *job);

/// frozen_pose.c: the blend's `remember`.
void dg_freeze_pose(const dg_running_rigs *rigs, const dg_shot *safe, bool continues);

/// frozen_pose.c: carries the blend's start along with the live rig's input, and lets it coast.
void dg_advance_frozen_pose(dg_blend *blend, const dg_rig_input *input, double dt);

/// detour.c: takes the merged shot round whatever blocks its path. `def` is the live rig's. False
/// if the blend is starting and there is no way round.
bool dg_clear_blend_path(const dg_blend_mix_job *job, const dg_rig_def *def, bool is_starting);

#endif
