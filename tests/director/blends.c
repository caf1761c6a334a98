#include "support/fixture.h"
#include "support/random.h"
#include "support/shots.h"

PLAYGROUND_SUITE(blends);

static const dg_transition STEADY = {.duration = 1, .easing = DG_EASING_LINEAR};
static const vec3 PIVOT = {0, 1.5, 0};

// Starts on one rig, and asks for another.
static dg_rig_id blend_between(dg_rig_def from, dg_rig_def to, dg_transition transition) {
    p->rig = from;
    dg_rig_id id = add_rig(p, "to", to);
    play_frame(p, TICK);
    change_to(p, id, &transition);
    return id;
}

Test(blends, each_easing_gives_its_weight) {
    static const double AT_A_QUARTER[] = {0.15625, 0.103515625, 0.25, 0.0625, 0.4375};
    dg_rig_id to = blend_between(fixed_rig(VEC3_ZERO), fixed_rig(xyz(8, 0, 0)), STEADY);
    for (dg_easing easing = 0; easing < DG_EASING_COUNT; easing++) {
        change_to(p, 0, &(dg_transition){0});
        play_frame(p, TICK);
        change_to(p, to, &(dg_transition){.duration = 1, .easing = easing});
        play_for(p, 0.25);
        CHECK_NEAR(p->sample.blend.weight, AT_A_QUARTER[easing], 1e-6);
        CHECK_NEAR(p->sample.position.x, 8 * AT_A_QUARTER[easing], 1e-6);
        float weight = 0;
        CHECK_OK(dg_ease(easing, 0.25f, &weight));
        CHECK_NEAR(weight, AT_A_QUARTER[easing], 1e-6);
    }
}

Test(blends, both_ends_can_be_read_and_both_stay_live) {
    dg_rig_id to = blend_between(p->rig, tracking_rig(xyz(0, 1.5, -9)), STEADY);
    p->hero.position.x = 2;
    play_for(p, 0.5);
    const dg_blend_report *blend = &p->sample.blend;
    CHECK(blend->active && blend->from_rig == 0 && p->sample.rig == to);
    CHECK_VEC_NEAR(blend->from.pose.position, xyz(2, 1.5, 4), 1e-9);
    CHECK_VEC_NEAR(blend->to.pose.position, xyz(0, 1.5, -9), 1e-9);
}

Test(blends, the_linear_path_is_a_straight_line_and_the_shortest_rotation) {
    dg_rig_def to = fixed_rig(xyz(4, 8, 0));
    to.fixed.yaw = dg_radians(260);
    to.fixed.pitch = dg_radians(40);
    blend_between(fixed_rig(VEC3_ZERO), to, STEADY);
    play_for(p, 0.25);
    dg_quat expected;
    CHECK_OK(dg_quat_slerp(&p->sample.blend.from.pose.rotation, &p->sample.blend.to.pose.rotation,
                           0.25f, &expected));
    CHECK_VEC_NEAR(p->sample.position, xyz(1, 2, 0), 1e-6);
    CHECK_NEAR(fabs(quat_dot(rotation_of(&p->sample),
                             (quat){expected.x, expected.y, expected.z, expected.w})),
               1, 1e-6);
}

Test(blends, the_path_around_the_pivot_mixes_the_radius) {
    dg_transition around = STEADY;
    around.path = DG_BLEND_AROUND;
    dg_rig_def to = fixed_rig(xyz(8, 1.5, 0));
    to.fixed.yaw = dg_radians(90);
    blend_between(p->rig, to, around);
    play_for(p, 0.5);
    CHECK_VEC_NEAR(p->sample.position, vec3_along(PIVOT, direction_of(45 * DEG, 0), -6), 1e-6);
}

