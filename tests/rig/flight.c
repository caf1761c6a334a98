// A flight in a scene, and the rig that shows it.
#include "support/fixture.h"
#include "support/random.h"

static dg_flight flight;

static void set_up_flight(void) {
    set_up();
    p->rig = dg_rig_preset(DG_PRESET_FLY, NULL);
    flight = dg_flight_default(NULL);
    p->frame.flight = &flight;
    p->frame.target_count = 0;
}

TestSuite(flying, .init = set_up_flight, .fini = tear_down);

static void fly_for(dg_flight_input input, double seconds) {
    for (long frames = lround(seconds / TICK); frames > 0; frames--) {
        input.scene = p->frame.scene;
        CHECK_OK(dg_flight_apply(&flight, &input, TICK));
        play_frame(p, TICK);
    }
}

Test(flying, the_picture_is_exactly_the_flight_and_needs_no_target) {
    flight.settings.fixed_up = false;
    fly_for((dg_flight_input){.move = {0, 1}, .stick = {0.3f, 1}, .roll = 1, .boost = 1}, 2);
    dg_quat q = flight.rotation;
    CHECK_VEC_NEAR(p->sample.position, flight.position, 1e-9);
    CHECK_NEAR(fabs(quat_dot(rotation_of(&p->sample), (quat){q.x, q.y, q.z, q.w})), 1, 1e-6);
    CHECK(p->cuts == 0 && p->sample.quality == 0);
}

Test(flying, slides_along_a_wall_and_stops_in_a_corner) {
    add_box(p, xyz(-50, -50, -3), xyz(50, 50, -2));
    add_box(p, xyz(20, -50, -50), xyz(21, 50, 50));
    dg_flight_input input = {.move = {0.6f, 0.8f}};
    fly_for(input, 2);
    CHECK_NEAR(flight.position.z, -2 + flight.settings.radius, 0.01);
    CHECK_VEC_NEAR(vec3_widen(flight.velocity), xyz(0.6 * flight.settings.speed, 0, 0), 1e-3);
    fly_for(input, 3);
    CHECK_VEC_NEAR(flight.position, xyz(19.7, 0, -1.7), 0.01);
    CHECK(vec3_length(vec3_widen(flight.velocity)) < 1e-6 && p->cuts == 0);
}

Test(flying, passes_through_the_bodies_that_it_and_its_target_ignore) {
    uint64_t ship = add_box(p, xyz(-1, -1, -3), xyz(1, 1, -2));
    p->solid_layers = 0;
    p->hero = (dg_target){.ignore = &ship, .ignore_count = 1};
    p->frame.target_count = 1;
    fly_for((dg_flight_input){.move = {0, 1}, .filter = {.ignore = &ship, .ignore_count = 1}}, 1);
    CHECK(p->sample.position.z < -6 && p->cuts == 0);
}

Test(flying, is_pushed_aside_by_a_moving_wall) {
    uint64_t wall = add_box(p, xyz(1, -5, -5), xyz(2, 5, 5));
    for (int i = 1; i <= 60; i++) {
        move_block(p, wall, xyz(1.5 - i * 0.05, 0, 0));
        fly_for((dg_flight_input){.rise = 0}, TICK);
    }
    CHECK_NEAR(flight.position.x, -2 - flight.settings.radius, 0.01);
}

Test(flying, never_crosses_or_touches_thin_walls_at_any_speed) {
    rng r = {5};
    for (int i = 0; i < 40; i++) {
        vec3 centre = vec3_scale(random_direction(&r), random_between(&r, 4, 7));
        add_block(p, (block){centre, {2, 2, 0.01}, random_rotation(&r), 1});
    }
    int contacts = 0;
    for (int i = 0; i < 150; i++) {
        CHECK_OK(
            dg_flight_set_pose(&flight, &(dg_pose){.rotation = quat_narrow(random_rotation(&r))}));
        flight.speed_scale = (float)random_between(&r, 1, 20);
        for (int frame = 0; frame < 8; frame++) {
            CHECK_OK(dg_flight_apply(
                &flight, &(dg_flight_input){.move = {0, 1}, .scene = p->frame.scene}, 0.1));
            double room = clearance(p, flight.position) - flight.settings.radius;
            CHECK_AT_LEAST(room, -1e-4);
            contacts += room < 0.01;
        }
    }
    CHECK_AT_LEAST(contacts, 30);

    add_box(p, xyz(-1e3, -1e3, -100.01), xyz(1e3, 1e3, -100));
    CHECK_OK(dg_flight_set_pose(&flight, &(dg_pose){{0, 0, -50}, {.w = 1}}));
    flight.speed_scale = 100;
    CHECK_OK(
        dg_flight_apply(&flight, &(dg_flight_input){.move = {0, 1}, .scene = p->frame.scene}, 1));
    CHECK_NEAR(flight.position.z, -100 + flight.settings.radius, 0.01);
}

static dg_query_result no_answer(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(flying, stays_put_when_the_scene_has_no_answer) {
    dg_scene scene = {.sweep = no_answer, .overlap = no_answer};
    CHECK_STATUS(dg_flight_apply(&flight, &(dg_flight_input){.rise = 1, .scene = &scene}, 1),
                 DG_ERROR_SCENE);
    CHECK(vec3_is_zero(flight.position));
}

Test(flying, setting_the_pose_cuts_and_a_warp_does_not) {
    fly_for((dg_flight_input){.move = {0, 1}}, 0.2);
    dg_pose portal = {{100, 0, 0}, quat_narrow(dg_quat_yaw_pitch(1, 0))};
    CHECK_OK(dg_flight_warp(&flight, &portal));
    CHECK_OK(dg_director_warp(p->director, &portal));
    fly_for((dg_flight_input){.move = {0, 1}}, TICK);
    CHECK(p->cuts == 0);
    CHECK_NEAR(vec3_length(vec3_widen(p->sample.listener.velocity)),
               vec3_length(vec3_widen(flight.velocity)), 0.2);

    CHECK_OK(dg_flight_set_pose(&flight, &portal));
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT);
}

Test(flying, without_a_flight_it_orbits_the_target_and_cuts_when_one_arrives) {
    p->frame.flight = NULL;
    CHECK(try_frame(p, TICK) == DG_ERROR_TARGET_LOST);
    p->frame.target_count = 1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, p->rig.orbit.distance), 1e-6);
    p->frame.flight = &flight;
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_TELEPORT && vec3_is_zero(p->sample.position));
}

Test(flying, takes_over_from_a_shot_without_moving_and_holds_when_it_is_left) {
    dg_rig_def fly = p->rig;
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    p->frame.target_count = 1;
    p->aim = dg_aim_default(NULL);
    play_frame(p, TICK);
    dg_pose start = dg_sample_pose(&p->sample);
    dg_rig_id id = 0;
    CHECK_OK(dg_director_add_rig(p->director, &fly, &id, NULL));
    CHECK_OK(dg_flight_set_pose(&flight, &start));
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = id}));
    for (int i = 0; i < 90; i++) {
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, start.position, 1e-5);
    }

    fly_for((dg_flight_input){.rise = 1}, 0.5);
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.rig = 0}));
    p->frame.flight = NULL;
    play_for(p, 0.1);
    CHECK(p->sample.blend.active && p->cuts == 0);
    CHECK_VEC_NEAR(p->sample.blend.from.pose.position, flight.position, 1e-9);
}

Test(flying, a_broken_flight_or_one_of_another_space_is_refused) {
    flight.position.x = NAN;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    flight = dg_flight_default(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100});
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(p->director), "flight.space is");
}
