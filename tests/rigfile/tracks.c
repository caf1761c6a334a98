// Paths and sequences in files.
#include "files.h"
#include "support/random.h"

#include <stdlib.h>

/// What follows starts on line 6, and is indented by four.
#define PATH HERO "paths:\n  rail:\n"
#define SEQUENCE HERO "sequences:\n  intro:\n"

static dg_rigfile *parse(const char *text, const dg_space *space) {
    return parse_bytes(text, strlen(text), space);
}

static const dg_sequence_def *intro_of(const dg_rigfile *file) {
    return dg_sequence_definition(dg_rigfile_find_sequence(file, "intro"));
}

static dg_rigfile *written_and_read(const dg_rigfile *file) {
    size_t size = DG_RIGFILE_MAX_BYTES, length = 0;
    char *text = malloc(size);
    CHECK_OK(dg_rigfile_write(file, text, size, &length, NULL));
    dg_rigfile *again = parse_bytes(text, length, NULL);
    free(text);
    return again;
}

Test(tracks, a_path_is_read_in_the_hosts_units) {
    dg_rigfile *file = parse(PATH "    kind: polyline\n    closed: yes\n    frame: upright\n"
                                  "    points:\n      - [0, 0, 0]\n      - [3m, 0, 0]\n"
                                  "      - {position: [300, 4m, 0], roll: 90deg}\n",
                             &CENTIMETRES);
    const dg_path *path = dg_rigfile_find_path(file, "rail");
    CHECK(dg_rigfile_path_count(file) == 1 && dg_rigfile_paths(file)[0] == path);
    CHECK_NEAR(dg_path_length(path), 300 + 400 + 500, 1e-6);
    CHECK_NEAR(dg_path_definition(path)->points[2].roll, DG_PI / 2, 1e-15);
    CHECK(dg_path_definition(path)->frame == DG_PATH_FRAME_UPRIGHT);
    CHECK(!dg_rigfile_find_path(file, "other") && !dg_rigfile_find_sequence(NULL, "rail"));
    dg_rigfile_destroy(file);
}

Test(tracks, a_key_takes_its_tracks_interpolation_unless_it_has_its_own) {
    dg_rigfile *file = parse(SEQUENCE "    fov_y:\n      interpolation: smooth\n      keys:\n"
                                      "        - [0, 60deg, 1rad/s, 2rad/s]\n"
                                      "        - {time: 500ms, value: 1rad, interpolation: step}\n"
                                      "        - {time: 1, value: 1rad, tangent_out: 3rad/s}\n",
                             NULL);
    const dg_key *keys = intro_of(file)->tracks[DG_TRACK_FOV_Y].keys;
    CHECK(keys[0].interpolation == DG_INTERPOLATION_SMOOTH && keys[0].has_tangents);
    CHECK(keys[0].tangent_in[0] == 1 && keys[0].tangent_out[0] == 2);
    CHECK(keys[1].interpolation == DG_INTERPOLATION_STEP && !keys[1].has_tangents);
    CHECK(keys[1].time == 0.5 && keys[2].tangent_in[0] == 3);
    dg_rigfile_destroy(file);
}

Test(tracks, yaw_turns_left_and_pitch_looks_up_in_either_handedness) {
    const dg_space *spaces[] = {NULL, &CENTIMETRES};
    const dg_vec3 forwards[] = {{0, 0, -1}, {1, 0, 0}};
    const vec3 wanted[] = {{-sqrt(0.75), 0.5, 0}, {0, -sqrt(0.75), 0.5}};
    for (int i = 0; i < 2; i++) {
        dg_rigfile *file = parse(SEQUENCE "    rotation: [[0, 90deg, 30deg]]\n", spaces[i]);
        dg_sequence_sample sample;
        dg_vec3 view;
        CHECK_OK(dg_sequence_at(dg_rigfile_sequences(file)[0], NULL, 0, &sample));
        CHECK_OK(dg_quat_rotate(&sample.pose.rotation, &forwards[i], &view));
        CHECK_VEC_NEAR(vec3_widen(view), wanted[i], 1e-6);
        dg_rigfile_destroy(file);
    }
}

