// Characters and vehicles. Each is a few spheres that float above the feet and slide along walls,
// and a probe below them that finds the ground. Whatever fits beneath the spheres is a step.
#ifndef TOOLS_PLAY_BODY_H
#define TOOLS_PLAY_BODY_H

#include "play/geometry.h"

#include <dollygrip/world.h>

#define GRAVITY 20.0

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

/// The body to draw, a share `alpha` of the way from one tick to the next.
body body_between(const body *before, const body *after, double alpha);

dg_pose body_pose(const body *self);

#define CHARACTER_RADIUS 0.35
#define CHARACTER_SPEED 4.5
#define CHARACTER_JUMP_HEIGHT 1.6

/// Someone 1.8 m tall who walks, jumps and flies.
void character_tick(body *self, const intent *wish, const dg_world *world, double dt);

/// The speed at which drag matches the engine.
#define VEHICLE_TOP_SPEED 40.0

/// An arcade car, 4 m long.
void vehicle_tick(body *self, const intent *wish, const dg_world *world, double dt);

#endif
