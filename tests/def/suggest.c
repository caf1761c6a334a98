#include "support/check.h"

#include <stdio.h>
#include <string.h>

static void check_suggestion(const char *typed, const char *meant) {
    const dg_field *field = NULL;
    dg_error error;
    char expected[DG_ERROR_MESSAGE_SIZE];
    snprintf(expected, sizeof expected, "unknown field '%s'; did you mean '%s'?", typed, meant);
    CHECK_STATUS(dg_field_find(typed, &field, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, expected);
    CHECK(field == NULL);
}

Test(suggest, a_typing_mistake_suggests_the_field) {
    check_suggestion("orbit.distnace", "orbit.distance");
    check_suggestion("folow.halflife", "follow.half_life");
    check_suggestion("Lens.FOV_Y", "lens.fov_y");
    check_suggestion("orbit_shoulder", "orbit.shoulder");
}

Test(suggest, a_missing_or_wrong_group_suggests_the_field) {
    check_suggestion("distance", "orbit.distance");
    check_suggestion("follow.shoulder", "orbit.shoulder");
    check_suggestion("camera.near_clip", "lens.near_clip");
}

Test(suggest, part_of_a_name_suggests_the_field) {
    check_suggestion("lens.near", "lens.near_clip");
    check_suggestion("near", "lens.near_clip");
    check_suggestion("far", "lens.far_clip");
    check_suggestion("fov", "lens.fov_y");
    check_suggestion("aim.sensitivity", "aim.mouse_sensitivity");
    check_suggestion("teleport", "follow.teleport_distance");
}

Test(suggest, every_field_is_suggested_when_its_first_letter_is_missing) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        check_suggestion(dg_field_at(i)->name + 1, dg_field_at(i)->name);
    }
}

Test(suggest, an_empty_or_very_long_name_is_simply_unknown) {
    char name[2000] = "";
    const dg_field *field;
    dg_error error;
    CHECK_STATUS(dg_field_find(name, &field, &error), DG_ERROR_NOT_FOUND);
    memset(name, 'x', sizeof name - 1);
    CHECK_STATUS(dg_field_find(name, &field, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "unknown field 'xxx");
}

Test(suggest, an_unknown_preset_suggests_the_nearest) {
    dg_preset preset = -7;
    dg_error error;
    CHECK_STATUS(dg_preset_find("third_person", &preset, &error), DG_ERROR_NOT_FOUND);
    cr_assert_str_eq(error.message, "unknown preset 'third_person'; did you mean 'third-person'?");
    CHECK_STATUS(dg_preset_find("sholder", &preset, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "did you mean 'shoulder'?");
    CHECK(preset == -7);
}

static void check_suggestion_for(dg_preset preset, const char *typed, const char *meant) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    dg_error error;
    char expected[DG_ERROR_MESSAGE_SIZE];
    snprintf(expected, sizeof expected, "did you mean '%s'?", meant);
    CHECK_STATUS(dg_rig_set(&rig, typed, 1, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, expected);
    CHECK_STATUS(dg_rig_get(&rig, typed, &(double){0}, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, expected);
}

Test(suggest, a_guess_suggests_one_of_the_rigs_own_fields) {
    check_suggestion_for(DG_PRESET_THIRD_PERSON, "distance", "orbit.distance");
    check_suggestion_for(DG_PRESET_CHASE, "distance", "chase.distance");
    check_suggestion_for(DG_PRESET_RTS, "camera.distance", "strategy.distance");
    check_suggestion_for(DG_PRESET_VIEWER, "sensitivity", "viewer.mouse_sensitivity");
    check_suggestion_for(DG_PRESET_FLY, "speed", "flight.speed");
    check_suggestion_for(DG_PRESET_CHASE, "fov", "lens.fov_y");
}

Test(suggest, a_typing_mistake_suggests_the_field_even_if_the_rig_does_not_read_it) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        const char *name = dg_field_at(i)->name;
        check_suggestion_for(DG_PRESET_THIRD_PERSON, name + 1, name);
        check_suggestion_for(DG_PRESET_RTS, name + 1, name);
    }
}
