// From a struct to entries. Tracing runs this in every frame, so the common sizes have paths of
// their own, on which every copy has a fixed length.
#include "trace/table.h"

// By its bits, so that a negative zero is kept. `size` is a multiple of 4.
static inline bool has_no_bits(const uint8_t *member, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, member + at, sizeof word);
        if (word) return false;
    }
    return true;
}

static inline void put_whole_number(dg_writer *writer, const dg_row *row, uint64_t number) {
    if (!number && row->missing == 0) return;
    dg_put_key(writer, row->tag, DG_WIRE_VARINT);
    dg_put_varint(writer, number);
}

static inline void put_reals(dg_writer *writer, const dg_row *row, const uint8_t *member,
                             size_t size, size_t width) {
    if (has_no_bits(member, size) && row->missing == 0) return;
    if (size == width) {
        dg_put_key(writer, row->tag, width == 4 ? DG_WIRE_4_BYTES : DG_WIRE_8_BYTES);
    } else {
        dg_put_key(writer, row->tag, DG_WIRE_BLOCK);
        dg_put_varint(writer, size);
    }
    dg_put_raw(writer, member, size, width);
}

static void put_stored_text(dg_writer *writer, const dg_row *row, const uint8_t *member) {
    const uint8_t *end = memchr(member, 0, row->size);
    size_t length = end ? (size_t)(end - member) : row->size;
    if (length) dg_put_block(writer, row->tag, member, length, 1);
}

// Tables nest only as deep as the structs that they describe.
// NOLINTBEGIN(misc-no-recursion)
static void put_nested(dg_writer *writer, const dg_row *row, const uint8_t *owner) {
    const uint8_t *member = owner + row->offset;
    size_t before = writer->size;
    size_t start = dg_begin_block(writer, row->tag);
    if (row->kind == DG_STORED_STRUCT) {
        dg_put_members(writer, row->table, member);
    } else {
        uint32_t count = UINT32_MAX;
        if (row->kind == DG_STORED_LIST) memcpy(&count, owner + row->count_offset, sizeof count);
        for (size_t at = 0; count > 0 && at < row->size; count--, at += row->table->size)
            dg_put_struct(writer, 1, row->table, member + at);
    }
    if (writer->size == start) {
        writer->size = before;
    } else {
        dg_end_block(writer, start);
    }
}

void dg_put_members(dg_writer *writer, const dg_table *table, const void *value) {
    // A copy whose address stays here, so that a byte that is written cannot alias it.
    dg_writer w = *writer;
    for (const dg_row *row = table->rows, *end = row + table->row_count; row < end; row++) {
        if (row->when && !row->when(value)) continue;
        const void *member = (const uint8_t *)value + row->offset;
        switch (row->kind) {
        case DG_STORED_BOOL: put_whole_number(&w, row, *(const uint8_t *)member != 0); break;
        case DG_STORED_UINT32: put_whole_number(&w, row, *(const uint32_t *)member); break;
        case DG_STORED_UINT64: put_whole_number(&w, row, *(const uint64_t *)member); break;
        case DG_STORED_INT32: {
            uint32_t bits = *(const uint32_t *)member;
            put_whole_number(&w, row, bits << 1 ^ (0u - (bits >> 31)));
            break;
        }
        case DG_STORED_FLOATS:
            if (row->size == sizeof(float)) {
                put_reals(&w, row, member, sizeof(float), sizeof(float));
            } else if (row->size == sizeof(dg_quat)) {
                put_reals(&w, row, member, sizeof(dg_quat), sizeof(float));
            } else {
                put_reals(&w, row, member, row->size, sizeof(float));
            }
            break;
        case DG_STORED_DOUBLES:
            if (row->size == sizeof(double)) {
                put_reals(&w, row, member, sizeof(double), sizeof(double));
            } else if (row->size == sizeof(vec3)) {
                put_reals(&w, row, member, sizeof(vec3), sizeof(double));
            } else {
                put_reals(&w, row, member, row->size, sizeof(double));
            }
            break;
        default:
            writer->size = w.size;
            if (row->kind == DG_STORED_TEXT) {
                put_stored_text(writer, row, member);
            } else {
                put_nested(writer, row, value);
            }
            w.size = writer->size;
        }
    }
    writer->size = w.size;
}

void dg_put_struct(dg_writer *writer, uint32_t tag, const dg_table *table, const void *value) {
    size_t start = dg_begin_block(writer, tag);
    dg_put_members(writer, table, value);
    dg_end_block(writer, start);
}
// NOLINTEND(misc-no-recursion)
