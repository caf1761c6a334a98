// What a frame's record says, as a trace gives it back.
#include "support/saves.h"
#include "walk.h"

typedef struct last_frame {
    tape saved;
    dg_trace_reader *reader;
    dg_trace_frame frame;
} last_frame;

static last_frame last;

static const dg_record *finish(walk *w) {
    last.saved = walk_end(w);
    check_replays_exactly(&last.saved);
    last.reader = tape_open(&last.saved);
    last.frame = frame_at(last.reader, dg_trace_reader_info(last.reader)->frame_count - 1);
    return &last.frame.record;
}

static void forget_last(void) {
    dg_trace_reader_destroy(last.reader);
    tape_free(&last.saved);
}

TestSuite(records, .fini = forget_last);

Test(records, every_request_has_its_verdict) {
    walk w = walk_in(walled_playground(), NULL);
    dg_rig_id tower = add_rig(w.p, "tower", fixed_rig(xyz(0, 5, -5)));
    const dg_request requests[] = {{.priority = 1},
                                   {.rig = tower, .priority = 2, .owner = 7},
                                   {.priority = 2},
                                   {.priority = 3, .roles.follow = 99}};
    for (int i = 0; i < 4; i++)
        CHECK_OK(dg_director_acquire(w.p->director, &requests[i], &(dg_token){0}));
    CHECK_OK(dg_director_set_fallback(w.p->director, &requests[1]));
    walk_on(&w, 1);
    const dg_record *record = finish(&w);
    const dg_verdict verdicts[] = {DG_VERDICT_OUTRANKED, DG_VERDICT_WON,
                                   DG_VERDICT_TIED,      DG_VERDICT_TARGET_LOST,
                                   DG_VERDICT_OUTRANKED, DG_VERDICT_OUTRANKED};
    CHECK(record->contender_count == 6);
    for (int i = 0; i < 6; i++) CHECK(record->contenders[i].verdict == verdicts[i]);
    CHECK(record->contenders[1].owner == 7 && record->contenders[3].follow == 99);
    CHECK(record->contenders[4].kind == DG_REQUEST_BASE &&
          record->contenders[5].kind == DG_REQUEST_FALLBACK);
    cr_assert_str_eq(record->rig_name, "tower");
}

Test(records, the_pivot_lags_by_speed_times_half_life_over_ln_2) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    CHECK_OK(dg_rig_set(&p->rig, "follow.half_life", 0.1, NULL));
    walk w = walk_in(p, NULL);
    walk_on(&w, 120);
    const dg_record *record = finish(&w);
    CHECK_NEAR(record->damping.pivot_lag.x, -0.6 * 0.1 / log(2), 1e-4);
    CHECK_NEAR(record->damping.pivot_velocity.x, 0.6, 1e-3);
}

Test(records, the_look_lags_by_its_rate_of_turn) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.orbit.look_half_life = 0.1f;
    walk w = walk_in(p, NULL);
    for (int i = 0; i < 120; i++) {
        p->aim.pitch -= 0.3 * TICK;
        walk_on(&w, 1);
    }
    const dg_damping_record *damping = &finish(&w)->damping;
    CHECK_NEAR(damping->yaw_lag, -1.2 * 0.1 / log(2), 1e-5);
    CHECK_NEAR(damping->pitch_lag, 0.3 * 0.1 / log(2), 1e-5);
    CHECK_NEAR(damping->yaw_velocity, 1.2, 1e-4);
    CHECK_NEAR(damping->pitch_velocity, -0.3, 1e-4);
}

Test(records, a_notch_of_zoom_is_half_done_after_its_half_life) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.orbit.zoom_half_life = 0.2f;
    walk w = walk_in(p, NULL);
    play_frame(p, TICK);
    p->aim.zoom = -1;
    play_frame(p, 0.2);
    const dg_damping_record *damping = &finish(&w)->damping;
    // A critical spring leaves (1 + x) exp(-x) of its gap, which is a half at this x.
    const double x = 1.678346990;
    CHECK_NEAR(damping->zoom_lag, 0.5, 1e-6);
    CHECK_NEAR(damping->zoom_velocity, -x * x * exp(-x) / 0.2, 1e-5);
}

static const dg_damping_record *damping_after_a_run(playground *p, double *behind) {
    walk w = walk_in(p, NULL);
    for (int i = 0; i < 300; i++) {
        p->hero.position.x += 6 * TICK;
        play_frame(p, TICK);
    }
    *behind = p->sample.position.x - p->hero.position.x;
    return &finish(&w)->damping;
}

Test(records, the_framing_has_its_lag_its_dead_zone_and_its_lead) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.framing.half_life = 0.3f;
    p->rig.framing.dead_width = 0.1f;
    p->rig.look_ahead.time = 0.2f;
    double behind;
    const dg_damping_record *damping = damping_after_a_run(p, &behind);
    CHECK_VEC_NEAR(vec3_widen(damping->framing_lag), xyz(-6 * 0.3 / log(2), 0, 0), 1e-3);
    CHECK_NEAR(damping->framing_slack.x, -0.1 * 4 * tan(30 * DEG) * 16 / 9, 1e-5);
    CHECK_NEAR(damping->framing_lead.x, 6 * 0.2, 1e-3);
    CHECK_NEAR(damping->framing_lag.x + damping->framing_slack.x + damping->framing_lead.x, behind,
               1e-5);
}

