// The twins of the shaders, against formulas. tests/render compares them with the GLSL.
#include "support/check.h"

enum { SIDE = DG_EYE_MIN_FACE_SIZE, WALL = 7 };

static const dg_aperture OPEN = {1,
                                 {1e7, 1, 4},
                                 {1e7, 1, 0},
                                 1,
                                 2,
                                 .floor_point = {0, 0.25, 0},
                                 .far_point = {0, 0, -0.5},
                                 .floor_normal = {0, 1, 0},
                                 .far_normal = {0, 0, -1}};
static const dg_view FAR_AWAY = {.options = {{DG_AXIS_X, DG_AXIS_Y, DG_AXIS_NEGATIVE_Z, 1},
                                             .origin = {1e7, 0, 0},
                                             .range = 1000}};
static const dg_perceived LOOKING = {
    .eye.x = 1e7, .forward.z = -1, .fov = (float)DG_PI, .range = 50};

static float cut_distance(const dg_shader_aperture *aperture, float x, float y, float z) {
    float distance = NAN;
    CHECK_OK(dg_shader_cut_distance(aperture, &(dg_vec3){x, y, z}, &distance));
    return distance;
}

Test(shaders, the_aperture_is_a_round_cone_less_its_floor_and_far_end) {
    dg_shader_aperture aperture;
    CHECK_OK(dg_shader_aperture_init(&aperture, &OPEN, &FAR_AWAY));
    CHECK_NEAR(cut_distance(&aperture, 1.25f, 1, 2), -0.25, 1e-6);
    CHECK_NEAR(cut_distance(&aperture, 0, 1, 6), 1, 1e-6);
    CHECK_NEAR(cut_distance(&aperture, 0, 0, 2), 0.25, 1e-6);
    CHECK_NEAR(cut_distance(&aperture, 0, 1, -1), 0.5, 1e-6);

    float exit = 0;
    dg_vec3 normal;
    CHECK_OK(dg_shader_cut_exit(&aperture, &aperture.eye, &(dg_vec3){0, 0, -1}, &exit));
    CHECK_NEAR(exit, 4.5, 6.0 / 65536);
    CHECK_OK(dg_shader_cut_normal(&aperture, &(dg_vec3){1.5f, 1, 2}, &normal));
    CHECK_VEC_NEAR(vec3_widen(normal), vec3_direction(xyz(-1, 0, -0.25), VEC3_UP), 0.02);

    CHECK_OK(dg_shader_aperture_init(&aperture, &(dg_aperture){0}, &FAR_AWAY));
    CHECK_AT_LEAST(cut_distance(&aperture, 0, 0, 0), 0);
}

Test(shaders, the_eye_sees_up_to_a_wall_and_no_surface_that_its_map_lacks) {
    dg_shader_eye eye;
    CHECK_OK(dg_shader_eye_init(&eye, &LOOKING, &FAR_AWAY, SIDE));
    dg_eye_texel map[DG_EYE_FACES * SIDE * SIDE];
    for (int i = 0; i < DG_EYE_FACES * SIDE * SIDE; i++) map[i] = (dg_eye_texel){3, WALL};
    bool seen = false;
    CHECK(dg_shader_sees_point(&eye, map, &(dg_vec3){2.99f, 2.99f, -2.99f}, &seen) == DG_OK &&
          seen);
    CHECK(dg_shader_sees_point(&eye, map, &(dg_vec3){1, 1, -3}, &seen) == DG_OK && !seen);
    dg_vec3 on_wall = {1, 1, -3}, facing = {0, 0, 1};
    CHECK(dg_shader_sees_surface(&eye, map, &on_wall, &facing, WALL, &seen) == DG_OK && seen);
    CHECK(dg_shader_sees_surface(&eye, map, &on_wall, &facing, WALL + 1, &seen) == DG_OK && !seen);
    facing.z = -1;
    CHECK(dg_shader_sees_surface(&eye, map, &on_wall, &facing, WALL, &seen) == DG_OK && !seen);

    float share = NAN;
    CHECK(dg_shader_in_field(&eye, &on_wall, &share) == DG_OK && share == 1);
    CHECK(dg_shader_in_field(&eye, &(dg_vec3){1, 0, 0.01f}, &share) == DG_OK && share == 0);
    CHECK(dg_shader_in_field(&eye, &(dg_vec3){0, 0, -50}, &share) == DG_OK && share == 0);
}

Test(shaders, bad_input_is_refused_and_changes_nothing) {
    dg_shader_aperture aperture = {.fillet = 9};
    dg_aperture bad = OPEN;
    bad.hull_radius = NAN;
    CHECK_STATUS(dg_shader_aperture_init(&aperture, &bad, &FAR_AWAY), DG_ERROR_ARGUMENT);
    bad = OPEN;
    bad.hull.x = 0;
    CHECK_STATUS(dg_shader_aperture_init(&aperture, &bad, &FAR_AWAY), DG_ERROR_CAPACITY);
    CHECK(aperture.fillet == 9);

    dg_shader_eye eye = {0};
    dg_eye_texel texel = {0};
    bool seen = false;
    dg_vec3 point = {0, 0, -1};
    CHECK_STATUS(dg_shader_eye_init(&eye, &LOOKING, &FAR_AWAY, SIDE - 1), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_shader_sees_point(&eye, &texel, &point, &seen), DG_ERROR_ARGUMENT);
    CHECK_OK(dg_shader_eye_init(&eye, &LOOKING, &FAR_AWAY, SIDE));
    CHECK_STATUS(dg_shader_eye_texel(&eye, DG_EYE_FACES, &point, 1, &texel), DG_ERROR_ARGUMENT);
    point.x = INFINITY;
    CHECK_STATUS(dg_shader_sees_point(&eye, &texel, &point, &seen), DG_ERROR_ARGUMENT);
}
