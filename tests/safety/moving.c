#include "support/fixture.h"

PLAYGROUND_SUITE(moving);

Test(moving, a_closing_door_leaves_the_eye_on_the_subjects_side) {
    add_box(p, xyz(-9, 0, 1.9), xyz(-0.8, 5, 2.1));
    add_box(p, xyz(0.8, 0, 1.9), xyz(9, 5, 2.1));
    uint64_t door = add_box(p, xyz(0.8, 0, 1.95), xyz(2.4, 5, 2.05));
    for (int i = 0; i <= 180; i++) {
        move_block(p, door, xyz(fmax(1.6 - i * TICK, 0), 2.5, 2));
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, p->sample.pivot));
    }
    CHECK(p->cuts == 0 && p->sample.position.z < 1.95);
}

Test(moving, a_wall_that_sweeps_over_the_camera_causes_one_recovery_cut) {
    uint64_t wall = add_box(p, xyz(-50, -50, 5), xyz(50, 50, 5.1));
    play_for(p, 0.2);
    move_block(p, wall, xyz(0, 0, 3));
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_RECOVERY && p->sample.position.z < 3);
    play_for(p, 0.5);
    CHECK(p->cuts == 1);
}

Test(moving, a_camera_against_the_back_wall_of_a_fast_train_does_not_cut) {
    uint64_t wall = add_box(p, xyz(-2, 0, 2), xyz(2, 3, 2.1));
    for (int i = 0; i < 120; i++) {
        p->hero.position.z = -40 * i * TICK;
        move_block(p, wall, xyz(0, 1.5, p->hero.position.z + 2.05));
        play_frame(p, TICK);
        CHECK_BETWEEN(p->sample.distance, 1.5, 2);
    }
    CHECK(p->cuts == 0);
}
