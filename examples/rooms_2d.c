#include <dollygrip/2d.h>
#include <stdio.h>

int main(void) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16); // 16 pixels make a metre
    dg_rig_def rig = dg_2d_rig(DG_PRESET_PLATFORMER, &space);
    rig.lens.height = 180;
    rig.planar.snap_pixels = 4; // each pixel of the art is drawn 4 wide
    rig.region.rooms = (dg_rectangles){2, {{{0, 0}, {320, 180}}, {{320, -180}, {960, 180}}}};

    dg_director *camera = NULL;
    if (dg_director_create(&camera, &rig, NULL, NULL)) {
        fprintf(stderr, "%s\n", dg_last_error()->message);
        return 1;
    }

    dg_2d_frame frame = {.dt = 1.0 / 60, .viewport = {.width = 1280, .height = 720}};
    frame.target = (dg_2d_target){.position = {40, 164}, .facing = 1};
    dg_impulse blast = dg_impulse_preset(DG_IMPULSE_HIT, 1, &space);
    dg_2d_view view = {0};
    for (int i = 0; i < 600; i++) { // the hero runs through the door to the far wall
        frame.target.position.x += 90 * frame.dt;
        if (i == 300) dg_director_add_impulse(camera, &blast);
        if (dg_2d_update(camera, &frame, &view)) puts(dg_last_error()->message);
        // Draw from view.snapped_center, view.zoom and view.angle; cull with view.visible.
    }
    printf("room %u, centre (%.0f, %.0f), zoom %.0f\n", view.room, view.snapped_center.x,
           view.snapped_center.y, view.zoom);
    dg_director_destroy(camera);
    return 0;
}
