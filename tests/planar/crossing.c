// Shake, blends and lens zoom on the way between rooms, judged by the area that is drawn outside.
#include "planar/stage.h"
#include "support/random.h"

enum { ROOMS = 3, MOST_CORNERS = 16 };

typedef struct outline {
    int count;
    vec2 at[MOST_CORNERS];
} outline;

/// A director in pixels, with a closer rig (1) and a wider one (2) to blend to.
typedef struct crossing {
    dg_space space;
    dg_director *director;
    dg_2d_view view;
} crossing;

// What is drawn, with each side moved out by `margin` world pixels.
static outline drawn_outline(const dg_2d_view *view, double margin) {
    static const vec2 SIGNS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    vec2 half = {view->viewport.width / 2.0 / view->zoom + margin,
                 view->viewport.height / 2.0 / view->zoom + margin};
    vec2 right = {cos((double)view->angle), sin((double)view->angle)};
    outline drawn = {.count = 4};
    for (int i = 0; i < 4; i++)
        drawn.at[i] = vec2_add(view->center, vec2_rotate(right, vec2_mul(half, SIGNS[i])));
    return drawn;
}

static outline clipped(const outline *shape, vec2 normal, double limit) {
    outline kept = {0};
    for (int i = 0; i < shape->count; i++) {
        vec2 a = shape->at[i];
        vec2 b = shape->at[(i + 1) % shape->count];
        double over_a = vec2_dot(a, normal) - limit;
        double over_b = vec2_dot(b, normal) - limit;
        if (over_a <= 0) kept.at[kept.count++] = a;
        if (over_a * over_b < 0)
            kept.at[kept.count++] = vec2_lerp(a, b, over_a / (over_a - over_b));
    }
    return kept;
}

// By inclusion and exclusion, over every set of rooms.
static double area_outside(const dg_2d_view *view, const dg_2d_frame *frame, double margin) {
    double area = 0;
    for (uint32_t set = 0; set < 1u << frame->room_count; set++) {
        outline part = drawn_outline(view, margin);
        double sign = 1;
        for (uint32_t i = 0; i < frame->room_count; i++) {
            if (!(set >> i & 1)) continue;
            dg_rect room = frame->rooms[i].rect;
            part = clipped(&part, (vec2){1, 0}, room.max.x);
            part = clipped(&part, (vec2){0, 1}, room.max.y);
            part = clipped(&part, (vec2){-1, 0}, -room.min.x);
            part = clipped(&part, (vec2){0, -1}, -room.min.y);
            sign = -sign;
        }
        for (int i = 2; i < part.count; i++)
            area +=
                sign / 2 *
                vec2_cross(vec2_sub(part.at[i - 1], part.at[0]), vec2_sub(part.at[i], part.at[0]));
    }
    return area;
}

static bool is_flagged(const crossing *c) { return c->view.quality & DG_QUALITY_OUTSIDE_SHOWN; }

static dg_rig_def crossing_rig(dg_2d_y_axis y_axis) {
    dg_space space = dg_2d_space(y_axis, 16);
    dg_rig_def rig = dg_2d_rig(DG_PRESET_PLATFORMER, &space);
    rig.lens.height = 180;
    rig.region.slide_may_cross = true;
    return rig;
}

static crossing crossing_new(dg_rig_def rig) {
    crossing c = {.space = rig.space};
    CHECK_OK(dg_director_create(&c.director, &rig, NULL, NULL));
    for (int i = 0; i < 2; i++) {
        dg_rig_id id;
        rig.name[0] = (char)('a' + i);
        rig.lens.height = i ? 220 : 120;
        CHECK_OK(dg_director_add_rig(c.director, &rig, &id, NULL));
    }
    return c;
}

// The flag is true to within a hundredth of a pixel.
static void advance(crossing *c, const dg_2d_frame *frame) {
    CHECK_OK(dg_2d_update(c->director, frame, &c->view));
    if (is_flagged(c)) {
        CHECK_AT_LEAST(area_outside(&c->view, frame, 0.01), 1e-6);
    } else {
        CHECK_AT_MOST(area_outside(&c->view, frame, -0.01), 1e-6);
    }
}

