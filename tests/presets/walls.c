// Presets of more than one subject, where walls and roofs leave no room for their usual shot.
#include "support/fixture.h"
#include "support/random.h"

PLAYGROUND_SUITE(walls);

static dg_target pair[2];

static void stage(dg_preset preset, double ground) {
    playground_free(p);
    p = playground_new(preset);
    pair[0] = (dg_target){.id = 0};
    pair[1] = (dg_target){.id = 1};
    p->frame.targets = pair;
    p->frame.target_count = 2;
    add_box(p, xyz(-400, ground - 5, -400), xyz(400, ground, 400));
    CHECK_OK(dg_director_set_base(director_of(p), &(dg_request){.roles.look_at = 1}));
}

static bool shows(int member, double height) {
    vec3 point = vec3_along(pair[member].position, VEC3_UP, height);
    return on_screen(&p->sample, point).side == DG_SCREEN_INSIDE &&
           sight_is_clear(p, p->sample.position, point);
}

// Plays a frame with no cut, and returns the eye's speed.
static double eye_speed(void) {
    vec3 before = p->sample.position;
    play_frame(p, TICK);
    CHECK(p->cuts == 0);
    return p->sample.cut ? 0 : vec3_distance(before, p->sample.position) / TICK;
}

// 10 m square and 3 m high, with a door 2 m wide at x = 4.
static void add_house(void) {
    add_box(p, xyz(0, 3, -16), xyz(10, 3.3, -6));
    add_box(p, xyz(0, 0, -16), xyz(0.3, 3, -6));
    add_box(p, xyz(9.7, 0, -16), xyz(10, 3, -6));
    add_box(p, xyz(0, 0, -16), xyz(10, 3, -15.7));
    add_box(p, xyz(0, 0, -6.3), xyz(3, 3, -6));
    add_box(p, xyz(5, 0, -6.3), xyz(10, 3, -6));
}

Test(walls, a_group_follows_its_heaviest_member_through_a_door_and_back) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        rng r = {seed};
        stage(DG_PRESET_GROUP, 0);
        add_house();
        pair[0].weight = 3;
        pair[1].position = xyz(random_between(&r, -12, -2), 0, random_between(&r, -20, 5));
        vec3 inside = xyz(random_between(&r, 1, 9), 0, random_between(&r, -15, -8));
        for (int i = 0; i < 900; i++) {
            double t = i * TICK, share = dg_clamp(2 - fabs(t - 5) * 2 / 3, 0, 1);
            vec3 path = xyz(4, 0, 3.5 * (dg_clamp(t - 8, 0, 3) - fmin(t, 2)));
            pair[0].position = vec3_lerp(path, inside, share);
            CHECK_AT_MOST(eye_speed(), 50);
            CHECK(shows(0, 1));
        }
        CHECK(shows(1, 1));
    }
}

Test(walls, a_group_climbs_to_see_both_sides_of_a_tall_wall) {
    stage(DG_PRESET_GROUP, 0);
    add_box(p, xyz(-0.2, 0, -40), xyz(0.2, 8, -5));
    for (int i = 0; i < 600; i++) {
        pair[0].position = xyz(-2, 0, -2 * i * TICK);
        pair[1].position = xyz(2, 0, -2 * i * TICK);
        CHECK_AT_MOST(eye_speed(), 30);
        CHECK(shows(0, 1) && (i < 360 || shows(1, 1)));
    }
}

Test(walls, a_lock_on_backed_against_a_wall_shows_a_solid_player_and_any_enemy) {
    for (int radius = 0; radius <= 3; radius++) {
        stage(DG_PRESET_LOCK_ON, 0);
        add_box(p, xyz(-30, 0, 0.4), xyz(30, 10, 1));
        pair[1].is_centered = true;
        pair[1].radius = (float)radius;
        for (int i = 0; i < 400; i++) {
            pair[0].position.z = fmin(2 * i * TICK - 5, 0);
            pair[1].position = xyz(0, fmax(2 * radius, 1), pair[0].position.z - 4);
            CHECK_AT_MOST(eye_speed(), 30);
            CHECK(shows(0, 1.5) && shows(1, 0) && p->sample.subject_fade == 0);
            CHECK_AT_MOST(p->sample.lens.fov_y, 100.001 * DEG);
        }
        CHECK(shows(0, 0.9));
    }
}

