// Blends between a perspective lens and an orthographic one.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(projections);

static const vec3 PIVOT = {0, 1.5, 0};

// It shows the hero as large as the third-person preset does.
static dg_rig_id add_isometric(void) {
    p->aim.pitch = -30 * DEG;
    dg_rig_def rig = p->rig;
    rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    rig.lens.height = (float)(8 * tan(30 * DEG));
    return add_rig(p, "flat", rig);
}

static vec3 pixel_of(vec3 point) {
    dg_vec2 pixel = on_screen(&p->sample, point).pixel;
    return xyz(pixel.x, pixel.y, 0);
}

static double size_of_hero(void) {
    return pixel_of(vec3_add(PIVOT, VEC3_RIGHT)).x - pixel_of(PIVOT).x;
}

// Returns the most pixels by which a point beyond the hero moves in a frame.
static double play_holding_size(double seconds) {
    double size = size_of_hero(), most = 0;
    for (int i = 0; i < lround(seconds / TICK); i++) {
        vec3 before = pixel_of(xyz(3, 0, -4));
        play_frame(p, TICK);
        CHECK_NEAR(size_of_hero(), size, 0.05);
        CHECK(on_screen(&p->sample, PIVOT).side == DG_SCREEN_INSIDE && p->cuts == 0);
        most = fmax(most, vec3_distance(pixel_of(xyz(3, 0, -4)), before));
    }
    return most;
}

Test(projections, there_and_back_is_continuous_and_holds_the_subjects_size) {
    add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
    dg_rig_id flat = add_isometric();
    play_frame(p, TICK);
    for (int i = 0; i < 2; i++) {
        change_to(p, i ? 0 : flat, &(dg_transition){.duration = 1});
        CHECK_AT_MOST(play_holding_size(0.03), 3);
        CHECK_AT_MOST(play_holding_size(0.93), 20);
        CHECK_AT_MOST(play_holding_size(0.2), 3);
        CHECK(p->sample.lens.projection ==
              (i ? DG_PROJECTION_PERSPECTIVE : DG_PROJECTION_ORTHOGRAPHIC));
    }
}

Test(projections, it_may_be_interrupted_at_any_time) {
    dg_rig_id flat = add_isometric();
    play_frame(p, TICK);
    for (int i = 0; i < 12; i++) {
        change_to(p, i % 2 ? 0 : flat, &(dg_transition){.duration = 1});
        double size = size_of_hero();
        for (int frame = 0; frame < 10 + 7 * (i % 5); frame++) {
            vec3 before = pixel_of(xyz(3, 0, -4));
            play_frame(p, TICK);
            CHECK_VEC_NEAR(pixel_of(xyz(3, 0, -4)), before, 25);
            CHECK_NEAR(size_of_hero(), size, 0.02 * size);
        }
    }
    finish_blend(p);
    CHECK(p->cuts == 0 && p->sample.lens.near_clip == 0.1f);
}

Test(projections, shots_with_no_subject_blend_too) {
    p->rig = fixed_rig(xyz(0, 2, 8));
    dg_rig_def rig = p->rig;
    rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    dg_rig_id flat = add_rig(p, "flat", rig);
    play_frame(p, TICK);
    change_to(p, flat, &(dg_transition){.duration = 1});
    for (int i = 0; i < 70; i++) {
        vec3 before = pixel_of(xyz(3, 0, -8));
        play_frame(p, TICK);
        CHECK_VEC_NEAR(pixel_of(xyz(3, 0, -8)), before, 8);
    }
    CHECK(p->cuts == 0);
}

Test(projections, from_a_closed_room_to_a_view_from_outside_is_one_cut) {
    add_box(p, xyz(-9, 4, -9), xyz(9, 5, 9));
    for (int side = -1; side <= 1; side += 2) {
        add_box(p, xyz(-9, -1, 8 * side - 1), xyz(9, 5, 8 * side + 1));
        add_box(p, xyz(8 * side - 1, -1, -9), xyz(8 * side + 1, 5, 9));
    }
    add_box(p, xyz(-9, -1, -9), xyz(9, 0, 9));
    dg_rig_id flat = add_isometric();
    play_frame(p, TICK);
    change_to(p, flat, NULL);
    play_for(p, 1);
    CHECK(p->cuts == 1);
}

Test(projections, it_goes_round_a_wall_a_pillar_a_house_or_a_roof_with_the_size_held) {
    static const vec3 OBSTACLES[][2] = {{{-9, 0, 5}, {9, 5, 5.4}},
                                        {{-0.4, 0, 8}, {0.4, 8, 8.8}},
                                        {{-4, 0, 14}, {4, 11, 20}},
                                        {{-9, 5, -9}, {9, 5.4, 9}}};
    for (int i = 0; i < 4; i++) {
        playground_free(p);
        p = playground_new(DG_PRESET_THIRD_PERSON);
        add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
        add_box(p, OBSTACLES[i][0], OBSTACLES[i][1]);
        dg_rig_id flat = add_isometric();
        play_frame(p, TICK);
        double size = size_of_hero();
        for (int frame = 0; frame < 140; frame++) {
            if (frame % 70 == 0) change_to(p, frame ? 0 : flat, &(dg_transition){.duration = 1});
            play_frame(p, TICK);
            CHECK_NEAR(size_of_hero(), size, 0.05 * size);
        }
        CHECK(p->cuts == 0);
    }
}

Test(projections, the_listener_stays_at_the_end_of_the_boom_even_when_interrupted) {
    add_box(p, xyz(-99, -1, -99), xyz(99, 0, 99));
    dg_rig_id flat = add_isometric();
    play_frame(p, TICK);
    vec3 ear = p->sample.position;
    for (int i = 0; i < 6; i++) {
        change_to(p, i % 2 ? 0 : flat, &(dg_transition){.duration = 1});
        for (int frame = 0; frame < (i < 2 ? 70 : 40 - 6 * i); frame++) {
            play_frame(p, TICK);
            CHECK_VEC_NEAR(p->sample.listener.pose.position, ear, 0.05);
            CHECK_AT_MOST(vec3_length(vec3_widen(p->sample.listener.velocity)), 1);
        }
    }
}