static void blend_to(crossing *c, dg_rig_id rig) {
    CHECK_OK(dg_director_set_base(c->director, &(dg_request){.rig = rig}));
}

static double furthest_move(const dg_2d_view *from, const dg_2d_view *to) {
    outline a = drawn_outline(from, 0);
    outline b = drawn_outline(to, 0);
    double move = 0;
    for (int i = 0; i < 4; i++) move = fmax(move, vec2_distance(a.at[i], b.at[i]));
    return move;
}

// A hall, and a taller room with the same ceiling.
static const dg_planar_room STEP[] = {{.rect = {{0, 0}, {640, 360}}},
                                      {.rect = {{640, 0}, {1280, 720}}}};

static dg_2d_frame frame_on_step(double x, double dt) {
    return (dg_2d_frame){.dt = dt,
                         .viewport = {0, 0, 1280, 720},
                         .target = {.position = {x, 350}},
                         .rooms = STEP,
                         .room_count = 2};
}

Test(crossing, a_hit_a_kick_a_blend_or_a_zoom_at_any_moment_of_a_slide_stays_inside) {
    for (int n = 0; n < 2 * 4 * 12; n++) {
        int way = n % 2 ? 1 : -1;
        int event = n / 2 % 4;
        int start = 5 + n / 8 * 6;
        crossing c = crossing_new(crossing_rig(DG_2D_Y_DOWN));
        dg_impulse impulse =
            dg_impulse_preset(event ? DG_IMPULSE_LENS_KICK : DG_IMPULSE_HIT, 1, &c.space);
        for (int i = 0; i < 110; i++) {
            dg_2d_frame frame = frame_on_step(640 + way * (2 * i - 76), TICK);
            if (i == start && event < 2) CHECK_OK(dg_director_add_impulse(c.director, &impulse));
            if (i == start && event == 2) blend_to(&c, n / 8 % 2 ? 2 : 1);
            if (i >= start && event == 3) frame.lens_zoom = 0.5f;
            advance(&c, &frame);
            CHECK(!is_flagged(&c));
        }
        dg_director_destroy(c.director);
    }
}

// A steady effect in slow motion, where a pop would be as large as at any speed.
Test(crossing, effects_give_way_to_an_opening_without_a_pop_and_are_still_felt) {
    static const dg_impulse EFFECTS[] = {{.translation = {12, 12, 0}},
                                         {.translation = {-12, 12, 0}},
                                         {.translation = {0, -12, 0}},
                                         {.roll = 0.05f},
                                         {.zoom = 0.2f}};
    for (int n = 0; n < 2 * 2 * 5; n++) {
        int way = n % 2 ? 1 : -1;
        dg_rig_def rig = crossing_rig(DG_2D_Y_DOWN);
        rig.region.room_time = 10;
        // The second height fits through the opening, but not once it is rolled or widened.
        rig.lens.height = n / 2 % 2 ? 180 : 340;
        crossing calm = crossing_new(rig);
        crossing c = crossing_new(rig);
        dg_impulse impulse = EFFECTS[n / 4];
        impulse.wave = DG_WAVE_PUSH;
        impulse.hold = 60;
        CHECK_OK(dg_director_add_impulse(c.director, &impulse));
        int felt = 0;
        for (int i = 0; i < 640; i++) {
            dg_2d_frame frame = frame_on_step(640 + way * (i < 10 ? -10 : 10), TICK);
            dg_2d_view last = c.view;
            dg_2d_view last_calm = calm.view;
            advance(&c, &frame);
            advance(&calm, &frame);
            CHECK(!is_flagged(&c));
            if (i > 0)
                CHECK_AT_MOST(furthest_move(&last, &c.view),
                              3 * furthest_move(&last_calm, &calm.view) + 0.5);
            felt += furthest_move(&calm.view, &c.view) > 3;
        }
        CHECK_AT_LEAST(felt, 320);
        dg_director_destroy(c.director);
        dg_director_destroy(calm.director);
    }
}

