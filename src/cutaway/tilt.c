// Keeping the feet in a view that has come nearer. It only turns the view, so it needs no query.
#include "cutaway/cutaway.h"

#include "base/lens.h"
#include "rig/fit.h"

static const double TILT_HALF_LIFE = 0.05;

// The head and the feet are kept within this share of the picture's height.
static const double BODY_FRAME_SHARE = 0.9;

// In the camera's frame, the point at a share of the body's height.
static vec3 body_as_seen(const dg_cutaway *cutaway, vec3 eye, quat rotation, double share) {
    vec3 point =
        vec3_along(cutaway->feet, cutaway->shot.up, share * cutaway->def->cutaway.body_height);
    return quat_unrotate(rotation, vec3_sub(point, eye));
}

static double elevation_in(const dg_cutaway *cutaway, const dg_shot *shot, double share) {
    vec3 seen = body_as_seen(cutaway, shot->eye, shot->rotation, share);
    return dg_atan2(seen.y, -seen.z);
}

// The head comes first, and what the rig itself leaves out stays out.
static double wanted_tilt(const dg_cutaway *cutaway) {
    const dg_cutaway_state *state = cutaway->state;
    const dg_lens *lens = &cutaway->shot.lens;
    dg_swing now = state->motion.now;
    if (!cutaway->is_wanted || now.compression <= 0 ||
        lens->projection == DG_PROJECTION_ORTHOGRAPHIC)
        return 0;
    dg_shot nearer = dg_swung_shot(&cutaway->shot, now);
    dg_shot whole = dg_swung_shot(&cutaway->shot, (dg_swing){now.yaw, now.pitch, 0});
    double edge =
        dg_atan2(BODY_FRAME_SHARE * dg_lens_half_height(lens, 1) * dg_exp(state->widening), 1);
    double lowest = dg_min(-edge, elevation_in(cutaway, &whole, 0));
    double tilt = dg_min(lowest - elevation_in(cutaway, &nearer, 0),
                         edge - elevation_in(cutaway, &nearer, 1));
    double least_pitch = cutaway->around.region ? cutaway->around.pitch_min : -DG_PI / 2;
    return dg_max(dg_min(tilt, dg_pitch_of_shot(&nearer) - least_pitch), 0);
}

void dg_advance_tilt(dg_cutaway *cutaway, double most_turn) {
    double *tilt = &cutaway->state->tilt;
    double goal = wanted_tilt(cutaway);
    if (cutaway->settles || fabs(goal - *tilt) < 1e-7) {
        *tilt = goal;
    } else {
        double eased = dg_lerp(goal, *tilt, dg_decay(TILT_HALF_LIFE, cutaway->dt));
        *tilt = dg_move_towards(*tilt, eased, most_turn);
    }
}

uint32_t dg_body_edges(const dg_cutaway *cutaway, vec3 eye, quat rotation, const dg_lens *lens) {
    uint32_t edges = 0;
    for (int share = 0; share <= 1; share++) {
        dg_fit_sphere end = {body_as_seen(cutaway, eye, rotation, share), 0};
        edges |= dg_edges_crossed(lens, cutaway->aspect, end);
    }
    return edges;
}
