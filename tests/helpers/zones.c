#include "support/fixture.h"
#include "support/random.h"
#include "support/spaces.h"

PLAYGROUND_SUITE(zones);

static dg_zone zones[3];
static dg_zone_state states[3];
static dg_zone_set set = {.zones = zones, .states = states, .count = 3};

static dg_zone ball(double x, float radius) {
    return (dg_zone){.shape = DG_ZONE_SPHERE, .pose.position.x = x, .radius = radius};
}

static dg_zone ball_with(double x, float radius, const dg_overlay *overlays, uint32_t count) {
    dg_zone zone = ball(x, radius);
    zone.overlays = overlays;
    zone.overlay_count = count;
    zone.fade_in = zone.fade_out = 1;
    return zone;
}

static void stand(double x, double dt) {
    CHECK_OK(dg_zones_update(&set, &(dg_dvec3){.x = x}, dt, false, NULL));
}

static dg_rig_def overlaid(void) {
    dg_rig_def rig;
    CHECK_OK(dg_zones_overlay(&set, &p->rig, &rig, NULL));
    return rig;
}

static void drive_at(double x) {
    stand(x, TICK);
    CHECK_OK(dg_zones_drive(&set, director_of(p), 0, &p->rig, NULL));
    play_frame(p, TICK);
}

Test(zones, a_turned_box_holds_what_it_should_in_every_space) {
    rng r = {9};
    for (int i = 0; i < 20 * AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        quat turn = random_rotation(&r);
        vec3 centre = in_host_space(&space, random_in_cube(&r, 1000));
        zones[0] = (dg_zone){.pose = {centre, quat_narrow(turn)}, .half_size = {100, 200, 300}};
        vec3 local = random_in_cube(&r, 320);
        vec3 position = vec3_add(centre, quat_rotate(turn, local));
        CHECK_OK(dg_zones_update(&set, &position, TICK, false, NULL));
        CHECK(states[0].active ==
              (fabs(local.x) < 100 && fabs(local.y) < 200 && fabs(local.z) < 300));
    }
}

Test(zones, the_edge_does_not_flicker_within_the_exit_margin) {
    zones[0] = ball(10, 2);
    zones[0].exit_margin = 0.5f;
    const double walk[] = {7.9, 8.1, 7.6, 8.1, 7.4, 7.9};
    for (int i = 0; i < 6; i++) {
        stand(walk[i], TICK);
        CHECK(states[0].active == (i >= 1 && i <= 3));
    }
}

Test(zones, delays_need_an_unbroken_stay_and_dwell_outlasts_them) {
    zones[0] = ball(10, 2);
    zones[0].enter_delay = zones[0].exit_delay = 0.5f;
    zones[0].dwell = 2;
    const struct {
        double x, dt;
        bool active;
    } walk[] = {{1, 0, false},   {10, 0.4, false}, {1, 0.1, false}, {10, 0.4, false},
                {10, 0.2, true}, {1, 1.8, true},   {1, 0.2, false}, {10, 9, true},
                {1, 0.4, true},  {10, 0, true},    {1, 0.4, true},  {1, 0.2, false}};
    for (size_t i = 0; i < sizeof walk / sizeof *walk; i++) {
        stand(walk[i].x, walk[i].dt);
        CHECK(states[0].active == walk[i].active);
    }
}

Test(zones, no_margin_delay_dwell_or_fade_defers_a_cut) {
    for (int i = 0; i < 2; i++) {
        zones[i] = ball(10 + 5 * i, 2);
        zones[i].has_request = true;
        zones[i].exit_margin = zones[i].enter_delay = zones[i].exit_delay = zones[i].dwell = 9;
        zones[i].fade_in = zones[i].fade_out = 9;
    }
    stand(10, 0);
    stand(15, 1);
    CHECK(set.has_winner && set.winner == 0);
    CHECK_OK(dg_zones_update(&set, &(dg_dvec3){.x = 15}, 0, true, NULL));
    CHECK(set.has_winner && set.winner == 1);
    CHECK(!states[0].active && states[0].fade == 0 && states[1].fade == 1);
}

