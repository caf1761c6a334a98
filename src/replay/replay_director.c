#include "replay/replay_director.h"

#include "base/memory.h"
#include "replay/checkpoint.h"

void dg_dismiss_replay_director(dg_replay_director *replay_director) {
    dg_director_destroy(replay_director->director);
    replay_director->director = NULL;
}

void dg_release_replay_director(dg_replay_director *replay_director) {
    dg_dismiss_replay_director(replay_director);
    dg_array_release(&replay_director->originals, &replay_director->reader->allocator);
    dg_array_release(&replay_director->rules, &replay_director->reader->allocator);
}

static dg_status restore_replay_director(dg_replay_director *replay_director, dg_reader sections) {
    // A frame may hold a NaN, but a director may not.
    dg_reading strict = {0};
    sections.reading = &strict;
    dg_director_config config;
    dg_space space;
    if (!dg_take_director_setup(sections, &config, &space)) {
        dg_reject(&strict, "its config", "is missing");
        return dg_reading_status(&strict, DG_CORRUPT_CHECKPOINT);
    }
    config.allocator = replay_director->reader->allocator;
    config.max_records = 1;
    dg_rig_def any_rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    dg_status status = replay_director->reader->create_director(&replay_director->director,
                                                                &any_rig, &config, NULL);
    if (status == DG_OK) status = dg_restore_director(sections, replay_director->director);
    return status == DG_OK ? dg_adopt_rigs(replay_director) : status;
}

// One that only continues is passed by, so that a changed rig keeps its own history.
static dg_status meet_checkpoint(dg_replay_director *replay_director, dg_reader chunk) {
    uint64_t serial = 0;
    dg_reader sections = {chunk.end, chunk.end, chunk.reading};
    for (dg_entry entry; dg_next_entry(&chunk, &entry);) {
        if (entry.tag == DG_CHECKPOINT_TAG_SERIAL) serial = entry.number;
        if (entry.tag == DG_CHECKPOINT_TAG_BYTES) sections = entry.inside;
    }
    if (chunk.reading->fault || (replay_director->director && serial == replay_director->serial))
        return DG_OK;
    dg_dismiss_replay_director(replay_director);
    replay_director->serial = serial;
    return restore_replay_director(replay_director, sections);
}

dg_status dg_catch_up(dg_replay_director *replay_director, const uint8_t *from, const uint8_t *to) {
    dg_reader span = dg_trace_span(replay_director->reader, from, to);
    dg_status status = DG_OK;
    for (dg_chunk chunk; status == DG_OK && dg_next_chunk(&span, &chunk);) {
        if (chunk.kind == DG_CHUNK_CHECKPOINT)
            status = meet_checkpoint(replay_director, chunk.inside);
        if (chunk.kind == DG_CHUNK_CALL && replay_director->director)
            status = dg_repeat_call(replay_director, chunk.inside);
        replay_director->serial += chunk.kind == DG_CHUNK_CALL || chunk.kind == DG_CHUNK_FRAME;
    }
    if (status == DG_OK) status = dg_trace_fault(replay_director->reader, from);
    if (status != DG_OK) dg_dismiss_replay_director(replay_director);
    replay_director->position = to;
    return status;
}

// No update changes a rig, so the calls alone bring them up to date.
dg_status dg_trace_reader_read_rig(dg_trace_reader *reader, uint64_t index, dg_rig_id id,
                                   dg_rig_def *out) {
    if (!DG_GIVEN(reader, out)) return DG_ERROR_ARGUMENT;
    if (index >= reader->info.frame_count)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index", " is beyond the last frame");
    const dg_frame_place *place = dg_place_of_frame(reader, index);
    if (!place->checkpoint)
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index",
                             " is a frame that was traced without its inputs");
    if (!reader->replay_director) {
        reader->replay_director =
            dg_allocate(&reader->allocator, 1, sizeof *reader->replay_director);
        if (!reader->replay_director) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
        *reader->replay_director = (dg_replay_director){.reader = reader};
    }
    dg_replay_director *replay_director = reader->replay_director;
    if (!replay_director->director || replay_director->position <= place->checkpoint ||
        replay_director->position > place->end) {
        dg_dismiss_replay_director(replay_director);
        replay_director->position = place->checkpoint;
    }
    dg_status status = dg_catch_up(replay_director, replay_director->position, place->end);
    return status == DG_OK ? dg_director_get_rig(replay_director->director, id, out) : status;
}

void dg_trace_reader_destroy(dg_trace_reader *reader) {
    if (!reader) return;
    if (reader->replay_director) dg_release_replay_director(reader->replay_director);
    dg_release(&reader->allocator, reader->replay_director, 1, sizeof *reader->replay_director);
    dg_release_reader(reader);
}
