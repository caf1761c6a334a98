// The field table, and moving values between its rows and a definition.
#include "def/table.h"

#include "base/space.h"

#include <string.h>

const dg_rows *const dg_sections[] = {
    &dg_recipe_rows,   &dg_assist_rows, &dg_safety_rows, &dg_visibility_rows,
    &dg_cutaway_rows,  &dg_noise_rows,  &dg_aim_rows,    &dg_flight_rows,
    &dg_strategy_rows, &dg_viewer_rows, &dg_user_rows,   NULL,
};

uint32_t dg_field_count(void) {
    uint32_t count = 0;
    for (size_t i = 0; dg_sections[i]; i++) count += dg_sections[i]->count;
    return count;
}

const dg_field *dg_field_at(uint32_t index) {
    for (size_t i = 0; dg_sections[i]; i++) {
        if (index < dg_sections[i]->count) return &dg_sections[i]->fields[index];
        index -= dg_sections[i]->count;
    }
    return NULL;
}

bool dg_rig_reads_field(const dg_rig_def *rig, const dg_field *field) {
    return rig && field && (uint32_t)rig->recipe < 32 && ((field->recipes >> rig->recipe) & 1);
}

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

void dg_load_name(const char *name, dg_field_value *out) {
    _Static_assert(DG_NAME_SIZE <= DG_FIELD_MAX_NUMBERS, "a name's characters must fit");
    for (out->count = 0; out->count < DG_NAME_SIZE && name[out->count]; out->count++)
        out->numbers[out->count] = (unsigned char)name[out->count];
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
    case DG_FIELD_NAME: dg_load_name(member, out); break;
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
    const dg_field *field;
    for (uint32_t i = 0; (field = dg_field_at(i)); i++) {
        dg_field_value value = {.count = 0};
        memcpy(value.numbers, field->default_value, sizeof field->default_value);
        dg_field_store(field, out, &value);
    }
}
