// The bytes of checkpoints and traces: a run of entries, each a tag and a value, in the wire format
// of Protocol Buffers. docs/compatibility.md describes it, and table.h turns structs into entries.
#ifndef DG_REPLAY_CODEC_H
#define DG_REPLAY_CODEC_H

#include <dollygrip/status.h>

#include <string.h>

typedef enum dg_wire {
    DG_WIRE_VARINT = 0,
    DG_WIRE_8_BYTES = 1,
    /// A length, and that many bytes.
    DG_WIRE_BLOCK = 2,
    DG_WIRE_4_BYTES = 5,
} dg_wire;

/// Copies numbers of `width` bytes between the host's order and little-endian, in either direction.
static inline void dg_copy_little_endian(void *to, const void *from, size_t size, size_t width) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one) {
        memcpy(to, from, size);
    } else {
        for (size_t i = 0; i < size; i++)
            ((uint8_t *)to)[i] = ((const uint8_t *)from)[i ^ (width - 1)];
    }
}

/// Adler-32, as in zlib.
uint32_t dg_checksum(const uint8_t *bytes, size_t size);

/// What does not fit is counted but not written, so a zeroed writer measures.
typedef struct dg_writer {
    uint8_t *bytes;
    size_t capacity, size;
} dg_writer;

static inline bool dg_writer_fits(const dg_writer *writer) {
    return writer->size <= writer->capacity;
}

/// Numbers of `width` bytes each, with no tag. `size` is above 0.
static inline void dg_put_raw(dg_writer *writer, const void *numbers, size_t size, size_t width) {
    size_t at = writer->size;
    writer->size = at + size;
    if (at < writer->capacity && size <= writer->capacity - at)
        dg_copy_little_endian(writer->bytes + at, numbers, size, width);
}

static inline void dg_put_varint(dg_writer *writer, uint64_t number) {
    size_t at = writer->size;
    do {
        if (at < writer->capacity)
            writer->bytes[at] = (uint8_t)(number > 0x7F ? number | 0x80 : number);
        at++;
    } while (number >>= 7);
    writer->size = at;
}

static inline void dg_put_key(dg_writer *writer, uint32_t tag, dg_wire wire) {
    dg_put_varint(writer, (uint64_t)tag << 3 | (uint64_t)wire);
}

/// These write one entry each, even for a zero. Tags start at 1.
void dg_put_unsigned(dg_writer *writer, uint32_t tag, uint64_t number);
void dg_put_double(dg_writer *writer, uint32_t tag, double number);
void dg_put_block(dg_writer *writer, uint32_t tag, const void *numbers, size_t size, size_t width);

/// All that is written between these two is one block. The second takes the first's result.
size_t dg_begin_block(dg_writer *writer, uint32_t tag);
void dg_end_block(dg_writer *writer, size_t start);

/// Shared by a reader and the readers of its nested blocks. The first fault is kept, and stops them
/// all.
typedef struct dg_reading {
    /// Lets NaN and huge numbers through, as in the record of a frame that was refused for them.
    bool takes_any_number;
    /// Lets through values that a later release has added to an enum. Nothing may index by them.
    bool takes_later_enums;
    /// NULL, or words that follow a name, such as "is out of range".
    const char *fault;
    /// The innermost struct and member at fault. Either may be NULL.
    const char *owner, *member;
} dg_reading;

typedef struct dg_reader {
    const uint8_t *at, *end;
    dg_reading *reading;
} dg_reader;

typedef struct dg_entry {
    uint32_t tag;
    dg_wire wire;
    /// A varint's value; otherwise 0.
    uint64_t number;
    /// The bytes of any other value; empty for a varint.
    dg_reader inside;
} dg_entry;

static inline dg_reader dg_reader_of(const void *bytes, size_t size, dg_reading *reading) {
    return (dg_reader){bytes, (const uint8_t *)bytes + size, reading};
}

static inline size_t dg_bytes_left(const dg_reader *reader) {
    return (size_t)(reader->end - reader->at);
}

/// Notes a fault, unless there is one already. Returns false.
static inline bool dg_reject(dg_reading *reading, const char *member, const char *fault) {
    if (!reading->fault) {
        reading->fault = fault;
        reading->member = member;
    }
    return false;
}

/// False at the end, and after a fault. To skip an entry, do nothing with it.
bool dg_next_entry(dg_reader *reader, dg_entry *out);

/// False, with a fault, if there are too few bytes.
bool dg_take_raw(dg_reader *reader, void *numbers, size_t size, size_t width);
bool dg_take_varint(dg_reader *reader, uint64_t *out);

/// DG_OK, or DG_ERROR_SYNTAX with a line such as "the checkpoint is corrupt: dg_blend.held is out
/// of range", of which `opening` is the part up to the name.
dg_status dg_reading_status(const dg_reading *reading, const char *opening);

#endif
