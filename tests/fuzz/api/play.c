// From bytes to calls.
#include "session.h"

#include "support/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const call *const LISTS[] = {FRAME_CALLS, DIRECTOR_CALLS, CONTROL_CALLS,    HELPER_CALLS,
                                    WORLD_CALLS, TRACK_CALLS,    PERCEPTION_CALLS, VIEW_CALLS};
enum { LIST_COUNT = sizeof LISTS / sizeof(const call *) };

// Numbers beyond the lists stand for the first call, which is an update.
static const call *nth_call(uint32_t number) {
    for (size_t i = 0; i < LIST_COUNT; i++) {
        for (const call *each = LISTS[i]; each->name; each++)
            if (number-- == 0) return each;
    }
    return LISTS[0];
}

static dg_status make_call(session *s, const call *chosen, call_bytes bytes) {
    static save before, after;
    const dg_checkpoint_parts director = {.director = s->director};
    draw_start(&s->d, bytes);
    s->error = (dg_error){0};
    dg_set_last_error(NULL);
    // Saving is slow, and an ordinary call is seldom refused.
    bool compares = chosen->guards_director && draw_may_twist(&s->d);
    if (compares) save_parts(&before, director);
    dg_status status = explained(chosen->make(s, &s->d), dg_last_error());
    if (compares && status != DG_OK) {
        save_parts(&after, director);
        CHECK(saves_match(&before, &after));
    }
    return status;
}

static const call *call_of(call_bytes bytes) { return nth_call(bytes.function % 128U); }

void play_calls(session *s, const uint8_t *bytes, size_t size) {
    bool logs = getenv("DG_FUZZ_LOG") != NULL;
    for (call_bytes next; size >= sizeof next; bytes += sizeof next, size -= sizeof next) {
        memcpy(&next, bytes, sizeof next);
        if (logs) fprintf(stderr, "%s: ", call_of(next)->name);
        dg_status status = make_call(s, call_of(next), next);
        if (logs)
            fprintf(stderr, "%s %s\n", dg_status_name(status),
                    status ? dg_last_error()->message : "");
    }
}

dg_status play_named(session *s, const char *name, uint8_t seed) {
    uint8_t number = 0;
    while (strcmp(nth_call(number)->name, name) != 0) CHECK(++number < 128);
    return make_call(s, nth_call(number), (call_bytes){.seed = {seed}});
}

void script_calls(call_bytes *out, size_t count, uint64_t seed) {
    rng r = {seed};
    for (call_bytes *each = out; each < out + count; each++) {
        uint64_t bits = random_bits(&r);
        memcpy(each, &bits, sizeof *each);
        if (random_below(&r, 16)) each->mood = each->twists[0].place = each->twists[1].place = 0;
    }
}

void play_preset(session *s, dg_preset preset, size_t call_count) {
    static const char *const OPENING[] = {"publish", "perceive", "set_rooms",  "update",
                                          "add_rig", "acquire",  "add_impulse"};
    dg_rig_def rig = dg_rig_preset(preset, &s->d.space);
    CHECK_OK(dg_director_edit_rig(s->director, 0, &rig, NULL, NULL));
    for (size_t i = 0; i < sizeof OPENING / sizeof *OPENING; i++)
        (void)play_named(s, OPENING[i], (uint8_t)preset);
    call_bytes script[64];
    CHECK(call_count <= sizeof script / sizeof *script);
    script_calls(script, call_count, (uint64_t)preset);
    play_calls(s, (const uint8_t *)script, call_count * sizeof *script);
}
