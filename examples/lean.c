// The game of hello.c with only the orbit and the boom. Link it with --gc-sections or the like.
#include <dollygrip/dollygrip.h>
#include <stdio.h>

int main(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL); // NULL: Y up, in metres
    rig.orbit.distance = 4.5f;

    const dg_feature *features[] = {dg_feature_orbit(), dg_feature_boom()};
    dg_director_config config = dg_director_config_default();

    dg_world *level = NULL; // or give the camera your own physics
    dg_director *camera = NULL;
    dg_body wall = {.id = 1, .pose.position = {2, 0, 0}};
    if (dg_world_create(&level, NULL, NULL) ||
        dg_world_add_plane(level, &wall, &(dg_vec3){-1, 0, 0}, NULL) ||
        dg_director_create_from(&camera, &rig, &config, features, 2, NULL)) {
        fprintf(stderr, "%s\n", dg_last_error()->message);
        return 1;
    }

    dg_aim aim = dg_aim_default(NULL);
    dg_target hero = {.position = {0, 0, 0}};
    dg_frame frame = {.aim = &aim, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.scene = dg_world_scene(level);
    dg_sample shot = {0};
    for (int i = 0; i < 120; i++) { // the hero runs beside the wall and turns away from it
        frame.dt = 1.0 / 60;
        hero.position.z -= 4 * frame.dt;
        dg_aim_apply(&aim, &(dg_aim_input){.mouse = {-7, 0}}, frame.dt);
        if (dg_director_update(camera, &frame, &shot)) puts(dg_last_error()->message);
        // Draw from shot.position, shot.rotation and shot.lens.
    }
    printf("the eye is at x = %.2f, %.2f m from the hero\n", shot.position.x, shot.distance);
    dg_director_destroy(camera);
    dg_world_destroy(level);
    return 0;
}
