#include "def/numbers.h"
#include "support/spaces.h"

// No two coordinates are alike, so that a swapped axis shows.
static dg_rig_def lopsided_rig(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    rig.follow.pivot_offset = (dg_vec3){0.25f, 0.5f, -2};
    rig.fixed.position = xyz(1e7 + 0.001, 2, -3);
    rig.fixed.yaw = 0.5f;
    rig.bounds.min = xyz(-1, -2, -3);
    rig.bounds.max = xyz(4, 5, 6);
    rig.orbit.distance_by_pitch = (dg_curve){2, {{-1, 1.5f}, {1, 0.5f}}};
    return rig;
}

Test(convert, lengths_and_axes_change_while_angles_times_and_factors_stay) {
    const dg_rig_def before = lopsided_rig();
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_rig_def rig = before;
        CHECK_OK(dg_rig_convert(&rig, &space, NULL));
        CHECK_VEC_NEAR(rig.fixed.position, in_host_space(&space, before.fixed.position), 0);
        CHECK_VEC_NEAR(vec3_widen(rig.follow.pivot_offset),
                       in_host_space(&space, vec3_widen(before.follow.pivot_offset)), 0);
        CHECK(rig.orbit.shoulder == 50 && rig.follow.pivot_height == 150);
        CHECK(rig.fixed.yaw == 0.5f && rig.lens.fov_y == before.lens.fov_y);
        CHECK(rig.orbit.zoom_half_life == before.orbit.zoom_half_life);
        dg_vec2 key = rig.orbit.distance_by_pitch.keys[0];
        CHECK(key.x == -1 && key.y == 1.5f && rig.collision.mask == before.collision.mask);
    }
}

Test(convert, bounds_stay_the_same_box_when_an_axis_is_reversed) {
    dg_rig_def rig = lopsided_rig();
    CHECK_OK(dg_rig_convert(&rig, &(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}, NULL));
    CHECK_VEC_NEAR(rig.bounds.min, xyz(-600, -100, -200), 0);
    CHECK_VEC_NEAR(rig.bounds.max, xyz(300, 400, 500), 0);
}

Test(convert, a_trip_through_two_spaces_comes_back_to_the_start) {
    const dg_rig_def before = lopsided_rig();
    for (int i = 0; i < AXIS_CHOICES; i++) {
        // Powers of two scale without rounding, so half of the trips must be exact.
        bool exact = i % 2;
        dg_space first = nth_space(i, exact ? 32 : 100);
        dg_space second = nth_space(7 * i + 11, exact ? 0.25f : 3.2808f);
        dg_rig_def rig = before;
        CHECK_OK(dg_rig_convert(&rig, &first, NULL));
        CHECK_OK(dg_rig_convert(&rig, &second, NULL));
        CHECK_OK(dg_rig_convert(&rig, NULL, NULL));
        check_same_fields(&rig, &before, exact ? 0 : 2e-7);
        cr_assert_str_eq(rig.name, before.name);
    }
}

Test(convert, a_value_at_its_limit_stays_valid_through_many_conversions) {
    dg_rig_def rig = default_rig();
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (field->unit != DG_UNIT_LENGTH) continue;
        dg_rig_def changed = rig;
        CHECK_OK(set_list(&changed, field, filled_with(field, field->max), NULL));
        if (dg_rig_validate(&changed, NULL) == DG_OK) rig = changed;
    }
    for (int i = 0; i < 200; i++) {
        dg_space space = nth_space(i, 0.37f * (float)(i + 1));
        CHECK_OK(dg_rig_convert(&rig, &space, NULL));
    }
    CHECK_OK(dg_rig_validate(&rig, NULL));
}

Test(convert, a_reversed_axis_does_not_give_negative_zero) {
    dg_rig_def rig = default_rig();
    rig.fixed.position = VEC3_ZERO;
    dg_space reversed = {DG_AXIS_NEGATIVE_X, DG_AXIS_NEGATIVE_Y, DG_AXIS_Z, 1};
    CHECK_OK(dg_rig_convert(&rig, &reversed, NULL));
    vec3 position = rig.fixed.position;
    CHECK(!signbit(position.x) && !signbit(position.y) && !signbit(position.z));
}

Test(convert, a_bad_space_or_definition_fails_and_changes_nothing) {
    dg_space centimetres = nth_space(0, 100);
    dg_rig_def before = lopsided_rig();
    dg_rig_def rig = before;
    CHECK_STATUS(dg_rig_convert(&rig, &(dg_space){0}, NULL), DG_ERROR_ARGUMENT);
    rig.orbit.distance = before.orbit.distance = -1;
    CHECK_STATUS(dg_rig_convert(&rig, &centimetres, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_convert(NULL, &centimetres, NULL), DG_ERROR_ARGUMENT);
    check_same_fields(&rig, &before, 0);
    CHECK(rig.space.units_per_meter == 1);
}
