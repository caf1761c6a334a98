// A picture shows only what the character perceives, whatever the camera has a line to.
#include "rooms.h"

CANVAS_SUITE(sight);

/// Wholly in COVER_BOX's shadow from the hero's eye, and partly in view of a camera to the right.
static const vec3 BEHIND_COVER = {-0.6, 1.5, -6};

static void set_up(scene *out, vec3 enemy) {
    use_boxes((box[]){ROOM_BOX, COVER_BOX}, 2);
    scene_init(out);
    scene_add_enemy(out, enemy);
    out->sample = camera_at(xyz(1.6, 1.5, -2), 0);
}

static int thing_pixels(const scene *set) {
    scene_shoot(set);
    shown drawn = what_is_shown();
    return count_shown(&drawn, RENDER_SHOWS_THING);
}

Test(sight, an_enemy_is_whole_in_the_open_half_behind_an_edge_and_gone_behind_cover) {
    const struct { double x, low, high; } cases[] = {{0.7, 1, 1}, {0, 0.4, 0.5}, {-0.502, 0, 0}};
    for (int i = 0; i < 3; i++) {
        scene set;
        set_up(&set, xyz(cases[i].x, 1.5, -6));
        set.sample = camera_at(xyz(cases[i].x, 1.5, -3.5), 0);
        set.view.face_size = 512;
        double seen = thing_pixels(&set);
        set.view.perceived = NULL;
        CHECK_BETWEEN(seen / thing_pixels(&set), cases[i].low, cases[i].high);
    }
}

Test(sight, only_a_percept_that_grants_a_body_draws_one) {
    scene set;
    set_up(&set, xyz(1, 1.5, -6));
    set.enemy = (dg_percept){ENEMY, DG_PERCEIVED_BY_MEMORY, .grant = DG_GRANT_POSITION};
    CHECK(thing_pixels(&set) == 0);
    set.things[1].pose.position = BEHIND_COVER;
    set.enemy = (dg_percept){ENEMY, DG_PERCEIVED_BY_SENSE, .grant = DG_GRANT_BODY};
    CHECK_AT_LEAST(thing_pixels(&set), 200);
}

Test(sight, dust_is_drawn_while_it_is_evidence_in_sight_and_its_cause_is_not) {
    scene set;
    set_up(&set, xyz(1, 1.5, -6));
    set.perceived.percept_count = 0;
    set.things[1].is_evidence = true;
    CHECK(thing_pixels(&set) == 0);
    set.perceived.evidence = &(dg_evidence){.id = ENEMY};
    set.perceived.evidence_count = 1;
    CHECK_AT_LEAST(thing_pixels(&set), 200);
    set.things[1].is_evidence = false;
    CHECK(thing_pixels(&set) == 0);
}

Test(sight, a_mirror_s_view_shows_no_more_than_the_character_sees) {
    scene set;
    set_up(&set, BEHIND_COVER);
    // From a mirror on the far wall, the enemy stands in front of its cover.
    set.sample = camera_at(xyz(-0.6, 1.5, -7.9), (float)DG_PI);
    photo with = scene_shoot(&set);
    set.thing_count = 1;
    photo without = scene_shoot(&set);
    CHECK(differing_pixels(&with, &without) == 0);
    set.thing_count = 2;
    set.view.perceived = NULL;
    CHECK_AT_LEAST(thing_pixels(&set), 200);
}

Test(sight, what_is_behind_the_character_is_a_bare_shell_or_under_the_veil_nothing) {
    scene set;
    set_up(&set, xyz(1, 1.5, -6));
    set.perceived.forward.z = 1;
    scene_shoot(&set);
    shown drawn = what_is_shown();
    CHECK(count_shown(&drawn, RENDER_SHOWS_SHELL) == PIXEL_COUNT);
    set.view.veiled = true;
    scene_shoot(&set);
    drawn = what_is_shown();
    CHECK(count_shown(&drawn, UINT8_MAX) == 0);
}

Test(sight, a_hidden_enemy_shows_by_its_shadow_on_seen_surfaces_and_by_nothing_else) {
    scene set;
    set_up(&set, xyz(-0.7, 1, -5));
    set.perceived.percept_count = 0;
    render_lamp lamp = {{-1.8, 1.6, -5}, 12, {2, 2, 2}};
    set.view.lamp = &lamp;
    photo with = scene_shoot(&set);
    shown drawn = what_is_shown();
    set.things[1].color = (render_color){0, 1, 0, 1};
    photo recolored = scene_shoot(&set);
    set.thing_count = 1;
    photo without = scene_shoot(&set);

    CHECK(differing_pixels(&with, &recolored) == 0);
    CHECK_AT_LEAST(differing_pixels(&with, &without), 200);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        int x = i % WIDTH, y = i / WIDTH, darker = without.at[y][x][1] - with.at[y][x][1];
        CHECK(darker == 0 || (darker > 0 && drawn.at[y][x] == RENDER_SHOWS_SEEN));
    }
}

Test(sight, a_wall_that_is_cut_away_still_stops_light) {
    use_boxes(&ROOM_BOX, 1);
    scene set;
    scene_init(&set);
    set.thing_count = 0;
    photo unlit = scene_shoot(&set);
    render_lamp lamp = {{0, 1.5, 2}, 12, {2, 2, 2}}; // In the aperture, beyond the back wall.
    set.view.lamp = &lamp;
    photo outside = scene_shoot(&set);
    lamp.position.z = 0.5;
    photo inside = scene_shoot(&set);
    CHECK(differing_pixels(&unlit, &outside) == 0);
    CHECK_AT_LEAST(differing_pixels(&unlit, &inside), 500);
}

/// The first frame after an enemy of this colour has gone, while it was still in the history.
static photo just_after(render_color color, photo *before) {
    scene set;
    set_up(&set, xyz(1, 0.6, -7));
    set.sample.discontinuity = (uint64_t)(color.g * 10);
    set.view.aliased = false;
    set.things[1].color = color;
    for (int i = 0; i < 4; i++) *before = scene_shoot(&set);
    set.things[1].pose.position = BEHIND_COVER;
    return scene_shoot(&set);
}

Test(sight, the_history_keeps_nothing_of_an_enemy_that_has_gone_behind_cover) {
    photo dark, pale;
    photo after_dark = just_after((render_color){0.1f, 0.1f, 0.1f, 1}, &dark);
    photo after_pale = just_after((render_color){1, 1, 1, 1}, &pale);
    CHECK_AT_LEAST(differing_pixels(&dark, &pale), 100);
    CHECK(differing_pixels(&after_dark, &after_pale) == 0);
}
