#include "shell.h"

#include <string.h>

SHELL_SUITE(check);

#define POSE_HEADER "t,x,y,z,qx,qy,qz,qw,fov_y,near,cut,height\n"
#define CHECK_POSES "dollygrip check --level wall.obj --route r.csv --poses p.csv "

/// A wall in the plane z = 0, from x = -5 to 5 and y = 0 to 3. Its diagonal passes (0, 1.5, 0).
static void write_wall(void) {
    write_file("wall.obj", "v -5 0 0\nv 5 0 0\nv 5 3 0\nv -5 3 0\nf 1 2 3\nf 1 3 4\n");
}

/// The player stands at (0, 0, z), with a row every 0.1 s. So the pivot is at (0, 1.5, z).
static void write_scene(double z, const char *poses) {
    write_wall();
    const char *route = "t,x,y,z,yaw,pitch\n";
    for (size_t i = 0; i < count_lines(poses); i++)
        route = text_of("%s%g,0,0,%g,0,0\n", route, (double)i / 10, z);
    write_file("r.csv", route);
    write_file("p.csv", text_of(POSE_HEADER "%s", poses));
}

/// Eyes at the pivot's height and these z, looking along -Z.
static const char *eyes_at(const double *z, size_t count) {
    const char *poses = "";
    for (size_t i = 0; i < count; i++)
        poses = text_of("%s%g,0,1.5,%g,0,0,0,1,60,0.1,0\n", poses, (double)i / 10, z[i]);
    return poses;
}
#define EYES_AT(...)                                                                               \
    eyes_at((double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static double counted(const char *kind, const char *options) {
    outcome result = shell(text_of(CHECK_POSES "--json %s", options));
    cr_assert(result.status < 2, "%s", result.err);
    return json_number(strstr(result.out, "\"counts\""), kind);
}

Test(check, clips_when_the_near_rectangle_reaches_a_wall_from_either_side) {
    write_scene(2, "0,0,1.5,0.101,0,0,0,1,60,0.1\n0.1,0,1.5,-0.001,0,0,0,1,60,0.1\n0.2,0,1.5,-0."
                   "101,0,1,0,0,60,0.1\n");
    CHECK(counted("clip", "") == 0);
    write_scene(2, "0,0,1.5,0.099,0,0,0,1,60,0.1\n0.1,0,1.5,-0.099,0,1,0,0,60,0.1\n");
    CHECK(counted("clip", "") == 2);
}

Test(check, clips_with_the_side_of_a_wide_picture) {
    // Looking along the wall, the rectangle's half width is 0.1 * tan(45deg) * aspect.
    write_scene(2, "0,0,1.5,0.15,0,0.7071,0,0.7071,90,0.1\n");
    CHECK(counted("clip", "--aspect 1.51:1") == 1);
    CHECK(counted("clip", "--aspect 1.49:1") == 0);
}

Test(check, clips_an_orthographic_lens_as_a_box) {
    // The eye is 1 m above the wall's top, which only a picture over 2 m high reaches.
    write_scene(2, "0,0,4,0.01,0,0,0,1,0,0.1,0,2.02\n0.1,0,4,0.01,0,0,0,1,0,0.1,0,1.98\n");
    CHECK(counted("clip", "") == 1);
}

Test(check, tunnels_through_the_seam_of_two_triangles_unless_a_cut_is_declared) {
    write_scene(2, EYES_AT(1, -1, -2, 0.5));
    CHECK(counted("tunnel", "") == 2 && counted("cut", "") == 0);
    write_scene(2, "0,0,1.5,1,0,0,0,1,60,0.1,1\n0.1,0,1.5,-9,0,0,0,1,60,0.1,1\n");
    CHECK(counted("tunnel", "") == 0 && counted("pop", "") == 1 && counted("cut", "") == 1);
}

Test(check, counts_an_eye_that_lies_in_a_surface_and_looks_away) {
    const char *poses = "";
    for (int i = 0; i < 20; i++)
        poses = text_of("%s%g,%g,1.1,0,0.1,%g,0,%g,30,0.1\n", poses, i / 10.0, i * 0.137,
                        sin(i / 100.0), cos(i / 100.0));
    write_scene(2, poses);
    CHECK(counted("clip", "") == 20 && counted("tunnel", "") == 0 && counted("hidden", "") == 0);
    write_scene(2, EYES_AT(1, 0, 1));
    CHECK(counted("tunnel", "") == 2);
}

Test(check, excuses_the_jump_of_a_teleport) {
    write_scene(2, "0,0,1.5,3,0,0,0,1,60,0.1\n0.1,0,1.5,-1,0,0,0,1,60,0.1,1\n");
    write_file("r.csv", "t,x,y,z,yaw,pitch,cut\n0,0,0,1,0,0,0\n0.1,0,0,-9,0,0,1\n");
    CHECK_CONTAINS(succeeds(CHECK_POSES "--max cut=0"), "Passed.");
}

Test(check, pops_above_a_speed_in_either_direction) {
    write_scene(1, EYES_AT(3, 5.9, 9, 5.5));
    CHECK(counted("pop", "") == 2);
    CHECK(counted("pop", "--pop-speed 32") == 1);
}

Test(check, finds_the_player_hidden_behind_a_wall_but_not_above_it) {
    write_scene(-1, EYES_AT(1, 1, -3));
    CHECK(counted("hidden", "") == 2);
    // Halfway, the line of sight is at (1.5 + 4.6) / 2, just over the top.
    CHECK(counted("hidden", "--pivot-height 4.6") == 0);
}

Test(check, lists_the_longest_stretch_first_with_its_worst_frame) {
    write_scene(1, EYES_AT(1.2, 3, 3, 3, 1.9, 1.5, 1.8, 3));
    const char *text = succeeds(CHECK_POSES);
    CHECK_CONTAINS(text, "1. r.csv at 0.50 s, player at (0.00, 0.00, 1.00): 3 frames from 0.40 to "
                         "0.60 s, nearest 0.50 m\n  2. r.csv at 0.00 s");
    CHECK(!strstr(succeeds(CHECK_POSES "--worst 1"), "2. r.csv"));
    CHECK(counted("cramped", "--cramped 0.6") == 2);
}

Test(check, lists_the_largest_pop_first) {
    write_scene(1, EYES_AT(3, 7, 7, 7, 7, 12));
    const char *places = strstr(shell(CHECK_POSES "--json").out, "\"places\"");
    CHECK(json_number(places, "frame") == 5 && json_number(places, "metres") == 5);
}

Test(check, exits_with_1_only_over_a_limit) {
    write_scene(1, EYES_AT(3, 7, 3, 3));
    outcome strict = shell(CHECK_POSES);
    CHECK(strict.status == 1);
    CHECK_CONTAINS(strict.out, "Failed: pop in 2 frames; the limit is 0.");
    CHECK(shell(CHECK_POSES "--max pop=1").status == 1);
    CHECK(shell(CHECK_POSES "--max pop=49%").status == 1);
    succeeds(CHECK_POSES "--max pop=2");
    succeeds(CHECK_POSES "--max pop=50%");
    succeeds(CHECK_POSES "--max pop=any");
}

Test(check, adds_up_routes_without_joining_them) {
    write_scene(-3, EYES_AT(-1, 1));
    const char *json = shell("dollygrip check --route r.csv r.csv --level wall.obj --poses p.csv "
                             "--route r.csv --poses p.csv p.csv --json")
                           .out;
    CHECK(json_number(json, "frames") == 6 &&
          json_number(strstr(json, "\"counts\""), "tunnel") == 3);
    CHECK(json_number(strstr(json, "\"routes\""), "tunnel") == 1);
}

Test(check, judges_a_rig_as_it_would_the_poses_of_its_run) {
    succeeds("dollygrip course --level c.obj --route r.csv");
    const char *check = "dollygrip check --level c.obj --route r.csv";
    CHECK_CONTAINS(succeeds(check), "Passed.");
    succeeds("dollygrip run --route r.csv --out p.csv");
    outcome blind = shell(text_of("%s --set collision.enabled=false", check));
    CHECK(blind.status == 1);
    CHECK_CONTAINS(blind.out, "Failed: tunnel");
    cr_assert_str_eq(blind.out, shell(text_of("%s --poses p.csv", check)).out);
}

Test(check, draws_walls_and_places_to_scale_and_keeps_names_as_text) {
    write_scene(1, EYES_AT(1.5));
    succeeds("cp r.csv '<b>&.csv' && dollygrip check --level wall.obj --route '<b>&.csv' --poses "
             "p.csv --map m.svg");
    // 10 m fill the 700 pixels, and the player is at the centre.
    const char *map = read_file("m.svg");
    CHECK_CONTAINS(map, "<circle class='cramped' cx='500.0' cy='350.0'");
    CHECK_CONTAINS(map, "M850.0 280.0 500.0 280.0");
    CHECK_CONTAINS(map, "&lt;b&gt;&amp;.csv at 0.00 s");
    CHECK(!strstr(map, "<b>"));
}

Test(check, names_what_is_wrong_with_the_poses) {
    static const char *const CASES[][2] = {
        {"", "the poses end before r.csv:2"},
        {"0,0,0,1,0,0,0,1,60,0.1\n1,0,0,1,0,0,0,1,60,0.1\n", "p.csv:3: the poses go on"},
        {"0.5,0,0,1,0,0,0,1,60,0.1\n", "p.csv:2: t is 0.5, but r.csv:2 has 0"},
        {"0,0,0,1,0,0,0,0,60,0.1\n", "a length of 0"},
        {"0,0,0,1,0,0,0,1,180,0.1\n", "fov_y is 180"},
        {"0,0,0,1,0,0,0,1,60,-1\n", "near is -1"},
        {"0,nan,0,1,0,0,0,1,60,0.1\n", "x is \"nan\""},
        {"0,0,0,1,0,0,0,1,60,0.1,2\n", "cut is 2"},
    };
    write_scene(1, EYES_AT(3));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_file("p.csv", text_of(POSE_HEADER "%s", CASES[i][0]));
        refuses(CHECK_POSES, CASES[i][1]);
    }
}

Test(check, names_the_mistake_in_a_command_line) {
    write_scene(1, EYES_AT(3));
    refuses("dollygrip check --route r.csv", "--level is needed");
    refuses(CHECK_POSES "p.csv", "one file for each route");
    refuses(CHECK_POSES "--rig shoulder", "takes the place of a rig");
    refuses(CHECK_POSES "--max pops=1", "where KIND is");
    refuses(CHECK_POSES "--max pop=-1", "a count of frames");
    refuses(CHECK_POSES "--map p.csv", "p.csv");
}

static double counted_for(const char *rig, const char *kind) {
    outcome result =
        shell(text_of("dollygrip check --level wall.obj --route r.csv --json --rig %s", rig));
    cr_assert(result.status < 2, "%s", result.err);
    return json_number(strstr(result.out, "\"counts\""), kind);
}

Test(check, judges_a_rig_by_the_subjects_that_it_promises) {
    write_wall();
    write_file("r.csv", "t,x,y,z,yaw,pitch,x1,y1,z1,x2,y2,z2\n0,0,0,2,0,0,0,0,-3,900,0,2\n");
    CHECK(counted_for("third-person", "hidden") == 0 && counted_for("third-person", "lost") == 0);
    CHECK(counted_for("lock-on", "hidden") == 1 && counted_for("lock-on", "lost") == 0);
    CHECK(counted_for("group", "lost") == 1);
    CHECK_CONTAINS(shell("dollygrip check --level wall.obj --route r.csv --rig group").out,
                   "Failed: lost in 1 frame");
    CHECK(counted_for("first-person", "cramped") == 0);
}
