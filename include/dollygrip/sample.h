/// @file
/// What a director publishes each frame: a plain value with no pointers.
#ifndef DOLLYGRIP_SAMPLE_H
#define DOLLYGRIP_SAMPLE_H

#include "cutaway.h"
#include "lens.h"
#include "planar.h"
#include "visibility.h"

DG_BEGIN_DECLS

/// Why a sample does not continue from the one before it.
typedef int32_t dg_cut;
enum {
    DG_CUT_NONE = 0,
    DG_CUT_FIRST_FRAME = 1,
    DG_CUT_REQUESTED = 2,  ///< The game asked for it.
    DG_CUT_TELEPORT = 3,   ///< A target teleported, or a warp left the shot behind.
    DG_CUT_FAILURE = 4,    ///< The previous update failed.
    DG_CUT_RECOVERY = 5,   ///< No continuous path was safe.
    DG_CUT_TRANSITION = 6, ///< The shot changed, by a transition of no duration.
    DG_CUT_LENS = 7,       ///< The lens changed in a way that could not blend.
    DG_CUT_EDIT = 8,       ///< The live rig was given another recipe, path or sequence.
    DG_CUT_WORLD = 9,      ///< The world was replaced.
    DG_CUT_RESUME = 10,    ///< The game came back from a suspension.
    DG_CUT_SEQUENCE = 11,  ///< A sequence cut or stepped, or a loop jumped to its start.
    DG_CUT_SEEK = 12,      ///< The playhead was moved.
    DG_CUT_BLOCKED = 13,   ///< The shot changed, and walls left its blend no way through.
};

/// What the camera had to give up. None of these is a failure.
enum {
    DG_QUALITY_TIME_CLAMPED = 1 << 0,    ///< The frame was too long; see `discarded_time`.
    DG_QUALITY_COMPRESSED = 1 << 1,      ///< The boom is shorter than the rig asked for.
    DG_QUALITY_PATH_BLOCKED = 1 << 2,    ///< Something lay between the last eye and the wanted one.
    DG_QUALITY_PIVOT_CRAMPED = 1 << 3,   ///< The guard does not fit around the pivot.
    DG_QUALITY_PIVOT_BLOCKED = 1 << 4,   ///< The pivot is inside or beyond something.
    DG_QUALITY_BOUNDED = 1 << 5,         ///< The eye was moved to stay inside the rig's bounds.
    DG_QUALITY_FALLBACK = 1 << 6,        ///< The boom gave no valid pose, and another was found.
    DG_QUALITY_RETAINED = 1 << 7,        ///< The last eye was checked again and reused.
    DG_QUALITY_TARGET_HIDDEN = 1 << 8,   ///< The fallback or visibility stage found it hidden.
    DG_QUALITY_FRAMING_LOST = 1 << 9,    ///< The subject is off screen, or past its hard limit.
    DG_QUALITY_SEARCH_SKIPPED = 1 << 10, ///< Optional queries went unanswered or over the budget.
    DG_QUALITY_BENT = 1 << 11,           ///< The boom has left the rig's direction.
    DG_QUALITY_TARGET_LOST = 1 << 12,    ///< A shot that would have won lacks its target.
    DG_QUALITY_EFFECTS_REDUCED = 1 << 13, ///< Shake was held back from a wall or a bound.
    DG_QUALITY_RATE_LIMITED = 1 << 14,    ///< A comfort limit slowed the view or the lens.
    DG_QUALITY_FRAMING_LIMITED = 1 << 15, ///< A group does not fit within the rig's limits.
    DG_QUALITY_ROOM_TOO_SMALL = 1 << 16,  ///< The view does not fit in its region's room.
    DG_QUALITY_COLLIDING = 1 << 17,       ///< A shot that only reports walls has met one.
    DG_QUALITY_OUTSIDE_SHOWN = 1 << 18,   ///< The view may show what is outside its rooms.
};

