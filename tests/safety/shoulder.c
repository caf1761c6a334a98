#include "support/fixture.h"

PLAYGROUND_SUITE(shoulder);

static void use_shoulder(void) { p->rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL); }

Test(shoulder, the_offset_shrinks_with_the_boom) {
    use_shoulder();
    add_box(p, xyz(-9, 0, 1.2), xyz(9, 9, 2));
    play_for(p, 1);
    CHECK_AT_MOST(p->sample.position.z, 1.1);
    CHECK_NEAR(p->sample.position.x / p->sample.position.z, 0.5 / 2.2, 0.005);
}

Test(shoulder, a_rigid_offset_slides_the_eye_along_the_aim_ray) {
    use_shoulder();
    p->rig.orbit.shoulder_shrink = 0;
    add_box(p, xyz(-9, 0, 1.2), xyz(9, 9, 2));
    play_for(p, 1);
    CHECK_AT_MOST(p->sample.position.z, 1.1);
    CHECK_NEAR(p->sample.position.x, 0.5, 1e-6);
}

Test(shoulder, a_wall_at_the_side_narrows_the_offset_and_spares_the_boom) {
    for (int rigid = 0; rigid < 2; rigid++) {
        playground *run = playground_new(DG_PRESET_SHOULDER);
        run->rig.orbit.shoulder_shrink = rigid ? 0 : 1;
        add_box(run, xyz(0.4, 0, -9), xyz(1, 9, 9));
        play_for(run, 2);
        CHECK_NEAR(run->sample.position.z, 2.2, 0.02);
        CHECK_BETWEEN(run->sample.position.x, 0.05, 0.4 - 0.155);
        playground_free(run);
    }
}

Test(shoulder, the_view_never_leaves_the_aim_among_pillars) {
    use_shoulder();
    for (int i = 0; i < 8; i++) add_box(p, xyz(0.32, 0, -3.0 * i), xyz(0.9, 5, 0.6 - 3.0 * i));
    for (int i = 0; i < 600; i++) {
        p->hero.position.z = -0.04 * i;
        p->aim.yaw = 1.5 * sin(0.03 * i);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, 0), 1e-6);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    CHECK(p->cuts == 0);
}
