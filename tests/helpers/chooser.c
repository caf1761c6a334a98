#include "support/fixture.h"
#include "support/spaces.h"

PLAYGROUND_SUITE(chooser);

// Candidates 7 and 8. A negative score stands for an unusable one.
static uint64_t choose(dg_chooser *chooser, float first, float second, double dt, bool cut) {
    dg_candidate candidates[] = {{7, first, first < 0}, {8, second, second < 0}};
    CHECK_OK(dg_chooser_update(chooser, candidates, 2, dt, cut));
    return chooser->has_choice ? chooser->choice : 0;
}

static dg_sample level_view(float units_per_meter) {
    return (dg_sample){
        .lens = {DG_PROJECTION_INFINITE, dg_radians(90), .near_clip = units_per_meter / 10},
        .viewport = {100, 50, 800, 400},
        .visible = 0.25f,
    };
}

static dg_shot_score score_of(const dg_sample *sample, dg_shot_goal goal) {
    dg_shot_score score;
    CHECK_OK(dg_score_shot(sample, &goal, p->frame.scene, NULL, &score));
    return score;
}

Test(chooser, switches_only_by_the_margin_and_after_the_dwell) {
    dg_chooser chooser = {.margin = 0.25f, .dwell = 1};
    CHECK(choose(&chooser, 0.5f, 0.5f, 0, false) == 7 && chooser.changed);
    CHECK(choose(&chooser, 0.5f, 0.75f, 10, false) == 7 && !chooser.changed);
    CHECK(choose(&chooser, 0.5f, 0.8f, 0, false) == 8 && chooser.changed);
    CHECK(choose(&chooser, 1, 0, 0.9, false) == 8);
    CHECK(choose(&chooser, 1, 0, 0.2, false) == 7);
}

Test(chooser, ignores_a_lapse_shorter_than_its_delay) {
    dg_chooser chooser = {.delay = 0.5f};
    for (int i = 0; i < 5; i++) {
        CHECK(choose(&chooser, 1, 0, 0.1, false) == 7);
        CHECK(choose(&chooser, 0, 1, 0.4, false) == 7);
    }
    CHECK(choose(&chooser, 0, 1, 0.2, false) == 8);
}

Test(chooser, nothing_defers_a_cut_or_the_loss_of_the_incumbent) {
    dg_chooser chooser = {.margin = 9, .dwell = 9, .delay = 9};
    CHECK(choose(&chooser, 1, 0, 0, false) == 7);
    CHECK(choose(&chooser, -1, 0, 0, false) == 8);
    CHECK(choose(&chooser, 0.1f, 0, 0, true) == 7);
    CHECK_OK(dg_chooser_update(&chooser, &(dg_candidate){.id = 3}, 1, 0, false));
    CHECK(chooser.choice == 3);
    CHECK(choose(&chooser, -1, -1, 0, false) == 0 && chooser.changed);
    CHECK(choose(&chooser, -1, -1, 0, false) == 0 && !chooser.changed);
}

Test(chooser, refuses_bad_scores_repeated_ids_and_bad_times) {
    dg_chooser chooser = {.margin = 0};
    dg_candidate candidates[] = {{.id = 1}, {.id = 1}, {.id = 2, .score = NAN}};
    CHECK_STATUS(dg_chooser_update(&chooser, candidates, 2, 0, false), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_chooser_update(&chooser, candidates + 1, 2, 0, false), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_chooser_update(&chooser, candidates, 1, NAN, false), DG_ERROR_ARGUMENT);
    CHECK(!chooser.has_choice);
}

