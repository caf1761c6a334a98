// A checkpoint: a header, and then one block for each part.
#include "replay/checkpoint.h"

#include "replay/controls.h"
#include "replay/effects.h"

// The header is four little-endian words, and the last two describe the rest.
enum { WORD_MAGIC, WORD_VERSION, WORD_SIZE, WORD_CHECKSUM, HEADER_WORDS };
enum { CHECKPOINT_HEADER_SIZE = HEADER_WORDS * sizeof(uint32_t) };
static const uint32_t CHECKPOINT_MAGIC = 'D' | 'G' << 8 | 'C' << 16 | 'P' << 24;

static bool is_control_part(dg_part part) {
    return part != DG_PART_DIRECTOR && part != DG_PART_SHAKE;
}

static void put_checkpoint_parts(dg_writer *writer, const dg_checkpoint_parts *parts) {
    if (parts->director) {
        size_t start = dg_begin_block(writer, DG_PART_DIRECTOR);
        dg_put_director(writer, parts->director);
        dg_end_block(writer, start);
    }
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END; part++) {
        const void *control = dg_part_of(parts, part);
        if (control && is_control_part(part)) dg_put_control(writer, part, control);
    }
    if (parts->shake) dg_put_shake(writer, DG_PART_SHAKE, parts->shake);
}

static dg_status measure_checkpoint(const dg_checkpoint_parts *parts, size_t *out) {
    if (!DG_GIVEN(parts, out)) return DG_ERROR_ARGUMENT;
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END; part++) {
        const void *control = dg_part_of(parts, part);
        if (!control || !is_control_part(part)) continue;
        dg_status status = dg_check_control(part, control);
        if (status != DG_OK) return status;
    }
    dg_writer measure = {.size = CHECKPOINT_HEADER_SIZE};
    put_checkpoint_parts(&measure, parts);
    if (measure.size > INT32_MAX)
        return dg_fail_field(DG_ERROR_CAPACITY, "parts", " would make a checkpoint of over 2 GB");
    *out = measure.size;
    return DG_OK;
}

dg_status dg_checkpoint_size(const dg_checkpoint_parts *parts, size_t *out, dg_error *error) {
    return dg_end_call(error, measure_checkpoint(parts, out));
}

static dg_status save_checkpoint(const dg_checkpoint_parts *parts, void *buffer, size_t capacity,
                                 size_t *size) {
    if (!DG_GIVEN(buffer, size)) return DG_ERROR_ARGUMENT;
    // Measured first, since the buffer may hold the last good checkpoint.
    size_t needed = 0;
    dg_status status = dg_checkpoint_size(parts, &needed, NULL);
    if (status != DG_OK) return status;
    if (needed > capacity) {
        dg_fail_field(DG_ERROR_CAPACITY, "capacity", " is too small; the checkpoint needs ");
        dg_explain_number((double)needed, 15);
        dg_explain(" bytes");
        return DG_ERROR_CAPACITY;
    }
    dg_writer body = {(uint8_t *)buffer + CHECKPOINT_HEADER_SIZE, needed - CHECKPOINT_HEADER_SIZE,
                      0};
    put_checkpoint_parts(&body, parts);
    const uint32_t header[HEADER_WORDS] = {CHECKPOINT_MAGIC, DG_CHECKPOINT_VERSION,
                                           (uint32_t)body.size, dg_checksum(body.bytes, body.size)};
    dg_copy_little_endian(buffer, header, sizeof header, sizeof *header);
    *size = needed;
    return DG_OK;
}

dg_status dg_checkpoint_save(const dg_checkpoint_parts *parts, void *buffer, size_t capacity,
                             size_t *size, dg_error *error) {
    return dg_end_call(error, save_checkpoint(parts, buffer, capacity, size));
}

// Leaves the reader over the body.
static dg_status open_checkpoint(dg_reader *reader) {
    uint32_t header[HEADER_WORDS];
    if (!dg_take_raw(reader, header, sizeof header, sizeof *header))
        return dg_fail(DG_ERROR_SYNTAX, "the checkpoint is truncated within its header");
    if (header[WORD_MAGIC] != CHECKPOINT_MAGIC)
        return dg_fail(DG_ERROR_SYNTAX, "this is no checkpoint: it does not start with DGCP");
    if (header[WORD_VERSION] < 1 || header[WORD_VERSION] > DG_CHECKPOINT_VERSION) {
        dg_fail(DG_ERROR_VERSION, "this release cannot read a checkpoint of version ");
        dg_explain_number(header[WORD_VERSION], 15);
        return DG_ERROR_VERSION;
    }
    if (header[WORD_SIZE] > dg_bytes_left(reader)) {
        dg_fail(DG_ERROR_SYNTAX, "the checkpoint is truncated; bytes missing: ");
        dg_explain_number((double)(header[WORD_SIZE] - dg_bytes_left(reader)), 15);
        return DG_ERROR_SYNTAX;
    }
    reader->end = reader->at + header[WORD_SIZE];
    if (header[WORD_CHECKSUM] == dg_checksum(reader->at, header[WORD_SIZE])) return DG_OK;
    return dg_fail(DG_ERROR_SYNTAX, DG_CORRUPT_CHECKPOINT "its checksum does not match");
}

static dg_status take_checkpoint_part(dg_reader body, const dg_checkpoint_parts *parts,
                                      dg_part part, bool commit) {
    dg_entry entry;
    do {
        if (dg_next_entry(&body, &entry)) continue;
        if (body.reading->fault) return DG_OK;
        dg_fail(DG_ERROR_NOT_FOUND, "the checkpoint was saved with no ");
        dg_explain(dg_part_name(part));
        dg_name_field("parts");
        return DG_ERROR_NOT_FOUND;
    } while (entry.tag != part);
    if (part == DG_PART_SHAKE) return dg_take_shake(entry.inside, parts->shake, commit);
    if (part != DG_PART_DIRECTOR)
        return dg_take_control(entry.inside, part, dg_part_of(parts, part), commit);
    return dg_take_director(entry.inside, parts->director, commit);
}

static dg_status take_checkpoint_parts(dg_reader body, const dg_checkpoint_parts *parts,
                                       bool commit) {
    dg_status status = DG_OK;
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END && status == DG_OK; part++) {
        if (dg_part_of(parts, part)) status = take_checkpoint_part(body, parts, part, commit);
        if (status == DG_OK) status = dg_reading_status(body.reading, DG_CORRUPT_CHECKPOINT);
    }
    return status;
}

dg_status dg_checkpoint_restore(const dg_checkpoint_parts *parts, const void *bytes, size_t size,
                                dg_error *error) {
    if (!DG_GIVEN(parts, bytes)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_reading reading = {0};
    dg_reader body = dg_reader_of(bytes, size, &reading);
    dg_status status = open_checkpoint(&body);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, false);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, true);
    if (status == DG_OK && parts->director && parts->director->trace)
        parts->director->tracer->restored(parts->director->trace);
    return dg_end_call(error, dg_conclude(parts->director, status));
}