/// Where something has gone under DG_QUALITY_FRAMING_LOST.
enum {
    DG_LOST_LEFT = 1 << 0,
    DG_LOST_RIGHT = 1 << 1,
    DG_LOST_TOP = 1 << 2,
    DG_LOST_BOTTOM = 1 << 3,
    DG_LOST_NEAR = 1 << 4,  ///< It is nearer than the near plane, or behind the eye.
    DG_LOST_FAR = 1 << 5,   ///< Beyond the far plane; never said of the shot's own pivot.
    DG_LOST_LIMIT = 1 << 6, ///< It is on screen, and the edges are those of the hard limit.
    DG_LOST_FOCUS = 1 << 7, ///< It is no target, but a group's centre or a control's focus.
};

/// What happened in this update.
enum {
    DG_EVENT_ACTIVATED = 1 << 0,         ///< `rig`, or its roles, became the live shot.
    DG_EVENT_BLEND_FINISHED = 1 << 1,    ///< A blend reached its end.
    DG_EVENT_BLEND_INTERRUPTED = 1 << 2, ///< A blend was ended early, by another or by a cut.
    DG_EVENT_CUT = 1 << 3,
    DG_EVENT_AT_REST = 1 << 4,        ///< `at_rest` became true.
    DG_EVENT_PLAYBACK_ENDED = 1 << 5, ///< `playback.ended` became true.
};

/// A rig of one director. The rig that it was created with is 0.
typedef uint32_t dg_rig_id;

/// Numbers that blend with the shot. The camera does nothing else with them.
typedef struct dg_user_values {
    float exposure;
    float focus_distance;
    float value_1, value_2, value_3, value_4;
} dg_user_values;

/// A pose and its lens.
typedef struct dg_camera {
    dg_pose pose;
    dg_lens lens;
} dg_camera;

/// A blend in progress. Its two ends are as their rigs want them, before collision.
typedef struct dg_blend_report {
    bool active;
    /// The share of `to`, after easing. 1 when there is no blend, and both ends are the live rig's.
    float weight;
    dg_rig_id from_rig;
    dg_camera from, to;
} dg_blend_report;

/// Where to hear from: the safe pose, without effects or the standing back of an isometric view.
typedef struct dg_listener {
    dg_pose pose;
    /// Units a second. Zero at a cut, and untouched by a warp.
    dg_vec3 velocity;
} dg_listener;

/// What the shot would like of the aim. dg_aim_take_advice obeys all of it, and an aim with
/// `follows_rig` gets the limits and the turn without that.
typedef struct dg_aim_advice {
    /// True in the one update in which a transition with a handover starts.
    bool has_suggestion;
    /// The suggested aim, inside the new rig's limits.
    double yaw, pitch;
    /// The rigs' `aim` limits, blended. Both zoom limits are 0 for a shot that has no use for zoom.
    bool limit_yaw;
    float yaw_min, yaw_max, pitch_min, pitch_max, zoom_min, zoom_max;
    /// A factor on look input that moves the picture as fast as at the director's reference field
    /// of view: below 1 when zoomed in. See dg_director_set_reference_fov.
    float sensitivity_scale;
    /// The aim does not steer this shot, so it should keep the yaw and pitch limits that it has.
    bool keep_angle_limits;
    /// The radians that the camera has turned by itself in this update, which the aim should too;
    /// and how far the movement basis should then be behind the yaw, to stay as the player knows
    /// it.
    double turn_yaw, turn_pitch, basis_lag;
    /// The sample's, so that a turn is taken only once.
    uint64_t sequence;
} dg_aim_advice;

/// Where the live rail or sequence is. All zeros for any other shot.
typedef struct dg_playback_report {
    bool active;
    /// It has played to its end, or backwards to its start, and holds there. A loop never ends.
    bool ended;
    /// Rises at each of the sequence's cuts.
    uint32_t segment;
    /// Seconds into the present lap, and of a whole one.
    double time, duration;
    /// Along the path, if there is one.
    double distance;
} dg_playback_report;

