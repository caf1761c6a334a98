#include "tools/shell.h"

SHELL_SUITE(cave);

/// The player's back is a metre from the entrance's wall.
#define BACKED_UP "t,x,y,z,yaw,pitch\n0,0,0,2,0,0\n0.1,0,0,2,0,0\n"

Test(cave, the_default_rig_stays_in_the_rock_where_a_boom_comes_in) {
    write_file("route.csv", BACKED_UP);
    const char *cutaway = succeeds("dollygrip run cave --route route.csv");
    const char *boom = succeeds("dollygrip run cave --route route.csv --rig third-person");
    cr_expect_float_eq(cell(cutaway, 1, "distance"), 4, 0.01);
    cr_expect_lt(cell(boom, 1, "distance"), 1.2);
}

Test(cave, it_brings_its_own_route_which_ends_above_the_shaft) {
    const char *poses = succeeds("dollygrip run cave --rig first-person");
    cr_expect_gt(position_in(poses, count_lines(poses) - 2).y, position_in(poses, 0).y + 3.9);
}

Test(cave, the_two_rigs_are_drawn_differently) {
    write_file("route.csv", BACKED_UP);
    const char *line = "dollygrip render cave --route route.csv --size 64x36 --frames 1";
    succeeds(text_of("%s --out a && %s --out b --rig third-person", line, line));
    cr_expect_eq(shell("cmp -s a/frame-000000.png b/frame-000000.png").status, 1);
}

Test(cave, the_veil_and_the_lamp_each_change_the_hall) {
    const char *line = "dollygrip render cave --from 18 --to 18.1 --size 64x36 --frames 1";
    succeeds(text_of("%s --out a && %s --out b --veil && %s --out c --lamp", line, line, line));
    cr_expect_eq(shell("cmp -s a/frame-000000.png b/frame-000000.png").status, 1);
    cr_expect_eq(shell("cmp -s a/frame-000000.png c/frame-000000.png").status, 1);
    refuses("dollygrip render --route route.csv --out d --lamp", "only for the cave");
}

Test(cave, options_that_contradict_it_are_refused) {
    refuses("dollygrip run cave --level a.obj", "the cave is a level");
    refuses("dollygrip run cave --scale 2", "there is no --level");
    refuses("dollygrip run cave --fps 30", "the cave has its own");
    refuses("dollygrip render caev --out a", "only 'cave'");
    refuses("dollygrip play cave --scene chase", "the scene is given twice");
}
