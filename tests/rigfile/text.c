#include "rigfile/files.h"
#include "rigfile/number.h"

#include <locale.h>
#include <stdio.h>

static const struct spelling {
    const char *field, *given, *shortest;
} SPELLINGS[] = {
    {"lens.fov_y", "60.5deg", "60.5deg"},
    {"lens.far_clip", "1.2e3", "1200"},
    {"lens.near_clip", ".5mm", "0.0005"},
    {"follow.half_life", "250ms", "0.25s"},
    {"orbit.shoulder", "-125E-12", "-1.25e-10"},
    {"aim.stick_yaw_speed", "90 deg/s", "90deg/s"},
    {"aim.recenter", "On", "true"},
    {"clock", "Sequence", "sequence"},
    {"collision.mask", "255", "0xFF"},
    {"collision.mask", "0xffffffff", "all"},
    {"bounds.min", "[0,-10cm,12345678.90123]", "[0, -0.1, 12345678.90123]"},
    {"orbit.fov_by_pitch", "[[-30deg,2],[0rad,1]]", "[[-30deg, 2], [0deg, 1]]"},
};

static void check_spellings(void) {
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
        char text[DG_FIELD_TEXT_SIZE];
        CHECK_OK(dg_rig_set_text(&rig, SPELLINGS[i].field, SPELLINGS[i].given, NULL));
        CHECK_OK(dg_rig_get_text(&rig, SPELLINGS[i].field, text, sizeof text, NULL));
        cr_assert_str_eq(text, SPELLINGS[i].shortest);
    }
}

Test(text, a_field_is_spelled_in_its_shortest_form) { check_spellings(); }

Test(text, zero_needs_no_unit_in_any_field_that_may_be_zero) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const dg_field *field = dg_field_at(i);
        if (field->type != DG_FIELD_FLOAT) continue;
        dg_rig_def by_text = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL), by_number = by_text;
        dg_status status = dg_rig_set(&by_number, field->name, 0, NULL);
        CHECK_STATUS(dg_rig_set_text(&by_text, field->name, "0", NULL), status);
        check_same_fields(&by_text, &by_number);
    }
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    CHECK_STATUS(dg_rig_set_text(&rig, "bend.limit", "0.01", NULL), DG_ERROR_SYNTAX);
    CHECK_STATUS(dg_rig_set_text(&rig, "bend.limit", "0m", NULL), DG_ERROR_SYNTAX);
}

Test(text, zero_needs_no_unit_in_a_curve_a_path_or_a_key) {
    static const char FORMAT[] =
        HERO "    orbit.fov_by_pitch: [[%s, 1]]\n"
             "paths: {p: {points: [[0, 0, 0], {position: [1, 0, 0], roll: %s}]}}\n"
             "sequences: {s: {roll: [[0, %s], [1, 5deg]], rotation: [[0, 9deg, %s]]}}\n";
    char written[2][4096];
    for (int i = 0; i < 2; i++) {
        const char *zero = i ? "0.0" : "0deg";
        char text[512];
        (void)snprintf(text, sizeof text, FORMAT, zero, zero, zero, zero);
        dg_rigfile *file = parse_bytes(text, strlen(text), NULL);
        CHECK_OK(dg_rigfile_write_without_defaults(file, written[i], sizeof *written, &(size_t){0},
                                                   NULL));
        dg_rigfile_destroy(file);
    }
    cr_assert_str_eq(written[0], written[1]);
}

Test(text, numbers_ignore_a_locale_with_a_decimal_comma) {
    cr_assert(setlocale(LC_ALL, "de_DE.UTF-8"), "run this through ctest, which sets LOCPATH");
    CHECK(strcmp(localeconv()->decimal_point, ",") == 0);
    check_spellings();

    dg_rigfile *file = NULL;
    char written[2][16384];
    for (int i = 0; i < 2; i++) {
        CHECK_OK(dg_rigfile_load(&file, SOURCE_DIR "/examples/flyover.yaml", NULL, NULL));
        CHECK_OK(dg_rigfile_write_without_defaults(file, written[i], sizeof *written, &(size_t){0},
                                                   NULL));
        dg_rigfile_destroy(file);
        CHECK(first_rig(HERO "    orbit.distance: 2.75", NULL).orbit.distance == 2.75f);
        CHECK(setlocale(LC_ALL, "C") != NULL);
    }
    cr_assert_str_eq(written[0], written[1]);
}

