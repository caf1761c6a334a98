// What the cave's secrets, events and records may and may not do to the camera.
#include "cutaway/oracle.h"
#include "explain/explanation.h"

enum { WORLDS = 3, ORBITS = 200 };

// The number of orbits in which any bit of a sample differed between the worlds.
static int orbits_that_differ(cave_run runs[WORLDS]) {
    const cave_feature places[] = {CAVE_AT_SECRET_WALL, CAVE_AT_DEN_WALL, CAVE_AT_WEAPON_SWEEP,
                                   CAVE_AT_BRANCHES};
    int count = 0;
    for (int orbit = 0; orbit < ORBITS; orbit++) {
        cave_tick moment = runs->route.ticks[runs->route.at[places[orbit % 4]]];
        moment.row.yaw = 360 * fmod(0.618034 * orbit, 1) - 180;
        moment.row.pitch = 90 * fmod(0.414214 * orbit, 1) - 60;
        bool differs = false;
        for (int frame = 0; frame < 2; frame++) {
            moment.row.cut = frame == 0;
            moment.row.yaw += 3;
            for (int i = 0; i < WORLDS; i++) {
                play_moment(&runs[i], &moment);
                differs = differs || !samples_match(&runs[0].sample, &runs[i].sample);
            }
        }
        count += differs;
    }
    return count;
}

Test(cave, concealed_cells_and_unseen_entities_change_no_bit_of_any_sample) {
    static cave_run runs[WORLDS];
    const cave_change changes[WORLDS] = {CAVE_UNCHANGED, CAVE_MOVED, CAVE_REMOVED};
    for (int i = 0; i < WORLDS; i++)
        open_run(&runs[i], (cave_options){changes[i], changes[i]}, DG_PRESET_CUTAWAY);
    while (step_run(&runs[0])) {
        for (int i = 1; i < WORLDS; i++)
            CHECK(step_run(&runs[i]) && samples_match(&runs[0].sample, &runs[i].sample));
    }
    CHECK(orbits_that_differ(runs) == 0);

    // The secret may as well be protected.
    for (int i = 0; i < WORLDS; i++) {
        runs[i].rig.cutaway.protected_mask |= CAVE_CONCEALED;
        CHECK_OK(dg_director_edit_rig(runs[i].director, 0, &runs[i].rig, NULL, NULL));
    }
    CHECK(orbits_that_differ(runs) == 0);

    // A camera that steered round the secret would give it away.
    for (int i = 0; i < WORLDS; i++) {
        runs[i].rig.cutaway.enabled = false;
        runs[i].rig.collision.mask = CAVE_CONCEALED;
        CHECK_OK(dg_director_edit_rig(runs[i].director, 0, &runs[i].rig, NULL, NULL));
    }
    CHECK(orbits_that_differ(runs) > 0);
    for (int i = 0; i < WORLDS; i++) cave_run_close(&runs[i]);
}

Test(cave, the_solver_moves_for_the_pillar) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    visit_feature(&run, CAVE_AT_WALL_HUGGER, 0);
    int saved = 0;
    while (run.next < run.route.at[CAVE_AT_SECRET_WALL] && step_run(&run)) {
        dg_sample unmoved = run.sample;
        unmoved.position = run.sample.blend.to.pose.position;
        vec3 feet = run.now.row.position;
        if (!is_hidden(run.cave.world, &unmoved, vec3_along(feet, VEC3_UP, 1)) ||
            run.sample.cutaway.receipt.first_failure != DG_CONSTRAINT_PROTECTED)
            continue;
        CHECK(hidden_share(run.cave.world, &run.sample, feet) == 0);
        saved++;
    }
    CHECK_AT_LEAST(saved, 10);
    cave_run_close(&run);
}

