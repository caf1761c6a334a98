// How much of the picture is cut: a window in the open, and all of it from inside a wall.
#include "cutaway/oracle.h"

static float immersion_of(const playground *p) { return p->sample.cutaway.window.immersion; }

Test(window, the_immersion_is_full_before_the_camera_is_in_a_wall_and_gets_there_by_degrees) {
    playground *p = level_playground();
    add_wall(p, xyz(-20, -5, 7), xyz(20, 20, 20), CAVE_CUTTABLE);
    for (int i = 0; i < 240; i++) {
        float before = immersion_of(p);
        p->hero.position.z = 5 * (1 - fabs(i / 120.0 - 1));
        play_frame(p, TICK);
        if (p->sample.position.z > 7 - p->sample.guard_radius) CHECK(immersion_of(p) == 1);
        // On the way out it waits for 0.3 s, or 0.75 m.
        if (p->sample.position.z < (i < 120 ? 5.5 : 4.75)) CHECK(immersion_of(p) == 0);
        CHECK_AT_MOST(fabsf(immersion_of(p) - before), 0.15);
    }
    playground_free(p);
}

Test(window, a_quick_turn_into_a_wall_is_foreseen) {
    playground *p = level_playground();
    add_wall(p, xyz(1, -5, -20), xyz(20, 20, 20), CAVE_CUTTABLE);
    double turned = 0;
    for (int i = 0; i < 90; i++) {
        float before = immersion_of(p);
        if (i >= 30) turned = fmin(turned + DG_TAU * TICK, DG_PI);
        p->aim.yaw = turned - DG_PI / 2;
        play_frame(p, TICK);
        CHECK_AT_MOST(fabsf(immersion_of(p) - before), 0.15);
    }
    CHECK(immersion_of(p) == 1);
    playground_free(p);
}

Test(window, a_camera_that_went_through_a_wall_stays_immersed_in_the_air_beyond_it) {
    playground *p = level_playground();
    add_wall(p, xyz(-20, -5, 5), xyz(20, 20, 5.1), CAVE_CUTTABLE);
    for (int i = 0; i < 300; i++) {
        p->hero.position.z = fmin(2 * i * TICK, 4);
        play_frame(p, TICK);
    }
    CHECK(p->sample.position.z > 7 && immersion_of(p) == 1);
    playground_free(p);
}

Test(window, rock_that_appears_round_the_camera_or_an_unanswered_scene_immerses_it_at_once) {
    for (int is_answered = 0; is_answered < 2; is_answered++) {
        playground *p = level_playground();
        if (!is_answered) p->config.query_budget = DG_RESERVED_QUERIES;
        play_frame(p, TICK);
        if (is_answered) add_wall(p, xyz(-20, -5, 1), xyz(20, 20, 20), CAVE_CUTTABLE);
        play_frame(p, TICK);
        CHECK(immersion_of(p) == 1 && p->sample.cutaway.aperture.openness == 1);
        playground_free(p);
    }
}

Test(window, the_subject_sees_from_its_eyes_or_from_under_a_low_roof) {
    playground *p = level_playground();
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.cutaway.sight, xyz(0, 0.92 * p->rig.cutaway.body_height, 0), 1e-6);
    add_wall(p, xyz(-1, 1.1, -1), xyz(1, 1.15, 1), CAVE_CUTTABLE);
    play_frame(p, TICK);
    CHECK_BETWEEN(p->sample.cutaway.sight.y, 0.8, 1.05);
    playground_free(p);
}

Test(window, it_does_not_shrink_back_between_two_walls_that_are_close_together) {
    playground *p = level_playground();
    for (int i = 0; i < 2; i++)
        add_wall(p, xyz(2 + 3 * i, -5, 2), xyz(3 + 3 * i, 20, 20), CAVE_CUTTABLE);
    for (int i = 0; i < 90; i++) {
        p->hero.position.x += 4 * TICK;
        play_frame(p, TICK);
        if (p->sample.position.x > 2) CHECK(immersion_of(p) == 1);
    }
    playground_free(p);
}

Test(window, the_sight_keeps_off_a_wall_that_the_subject_touches) {
    playground *p = level_playground();
    add_wall(p, xyz(0.01, -5, -20), xyz(1, 20, 20), CAVE_CUTTABLE);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.cutaway.sight.x, -0.04, 1e-6);
    playground_free(p);
}

Test(window, an_isometric_view_has_a_window_behind_a_hut_and_is_immersed_indoors) {
    playground *p = level_playground();
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    add_wall(p, xyz(-99, -1, -99), xyz(99, 0, 99), CAVE_CUTTABLE);
    add_wall(p, xyz(4, 0, 1), xyz(7, 3, 3), CAVE_CUTTABLE);
    // A roof, with a skylight in the camera's way at x = 20.
    add_wall(p, xyz(10, 3, -30), xyz(19.5, 3.2, 30), CAVE_CUTTABLE);
    add_wall(p, xyz(20.5, 3, -30), xyz(40, 3.2, 30), CAVE_CUTTABLE);
    for (int i = 0; i < 500; i++) {
        float before = immersion_of(p);
        p->hero.position.x += 3 * TICK;
        play_frame(p, TICK);
        double x = p->hero.position.x;
        if (x > 5 && x < 6) CHECK(p->sample.cutaway.aperture.openness == 1);
        if (x < 9.9 || x > 12) CHECK(immersion_of(p) == (x > 12));
        CHECK_AT_MOST(fabsf(immersion_of(p) - before), 0.15);
    }
    playground_free(p);
}
