#include "play/character.h"

#define HURRY 2.0
#define FLYING_SPEED 8.0
#define GROUND_ACCELERATION 45.0
#define AIR_ACCELERATION 20.0
#define TURN_HALF_LIFE 0.05

static const hull HULL = {
    .radius = CHARACTER_RADIUS,
    .centres = {{0, 0.75, 0}, {0, 1.1, 0}, {0, 1.45, 0}},
    .cling = 0.45,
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
    if (!wish->strafes && magnitude(flattened(wish->direction)) == 0) return;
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
