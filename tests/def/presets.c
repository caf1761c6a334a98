#include "def/numbers.h"
#include "support/spaces.h"

static const dg_space METRES = {DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 1};
static const dg_space Z_UP_CENTIMETRES = {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100};

static void check_preset(dg_preset preset, const dg_space *space, double distance,
                         double shoulder) {
    dg_rig_def rig = dg_rig_preset(preset, space);
    double metre = space->units_per_meter;
    CHECK(rig.recipe == DG_RECIPE_ORBIT && rig.lens.projection == DG_PROJECTION_PERSPECTIVE);
    CHECK(rig.collision.enabled && rig.follow.half_life == 0 && rig.orbit.look_half_life == 0);
    CHECK_NEAR(rig.orbit.distance / metre, distance, 1e-6);
    CHECK_NEAR(rig.orbit.shoulder / metre, shoulder, 1e-6);
    CHECK_NEAR(rig.follow.pivot_height / metre, 1.5, 1e-6);
    CHECK_NEAR(rig.lens.near_clip / metre, 0.1, 1e-7);
    CHECK_NEAR(rig.lens.fov_y, DG_PI / 3, 1e-7);
}

Test(presets, third_person_has_a_four_metre_boom_in_any_unit) {
    check_preset(DG_PRESET_THIRD_PERSON, &METRES, 4, 0);
    check_preset(DG_PRESET_THIRD_PERSON, &Z_UP_CENTIMETRES, 4, 0);
}

Test(presets, shoulder_has_a_short_boom_and_an_offset_that_shrinks_with_it) {
    check_preset(DG_PRESET_SHOULDER, &METRES, 2.2, 0.5);
    check_preset(DG_PRESET_SHOULDER, &Z_UP_CENTIMETRES, 2.2, 0.5);
    CHECK(dg_rig_preset(DG_PRESET_SHOULDER, NULL).orbit.shoulder_shrink == 1);
}

Test(presets, each_is_valid_in_every_space) {
    const float units[] = {1e-6f, 1, 39.37f, 1e6f};
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        for (int i = 0; i < 4 * AXIS_CHOICES; i++) {
            dg_space space = nth_space(i, units[i / AXIS_CHOICES]);
            dg_rig_def rig;
            CHECK_OK(dg_rig_init(&rig, preset, &space));
            CHECK_OK(dg_rig_validate(&rig, NULL));
            CHECK(rig.space.up == space.up && rig.space.units_per_meter == space.units_per_meter);
        }
    }
}

Test(presets, each_is_found_by_the_name_that_it_carries) {
    cr_assert_str_eq(dg_preset_name(DG_PRESET_THIRD_PERSON), "third-person");
    cr_assert_str_eq(dg_preset_name(DG_PRESET_SHOULDER), "shoulder");
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        dg_rig_def rig = dg_rig_preset(preset, NULL);
        dg_preset found = -1;
        CHECK_OK(dg_preset_find(rig.name, &found, NULL));
        CHECK(found == preset);
        CHECK_CONTAINS(dg_preset_help(preset), ".");
    }
}

Test(presets, the_space_may_be_the_definitions_own) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, &Z_UP_CENTIMETRES);
    CHECK_OK(dg_rig_init(&rig, DG_PRESET_THIRD_PERSON, &rig.space));
    CHECK(rig.orbit.distance == 400 && rig.space.up == DG_AXIS_Z);
}

Test(presets, a_bad_preset_or_space_gives_a_definition_that_fails_validation) {
    const dg_rig_def rigs[] = {dg_rig_preset(-1, NULL), dg_rig_preset(dg_preset_count(), NULL),
                               dg_rig_preset(DG_PRESET_SHOULDER, &(dg_space){0})};
    for (int i = 0; i < 3; i++) CHECK_STATUS(dg_rig_validate(&rigs[i], NULL), DG_ERROR_ARGUMENT);
    CHECK(!dg_preset_name(-1) && !dg_preset_name(dg_preset_count()) && !dg_preset_help(-1));
    CHECK_STATUS(dg_rig_init(NULL, DG_PRESET_SHOULDER, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_preset_find("shoulder", NULL, NULL), DG_ERROR_ARGUMENT);
}
