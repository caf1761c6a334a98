#include "rigfile/files.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct fault {
    const char *text;
    const char *message;
} fault;

#define CHECK_FAULTS(faults, status)                                                               \
    for (size_t i = 0; i < sizeof(faults) / sizeof *(faults); i++) {                               \
        check_refused((faults)[i].text, status, (faults)[i].message);                              \
    }

Test(faults, a_value_out_of_range_gives_its_place_and_the_range) {
    dg_error error =
        check_refused(HERO "    lens:\n      fov_y: 200deg\n", DG_ERROR_ARGUMENT,
                      "hero.yaml:5:14: lens.fov_y is 200deg; it must lie between 1deg and 179deg");
    CHECK(error.line == 5 && error.column == 14 && strcmp(error.field, "lens.fov_y") == 0);
    check_refused(HERO "    orbit.distance: 1e999\n", DG_ERROR_ARGUMENT, "is infinity");
    check_refused(HERO "    collision.mask: 0x100000000\n", DG_ERROR_ARGUMENT, "4294967295");
}

Test(faults, a_rule_between_fields_is_blamed_on_one_that_the_file_sets) {
    check_refused(HERO "    lens.near_clip: 2000\n    orbit.distance: 1\n", DG_ERROR_ARGUMENT,
                  "hero.yaml:4:21: lens.far_clip must be greater than lens.near_clip");
}

Test(faults, an_unknown_name_gives_the_nearest) {
    static const fault FAULTS[] = {
        {HERO "    orbit: {distanse: 4}", ":4:13: unknown field 'orbit.distanse'; did you mean "
                                          "'orbit.distance'?"},
        {HERO "    lense:\n      fov_y: 1rad", ":4:5: unknown field 'lense.fov_y'; did you mean "
                                               "'lens.fov_y'?"},
        {HERO "    preset: sholder", ":4:13: unknown preset 'sholder'; did you mean 'shoulder'?"},
        {"version: 1\nlens: {}", ":2:1: unknown key 'lens'; the top level of a rig file has"},
    };
    CHECK_FAULTS(FAULTS, DG_ERROR_NOT_FOUND)
}

Test(faults, a_name_that_only_looks_the_same_says_why) {
    check_refused("{version: 1, rigs: {caf\xC3\xA9: {}}, transitions: [{to: cafe\xCC\x81}]}",
                  DG_ERROR_NOT_FOUND, "stores an accent apart from its letter");
}

Test(faults, a_value_of_the_wrong_form_says_what_is_wanted) {
    static const fault FAULTS[] = {
        {HERO "    lens.fov_y: 60", ":4:17: lens.fov_y is '60'; it must be an angle with its unit"},
        {HERO "    aim.stick_yaw_speed: 60deg", "90deg/s"},
        {HERO "    orbit.distance: 4s", "it must be a length"},
        {HERO "    orbit.distance: 4,5", "with a decimal point"},
        {HERO "    orbit.distance: .nan", "is '.nan'"},
        {HERO "    orbit.distance:", "orbit.distance is empty"},
        {HERO "    orbit.distance: \"4\\n5\"", "is '4 5'"},
        {HERO "    orbit.distance: \"4\\05\"", "NUL"},
        {HERO "    orbit.distance: !m 4", "tags"},
        {HERO "    clock: real", "it must be game, unscaled or sequence"},
        {HERO "    aim.recenter: maybe", "true or false"},
        {HERO "    collision.mask: 0x", "all or none"},
        {HERO "    bounds.min: [1, 2]", "bounds.min is a list of 2; it must be a list of three"},
        {HERO "    bounds.min: [1, x, 2]", ":4:21: a part of bounds.min is 'x'"},
        {HERO "    orbit.fov_by_pitch: [[5, 1]]", "an angle with its unit"},
        {HERO "    orbit.fov_by_pitch: [0deg, 1]", "a pair"},
        {HERO "    orbit.fov_by_pitch: [a, b, c, d, e, f, g, h, i]", "at most 8 keys"},
        {HERO "    lens: 60deg", "lens is '60deg'; it must be a mapping"},
        {HERO "    [a]: 1", "a key is a list"},
        {HERO "    <<: {}", "extends: NAME"},
        {HERO "    extends: villain", ":4:14: extends is 'villain'"},
        {HERO "    extends: a\n  a: {extends: b}\n  b: {extends: a}", "extends itself"},
        {HERO "    extends: a\n    preset: shoulder\n  a:", "not both"},
    };
    CHECK_FAULTS(FAULTS, DG_ERROR_SYNTAX)
}

