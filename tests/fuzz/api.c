// Any sequence of calls on the public API. The first call's bytes choose the space and the config.
#include "api/session.h"
#include "targets.h"

#include <string.h>

static bool open_from(session *s, call_bytes bytes) {
    draw d = {.space = dg_space_default()};
    draw_start(&d, bytes);
    dg_space space = any_space(&d);
    dg_director_config config = session_config();
    config.max_dt = any_double(&d, 0.05, 0.5);
    config.transition.duration = any_float(&d, 0, 1);
    config.noise_seed = any_index(&d, 100);
    if (chance(&d, 4)) config.query_budget = DG_RESERVED_QUERIES + pick(&d, 20);
    if (chance(&d, 8)) config.max_ignored_bodies = 1 + pick(&d, 3);
    if (chance(&d, 3)) config.max_impulses = 1 + any_index(&d, 2);
    if (chance(&d, 8)) config.max_records = 0;

    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    dg_director *trial = NULL;
    dg_error error = {0};
    if (explained(dg_director_create(&trial, &rig, &config, &error), &error) != DG_OK) return false;
    dg_director_destroy(trial);
    const dg_feature *features[] = {dg_feature_orbit(), dg_feature_boom(), dg_feature_shake()};
    uint32_t count = pick(&d, 4);
    trial = NULL;
    explained(dg_director_create_from(&trial, &rig, &config, features, count, &error), &error);
    CHECK((trial != NULL) == (count >= 2));
    dg_director_destroy(trial);
    session_open(s, &space, &config);
    dg_trace_config ring = {.capacity = 200 << 10, .parts = 2};
    if (chance(&d, 3)) CHECK_OK(dg_trace_create(&s->trace, s->director, &ring, NULL));
    return true;
}

// The calls may have turned off channels that replay needs.
static void check_replay(const dg_trace *trace) {
    tape recorded = tape_saved_from(trace);
    dg_trace_reader *reader = tape_open(&recorded);
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, NULL, NULL));
    for (uint64_t i = 0; i < dg_trace_reader_info(reader)->frame_count; i++) {
        dg_replay_frame frame;
        dg_error error;
        dg_status status = dg_replay_step(replay, &frame, &error);
        if (status == DG_ERROR_NOT_FOUND) continue;
        if (status != DG_OK) cr_assert_fail("frame %d: %s", (int)i, error.message);
        if (frame.differs)
            cr_assert_fail("frame %d differs at the %s stage", (int)i, dg_stage_name(frame.stage));
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    tape_free(&recorded);
}

static bool run(const uint8_t *bytes, size_t size) {
    static session s;
    call_bytes first;
    if (size < sizeof first) return false;
    memcpy(&first, bytes, sizeof first);
    if (!open_from(&s, first)) return false;
    play_calls(&s, bytes + sizeof first, size - sizeof first);
    if (s.trace) check_replay(s.trace);
    session_close(&s);
    return true;
}

static void sow(seed_fn take) {
    for (uint8_t seed = 0; seed < 24; seed++) {
        call_bytes script[48];
        script_calls(script, sizeof script / sizeof *script, seed);
        script[0] = (call_bytes){.seed = {seed}};
        take((const uint8_t *)script, sizeof script);
    }
}

const fuzz_target API_TARGET = {"api", FORM_CALLS, run, sow, NULL};
