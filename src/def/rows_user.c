// The rows for the game's own values.
#include "def/rows.h"

// clang-format off
static const dg_field USER_FIELDS[] = {
    NUMBER(user.exposure, NONE, -1e9, 1e9, 0, "For the renderer. It blends with the shot."),
    NUMBER(user.focus_distance, LENGTH, 0, 1e9, 0, "For the renderer. It blends with the shot."),
    NUMBER(user.value_1, NONE, -1e9, 1e9, 0, "For the game's own use. It blends with the shot."),
    NUMBER(user.value_2, NONE, -1e9, 1e9, 0, "Likewise."),
    NUMBER(user.value_3, NONE, -1e9, 1e9, 0, "Likewise."),
    NUMBER(user.value_4, NONE, -1e9, 1e9, 0, "Likewise."),
};
// clang-format on

const dg_rows dg_user_rows = {USER_FIELDS, COUNT_OF(USER_FIELDS)};
