#include "strategy/table.h"

Test(viewer, panning_for_100000_frames_keeps_the_radius_and_resting_never_creeps) {
    table *t = table_new(DG_PRESET_VIEWER);
    t->p->frame.scene = NULL;
    CHECK_OK(dg_viewer_fly_to(&t->viewer, &(dg_vantage){{0, 0, 0}, 0.3, -0.4, 10}, 0));
    for (int i = 0; i < 100000; i++) {
        dg_viewer_input input = {.pan = {(float)cos(i * 1e-4), (float)sin(i * 1e-3)}};
        CHECK_OK(dg_viewer_apply(&t->viewer, &input, TICK));
        if (i % 100) continue;
        play_frame(t->p, TICK);
        CHECK_NEAR(vec3_distance(t->p->sample.position, t->viewer.view.focus), 10, 1e-9);
    }
    viewer_play(t, IDLE_VIEWER, 2);
    vec3 eye = t->p->sample.position;
    viewer_play(t, IDLE_VIEWER, 20);
    CHECK(vec3_equal(t->p->sample.position, eye));
    table_free(t);
}

Test(viewer, a_drag_orbits_about_the_focus_and_stops_at_the_pole) {
    table *t = table_new(DG_PRESET_VIEWER);
    viewer_step(t, (dg_viewer_input){.drag_turn = true, .mouse = {200, 100}}, TICK);
    viewer_play(t, IDLE_VIEWER, 1);
    CHECK_VEC_NEAR(t->p->sample.position, vec3_scale(direction_of(-30 * DEG, -50 * DEG), -5), 1e-5);
    viewer_play(t, (dg_viewer_input){.turn = {0, -1}}, 2);
    CHECK_VEC_NEAR(t->p->sample.position, xyz(0, 5, 0), 1e-5);
    table_free(t);
}

Test(viewer, zoom_and_drag_hold_the_surface_under_the_cursor) {
    for (int parallel = 0; parallel < 2; parallel++) {
        table *t = table_new(DG_PRESET_VIEWER);
        if (parallel) {
            t->p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
            t->viewer.radius = 4;
        }
        add_box(t->p, xyz(-1, -1, -1), xyz(1, 1, 1));
        t->pixel = (dg_vec2){1100, 480};
        viewer_step(t, IDLE_VIEWER, TICK);
        vec3 held = seen_at(t, t->pixel);
        for (int i = 0; i < 120; i++) {
            if (i > 60) t->pixel = (dg_vec2){t->pixel.x - 9, t->pixel.y + 4};
            viewer_step(t, (dg_viewer_input){.zoom = i < 8 ? 1.0f : 0, .drag = i >= 60}, TICK);
            CHECK_AT_MOST(pixels_off(t, held), 0.05);
        }
        CHECK_NEAR(t->viewer.view.distance, 5 / pow(t->viewer.settings.zoom_ratio, 8), 1e-6);
        table_free(t);
    }
}

// The share of the picture's width or height, from its centre, at which a point is drawn.
static double reach_on_screen(const dg_sample *sample, vec3 point) {
    dg_screen_point found = on_screen(sample, point);
    CHECK(found.side == DG_SCREEN_INSIDE);
    return fmax(fabs(2.0 * found.pixel.x / sample->viewport.width - 1),
                fabs(2.0 * found.pixel.y / sample->viewport.height - 1));
}

Test(viewer, a_fitted_box_or_sphere_fills_its_share_of_any_picture) {
    for (int variant = 0; variant < 4; variant++) {
        table *t = table_new(DG_PRESET_VIEWER);
        const dg_lens *lens = &t->p->rig.lens;
        const dg_viewport *viewport = &t->p->frame.viewport;
        if (variant & 1) t->p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
        if (variant & 2) t->p->frame.viewport.width = 600;
        t->pixel.x = 300;

        vec3 low = {10, -2, 3};
        vec3 high = {50, 7, 9};
        CHECK_OK(dg_viewer_fit_box(&t->viewer, &low, &high, lens, viewport, 0.1f));
        viewer_play(t, IDLE_VIEWER, 2);
        double reach = 0;
        for (int i = 0; i < 8; i++) {
            vec3 corner = {(i & 1 ? low : high).x, (i & 2 ? low : high).y, (i & 4 ? low : high).z};
            reach = fmax(reach, reach_on_screen(&t->p->sample, corner));
        }
        CHECK_NEAR(reach, 0.85, 1e-4);

        CHECK_OK(dg_viewer_fit_sphere(&t->viewer, &low, 3, lens, viewport, 0));
        viewer_step(t, IDLE_VIEWER, TICK);
        CHECK(t->p->sample.cut == DG_CUT_TELEPORT);
        reach = 0;
        for (int i = 0; i < 1440; i++) {
            double angle = i * 0.5 * DEG;
            vec3 rim = i < 720 ? xyz(cos(angle), 0, sin(angle)) : xyz(0, cos(angle), sin(angle));
            vec3 point = vec3_along(low, quat_rotate(rotation_of(&t->p->sample), rim), 3);
            reach = fmax(reach, reach_on_screen(&t->p->sample, point));
        }
        CHECK_NEAR(reach, 0.85, 1e-4);
        table_free(t);
    }
}

Test(viewer, a_model_of_any_size_fills_the_picture_between_the_clip_planes) {
    for (int power = -4; power <= 5; power++) {
        double radius = pow(10, power);
        table *t = table_new(DG_PRESET_VIEWER);
        CHECK_OK(dg_viewer_fit_sphere(&t->viewer, &VEC3_ZERO, radius, &t->p->rig.lens,
                                      &t->p->frame.viewport, 0));
        viewer_step(t, IDLE_VIEWER, TICK);
        double distance = vec3_length(t->p->sample.position);
        const dg_lens *lens = &t->p->sample.lens;
        CHECK_NEAR(tan(asin(radius / distance)) / tan(lens->fov_y / 2.0), 0.85, 1e-5);
        CHECK_BETWEEN(lens->near_clip, distance / 5000, distance - radius);
        CHECK_AT_LEAST(lens->far_clip, distance + radius);
        table_free(t);
    }
}

Test(viewer, limits_that_the_game_has_set_hold_for_a_model_of_any_size) {
    for (int power = -3; power <= 4; power++) {
        double radius = pow(10, power);
        table *t = table_new(DG_PRESET_VIEWER);
        t->viewer.settings.distance_min = (float)(1.5 * radius);
        t->viewer.settings.distance_max = (float)(4 * radius);
        CHECK_OK(dg_viewer_fit_sphere(&t->viewer, &VEC3_ZERO, radius, &t->p->rig.lens,
                                      &t->p->frame.viewport, 0));
        CHECK_OK(dg_viewer_fly_to(&t->viewer, &(dg_vantage){.distance = 1e-4}, 0));
        CHECK_NEAR(t->viewer.view.distance / radius, 1.5, 1e-6);
        CHECK_OK(dg_viewer_fly_to(&t->viewer, &(dg_vantage){.distance = 1e7}, 0));
        CHECK_NEAR(t->viewer.view.distance / radius, 4, 1e-6);
        table_free(t);
    }
}

Test(viewer, a_scene_in_the_frame_keeps_the_eye_out_of_the_model) {
    table *t = table_new(DG_PRESET_VIEWER);
    add_box(t->p, xyz(-1, -1, -1), xyz(1, 1, 1));
    t->viewer.goal.distance = 0.5;
    for (int i = 0; i < 60; i++) {
        viewer_step(t, IDLE_VIEWER, TICK);
        CHECK_AT_LEAST(clearance(t->p, t->p->sample.position), 0.1);
    }
    table_free(t);
}
