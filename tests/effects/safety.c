// Shake against walls and bounds. The playground checks every published pose and path.
#include "effects/shakes.h"
#include "support/playground.h"
#include "support/random.h"

static void shove(playground *p, vec3 by, float seconds) {
    dg_impulse push = {.wave = DG_WAVE_PUSH, .hold = seconds, .in_world = true};
    push.translation = vec3_narrow(by);
    CHECK_OK(dg_director_add_impulse(director_of(p), &push));
}

static bool was_reduced(const playground *p) {
    return p->sample.quality & DG_QUALITY_EFFECTS_REDUCED;
}

// An eye that the test puts wherever it likes.
static playground *external_playground(dg_camera *camera) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->rig.noise.max_translation = 5;
    camera->lens = p->rig.lens;
    p->frame.external = camera;
    return p;
}

Test(effects_safety, shake_stops_at_a_thin_wall_and_slides_along_it) {
    dg_camera camera = {0};
    playground *p = external_playground(&camera);
    add_box(p, xyz(0.5, -9, -9), xyz(0.51, 9, 9));
    shove(p, xyz(0.1, 0, 0), 9);
    play_frame(p, TICK);
    CHECK(!was_reduced(p));
    shove(p, xyz(2, 1, 0), 9);
    play_frame(p, TICK);
    CHECK(was_reduced(p) && p->cuts == 0);
    CHECK_VEC_NEAR(p->sample.position, xyz(0.5 - p->sample.guard_radius, 1, 0),
                   p->rig.collision.margin);
    playground_free(p);
}

Test(effects_safety, shake_stays_in_bounds_unless_it_may_cross) {
    for (int may_cross = 0; may_cross < 2; may_cross++) {
        dg_camera camera = {0};
        playground *p = external_playground(&camera);
        p->frame.scene = NULL;
        p->rig.bounds = (dg_bounds_def){true, {-1, -1, -1}, {0.25, 1, 1}, may_cross};
        shove(p, xyz(0.5, 0.5, 0), 9);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, xyz(may_cross ? 0.5 : 0.25, 0.5, 0), 1e-9);
        CHECK(was_reduced(p) == !may_cross);
        playground_free(p);
    }
}

Test(effects_safety, the_guard_grows_with_a_lens_kick) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.lens.near_clip = 0.4f;
    p->rig.noise.max_zoom = 2;
    add_box(p, xyz(-9, -9, 3), xyz(9, 9, 4));
    play_for(p, 0.5);
    dg_impulse kick = {.wave = DG_WAVE_PUSH, .hold = 1, .zoom = 1};
    CHECK_OK(dg_director_add_impulse(p->director, &kick));
    play_frame(p, TICK);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), 2 * tan(30 * DEG), 1e-6);
    CHECK_NEAR(p->sample.guard_radius, near_corner_distance(&p->sample), 1e-6);
    playground_free(p);
}

Test(effects_safety, a_kick_that_narrows_the_view_leaves_the_boom_as_it_was) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.lens.near_clip = 0.4f;
    p->rig.noise.max_zoom = 2;
    add_box(p, xyz(-9, -9, 3), xyz(9, 9, 4));
    play_for(p, 0.5);
    vec3 resting = p->sample.position;
    dg_impulse kick = {.wave = DG_WAVE_PUSH, .hold = 1, .zoom = -1};
    CHECK_OK(dg_director_add_impulse(p->director, &kick));
    play_for(p, 0.5);
    CHECK_NEAR(tan(p->sample.lens.fov_y / 2.0), tan(30 * DEG) / 2, 1e-6);
    CHECK_VEC_NEAR(p->sample.position, resting, 1e-4);
    playground_free(p);
}

Test(effects_safety, a_post_between_two_shaken_eyes_drops_the_shake_or_makes_a_cut) {
    for (int must_cut = 0; must_cut < 2; must_cut++) {
        dg_camera camera = {.pose.position = {-1, 0, 0}};
        playground *p = external_playground(&camera);
        add_box(p, xyz(-0.05, -9, must_cut ? 0.4 : 0.9), xyz(0.05, 9, 1.1));
        shove(p, xyz(0, 0, 1), 9);
        play_frame(p, TICK);
        camera.pose.position.x = 1;
        play_frame(p, TICK);
        CHECK(p->sample.cut == (must_cut ? DG_CUT_RECOVERY : DG_CUT_NONE));
        CHECK_VEC_NEAR(p->sample.position, xyz(1, 0, must_cut), 1e-9);
        playground_free(p);
    }
}

