#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(resets);

// A lagging boom that is squeezed by a wall, in the middle of a blend that was itself interrupted.
static playground *start_busy_run(void) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig.follow.half_life = 0.2f;
    run->rig.orbit.look_half_life = 0.1f;
    add_rig(run, "shoulder", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    add_rig(run, "watch", tracking_rig(xyz(-6, 4, 0)));
    add_box(run, xyz(-20, 0, 1.7), xyz(20, 9, 3));
    return run;
}

static void play_busy_frame(playground *run, int i, quat turn, vec3 shift, dg_rig_id last_rig) {
    if (i == 20) change_to(run, 1, &(dg_transition){.duration = 1});
    if (i == 40) change_to(run, last_rig, &(dg_transition){.duration = 2, .keep_velocity = true});
    run->hero.position = vec3_add(quat_rotate(turn, xyz(0.04 * i, 0, 0)), shift);
    run->aim.level = quat_narrow(turn);
    run->aim.yaw = 0.5 * sin(0.04 * i);
    play_frame(run, TICK);
}

static void check_warp_changes_nothing(quat turn, vec3 shift, int at, bool whole_world) {
    playground *plain = start_busy_run();
    playground *warped = start_busy_run();
    for (int i = 0; i < 200; i++) {
        if (i == at) {
            block *wall = &warped->blocks[0];
            wall->rotation = turn;
            move_block(warped, 1, vec3_add(quat_rotate(turn, wall->centre), shift));
            CHECK_OK(whole_world ? dg_director_shift_origin(warped->director, &shift)
                                 : dg_director_warp(warped->director,
                                                    &(dg_pose){shift, quat_narrow(turn)}));
            CHECK_OK(dg_director_get_sample(warped->director, &warped->sample));
            CHECK_VEC_NEAR(warped->sample.position,
                           vec3_add(quat_rotate(turn, plain->sample.position), shift), 1e-4);
            CHECK(plain->sample.blend.active && plain->sample.distance < 2.5);
        }
        quat now = i < at ? QUAT_IDENTITY : turn;
        vec3 offset = i < at ? VEC3_ZERO : shift;
        play_busy_frame(plain, i, QUAT_IDENTITY, VEC3_ZERO, whole_world ? 2 : 0);
        play_busy_frame(warped, i, now, offset, whole_world ? 2 : 0);
        CHECK_VEC_NEAR(warped->sample.position,
                       vec3_add(quat_rotate(now, plain->sample.position), offset), 1e-3);
        CHECK_VEC_NEAR(forward_of(&warped->sample), quat_rotate(now, forward_of(&plain->sample)),
                       1e-3);
        CHECK_VEC_NEAR(vec3_widen(warped->sample.listener.velocity),
                       quat_rotate(now, vec3_widen(plain->sample.listener.velocity)), 0.05);
    }
    CHECK(warped->cuts == 0);
    playground_free(plain);
    playground_free(warped);
}

Test(resets, a_shift_of_the_origin_changes_nothing_relative) {
    check_warp_changes_nothing(QUAT_IDENTITY, xyz(1000, 0, -1000), 30, true);
    check_warp_changes_nothing(QUAT_IDENTITY, xyz(1000, 0, -1000), 50, true);
}

Test(resets, a_portal_that_turns_the_world_over_changes_nothing_relative) {
    quat turn = dg_quat_yaw_pitch_roll(2, 1, 3);
    check_warp_changes_nothing(turn, xyz(50, -20, 7), 30, false);
    check_warp_changes_nothing(turn, xyz(50, -20, 7), 50, false);
}

Test(resets, a_bad_warp_is_refused) {
    play_frame(p, TICK);
    CHECK_STATUS(dg_director_warp(p->director, &(dg_pose){.position.x = NAN}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_warp(p->director, &(dg_pose){.rotation.w = 3}), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_director_shift_origin(p->director, NULL), DG_ERROR_ARGUMENT);
    play_frame(p, TICK);
    CHECK(p->cuts == 0);
}

Test(resets, after_a_cut_a_director_is_a_fresh_one) {
    playground *used = start_busy_run();
    playground *fresh = start_busy_run();
    for (int i = 0; i < 50; i++) play_busy_frame(used, i, QUAT_IDENTITY, VEC3_ZERO, 0);
    CHECK_OK(dg_director_cut(used->director));
    for (int i = 50; i < 200; i++) {
        play_busy_frame(used, i, QUAT_IDENTITY, VEC3_ZERO, 0);
        play_busy_frame(fresh, i, QUAT_IDENTITY, VEC3_ZERO, 0);
        CHECK_VEC_NEAR(used->sample.position, fresh->sample.position, 0);
        CHECK_VEC_NEAR(forward_of(&used->sample), forward_of(&fresh->sample), 0);
    }
    playground_free(used);
    playground_free(fresh);
}

Test(resets, a_teleport_can_keep_the_cameras_lag_and_its_blend) {
    p->rig.follow.half_life = 1;
    p->rig.follow.on_teleport = DG_TELEPORT_KEEP_OFFSET;
    dg_rig_def higher = p->rig;
    higher.follow.pivot_height = 3;
    dg_rig_id other = add_rig(p, "", higher);
    play_frame(p, TICK);
    change_to(p, other, NULL);
    play_for(p, 0.1);
    p->hero.position.x = 2;
    play_for(p, 0.1);
    vec3 before = p->sample.position;
    p->hero.position.z = 500;
    p->hero.discontinuity++;
    play_frame(p, 0);
    CHECK(p->sample.cut == DG_CUT_TELEPORT && p->sample.blend.active);
    CHECK_VEC_NEAR(p->sample.position, vec3_add(before, xyz(0, 0, 500)), 1e-6);
    p->hero.position.z = 501;
    play_for(p, 0.1);
    CHECK_AT_LEAST(p->sample.blend.from.pose.position.z, 504.01);
}

Test(resets, a_teleport_on_the_frame_of_a_change_is_still_a_cut) {
    dg_rig_id other = add_rig(p, "", p->rig);
    play_frame(p, TICK);
    change_to(p, other, NULL);
    p->hero.position.x = 500;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT && !p->sample.blend.active);
}

Test(resets, resuming_settles_the_rigs_and_does_not_live_through_the_gap) {
    p->rig.follow.half_life = 1;
    dg_rig_id other = add_rig(p, "", p->rig);
    play_frame(p, TICK);
    change_to(p, other, NULL);
    play_for(p, 0.25);
    p->hero.position.x = 3;
    p->frame.resumed = true;
    play_frame(p, 600);
    CHECK(p->sample.cut == DG_CUT_RESUME && p->sample.discarded_time == 600);
    CHECK_NEAR(p->sample.blend.weight, 0.5, 1e-6);
    CHECK_VEC_NEAR(p->sample.position, xyz(3, 1.5, 4), 1e-9);
}
