#include "shell.h"

#include <dollygrip/checkpoint.h>

#include <stdio.h>
#include <string.h>

/// A game that is being traced: a player at the origin, with a wall 2 m behind if it is asked for.
typedef struct traced_game {
    dg_director *director;
    dg_world *world;
    dg_trace *trace;
    dg_target player;
    dg_frame frame;
} traced_game;

static traced_game game;

SHELL_SUITE(explain);

static void begin_with(const dg_rig_def *rig, uint32_t channels) {
    dg_world_config world = dg_world_config_default(&rig->space);
    CHECK_OK(dg_director_create(&game.director, rig, NULL, NULL));
    CHECK_OK(dg_world_create(&game.world, &world, NULL));
    CHECK_OK(dg_trace_create(&game.trace, game.director, &(dg_trace_config){.channels = channels},
                             NULL));
    game.frame = (dg_frame){.dt = 0.1,
                            .viewport = {.width = 16, .height = 9},
                            .scene = dg_world_scene(game.world),
                            .targets = &game.player,
                            .target_count = 1};
}

static void begin(uint32_t channels) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    begin_with(&rig, channels);
}

static void add_wall(void) {
    CHECK_OK(dg_world_add_plane(game.world, &(dg_body){.id = 7, .pose.position.z = 2},
                                &(dg_vec3){0, 0, -1}, NULL));
}

static dg_sample step(int count) {
    dg_sample sample = {0};
    for (int i = 0; i < count; i++) (void)dg_director_update(game.director, &game.frame, &sample);
    return sample;
}

static dg_rig_id add_rig(const char *name) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    snprintf(rig.name, sizeof rig.name, "%s", name);
    dg_rig_id id = 0;
    CHECK_OK(dg_director_add_rig(game.director, &rig, &id, NULL));
    return id;
}

static void ask(dg_request request) {
    CHECK_OK(dg_director_acquire(game.director, &request, &(dg_token){0}));
}