Test(zones, priority_wins_and_the_incumbent_keeps_a_tie) {
    zones[0] = ball(10, 3);
    zones[1] = ball(14, 3);
    zones[2] = ball(12, 0.25f);
    zones[2].priority = 1;
    for (int i = 0; i < 3; i++) zones[i].has_request = true;
    const double walk[] = {16, 12.5, 12, 11.5, 16};
    const uint32_t winners[] = {1, 1, 2, 0, 1};
    for (int i = 0; i < 5; i++) {
        stand(walk[i], TICK);
        CHECK(set.has_winner && set.winner == winners[i]);
    }
    stand(30, TICK);
    CHECK(!set.has_winner);
}

Test(zones, after_a_cut_a_tie_goes_to_the_first_zone_whichever_had_won) {
    zones[0] = ball(10, 3);
    zones[1] = ball(14, 3);
    zones[0].has_request = zones[1].has_request = true;
    stand(16, TICK);
    CHECK(set.winner == 1);
    CHECK_OK(dg_zones_update(&set, &(dg_dvec3){.x = 12}, TICK, true, NULL));
    CHECK(set.has_winner && set.winner == 0);
}

Test(zones, an_overlay_fades_alike_at_any_frame_rate) {
    dg_overlay far_back = dg_overlay_of("orbit.distance", 8, NULL);
    zones[0] = ball_with(10, 2, &far_back, 1);
    zones[0].enter_delay = 0.25f;
    zones[0].fade_out = 4;
    const int rates[] = {1, 7, 30, 240};
    for (int i = 0; i < 4; i++) {
        CHECK_OK(dg_zones_update(&set, &(dg_dvec3){.x = 1}, 0, true, NULL));
        for (int frame = 0; frame < rates[i]; frame++) stand(10, 1.0 / rates[i]);
        CHECK_NEAR(overlaid().orbit.distance, 4 + 4 * 0.75 * 0.75 * (3 - 1.5), 1e-5);
        for (int frame = 0; frame < rates[i]; frame++) stand(1, 1.0 / rates[i]);
        CHECK_NEAR(overlaid().orbit.distance, 6, 1e-5);
    }
}

Test(zones, each_field_belongs_to_the_highest_zone_that_names_it_then_the_first) {
    dg_overlay low[] = {dg_overlay_of("orbit.distance", 5, NULL),
                        dg_overlay_of("orbit.shoulder", 1, NULL)};
    dg_overlay later[] = {dg_overlay_of("orbit.shoulder", 2, NULL),
                          dg_overlay_of("lens.fov_y", 0.5, NULL)};
    dg_overlay high = dg_overlay_of("orbit.distance", 9, NULL);
    zones[0] = ball_with(10, 5, low, 2);
    zones[1] = ball_with(10, 5, later, 2);
    zones[2] = ball_with(10, 1, &high, 1);
    zones[2].priority = 1;
    stand(10, 0);
    dg_rig_def rig = overlaid();
    CHECK(rig.orbit.distance == 9 && rig.orbit.shoulder == 1 && rig.lens.fov_y == 0.5f);
    stand(13, 0.5);
    CHECK_NEAR(overlaid().orbit.distance, 7, 1e-6);
}

Test(zones, the_base_does_not_show_between_neighbours_that_agree) {
    dg_overlay far_back = dg_overlay_of("orbit.distance", 8, NULL);
    zones[0] = ball_with(10, 2, &far_back, 1);
    zones[1] = ball_with(14, 2, &far_back, 1);
    stand(11, 0);
    for (int frame = 0; frame < 70; frame++) {
        stand(13, TICK);
        CHECK_NEAR(overlaid().orbit.distance, 8, 1e-5);
    }
}

Test(zones, vectors_blend_and_what_cannot_changes_halfway) {
    dg_overlay overlays[4] = {dg_overlay_of("collision.mask", 0xF0, NULL),
                              dg_overlay_of("lens.near_clip", 0.5, NULL)};
    const double numbers[] = {-1, 2, 1, 3};
    CHECK_OK(dg_overlay_init(&overlays[2], "orbit.fov_by_pitch", numbers, 4, NULL, NULL));
    CHECK_OK(dg_overlay_init(&overlays[3], "follow.pivot_offset", numbers, 3, NULL, NULL));
    zones[0] = ball_with(10, 2, overlays, 4);
    stand(1, 0);
    stand(10, 0.4);
    dg_rig_def rig = overlaid();
    CHECK(rig.collision.mask == p->rig.collision.mask && rig.lens.near_clip == 0.1f);
    CHECK(rig.orbit.fov_by_pitch.count == 0);
    CHECK_VEC_NEAR(vec3_widen(rig.follow.pivot_offset), vec3_scale(xyz(-1, 2, 1), 0.352), 1e-6);
    stand(10, 0.2);
    rig = overlaid();
    CHECK(rig.collision.mask == 0xF0 && rig.lens.near_clip == 0.5f);
    CHECK(rig.orbit.fov_by_pitch.count == 2 && rig.orbit.fov_by_pitch.keys[1].y == 3);
}