Test(cave, a_weapon_that_sweeps_along_a_wall_stays_in_sight) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    visit_feature(&run, CAVE_AT_SECRET_WALL, 0);
    int seen = 0;
    for (size_t i = run.next; i < run.route.at[CAVE_AT_DEN_WALL]; i++) {
        cave_tick moment = run.route.ticks[i];
        play_moment(&run, &moment);
        if (!moment.has_weapon) continue;
        CHECK(!is_hidden(run.cave.world, &run.sample, moment.weapon_tip));
        CHECK(!is_hidden(run.cave.world, &run.sample, moment.weapon_hilt));
        CHECK(run.sample.cutaway.receipt.rung >= DG_RUNG_ENLARGE);
        seen++;
    }
    CHECK_AT_LEAST(seen, 60);
    cave_run_close(&run);
}

Test(cave, a_fall_a_fast_approach_and_a_hard_landing_stay_legible) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    const size_t *at = run.route.at;
    // The route at three times its pace, and then the shaft's flight backwards at four.
    const struct {
        size_t from, to;
        int stride;
    } legs[] = {{0, at[CAVE_AT_WALL_HUGGER], 3}, {at[CAVE_AT_SHAFT] + 80, at[CAVE_AT_SPIRAL], -4}};
    for (int leg = 0; leg < 2; leg++) {
        long count = ((long)legs[leg].to - (long)legs[leg].from) / legs[leg].stride;
        for (long i = 0; i < count; i++) {
            cave_tick moment = run.route.ticks[(long)legs[leg].from + i * legs[leg].stride];
            moment.row.cut = i == 0;
            play_moment(&run, &moment);
            CHECK(hidden_share(run.cave.world, &run.sample, moment.row.position) == 0);
            CHECK(i == 0 || run.sample.cut == DG_CUT_NONE);
        }
    }
    cave_run_close(&run);
}

Test(cave, the_destroyed_wall_goes_from_aperture_to_opening_without_a_jump) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    visit_feature(&run, CAVE_AT_BREAKABLE_WALL, 60);
    cave_tick still = run.now;
    for (int i = 0; i < 120; i++) play_moment(&run, &still);
    dg_sample before = run.sample;
    dg_query ray = {before.pivot, before.position, 0, {.mask = CAVE_SOLID}};
    dg_hit wall;
    CHECK(dg_world_segment(run.cave.world, &ray, &wall) == DG_QUERY_HIT);
    CHECK(wall.body == CAVE_WALL_BODY && is_cut(&before.cutaway.aperture, wall.point));

    still.wall_is_destroyed = true;
    for (int i = 0; i < 120; i++) {
        float openness = run.sample.cutaway.aperture.openness;
        play_moment(&run, &still);
        CHECK(run.sample.cutaway.receipt.invalidated == (i == 0) && !run.sample.cut);
        CHECK_VEC_NEAR(run.sample.position, before.position, 1e-4);
        CHECK_NEAR(run.sample.cutaway.aperture.openness, openness,
                   TICK / run.rig.aperture.close_time + 1e-5);
        CHECK(hidden_share(run.cave.world, &run.sample, still.row.position) == 0);
    }
    CHECK(dg_world_segment(run.cave.world, &ray, &wall) == DG_QUERY_CLEAR ||
          wall.body != CAVE_WALL_BODY);
    // What the wall hid is drawn as rock until the player has turned and seen it.
    CHECK(!dg_perceived_knows_cell(run.frame.perceived, CAVE_BREACH));
    CHECK(run.sample.cutaway.aperture.openness == 1);
    dg_affordance_contents all;
    CHECK_OK(dg_affordances_get_contents(run.cave.affordances, &all));
    CHECK(all.invalidated[0] == run.sample.cutaway.receipt.region);
    cave_run_close(&run);
}

