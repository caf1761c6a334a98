// From entries to a struct, trusting nothing.
#include "replay/table.h"

static bool check_stored_number(dg_reading *reading, const dg_row *row, double number) {
    bool fits = row->least == row->most
                    ? reading->takes_any_number || fabs(number) <= DG_LARGEST_STORED
                    : isinf(row->most) || dg_within(number, row->least, row->most);
    return fits ||
           dg_reject(reading, row->name, isfinite(number) ? "is out of range" : "is not finite");
}

static bool take_whole_number(const dg_entry *entry, const dg_row *row, void *member) {
    dg_reading *reading = entry->inside.reading;
    uint64_t number = entry->number;
    if (row->kind != DG_STORED_UINT64 && number > (row->kind == DG_STORED_BOOL ? 1 : UINT32_MAX))
        return dg_reject(reading, row->name, "is out of range");
    switch (row->kind) {
    case DG_STORED_BOOL: *(bool *)member = number != 0; break;
    case DG_STORED_UINT32: *(uint32_t *)member = (uint32_t)number; break;
    case DG_STORED_UINT64: *(uint64_t *)member = number; break;
    default:
        *(int32_t *)member = (int32_t)(number >> 1) ^ -(int32_t)(number & 1);
        if (reading->takes_later_enums && *(int32_t *)member > row->most) return true;
        return check_stored_number(reading, row, *(int32_t *)member);
    }
    return check_stored_number(reading, row, (double)number);
}

// An array that has grown or shrunk since keeps the numbers that it has room for.
static bool take_reals(dg_reader reader, const dg_row *row, void *member, size_t width) {
    size_t size = dg_bytes_left(&reader);
    if (size % width) return dg_reject(reader.reading, row->name, "has a part of a number");
    dg_take_raw(&reader, member, size < row->size ? size : row->size, width);
    for (size_t i = 0; i < row->size / width; i++) {
        double number = width == sizeof(float) ? ((float *)member)[i] : ((double *)member)[i];
        if (!check_stored_number(reader.reading, row, number)) return false;
    }
    return true;
}

static dg_wire wire_of_row(const dg_row *row) {
    if (row->kind <= DG_STORED_UINT64) return DG_WIRE_VARINT;
    if (row->kind == DG_STORED_FLOATS && row->size == sizeof(float)) return DG_WIRE_4_BYTES;
    if (row->kind == DG_STORED_DOUBLES && row->size == sizeof(double)) return DG_WIRE_8_BYTES;
    return DG_WIRE_BLOCK;
}

// Tables nest only as deep as the structs that they describe, whatever the bytes say.
// NOLINTBEGIN(misc-no-recursion)
static bool take_items(dg_reader reader, const dg_row *row, uint8_t *owner) {
    uint32_t count = 0;
    for (dg_entry item; dg_next_entry(&reader, &item);) {
        size_t at = count * row->table->size;
        if (item.tag != 1) continue;
        if (at == row->size) return dg_reject(reader.reading, row->name, "has too many items");
        dg_take_struct(item.inside, row->table, owner + row->offset + at);
        count++;
    }
    if (row->kind == DG_STORED_LIST) memcpy(owner + row->count_offset, &count, sizeof count);
    return !reader.reading->fault;
}

static bool take_member(const dg_entry *entry, const dg_row *row, uint8_t *owner) {
    dg_reader inside = entry->inside;
    void *member = owner + row->offset;
    if (entry->wire != wire_of_row(row))
        return dg_reject(inside.reading, row->name, "has the wrong type");
    switch (row->kind) {
    case DG_STORED_FLOATS: return take_reals(inside, row, member, sizeof(float));
    case DG_STORED_DOUBLES: return take_reals(inside, row, member, sizeof(double));
    case DG_STORED_STRUCT: return dg_take_struct(inside, row->table, member);
    case DG_STORED_LIST:
    case DG_STORED_ARRAY: return take_items(inside, row, owner);
    case DG_STORED_TEXT:
        return dg_bytes_left(&inside) < row->size
                   ? dg_take_raw(&inside, member, dg_bytes_left(&inside), 1)
                   : dg_reject(inside.reading, row->name, "is too long");
    default: return take_whole_number(entry, row, member);
    }
}

static bool default_member(dg_reader nothing, const dg_row *row, void *member) {
    switch (row->kind) {
    case DG_STORED_BOOL: *(bool *)member = row->missing != 0; break;
    case DG_STORED_INT32: *(int32_t *)member = (int32_t)row->missing; break;
    case DG_STORED_UINT32: *(uint32_t *)member = (uint32_t)row->missing; break;
    case DG_STORED_UINT64: *(uint64_t *)member = (uint64_t)row->missing; break;
    case DG_STORED_FLOATS: *(float *)member = (float)row->missing; break;
    case DG_STORED_DOUBLES: *(double *)member = row->missing; break;
    case DG_STORED_STRUCT: return dg_take_struct(nothing, row->table, member);
    default: break;
    }
    return check_stored_number(nothing.reading, row, row->missing);
}

// With tags that must rise, nothing can change what a union holds after it has been filled.
static bool next_rising_entry(dg_reader *reader, dg_entry *entry) {
    uint32_t last = entry->tag;
    return dg_next_entry(reader, entry) &&
           (entry->tag > last || dg_reject(reader->reading, NULL, "has tags out of order"));
}

bool dg_take_struct(dg_reader reader, const dg_table *table, void *out) {
    dg_reading *reading = reader.reading;
    if (reading->fault) return false;
    memset(out, 0, table->size);
    dg_reader nothing = {reader.end, reader.end, reading};
    dg_entry entry = {0};
    bool more = next_rising_entry(&reader, &entry);
    for (uint32_t i = 0; i < table->row_count && !reading->fault; i++) {
        const dg_row *row = &table->rows[i];
        while (more && entry.tag < row->tag) more = next_rising_entry(&reader, &entry);
        if (row->when && !row->when(out)) continue;
        if (more && entry.tag == row->tag) {
            take_member(&entry, row, out);
        } else {
            default_member(nothing, row, (uint8_t *)out + row->offset);
        }
    }
    while (more) more = next_rising_entry(&reader, &entry);
    if (reading->fault && !reading->owner) reading->owner = table->name;
    return !reading->fault;
}
// NOLINTEND(misc-no-recursion)
