#include "play/body.h"

#define MAX_PUSHES 4
/// The least height of a normal that can be stood on: slopes of about 50 degrees.
#define WALKABLE 0.64
#define PROBE_RADIUS 0.3
#define TERMINAL_SPEED 60.0

#define HURRY 2.0
#define FLYING_SPEED 8.0
#define GROUND_ACCELERATION 45.0
#define AIR_ACCELERATION 20.0
#define TURN_HALF_LIFE 0.05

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

typedef struct hull {
    double radius;
    /// From the feet to each sphere. The first is straight above them.
    dg_dvec3 centres[3];
    /// How far a body on the ground steps down to stay on it.
    double step_down;
} hull;

static void push_out(body *self, dg_dvec3 offset, double radius, const dg_world *world) {
    for (int i = 0; i < MAX_PUSHES; i++) {
        dg_query query = {.from = moved(self->feet, offset, 1), .radius = (float)radius};
        dg_hit hit = {0};
        if (dg_world_overlap(world, &query, &hit) != DG_QUERY_HIT) return;
        dg_dvec3 normal = widened(hit.normal);
        double depth = hit.depth, sideways = dvec3_length(flattened(normal));
        if (self->grounded && sideways > 0.5) { // Push sideways, or it would climb walls.
            normal = scaled(flattened(normal), 1 / sideways);
            depth /= sideways;
        }
        self->feet = moved(self->feet, normal, depth);
        self->velocity = moved(self->velocity, normal, -fmin(dvec3_dot(self->velocity, normal), 0));
    }
}

// On a step's edge the probe's normal is slanted, so the face just beyond the contact decides.
static bool find_footing(const dg_hit *contact, const dg_world *world, dg_dvec3 *slope) {
    dg_dvec3 beyond = moved(contact->point, flattened(widened(contact->normal)), -0.02);
    dg_query query = {.from = raised(beyond, 0.1), .to = raised(beyond, -0.1)};
    dg_hit face = {0};
    bool has_face = dg_world_segment(world, &query, &face) == DG_QUERY_HIT;
    *slope = widened(has_face && face.normal.y >= WALKABLE ? face.normal : contact->normal);
    return slope->y >= WALKABLE;
}

static void find_ground(body *self, const hull *shape, const dg_world *world) {
    bool was_grounded = self->grounded;
    dg_query query = {
        .from = raised(self->feet, shape->centres[0].y),
        .to = raised(self->feet, PROBE_RADIUS - (was_grounded ? shape->step_down : 0)),
        .radius = (float)PROBE_RADIUS,
    };
    dg_hit hit = {0};
    self->grounded = false;
    if (dg_world_sweep(world, &query, &hit) != DG_QUERY_HIT ||
        !find_footing(&hit, world, &self->slope))
        return;
    self->feet.y = query.from.y + hit.fraction * (query.to.y - query.from.y) - PROBE_RADIUS;
    self->grounded = was_grounded || self->velocity.y <= 0;
    if (self->grounded && !was_grounded) self->velocity.y = 0;
}

/// Moves by the velocity for `dt` seconds. No speed takes it through a wall.
static void body_move(body *self, const hull *shape, const dg_world *world, double dt) {
    self->velocity = at_most(self->velocity, TERMINAL_SPEED);
    // In steps this short, no centre can cross a wall and be pushed out of its far side.
    int steps = 1 + (int)(dvec3_length(self->velocity) * dt / (shape->radius / 2));
    for (int i = 0; i < steps; i++) {
        self->feet = moved(self->feet, self->velocity, dt / steps);
        for (size_t k = 0; k < sizeof shape->centres / sizeof *shape->centres; k++)
            push_out(self, shape->centres[k], shape->radius, world);
        find_ground(self, shape, world);
    }
    if (self->grounded) self->travelled += dvec3_length(flattened(self->velocity)) * dt;
}

