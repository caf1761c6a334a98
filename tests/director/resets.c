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
            CHECK_VEC_NEAR(
                warped->sample.blend.from.pose.position,
                vec3_add(quat_rotate(turn, plain->sample.blend.from.pose.position), shift), 1e-4);
            CHECK_VEC_NEAR(vec3_widen(warped->sample.listener.velocity),
                           quat_rotate(turn, vec3_widen(plain->sample.listener.velocity)), 1e-4);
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

Test(resets, a_warp_carries_all_that_a_game_reads_before_the_next_update) {
    play_frame(p, TICK);
    // A quarter turn to the left takes the eye from +Z to +X.
    dg_pose portal = {{0, 50, 0}, quat_narrow(dg_quat_yaw_pitch(DG_PI / 2, 0))};
    CHECK_OK(dg_director_warp(p->director, &portal));
    dg_pose unchecked;
    CHECK_OK(dg_director_get_unchecked_pose(p->director, &unchecked, NULL));
    CHECK_OK(dg_director_get_sample(p->director, &p->sample));
    vec3 eye = {4, 51.5, 0};
    CHECK_VEC_NEAR(unchecked.position, eye, 1e-6);
    CHECK_VEC_NEAR(p->sample.planar.snapped_position, eye, 1e-6);
    CHECK_VEC_NEAR(p->sample.pivot, xyz(0, 51.5, 0), 1e-6);
    CHECK_VEC_NEAR(p->sample.listener.pose.position, eye, 1e-6);
    CHECK_VEC_NEAR(p->sample.reticle_ray.origin, xyz(4 - p->rig.lens.near_clip, 51.5, 0), 1e-6);
    CHECK_VEC_NEAR(vec3_widen(p->sample.reticle_ray.direction), xyz(-1, 0, 0), 1e-6);
}

Test(resets, a_portals_turn_does_not_count_against_the_comfort_limit) {
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    comfort.max_turn_rate = 1;
    CHECK_OK(dg_director_set_comfort(director_of(p), &comfort));
    play_frame(p, TICK);
    dg_pose portal = {.rotation = quat_narrow(dg_quat_yaw_pitch(DG_PI / 2, 0))};
    CHECK_OK(dg_director_warp(p->director, &portal));
    p->aim.level = portal.rotation;
    play_frame(p, TICK);
    CHECK(!(p->sample.quality & DG_QUALITY_RATE_LIMITED));
    CHECK_VEC_NEAR(forward_of(&p->sample), xyz(-1, 0, 0), 1e-6);
}

static void check_still_frame_after_a_shift(void) {
    const vec3 shift = {1000, 0, 0};
    vec3 expected = vec3_add(p->sample.position, shift);
    p->hero.position = vec3_add(p->hero.position, shift);
    CHECK_OK(dg_director_shift_origin(p->director, &shift));
    play_frame(p, 0);
    CHECK(p->sample.blend.active);
    CHECK_VEC_NEAR(p->sample.position, expected, 1e-6);
}

Test(resets, a_shift_of_the_origin_moves_the_bounds_that_an_interrupted_blend_leaves) {
    p->rig = fixed_rig(xyz(0, 2, 5));
    p->rig.bounds = (dg_bounds_def){.enabled = true, .min = {-9, -9, -9}, .max = {9, 9, 9}};
    for (int i = 1; i <= 3; i++) {
        dg_rig_def other = p->rig;
        other.fixed.position.x = 2 * i;
        add_rig(p, "", other);
    }
    play_frame(p, TICK);
    for (dg_rig_id i = 1; i <= 3; i++) {
        change_to(p, i, &(dg_transition){.duration = 1});
        play_for(p, 0.25);
        check_still_frame_after_a_shift();
    }
}

Test(resets, a_shift_of_the_origin_moves_the_start_of_an_edit_that_has_yet_to_blend) {
    p->rig = fixed_rig(xyz(0, 2, 5));
    play_frame(p, TICK);
    p->rig.fixed.position.y = 9;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, &(dg_transition){.duration = 1}, NULL));
    check_still_frame_after_a_shift();
}

// The ring of posts looks the same after half a turn.
Test(resets, warps_do_not_change_how_a_boom_bends_round_posts) {
    const dg_pose half_turn = {.rotation = {0, 1, 0, 0}};
    playground *runs[] = {p, playground_new(DG_PRESET_THIRD_PERSON)};
    for (int i = 0; i < 12; i++) {
        vec3 centre = vec3_scale(direction_of((i % 6 + 0.5) * DG_PI / 3, 0), 2.5);
        add_block(runs[i / 6], (block){centre, {0.2, 9, 0.2}, QUAT_IDENTITY, 1});
    }
    uint32_t bent = 0;
    for (int i = 0; i < 240; i++) {
        double sign = i % 2 ? -1 : 1;
        runs[1]->aim.level = i % 2 ? half_turn.rotation : (dg_quat){0, 0, 0, 1};
        for (int k = 0; k < 2; k++) {
            runs[k]->aim.yaw = 0.04 * i;
            play_frame(runs[k], TICK);
        }
        vec3 eye = p->sample.position;
        CHECK_VEC_NEAR(runs[1]->sample.position, xyz(sign * eye.x, eye.y, sign * eye.z), 1e-3);
        bent += (p->sample.quality & DG_QUALITY_BENT) != 0;
        CHECK_OK(dg_director_warp(runs[1]->director, &half_turn));
        CHECK_OK(dg_director_get_sample(runs[1]->director, &runs[1]->sample));
    }
    CHECK_AT_LEAST(bent, 20);
    playground_free(runs[1]);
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
