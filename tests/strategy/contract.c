// What both controls promise: any space, warps, checked input, and a director that only reads.
#include "strategy/table.h"
#include "support/spaces.h"

#include <string.h>

// Where the eye ends after every kind of input, on a bounded slope in the host's space.
static vec3 eye_after_tour(dg_preset preset, const dg_space *space) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    rig.strategy.bounded = true;
    rig.strategy.bounds_max.x = 3;
    CHECK_OK(dg_rig_convert(&rig, space, NULL));
    dg_strategy map = dg_strategy_from_settings(&rig.strategy, space);
    dg_viewer viewer = dg_viewer_default(space);
    dg_world *world;
    dg_director *director;
    dg_world_config config;
    CHECK_OK(dg_world_config_init(&config, space, DG_LAYOUT_VERSION));
    CHECK_OK(dg_world_create(&world, &config, NULL));
    CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
    dg_body ground = {.id = 1, .pose.position = in_host_space(space, xyz(0, -3, 0)), .layers = 1};
    dg_vec3 normal = vec3_narrow(along_host_axes(space, xyz(0.1, 1, 0.05)));
    CHECK_OK(dg_world_add_plane(world, &ground, &normal, NULL));
    dg_frame frame = {.dt = TICK,
                      .viewport = {0, 0, 1920, 1080},
                      .scene = dg_world_scene(world),
                      .strategy = &map,
                      .viewer = &viewer};
    dg_sample sample = {0};
    for (int i = 0; i < 20; i++) {
        dg_cursor cursor = dg_cursor_over(&sample, (dg_vec2){1500 - 20 * (float)i, 700});
        dg_strategy_input on_map = {.pan = {1, 0.5f},
                                    .turn = 0.5f,
                                    .zoom = 0.2f,
                                    .cursor = cursor,
                                    .drag = i > 10,
                                    .scene = frame.scene};
        dg_viewer_input on_model = {.pan = {1, 0.5f},
                                    .turn = {0.5f, -0.2f},
                                    .zoom = 0.2f,
                                    .cursor = cursor,
                                    .drag = i > 10,
                                    .scene = frame.scene};
        CHECK_OK(dg_strategy_apply(&map, &on_map, TICK));
        CHECK_OK(dg_viewer_apply(&viewer, &on_model, TICK));
        CHECK_OK(dg_director_update(director, &frame, &sample));
    }
    dg_director_destroy(director);
    dg_world_destroy(world);
    return sample.position;
}

Test(contract, the_same_input_gives_the_same_view_in_every_space) {
    dg_space usual = dg_space_default();
    for (dg_preset preset = DG_PRESET_RTS; preset <= DG_PRESET_VIEWER; preset++) {
        vec3 expected = eye_after_tour(preset, &usual);
        for (int i = 0; i < AXIS_CHOICES; i++) {
            dg_space space = nth_space(i, 100);
            CHECK_VEC_NEAR(eye_after_tour(preset, &space), in_host_space(&space, expected), 0.1);
        }
    }
}

Test(contract, a_warp_and_an_origin_shift_change_nothing_relative) {
    dg_pose warp = {{30, 0, -20}, quat_narrow(dg_quat_about(VEC3_UP, 2))};
    vec3 shift = {1e7, 40, -1e7};
    for (dg_preset preset = DG_PRESET_RTS; preset <= DG_PRESET_VIEWER; preset++) {
        vec3 eyes[2];
        for (int moved = 0; moved < 2; moved++) {
            table *t = table_new(preset);
            t->map.settings.bounded = true;
            t->pixel = (dg_vec2){500, 300};
            for (int i = 0; i < 30; i++) {
                if (moved && i == 10) {
                    CHECK_OK(dg_strategy_warp(&t->map, &warp));
                    CHECK_OK(dg_viewer_warp(&t->viewer, &warp));
                    CHECK_OK(dg_director_warp(t->p->director, &warp));
                    CHECK_OK(dg_strategy_shift_origin(&t->map, &shift));
                    CHECK_OK(dg_viewer_warp(&t->viewer, &(dg_pose){.position = shift}));
                    CHECK_OK(dg_director_shift_origin(t->p->director, &shift));
                }
                float zoom = i == 8 ? 3 : 0;
                if (preset == DG_PRESET_RTS) {
                    map_step(t, (dg_strategy_input){.pan = {1, 0}, .zoom = zoom}, TICK);
                } else {
                    viewer_step(t, (dg_viewer_input){.pan = {1, 0}, .zoom = zoom}, TICK);
                }
            }
            CHECK(t->p->cuts == 0);
            eyes[moved] = t->p->sample.position;
            table_free(t);
        }
        vec3 expected = vec3_add(quat_rotate(dg_quat_about(VEC3_UP, 2), eyes[0]), warp.position);
        CHECK_VEC_NEAR(eyes[1], vec3_add(expected, shift), 1e-4);
    }
}

static dg_query_result answer_with(void *user, const dg_query *query, dg_hit *hit) {
    (void)query;
    hit->fraction = NAN;
    return *(const dg_query_result *)user;
}