Test(zones, bad_input_is_named_and_changes_nothing) {
    dg_error error;
    dg_overlay overlays[2];
    CHECK(dg_overlay_init(&overlays[0], "orbit.distanse", &(double){1}, 1, NULL, &error) != DG_OK);
    CHECK_CONTAINS(error.message, "orbit.distance");
    zones[1] = ball_with(0, 2, overlays, 1);
    CHECK_STATUS(dg_zones_update(&set, &VEC3_ZERO, 0, false, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, "zones[1].overlays");

    overlays[0] = overlays[1] = dg_overlay_of("aim.pitch_min", 1.5, NULL);
    zones[1].overlay_count = 2;
    CHECK_STATUS(dg_zones_update(&set, &VEC3_ZERO, 0, false, &error), DG_ERROR_ARGUMENT);
    zones[1].overlay_count = 1;
    zones[2].dwell = NAN;
    CHECK_STATUS(dg_zones_update(&set, &VEC3_ZERO, 0, false, &error), DG_ERROR_ARGUMENT);
    zones[2].dwell = 0;
    CHECK_STATUS(dg_zones_update(&set, &VEC3_ZERO, -1, false, &error), DG_ERROR_ARGUMENT);
    CHECK(!set.started && !states[1].active);

    zones[1].has_request = true;
    zones[1].priority = 1;
    stand(0, 0);
    CHECK_STATUS(dg_zones_drive(&set, director_of(p), 0, &p->rig, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.field, "aim.pitch_min");
    CHECK(!set.has_token);
}

Test(zones, a_driven_director_takes_the_winners_shot_even_after_a_new_world) {
    dg_rig_def shoulder = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    zones[0] = ball(10, 2);
    zones[0].has_request = true;
    CHECK_OK(dg_director_add_rig(director_of(p), &shoulder, &zones[0].request.rig, NULL));
    for (int visit = 0; visit < 40; visit++) {
        drive_at(1);
        CHECK(p->sample.rig == 0);
        drive_at(10);
        CHECK(p->sample.rig == zones[0].request.rig && p->sample.events & DG_EVENT_ACTIVATED);
        drive_at(10);
        CHECK(!(p->sample.events & DG_EVENT_ACTIVATED));
    }
    CHECK_OK(dg_director_replace_world(p->director));
    drive_at(10);
    CHECK(p->sample.rig == zones[0].request.rig);
    CHECK_OK(dg_director_replace_world(p->director));
    drive_at(1);
    CHECK(p->sample.rig == 0);
}

Test(zones, a_set_that_outlives_its_director_leaves_the_next_ones_overrides_alone) {
    zones[0] = ball(10, 2);
    zones[0].has_request = true;
    (void)director_of(p);
    drive_at(10);
    dg_director_destroy(p->director);
    p->director = NULL;
    dg_token cutscene;
    CHECK_OK(dg_director_acquire(director_of(p), &(dg_request){.priority = 9}, &cutscene));
    drive_at(1);
    CHECK_OK(dg_director_release(p->director, &cutscene));
}

Test(zones, a_driven_director_eases_out_and_back_without_a_cut_in_centimetres) {
    dg_space space = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    p->frame.scene = NULL;
    dg_overlay far_back = dg_overlay_of("orbit.distance", 800, &space);
    zones[0] = ball_with(1000, 200, &far_back, 1);
    drive_at(100);
    for (int frame = 1; frame <= 130; frame++) {
        drive_at(frame <= 60 ? 1000 : 100);
        double t = fmax(frame <= 60 ? frame * TICK : 2 - frame * TICK, 0);
        CHECK_NEAR(p->sample.distance, 400 + 400 * t * t * (3 - 2 * t), 1e-3);
    }
    CHECK(p->cuts == 0 && !set.has_edited);
}
