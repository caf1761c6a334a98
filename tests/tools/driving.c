// The route's optional columns, and every preset without them.
#include "shell.h"

SHELL_SUITE(driving);

#define BASIC "t,x,y,z,yaw,pitch"
#define RUN "dollygrip run --route r.csv --rig "

static const char *poses_of(const char *rig, const char *route) {
    write_file("r.csv", route);
    return succeeds(text_of(RUN "%s", rig));
}

// A route whose first row is at t = 0, and whose second is repeated ten times a second.
static const char *held(const char *header, const char *first, const char *rest, int tenths) {
    const char *route = text_of("%s\n0,%s\n", header, first);
    for (int i = 1; i <= tenths; i++) route = text_of("%s%g,%s\n", route, i / 10.0, rest);
    return route;
}

static vec3 axis_in(const char *poses, size_t row, vec3 local) {
    quat q = {cell(poses, row, "qx"), cell(poses, row, "qy"), cell(poses, row, "qz"),
              cell(poses, row, "qw")};
    return quat_rotate(q, local);
}

// Half the picture's height, at a depth.
static double half_height_in(const char *poses, size_t row, double depth) {
    double height = cell(poses, row, "height");
    return height > 0 ? height / 2 : depth * tan(cell(poses, row, "fov_y") * DG_DEGREE / 2);
}

// From 0 to 1 across the picture and down it, and the depth.
static vec3 place_in(const char *poses, size_t row, vec3 point) {
    vec3 way = vec3_sub(point, position_in(poses, row));
    double depth = vec3_dot(way, axis_in(poses, row, VEC3_FORWARD));
    double height = 2 * half_height_in(poses, row, depth);
    return xyz(0.5 + vec3_dot(way, axis_in(poses, row, VEC3_RIGHT)) / (height * 16 / 9),
               0.5 - vec3_dot(way, axis_in(poses, row, VEC3_UP)) / height, depth);
}

static bool shows(const char *poses, size_t row, vec3 point) {
    vec3 place = place_in(poses, row, point);
    return place.z > cell(poses, row, "near") && fabs(place.x - 0.5) < 0.5 &&
           fabs(place.y - 0.5) < 0.5;
}

static vec3 ground_under(const char *poses, size_t row, double x, double y) {
    double height = 2 * half_height_in(poses, row, 1);
    vec3 sight = axis_in(poses, row, xyz((x - 0.5) * height * 16 / 9, (0.5 - y) * height, -1));
    vec3 eye = position_in(poses, row);
    return vec3_along(eye, sight, -eye.y / sight.y);
}

// Round most of a circle of 12 m at 4.8 m/s, far from the origin, and looking ahead.
static const char *lap(const char *more_columns) {
    const char *route = text_of(BASIC "%s\n", more_columns);
    for (int i = 0; i < 100; i++) {
        double angle = i * 0.04;
        route = text_of("%s%g,%.4f,7,%.4f,%.3f,-15\n", route, i / 10.0, 300 + 12 * cos(angle),
                        -200 - 12 * sin(angle), angle / DG_DEGREE);
    }
    return route;
}

static void check_every_preset_shows_the_player(const char *route) {
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        const char *name = dg_preset_name(preset), *poses = poses_of(name, route);
        for (size_t row = 0; row < 100; row += 3) {
            vec3 feet = position_in(route, row);
            bool is_good =
                preset == DG_PRESET_FIRST_PERSON
                    ? vec3_distance(position_in(poses, row), vec3_along(feet, VEC3_UP, 1.65)) < 1e-6
                    : shows(poses, row, vec3_along(feet, VEC3_UP, 1));
            if (!is_good || cell(poses, row, "cut") != 0)
                cr_assert_fail("%s loses the player on row %zu", name, row);
        }
    }
}

Test(driving, every_preset_shows_the_player_from_the_basic_columns) {
    check_every_preset_shows_the_player(lap(""));
}

Test(driving, every_preset_still_shows_the_player_with_an_idle_wheel) {
    check_every_preset_shows_the_player(lap(",zoom"));
}