Test(faults, a_file_that_is_not_a_rig_file_names_the_cause) {
    static const fault FAULTS[] = {
        {"# nothing\n", "hero.yaml: the file is empty"},
        {"t,x,y,z\n", "it must be a mapping with 'version' and 'rigs'"},
        {"rigs: {a: {}}", "needs the key 'version: 1'"},
        {"version: 0", "a whole number"},
        {"version: 1.5", "a whole number"},
        {"version: 1", "needs the key 'rigs'"},
        {"version: 1\nrigs: {}", "at least one rig"},
        {HERO "    lens: {fov_y: 1rad\n", "hero.yaml:5:1: not valid YAML"},
        {HERO "\tclock: game", "indent with spaces"},
        {"version:\xC2\xA0"
         "1\nrigs:",
         "line 1 has a no-break space"},
        {"{\n// mine\n\"version\": 1}", "a comment starts with '#'"},
        {HERO "    # caf\xE9 au lait\n", "save the file as UTF-8"},
        {HERO "---\n" HERO, ":4:1: a second YAML document"},
    };
    CHECK_FAULTS(FAULTS, DG_ERROR_SYNTAX)
}

Test(faults, a_repeated_key_gives_both_lines) {
    static const fault FAULTS[] = {
        {HERO "    clock: game\n    clock: game",
         ":5:5: 'clock' is given twice; it is also on line 4"},
        {HERO "    lens: {height: 1}\n    lens.height: 2", ":5:5: 'lens.height' is given twice"},
        {HERO "    lens: {height: 1}\n    lens: {fov_y: 1rad}", "'lens' is given twice"},
        {HERO "    preset: shoulder\n    preset: shoulder", "'preset' is given twice"},
        {HERO "  hero:", ":4:3: 'hero' is given twice"},
        {HERO "version: 1", "'version' is given twice"},
    };
    CHECK_FAULTS(FAULTS, DG_ERROR_DUPLICATE)
}

Test(faults, a_newer_version_is_refused_before_its_unknown_keys) {
    check_refused("holograms: 3\nversion: 2\n", DG_ERROR_VERSION, ":2:10: the file is version 2");
}

Test(faults, a_failed_load_leaves_the_old_file_and_names_the_path) {
    dg_rigfile *old = parse_bytes(HERO, strlen(HERO), NULL);
    dg_rigfile *file = old;
    dg_error error;
    CHECK_STATUS(dg_rigfile_load(&file, SOURCE_DIR "/absent.yaml", NULL, &error), DG_ERROR_IO);
    CHECK_CONTAINS(error.message, "absent.yaml: No such file");
    CHECK_STATUS(dg_rigfile_load(&file, SOURCE_DIR, NULL, &error), DG_ERROR_IO);
    CHECK_STATUS(dg_rigfile_parse(&file, "version: 1", 10, NULL, NULL, NULL), DG_ERROR_SYNTAX);
    dg_space flat = {DG_AXIS_X, DG_AXIS_X, DG_AXIS_Z, 1};
    CHECK_STATUS(dg_rigfile_parse(&file, HERO, strlen(HERO), NULL, &flat, NULL), DG_ERROR_ARGUMENT);
    CHECK(file == old);
    dg_rigfile_destroy(old);
}

