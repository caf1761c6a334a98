// Non-interference: worlds that differ only in what the character does not perceive look the same.
#include "cave/plan.h"
#include "cave_walk.h"
#include "render/cave.h"
#include "support/random.h"

CANVAS_SUITE(secrecy);

enum { WORLD_COUNT = CAVE_REMOVED + 1, ORBIT_COUNT = 200, ROUTE_STRIDE = 120 };

static void open_worlds(cave_walk *out[WORLD_COUNT]) {
    for (cave_change i = CAVE_UNCHANGED; i <= CAVE_REMOVED; i++)
        out[i] = cave_walk_open((cave_options){.secret = i, .unseen = i});
}

static void close_worlds(cave_walk *worlds[WORLD_COUNT]) {
    for (int i = 0; i < WORLD_COUNT; i++) cave_walk_close(worlds[i]);
}

/// The cave changes those who are never seen. This changes those who are unseen only just now.
static photo shoot_changed(cave_walk *world) {
    const dg_perceived *perceived = dg_perception_result(world->run.sight.perception);
    cave_change change = world->run.cave.options.unseen;
    for (size_t i = world->thing_count - 1; i > 0; i--) {
        render_thing *each = &world->things[i];
        const dg_percept *percept = dg_perceived_find(perceived, each->id);
        if (percept && percept->grant == DG_GRANT_BODY) continue;
        if (change == CAVE_MOVED) each->pose.position.x += 0.5;
        if (change == CAVE_RECOLORED) each->color = MAGENTA;
        if (change == CAVE_REMOVED) *each = world->things[--world->thing_count];
    }
    return cave_walk_shoot(world);
}

static void check_same_camera(const dg_sample *a, const dg_sample *b) {
    const dg_aperture *p = &a->cutaway.aperture, *q = &b->cutaway.aperture;
    CHECK(vec3_equal(a->position, b->position) && a->lens.fov_y == b->lens.fov_y);
    CHECK(a->rotation.x == b->rotation.x && a->rotation.y == b->rotation.y &&
          a->rotation.z == b->rotation.z && a->rotation.w == b->rotation.w);
    CHECK(p->openness == q->openness && p->hull_radius == q->hull_radius &&
          vec3_equal(p->hull, q->hull));
}

Test(secrecy, what_is_not_perceived_changes_no_pose_and_no_pixel_along_the_route) {
    cave_walk *worlds[WORLD_COUNT];
    open_worlds(worlds);
    for (int frame = 0; cave_walk_step(worlds[0]); frame++) {
        for (int i = 1; i < WORLD_COUNT; i++) {
            CHECK(cave_walk_step(worlds[i]));
            check_same_camera(&worlds[0]->run.sample, &worlds[i]->run.sample);
        }
        if (frame % ROUTE_STRIDE != 0 && !wants_every_frame()) continue;
        photo planned = cave_walk_shoot(worlds[0]);
        for (int i = 1; i < WORLD_COUNT; i++) {
            photo changed = shoot_changed(worlds[i]);
            int differing = differing_pixels(&planned, &changed);
            if (differing)
                cr_assert_fail("%d pixels differ in world %d, frame %d", differing, i, frame);
        }
    }
    close_worlds(worlds);
}

/// Where something hidden is close by. Orbits of one place share its eye map.
static const cave_feature PLACES[] = {CAVE_AT_PILLAR, CAVE_AT_SECRET_WALL, CAVE_AT_DEN_WALL,
                                      CAVE_AT_BRANCHES, CAVE_AT_BREAKABLE_WALL};

/// How many pairs of pictures differ. Each orbit takes one changed world, in turn, or else all.
static int differing_orbits(cave_walk *worlds[WORLD_COUNT], int count) {
    rng random = {9};
    int differing = 0;
    for (int orbit = 0; orbit < count; orbit++) {
        cave_feature place = PLACES[orbit * (int)(sizeof PLACES / sizeof *PLACES) / count];
        double yaw = random_between(&random, -180, 180), pitch = random_between(&random, -60, 25);
        for (int i = 0; i < WORLD_COUNT; i++) {
            cave_walk_orbit(worlds[i], place, yaw, pitch);
            check_same_camera(&worlds[0]->run.sample, &worlds[i]->run.sample);
        }
        photo planned = cave_walk_shoot(worlds[0]);
        for (int i = 1; i < WORLD_COUNT; i++) {
            if (i != 1 + orbit % (WORLD_COUNT - 1) && !wants_every_frame()) continue;
            photo changed = shoot_changed(worlds[i]);
            differing += differing_pixels(&planned, &changed) != 0;
        }
    }
    return differing;
}

