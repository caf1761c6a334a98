#include "rigfile/affordance_restate.h"

#include "math/scalar.h"

#include <float.h>

static void restate_reals(dg_space_change change, const dg_member_key *key, double *numbers) {
    bool is_length = key->unit == DG_UNIT_LENGTH;
    if (key->count == 4) {
        dg_restate_turn(change, numbers);
    } else if (key->is_extent) {
        dg_restate_extent(change, numbers);
    } else if (key->count == 3) {
        (is_length ? dg_restate_point : dg_restate_direction)(change, numbers);
    } else if (is_length) {
        *numbers = dg_restate_length(change, *numbers);
    }
}

static void restate_member(dg_space_change change, const dg_member_key *key, void *item) {
    void *member = (char *)item + key->offset;
    if (key->type == DG_MEMBER_DOUBLES) restate_reals(change, key, member);
    if (key->type != DG_MEMBER_FLOATS) return;
    float *floats = member;
    double numbers[4] = {0};
    for (uint32_t i = 0; i < key->count; i++) numbers[i] = floats[i];
    restate_reals(change, key, numbers);
    // The store refuses anything near this large.
    for (uint32_t i = 0; i < key->count; i++)
        floats[i] = (float)dg_clamp(numbers[i], -FLT_MAX, FLT_MAX);
}

static void restate_sections(dg_space_change change, const dg_volume *volume) {
    for (uint32_t i = 0; i < volume->section_count; i++) {
        for (const dg_member_key *key = DG_SECTION_KEYS; key->name; key++)
            restate_member(change, key, (void *)&volume->sections[i]);
    }
}

void dg_item_restate(dg_space_change change, const dg_member_key *keys, void *item) {
    for (const dg_member_key *key = keys; key->name; key++) {
        if (key->type == DG_MEMBER_SECTIONS) {
            restate_sections(change, (void *)((char *)item + key->offset));
        } else {
            restate_member(change, key, item);
        }
    }
}
