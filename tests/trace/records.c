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
    last.frame = frame_at(last.reader, dg_trace_get_info(last.reader)->frame_count - 1);
    return &last.frame.record;
}

static void forget_last(void) {
    dg_trace_close(last.reader);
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
    CHECK(dg_trace_get_info(last.reader)->space.units_per_metre == 32);
    CHECK(last.frame.input.rooms[0].rect.min.x == 40);
    CHECK(frame_at(last.reader, 7).input.rooms[0].rect.min.x == 20);
}
