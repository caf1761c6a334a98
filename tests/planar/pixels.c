// The 2D face, and snapping.
#include "planar/stage.h"

static dg_rig_def pixel_rig(dg_preset preset, dg_2d_y_axis y_axis) {
    dg_space space = dg_2d_space(y_axis, 16);
    dg_rig_def rig = dg_2d_rig(preset, &space);
    rig.lens.height = 180;
    rig.planar.snap_pixels = 1;
    return rig;
}

static dg_director *camera_for(const dg_rig_def *rig) {
    dg_director *camera = NULL;
    CHECK_OK(dg_director_create(&camera, rig, NULL, NULL));
    return camera;
}

static dg_2d_view view_at(dg_director *camera, double x, double y) {
    dg_2d_frame frame = {
        .dt = TICK, .viewport = {.width = 320, .height = 180}, .target = {.position = {x, y}}};
    dg_2d_view view = {0};
    CHECK_OK(dg_2d_update(camera, &frame, &view));
    return view;
}

Test(pixels, a_followed_sprite_keeps_one_screen_pixel_and_follow_history_is_untouched) {
    dg_rig_def rig = pixel_rig(DG_PRESET_PLATFORMER, DG_2D_Y_DOWN);
    dg_director *snapping = camera_for(&rig);
    rig.planar.snap_pixels = 0;
    dg_director *smooth = camera_for(&rig);
    double pixel = 0;
    double last = -HUGE_VAL;
    int naive_changes = 0;
    for (int i = 0; i < 600; i++) {
        double x = 37 * TICK * i;
        dg_2d_view view = view_at(snapping, x, 0);
        CHECK(vec2_equal(view.center, view_at(smooth, x, 0).center));
        CHECK(view.snapped_center.x == round(view.snapped_center.x));
        CHECK_NEAR(view.snapped_center.x + view.remainder.x, view.center.x, 1e-6);
        CHECK(fabsf(view.remainder.x) < 1 && view.snapped_center.x >= last);
        last = view.snapped_center.x;
        if (i <= 240) pixel = round(x) - last;
        CHECK_NEAR(round(x) - last, pixel, 0);
        naive_changes += i > 240 && round(x) - round(view.center.x) != pixel;
    }
    CHECK_AT_LEAST(naive_changes, 1);
    dg_director_destroy(snapping);
    dg_director_destroy(smooth);
}

Test(pixels, a_resting_view_does_not_shiver_while_the_sprite_moves) {
    dg_rig_def rig = pixel_rig(DG_PRESET_TOP_DOWN, DG_2D_Y_UP);
    rig.look_ahead.time = 0;
    dg_director *camera = camera_for(&rig);
    for (int i = 0; i < 100; i++) {
        dg_2d_view view = view_at(camera, 10.4 + 5 * sin(0.1 * i), 20.7);
        CHECK(vec2_equal(view.snapped_center, (vec2){10, 21}));
    }
    dg_director_destroy(camera);
}

Test(pixels, y_down_is_the_mirror_of_y_up) {
    for (int sign = -1; sign <= 1; sign += 2) {
        dg_rig_def rig = pixel_rig(DG_PRESET_PLATFORMER, sign < 0 ? DG_2D_Y_DOWN : DG_2D_Y_UP);
        rig.planar.roll = 0.25f;
        rig.planar.focus_distance = 0;
        rig.framing.y = 0.5f;
        rig.lens.height = 90;
        dg_director *camera = camera_for(&rig);
        dg_2d_view view = view_at(camera, 100, 50);
        CHECK_NEAR(view.center.x, 100, 1e-6);
        CHECK_NEAR(view.center.y, 50 + sign * 16, 1e-6);
        CHECK_NEAR(view.angle, sign * 0.25, 1e-6);
        CHECK(view.zoom == 2 && view.room == DG_NO_ROOM);
        CHECK_NEAR(view.visible.max.x, 100 + 80 * cos(0.25) + 45 * sin(0.25), 1e-4);
        CHECK_NEAR(view.center.y - view.visible.min.y, 80 * sin(0.25) + 45 * cos(0.25), 1e-4);
        dg_director_destroy(camera);
    }
}

Test(pixels, the_face_refuses_what_is_not_2d) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16);
    dg_rig_def rig;
    CHECK_STATUS(dg_2d_rig_init(&rig, DG_PRESET_SHOULDER, &space), DG_ERROR_ARGUMENT);
    rig = dg_rig_preset(DG_PRESET_TOP_DOWN, &space);
    dg_director *camera = camera_for(&rig);
    dg_2d_frame frame = {.viewport = {.width = 320, .height = 180}};
    dg_2d_view view = {.zoom = 7};
    CHECK_STATUS(dg_2d_update(camera, &frame, &view), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(camera), "XY plane");
    CHECK_CONTAINS(dg_director_error(camera), "planar.pitch");
    dg_sample sample;
    CHECK_STATUS(dg_director_get_sample(camera, &sample), DG_ERROR_NOT_FOUND);
    frame.target.facing = NAN;
    CHECK_STATUS(dg_2d_update(camera, &frame, &view), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(camera), "facing");
    CHECK_STATUS(dg_2d_update(camera, NULL, &view), DG_ERROR_ARGUMENT);
    CHECK(view.zoom == 7);
    dg_director_destroy(camera);
}

Test(pixels, a_turned_2d_view_projects_and_picks_as_its_sample_does) {
    for (dg_2d_y_axis y_axis = DG_2D_Y_DOWN; y_axis <= DG_2D_Y_UP; y_axis++) {
        dg_rig_def rig = pixel_rig(DG_PRESET_TOP_DOWN, y_axis);
        rig.planar.roll = 0.4f;
        dg_director *camera = camera_for(&rig);
        dg_frame frame = {.viewport = {30, 20, 640, 360},
                          .targets = &(dg_target){.position = {100, 50, 0}},
                          .target_count = 1};
        dg_sample sample;
        dg_2d_view view;
        CHECK_OK(dg_director_update(camera, &frame, &sample));
        CHECK_OK(dg_2d_view_of(&sample, &view));
        dg_director_destroy(camera);

        dg_screen_point wanted;
        dg_vec2 pixel;
        dg_dvec2 point = {160, 30};
        CHECK_OK(dg_sample_project(&sample, &rig.space, &(dg_dvec3){160, 30, 0}, &wanted));
        CHECK_OK(dg_2d_project(&view, &rig.space, &point, &pixel));
        CHECK_NEAR(pixel.x, wanted.pixel.x, 1e-2);
        CHECK_NEAR(pixel.y, wanted.pixel.y, 1e-2);
        CHECK_OK(dg_2d_pick(&view, &rig.space, &wanted.pixel, &point));
        CHECK_NEAR(point.x, 160, 1e-2);
        CHECK_NEAR(point.y, 30, 1e-2);
        CHECK(dg_2d_pick(&(dg_2d_view){0}, &rig.space, &pixel, &point) == DG_ERROR_ARGUMENT);
    }
}
