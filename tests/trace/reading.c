#include "replay/trace_format.h"
#include "support/counting_allocator.h"
#include "walk.h"

#include <stdio.h>

static void check_is_eventful_walk(const tape *recorded) {
    dg_trace_reader *reader = tape_open(recorded);
    const dg_trace_info *info = dg_trace_reader_info(reader);
    CHECK(info->frame_count == 6 && !info->truncated && info->missing_frames == 0);
    dg_trace_frame frame = frame_at(reader, 0);
    CHECK(frame.record.cut == DG_CUT_FIRST_FRAME &&
          frame.record.query_count == frame.sample.queries);
    CHECK((frame.record.quality & DG_QUALITY_COMPRESSED) && frame.sample.position.z < 2);
    CHECK(frame.record.stages[DG_STAGE_PUBLISH].pose.position.z == frame.sample.position.z);
    CHECK(frame.input.aim->yaw == 0.02 && frame.input.targets[0].ignore[0] == 77);
    CHECK(frame.input.rooms[0].rect.max.x == 9 && frame.input.path_count == 0);

    frame = frame_at(reader, 2);
    CHECK(frame.record.blend.active && frame.record.blend.duration == 0.5);
    CHECK(frame.record.effects.impulse_count == 1 && frame.record.contenders[0].priority == 5);
    CHECK_NEAR(dg_path_length(frame.input.paths[0]), 6, 1e-6);
    frame = frame_at(reader, 1);
    CHECK(frame.call_count == 3 && frame.calls[1].request.owner == 9);
    frame = frame_at(reader, 3);
    CHECK(isnan(frame.input.dt) && frame.record.status == DG_ERROR_ARGUMENT);
    CHECK(frame_at(reader, 4).record.cut == DG_CUT_WORLD);

    dg_rig_def rig;
    CHECK_OK(dg_trace_reader_read_rig(reader, 5, 1, &rig));
    cr_assert_str_eq(rig.rail.path, "line");
    CHECK_STATUS(dg_trace_reader_read_rig(reader, 0, 1, &rig), DG_ERROR_NOT_FOUND);
    dg_trace_reader_destroy(reader);
}

// version1.dgtrace is an eventful_walk. It is never written again: every release must open it.
Test(reading, a_trace_of_version_1_opens_whole) {
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(DG_SOURCES "/tests/trace/version1.dgtrace", "rb");
    cr_assert_not_null(file);
    tape fixture = {bytes, fread(bytes, 1, sizeof bytes, file), 0};
    (void)fclose(file);
    check_is_eventful_walk(&fixture);
}

Test(reading, a_later_release_opens_whole_and_is_another_solver) {
    tape recorded = eventful_walk();
    dg_reader file = dg_reader_of(recorded.bytes, recorded.size, &(dg_reading){0});
    file.at += DG_TRACE_SIGNATURE_SIZE;
    static uint8_t bytes[1 << 16];
    dg_writer later = {bytes, sizeof bytes, 0};
    dg_put_trace_signature(&later);
    for (dg_chunk chunk; dg_next_chunk(&file, &chunk);) {
        size_t start = dg_begin_chunk(&later);
        dg_put_raw(&later, chunk.inside.at, dg_bytes_left(&chunk.inside), 1);
        if (chunk.kind == DG_CHUNK_HEADER) bytes[start + 2] = 'x';
        dg_put_double(&later, 999, 1);
        dg_end_chunk(&later, start, chunk.kind);
        dg_end_chunk(&later, dg_begin_chunk(&later), 999);
    }
    tape rewritten = {bytes, later.size, 0};
    check_is_eventful_walk(&rewritten);
    CHECK(check_replays_exactly(&rewritten) == 6);
    dg_trace_reader *reader = tape_open(&rewritten);
    CHECK(!dg_trace_reader_info(reader)->same_solver);
    dg_trace_reader_destroy(reader);
    bytes[DG_TRACE_MAGIC_SIZE] = DG_TRACE_FORMAT + 1;
    CHECK_STATUS(dg_trace_reader_create(&reader, bytes, later.size, NULL, NULL), DG_ERROR_VERSION);
    tape_free(&recorded);
}

