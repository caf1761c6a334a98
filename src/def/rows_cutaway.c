// The rows for the cutaway's solver and its aperture.
#include "def/rows.h"

// clang-format off
static const dg_field CUTAWAY_FIELDS[] = {
    FLAG(cutaway.enabled, false,
         "Stays inside cuttable walls and opens a view through them. The renderer must cut them."),
    MASK(cutaway.cuttable_mask, 1, "The layers that the camera passes through and the aperture removes."),
    MASK(cutaway.protected_mask, 2, "The layers that are never entered or cut."),
    NUMBER(cutaway.body_height, LENGTH, 0.01, 1e3, 1.8, "The height of the capsule that is kept in view."),
    NUMBER(cutaway.body_radius, LENGTH, 0.01, 1e3, 0.35, "Its radius."),
    NUMBER(cutaway.lead, TIME, 0, 2, 0.6, "How far ahead the solver looks."),
    NUMBER(cutaway.clearance, LENGTH, 0, 10, 0.15,
           "The gap that a view must have to spare before the camera goes back to it."),
    NUMBER(cutaway.dwell, TIME, 0, 60, 0.5, "The least time before the camera goes back to an earlier rung."),
    NUMBER(cutaway.slide_yaw, ANGLE, 0, DEG(80), DEG(36), "How far the camera slides round the subject."),
    NUMBER(cutaway.slide_pitch, ANGLE, 0, DEG(60), DEG(24), "How far it slides over or under the subject."),
    NUMBER(cutaway.dolly, NONE, 0, 0.9, 0.25, "The share of the distance that counts as a modest loss."),
    NUMBER(cutaway.widening, NONE, 0, 1, 0.15, "The most that the view widens, as a share of its height."),
    NUMBER(cutaway.max_speed, SPEED, 0.01, 1e4, 10, "The fastest that the solver moves the eye."),
    NUMBER(cutaway.max_turn_rate, ANGULAR_SPEED, DEG(1), DEG(3600), DEG(120),
           "The fastest that it turns the view."),
    NUMBER(cutaway.acceleration_time, TIME, 0.001, 10, 0.05,
           "Its acceleration is at most the top speed over this."),
    NUMBER(cutaway.jerk_time, TIME, 0.001, 10, 0.025, "Its jerk is at most that acceleration over this."),
    NUMBER(cutaway.max_zoom_rate, FREQUENCY, 0.01, 1000, 0.5,
           "The fastest that it changes the lens, in doublings of the view."),
    NUMBER(cutaway.input_turn_rate, ANGULAR_SPEED, 0, DEG(3600), DEG(20),
           "The fastest that the input frame follows the solver's turns. 0 keeps it to the rig."),
    FLAG(cutaway.show_threats, false, "The camera also slides to show the nearest opponent that the character sees."),

    NUMBER(aperture.eye_radius, LENGTH, 0, 1e3, 1.3, "The opening's radius around the eye."),
    NUMBER(aperture.padding, LENGTH, 0, 1e3, 1.2, "How much wider than the interest hull it is."),
    NUMBER(aperture.max_hull_radius, LENGTH, 0, 1e3, 2.5,
           "The most that weapons, opponents and a flight's course enlarge the hull's radius to."),
    NUMBER(aperture.threat_range, LENGTH, 0, 1e4, 6, "Opponents further away are left out of the hull."),
    NUMBER(aperture.braking_time, TIME, 0, 10, 0.4, "How much of a flight's course the hull takes in."),
    NUMBER(aperture.depth, LENGTH, 0, 1e3, 0.2, "How far beyond the subject's middle it cuts."),
    NUMBER(aperture.floor_height, LENGTH, 0, 10, 0.05, "How far above the feet it starts."),
    NUMBER(aperture.fillet, LENGTH, 0, 1e3, 0.6, "The width of the rounded edge at its far end."),
    NUMBER(aperture.open_time, TIME, 0.01, 10, 0.15, "Time to open."),
    NUMBER(aperture.hold_time, TIME, 0, 60, 0.5, "Time that it stays open after the last obstruction."),
    NUMBER(aperture.close_time, TIME, 0.01, 60, 0.8, "Time to close."),
    NUMBER(aperture.max_speed, SPEED, 0.01, 1e4, 4, "The fastest that the hull grows or shifts on the subject."),
};
// clang-format on

const dg_rows dg_cutaway_rows = {CUTAWAY_FIELDS, COUNT_OF(CUTAWAY_FIELDS)};
