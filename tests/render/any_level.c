// The cutaway on bare triangles. With DG_LEVELS set to a folder, the last tests also play each
// NAME.hug.csv there in its NAME.obj.
#include "level_walk.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

CANVAS_SUITE(any_level);

static shown shown_by(const level_walk *trip) {
    shown read;
    CHECK(renderer_read_shown(trip->drawer, 0, (uint8_t *)read.at));
    return read;
}

static size_t stride_of(size_t sampled) { return getenv("DG_EVERY_FRAME") ? 1 : sampled; }

static void open_the_gate(level_walk *trip) {
    trip->sample.cutaway.aperture = (dg_aperture){0};
    trip->sample.cutaway.window = (dg_window){0};
}

/// How many pictures differ between two mazes that are the same but for what is outside them.
static int leaks(uint64_t seed, bool is_gated) {
    level_walk *a = level_walk_in_maze(seed, 1, DG_PRESET_CUTAWAY);
    level_walk *b = level_walk_in_maze(seed, 2, DG_PRESET_CUTAWAY);
    int differing = 0;
    while (level_walk_step(a) && level_walk_step(b)) {
        CHECK(vec3_equal(a->sample.position, b->sample.position));
        CHECK(a->sample.cutaway.window.immersion == b->sample.cutaway.window.immersion);
        // One round of the jitter, and then two frames together, so that the second has a history.
        if ((!is_gated || a->next > 8) && a->next / 2 % stride_of(is_gated ? 20 : 60) != 0)
            continue;
        if (!is_gated) open_the_gate(a);
        if (!is_gated) open_the_gate(b);
        photo first = level_walk_shoot(a), second = level_walk_shoot(b);
        differing += differing_pixels(&first, &second) > 0;
    }
    level_walk_close(a);
    level_walk_close(b);
    return differing;
}

Test(any_level, what_is_outside_a_maze_changes_no_pose_and_no_pixel) {
    for (uint64_t seed = 1; seed <= 6; seed++) CHECK_NEAR(leaks(seed, true), 0, 0);
}

Test(any_level, with_the_gate_off_the_outside_shows) {
    for (uint64_t seed = 1; seed <= 2; seed++) CHECK_AT_LEAST(leaks(seed, false), 4);
}

static const aabb GROUND = {{-30, 30}, {-1, 0}, {-30, 30}};

static photo settled(level_walk *trip, int what, int *count) {
    trip->view.aliased = true;
    while (level_walk_step(trip)) continue;
    photo taken = level_walk_shoot(trip);
    shown drawn = shown_by(trip);
    *count = count_shown(&drawn, what);
    return taken;
}

Test(any_level, walls_that_hide_nothing_are_not_cut_though_the_aperture_is_open) {
    const aabb lane[] = {GROUND,
                         {{0.4, 1}, {0, 3}, {-9, 9}},
                         {{-1.6, -1.2}, {0, 3}, {1.5, 1.9}},
                         {{-9, 9}, {0, 3}, {-1, -0.4}}};
    level_walk *trip = level_walk_among(lane, 4, 0, -15);
    int caps = 0;
    photo cut = settled(trip, RENDER_SHOWS_CAP, &caps);
    CHECK(trip->sample.cutaway.aperture.openness == 1 && caps == 0);
    open_the_gate(trip);
    photo plain = level_walk_shoot(trip);
    CHECK_AT_MOST(difference(&cut, &plain, WHOLE), 0.01);
    level_walk_close(trip);
}