static dg_status open_with_record(const dg_record *record, dg_record *out) {
    tape recorded = eventful_walk();
    dg_reader file = dg_reader_of(recorded.bytes, recorded.size, &(dg_reading){0});
    file.at += DG_TRACE_SIGNATURE_SIZE;
    CHECK(dg_next_chunk(&file, &(dg_chunk){0}));
    dg_writer writer = {recorded.bytes, recorded.size, (size_t)(file.at - recorded.bytes)};
    size_t start = dg_begin_chunk(&writer);
    dg_put_struct(&writer, DG_FRAME_TAG_RECORD, &dg_record_table, record);
    dg_end_chunk(&writer, start, DG_CHUNK_FRAME);
    dg_trace_reader *reader = NULL;
    dg_status status = dg_trace_reader_create(&reader, writer.bytes, writer.size, NULL, NULL);
    if (status == DG_OK) *out = frame_at(reader, 0).record;
    dg_trace_reader_destroy(reader);
    tape_free(&recorded);
    return status;
}

Test(reading, an_enum_may_have_grown_since_but_a_count_may_not) {
    dg_record later = {.clock = DG_CLOCK_COUNT, .blend.transition.easing = 99}, read = {0};
    CHECK_OK(open_with_record(&later, &read));
    CHECK(read.clock == DG_CLOCK_COUNT && read.blend.transition.easing == 99);
    CHECK_STATUS(open_with_record(&(dg_record){.clock = -1}, &read), DG_ERROR_SYNTAX);
    CHECK_STATUS(open_with_record(&(dg_record){.stage_count = DG_STAGE_COUNT + 1}, &read),
                 DG_ERROR_SYNTAX);
}

Test(reading, a_truncated_trace_gives_its_whole_frames) {
    tape recorded = eventful_walk();
    dg_reader file = dg_reader_of(recorded.bytes, recorded.size, &(dg_reading){0});
    file.at += DG_TRACE_SIGNATURE_SIZE;
    dg_chunk chunk;
    CHECK(dg_next_chunk(&file, &chunk));
    uint64_t whole = 0;
    for (const uint8_t *start = file.at; dg_next_chunk(&file, &chunk); start = file.at) {
        const uint8_t *ends[] = {start, start + 1, chunk.inside.at + 9, file.at - 1};
        for (int i = 0; i < 4; i++) {
            dg_trace_reader *reader =
                tape_open(&(tape){recorded.bytes, (size_t)(ends[i] - recorded.bytes), 0});
            const dg_trace_info *info = dg_trace_reader_info(reader);
            CHECK(info->frame_count == whole && info->truncated == (i > 0));
            dg_trace_reader_destroy(reader);
        }
        whole += chunk.kind == DG_CHUNK_FRAME;
    }
    CHECK(whole == 6);
    tape_free(&recorded);
}

Test(reading, a_flipped_bit_is_refused) {
    tape recorded = eventful_walk();
    for (size_t at = 0; at < recorded.size; at += at < 100 ? 1 : 11) {
        uint8_t bit = (uint8_t)(1u << at % 8);
        recorded.bytes[at] ^= bit;
        dg_trace_reader *reader = NULL;
        CHECK(dg_trace_reader_create(&reader, recorded.bytes, recorded.size, NULL, NULL) != DG_OK &&
              !reader);
        recorded.bytes[at] ^= bit;
    }
    tape_free(&recorded);
}

Test(reading, running_out_of_memory_anywhere_is_an_error_that_leaks_nothing) {
    tape recorded = eventful_walk();
    dg_status status = DG_ERROR_MEMORY;
    for (size_t nth = 1; status == DG_ERROR_MEMORY; nth++) {
        allocation_counts counts = {.fail_at = nth};
        dg_allocator allocator = counting_allocator(&counts);
        dg_trace_reader *reader = NULL;
        dg_replay *replay = NULL;
        status = dg_trace_reader_create(&reader, recorded.bytes, recorded.size, &allocator, NULL);
        if (status == DG_OK) status = dg_replay_create(&replay, reader, NULL, NULL);
        for (int i = 0; i < 6 && status == DG_OK; i++)
            status = dg_replay_step(replay, &(dg_replay_frame){0}, NULL);
        dg_replay_destroy(replay);
        dg_trace_reader_destroy(reader);
        CHECK(counts.live_bytes == 0);
    }
    CHECK_OK(status);
    tape_free(&recorded);
}
