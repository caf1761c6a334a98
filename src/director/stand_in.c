#include "director/stand_in.h"

#include "base/memory.h"
#include "director/checkpoint.h"

void dg_dismiss_stand_in(dg_stand_in *stand_in) {
    dg_director_destroy(stand_in->director);
    stand_in->director = NULL;
}

void dg_release_stand_in(dg_stand_in *stand_in) {
    dg_dismiss_stand_in(stand_in);
    dg_pile_release(&stand_in->originals, &stand_in->reader->allocator);
    dg_pile_release(&stand_in->rules, &stand_in->reader->allocator);
}

static dg_status restore_stand_in(dg_stand_in *stand_in, dg_reader sections) {
    // A frame may hold a NaN, but a director may not.
    dg_reading strict = {0};
    sections.reading = &strict;
    dg_director_config config;
    dg_space space;
    if (!dg_take_director_setup(sections, &config, &space)) {
        dg_reject(&strict, "its config", "is missing");
        return dg_reading_status(&strict, DG_CORRUPT_CHECKPOINT);
    }
    config.allocator = stand_in->reader->allocator;
    config.max_records = 1;
    dg_rig_def any_rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &space);
    dg_status status = dg_director_create_with(&stand_in->director, &any_rig, &config, NULL);
    if (status == DG_OK) status = dg_restore_director(sections, stand_in->director);
    return status == DG_OK ? dg_adopt_rigs(stand_in) : status;
}

// One that only continues is passed by, so that a changed rig keeps its own history.
static dg_status meet_checkpoint(dg_stand_in *stand_in, dg_reader chunk) {
    uint64_t serial = 0;
    dg_reader sections = {chunk.end, chunk.end, chunk.reading};
    for (dg_entry entry; dg_next_entry(&chunk, &entry);) {
        if (entry.tag == DG_CHECKPOINT_TAG_SERIAL) serial = entry.number;
        if (entry.tag == DG_CHECKPOINT_TAG_BYTES) sections = entry.inside;
    }
    if (chunk.reading->fault || (stand_in->director && serial == stand_in->serial)) return DG_OK;
    dg_dismiss_stand_in(stand_in);
    stand_in->serial = serial;
    return restore_stand_in(stand_in, sections);
}

dg_status dg_catch_up(dg_stand_in *stand_in, const uint8_t *from, const uint8_t *to) {
    dg_reader span = dg_trace_span(stand_in->reader, from, to);
    dg_status status = DG_OK;
    for (dg_chunk chunk; status == DG_OK && dg_next_chunk(&span, &chunk);) {
        if (chunk.kind == DG_CHUNK_CHECKPOINT) status = meet_checkpoint(stand_in, chunk.inside);
        if (chunk.kind == DG_CHUNK_CALL && stand_in->director)
            status = dg_repeat_call(stand_in, chunk.inside);
        stand_in->serial += chunk.kind == DG_CHUNK_CALL || chunk.kind == DG_CHUNK_FRAME;
    }
    if (status == DG_OK) status = dg_trace_fault(stand_in->reader, from);
    if (status != DG_OK) dg_dismiss_stand_in(stand_in);
    stand_in->position = to;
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
    if (!reader->stand_in) {
        reader->stand_in = dg_allocate(&reader->allocator, 1, sizeof *reader->stand_in);
        if (!reader->stand_in) return dg_fail(DG_ERROR_MEMORY, dg_no_memory_to_read);
        *reader->stand_in = (dg_stand_in){.reader = reader};
    }
    dg_stand_in *stand_in = reader->stand_in;
    if (!stand_in->director || stand_in->position <= place->checkpoint ||
        stand_in->position > place->end) {
        dg_dismiss_stand_in(stand_in);
        stand_in->position = place->checkpoint;
    }
    dg_status status = dg_catch_up(stand_in, stand_in->position, place->end);
    return status == DG_OK ? dg_director_get_rig(stand_in->director, id, out) : status;
}

void dg_trace_reader_destroy(dg_trace_reader *reader) {
    if (!reader) return;
    if (reader->stand_in) dg_release_stand_in(reader->stand_in);
    dg_release(&reader->allocator, reader->stand_in, 1, sizeof *reader->stand_in);
    dg_release_reader(reader);
}
