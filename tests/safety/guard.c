// The director remembers its last guard, so each thing that the guard depends on changes alone.
#include "support/fixture.h"

PLAYGROUND_SUITE(guard);

static void check_guard_holds_the_near_plane(void) {
    play_frame(p, TICK);
    CHECK_NEAR(p->sample.guard_radius, near_corner_distance(&p->sample), 1e-6);
}

Test(guard, follows_each_change_of_the_lens_and_the_viewport) {
    dg_camera camera = {.lens = p->rig.lens};
    p->rig.recipe = DG_RECIPE_EXTERNAL;
    p->frame.external = &camera;
    camera.lens.height = 2;
    check_guard_holds_the_near_plane();
    camera.lens.near_clip = 0.5f;
    check_guard_holds_the_near_plane();
    camera.lens.fov_y = 2;
    check_guard_holds_the_near_plane();
    p->frame.viewport.width *= 2;
    check_guard_holds_the_near_plane();
    camera.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    check_guard_holds_the_near_plane();
    camera.lens.height = 3;
    check_guard_holds_the_near_plane();
}

Test(guard, follows_an_edit_of_the_least_radius) {
    add_box(p, xyz(-9, -9, 3), xyz(9, 9, 4));
    play_frame(p, TICK);
    p->rig.collision.radius = 0.75f;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, NULL, NULL));
    play_frame(p, TICK);
    CHECK(p->sample.guard_radius == 0.75f);
    CHECK_AT_LEAST(clearance(p, p->sample.position), 0.75);
}
