// What a region allows the view, and the view along its centreline.
#include "cutaway/cutaway.h"

// A view across the tunnel must turn this far past square before it takes the other way along it.
static const double WAY_HYSTERESIS = 15 * DG_DEGREE;

// A centreline whose level part is shorter than this is a shaft, and has no heading.
static const double LEAST_LEVEL_PART = 0.2;

// No swing takes the view nearer than this to straight up or down, where it would turn over.
static const double STEEPEST_SWING = 85 * DG_DEGREE;

double dg_pitch_of_shot(const dg_shot *shot) {
    return dg_asin(vec3_dot(quat_forward(shot->rotation), shot->up));
}

// The rig's yaw from the nearer way along the centreline, and that way's slope.
static bool bearing_in_region(const dg_cutaway *cutaway, dg_yaw_pitch *out) {
    const dg_shot *shot = &cutaway->shot;
    vec3 tangent = cutaway->around.tangent;
    if (vec3_length(vec3_across(tangent, shot->up)) < LEAST_LEVEL_PART) return false;
    vec3 right = quat_right(shot->rotation);
    double yaw = dg_atan2(vec3_dot(tangent, right), vec3_dot(tangent, vec3_cross(shot->up, right)));
    double slope = dg_asin(vec3_dot(tangent, shot->up));
    double lean = dg_clamp(cutaway->state->motion.now.yaw, -WAY_HYSTERESIS, WAY_HYSTERESIS);
    bool backwards = fabs(yaw + lean) > DG_PI / 2;
    *out =
        backwards ? (dg_yaw_pitch){dg_wrap_angle(yaw + DG_PI), -slope} : (dg_yaw_pitch){yaw, slope};
    return true;
}

dg_swing dg_confine_swing(const dg_cutaway *cutaway, dg_swing swing) {
    const dg_cutaway_inputs *around = &cutaway->around;
    const dg_shot *shot = &cutaway->shot;
    double pitch = dg_pitch_of_shot(shot);
    swing.pitch = dg_clamp(swing.pitch, dg_min(-STEEPEST_SWING - pitch, 0),
                           dg_max(STEEPEST_SWING - pitch, 0));
    if (around->region == 0) return swing;

    swing.pitch = dg_clamp(swing.pitch, around->pitch_min - pitch, around->pitch_max - pitch);
    dg_yaw_pitch bearing;
    if (bearing_in_region(cutaway, &bearing)) {
        swing.yaw =
            dg_clamp(swing.yaw, around->yaw_min - bearing.yaw, around->yaw_max - bearing.yaw);
    }
    // The least distance is a wish that the last rungs may overrule.
    double length = vec3_distance(shot->eye, shot->pivot);
    if (swing.compression == 0) swing.compression = dg_min(1 - around->distance_min / length, 0);
    swing.compression = dg_max(swing.compression, 1 - around->distance_max / length);
    return swing;
}

bool dg_axial_swing(const dg_cutaway *cutaway, dg_swing *out) {
    dg_yaw_pitch bearing;
    if (cutaway->around.passage != DG_PASSAGE_TUNNEL || !bearing_in_region(cutaway, &bearing))
        return false;
    *out = (dg_swing){-bearing.yaw, bearing.pitch - dg_pitch_of_shot(&cutaway->shot), 0};
    return true;
}
