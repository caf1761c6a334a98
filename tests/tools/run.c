#include "shell.h"

#include <string.h>

SHELL_SUITE(run);

static const char RIGS[] = "version: 1\n"
                           "rigs:\n"
                           "  near:\n"
                           "    orbit: {distance: 2}\n"
                           "  far:\n"
                           "    orbit: {distance: 9}\n";

Test(run, writes_a_pose_on_the_boom_for_each_row) {
    // The last two pitches lie beyond the aim's limits, which a route is not held to.
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0,1,2,3,0,0\n0.5,1,2,3,90,-30\n0.5,1,2,3,400,88\n"
                        "0.6,1,2,3,-170,-88\n");
    const char *route = read_file("r.csv"), *poses = succeeds("dollygrip run --route r.csv");
    CHECK(strstr(poses, "t,x,y,z,qx,qy,qz,qw,fov_y,near,cut,") == poses);
    CHECK(count_lines(poses) == 5);
    for (size_t i = 0; i < 4; i++) {
        double yaw = cell(route, i, "yaw") * DG_PI / 180,
               pitch = cell(route, i, "pitch") * DG_PI / 180;
        vec3 eye = {1 + 4 * sin(yaw) * cos(pitch), 3.5 - 4 * sin(pitch),
                    3 + 4 * cos(yaw) * cos(pitch)};
        CHECK_VEC_NEAR(position_in(poses, i), eye, 1e-5);
        double agreement = cell(poses, i, "qx") * cos(yaw / 2) * sin(pitch / 2) +
                           cell(poses, i, "qy") * sin(yaw / 2) * cos(pitch / 2) -
                           cell(poses, i, "qz") * sin(yaw / 2) * sin(pitch / 2) +
                           cell(poses, i, "qw") * cos(yaw / 2) * cos(pitch / 2);
        CHECK_NEAR(fabs(agreement), 1, 1e-6);
        CHECK(cell(poses, i, "t") == cell(route, i, "t"));
        CHECK(cell(poses, i, "fov_y") == 60 && cell(poses, i, "near") == 0.1);
        CHECK(cell(poses, i, "cut") == 0);
        CHECK_NEAR(cell(poses, i, "distance"), 4, 1e-5);
    }
}

Test(run, lags_wrapped_angles_the_short_way_round) {
    const char *run = "dollygrip run --route r.csv --set orbit.look_half_life=0.1 "
                      "--set aim.limit_yaw=true";
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,170,-10\n0.1,0,0,0,190,10\n");
    vec3 unwrapped = position_in(succeeds(run), 1);
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,170,350\n0.1,0,0,0,-170,10\n");
    CHECK_VEC_NEAR(position_in(succeeds(run), 1), unwrapped, 1e-9);
}

Test(run, keeps_every_digit) {
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0.30000000000000004,10000000.123456789,0,0,0,0\n");
    const char *poses = succeeds("dollygrip run --route r.csv --set lens.near_clip=0.123456789");
    CHECK(cell(poses, 0, "t") == 0.30000000000000004);
    CHECK(cell(poses, 0, "x") == 10000000.123456789);
    CHECK((float)cell(poses, 0, "near") == 0.123456789f);
}

Test(run, steps_by_the_difference_of_t_and_cuts_when_told) {
    write_file("r.csv", "t,x,y,z,yaw,pitch,cut\n7,0,0,0,0,0,1\n7.2,1,0,0,0,0,\n7.3,2,0,0,0,0,1\n");
    const char *poses = succeeds("dollygrip run --route r.csv --set follow.half_life=0.2");
    // Behind a target of constant speed, the lag after one half-life is half its final size.
    CHECK_NEAR(cell(poses, 1, "x"), 1 - 0.5 / log(2), 1e-6);
    CHECK_NEAR(cell(poses, 2, "x"), 2, 1e-9);
    CHECK(cell(poses, 0, "cut") == 0 && cell(poses, 1, "cut") == 0 && cell(poses, 2, "cut") == 1);
}

Test(run, takes_a_preset_or_a_rig_from_a_file) {
    write_file("rigs.yaml", RIGS);
    CHECK_VEC_NEAR(position_in(succeeds("dollygrip run --route standing.csv --rig shoulder"), 0),
                   xyz(0.5, 1.5, 2.2), 1e-6);
    const char *run = "dollygrip run --route standing.csv --rig rigs.yaml";
    CHECK_NEAR(cell(succeeds(run), 0, "z"), 2, 1e-6);
    CHECK_NEAR(cell(succeeds(text_of("%s --rig-name far", run)), 0, "z"), 9, 1e-6);
    CHECK_NEAR(cell(succeeds(text_of("%s --set orbit.distance=3m", run)), 0, "z"), 3, 1e-6);
    refuses(text_of("%s --rig-name middle", run), "far");
    refuses("dollygrip run --route standing.csv --rig sholder", "shoulder");
    refuses("dollygrip run --route standing.csv --rig gone.yaml", "gone.yaml");
    refuses("dollygrip run --route standing.csv --rig-name far", "--rig names none");
}

