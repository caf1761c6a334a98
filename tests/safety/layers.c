// Layers that block the camera's body but not its view, and the reverse.
#include "support/fixture.h"

PLAYGROUND_SUITE(layers);

enum { STONE = 1, GLASS = 2, LEAVES = 4 };

static void use_layers(void) {
    p->rig.collision.mask = p->solid_layers = STONE | GLASS;
    p->rig.visibility.mask = STONE | LEAVES;
    p->rig.visibility.mode = DG_VISIBILITY_REPORT;
}

static uint64_t add_post(double z, uint32_t layers) {
    return add_block(p, (block){{0, 0, z}, {0.1, 9, 0.1}, QUAT_IDENTITY, layers});
}

static double closest_while_orbiting(void) {
    double closest = HUGE_VAL;
    for (int degrees = -40; degrees <= 40; degrees++) {
        p->aim.yaw = degrees * DEG;
        play_frame(p, TICK);
        closest = fmin(closest, p->sample.distance);
        CHECK(p->sample.occluder_count == 0);
    }
    CHECK(p->cuts == 0);
    return closest;
}

Test(layers, a_see_through_post_passes_between_eye_and_subject) {
    use_layers();
    add_post(2, GLASS);
    CHECK_NEAR(closest_while_orbiting(), 4, 1e-6);
}

Test(layers, the_eye_itself_steps_in_front_of_a_see_through_post) {
    use_layers();
    add_post(4, GLASS);
    CHECK_BETWEEN(closest_while_orbiting(), 3.3, 3.8);
}

Test(layers, the_eye_does_not_back_through_a_window) {
    use_layers();
    add_block(p, (block){{0, 0, 5}, {50, 50, 0.01}, QUAT_IDENTITY, GLASS});
    for (int i = 0; i < 60; i++) {
        p->hero.position.z += 0.07;
        play_frame(p, TICK);
    }
    CHECK(p->cuts == 0);
    CHECK_BETWEEN(p->sample.position.z, 4.7, 4.99);
}

Test(layers, leaves_hide_the_subject_and_do_not_stop_the_boom) {
    use_layers();
    uint64_t bush = add_post(2, LEAVES);
    play_frame(p, TICK);
    CHECK(p->sample.distance == 4 && p->sample.visible == 0);
    CHECK(p->sample.quality == DG_QUALITY_TARGET_HIDDEN);
    CHECK(p->sample.occluder_count == 1 && p->sample.occluders[0].body == bush);
}

Test(layers, the_eye_rests_against_a_window) {
    use_layers();
    add_block(p, (block){{0, 0, 2}, {50, 50, 0.01}, QUAT_IDENTITY, GLASS});
    play_for(p, 1);
    double resting = 1.99 + p->sample.guard_lead - p->sample.guard_radius - p->rig.collision.margin;
    for (int i = 0; i < 480; i++) {
        play_frame(p, 1.0 / 240);
        CHECK_NEAR(p->sample.position.z, resting, 1e-5);
    }
}
