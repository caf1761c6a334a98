// A dolly zoom: the eye draws back as the lens narrows, so only the background changes size.
#include <dollygrip/dollygrip.h>
#include <stdio.h>

int main(void) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    dg_director *camera = NULL;
    if (dg_director_create(&camera, &rig, NULL, NULL)) {
        fprintf(stderr, "%s\n", dg_last_error()->message);
        return 1;
    }

    dg_target hero = {0};
    dg_frame frame = {.dt = 1.0 / 60, .targets = &hero, .target_count = 1};
    frame.viewport = (dg_viewport){.width = 1920, .height = 1080};
    for (int i = 0; i <= 120; i++) {
        float doublings = (float)i / 60;
        frame.edit = &(dg_shot_edit){.distance = doublings, .lens = -doublings};
        dg_sample shot;
        dg_screen_point feet;
        if (dg_director_update(camera, &frame, &shot) ||
            dg_sample_project(&shot, NULL, &hero.position, &feet)) {
            puts(dg_last_error()->message);
        } else if (i % 60 == 0) {
            printf("from %.0f m, the feet are at y = %.0f\n", shot.distance, feet.pixel.y);
        }
    }
    dg_director_destroy(camera);
    return 0;
}