Test(crossing, effects_do_not_pop_when_a_slide_or_a_blend_is_turned_back) {
    for (int n = 0; n < 2 * 6; n++) {
        bool blends = n % 2;
        int turn = 20 + n / 2 * 20;
        dg_rig_def rig = crossing_rig(DG_2D_Y_DOWN);
        rig.region.rooms = (dg_rectangles){blends ? 1 : 2, {STEP[1].rect, STEP[0].rect}};
        crossing c = crossing_new(rig);
        dg_rig_id hall;
        rig.name[0] = 'h';
        rig.region.rooms.rects[0] = STEP[0].rect;
        CHECK_OK(dg_director_add_rig(c.director, &rig, &hall, NULL));
        dg_impulse push = {.hold = 60, .wave = DG_WAVE_PUSH, .translation = {-12, 0, 0}};
        CHECK_OK(dg_director_add_impulse(c.director, &push));
        for (int i = 0; i < turn + 250; i++) {
            dg_2d_frame frame = frame_on_step(i > 0 && i < turn && !blends ? 630 : 650, 0.001);
            frame.room_count = 0;
            frame.target.position.y = 200;
            if (blends && (i == 1 || i == turn)) blend_to(&c, i == 1 ? hall : 0);
            dg_2d_view last = c.view;
            CHECK_OK(dg_2d_update(c.director, &frame, &c.view));
            CHECK(!is_flagged(&c));
            if (i > 0) CHECK_AT_MOST(furthest_move(&last, &c.view), 2);
        }
        dg_director_destroy(c.director);
    }
}

Test(crossing, shake_that_may_cross_is_flagged_when_it_does) {
    dg_rig_def rig = crossing_rig(DG_2D_Y_DOWN);
    rig.bounds.shake_may_cross = true;
    crossing c = crossing_new(rig);
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, &c.space);
    int flagged = 0;
    for (int i = 0; i < 120; i++) {
        if (i % 40 == 1) CHECK_OK(dg_director_add_impulse(c.director, &hit));
        dg_2d_frame frame = frame_on_step(560 + 2 * i, TICK);
        advance(&c, &frame);
        flagged += is_flagged(&c);
    }
    CHECK_BETWEEN(flagged, 10, 100);
    dg_director_destroy(c.director);
}

Test(crossing, shake_stays_inside_a_polygon_that_is_being_left) {
    static const dg_dvec2 WEDGE[] = {{0, 0}, {1280, 0}, {1280, 720}};
    static const dg_polygon INSIDE = {3, {{0, 0}, {1280, 0}, {1280, 720}}};
    const dg_planar_room rooms[] = {{.corners = WEDGE, .corner_count = 3},
                                    {.rect = {{1280, 0}, {1920, 360}}}};
    dg_rig_def rig = crossing_rig(DG_2D_Y_DOWN);
    rig.follow.teleport_distance = 0;
    crossing c = crossing_new(rig);
    dg_impulse kick = {.hold = 60, .wave = DG_WAVE_PUSH, .zoom = 0.2f};
    CHECK_OK(dg_director_add_impulse(c.director, &kick));
    for (int i = 0; i < 10; i++) {
        dg_2d_frame frame = frame_on_step(i ? 1300 : 640, TICK);
        frame.rooms = rooms;
        CHECK_OK(dg_2d_update(c.director, &frame, &c.view));
        CHECK(!is_flagged(&c) && !(i && c.view.cut));
        CHECK(outline_holds_view(&INSIDE, c.view.center,
                                 vec2_scale((vec2){640, 360}, 0.9999 / c.view.zoom), 0));
    }
    dg_director_destroy(c.director);
}

/// Rooms in a chain, and a route through their middles and their openings.
typedef struct random_level {
    dg_planar_room rooms[ROOMS];
    vec2 route[2 * ROOMS - 1];
} random_level;

static vec2 swapped(vec2 v) { return (vec2){v.y, v.x}; }

