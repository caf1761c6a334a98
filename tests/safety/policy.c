// A game's own limit on the boom. The rig asks for 4 m, straight back along +Z.
#include "support/fixture.h"

PLAYGROUND_SUITE(policy);

static float answer;
static dg_distance_query question;
static dg_scene scene;

static float give_answer(void *user, const dg_distance_query *query) {
    question = *query;
    return *(float *)user;
}

static void use_policy(float distance) {
    answer = distance;
    scene = p->frame.scene ? *dg_world_scene(p->world) : (dg_scene){0};
    scene.distance_policy = give_answer;
    scene.policy_user = &answer;
    p->frame.scene = &scene;
}

Test(policy, shortens_the_boom_and_leaves_the_request_as_it_was) {
    use_policy(2.5f);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, 2.5), 1e-6);
    CHECK_NEAR(p->sample.requested_distance, 4, 1e-6);
    CHECK_NEAR(p->sample.distance, 2.5, 1e-6);
    CHECK(p->sample.quality & DG_QUALITY_COMPRESSED);

    scene.distance_policy = NULL;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 4, 1e-6);
    CHECK(!(p->sample.quality & DG_QUALITY_COMPRESSED) && p->cuts == 0);
}

Test(policy, answer_is_clamped_between_zero_and_the_request) {
    const float answers[][2] = {{9, 4}, {-3, 0}, {INFINITY, 4}, {-INFINITY, 0}, {1, 1}, {0, 0}};
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        use_policy(answers[i][0]);
        play_frame(p, TICK);
        CHECK_VEC_NEAR(p->sample.position, xyz(0, 1.5, answers[i][1]), 1e-6);
        CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
    }
}

Test(policy, cannot_put_the_eye_in_a_wall) {
    add_box(p, xyz(-9, -9, 2), xyz(9, 9, 3));
    use_policy(2.5f);
    play_for(p, 0.5);
    CHECK_BETWEEN(guard_centre(&p->sample).z, 1, 2 - near_corner_distance(&p->sample));
}

Test(policy, needs_no_geometry) {
    p->frame.scene = NULL;
    use_policy(3);
    play_for(p, 0.1);
    CHECK_NEAR(p->sample.distance, 3, 1e-6);
    CHECK(p->sample.queries == 1);

    scene.sweep = dg_world_scene(p->world)->sweep;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
}

Test(policy, is_not_asked_by_a_rig_that_does_not_collide) {
    p->rig.collision.enabled = false;
    use_policy(1);
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 4, 1e-6);
    CHECK(question.requested == 0);
}

Test(policy, a_nan_fails_the_update_and_keeps_the_last_sample) {
    use_policy(3);
    play_frame(p, TICK);
    answer = NAN;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_SCENE);
    CHECK_CONTAINS(dg_director_error(p->director), "distance policy");
    CHECK_NEAR(p->sample.distance, 3, 1e-6);
}

Test(policy, answer_is_recorded_as_it_was_given) {
    p->config.max_records = 1;
    use_policy(-7);
    play_frame(p, TICK);
    const dg_query_record *asked = &dg_director_record(p->director, 0)->queries[0];
    CHECK(asked->kind == DG_QUERY_KIND_POLICY && asked->purpose == DG_PURPOSE_POLICY);
    CHECK(asked->hit.depth == -7 && asked->hit.fraction == 0);
    CHECK_VEC_NEAR(asked->to, xyz(0, 1.5, 4), 1e-6);
}

Test(policy, is_asked_and_answers_in_the_hosts_space) {
    const dg_space space = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    const uint64_t own_body = 77;
    p->rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    p->hero = (dg_target){.ignore = &own_body, .ignore_count = 1};
    p->frame.scene = NULL;
    use_policy(250);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(question.pivot, xyz(0, 0, 150), 1e-4);
    CHECK_VEC_NEAR(vec3_widen(question.direction), xyz(-1, 0, 0), 1e-6);
    CHECK_NEAR(question.requested, 400, 1e-4);
    CHECK_NEAR(question.guard_radius, 15.45, 0.01);
    CHECK(question.filter.ignore_count == 1 && question.filter.ignore[0] == own_body);
    CHECK_VEC_NEAR(p->sample.position, xyz(-250, 0, 150), 1e-4);
}

Test(policy, has_a_reserved_query_and_displaces_no_other) {
    p->config.query_budget = DG_RESERVED_QUERIES + 1;
    for (int i = 0; i < 6; i++) {
        p->aim.yaw += 2 * DEG;
        play_frame(p, TICK);
    }
    CHECK(p->sample.quality & DG_QUALITY_SEARCH_SKIPPED);
    uint32_t without = p->sample.queries;
    use_policy(INFINITY);
    p->aim.yaw += 2 * DEG;
    play_frame(p, TICK);
    CHECK(p->sample.queries == without + 1);
}

Test(policy, can_be_eased_outwards_and_is_still_obeyed_at_once_inwards) {
    p->rig.collision.ease_policy = true;
    p->rig.collision.release_delay = 0.1f;
    p->rig.collision.release_half_life = 0.2f;
    for (int has_geometry = 1; has_geometry >= 0; has_geometry--) {
        if (!has_geometry) p->frame.scene = NULL;
        use_policy(9);
        play_frame(p, TICK);
        answer = 1;
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.distance, 1, 1e-6);
        answer = 3;
        play_for(p, 0.1);
        CHECK_NEAR(p->sample.distance, 1, 1e-5);
        play_for(p, 0.2);
        CHECK_NEAR(p->sample.distance, 2, 1e-5);
        play_for(p, 3);

        scene.distance_policy = NULL;
        if (!has_geometry) p->frame.scene = NULL;
        play_frame(p, TICK);
        CHECK_BETWEEN(p->sample.distance, 2.999, 3.05);
        play_for(p, 3);
        CHECK(p->sample.distance == 4 && p->sample.quality == 0 && p->cuts == 0);
    }
}

Test(policy, easing_leaves_the_players_zoom_alone_and_ends_at_a_cut) {
    p->rig.collision.ease_policy = true;
    p->rig.orbit.zoom_half_life = 0;
    use_policy(3);
    play_frame(p, TICK);
    const double zooms[][2] = {{-0.5, 3}, {-2, 2}, {-1.5, 2.5}, {0, 3}};
    for (int i = 0; i < 4; i++) {
        p->aim.zoom = (float)zooms[i][0];
        play_frame(p, TICK);
        CHECK_NEAR(p->sample.distance, zooms[i][1], 1e-5);
    }
    answer = 9;
    p->frame.cut = true;
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.distance, 4, 1e-6);
}
