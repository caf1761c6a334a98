#include "replay/framing.h"

enum { CHUNK_HEAD_SIZE = 12, CHUNK_SUM_SIZE = 8 };

// Fletcher's two sums, of 32-bit words. Summing single bytes would cost a third of an update.
static uint64_t sum_of_chunk(const uint8_t *bytes, size_t size) {
    uint32_t low = 1;
    uint32_t high = 0;
    size_t at = 0;
    for (uint32_t word; size - at >= sizeof word; at += sizeof word) {
        dg_copy_little_endian(&word, bytes + at, sizeof word, sizeof word);
        low += word;
        high += low;
    }
    for (; at < size; at++) {
        low += bytes[at];
        high += low;
    }
    return (uint64_t)high << 32 | low;
}

void dg_put_trace_signature(dg_writer *writer) {
    dg_put_raw(writer, DG_TRACE_MAGIC, DG_TRACE_MAGIC_SIZE, 1);
    dg_put_raw(writer, &(uint32_t){DG_TRACE_FORMAT}, sizeof(uint32_t), sizeof(uint32_t));
}

size_t dg_begin_chunk(dg_writer *writer) { return writer->size += CHUNK_HEAD_SIZE; }

// The head has a check of its own, so that a damaged size is not taken for the end of the file.
void dg_end_chunk(dg_writer *writer, size_t start, uint32_t kind) {
    uint32_t size = (uint32_t)(writer->size - start);
    uint64_t sum = 0;
    if (dg_writer_fits(writer)) {
        const uint32_t head[] = {kind, size, ~(kind ^ size)};
        dg_copy_little_endian(writer->bytes + start - sizeof head, head, sizeof head, sizeof *head);
        sum = sum_of_chunk(writer->bytes + start, size);
    }
    dg_put_raw(writer, &sum, sizeof sum, sizeof sum);
}

bool dg_next_chunk(dg_reader *reader, dg_chunk *out) {
    size_t left = dg_bytes_left(reader);
    if (reader->reading->fault || left < CHUNK_HEAD_SIZE + CHUNK_SUM_SIZE) return false;
    uint32_t head[3];
    dg_copy_little_endian(head, reader->at, sizeof head, sizeof *head);
    if (head[2] != ~(head[0] ^ head[1]))
        return dg_reject(reader->reading, NULL, "has a damaged kind or size");
    if (head[1] > left - CHUNK_HEAD_SIZE - CHUNK_SUM_SIZE) return false;
    *out = (dg_chunk){head[0], dg_reader_of(reader->at + sizeof head, head[1], reader->reading)};
    reader->at = out->inside.end + CHUNK_SUM_SIZE;
    return true;
}

bool dg_chunk_is_intact(const dg_chunk *chunk) {
    uint64_t sum;
    dg_copy_little_endian(&sum, chunk->inside.end, sizeof sum, sizeof sum);
    return sum == sum_of_chunk(chunk->inside.at, dg_bytes_left(&chunk->inside));
}