static bool write_bytes(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static void finish(void) {
    FILE *stream = fopen("t.trace", "wb");
    cr_assert(stream);
    CHECK_OK(dg_trace_save(game.trace, write_bytes, stream));
    fclose(stream);
    dg_trace_destroy(game.trace);
    dg_director_destroy(game.director);
    dg_world_destroy(game.world);
}

static const char *explained(const char *frame) {
    return succeeds(text_of("dollygrip explain t.trace --frame %s", frame));
}

Test(explain, says_who_won_and_why_each_other_lost) {
    begin(0);
    step(2);
    ask((dg_request){.rig = add_rig("boss"), .priority = 5, .owner = 11});
    ask((dg_request){.rig = add_rig("twin"), .priority = 5});
    ask((dg_request){.rig = add_rig("door"), .priority = 1});
    ask((dg_request){.rig = add_rig("ghost"), .priority = 9, .roles.follow = 4});
    CHECK_OK(dg_director_set_next_transition(
        game.director, &(dg_transition){.duration = 1, .easing = DG_EASING_LINEAR}));
    step(4);
    finish();
    CHECK_CONTAINS(explained("1"), "by the base request, and nothing else asked");
    const char *text = explained("5");
    CHECK_CONTAINS(
        text, "\"boss\", on target 0, was chosen by the override of priority 5 from owner 11.");
    CHECK_CONTAINS(text, "\"twin\" on target 0, lost: the winner has the same priority");
    CHECK_CONTAINS(text, "\"door\" on target 0, lost: the winner has a higher priority");
    CHECK_CONTAINS(text, "\"ghost\" on target 4, lost: the frame lacks a target");
    CHECK_CONTAINS(text, "lost: any override beats it");
    CHECK_CONTAINS(text, "live since frame 2.");
    CHECK_CONTAINS(
        text, "0.40 s of 1.00 s have passed, which with linear easing gives it a weight of 40%.");
}

Test(explain, names_the_wall_and_then_the_frame_that_the_boom_is_recovering_from) {
    begin(0);
    add_wall();
    double distance = step(3).distance;
    CHECK_OK(dg_world_remove(game.world, 7));
    step(200);
    finish();
    const char *text = explained("0");
    CHECK_CONTAINS(
        text, text_of("wanted the eye 4.00 m from the pivot. Safety moved it by %.2f m, to %.2f m",
                      4 - distance, distance));
    CHECK_CONTAINS(text, "The boom met body 7 at (0.00, 1.50, 2.00)");
    CHECK_CONTAINS(explained("4"), "still recovering from frame 2,");
    CHECK_CONTAINS(explained("202"), "The eye is where the rig wanted it, 4.00 m from the pivot.");
}

static float allow_one_metre(void *user, const dg_distance_query *query) {
    (void)user;
    (void)query;
    return 100;
}

Test(explain, gives_lengths_in_metres_whatever_the_space) {
    dg_rig_def rig =
        dg_rig_preset(DG_PRESET_THIRD_PERSON, &(dg_space){DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100});
    begin_with(&rig, 0);
    game.frame.scene = &(dg_scene){.distance_policy = allow_one_metre};
    step(1);
    finish();
    CHECK_CONTAINS(explained("0"), "distance policy allowed 1.00 m of 4.00 m.");
    const char *json = explained("0 --json");
    CHECK_NEAR(json_number(json, "desired_distance"), 4, 1e-5);
    CHECK_NEAR(json_number(json, "final_distance"), 1, 1e-5);
    CHECK_NEAR(json_number(json, "moved"), 3, 1e-5);
}

Test(explain, says_why_history_was_reset_and_when_it_last_was) {
    begin(0);
    step(1);
    CHECK_OK(dg_director_cut(game.director));
    step(2);
    game.player.position.x = 500;
    game.player.discontinuity++;
    step(1);
    game.frame.dt = 2;
    step(1);
    finish();
    CHECK_CONTAINS(explained("0"), "History was reset, because the camera had no earlier shot.");
    CHECK_CONTAINS(explained("2"), "last reset in frame 1, because the game asked for a cut.");
    CHECK_CONTAINS(explained("3"),
                   "teleported, or a warp left the shot behind.\n  It jumped by 500.00 m.");
    CHECK_CONTAINS(explained("3 --json"), "\"reset\": \"teleport\"");
    CHECK_CONTAINS(explained("4"), "lasted 2.000 s, of which the camera took only 0.250 s.");
}

Test(explain, tells_of_lag_shake_and_a_shifted_origin) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.follow.half_life = 0.1f;
    begin_with(&rig, 0);
    step(1);
    game.player.position.x = 1;
    step(1);
    dg_impulse hit = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    CHECK_OK(dg_director_add_impulse(game.director, &hit));
    CHECK_OK(dg_director_shift_origin(game.director, &(dg_dvec3){0, 0, 0.5}));
    step(1);
    finish();
    // A target that moves steadily by 1 m in one half-life leaves a lag of 0.5 / ln 2.
    CHECK_NEAR(json_number(explained("1 --json"), "lag"), 0.5 / log(2), 1e-4);
    CHECK_CONTAINS(explained("1"), "the rig 0.72 m behind what it follows.");
    CHECK_CONTAINS(explained("2"), "Effects, with 1 impulse, then moved the eye");
    CHECK_CONTAINS(explained("2"), "shifted the origin by (0.00, 0.00, 0.50).");
}

static dg_query_result still_loading(void *user, const dg_query *query, dg_hit *hit) {
    (void)user;
    (void)query;
    (void)hit;
    return DG_QUERY_UNAVAILABLE;
}

Test(explain, gives_the_stage_and_cause_of_a_failure) {
    begin(0);
    game.frame.scene = &(dg_scene){.sweep = still_loading, .overlap = still_loading};
    step(1);
    game.frame.dt = NAN;
    step(1);
    const char *error = text_of("%s", dg_director_error(game.director));
    finish();
    CHECK_CONTAINS(explained("0"), "failed in the constrain stage");
    CHECK_CONTAINS(explained("0"), "no usable answer from the scene: unavailable.");
    CHECK_CONTAINS(explained("1"), text_of("failed in the resolve stage: %s.", error));
    CHECK_CONTAINS(explained("1 --json"), "\"final_distance\": null");
    succeeds("dollygrip report t.trace --out t.html");
}

