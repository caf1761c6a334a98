// A check that has tested nothing does not pass.
#include "shell.h"

#include <string.h>
#include <sys/resource.h>

SHELL_SUITE(coverage);

/// With no limits, only a route that tests nothing can fail.
#define LENIENT                                                                                    \
    "dollygrip check --max clip=any --max tunnel=any --max pop=any --max lost=any --route r.csv "
#define COURSE LENIENT "--level c.obj "

static void write_course(void) {
    succeeds("dollygrip course --level c.obj --route lap.csv; awk 'NR % 6 == 1' lap.csv > r.csv");
}

static void fails_with(const char *line, const char *cause) {
    outcome result = shell(line);
    cr_assert(result.status == 1, "%s: status %d: %s", line, result.status, result.err);
    CHECK_CONTAINS(result.out, "Failed: r.csv tests nothing");
    CHECK_CONTAINS(result.out, cause);
    CHECK(!strstr(result.out, "Passed"));
}

Test(coverage, a_level_in_the_wrong_unit_fails_with_the_factor_that_mends_it) {
    write_course();
    fails_with(COURSE "--scale 0.01", "too small for the route; multiply --scale by 100");
    fails_with(COURSE "--scale 100", "too large for the route; multiply --scale by 0.01");
    succeeds("awk '/^v / { $2 /= 0.0254; $3 /= 0.0254; $4 /= 0.0254 } 1' c.obj > inches.obj");
    fails_with(LENIENT "--level inches.obj", "multiply --scale by 0.0254");
    succeeds(LENIENT "--level inches.obj --scale 0.0254");
}

Test(coverage, a_level_on_its_side_fails_with_the_axis_that_mends_it) {
    write_course();
    fails_with(COURSE "--up z", "try --up y");
    succeeds("awk '/^v / { y = $3; $3 = -$4; $4 = y } 1' c.obj > z.obj");
    fails_with(LENIENT "--level z.obj", "try --up z");
    succeeds(LENIENT "--level z.obj --up z");
}

Test(coverage, one_route_of_another_place_fails_them_all) {
    write_course();
    succeeds("mv r.csv near.csv; awk -F , -v OFS=, 'NR > 1 { $2 += 900 } 1' near.csv > r.csv");
    fails_with(COURSE "--route near.csv", "the route stays away from the level");
    const char *json = shell(COURSE "--route near.csv --json").out;
    CHECK_CONTAINS(json, "\"passed\": false");
    CHECK_CONTAINS(json, "\"cause\": \"apart\"");
}

Test(coverage, a_camera_that_never_sees_the_player_fails) {
    write_course();
    fails_with(COURSE "--set recipe=fixed --set 'fixed.position=[0, -50, 0]'",
               "the camera sees the player in 0 of");
}

Test(coverage, poses_that_look_away_always_cut_or_have_no_near_plane_fail) {
    static const char *const CASES[][2] = {
        {"0,1,0,0,60,0.1,0", "sees the player in 0 of 3 frames"},
        {"0,0,0,1,60,0.1,1", "cuts in every frame"},
        {"0,0,0,1,60,0,0", "near is 0"},
    };
    write_file("floor.obj", "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nf 1 2 3\n");
    succeeds("{ echo t,x,y,z,yaw,pitch; seq 3 | sed 's/$/,0,0,0,0,0/'; } > r.csv");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        succeeds(text_of("{ echo t,x,y,z,qx,qy,qz,qw,fov_y,near,cut; seq 3 | "
                         "sed 's/$/,0,1.5,4,%s/'; } > p.csv",
                         CASES[i][0]));
        fails_with(LENIENT "--level floor.obj --poses p.csv", CASES[i][1]);
    }
}

static void write_circle(double height) {
    succeeds(text_of("awk 'BEGIN { print \"t,x,y,z,yaw,pitch\"; for (i = 0; i < 99; i++) "
                     "print i / 5 \",\" 12 * cos(i / 15) \",%g,\" 12 * sin(i / 15) \",0,-15\" }' "
                     "> r.csv",
                     height));
}

/// A floor of 100 m by 100 m, with a wall 20 m high along two sides.
static void write_arena(void) {
    write_file("arena.obj", "v -50 0 -50\nv 50 0 -50\nv 50 0 50\nv -50 0 50\n"
                            "v -50 20 -50\nv 50 20 -50\nv 50 20 50\n"
                            "f 1 2 3 4\nf 1 2 6 5\nf 2 3 7 6\n");
}

Test(coverage, the_presets_that_follow_a_player_pass_indoors_and_in_the_open) {
    static const char *const RIGS[] = {"third-person", "first-person", "rts", "top-down", "chase"};
    write_arena();
    for (size_t i = 0; i < sizeof RIGS / sizeof *RIGS; i++) {
        write_course();
        succeeds(text_of(COURSE "--rig %s", RIGS[i]));
        write_circle(0);
        succeeds(text_of(LENIENT "--level arena.obj --rig %s", RIGS[i]));
    }
}

Test(coverage, a_flight_high_over_the_level_passes) {
    write_arena();
    write_circle(300);
    succeeds(LENIENT "--level arena.obj --rig chase");
}

/// The most kilobytes that any command of this test has held. In each row the player moves 2 m,
/// and every other row is a new place with a cramped eye.
static long peak_after_checking(int rows) {
    succeeds(text_of(
        "awk 'BEGIN { print \"t,x,y,z,yaw,pitch\" > \"r.csv\"; "
        "print \"t,x,y,z,qx,qy,qz,qw,fov_y,near\" > \"p.csv\"; for (i = 0; i < %d; i++) { "
        "print i \",\" i %% 2 * 2 \",0,0,0,0\" > \"r.csv\"; "
        "print i \",\" i %% 2 * 2 \",1.5,\" i %% 2 * 3 \",0,0,0,1,60,0.1\" > \"p.csv\" } }'",
        rows));
    // The sanitizer would otherwise hold on to freed memory.
    const char *json = succeeds("ASAN_OPTIONS=quarantine_size_mb=0 " LENIENT
                                "--level arena.obj --poses p.csv --map m.svg --json");
    CHECK(json_number(strstr(json, "\"counts\""), "cramped") == rows / 2.0);
    struct rusage usage;
    CHECK(getrusage(RUSAGE_CHILDREN, &usage) == 0);
    return usage.ru_maxrss;
}

Test(coverage, a_longer_route_takes_no_more_memory_even_with_a_map) {
    write_arena();
    long at_first = peak_after_checking(2000);
    // Holding the trail would take 2 MB more, and holding the places 3 MB.
    CHECK(peak_after_checking(64000) < at_first + 1500);
}
