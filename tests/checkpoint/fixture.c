// version1.dgcp is game.c's first 20 frames. It is never written again: every release must open it.
#include "game.h"
#include "replay/codec.h"

#include <stdio.h>

// A bit for each tag in the first entry that a path of tags leads to. The path ends with 0.
static uint64_t tags_in(const save *saved, const uint32_t *path) {
    dg_reading reading = {0};
    dg_reader reader =
        dg_reader_of(saved->bytes + SAVE_HEADER, saved->size - SAVE_HEADER, &reading);
    uint64_t tags = 0;
    for (dg_entry entry; dg_next_entry(&reader, &entry);) {
        if (!*path) tags |= UINT64_C(1) << entry.tag % 64;
        if (entry.tag != *path) continue;
        reader = entry.inside;
        path++;
    }
    return tags;
}

// The zones, the shake, its impulses and the first rig. An unknown tag would be skipped in silence.
static void check_no_entry_was_skipped(const save *stored, game *restored) {
    static const uint32_t PATHS[][4] = {{9}, {10}, {10, 5}, {1, 8, 1}};
    static save again;
    save_parts(&again, parts_of(restored));
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        uint64_t tags = tags_in(stored, PATHS[i]);
        CHECK(tags != 0 && (tags_in(&again, PATHS[i]) & tags) == tags);
    }
}

Test(fixture, a_checkpoint_of_version_1_opens_whole) {
    static save saved;
    FILE *file = fopen(DG_SOURCES "/tests/checkpoint/version1.dgcp", "rb");
    cr_assert_not_null(file);
    saved.size = fread(saved.bytes, 1, sizeof saved.bytes, file);
    (void)fclose(file);
    game g;
    game_open(&g, NULL, NULL);
    restore_parts(&saved, parts_of(&g));
    check_no_entry_was_skipped(&saved, &g);

    dg_rig_def rig;
    dg_effects_report effects;
    CHECK_OK(dg_director_get_rig(g.director, 1, &rig));
    CHECK_OK(dg_director_get_effects(g.director, &effects));
    CHECK_OK(dg_director_get_sample(g.director, &g.sample));
    CHECK(rig.user.value_1 == 42 && effects.impulse_count == 1 && effects.repeated == 1);
    CHECK(g.sample.sequence == 20 && g.sample.rig == 1 && g.sample.blend.active);
    CHECK(g.zones.has_token && g.zone_state.active && g.capture.captured && g.chooser.has_choice);
    CHECK(g.aim.yaw != 0 && g.flight.position.x != 0 && g.strategy.view.focus.x != 0);
    CHECK_NEAR(g.playhead.time, 20.0 / 60, 1e-12);

    float weight = g.sample.blend.weight;
    game_play(&g, 20, 21);
    CHECK(g.sample.cut == DG_CUT_NONE && g.sample.motion_blur == 0.5f);
    CHECK(g.sample.blend.weight > weight && g.sample.blend.weight < 0.5f);
    CHECK(g.shaken.effects.impulse_count == 1);
    game_close(&g);
}