Test(explain, says_what_the_trace_left_out) {
    begin(DG_TRACE_TIMES);
    add_wall();
    step(1);
    finish();
    const char *text = explained("0");
    CHECK_CONTAINS(text, "left out the requests");
    CHECK_CONTAINS(text, "left out the poses, but the boom is shorter");
    CHECK_CONTAINS(text, "left out the scene's answers");
    CHECK_CONTAINS(explained("0 --json"), "\"queries\": null");
}

Test(explain, tells_the_framings_lag_and_lead_and_the_lag_of_the_look) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.framing.half_life = rig.orbit.look_half_life = 0.3f;
    rig.framing.dead_width = 0.1f;
    rig.look_ahead.time = 0.2f;
    begin_with(&rig, 0);
    dg_aim aim = {0};
    game.frame.aim = &aim;
    for (int i = 0; i < 120; i++) {
        game.player.position.x += 0.6;
        if (i >= 60) aim.yaw += dg_radians(1);
        step(1);
    }
    finish();
    const char *text = explained("59");
    CHECK_CONTAINS(text, text_of("rig %.2f m behind", 6 * 0.3 / log(2)));
    CHECK_CONTAINS(text, text_of("limits move the view by %.2f m", 6 * 0.3 / log(2)));
    CHECK_CONTAINS(text, text_of("stray %.2f m", 0.1 * 4 / sqrt(3) * 16 / 9));
    CHECK_CONTAINS(text, "leads the subject by 1.20 m");
    CHECK_CONTAINS(explained("119"), text_of("%.2f degrees behind", 10 * 0.3 / log(2)));
}

Test(explain, tells_of_an_interruption_and_of_the_target_that_is_lost) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.follow.half_life = 60;
    begin_with(&rig, 0);
    step(1);
    game.player.position.x = -8;
    step(1);
    ask((dg_request){.rig = add_rig("first"), .priority = 1});
    step(2);
    ask((dg_request){.rig = add_rig("second"), .priority = 2});
    step(1);
    finish();
    CHECK_CONTAINS(explained("1"), "Target 0 is past the left edge of the view.");
    CHECK_CONTAINS(explained("4"), "An earlier blend was interrupted in this frame.");
    CHECK_CONTAINS(explained("4"), "an interrupted blend with the rig \"first\"");
}

Test(explain, says_why_an_impulse_did_not_shake) {
    begin(0);
    step(1);
    dg_impulse far_blast = dg_impulse_preset(DG_IMPULSE_HIT, 1, NULL);
    far_blast.outer_radius = 1;
    for (far_blast.event_id = 1; far_blast.event_id <= 18; far_blast.event_id++)
        CHECK_OK(dg_director_add_impulse(game.director, &far_blast));
    far_blast.event_id = 9;
    CHECK_OK(dg_director_add_impulse(game.director, &far_blast));
    step(2);
    finish();
    const char *text = explained("1");
    CHECK_CONTAINS(text, "No impulse is felt");
    CHECK_CONTAINS(text, "in a suspension, rose by 2; the last had event id 2.");
    CHECK_CONTAINS(text, "repeats rose by 1; the last had event id 9.");
    CHECK(!strstr(explained("2"), "event id"));
}

Test(explain, has_words_for_every_cut_flag_and_purpose) {
    const char *words = read_file(DOCS_FOLDER "/../tools/explain/words.c");
    const char *headers = succeeds("cd '" DOCS_FOLDER "/../include/dollygrip' && grep -ohE "
                                   "'DG_(CUT|QUALITY|PURPOSE)_[A-Z_]+ =' sample.h record.h");
    CHECK(count_lines(headers) > 40);
    for (const char *line = headers; *line; line = strchr(line, '\n') + 1)
        CHECK_CONTAINS(words, text_of("%.*s", (int)strcspn(line, " "), line));
}

Test(explain, names_what_is_wrong_with_a_request) {
    begin(0);
    step(3);
    finish();
    refuses("dollygrip explain t.trace --frame 3",
            "there is no frame 3; the trace has frames 0 to 2");
    refuses("dollygrip explain t.trace --frame -1", "a whole number");
    refuses("dollygrip explain t.trace", "--frame is needed");
    refuses("dollygrip explain gone.trace --frame 0", "gone.trace");
    refuses("dollygrip report t.trace", "--out is needed");
    refuses("dollygrip report t.trace --out t.trace", "t.trace");
}