Test(records, the_framings_lag_is_what_its_hard_limit_left) {
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig.follow.half_life = p->rig.framing.half_life = 0.3f;
    p->rig.framing.hard_width = 0.2f;
    double behind;
    const dg_damping_record *damping = damping_after_a_run(p, &behind);
    CHECK_BETWEEN(behind, -1, -0.5);
    CHECK_NEAR(damping->pivot_lag.x + damping->framing_lag.x, behind, 1e-5);
}

Test(records, the_follow_axes_lag_by_their_rate_of_turn) {
    playground *p = playground_new(DG_PRESET_FOLLOW);
    p->rig.follow.frame = DG_FOLLOW_HEADING;
    p->rig.follow.damping = DG_DAMPING_EXPONENTIAL;
    p->rig.follow.turn_half_life = 0.1f;
    walk w = walk_in(p, NULL);
    for (int i = 0; i < 120; i++) {
        p->hero.rotation = quat_narrow(dg_quat_yaw_pitch(i * TICK, 0));
        play_frame(p, TICK);
    }
    CHECK_NEAR(finish(&w)->damping.turn_lag, 0.1 / log(2), 1e-5);
}

Test(records, an_interrupted_blend_says_so_and_names_the_rig_that_it_left) {
    walk w = walk_in(walled_playground(), NULL);
    walk_on(&w, 1);
    change_to(w.p, add_rig(w.p, "tower", fixed_rig(xyz(0, 5, -5))), NULL);
    walk_on(&w, 5);
    change_to(w.p, 0, NULL);
    walk_on(&w, 1);
    const dg_blend_record *blend = &finish(&w)->blend;
    CHECK(blend->active && blend->from_interruption && blend->from_rig == 1);
    cr_assert_str_eq(blend->from_name, "tower");
}

Test(records, a_teleport_after_a_hitch_has_its_jump_and_clocks) {
    walk w = walk_in(walled_playground(), NULL);
    walk_on(&w, 1);
    w.p->hero.position.z = -30;
    w.p->hero.discontinuity++;
    w.p->frame.has_unscaled_dt = true;
    w.p->frame.unscaled_dt = 2;
    play_frame(w.p, 1);
    const dg_record *record = finish(&w);
    CHECK(record->cut == DG_CUT_TELEPORT && record->jump.z == -30);
    CHECK(record->elapsed[DG_CLOCK_GAME] == 1 && record->steps[DG_CLOCK_GAME] == 0.25);
    CHECK_NEAR(last.frame.time, TICK + 2, 1e-12);
}

static uint64_t read_counter(void *user) { return *(uint64_t *)user += 10; }

static float slow_policy(void *user, const dg_distance_query *query) {
    *(uint64_t *)user += 5000;
    return query->requested / 4;
}

Test(records, a_policy_is_timed_in_its_stage_and_its_answer_replays) {
    uint64_t now = 0;
    walk w =
        walk_in(walled_playground(), &(dg_trace_config){.timer = read_counter, .timer_user = &now});
    dg_scene scene = *w.p->frame.scene;
    scene.distance_policy = slow_policy;
    scene.policy_user = &now;
    w.p->frame.scene = &scene;
    walk_on(&w, 3);
    dg_sample published = w.p->sample;
    const dg_record *record = finish(&w);
    for (dg_stage stage = 0; stage < DG_STAGE_COUNT; stage++)
        CHECK(record->stage_times[stage] == (stage == DG_STAGE_CONSTRAIN ? 5010 : 10));
    CHECK(record->stage_queries[DG_STAGE_CONSTRAIN] == published.queries);
    CHECK(record->queries[0].kind == DG_QUERY_KIND_POLICY);
    CHECK_NEAR(record->queries[0].hit.depth, 1, 1e-6);
    CHECK(samples_match(&last.frame.sample, &published));
}

static dg_query_result answer_nothing(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(records, a_failed_update_has_its_stage_and_its_reason) {
    walk w = walk_in(walled_playground(), NULL);
    w.p->frame.scene = &(dg_scene){.sweep = answer_nothing, .overlap = answer_nothing};
    CHECK_STATUS(try_frame(w.p, TICK), DG_ERROR_SCENE);
    const dg_record *record = finish(&w);
    CHECK(record->status == DG_ERROR_SCENE && !last.frame.has_sample);
    CHECK(record->stage_count == DG_STAGE_CONSTRAIN &&
          record->stage_queries[DG_STAGE_CONSTRAIN] == 1);
    CHECK_CONTAINS(record->error, "unavailable");
}

Test(records, a_2d_run_in_pixels_replays_with_rooms_that_change_in_place) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 32);
    playground *p = playground_new(DG_PRESET_THIRD_PERSON);
    CHECK_OK(dg_2d_rig_init(&p->rig, DG_PRESET_PLATFORMER, &space));
    p->rig.region.enabled = true;
    walk w = walk_in(p, NULL);
    dg_planar_room room = {.rect = {{0, 0}, {2000, 1000}}};
    dg_2d_frame frame = {
        .dt = TICK, .viewport = p->frame.viewport, .rooms = &room, .room_count = 1};
    for (int i = 0; i < 20; i++) {
        if (i % 5 == 0) room.rect.min.x += 10;
        CHECK_OK(dg_2d_update(p->director, &frame, &(dg_2d_view){0}));
    }
    finish(&w);
    CHECK(dg_trace_reader_info(last.reader)->space.units_per_meter == 32);
    CHECK(last.frame.input.rooms[0].rect.min.x == 40);
    CHECK(frame_at(last.reader, 7).input.rooms[0].rect.min.x == 20);
}
