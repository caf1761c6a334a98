// Scenes made from engines with lesser queries. The playground's own geometry judges every answer
// and every frame.
#include "support/engines.h"
#include "support/playground.h"
#include "support/random.h"

#include <stdlib.h>

enum { ROOM = 8, FRAMES = 300 };

typedef struct engine_game {
    playground *p;
    rng r;
    lesser_engine engine;
    dg_scene scene;
    brush listed[MAX_BLOCKS];
} engine_game;

static brush brush_of(const block *b, uint64_t body) {
    brush made = {.corner_count = 8, .face_count = 3, .body = body};
    for (int i = 0; i < 8; i++) {
        vec3 half = b->half_size;
        vec3 corner = {i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                       i & 4 ? half.z : -half.z};
        made.corners[i] = vec3_add(b->centre, quat_rotate(b->rotation, corner));
    }
    for (int i = 0; i < 3; i++)
        made.faces[i] = made.edges[i] = quat_rotate(b->rotation, (vec3){i == 0, i == 1, i == 2});
    return made;
}

static uint32_t list_blocks(void *user, const dg_query *query, const brush **out) {
    engine_game *g = user;
    vec3 middle = vec3_lerp(query->from, query->to, 0.5);
    double reach = vec3_distance(query->from, middle) + 2.0 * query->radius + 0.01;
    uint32_t count = 0;
    for (uint32_t i = 0; i < g->p->block_count; i++) {
        if (distance_to_block(&g->p->blocks[i], middle) <= reach)
            g->listed[count++] = brush_of(&g->p->blocks[i], i + 1);
    }
    *out = g->listed;
    return count;
}

static engine_game *start_game(engine_kind kind, uint64_t seed) {
    engine_game *g = calloc(1, sizeof *g);
    if (!g) abort();
    g->p = playground_new(DG_PRESET_THIRD_PERSON);
    g->r = (rng){seed};
    lesser_engine_init(&g->engine, kind, g->p->world);
    g->engine.list_brushes = list_blocks;
    g->engine.brush_user = g;
    CHECK_OK(dg_scene_from_engine(&g->engine.queries, &g->scene, NULL));
    g->p->frame.scene = &g->scene;
    return g;
}

static void end_game(engine_game *g) {
    playground_free(g->p);
    free(g);
}

// Slabs, posts and sheets, down to a millimetre thick.
static void add_clutter(engine_game *g) {
    for (int i = 0; i < 40; i++) {
        block b = {.centre = random_in_cube(&g->r, ROOM), .layers = 1};
        b.rotation = random_rotation(&g->r);
        b.half_size.x = random_between(&g->r, 0.05, 3);
        b.half_size.y = random_between(&g->r, 0.05, 1.5);
        b.half_size.z = pow(10, random_between(&g->r, -3, 0));
        add_block(g->p, b);
    }
}

// Walls that lean every way around a convex room, which therefore shows only faces.
static void add_convex_room(engine_game *g) {
    for (int i = 0; i < 12; i++) {
        quat rotation = random_rotation(&g->r);
        vec3 centre = quat_rotate(rotation, (vec3){0, 0, random_between(&g->r, 3, 7)});
        add_block(g->p, (block){centre, {60, 60, 0.01}, rotation, 1});
    }
}

// Upright pillars and walls, turned any way, and at least half a metre thick.
static void add_pillars(engine_game *g) {
    for (int i = 0; i < 14; i++) {
        block b = {.centre = random_in_cube(&g->r, ROOM), .half_size.y = 40, .layers = 1};
        b.rotation = dg_quat_about(VEC3_UP, random_between(&g->r, 0, DG_PI));
        b.half_size.x = random_between(&g->r, 0.25, 2);
        b.half_size.z = random_between(&g->r, 0.25, 0.6);
        add_block(g->p, b);
    }
}

// The hero heeds no wall within `range` of the middle. Shake is there because only sweeps check it.
static void wander(engine_game *g, int frame, double range, vec3 *velocity, vec3 *turn) {
    playground *p = g->p;
    if (frame % 25 == 0) {
        *velocity = vec3_sub(random_in_cube(&g->r, range), p->hero.position);
        *turn = random_in_cube(&g->r, random_below(&g->r, 4) ? 3 : 15);
    }
    if (frame % 100 == 50) {
        dg_impulse push = {.wave = DG_WAVE_PUSH, .hold = 0.3f, .in_world = true};
        push.translation = vec3_narrow(random_in_cube(&g->r, 0.3));
        CHECK_OK(dg_director_add_impulse(director_of(p), &push));
    }
    p->hero.position = vec3_along(p->hero.position, *velocity, TICK);
    p->aim.yaw += turn->x * TICK;
    p->aim.pitch = dg_clamp(p->aim.pitch + turn->y * TICK, -1.4, 1.4);
}

