#include "rigfile/files.h"

Test(regions, rooms_and_a_polygon_are_read_in_the_hosts_own_coordinates) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16);
    dg_rig_def rig = first_rig(HERO "    preset: platformer\n"
                                    "    region:\n"
                                    "      rooms: [[0, 0, 320, 180], [320, -180, 60m, 180]]\n"
                                    "      polygon: [[0, 0], [10, 0], [0, 16777217]]\n",
                               &space);
    const dg_rect *second = &rig.region.rooms.rects[1];
    CHECK(rig.region.rooms.count == 2 && second->min.y == -180 && second->max.x == 960);
    CHECK(rig.region.polygon.count == 3 && rig.region.polygon.corners[2].y == 16777217);
}

Test(regions, a_shape_that_is_no_room_is_refused) {
    check_refused(HERO "    region.rooms: [[0, 0, 1]]\n", DG_ERROR_SYNTAX, "a list of four");
    check_refused(HERO "    region.rooms: [[5, 0, 1, 9]]\n", DG_ERROR_ARGUMENT,
                  "not below its max");
    check_refused(HERO "    region.polygon: [[0, 0], [1, 1]]\n", DG_ERROR_ARGUMENT,
                  "three corners");
}
