/// @file
/// What a camera does by itself on top of any rig: finding room, drifting behind a run, looking
/// over slopes and at points of interest, and answering a jump or a sprint.
#ifndef DOLLYGRIP_ASSIST_H
#define DOLLYGRIP_ASSIST_H

#include "vector.h"

DG_BEGIN_DECLS

/// The `assist` group of fields. A behaviour is off at 0, and the adventure preset has them all.
typedef struct dg_assist_def {
    /// The least boom that is put up with. Where a wall leaves less, or too little to show the
    /// whole character, the camera rises over the head or slides along the wall.
    float room;
    /// The most radians that it slides round, and the steepest that it then looks down.
    float max_slide, max_rise;
    /// The most radians a second at which the view comes round behind a run.
    float drift;
    /// The share of the slope ahead that the view tilts by.
    float slope;
    /// The radians that it looks down over a ledge.
    float ledge;
    /// How high a jump may go before the eye goes with it.
    float jump_height;
    /// How far the eye draws back at `run_speed`.
    float pull_back;
    /// The speed of a full run. Slower, the drift and the pulling back are less.
    float run_speed;
    /// Seconds after the player's look before the view turns by itself again.
    float delay;
    /// A factor on the weights of the frame's points of interest.
    float interest;
} dg_assist_def;

/// A point of interest: something that draws the view while the subject is near and can see it.
/// A wall within a tenth of the radius of it is taken for the thing itself, and does not hide it.
typedef struct dg_point_of_interest {
    dg_dvec3 position;
    /// It starts to draw from this far away, and draws fully from half as far.
    float radius;
    /// The share of the way that it draws the view. At 0 it draws nothing.
    float weight;
} dg_point_of_interest;

DG_END_DECLS

#endif
