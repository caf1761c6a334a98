#include "support/counting_allocator.h"
#include "support/saves.h"
#include "walk.h"

Test(ring, the_last_frames_replay_alone_and_the_rest_are_counted) {
    walk w = walk_in(walled_playground(), SMALL_RING);
    walk_on(&w, 500);
    dg_trace_stats stats = stats_of(&w);
    CHECK(stats.frames == 500 && stats.lost_frames > 0 &&
          stats.kept_frames + stats.lost_frames == 500);
    tape saved = walk_end(&w);
    CHECK(check_replays_exactly(&saved) == stats.kept_frames);
    dg_trace_reader *reader = tape_open(&saved);
    uint64_t index = 0;
    CHECK(dg_trace_reader_info(reader)->missing_frames == stats.lost_frames);
    CHECK_STATUS(dg_trace_reader_find(reader, stats.lost_frames - 1, &index), DG_ERROR_NOT_FOUND);
    CHECK_OK(dg_trace_reader_find(reader, 499, &index));
    CHECK(index == stats.kept_frames - 1);
    dg_trace_reader_destroy(reader);
    tape_free(&saved);
}

static bool refuse_bytes(void *user, const void *bytes, size_t size) {
    (void)user, (void)bytes, (void)size;
    return false;
}

Test(ring, drains_keep_the_whole_run_and_a_late_one_leaves_a_gap_that_replays) {
    walk w = walk_in(walled_playground(), SMALL_RING);
    tape drained = {0};
    for (int i = 0; i < 20; i++) {
        walk_on(&w, 20);
        CHECK_STATUS(dg_trace_drain(w.trace, refuse_bytes, NULL), DG_ERROR_IO);
        CHECK_OK(dg_trace_drain(w.trace, tape_write, &drained));
    }
    CHECK(stats_of(&w).lost_frames == 0 && check_replays_exactly(&drained) == 400);
    walk_on(&w, 300);
    CHECK_OK(dg_trace_drain(w.trace, tape_write, &drained));
    uint64_t lost = stats_of(&w).lost_frames;
    CHECK(lost > 0 && check_replays_exactly(&drained) == 700 - lost);
    tape saved = walk_end(&w);
    tape_free(&saved);
    tape_free(&drained);
}

Test(ring, a_frame_too_large_for_a_part_is_lost_alone) {
    static dg_target crowd[20000];
    for (uint64_t i = 0; i < 20000; i++) crowd[i] = (dg_target){.id = i, .position.x = 0.1};
    walk w = walk_in(walled_playground(), SMALL_RING);
    walk_on(&w, 10);
    dg_frame plain = w.p->frame;
    w.p->frame.targets = crowd;
    w.p->frame.target_count = 20000;
    walk_on(&w, 4);
    w.p->frame = plain;
    walk_on(&w, 10);
    CHECK(stats_of(&w).lost_frames == 4);
    tape saved = walk_end(&w);
    CHECK(check_replays_exactly(&saved) == 20);
    tape_free(&saved);
}

Test(ring, channels_switch_between_frames_and_replay_resumes) {
    walk w = walk_in(walled_playground(), NULL);
    const uint32_t channels[] = {DG_TRACE_ALL, DG_TRACE_SAMPLES, 0, DG_TRACE_INPUTS, DG_TRACE_ALL};
    for (int i = 0; i < 5; i++) {
        CHECK_OK(dg_trace_set_channels(w.trace, channels[i]));
        walk_on(&w, 1);
    }
    CHECK(stats_of(&w).lost_frames == 0);
    tape saved = walk_end(&w);
    dg_trace_reader *reader = tape_open(&saved);
    dg_trace_frame frame = frame_at(reader, 1);
    CHECK(frame.has_sample && !frame.input.aim && !frame.record.query_count &&
          !frame.record.contender_count);
    CHECK_STATUS(dg_trace_reader_read_rig(reader, 1, 0, &(dg_rig_def){0}), DG_ERROR_NOT_FOUND);
    frame = frame_at(reader, 2);
    CHECK(frame.number == 3 && !frame.has_sample && frame.input.aim);

    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, NULL, NULL));
    for (int i = 0; i < 4; i++) {
        dg_replay_frame again = {0};
        CHECK_STATUS(dg_replay_step(replay, &again, NULL), i % 3 ? DG_ERROR_NOT_FOUND : DG_OK);
        CHECK(!again.differs);
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    tape_free(&saved);
}

Test(ring, tracing_allocates_only_at_creation_and_survives_any_failure_there) {
    allocation_counts counts = {0};
    playground *p = walled_playground();
    p->config.allocator = counting_allocator(&counts);
    walk w = {.p = p};
    dg_director *director = director_of(p);
    dg_status status = DG_ERROR_MEMORY;
    for (size_t nth = 1; status == DG_ERROR_MEMORY; nth++) {
        counts.fail_at = counts.allocations + nth;
        status = dg_trace_create(&w.trace, director, SMALL_RING, NULL);
    }
    CHECK_OK(status);
    size_t before = counts.allocations;
    walk_on(&w, 300);
    tape saved = walk_end(&w);
    CHECK(counts.allocations == before && counts.live_bytes == 0);
    tape_free(&saved);
}

Test(ring, a_bad_config_or_a_second_trace_is_refused) {
    playground *p = walled_playground();
    dg_trace *trace = NULL, *second = NULL;
    dg_error error;
    CHECK_STATUS(
        dg_trace_create(&trace, director_of(p), &(dg_trace_config){.capacity = 9999}, &error),
        DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, "capacity");
    CHECK_STATUS(dg_trace_create(&trace, p->director, &(dg_trace_config){.parts = 1}, NULL),
                 DG_ERROR_ARGUMENT);
    CHECK_OK(dg_trace_create(&trace, p->director, NULL, NULL));
    CHECK_STATUS(dg_trace_create(&second, p->director, NULL, NULL), DG_ERROR_DUPLICATE);
    dg_trace_destroy(trace);
    play_frame(p, TICK);
    playground_free(p);
}

// The debug camera is another director in the same world. It follows the camera under test, which
// is also previewed.
Test(ring, neither_a_trace_nor_a_debug_camera_changes_a_pose) {
    walk plain = {.p = walled_playground()}, watched = walk_in(walled_playground(), SMALL_RING);
    dg_director *debug = NULL;
    CHECK_OK(dg_director_create(&debug, &plain.p->rig, NULL, NULL));
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    for (int i = 0; i < 300; i++) {
        if (i % 40 == 0) {
            CHECK_OK(dg_director_add_impulse(director_of(plain.p), &hit));
            CHECK_OK(dg_director_add_impulse(watched.p->director, &hit));
        }
        walk_on(&plain, 1);
        walk_on(&watched, 1);
        dg_frame outside = watched.p->frame;
        dg_target eye = {.position = watched.p->sample.position};
        outside.targets = &eye;
        dg_sample unused;
        CHECK_OK(dg_director_update(debug, &outside, &unused));
        CHECK_OK(dg_director_preview(watched.p->director, &(dg_request){0}, &outside, &unused));
        CHECK(samples_match(&plain.p->sample, &watched.p->sample));
    }
    CHECK(stats_of(&watched).frames == 300);
    dg_director_destroy(debug);
    playground_free(plain.p);
    tape saved = walk_end(&watched);
    tape_free(&saved);
}
