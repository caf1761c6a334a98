#include "level.h"

#include <stdio.h>
#include <stdlib.h>

void require_ok(dg_status status, const char *what) {
    if (status == DG_OK) return;
    (void)fprintf(stderr, "%s: %s\n", what, dg_status_name(status));
    exit(2);
}

static block on_ring(double angle, double radius, double height, vec3 half_size) {
    quat turn = dg_quat_about(VEC3_UP, angle);
    return (block){quat_rotate(turn, (vec3){radius, height, 0}), half_size, turn, 0};
}

// In the yard's own coordinates.
static block design(int index, double phase) {
    double angle = 2 * DG_PI * index;
    if (index == 0) return on_ring(0, 0, -0.5, (vec3){30, 0.5, 30});
    // A low roof over the lane, thin walls outside it, and pillars inside it.
    if (index == 1) return on_ring(1, LANE_RADIUS, 2.5, (vec3){3, 0.1, 4});
    if (index < 8) return on_ring(angle / 6, LANE_RADIUS + 2.5, 2, (vec3){0.02, 2, 4});
    if (index < STILL_BLOCKS) return on_ring(angle / 10, LANE_RADIUS - 2.5, 2, (vec3){0.4, 2, 0.4});
    // Doors that spin, and slide across the lane a whole number of times a cycle.
    double swing = 2 * DG_PI * phase * (index - STILL_BLOCKS + 5);
    block door = on_ring(angle / MOVERS, LANE_RADIUS + 5 * sin(swing), 1.5, (vec3){1.2, 1.5, 0.1});
    door.rotation = dg_quat_about(VEC3_UP, swing);
    return door;
}

static uint64_t body_id(int yard, int index) { return 1 + (uint64_t)(yard * YARD_BLOCKS + index); }

static dg_pose place(level *self, int yard, int index) {
    block *b = &self->blocks[yard][index];
    block plan = design(index, self->phase);
    b->centre = from_yard(self, yard, plan.centre);
    b->rotation = quat_mul(self->yards[yard].rotation, plan.rotation);
    b->half_size = plan.half_size;
    return (dg_pose){b->centre, quat_narrow(b->rotation)};
}

static void add_to_both_yards(level *self, int index) {
    for (int yard = 0; yard < YARDS; yard++) {
        const block *b = &self->blocks[yard][index];
        dg_body body = {body_id(yard, index), place(self, yard, index), b->layers};
        dg_vec3 half_size = vec3_narrow(b->half_size);
        REQUIRE(dg_world_add_box(self->world, &body, &half_size, NULL));
    }
}

static void move_blocks_from(level *self, int first) {
    for (int index = first; index < YARD_BLOCKS; index++) {
        for (int yard = 0; yard < YARDS && !self->is_absent[index]; yard++) {
            dg_pose pose = place(self, yard, index);
            REQUIRE(dg_world_move(self->world, body_id(yard, index), &pose));
        }
    }
}

void level_open(level *self, uint32_t layers) {
    *self = (level){.yards = {{QUAT_IDENTITY, VEC3_ZERO}, {.translation = {310, -45, 170}}}};
    // The portal's rotation is one that floats can state, so going there and back loses nothing.
    dg_quat_accept(quat_narrow(dg_quat_yaw_pitch_roll(1.9, 0.4, -0.3)), &self->yards[1].rotation);
    dg_world_config config = dg_world_config_default(NULL);
    config.allocator = counting_allocator(&self->memory);
    REQUIRE(dg_world_create(&self->world, &config, NULL));
    for (int index = 0; index < YARD_BLOCKS; index++) {
        self->blocks[0][index].layers = self->blocks[1][index].layers = layers;
        add_to_both_yards(self, index);
    }
}

void level_move(level *self, double phase) {
    self->phase = phase;
    move_blocks_from(self, STILL_BLOCKS);
}

void level_set_absent(level *self, int mover, bool is_absent) {
    int index = STILL_BLOCKS + mover;
    if (self->is_absent[index] == is_absent) return;
    self->is_absent[index] = is_absent;
    if (!is_absent) add_to_both_yards(self, index);
    for (int yard = 0; yard < YARDS && is_absent; yard++)
        REQUIRE(dg_world_remove(self->world, body_id(yard, index)));
}

void level_shift(level *self, vec3 offset) {
    for (int yard = 0; yard < YARDS; yard++)
        self->yards[yard].translation = vec3_add(self->yards[yard].translation, offset);
    move_blocks_from(self, 0);
}

dg_rigid portal_from(const level *self, int yard) {
    const dg_rigid *from = &self->yards[yard], *to = &self->yards[!yard];
    quat turn = quat_mul(to->rotation, quat_inverse(from->rotation));
    // The translation must be for the rotation as the library will read it.
    dg_quat_accept(quat_narrow(turn), &turn);
    return (dg_rigid){turn, vec3_sub(to->translation, quat_rotate(turn, from->translation))};
}

vec3 from_yard(const level *self, int yard, vec3 point) {
    dg_warp_point(&self->yards[yard], &point);
    return point;
}

vec3 into_yard(const level *self, int yard, vec3 point) {
    const dg_rigid *placement = &self->yards[yard];
    return quat_unrotate(placement->rotation, vec3_sub(point, placement->translation));
}

double level_clearance(const level *self, vec3 point) {
    double least = HUGE_VAL;
    for (int index = 0; index < YARD_BLOCKS; index++) {
        for (int yard = 0; yard < YARDS && !self->is_absent[index]; yard++)
            least = dg_min(least, distance_to_block(&self->blocks[yard][index], point));
    }
    return least;
}

bool crosses_still_block(const level *self, vec3 from, vec3 to) {
    for (int index = 0; index < STILL_BLOCKS; index++) {
        for (int yard = 0; yard < YARDS; yard++) {
            if (crosses_block(&self->blocks[yard][index], from, to)) return true;
        }
    }
    return false;
}
