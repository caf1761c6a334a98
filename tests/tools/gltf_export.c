// Runs without a route, and runs that go out to glTF and come back.
#include "shell.h"

#include <stdio.h>

SHELL_SUITE(export);
SHELL_SUITE(timeline);

#define FLYOVER "dollygrip run --rig " DOCS_FOLDER "/../examples/flyover.yaml"

static void check_same_run(const char *a, const char *b) {
    static const char *const COLUMNS[] = {"x", "y", "z", "fov_y", "near", "height", "cut"};
    static const char *const ROTATION[] = {"qx", "qy", "qz", "qw"};
    CHECK(count_lines(a) == count_lines(b));
    for (size_t row = 0; row + 1 < count_lines(a); row++) {
        for (size_t i = 0; i < sizeof COLUMNS / sizeof *COLUMNS; i++)
            CHECK_NEAR(cell(a, row, COLUMNS[i]), cell(b, row, COLUMNS[i]), 1e-4);
        double apart = 0, opposed = 0;
        for (size_t i = 0; i < 4; i++) {
            apart = hypot(apart, cell(a, row, ROTATION[i]) - cell(b, row, ROTATION[i]));
            opposed = hypot(opposed, cell(a, row, ROTATION[i]) + cell(b, row, ROTATION[i]));
        }
        CHECK_AT_MOST(2 * fmin(apart, opposed), 1e-4);
    }
}

static void check_round_trip(const char *run, const char *file, const char *replay) {
    const char *again = succeeds(text_of("%s --out %s && dollygrip import %s > back.yaml && "
                                         "dollygrip run --rig back.yaml %s",
                                         run, file, file, replay));
    check_same_run(succeeds(run), again);
}

// A fast player 90 m out, with a teleport, two cuts in a row, a shake and a change of lens.
static void write_eventful_route(void) {
    FILE *route = fopen("eventful.csv", "w");
    cr_assert(route);
    fputs("t,x,y,z,yaw,pitch,cut,shake,rig\n", route);
    for (int i = 0; i <= 60; i++)
        fprintf(route, "%.17g,%g,0,%g,%d,-10,%d,%d,%s\n", 5 + i / 30.0, 90 * cos(i * 0.01),
                i < 20 ? 0.7 * i : -0.7 * i, i * 13, i == 20 || i == 21, i == 5,
                i == 30 ? "narrow" : "");
    fclose(route);
    write_file("rigs.yaml", "version: 1\nrigs: {wide: {}, narrow: {lens.fov_y: 30deg}}\n");
}

Test(export, a_run_comes_back_the_same_with_its_cuts_and_lens) {
    write_eventful_route();
    check_round_trip("dollygrip run --route eventful.csv --rig rigs.yaml", "run.gltf", "--fps 30");
    CHECK_CONTAINS(read_file("run.gltf"), "/cameras/0/perspective/yfov");
}

Test(export, a_sequence_comes_back_the_same_through_glb) {
    check_round_trip(FLYOVER " --fps 11", "run.GLB", "--fps 11");
    CHECK_CONTAINS(read_file("run.GLB"), "glTF\2");
}

Test(export, an_orthographic_run_comes_back_the_same) {
    check_round_trip("dollygrip run --route standing.csv --rig platformer", "run.gltf", "--fps 10");
}

Test(export, times_that_floats_cannot_hold_come_back_exactly) {
    write_file("late.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n3000.12345,1,0,0,0,0\n");
    CHECK_CONTAINS(succeeds("dollygrip run --route late.csv --out a.glb && dollygrip import a.glb"),
                   "[3000.12345s, ");
}

Test(export, nothing_is_shown_between_the_two_sides_of_a_cut) {
    write_file("jump.csv", "t,x,y,z,yaw,pitch,cut\n0,0,0,0,0,0,0\n1,50,0,0,0,0,1\n");
    // Without the notes, the file is what any other program sees.
    const char *csv = succeeds("dollygrip run --route jump.csv --out a.gltf && "
                               "sed s/dollygrip/other/ a.gltf > b.gltf && "
                               "dollygrip import b.gltf > b.yaml && dollygrip run --rig b.yaml");
    CHECK(cell(csv, 59, "x") == 0 && cell(csv, 60, "x") == 50);
}

Test(timeline, a_sequence_plays_from_its_start_to_its_end) {
    const char *csv = succeeds(FLYOVER " --fps 2");
    CHECK(count_lines(csv) == 1 + 15 && cell(csv, 14, "t") == 7);
    CHECK_VEC_NEAR(position_in(csv, 4), xyz(10, 12, 30), 1e-9);
    CHECK_VEC_NEAR(position_in(csv, 8), xyz(-4, 2, 0), 1e-9);
    CHECK_NEAR(cell(csv, 11, "fov_y"), 47.5, 1e-4);
    for (size_t row = 0; row < 15; row++) CHECK(cell(csv, row, "cut") == (row == 8));
}

Test(timeline, a_rail_plays_for_its_length_over_its_speed) {
    write_file("rail.yaml", "version: 1\nrigs: {a: {recipe: rail, rail: {path: p, speed: 5}}}\n"
                            "paths: {p: {points: [[0, 0, 0], [10, 0, 0]]}}\n");
    const char *csv = succeeds("dollygrip run --rig rail.yaml");
    CHECK(count_lines(csv) == 1 + 121);
    CHECK_NEAR(cell(csv, 30, "x"), 2.5, 1e-6);
    CHECK_CONTAINS(succeeds("dollygrip validate rail.yaml"), "p, 10m long");
    refuses("dollygrip run --rig rail.yaml --set rail.drive=nearest", "--route is needed");
    refuses("dollygrip run --rig rail.yaml --set rail.path=q", "needs the path 'q'");
    refuses("dollygrip run --rig rail.yaml --fps 0", "--fps");
    refuses("dollygrip run --route standing.csv --fps 24", "a route has its own times");
}

Test(timeline, a_missing_path_or_sequence_is_named) {
    write_file("rail.yaml", "version: 1\nrigs: {a: {recipe: rail, rail.path: crane}}\n");
    outcome result = shell("dollygrip validate rail.yaml");
    CHECK(result.status == 0);
    CHECK_CONTAINS(result.err, "warning: the rig 'a' needs the path 'crane'");
    refuses("dollygrip run --rig rail.yaml --set rail.drive=track", "sequence.name is not set");
}

Test(timeline, on_a_route_a_move_starts_with_its_rig_and_outlasts_a_teleport) {
    write_file("cues.csv", "t,x,y,z,yaw,pitch,cut,rig\n9,0,0,0,0,0,0,\n10,0,0,0,0,0,1,arrival\n"
                           "11,0,0,0,0,0,1,\n12,0,0,0,0,0,0,\n");
    const char *csv = succeeds(FLYOVER " --route cues.csv --rig-name patrol");
    CHECK_VEC_NEAR(position_in(csv, 1), xyz(0, 30, 60), 1e-9);
    CHECK_VEC_NEAR(position_in(csv, 3), xyz(10, 12, 30), 1e-9);
}
