// Regions through blends and shake.
#include "planar/stage.h"

// A fixed camera in the same region.
static dg_rig_def checkpoint(const playground *p, double x, double y, float height, float roll) {
    dg_rig_def rig = p->rig;
    rig.recipe = DG_RECIPE_FIXED;
    rig.fixed.position = xyz(x, y, 20);
    rig.fixed.roll = roll;
    rig.lens.height = height;
    return rig;
}

static void play_inside(playground *p, const dg_polygon *level, int frames, double run) {
    for (int i = 0; i < frames; i++) {
        vec3 last = p->sample.position;
        stand_at(p, p->hero.position.x + run, p->hero.position.y);
        CHECK(shows_only(&p->sample, level) && !p->sample.cut);
        CHECK(!(p->sample.quality & DG_QUALITY_OUTSIDE_SHOWN));
        CHECK_AT_MOST(vec3_distance(p->sample.position, last), 1.5);
    }
}

Test(holding, a_blend_to_a_corner_never_shows_the_outside) {
    dg_polygon level = box_outline(40, 20);
    for (dg_blend_path path = 0; path < DG_BLEND_PATH_COUNT; path++) {
        playground *p = room_stage(40, 20);
        stand_at(p, 2, 1);
        // Both ends lie along the floor, and the turn between them would dip below it.
        dg_rig_id corner = add_rig(p, "corner", checkpoint(p, 40, 0, 6, (float)DG_PI));
        change_to(p, corner, &(dg_transition){.duration = 2, .path = path});
        play_inside(p, &level, 130, 0);
        check_centre(p, 40 - 3.0 * 16 / 9, 3, 1e-5);
        playground_free(p);
    }
}

Test(holding, an_interrupted_blend_does_not_coast_out) {
    dg_polygon level = box_outline(40, 20);
    playground *p = room_stage(40, 20);
    stand_at(p, 20, 15);
    change_to(p, add_rig(p, "a", checkpoint(p, 20, 0, 9, 0)), &(dg_transition){.duration = 0.5f});
    play_inside(p, &level, 20, 0);
    change_to(p, add_rig(p, "b", checkpoint(p, 40, 0, 9, 0)),
              &(dg_transition){.duration = 2, .keep_velocity = true});
    play_inside(p, &level, 130, 0);
    playground_free(p);
}

Test(holding, a_blend_goes_round_an_inner_corner) {
    playground *p = rigid_stage();
    p->rig.region.polygon = ELL;
    stand_at(p, 55, 15);
    change_to(p, add_rig(p, "top", checkpoint(p, 17, 55, 9, 0)), &(dg_transition){.duration = 3});
    for (int i = 0; i < 300; i++) {
        vec3 last = p->sample.position;
        play_frame(p, TICK);
        CHECK(shows_only(&p->sample, &ELL) && !p->sample.cut);
        CHECK_AT_MOST(vec3_distance(p->sample.position, last), 2.5);
    }
    check_centre(p, 17, 55, 1e-3);
    playground_free(p);
}

Test(holding, a_blend_between_two_regions_is_continuous) {
    playground *p = room_stage(16, 9);
    stand_at(p, 2, 1);
    dg_rig_def next = checkpoint(p, 0, 0, 9, 0);
    next.region.rooms.rects[0] = (dg_rect){{16, 0}, {32, 9}};
    change_to(p, add_rig(p, "next", next), &(dg_transition){.duration = 1});
    dg_polygon both = box_outline(32, 9);
    play_inside(p, &both, 70, 0);
    check_centre(p, 24, 4.5, 1e-6);
    playground_free(p);
}

// ELL as two rooms, which meet at a side or at a floor, or overlap.
static const dg_rect HALLS[] = {{{25, 0}, {60, 20}}, {{0, 0}, {60, 20}}, {{0, 0}, {60, 20}}};
static const dg_rect TOWERS[] = {{{0, 0}, {25, 60}}, {{0, 20}, {25, 60}}, {{0, 0}, {25, 60}}};

