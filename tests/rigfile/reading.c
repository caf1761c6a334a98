#include "rigfile/files.h"

Test(reading, a_version_1_file_always_loads) {
    dg_rigfile *file = NULL;
    CHECK_OK(dg_rigfile_load(&file, SOURCE_DIR "/tests/rigfile/version1.yaml", NULL, NULL));
    CHECK(dg_rigfile_rig_count(file) == 3 && !dg_rigfile_rig_at(file, 3));

    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, NULL);
    rig.clock = DG_CLOCK_UNSCALED;
    rig.lens.projection = DG_PROJECTION_INFINITE;
    rig.lens.fov_y = 1.25f;
    rig.lens.near_clip = 0.05f;
    rig.follow.pivot_offset = (dg_vec3){0.25f, 0, -1};
    rig.follow.half_life = 0.125f;
    rig.follow.damping = DG_DAMPING_SPRING;
    rig.orbit.distance = 3;
    rig.orbit.zoom_half_life = 0.5f;
    rig.orbit.look_half_life = 0.25f;
    rig.orbit.distance_by_pitch = (dg_curve){2, {{dg_radians(-45), 1.5f}, {dg_radians(45), 0.5f}}};
    rig.collision.enabled = false;
    rig.collision.mask = 240;
    rig.aim.stick_yaw_speed = dg_radians(90);
    rig.aim.stick_pitch_speed = 2;
    rig.aim.invert_pitch = true;
    check_same_fields(dg_rigfile_rig_at(file, 0), &rig);

    rig.orbit.distance = 500;
    rig.orbit.distance_by_pitch.count = 0;
    rig.collision.mask = 5;
    check_same_fields(dg_rigfile_rig_at(file, 1), &rig);

    CHECK_OK(dg_rigfile_find_rig(file, "fixed: one", &rig, NULL));
    CHECK(rig.recipe == DG_RECIPE_FIXED && rig.lens.fov_y == 1.25f);
    CHECK(rig.collision.mask == UINT32_MAX);
    CHECK_VEC_NEAR(rig.fixed.position, xyz(10000000.125, 2, -300), 0);
    dg_rigfile_destroy(file);
}

Test(reading, the_example_loads_and_a_missing_rig_lists_the_others) {
    dg_rigfile *file = NULL;
    dg_rig_def rig;
    dg_error error;
    CHECK_OK(dg_rigfile_load(&file, SOURCE_DIR "/examples/rigs.yaml", NULL, NULL));
    CHECK_OK(dg_rigfile_find_rig(file, "indoors", &rig, NULL));
    CHECK_STATUS(dg_rigfile_find_rig(file, "outdoors", &rig, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "unknown rig 'outdoors'; the file has 'explore', 'indoors'");
    CHECK(strcmp(rig.name, "indoors") == 0 && rig.orbit.distance == 2.5f && rig.aim.recenter);
    dg_rigfile_destroy(file);
}

Test(reading, an_empty_rig_is_the_default_preset) {
    dg_rig_def rig = first_rig(HERO, &CENTIMETRES);
    dg_rig_def preset = dg_rig_preset(DG_PRESET_THIRD_PERSON, &CENTIMETRES);
    check_same_fields(&rig, &preset);
}

Test(reading, bare_lengths_are_the_hosts_and_metric_ones_are_converted) {
    dg_rig_def rig = first_rig(HERO "    orbit: {distance: 4m, shoulder: 30}\n"
                                    "    fixed.position: [1, 2cm, 30mm]\n",
                               &CENTIMETRES);
    CHECK(rig.orbit.distance == 400 && rig.orbit.shoulder == 30 && rig.follow.pivot_height == 150);
    CHECK_VEC_NEAR(rig.fixed.position, xyz(1, 2, 3), 0);
    CHECK(rig.space.up == DG_AXIS_Z);
}

Test(reading, the_order_of_keys_and_rigs_means_nothing) {
    dg_rig_def rig = first_rig("rigs:\n"
                               "  c: {lens.near_clip: 2000, lens.far_clip: 3000, extends: b}\n"
                               "  b: {extends: a}\n"
                               "  a: {orbit.distance: 7, preset: shoulder}\n"
                               "version: 1\n",
                               NULL);
    CHECK(strcmp(rig.name, "c") == 0 && rig.orbit.distance == 7 && rig.orbit.shoulder == 0.5f);
}

Test(reading, files_as_people_save_them_give_the_same_rig) {
    static const char *const TEXTS[] = {
        "\xEF\xBB\xBF" HERO "    lens.fov_y: 45deg",
        "version: 1\r\nrigs:\r\n\r\n  hero:\r\n    lens:\r\n      fov_y: 45 DEG  # wide\r\n",
        "%YAML 1.1\n---\n" HERO "    lens.fov_y: '45\xC2\xB0'\n    orbit:\n---\n",
        "{\n\t\"version\": 1.0,\n\t\"rigs\": {\"hero\":{\"lens\":{\"fov_y\":\"+4.5e1deg\"}}}\n}",
    };
    dg_rig_def expected = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    expected.lens.fov_y = dg_radians(45);
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        dg_rig_def rig = first_rig(TEXTS[i], NULL);
        check_same_fields(&rig, &expected);
    }

    static const char TEXT[] = HERO "    lens.fov_y: 45deg";
    char utf16[2 * sizeof TEXT] = {'\xFF', '\xFE'};
    for (size_t i = 0; TEXT[i]; i++) utf16[2 + 2 * i] = TEXT[i];
    dg_rigfile *file = parse_bytes(utf16, sizeof utf16, NULL);
    check_same_fields(dg_rigfile_rig_at(file, 0), &expected);
    dg_rigfile_destroy(file);
}

