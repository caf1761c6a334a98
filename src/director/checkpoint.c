// A checkpoint: a header, and then one block for each part.
#include "director/checkpoint.h"

#include "director/tracing.h"
#include "trace/controls.h"
#include "trace/effects.h"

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
        dg_put_director(writer, parts->director, DG_ALL_SECTIONS);
        dg_end_block(writer, start);
    }
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END; part++) {
        const void *control = dg_part_of(parts, part);
        if (control && is_control_part(part)) dg_put_control(writer, part, control);
    }
    if (parts->shake) dg_put_shake(writer, DG_PART_SHAKE, parts->shake);
}

dg_status dg_checkpoint_size(const dg_checkpoint_parts *parts, size_t *out, dg_error *error) {
    if (!parts || !out) return dg_fail(error, DG_ERROR_ARGUMENT, "the parts or the output is NULL");
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END; part++) {
        const void *control = dg_part_of(parts, part);
        if (!control || !is_control_part(part)) continue;
        dg_status status = dg_check_control(part, control, error);
        if (status != DG_OK) return status;
    }
    dg_writer measure = {.size = CHECKPOINT_HEADER_SIZE};
    put_checkpoint_parts(&measure, parts);
    if (measure.size > INT32_MAX)
        return dg_fail(error, DG_ERROR_CAPACITY, "the checkpoint would be over 2 GB");
    *out = measure.size;
    return DG_OK;
}

dg_status dg_checkpoint_save(const dg_checkpoint_parts *parts, void *buffer, size_t capacity,
                             size_t *size, dg_error *error) {
    if (!buffer || !size)
        return dg_fail(error, DG_ERROR_ARGUMENT, "the buffer or the output is NULL");
    // Measured first, since the buffer may hold the last good checkpoint.
    size_t needed = 0;
    dg_status status = dg_checkpoint_size(parts, &needed, error);
    if (status != DG_OK) return status;
    if (needed > capacity) {
        dg_fail(error, DG_ERROR_CAPACITY, "the buffer is too small; the checkpoint needs ");
        dg_message_add_number(error, (double)needed, 15);
        dg_message_add(error, " bytes");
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

// Leaves the reader over the body.
static dg_status open_checkpoint(dg_reader *reader, dg_error *error) {
    uint32_t header[HEADER_WORDS];
    if (!dg_take_raw(reader, header, sizeof header, sizeof *header))
        return dg_fail(error, DG_ERROR_SYNTAX, "the checkpoint is truncated within its header");
    if (header[WORD_MAGIC] != CHECKPOINT_MAGIC)
        return dg_fail(error, DG_ERROR_SYNTAX,
                       "this is no checkpoint: it does not start with DGCP");
    if (header[WORD_VERSION] < 1 || header[WORD_VERSION] > DG_CHECKPOINT_VERSION) {
        dg_fail(error, DG_ERROR_VERSION, "this release cannot read a checkpoint of version ");
        dg_message_add_number(error, header[WORD_VERSION], 15);
        return DG_ERROR_VERSION;
    }
    if (header[WORD_SIZE] > dg_bytes_left(reader)) {
        dg_fail(error, DG_ERROR_SYNTAX, "the checkpoint is truncated; bytes missing: ");
        dg_message_add_number(error, (double)(header[WORD_SIZE] - dg_bytes_left(reader)), 15);
        return DG_ERROR_SYNTAX;
    }
    reader->end = reader->at + header[WORD_SIZE];
    if (header[WORD_CHECKSUM] == dg_checksum(reader->at, header[WORD_SIZE])) return DG_OK;
    return dg_fail(error, DG_ERROR_SYNTAX, DG_CORRUPT_CHECKPOINT "its checksum does not match");
}

// A section that was left out would keep a piece of whatever the director was before.
static bool is_whole_director(dg_reader reader) {
    uint32_t wanted = DG_SECTION_BIT(DG_SECTION_ONE_RIG) - DG_SECTION_BIT(DG_SECTION_SETUP);
    wanted |= DG_SECTION_BIT(DG_SECTION_HELD_RIGS);
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag <= DG_SECTION_HELD_RIGS) wanted &= ~DG_SECTION_BIT(entry.tag);
    }
    return !wanted;
}

static dg_status take_checkpoint_part(dg_reader body, const dg_checkpoint_parts *parts,
                                      dg_part part, bool commit, dg_error *error) {
    dg_entry entry;
    do {
        if (dg_next_entry(&body, &entry)) continue;
        if (body.reading->fault) return DG_OK;
        dg_fail(error, DG_ERROR_NOT_FOUND, "the checkpoint was saved with no ");
        dg_message_add(error, dg_part_name(part));
        return DG_ERROR_NOT_FOUND;
    } while (entry.tag != part);
    if (part == DG_PART_SHAKE) return dg_take_shake(entry.inside, parts->shake, commit, error);
    if (part != DG_PART_DIRECTOR)
        return dg_take_control(entry.inside, part, dg_part_of(parts, part), commit, error);
    if (!is_whole_director(entry.inside)) {
        dg_reject(body.reading, "the director", "lacks a section");
        return DG_OK;
    }
    return dg_take_director(entry.inside, parts->director, commit, error);
}

static dg_status take_checkpoint_parts(dg_reader body, const dg_checkpoint_parts *parts,
                                       bool commit, dg_error *error) {
    dg_status status = DG_OK;
    for (dg_part part = DG_PART_DIRECTOR; part < DG_PART_END && status == DG_OK; part++) {
        if (dg_part_of(parts, part))
            status = take_checkpoint_part(body, parts, part, commit, error);
        if (status == DG_OK) status = dg_reading_status(body.reading, DG_CORRUPT_CHECKPOINT, error);
    }
    return status;
}

dg_status dg_checkpoint_restore(const dg_checkpoint_parts *parts, const void *bytes, size_t size,
                                dg_error *error) {
    if (!parts || !bytes)
        return dg_fail(error, DG_ERROR_ARGUMENT, "the parts or the bytes are NULL");
    dg_reading reading = {0};
    dg_reader body = dg_reader_of(bytes, size, &reading);
    dg_status status = open_checkpoint(&body, error);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, false, error);
    if (status == DG_OK) status = take_checkpoint_parts(body, parts, true, error);
    if (status == DG_OK && parts->director && parts->director->trace)
        dg_trace_restoration(parts->director->trace);
    if (parts->director)
        parts->director->error = status == DG_OK ? "" : "the checkpoint was refused";
    return status;
}