Test(text, a_decimal_comma_between_braces_is_named_as_the_cause) {
    dg_error error =
        check_refused(HERO "    {orbit.distance: 2,5}", DG_ERROR_SYNTAX, "a point, not a comma");
    CHECK(error.line == 4 && error.column == 22);
    check_refused(HERO "    lens: {fov_y: 62,5deg}", DG_ERROR_SYNTAX, "a point, not a comma");
}

Test(text, keys_and_presets_ignore_letter_case_but_names_keep_it) {
    dg_rig_def plain = first_rig(HERO "    {preset: shoulder, lens: {fov_y: 70deg}}", NULL);
    dg_rig_def typed =
        first_rig("Version: 1\nRIGS:\n  Hero: {Preset: Shoulder, Lens: {FOV_Y: 70DEG}}", NULL);
    check_same_fields(&typed, &plain);
    cr_assert_str_eq(typed.name, "Hero");
    check_refused(HERO "    {lens.fov_y: 1rad, Lens.Fov_Y: 2rad}", DG_ERROR_DUPLICATE, "twice");
}

Test(text, speeds_and_frequencies_convert_like_lengths) {
    static const struct {
        const char *text;
        dg_unit unit;
        double value;
    } CASES[] = {
        {"3", DG_UNIT_SPEED, 3},         {"3m/s", DG_UNIT_SPEED, 300},
        {"3cm/s", DG_UNIT_SPEED, 3},     {"30mm/s", DG_UNIT_SPEED, 3},
        {"36km/h", DG_UNIT_SPEED, 1000}, {"2.5Hz", DG_UNIT_FREQUENCY, 2.5},
    };
    double value;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        CHECK(dg_quantity_parse(CASES[i].text, CASES[i].unit, 100, &value));
        CHECK_NEAR(value, CASES[i].value, 0);
    }
    CHECK(!dg_quantity_parse("3m", DG_UNIT_SPEED, 100, &value));
}

Test(text, a_bad_value_changes_nothing_and_names_the_field) {
    static const char *const BAD[] = {"", "60", "200deg", "[60deg", "60deg 2", "deg", "1e"};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_rig_def before = rig;
    dg_error error;
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        CHECK(dg_rig_set_text(&rig, "lens.fov_y", BAD[i], &error) != DG_OK);
        CHECK(strstr(error.message, "lens.fov_y") == error.message && error.line == 0);
        CHECK_CONTAINS(error.field, "lens.fov_y");
    }
    CHECK_STATUS(dg_rig_set_text(&rig, "bounds.min", "[1, 2, x]", NULL), DG_ERROR_SYNTAX);
    CHECK_STATUS(dg_rig_set_text(&rig, "fov", "1rad", &error), DG_ERROR_NOT_FOUND);
    check_same_fields(&rig, &before);
}

Test(text, a_corrupt_value_or_a_short_buffer_is_an_error) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    char text[6] = "old";
    rig.clock = 99;
    CHECK_STATUS(dg_rig_get_text(&rig, "clock", text, sizeof text, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rig_get_text(&rig, "lens.fov_y", text, 5, NULL), DG_ERROR_CAPACITY);
    CHECK(strcmp(text, "old") == 0);
    CHECK_OK(dg_rig_get_text(&rig, "lens.fov_y", text, 6, NULL));
}

Test(text, a_name_keeps_its_quotes_and_is_refused_when_too_long) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    char text[DG_FIELD_TEXT_SIZE];
    CHECK_OK(dg_rig_set_string(&rig, "sequence.name", "a \"b\": \\ #c", NULL));
    CHECK_OK(dg_rig_get_text(&rig, "sequence.name", text, sizeof text, NULL));
    CHECK_OK(dg_rig_set_text(&rig, "rail.path", text, NULL));
    cr_assert_str_eq(rig.rail.path, rig.sequence.name);
    dg_error error;
    CHECK_STATUS(dg_rig_set_text(&rig, "rail.path",
                                 "a123456789b123456789c123456789d123456789e1234567", &error),
                 DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "at most 47");
}