Test(tracks, a_fault_has_its_place_and_names_its_key) {
    const char *const cases[][3] = {
        {SEQUENCE "    roll:\n      - [2, 0deg]\n      - [1, 0deg]\n", "roll[1]",
         "hero.yaml:8:9: the sequence 'intro': roll[1] is earlier"},
        {SEQUENCE "    fov_y: {keys: [[0, 60deg], [1, 200deg]]}\n", "fov_y[1]", ":6:32: "},
        {SEQUENCE "    fov_y: [[0, 60]]\n", "fov_y[0].value", ":6:17: "},
        {SEQUENCE "    position: [[0, 1, 2]]\n", "position[0]", "[time, x, y, z]"},
        {SEQUENCE "    position: [{time: 0}]\n", "position[0]", "both a time and a value"},
        {SEQUENCE "    roll: [{time: 0, winding: 1}]\n", "roll[0]", "unknown key 'winding' in"},
        {SEQUENCE "    rotation: [{winding: 0.5}]\n", "rotation[0].winding", "whole number"},
        {SEQUENCE "    roll: {interpolation: bumpy}\n", "roll.interpolation", "step or smooth"},
        {SEQUENCE "    duration: 5\n    cuts: [2, 1]\n", "cuts[1]", ":7:15: "},
        {SEQUENCE "    fov: []\n", "", ":6:5: the sequence 'intro': unknown key 'fov'"},
        {PATH "    points: [[0, 0, 0]]\n", "points[1]", ":6:13: the path 'rail': points"},
        {PATH "    points: [[0, 0, 0], [1, 1e13, 0]]\n", "points[1]", ":6:25: "},
        {PATH "    points: [{roll: 1deg}]\n", "points[0]", "have a position"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dg_rigfile *file = NULL;
        dg_error error;
        dg_status status =
            dg_rigfile_parse(&file, cases[i][0], strlen(cases[i][0]), NULL, NULL, &error);
        CHECK(status != DG_OK);
        cr_assert_str_eq(check_refused(cases[i][0], status, cases[i][2]).field, cases[i][1]);
    }
}

Test(tracks, a_name_must_be_new_and_the_space_the_files) {
    dg_rigfile *file = parse(SEQUENCE "    duration: 1\n", NULL);
    dg_sequence_def def = *intro_of(file);
    CHECK_STATUS(dg_rigfile_add_sequence(file, &def, NULL), DG_ERROR_DUPLICATE);
    def.name[0] = 'x';
    def.space = CENTIMETRES;
    CHECK_STATUS(dg_rigfile_add_sequence(file, &def, NULL), DG_ERROR_ARGUMENT);
    CHECK(dg_rigfile_sequence_count(file) == 1);
    dg_rigfile_destroy(file);
}

static dg_key random_key(rng *r, dg_track_id track, double time) {
    dg_key key = {.time = time + random_between(r, 0, 0.5),
                  .interpolation = (dg_interpolation)random_below(r, 3),
                  .has_tangents = random_below(r, 2)};
    bool turns = track == DG_TRACK_ROTATION;
    for (uint32_t i = 0; i < dg_track_width(track); i++)
        key.value[i] = random_between(r, 0.499, 0.501);
    for (uint32_t i = 0; key.has_tangents && i < (dg_track_width(track) > 1 ? 3U : 1U); i++) {
        key.tangent_in[i] = random_between(r, -1, 1);
        key.tangent_out[i] = random_between(r, -1, 1);
    }
    key.winding = turns ? (int32_t)random_below(r, 3) - 1 : 0;
    key.winding_axis.x = turns && random_below(r, 2) ? 0.3f : 0;
    return key;
}

Test(tracks, what_is_written_reads_back_with_the_same_revision) {
    enum { KEYS = 40 };
    static dg_key keys[DG_TRACK_COUNT][KEYS];
    rng r = {7};
    dg_rigfile *file =
        parse(PATH "    kind: bezier\n    up: [0.1, 1, 0]\n    points:\n"
                   "      - {position: [0, 0, 0], handle_out: [1, 0, 0]}\n"
                   "      - {position: [5, 0, 1], handle_in: [0, 1, 0], roll: 1rad}\n"
                   "sequences: {ride: {path: rail, distance: [[0, 0], [1, 2]]}}\n",
              NULL);
    dg_sequence_def def = {.name = "all", .duration = 50, .loop = true, .cut_count = 2};
    def.cuts = (double[]){1.0 / 3, 9};
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        for (int i = 0; i < KEYS; i++) keys[id][i] = random_key(&r, id, i);
        if (id != DG_TRACK_DISTANCE) def.tracks[id] = (dg_track){keys[id], KEYS};
    }
    CHECK_OK(dg_rigfile_add_sequence(file, &def, NULL));
    dg_rigfile *again = written_and_read(file);
    CHECK(dg_path_revision(dg_rigfile_paths(again)[0]) ==
          dg_path_revision(dg_rigfile_paths(file)[0]));
    for (int i = 0; i < 2; i++) {
        CHECK(dg_sequence_revision(dg_rigfile_sequences(again)[i]) ==
              dg_sequence_revision(dg_rigfile_sequences(file)[i]));
    }
    dg_rigfile_destroy(again);
    dg_rigfile_destroy(file);
}

