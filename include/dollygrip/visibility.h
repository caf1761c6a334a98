/// @file
/// Keeping the subject in view past things that do not stop the boom: the groups of a rig
/// definition for it, and what a sample and a record report.
#ifndef DOLLYGRIP_VISIBILITY_H
#define DOLLYGRIP_VISIBILITY_H

#include "vector.h"

DG_BEGIN_DECLS

/// The most points of a subject that are tested, and the most occluders that a sample lists.
#define DG_MAX_WEIGHTED_POINTS 8
#define DG_MAX_OCCLUDERS 8

/// A place on the subject to keep in view.
typedef struct dg_weighted_point {
    /// From the pivot, in the host's axes, turning with the target.
    dg_vec3 offset;
    /// From 0 to 1. Only the ratios between weights matter.
    float weight;
} dg_weighted_point;

/// A list of them that fits inside a definition.
typedef struct dg_weighted_points {
    uint32_t count;
    dg_weighted_point points[DG_MAX_WEIGHTED_POINTS];
} dg_weighted_points;

/// How much the visibility stage does.
typedef int32_t dg_visibility_mode;
enum {
    DG_VISIBILITY_OFF = 0,     ///< No queries.
    DG_VISIBILITY_REPORT = 1,  ///< Measures what is seen, and lists the occluders for fading.
    DG_VISIBILITY_RECOVER = 2, ///< Also moves to a better viewpoint.
};

/// The candidates of the search, in the order that they are tried. The earlier wins a tie.
typedef int32_t dg_viewpoint;
enum {
    DG_VIEWPOINT_RIG = 0, ///< Where the rig wants the camera.
    DG_VIEWPOINT_COMPRESSED = 1,
    DG_VIEWPOINT_SHOULDER = 2, ///< The rig's own side, or the right if it has none.
    DG_VIEWPOINT_OTHER_SHOULDER = 3,
    DG_VIEWPOINT_LEFT = 4,
    DG_VIEWPOINT_RIGHT = 5,
    DG_VIEWPOINT_HIGH = 6,
    DG_VIEWPOINT_LOW = 7,
    DG_VIEWPOINT_FALLBACK = 8,
    DG_VIEWPOINT_COUNT = 9,
};

/// The `visibility` group of fields.
typedef struct dg_visibility_def {
    dg_visibility_mode mode;
    /// The layers that cannot be seen through, in any mode. A layer in `collision.mask` but not
    /// here, such as glass, keeps the eye out but may pass between the eye and the subject. One
    /// that is only here, such as leaves, hides the subject but does not stop the boom.
    uint32_t mask;
    /// The places to keep in view. With none, the pivot alone or, with `framing.fit_radius`, five
    /// points across the target's sphere.
    dg_weighted_points points;
    /// The subject counts as hidden when a smaller share of its points is seen.
    float enough;
    /// Seconds that the subject may stay hidden before the camera moves.
    float tolerance;
    /// The least seconds that a chosen viewpoint is kept.
    float dwell;
    /// How much better a viewpoint must score than the present one to replace it.
    float margin;
    /// Seconds to get halfway to a new viewpoint.
    float half_life;

    /// The share of the boom that the compressed viewpoint keeps.
    float compression;
    /// The sideways offset of the two shoulder viewpoints.
    float shoulder;
    /// The turn of the left and right viewpoints, and the tilt of the high and low ones.
    float yaw, pitch;
    /// The viewpoint of last resort: the boom's length, and how much higher it is on its arc.
    float fallback_distance, fallback_pitch;

    /// The weights of the terms of dg_viewpoint_score. Larger makes that fault matter more.
    float composition_cost, deviation_cost, travel_cost, switching_cost;
} dg_visibility_def;

/// What the sample tells a renderer to fade.
typedef struct dg_fade_def {
    /// The distances from the eye at which the subject starts to fade, and is gone.
    float subject_start, subject_end;
    /// Seconds for an occluder to fade out, and to fade back in.
    float occluder_out_time, occluder_in_time;
} dg_fade_def;

/// A body that hides the subject, or has just stopped hiding it.
typedef struct dg_occluder {
    uint64_t body;
    /// How much to fade it: 0 is solid and 1 is gone.
    float fade;
    /// The share of the subject's points that it hides now, by weight.
    float coverage;
} dg_occluder;

/// Why a candidate won or lost. `total` is `visible` less the four costs, each already weighted.
typedef struct dg_viewpoint_score {
    /// False when the eye could not get there, or it is out of bounds.
    bool allowed;
    dg_dvec3 eye;
    float visible;
    float composition, deviation, travel, switching;
    float total;
} dg_viewpoint_score;

DG_END_DECLS

#endif
