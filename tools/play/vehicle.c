#include "play/vehicle.h"

#define ENGINE 14.0
#define BRAKES 28.0
#define REVERSE 4.0
#define BOOST 1.4
#define TURNING_RADIUS 6.0
/// Radians a second.
#define MAX_TURN_RATE 1.3
/// Seconds for a slide to halve: with grip, and with the handbrake on.
#define GRIP_HALF_LIFE 0.08
#define DRIFT_HALF_LIFE 0.6
#define TILT_HALF_LIFE 0.06

static double thrust(const intent *wish, double speed) {
    if (wish->throttle * speed < 0) return wish->throttle * BRAKES;
    return wish->throttle * (wish->throttle < 0 ? REVERSE : ENGINE * (wish->hurry ? BOOST : 1));
}

static void drive(body *self, const intent *wish, double dt) {
    dg_dvec3 forward = forward_at(self->yaw), right = right_at(self->yaw);
    double speed = inner(self->velocity, forward), slide = inner(self->velocity, right);
    speed += (thrust(wish, speed) - speed * ENGINE / VEHICLE_TOP_SPEED) * dt;
    slide *= exp2(-dt / (wish->jump ? DRIFT_HALF_LIFE : GRIP_HALF_LIFE));
    self->velocity = moved(scaled(forward, speed), right, slide);
    // Along the slope, so that a ramp throws it.
    self->velocity.y = -inner(self->velocity, self->slope) / self->slope.y;
    double turn_rate = fmax(-MAX_TURN_RATE, fmin(speed / TURNING_RADIUS, MAX_TURN_RATE));
    self->yaw -= wish->steer * turn_rate * dt;
}

static void tilt(body *self, double dt) {
    double share = 1 - exp2(-dt / TILT_HALF_LIFE);
    double pitch = atan2(-inner(self->slope, forward_at(self->yaw)), self->slope.y);
    double roll = atan2(-inner(self->slope, right_at(self->yaw)), self->slope.y);
    self->pitch += (pitch - self->pitch) * share;
    self->roll += (roll - self->roll) * share;
}

void vehicle_tick(body *self, const intent *wish, const dg_world *world, double dt) {
    if (self->grounded) {
        drive(self, wish, dt);
        tilt(self, dt);
    } else {
        self->velocity.y -= GRAVITY * dt;
    }
    dg_dvec3 middle = {0, 1.3, 0}, forward = forward_at(self->yaw);
    hull shape = {.radius = 0.9,
                  .centres = {middle, moved(middle, forward, 1.1), moved(middle, forward, -1.1)},
                  .cling = 0.15};
    body_move(self, &shape, world, dt);
}