Test(blends, half_a_turn_round_the_subject_picks_its_side_once_and_keeps_it_framed) {
    dg_rig_def front = tracking_rig(xyz(0, 2.5, -5));
    dg_rig_def behind = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    behind.orbit.distance = 5;
    blend_between(front, behind, (dg_transition){.duration = 2});
    double side = 0;
    for (int i = 0; i < 118; i++) {
        // Both ends wobble by two degrees, so the shorter way round keeps changing.
        p->aim.yaw = 2 * DEG * sin(0.3 * i);
        p->hero.position.x = 5 * tan(2 * DEG) * sin(0.47 * i);
        vec3 before = p->sample.position;
        play_frame(p, TICK);
        vec3 subject = vec3_add(p->hero.position, PIVOT);
        CHECK_VEC_NEAR(p->sample.position, before, 0.4);
        CHECK_BETWEEN(vec3_distance(p->sample.position, subject), 4.99, 5.11);
        CHECK_NEAR(on_screen(&p->sample, subject).pixel.x, 960, 0.01);
        CHECK_NEAR(on_screen(&p->sample, subject).pixel.y, 540, 0.01);
        CHECK_NEAR(quat_rotate(rotation_of(&p->sample), VEC3_RIGHT).y, 0, 1e-6);
        if (i == 30) side = copysign(1, p->sample.position.x);
        if (i > 30 && i < 90) CHECK_AT_LEAST(side * p->sample.position.x, 1);
    }
}

Test(blends, the_framed_path_moves_the_subject_steadily_across_the_screen) {
    dg_rig_def zoomed = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    zoomed.lens.fov_y = dg_radians(30);
    blend_between(p->rig, zoomed, STEADY);
    double end = 960 - 540 * (0.5 / 2.2) / tan(15 * DEG);
    for (int i = 1; i <= 60; i++) {
        play_frame(p, TICK);
        CHECK_NEAR(on_screen(&p->sample, PIVOT).pixel.x, dg_lerp(960, end, i / 60.0), 0.01);
    }
}

// The share of the picture's height that a metre at the pivot fills.
static double subject_size(void) {
    double depth = vec3_dot(vec3_sub(PIVOT, p->sample.position), forward_of(&p->sample));
    return 1 / (2 * depth * tan(p->sample.lens.fov_y / 2.0));
}

static dg_rig_def random_shot(rng *random, double size) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.lens.fov_y = (float)(2 * DEG * pow(60, random_between(random, 0, 1)));
    rig.orbit.distance = (float)(1 / (2 * size * tan(rig.lens.fov_y / 2.0)));
    if (random_below(random, 2)) return rig;
    vec3 from = direction_of(random_between(random, -3, 3), random_between(random, 0, 1.2));
    dg_rig_def mounted = tracking_rig(vec3_along(PIVOT, from, rig.orbit.distance));
    mounted.lens = rig.lens;
    return mounted;
}

Test(blends, the_framed_path_changes_the_subjects_size_steadily) {
    rng random = {1};
    for (int trial = 0; trial < 60; trial++) {
        playground_free(p);
        p = playground_new(DG_PRESET_THIRD_PERSON);
        // A long boom that is swinging down braces a little for the ground.
        bool has_ground = trial >= 30;
        if (has_ground) add_box(p, xyz(-500, -1, -500), xyz(500, 0, 500));
        double from = random_between(&random, 0.1, 0.4);
        double to = trial % 2 ? from : random_between(&random, 0.1, 0.4);
        dg_rig_def first = random_shot(&random, from);
        blend_between(first, random_shot(&random, to), STEADY);
        for (int i = 1; i <= 60; i++) {
            play_frame(p, TICK);
            CHECK_NEAR(subject_size() / (from * pow(to / from, i / 60.0)), 1,
                       has_ground ? 0.05 : 1e-3);
        }
    }
}

