// Traces of the random run. Its twin is never traced, and every sample is checked against the
// twin's.
#include "replay/trace_format.h"
#include "session.h"
#include "support/saves.h"
#include "support/tapes.h"

typedef struct coverage {
    uint32_t calls[DG_CALL_EMPTY_UPDATE + 1], recipes[RECIPES];
    uint32_t failures, with_rooms, with_paths;
} coverage;

// Goes back on the last few calls, as a rollback would.
static void restore_both(session *s) {
    static save saved;
    save_parts(&saved, (dg_checkpoint_parts){.director = s->tested.director});
    CHECK_OK(dg_director_cut(s->tested.director));
    restore_parts(&saved, (dg_checkpoint_parts){.director = s->tested.director});
}

// Gives the whole run, and what the ring holds at its end.
static void trace_session(uint64_t seed, int steps, tape *whole, tape *last) {
    session s;
    stage_open(&s, seed);
    dg_trace *trace = NULL;
    dg_trace_config small = {.capacity = 300 << 10, .parts = 3};
    CHECK_OK(dg_trace_create(&trace, s.tested.director, &small, NULL));
    for (int step = 0; step < steps; step++) {
        if (step % 50 == 0) change_recipe(&s, (step / 50 + 2 * (int)seed) % RECIPES);
        if (step % 333 == 5) restore_both(&s);
        make_call(&s, &CALLS[draw_call(&s.tested.r)]);
        CHECK_OK(dg_trace_drain(trace, tape_write, whole));
    }
    stage_close(&s);
    *last = tape_saved_from(trace);
    dg_trace_destroy(trace);
}

static void count_coverage(const tape *recorded, coverage *seen) {
    dg_trace_reader *reader = tape_open(recorded);
    CHECK(dg_trace_reader_info(reader)->missing_frames == 0);
    dg_trace_frame frame;
    for (uint64_t i = 0; dg_trace_reader_read(reader, i, &frame) == DG_OK; i++) {
        for (uint32_t k = 0; k < frame.call_count; k++) seen->calls[frame.calls[k].kind]++;
        dg_rig_def rig;
        CHECK_OK(dg_trace_reader_read_rig(reader, i, frame.record.rig, &rig));
        seen->recipes[rig.recipe]++;
        seen->failures += frame.record.status != DG_OK;
        seen->with_rooms += frame.input.room_count > 0;
        seen->with_paths += frame.input.path_count > 0;
    }
    dg_trace_reader_destroy(reader);
}

Test(traces, a_busy_run_replays_bit_for_bit_and_so_does_the_end_of_its_ring) {
    coverage seen = {0};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        tape whole = {0}, last;
        trace_session(seed, 960, &whole, &last);
        uint64_t frames = check_replays_exactly(&whole);
        CHECK_BETWEEN((double)check_replays_exactly(&last), 10, (double)frames / 2);
        count_coverage(&whole, &seen);
        tape_free(&whole);
        tape_free(&last);
    }
    for (int i = 0; i <= DG_CALL_EMPTY_UPDATE; i++) cr_assert(seen.calls[i] > 0, "call %d", i);
    for (int i = 0; i < RECIPES; i++) cr_assert(seen.recipes[i] >= 20, "recipe %d", i);
    CHECK_AT_LEAST(seen.failures, 50);
    CHECK_AT_LEAST(seen.with_rooms, 100);
    CHECK_AT_LEAST(seen.with_paths, 100);
}

// Changes a byte of a random chunk, and makes its checksum right again.
static void damage_a_chunk(tape *victim, rng *r) {
    size_t aim = random_below(r, (uint32_t)(victim->size - DG_TRACE_SIGNATURE_SIZE));
    dg_reader file = dg_reader_of(victim->bytes, victim->size, &(dg_reading){0});
    file.at += DG_TRACE_SIGNATURE_SIZE;
    dg_chunk chunk = {0};
    do CHECK(dg_next_chunk(&file, &chunk));
    while (file.at <= victim->bytes + aim);
    size_t start = (size_t)(chunk.inside.at - victim->bytes), size = dg_bytes_left(&chunk.inside);
    if (size == 0) return;
    uint8_t *at = victim->bytes + start + random_below(r, (uint32_t)size);
    *at = (uint8_t)(random_below(r, 2) ? random_below(r, 256) : *at ^ 1u << random_below(r, 8));
    dg_end_chunk(&(dg_writer){victim->bytes, victim->size, start + size}, start, chunk.kind);
}

static bool replays_without_harm(const tape *damaged) {
    dg_trace_reader *reader = NULL;
    dg_error error = {0};
    if (dg_trace_reader_create(&reader, damaged->bytes, damaged->size, NULL, &error) != DG_OK) {
        CHECK(!reader && error.message[0]);
        return false;
    }
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, NULL, NULL));
    for (uint64_t i = dg_trace_reader_info(reader)->frame_count; i > 0; i--) {
        dg_replay_frame frame;
        if (dg_replay_step(replay, &frame, NULL) == DG_OK && frame.record->status == DG_OK)
            CHECK(vec3_is_valid(frame.sample.position));
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    return true;
}

Test(traces, damage_behind_a_good_checksum_is_refused_or_does_no_harm) {
    uint32_t opened = 0, tries = 0;
    for (uint64_t seed = 1; seed <= RECIPES; seed++) {
        tape whole = {0}, last;
        trace_session(seed, 30, &whole, &last);
        rng r = {seed};
        for (int i = 0; i < 40; i++, tries++) {
            last.size = 0;
            tape_write(&last, whole.bytes, whole.size);
            for (int k = 0; k < 4; k++) damage_a_chunk(&last, &r);
            opened += replays_without_harm(&last);
        }
        tape_free(&whole);
        tape_free(&last);
    }
    CHECK_BETWEEN(opened, tries / 10.0, tries * 0.9);
}
