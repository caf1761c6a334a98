// A small game, valid as C and as C++, which every way of taking the library builds. It prints each
// pose exactly, so that their outputs can be compared.
#ifdef TWO_FILES
#include "dollygrip.h"
#else
#include <dollygrip/dollygrip.h>
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static dg_error error;

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "could not %s: %s\n", what, error.message);
    exit(1);
}

// A fence of leaning triangles, 2 m behind the hero.
static dg_world *build_level(void) {
    enum { COUNT = 40 };
    float corners[COUNT][9];
    for (int i = 0; i < COUNT; i++) {
        float x = (float)(i - 20);
        const float triangle[9] = {x, -1, 2, x + 1.5f, -1, 2.25f, x + 0.5f, 9, 1.75f};
        memcpy(corners[i], triangle, sizeof triangle);
    }
    dg_mesh mesh = {corners[0], 3 * COUNT, 0, NULL, COUNT};
    dg_body body = {1, {{0, 0, 0}, {0, 0, 0, 1}}, 1};
    dg_world *level = NULL;
    require(dg_world_create(&level, NULL, &error) == DG_OK, "create the world");
    require(dg_world_add_mesh(level, &body, &mesh, &error) == DG_OK, "add the mesh");
    return level;
}

static void play(dg_preset preset, const dg_world *level) {
    dg_rig_def rig = dg_rig_preset(preset, NULL);
    dg_director *camera = NULL;
    require(dg_director_create(&camera, &rig, NULL, &error) == DG_OK, "create the director");
    dg_aim aim = dg_aim_default(NULL);
    dg_target hero;
    dg_frame frame;
    memset(&hero, 0, sizeof hero);
    memset(&frame, 0, sizeof frame);
    frame.dt = 1.0 / 60;
    frame.viewport.width = 1920;
    frame.viewport.height = 1080;
    frame.aim = &aim;
    frame.targets = &hero;
    frame.target_count = 1;
    frame.scene = dg_world_scene(level);
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    for (int i = 0; i < 400; i++) {
        hero.position.x = i / 64.0;
        require(dg_aim_set(&aim, i / 64.0, -0.25) == DG_OK, "aim");
        if (i % 100 == 50) require(dg_director_add_impulse(camera, &hit) == DG_OK, "shake");
        dg_sample shot;
        dg_status status = dg_director_update(camera, &frame, &shot);
        require(status == DG_OK, dg_director_error(camera));
        require(shot.position.z < 2.25, "keep the eye in front of the fence");
        printf("%a %a %a %a %a %a %a\n", shot.position.x, shot.position.y, shot.position.z,
               shot.rotation.x, shot.rotation.y, shot.rotation.z, shot.rotation.w);
    }
    dg_director_destroy(camera);
}

int main(void) {
    require(dg_layout_version() == DG_LAYOUT_VERSION, "match the library's layout");
    dg_world *level = build_level();
    play(DG_PRESET_THIRD_PERSON, level);
    play(DG_PRESET_SHOULDER, level);
    dg_world_destroy(level);
    return 0;
}
