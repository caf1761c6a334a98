/// @file
/// The record of one update: the choice of shot, the pose after each stage, and every query with
/// its answer. A director keeps the last few when its config asks for them. All of it is in the
/// host's space.
#ifndef DOLLYGRIP_RECORD_H
#define DOLLYGRIP_RECORD_H

#include "effects.h"
#include "sample.h"
#include "scene.h"
#include "transition.h"

DG_BEGIN_DECLS

/// The pipeline, in the order that it runs.
typedef int32_t dg_stage;
enum {
    DG_STAGE_RESOLVE = 0,    ///< Check the frame, choose the shot, notice cuts.
    DG_STAGE_PLACE = 1,      ///< Where the rig wants the eye.
    DG_STAGE_FRAME = 2,      ///< Where it wants to look, and through what lens.
    DG_STAGE_DAMP = 3,       ///< The same, smoothed.
    DG_STAGE_TRANSITION = 4, ///< One shot from the live rigs, and a guard sized for its lens.
    DG_STAGE_CONSTRAIN = 5,  ///< The eye, moved clear of the scene and inside the bounds.
    DG_STAGE_REAIM = 6,      ///< The view, turned once for the corrected eye.
    DG_STAGE_EFFECTS = 7,    ///< Shake and its kin, on top of the safe pose.
    DG_STAGE_VALIDATE = 8,   ///< The last check of the pose that will be drawn.
    DG_STAGE_PUBLISH = 9,    ///< The sample.
    DG_STAGE_COUNT = 10,
};

/// Which of the scene's callbacks was asked.
typedef int32_t dg_query_kind;
enum {
    DG_QUERY_KIND_SWEEP = 0,
    DG_QUERY_KIND_OVERLAP = 1,
    DG_QUERY_KIND_SEGMENT = 2,
    /// The distance policy, asked from the pivot to the wanted eye. Its answer is `hit.depth`, and
    /// the share of the way that is left after clamping is `hit.fraction`.
    DG_QUERY_KIND_POLICY = 3,
};

/// Why a query was made.
typedef int32_t dg_query_purpose;
enum {
    DG_PURPOSE_PIVOT = 0,    ///< The room around the pivot.
    DG_PURPOSE_SHOULDER = 1, ///< From the body to the shoulder.
    DG_PURPOSE_BOOM = 2,
    DG_PURPOSE_PATH = 3,  ///< From the last eye to the next.
    DG_PURPOSE_GUARD = 4, ///< The room around the eye.
    DG_PURPOSE_FALLBACK = 5,
    // Safety does not depend on the next six, so they may go unanswered.
    DG_PURPOSE_TRAVEL = 6, ///< How far the pivot can go on as it is going.
    DG_PURPOSE_ANTICIPATION = 7,
    DG_PURPOSE_STEERING = 8,
    DG_PURPOSE_BEND = 9,
    DG_PURPOSE_VISIBILITY = 10, ///< From the eye to a point on the subject.
    DG_PURPOSE_VIEWPOINT = 11,  ///< Scoring a candidate of the visibility search.
    DG_PURPOSE_EFFECTS = 12,    ///< To the shaken eye, from the safe one or from the last.
    DG_PURPOSE_AIM_POINT = 13,  ///< What the reticle is on, for a handover. Optional.
    DG_PURPOSE_POLICY = 14,     ///< The game's own limit on the boom.
    DG_PURPOSE_LADDER = 15,     ///< A candidate of the cutaway's solver. Optional.
    DG_PURPOSE_APERTURE = 16,   ///< Whether the aperture must open, and its floor. Optional.
    DG_PURPOSE_DETOUR = 17,     ///< A blend's way, and ways round what blocks it. Optional.
    DG_PURPOSE_FRAMING = 18, ///< A rig's look at what it must rise over or fit between. Optional.
};

/// One query, and its answer.
typedef struct dg_query_record {
    dg_query_kind kind;
    dg_query_purpose purpose;
    dg_dvec3 from, to;
    float radius;
    uint32_t mask;
    dg_query_result result;
    /// As the scene gave it, even when it was malformed.
    dg_hit hit;
} dg_query_record;

/// The kinds of request, in the order that they win.
typedef int32_t dg_request_kind;
enum {
    DG_REQUEST_OVERRIDE = 0,
    DG_REQUEST_BASE = 1,
    DG_REQUEST_FALLBACK = 2,
};

