// The field table: its sections, in the order that they are listed and written.
#include "def/rows.h"

// clang-format off
static const dg_rows *const SECTIONS[] = {
    &dg_shot_rows,
    &dg_framing_rows,
    &dg_group_rows,
    &dg_planar_rows,
    &dg_rail_rows,
    &dg_safety_rows,
    &dg_visibility_rows,
    &dg_cutaway_rows,
    &dg_noise_rows,
    &dg_aim_rows,
    &dg_flight_rows,
    &dg_strategy_rows,
    &dg_viewer_rows,
    &dg_user_rows,
};
// clang-format on
enum { SECTION_COUNT = sizeof SECTIONS / sizeof(const dg_rows *) };

uint32_t dg_field_count(void) {
    uint32_t count = 0;
    for (size_t i = 0; i < SECTION_COUNT; i++) count += SECTIONS[i]->count;
    return count;
}

const dg_field *dg_field_at(uint32_t index) {
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (index < SECTIONS[i]->count) return &SECTIONS[i]->fields[index];
        index -= SECTIONS[i]->count;
    }
    return NULL;
}
