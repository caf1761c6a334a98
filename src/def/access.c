// Reading and writing a definition by field name.
#include "base/check.h"
#include "base/space.h"
#include "def/suggest.h"
#include "def/table.h"

#include <string.h>

uint32_t dg_field_item_size(const dg_field *field) {
    switch (field->type) {
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT: return 3;
    case DG_FIELD_POLYGON:
    case DG_FIELD_CURVE: return 2;
    case DG_FIELD_RECTANGLES:
    case DG_FIELD_WEIGHTED_POINTS: return 4;
    default: return 1;
    }
}

dg_unit dg_field_unit_at(const dg_field *field, uint32_t index) {
    if (dg_is_weight(field, index)) return DG_UNIT_NONE;
    return field->type == DG_FIELD_CURVE && index % 2 == 0 ? field->key_unit : field->unit;
}

static void put_vector(double *numbers, vec3 v) {
    numbers[0] = v.x;
    numbers[1] = v.y;
    numbers[2] = v.z;
}

static void load_curve(const dg_curve *curve, dg_field_value *out) {
    if (curve->count > DG_CURVE_MAX_KEYS) {
        out->count = UINT32_MAX;
        return;
    }
    out->count = 0;
    for (uint32_t i = 0; i < curve->count; i++) {
        out->numbers[out->count++] = curve->keys[i].x;
        out->numbers[out->count++] = curve->keys[i].y;
    }
}

static void load_points(const dg_weighted_points *list, dg_field_value *out) {
    if (list->count > DG_MAX_WEIGHTED_POINTS) {
        out->count = UINT32_MAX;
        return;
    }
    out->count = 4 * list->count;
    for (size_t i = 0; i < list->count; i++) {
        put_vector(out->numbers + 4 * i, vec3_widen(list->points[i].offset));
        out->numbers[4 * i + 3] = list->points[i].weight;
    }
}

enum { SHAPE_NUMBERS = 2 * DG_MAX_RIG_CORNERS, SHAPE_BYTES = SHAPE_NUMBERS * sizeof(double) };
_Static_assert(sizeof(dg_rect[DG_MAX_RIG_ROOMS]) == SHAPE_BYTES &&
                   SHAPE_NUMBERS <= DG_FIELD_MAX_NUMBERS &&
                   sizeof(dg_rectangles) == sizeof(dg_polygon),
               "rectangles and a polygon are each a count, and as many numbers as each other");

static void load_shapes(const dg_field *field, const char *member, dg_field_value *out) {
    uint32_t count;
    memcpy(&count, member, sizeof count);
    uint32_t item_size = dg_field_item_size(field);
    out->count = count > SHAPE_NUMBERS / item_size ? UINT32_MAX : count * item_size;
    memcpy(out->numbers, member + offsetof(dg_polygon, corners), SHAPE_BYTES);
}

static void load_name(const unsigned char *name, dg_field_value *out) {
    _Static_assert(DG_NAME_SIZE <= DG_FIELD_MAX_NUMBERS, "a name's characters must fit");
    for (out->count = 0; out->count < DG_NAME_SIZE && name[out->count]; out->count++)
        out->numbers[out->count] = name[out->count];
}

void dg_field_load(const dg_field *field, const dg_rig_def *rig, dg_field_value *out) {
    const void *member = (const char *)rig + field->offset;
    out->count = dg_field_item_size(field);
    switch (field->type) {
    // Read as a byte, since a binding may have left something other than 0 or 1 there.
    case DG_FIELD_BOOL: out->numbers[0] = *(const uint8_t *)member; break;
    case DG_FIELD_CHOICE: out->numbers[0] = *(const int32_t *)member; break;
    case DG_FIELD_MASK: out->numbers[0] = *(const uint32_t *)member; break;
    case DG_FIELD_VECTOR: put_vector(out->numbers, vec3_widen(*(const dg_vec3 *)member)); break;
    case DG_FIELD_POINT: put_vector(out->numbers, *(const dg_dvec3 *)member); break;
    case DG_FIELD_RECTANGLES:
    case DG_FIELD_POLYGON: load_shapes(field, member, out); break;
    case DG_FIELD_NAME: load_name(member, out); break;
    case DG_FIELD_CURVE: load_curve(member, out); break;
    case DG_FIELD_WEIGHTED_POINTS: load_points(member, out); break;
    default: out->numbers[0] = *(const float *)member; break;
    }
}

static void store_curve(dg_curve *curve, const dg_field_value *value) {
    *curve = (dg_curve){.count = value->count / 2};
    for (size_t i = 0; i < curve->count; i++) {
        curve->keys[i] = (dg_vec2){(float)value->numbers[2 * i], (float)value->numbers[2 * i + 1]};
    }
}

static void store_points(dg_weighted_points *list, const dg_field_value *value) {
    *list = (dg_weighted_points){.count = value->count / 4};
    for (size_t i = 0; i < list->count; i++) {
        const double *n = value->numbers + 4 * i;
        list->points[i] = (dg_weighted_point){vec3_narrow((vec3){n[0], n[1], n[2]}), (float)n[3]};
    }
}

static void store_shapes(const dg_field *field, char *member, const dg_field_value *value) {
    uint32_t count = value->count / dg_field_item_size(field);
    memset(member, 0, sizeof(dg_polygon));
    memcpy(member, &count, sizeof count);
    memcpy(member + offsetof(dg_polygon, corners), value->numbers, value->count * sizeof(double));
}

static void store_name(char *name, const dg_field_value *value) {
    memset(name, 0, DG_NAME_SIZE);
    for (size_t i = 0; i < value->count; i++) name[i] = (char)(unsigned char)value->numbers[i];
}

