#include "groups/cast.h"

static void set_up(void) {
    call_cast(DG_PRESET_GROUP);
    p->frame.scene = NULL;
    p->rig.follow.pivot_height = p->rig.group.min_radius = p->rig.group.pitch = 0;
    p->rig.lens.fov_y = dg_radians(60);
}

TestSuite(fitting, .init = set_up, .fini = dismiss_cast);

// The least gap between a viewport's edge and any of many points on the members' spheres.
static double least_margin(void) {
    enum { POINTS = 600 };
    double least = HUGE_VAL;
    for (uint32_t m = 0; m < p->frame.target_count; m++) {
        for (int i = 0; i < POINTS; i++) {
            vec3 direction = direction_of(i * 2.399963, asin((2 * i + 1.0) / POINTS - 1));
            vec3 at = place_of(vec3_along(cast[m].position, direction, cast[m].radius));
            least = fmin(least, fmin(fmin(at.x, 1 - at.x), fmin(at.y, 1 - at.y)));
        }
    }
    return least;
}

static void check_tight_fit(dg_group_fit fit, dg_projection projection, float width, float size) {
    const vec3 places[] = {{-3, 0, 1}, {4, 1, -2}, {0, 2, 3}};
    const float radii[] = {0.001f, 2, 0.5f};
    p->frame.target_count = 3;
    for (int i = 0; i < 3; i++) {
        cast[i].position = vec3_scale(places[i], size);
        cast[i].radius = radii[i] * size;
    }
    p->frame.viewport.width = width;
    p->rig.lens.projection = projection;
    p->rig.lens.near_clip = 0.01f * size;
    p->rig.lens.far_clip = 1e6f;
    p->rig.framing.x = 0.35f;
    p->rig.framing.y = 0.6f;
    p->rig.group = (dg_group_def){.fit = fit,
                                  .yaw = 0.4f,
                                  .pitch = -0.5f,
                                  .padding = 0.08f,
                                  .distance = 30 * size,
                                  .distance_min = size,
                                  .distance_max = (fit ? 10.f : 900.f) * size,
                                  .fov_y_min = dg_radians(1),
                                  .fov_y_max = dg_radians(179),
                                  .height_min = size,
                                  .height_max = 900 * size};
    restart();
    play_frame(p, TICK);
    CHECK_BETWEEN(least_margin(), 0.08 - 1e-4, 0.08 + 3e-3);
    CHECK_VEC_NEAR(place_of(vec3_scale(xyz(1, 3, 2), size / 3)), xyz(0.35, 0.6, 0), 1e-4);
    CHECK(p->sample.quality == 0);
}

Test(fitting, spheres_just_touch_the_padding_at_any_size_and_aspect_off_centre) {
    const float widths[] = {108, 1920, 10800};
    const float sizes[] = {0.02f, 1, 1000};
    for (int i = 0; i < 9; i++) {
        for (dg_group_fit fit = 0; fit <= DG_GROUP_FIT_BOTH; fit++)
            check_tight_fit(fit, DG_PROJECTION_PERSPECTIVE, widths[i / 3], sizes[i % 3]);
        check_tight_fit(DG_GROUP_FIT_ZOOM, DG_PROJECTION_ORTHOGRAPHIC, widths[i / 3], sizes[i % 3]);
    }
}

Test(fitting, a_lone_sphere_is_dollied_to_where_it_subtends_the_lens) {
    p->frame.target_count = 1;
    p->rig.group.padding = 0;
    cast[0].radius = 5;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 0, 5 / sin(30 * DEG)), 1e-5);
    CHECK(p->sample.quality == 0);
}

Test(fitting, a_lone_point_takes_the_tightest_limit) {
    p->frame.target_count = 1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 0, p->rig.group.distance_min), 1e-9);
    CHECK(p->sample.quality == 0);
    p->rig.group.fit = DG_GROUP_FIT_ZOOM;
    restart();
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(0, 0, p->rig.group.distance), 1e-9);
    CHECK_NEAR(p->sample.lens.fov_y, p->rig.group.fov_y_min, 1e-6);
}

static void settle_with_height(double height) {
    cast[0].position.y = -height / 2;
    cast[1].position.y = height / 2;
    restart();
    play_frame(p, TICK);
}

Test(fitting, both_dollies_first_then_widens_and_then_flags_the_limit) {
    settle_with_height(16);
    CHECK_NEAR(p->sample.position.z, 8 / 0.8 / tan(30 * DEG), 1e-4);
    CHECK_NEAR(p->sample.lens.fov_y, 60 * DEG, 1e-6);
    settle_with_height(36);
    CHECK_NEAR(p->sample.position.z, 30, 1e-9);
    CHECK_NEAR(p->sample.lens.fov_y, 2 * atan(18 / 0.8 / 30), 1e-6);
    CHECK(p->sample.quality == 0);
    settle_with_height(45);
    CHECK_NEAR(p->sample.lens.fov_y, 80 * DEG, 1e-6);
    CHECK(p->sample.quality == DG_QUALITY_FRAMING_LIMITED);
    settle_with_height(60);
    CHECK(p->sample.quality == (DG_QUALITY_FRAMING_LIMITED | DG_QUALITY_FRAMING_LOST));
}

Test(fitting, an_orthographic_view_keeps_its_limit_and_backs_off_from_a_near_member) {
    p->rig.collision.enabled = false;
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    cast[0].position.z = 20;
    cast[1].position.z = -20;
    settle_with_height(45);
    CHECK_NEAR(p->sample.lens.height, 50, 1e-6);
    CHECK_NEAR(p->sample.position.z, 20.1, 1e-6);
    CHECK(p->sample.quality == DG_QUALITY_FRAMING_LIMITED);
}

Test(fitting, the_view_widens_and_tightens_each_by_its_own_half_life) {
    p->frame.target_count = 1;
    p->rig.group.padding = 0;
    p->rig.group.widen_half_life = 0.1f;
    cast[0].radius = 5;
    play_frame(p, TICK);
    cast[0].radius = 10;
    play_frame(p, 0);
    play_for(p, 0.1);
    CHECK_NEAR(p->sample.position.z, 15, 1e-4);
    cast[0].radius = 5;
    play_frame(p, 0);
    play_for(p, 0.5);
    CHECK_NEAR(p->sample.position.z, 12.5, 1e-4);
}

Test(fitting, the_aim_steers_only_when_asked_to) {
    p->aim.yaw = 1;
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), VEC3_FORWARD, 1e-6);
    p->rig.group.use_aim = true;
    restart();
    play_frame(p, TICK);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(1, 0), 1e-6);
}

Test(fitting, limits_in_the_wrong_order_are_refused_by_name) {
    const char *const fields[] = {"group.distance_min", "group.fov_y_min", "group.height_min",
                                  "lock_on.pitch_min"};
    const double values[] = {31, 2, 51, 1};
    for (int i = 0; i < 4; i++) {
        dg_rig_def rig = p->rig;
        float *members[] = {&rig.group.distance_min, &rig.group.fov_y_min, &rig.group.height_min,
                            &rig.lock_on.pitch_min};
        *members[i] = (float)values[i];
        dg_error error;
        CHECK_STATUS(dg_rig_validate(&rig, &error), DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.message, fields[i]);
    }
}