Test(driving, a_body_faces_the_yaw_unless_it_has_a_rotation) {
    const char *poses =
        poses_of("chase", BASIC ",body_yaw,cut\n0,0,0,0,90,0\n1,0,0,0,90,0,180,1\n");
    double distance = dg_rig_preset(DG_PRESET_CHASE, NULL).chase.distance;
    CHECK_NEAR(cell(poses, 0, "x"), distance, 1e-5);
    CHECK_NEAR(cell(poses, 1, "z"), -distance, 1e-5);
}

Test(driving, a_body_turns_by_angles_or_by_a_quaternion) {
    quat q = dg_quat_yaw_pitch_roll(50 * DG_DEGREE, 20 * DG_DEGREE, -110 * DG_DEGREE);
    const char *poses =
        poses_of("first-person --set first_person.socket=true",
                 text_of(BASIC ",body_yaw,body_pitch,body_roll,body_qx,body_qy,body_qz,body_qw\n"
                               "0,0,0,0,0,0,50,20,-110\n1,0,0,0,0,0,,,,%.9f,%.9f,%.9f,%.9f\n",
                         q.x, q.y, q.z, q.w));
    for (size_t row = 0; row < 2; row++)
        CHECK_VEC_NEAR(axis_in(poses, row, xyz(1, 2, 3)), quat_rotate(q, xyz(1, 2, 3)), 1e-5);
}

Test(driving, up_is_followed_through_a_loop_and_kept_when_empty) {
    const char *poses = poses_of("third-person", BASIC ",up_x,up_y,up_z\n0,0,0,0,0,0,0,0,2\n"
                                                       "1,0,0,0,0,0,0,-1,0\n2,0,0,0,0,0\n");
    CHECK_VEC_NEAR(position_in(poses, 0), xyz(0, -4, 1.5), 1e-5);
    CHECK_VEC_NEAR(position_in(poses, 1), xyz(0, -1.5, -4), 1e-5);
    CHECK_VEC_NEAR(position_in(poses, 2), xyz(0, -1.5, -4), 1e-5);
}

Test(driving, notches_of_zoom_add_up_within_the_rigs_limits) {
    const char *poses = poses_of("mmo", BASIC ",zoom\n0,0,0,0,0,0,1\n1,0,0,0,0,0\n"
                                              "2,0,0,0,0,0,50\n3,0,0,0,0,0,-1\n");
    const double distances[] = {7, 7, 2, 3};
    for (size_t row = 0; row < 4; row++) CHECK_NEAR(cell(poses, row, "z"), distances[row], 1e-5);
}

Test(driving, a_blend_narrows_the_zoom_gradually_also_when_the_route_has_an_up) {
    const char *header = BASIC ",zoom,rig,up_x,up_y,up_z";
    const char *plain = poses_of("mmo", held(header, "0,0,0,0,0,-10", "0,0,0,0,0,,shoulder", 1));
    const char *upright =
        poses_of("mmo", held(header, "0,0,0,0,0,-10", "0,0,0,0,0,,shoulder,0,1,0", 1));
    CHECK_NEAR(cell(plain, 0, "z"), 18, 1e-5);
    CHECK_NEAR(cell(upright, 1, "z"), cell(plain, 1, "z"), 1e-5);
}

Test(driving, a_strategy_view_stays_above_a_roof_and_ignores_the_yaw_of_a_basic_route) {
    write_file("hut.obj", "v -90 0 -90\nv -90 0 90\nv 90 0 90\nv 90 0 -90\nf 1 2 3 4\n"
                          "v 5 3 -5\nv 5 3 5\nv 15 3 5\nv 15 3 -5\nf 5 6 7 8\n");
    const char *poses =
        poses_of("rts --level hut.obj", held(BASIC, "0,0,0,40,0", "10,0,0,90,0", 30));
    CHECK_NEAR(cell(poses, 30, "y"), cell(poses, 0, "y"), 1e-4);
    CHECK(shows(poses, 30, xyz(10, 1, 0)));
    CHECK_VEC_NEAR(axis_in(poses, 30, VEC3_RIGHT), VEC3_RIGHT, 1e-5);
}

