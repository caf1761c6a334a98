// How the field table is written. To add a tunable, add a member to its group's struct and a row to
// rows_recipes.c or rows_common.c. A list of choices is in the order of its enum.
#ifndef DG_DEF_ROWS_H
#define DG_DEF_ROWS_H

#include "math/scalar.h"

#include <dollygrip/fields.h>

/// Two numbers or two points of a section, by offset, of which `low` must not exceed `high`.
typedef struct dg_field_pair {
    uint16_t low, high;
    bool are_points;
} dg_field_pair;

/// One section of the table.
typedef struct dg_rows {
    const dg_field *fields;
    const dg_field_pair *pairs;
    uint32_t count, pair_count;
} dg_rows;

/// The sections in the order that they are listed and written, and then NULL.
extern const dg_rows *const dg_sections[];

extern const dg_rows dg_recipe_rows;
extern const dg_rows dg_assist_rows;
extern const dg_rows dg_safety_rows;
extern const dg_rows dg_visibility_rows;
extern const dg_rows dg_cutaway_rows;
extern const dg_rows dg_noise_rows;
extern const dg_rows dg_aim_rows;
extern const dg_rows dg_flight_rows;
extern const dg_rows dg_strategy_rows;
extern const dg_rows dg_viewer_rows;
extern const dg_rows dg_user_rows;

/// validate.c: checks one group of a definition alone, for a control that has no rig.
dg_status dg_check_settings(const dg_rows *rows, size_t offset, const void *settings, size_t size,
                            const dg_space *space);
#define DG_CHECK_SETTINGS(group, settings, space)                                                  \
    dg_check_settings(&dg_##group##_rows, offsetof(dg_rig_def, group), settings,                   \
                      sizeof *(settings), space)

#define DEG(degrees) ((degrees)*DG_DEGREE)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define WORLD_EDGE 1e9

// The npm package has the help in its JavaScript, where a bundler can drop it.
#ifdef DG_WEB_MODULE
#define HELP(text) ""
#else
#define HELP(text) (text)
#endif

// Each row starts with the recipes that read it, which tests/def/readers.c holds it to.
#define ANY DG_ALL_RECIPES

#define ROW(readers, member, row_type, row_help)                                                   \
    .name = #member, .offset = offsetof(dg_rig_def, member), .type = DG_FIELD_##row_type,          \
    .help = HELP(row_help), .recipes = (readers)
#define RANGE(row_unit, low, high) .unit = DG_UNIT_##row_unit, .min = (low), .max = (high)

#define NUMBER(readers, member, row_unit, low, high, value, help)                                  \
    { ROW(readers, member, FLOAT, help), RANGE(row_unit, low, high), .default_value = {value}, }
#define FLAG(readers, member, value, help)                                                         \
    { ROW(readers, member, BOOL, help), RANGE(NONE, 0, 1), .default_value = {value}, }
#define MASK(readers, member, value, help)                                                         \
    { ROW(readers, member, MASK, help), RANGE(NONE, 0, UINT32_MAX), .default_value = {value}, }
#define CHOICE(readers, member, names, value, help)                                                \
    {                                                                                              \
        ROW(readers, member, CHOICE, help), RANGE(NONE, 0, (uint32_t)COUNT_OF(names) - 1),         \
            .default_value = {value}, .choices = (names), .choice_count = COUNT_OF(names),         \
    }
#define VECTOR(readers, member, reach, help)                                                       \
    { ROW(readers, member, VECTOR, help), RANGE(LENGTH, -(reach), reach), }
#define POINT(readers, member, x, y, z, help)                                                      \
    {                                                                                              \
        ROW(readers, member, POINT, help), RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE),                 \
            .default_value = {x, y, z},                                                            \
    }
#define NAME(readers, member, help)                                                                \
    { ROW(readers, member, NAME, help), RANGE(NONE, ' ', 0xF4), }
#define CURVE(readers, member, x_unit, y_unit, low, high, help)                                    \
    { ROW(readers, member, CURVE, help), RANGE(y_unit, low, high), .key_unit = DG_UNIT_##x_unit, }
#define WEIGHTED_POINTS(readers, member, reach, help)                                              \
    { ROW(readers, member, WEIGHTED_POINTS, help), RANGE(LENGTH, -(reach), reach), }

#define ORDERED(low, high)                                                                         \
    {                                                                                              \
        offsetof(dg_rig_def, low), offsetof(dg_rig_def, high),                                     \
            sizeof(((dg_rig_def *)0)->low) == sizeof(dg_dvec3)                                     \
    }

#define ROWS(array) .fields = (array), .count = COUNT_OF(array)
#define PAIRS(array) .pairs = (array), .pair_count = COUNT_OF(array)

#endif