Test(any_level, a_pillar_that_the_camera_passes_behind_gets_a_window_and_keeps_the_rest) {
    const aabb court[] = {GROUND, {{-0.5, 0.5}, {0, 9}, {1.5, 2.2}}};
    level_walk *trip = level_walk_among(court, 2, 0, -10);
    for (size_t i = 0; i < 90; i++) trip->rows[i].yaw = 90 - (double)i;
    int rim = 0;
    settled(trip, RENDER_SHOWS_CAP, &rim);
    shown drawn = shown_by(trip);
    CHECK(trip->sample.cutaway.window.immersion == 0);
    CHECK_BETWEEN(rim, 20, 0.06 * PIXEL_COUNT);
    CHECK(drawn.at[HEIGHT / 2 + 8][WIDTH / 2] == RENDER_SHOWS_SUBJECT);
    CHECK(drawn.at[0][WIDTH / 2] == RENDER_SHOWS_SEEN && drawn.at[0][0] == 0);
    level_walk_close(trip);
}

Test(any_level, from_inside_a_house_in_the_open_it_shows_the_sky_and_none_of_the_house) {
    const aabb street[] = {GROUND, {{-4, 4}, {0, 5}, {0.5, 8}}, {{-1, 0}, {0, 3}, {1, 2}}};
    level_walk *empty = level_walk_among(street, 2, 0, -5);
    level_walk *furnished = level_walk_among(street, 3, 0, -5);
    int caps = 0;
    photo a = settled(empty, RENDER_SHOWS_CAP, &caps), b = settled(furnished, 0, &(int){0});
    CHECK(differing_pixels(&a, &b) == 0 && shown_by(empty).at[2][WIDTH / 2] == 0);
    CHECK_BETWEEN(caps, 0.02 * PIXEL_COUNT, 0.3 * PIXEL_COUNT);
    level_walk_close(empty);
    level_walk_close(furnished);
}

/// Whether the last box changes a pixel, for a hero who is perceived from this height.
static bool last_box_shows(const aabb *boxes, size_t count, double eye_height) {
    photo taken[2];
    dg_perceived perceived = {.eye.y = eye_height, .forward.z = -1, .fov = 7, .range = 50};
    for (size_t i = 0; i < 2; i++) {
        level_walk *trip = level_walk_among(boxes, count - i, 0, -15);
        trip->view.perceived = &perceived;
        while (level_walk_step(trip)) continue;
        taken[i] = level_walk_shoot(trip);
        level_walk_close(trip);
    }
    return differing_pixels(&taken[0], &taken[1]) > 0;
}

Test(any_level, an_eye_that_is_given_in_a_low_roof_shows_nothing_above_it) {
    const aabb crawlway[] = {
        GROUND, {{-30, 30}, {1.2, 1.3}, {-30, 30}}, {{-1, 1}, {1.3, 3}, {-3, -1}}};
    CHECK(!last_box_shows(crawlway, 3, 1.65));
}

Test(any_level, a_limb_that_pokes_through_a_wall_shows_nothing_beyond_it) {
    const aabb room[] = {GROUND,
                         {{-30, 30}, {0, 9}, {1, 30}},
                         {{0.2, 0.21}, {0, 9}, {-30, 1}},
                         {{0.22, 3}, {0, 3}, {-3, -0.3}}};
    CHECK(!last_box_shows(room, 4, 1.65));
}

Test(any_level, an_eye_that_is_given_against_a_wall_shows_nothing_beyond_it) {
    const aabb room[] = {GROUND,
                         {{-30, 30}, {0, 9}, {1, 30}},
                         {{0.004, 0.006}, {0, 9}, {-30, 1}},
                         {{0.5, 3}, {0, 3}, {-3, -0.3}}};
    CHECK(!last_box_shows(room, 4, 1.65));
}

