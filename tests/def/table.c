#include "def/table.h"
#include "def/numbers.h"

#include <string.h>

static size_t size_of_type(dg_field_type type) {
    switch (type) {
    case DG_FIELD_FLOAT: return sizeof(float);
    case DG_FIELD_BOOL: return sizeof(bool);
    case DG_FIELD_CHOICE: return sizeof(int32_t);
    case DG_FIELD_MASK: return sizeof(uint32_t);
    case DG_FIELD_VECTOR: return sizeof(dg_vec3);
    case DG_FIELD_POINT: return sizeof(dg_dvec3);
    case DG_FIELD_CURVE: return sizeof(dg_curve);
    default: return 0;
    }
}

// Sets each byte that belongs to a member, and clears the padding. False if the compiler cannot.
static bool mark_member_bytes(unsigned char bytes[sizeof(dg_rig_def)]) {
    dg_rig_def rig;
    memset(&rig, 0xFF, sizeof rig);
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&rig);
#endif
    memcpy(bytes, &rig, sizeof rig);
    return memchr(bytes, 0, sizeof rig) != NULL;
}

static void claim(unsigned char *unclaimed, size_t offset, size_t size, const char *name) {
    cr_assert(size > 0 && offset + size <= sizeof(dg_rig_def), "%s has the wrong type", name);
    cr_assert(!memchr(unclaimed + offset, 0, size),
              "%s has two rows, or a type that is larger than its member", name);
    memset(unclaimed + offset, 0, size);
}

static const char *field_before(size_t offset) {
    const char *name = "space";
    size_t nearest = 0;
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (field->offset > offset || field->offset < nearest) continue;
        nearest = field->offset;
        name = field->name;
    }
    return name;
}

Test(table, the_rows_cover_every_member_of_a_definition_exactly_once) {
    unsigned char unclaimed[sizeof(dg_rig_def)];
    if (!mark_member_bytes(unclaimed)) cr_skip_test("finding padding needs GCC 11 or later");
    claim(unclaimed, offsetof(dg_rig_def, name), DG_NAME_SIZE, "name");
    claim(unclaimed, offsetof(dg_rig_def, space), sizeof(dg_space), "space");
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        claim(unclaimed, field->offset, size_of_type(field->type), field->name);
    }
    for (size_t offset = 0; offset < sizeof unclaimed; offset++) {
        if (!unclaimed[offset]) continue;
        cr_assert_fail("the member after %s has no row, or that row's type is too small",
                       field_before(offset));
    }
}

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
        CHECK(value.count <= 3 && (value.count == 0) == (field->type == DG_FIELD_CURVE));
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