Test(blends, an_interrupted_dolly_zoom_keeps_the_subjects_size) {
    dg_rig_def far = p->rig;
    far.lens.fov_y = dg_radians(5);
    far.orbit.distance = (float)(4 * tan(30 * DEG) / tan(2.5 * DEG));
    dg_rig_id to = blend_between(p->rig, far, STEADY);
    double size = subject_size();
    for (int i = 1; i < 150; i++) {
        if (i == 40 || i == 60)
            change_to(p, i == 40 ? 0 : to,
                      &(dg_transition){.duration = 1, .keep_velocity = i == 40});
        play_frame(p, TICK);
        CHECK_NEAR(subject_size() / size, 1, 1e-3);
    }
}

Test(blends, lenses_mix_in_log_scale_and_keep_the_larger_far_plane) {
    dg_rig_def to = p->rig;
    to.lens.fov_y = dg_radians(10);
    to.lens.far_clip = 50;
    blend_between(p->rig, to, STEADY);
    play_for(p, 0.5);
    double spread = sqrt(tan(30 * DEG) * tan(5 * DEG));
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), spread, 1e-6);
    CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, spread / tan(30 * DEG), 1e-6);
    CHECK(p->sample.lens.far_clip == 1000);
    finish_blend(p);
    CHECK(p->sample.lens.far_clip == 50);
}

Test(blends, orthographic_heights_mix_in_log_scale) {
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    dg_rig_def to = p->rig;
    to.lens.height = 40;
    blend_between(p->rig, to, STEADY);
    play_for(p, 0.5);
    CHECK_NEAR(p->sample.lens.height, 20, 1e-4);
}

Test(blends, another_kind_of_lens_or_near_plane_is_a_cut) {
    dg_rig_def flat = p->rig;
    flat.lens.projection = DG_PROJECTION_INFINITE;
    blend_between(p->rig, flat, STEADY);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_LENS && !p->sample.blend.active);
    flat.lens.near_clip = 0.2f;
    change_to(p, add_rig(p, "", flat), &STEADY);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_LENS && p->sample.events == (DG_EVENT_CUT | DG_EVENT_ACTIVATED));
}

Test(blends, user_values_blend_with_the_shot) {
    dg_rig_def to = p->rig;
    to.user = (dg_user_values){.exposure = 2, .focus_distance = 8, .value_4 = -4};
    blend_between(p->rig, to, STEADY);
    play_for(p, 0.25);
    CHECK_NEAR(p->sample.user.exposure, 0.5, 1e-6);
    CHECK_NEAR(p->sample.user.focus_distance, 2, 1e-6);
    CHECK_NEAR(p->sample.user.value_4, -1, 1e-6);
}

Test(blends, a_blend_on_the_unscaled_clock_ends_while_the_game_is_paused) {
    p->rig.follow.half_life = 0.5f;
    blend_between(p->rig, fixed_rig(xyz(0, 9, 0)),
                  (dg_transition){.duration = 0.5f, .clock = DG_CLOCK_UNSCALED});
    p->hero.position.x = 3;
    p->frame.has_unscaled_dt = true;
    p->frame.unscaled_dt = TICK;
    for (int i = 0; i < 29; i++) {
        play_frame(p, 0);
        CHECK_VEC_NEAR(p->sample.blend.from.pose.position, xyz(0, 1.5, 4), 1e-9);
    }
    play_frame(p, 0);
    CHECK(p->sample.events == DG_EVENT_BLEND_FINISHED);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 9, 0), 0);
}

Test(blends, a_blend_on_the_game_clock_waits_out_a_pause) {
    blend_between(p->rig, fixed_rig(xyz(0, 9, 0)), STEADY);
    play_for(p, 0.5);
    vec3 paused = p->sample.position;
    for (int i = 0; i < 100; i++) play_frame(p, 0);
    CHECK_VEC_NEAR(p->sample.position, paused, 1e-9);
}

