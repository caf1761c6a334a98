/// @file
/// The cutaway, a rig's other answer to walls: the camera stays where it is, inside the rock, and
/// the renderer opens a view through the wall. The opening belongs to one view, and changes nothing
/// in the world.
#ifndef DOLLYGRIP_CUTAWAY_H
#define DOLLYGRIP_CUTAWAY_H

#include "vector.h"

DG_BEGIN_DECLS

/// The most undiscovered bodies that one query looks past. Beyond them it counts as clear.
#define DG_MAX_UNKNOWN_BODIES 256

/// While it is enabled, its two masks take the place of `collision.mask`. A layer in neither, such
/// as the inside of a concealed cell, is never queried.
typedef struct dg_cutaway_def {
    /// Needs `collision.enabled` too.
    bool enabled;
    /// The layers that the camera passes through, and that the aperture removes.
    uint32_t cuttable_mask;
    /// The layers that are never entered or cut, once in sight or in a known cell. A body in both
    /// masks is protected.
    uint32_t protected_mask;
    /// The upright capsule, standing on the target's position, that is kept in view.
    float body_height, body_radius;

    /// Seconds to look ahead. Larger is earlier, with more false alarms.
    float lead;
    /// The gap that a view must have to spare before the camera goes back to it.
    float clearance;
    /// The least seconds before the camera goes back to an earlier rung.
    float dwell;
    /// How far the camera slides round the subject, and over or under it. 0 never slides.
    float slide_yaw, slide_pitch;
    /// The share of the distance that counts as a modest loss, and the most that the view widens,
    /// as a share of its height.
    float dolly, widening;

    /// The fastest that the solver moves the eye, and turns the view.
    float max_speed, max_turn_rate;
    /// Its acceleration is at most the top speed over the first of these, and its jerk at most that
    /// over the second. Larger is gentler, and leaves more to the boom.
    float acceleration_time, jerk_time;
    /// The fastest that it changes the lens, in doublings of the view a second.
    float max_zoom_rate;
    /// The fastest that the input frame follows the solver's turns. At 0 it keeps to the rig.
    float input_turn_rate;
    /// The camera also slides to show the nearest opponent that the character sees.
    bool show_threats;
} dg_cutaway_def;

/// The `aperture` group of fields: the size of the cutaway's opening, and its pace.
typedef struct dg_aperture_def {
    /// The radius around the eye. It grows if it must, to hold the near plane.
    float eye_radius;
    /// How much wider than the interest hull the opening is.
    float padding;
    /// The most that weapons, opponents and a flight's course enlarge the hull's radius to.
    float max_hull_radius;
    /// Opponents further from the subject than this are left out of the hull.
    float threat_range;
    /// Seconds of a flight's course that the hull takes in.
    float braking_time;
    /// How far beyond the subject's middle it cuts, and how far above the feet it starts.
    float depth, floor_height;
    /// The width of the rounded edge at its far end.
    float fillet;
    /// Seconds to open, to stay open after the last obstruction, and to close.
    float open_time, hold_time, close_time;
    /// The fastest that the hull grows or shifts on the subject.
    float max_speed;
    /// How much wider than the body the window is.
    float window;
} dg_aperture_def;

/// What the interest hull holds beside the subject.
typedef int32_t dg_interest;
enum {
    DG_INTEREST_EXPLORING = 0, ///< Nothing.
    DG_INTEREST_DUEL = 1,      ///< What is seen of one opponent.
    DG_INTEREST_MELEE = 2,     ///< What is seen of several.
    DG_INTEREST_FLIGHT = 3,    ///< The course ahead.
    DG_INTEREST_COUNT = 4,
};

/// The tunnel through the rock, on whose surface the caps lie: a round cone from `eye` to `hull`,
/// less what is under the floor plane or beyond the far plane. All zeros while it is shut.
typedef struct dg_aperture {
    /// From 0, which is shut, to 1. The radii are already scaled by it.
    float openness;
    dg_dvec3 eye, hull;
    float eye_radius, hull_radius;
    /// A point on each plane, and its unit normal. The floor's points up, into the volume; the far
    /// plane's points away from the eye, out of it.
    dg_dvec3 floor_point, far_point;
    dg_vec3 floor_normal, far_normal;
    /// The width of the smooth join between the cone and the far plane.
    float fillet;
    /// What the cut shows: the `cap_material` of the subject's region, mixed with a share of the
    /// one before, which falls from 1 to 0 over the region's `transition_time`.
    uint32_t cap_material, previous_cap_material;
    float previous_cap_share;
} dg_aperture;

