// A lens that the frame zooms.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(lens_zoom);

static double doublings(void) { return log2(tan(p->sample.lens.fov_y / 2.0) / tan(30 * DEG)); }

Test(lens_zoom, closes_half_its_gap_in_a_half_life_and_comes_back_exactly) {
    p->rig.lens_zoom.half_life = 0.25f;
    play_frame(p, TICK);
    p->frame.lens_zoom = -2;
    play_frame(p, 0);
    CHECK(p->sample.lens.fov_y == p->rig.lens.fov_y);
    play_for(p, 0.25);
    CHECK_NEAR(doublings(), -1, 1e-6);
    CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, 0.5, 1e-6);
    p->frame.lens_zoom = 0;
    play_for(p, 8);
    CHECK(p->sample.lens.fov_y == p->rig.lens.fov_y && p->cuts == 0);
}

Test(lens_zoom, trails_a_steady_pull_by_the_same_at_any_frame_rate) {
    p->rig.lens_zoom.half_life = 0.1f;
    for (int rate = 30; rate <= 240; rate *= 2) {
        for (int n = 0; n <= 2 * rate; n++) {
            p->frame.cut = n == 0;
            p->frame.lens_zoom = (float)(0.5 * n / rate);
            play_frame(p, 1.0 / rate);
        }
        CHECK_NEAR(doublings(), 1 - 0.5 * 0.1 / log(2), 1e-5);
    }
}

Test(lens_zoom, the_framing_and_the_guard_go_by_the_zoomed_lens) {
    p->rig.framing.x = 0.25f;
    p->frame.lens_zoom = 1;
    add_box(p, xyz(-9, -9, 20), xyz(9, 9, 21));
    play_frame(p, TICK);
    CHECK_NEAR(doublings(), 1, 1e-6);
    CHECK_NEAR(on_screen(&p->sample, xyz(0, 1.5, 0)).pixel.x, 480, 0.01);
    CHECK_NEAR(p->sample.guard_radius, near_corner_distance(&p->sample), 1e-6);
}

Test(lens_zoom, fades_out_in_a_blend_to_a_rig_that_ignores_it) {
    dg_rig_def cutscene = p->rig;
    cutscene.lens_zoom.share = 0;
    p->frame.lens_zoom = -1;
    play_frame(p, TICK);
    change_to(p, add_rig(p, "cutscene", cutscene), &(dg_transition){.duration = 1});
    play_for(p, 0.5);
    CHECK_NEAR(doublings(), -0.5, 1e-5);
    finish_blend(p);
    CHECK(p->sample.lens.fov_y == p->rig.lens.fov_y);
}

Test(lens_zoom, is_refused_beyond_its_range) {
    const float bad[] = {NAN, 8.5f, -INFINITY};
    for (int i = 0; i < 3; i++) {
        p->frame.lens_zoom = bad[i];
        CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(dg_director_error(p->director), "lens_zoom");
    }
}
