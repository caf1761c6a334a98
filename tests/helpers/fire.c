#include "support/fixture.h"
#include "support/random.h"
#include "support/spaces.h"

PLAYGROUND_SUITE(fire);

// Over the right shoulder of a character at the origin, whose weapon is lower and further in.
static dg_fire_query query = {
    .view = {{0.5, 1.5, 2}, {0, 0, -1}},
    .character = {0, 1.5, 0},
    .muzzle = {0.2, 1.2, -0.6},
    .range = 100,
};

static dg_fire_solution fired(void) {
    dg_fire_solution solution;
    CHECK_OK(dg_solve_fire(&query, p->frame.scene, &solution, NULL));
    return solution;
}

static uint64_t add_wall_at(double z) { return add_box(p, xyz(-9, -9, z - 0.1), xyz(9, 9, z)); }

static dg_query_result unavailable(void *user, const dg_query *asked, dg_hit *hit) {
    (void)user, (void)asked, (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(fire, the_shot_converges_on_the_view_past_what_is_behind_the_character) {
    add_wall_at(1);
    uint64_t wall = add_wall_at(-10);
    dg_fire_solution solution = fired();
    CHECK(solution.aim.body == wall && solution.impact.body == wall && !solution.covered);
    CHECK_VEC_NEAR(solution.impact.point, xyz(0.5, 1.5, -10), 1e-4);
    CHECK_VEC_NEAR(vec3_widen(solution.impact.normal), VEC3_BACK, 1e-5);
    CHECK_VEC_NEAR(vec3_widen(solution.shot.direction),
                   vec3_direction(xyz(0.3, 0.3, -9.4), VEC3_ZERO), 1e-5);
}

Test(fire, a_miss_ends_at_the_range) {
    dg_fire_solution solution = fired();
    CHECK(!solution.aim.hit && !solution.impact.hit && !solution.covered);
    CHECK_VEC_NEAR(solution.aim.point, xyz(0.5, 1.5, -100), 1e-9);
    CHECK_VEC_NEAR(solution.impact.point, solution.aim.point, 1);
}

Test(fire, low_cover_stops_a_shot_that_the_view_clears) {
    uint64_t wall = add_wall_at(-10);
    uint64_t crate = add_box(p, xyz(-1, 0, -2), xyz(1, 1.4, -1));
    dg_fire_solution solution = fired();
    CHECK(solution.aim.body == wall && solution.impact.body == crate);
    CHECK(solution.covered && !solution.muzzle_blocked);
    CHECK_NEAR(solution.impact.point.z, -1, 1e-4);
}

Test(fire, a_muzzle_through_a_wall_does_not_shoot_beyond_it) {
    uint64_t wall = add_wall_at(-0.3);
    dg_fire_solution solution = fired();
    CHECK(solution.covered && solution.muzzle_blocked && solution.impact.body == wall);
    CHECK_VEC_NEAR(solution.impact.point, xyz(0.1, 1.35, -0.3), 1e-4);
    CHECK(solution.shot.direction.z == -1);
}

Test(fire, a_shoulder_against_a_wall_still_aims_down_the_corridor) {
    add_box(p, xyz(0.35, 0, -50), xyz(2, 3, 50));
    uint64_t end = add_wall_at(-10);
    dg_fire_solution solution = fired();
    CHECK(solution.aim.body == end && solution.impact.body == end && !solution.covered);
}

Test(fire, a_near_aim_point_does_not_swing_the_weapon) {
    add_wall_at(-0.7);
    CHECK_AT_LEAST(fired().shot.direction.x, 0.5);
    query.min_convergence = 0.5f;
    CHECK_VEC_NEAR(fired().impact.point, xyz(0.2, 1.2, -0.7), 1e-4);
    CHECK(!fired().covered);
}

Test(fire, each_trace_has_its_own_filter) {
    uint64_t glass = add_wall_at(-5);
    uint64_t wall = add_wall_at(-10);
    query.view_filter = (dg_filter){.ignore = &glass, .ignore_count = 1};
    CHECK(fired().aim.body == wall && fired().impact.body == glass && fired().covered);
    query.muzzle_filter = query.view_filter;
    query.view_filter = (dg_filter){.mask = 1};
    CHECK(fired().aim.body == glass && fired().impact.body == wall && !fired().covered);
}

Test(fire, an_unanswered_query_or_bad_input_is_an_error_and_not_a_miss) {
    dg_fire_solution solution = {.covered = true};
    dg_scene loading = {.sweep = unavailable, .overlap = unavailable};
    CHECK_STATUS(dg_solve_fire(&query, &loading, &solution, NULL), DG_ERROR_SCENE);
    dg_fire_query bad[] = {query, query, query, query};
    bad[0].range = 0;
    bad[1].view.direction.z = 0;
    bad[2].muzzle.x = NAN;
    bad[3].muzzle_filter.ignore_count = 1;
    for (int i = 0; i < 4; i++) {
        CHECK_STATUS(dg_solve_fire(&bad[i], NULL, &solution, NULL), DG_ERROR_ARGUMENT);
    }
    CHECK(solution.covered);
}

Test(fire, control_view_shot_and_reticle_agree_with_a_director_in_every_space) {
    rng r = {2};
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, &space);
        dg_aim aim = dg_aim_from_settings(&rig.aim, &space);
        CHECK_OK(dg_aim_set(&aim, random_between(&r, -1, 1), random_between(&r, -1, 1)));
        dg_target hero = {.position = in_host_space(&space, xyz(3, 0, 2))};
        dg_control_view view;
        CHECK_OK(dg_control_view_of(&rig, &aim, &hero, &p->frame.viewport, &view, NULL));
        vec3 forward = direction_of(aim.yaw, aim.pitch);
        vec3 shoulder = {3 + 0.5 * cos(aim.yaw), 1.5, 2 - 0.5 * sin(aim.yaw)};
        CHECK_VEC_NEAR(view.ray.origin, in_host_space(&space, vec3_along(shoulder, forward, -2.2)),
                       1e-3);

        dg_world *world;
        dg_world_config config;
        CHECK_OK(dg_world_config_init(&config, &space, DG_LAYOUT_VERSION));
        CHECK_OK(dg_world_create(&world, &config, NULL));
        dg_body wall = {.id = 1, .pose.position = in_host_space(&space, xyz(0, 0, -8))};
        dg_vec3 normal = vec3_narrow(along_host_axes(&space, VEC3_BACK));
        CHECK_OK(dg_world_add_plane(world, &wall, &normal, NULL));
        dg_fire_query shot = {view.ray, view.pivot, view.pivot, .range = 10000};
        dg_fire_solution solution;
        CHECK_OK(dg_solve_fire(&shot, dg_world_scene(world), &solution, NULL));
        vec3 mark = vec3_along(shoulder, forward, (-8 - shoulder.z) / forward.z);
        CHECK_VEC_NEAR(solution.impact.point, in_host_space(&space, mark), 0.05);

        dg_director *director;
        dg_frame frame = {.viewport = p->frame.viewport, &aim, NULL, &hero, 1};
        dg_reticle reticle;
        CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
        CHECK_OK(dg_director_update(director, &frame, &p->sample));
        CHECK_OK(dg_place_reticle(&p->sample, &solution, &space, &reticle));
        CHECK_AT_MOST(hypot(reticle.aim.pixel.x - 960.0, reticle.aim.pixel.y - 540.0), 0.01);
        dg_director_destroy(director);
        dg_world_destroy(world);
    }
}

