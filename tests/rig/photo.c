// Photo mode, in a game that is paused.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(photo);

static dg_flight flight;

static void fly(dg_flight_input input, double seconds) {
    input.scene = p->frame.scene;
    for (int i = 0; i < lround(seconds / TICK); i++) {
        dg_sample before = p->sample;
        CHECK_OK(dg_flight_apply(&flight, &input, TICK));
        play_frame(p, 0);
        CHECK_VEC_NEAR(p->sample.position, before.position, 0.6);
    }
    CHECK(p->cuts == 0);
}

static void pause_and_enter(void) {
    add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
    p->hero.position = xyz(30, 0, 30);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_PHOTO, NULL);
    dg_rig_id photo = add_rig(p, "photo", rig);
    play_frame(p, TICK);
    p->frame.has_unscaled_dt = true;
    p->frame.unscaled_dt = TICK;
    flight = dg_flight_from_settings(&rig.flight, NULL);
    CHECK_OK(dg_flight_take_over(&flight, &p->sample));
    p->frame.flight = &flight;
    change_to(p, photo, NULL);
}

static void start_again_with(dg_rig_def rig) {
    playground_free(p);
    p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig = rig;
}

Test(photo, it_starts_from_the_games_picture_and_goes_back_to_it) {
    pause_and_enter();
    dg_sample game = p->sample;
    fly((dg_flight_input){0}, 1);
    CHECK(!p->sample.blend.active);
    CHECK_VEC_NEAR(p->sample.position, game.position, 1e-6);
    fly((dg_flight_input){.move.x = 1, .roll = 1, .zoom = 1, .stick.x = -0.5f}, 2);
    change_to(p, 0, NULL);
    fly((dg_flight_input){0}, 1);
    CHECK(!p->sample.blend.active && p->sample.lens.fov_y == game.lens.fov_y);
    CHECK_VEC_NEAR(p->sample.position, game.position, 1e-6);
}

Test(photo, it_stays_on_its_tether_and_slides_along_the_end) {
    pause_and_enter();
    vec3 pivot = p->sample.pivot;
    for (int i = 0; i < 400; i++) {
        fly((dg_flight_input){.move = {0.5f, -1}, .boost = 1}, TICK);
        CHECK_AT_MOST(vec3_distance(p->sample.position, pivot), 10 + 1e-6);
    }
    CHECK_NEAR(vec3_distance(p->sample.position, pivot), 10, 1e-3);
    fly((dg_flight_input){.move.y = 1}, 0.2);
    CHECK_AT_MOST(vec3_distance(p->sample.position, pivot), 9.9);
}

Test(photo, roll_and_zoom_stop_at_their_limits_and_the_look_slows_with_the_zoom) {
    pause_and_enter();
    vec3 forward = forward_of(&p->sample);
    fly((dg_flight_input){.roll = 1, .zoom = 1}, 4);
    CHECK_VEC_NEAR(forward_of(&p->sample), forward, 1e-6);
    CHECK_VEC_NEAR(quat_up(rotation_of(&p->sample)), VEC3_RIGHT, 1e-6);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), tan(30 * DEG) / 8, 1e-6);
    fly((dg_flight_input){.mouse.x = 80}, TICK);
    CHECK_NEAR(dg_look_angles(forward_of(&p->sample), 0).yaw, -1 * DEG, 1e-6);
    fly((dg_flight_input){.zoom = -1}, 4);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), tan(30 * DEG) * 2, 1e-6);
}

Test(photo, an_ordinary_blend_still_waits_for_the_end_of_a_pause) {
    dg_rig_id shoulder = add_rig(p, "aim", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    play_frame(p, TICK);
    p->frame.has_unscaled_dt = true;
    p->frame.unscaled_dt = 0.2;
    change_to(p, shoulder, NULL);
    for (int i = 0; i < 5; i++) play_frame(p, 0);
    CHECK(p->sample.blend.active && p->sample.blend.weight == 0);
}

Test(photo, it_takes_over_from_another_flight_with_no_cut) {
    p->rig = dg_rig_preset(DG_PRESET_FLY, NULL);
    flight = dg_flight_default(NULL);
    flight.position = xyz(0, 2, 0);
    p->frame.flight = &flight;
    pause_and_enter();
    fly((dg_flight_input){0}, 1);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 2, 0), 1e-6);
}

Test(photo, after_a_shot_with_no_boom_it_is_tethered_to_the_player) {
    dg_rig_def rigs[] = {fixed_rig(xyz(30, 3, 38)), tracking_rig(xyz(36, 3, 34)), p->rig};
    rigs[2].lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    for (int i = 0; i < 3; i++) {
        start_again_with(rigs[i]);
        pause_and_enter();
        for (int frame = 0; frame < 60; frame++) play_frame(p, 0);
        fly((dg_flight_input){.move.y = -1, .boost = 1}, 4);
        CHECK_NEAR(vec3_distance(p->sample.position, xyz(30, 1.5, 30)), 10, 1e-3);
    }
}

Test(photo, it_keeps_the_lens_that_it_takes_over) {
    p->rig.lens.fov_y = (float)(35 * DEG);
    pause_and_enter();
    fly((dg_flight_input){0}, 1);
    CHECK_NEAR(p->sample.lens.fov_y, 35 * DEG, 1e-6);
    fly((dg_flight_input){.zoom = 1}, 4);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), tan(17.5 * DEG) / 8, 1e-6);
}

Test(photo, entered_again_on_the_way_out_it_keeps_its_roll) {
    pause_and_enter();
    fly((dg_flight_input){.roll = 1}, 1);
    change_to(p, 0, NULL);
    fly((dg_flight_input){0}, 3 * TICK);
    vec3 up = quat_up(rotation_of(&p->sample));
    CHECK_OK(dg_flight_take_over(&flight, &p->sample));
    change_to(p, 1, NULL);
    fly((dg_flight_input){0}, 1);
    CHECK_AT_LEAST(up.x, 0.5);
    CHECK_VEC_NEAR(quat_up(rotation_of(&p->sample)), up, 1e-5);
}

Test(photo, it_comes_back_from_beyond_a_wall_with_no_cut) {
    for (int i = 0; i < 2; i++) {
        start_again_with(dg_rig_preset(i ? DG_PRESET_ADVENTURE : DG_PRESET_THIRD_PERSON, NULL));
        add_box(p, xyz(10, 0, 30.5), xyz(50, 4, 31));
        pause_and_enter();
        fly((dg_flight_input){.rise = 1}, 2);
        for (int frame = 0; frame < 60; frame++) {
            flight.position.z += 0.08;
            play_frame(p, 0);
        }
        change_to(p, 0, &(dg_transition){.duration = 1});
        fly((dg_flight_input){0}, 1.5);
        CHECK(sight_is_clear(p, p->sample.position, xyz(30, 1.5, 30)));
    }
}
