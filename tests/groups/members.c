#include "groups/cast.h"
#include "support/random.h"

static void set_up(void) {
    call_cast(DG_PRESET_GROUP);
    cast[1].position.x = 8;
    p->rig.group.fade_time = 1;
}

TestSuite(members, .init = set_up, .fini = dismiss_cast);

Test(members, weights_pull_the_centre_and_zero_counts_as_one) {
    cast[1].weight = 3;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.position.x, 6, 1e-9);
}

Test(members, only_the_requested_group_is_framed) {
    cast[1].group = 7;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.position.x, 0, 1e-9);
    request_roles((dg_roles){.group = 7}, (dg_transition){.duration = 0.5f});
    play_for(p, 0.6);
    CHECK_NEAR(p->sample.position.x, 8, 1e-9);
    CHECK(p->cuts == 0);
}

static vec3 play_sixteen(uint32_t shuffle) {
    restart();
    p->frame.target_count = DG_MAX_GROUP_MEMBERS;
    for (uint32_t frame = 0; frame < 20; frame++) {
        for (uint32_t id = 0; id < DG_MAX_GROUP_MEMBERS; id++) {
            cast[(id * (1 + 2 * shuffle) + frame * shuffle) % DG_MAX_GROUP_MEMBERS] = (dg_target){
                .id = id, .position = {9 * sin(id + frame * 0.01), 0, 0.3 * id}, .weight = 0.7f};
        }
        play_frame(p, TICK);
    }
    return p->sample.position;
}

Test(members, their_order_changes_no_bit) { CHECK(vec3_equal(play_sixteen(0), play_sixteen(3))); }

static void check_refusal(dg_status status, const char *words) {
    CHECK_STATUS(try_frame(p, TICK), status);
    CHECK_CONTAINS(dg_director_error(p->director), words);
}

Test(members, bad_groups_are_refused_with_the_cause) {

    cast[1].weight = -1;
    check_refusal(DG_ERROR_ARGUMENT, "weight");
    cast[1].weight = NAN;
    check_refusal(DG_ERROR_ARGUMENT, "weight");
    cast[1] = (dg_target){.id = 1, .radius = -1};
    check_refusal(DG_ERROR_ARGUMENT, "radius");
    cast[1] = cast[0];
    check_refusal(DG_ERROR_ARGUMENT, "same id");
    cast[0].group = cast[1].group = 1;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_TARGET_LOST);
}

// The centre of a whole member at 0 and one at 8 that has faded in this far.
static double centre_at(double presence) {
    double influence = presence * presence * (3 - 2 * presence);
    return 8 * influence / (1 + influence);
}

Test(members, one_fades_out_from_where_it_was_and_back_in_from_how_far_it_got) {
    p->rig.follow.half_life = 0;
    play_frame(p, TICK);
    p->frame.target_count = 1;
    play_for(p, 0.75);
    CHECK_NEAR(p->sample.position.x, centre_at(0.25), 1e-4);
    p->frame.target_count = 2;
    play_frame(p, 0.0625); // It joins four times as fast.
    CHECK_NEAR(p->sample.position.x, centre_at(0.5), 1e-4);
    p->frame.target_count = 1;
    play_for(p, 0.6);
    CHECK_NEAR(p->sample.position.x, 0, 1e-9);
    CHECK(p->cuts == 0);
}

Test(members, a_cut_forgets_the_departed) {
    play_frame(p, TICK);
    p->frame.target_count = 1;
    p->frame.cut = true;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.position.x, 0, 1e-9);
}

Test(members, a_warp_carries_the_departed) {
    p->rig.follow.half_life = 0;
    play_frame(p, TICK);
    p->frame.target_count = 1;
    play_for(p, 0.25);
    cast[0].position.x = 500;
    CHECK_OK(dg_director_shift_origin(p->director, &cast[0].position));
    play_for(p, 0.25);
    CHECK_NEAR(p->sample.position.x, 500 + centre_at(0.5), 1e-4);
}

Test(members, a_full_group_can_be_replaced_whole_in_a_pause) {
    p->frame.target_count = DG_MAX_GROUP_MEMBERS;
    play_frame(p, TICK);
    vec3 eye = p->sample.position;
    for (int i = 0; i < DG_MAX_GROUP_MEMBERS; i++) cast[i].id += 100;
    play_frame(p, 0);
    play_for(p, 0.2);
    CHECK_VEC_NEAR(p->sample.position, eye, 1e-6);
}

Test(members, one_that_respawns_is_faded_across_and_all_together_cut) {
    p->rig.follow.half_life = 0;
    play_frame(p, TICK);
    cast[1].position.x = -8;
    play_for(p, 0.25);
    double left = dg_smoothstep(0.75);
    CHECK_NEAR(p->sample.position.x, (8 * left - 8) / (2 + left), 1e-4);
    CHECK(p->cuts == 0);
    cast[0].position.x += 100;
    cast[1].position.x += 100;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
    CHECK_NEAR(p->sample.position.x, 96, 1e-9);
}

Test(members, runners_that_scatter_stay_on_screen) {
    for (int frame = 0; frame < 150; frame++) {
        cast[0].position.z += 6 * TICK;
        cast[1].position.x += 9 * TICK;
        play_frame(p, TICK);
        CHECK(on_screen(&p->sample, cast[0].position).side == DG_SCREEN_INSIDE);
        CHECK(on_screen(&p->sample, cast[1].position).side == DG_SCREEN_INSIDE);
    }
}