Test(contract, bad_input_is_refused_and_changes_nothing) {
    dg_strategy map = dg_strategy_default(NULL);
    dg_viewer viewer = dg_viewer_default(NULL);
    unsigned char map_bytes[sizeof map];
    unsigned char viewer_bytes[sizeof viewer];
    memcpy(map_bytes, &map, sizeof map);
    memcpy(viewer_bytes, &viewer, sizeof viewer);
    dg_query_result answer = DG_QUERY_HIT;
    dg_scene scene = {.sweep = answer_with, .user = &answer};
    dg_cursor lensless = {.viewport = {0, 0, 10, 10}};
    dg_lens lens = dg_rig_preset(DG_PRESET_VIEWER, NULL).lens;
    const dg_status refused[] = {
        dg_strategy_apply(&map, NULL, -1),
        dg_strategy_apply(&map, &(dg_strategy_input){.zoom = NAN}, TICK),
        dg_strategy_apply(&map, &(dg_strategy_input){.cursor = lensless}, TICK),
        dg_strategy_apply(&map, &(dg_strategy_input){.pan = {1, 0}}, 1e300),
        dg_strategy_fly_to(&map, &(dg_vantage){.distance = 0}, 0),
        dg_strategy_warp(&map, NULL),
        dg_viewer_apply(&viewer, &(dg_viewer_input){.mouse = {INFINITY, 0}}, TICK),
        dg_viewer_fit_sphere(&viewer, &VEC3_ZERO, -1, &lens, &lensless.viewport, 0),
        dg_viewer_fit_box(&viewer, &VEC3_UP, &VEC3_ZERO, &lens, &lensless.viewport, 0),
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        CHECK_STATUS(refused[i], DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_strategy_apply(&map, &(dg_strategy_input){.scene = &scene}, TICK),
                 DG_ERROR_SCENE);
    CHECK(memcmp(map_bytes, (const unsigned char *)&map, sizeof map) == 0);
    CHECK(memcmp(viewer_bytes, (const unsigned char *)&viewer, sizeof viewer) == 0);

    answer = DG_QUERY_UNAVAILABLE;
    CHECK_OK(dg_strategy_apply(&map, &(dg_strategy_input){.scene = &scene}, TICK));
    dg_error error;
    map.settings.distance_min = 200;
    CHECK_STATUS(dg_strategy_validate(&map, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "strategy.distance_min must not exceed");
    viewer.settings.fill = 2;
    CHECK_STATUS(dg_viewer_validate(&viewer, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "viewer.fill is 2");
}

Test(contract, the_director_refuses_a_bad_control_and_cuts_to_the_target_without_one) {
    table *t = table_new(DG_PRESET_RTS);
    t->map.space.units_per_meter = 100;
    CHECK_STATUS(try_frame(t->p, TICK), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(dg_director_error(t->p->director), "space");
    t->map = dg_strategy_default(NULL);
    map_play(t, IDLE_MAP, 0.1);
    t->p->frame.strategy = NULL;
    t->p->frame.target_count = 1;
    t->p->hero.position = xyz(70, 0, 0);
    play_frame(t->p, TICK);
    CHECK(t->p->sample.cut == DG_CUT_TELEPORT);
    CHECK_AT_MOST(pixels_off(t, xyz(70, t->p->rig.follow.pivot_height, 0)), 0.01);
    table_free(t);
}

Test(contract, an_origin_shift_moves_the_rigs_settings_as_it_moves_the_controls) {
    dg_space space = {DG_AXIS_X, DG_AXIS_NEGATIVE_Z, DG_AXIS_Y, 100};
    playground *p = playground_new(DG_PRESET_RTS);
    p->rig = dg_rig_preset(DG_PRESET_RTS, &space);
    dg_strategy map = dg_strategy_default(&space);
    vec3 shift = {100, 200, -300};
    CHECK_OK(dg_strategy_shift_origin(&map, &shift));
    CHECK_OK(dg_director_shift_origin(director_of(p), &shift));
    dg_rig_def rig;
    CHECK_OK(dg_director_get_rig(p->director, 0, &rig));
    CHECK_NEAR(map.settings.base_height, 300, 1e-3);
    CHECK_NEAR(rig.strategy.base_height, 300, 1e-3);
    CHECK_VEC_NEAR(rig.strategy.bounds_min, map.settings.bounds_min, 1e-6);
    playground_free(p);
}

Test(contract, the_eye_passes_through_the_bodies_of_a_target_that_is_given) {
    for (dg_preset preset = DG_PRESET_RTS; preset <= DG_PRESET_VIEWER; preset++) {
        table *t = table_new(preset);
        play_frame(t->p, TICK);
        vec3 eye = t->p->sample.position;
        uint64_t airship = add_block(t->p, (block){eye, {1, 1, 1}, QUAT_IDENTITY, 2});
        t->p->solid_layers = 1;
        t->p->hero = (dg_target){.ignore = &airship, .ignore_count = 1};
        t->p->frame.target_count = 1;
        play_frame(t->p, TICK);
        CHECK_VEC_NEAR(t->p->sample.position, eye, 1e-6);
        table_free(t);
    }
}