Test(driving, a_group_holds_every_target_that_has_weight) {
    const char *poses = poses_of("group", BASIC ",x1,y1,z1,radius1,x7,y7,z7,weight7\n"
                                                "0,0,0,0,0,-20,14,0,0,3,-90,0,0,0\n");
    CHECK(shows(poses, 0, xyz(0, 1, 0)) && shows(poses, 0, xyz(17, 1, 0)));
    CHECK(!shows(poses, 0, xyz(-90, 1, 0)));
}

Test(driving, lock_on_takes_the_first_other_target_or_the_one_named) {
    const char *poses = poses_of("lock-on", BASIC ",x2,y2,z2,x3,y3,z3,look_at,cut\n"
                                                  "0,0,0,0,0,0,9,0,0,-9,0,0\n"
                                                  "1,0,0,0,0,0,9,0,0,-9,0,0,3,1\n");
    CHECK(shows(poses, 0, xyz(9, 1, 0)) && !shows(poses, 0, xyz(-9, 1, 0)));
    CHECK(shows(poses, 1, xyz(-9, 1, 0)) && !shows(poses, 1, xyz(9, 1, 0)));
}

#define NO_INERTIA " --set flight.move_half_life=0 --set flight.speed=10"

Test(driving, a_flight_takes_off_from_the_players_head_and_turns_with_the_route) {
    const char *poses = poses_of("fly" NO_INERTIA " --set flight.invert_yaw=true", BASIC
                                 ",fly_forward,fly_up,fly_right,fly_boost,cut\n"
                                 "0,1,2,3,90,0\n1,1,2,3,90,0,1\n1,1,2,3,-180,0\n"
                                 "2,1,2,3,180,0,,,1\n3,1,2,3,180,0,,0.5,,1\n4,1,2,3,0,0,,,,,1\n");
    const vec3 eyes[] = {{1, 3.5, 3},   {-9, 3.5, 3},   {-9, 3.5, 3},
                         {-19, 3.5, 3}, {-19, 23.5, 3}, {1, 3.5, 3}};
    for (size_t row = 0; row < 6; row++) CHECK_VEC_NEAR(position_in(poses, row), eyes[row], 1e-4);
}

Test(driving, a_flight_rolls_and_stops_at_the_level) {
    write_file("wall.obj", "v -50 -50 -5\nv 50 -50 -5\nv 0 50 -5\nf 1 2 3\n");
    const char *poses =
        poses_of("flight --level wall.obj --set flight.turn_half_life=0 "
                 "--set flight.roll_speed=90deg/s",
                 held(BASIC ",fly_forward,fly_roll", "0,0,0,0,0", "0,0,0,0,0,1,1", 10));
    CHECK_VEC_NEAR(axis_in(poses, 10, VEC3_UP), VEC3_RIGHT, 1e-4);
    CHECK_NEAR(cell(poses, 10, "z"), -5 + 0.3, 0.01);
}

Test(driving, a_strategy_view_pans_turns_and_may_stay_behind) {
    const char *rig = "rts --set strategy.pan_speed_near=6 --set strategy.pan_speed_far=6 "
                      "--set strategy.pan_half_life=0 --set strategy.turn_half_life=0 "
                      "--set strategy.turn_speed=90deg/s";
    const char *poses = poses_of(rig, BASIC ",pan_x,pan_y,turn,follow\n0,5,0,5,0,0,,,,0\n"
                                            "1,9,0,5,0,0,1,,,0\n2,9,0,5,0,0,,0.5,,0\n"
                                            "3,9,0,5,0,0,,,1,0\n4,9,0,5,90,0,,,,0\n");
    vec3 start = position_in(poses, 0);
    CHECK_VEC_NEAR(position_in(poses, 1), vec3_add(start, xyz(6, 0, 0)), 1e-4);
    CHECK_VEC_NEAR(position_in(poses, 2), vec3_add(start, xyz(6, 0, -3)), 1e-4);
    CHECK_VEC_NEAR(axis_in(poses, 3, VEC3_RIGHT), VEC3_BACK, 1e-5);
    CHECK_VEC_NEAR(axis_in(poses, 4, VEC3_RIGHT), VEC3_RIGHT, 1e-5);
}

