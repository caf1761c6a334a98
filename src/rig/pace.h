// How a subject is really travelling. A position that advances in ticks, steps up a stair or is
// corrected by a server shows speeds from frame to frame that lead nowhere.
#ifndef DG_RIG_PACE_H
#define DG_RIG_PACE_H

#include "math/vec3.h"

typedef struct dg_pace {
    vec3 velocity;
    /// The velocity of the last move, whether or not it was believed.
    vec3 last_move;
    /// Seconds since that move, and between it and the one before.
    double idle, interval;
} dg_pace;

/// Takes in one frame's step. `size` is the subject's, where a person's is 1.
void dg_measure_pace(dg_pace *pace, vec3 step, double elapsed, double size);

static inline vec3 dg_last_step(const dg_pace *pace) {
    return pace->idle == 0 ? vec3_scale(pace->last_move, pace->interval) : VEC3_ZERO;
}

#endif
