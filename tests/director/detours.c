// Blends whose way is blocked. The playground checks that the eye passes through nothing.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(detours);

// A wall across z = -5 with a door at x = 0, and behind it a camera that watches the hero.
static void start_in_the_back_room(double door_width) {
    add_box(p, xyz(-30, -1, -30), xyz(30, 0, 30));
    add_box(p, xyz(-30, 0, -5.1), xyz(-door_width / 2, 30, -4.9));
    add_box(p, xyz(door_width / 2, 0, -5.1), xyz(30, 30, -4.9));
    add_box(p, xyz(-30, 2.2, -5.1), xyz(30, 30, -4.9));
    p->hero.position.z = -4;
    change_to(p, add_rig(p, "room", tracking_rig(xyz(3.3, 2.6, -12.3))), NULL);
    play_frame(p, TICK);
}

static void check_at_the_orbits_eye(void) {
    CHECK_VEC_NEAR(p->sample.position, vec3_add(p->hero.position, xyz(0, 1.5, 4)), 1e-3);
}

Test(detours, a_blend_goes_through_the_door_on_any_path_and_keeps_the_subject_on_screen) {
    for (dg_blend_path path = 0; path < DG_BLEND_PATH_COUNT; path++) {
        playground_free(p);
        p = playground_new(DG_PRESET_THIRD_PERSON);
        start_in_the_back_room(1.2);
        change_to(p, 0, &(dg_transition){.duration = 2, .path = path});
        for (int i = 0; i < 120; i++) {
            vec3 before = p->sample.position;
            p->hero.position.z += TICK;
            play_frame(p, TICK);
            CHECK_VEC_NEAR(p->sample.position, before, 0.3);
            CHECK(!(p->sample.quality & DG_QUALITY_FRAMING_LOST));
        }
        CHECK(p->cuts == 0 && !p->sample.blend.active);
        check_at_the_orbits_eye();
    }
}

Test(detours, two_cameras_with_no_subject_blend_round_a_pillar) {
    add_box(p, xyz(-1, -9, -1), xyz(1, 9, 1));
    p->rig = fixed_rig(xyz(-5, 2, 0));
    dg_rig_id beyond = add_rig(p, "", fixed_rig(xyz(5, 2, 0)));
    play_frame(p, TICK);
    change_to(p, beyond, NULL);
    CHECK_NEAR(finish_blend(p), 0.5, 1e-9);
    CHECK(p->cuts == 0);
    CHECK_VEC_NEAR(p->sample.position, xyz(5, 2, 0), 1e-6);
}

Test(detours, a_hitch_that_ends_one_does_not_take_the_eye_through_the_wall_unannounced) {
    p->rig.collision.radius = 0.2f;
    start_in_the_back_room(1.2);
    change_to(p, 0, &(dg_transition){.duration = 0.1f});
    for (int i = 0; i < 8; i++) play_frame(p, 1.0 / 500);
    CHECK(p->sample.blend.active && !sight_is_clear(p, p->sample.position, xyz(0, 1.5, 0)));
    vec3 before = p->sample.position;
    play_frame(p, 0.1);
    CHECK(!p->sample.blend.active);
    CHECK(p->sample.cut || sight_is_clear(p, before, p->sample.position));
}

static void check_cuts_at_the_start(void) {
    change_to(p, 0, NULL);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_BLOCKED && !p->sample.blend.active);
    check_at_the_orbits_eye();
    play_for(p, 1);
    CHECK(p->cuts == 1);
}

Test(detours, a_blend_with_no_way_round_cuts_at_its_start) {
    start_in_the_back_room(0);
    check_cuts_at_the_start();
}

Test(detours, so_does_one_with_too_few_queries_to_look_for_a_way) {
    p->config.query_budget = DG_RESERVED_QUERIES + 15;
    start_in_the_back_room(1.2);
    check_cuts_at_the_start();
}

Test(detours, a_detour_carries_on_through_a_shift_of_the_origin) {
    start_in_the_back_room(1.2);
    change_to(p, 0, &(dg_transition){.duration = 2});
    play_for(p, 0.5);
    vec3 shift = xyz(100, 20, -70);
    vec3 before = vec3_add(p->sample.position, shift);
    CHECK_OK(dg_director_warp(p->director, &(dg_pose){shift, {.w = 1}}));
    for (uint32_t i = 0; i < p->block_count; i++)
        move_block(p, i + 1, vec3_add(p->blocks[i].centre, shift));
    p->hero.position = vec3_add(p->hero.position, shift);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, before, 0.3);
    finish_blend(p);
    CHECK(p->cuts == 0);
    check_at_the_orbits_eye();
}