Test(driving, a_strategy_view_zooms_to_the_cursor_and_drags_the_ground) {
    const char *header = BASIC ",cursor_x,cursor_y,zoom,drag";
    const char *poses =
        poses_of("rts", held(header, "0,0,0,0,0,0.7,0.4", "0,0,0,0,0,0.7,0.4,0.3", 10));
    vec3 ground = ground_under(poses, 0, 0.7, 0.4);
    CHECK(cell(poses, 10, "y") < 0.9 * cell(poses, 0, "y"));
    CHECK_VEC_NEAR(ground_under(poses, 10, 0.7, 0.4), ground, 1e-3);

    poses = poses_of("rts", held(header, "0,0,0,0,0,0.7,0.4,,1", "0,0,0,0,0,0.3,0.6,,1", 10));
    CHECK_VEC_NEAR(ground_under(poses, 10, 0.3, 0.6), ground, 1e-3);
}

Test(driving, a_viewer_orbits_with_the_route_and_zooms_by_its_ratio) {
    const char *poses = poses_of("viewer --set viewer.half_life=0 --set viewer.zoom_ratio=2 "
                                 "--set viewer.distance=8 --set follow.pivot_height=1",
                                 BASIC ",zoom\n0,0,0,0,0,0\n1,0,0,0,90,-30,1\n");
    CHECK_VEC_NEAR(position_in(poses, 0), xyz(0, 1, 8), 1e-5);
    CHECK_VEC_NEAR(position_in(poses, 1), xyz(4 * cos(DG_PI / 6), 3, 0), 1e-5);
}

Test(driving, a_platformer_holds_its_height_until_the_player_lands) {
    const char *header = BASIC ",grounded";
    const char *jump = poses_of("platformer", held(header, "0,0,0,0,0,1", "0,1.5,0,0,0,0", 40));
    const char *ledge = poses_of("platformer", held(header, "0,0,0,0,0,1", "0,1.5,0,0,0,", 40));
    CHECK_NEAR(cell(jump, 40, "y"), cell(jump, 0, "y"), 1e-6);
    CHECK_AT_LEAST(cell(ledge, 40, "y"), cell(ledge, 0, "y") + 1);
}

Test(driving, a_platformer_leads_the_way_that_the_player_faces) {
    const char *poses = poses_of("platformer --set planar.focus_distance=2",
                                 BASIC ",facing,cut\n0,0,0,0,0,0,1\n1,0,0,0,0,0,-1,1\n");
    CHECK_NEAR(cell(poses, 0, "x") - cell(poses, 1, "x"), 4, 1e-5);
}

Test(driving, an_orthographic_pose_has_its_height) {
    const char *flat = "shoulder --set lens.projection=orthographic --set lens.height=12.5";
    CHECK(cell(poses_of(flat, STANDING_ROUTE), 0, "height") == 12.5);
    CHECK(cell(poses_of("shoulder", STANDING_ROUTE), 0, "height") == 0);
}

Test(driving, a_bad_optional_cell_names_its_row_and_cause) {
    static const char *const CASES[][3] = {
        {"body_qx,body_qy,body_qz,body_qw", "0,0,0,2",
         "body_qx, body_qy, body_qz and body_qw are not"},
        {"body_qw", "1", "body_qx has no value"},
        {"body_yaw,body_qw", "0,1", "the body has both angles and a quaternion"},
        {"up_x,up_y,up_z", "0,0,0", "up_x, up_y and up_z have no direction"},
        {"x1,y1", "1,2", "z1 has no value"},
        {"x1,y1,z1,weight1", "1,2,3,-1", "weight1 is -1; it must lie between 0 and"},
        {"x1,y1,z1,look_at", "1,2,3,2", "look_at is 2, but the row has no such target"},
        {"x1,y1,z1,look_at", "1,2,3,1.5", "look_at is 1.5, but"},
        {"cursor_x,cursor_y", "960,540", "cursor_x is 960; it must lie between"},
        {"drag", "1", "drag needs cursor_x and cursor_y"},
        {"pan_x", "3", "pan_x is 3; it must lie between -1 and 1"},
        {"grounded", "maybe", "grounded is \"maybe\""},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        write_file("r.csv", text_of(BASIC ",%s\n0,0,0,0,0,0,%s\n", CASES[i][0], CASES[i][1]));
        refuses(RUN "third-person", text_of("r.csv:2: %s", CASES[i][2]));
    }
}
