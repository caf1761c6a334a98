// The rules that a definition must keep, and the words for breaking them.
#include "base/check.h"
#include "base/space.h"
#include "def/plane.h"
#include "def/table.h"

#include <string.h>

// A limit that was rounded to a float, perhaps in another unit, still counts as inside the range.
static const double RANGE_SLACK = 2e-7;

// Angles are shown in degrees, as people write them.
static void add_quantity(double number, dg_unit unit) {
    static const char *const SUFFIXES[] = {
        [DG_UNIT_TIME] = "s",
        [DG_UNIT_ANGLE] = "deg",
        [DG_UNIT_ANGULAR_SPEED] = "deg/s",
        [DG_UNIT_FREQUENCY] = "Hz",
    };
    bool angular = unit == DG_UNIT_ANGLE || unit == DG_UNIT_ANGULAR_SPEED;
    dg_explain_number(angular ? number / DG_DEGREE : number, 7);
    if (SUFFIXES[unit] && isfinite(number)) dg_explain(SUFFIXES[unit]);
}

static dg_status fail_number(const dg_field *field, double number, dg_unit unit, const char *rule) {
    bool single = dg_field_item_size(field) == 1;
    dg_fail_field(DG_ERROR_ARGUMENT, field->name, single ? " is " : " holds ");
    add_quantity(number, unit);
    dg_explain(rule);
    return DG_ERROR_ARGUMENT;
}

static dg_status check_count(const dg_field *field, uint32_t count) {
    uint32_t item_size = dg_field_item_size(field);
    bool curve = field->type == DG_FIELD_CURVE;
    if (curve || field->type == DG_FIELD_WEIGHTED_POINTS || dg_is_shape(field)) {
        static const struct {
            uint32_t most;
            const char *items;
        } LISTS[] = {
            [DG_FIELD_CURVE] = {DG_CURVE_MAX_KEYS, " keys of two numbers each"},
            [DG_FIELD_WEIGHTED_POINTS] = {DG_MAX_WEIGHTED_POINTS, " points of four numbers each"},
            [DG_FIELD_RECTANGLES] = {DG_MAX_RIG_ROOMS, " rectangles of four numbers each"},
            [DG_FIELD_POLYGON] = {DG_MAX_RIG_CORNERS, " corners of two numbers each"},
        };
        uint32_t most = LISTS[field->type].most;
        if (count % item_size == 0 && count / item_size <= most) return DG_OK;
        dg_fail_field(DG_ERROR_ARGUMENT, field->name, " takes at most ");
        dg_explain_number(most, 6);
        dg_explain(LISTS[field->type].items);
        return DG_ERROR_ARGUMENT;
    }
    if (count == item_size) return DG_OK;
    return dg_fail_field(DG_ERROR_ARGUMENT, field->name,
                         item_size == 1 ? " takes one number" : " takes three numbers");
}

static dg_status check_number(const dg_field *field, double number, double units_per_meter) {
    double scale = dg_unit_scale(field->unit, units_per_meter);
    double low = field->min * scale;
    double high = field->max * scale;
    bool whole = field->type == DG_FIELD_BOOL || field->type == DG_FIELD_CHOICE ||
                 field->type == DG_FIELD_MASK;
    double slack = whole ? 0 : RANGE_SLACK;
    if (!dg_within(number, low - fabs(low) * slack, high + fabs(high) * slack)) {
        fail_number(field, number, field->unit, "; it must lie between ");
        add_quantity(low, field->unit);
        dg_explain(" and ");
        add_quantity(high, field->unit);
        return DG_ERROR_ARGUMENT;
    }
    if (whole && number != floor(number)) {
        return fail_number(field, number, field->unit, "; it must be a whole number");
    }
    return DG_OK;
}

static dg_status check_curve_key(const dg_field *field, const double *numbers, uint32_t index) {
    double key = numbers[index];
    if (dg_is_coordinate(key) && (index == 0 || (float)key > (float)numbers[index - 2])) {
        return DG_OK;
    }
    return fail_number(field, key, field->key_unit, "; its keys must be finite and must increase");
}

static dg_status check_name_codes(const dg_field *field, const dg_field_value *value) {
    char name[DG_NAME_SIZE] = "";
    for (uint32_t i = 0; i < value->count && i < DG_NAME_SIZE; i++) {
        double code = value->numbers[i];
        bool is_byte = dg_within(code, field->min, field->max) && code == floor(code);
        // What is no byte of a name is refused as a control character is.
        name[i] = (char)(is_byte ? (unsigned char)code : '\n');
    }
    return dg_check_name(field->name, name);
}

