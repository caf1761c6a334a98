// A strategy control that is being changed: a copy along the core's axes, in the host's units.
#ifndef DG_CONTROL_STRATEGY_STATE_H
#define DG_CONTROL_STRATEGY_STATE_H

#include "control/vantage.h"

#include <dollygrip/strategy.h>

typedef struct dg_strategy_draft {
    dg_strategy control;
    dg_converter axes;
} dg_strategy_draft;

/// Checks a control and copies it. `error` may be NULL.
dg_status dg_strategy_open(dg_strategy_draft *out, const dg_strategy *strategy);
/// Writes the copy back, unless a number has left the valid range.
dg_status dg_strategy_commit(dg_strategy_draft *draft, dg_strategy *out);

/// Brings a vantage inside the limits of zoom and the bounds, and gives it its pitch.
void dg_strategy_confine(const dg_strategy_settings *settings, dg_vantage *vantage);

/// The pitch at a distance, which changes evenly with each notch.
double dg_strategy_pitch(const dg_strategy_settings *settings, double distance);

/// One step in progress.
typedef struct dg_strategy_step {
    dg_strategy *control;
    const dg_strategy_input *input;
    double dt;
    dg_scene_query scene_query;
    /// The followed unit's position, if there is one.
    vec3 unit;
    /// The bounds have pulled the held point away from the cursor.
    bool slid;
} dg_strategy_step;

// strategy_pan.c

/// Keys and the edge of the screen together, with x to the right and z down the screen.
vec3 dg_strategy_pan_intent(const dg_strategy_settings *settings, const dg_strategy_input *input);
/// How far that takes the goal while the view goes from `before` to `after`.
vec3 dg_strategy_pan_travel(const dg_strategy_settings *settings, vec3 intent,
                            const dg_vantage *before, const dg_vantage *after, double dt);
/// A movement from `focus`, slowed by soft bounds.
vec3 dg_strategy_soften(const dg_strategy_settings *settings, vec3 focus, vec3 movement);
/// The nearest focus inside the bounds.
vec3 dg_strategy_bound(const dg_strategy_settings *settings, vec3 focus);

// strategy_hold.c

static inline bool dg_strategy_holds(const dg_strategy_hold *hold) {
    return hold->zoom || hold->turn || hold->drag;
}
/// Takes hold of the ground if the input asks for it, and drags it.
void dg_strategy_grab(dg_strategy_step *step);
/// The level movement of the focus that keeps the held point in place as `before` becomes `after`.
vec3 dg_strategy_hold_shift(const dg_strategy_hold *hold, const dg_vantage *before,
                            const dg_vantage *after);
/// Makes that movement, for a view that has just been changed.
void dg_strategy_keep_hold(dg_strategy_step *step, const dg_vantage *before);
/// Lets go of what has come to rest.
void dg_strategy_release(dg_strategy_step *step);

// strategy_ground.c

void dg_strategy_follow_ground(dg_strategy_step *step);
void dg_strategy_lift_boom(dg_strategy_step *step);

#endif
