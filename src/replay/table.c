// Structs to entries and back, by their tables. Reading trusts nothing in the bytes.
#include "replay/table.h"

#include "def/table.h"
#include "replay/put_row.h"

// Tables nest only as deep as the structs that they describe.
// NOLINTBEGIN(misc-no-recursion)
void dg_put_composite(dg_writer *writer, const dg_row *row, const uint8_t *owner) {
    const uint8_t *member = owner + row->offset;
    if (row->kind == DG_STORED_TEXT) {
        const uint8_t *end = memchr(member, 0, row->size);
        size_t length = end ? (size_t)(end - member) : row->size;
        if (length) dg_put_block(writer, row->tag, member, length, 1);
        return;
    }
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

// Tags must rise, so that no later entry can change which member of a union was filled.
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

// A rig's definition is stored by field name, so that the field table may be reordered and
// extended.

enum { RIG_TAG_NAME = 1, RIG_TAG_FIELD = 2, RIG_TAG_FLOATS = 3, RIG_TAG_DOUBLES = 4 };

static void put_rig_field(dg_writer *writer, const dg_field *field, const dg_rig_def *rig) {
    dg_field_value value;
    dg_field_load(field, rig, &value);
    dg_put_block(writer, RIG_TAG_FIELD, field->name, strlen(field->name), 1);
    if (field->type == DG_FIELD_POINT || field->type == DG_FIELD_MASK || dg_is_shape(field)) {
        dg_put_block(writer, RIG_TAG_DOUBLES, value.numbers, value.count * sizeof(double),
                     sizeof(double));
        return;
    }
    float floats[DG_FIELD_MAX_NUMBERS];
    for (uint32_t i = 0; i < value.count; i++) floats[i] = (float)value.numbers[i];
    dg_put_block(writer, RIG_TAG_FLOATS, floats, value.count * sizeof(float), sizeof(float));
}

void dg_put_rig(dg_writer *writer, uint32_t tag, const dg_rig_def *rig, const dg_rig_def *base) {
    size_t start = dg_begin_block(writer, tag);
    dg_put_block(writer, RIG_TAG_NAME, rig->name, strlen(rig->name), 1);
    for (uint32_t i = 0, count = dg_field_count(); i < count; i++) {
        const dg_field *field = dg_field_at(i);
        if (!base || !dg_field_is_unchanged(field, rig, base)) put_rig_field(writer, field, rig);
    }
    dg_end_block(writer, start);
}

// Searches on from the last that was found, since fields are written in the table's order.
static const dg_field *find_stored_field(dg_reader name, uint32_t count, uint32_t *next) {
    size_t length = dg_bytes_left(&name);
    for (uint32_t tries = 0; tries < count; tries++) {
        const dg_field *field = dg_field_at(*next);
        *next = *next + 1 < count ? *next + 1 : 0;
        if (strlen(field->name) == length && memcmp(field->name, name.at, length) == 0)
            return field;
    }
    return NULL;
}

static bool take_rig_field(dg_reader reader, size_t width, const dg_field *field, dg_rig_def *rig) {
    size_t size = dg_bytes_left(&reader);
    if (size % width || size / width > DG_FIELD_MAX_NUMBERS)
        return dg_reject(reader.reading, field->name, "has the wrong length");
    dg_field_value value;
    value.count = (uint32_t)(size / width);
    for (uint32_t i = 0; i < value.count; i++) {
        float narrow = 0;
        dg_take_raw(&reader, width == sizeof narrow ? (void *)&narrow : &value.numbers[i], width,
                    width);
        if (width == sizeof narrow) value.numbers[i] = narrow;
    }
    dg_field limits = *field;
    // Shifts of the origin may have carried a point further than a game could have put it.
    if (field->type == DG_FIELD_POINT) limits.min = -(limits.max = DG_LARGEST_STORED);
    if (dg_field_check(&limits, &value, 1) != DG_OK)
        return dg_reject(reader.reading, field->name, "is out of range");
    dg_field_store(field, rig, &value);
    return true;
}

static bool take_rig_name(dg_reader reader, dg_rig_def *rig) {
    size_t length = dg_bytes_left(&reader);
    if (length >= sizeof rig->name) return dg_reject(reader.reading, "name", "is too long");
    memset(rig->name, 0, sizeof rig->name);
    return dg_take_raw(&reader, rig->name, length, 1);
}

bool dg_take_rig(dg_reader reader, dg_rig_def *rig) {
    if (reader.reading->fault) return false;
    uint32_t count = dg_field_count();
    uint32_t next = 0;
    const dg_field *field = NULL;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (entry.tag == RIG_TAG_NAME) take_rig_name(entry.inside, rig);
        if (entry.tag == RIG_TAG_FIELD) field = find_stored_field(entry.inside, count, &next);
        if (entry.tag == RIG_TAG_FLOATS && field)
            take_rig_field(entry.inside, sizeof(float), field, rig);
        if (entry.tag == RIG_TAG_DOUBLES && field)
            take_rig_field(entry.inside, sizeof(double), field, rig);
    }
    if (reader.reading->fault) reader.reading->owner = "dg_rig_def";
    return !reader.reading->fault;
}