body body_between(const body *before, const body *after, double alpha) {
    body shown = *after;
    shown.feet = moved(before->feet, between(before->feet, after->feet), alpha);
    shown.yaw = before->yaw + alpha * (after->yaw - before->yaw);
    shown.pitch = before->pitch + alpha * (after->pitch - before->pitch);
    shown.roll = before->roll + alpha * (after->roll - before->roll);
    shown.travelled = before->travelled + alpha * (after->travelled - before->travelled);
    return shown;
}

dg_pose body_pose(const body *self) {
    return (dg_pose){self->feet, rotation_by(self->yaw, self->pitch, self->roll)};
}

static const hull HULL = {
    .radius = CHARACTER_RADIUS,
    .centres = {{0, 0.75, 0}, {0, 1.1, 0}, {0, 1.45, 0}},
    .step_down = 0.45,
};

static void accelerate(body *self, dg_dvec3 wanted, double most) {
    self->velocity = moved(self->velocity, at_most(between(self->velocity, wanted), most), 1);
}

static void fly(body *self, const intent *wish, double dt) {
    double speed = FLYING_SPEED * (wish->hurry ? HURRY : 1);
    accelerate(self, scaled(wish->direction, speed), GROUND_ACCELERATION * dt);
    self->grounded = false;
}

static void walk(body *self, const intent *wish, double dt) {
    dg_dvec3 wanted =
        scaled(flattened(wish->direction), CHARACTER_SPEED * (wish->hurry ? HURRY : 1));
    wanted.y = self->velocity.y;
    accelerate(self, wanted, (self->grounded ? GROUND_ACCELERATION : AIR_ACCELERATION) * dt);
    if (!self->grounded) {
        self->velocity.y -= GRAVITY * dt;
    } else if (wish->jump) {
        self->velocity.y = sqrt(2 * GRAVITY * CHARACTER_JUMP_HEIGHT) - GRAVITY * dt / 2;
        self->grounded = false;
    } else {
        self->velocity.y = 0;
    }
}

static void turn(body *self, const intent *wish, double dt) {
    if (!wish->strafes && dvec3_length(flattened(wish->direction)) == 0) return;
    double wanted = wish->strafes ? wish->facing : yaw_along(wish->direction);
    self->yaw += remainder(wanted - self->yaw, 2 * DG_PI) * (1 - exp2(-dt / TURN_HALF_LIFE));
}

void character_tick(body *self, const intent *wish, const dg_world *world, double dt) {
    if (wish->flies)
        fly(self, wish, dt);
    else
        walk(self, wish, dt);
    turn(self, wish, dt);
    body_move(self, &HULL, world, dt);
}

static double thrust(const intent *wish, double speed) {
    if (wish->throttle * speed < 0) return wish->throttle * BRAKES;
    return wish->throttle * (wish->throttle < 0 ? REVERSE : ENGINE * (wish->hurry ? BOOST : 1));
}

static void drive(body *self, const intent *wish, double dt) {
    dg_dvec3 forward = forward_at(self->yaw), right = right_at(self->yaw);
    double speed = dvec3_dot(self->velocity, forward), slide = dvec3_dot(self->velocity, right);
    speed += (thrust(wish, speed) - speed * ENGINE / VEHICLE_TOP_SPEED) * dt;
    slide *= exp2(-dt / (wish->jump ? DRIFT_HALF_LIFE : GRIP_HALF_LIFE));
    self->velocity = moved(scaled(forward, speed), right, slide);
    // Along the slope, so that a ramp throws it.
    self->velocity.y = -dvec3_dot(self->velocity, self->slope) / self->slope.y;
    double turn_rate = fmax(-MAX_TURN_RATE, fmin(speed / TURNING_RADIUS, MAX_TURN_RATE));
    self->yaw -= wish->steer * turn_rate * dt;
}

static void tilt(body *self, double dt) {
    double share = 1 - exp2(-dt / TILT_HALF_LIFE);
    double pitch = atan2(-dvec3_dot(self->slope, forward_at(self->yaw)), self->slope.y);
    double roll = atan2(-dvec3_dot(self->slope, right_at(self->yaw)), self->slope.y);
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
                  .step_down = 0.15};
    body_move(self, &shape, world, dt);
}
