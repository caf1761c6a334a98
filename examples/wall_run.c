// A wall-run roll: the game edits the shot in each frame, and collision still has the last word.
#include <dollygrip/dollygrip.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_world *level = NULL;
    dg_director *camera = NULL;
    dg_body wall = {.id = 1, .pose.position = {0.5, 0, 0}};
    if (dg_world_create(&level, NULL, NULL) ||
        dg_world_add_plane(level, &wall, &(dg_vec3){-1, 0, 0}, NULL) ||
        dg_director_create(&camera, &rig, NULL, NULL)) {
        fprintf(stderr, "%s\n", dg_last_error()->message);
        return 1;
    }

    dg_target hero = {0};
    dg_shot_edit edit = {0};
    dg_frame frame = {.dt = 1.0 / 60, .targets = &hero, .target_count = 1, .edit = &edit};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    frame.scene = dg_world_scene(level);
    dg_sample shot = {0};
    float lean = 0;
    for (int i = 0; i < 120; i++) { // the hero takes to the wall on the right after a second
        hero.position.z -= 6 * frame.dt;
        lean += ((float)(i >= 60) - lean) * (1 - exp2f((float)frame.dt / -0.08f));
        edit.roll = 0.25f * lean;
        edit.offset.x = -0.6f * lean;
        if (dg_director_update(camera, &frame, &shot)) puts(dg_last_error()->message);
    }
    printf("the view has rolled by %.2f radians, at x = %.1f\n", 2 * asinf(shot.rotation.z),
           shot.position.x);
    dg_director_destroy(camera);
    dg_world_destroy(level);
    return 0;
}
