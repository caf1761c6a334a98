#include "base/error.h"
#include "support/check.h"
#include "support/random.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static dg_error written(double number, int digits) {
    dg_error error = {0};
    dg_message_add_number(&error, number, digits);
    return error;
}

Test(message, numbers_read_as_people_write_them) {
    const struct {
        double number;
        const char *text;
    } cases[] = {
        {0, "0"},
        {-0.0, "0"},
        {1000, "1000"},
        {-2.5, "-2.5"},
        {0.1f, "0.1"},
        {1e-5f, "0.00001"},
        {1e-6, "1e-6"},
        {2.0 / 3, "0.666667"},
        {99.99999, "100"},
        {UINT32_MAX, "4294967295"},
        {1e10, "1e10"},
        {9.999996e20, "1e21"},
        {-1.25e-30, "-1.25e-30"},
        {DBL_MAX, "1.79769e308"},
        {DBL_TRUE_MIN, "4.94066e-324"},
        {NAN, "NaN"},
        {HUGE_VAL, "infinity"},
        {-HUGE_VAL, "-infinity"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dg_error error = written(cases[i].number, 6);
        cr_expect_str_eq(error.message, cases[i].text);
    }
}

Test(message, a_number_just_under_a_power_of_ten_keeps_its_digits) {
    dg_error error = written(9.99999999e20, 9);
    cr_assert_str_eq(error.message, "9.99999999e20");
}

Test(message, numbers_round_as_printf_rounds_them) {
    rng r = {1};
    for (int i = 0; i < 20000; i++) {
        double number = pow(10, random_between(&r, -30, 30));
        int digits = 1 + i % 10;
        // The whole part of a number that is written out in full is never rounded away.
        bool whole = number >= pow(10, digits - 1) && number < 1e10;
        char expected[40];
        snprintf(expected, sizeof expected, "%.*g", digits, number);
        if (whole && strtod(expected, NULL) < 1e10) {
            snprintf(expected, sizeof expected, "%.0f", number);
        }
        dg_error error = written(number, digits);
        CHECK_NEAR(strtod(error.message, NULL), strtod(expected, NULL), 0);
    }
}

Test(message, a_new_error_replaces_all_of_the_old_one) {
    dg_set_last_error(&(dg_error){.line = 3, .column = 4});
    const dg_error *error = dg_last_error();
    CHECK_STATUS(dg_fail_field(DG_ERROR_SYNTAX, "a.b", " is odd"), DG_ERROR_SYNTAX);
    CHECK(error->status == DG_ERROR_SYNTAX && error->line == 0 && error->column == 0);
    cr_assert_str_eq(error->field, "a.b");
    cr_assert_str_eq(error->message, "a.b is odd");
    CHECK_STATUS(dg_fail(DG_ERROR_IO, "gone"), DG_ERROR_IO);
    cr_assert_str_eq(error->field, "");
    cr_assert_str_eq(error->message, "gone");
}

Test(message, a_field_is_named_from_the_outside_in) {
    dg_fail_field(DG_ERROR_ARGUMENT, "radius", " is odd");
    dg_fault_in("bound");
    dg_fault_in_item("targets", 12);
    cr_assert_str_eq(dg_last_error()->field, "targets[12].bound.radius");
    cr_assert_str_eq(dg_last_error()->message, "targets[12].bound.radius is odd");
}

Test(message, text_that_does_not_fit_is_cut_off) {
    char text[2 * DG_ERROR_MESSAGE_SIZE] = "";
    memset(text, 'x', sizeof text - 1);
    dg_fail_field(DG_ERROR_ARGUMENT, text, text);
    dg_explain_number(1, 6);
    CHECK(strlen(dg_last_error()->field) == DG_ERROR_FIELD_SIZE - 1);
    CHECK(strlen(dg_last_error()->message) == DG_ERROR_MESSAGE_SIZE - 1);
}

Test(message, a_cut_falls_between_whole_characters) {
    const char euro[] = "\xE2\x82\xAC";
    for (size_t lead = 0; lead < 3; lead++) {
        dg_fail(DG_ERROR_ARGUMENT, &"xx"[2 - lead]);
        for (int i = 0; i < DG_ERROR_MESSAGE_SIZE; i++) dg_explain(euro);
        size_t whole = lead + (DG_ERROR_MESSAGE_SIZE - 1 - lead) / 3 * 3;
        CHECK(strlen(dg_last_error()->message) == whole);
    }
}

Test(message, it_stays_on_one_line_whatever_it_quotes) {
    dg_fail(DG_ERROR_ARGUMENT, "a\r\nb\tc \xC3\xA9");
    cr_assert_str_eq(dg_last_error()->message, "a??b?c \xC3\xA9");
}
