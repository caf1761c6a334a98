// The platformer preset as it comes, through falls and changes of room.
#include "planar/stage.h"

static playground *in_rooms(dg_rect first, dg_rect second) {
    playground *p = playground_new(DG_PRESET_PLATFORMER);
    p->rig.region.rooms = (dg_rectangles){2, {first, second}};
    return p;
}

static void step_to(playground *p, double x, double y) {
    stand_at(p, x, y);
    CHECK(!(p->sample.quality & DG_QUALITY_OUTSIDE_SHOWN));
    CHECK(on_screen(&p->sample, xyz(x, y + 1, 0)).side == DG_SCREEN_INSIDE);
}

Test(play, a_long_fall_shows_where_it_will_end) {
    for (int top = 10; top <= 60; top += 10) {
        playground *p = playground_new(DG_PRESET_PLATFORMER);
        p->hero.airborne = true;
        for (int i = 0; i < 240; i++) {
            step_to(p, 0, p->hero.position.y - fmin(40 * i * TICK, top) * TICK);
            CHECK_AT_LEAST(p->hero.position.y - (p->sample.position.y - 6), i < 120 ? 1 : 3);
        }
        playground_free(p);
    }
}

Test(play, a_jump_into_the_room_above_moves_the_view_only_as_far_as_shows_it) {
    playground *p = in_rooms((dg_rect){{0, 0}, {40, 14}}, (dg_rect){{0, 14}, {40, 28}});
    step_to(p, 20, 11.5);
    for (int i = 1; i <= 60; i++) {
        p->hero.airborne = i < 60;
        step_to(p, 20, 11.5 + 3 * sin(DG_PI * i / 60));
        CHECK(p->sample.planar.room == 0);
        CHECK_AT_MOST(p->sample.position.y + 6, fmax(14, p->hero.position.y + 2));
    }
    for (int i = 1; i <= 120; i++) {
        p->hero.airborne = i < 40;
        step_to(p, 20, 11.5 + 3 * sin(DG_PI * fmin(i, 40) / 60));
    }
    CHECK(p->sample.planar.room == 1 && p->cuts == 0);
    playground_free(p);
}

Test(play, a_jump_from_just_under_a_seam_comes_back_without_a_swing) {
    playground *p = in_rooms((dg_rect){{0, 0}, {40, 14}}, (dg_rect){{0, 14}, {40, 28}});
    step_to(p, 20, 12.8);
    double start = p->sample.position.y;
    for (int i = 1; i <= 180; i++) {
        p->hero.airborne = i < 60;
        step_to(p, 20, 12.8 + 3 * sin(DG_PI * fmin(i, 60) / 60));
        CHECK(p->sample.planar.room == 0 && p->cuts == 0);
        CHECK_AT_MOST(p->sample.position.y - start, 4);
    }
    CHECK_AT_MOST(p->sample.position.y + 6, p->hero.position.y + 2);
    playground_free(p);
}

Test(play, a_slide_that_would_show_the_outside_is_a_cut) {
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        playground *p =
            in_rooms((dg_rect){{0, 0}, {40, 20}}, (dg_rect){{40, is_wide ? 6 : 15}, {80, 40}});
        for (int i = 0; i < 200; i++) {
            stand_at(p, 30 + 0.1 * i, 16);
            CHECK(!(p->sample.quality & DG_QUALITY_OUTSIDE_SHOWN));
        }
        CHECK(p->cuts == (is_wide ? 0 : 1));
        playground_free(p);
    }
}

Test(play, a_blend_that_is_cancelled_during_a_slide_does_not_jump) {
    for (int trial = 0; trial < 120; trial++) {
        playground *p = in_rooms((dg_rect){{0, 0}, {40, 22}}, (dg_rect){{40, 0}, {80, 44}});
        dg_rig_def close = p->rig;
        close.lens.height = 8;
        dg_rig_id id;
        CHECK_OK(dg_director_add_rig(director_of(p), &close, &id, NULL));
        int start = 1 + trial % 40, end = start + (2 << trial / 40);
        for (int i = 0; i < 90; i++) {
            vec3 last = p->sample.position;
            CHECK_OK(dg_director_set_base(p->director,
                                          &(dg_request){.rig = i >= start && i < end ? id : 0}));
            stand_at(p, 39 + 0.125 * i, 1);
            if (i > 0) CHECK_VEC_NEAR(p->sample.position, last, 2);
        }
        playground_free(p);
    }
}

Test(play, a_fall_through_stacked_rooms_stays_in_the_picture) {
    for (int speed = 10; speed <= 40; speed *= 2) {
        playground *p = in_rooms((dg_rect){{0, 0}, {40, 22}}, (dg_rect){{0, -22}, {40, 0}});
        p->hero.airborne = true;
        for (int i = 0; i < 2400 / speed; i++) step_to(p, 20, 20 - speed * i * TICK);
        playground_free(p);
    }
}
