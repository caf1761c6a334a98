/// @file
/// The field table: every tunable of a dg_rig_def by its dotted name, such as "orbit.distance".
/// Editors, files and bindings are built on it. Every value is a short list of numbers.
#ifndef DOLLYGRIP_FIELDS_H
#define DOLLYGRIP_FIELDS_H

#include "rig.h"

DG_BEGIN_DECLS

/// No field holds more numbers than this.
#define DG_FIELD_MAX_NUMBERS 48

/// The `recipes` of a field that every recipe reads.
#define DG_ALL_RECIPES 0xFFFFFFFFu

/// What a field's numbers stand for.
typedef int32_t dg_field_type;
enum {
    DG_FIELD_FLOAT = 0,           ///< One number.
    DG_FIELD_BOOL = 1,            ///< 0 or 1.
    DG_FIELD_CHOICE = 2,          ///< An index into `choices`.
    DG_FIELD_MASK = 3,            ///< 32 bits, as a whole number.
    DG_FIELD_VECTOR = 4,          ///< x, y, z of a local offset.
    DG_FIELD_POINT = 5,           ///< x, y, z of a position in the world.
    DG_FIELD_CURVE = 6,           ///< x, y of each key in turn.
    DG_FIELD_WEIGHTED_POINTS = 7, ///< x, y, z and weight of each local offset in turn.
    DG_FIELD_RECTANGLES = 8,      ///< Least x and y, then greatest x and y, of each in turn.
    DG_FIELD_POLYGON = 9,         ///< x, y of each corner in turn.
    DG_FIELD_NAME = 10,           ///< Each byte of UTF-8 text that has no control characters.
};

/// What a field's numbers are measured in.
typedef int32_t dg_unit;
enum {
    DG_UNIT_NONE = 0,
    DG_UNIT_LENGTH = 1,        ///< The host's units.
    DG_UNIT_SPEED = 2,         ///< The host's units a second.
    DG_UNIT_TIME = 3,          ///< Seconds.
    DG_UNIT_ANGLE = 4,         ///< Radians.
    DG_UNIT_ANGULAR_SPEED = 5, ///< Radians a second.
    DG_UNIT_FREQUENCY = 6,     ///< Times a second.
};

/// One row of the table.
typedef struct dg_field {
    const char *name;
    const char *help;
    dg_field_type type;
    /// The unit of each number; for a curve, of each y. A weight has none.
    dg_unit unit;
    /// For a curve, the unit of each x.
    dg_unit key_unit;
    /// Where the member lies in dg_rig_def, in bytes.
    uint32_t offset;
    /// The inclusive range of each number (each y of a curve), with lengths in metres. A weight
    /// lies between 0 and 1.
    double min, max;
    /// In the default space. Only a vector or a point uses all three; a list starts empty.
    double default_value[3];
    /// For a choice, its names in order.
    const char *const *choices;
    uint32_t choice_count;
    /// The recipes that read it: bit `1u << recipe` for each, or DG_ALL_RECIPES.
    uint32_t recipes;
} dg_field;

/// Rows are numbered from 0 up to this count.
DG_API uint32_t dg_field_count(void);

/// A row of the table, or NULL past its end. Rows live as long as the program.
DG_API const dg_field *dg_field_at(uint32_t index);

/// Finds a row by name. The error suggests the nearest one.
DG_API dg_status dg_field_find(const char *name, const dg_field **out, dg_error *error);

/// The same, but the suggestion favours the fields that `rig` reads, unless it is NULL.
DG_API dg_status dg_rig_find_field(const dg_rig_def *rig, const char *name, const dg_field **out,
                                   dg_error *error);

/// Whether a rig's recipe, or the control that steers it, reads a field under some setting of the
/// others. A field that it does not read may still be set, and is checked and kept, but cannot
/// affect the camera. False if either is NULL.
DG_API bool dg_rig_reads_field(const dg_rig_def *rig, const dg_field *field);

/// Reads and writes a field that holds one number. Writing checks the field's own range; rules
/// between fields wait for dg_rig_validate, so that the order of several writes does not matter.
DG_API dg_status dg_rig_get(const dg_rig_def *rig, const char *name, double *out, dg_error *error);
DG_API dg_status dg_rig_set(dg_rig_def *rig, const char *name, double value, dg_error *error);

/// The same for a field of any type. `out` has room for DG_FIELD_MAX_NUMBERS.
DG_API dg_status dg_rig_get_numbers(const dg_rig_def *rig, const char *name, double *out,
                                    uint32_t *count, dg_error *error);
DG_API dg_status dg_rig_set_numbers(dg_rig_def *rig, const char *name, const double *numbers,
                                    uint32_t count, dg_error *error);

/// Writes a field that holds a name, such as "rail.path". The rig's own name is no field.
DG_API dg_status dg_rig_set_string(dg_rig_def *rig, const char *name, const char *value,
                                   dg_error *error);

DG_END_DECLS

#endif
