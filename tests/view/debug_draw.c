#include "sketch.h"
#include "support/playground.h"

Test(debug_draw, a_blocked_boom_shows_both_eyes_its_probe_and_its_contact) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->config.max_records = 1;
    p->aim.pitch = 0;
    add_box(p, xyz(-20, -20, 2), xyz(20, 20, 3));
    play_frame(p, TICK);
    dg_debug_camera camera = {.sample = &p->sample, .record = dg_director_record(p->director, 0)};
    vec3 eye = p->sample.position;
    CHECK_AT_MOST(miss(&camera, DG_DRAW_DESIRED_EYE, xyz(0, 1.5, 4)), 1e-5);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOOM, xyz(0, 1.5, 0)) + miss(&camera, DG_DRAW_BOOM, eye),
                  1e-5);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_EYE,
                       vec3_along(guard_centre(&p->sample), VEC3_UP, p->sample.guard_radius)),
                  1e-5);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_PROBES, xyz(0, 1.5, 0)), 1e-5);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_CONTACTS, xyz(0, 1.5, 2)) +
                      miss(&camera, DG_DRAW_CONTACTS, xyz(0, 1.5, 1.7)),
                  1e-4);
    camera.record = NULL;
    CHECK_AT_MOST(miss(&camera, DG_DRAW_DESIRED_EYE, xyz(0, 1.5, 4)), 1e-5);
    CHECK(sketch_of(&camera, DG_DRAW_PROBES).count == 0);
    playground_free(p);
}

Test(debug_draw, the_frustum_and_the_zones_lie_on_their_pixels_in_every_space) {
    rng r = {1};
    for (int n = 0; n < 144; n++) {
        setup s = nth_setup(n, &r);
        dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &s.options.space);
        rig.framing = (dg_framing_def){0.25f, 0.75f, 0.1f, 0.1f, 0.2f, 0.2f, 0.4f, 0.4f, 0, false};
        dg_debug_camera camera = {.sample = &s.sample, .rig = &rig};
        double close = 1e-5 * s.unit;
        CHECK_AT_MOST(miss(&camera, DG_DRAW_NEAR_RECTANGLE, point_at(&s, 740, 40, 0.5)), close);
        CHECK_AT_MOST(miss(&camera, DG_DRAW_FRUSTUM, point_at(&s, 100, 400, 10)), close);
        for (int size = 1; size <= 4; size *= 2)
            CHECK_AT_MOST(miss(&camera, DG_DRAW_FRAMING,
                               point_at(&s, 260 + 32 * size, 310 - 18 * size, 0.525)),
                          close);
    }
}

Test(debug_draw, the_frustum_is_cut_off_at_the_drawers_depth) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    play_frame(p, TICK);
    sketch s = {0};
    dg_debug_drawer drawer = {keep_line, &s, .hidden = ~(uint32_t)DG_DRAW_FRUSTUM,
                              .frustum_depth = 3};
    CHECK_OK(dg_debug_draw(&(dg_debug_camera){.sample = &p->sample}, &drawer));
    double deepest = 0;
    for (uint32_t i = 0; i < s.count; i++)
        deepest = fmax(deepest, on_screen(&p->sample, s.lines[i].to).depth);
    CHECK_NEAR(deepest, 3, 1e-5);
    playground_free(p);
}

Test(debug_draw, bounds_and_rooms_are_in_the_games_own_coordinates) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16);
    dg_rig_def rig = dg_2d_rig(DG_PRESET_PLATFORMER, &space);
    setup s = nth_setup(96, &(rng){2});
    s.sample.pivot = xyz(0, 0, 7);
    dg_debug_camera camera = {.sample = &s.sample, .rig = &rig};
    CHECK(sketch_of(&camera, DG_DRAW_BOUNDS).count == 0);
    rig.bounds = (dg_bounds_def){.enabled = true, .min = {-1, -2, -3}, .max = {4, 5, 6}};
    rig.region.enabled = true;
    rig.region.rooms = (dg_rectangles){1, {{{10, 20}, {300, 200}}}};
    rig.region.polygon = (dg_polygon){3, {{400, 0}, {500, 0}, {400, 90}}};
    CHECK(sketch_of(&camera, DG_DRAW_BOUNDS).count == 12 + 4 + 3);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOUNDS, xyz(4, -2, 6)), 1e-9);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOUNDS, xyz(10, 200, 7)), 1e-9);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOUNDS, xyz(400, 90, 7)), 1e-9);
}

Test(debug_draw, the_frames_rooms_replace_the_rigs) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_PLATFORMER, NULL);
    rig.region.enabled = true;
    rig.region.rooms = (dg_rectangles){1, {{{10, 20}, {300, 200}}}};
    dg_dvec2 arc[DG_MAX_ROOM_CORNERS];
    for (int i = 0; i < DG_MAX_ROOM_CORNERS; i++) arc[i] = (dg_dvec2){i, i * i};
    dg_planar_room rooms[] = {{.rect = {{-5, -6}, {7, 8}}},
                              {.corners = arc, .corner_count = DG_MAX_ROOM_CORNERS}};
    setup s = nth_setup(0, &(rng){2});
    s.sample.pivot = VEC3_ZERO;
    dg_debug_camera camera = {.sample = &s.sample, .rig = &rig, .rooms = rooms, .room_count = 2};
    CHECK(sketch_of(&camera, DG_DRAW_BOUNDS).count == 4 + DG_MAX_ROOM_CORNERS);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOUNDS, xyz(-5, 8, 0)), 1e-9);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_BOUNDS, xyz(100, 10000, 0)), 1e-9);

    sketch lines = {0};
    dg_debug_drawer drawer = {.line = keep_line, .user = &lines};
    rooms[1].corner_count++;
    CHECK_STATUS(dg_debug_draw(&camera, &drawer), DG_ERROR_ARGUMENT);
    camera.rooms = NULL;
    CHECK_STATUS(dg_debug_draw(&camera, &drawer), DG_ERROR_ARGUMENT);
}

