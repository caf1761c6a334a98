// Decimal commas in lists.
#include "rigfile/files.h"

#define SEQUENCE HERO "sequences:\n  intro:\n    "

static const char ADVICE[] = "a point, not a comma";

Test(commas, a_key_is_not_taken_for_one_with_tangents) {
    dg_error error = check_refused(SEQUENCE "distance: [[0, 0], [1,5, 2,5]]", DG_ERROR_SYNTAX,
                                   ":6:25: the sequence 'intro': '1,5' is two items of a list");
    CHECK_CONTAINS(error.message, ADVICE);
    cr_assert_str_eq(error.field, "distance[1]");
    check_refused(SEQUENCE "exposure: [[0,25, -1,5]]", DG_ERROR_SYNTAX, ADVICE);
}

Test(commas, a_cut_is_not_taken_for_two) {
    check_refused(SEQUENCE "duration: 9\n    cuts: [1,5]", DG_ERROR_SYNTAX, ADVICE);
    check_refused(SEQUENCE "duration: 9\n    cuts: [1s, 2,5s]", DG_ERROR_SYNTAX, "'2,5s'");
    check_refused(SEQUENCE "duration: 9\n    \"cuts\": [1,5, 7]", DG_ERROR_SYNTAX, ADVICE);
}

Test(commas, a_list_that_they_make_too_long_names_them_as_the_cause) {
    static const char *const TEXTS[] = {
        SEQUENCE "distance: [[1,5, 2]]",
        SEQUENCE "distance: [[1, 2, 0,5, 0]]",
        SEQUENCE "fov_y: [[1,5s, 62,5deg]]",
        SEQUENCE "position: [[0, 1,5, 2, 3]]",
        SEQUENCE "rotation: [[0, 22,5deg, 1,5deg]]",
        SEQUENCE "rotation: [{time: 0, value: [22,5deg, 1,5deg]}]",
        HERO "paths: {rail: {points: [[0, 0, 0], [0, 1,5, 0]]}}",
        HERO "    follow.pivot_offset: [0, 1,5, 0]",
        HERO "    orbit.distance_by_pitch: [[0deg, 1,5]]",
    };
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        check_refused(TEXTS[i], DG_ERROR_SYNTAX, ADVICE);
    check_refused(SEQUENCE "duration: 1,5", DG_ERROR_SYNTAX, "with a decimal point");
}

Test(commas, a_list_with_one_meaning_needs_no_spaces) {
    static const char *const TEXTS[] = {
        HERO "    follow.pivot_offset: [0,0,0]",
        HERO "    follow.pivot_offset: [0,1, 0]",
        SEQUENCE "distance: [[0,0], [1,5]]",
        SEQUENCE "distance: [[0, 1,2,3]]",
        SEQUENCE "distance: [[1,5,2,5]]",
        SEQUENCE "distance: [[1.5,2, 0,0]]",
        SEQUENCE "distance: [[1,2.5, 0,0]]",
        SEQUENCE "distance: [[1, 2, 0,0]]",
        SEQUENCE "exposure: [[1,-5, 2,5]]",
        SEQUENCE "position: [[0, 1,2,3]]",
        SEQUENCE "rotation: [[0, 0,0, 0,1], {time: 1, value: [0,0, 0,1]}]",
        SEQUENCE "duration: 9\n    cuts: [1,5,7]",
        SEQUENCE "duration: 9\n    cuts: [1s,5s]",
        SEQUENCE "duration: 9\n    cuts: [1,\n             5]",
        HERO "sequences: {\"intro\":{\"duration\":9,\"cuts\":[1,5]}}",
    };
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        dg_rigfile_destroy(parse_bytes(TEXTS[i], strlen(TEXTS[i]), NULL));
}