Test(explain, tells_of_the_games_edit_of_the_shot) {
    begin(0);
    game.frame.edit = &(dg_shot_edit){.roll = (float)DG_PI / 6, .distance = 1};
    step(1);
    finish();
    CHECK_CONTAINS(explained("0"), "30.0 of roll, 2.00 times the distance");
}

Test(explain, tells_of_a_warp_an_edit_and_a_restore) {
    begin(0);
    step(2);
    static uint8_t saved[1 << 16];
    size_t size = 0;
    dg_checkpoint_parts parts = {.director = game.director};
    CHECK_OK(dg_checkpoint_save(&parts, saved, sizeof saved, &size, NULL));
    CHECK_OK(dg_director_warp(game.director, &(dg_pose){.position.x = 1, .rotation.w = 1}));
    step(1);
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.orbit.distance = 3;
    CHECK_OK(dg_director_edit_rig(game.director, 0, &rig, NULL, NULL));
    CHECK_OK(dg_director_cut(game.director));
    step(1);
    CHECK_OK(dg_checkpoint_restore(&parts, saved, size, NULL));
    step(1);
    finish();
    CHECK_CONTAINS(explained("2"), "the game warped the camera");
    CHECK_CONTAINS(explained("3"), "the game edited the live rig");
    // The cut of frame 3 is not in the restored history.
    CHECK_CONTAINS(explained("4"), "History was kept.\n  Before this frame the game restored");
}

Test(explain, names_the_viewpoint_that_sees_past_a_screen) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    rig.collision.mask = 1;
    rig.visibility.mode = DG_VISIBILITY_RECOVER;
    begin_with(&rig, 0);
    // The camera passes through it, and only the boom of half the length ends in front of it.
    CHECK_OK(dg_world_add_box(game.world, &(dg_body){.id = 7, .pose.position.z = 3, .layers = 2},
                              &(dg_vec3){9, 9, 0.1f}, NULL));
    int frame = 0;
    while (step(1).viewpoint == DG_VIEWPOINT_RIG) cr_assert(++frame < 20);
    finish();
    const char *text = explained(text_of("%d", frame));
    CHECK_CONTAINS(text, "gave the compressed viewpoint the best score");
    CHECK_CONTAINS(text, "with 100% of the subject in sight");
    CHECK_CONTAINS(text, "has taken the compressed viewpoint");
}

Test(explain, says_how_far_a_sequence_has_played) {
    write_file("film.yaml", "version: 1\nrigs:\n  film: {recipe: sequence, sequence.name: pass}\n"
                            "sequences:\n  pass:\n    position: [[0s, 0, 2, 9], [1s, 4, 2, 9]]\n");
    write_file("r.csv", "t,x,y,z,yaw,pitch\n0,0,0,0,0,0\n0.25,0,0,0,0,0\n0.5,0,0,0,0,0\n"
                        "0.75,0,0,0,0,0\n1,0,0,0,0,0\n1.25,0,0,0,0,0\n");
    succeeds("dollygrip run --rig film.yaml --route r.csv --trace t.trace");
    CHECK_CONTAINS(explained("1"), "Its move is at 0.25 s of 1.00 s.");
    CHECK_CONTAINS(explained("5"), "Its move is at 1.00 s of 1.00 s, and has ended.");
}

Test(explain, claims_nothing_from_before_a_gap) {
    begin(0);
    step(2);
    CHECK_OK(dg_trace_set_channels(game.trace, 0));
    CHECK_OK(dg_director_cut(game.director));
    step(3);
    CHECK_OK(dg_trace_set_channels(game.trace, DG_TRACE_ALL));
    step(2);
    finish();
    CHECK_CONTAINS(explained("1"), "last reset in frame 0");
    CHECK_CONTAINS(explained("6"), "History was kept.\n");
    CHECK(!strstr(explained("6"), "live since"));
    refuses("dollygrip explain t.trace --frame 3", "the trace has frames 0 to 6, with gaps");
    cr_assert_str_eq(succeeds("dollygrip replay t.trace"),
                     "3 frames of the run are not in the trace.\n4 frames replayed exactly.\n");
    succeeds("dollygrip report t.trace --out t.html");
}
