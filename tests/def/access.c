#include "def/numbers.h"

#include <string.h>

Test(access, a_name_reaches_its_member_for_every_type) {
    dg_rig_def rig = default_rig();
    CHECK_OK(dg_rig_set(&rig, "orbit.distance", 6.5, NULL));
    CHECK_OK(dg_rig_set(&rig, "bounds.enabled", 1, NULL));
    CHECK_OK(dg_rig_set(&rig, "recipe", DG_RECIPE_FIXED, NULL));
    CHECK_OK(dg_rig_set(&rig, "collision.mask", 0x80000001u, NULL));
    CHECK_OK(dg_rig_set_numbers(&rig, "follow.pivot_offset", (double[]){1, 2, 3}, 3, NULL));
    CHECK_OK(dg_rig_set_numbers(&rig, "fixed.position", (double[]){1e8 + 0.1, 5, 6}, 3, NULL));
    CHECK_OK(dg_rig_set_numbers(&rig, "orbit.fov_by_pitch", (double[]){-1, 2, 1, 3}, 4, NULL));

    CHECK(rig.orbit.distance == 6.5f && rig.bounds.enabled && rig.recipe == DG_RECIPE_FIXED);
    CHECK(rig.collision.mask == 0x80000001u);
    CHECK_VEC_NEAR(vec3_widen(rig.follow.pivot_offset), xyz(1, 2, 3), 0);
    CHECK_VEC_NEAR(rig.fixed.position, xyz(1e8 + 0.1, 5, 6), 0);
    const dg_curve *curve = &rig.orbit.fov_by_pitch;
    CHECK(curve->count == 2 && curve->keys[0].x == -1 && curve->keys[1].y == 3);

    double value = 0;
    rig.lens.near_clip = 0.25f;
    CHECK_OK(dg_rig_get(&rig, "lens.near_clip", &value, NULL));
    CHECK(value == 0.25);
    CHECK_OK(dg_rig_set_numbers(&rig, "orbit.fov_by_pitch", NULL, 0, NULL));
    CHECK(curve->count == 0);
}

Test(access, each_field_takes_both_its_limits_and_leaves_the_others_alone) {
    const dg_rig_def before = default_rig();
    for (uint32_t i = 0; i < 2 * dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i / 2);
        number_list value = filled_with(field, i % 2 ? field->max : field->min);
        dg_rig_def rig = before;
        CHECK_OK(set_list(&rig, field, value, NULL));
        check_same_numbers(numbers_of(&rig, field), value, 1e-7);
        CHECK_OK(set_list(&rig, field, numbers_of(&before, field), NULL));
        check_same_fields(&rig, &before, 0);
    }
}

Test(access, each_field_refuses_what_lies_outside_its_range_and_changes_nothing) {
    const dg_rig_def before = default_rig();
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        const double bad[] = {field->min - 1e-6 * fabs(field->min) - 1e-9,
                              field->max + 1e-6 * fabs(field->max) + 1e-9, NAN, HUGE_VAL, -1e300};
        dg_rig_def rig = before;
        for (size_t k = 0; k < sizeof bad / sizeof *bad; k++) {
            dg_error error;
            CHECK_STATUS(set_list(&rig, field, filled_with(field, bad[k]), &error),
                         DG_ERROR_ARGUMENT);
            CHECK(error.status == DG_ERROR_ARGUMENT && strcmp(error.field, field->name) == 0);
        }
        check_same_fields(&rig, &before, 0);
    }
}

Test(access, a_value_that_was_accepted_is_still_in_range_once_it_is_a_float) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        dg_rig_def rig = default_rig();
        for (int step = 0; step < 40; step++) {
            number_list value = filled_with(field, field->max + fabs(field->max) * step * 1e-8);
            if (set_list(&rig, field, value, NULL) != DG_OK) CHECK(step > 0);
            CHECK_OK(set_list(&rig, field, numbers_of(&rig, field), NULL));
        }
    }
}