Test(fire, the_control_view_refuses_what_it_cannot_evaluate) {
    dg_aim aim = dg_aim_default(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100});
    dg_control_view view;
    dg_error error;
    CHECK_STATUS(dg_control_view_of(&p->rig, &aim, &p->hero, &p->frame.viewport, &view, &error),
                 DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "space");
    aim = dg_aim_default(NULL);
    dg_target lost = {.position.x = NAN};
    CHECK_STATUS(dg_control_view_of(&p->rig, &aim, &lost, &p->frame.viewport, &view, &error),
                 DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_control_view_of(&p->rig, &aim, &p->hero, &(dg_viewport){0}, &view, &error),
                 DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "viewport");
    const dg_recipe needy[] = {DG_RECIPE_EXTERNAL, DG_RECIPE_GROUP, DG_RECIPE_LOCK_ON};
    for (size_t i = 0; i < sizeof needy / sizeof *needy; i++) {
        p->rig.recipe = needy[i];
        CHECK_STATUS(dg_control_view_of(&p->rig, &aim, &p->hero, &p->frame.viewport, &view, &error),
                     DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.field, "recipe");
    }
}

Test(fire, the_control_view_of_each_preset_framed_off_centre_is_the_directors_first_frame) {
    int compared = 0;
    p->aim = dg_aim_default(NULL);
    p->aim.yaw = 1;
    p->aim.pitch = -0.3;
    p->hero.position = xyz(3, 0, 2);
    for (dg_preset preset = 0; preset < (dg_preset)dg_preset_count(); preset++) {
        dg_rig_def rig = dg_rig_preset(preset, NULL);
        CHECK_OK(dg_rig_set(&rig, "framing.x", 0.3, NULL));
        dg_control_view view;
        dg_error error;
        if (dg_control_view_of(&rig, &p->aim, &p->hero, &p->frame.viewport, &view, &error) !=
            DG_OK) {
            cr_assert_str_eq(error.field, "recipe", "%s", error.message);
            continue;
        }
        dg_director *director;
        dg_sample first;
        CHECK_OK(dg_director_create(&director, &rig, NULL, NULL));
        CHECK_OK(dg_director_update(director, &p->frame, &first));
        dg_director_destroy(director);
        CHECK_VEC_NEAR(view.camera.pose.position, first.position, 1e-6);
        CHECK_VEC_NEAR(vec3_widen(view.ray.direction), forward_of(&first), 1e-6);
        compared++;
    }
    CHECK_AT_LEAST(compared, 5);
}
