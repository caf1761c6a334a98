// Writing and reading single entries, and the message for a fault in them.
#include "replay/codec.h"

#include "base/check.h"

uint32_t dg_checksum(const uint8_t *bytes, size_t size) {
    // The sums cannot overflow within a run.
    enum { MODULUS = 65521, RUN = 5552 };
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t at = 0; at < size;) {
        for (size_t end = size - at < RUN ? size : at + RUN; at < end; at++) {
            low += bytes[at];
            high += low;
        }
        low %= MODULUS;
        high %= MODULUS;
    }
    return high << 16 | low;
}

void dg_put_unsigned(dg_writer *writer, uint32_t tag, uint64_t number) {
    dg_put_key(writer, tag, DG_WIRE_VARINT);
    dg_put_varint(writer, number);
}

void dg_put_double(dg_writer *writer, uint32_t tag, double number) {
    dg_put_key(writer, tag, DG_WIRE_8_BYTES);
    dg_put_raw(writer, &number, sizeof number, sizeof number);
}

void dg_put_block(dg_writer *writer, uint32_t tag, const void *numbers, size_t size, size_t width) {
    dg_put_key(writer, tag, DG_WIRE_BLOCK);
    dg_put_varint(writer, size);
    if (size) dg_put_raw(writer, numbers, size, width);
}

// Most blocks need one byte for their length. A longer one is moved up when it ends.
size_t dg_begin_block(dg_writer *writer, uint32_t tag) {
    dg_put_key(writer, tag, DG_WIRE_BLOCK);
    return ++writer->size;
}

void dg_end_block(dg_writer *writer, size_t start) {
    size_t length = writer->size - start;
    size_t extra = 0;
    for (size_t rest = length >> 7; rest; rest >>= 7) extra++;
    writer->size += extra;
    if (!dg_writer_fits(writer)) return;
    if (extra) memmove(writer->bytes + start + extra, writer->bytes + start, length);
    dg_put_varint(&(dg_writer){writer->bytes, writer->capacity, start - 1}, length);
}

static bool reject_overrun(const dg_reader *reader) {
    return dg_reject(reader->reading, NULL, "has a value that runs past its end");
}

bool dg_take_raw(dg_reader *reader, void *numbers, size_t size, size_t width) {
    if (size > dg_bytes_left(reader)) return reject_overrun(reader);
    dg_copy_little_endian(numbers, reader->at, size, width);
    reader->at += size;
    return true;
}

bool dg_take_varint(dg_reader *reader, uint64_t *out) {
    *out = 0;
    for (unsigned shift = 0; reader->at < reader->end; shift += 7) {
        uint8_t byte = *reader->at++;
        if (shift == 63 && byte > 1)
            return dg_reject(reader->reading, NULL, "has a number of over 64 bits");
        *out |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return true;
    }
    return reject_overrun(reader);
}

bool dg_next_entry(dg_reader *reader, dg_entry *out) {
    uint64_t key;
    if (reader->reading->fault || reader->at == reader->end || !dg_take_varint(reader, &key))
        return false;
    if (key >> 3 == 0 || key > UINT32_MAX)
        return dg_reject(reader->reading, NULL, "has an invalid tag");
    uint64_t size = 0;
    out->number = 0;
    switch (key & 7) {
    case DG_WIRE_VARINT: dg_take_varint(reader, &out->number); break;
    case DG_WIRE_BLOCK: dg_take_varint(reader, &size); break;
    case DG_WIRE_8_BYTES: size = 8; break;
    case DG_WIRE_4_BYTES: size = 4; break;
    default: return dg_reject(reader->reading, NULL, "has a value of an unknown type");
    }
    if (reader->reading->fault || size > dg_bytes_left(reader)) return reject_overrun(reader);
    out->tag = (uint32_t)(key >> 3);
    out->wire = (dg_wire)(key & 7);
    out->inside = dg_reader_of(reader->at, (size_t)size, reader->reading);
    reader->at += size;
    return true;
}

dg_status dg_reading_status(const dg_reading *reading, const char *opening) {
    if (!reading->fault) return DG_OK;
    dg_fail(DG_ERROR_SYNTAX, opening);
    if (reading->owner) dg_explain(reading->owner);
    if (reading->owner && reading->member) dg_explain(".");
    if (reading->member) dg_explain(reading->member);
    dg_explain(reading->owner || reading->member ? " " : "it ");
    dg_explain(reading->fault);
    return DG_ERROR_SYNTAX;
}
