// Moving values between a definition's members and the field table's lists of numbers.
#ifndef DG_DEF_TABLE_H
#define DG_DEF_TABLE_H

#include "def/rows.h"

#include <dollygrip/fields.h>

typedef struct dg_field_value {
    /// Above DG_FIELD_MAX_NUMBERS when the member's own count is corrupt.
    uint32_t count;
    double numbers[DG_FIELD_MAX_NUMBERS];
} dg_field_value;

/// How many numbers make one item: three for a vector, two for a curve's key.
uint32_t dg_field_item_size(const dg_field *field);

static inline bool dg_is_weight(const dg_field *field, uint32_t index) {
    return field->type == DG_FIELD_WEIGHTED_POINTS && index % 4 == 3;
}

/// Its numbers are plane coordinates.
static inline bool dg_is_shape(const dg_field *field) {
    return field->type == DG_FIELD_RECTANGLES || field->type == DG_FIELD_POLYGON;
}

/// The unit of a value's number at `index`.
static inline dg_unit dg_field_unit_at(const dg_field *field, uint32_t index) {
    if (dg_is_weight(field, index)) return DG_UNIT_NONE;
    return field->type == DG_FIELD_CURVE && index % 2 == 0 ? field->key_unit : field->unit;
}

/// What a quantity in `unit` is multiplied by when lengths are multiplied by `length_scale`.
static inline double dg_unit_scale(dg_unit unit, double length_scale) {
    return unit == DG_UNIT_LENGTH || unit == DG_UNIT_SPEED ? length_scale : 1;
}

void dg_field_load(const dg_field *field, const dg_rig_def *rig, dg_field_value *out);

/// The bytes of a name, as a value. One that is too long gives a value that fails dg_field_check.
void dg_load_name(const char *name, dg_field_value *out);

/// The value must have passed dg_field_check.
void dg_field_store(const dg_field *field, dg_rig_def *rig, const dg_field_value *value);

/// Checks a value's count and range, for a host with this many units a metre.
dg_status dg_field_check(const dg_field *field, const dg_field_value *value,
                         double units_per_meter);

/// Every field at its default, in the default space.
void dg_rig_defaults(dg_rig_def *out);

/// For a name in the library's own code, which needs none of dg_field_find's suggestions.
const dg_field *dg_known_field(const char *name);

/// Finds `name` among `count` names. The error reads "unknown NOUN 'name'; did you mean '...'?".
/// With a `rig` the names are the table's, and the suggestion favours the fields that it reads.
dg_status dg_find_name(const char *noun, const char *name, const char *(*name_at)(int32_t index),
                       int32_t count, const dg_rig_def *rig, int32_t *index);

// mix.c: work on whole definitions: mixing, shifting and comparing them.

/// Moves each of a section's plain numbers in `to` towards `from`'s, leaving `weight` of its own.
void dg_mix_numbers(const dg_rows *rows, const dg_rig_def *from, dg_rig_def *to, double weight);

/// The same for the whole table.
void dg_mix_all_numbers(const dg_rig_def *from, dg_rig_def *to, double weight);

/// Adds an offset to every position in the world that a definition holds.
void dg_shift_points(dg_rig_def *rig, dg_dvec3 offset);

/// Brings back to the edge of their range the points that shifts have taken beyond it.
void dg_clamp_points(dg_rig_def *rig);

/// Whether two valid definitions agree in one field, and in all.
bool dg_field_is_unchanged(const dg_field *field, const dg_rig_def *rig, const dg_rig_def *base);
bool dg_same_fields(const dg_rig_def *a, const dg_rig_def *b);

#endif
