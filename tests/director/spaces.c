// The same walk among pillars, told in other axes, units and places, gives the same picture.
#include "support/playground.h"

#include <stdlib.h>

enum { FRAMES = 900, PILLARS = 12 };

typedef struct host {
    dg_space space;
    vec3 origin;
} host;

static vec3 axis_vector(dg_axis axis) {
    double sign = axis < 0 ? -1 : 1;
    int which = abs(axis);
    return xyz(which == 1 ? sign : 0, which == 2 ? sign : 0, which == 3 ? sign : 0);
}

static vec3 to_host(const dg_space *space, vec3 v) {
    vec3 turned = vec3_scale(axis_vector(space->right), v.x);
    turned = vec3_along(turned, axis_vector(space->up), v.y);
    turned = vec3_along(turned, axis_vector(space->forward), -v.z);
    return vec3_scale(turned, space->units_per_meter);
}

static dg_world *plant_pillars(const host *h) {
    dg_world_config config = dg_world_config_default(&h->space);
    dg_world *world;
    CHECK_OK(dg_world_create(&world, &config, NULL));
    for (uint32_t i = 0; i < PILLARS; i++) {
        vec3 size = to_host(&h->space, xyz(0.4, 3, 0.6));
        vec3 centre = to_host(&h->space, xyz(i % 2 ? 1.3 : -1.1, 3, -4.7 * i));
        dg_body body = {.id = i + 1, .pose.position = vec3_add(h->origin, centre)};
        dg_vec3 half_size = vec3_narrow(vec3_max(size, vec3_scale(size, -1)));
        CHECK_OK(dg_world_add_box(world, &body, &half_size, NULL));
    }
    return world;
}

static void walk(const host *h, dg_preset preset, dg_sample *samples) {
    dg_world *world = plant_pillars(h);
    dg_rig_def rig = dg_rig_preset(preset, &h->space);
    dg_director *director;
    CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
    for (int i = 0; i < FRAMES; i++) {
        dg_aim aim = {.yaw = 2 * sin(i * 0.02), .pitch = -0.3, .space = h->space};
        dg_target hero = {.position =
                              vec3_add(h->origin, to_host(&h->space, xyz(0, 0, -0.06 * i)))};
        dg_frame frame = {.dt = TICK,
                          .viewport = {.width = 16, .height = 9},
                          .aim = &aim,
                          .scene = dg_world_scene(world),
                          .targets = &hero,
                          .target_count = 1};
        CHECK_OK(dg_director_update(director, &frame, &samples[i]));
    }
    dg_director_destroy(director);
    dg_world_destroy(world);
}

static void check_same_picture(host h, dg_preset preset) {
    static dg_sample plain[FRAMES];
    static dg_sample other[FRAMES];
    walk(&(host){dg_space_default(), VEC3_ZERO}, preset, plain);
    walk(&h, preset, other);
    double metre = h.space.units_per_meter;
    int same = 0;
    int compressed = 0;
    for (int i = 0; i < FRAMES; i++) {
        vec3 eye = vec3_add(h.origin, to_host(&h.space, plain[i].position));
        vec3 forward = quat_rotate(rotation_of(&other[i]), axis_vector(h.space.forward));
        same += vec3_distance(other[i].position, eye) < 1e-3 * metre &&
                vec3_angle(forward, to_host(&h.space, forward_of(&plain[i]))) < 1e-3;
        compressed += (plain[i].quality & DG_QUALITY_COMPRESSED) != 0;
        CHECK_NEAR(other[i].lens.near_clip, 0.1 * metre, 1e-6 * metre);
    }
    CHECK_AT_LEAST(compressed, FRAMES / 10.0);
    CHECK_AT_LEAST(same, 0.99 * FRAMES);
}

Test(spaces, left_handed_z_up_centimetres_give_the_same_picture) {
    host unreal = {{DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}, VEC3_ZERO};
    check_same_picture(unreal, DG_PRESET_THIRD_PERSON);
    check_same_picture(unreal, DG_PRESET_SHOULDER);
}

Test(spaces, y_down_pixels_give_the_same_picture) {
    host pixels = {{DG_AXIS_X, DG_AXIS_NEGATIVE_Y, DG_AXIS_Z, 32}, VEC3_ZERO};
    check_same_picture(pixels, DG_PRESET_THIRD_PERSON);
}

Test(spaces, ten_thousand_kilometres_from_the_origin_gives_the_same_picture) {
    check_same_picture((host){dg_space_default(), {1e7, -1e7, 1e7}}, DG_PRESET_THIRD_PERSON);
}

// The hero walks along a wall, near enough for it to push the pivot away.
static dg_sample brush_a_wall(float metre) {
    dg_space space = dg_space_default();
    space.units_per_meter = metre;
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    p->aim.space = space;
    add_box(p, vec3_scale(xyz(0.05, -9, -9), metre), vec3_scale(xyz(1, 9, 9), metre));
    for (int i = 0; i < 10; i++) {
        p->hero.position.z -= 2 * metre * TICK;
        play_frame(p, TICK);
    }
    dg_sample sample = p->sample;
    playground_free(p);
    return sample;
}

Test(spaces, a_samples_lengths_and_speeds_are_in_the_hosts_units) {
    dg_sample metres = brush_a_wall(1);
    dg_sample centimetres = brush_a_wall(100);
    CHECK_VEC_NEAR(centimetres.position, vec3_scale(metres.position, 100), 0.01);
    CHECK_NEAR(centimetres.distance, 100 * metres.distance, 0.01);
    CHECK_NEAR(centimetres.requested_distance, 400, 0.01);
    CHECK_NEAR(centimetres.guard_radius, near_corner_distance(&centimetres), 1e-4);
    CHECK_NEAR(centimetres.listener.velocity.z, -200, 1);
}