// Each room is to the right of the last or beyond it in y. A roomy level fits every view that is
// tried, through every opening; another has small rooms, narrow openings and gaps.
static random_level random_rooms(rng *r, bool is_roomy) {
    random_level level = {.rooms = {{.rect = {{0, 0}, {700, 600}}}}, .route = {{350, 300}}};
    double least = is_roomy ? 520 : 150;
    for (size_t i = 1; i < ROOMS; i++) {
        bool is_beyond = random_below(r, 3) == 0;
        dg_rect last = level.rooms[i - 1].rect;
        if (is_beyond) last = (dg_rect){swapped(last.min), swapped(last.max)};
        vec2 door = {last.max.x, random_between(r, last.min.y + least / 2, last.max.y - least / 2)};
        double overlap = random_below(r, 3) ? 0 : random_between(r, is_roomy ? 0 : -40, 100);
        dg_rect room = {{door.x - overlap, door.y - least / 2},
                        {door.x + least, door.y + least / 2}};
        room.min.y -= random_between(r, 0, 300);
        room.max.y += random_between(r, 0, 300);
        room.max.x += random_between(r, 0, 300);
        level.rooms[i].rect = is_beyond ? (dg_rect){swapped(room.min), swapped(room.max)} : room;
        level.route[2 * i - 1] = is_beyond ? swapped(door) : door;
        level.route[2 * i] = rect_middle(level.rooms[i].rect);
    }
    return level;
}

typedef struct play_tally {
    int flagged, shaken, room_changes;
} play_tally;

// Two directors see the same play, and one of them is shaken too.
static void play_at_random(uint64_t seed, bool is_roomy, play_tally *tally) {
    rng r = {seed};
    random_level level = random_rooms(&r, is_roomy);
    dg_rig_def rig = crossing_rig(seed % 2 ? DG_2D_Y_DOWN : DG_2D_Y_UP);
    rig.region.too_small = seed / 2 % 2 ? DG_REGION_FIT_ZOOM : DG_REGION_FIT_LETTERBOX;
    rig.region.softness = random_below(&r, 2) ? 24 : 0;
    rig.planar.roll = random_below(&r, 4) ? 0 : 0.1f;
    crossing calm = crossing_new(rig);
    crossing shaken = crossing_new(rig);
    dg_2d_frame frame = {.viewport = {0, 0, 1280, 720}, .rooms = level.rooms, .room_count = ROOMS};
    double along = 0.5;
    double speed = 0.8;
    for (int i = 0; i < 500; i++) {
        frame.dt = random_between(&r, 0.008, 0.04);
        if (random_below(&r, 100) == 0) speed = -speed;
        if (!dg_within(along + speed * frame.dt, 0.3, 2 * ROOMS - 2.3)) speed = -speed;
        along += speed * frame.dt;
        int leg = (int)along;
        frame.target.position =
            vec2_add(vec2_lerp(level.route[leg], level.route[leg + 1], along - leg),
                     (vec2){60 * sin(0.031 * i), 200 * sin(0.023 * i)});
        frame.target.airborne = i % 80 >= 40;
        if (random_below(&r, 60) == 0) frame.lens_zoom = (float)random_between(&r, -0.5, 0.3);
        if (random_below(&r, 50) == 0) {
            dg_rig_id next = random_below(&r, 3);
            blend_to(&calm, next);
            blend_to(&shaken, next);
        }
        if (random_below(&r, 15) == 0) {
            dg_impulse impulse = dg_impulse_preset((int)random_below(&r, 3), 1.5f, &rig.space);
            CHECK_OK(dg_director_add_impulse(shaken.director, &impulse));
        }
        uint32_t room = calm.view.room;
        advance(&calm, &frame);
        advance(&shaken, &frame);
        cr_assert(!is_flagged(&shaken) || is_flagged(&calm), "shake, seed %d, frame %d", (int)seed,
                  i);
        cr_assert(!is_roomy || !is_flagged(&calm), "seed %d, frame %d", (int)seed, i);
        tally->flagged += is_flagged(&shaken);
        tally->shaken += furthest_move(&calm.view, &shaken.view) > 1;
        tally->room_changes += calm.view.room != room;
    }
    dg_director_destroy(calm.director);
    dg_director_destroy(shaken.director);
}

Test(crossing, random_play_through_wide_openings_never_shows_the_outside) {
    play_tally tally = {0};
    for (uint64_t seed = 0; seed < 60; seed++) play_at_random(seed, true, &tally);
    CHECK(tally.room_changes > 150 && tally.shaken > 15000);
}

Test(crossing, in_any_rooms_the_flag_is_true_and_shake_never_raises_it) {
    play_tally tally = {0};
    for (uint64_t seed = 0; seed < 60; seed++) play_at_random(seed, false, &tally);
    CHECK(tally.room_changes > 150 && tally.flagged > 500);
}
