// What characters and vehicles share: a few spheres that float above the feet and slide along
// walls, and a probe below them that finds the ground. Whatever fits beneath the spheres is a step.
#ifndef TOOLS_PLAY_BODY_H
#define TOOLS_PLAY_BODY_H

#include "play/geometry.h"

#include <dollygrip/world.h>

#define GRAVITY 20.0

typedef struct hull {
    double radius;
    /// From the feet to each sphere. The first is straight above them.
    dg_dvec3 centres[3];
    /// How far a body on the ground steps down to stay on it.
    double cling;
} hull;

/// Zero stands at the origin, in the air.
typedef struct body {
    dg_dvec3 feet, velocity;
    double yaw, pitch, roll;
    bool grounded;
    /// The ground's normal, while `grounded`.
    dg_dvec3 slope;
    /// How far it has walked.
    double travelled;
} body;

/// What the player, or a script, asks of a body for one tick. Zero is neutral.
typedef struct intent {
    /// For a character: where to go in the world, at most 1 long.
    dg_dvec3 direction;
    /// For a vehicle, from -1 to 1: to the right, and forward.
    double steer, throttle;
    /// A character turns to `facing` instead of the way that it is going.
    bool strafes;
    double facing;
    bool jump, hurry, flies;
} intent;

/// Moves by the velocity for `dt` seconds. No speed takes it through a wall.
void body_move(body *self, const hull *shape, const dg_world *world, double dt);

/// The body to draw, a share `alpha` of the way from one tick to the next.
body body_between(const body *before, const body *after, double alpha);

dg_pose body_pose(const body *self);

#endif