dg_status dg_field_check(const dg_field *field, const dg_field_value *value,
                         double units_per_meter) {
    if (field->type == DG_FIELD_NAME) return check_name_codes(field, value);
    DG_TRY(check_count(field, value->count));
    for (uint32_t i = 0; i < value->count; i++) {
        double number = value->numbers[i];
        if (field->type == DG_FIELD_CURVE && i % 2 == 0) {
            DG_TRY(check_curve_key(field, value->numbers, i));
        } else if (!dg_is_weight(field, i)) {
            DG_TRY(check_number(field, number, units_per_meter));
        } else if (!dg_within(number, 0, 1)) {
            return fail_number(field, number, DG_UNIT_NONE, "; a weight must lie between 0 and 1");
        }
    }
    return DG_OK;
}

// Every call on a control checks its settings, so the usual case is worth a short way.
static bool is_plainly_valid(const dg_field *field, const dg_rig_def *rig, double units_per_meter) {
    const void *member = (const char *)rig + field->offset;
    if (field->type == DG_FIELD_BOOL) return *(const uint8_t *)member <= 1;
    if (field->type != DG_FIELD_FLOAT) return false;
    const float *number = member;
    double scale = dg_unit_scale(field->unit, units_per_meter);
    return dg_within(*number, field->min * scale, field->max * scale);
}

static dg_status check_fields(const dg_rig_def *rig, const dg_rows *section,
                              double units_per_meter) {
    for (uint32_t i = 0; i < section->count; i++) {
        const dg_field *field = &section->fields[i];
        if (is_plainly_valid(field, rig, units_per_meter)) continue;
        dg_field_value value;
        dg_field_load(field, rig, &value);
        DG_TRY(dg_field_check(field, &value, units_per_meter));
    }
    return DG_OK;
}

static bool is_in_order(const dg_rig_def *rig, dg_field_pair pair) {
    const void *low = (const char *)rig + pair.low;
    const void *high = (const char *)rig + pair.high;
    if (!pair.are_points) return *(const float *)low <= *(const float *)high;
    return vec3_equal(vec3_min(*(const vec3 *)low, *(const vec3 *)high), *(const vec3 *)low);
}

static const char *name_at_offset(const dg_rows *section, uint32_t offset) {
    const dg_field *field = section->fields;
    while (field->offset != offset) field++;
    return field->name;
}

static dg_status check_pairs(const dg_rig_def *rig, const dg_rows *section) {
    for (uint32_t i = 0; i < section->pair_count; i++) {
        dg_field_pair pair = section->pairs[i];
        if (is_in_order(rig, pair)) continue;
        dg_fail_field(DG_ERROR_ARGUMENT, name_at_offset(section, pair.low), " must not exceed ");
        dg_explain(name_at_offset(section, pair.high));
        if (pair.are_points) dg_explain(" on any axis");
        return DG_ERROR_ARGUMENT;
    }
    return DG_OK;
}

// Checks the space, then every field's own range, then the pairs. The list ends with NULL.
static dg_status check_sections(const dg_rig_def *rig, const dg_rows *const *sections) {
    dg_converter converter;
    DG_TRY(dg_converter_init(&converter, &rig->space));
    for (size_t i = 0; sections[i]; i++)
        DG_TRY(check_fields(rig, sections[i], converter.units_per_meter));
    for (size_t i = 0; sections[i]; i++) DG_TRY(check_pairs(rig, sections[i]));
    return DG_OK;
}

dg_status dg_rig_validate(const dg_rig_def *rig, dg_error *error) {
    if (!DG_GIVEN(rig)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = check_sections(rig, dg_sections);
    if (status != DG_OK) return dg_end_call(error, status);
    const dg_lens *lens = &rig->lens;
    bool holds =
        dg_need(memchr(rig->name, '\0', sizeof rig->name) != NULL, "name",
                " must end within DG_NAME_SIZE bytes") &&
        dg_need(lens->projection == DG_PROJECTION_INFINITE || lens->far_clip > lens->near_clip,
                "lens.far_clip", " must be greater than lens.near_clip");
    return dg_end_call(error, holds ? dg_check_region(&rig->region) : DG_ERROR_ARGUMENT);
}

dg_status dg_check_settings(const dg_rows *rows, size_t offset, const void *settings, size_t size,
                            const dg_space *space) {
    dg_rig_def holder;
    holder.space = *space;
    memcpy((char *)&holder + offset, settings, size);
    return check_sections(&holder, (const dg_rows *const[]){rows, NULL});
}
