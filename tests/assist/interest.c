// Points of interest, in 3D and in 2D.
#include "support/fixture.h"

#include <dollygrip/2d.h>

PLAYGROUND_SUITE(interest);

static dg_point_of_interest points[2];
static bool aim_follows = true;

static double yaw_of_view(void) { return dg_look_angles(forward_of(&p->sample), 0).yaw; }

// It is 10 m to the left.
static double yaw_drawn_by(float radius, float weight) {
    playground_free(p);
    p = playground_new(DG_PRESET_THIRD_PERSON);
    p->aim = dg_aim_default(NULL);
    p->aim.follows_rig = aim_follows;
    points[0] = (dg_point_of_interest){{-10, 1.5, 0}, radius, weight};
    p->frame.interests = points;
    p->frame.interest_count = 1;
    for (int i = 0; i < 480; i++) {
        double before = i ? yaw_of_view() : 0;
        play_frame(p, TICK);
        CHECK_BETWEEN((yaw_of_view() - before) / TICK, -1e-3, 60.01 * DEG);
    }
    return yaw_of_view();
}

Test(interest, a_point_draws_the_view_by_its_weight_and_its_distance) {
    CHECK_NEAR(yaw_drawn_by(20, 1), 90 * DEG, 0.1 * DEG);
    CHECK(yaw_drawn_by(20, 0) == 0);
    CHECK_NEAR(yaw_drawn_by(20, 0.5f), 45 * DEG, 0.1 * DEG);
    CHECK_NEAR(yaw_drawn_by(10 / 0.75f, 1), 45 * DEG, 0.1 * DEG);
    CHECK(yaw_drawn_by(10, 1) == 0);
}

Test(interest, two_points_share_the_view_by_weight) {
    points[0] = (dg_point_of_interest){{-10, 1.5, -10}, 40, 3};
    points[1] = (dg_point_of_interest){{10, 1.5, -10}, 40, 1};
    p->frame.interests = points;
    p->frame.interest_count = 2;
    play_for(p, 8);
    CHECK_NEAR(yaw_of_view(), atan(0.5), 0.1 * DEG);
}

Test(interest, the_view_goes_back_when_the_point_is_taken_away) {
    for (int i = 0; i < 2; i++) {
        aim_follows = i;
        CHECK_NEAR(yaw_drawn_by(20, 1), 90 * DEG, 0.1 * DEG);
        p->frame.interest_count = 0;
        play_for(p, 10);
        CHECK_NEAR(yaw_of_view(), 0, 0.01 * DEG);
    }
}

Test(interest, input_makes_it_let_go_until_the_point_has_been_left) {
    yaw_drawn_by(20, 1);
    p->aim.yaw -= 0.5;
    play_for(p, 6);
    CHECK_NEAR(yaw_of_view(), 90 * DEG - 0.5, 0.1 * DEG);
    points[0].radius = 5;
    play_frame(p, TICK);
    points[0].radius = 20;
    play_for(p, 8);
    CHECK_NEAR(yaw_of_view(), 90 * DEG, 0.1 * DEG);
}

Test(interest, a_point_lets_go_gently_behind_a_wall_but_not_inside_its_own_tower) {
    yaw_drawn_by(20, 1);
    add_box(p, xyz(-11, 0, -1), xyz(-9, 9, 1));
    play_for(p, 2);
    CHECK_NEAR(yaw_of_view(), 90 * DEG, 0.1 * DEG);
    uint64_t wall = add_box(p, xyz(-6, 0, -9), xyz(-5, 9, 9));
    double rate = 0;
    for (int i = 0; i < 1200; i++) {
        if (i == 600) {
            CHECK_NEAR(yaw_of_view(), 0, 0.1 * DEG);
            move_block(p, wall, xyz(0, -99, 0));
        }
        double before = yaw_of_view();
        play_frame(p, TICK);
        CHECK_NEAR((yaw_of_view() - before) / TICK, rate, 15 * DEG);
        rate = (yaw_of_view() - before) / TICK;
    }
    CHECK_NEAR(yaw_of_view(), 90 * DEG, 0.1 * DEG);
}

Test(interest, a_rig_that_aims_is_not_drawn) {
    p->rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    points[0] = (dg_point_of_interest){{-10, 1.5, 0}, 20, 1};
    p->frame.interests = points;
    p->frame.interest_count = 1;
    play_for(p, 3);
    CHECK(yaw_of_view() == 0);
}

Test(interest, a_bad_point_is_named) {
    points[1] = points[0] = (dg_point_of_interest){.radius = 1};
    points[1].radius = 0;
    p->frame.interests = points;
    p->frame.interest_count = 2;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_last_error()->message, "interests[1].radius");
}

Test(interest, a_2d_view_slides_to_it_keeps_the_hero_and_its_room_and_lets_go) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16);
    dg_rig_def rig = dg_2d_rig(DG_PRESET_TOP_DOWN, &space);
    dg_director *camera;
    CHECK_OK(dg_director_create(&camera, &rig, NULL, NULL));
    points[0] = (dg_point_of_interest){{160, -64, 0}, 4000, 1};
    dg_2d_frame frame = {
        .dt = TICK, .viewport = {0, 0, 1280, 720}, .interests = points, .interest_count = 1};
    dg_2d_view view;
    for (int i = 0; i < 300; i++) CHECK_OK(dg_2d_update(camera, &frame, &view));
    CHECK_VEC_NEAR(xyz(view.center.x, view.center.y, 0), xyz(80, -32, 0), 0.1);

    points[0].position.x = 1600;
    for (int i = 0; i < 300; i++) CHECK_OK(dg_2d_update(camera, &frame, &view));
    CHECK_BETWEEN(view.visible.min.x, -70, -50);
    frame.rooms = &(dg_planar_room){.rect = {{-900, -300}, {250, 300}}};
    frame.room_count = 1;
    CHECK_OK(dg_2d_update(camera, &frame, &view));
    CHECK_NEAR(view.visible.max.x, 250, 1e-3);

    for (int i = 0; i < 400; i++) {
        frame.target.position.x -= i < 60 ? 64 * TICK : 0;
        CHECK_OK(dg_2d_update(camera, &frame, &view));
    }
    CHECK_NEAR(view.center.x, frame.target.position.x, 16);
    dg_director_destroy(camera);
}