Test(access, ranges_of_lengths_follow_the_hosts_unit) {
    dg_space centimetres = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, &centimetres);
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        bool scales = field->unit == DG_UNIT_LENGTH || field->unit == DG_UNIT_SPEED;
        double most = field->max * (scales ? 100 : 1);
        CHECK_OK(set_list(&rig, field, filled_with(field, most), NULL));
        CHECK_STATUS(set_list(&rig, field, filled_with(field, most + 0.01 * fabs(most) + 1), NULL),
                     DG_ERROR_ARGUMENT);
    }
}

Test(access, a_refusal_gives_the_field_the_value_and_the_rule) {
    const struct {
        const char *name;
        number_list value;
        const char *message;
    } cases[] = {
        {"lens.fov_y",
         {{200 * DG_DEGREE}, 1},
         "lens.fov_y is 200deg; it must lie between 1deg and 179deg"},
        {"follow.half_life", {{-0.5}, 1}, "follow.half_life is -0.5s; it must lie between 0s and "},
        {"lens.fov_y", {{NAN}, 1}, "lens.fov_y is NaN; "},
        {"aim.stick_yaw_speed", {{-DG_PI}, 1}, "aim.stick_yaw_speed is -180deg/s; "},
        {"collision.mask", {{-1}, 1}, "is -1; it must lie between 0 and 4294967295"},
        {"recipe", {{0.5}, 1}, "recipe is 0.5; it must be a whole number"},
        {"orbit.distance", {{1, 2}, 2}, "orbit.distance takes one number"},
        {"fixed.position", {{1}, 1}, "fixed.position takes three numbers"},
        {"fixed.position", {{1, 2, -1e15}, 3}, "fixed.position holds -1e15; "},
        {"orbit.fov_by_pitch", {{0, 1, 1}, 3}, "takes at most 8 keys of two numbers each"},
        {"orbit.fov_by_pitch", {{0}, 18}, "takes at most 8 keys"},
        {"orbit.fov_by_pitch", {{1, 1, 0, 1}, 4}, "holds 0deg; its keys must be finite and must"},
        {"orbit.fov_by_pitch", {{1, 1, 1 + 1e-9, 1}, 4}, "must increase"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dg_rig_def rig = default_rig();
        dg_error error;
        const number_list *value = &cases[i].value;
        CHECK_STATUS(dg_rig_set_numbers(&rig, cases[i].name, value->at, value->count, &error),
                     DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.message, cases[i].message);
    }
}

Test(access, more_numbers_than_any_field_holds_are_refused) {
    const double numbers[2 * DG_FIELD_MAX_NUMBERS] = {0};
    dg_rig_def rig = default_rig();
    CHECK_STATUS(
        dg_rig_set_numbers(&rig, "orbit.fov_by_pitch", numbers, 2 * DG_FIELD_MAX_NUMBERS, NULL),
        DG_ERROR_ARGUMENT);
}

Test(access, a_failed_read_leaves_its_outputs) {
    dg_rig_def rig = default_rig();
    number_list list = {{7}, 7};
    dg_error error;
    CHECK_STATUS(dg_rig_get(&rig, "fixed.position", list.at, &error), DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "read it with dg_rig_get_numbers");
    CHECK_STATUS(dg_rig_get(&rig, "nothing", list.at, NULL), DG_ERROR_NOT_FOUND);
    rig.orbit.fov_by_pitch.count = 1000;
    CHECK_STATUS(dg_rig_get_numbers(&rig, "orbit.fov_by_pitch", list.at, &list.count, NULL),
                 DG_ERROR_ARGUMENT);
    CHECK(list.at[0] == 7 && list.count == 7);
}

Test(access, success_leaves_the_error_alone) {
    dg_rig_def rig = default_rig();
    dg_error error = {.status = DG_ERROR_IO};
    CHECK_OK(dg_rig_set(&rig, "orbit.distance", 3, &error));
    CHECK(error.status == DG_ERROR_IO);
}

Test(access, null_pointers_are_refused) {
    dg_rig_def rig = default_rig();
    double value;
    CHECK_STATUS(dg_rig_get(NULL, "clock", &value, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_get(&rig, NULL, &value, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_get(&rig, "clock", NULL, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_get_numbers(&rig, "clock", &value, NULL, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_set(NULL, "clock", 0, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_set(&rig, NULL, 0, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_set_numbers(&rig, "clock", NULL, 1, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_field_find("clock", NULL, NULL), DG_ERROR_ARGUMENT);
}