Test(blends, a_blend_between_safe_shots_does_not_pass_through_a_pillar) {
    add_box(p, xyz(2, 0, 2), xyz(3.5, 9, 3.5));
    blend_between(p->rig, tracking_rig(xyz(4, 1.5, 0)), (dg_transition){.duration = 2});
    finish_blend(p);
    CHECK(p->cuts == 0);
    CHECK_VEC_NEAR(p->sample.position, xyz(4, 1.5, 0), 1e-6);
}

Test(blends, shoulder_swaps_beside_a_wall_are_safe_and_continuous) {
    dg_rig_def left = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    p->rig = left;
    left.orbit.shoulder = -0.5f;
    dg_rig_id other = add_rig(p, "left", left);
    add_box(p, xyz(-9, 0, -9), xyz(-0.35, 9, 9));
    play_frame(p, TICK);
    for (int i = 0; i < 400; i++) {
        if (i % 17 == 0) change_to(p, i / 17 % 2 ? 0 : other, NULL);
        vec3 before = p->sample.position;
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, before, 0.1);
        CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
    }
    CHECK(p->cuts == 0);
}

Test(blends, the_table_and_a_one_time_override_choose_each_transition) {
    dg_rig_id a = add_rig(p, "a", fixed_rig(xyz(1, 0, 0)));
    dg_rig_id b = add_rig(p, "b", fixed_rig(xyz(2, 0, 0)));
    dg_rig_id c = add_rig(p, "c", fixed_rig(xyz(3, 0, 0)));
    const dg_transition_rule rules[] = {{"*", "*", {.duration = 3}},
                                        {"b", "*", {.duration = 2}},
                                        {"*", "c", {.duration = 1}},
                                        {"a", "c", {.duration = 0}}};
    CHECK_OK(dg_director_set_transitions(p->director, rules, 4, NULL));
    const struct {
        dg_rig_id to;
        double seconds;
        bool respawn;
    } steps[] = {{a, 3, false}, {c, TICK, false}, {b, 3, false}, {c, TICK, true},
                 {b, 3, false}, {c, 1, false},    {b, 3, false}, {a, 2, false}};
    play_frame(p, TICK);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        change_to(p, steps[i].to, steps[i].respawn ? &(dg_transition){0} : NULL);
        CHECK_NEAR(finish_blend(p), steps[i].seconds, 1e-9);
        CHECK((p->sample.cut == DG_CUT_TRANSITION) == (steps[i].seconds == TICK));
    }
}

Test(blends, an_unused_one_time_override_lapses) {
    dg_rig_id to = add_rig(p, "", p->rig);
    CHECK_OK(dg_director_set_next_transition(p->director, &(dg_transition){0}));
    play_frame(p, TICK);
    change_to(p, to, NULL);
    CHECK_NEAR(finish_blend(p), p->config.transition.duration, 1e-9);
}

Test(blends, a_bad_table_is_refused_whole_and_names_its_row) {
    dg_rig_id to = add_rig(p, "", p->rig);
    const dg_transition_rule rules[] = {{"*", "*", {.duration = 0}}, {"*", "*", {.duration = -1}}};
    dg_error error;
    CHECK_STATUS(dg_director_set_transitions(p->director, rules, 2, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, "rules[1].transition.duration");
    CHECK_STATUS(dg_director_set_next_transition(p->director, &(dg_transition){.easing = 9}),
                 DG_ERROR_ARGUMENT);
    play_frame(p, TICK);
    change_to(p, to, NULL);
    CHECK_NEAR(finish_blend(p), p->config.transition.duration, 1e-9);
}

Test(blends, the_camera_reports_once_that_it_has_come_to_rest) {
    p->rig.follow.half_life = 0.1f;
    play_frame(p, TICK);
    p->hero.position.x = 1;
    int events = 0;
    for (int i = 0; i < 240; i++) {
        play_frame(p, TICK);
        events += (p->sample.events & DG_EVENT_AT_REST) != 0;
        CHECK(p->sample.at_rest == (fabsf(p->sample.listener.velocity.x) <= 1e-3f));
    }
    CHECK(events == 1);
}
