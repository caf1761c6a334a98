// The rows for keeping the subject in view.
#include "def/rows.h"

static const char *const VISIBILITY_MODES[] = {"off", "report", "recover"};

// clang-format off
static const dg_field VISIBILITY_FIELDS[] = {
    CHOICE(visibility.mode, VISIBILITY_MODES, DG_VISIBILITY_OFF,
           "Whether to report what hides the subject, and whether also to look for a better view."),
    MASK(visibility.mask, UINT32_MAX,
         "The layers that cannot be seen through. Others may pass between eye and subject."),
    WEIGHTED_POINTS(visibility.points, 1e4,
                    "The places to keep in view, from the pivot and turning with the target. With "
                    "none, the pivot alone."),
    NUMBER(visibility.enough, NONE, 0, 1, 0.5,
           "The subject counts as hidden when a smaller share of its points is seen."),
    NUMBER(visibility.tolerance, TIME, 0, 60, 0.4,
           "How long the subject may stay hidden before the camera moves."),
    NUMBER(visibility.dwell, TIME, 0, 60, 1, "The least time that a chosen viewpoint is kept."),
    NUMBER(visibility.margin, NONE, 0, 10, 0.1,
           "How much better a viewpoint must score than the present one to replace it."),
    NUMBER(visibility.half_life, TIME, 0.01, 10, 0.15, "Time to get halfway to a new viewpoint."),
    NUMBER(visibility.compression, NONE, 0.01, 1, 0.5,
           "The share of the boom that the compressed viewpoint keeps."),
    NUMBER(visibility.shoulder, LENGTH, 0, 1e3, 0.7, "The offset of the two shoulder viewpoints."),
    NUMBER(visibility.yaw, ANGLE, 0, DEG(180), DEG(30), "The turn of the left and right viewpoints."),
    NUMBER(visibility.pitch, ANGLE, 0, DEG(90), DEG(25), "The tilt of the high and low viewpoints."),
    NUMBER(visibility.fallback_distance, LENGTH, 0, 1e6, 0.9,
           "The boom's length at the viewpoint of last resort."),
    NUMBER(visibility.fallback_pitch, ANGLE, DEG(-90), DEG(90), DEG(20),
           "How much higher on its arc the viewpoint of last resort is."),
    NUMBER(visibility.composition_cost, NONE, 0, 10, 0.3,
           "The score lost by a viewpoint with no boom left, or its subject at the screen's edge."),
    NUMBER(visibility.deviation_cost, NONE, 0, 10, 0.3,
           "The score lost for each radian away from the rig's direction."),
    NUMBER(visibility.travel_cost, NONE, 0, 10, 0.15,
           "The score lost for each boom's length that the eye would travel."),
    NUMBER(visibility.switching_cost, NONE, 0, 10, 0.05, "The score lost by any change of viewpoint."),

    NUMBER(fade.subject_start, LENGTH, 0, 1e6, 0.9, "The distance at which the subject starts to fade."),
    NUMBER(fade.subject_end, LENGTH, 0, 1e6, 0.35, "The distance at which it is gone."),
    NUMBER(fade.occluder_out_time, TIME, 0, 60, 0.15, "Time for an occluder to fade out."),
    NUMBER(fade.occluder_in_time, TIME, 0, 60, 0.4, "Time for it to fade back in."),
};
// clang-format on

const dg_rows dg_visibility_rows = {VISIBILITY_FIELDS, COUNT_OF(VISIBILITY_FIELDS)};