static vec3 eye_after_weaving(int rate) {
    restart();
    for (int frame = 0; frame <= 3 * rate; frame++) {
        double t = (double)frame / rate;
        cast[0].position = xyz(-4 - 3 * sin(1.5 * t), 0, -2 * t);
        cast[1].position = xyz(9 + 2 * sin(t), 0, -3 * t);
        play_frame(p, 1.0 / rate);
    }
    return p->sample.position;
}

Test(members, the_path_is_the_same_at_30_and_240_hz) {
    CHECK_VEC_NEAR(eye_after_weaving(30), eye_after_weaving(240), 0.01);
}

Test(members, every_members_bodies_are_ignored) {
    p->rig.group.use_aim = true;
    uint64_t body = add_box(p, xyz(-9, 0, 2), xyz(19, 9, 3));
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_COMPRESSED);
    CHECK(p->sample.quality & DG_QUALITY_FRAMING_LOST);
    cast[1].ignore = &body;
    cast[1].ignore_count = 1;
    restart();
    play_frame(p, TICK);
    CHECK(p->sample.quality == 0);
}

// Carries the centre through a block, and then takes away the member that the boom hangs from.
static void walk_past_a_block(vec3 eyes[180]) {
    restart();
    for (int frame = 0; frame < 180; frame++) {
        cast[0].position.z = cast[1].position.z = 2 - 4 * TICK * frame;
        cast[0].group = frame > 100;
        play_frame(p, TICK);
        eyes[frame] = p->sample.position;
        CHECK(p->sample.quality == 0);
    }
}

Test(members, a_centre_inside_a_wall_and_a_change_of_anchor_disturb_nothing) {
    vec3 walled[180];
    vec3 open[180];
    add_box(p, xyz(3, -1, -1), xyz(5, 2, 1));
    walk_past_a_block(walled);
    p->frame.scene = NULL;
    walk_past_a_block(open);
    for (int frame = 0; frame < 180; frame++) CHECK_VEC_NEAR(walled[frame], open[frame], 1e-3);
}

Test(members, the_centre_roams_a_dead_zone_and_is_led_by_look_ahead) {
    p->rig.follow.half_life = 0;
    p->rig.framing.dead_width = 0.3f;
    play_frame(p, TICK);
    cast[0].position.x += 0.5;
    cast[1].position.x += 0.5;
    play_for(p, 0.2);
    CHECK_NEAR(p->sample.position.x, 4, 1e-6);

    p->rig.framing.dead_width = p->rig.look_ahead.half_life = 0;
    p->rig.look_ahead.time = 0.25f;
    restart();
    for (int frame = 0; frame < 30; frame++) {
        cast[1].position.x += 4 * TICK;
        play_frame(p, TICK);
    }
    CHECK_NEAR(p->sample.position.x, (0.5 + 10.5) / 2 + 2 * 0.25, 1e-4);
}

Test(members, a_wall_that_parts_the_group_leaves_the_heaviest_in_sight) {
    add_box(p, xyz(3, -1, -30), xyz(5, 30, 30));
    for (int heavy = 0; heavy < 2; heavy++) {
        cast[heavy].weight = 1.2f;
        cast[!heavy].weight = 1;
        play_for(p, 1);
        CHECK(sight_is_clear(p, p->sample.position, above(&cast[heavy], 1)));
        CHECK(on_screen(&p->sample, above(&cast[heavy], 1)).side == DG_SCREEN_INSIDE);
    }
}

Test(members, a_crowd_is_framed_about_its_weighted_centre) {
    static dg_target crowd[300];
    rng r = {1};
    double moment = 0, total = 0;
    for (uint32_t i = 0; i < 300; i++) {
        crowd[i] =
            (dg_target){.id = i,
                        .position = {random_between(&r, -9, 14), 0, random_between(&r, -6, 6)},
                        .weight = (float)random_between(&r, 0.5, 2)};
        moment += crowd[i].weight * crowd[i].position.x;
        total += crowd[i].weight;
    }
    p->frame.targets = crowd;
    p->frame.target_count = 300;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.position.x, moment / total, 1e-4);
    for (int i = 0; i < 300; i++)
        CHECK(on_screen(&p->sample, above(&crowd[i], 1)).side == DG_SCREEN_INSIDE);
}

Test(members, a_newcomer_is_in_the_picture_within_half_a_second) {
    p->rig = dg_rig_preset(DG_PRESET_GROUP, NULL);
    play_frame(p, TICK);
    cast[2].position = xyz(-25, 0, 4);
    p->frame.target_count = 3;
    play_for(p, 0.5);
    for (int i = 0; i < 3; i++)
        CHECK(on_screen(&p->sample, above(&cast[i], 1)).side == DG_SCREEN_INSIDE);
}

Test(members, the_heaviest_is_kept_when_not_all_can_be) {
    cast[1].weight = 1.5f;
    for (int i = 0; i < 600; i++) {
        cast[1].position = xyz(8 + 0.4 * i, 0, 0.2 * i);
        play_frame(p, TICK);
        CHECK(on_screen(&p->sample, above(&cast[1], 1)).side == DG_SCREEN_INSIDE);
    }
    CHECK(p->sample.lost_target == 0 && p->sample.lost_edges);
}