Test(holding, a_blend_between_two_rooms_goes_through_their_opening) {
    for (int i = 0; i < 3; i++) {
        playground *p = rigid_stage();
        p->rig.region.rooms = (dg_rectangles){1, {HALLS[i]}};
        stand_at(p, 55, 15);
        dg_rig_def top = checkpoint(p, 17, 55, 9, 0);
        top.region.rooms.rects[0] = TOWERS[i];
        change_to(p, add_rig(p, "top", top), &(dg_transition){.duration = 4});
        play_inside(p, &ELL, 250, 0);
        check_centre(p, 17, 55, 1e-6);
        change_to(p, 0, &(dg_transition){.duration = 4});
        play_inside(p, &ELL, 250, 0);
        playground_free(p);
    }
}

Test(holding, a_slide_lines_up_with_the_opening_of_a_lower_room) {
    playground *p = rigid_stage();
    p->rig.region.rooms = (dg_rectangles){2, {TOWERS[0], HALLS[0]}};
    p->rig.region.room_time = 1;
    stand_at(p, 24, 19);
    play_inside(p, &ELL, 120, 0.05);
    check_centre(p, 33, 15.5, 1e-6);
    play_inside(p, &ELL, 200, -0.05);
    check_centre(p, 17, 19, 1e-6);
    playground_free(p);
}

Test(holding, a_blend_between_two_rooms_stays_inside_wherever_it_is_interrupted) {
    for (int n = 0; n < 36; n++) {
        playground *p = rigid_stage();
        p->rig.region.rooms = (dg_rectangles){1, {HALLS[n % 3]}};
        stand_at(p, 55, 15);
        dg_rig_def top = checkpoint(p, 17, 55, 9, 0);
        top.region.rooms.rects[0] = TOWERS[n % 3];
        const dg_transition slow = {.duration = 2, .keep_velocity = n % 2};
        change_to(p, add_rig(p, "top", top), &slow);
        play_inside(p, &ELL, 20 + 2 * n, 0);
        change_to(p, add_rig(p, "hall", p->rig), &slow);
        play_inside(p, &ELL, n < 18 ? 40 : 125, 0);
        change_to(p, add_rig(p, "top again", top), &slow);
        play_inside(p, &ELL, 125, 0);
        playground_free(p);
    }
}

Test(holding, a_slide_that_is_turned_back_stays_inside) {
    for (int frames = 10; frames < 120; frames += 10) {
        playground *p = rigid_stage();
        p->rig.region.rooms = (dg_rectangles){2, {TOWERS[0], HALLS[0]}};
        p->rig.region.room_time = 2;
        stand_at(p, 17, 50);
        p->hero.position = xyz(55, 10, 0);
        play_inside(p, &ELL, frames, 0);
        p->hero.position = xyz(17, 50, 0);
        play_inside(p, &ELL, 125, 0);
        playground_free(p);
    }
}

// The flag is raised in exactly the frames that show the outside, and there are some.
static void check_outside_is_flagged(playground *p, const dg_polygon *one,
                                     const dg_polygon *other) {
    int flagged = 0;
    for (int i = 0; i < 70; i++) {
        play_frame(p, TICK);
        bool is_flagged = p->sample.quality & DG_QUALITY_OUTSIDE_SHOWN;
        CHECK(is_flagged == !(shows_only(&p->sample, one) || shows_only(&p->sample, other)));
        flagged += is_flagged;
    }
    CHECK_BETWEEN(flagged, 5, 60);
    playground_free(p);
}

