// 100,000 random calls, valid and invalid. Every pose is checked by brute force, and must equal
// that of a twin which never saw the refused calls.
#include "session.h"

enum { SESSIONS = 50, CALLS_A_SESSION = 2000, MOST_KINDS = 64 };

typedef struct tally {
    uint32_t accepted[MOST_KINDS], refused[MOST_KINDS];
    uint32_t blending, finished, interrupted, compressed, shaken, slowed;
    uint64_t dropped, repeated;
} tally;

// A failed check ends the test, and this then says where.
static struct {
    uint64_t seed;
    int step;
    const char *call;
} under_way;

static void say_where(void) {
    if (!under_way.call) return;
    cr_log_error("  at seed %d, call %d: %s", (int)under_way.seed, under_way.step, under_way.call);
}

size_t draw_call(rng *r) {
    uint32_t total = 0;
    for (size_t i = 0; i < CALL_COUNT; i++) total += CALLS[i].weight;
    size_t index = 0;
    for (double lot = floor(random_between(r, 0, total)); lot >= CALLS[index].weight; index++) {
        lot -= CALLS[index].weight;
    }
    return index;
}

dg_status make_call(session *s, const call *chosen) {
    s->tested.spoilt = false;
    s->twin.r = s->tested.r;
    dg_status status = chosen->make(s, &s->tested);
    if (status != DG_OK) return status;
    CHECK(!s->tested.spoilt);
    if (chosen->kind == CHANGES) CHECK_OK(chosen->make(s, &s->twin));
    if (chosen->follow) chosen->follow(s);
    return DG_OK;
}

static void count_frame(tally *seen, const session *s) {
    const dg_sample *sample = &s->p->sample;
    seen->shaken += effects_of(&s->tested).pitch != 0;
    seen->slowed += (sample->quality & DG_QUALITY_RATE_LIMITED) != 0;
    seen->blending += sample->blend.active;
    seen->finished += (sample->events & DG_EVENT_BLEND_FINISHED) != 0;
    seen->interrupted += (sample->events & DG_EVENT_BLEND_INTERRUPTED) != 0;
    seen->compressed += (sample->quality & DG_QUALITY_COMPRESSED) != 0;
}

static void play_session(uint64_t seed, tally *seen) {
    session s;
    stage_open(&s, seed);
    under_way.seed = seed;
    for (under_way.step = 0; under_way.step < CALLS_A_SESSION; under_way.step++) {
        size_t index = draw_call(&s.tested.r);
        under_way.call = CALLS[index].name;
        bool accepted = make_call(&s, &CALLS[index]) == DG_OK;
        (accepted ? seen->accepted : seen->refused)[index]++;
        if (accepted && CALLS[index].make == stage_update) count_frame(seen, &s);
    }
    under_way.call = NULL;
    seen->dropped += effects_of(&s.tested).dropped;
    seen->repeated += effects_of(&s.tested).repeated;
    stage_close(&s);
}

Test(stress, random_calls_publish_only_safe_poses_and_refused_ones_leave_no_trace,
     .fini = say_where) {
    CHECK(CALL_COUNT <= MOST_KINDS);
    tally seen = {0};
    for (uint64_t seed = 1; seed <= SESSIONS; seed++) play_session(seed, &seen);

    // The sequence proves little unless it reaches the hard cases.
    for (size_t i = 0; i < CALL_COUNT; i++) {
        cr_assert(seen.accepted[i] > 0 && seen.refused[i] > 0, "%s: %u accepted and %u refused",
                  CALLS[i].name, seen.accepted[i], seen.refused[i]);
    }
    CHECK_AT_LEAST(seen.accepted[0], 50000);
    CHECK_AT_LEAST(seen.blending, 5000);
    CHECK_AT_LEAST(seen.compressed, 5000);
    CHECK_AT_LEAST(seen.finished, 200);
    CHECK_AT_LEAST(seen.interrupted, 200);
    CHECK_AT_LEAST(seen.shaken, 5000);
    CHECK_AT_LEAST(seen.slowed, 1000);
    CHECK(seen.dropped >= 50);
    CHECK(seen.repeated >= 50);
}