void dg_field_store(const dg_field *field, dg_rig_def *rig, const dg_field_value *value) {
    void *member = (char *)rig + field->offset;
    const double *n = value->numbers;
    switch (field->type) {
    case DG_FIELD_BOOL: *(bool *)member = n[0] != 0; break;
    case DG_FIELD_CHOICE: *(int32_t *)member = (int32_t)n[0]; break;
    case DG_FIELD_MASK: *(uint32_t *)member = (uint32_t)n[0]; break;
    case DG_FIELD_VECTOR: *(dg_vec3 *)member = vec3_narrow((vec3){n[0], n[1], n[2]}); break;
    case DG_FIELD_POINT: *(dg_dvec3 *)member = (vec3){n[0], n[1], n[2]}; break;
    case DG_FIELD_RECTANGLES:
    case DG_FIELD_POLYGON: store_shapes(field, member, value); break;
    case DG_FIELD_NAME: store_name(member, value); break;
    case DG_FIELD_CURVE: store_curve(member, value); break;
    case DG_FIELD_WEIGHTED_POINTS: store_points(member, value); break;
    default: *(float *)member = (float)n[0]; break;
    }
}

void dg_rig_defaults(dg_rig_def *out) {
    memset(out, 0, sizeof *out);
    out->space = dg_space_default();
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        dg_field_value value = {.count = 0};
        memcpy(value.numbers, field->default_value, sizeof field->default_value);
        dg_field_store(field, out, &value);
    }
}

static const char *field_name(int32_t index) { return dg_field_at((uint32_t)index)->name; }

dg_status dg_field_find(const char *name, const dg_field **out, dg_error *error) {
    if (!DG_GIVEN(name, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    int32_t index;
    dg_status status = dg_find_name("field", name, field_name, (int32_t)dg_field_count(), &index);
    if (status == DG_OK) *out = dg_field_at((uint32_t)index);
    return dg_end_call(error, status);
}

static dg_status get_rig_numbers(const dg_rig_def *rig, const char *name, double *out,
                                 uint32_t *count) {
    if (!DG_GIVEN(rig, out, count)) return DG_ERROR_ARGUMENT;
    const dg_field *field = NULL;
    dg_status status = dg_field_find(name, &field, NULL);
    if (status != DG_OK) return status;
    dg_field_value value;
    dg_field_load(field, rig, &value);
    if (value.count > DG_FIELD_MAX_NUMBERS) return dg_field_check(field, &value, 1);
    memcpy(out, value.numbers, value.count * sizeof *out);
    *count = value.count;
    return DG_OK;
}

dg_status dg_rig_get_numbers(const dg_rig_def *rig, const char *name, double *out, uint32_t *count,
                             dg_error *error) {
    return dg_end_call(error, get_rig_numbers(rig, name, out, count));
}

static dg_status set_rig_numbers(dg_rig_def *rig, const char *name, const double *numbers,
                                 uint32_t count) {
    if (!DG_GIVEN(rig) || !dg_need_list("numbers", numbers, count)) return DG_ERROR_ARGUMENT;
    const dg_field *field = NULL;
    dg_converter converter;
    dg_status status = dg_field_find(name, &field, NULL);
    if (status == DG_OK) status = dg_converter_init(&converter, &rig->space);
    if (status != DG_OK) return status;

    dg_field_value value = {.count = count};
    for (uint32_t i = 0; i < count && i < DG_FIELD_MAX_NUMBERS; i++) value.numbers[i] = numbers[i];
    status = dg_field_check(field, &value, converter.units_per_meter);
    if (status != DG_OK) return status;

    // Rounding to a float can carry a value over the edge of its range.
    dg_rig_def changed = *rig;
    dg_field_store(field, &changed, &value);
    dg_field_load(field, &changed, &value);
    status = dg_field_check(field, &value, converter.units_per_meter);
    if (status == DG_OK) dg_field_store(field, rig, &value);
    return status;
}

dg_status dg_rig_set_numbers(dg_rig_def *rig, const char *name, const double *numbers,
                             uint32_t count, dg_error *error) {
    return dg_end_call(error, set_rig_numbers(rig, name, numbers, count));
}

static dg_status get_rig(const dg_rig_def *rig, const char *name, double *out) {
    double numbers[DG_FIELD_MAX_NUMBERS];
    uint32_t count = 0;
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_rig_get_numbers(rig, name, numbers, &count, NULL);
    if (status != DG_OK) return status;
    if (count != 1) {
        return dg_fail_field(DG_ERROR_ARGUMENT, name,
                             " is a list of numbers; read it with dg_rig_get_numbers");
    }
    *out = numbers[0];
    return DG_OK;
}

dg_status dg_rig_get(const dg_rig_def *rig, const char *name, double *out, dg_error *error) {
    return dg_end_call(error, get_rig(rig, name, out));
}

dg_status dg_rig_set(dg_rig_def *rig, const char *name, double value, dg_error *error) {
    return dg_end_call(error, dg_rig_set_numbers(rig, name, &value, 1, NULL));
}

static dg_status set_rig_string(dg_rig_def *rig, const char *name, const char *value) {
    if (!DG_GIVEN(value)) return DG_ERROR_ARGUMENT;
    const dg_field *field = NULL;
    dg_status status = dg_field_find(name, &field, NULL);
    if (status != DG_OK) return status;
    if (field->type != DG_FIELD_NAME)
        return dg_fail_field(DG_ERROR_ARGUMENT, name, " does not hold a name");
    dg_field_value codes;
    load_name((const unsigned char *)value, &codes);
    return dg_rig_set_numbers(rig, name, codes.numbers, codes.count, NULL);
}

dg_status dg_rig_set_string(dg_rig_def *rig, const char *name, const char *value, dg_error *error) {
    return dg_end_call(error, set_rig_string(rig, name, value));
}
