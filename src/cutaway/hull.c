// The interest hull: one sphere round the body and whatever else must be readable.
#include "cutaway/cutaway.h"

// The hull shrinks at this share of the speed at which it grows.
static const double HULL_SHRINK_SHARE = 0.25;

double dg_aperture_speed(const dg_cutaway *cutaway) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    double rate = cutaway->comfort->max_aperture_rate;
    return rate > 0 ? dg_min(def->max_speed, rate * (dg_body_extent(cutaway) + def->padding))
                    : def->max_speed;
}

static dg_interest interest_of(const dg_cutaway *cutaway) {
    const dg_cutaway_inputs *around = &cutaway->around;
    if (cutaway->airborne || around->passage == DG_PASSAGE_FLIGHT) return DG_INTEREST_FLIGHT;
    if (around->threat_count == 0) return DG_INTEREST_EXPLORING;
    return around->threat_count == 1 ? DG_INTEREST_DUEL : DG_INTEREST_MELEE;
}

// From the body's middle.
static dg_ball wanted_hull(const dg_cutaway *cutaway) {
    const dg_aperture_def *def = &cutaway->def->aperture;
    double body = dg_body_extent(cutaway);
    dg_ball hull = {VEC3_ZERO, dg_max(body, cutaway->reach)};
    if (cutaway->receipt.interest == DG_INTEREST_FLIGHT) {
        vec3 course = vec3_scale(cutaway->state->velocity, def->braking_time);
        hull = dg_ball_round(hull, (dg_ball){course, hull.radius});
    }
    if (cutaway->around.threat_count > 0) {
        dg_ball threats = cutaway->around.threats;
        threats.centre = vec3_sub(threats.centre, dg_body_middle(cutaway));
        hull = dg_ball_round(hull, threats);
    }
    // Any sphere on the way from the body's to this one still holds the body.
    double most = dg_max(def->max_hull_radius, body);
    if (hull.radius <= most) return hull;
    return (dg_ball){vec3_scale(hull.centre, (most - body) / (hull.radius - body)), most};
}

void dg_advance_hull(dg_cutaway *cutaway) {
    dg_aperture_state *state = &cutaway->state->aperture;
    cutaway->receipt.interest = interest_of(cutaway);
    dg_ball wanted = wanted_hull(cutaway);
    double growth = wanted.radius - dg_body_extent(cutaway);
    double gap =
        dg_max(fabs(growth - state->hull_growth), vec3_distance(wanted.centre, state->hull_offset));
    double step = dg_aperture_speed(cutaway) * cutaway->dt *
                  (growth < state->hull_growth ? HULL_SHRINK_SHARE : 1);
    bool arrives = cutaway->settles || gap <= step;
    state->hull_offset =
        arrives ? wanted.centre : vec3_lerp(state->hull_offset, wanted.centre, step / gap);
    state->hull_growth = arrives ? growth : dg_lerp(state->hull_growth, growth, step / gap);
}
