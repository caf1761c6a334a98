#include "def/numbers.h"
#include "def/rows.h"

#include <string.h>

static void check_fault(const dg_rig_def *rig, const char *field) {
    dg_error error;
    CHECK_STATUS(dg_rig_validate(rig, &error), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(error.field, field);
    CHECK_CONTAINS(error.message, field);
}

Test(validate, a_corrupt_member_is_found_and_named) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (field->type == DG_FIELD_MASK) continue;
        // All ones is NaN, a negative choice, a flag that is neither 0 nor 1, or too many keys.
        size_t size = field->type == DG_FIELD_BOOL ? 1 : field->type == DG_FIELD_POINT ? 8 : 4;
        dg_rig_def rig = default_rig();
        memset((char *)&rig + field->offset, 0xFF, size);
        check_fault(&rig, field->name);
    }
}

Test(validate, rules_between_fields_wait_for_validation) {
    const struct {
        const char *low, *high, *blamed;
    } pairs[] = {
        {"lens.near_clip", "lens.far_clip", "lens.far_clip"},
        {"aim.pitch_min", "aim.pitch_max", "aim.pitch_min"},
        {"aim.yaw_min", "aim.yaw_max", "aim.yaw_min"},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        dg_rig_def rig = default_rig();
        CHECK_OK(dg_rig_set(&rig, pairs[i].low, 1, NULL));
        CHECK_OK(dg_rig_set(&rig, pairs[i].high, 0.5, NULL));
        check_fault(&rig, pairs[i].blamed);
    }
}

Test(validate, an_infinite_lens_ignores_the_far_plane) {
    dg_rig_def rig = default_rig();
    rig.lens.projection = DG_PROJECTION_INFINITE;
    rig.lens.far_clip = rig.lens.near_clip / 2;
    CHECK_OK(dg_rig_validate(&rig, NULL));
}

Test(validate, bounds_may_be_flat_but_not_inside_out) {
    dg_rig_def rig = default_rig();
    rig.bounds.min.y = rig.bounds.max.y;
    CHECK_OK(dg_rig_validate(&rig, NULL));
    rig.bounds.min.y += 1;
    check_fault(&rig, "bounds.min");
}

Test(validate, the_name_must_end_and_the_space_must_be_one) {
    dg_rig_def rig = default_rig();
    memset(rig.name, 'x', sizeof rig.name);
    check_fault(&rig, "name");
    check_fault(&(dg_rig_def){0}, "space");
    CHECK_STATUS(dg_rig_validate(NULL, NULL), DG_ERROR_ARGUMENT);
}

Test(validate, aim_settings_are_checked_without_a_rig) {
    dg_rig_def rig = default_rig();
    CHECK_OK(DG_CHECK_SETTINGS(aim, &rig.aim, &rig.space));
    rig.aim.stick_dead_zone = 1;
    CHECK_STATUS(DG_CHECK_SETTINGS(aim, &rig.aim, &rig.space), DG_ERROR_ARGUMENT);
    cr_assert_str_eq(dg_last_error()->field, "aim.stick_dead_zone");
}
