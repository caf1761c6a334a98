// Scenes that answer badly. Each wraps the real world, and spoils one query of a frame.
#include "support/fixture.h"

PLAYGROUND_SUITE(provider);

typedef struct spoiler {
    const dg_scene *honest;
    uint32_t calls, spoil_at;
    dg_query_result result;
    dg_hit hit;
} spoiler;

static dg_query_result spoil(spoiler *s, dg_query_fn honest, const dg_query *query, dg_hit *hit) {
    if (++s->calls != s->spoil_at) return honest(s->honest->user, query, hit);
    *hit = s->hit;
    return s->result;
}

static dg_query_result spoiled_sweep(void *user, const dg_query *query, dg_hit *hit) {
    return spoil(user, ((spoiler *)user)->honest->sweep, query, hit);
}

static dg_query_result spoiled_overlap(void *user, const dg_query *query, dg_hit *hit) {
    return spoil(user, ((spoiler *)user)->honest->overlap, query, hit);
}

// Spoils each query that safety needs in turn. Every time, the update must fail and stop asking.
static void check_fails_cleanly(dg_query_result result, dg_hit hit, const char *reason) {
    spoiler s = {.honest = dg_world_scene(p->world), .result = result, .hit = hit};
    dg_scene scene = {.sweep = spoiled_sweep, .overlap = spoiled_overlap, .user = &s};
    p->config.max_records = 2;
    p->frame.scene = &scene;
    p->frame.cut = true;
    play_frame(p, TICK);
    uint32_t count = p->sample.queries;
    uint32_t spoiled = 0;
    for (uint32_t nth = 0; nth < count; nth++) {
        s.spoil_at = 0;
        play_frame(p, TICK);
        if (dg_director_record(p->director, 0)->queries[nth].purpose > DG_PURPOSE_FALLBACK)
            continue;
        dg_sample before = p->sample;
        s.calls = 0;
        s.spoil_at = nth + 1;
        CHECK_STATUS(try_frame(p, TICK), DG_ERROR_SCENE);
        CHECK_CONTAINS(dg_director_error(p->director), reason);
        CHECK(s.calls == s.spoil_at && p->sample.sequence == before.sequence);
        CHECK(dg_director_record(p->director, 0)->stage_count == DG_STAGE_CONSTRAIN);
        spoiled++;
    }
    CHECK_AT_LEAST(spoiled, 3);
    p->frame.scene = s.honest;
}

Test(provider, an_unavailable_answer_is_never_clear) {
    check_fails_cleanly(DG_QUERY_UNAVAILABLE, (dg_hit){0}, "unavailable");
}

Test(provider, a_truncated_answer_is_never_clear) {
    check_fails_cleanly(DG_QUERY_TRUNCATED, (dg_hit){0}, "cut short");
}

Test(provider, an_invalid_or_unknown_result_fails_the_update) {
    check_fails_cleanly(DG_QUERY_INVALID, (dg_hit){0}, "invalid");
    check_fails_cleanly(42, (dg_hit){0}, "unknown");
}

Test(provider, a_hit_with_a_nan_fails_the_update) {
    check_fails_cleanly(DG_QUERY_HIT, (dg_hit){.normal.x = NAN}, "not finite");
    check_fails_cleanly(DG_QUERY_HIT, (dg_hit){.point.y = NAN}, "not finite");
    check_fails_cleanly(DG_QUERY_HIT, (dg_hit){.fraction = NAN, .depth = NAN}, "the scene gave");
}

Test(provider, a_fraction_outside_its_range_fails_the_update) {
    check_fails_cleanly(DG_QUERY_HIT, (dg_hit){.fraction = 1.01f, .depth = -1}, "the scene gave");
    check_fails_cleanly(DG_QUERY_HIT, (dg_hit){.fraction = -0.01f, .depth = -1}, "the scene gave");
}

static dg_query_result blind_sweep(void *user, const dg_query *query, dg_hit *hit) {
    (void)user, (void)query, (void)hit;
    return DG_QUERY_CLEAR;
}

Test(provider, the_last_overlap_check_catches_what_a_sweep_missed) {
    dg_scene scene = *dg_world_scene(p->world);
    scene.sweep = scene.segment = blind_sweep;
    p->frame.scene = &scene;
    add_box(p, xyz(-9, 0, 3.9), xyz(9, 9, 9));
    play_frame(p, TICK);
    CHECK(p->sample.quality & DG_QUALITY_FALLBACK);
}
