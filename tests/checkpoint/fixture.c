// version1.dgcp is game.c's first 20 frames. It is never written again: every release must open it.
#include "game.h"

#include <stdio.h>

Test(fixture, a_checkpoint_of_version_1_opens_whole) {
    static save saved;
    FILE *file = fopen(DG_SOURCES "/tests/checkpoint/version1.dgcp", "rb");
    cr_assert_not_null(file);
    saved.size = fread(saved.bytes, 1, sizeof saved.bytes, file);
    (void)fclose(file);
    game g;
    game_open(&g, NULL, NULL);
    restore_parts(&saved, parts_of(&g));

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
