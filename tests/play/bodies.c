#include "fixture.h"

#include "play/body.h"

static const aabb GROUND = {{-50, 50}, {-1, 0}, {-900, 50}};
static const intent NORTH = {.direction = {0, 0, -1}, .throttle = 1};

typedef void tick_fn(body *, const intent *, const dg_world *, double);

static body after(tick_fn *tick, body who, intent wish, aabb obstacle, double seconds) {
    dg_world *world = world_of((aabb[]){GROUND, obstacle}, 2, NULL);
    for (int i = 0; i * TICK < seconds; i++) tick(&who, &wish, world, TICK);
    dg_world_destroy(world);
    return who;
}

Test(character, slides_along_a_thin_wall) {
    intent slanting = {.direction = {0.6, 0, -0.8}};
    body who =
        after(character_tick, (body){0}, slanting, (aabb){{-50, 50}, {0, 3}, {-2.01, -2}}, 3);
    EXPECT_NEAR(who.feet.z, -2 + CHARACTER_RADIUS, 1e-3);
    cr_assert(who.feet.x > 4 && who.grounded);
}

Test(character, climbs_a_step_but_not_a_crate) {
    body who = after(character_tick, (body){0}, NORTH, (aabb){{-5, 5}, {0, 0.3}, {-50, -2}}, 2);
    EXPECT_NEAR(who.feet.y, 0.3, 1e-3);
    EXPECT_NEAR(who.velocity.z, -CHARACTER_SPEED, 1e-6);
    who = after(character_tick, (body){0}, NORTH, (aabb){{-5, 5}, {0, 0.8}, {-50, -2}}, 2);
    EXPECT_NEAR(who.feet.y, 0, 1e-3);
    EXPECT_NEAR(who.feet.z, -2 + CHARACTER_RADIUS, 1e-3);
}

Test(character, jumps_to_its_height) {
    double rise_time = sqrt(2 * CHARACTER_JUMP_HEIGHT / GRAVITY);
    body who =
        after(character_tick, (body){.grounded = true}, (intent){.jump = true}, GROUND, rise_time);
    EXPECT_NEAR(who.feet.y, CHARACTER_JUMP_HEIGHT, 0.01);
}

Test(character, lands_on_a_thin_floor_from_any_height) {
    body who = after(character_tick, (body){.feet.y = 300}, (intent){0},
                     (aabb){{-5, 5}, {9.99, 10}, {-5, 5}}, 8);
    EXPECT_NEAR(who.feet.y, 10, 1e-3);
}

Test(character, flies_up_to_a_ceiling) {
    intent up = {.direction.y = 1, .flies = true};
    body who = after(character_tick, (body){0}, up, (aabb){{-5, 5}, {6, 7}, {-5, 5}}, 2);
    EXPECT_NEAR(who.feet.y, 6 - 1.8, 1e-3);
}

Test(vehicle, nears_its_top_speed_and_is_stopped_by_a_thin_wall) {
    aabb wall = {{-50, 50}, {0, 3}, {-800.01, -800}};
    EXPECT_NEAR(after(vehicle_tick, (body){0}, NORTH, wall, 18).velocity.z, -VEHICLE_TOP_SPEED,
                0.2);
    EXPECT_NEAR(after(vehicle_tick, (body){0}, NORTH, wall, 26).feet.z, -800 + 2, 0.01);
}

Test(vehicle, steers_to_the_right_only_while_it_moves) {
    cr_assert(after(vehicle_tick, (body){0}, (intent){.steer = 1}, GROUND, 1).yaw == 0);
    cr_assert(
        after(vehicle_tick, (body){0}, (intent){.steer = 1, .throttle = 1}, GROUND, 1).feet.x > 1);
}

Test(spawn, is_inside_a_closed_room_and_not_on_its_roof) {
    const aabb room[] = {{{90, 110}, {6, 7}, {0, 12}},  {{90, 110}, {11, 12}, {0, 12}},
                         {{89, 90}, {6, 12}, {0, 12}},  {{110, 111}, {6, 12}, {0, 12}},
                         {{90, 110}, {6, 12}, {-1, 0}}, {{90, 110}, {6, 12}, {12, 13}}};
    level built;
    dg_world *world = world_of(room, 6, &built);
    spawn found = spawn_find(&built, world);
    EXPECT_NEAR(found.feet.y, 7, 1e-9);
    EXPECT_NEAR(found.feet.x, 100, 6);
    EXPECT_NEAR(found.feet.z, 6, 2);
    cr_assert(!found.flies);
    dg_world_destroy(world);
    level_free(&built);
}

Test(spawn, flies_where_there_is_no_floor) {
    level wall = {(level_triangle[]){{{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}}}, .triangle_count = 1};
    dg_world *world = NULL;
    failure why;
    cr_assert(level_create_world(&wall, &world, &why));
    spawn found = spawn_find(&wall, world);
    cr_assert(found.flies && found.feet.z > 1);
    dg_world_destroy(world);
}
