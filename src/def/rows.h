// How the field table is written. To add a tunable, add a member to its group's struct and a row to
// one of the rows_*.c files. A list of choices is in the order of its enum.
#ifndef DG_DEF_ROWS_H
#define DG_DEF_ROWS_H

#include "math/scalar.h"

#include <dollygrip/fields.h>

typedef struct dg_rows {
    const dg_field *fields;
    uint32_t count;
} dg_rows;

extern const dg_rows dg_shot_rows;
extern const dg_rows dg_framing_rows;
extern const dg_rows dg_group_rows;
extern const dg_rows dg_planar_rows;
extern const dg_rows dg_rail_rows;
extern const dg_rows dg_safety_rows;
extern const dg_rows dg_visibility_rows;
extern const dg_rows dg_cutaway_rows;
extern const dg_rows dg_noise_rows;
extern const dg_rows dg_aim_rows;
extern const dg_rows dg_flight_rows;
extern const dg_rows dg_strategy_rows;
extern const dg_rows dg_viewer_rows;
extern const dg_rows dg_user_rows;

#define DEG(degrees) ((degrees)*DG_DEGREE)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define WORLD_EDGE 1e9

// The npm package has the help in its JavaScript, where a bundler can drop it.
#ifdef DG_WEB_MODULE
#define HELP(text) ""
#else
#define HELP(text) (text)
#endif

#define ROW(member, row_type, row_help)                                                            \
    .name = #member, .offset = offsetof(dg_rig_def, member), .type = DG_FIELD_##row_type,          \
    .help = HELP(row_help)
#define RANGE(row_unit, low, high) .unit = DG_UNIT_##row_unit, .min = (low), .max = (high)

#define NUMBER(member, row_unit, low, high, value, help)                                           \
    { ROW(member, FLOAT, help), RANGE(row_unit, low, high), .default_value = {value}, }
#define FLAG(member, value, help)                                                                  \
    { ROW(member, BOOL, help), RANGE(NONE, 0, 1), .default_value = {value}, }
#define MASK(member, value, help)                                                                  \
    { ROW(member, MASK, help), RANGE(NONE, 0, UINT32_MAX), .default_value = {value}, }
#define CHOICE(member, names, value, help)                                                         \
    {                                                                                              \
        ROW(member, CHOICE, help), RANGE(NONE, 0, (uint32_t)COUNT_OF(names) - 1),                  \
            .default_value = {value}, .choices = (names), .choice_count = COUNT_OF(names),         \
    }
#define VECTOR(member, reach, help)                                                                \
    { ROW(member, VECTOR, help), RANGE(LENGTH, -(reach), reach), }
#define POINT(member, x, y, z, help)                                                               \
    {                                                                                              \
        ROW(member, POINT, help), RANGE(LENGTH, -WORLD_EDGE, WORLD_EDGE),                          \
            .default_value = {x, y, z},                                                            \
    }
#define NAME(member, help)                                                                         \
    { ROW(member, NAME, help), RANGE(NONE, ' ', 0xF4), }
#define CURVE(member, x_unit, y_unit, low, high, help)                                             \
    { ROW(member, CURVE, help), RANGE(y_unit, low, high), .key_unit = DG_UNIT_##x_unit, }
#define WEIGHTED_POINTS(member, reach, help)                                                       \
    { ROW(member, WEIGHTED_POINTS, help), RANGE(LENGTH, -(reach), reach), }

#endif