Test(effects_safety, shake_in_a_fast_lift_makes_no_cut) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    uint64_t floor = add_box(p, xyz(-9, -0.1, -9), xyz(9, 0, 9));
    p->hero.velocity = p->hero.carrier_velocity = (dg_vec3){0, 120, 0};
    p->hero.has_velocity = true;
    shove(p, xyz(0.2, 0, 0), 9);
    for (int n = 0; n < 20; n++) {
        p->hero.position.y = n * 120 * TICK;
        move_block(p, floor, xyz(0, p->hero.position.y - 0.05, 0));
        play_frame(p, TICK);
        CHECK(!was_reduced(p) && p->cuts == 0);
    }
    playground_free(p);
}

// The floor passes where the eye was in every frame, so only the path within the lift can be clear.
Test(effects_safety, shake_in_a_fast_lift_passes_through_none_of_its_posts) {
    const vec3 rise = {0, 4, 0};
    rng r = {1};
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.noise.max_translation = 1;
    p->hero.velocity = p->hero.carrier_velocity = vec3_narrow(vec3_scale(rise, 1 / TICK));
    p->hero.has_velocity = true;
    add_box(p, xyz(-9, -0.1, -9), xyz(9, 0, 9));
    for (int i = 0; i < 8; i++) {
        vec3 centre = vec3_along(xyz(0, 1.5, 0), direction_of(i * DG_PI / 4, 0), 4.4);
        add_block(p, (block){centre, {0.1, 1.5, 0.1}, QUAT_IDENTITY, 1});
    }
    for (int n = 0; n < 600; n++) {
        vec3 carried = vec3_add(p->sample.position, rise);
        for (uint32_t i = 0; i < p->block_count; i++)
            move_block(p, i + 1, vec3_add(p->blocks[i].centre, rise));
        p->hero.position = vec3_add(p->hero.position, rise);
        p->aim.yaw += 0.2;
        shove(p, random_in_cube(&r, 0.6), (float)(2 * TICK));
        play_frame(p, TICK);
        CHECK(p->sample.cut || sight_is_clear(p, carried, p->sample.position));
    }
    CHECK_AT_MOST(p->cuts, 60);
    playground_free(p);
}

Test(effects_safety, violent_shake_among_posts_is_safe_on_the_least_budget) {
    uint32_t reduced = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        rng r = {seed};
        playground *p = playground_new(seed % 2 ? DG_PRESET_SHOULDER : DG_PRESET_THIRD_PERSON);
        p->config.query_budget = DG_RESERVED_QUERIES;
        p->config.max_records = 1;
        p->rig.noise.max_translation = 1;
        for (int i = 0; i < 40; i++) {
            vec3 centre =
                vec3_along(xyz(0, 1.5, 0), random_direction(&r), random_between(&r, 2, 5));
            add_block(p, (block){centre, {0.02, 0.8, 0.2}, random_rotation(&r), 1});
        }
        for (uint32_t n = 0; n < 300; n++) {
            dg_impulse impulse = dg_impulse_preset((dg_impulse_kind)(n % 3), 10, NULL);
            impulse.seed = n;
            if (n % 5 == 0) CHECK_OK(dg_director_add_impulse(director_of(p), &impulse));
            p->aim.yaw += 0.05;
            p->aim.pitch = sin(n * 0.03);
            play_frame(p, TICK);
            const dg_record *record = dg_director_record(p->director, 0);
            uint32_t queries = 0;
            for (uint32_t i = 0; i < record->query_count; i++) {
                queries += record->queries[i].purpose == DG_PURPOSE_EFFECTS;
            }
            CHECK_AT_MOST(queries, 4);
            reduced += was_reduced(p);
        }
        playground_free(p);
    }
    CHECK_AT_LEAST(reduced, 100);
}

// Open space, in which only a sweep to the right goes unanswered.
static dg_query_result answer_unless_rightwards(void *user, const dg_query *query, dg_hit *hit) {
    (void)user;
    (void)hit;
    return query->to.x > query->from.x + 0.1 ? DG_QUERY_UNAVAILABLE : DG_QUERY_CLEAR;
}

Test(effects_safety, an_unanswered_sweep_fails_the_update_and_the_impulse_keeps_to_its_clock) {
    dg_camera camera = {0};
    playground *p = external_playground(&camera);
    dg_scene scene = {.sweep = answer_unless_rightwards, .overlap = answer_unless_rightwards};
    p->frame.scene = &scene;
    play_frame(p, TICK);
    shove(p, xyz(0.25, 0, 0), 0.5f);
    CHECK_STATUS(try_frame(p, 0.2), DG_ERROR_SCENE);
    p->frame.scene = NULL;
    play_frame(p, 0.2);
    CHECK_NEAR(p->sample.position.x, 0.25, 0);
    play_frame(p, 0.2);
    CHECK_NEAR(p->sample.position.x, 0, 0);
    playground_free(p);
}
