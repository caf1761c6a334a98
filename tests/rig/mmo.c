// The mmo preset, driven as a game would: devices, capture, aim, director.
#include "support/fixture.h"

static dg_capture capture;

static void set_up_mmo(void) {
    set_up();
    p->rig = dg_rig_preset(DG_PRESET_MMO, NULL);
    p->aim = dg_aim_from_settings(&p->rig.aim, NULL);
}

TestSuite(mmo, .init = set_up_mmo, .fini = tear_down);

static void use_mouse(bool button, dg_vec2 movement, float notches) {
    dg_capture_output mouse;
    CHECK_OK(dg_capture_update(&capture, &(dg_capture_input){.button = button, .mouse = movement},
                               &mouse));
    CHECK_OK(dg_aim_apply(&p->aim, &(dg_aim_input){.mouse = mouse.mouse, .zoom = notches}, TICK));
    play_frame(p, TICK);
}

static void check_view(double yaw, double pitch, double distance) {
    vec3 sight = direction_of(yaw, pitch);
    CHECK_VEC_NEAR(forward_of(&p->sample), sight, 1e-6);
    CHECK_VEC_NEAR(p->sample.position, vec3_along(xyz(0, 1.7, 0), sight, -distance), 1e-5);
    CHECK_NEAR(p->sample.distance, distance, 1e-5);
}

Test(mmo, starts_eight_metres_behind_the_characters_yaw_and_looks_down) {
    CHECK_OK(dg_aim_set(&p->aim, 2, p->aim.pitch));
    play_frame(p, TICK);
    check_view(2, -18 * DEG, 8);
    CHECK(p->sample.lens.far_clip == 50000);
}

Test(mmo, orbits_only_while_the_mouse_is_captured) {
    use_mouse(false, (dg_vec2){100, 50}, 0);
    check_view(0, -18 * DEG, 8);
    use_mouse(true, (dg_vec2){0, 0}, 0);
    use_mouse(true, (dg_vec2){100, 50}, 0);
    check_view(-0.3, -18 * DEG - 0.15, 8);
}

Test(mmo, pitch_stops_at_its_limits) {
    use_mouse(true, (dg_vec2){0, 0}, 0);
    use_mouse(true, (dg_vec2){0, 5000}, 0);
    check_view(0, -65 * DEG, 8);
    use_mouse(true, (dg_vec2){0, -5000}, 0);
    check_view(0, 35 * DEG, 8);
}

Test(mmo, zooms_by_a_metre_between_two_and_eighteen_whether_captured_or_not) {
    for (int i = 1; i <= 9; i++) {
        use_mouse(i > 4, (dg_vec2){0, 0}, 1);
        check_view(0, -18 * DEG, fmax(8 - i, 2));
    }
    for (int i = 1; i <= 20; i++) {
        use_mouse(i < 4, (dg_vec2){0, 0}, -1);
        check_view(0, -18 * DEG, fmin(2 + i, 18));
    }
}

static float at_most_three(void *user, const dg_distance_query *query) {
    (void)user, (void)query;
    return 3;
}

Test(mmo, the_requested_zoom_outlasts_a_policy_that_shortens_it) {
    dg_scene scene = {.distance_policy = at_most_three};
    p->frame.scene = &scene;
    use_mouse(false, (dg_vec2){0, 0}, -2);
    check_view(0, -18 * DEG, 3);
    CHECK_NEAR(p->sample.requested_distance, 10, 1e-5);
    p->frame.scene = NULL;
    play_frame(p, TICK);
    check_view(0, -18 * DEG, 10);
    CHECK(p->sample.queries == 0);
}