Test(chooser, the_terms_of_a_score_follow_their_formulas_in_every_space) {
    for (int i = 0; i < AXIS_CHOICES; i++) {
        dg_space space = nth_space(i, 100);
        dg_sample sample = level_view(100);
        // Half way to the right edge, and a quarter of the way to the top.
        dg_shot_goal goal = {.subject = in_host_space(&space, xyz(4, 1, -4)), .distance = 1000};
        dg_shot_score score;
        CHECK_OK(dg_score_shot(&sample, &goal, NULL, &space, &score));
        CHECK(score.seen == 0.25f && !score.unusable);
        CHECK_NEAR(score.framed, 0.5, 1e-6);
        CHECK_NEAR(score.distance, sqrt(33) / 10, 1e-6);
        CHECK_NEAR(score.total, (0.75 + sqrt(33) / 10) / 3, 1e-6);
        goal.place = (dg_vec2){0.5f, 0.5f};
        goal.seen_weight = 3;
        goal.framed_weight = 1;
        CHECK_OK(dg_score_shot(&sample, &goal, NULL, &space, &score));
        CHECK_NEAR(score.total, (3 * 0.25 + (1 - 0.75 / 1.5)) / 4, 1e-6);
    }
}

Test(chooser, a_score_counts_what_hides_the_subject) {
    dg_sample sample = level_view(1);
    dg_shot_goal goal = {.subject = {0, 0, -10}, .radius = 1};
    add_box(p, xyz(0.2, -5, -5.1), xyz(0.5, 5, -5));
    CHECK_NEAR(score_of(&sample, goal).seen, 0.8, 1e-6);
    dg_sample flat = sample;
    flat.lens = (dg_lens){DG_PROJECTION_ORTHOGRAPHIC, .height = 9, .near_clip = 1, .far_clip = 99};
    CHECK(score_of(&flat, goal).seen == 1);
    uint64_t wall = add_box(p, xyz(-5, -5, -7), xyz(5, 5, -6));
    CHECK(score_of(&sample, goal).unusable);
    goal.filter = (dg_filter){.ignore = &wall, .ignore_count = 1};
    CHECK(!score_of(&sample, goal).unusable);
    goal.subject.z = 10;
    CHECK(score_of(&sample, goal).unusable && score_of(&sample, goal).framed == 0);
}

Test(chooser, previews_hand_a_walking_subject_once_to_the_camera_that_sees_it) {
    add_box(p, xyz(-0.2, 0, 1), xyz(0.2, 5, 20));
    p->rig.recipe = DG_RECIPE_FIXED;
    p->rig.fixed = (dg_fixed_def){.position = {-3, 2, 8}, .track_target = true};
    dg_rig_def east = p->rig;
    east.name[0] = '\0';
    east.fixed.position.x = 3;
    dg_rig_id east_id;
    CHECK_OK(dg_director_add_rig(director_of(p), &east, &east_id, NULL));
    CHECK_OK(dg_director_set_transitions(p->director, &(dg_transition_rule){.from = "*", .to = "*"},
                                         1, NULL));

    dg_chooser chooser = {.margin = 0.1f, .dwell = 60};
    int changes = 0;
    for (int frame = 0; frame < 240; frame++) {
        p->hero.position.x = -4 + frame / 30.0 + 0.1 * sin(frame);
        dg_shot_goal goal = {.subject = {p->hero.position.x, 1.5, 0}, .distance = 8};
        dg_candidate candidates[2];
        for (dg_rig_id rig = 0; rig <= east_id; rig++) {
            dg_sample preview;
            CHECK_OK(
                dg_director_preview(p->director, &(dg_request){.rig = rig}, &p->frame, &preview));
            dg_shot_score score = score_of(&preview, goal);
            candidates[rig] = (dg_candidate){rig, score.total, score.unusable};
        }
        CHECK_OK(dg_chooser_update(&chooser, candidates, 2, TICK, false));
        changes += chooser.changed;
        CHECK_OK(
            dg_director_set_base(p->director, &(dg_request){.rig = (dg_rig_id)chooser.choice}));
        play_frame(p, TICK);
        CHECK(sight_is_clear(p, p->sample.position, goal.subject));
    }
    CHECK(changes == 2 && p->sample.rig == east_id);
}