Test(holding, a_way_between_rooms_that_are_apart_or_barely_joined_is_flagged) {
    const dg_rect others[] = {{{50, 0}, {90, 20}}, {{40, 17}, {80, 37}}};
    for (int n = 0; n < 4; n++) {
        dg_rect room = others[n % 2];
        dg_polygon first = box_outline(40, 20);
        dg_polygon second = {
            4, {room.min, {room.max.x, room.min.y}, room.max, {room.min.x, room.max.y}}};
        playground *p = room_stage(40, 20);
        p->rig.region.rooms.rects[p->rig.region.rooms.count++] = room;
        p->rig.region.slide_may_cross = true;
        stand_at(p, 20, 10);
        if (n < 2) {
            p->hero.position = xyz(70, 18, 0);
        } else {
            dg_rig_def there = checkpoint(p, 70, 18, 9, 0);
            there.region.rooms = (dg_rectangles){1, {room}};
            change_to(p, add_rig(p, "there", there), &(dg_transition){.duration = 1});
        }
        check_outside_is_flagged(p, &first, &second);
    }
}

Test(holding, a_blend_that_cuts_across_a_polygons_notch_is_flagged) {
    static const dg_polygon WEDGE = {3, {{40, 0}, {120, 0}, {120, 60}}};
    dg_polygon first = box_outline(40, 20);
    playground *p = room_stage(40, 20);
    stand_at(p, 20, 10);
    dg_rig_def there = checkpoint(p, 105, 10, 9, 0);
    there.region.rooms.count = 0;
    there.region.polygon = WEDGE;
    change_to(p, add_rig(p, "there", there), &(dg_transition){.duration = 1});
    check_outside_is_flagged(p, &first, &WEDGE);
}

typedef struct shake_tally {
    int outside, moved, rolled, reduced;
} shake_tally;

static shake_tally shake_in(playground *p, const dg_polygon *level) {
    stand_at(p, 1, 1);
    vec3 rest = p->sample.position;
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 2, NULL);
    hit.zoom = 0.1f;
    CHECK_OK(dg_director_add_impulse(p->director, &hit));
    shake_tally tally = {0};
    for (int i = 0; i < 60; i++) {
        play_frame(p, TICK);
        tally.outside += !shows_only(&p->sample, level);
        tally.moved += vec3_distance(p->sample.position, rest) > 0.02;
        tally.rolled += fabsf(p->sample.rotation.z) > 1e-3f;
        tally.reduced += (p->sample.quality & DG_QUALITY_EFFECTS_REDUCED) != 0;
    }
    CHECK_VEC_NEAR(p->sample.position, rest, 1e-9);
    playground_free(p);
    return tally;
}

Test(holding, shake_on_a_bound_is_felt_but_stays_inside) {
    dg_polygon level = box_outline(40, 20);
    playground *in_polygon = rigid_stage();
    in_polygon->rig.region.polygon = ELL;
    shake_tally tallies[] = {shake_in(room_stage(40, 20), &level), shake_in(in_polygon, &ELL)};
    for (int i = 0; i < 2; i++) {
        CHECK(tallies[i].outside == 0 && tallies[i].reduced > 0);
        CHECK(tallies[i].moved > 10 && tallies[i].rolled > 10);
    }
}

Test(holding, a_room_with_no_play_gets_no_roll_that_would_show_the_outside) {
    dg_polygon level = box_outline(16, 9);
    CHECK(shake_in(room_stage(16, 9), &level).outside == 0);
}

Test(holding, a_switch_lets_shake_cross) {
    dg_polygon level = box_outline(40, 20);
    playground *p = room_stage(40, 20);
    p->rig.bounds.shake_may_cross = true;
    shake_tally tally = shake_in(p, &level);
    CHECK(tally.outside > 10 && tally.reduced == 0);
}

Test(holding, shake_does_not_slide_back_a_view_that_collision_has_moved_out_of_its_room) {
    playground *p = room_stage(40, 20);
    p->rig.collision.enabled = true;
    add_box(p, xyz(-9, -9, -50), xyz(50, 9, 50));
    stand_at(p, 20, 10);
    vec3 rest = p->sample.position;
    CHECK(p->sample.quality & DG_QUALITY_OUTSIDE_SHOWN);
    CHECK_OK(dg_director_add_impulse(
        p->director, &(dg_impulse){.wave = DG_WAVE_PUSH, .hold = 1, .translation = {0.1f, 0, 0}}));
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, rest, 0.11);
    playground_free(p);
}