Test(secrecy, what_is_not_perceived_changes_no_pose_and_no_pixel_from_random_orbits) {
    cave_walk *worlds[WORLD_COUNT];
    open_worlds(worlds);
    CHECK_AT_MOST(differing_orbits(worlds, ORBIT_COUNT), 0);
    close_worlds(worlds);
}

Test(secrecy, with_the_gate_off_the_same_orbits_give_things_away) {
    cave_walk *worlds[WORLD_COUNT];
    open_worlds(worlds);
    for (int i = 0; i < WORLD_COUNT; i++) worlds[i]->view.perceived = NULL;
    int count = wants_every_frame() ? ORBIT_COUNT : 20, differing = differing_orbits(worlds, count);
    cr_log_info("with no gate, %d pairs from %d orbits differ", differing, count);
    CHECK_AT_LEAST(differing, 1);
    close_worlds(worlds);
}

Test(secrecy, a_sealed_room_is_kept_even_with_no_concealing_and_no_perception) {
    cave_walk *worlds[WORLD_COUNT];
    failure why;
    for (cave_change i = CAVE_UNCHANGED; i <= CAVE_REMOVED; i++) {
        worlds[i] = cave_walk_open((cave_options){.secret = i});
        worlds[i]->view.perceived = NULL;
        worlds[i]->draws_player_alone = true;
        cave *drawn = &worlds[i]->run.cave;
        for (size_t k = 0; k < drawn->triangle_count; k++)
            if (drawn->triangles[k].layer == CAVE_CONCEALED)
                drawn->triangles[k].layer = CAVE_CUTTABLE;
        CHECK(renderer_set_cave(worlds[i]->drawer, drawn, &why));
    }
    CHECK_AT_MOST(differing_orbits(worlds, 20), 0);
    close_worlds(worlds);
}

Test(secrecy, a_lamp_in_the_hall_gives_away_nothing_of_the_secret) {
    cave_walk *worlds[WORLD_COUNT];
    render_lamp lamp = {plan_raise(plan_step(plan_centre(CAVE_HALL), 180, 4), 2.4), 16, {2, 2, 2}};
    for (cave_change i = CAVE_UNCHANGED; i <= CAVE_REMOVED; i++) {
        worlds[i] = cave_walk_open((cave_options){.secret = i});
        worlds[i]->view.lamp = &lamp;
    }
    CHECK_AT_MOST(differing_orbits(worlds, 10), 0);
    close_worlds(worlds);
}

Test(secrecy, an_enemy_behind_the_player_shows_only_as_a_shadow_on_what_is_seen) {
    cave_walk *trip = cave_walk_open((cave_options){0});
    trip->view.aliased = true;
    cave_walk_orbit(trip, CAVE_AT_BRANCHES, -100, -25);
    double back = trip->run.now.facing + 180;
    vec3 feet = trip->run.now.row.position;
    render_lamp lamp = {plan_raise(plan_step(feet, back + 40, 2), 1.6), 16, {2, 2, 2}};
    trip->view.lamp = &lamp;
    trip->things[1] = trip->things[0];
    trip->things[1].id = CAVE_DEN_SENTRY;
    trip->things[1].pose.position = plan_step(feet, back + 50, 1.2);
    trip->thing_count = 2;
    photo with = cave_walk_shoot(trip);
    shown drawn;
    CHECK(renderer_read_shown(trip->drawer, 0, (uint8_t *)drawn.at));
    trip->thing_count = 1;
    photo without = cave_walk_shoot(trip);

    CHECK_AT_LEAST(differing_pixels(&with, &without), 50);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        int x = i % WIDTH, y = i / WIDTH, darker = without.at[y][x][1] - with.at[y][x][1];
        bool is_seen = drawn.at[y][x] & (RENDER_SHOWS_SEEN | RENDER_SHOWS_SUBJECT);
        CHECK(darker == 0 || (darker > 0 && is_seen));
    }
    cave_walk_close(trip);
}
