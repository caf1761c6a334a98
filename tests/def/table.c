#include "def/table.h"
#include "def/numbers.h"

#include <string.h>

Test(table, each_row_is_found_by_its_name_and_is_fully_described) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        const dg_field *found = NULL;
        CHECK_OK(dg_field_find(field->name, &found, NULL));
        cr_expect(found == field, "%s is listed twice", field->name);
        cr_expect(strlen(field->name) < DG_ERROR_FIELD_SIZE, "%s is too long", field->name);
        const char *stop = strrchr(field->help, '.');
        cr_expect(stop && stop[1] == '\0', "the help of %s is not a sentence", field->name);
        cr_expect(field->min < field->max, "%s has no range", field->name);
        CHECK((field->type == DG_FIELD_CHOICE) == (field->choice_count > 0));
        if (field->choice_count) CHECK(field->min == 0 && field->max + 1 == field->choice_count);
    }
    CHECK(dg_field_at(dg_field_count()) == NULL);
}

Test(table, the_defaults_make_a_valid_definition) {
    dg_rig_def rig;
    dg_rig_defaults(&rig);
    CHECK_OK(dg_rig_validate(&rig, NULL));
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        number_list value = numbers_of(&rig, field);
        bool list = field->type == DG_FIELD_NAME || field->type == DG_FIELD_CURVE ||
                    field->type == DG_FIELD_WEIGHTED_POINTS || dg_is_shape(field);
        CHECK(value.count <= 3 && (value.count == 0) == list);
        for (uint32_t k = 0; k < value.count && k < 3; k++) {
            CHECK_NEAR(value.at[k], field->default_value[k], 1e-7 * fabs(value.at[k]));
        }
    }
}

Test(table, choices_are_listed_in_the_order_of_their_enums) {
    const struct {
        const char *field, *choice;
        int32_t value;
    } cases[] = {
        {"recipe", "orbit", DG_RECIPE_ORBIT},
        {"recipe", "fixed", DG_RECIPE_FIXED},
        {"clock", "game", DG_CLOCK_GAME},
        {"clock", "unscaled", DG_CLOCK_UNSCALED},
        {"clock", "sequence", DG_CLOCK_SEQUENCE},
        {"lens.projection", "perspective", DG_PROJECTION_PERSPECTIVE},
        {"lens.projection", "infinite", DG_PROJECTION_INFINITE},
        {"lens.projection", "orthographic", DG_PROJECTION_ORTHOGRAPHIC},
        {"follow.damping", "exponential", DG_DAMPING_EXPONENTIAL},
        {"follow.damping", "spring", DG_DAMPING_SPRING},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const dg_field *field = NULL;
        CHECK_OK(dg_field_find(cases[i].field, &field, NULL));
        cr_expect_str_eq(field->choices[cases[i].value], cases[i].choice);
    }
}