// The near plane then reaches further than the subject's depth, and into the walls.
Test(any_level, a_wide_lens_close_to_the_hero_in_a_corner_shows_nothing_beyond_it) {
    const aabb room[] = {GROUND,
                         {{-9, 9}, {3, 4}, {-9, 9}},
                         {{-9, -3}, {0, 3}, {-9, 9}},
                         {{-9, 9}, {0, 3}, {-9, -3}},
                         {{0.4, 0.41}, {0, 3}, {-9, 9}},
                         {{-9, 9}, {0, 3}, {0.4, 0.41}},
                         {{0.5, 9}, {0, 3}, {-9, 9}}};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, NULL);
    rig.orbit.distance = 1;
    rig.lens.fov_y = dg_radians(110);
    rig.lens.near_clip = 0.2f;
    level_walk *trips[2];
    for (size_t k = 0; k < 2; k++) {
        trips[k] = level_walk_among(room, 6 + k, 0, 0);
        CHECK_OK(dg_director_edit_rig(trips[k]->director, 0, &rig, NULL, NULL));
        for (size_t i = 0; i < trips[k]->row_count; i++) {
            trips[k]->rows[i].yaw = 1.8 * (double)i;
            trips[k]->rows[i].pitch = 70 * sin(0.013 * (double)i);
        }
    }
    while (level_walk_step(trips[0]) && level_walk_step(trips[1])) {
        if (trips[0]->next % stride_of(15) != 0) continue;
        photo first = level_walk_shoot(trips[0]), second = level_walk_shoot(trips[1]);
        CHECK_NEAR(differing_pixels(&first, &second), 0, 0);
    }
    for (size_t k = 0; k < 2; k++) level_walk_close(trips[k]);
}

static level_walk *isometric_among(const aabb *boxes, size_t count, double pitch) {
    level_walk *trip = level_walk_among(boxes, count, 45, pitch);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, NULL);
    rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    CHECK_OK(dg_director_edit_rig(trip->director, 0, &rig, NULL, NULL));
    return trip;
}

Test(any_level, an_orthographic_lens_caps_no_open_ground) {
    for (int pitch = -60; pitch <= 0; pitch += 15) {
        level_walk *trip = isometric_among(&GROUND, 1, pitch);
        int caps = 0;
        settled(trip, RENDER_SHOWS_CAP, &caps);
        CHECK(trip->sample.lens.projection == DG_PROJECTION_ORTHOGRAPHIC && caps == 0);
        CHECK(shown_by(trip).at[HEIGHT - 1][WIDTH / 2] == RENDER_SHOWS_SEEN);
        level_walk_close(trip);
    }
}

Test(any_level, an_isometric_view_of_a_roofed_room_shows_its_floor_and_nothing_next_door) {
    const aabb house[] = {GROUND,
                          {{-30, 30}, {3, 4}, {-30, 30}},
                          {{-30, -3}, {0, 3}, {-30, 30}},
                          {{3, 3.1}, {0, 3}, {-30, 30}},
                          {{-30, 30}, {0, 3}, {-30, -3}},
                          {{-30, 30}, {0, 3}, {3, 30}},
                          {{3.2, 5}, {0, 2}, {-2, 2}}};
    photo taken[2];
    for (size_t i = 0; i < 2; i++) {
        level_walk *trip = isometric_among(house, 7 - i, -35);
        int room = 0;
        taken[i] = settled(trip, RENDER_SHOWS_SEEN, &room);
        // Seen so, the room has an outline of 41 square metres, in a picture of 167.
        CHECK_BETWEEN(room, 0.19 * PIXEL_COUNT, 0.25 * PIXEL_COUNT);
        level_walk_close(trip);
    }
    CHECK(differing_pixels(&taken[0], &taken[1]) == 0);
}

/// How many pixels show a surface that is in a box.
static int pixels_in(const level_walk *trip, aabb region) {
    static float depths[PIXEL_COUNT];
    CHECK(renderer_read_depth(trip->drawer, 0, depths));
    const dg_lens *lens = &trip->sample.lens;
    dg_quat turn = trip->sample.rotation;
    vec3 forward = quat_forward((quat){turn.x, turn.y, turn.z, turn.w});
    int count = 0;
    for (int i = 0; i < PIXEL_COUNT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        dg_ray ray;
        CHECK_OK(dg_sample_pick(&trip->sample, NULL, &(dg_vec2){(float)x + 0.5f, (float)y + 0.5f},
                                &ray));
        vec3 way = vec3_widen(ray.direction);
        double ahead = 1 / dg_lerp(1 / lens->far_clip, 1 / lens->near_clip, depths[i]);
        vec3 at = vec3_along(trip->sample.position, way, ahead / vec3_dot(way, forward));
        count += dg_within(at.x, region.x[0], region.x[1]) &&
                 dg_within(at.y, region.y[0], region.y[1]) &&
                 dg_within(at.z, region.z[0], region.z[1]);
    }
    return count;
}

