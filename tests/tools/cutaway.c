// The cutaway in a level of the user's.
#include "shell.h"

#include <string.h>

SHELL_SUITE(cutaway);

#define IN_LEVEL "--level wall.obj --route r.csv --rig cutaway "
#define REGION_AT(x)                                                                               \
    "version: 1\nregions:\n  - {id: 1, position: [" x ", 2, 0], half_size: [9, 3, 9]}\n"

/// A floor, and a wall 2 m behind the player that has three names.
static void write_level(void) {
    write_file("r.csv", STANDING_ROUTE);
    write_file("wall.obj", "v -30 -1 2\nv 30 -1 2\nv 0 30 2\nv -30 0 30\nv 30 0 30\nv 0 0 -30\n"
                           "o Old keep\ng north walls\nusemtl granite\nf 1 2 3\n"
                           "o Yard\nusemtl grass\nf 4 5 6\n");
    write_file("here.yaml", REGION_AT("0"));
    write_file("elsewhere.yaml", REGION_AT("50"));
}

static double distance_with(const char *options) {
    return cell(succeeds(text_of("dollygrip run " IN_LEVEL "%s", options)), 1, "distance");
}

static double counted(const char *kind, const char *options) {
    outcome result = shell(text_of("dollygrip check --json " IN_LEVEL "%s", options));
    cr_assert(result.status < 2, "%s", result.err);
    return json_number(strstr(result.out, "\"counts\""), kind);
}

Test(cutaway, keeps_out_of_a_wall_that_is_protected_by_any_of_its_names) {
    write_level();
    CHECK_NEAR(distance_with("--protected Yard"), 4, 1e-4);
    const char *const patterns[] = {"'Old k*'", "walls", "'gr?nite' --protected grass"};
    for (int i = 0; i < 3; i++)
        CHECK_AT_MOST(distance_with(text_of("--protected %s", patterns[i])), 3);
}

Test(cutaway, cuts_only_where_a_region_allows_it_and_its_trace_replays) {
    write_level();
    CHECK_NEAR(distance_with("--affordances here.yaml --trace t.dgtrace"), 4, 1e-4);
    CHECK_AT_MOST(distance_with("--affordances elsewhere.yaml"), 3);
    CHECK(shell("dollygrip replay t.dgtrace --level wall.obj").status == 0);
    CHECK(shell("dollygrip replay t.dgtrace --level wall.obj --protected walls").status == 1);
}

Test(cutaway, takes_in_another_target_only_if_the_player_sees_it) {
    write_level();
    write_file("r.csv", "t,x,y,z,yaw,pitch,x1,y1,z1\n0,0,0,0,0,0,1,0,-3\n0.1,0,0,0,0,0,1,0,3\n");
    distance_with("--affordances here.yaml --trace t.dgtrace");
    CHECK_CONTAINS(succeeds("dollygrip explain t.dgtrace --frame 0 --json"), "duel");
    CHECK(!strstr(succeeds("dollygrip explain t.dgtrace --frame 1 --json"), "duel"));
}

Test(cutaway, check_excuses_what_the_aperture_removes_and_nothing_else) {
    write_level();
    // The player walks away, and draws the eye through the wall.
    const char *route = "t,x,y,z,yaw,pitch\n";
    for (int i = 0; i < 60; i++) route = text_of("%s%g,0,0,%g,0,0\n", route, i / 60.0, i * -0.05);
    write_file("r.csv", route);
    const char *const kinds[] = {"clip", "tunnel", "hidden"};
    for (int i = 0; i < 3; i++) {
        CHECK(counted(kinds[i], "") == 0);
        // This rig cuts the second layer as well, which no renderer of the level would.
        CHECK_AT_LEAST(
            counted(
                kinds[i],
                "--protected walls --set cutaway.cuttable_mask=3 --set cutaway.protected_mask=4"),
            1);
    }
}

Test(cutaway, check_counts_the_frames_with_no_region_and_those_on_the_last_rungs) {
    write_level();
    CHECK(counted("no-data", "--affordances here.yaml") == 0 && counted("forced", "") == 0);
    CHECK(counted("forced", "--protected walls") == 2);
    outcome result =
        shell("dollygrip check " IN_LEVEL "--affordances elsewhere.yaml --max no-data=0");
    CHECK(result.status == 1);
    CHECK_CONTAINS(result.out, "Failed: no-data in 2 frames");
    CHECK(!strstr(succeeds("dollygrip check --level wall.obj --route r.csv"), "no-data"));
}

Test(cutaway, the_overlay_draws_the_affordances) {
    write_level();
    const char *line =
        "dollygrip render " IN_LEVEL "--size 64x36 --frames 1 --overlay --versus rts";
    succeeds(text_of("%s --out a && %s --out b --affordances here.yaml", line, line));
    CHECK(shell("cmp -s a/frame-000000.png b/frame-000000.png").status == 1);
}

Test(cutaway, mistakes_are_named) {
    write_level();
    refuses("dollygrip run " IN_LEVEL "--protected walls --protected moat", "a name like \"moat\"");
    refuses("dollygrip run " IN_LEVEL "--affordances gone.yaml", "gone.yaml");
    refuses("dollygrip run " IN_LEVEL "--affordances here.yaml --out here.yaml", "here.yaml");
    refuses("dollygrip run cave --affordances here.yaml", "there is no --level");
    refuses("dollygrip check --level wall.obj --route r.csv --poses r.csv --protected walls",
            "no aperture");
    CHECK_CONTAINS(
        shell("dollygrip run --level wall.obj --route r.csv --affordances here.yaml").err,
        "try --rig cutaway");
}

Test(cutaway, affordances_in_the_file_of_the_level_are_scaled_and_turned_with_it) {
    // Z up in centimetres. The region is 2 m high and 6 m wide, around (0, 0.5, -20) in metres.
    write_file(
        "l.gltf",
        "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0, 1]}],"
        "\"nodes\": [{\"mesh\": 0}, {\"translation\": [0, 2000, 50], \"scale\": [300, 300, 100],"
        "\"extras\": {\"dollygrip_region\": {\"id\": 1}}}],"
        "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
        "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
        "\"type\": \"VEC3\", \"min\": [0, 0, 0], \"max\": [1, 1, 0]}],"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
        "\"buffers\": [{\"byteLength\": 36, \"uri\": \"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}]}");
    static const char *const FEET[] = {"0,0,-22", "0,0,-26", "0,2.5,-20"};
    for (int i = 0; i < 3; i++) {
        write_file("r.csv", text_of("t,x,y,z,yaw,pitch\n0,%s,0,0\n", FEET[i]));
        outcome result = shell("dollygrip check --json --route r.csv --rig cutaway --level l.gltf "
                               "--scale 0.01 --up z --affordances ./l.gltf");
        cr_assert(result.status < 2, "%s", result.err);
        CHECK(json_number(strstr(result.out, "\"counts\""), "no-data") == (i > 0));
    }
}