// `head`, then `count` pieces; a '#' in the piece becomes its number.
static char *repeat(const char *head, const char *piece, int count) {
    size_t size = strlen(head) + (size_t)count * (strlen(piece) + 8) + 1;
    char *text = malloc(size);
    cr_assert(text);
    size_t used = (size_t)snprintf(text, size, "%s", head);
    for (int i = 0; i < count; i++) {
        for (const char *c = piece; *c; c++) {
            if (*c == '#') {
                used += (size_t)snprintf(text + used, size - used, "%d", i);
            } else {
                text[used++] = *c;
            }
        }
    }
    text[used] = '\0';
    return text;
}

static void check_too_large(char *text, const char *message) {
    check_refused(text, DG_ERROR_CAPACITY, message);
    free(text);
}

Test(limits, depth_size_and_counts_are_bounded) {
    check_too_large(repeat("", "[", 100000), ":1:33: there are more than 32 levels");
    check_too_large(repeat("", "- ", 100000), "32 levels");
    check_too_large(repeat("", "-\n", DG_RIGFILE_MAX_VALUES + 1), "3000000 values");
    check_too_large(repeat("", "- &a# 1\n", DG_RIGFILE_MAX_ANCHORS + 1), "256 anchors");
    check_too_large(repeat(HERO, "  r#:\n", DG_RIGFILE_MAX_RIGS), "1024 rigs");
    check_too_large(repeat(HERO, "                ", DG_RIGFILE_MAX_BYTES / 16), "67108864 bytes");

    char *most = repeat(HERO, "  r#: {extends: hero}\n", DG_RIGFILE_MAX_RIGS - 1);
    dg_rigfile *file = parse_bytes(most, strlen(most), NULL);
    CHECK(dg_rigfile_rig_count(file) == DG_RIGFILE_MAX_RIGS);
    dg_rigfile_destroy(file);
    free(most);
}

Test(limits, the_points_of_all_paths_count_together) {
    static const char TEXT[] = HERO "paths: {a: {points: [[0, 0, 0], [1, 0, 0]]}}";
    dg_rigfile *file = parse_bytes(TEXT, strlen(TEXT), NULL);
    dg_path_def def = *dg_path_definition(dg_rigfile_paths(file)[0]);
    def.point_count = DG_RIGFILE_MAX_PATH_POINTS - 1;
    def.points = calloc(def.point_count, sizeof *def.points);
    dg_error error;
    CHECK_STATUS(dg_rigfile_add_path(file, &def, &error), DG_ERROR_CAPACITY);
    CHECK_CONTAINS(error.message, "points together");
    free((void *)def.points);
    dg_rigfile_destroy(file);
}

Test(limits, an_alias_counts_the_bytes_of_its_text) {
    char *head = repeat("- &a ", "0123456789", 10000), *text = repeat(head, "\n- *a", 700);
    check_refused(text, DG_ERROR_CAPACITY, "bytes, counting what aliases stand for");
    free(head);
    free(text);
}

Test(limits, aliases_count_as_what_they_stand_for) {
    check_refused("a: &a [*a]", DG_ERROR_CAPACITY, "32 levels");
    check_refused("a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
                  "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
                  "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
                  "d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
                  "e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]\n"
                  "f: [*e, *e]\n",
                  DG_ERROR_CAPACITY, "3000000 values");
    check_refused("version: 1\nrigs:\n  a_name_that_is_longer_than_the_forty_seven_bytes:",
                  DG_ERROR_ARGUMENT, ":3:3: a name must be 1 to 47 bytes");
}

Test(faults, an_unknown_field_suggests_one_that_the_rig_reads) {
    static const char TEXT[] = "version: 1\nrigs:\n  map: {preset: rts, distance: 9}\n";
    dg_rigfile *file = NULL;
    dg_error error;
    CHECK_STATUS(dg_rigfile_parse(&file, TEXT, sizeof TEXT - 1, NULL, NULL, &error),
                 DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "did you mean 'strategy.distance'?");
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CHASE, NULL);
    CHECK_STATUS(dg_rig_set_text(&rig, "distance", "9", &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "did you mean 'chase.distance'?");
}
