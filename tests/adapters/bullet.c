#include "physics.h"
#include "support/check.h"

static void check_conforms(const dg_space *space, bool compounds) {
    physics *bullet = physics_create();
    physics_add_kit(bullet, space, compounds);
    dg_scene scene = physics_scene_by_group(bullet);
    dg_conformance_report report;
    CHECK_OK(dg_conformance_check(&scene, space, 0, &report, NULL));
    physics_destroy(bullet);
    for (uint32_t i = 0; i < report.fault_count; i++)
        cr_expect_fail("%s", report.faults[i].message);
}

Test(bullet, conforms_with_compound_shapes) { check_conforms(NULL, true); }

Test(bullet, conforms_with_objects_that_share_an_id) { check_conforms(NULL, false); }

Test(bullet, conforms_with_z_up_in_centimetres) {
    check_conforms(&(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}, true);
}

static dg_sample settle_preset(dg_preset preset, const dg_scene *scene, uint64_t ignored) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    dg_director *camera = NULL;
    CHECK_OK(dg_director_create(&camera, &rig, NULL, NULL));
    dg_aim aim = dg_aim_default(NULL);
    dg_target hero = {.ignore = &ignored, .ignore_count = 1};
    dg_frame frame = {.dt = 1.0 / 60, .aim = &aim, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.scene = scene;
    dg_sample shot = {0};
    for (int i = 0; i < 30; i++) CHECK_OK(dg_director_update(camera, &frame, &shot));
    dg_director_destroy(camera);
    return shot;
}

static dg_sample settle(const dg_scene *scene, uint64_t ignored) {
    return settle_preset(DG_PRESET_THIRD_PERSON, scene, ignored);
}

Test(bullet, a_body_with_the_default_groups_is_cut_and_one_in_the_protected_group_is_not) {
    enum { STATIC, DYNAMIC, PROTECTED };
    for (int kind = STATIC; kind <= PROTECTED; kind++) {
        physics *bullet = physics_create();
        physics_add_rigid_box(bullet, 5, (dg_dvec3){0, 0, 2.5}, (dg_vec3){20, 20, 0.5f},
                              kind == DYNAMIC ? 1 : 0, kind == PROTECTED);
        dg_scene scene = physics_scene(bullet);
        dg_sample shot = settle_preset(DG_PRESET_CUTAWAY, &scene, 0);
        CHECK(kind == PROTECTED ? shot.position.z < 2
                                : shot.position.z > 3 && shot.cutaway.aperture.openness == 1);
        CHECK_AT_MOST(settle(&scene, 0).position.z, 2);
        physics_destroy(bullet);
    }
}

Test(bullet, a_wall_stops_the_camera_where_the_built_in_world_does_unless_it_is_ignored) {
    physics *bullet = physics_create();
    physics_add_mesh(bullet, 5, (dg_dvec3[]){{-20, -9, 2}, {20, -9, 2}, {0, 20, 2}}, 1);
    dg_scene scene = physics_scene(bullet);
    dg_world *world = NULL;
    CHECK_OK(dg_world_create(&world, NULL, NULL));
    dg_body wall = {.id = 5, .pose.position.z = 2};
    CHECK_OK(dg_world_add_plane(world, &wall, &(dg_vec3){0, 0, -1}, NULL));

    dg_sample stopped = settle(&scene, 0);
    CHECK_AT_MOST(stopped.position.z, 2);
    CHECK_VEC_NEAR(stopped.position, settle(dg_world_scene(world), 0).position, 0.005);
    CHECK_VEC_NEAR(settle(&scene, 5).position, settle(NULL, 0).position, 1e-6);
    dg_world_destroy(world);
    physics_destroy(bullet);
}

Test(bullet, a_game_may_give_its_own_ids) {
    physics *bullet = physics_create();
    physics_add_mesh(bullet, 5, (dg_dvec3[]){{-20, -9, 2}, {20, -9, 2}, {0, 20, 2}}, 1);
    dg_scene scene = physics_scene_with_wide_ids(bullet);
    dg_hit hit = {0};
    CHECK(scene.sweep(scene.user, &(dg_query){.to.z = 4, .radius = 0.25f}, &hit) == DG_QUERY_HIT);
    CHECK(hit.body == (uint64_t)5 << 32);
    CHECK_AT_LEAST(settle(&scene, hit.body).position.z, 3);
    physics_destroy(bullet);
}