Test(any_level, a_lattice_between_the_hero_and_a_buried_camera_leaves_no_shreds) {
    const aabb lattice = {{-4, 4}, {0.3, 4}, {1.45, 1.6}};
    aabb yard[2 + 40 + 20] = {GROUND, {{-9, 9}, {0, 9}, {3.2, 9}}};
    for (int i = 0; i < 40; i++)
        yard[2 + i] = (aabb){{0.2 * i - 4, 0.2 * i - 3.95}, {0, 4}, {1.5, 1.55}};
    for (int i = 0; i < 20; i++)
        yard[42 + i] = (aabb){{-4, 4}, {0.2 * i, 0.2 * i + 0.05}, {1.5, 1.55}};
    level_walk *trip = level_walk_among(yard, sizeof yard / sizeof *yard, 0, -15);
    trip->view.aliased = true;
    trip->row_count = 60;
    for (size_t i = 0; i < trip->row_count; i++) trip->rows[i].yaw = 0.5 * (double)i - 15;
    while (level_walk_step(trip)) {
        CHECK(trip->sample.cutaway.window.immersion == 1);
        level_walk_draw(trip);
        CHECK_NEAR(pixels_in(trip, lattice), 0, 0);
    }
    open_the_gate(trip);
    trip->sample.lens.near_clip = 1.5f;
    level_walk_draw(trip);
    CHECK_AT_LEAST(pixels_in(trip, lattice), 0.1 * PIXEL_COUNT);
    level_walk_close(trip);
}

Test(any_level, a_protected_pillar_is_spared_from_inside_a_wall_if_the_hero_sees_any_of_it) {
    const aabb street[] = {GROUND, {{-9, 9}, {0, 5}, {2.9, 8}}, {{0.8, 1.2}, {0, 3}, {2.4, 2.8}}};
    int hidden[2];
    for (size_t is_protected = 0; is_protected < 2; is_protected++) {
        level_walk *trip = level_walk_among(street, 3, 0, -5);
        trip->level.protected_count = 12 * is_protected;
        failure why;
        CHECK(renderer_set_level(trip->drawer, &trip->level, &why));
        settled(trip, 0, &(int){0});
        shown drawn = shown_by(trip);
        hidden[is_protected] = drawn.at[2][WIDTH - 16];
        level_walk_close(trip);
    }
    CHECK(hidden[0] != RENDER_SHOWS_SEEN && hidden[1] == RENDER_SHOWS_SEEN);
}

Test(any_level, an_entity_shows_only_where_the_hero_sees_it_and_the_veil_hides_the_ground_there) {
    const aabb yard[] = {GROUND, {{0.6, 1.5}, {0, 2.2}, {-0.6, -0.4}}};
    level_walk *trip = level_walk_among(yard, 2, 100, -50);
    trip->thing_count = 2;
    int pixels = 0, ground = 0, veiled = 0;
    trip->things[1] = (render_thing){ENEMY, .pose.position = {-1.5, 0, -1}, .color = MAGENTA};
    settled(trip, RENDER_SHOWS_THING, &pixels);
    CHECK_AT_LEAST(pixels, 50);
    trip->things[1].pose.position = xyz(2, 0, -1.15);
    photo with = settled(trip, RENDER_SHOWS_THING, &pixels);
    trip->thing_count = 1;
    photo without = settled(trip, RENDER_SHOWS_SEEN, &ground);
    CHECK(pixels == 0 && differing_pixels(&with, &without) == 0);
    dg_screen_point unseen;
    CHECK_OK(dg_sample_project(&trip->sample, NULL, &(dg_dvec3){1.1, 0, -0.8}, &unseen));
    CHECK(shown_by(trip).at[(int)unseen.pixel.y][(int)unseen.pixel.x] == RENDER_SHOWS_SEEN);
    trip->view.veiled = true;
    settled(trip, RENDER_SHOWS_SEEN, &veiled);
    CHECK(shown_by(trip).at[(int)unseen.pixel.y][(int)unseen.pixel.x] == 0);
    CHECK_AT_LEAST(veiled, 0.9 * ground);
    trip->view.veiled = false;
    trip->thing_count = 2;
    trip->sample.cutaway = (dg_cutaway_report){0};
    settled(trip, RENDER_SHOWS_THING, &pixels);
    CHECK_AT_LEAST(pixels, 20);
    level_walk_close(trip);
}

