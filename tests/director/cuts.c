#include "support/fixture.h"

PLAYGROUND_SUITE(cuts);

static void start_lazily(void) {
    p->rig.follow.half_life = 1;
    play_for(p, 0.1);
}

static void check_settled_after(dg_cut cut) {
    play_frame(p, TICK);
    CHECK(p->sample.cut == cut && p->sample.discontinuity == 2);
    CHECK_VEC_NEAR(p->sample.position, vec3_add(p->hero.position, xyz(0, 1.5, 4)), 1e-9);
}

Test(cuts, a_requested_cut_starts_settled) {
    start_lazily();
    p->hero.position.x = 3;
    p->frame.cut = true;
    check_settled_after(DG_CUT_REQUESTED);
}

Test(cuts, a_long_jump_is_a_teleport) {
    start_lazily();
    p->hero.position.x = 50;
    check_settled_after(DG_CUT_TELEPORT);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_NONE);
}

Test(cuts, a_changed_discontinuity_counter_is_a_teleport_however_short) {
    start_lazily();
    p->hero.position.x = 0.5;
    p->hero.discontinuity++;
    check_settled_after(DG_CUT_TELEPORT);
}

Test(cuts, teleport_detection_can_be_switched_off) {
    p->rig.follow.teleport_distance = 0;
    start_lazily();
    p->hero.position.x = 50;
    play_frame(p, TICK);
    CHECK(p->cuts == 0);
}

Test(cuts, a_fast_vehicle_in_a_long_frame_is_no_teleport) {
    for (int i = 0; i < 20; i++) {
        double dt = i == 10 ? 0.2 : TICK;
        p->hero.position.x += 100 * dt;
        play_frame(p, dt);
    }
    CHECK(p->cuts == 0);
}

Test(cuts, a_subject_too_fast_for_any_frame_stops_cutting_once_its_speed_is_known) {
    for (int i = 0; i < 20; i++) {
        p->hero.position.x += 2000 * TICK;
        play_frame(p, TICK);
    }
    CHECK_AT_MOST(p->cuts, 1);
}

Test(cuts, a_lost_target_fails_and_its_return_is_a_cut) {
    start_lazily();
    p->hero.id = 9;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
    p->hero.id = 0;
    p->hero.position.x = 3;
    check_settled_after(DG_CUT_FAILURE);
}

Test(cuts, the_order_of_targets_means_nothing) {
    dg_target targets[] = {{.id = 4, .position = {9, 9, 9}}, {.id = 0, .position = {1, 0, 0}}};
    p->frame.targets = targets;
    p->frame.target_count = 2;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.pivot, xyz(1, 1.5, 0), 0);
}

Test(cuts, a_requested_jump_does_not_hide_the_next_teleport) {
    start_lazily();
    p->hero.position.x = 100;
    p->frame.cut = true;
    play_frame(p, TICK);
    p->hero.position.x = 200;
    p->frame.cut = false;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
}

Test(cuts, sequence_numbers_may_start_again_at_a_cut) {
    p->frame.sequence = 500;
    play_frame(p, TICK);
    p->frame.sequence = 1;
    p->frame.cut = true;
    check_settled_after(DG_CUT_REQUESTED);
}

Test(cuts, a_cut_in_a_frame_that_fails_passes_to_the_next) {
    dg_impulse blast = dg_impulse_preset(DG_IMPULSE_LENS_KICK, 1, NULL);
    blast.hold = 10;
    CHECK_OK(dg_director_add_impulse(director_of(p), &blast));
    p->frame.sequence = 500;
    play_frame(p, 0.2);
    CHECK(p->sample.lens.fov_y != p->rig.lens.fov_y);

    // The level restarts, and the hero spawns a frame late.
    p->frame.sequence = 1;
    p->frame.cut = true;
    p->frame.target_count = 0;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
    p->frame.sequence = 2;
    p->frame.cut = false;
    p->frame.target_count = 1;
    check_settled_after(DG_CUT_FAILURE);
    CHECK(p->sample.lens.fov_y == p->rig.lens.fov_y);
    p->frame.sequence = 1;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
}
