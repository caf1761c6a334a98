#ifndef TESTS_RIGFILE_FILES_H
#define TESTS_RIGFILE_FILES_H

#include "support/check.h"

#include <dollygrip/rigfile.h>

#include <string.h>

/// What comes before a rig's own keys, which then start on line 4 and are indented by four.
#define HERO "version: 1\nrigs:\n  hero:\n"

static const dg_space CENTIMETRES = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};

static inline dg_rigfile *parse_bytes(const char *text, size_t size, const dg_space *space) {
    dg_rigfile *file = NULL;
    dg_error error;
    dg_status status = dg_rigfile_parse(&file, text, size, "hero.yaml", space, &error);
    cr_assert_eq(status, DG_OK, "%s", error.message);
    return file;
}

static inline dg_rig_def first_rig(const char *text, const dg_space *space) {
    dg_rigfile *file = parse_bytes(text, strlen(text), space);
    dg_rig_def rig = *dg_rigfile_rig_at(file, 0);
    dg_rigfile_destroy(file);
    return rig;
}

static inline dg_error check_refused(const char *text, dg_status status, const char *message) {
    dg_rigfile *file = NULL;
    dg_error error = {0};
    dg_status actual = dg_rigfile_parse(&file, text, strlen(text), "hero.yaml", NULL, &error);
    CHECK_CONTAINS(error.message, message);
    CHECK_STATUS(actual, status);
    CHECK(!file && error.status == status && !strchr(error.message, '\n'));
    // The error is optional, and must not change the outcome.
    CHECK_STATUS(dg_rigfile_parse(&file, text, strlen(text), NULL, NULL, NULL), status);
    return error;
}

static inline void check_same_fields(const dg_rig_def *a, const dg_rig_def *b) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        double numbers[2][DG_FIELD_MAX_NUMBERS];
        uint32_t counts[2];
        CHECK_OK(dg_rig_get_numbers(a, dg_field_at(i)->name, numbers[0], &counts[0], NULL));
        CHECK_OK(dg_rig_get_numbers(b, dg_field_at(i)->name, numbers[1], &counts[1], NULL));
        CHECK(counts[0] == counts[1]);
        for (uint32_t n = 0; n < counts[0]; n++) CHECK_NEAR(numbers[0][n], numbers[1][n], 0);
    }
}

#endif