Test(cave, one_view_s_aperture_changes_neither_the_world_nor_another_view) {
    cave_run alone;
    cave_run shared;
    open_run(&alone, (cave_options){0}, DG_PRESET_THIRD_PERSON);
    open_run(&shared, (cave_options){0}, DG_PRESET_THIRD_PERSON);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_CUTAWAY, NULL);
    dg_director *cutter;
    dg_sample cut;
    CHECK_OK(dg_director_create(&cutter, &rig, NULL, NULL));
    for (int i = 0; i < 200; i++) {
        CHECK(step_run(&alone) && step_run(&shared));
        CHECK_OK(dg_director_update(cutter, &shared.frame, &cut));
        CHECK(samples_match(&alone.sample, &shared.sample));
    }
    CHECK(cut.cutaway.aperture.openness == 1);
    CHECK(alone.frame.scene->revision == shared.frame.scene->revision);
    dg_director_destroy(cutter);
    cave_run_close(&alone);
    cave_run_close(&shared);
}

Test(cave, a_checkpoint_carries_on_bit_for_bit_round_the_pillar) {
    static uint8_t bytes[1 << 15];
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    visit_feature(&run, CAVE_AT_WALL_HUGGER, 30);
    dg_checkpoint_parts copy = {0};
    CHECK_OK(dg_director_create(&copy.director, &run.rig, NULL, NULL));
    for (int i = 0; i < 400; i++) {
        size_t size;
        dg_sample sample;
        if (i % 20 == 0) {
            CHECK_OK(dg_checkpoint_save(&(dg_checkpoint_parts){.director = run.director}, bytes,
                                        sizeof bytes, &size, NULL));
            CHECK_OK(dg_director_cut(copy.director));
            CHECK_OK(dg_checkpoint_restore(&copy, bytes, size, NULL));
        }
        CHECK(step_run(&run));
        CHECK_OK(dg_director_update(copy.director, &run.frame, &sample));
        CHECK(samples_match(&sample, &run.sample));
    }
    dg_director_destroy(copy.director);
    cave_run_close(&run);
}

static bool append_bytes(void *file, const void *bytes, size_t size) {
    return g_byte_array_append(file, bytes, (guint)size);
}

static void append_explanation(GString *text, const dg_trace_frame *frame) {
    explanation why = explanation_of(&(frame_facts){.space = dg_space_default(), .frame = frame});
    GPtrArray *sentences = why.sentences[TOPIC_CORRECTION];
    for (guint i = 0; i < sentences->len; i++) g_string_append(text, sentences->pdata[i]);
    explanation_free(&why);
}

Test(cave, a_trace_replays_with_no_level_and_explains_the_receipt) {
    cave_run run;
    open_run(&run, (cave_options){0}, DG_PRESET_CUTAWAY);
    dg_trace *trace;
    CHECK_OK(dg_trace_create(&trace, run.director, NULL, NULL));
    visit_feature(&run, CAVE_AT_PILLAR, 350);
    g_autoptr(GByteArray) file = g_byte_array_new();
    CHECK_OK(dg_trace_save(trace, append_bytes, file));
    dg_trace_destroy(trace);
    cave_run_close(&run);

    dg_trace_reader *reader;
    dg_replay *replay;
    g_autoptr(GString) text = g_string_new("");
    CHECK_OK(dg_trace_reader_create(&reader, file->data, file->len, NULL, NULL));
    CHECK_OK(dg_replay_create(&replay, reader, NULL, NULL));
    for (int i = 0; i <= 350; i++) {
        dg_replay_frame frame;
        CHECK_OK(dg_replay_step(replay, &frame, NULL));
        CHECK(!frame.differs);
        append_explanation(text, &frame.original);
    }
    CHECK_CONTAINS(text->str, "The cutaway is on rung 2, slide");
    CHECK_CONTAINS(text->str, "The rig's own view was turned down, since a protected surface");
    CHECK_CONTAINS(text->str, "what the subject perceives of 1 opponent");
    CHECK_CONTAINS(text->str, "The aperture is 100% open");
    dg_replay_destroy(replay);
    dg_trace_reader_destroy(reader);
}