static void check_safe_play(engine_kind kind, void (*furnish)(engine_game *), double range) {
    enum { SEEDS = 30 };
    int published = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        engine_game *g = start_game(kind, seed);
        furnish(g);
        g->p->rig.lens.fov_y = dg_radians((float)random_between(&g->r, 40, 90));
        g->p->rig.lens.near_clip = (float)random_between(&g->r, 0.05, 0.2);
        vec3 velocity = VEC3_ZERO, turn = VEC3_ZERO;
        for (int frame = 0; frame < FRAMES; frame++) {
            wander(g, frame, range, &velocity, &turn);
            dg_status status = try_frame(g->p, TICK);
            if (status != DG_OK) CHECK_STATUS(status, DG_ERROR_NO_VALID_POSE);
            published += status == DG_OK;
        }
        end_game(g);
    }
    CHECK_AT_LEAST(published, 0.995 * SEEDS * FRAMES);
}

Test(engines, a_rough_sweep_with_an_overlap_is_safe_in_clutter) {
    check_safe_play(ENGINE_ROUGH_SWEEP, add_clutter, ROOM);
    check_safe_play(ENGINE_ROUGH_SWEEP_NO_RAY, add_clutter, ROOM);
}

Test(engines, a_box_trace_is_safe_in_clutter) {
    check_safe_play(ENGINE_BOX_TRACE, add_clutter, ROOM);
}

Test(engines, a_ray_with_an_overlap_is_safe_among_pillars) {
    check_safe_play(ENGINE_RAY_AND_OVERLAP, add_pillars, ROOM);
}

Test(engines, a_ray_is_safe_from_faces_at_any_slope) {
    check_safe_play(ENGINE_RAY, add_convex_room, 0.7);
}

Test(engines, a_ray_is_safe_among_pillars) { check_safe_play(ENGINE_RAY, add_pillars, ROOM); }

static dg_query_result sees_nothing(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_CLEAR;
}

static dg_query any_sweep(engine_game *g) {
    dg_query query = {.from = random_in_cube(&g->r, ROOM)};
    query.to = vec3_add(query.from, random_in_cube(&g->r, 3));
    query.radius = (float)random_between(&g->r, 0.01, 0.4);
    return query;
}

// The least room on the way to where a sweep stopped, and the room there.
static void measure_sweep(engine_game *g, const dg_query *query, double fraction, double room[2]) {
    room[0] = HUGE_VAL;
    for (int i = 0; i <= 40; i++) {
        room[1] = clearance(g->p, vec3_lerp(query->from, query->to, fraction * i / 40));
        room[0] = fmin(room[0], room[1]);
    }
}

Test(engines, overlaps_make_a_sweep_that_is_15_cm_out_exact) {
    engine_game *g = start_game(ENGINE_ROUGH_SWEEP, 1);
    add_clutter(g);
    int hits = 0, early = 0;
    for (int i = 0; i < 5000; i++) {
        dg_query query = any_sweep(g);
        dg_hit hit = {0};
        dg_query_result result = g->scene.sweep(g->scene.user, &query, &hit);
        bool starts_free = clearance(g->p, query.from) > query.radius;
        CHECK(starts_free == (result != DG_QUERY_STARTED_OVERLAPPING));
        if (!starts_free) continue;
        double room[2];
        measure_sweep(g, &query, result == DG_QUERY_HIT ? hit.fraction : 1, room);
        CHECK_AT_LEAST(room[0], query.radius - 0.004);
        CHECK_AT_LEAST(room[1], query.radius - 2e-4);
        hits += result == DG_QUERY_HIT;
        early += result == DG_QUERY_HIT && room[1] > query.radius + 2e-4;
    }
    CHECK_AT_LEAST(hits, 300);
    CHECK_AT_MOST(early, hits / 100.0);
    end_game(g);
}

Test(engines, a_sweep_that_misses_everything_still_ends_free_and_crosses_nothing) {
    engine_game *g = start_game(ENGINE_ROUGH_SWEEP, 2);
    g->engine.queries.sweep = sees_nothing;
    add_clutter(g);
    for (int i = 0; i < 5000; i++) {
        dg_query query = any_sweep(g);
        dg_hit hit = {0};
        dg_query_result result = g->scene.sweep(g->scene.user, &query, &hit);
        if (result == DG_QUERY_STARTED_OVERLAPPING) continue;
        vec3 end = vec3_lerp(query.from, query.to, result == DG_QUERY_HIT ? hit.fraction : 1);
        CHECK_AT_LEAST(clearance(g->p, end), query.radius - 2e-4);
        CHECK(sight_is_clear(g->p, query.from, end));
    }
    end_game(g);
}

