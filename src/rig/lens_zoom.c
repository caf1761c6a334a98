// A lens that the game zooms from frame to frame.
#include "base/lens.h"
#include "rig/rig.h"

// In doublings: a gap too small for a lens of floats to show.
static const double ZOOM_ARRIVED = 1e-8;

void dg_advance_lens_zoom(dg_rig_step *step, double doublings, dg_rig_def *room) {
    const dg_lens_zoom_def *def = &step->def->lens_zoom;
    dg_damped *zoom = &step->state->lens_zoom;
    double goal = doublings * def->share;
    dg_damping_step lag =
        dg_damping_prepare(DG_DAMPING_EXPONENTIAL, def->half_life, step->input->dt);
    dg_damped_follow(zoom, goal, &lag);
    if (step->input->prime || fabs(zoom->value - goal) < ZOOM_ARRIVED) *zoom = dg_damped_at(goal);
    if (zoom->value == 0) return;
    *room = *step->def;
    room->lens = dg_lens_widened(room->lens, dg_exp(dg_clamp(zoom->value, -8, 8) * DG_LN2));
    step->def = room;
}
