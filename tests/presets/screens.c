// Presets on unusual screens, and through an orthographic lens.
#include "support/playground.h"

static const dg_preset WALKERS[] = {
    DG_PRESET_THIRD_PERSON, DG_PRESET_SHOULDER, DG_PRESET_FOLLOW,
    DG_PRESET_MMO,          DG_PRESET_CHASE,    DG_PRESET_LOCK_ON,
    DG_PRESET_GROUP,        DG_PRESET_RTS,      DG_PRESET_FIRST_PERSON};
enum { WALKER_COUNT = sizeof WALKERS / sizeof *WALKERS };

Test(screens, the_subject_is_whole_and_the_lens_sane_on_any_shape_of_screen) {
    const dg_viewport screens[] = {{0, 0, 390, 844}, {0, 0, 5120, 1440}, {0, 0, 960, 1080}};
    for (int i = 0; i < 3 * WALKER_COUNT; i++) {
        playground *p = playground_new(WALKERS[i / 3]);
        p->frame.viewport = screens[i % 3];
        play_frame(p, TICK);
        double half = tan(p->sample.lens.fov_y / 2.0);
        CHECK_AT_MOST(half, tan(55 * DEG));
        CHECK_AT_MOST(half * screens[i % 3].width / screens[i % 3].height, tan(60 * DEG));
        for (int side = -1; side <= 1 && WALKERS[i / 3] != DG_PRESET_FIRST_PERSON; side += 2)
            CHECK(on_screen(&p->sample, xyz(0.25 * side, 1.4, 0)).side == DG_SCREEN_INSIDE);
        if (WALKERS[i / 3] != DG_PRESET_GROUP)
            CHECK_NEAR(p->sample.aim_advice.sensitivity_scale, 1, 1e-5);
        playground_free(p);
    }
}

Test(screens, an_orthographic_lens_stands_clear_of_the_walls_round_its_subject) {
    for (int i = 0; i < WALKER_COUNT - 1; i++) {
        playground *p = playground_new(WALKERS[i]);
        p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
        p->aim.pitch = 10 * DEG;
        add_box(p, xyz(-9, -1, -9), xyz(9, 0, 9));
        add_box(p, xyz(1, 0, -9), xyz(2, 4, 9));
        play_for(p, 0.5);
        CHECK(on_screen(&p->sample, xyz(0, 1, 0)).side == DG_SCREEN_INSIDE && p->cuts == 0);
        CHECK_AT_MOST(forward_of(&p->sample).y, sin(-19.9 * DEG));
        playground_free(p);
    }
}