/// How a request fared in one update.
typedef int32_t dg_verdict;
enum {
    DG_VERDICT_WON = 0,
    DG_VERDICT_OUTRANKED = 1,   ///< The winner is of an earlier kind, or has a higher priority.
    DG_VERDICT_TIED = 2,        ///< The winner has the same priority, and was live or is older.
    DG_VERDICT_TARGET_LOST = 3, ///< The frame lacks a target, a path or a pose that it needs.
};

/// A request that stood when the shot was chosen.
typedef struct dg_contender {
    dg_request_kind kind;
    dg_verdict verdict;
    dg_rig_id rig;
    char rig_name[DG_NAME_SIZE];
    /// Its roles, and the rest of its dg_request.
    uint64_t follow, look_at, group;
    int32_t priority;
    uint64_t owner;
} dg_contender;

/// How far the live rig's smoothed values are from their goals, and how fast they are moving. Zeros
/// for what its recipe does not smooth.
typedef struct dg_damping_record {
    dg_vec3 pivot_lag, pivot_velocity;
    float yaw_lag, pitch_lag, zoom_lag;
    float yaw_velocity, pitch_velocity, zoom_velocity;
    /// How far framing has moved the view from the subject, at the subject's depth: by its dead
    /// zone, by its lag as the limits left it, and by the look-ahead and a planar rig's focus.
    dg_vec3 framing_slack, framing_lag, framing_lead;
    /// The angle by which the follow axes trail the target's.
    float turn_lag;
} dg_damping_record;

/// A blend in progress, or all zeros.
typedef struct dg_blend_record {
    bool active;
    /// It starts from the pose at which another blend was interrupted.
    bool from_interruption;
    dg_rig_id from_rig;
    char from_name[DG_NAME_SIZE];
    dg_transition transition;
    /// In seconds. A reversal is shorter than its transition.
    double elapsed, duration;
    float weight;
} dg_blend_record;

/// All that one update decided.
typedef struct dg_record {
    uint64_t sequence;
    /// Failed updates are recorded too.
    dg_status status;
    /// The rig's time step, after clamping.
    double dt;
    dg_cut cut;
    uint32_t quality;
    uint64_t scene_revision;
    /// How many stages finished; the next one is the one that failed.
    uint32_t stage_count;
    /// The pose after each finished stage. DG_STAGE_RESOLVE holds the previous sample's.
    dg_camera stages[DG_STAGE_COUNT];
    /// In the order that they were made. The director owns the array.
    const dg_query_record *queries;
    uint32_t query_count;
    /// The candidates of this update's visibility search, by dg_viewpoint, if it made one.
    uint32_t viewpoint_count;
    dg_viewpoint_score viewpoints[DG_VIEWPOINT_COUNT];
    /// What effects added to the published pose, after safety. All zeros in a failed update.
    dg_effects_report effects;

    /// Why the update failed, or "".
    const char *error;
    /// By dg_clock: the time that passed, and the step that was taken after clamping.
    double elapsed[DG_CLOCK_COUNT], steps[DG_CLOCK_COUNT];
    /// The clock that `dt` is from.
    dg_clock clock;
    /// Every override, then the base, then any fallback. None if the frame itself was refused.
    const dg_contender *contenders;
    uint32_t contender_count;
    /// The live rig; in a blend, the one that it leads to.
    dg_rig_id rig;
    char rig_name[DG_NAME_SIZE];
    /// DG_EVENT_ bits.
    uint32_t events;
    /// With DG_CUT_TELEPORT, how far the target or the control jumped.
    dg_vec3 jump;
    dg_damping_record damping;
    dg_blend_record blend;
    /// What safety was given, once DG_STAGE_TRANSITION has finished.
    dg_dvec3 pivot;
    float guard_radius;
    /// How many of `queries` each stage made, the one that failed included.
    uint32_t stage_queries[DG_STAGE_COUNT];
    /// Nanoseconds in each stage. Zeros unless a trace with a timer is attached.
    uint32_t stage_times[DG_STAGE_COUNT];
} dg_record;

/// Lower-case words for the constants above, such as "constrain". Never NULL.
DG_API const char *dg_stage_name(dg_stage stage);
DG_API const char *dg_query_purpose_name(dg_query_purpose purpose);

DG_END_DECLS

#endif
