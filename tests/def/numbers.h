// A definition's values by name, as a binding sees them.
#ifndef TESTS_DEF_NUMBERS_H
#define TESTS_DEF_NUMBERS_H

#include "support/check.h"

typedef struct number_list {
    double at[DG_FIELD_MAX_NUMBERS];
    uint32_t count;
} number_list;

static inline number_list numbers_of(const dg_rig_def *rig, const dg_field *field) {
    number_list list = {0};
    CHECK_OK(dg_rig_get_numbers(rig, field->name, list.at, &list.count, NULL));
    return list;
}

static inline void check_same_numbers(number_list actual, number_list expected, double share) {
    CHECK(actual.count == expected.count);
    for (uint32_t i = 0; i < expected.count; i++) {
        CHECK_NEAR(actual.at[i], expected.at[i], share * fabs(expected.at[i]));
    }
}

/// Every field agrees to within `share` of its size.
static inline void check_same_fields(const dg_rig_def *actual, const dg_rig_def *expected,
                                     double share) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        check_same_numbers(numbers_of(actual, field), numbers_of(expected, field), share);
    }
}

/// A value of the field's shape that is `number` throughout; for a curve, at two keys.
static inline number_list filled_with(const dg_field *field, double number) {
    switch (field->type) {
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT: return (number_list){{number, number, number}, 3};
    case DG_FIELD_RECTANGLES:
    case DG_FIELD_POLYGON: return (number_list){{number, number, number, number}, 4};
    case DG_FIELD_CURVE: return (number_list){{0.25, number, 0.5, number}, 4};
    case DG_FIELD_WEIGHTED_POINTS: return (number_list){{number, number, number, 0.5}, 4};
    // The highest bytes of UTF-8 each start a character of four.
    case DG_FIELD_NAME: return (number_list){{number, 0x80, 0x80, 0x80}, number < 0xF0 ? 1 : 4};
    default: return (number_list){{number}, 1};
    }
}

static inline dg_status set_list(dg_rig_def *rig, const dg_field *field, number_list list,
                                 dg_error *error) {
    return dg_rig_set_numbers(rig, field->name, list.at, list.count, error);
}

static inline dg_rig_def default_rig(void) { return dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL); }

#endif
