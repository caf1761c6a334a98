// Four players on one screen: a director and an aim for each, and one world and one list of targets
// for all. The third player backs up to a wall, and only that camera moves in.
#include <dollygrip/dollygrip.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 4, WIDTH = 1920, HEIGHT = 1080 };

static void must(dg_status status) {
    if (status == DG_OK) return;
    fprintf(stderr, "%s\n", dg_status_name(status));
    exit(1);
}

static dg_viewport quarter(int player) {
    int column = player % 2, row = player / 2;
    dg_viewport viewport = {.width = WIDTH / 2.0f, .height = HEIGHT / 2.0f};
    viewport.x = (float)column * viewport.width;
    viewport.y = (float)row * viewport.height;
    return viewport;
}

int main(void) {
    dg_world *level = NULL;
    must(dg_world_create(&level, NULL, NULL));
    dg_body wall = {.id = 1, .pose.position = {0, 0, 6}};
    must(dg_world_add_plane(level, &wall, &(dg_vec3){0, 0, -1}, NULL));

    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_director *cameras[PLAYERS];
    dg_aim aims[PLAYERS];
    dg_target heroes[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        heroes[i] = (dg_target){.id = (uint64_t)i + 1, .position = {3.0 * i, 0, 0}};
        aims[i] = dg_aim_default(NULL);
        must(dg_director_create(&cameras[i], &rig, NULL, NULL));
        must(dg_director_set_base(cameras[i], &(dg_request){.roles.follow = heroes[i].id}));
    }

    dg_frame frame = {.dt = 1.0 / 60, .scene = dg_world_scene(level)};
    frame.targets = heroes;
    frame.target_count = PLAYERS;
    dg_sample shots[PLAYERS] = {0};
    for (int tick = 0; tick < 120; tick++) {
        heroes[2].position.z += 2 * frame.dt;
        for (int i = 0; i < PLAYERS; i++) { // each could run on a thread of its own
            frame.aim = &aims[i];
            frame.viewport = quarter(i);
            if (dg_director_update(cameras[i], &frame, &shots[i]) != DG_OK) {
                puts(dg_last_error()->message);
            }
            // Draw shots[i] into shots[i].viewport.
        }
    }

    for (int i = 0; i < PLAYERS; i++) {
        printf("the view at %.0f,%.0f is %.1f m behind its hero at x = %.0f\n", shots[i].viewport.x,
               shots[i].viewport.y, shots[i].position.z - heroes[i].position.z, shots[i].pivot.x);
        dg_director_destroy(cameras[i]);
    }
    dg_world_destroy(level);
    return 0;
}
