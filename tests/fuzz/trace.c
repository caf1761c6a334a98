// A trace is refused, or can be read, explained, reported and replayed.
#include "api/session.h"
#include "explain/explanation.h"
#include "targets.h"

#include <stdlib.h>

// A trace names its director's capacities, which may be more than a fuzzer is allowed.
static void *allocate_modestly(void *user, size_t size) {
    (void)user;
    return size <= 8 << 20 ? malloc(size) : NULL;
}

static void release(void *user, void *memory, size_t size) {
    (void)user, (void)size;
    free(memory);
}

static void check_sentences(const frame_facts *facts) {
    explanation words = explanation_of(facts);
    for (topic each = 0; each < TOPIC_COUNT; each++) {
        for (guint i = 0; i < words.sentences[each]->len; i++) {
            const char *sentence = words.sentences[each]->pdata[i];
            CHECK(g_utf8_validate(sentence, -1, NULL) && !strchr(sentence, '\n'));
        }
    }
    explanation_free(&words);
}

static void explain_frames(dg_trace_reader *reader, bool as_page) {
    FILE *nowhere = fopen("/dev/null", "w");
    CHECK(nowhere != NULL);
    failure why;
    frame_facts facts = {.space = dg_trace_reader_info(reader)->space};
    for (uint64_t i = 0, found; i < dg_trace_reader_info(reader)->frame_count; i++) {
        dg_trace_frame frame;
        CHECK(facts_read(&facts, reader, i, &frame, "trace", &why));
        CHECK(dg_trace_reader_find(reader, frame.number, &found) == DG_OK && found == i);
        check_sentences(&facts);
        if (as_page) explanation_write_json(&facts, nowhere);
        dg_rig_def rig;
        if (dg_trace_reader_read_rig(reader, i, frame.record.rig, &rig) == DG_OK)
            CHECK_OK(dg_rig_validate(&rig, NULL));
    }
    if (as_page && !report_write(reader, "trace", nowhere, &why)) CHECK(why.message[0]);
    fclose(nowhere);
}

static void replay_frames(dg_trace_reader *reader, const dg_scene *scene) {
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, &(dg_replay_config){.scene = scene}, NULL));
    for (uint64_t i = dg_trace_reader_info(reader)->frame_count; i > 0; i--) {
        dg_replay_frame frame;
        dg_error error = {0};
        if (explained(dg_replay_step(replay, &frame, &error), &error) != DG_OK) continue;
        if (frame.record->status == DG_OK && frame.record->stage_count > 0)
            check_sample(&frame.sample);
    }
    dg_replay_destroy(replay);
}

static bool run(const uint8_t *bytes, size_t size) {
    static session level;
    const dg_allocator allocator = {allocate_modestly, release, NULL};
    dg_trace_reader *reader = NULL;
    dg_error error = {0};
    dg_status status =
        explained(dg_trace_reader_create(&reader, bytes, size, &allocator, &error), &error);
    CHECK(!reader == (status != DG_OK));
    if (!reader) return false;
    // The slow uses take turns.
    explain_frames(reader, size % 8 == 0);
    if (size % 2 == 0) {
        replay_frames(reader, NULL);
    } else {
        session_open(&level, &dg_trace_reader_info(reader)->space, NULL);
        replay_frames(reader, &level.scene);
        session_close(&level);
    }
    dg_trace_reader_destroy(reader);
    return true;
}

static void sow(seed_fn take) {
    static session s;
    sow_file("tests/trace/version1.dgtrace", take);
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        session_open(&s, preset == DG_PRESET_CHASE ? &OTHER_SPACE : NULL, NULL);
        CHECK_OK(dg_trace_create(&s.trace, s.director, NULL, NULL));
        play_preset(&s, preset, 8);
        tape recorded = tape_saved_from(s.trace);
        take(recorded.bytes, recorded.size);
        tape_free(&recorded);
        session_close(&s);
    }
}

const fuzz_target TRACE_TARGET = {"trace", FORM_TRACE, run, sow, NULL};