Test(run, validates_after_every_setting_is_applied) {
    const char *run = "dollygrip run --route standing.csv --set lens.far_clip=0.05";
    refuses(run, "lens.far_clip");
    CHECK(cell(succeeds(text_of("%s --set lens.near_clip=0.01", run)), 0, "near") == 0.01);
    refuses("dollygrip run --route standing.csv --set lens.fov_y=200deg", "179deg");
    refuses("dollygrip run --route standing.csv --set orbit.distanse=2", "orbit.distance");
    refuses("dollygrip run --route standing.csv --set orbit.distance", "FIELD=VALUE");
}

Test(run, keeps_a_wider_picture_further_from_a_wall) {
    write_file("wall.obj", "v -9 -9 2\nv 9 -9 2\nv 0 9 2\nf 1 2 3\n");
    const char *run =
        "dollygrip run --route standing.csv --level wall.obj --set lens.near_clip=0.3";
    const char *usual = succeeds(run);
    cr_assert_str_eq(succeeds(text_of("%s --aspect 16:9", run)), usual);
    CHECK_AT_MOST(cell(succeeds(text_of("%s --aspect 4:1 --set screen.fov_x_max=0", run)), 0, "z"),
                  cell(usual, 0, "z") - 0.1);
}

Test(run, counts_queries_in_its_stats) {
    write_file("wall.obj", "v -9 -9 2\nv 9 -9 2\nv 0 9 2\nf 1 2 3\n");
    const char *run = "dollygrip run --route standing.csv --out p.csv --stats -";
    CHECK(json_number(succeeds(run), "queries_max") == 0);
    const char *stats = succeeds(text_of("%s --level wall.obj", run));
    CHECK(json_number(stats, "updates") == 2 && json_number(stats, "failed_updates") == 0);
    CHECK_BETWEEN(json_number(stats, "queries_mean"), 1, json_number(stats, "queries_max"));
    CHECK(isfinite(json_number(stats, "ns_per_update")));
}

Test(run, gives_the_median_and_the_tail_of_its_times) {
    // Of two updates, the median is the faster one, whose time the mean and the maximum give.
    const char *stats = succeeds("dollygrip run --route standing.csv --out p.csv --stats -");
    double most = json_number(stats, "ns_max"),
           least = 2 * json_number(stats, "ns_per_update") - most;
    CHECK_BETWEEN(json_number(stats, "ns_p50"), least, least * 1.011);
    CHECK(json_number(stats, "ns_p99") == most);
}

Test(run, times_the_stages_of_its_trace_only_when_asked) {
    const char *run = "dollygrip run --route standing.csv --out p.csv --trace";
    succeeds(text_of("%s a && %s b && cmp a b && %s timed --times", run, run, run));
    const char *timed = "--frame 0 --json | grep -q '\"nanoseconds\": *[1-9]'";
    CHECK(shell(text_of("dollygrip explain a %s", timed)).status == 1);
    CHECK(shell(text_of("dollygrip explain timed %s", timed)).status == 0);
    refuses("dollygrip run --route standing.csv --times", "--times needs --trace");
}

Test(run, stands_in_for_failed_updates_and_says_so_once) {
    // The eye must stay in a small box, and a triangle runs through the box at (0, 1.5, 0).
    write_file("sheet.obj", "v -9 1.5 -9\nv 9 1.5 -9\nv 0 1.5 9\nf 1 2 3\n");
    outcome result = shell("dollygrip run --route standing.csv --level sheet.obj --stats s.json "
                           "--set bounds.enabled=true --set 'bounds.min=[-0.01, 1.49, -0.01]' "
                           "--set 'bounds.max=[0.01, 1.51, 0.01]'");
    CHECK(result.status == 0 && count_lines(result.err) == 1);
    CHECK_CONTAINS(result.err, "2 of 2 updates failed, the first at standing.csv:2:");
    CHECK(json_number(read_file("s.json"), "failed_updates") == 2);
    CHECK(cell(result.out, 0, "failed") == 1 && cell(result.out, 0, "fov_y") == 60);
    CHECK_VEC_NEAR(position_in(result.out, 0), xyz(0, 1.5, 4), 1e-6);
}

Test(run, repeats_the_last_good_shot_after_a_failure) {
    // Sheets 10 cm apart leave the camera no room around x = 100.
    const char *stack = "";
    for (int i = -100; i <= 100; i++)
        stack = text_of("%sv 50 %g -99\nv 50 %g 99\nv 200 %g 0\nf -1 -2 -3\n", stack, i * 0.1,
                        i * 0.1, i * 0.1);
    write_file("stack.obj", stack);
    write_file("r.csv", "t,x,y,z,yaw,pitch,cut\n0,1,0,0,0,0,0\n1,100,0,0,0,0,1\n2,2,0,0,0,0,0\n");
    outcome result = shell("dollygrip run --route r.csv --level stack.obj");
    CHECK_CONTAINS(result.err, "1 of 3 updates failed, the first at r.csv:3:");
    CHECK(result.status == 0 && cell(result.out, 1, "failed") == 1 &&
          cell(result.out, 1, "t") == 1);
    CHECK_VEC_NEAR(position_in(result.out, 1), xyz(1, 1.5, 4), 1e-6);
    CHECK(cell(result.out, 1, "cut") == 0 && cell(result.out, 2, "cut") == 1);
}