// The real length is too slow under the sanitizers, so a hundredth is measured against the limits.
// tests/js/long.test.js takes the whole length through the optimised command.
Test(tracks, a_hundred_thousand_keys_of_pose_and_lens_fit_the_limits) {
    enum { KEYS = 1000, SCALE = 100 };
    static dg_key keys[3][KEYS];
    const dg_track_id ids[] = {DG_TRACK_POSITION, DG_TRACK_ROTATION, DG_TRACK_FOV_Y};
    rng r = {8};
    dg_sequence_def def = {.name = "long"};
    for (int track = 0; track < 3; track++) {
        for (int i = 0; i < KEYS; i++) {
            dg_key *key = &keys[track][i];
            do *key = random_key(&r, ids[track], i);
            while (!key->has_tangents);
            key->interpolation = DG_INTERPOLATION_SMOOTH;
            key->winding = 0;
            key->winding_axis.x = 0;
        }
        def.tracks[ids[track]] = (dg_track){keys[track], KEYS};
    }
    dg_rigfile *file = parse(HERO, NULL);
    CHECK_OK(dg_rigfile_add_sequence(file, &def, NULL));
    size_t size = DG_RIGFILE_MAX_BYTES / SCALE, length = 0, values = 0;
    char *text = malloc(size);
    CHECK_OK(dg_rigfile_write(file, text, size, &length, NULL));
    for (size_t i = 0; i < length; i++)
        values += text[i] == ',' ? 1 : strchr("[:", text[i]) ? 2 : 0;
    CHECK(values * SCALE <= DG_RIGFILE_MAX_VALUES);
    free(text);
    dg_rigfile_destroy(file);
}

Test(tracks, a_path_that_is_added_is_written_and_its_name_is_then_taken) {
    const dg_path_point points[] = {{.position = {0, 0, 0}}, {.position = {3, 4, 0}}};
    const dg_path_def def = {.name = "rail", .points = points, .point_count = 2};
    dg_rigfile *file = parse(HERO, NULL);
    CHECK_OK(dg_rigfile_add_path(file, &def, NULL));
    CHECK_STATUS(dg_rigfile_add_path(file, &def, NULL), DG_ERROR_DUPLICATE);
    dg_rigfile *again = written_and_read(file);
    CHECK_NEAR(dg_path_length(dg_rigfile_find_path(again, "rail")), 5, 1e-9);
    dg_rigfile_destroy(again);
    dg_rigfile_destroy(file);
}
