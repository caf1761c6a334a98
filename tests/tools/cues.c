// The route's optional columns: cut, shake and rig.
#include "shell.h"

SHELL_SUITE(cues);

#define RUN "dollygrip run --route r.csv"
#define HEADER "t,x,y,z,yaw,pitch,cut,shake,rig\n"

enum { ROWS = 41, LAST = ROWS - 1 };

/// Two seconds of a player who stands still. Each cue is the last three cells of its row.
static void write_route(const char *const cues[ROWS]) {
    const char *text = HEADER;
    for (int i = 0; i < ROWS; i++)
        text = text_of("%s%g,0,0,0,0,0,%s\n", text, i * 0.05, cues[i] ? cues[i] : "");
    write_file("r.csv", text);
}

static const char *poses_for(const char *const cues[ROWS], const char *options) {
    write_route(cues);
    return succeeds(text_of(RUN " %s", options));
}

/// The most degrees by which the view is turned from -Z, over some rows.
static double most_turn(const char *poses, size_t first, size_t last) {
    double most = 0;
    for (size_t row = first; row <= last; row++) {
        vec3 axis = {cell(poses, row, "qx"), cell(poses, row, "qy"), cell(poses, row, "qz")};
        most = fmax(most, 2 * asin(vec3_length(axis)) / DG_DEGREE);
    }
    return most;
}

Test(cues, a_preset_is_blended_to_and_naming_it_again_changes_nothing) {
    const char *cues[ROWS] = {[2] = ",,shoulder"};
    const char *poses = poses_for(cues, "");
    CHECK_VEC_NEAR(position_in(poses, 1), xyz(0, 1.5, 4), 1e-5);
    CHECK_BETWEEN(cell(poses, 5, "z"), 2.25, 3.95);
    CHECK_NEAR(cell(poses, LAST, "x"), 0.5, 1e-5);
    CHECK_NEAR(cell(poses, LAST, "z"), 2.2, 1e-5);
    for (size_t row = 0; row < ROWS; row++) CHECK(cell(poses, row, "cut") == 0);
    for (size_t row = 3; row < ROWS; row++) cues[row] = cues[2];
    cr_assert_str_eq(poses_for(cues, ""), poses);
}

Test(cues, a_rig_starts_at_once_on_the_first_row_and_at_a_cut) {
    const char *poses = poses_for((const char *[ROWS]){",,shoulder", [5] = "1,,third-person"}, "");
    CHECK_NEAR(cell(poses, 0, "z"), 2.2, 1e-5);
    CHECK_NEAR(cell(poses, 5, "z"), 4, 1e-5);
    CHECK(cell(poses, 0, "cut") == 0 && cell(poses, 5, "cut") == 1);
}

Test(cues, a_files_rigs_and_transitions_apply_and_settings_reach_every_rig) {
    write_file("rigs.yaml", "version: 1\n"
                            "rigs: {near: {orbit.distance: 2}, far: {orbit.distance: 10}}\n"
                            "transitions:\n"
                            "- {to: far, duration: 1, easing: linear, path: linear}\n"
                            "- {from: far, to: shoulder, duration: 0, handover: aim-point}\n");
    const char *poses = poses_for((const char *[ROWS]){[1] = ",,far", [30] = ",,shoulder"},
                                  "--rig rigs.yaml --set lens.fov_y=33deg");
    CHECK_NEAR(cell(poses, 15, "z") - cell(poses, 5, "z"), 4, 1e-4);
    CHECK_NEAR(cell(poses, 29, "z"), 10, 1e-5);
    CHECK_NEAR(cell(poses, 30, "z"), 2.2, 1e-5);
    CHECK(cell(poses, 30, "cut") == 1);
    CHECK_NEAR(most_turn(poses, 0, LAST), 0, 1e-4);
    for (size_t row = 0; row < ROWS; row++) CHECK_NEAR(cell(poses, row, "fov_y"), 33, 1e-4);
    CHECK_CONTAINS(succeeds("dollygrip validate rigs.yaml"), "* to far in 1s\n");
}

Test(cues, a_rig_of_the_file_comes_before_the_preset_of_its_name) {
    write_file("rigs.yaml", "version: 1\nrigs: {first: {}, shoulder: {orbit.distance: 7}}\n");
    const char *poses = poses_for((const char *[ROWS]){",,shoulder"}, "--rig rigs.yaml");
    CHECK_NEAR(cell(poses, 0, "z"), 7, 1e-5);
}

Test(cues, a_shake_turns_the_view_by_its_strength_and_dies_away) {
    const char *strong = poses_for((const char *[ROWS]){[5] = ",1,"}, "");
    const char *weak = poses_for((const char *[ROWS]){[5] = ",0.25,"}, "");
    CHECK_NEAR(most_turn(strong, 0, 4), 0, 0);
    CHECK_BETWEEN(most_turn(strong, 5, 12), 1, 6);
    CHECK_NEAR(most_turn(weak, 5, 12) / most_turn(strong, 5, 12), 0.25, 0.02);
    CHECK_NEAR(most_turn(strong, LAST, LAST), 0, 1e-4);
}

Test(cues, a_cut_clears_earlier_shake_but_not_that_of_its_own_row) {
    CHECK_NEAR(most_turn(poses_for((const char *[ROWS]){[4] = ",1,", "1,,"}, ""), 5, LAST), 0, 0);
    CHECK_AT_LEAST(most_turn(poses_for((const char *[ROWS]){[5] = "1,1,"}, ""), 5, 12), 1);
    CHECK_AT_LEAST(most_turn(poses_for((const char *[ROWS]){",1,"}, ""), 0, 7), 1);
}

Test(cues, never_change_an_earlier_pose) {
    const char *cues[ROWS] = {[2] = ",1,shoulder", [6] = ",2,third-person", [9] = "1,1,shoulder"};
    write_route(cues);
    cr_assert_str_eq(succeeds("head -n 7 r.csv | dollygrip run --route /dev/stdin"),
                     succeeds(RUN " --out p.csv && head -n 7 p.csv"));
}

Test(cues, that_are_wrong_name_the_file_row_and_cause) {
    write_file("rigs.yaml", "version: 1\nrigs: {explore: {}, deep: {lens.near_clip: 2}}\n");
    static const char *const CASES[][2] = {
        {",,explor", "r.csv:4: unknown rig or preset 'explor'; did you mean 'explore'?"},
        {",,Explore", "r.csv:4: unknown rig or preset 'Explore'; did you mean 'explore'?"},
        {",,deep", "r.csv:4: the rig 'deep': --set: lens."},
        {",-1,", "r.csv:4: shake is -1; it must lie between 0 and 32"},
        {",hard,", "r.csv:4: shake is \"hard\""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_route((const char *[ROWS]){[2] = CASES[i][0]});
        refuses(RUN " --rig rigs.yaml --set lens.far_clip=1.5", CASES[i][1]);
    }
}
