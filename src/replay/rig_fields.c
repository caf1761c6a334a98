// A definition as its fields by name, so that the field table may be reordered and added to.
#include "def/mix.h"
#include "def/table.h"
#include "replay/table.h"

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