Test(engines, an_overlap_gives_the_depth_and_the_way_out_of_a_wall) {
    for (engine_kind kind = 0; kind < ENGINE_KIND_COUNT; kind++) {
        engine_game *g = start_game(kind, 1);
        uint64_t wall = add_box(g->p, (vec3){-9, -9, -2}, (vec3){9, 9, 0});
        for (int cm = -29; cm < 20; cm += 2) {
            dg_query query = {{0, 0, cm / 100.0}, {0, 0, cm / 100.0}, 0.2f, {0}};
            dg_hit hit = {0};
            CHECK(g->scene.overlap(g->scene.user, &query, &hit) == DG_QUERY_HIT);
            // The box trace stops 3 mm short.
            CHECK_NEAR(hit.depth, 0.2 - query.from.z, 0.0031);
            CHECK_VEC_NEAR(vec3_widen(hit.normal), ((vec3){0, 0, 1}), 1e-5);
            CHECK(hit.body == wall);
        }
        end_game(g);
    }
}

Test(engines, no_query_makes_more_calls_than_are_stated) {
    for (engine_kind kind = 0; kind < ENGINE_KIND_COUNT; kind++) {
        engine_game *g = start_game(kind, 3);
        add_clutter(g);
        for (int i = 0; i < 2000; i++) {
            dg_query query = any_sweep(g);
            if (i % 2) query.to = query.from;
            g->engine.calls = 0;
            dg_query_fn ask = i % 2 ? g->scene.overlap : g->scene.sweep;
            CHECK(ask(g->scene.user, &query, &(dg_hit){0}) != DG_QUERY_INVALID);
            CHECK_AT_MOST((double)g->engine.calls, DG_ENGINE_MAX_CALLS);
        }
        end_game(g);
    }
}

static dg_query_result gives_no_answer(void *user, const dg_query *query, dg_hit *hit) {
    (void)query;
    hit->fraction = hit->depth = NAN;
    return *(dg_query_result *)user;
}

Test(engines, an_engine_that_cannot_answer_is_never_taken_as_clear) {
    const dg_engine engines[] = {{.ray = gives_no_answer},
                                 {.box_trace = gives_no_answer},
                                 {.sweep = gives_no_answer, .overlap = sees_nothing},
                                 {.sweep = sees_nothing, .overlap = gives_no_answer}};
    const dg_query_result answers[][2] = {{DG_QUERY_UNAVAILABLE, DG_QUERY_UNAVAILABLE},
                                          {DG_QUERY_TRUNCATED, DG_QUERY_TRUNCATED},
                                          {DG_QUERY_HIT, DG_QUERY_INVALID},
                                          {42, DG_QUERY_INVALID}};
    for (int i = 0; i < 16; i++) {
        dg_query_result given = answers[i % 4][0];
        dg_engine engine = engines[i / 4];
        engine.user = &given;
        dg_scene scene;
        CHECK_OK(dg_scene_from_engine(&engine, &scene, NULL));
        dg_query query = {.to = {0, 0, 4}, .radius = 0.2f};
        CHECK(scene.sweep(scene.user, &query, &(dg_hit){0}) == answers[i % 4][1]);
    }
}

Test(engines, queries_that_do_not_go_together_are_refused_and_nothing_is_written) {
    const struct {
        dg_engine engine;
        const char *words;
    } cases[] = {
        {{.overlap = sees_nothing}, "must have a ray"},
        {{.ray = sees_nothing, .sweep = sees_nothing}, "needs an overlap"},
        {{.box_trace = sees_nothing, .overlap = sees_nothing}, "cannot go with an overlap"},
        {{.ray = sees_nothing, .sweep_error = -1}, "sweep_error"},
        {{.ray = sees_nothing, .space.units_per_meter = 1}, "space"},
    };
    dg_scene scene = {.revision = 7};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dg_error error;
        CHECK_STATUS(dg_scene_from_engine(&cases[i].engine, &scene, &error), DG_ERROR_ARGUMENT);
        CHECK_CONTAINS(error.message, cases[i].words);
    }
    CHECK_STATUS(dg_scene_from_engine(NULL, &scene, NULL), DG_ERROR_ARGUMENT);
    CHECK(scene.revision == 7 && !scene.sweep);
}

static dg_query_result ray_as_sweep(void *user, const dg_query *query, dg_hit *hit) {
    dg_query ray = *query;
    ray.radius = 0;
    return dg_world_segment(((lesser_engine *)user)->world, &ray, hit);
}

Test(engines, a_ray_or_a_box_trace_given_as_the_sweep_fails_and_names_the_cure) {
    for (int is_box = 0; is_box < 2; is_box++) {
        engine_game *g = start_game(ENGINE_BOX_TRACE, 1);
        add_box(g->p, (vec3){-9, -9, 2}, (vec3){9, 9, 3});
        g->scene = (dg_scene){.sweep = is_box ? g->engine.queries.box_trace : ray_as_sweep,
                              .overlap = sees_nothing,
                              .user = &g->engine};
        CHECK_STATUS(try_frame(g->p, TICK), DG_ERROR_SCENE);
        CHECK_CONTAINS(dg_director_error(g->p->director), "at the sphere's centre");
        CHECK_CONTAINS(dg_director_error(g->p->director), "dg_scene_from_engine");
        end_game(g);
    }
}
