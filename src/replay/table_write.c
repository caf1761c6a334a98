// From a struct to entries.
#include "replay/put_row.h"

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

void dg_put_composite(dg_writer *writer, const dg_row *row, const void *owner) {
    if (row->kind == DG_STORED_TEXT) {
        put_stored_text(writer, row, (const uint8_t *)owner + row->offset);
    } else {
        put_nested(writer, row, owner);
    }
}

void dg_put_members(dg_writer *writer, const dg_table *table, const void *value) {
    if (table->put) {
        table->put(writer, value);
        return;
    }
    dg_writer w = *writer;
    for (uint32_t i = 0; i < table->row_count; i++) dg_put_row(&w, writer, &table->rows[i], value);
    writer->size = w.size;
}

void dg_put_struct(dg_writer *writer, uint32_t tag, const dg_table *table, const void *value) {
    size_t start = dg_begin_block(writer, tag);
    dg_put_members(writer, table, value);
    dg_end_block(writer, start);
}
// NOLINTEND(misc-no-recursion)
