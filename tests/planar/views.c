// The 2D view of a sample, and the zoom of a 2D frame.
#include "planar/stage.h"

Test(views, any_flat_sample_has_a_2d_view_and_no_other_does) {
    playground *p = rigid_stage();
    p->rig.planar.roll = 0.5f;
    stand_at(p, 3, 2);
    dg_2d_view view;
    CHECK_OK(dg_2d_view_of(&p->sample, &view));
    CHECK_VEC_NEAR(xyz(view.center.x, view.center.y, view.angle), xyz(3, 2, 0.5), 1e-6);
    CHECK_NEAR(view.zoom, 1080.0 / 9, 1e-4);
    CHECK_NEAR(view.visible.max.x, 3 + 8 * cos(0.5) + 4.5 * sin(0.5), 1e-5);
    p->sample.lens.projection = DG_PROJECTION_PERSPECTIVE;
    CHECK_STATUS(dg_2d_view_of(&p->sample, &view), DG_ERROR_ARGUMENT);
    playground_free(p);
}

Test(views, a_zoomed_2d_frame_shows_more_and_keeps_to_its_room) {
    playground *p = room_stage(100, 100);
    dg_2d_frame frame = {.viewport = p->frame.viewport, .lens_zoom = 1};
    dg_2d_view view;
    CHECK_OK(dg_2d_update(director_of(p), &frame, &view));
    CHECK_NEAR(view.zoom, 1080.0 / 18, 1e-4);
    CHECK_VEC_NEAR(xyz(view.center.x, view.center.y, 0), xyz(16, 9, 0), 1e-5);
    playground_free(p);
}
