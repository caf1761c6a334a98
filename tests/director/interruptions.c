#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(interruptions);

Test(interruptions, a_new_blend_starts_from_the_constrained_pose) {
    dg_rig_def far_back = p->rig;
    far_back.orbit.distance = 9;
    dg_rig_id second = add_rig(p, "", far_back);
    dg_rig_id third = add_rig(p, "", tracking_rig(xyz(0, 5, -5)));
    add_box(p, xyz(-9, 0, 1.5), xyz(9, 9, 2));
    play_frame(p, TICK);
    change_to(p, second, NULL);
    play_for(p, 0.25);
    vec3 squeezed = p->sample.position;
    change_to(p, third, &(dg_transition){.duration = 2});
    play_frame(p, TICK);
    CHECK(p->sample.events == (DG_EVENT_ACTIVATED | DG_EVENT_BLEND_INTERRUPTED));
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, squeezed, 1e-6);
    CHECK_VEC_NEAR(p->sample.position, squeezed, 0.01);
    finish_blend(p);
    CHECK(p->cuts == 0);
}

Test(interruptions, a_bent_boom_is_not_bent_twice) {
    dg_rig_id second = add_rig(p, "", p->rig);
    dg_rig_id third = add_rig(p, "", p->rig);
    add_box(p, xyz(0.8, 0, -9), xyz(9, 9, 9));
    p->aim.yaw = 25 * DEG;
    play_frame(p, TICK);
    change_to(p, second, &(dg_transition){.duration = 5});
    play_for(p, 3);
    CHECK(p->sample.quality & DG_QUALITY_BENT);
    change_to(p, third, NULL);
    for (int i = 0; i < 60; i++) {
        dg_sample before = p->sample;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, before.position, i ? 0.1 : 0.01);
        CHECK_VEC_NEAR(forward_of(&p->sample), forward_of(&before), 0.3 * DEG);
    }
}

Test(interruptions, the_player_keeps_running_and_looking_through_them) {
    dg_rig_id shoulder = add_rig(p, "shoulder", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    for (int i = 0; i < 300; i++) {
        if (i % 11 == 10) change_to(p, i / 11 % 2 ? 0 : shoulder, NULL);
        p->hero.position.z -= 0.2;
        p->aim.yaw += 3 * DEG;
        p->aim.pitch = sin(i * 0.05);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, p->aim.pitch), 1e-6);
        CHECK_BETWEEN(vec3_distance(p->sample.position, vec3_add(p->hero.position, xyz(0, 1.5, 0))),
                      2.2, 4.001);
    }
}

static double change_of_velocity(bool keep_velocity) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig = fixed_rig(VEC3_ZERO);
    dg_rig_id second = add_rig(run, "", fixed_rig(xyz(10, 0, 0)));
    dg_rig_id third = add_rig(run, "", fixed_rig(xyz(0, 10, 0)));
    play_frame(run, TICK);
    change_to(run, second, &(dg_transition){.duration = 2});
    play_for(run, 1);
    vec3 before = vec3_widen(run->sample.listener.velocity);
    change_to(run, third, &(dg_transition){.duration = 2, .keep_velocity = keep_velocity});
    play_frame(run, TICK);
    double change =
        vec3_distance(vec3_widen(run->sample.listener.velocity), before) / vec3_length(before);
    finish_blend(run);
    CHECK_VEC_NEAR(run->sample.position, xyz(0, 10, 0), 0);
    playground_free(run);
    return change;
}

Test(interruptions, velocity_is_kept) {
    CHECK_AT_MOST(change_of_velocity(true), 0.05);
    CHECK_AT_MOST(change_of_velocity(false), 0.07);
}

static dg_rig_id set_up_there_and_back(void) {
    p->rig = fixed_rig(VEC3_ZERO);
    dg_rig_id there = add_rig(p, "there", fixed_rig(xyz(10, 0, 0)));
    const dg_transition_rule rules[] = {{"*", "there", {.duration = 2}},
                                        {"there", "*", {.duration = 0.5f}}};
    CHECK_OK(dg_director_set_transitions(p->director, rules, 2, NULL));
    play_frame(p, TICK);
    change_to(p, there, NULL);
    play_for(p, 0.5);
    return there;
}

Test(interruptions, a_reversal_takes_only_as_long_as_the_way_come) {
    set_up_there_and_back();
    change_to(p, 0, NULL);
    CHECK_BETWEEN(finish_blend(p), 0.125, 0.125 + TICK);
}

Test(interruptions, rapid_toggling_is_continuous_and_never_slower_than_authored) {
    dg_rig_id there = set_up_there_and_back();
    for (int i = 0; i < 600; i++) {
        if (i % 6 == 0) change_to(p, i / 6 % 2 ? there : 0, NULL);
        vec3 before = p->sample.position;
        play_frame(p, TICK);
        // The fastest that the authored return ever moves.
        CHECK_VEC_NEAR(p->sample.position, before, 1.5 * 10 / 0.5 * TICK);
    }
    CHECK_AT_MOST(finish_blend(p), 2);
    CHECK(p->cuts == 0);
}

Test(interruptions, going_back_to_a_shot_that_was_never_reached_is_not_shortened) {
    dg_rig_id there = set_up_there_and_back();
    change_to(p, add_rig(p, "", fixed_rig(xyz(0, 9, 0))), NULL);
    play_for(p, 0.1);
    change_to(p, there, NULL);
    CHECK_NEAR(finish_blend(p), 2, 1e-9);
}

Test(interruptions, a_cut_ends_a_blend_at_its_destination) {
    set_up_there_and_back();
    CHECK_OK(dg_director_cut(p->director));
    play_frame(p, TICK);
    CHECK(p->sample.events == (DG_EVENT_CUT | DG_EVENT_BLEND_INTERRUPTED));
    CHECK_VEC_NEAR(p->sample.position, xyz(10, 0, 0), 0);
    CHECK(p->sample.listener.velocity.x == 0 && p->sample.motion_blur == 0);
}

Test(interruptions, a_quick_reversal_does_not_throw_a_squeezed_boom_out) {
    p->rig.collision.release_half_life = 0.5f;
    dg_rig_id second = add_rig(p, "", p->rig);
    uint64_t wall = add_box(p, xyz(-9, 0, 1), xyz(9, 9, 2));
    play_frame(p, TICK);
    double squeezed = p->sample.distance;
    move_block(p, wall, xyz(0, 0, 99));
    for (int i = 0; i < 6; i++) {
        change_to(p, i % 2 ? 0 : second, NULL);
        play_frame(p, TICK);
        play_frame(p, TICK);
        // Less than a half-life has passed.
        CHECK_AT_MOST(p->sample.distance, (squeezed + 4) / 2);
    }
    play_for(p, 8);
    CHECK_NEAR(p->sample.distance, 4, 1e-3);

    // Afterwards a zoom is as prompt as ever.
    p->rig.orbit.distance = 8;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 8, 2e-3);
}
