#include "support/saves.h"
#include "walk.h"

static dg_status widen_lens(void *user, dg_rig_id id, dg_rig_def *rig, dg_error *error) {
    (void)user, (void)id, (void)error;
    rig->lens.fov_y *= 1.5f;
    return DG_OK;
}

static void shorten_boom(playground *p) {
    p->rig.orbit.distance = 3;
    CHECK_OK(dg_director_edit_rig(p->director, 0, &p->rig, &(dg_transition){.duration = 1}, NULL));
}

// The run crosses several checkpoints and an edit, and neither may undo or repeat the change.
Test(replay, a_tuned_rig_in_the_level_is_the_run_that_it_would_have_made) {
    walk w = walk_in(walled_playground(), SMALL_RING), wide = {.p = walled_playground()};
    tape drained = {0};
    for (int i = 0; i < 200; i++) {
        if (i == 100) shorten_boom(w.p);
        walk_on(&w, 1);
        CHECK_OK(dg_trace_drain(w.trace, tape_write, &drained));
    }
    wide.p->rig.lens.fov_y *= 1.5f;
    CHECK_OK(dg_director_set_reference_fov(director_of(wide.p), w.p->rig.lens.fov_y));
    dg_trace_reader *reader = tape_open(&drained);
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader,
                              &(dg_replay_config){w.p->frame.scene, widen_lens, NULL}, NULL));
    for (int i = 0; i < 200; i++) {
        if (i == 100) shorten_boom(wide.p);
        walk_on(&wide, 1);
        dg_replay_frame frame = {0};
        CHECK_OK(dg_replay_step(replay, &frame, NULL));
        CHECK(frame.differs && frame.stage == DG_STAGE_PLACE);
        CHECK(samples_match(&frame.sample, &wide.p->sample));
    }
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    playground_free(wide.p);
    tape_free(&drained);
    drained = walk_end(&w);
    tape_free(&drained);
}

Test(replay, another_level_first_differs_where_the_wall_was_moved) {
    walk w = walk_in(walled_playground(), NULL);
    walk_on(&w, 7);
    move_block(w.p, 1, xyz(0, 2.5, 2));
    walk_on(&w, 1);
    tape saved = walk_end(&w);
    playground *unmoved = walled_playground();
    dg_trace_reader *reader = tape_open(&saved);
    dg_replay *replay = NULL;
    CHECK_OK(dg_replay_create(&replay, reader, &(dg_replay_config){.scene = unmoved->frame.scene},
                              NULL));
    dg_replay_frame frame = {0};
    for (int i = 0; i < 8; i++) {
        CHECK_OK(dg_replay_step(replay, &frame, NULL));
        CHECK(frame.differs == (i == 7));
    }
    CHECK(frame.stage == DG_STAGE_CONSTRAIN);
    CHECK_STATUS(dg_replay_step(replay, &frame, NULL), DG_ERROR_ARGUMENT);
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
    playground_free(unmoved);
    tape_free(&saved);
}
