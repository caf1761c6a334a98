#include "shell.h"

#include <stb_image.h>
#include <unistd.h>

SHELL_SUITE(render);

#define RENDER "dollygrip render --route r.csv --size 64x36 "
#define WALKING_ROUTE "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n1,0,0,-1,0,0\n2,0,0,-2,0,0\n3,0,0,-3,0,0\n"

typedef struct figure {
    int width, height;
    /// How many pixels are the player's orange, in each half of the picture.
    int orange[2];
    int black;
} figure;

static figure look_at(const char *path) {
    figure seen = {0};
    stbi_uc *pixels = stbi_load(path, &seen.width, &seen.height, NULL, 3);
    cr_assert_not_null(pixels, "%s is not a picture", path);
    for (int i = 0; i < seen.width * seen.height; i++) {
        const stbi_uc *pixel = pixels + (size_t)i * 3;
        seen.orange[2 * (i % seen.width) / seen.width] += pixel[0] > pixel[2] + 100;
        seen.black += pixel[0] + pixel[1] + pixel[2] == 0;
    }
    stbi_image_free(pixels);
    return seen;
}

Test(render, writes_the_chosen_rows_as_numbered_frames) {
    write_file("r.csv", WALKING_ROUTE);
    cr_assert_str_eq(succeeds(RENDER "--out shots --from 1 --every 2 --stats s.json"),
                     "2 pictures in shots\n");
    cr_assert_str_eq(succeeds("ls shots"), "frame-000000.png\nframe-000001.png\n");
    figure seen = look_at("shots/frame-000001.png");
    CHECK(seen.width == 64 && seen.height == 36 && seen.orange[0] > 0 && seen.orange[1] > 0);
    CHECK(json_number(read_file("s.json"), "updates") == 4);
}

Test(render, draws_bars_around_a_letterbox) {
    write_file("r.csv", STANDING_ROUTE);
    write_file("rig.yaml",
               "version: 1\nrigs:\n  cell:\n    preset: platformer\n"
               "    lens.height: 9\n"
               "    region: {enabled: true, rooms: [[-4, -1, 4, 4]], too_small: letterbox}\n");
    succeeds(RENDER "--out shots --rig rig.yaml");
    // The room is 8 by 5 metres, at four pixels a metre.
    CHECK(look_at("shots/frame-000000.png").black == 64 * 36 - 32 * 20);
}

Test(render, lays_out_a_sheet) {
    write_file("r.csv", WALKING_ROUTE);
    cr_assert_str_eq(succeeds(RENDER "--out shots --sheet"), "4 pictures in shots/sheet.png\n");
    figure seen = look_at("shots/sheet.png");
    CHECK(seen.width == 2 * 64 + 3 * 4 && seen.height == 2 * 36 + 3 * 4);
}

Test(render, draws_a_spring_arm_that_stops_at_a_wall_and_springs_back_at_once) {
    write_file("wall.obj", "v -2 0 2\nv 2 0 2\nv 2 9 2\nv -2 9 2\nf 1 2 3 4\n");
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n0.01,0,0,0,180,0\n");
    succeeds("dollygrip render --route r.csv --level wall.obj --versus spring-arm --size 240x135 "
             "--out new/two");
    figure pressed = look_at("new/two/frame-000000.png"),
           freed = look_at("new/two/frame-000001.png");
    CHECK(pressed.width == 2 * 240 + 4);
    CHECK_NEAR((double)pressed.orange[1] / pressed.orange[0], 1, 0.2);
    // At twice the distance the player covers about a quarter as much. Ours is still easing out.
    CHECK_AT_MOST(freed.orange[1], 0.5 * freed.orange[0]);
}

Test(render, tunes_the_right_side_alone) {
    write_file("r.csv", STANDING_ROUTE);
    succeeds("dollygrip render --route r.csv --frames 1 --versus-set orbit.distance=2 --out "
             "two.png --sheet");
    figure seen = look_at("two.png");
    CHECK_NEAR((double)seen.orange[1] / seen.orange[0], 4, 1);
}

Test(render, shows_progress_on_a_terminal) {
    if (access("/dev/pts/ptmx", F_OK) != 0)
        cr_skip_test("no terminal can be made without /dev/pts");
    write_file("r.csv", STANDING_ROUTE);
    CHECK_CONTAINS(succeeds("script -qec '" RENDER "--out shots' /dev/null </dev/null"),
                   "] 1 of 2");
}

Test(render, says_what_to_install_without_opengl_while_run_still_works) {
    write_file("r.csv", STANDING_ROUTE);
    refuses("__EGL_VENDOR_LIBRARY_FILENAMES=none.json " RENDER "--out shots", "install libegl1");
    succeeds("mkdir broken && : > broken/libEGL.so.1 && : > broken/libGL.so.1");
    refuses("LD_LIBRARY_PATH=broken " RENDER "--out shots", "without libEGL");
    succeeds("test ! -e shots && LD_LIBRARY_PATH=broken dollygrip run --route r.csv");
}

Test(render, names_a_mistake_and_writes_nothing) {
    static const char *const CASES[][2] = {
        {"", "--out is needed"},
        {"--out o --size 640", "WxH"},
        {"--out o --size 9x9000", "WxH"},
        {"--out o --aspect 1:1", "different shapes"},
        {"--out o --every 0", "a whole number"},
        {"--out o --every 2 --frames 2", "do not go together"},
        {"--out o --from 7", "no row lies between"},
        {"--out o --versus sholder", "shoulder"},
        {"--out r.csv", "r.csv: cannot make the folder"},
    };
    write_file("r.csv", STANDING_ROUTE);
    write_file("bad.csv", STANDING_ROUTE "x,0,0,0,0,0\n");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        refuses(text_of(RENDER "%s", CASES[i][0]), CASES[i][1]);
    refuses("dollygrip render --route /dev/null --out o --versus shoulder", "/dev/null: the file");
    refuses("dollygrip render --route bad.csv --out o", "bad.csv:4");
    succeeds("test ! -e o");
}