Test(walls, a_lock_on_looks_over_a_ledge_at_an_enemy_below) {
    stage(DG_PRESET_LOCK_ON, -10);
    add_box(p, xyz(-9, -10, -0.5), xyz(9, 0, 20));
    for (int i = 0; i < 360; i++) {
        pair[1].position = xyz(0, fmax(-3 * i * TICK, -10), -4);
        CHECK_AT_MOST(eye_speed(), 15);
        CHECK(shows(0, 1.2));
    }
    CHECK(shows(1, 1) && p->sample.visible == 1);
}

Test(walls, a_map_view_climbs_onto_a_roof_of_any_height_without_a_cut) {
    for (int height = 20; height <= 80; height += 10) {
        stage(DG_PRESET_RTS, 0);
        add_box(p, xyz(-30, height - 1, -80), xyz(30, height, -30));
        dg_strategy map = dg_strategy_default(NULL);
        p->frame.strategy = &map;
        dg_strategy_input input = {.pan.y = 1, .scene = p->frame.scene};
        for (int i = 0; i < 400; i++) {
            CHECK_OK(dg_strategy_apply(&map, &input, TICK));
            CHECK_AT_MOST(eye_speed(), 100);
        }
    }
}

Test(walls, an_isometric_view_clears_a_hill_and_hears_from_beside_its_subject) {
    p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    add_box(p, xyz(20, 0, 40), xyz(60, 25, 60));
    for (int i = 0; i < 600; i++) {
        p->hero.position.x += 5 * TICK;
        play_frame(p, TICK);
        vec3 pivot = vec3_along(p->hero.position, VEC3_UP, 1.5);
        CHECK_NEAR(on_screen(&p->sample, pivot).pixel.x, 960, 0.01);
        CHECK_NEAR(vec3_distance(p->sample.listener.pose.position, pivot), 4, 1e-6);
    }
}

Test(walls, a_group_in_a_low_hall_stays_under_its_roof_and_keeps_everyone) {
    stage(DG_PRESET_GROUP, 0);
    add_box(p, xyz(-30, 3, -30), xyz(30, 3.3, 30));
    for (int i = 0; i < 600; i++) {
        pair[1].position.x = 5 - 4 * cos(i * TICK);
        CHECK_AT_MOST(eye_speed(), 30);
        CHECK(shows(0, 1) && shows(1, 1) && p->sample.position.y < 3);
    }
}

Test(walls, a_lock_on_under_a_low_roof_slides_along_the_wall_behind_it) {
    stage(DG_PRESET_LOCK_ON, 0);
    add_box(p, xyz(-30, 0, 0.4), xyz(30, 10, 1));
    add_box(p, xyz(-30, 2.4, -30), xyz(30, 3, 1));
    for (int i = 0; i < 400; i++) {
        pair[0].position.z = fmin(2 * i * TICK - 5, 0);
        pair[1].position.z = pair[0].position.z - 4;
        CHECK_AT_MOST(eye_speed(), 30);
        CHECK(shows(1, 1));
    }
    CHECK(shows(0, 1.2) && p->sample.subject_fade == 0);
}

Test(walls, a_close_map_view_crosses_a_shaft_and_a_roof_without_a_dive_or_a_cut) {
    stage(DG_PRESET_RTS, -40);
    add_box(p, xyz(-99, -40, -10), xyz(99, 0, 99));
    add_box(p, xyz(-99, -40, -200), xyz(99, 0, -14));
    add_box(p, xyz(-30, 11, -60), xyz(30, 12, -30));
    dg_strategy map = dg_strategy_default(NULL);
    map.goal.distance = map.view.distance = map.settings.distance_min;
    p->frame.strategy = &map;
    dg_strategy_input input = {.pan.y = 1, .scene = p->frame.scene};
    while (map.view.focus.z > -80) {
        CHECK_OK(dg_strategy_apply(&map, &input, TICK));
        CHECK_AT_MOST(eye_speed(), 60);
        CHECK_AT_LEAST(p->sample.position.y, 2);
    }
}