static void for_each_level(void (*judge)(level_walk *trip, const char *name)) {
    for (uint64_t seed = 1; seed <= 2 && !getenv("DG_LEVELS"); seed++) {
        level_walk *trip = level_walk_in_maze(seed, 0, DG_PRESET_CUTAWAY);
        judge(trip, "a maze");
        level_walk_close(trip);
    }
    if (!getenv("DG_LEVELS")) return;
    char path[4096];
    glob_t routes;
    snprintf(path, sizeof path, "%s/*.hug.csv", getenv("DG_LEVELS"));
    CHECK(glob(path, 0, NULL, &routes) == 0);
    for (size_t i = 0; i < routes.gl_pathc; i++) {
        const char *played = routes.gl_pathv[i];
        snprintf(path, sizeof path, "%.*s.obj", (int)(strlen(played) - strlen(".hug.csv")), played);
        level_walk *trip = level_walk_in_files(path, played, DG_PRESET_CUTAWAY);
        judge(trip, path);
        level_walk_close(trip);
    }
    globfree(&routes);
}

static bool is_clear(const level_walk *trip, vec3 from, vec3 to) {
    dg_hit hit;
    return dg_world_sweep(trip->world, &(dg_query){from, to, .radius = 0}, &hit) == DG_QUERY_CLEAR;
}

/// Draws the view uncut from a point on, since a mesh may have cracks that only pixels fall
/// through.
static bool is_void_from(const level_walk *trip, vec3 point, int x, int y) {
    dg_sample sample = trip->sample;
    dg_screen_point at;
    CHECK_OK(dg_sample_project(&sample, NULL, &point, &at));
    sample.lens.near_clip = at.depth;
    sample.cutaway = (dg_cutaway_report){0};
    render_view view = {.sample = &sample, .viewport = WHOLE, .aliased = true};
    failure why;
    CHECK(
        renderer_draw(trip->drawer, &(render_frame){WIDTH, HEIGHT, &view, .view_count = 1}, &why));
    return shown_by(trip).at[y][x] == 0;
}

/// Whether an eye on this pixel's ray that the hero can see, as a boom's, would have the void
/// there.
static bool boom_would_see_void(const level_walk *trip, int x, int y) {
    dg_ray ray;
    CHECK_OK(
        dg_sample_pick(&trip->sample, NULL, &(dg_vec2){(float)x + 0.5f, (float)y + 0.5f}, &ray));
    vec3 way = vec3_widen(ray.direction);
    for (int draws = 0; draws < 2; draws++) {
        bool was_reached = false;
        for (int i = 0; i < 600; i++) {
            vec3 eye = vec3_along(ray.origin, way, 0.02 * i);
            bool is_reached = (i == 0 && trip->sample.cutaway.window.immersion < 1) ||
                              is_clear(trip, trip->sample.cutaway.sight, eye);
            if (is_reached && (draws ? !was_reached && is_void_from(trip, eye, x, y)
                                     : is_clear(trip, eye, vec3_along(eye, way, 1000))))
                return true;
            was_reached = is_reached;
        }
    }
    return false;
}