/// The pose and lens to draw one frame with, and what the camera did to get there.
typedef struct dg_sample {
    dg_dvec3 position;
    dg_quat rotation;
    dg_lens lens;
    /// The frame's viewport, which the lens was checked with.
    dg_viewport viewport;

    /// Not DG_CUT_NONE when a renderer should drop its temporal history.
    dg_cut cut;
    /// Rises with every cut, so that a consumer that skips samples still notices one.
    uint64_t discontinuity;
    /// DG_QUALITY_ bits.
    uint32_t quality;

    /// The point on the subject that the boom hangs from; the eye itself when there is no boom.
    dg_dvec3 pivot;
    /// From the pivot to the eye: as the rig asked for it, and as safety left it.
    float requested_distance, distance;
    /// The sphere that holds the eye and the near plane, and is kept clear: its radius, and how far
    /// in front of the eye its centre is.
    float guard_radius, guard_lead;

    /// The share of the subject's visibility points that can be seen, by weight. With
    /// `visibility.mode` off it is 1, or 0 under DG_QUALITY_TARGET_HIDDEN.
    float visible;
    /// Where the visibility search has sent the camera.
    dg_viewpoint viewpoint;
    /// How much to fade the subject because the eye is close: 0 is solid and 1 is gone.
    float subject_fade;
    /// What stands in front of the subject, or did a moment ago and is fading back.
    uint32_t occluder_count;
    dg_occluder occluders[DG_MAX_OCCLUDERS];

    /// The director's `view_id`.
    uint64_t view_id;
    /// The frame's sequence number, or a count of updates when frames carry none.
    uint64_t sequence;
    /// Copied from the frame.
    uint64_t previous_tick, current_tick;
    float alpha;
    /// Seconds of the frame beyond the director's `max_dt`, which the camera did not live through.
    double discarded_time;
    /// How many scene queries the update made.
    uint32_t queries;

    /// The live rig; in a blend, the one that it leads to.
    dg_rig_id rig;
    dg_blend_report blend;
    /// DG_EVENT_ bits.
    uint32_t events;
    /// No blend is running and, effects aside, the camera has stopped moving.
    bool at_rest;

    dg_listener listener;
    /// Through the frame's reticle, from the safe pose without effects, starting on the near plane.
    dg_ray reticle_ray;
    dg_aim_advice aim_advice;
    dg_user_values user;
    /// The comfort setting, for the renderer's motion blur. 0 at a cut.
    float motion_blur;
    dg_planar_report planar;
    dg_playback_report playback;
    dg_cutaway_report cutaway;

    /// Under DG_QUALITY_FRAMING_LOST, the id of the first target that is lost, and DG_LOST_ bits.
    /// Otherwise both are 0.
    uint64_t lost_target;
    uint32_t lost_edges;

    /// The director's. A call that takes both a sample and a space uses this one, and refuses
    /// another.
    dg_space space;
    /// The pivot of the target in the `follow` role, even under a shot with no boom. It is `pivot`
    /// if there is no such target, or if a flight, strategy or viewer control places the camera.
    dg_dvec3 followed;
} dg_sample;

/// A sample's position and rotation together.
DG_INLINE dg_pose dg_sample_pose(const dg_sample *sample) {
    dg_pose pose = {sample->position, sample->rotation};
    return pose;
}

/// dg_project through a sample as it is drawn, effects included. `space` may be NULL.
DG_API dg_status dg_sample_project(const dg_sample *sample, const dg_space *space,
                                   const dg_dvec3 *point, dg_screen_point *out);

/// The ray through a pixel of that same picture.
DG_API dg_status dg_sample_pick(const dg_sample *sample, const dg_space *space,
                                const dg_vec2 *pixel, dg_ray *out);

DG_END_DECLS

#endif