Test(reading, a_name_finds_the_files_rig_or_else_a_preset_in_the_files_space) {
    const char *text = HERO "    orbit: {distance: 7m}\n";
    dg_rigfile *file = parse_bytes(text, strlen(text), &CENTIMETRES);
    dg_rig_def rig;
    dg_error error;
    CHECK_OK(dg_rigfile_find_rig_or_preset(file, "hero", &rig, NULL));
    CHECK_NEAR(rig.orbit.distance, 700, 1e-3);
    CHECK_OK(dg_rigfile_find_rig_or_preset(file, "shoulder", &rig, NULL));
    CHECK_NEAR(rig.orbit.distance, 220, 1e-3);
    CHECK_OK(dg_rigfile_find_rig_or_preset(NULL, "shoulder", &rig, NULL));
    CHECK_NEAR(rig.orbit.distance, 2.2, 1e-6);
    CHECK_STATUS(dg_rigfile_find_rig_or_preset(file, "herp", &rig, &error), DG_ERROR_NOT_FOUND);
    CHECK_CONTAINS(error.message, "hero");
    dg_rigfile_destroy(file);
}

// A limit that fell would refuse a file that was stored with the first release.
Test(reading, takes_files_as_large_as_the_first_release_did) {
    static const long LIMITS[][2] = {
        {DG_RIGFILE_MAX_BYTES, 64 << 20},
        {DG_RIGFILE_MAX_DEPTH, 32},
        {DG_RIGFILE_MAX_VALUES, 3000000},
        {DG_RIGFILE_MAX_ANCHORS, 256},
        {DG_RIGFILE_MAX_RIGS, 1024},
        {DG_RIGFILE_MAX_TRANSITIONS, 1024},
        {DG_RIGFILE_MAX_PATHS, 1024},
        {DG_RIGFILE_MAX_SEQUENCES, 1024},
        {DG_RIGFILE_MAX_PATH_POINTS, 100000},
        {DG_MAX_KEYS, 1000000},
        {DG_CURVE_MAX_KEYS, 8},
        {DG_MAX_WEIGHTED_POINTS, 8},
        {DG_MAX_RIG_ROOMS, 8},
        {DG_MAX_RIG_CORNERS, 16},
        {DG_NAME_SIZE, 48},
    };
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) CHECK(LIMITS[i][0] >= LIMITS[i][1]);
}

Test(reading, a_mix_a_dialogue_and_assists_are_fields_like_any_other) {
    dg_rig_def rig = first_rig(HERO "    preset: adventure\n"
                                    "    recipe: mix\n"
                                    "    mix: {first: walk, second: run, half_life: 100ms}\n"
                                    "    assist: {room: 2m, drift: 90deg/s}\n"
                                    "    dialogue.shot: two-shot\n",
                               &CENTIMETRES);
    CHECK(rig.recipe == DG_RECIPE_MIX && rig.dialogue.shot == DG_DIALOGUE_TWO_SHOT);
    cr_assert_str_eq(rig.mix.second, "run");
    CHECK_NEAR(rig.mix.half_life, 0.1, 1e-7);
    CHECK_NEAR(rig.assist.room, 200, 1e-4);
    CHECK_NEAR(rig.assist.jump_height, 120, 1e-4);
    CHECK_NEAR(rig.assist.drift, DG_PI / 2, 1e-6);
}
