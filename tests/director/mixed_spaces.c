// A game in centimetres with Z up, which leaves one NULL where its space belongs.
#include "support/check.h"

static const dg_space Z_UP = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
static const dg_space Y_UP = {DG_AXIS_X, DG_AXIS_Y, -DG_AXIS_Z, 1};

static dg_director *director;
static dg_world *default_world;
static dg_target hero;
static dg_frame frame;
static dg_sample sample;

static void set_up(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &Z_UP);
    CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
    CHECK_OK(dg_world_create(&default_world, NULL, NULL));
    frame = (dg_frame){.dt = 0.01, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 160, .height = 90};
    CHECK_OK(dg_director_update(director, &frame, &sample));
}

static void tear_down(void) {
    dg_director_destroy(director);
    dg_world_destroy(default_world);
}

TestSuite(mixed_spaces, .init = set_up, .fini = tear_down);

#define CHECK_MIXED(call, at_fault)                                                                \
    do {                                                                                           \
        CHECK_STATUS(call, DG_ERROR_ARGUMENT);                                                     \
        cr_assert_str_eq(dg_last_error()->field, at_fault);                                        \
        CHECK_CONTAINS(dg_last_error()->message, "+Z up");                                         \
        CHECK_CONTAINS(dg_last_error()->message, "+Y up");                                         \
    } while (0)

Test(mixed_spaces, a_sample_is_projected_and_picked_in_its_own_space) {
    const dg_dvec3 pivot = {0, 0, 150};
    dg_screen_point point;
    CHECK_OK(dg_sample_project(&sample, NULL, &pivot, &point));
    CHECK_NEAR(point.pixel.x, 80, 1e-3);
    CHECK_NEAR(point.pixel.y, 45, 1e-3);
    dg_ray ray;
    CHECK_OK(dg_sample_pick(&sample, NULL, &point.pixel, &ray));
    vec3 to_pivot = vec3_sub(pivot, sample.position);
    CHECK_AT_MOST(vec3_angle(vec3_widen(ray.direction), to_pivot), 1e-5);
    CHECK_MIXED(dg_sample_project(&sample, &Y_UP, &pivot, &point), "space");
    CHECK_MIXED(dg_sample_pick(&sample, &Y_UP, &point.pixel, &ray), "space");
}

Test(mixed_spaces, a_view_takes_its_samples_space) {
    dg_view unstated, stated;
    CHECK_OK(dg_view_init(&unstated, &sample, NULL));
    CHECK_OK(dg_view_init(&stated, &sample, &(dg_view_options){.space = Z_UP}));
    for (int i = 0; i < 16; i++) CHECK(unstated.view.m[i] == stated.view.m[i]);
    CHECK_MIXED(dg_view_init(&stated, &sample, &(dg_view_options){.space = Y_UP}), "options.space");
}

Test(mixed_spaces, a_world_of_boxes_serves_any_space) {
    dg_body wall = {.id = 1, .pose.position = {-250, 0, 0}};
    CHECK_OK(dg_world_add_box(default_world, &wall, &(dg_vec3){50, 900, 900}, NULL));
    frame.scene = dg_world_scene(default_world);
    frame.cut = true;
    CHECK_OK(dg_director_update(director, &frame, &sample));
    CHECK_BETWEEN(sample.position.x, -200 + sample.lens.near_clip, -150);
}

Test(mixed_spaces, an_empty_world_that_was_made_for_another_space_is_refused) {
    dg_world_config config =
        dg_world_config_default(&(dg_space){DG_AXIS_X, DG_AXIS_Y, -DG_AXIS_Z, 100});
    dg_world *world;
    CHECK_OK(dg_world_create(&world, &config, NULL));
    frame.scene = dg_world_scene(world);
    CHECK_MIXED(dg_director_update(director, &frame, &sample), "scene.space");
    dg_world_destroy(world);
}

Test(mixed_spaces, a_world_with_a_capsule_of_another_space_is_refused_by_all_that_query_it) {
    CHECK_OK(dg_world_add_capsule(default_world, &(dg_body){.id = 1}, 30, 400, NULL));
    frame.scene = dg_world_scene(default_world);
    CHECK_MIXED(dg_director_update(director, &frame, &sample), "scene.space");

    dg_shot_score score;
    dg_shot_goal goal = {.subject = {0, 0, 150}};
    CHECK_MIXED(dg_score_shot(&sample, &goal, frame.scene, NULL, &score), "scene.space");

    dg_flight flight = dg_flight_default(&Z_UP);
    dg_flight_input input = {.scene = frame.scene};
    CHECK_MIXED(dg_flight_apply(&flight, &input, 0.01), "input.scene.space");

    dg_perception *perception;
    dg_perception_config config = dg_perception_config_default(&Z_UP);
    CHECK_OK(dg_perception_create(&perception, &config, NULL));
    dg_perception_frame look = {.scene = frame.scene};
    CHECK_MIXED(dg_perception_update(perception, &look, NULL), "scene.space");
    dg_perception_destroy(perception);
}

Test(mixed_spaces, an_impulse_of_another_space_is_refused_if_it_moves_the_eye) {
    dg_impulse recoil = dg_impulse_preset(DG_IMPULSE_RECOIL, 1, NULL);
    CHECK_MIXED(dg_director_add_impulse(director, &recoil), "impulse.space");

    dg_shake *shake;
    dg_shake_config config = dg_shake_config_default(&Z_UP);
    CHECK_OK(dg_shake_create(&shake, &config, NULL));
    CHECK_MIXED(dg_shake_add_impulse(shake, &recoil, NULL), "impulse.space");
    dg_shake_destroy(shake);

    recoil = dg_impulse_preset(DG_IMPULSE_RECOIL, 1, &Z_UP);
    CHECK_OK(dg_director_add_impulse(director, &recoil));
}

Test(mixed_spaces, a_2d_view_is_projected_in_its_own_space) {
    dg_space down = dg_2d_space(DG_2D_Y_DOWN, 16), up = dg_2d_space(DG_2D_Y_UP, 16);
    dg_rig_def rig = dg_2d_rig(DG_PRESET_PLATFORMER, &down);
    dg_director *flat;
    CHECK_OK(dg_director_create(&flat, &rig, NULL, NULL));
    dg_2d_view view;
    CHECK_OK(dg_2d_update(flat, &(dg_2d_frame){.viewport = frame.viewport}, &view));
    dg_dvec2 below = {view.center.x, view.center.y + 10};
    dg_vec2 pixel;
    CHECK_OK(dg_2d_project(&view, NULL, &below, &pixel));
    CHECK_NEAR(pixel.y, 45 + 10 * view.zoom, 1e-3);
    CHECK_STATUS(dg_2d_project(&view, &up, &below, &pixel), DG_ERROR_ARGUMENT);
    dg_director_destroy(flat);
}
