// What a 2D view does when its window or its subject changes all at once.
#include "planar/stage.h"

Test(jumps, a_resize_at_a_levels_edge_shows_nothing_beyond_it) {
    playground *p = room_stage(100, 50);
    p->rig.framing.half_life = 0.5f;
    dg_polygon room = box_outline(100, 50);
    const float widths[] = {1920, 3840, 1080, 2560};
    for (int i = 0; i < 4; i++) {
        p->frame.viewport.width = widths[i];
        stand_at(p, 1, 1);
        CHECK(shows_only(&p->sample, &room));
        if (i < 2) check_centre(p, 4.5 * widths[i] / 1080, 4.5, 1e-4);
    }
    CHECK(p->cuts == 0);
    playground_free(p);
}

Test(jumps, a_teleport_through_the_2d_face_cuts_to_the_subject_inside_its_room) {
    dg_space space = dg_2d_space(DG_2D_Y_DOWN, 16);
    dg_rig_def rig = dg_2d_rig(DG_PRESET_PLATFORMER, &space);
    rig.lens.height = 180;
    rig.follow.teleport_distance = 0;
    rig.region.rooms = (dg_rectangles){1, {{{0, 0}, {2000, 180}}}};
    dg_director *camera = NULL;
    CHECK_OK(dg_director_create(&camera, &rig, NULL, NULL));
    dg_2d_frame frame = {.dt = TICK, .viewport = {.width = 1280, .height = 720}};
    frame.target = (dg_2d_target){.position = {10, 164}};
    dg_2d_view view;
    CHECK_OK(dg_2d_update(camera, &frame, &view));
    frame.target.position.x = 1990;
    frame.target.discontinuity++;
    CHECK_OK(dg_2d_update(camera, &frame, &view));
    CHECK(view.cut == DG_CUT_TELEPORT);
    CHECK_NEAR(view.center.x, 2000 - 160, 1e-3);
    CHECK_OK(dg_2d_update(camera, &frame, &view));
    CHECK(view.cut == DG_CUT_NONE);
    dg_director_destroy(camera);
}