/// The part of the picture that is cut. All zeros while the aperture is shut.
typedef struct dg_window {
    /// A capsule round the subject. Whatever hides it is cut, and has a rim this wide.
    dg_dvec3 low, high;
    float radius, rim;
    /// The part of the radius that the body takes. Beyond it, what stands beside the body is kept.
    float body_radius;
    /// 0 while the camera is in air that it came to from the subject, and 1 once it is in a wall or
    /// beyond one. It rises shortly before that.
    float immersion;
    /// Within the first of these from the capsule's axis, the picture starts in what the subject
    /// can see. Beyond the second, a ray that meets none of that shows a cap. As the immersion
    /// rises, one opens and the other closes, until both hold for the whole picture.
    float immersed_radius, cap_radius;
} dg_window;

/// The solver's fallbacks, in the order that it prefers them.
typedef int32_t dg_rung;
enum {
    DG_RUNG_NONE = 0,       ///< The cutaway is not in use.
    DG_RUNG_PREFERRED = 1,  ///< Where the rig wants the camera.
    DG_RUNG_SLIDE = 2,      ///< Round the subject, at the rig's distance.
    DG_RUNG_ENLARGE = 3,    ///< A larger aperture, for a hull that is more than the body.
    DG_RUNG_DOLLY = 4,      ///< A little nearer, or a little wider.
    DG_RUNG_AXIAL = 5,      ///< Along the region's centreline.
    DG_RUNG_COMPRESS = 6,   ///< As near as it takes.
    DG_RUNG_TRANSITION = 7, ///< A region's authored transition, or a cut by safety.
    DG_RUNG_COUNT = 8,
};

/// Why a candidate was turned down.
typedef int32_t dg_constraint;
enum {
    DG_CONSTRAINT_NONE = 0,
    DG_CONSTRAINT_PROTECTED = 1,     ///< A protected surface is in the way.
    DG_CONSTRAINT_PREDICTED = 2,     ///< One will be within `cutaway.lead`.
    DG_CONSTRAINT_UNREACHABLE = 3,   ///< One lies between the camera and the candidate.
    DG_CONSTRAINT_REGION = 4,        ///< It is outside the region's limits.
    DG_CONSTRAINT_UNCUTTABLE = 5,    ///< A wall is in the way, and may not be cut here.
    DG_CONSTRAINT_MISSING_DATA = 6,  ///< The scene or the affordances had no answer.
    DG_CONSTRAINT_THREAT_HIDDEN = 7, ///< It hides an opponent that the character sees.
    DG_CONSTRAINT_COUNT = 8,
};

/// A view, as a change to the rig's.
typedef struct dg_cutaway_candidate {
    /// The turn of the view about the subject: to the left, and upwards.
    float yaw, pitch;
    /// The share of the rig's distance that is given up.
    float compression;
} dg_cutaway_candidate;

/// What the solver did in one update, and why. All zeros when the cutaway is not in use.
typedef struct dg_cutaway_receipt {
    dg_rung rung;
    /// Where the camera is heading.
    dg_cutaway_candidate candidate;
    /// What was wrong with the rig's own view, and with the last candidate that was turned down.
    dg_constraint first_failure, rejected;
    dg_interest interest;
    /// A cuttable surface is in the way, or soon will be.
    bool obstructed;
    /// One came unforeseen, and the aperture opened faster than `aperture.open_time`.
    bool hurried;
    /// The frame had a perception, and how many of its entities the hull took in.
    bool has_perception;
    uint32_t threat_count;
    /// The region that guided the camera, if any, and its epoch.
    uint64_t region, region_epoch;
    /// Since the last update, an event has replaced the region that guided the camera, or left it
    /// stale, so the choice was made afresh. This is its id.
    bool invalidated;
    uint64_t invalidated_region;
    /// How the hull's entities are perceived: bit `1 << source` for each dg_percept_source.
    uint32_t threat_sources;
    /// With `cutaway.show_threats`: the level hides some of the nearest opponent in sight.
    bool threat_hidden;
    /// On an authored transition, the region's `shot`.
    uint32_t shot;
} dg_cutaway_receipt;

/// A sample's part. All zeros when the cutaway is not in use.
typedef struct dg_cutaway_report {
    dg_aperture aperture;
    /// Level unit axes for camera-relative movement. They turn with the rig at once, and with the
    /// solver only at `cutaway.input_turn_rate`.
    dg_vec3 input_forward, input_right;
    dg_cutaway_receipt receipt;
    dg_window window;
    /// Where the subject sees from: its eyes, or lower under a low roof.
    dg_dvec3 sight;
} dg_cutaway_report;

/// Lower-case words for the constants above, such as "slide". Never NULL.
DG_API const char *dg_rung_name(dg_rung rung);
DG_API const char *dg_constraint_name(dg_constraint constraint);
DG_API const char *dg_interest_name(dg_interest interest);

DG_END_DECLS

#endif