Test(debug_draw, a_letterbox_does_not_shrink_the_zones) {
    playground *p = playground_new(DG_PRESET_PLATFORMER);
    p->rig.lens.height = 10;
    p->rig.framing =
        (dg_framing_def){.x = 0.5f, .y = 0.5f, .dead_width = 0.2f, .dead_height = 0.3f};
    p->rig.region.enabled = true;
    p->rig.region.too_small = DG_REGION_FIT_LETTERBOX;
    p->rig.region.rooms = (dg_rectangles){1, {{{-3, -2}, {3, 2}}}};
    play_frame(p, TICK);
    dg_viewport whole = p->frame.viewport;
    CHECK_NEAR(p->sample.viewport.height, 0.4 * whole.height, 0.01);
    dg_debug_camera camera = {.sample = &p->sample, .rig = &p->rig, .viewport = whole};
    vec3 corner = xyz(0.1 * 10 * whole.width / whole.height, 0.15 * 10,
                      p->sample.position.z - 1.05 * p->sample.lens.near_clip);
    CHECK_AT_MOST(miss(&camera, DG_DRAW_FRAMING, corner), 1e-4);
    playground_free(p);
}

Test(debug_draw, a_rail_is_one_line_through_its_points) {
    const dg_path_point points[3] = {
        {.position = {0, 0, 0}}, {.position = {7, 0, 0}}, {.position = {7, 0, 3}}};
    setup s = nth_setup(0, &(rng){3});
    for (int n = 0; n < 4; n++) {
        dg_path *path;
        dg_path_def def = {.kind = n % 2, .closed = n / 2, .points = points, .point_count = 3};
        CHECK_OK(dg_path_create(&path, &def, NULL, NULL));
        dg_debug_camera camera = {.sample = &s.sample, .path = path, .path_origin = {0, 9, 0}};
        for (int i = 0; i < 3; i++)
            CHECK_AT_MOST(
                miss(&camera, DG_DRAW_RAIL, vec3_add(points[i].position, camera.path_origin)),
                1e-6);
        sketch rail = sketch_of(&camera, DG_DRAW_RAIL);
        double length = 0;
        for (uint32_t i = 0; i < rail.count; i++)
            length += vec3_distance(rail.lines[i].from, rail.lines[i].to);
        CHECK_NEAR(length, dg_path_length(path), 0.1);
        dg_path_destroy(path);
    }
}

Test(debug_draw, a_target_shows_its_sphere_its_up_its_facing_and_its_velocity) {
    rng r = {5};
    for (int n = 0; n < 48; n++) {
        setup s = nth_setup(n, &r);
        dg_target target = {.position = random_in_cube(&r, 9),
                            .rotation = s.sample.rotation,
                            .velocity = {3, 4, 5},
                            .has_velocity = true,
                            .radius = 7};
        dg_debug_camera camera = {
            .sample = &s.sample, .space = &s.options.space, .targets = &target, .target_count = 1};
        const vec3 ends[] = {{0, 0, 7},
                             {3, 4, 5},
                             vec3_scale(s.forward, s.unit),
                             in_host_space(&s.options.space, VEC3_UP)};
        for (int i = 0; i < 4; i++)
            CHECK_AT_MOST(miss(&camera, DG_DRAW_TARGETS, vec3_add(target.position, ends[i])), 1e-4);
    }
}

Test(debug_draw, a_search_shows_each_viewpoint_and_whether_it_sees_the_subject) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->config.max_records = 1;
    p->rig.collision.mask = p->solid_layers = 1;
    p->rig.visibility.mode = DG_VISIBILITY_RECOVER;
    add_block(p, (block){{0, 0, 0.6}, {0.06, 9, 0.05}, QUAT_IDENTITY, 2});
    dg_debug_camera camera = {.sample = &p->sample};
    for (int i = 0; i < 120 && p->sample.viewpoint == DG_VIEWPOINT_RIG; i++) play_frame(p, TICK);
    camera.record = dg_director_record(p->director, 0);
    const dg_viewpoint_score *scores = camera.record->viewpoints;
    vec3 hidden = vec3_along(scores[DG_VIEWPOINT_RIG].eye, VEC3_UP, 0.1);
    vec3 chosen = vec3_along(scores[p->sample.viewpoint].eye, VEC3_UP, 0.2);
    CHECK(ink_at(&camera, DG_DRAW_VIEWPOINTS, hidden) == RED);
    CHECK(ink_at(&camera, DG_DRAW_VIEWPOINTS, chosen) == GREEN);
    playground_free(p);
}

Test(debug_draw, bad_input_draws_nothing) {
    setup s = nth_setup(0, &(rng){4});
    sketch lines = {0};
    dg_debug_drawer drawer = {.line = keep_line, .user = &lines};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.region.polygon.count = 1000;
    CHECK_STATUS(dg_debug_draw(&(dg_debug_camera){.sample = &s.sample, .rig = &rig}, &drawer),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_debug_draw(&(dg_debug_camera){0}, &drawer), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_debug_draw(&(dg_debug_camera){.sample = &s.sample}, &(dg_debug_drawer){0}),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_debug_draw(&(dg_debug_camera){.sample = &s.sample, .target_count = 1}, &drawer),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_debug_draw(&(dg_debug_camera){.sample = &s.sample,
                                                  .strategy = &(dg_strategy){.has_ground = false}},
                               &drawer),
                 DG_ERROR_ARGUMENT);
    CHECK(lines.count == 0);
}
