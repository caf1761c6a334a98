#include "support/tapes.h"

#include <stdlib.h>
#include <string.h>

bool tape_write(void *user, const void *bytes, size_t size) {
    tape *to = user;
    if (!to->bytes || to->size + size > to->room) {
        to->room = 2 * (to->size + size) + 1;
        uint8_t *grown = realloc(to->bytes, to->room);
        if (!grown) abort();
        to->bytes = grown;
    }
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

tape tape_saved_from(const dg_trace *trace) {
    tape saved = {0};
    CHECK_OK(dg_trace_save(trace, tape_write, &saved));
    return saved;
}

dg_trace_reader *tape_open(const tape *recorded) {
    dg_trace_reader *reader = NULL;
    dg_error error;
    if (dg_trace_reader_create(&reader, recorded->bytes, recorded->size, NULL, &error) != DG_OK)
        cr_assert_fail("%s", error.message);
    return reader;
}

void tape_free(tape *unwanted) {
    free(unwanted->bytes);
    *unwanted = (tape){0};
}

uint64_t check_replays_exactly(const tape *recorded) {
    dg_trace_reader *reader = tape_open(recorded);
    uint64_t count = dg_trace_reader_info(reader)->frame_count;
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, NULL, NULL));
    for (uint64_t i = 0; i < count; i++) {
        dg_replay_frame frame;
        dg_error error;
        if (dg_replay_step(replay, &frame, &error) != DG_OK) cr_assert_fail("%s", error.message);
        if (frame.differs) {
            cr_assert_fail("frame %d differs at the %s stage", (int)frame.original.number,
                           dg_stage_name(frame.stage));
        }
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    return count;
}