static int hero_alone(const level_walk *trip) {
    dg_sample sample = trip->sample;
    sample.cutaway = (dg_cutaway_report){0};
    render_view view = trip->view;
    view.sample = &sample;
    sketch(
        (render_frame){.views = &view, .view_count = 1, .things = trip->things, .thing_count = 1});
    shown drawn = what_is_shown();
    return count_shown(&drawn, RENDER_SHOWS_SUBJECT);
}

static void judge_hero_and_void(level_walk *trip, const char *name) {
    trip->view.aliased = true;
    double worst = 0;
    while (level_walk_step(trip)) {
        if (trip->next % stride_of(30) != 0) continue;
        level_walk_draw(trip);
        shown drawn = shown_by(trip);
        double hidden = 1 - (double)count_shown(&drawn, RENDER_SHOWS_SUBJECT) / hero_alone(trip);
        cr_expect(hidden <= 0.01, "%s: row %zu hides %.1f%%", name, trip->next, 100 * hidden);
        worst = fmax(worst, hidden);
        for (int i = 0; i < PIXEL_COUNT; i++)
            if (drawn.at[i / WIDTH][i % WIDTH] == 0 &&
                !boom_would_see_void(trip, i % WIDTH, i / WIDTH))
                cr_expect_fail("%s: row %zu shows the void at %d, %d", name, trip->next, i % WIDTH,
                               i / WIDTH);
    }
    cr_log_info("%s: at worst %.2f%% of the hero is hidden", name, 100 * worst);
}

Test(any_level, the_hero_is_whole_and_the_void_shows_only_where_it_would_to_a_boom) {
    for_each_level(judge_hero_and_void);
}

enum { SMALL_WIDTH = 96, SMALL_HEIGHT = 54, SMALL_COUNT = SMALL_WIDTH * SMALL_HEIGHT };

typedef struct layout {
    uint8_t shows[SMALL_COUNT];
    float depths[SMALL_COUNT];
} layout;

// A pixel has changed if it has become or ceased to be a cap, or is half as far again.
static double changed_share(const layout *a, const layout *b) {
    int changed = 0;
    for (int i = 0; i < SMALL_COUNT; i++) {
        bool was_cap = a->shows[i] == RENDER_SHOWS_CAP, is_cap = b->shows[i] == RENDER_SHOWS_CAP;
        bool leaps = fmaxf(a->depths[i], b->depths[i]) > 1.5f * fminf(a->depths[i], b->depths[i]);
        changed += was_cap != is_cap || (!is_cap && leaps);
    }
    return (double)changed / SMALL_COUNT;
}

static void judge_calm(level_walk *trip, const char *name) {
    static layout now, last;
    trip->view.aliased = true;
    trip->view.viewport = (dg_viewport){0, 0, SMALL_WIDTH, SMALL_HEIGHT};
    double worst = 0, sum = 0;
    size_t frames = stride_of(0) ? trip->row_count : 660;
    for (size_t i = 0; i < frames && level_walk_step(trip); i++, last = now) {
        level_walk_draw(trip);
        CHECK(renderer_read_shown(trip->drawer, 0, now.shows) &&
              renderer_read_depth(trip->drawer, 0, now.depths));
        double changed = i > 0 ? changed_share(&last, &now) : 0;
        cr_expect(changed <= 0.25, "%s: row %zu changes %.0f%%", name, i, 100 * changed);
        worst = fmax(worst, changed);
        sum += changed;
    }
    cr_log_info("%s: %.1f%% changes in a frame, and at worst %.1f%%", name,
                100 * sum / (double)frames, 100 * worst);
    CHECK_AT_MOST(sum / (double)frames, 0.04);
}

// That includes what the camera's own motion uncovers.
Test(any_level, at_most_a_quarter_of_the_picture_changes_from_one_frame_to_the_next) {
    for_each_level(judge_calm);
}
