#include "files.h"

#include <stdio.h>

/// The rows then start on line 6.
#define TABLE "version: 1\nrigs:\n  hero:\n  \"true\": {orbit.distance: 2}\ntransitions:\n"

static const char WHOLE[] = TABLE "  - {to: hero, duration: 0}\n"
                                  "  - {from: '*', to: shoulder, duration: 2}\n"
                                  "  - keep_velocity: yes\n"
                                  "    from: hero\n"
                                  "    to: true\n"
                                  "    duration: 100ms\n"
                                  "    easing: Out\n"
                                  "    path: around\n"
                                  "    clock: unscaled\n"
                                  "    handover: aim-point\n";

static void check_whole_table(const dg_rigfile *file) {
    static const dg_transition_rule EXPECTED[] = {
        {"*", "hero", {.duration = 0}},
        {"*", "shoulder", {.duration = 2}},
        {"hero",
         "true",
         {0.1f, DG_EASING_OUT, DG_BLEND_AROUND, DG_CLOCK_UNSCALED, DG_HANDOVER_AIM_POINT, true}},
    };
    CHECK(dg_rigfile_transition_count(file) == 3);
    for (size_t i = 0; i < 3; i++) {
        const dg_transition_rule *rule = &dg_rigfile_transitions(file)[i];
        const dg_transition *a = &rule->transition, *b = &EXPECTED[i].transition;
        CHECK(!strcmp(rule->from, EXPECTED[i].from) && !strcmp(rule->to, EXPECTED[i].to));
        CHECK(a->duration == b->duration && a->easing == b->easing && a->path == b->path);
        CHECK(a->clock == b->clock && a->handover == b->handover);
        CHECK(a->keep_velocity == b->keep_velocity);
    }
}

Test(transitions, are_read_and_written_back) {
    dg_rigfile *file = parse_bytes(WHOLE, strlen(WHOLE), NULL);
    check_whole_table(file);
    static char text[65536];
    size_t length;
    CHECK_OK(dg_rigfile_write(file, text, sizeof text, &length, NULL));
    dg_rigfile *again = parse_bytes(text, length, NULL);
    check_whole_table(again);
    dg_rigfile_destroy(file);
    dg_rigfile_destroy(again);
}

Test(transitions, may_be_empty_or_stand_before_the_rigs) {
    static const char EARLY[] = "transitions: [{to: a, duration: 1}]\nversion: 1\nrigs: {a: {}}";
    dg_rigfile *empty = parse_bytes(TABLE, strlen(TABLE), NULL);
    dg_rigfile *early = parse_bytes(EARLY, strlen(EARLY), NULL);
    CHECK(dg_rigfile_transition_count(empty) == 0 && dg_rigfile_transition_count(early) == 1);
    CHECK(dg_rigfile_transition_count(NULL) == 0 && !dg_rigfile_transitions(NULL));
    dg_rigfile_destroy(empty);
    dg_rigfile_destroy(early);
}

Test(transitions, with_a_fault_give_its_place_and_cause) {
    static const struct {
        const char *text;
        dg_status status;
        const char *message;
    } FAULTS[] = {
        {TABLE "  - {to: herro, duration: 1}", DG_ERROR_NOT_FOUND,
         "hero.yaml:6:10: unknown rig or preset 'herro'; did you mean 'hero'?"},
        {TABLE "  - from: Sholder", DG_ERROR_NOT_FOUND, "did you mean 'shoulder'?"},
        {TABLE "  - from: any", DG_ERROR_NOT_FOUND, "\"*\" stands for any rig"},
        {TABLE "  - {to: hero, duration: 1}\n  - {from: '*', to: hero, duration: 2}",
         DG_ERROR_DUPLICATE, ":7:5: there is already a transition from '*' to 'hero', on line 6"},
        {TABLE "  - from: *\n    duration: 1", DG_ERROR_SYNTAX, "write \"*\" in quotes"},
        {TABLE "  - {from: *, duration: 1}", DG_ERROR_SYNTAX, "write \"*\" in quotes"},
        {TABLE "  - {to: hero}", DG_ERROR_SYNTAX, ":6:5: a transition needs a duration"},
        {TABLE "  - duration: -1", DG_ERROR_ARGUMENT, ":6:15: duration"},
        {TABLE "  - duration: 1e99", DG_ERROR_ARGUMENT, "between 0s and 3600s"},
        {TABLE "  - duration: 2m", DG_ERROR_SYNTAX, ":6:15: duration is '2m'; it must be a time"},
        {TABLE "  - {duration: 0,5s}", DG_ERROR_SYNTAX, "a point, not a comma"},
        {TABLE "  - easing: soft", DG_ERROR_SYNTAX, "smooth, smoother, linear, in or out"},
        {TABLE "  - keep_velocity: 2", DG_ERROR_SYNTAX, "true or false"},
        {TABLE "  - time: 1", DG_ERROR_NOT_FOUND, ":6:5: unknown key 'time'"},
        {TABLE "  - to: [hero]", DG_ERROR_SYNTAX, ":6:9: to is a list of 1"},
        {TABLE "  - to: hero\n    to: hero", DG_ERROR_DUPLICATE, ":7:5: 'to' is given twice"},
        {TABLE "  - hero", DG_ERROR_SYNTAX, ":6:5: a transition is 'hero'"},
        {TABLE "  to: hero", DG_ERROR_SYNTAX, ":6:3: transitions is a mapping"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        check_refused(FAULTS[i].text, FAULTS[i].status, FAULTS[i].message);
    }
}

Test(transitions, that_are_refused_leave_the_table_as_it_was) {
    dg_rigfile *file = parse_bytes(WHOLE, strlen(WHOLE), NULL);
    dg_transition_rule rule = {"hero", "villain", {.duration = 1}};
    CHECK_STATUS(dg_rigfile_add_transition(file, &rule, NULL), DG_ERROR_NOT_FOUND);
    memset(rule.to, 'a', sizeof rule.to);
    CHECK_STATUS(dg_rigfile_add_transition(file, &rule, NULL), DG_ERROR_ARGUMENT);
    rule = (dg_transition_rule){"hero", "*", {.easing = DG_EASING_COUNT}};
    CHECK_STATUS(dg_rigfile_add_transition(file, &rule, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_rigfile_add_transition(file, dg_rigfile_transitions(file), NULL),
                 DG_ERROR_DUPLICATE);
    CHECK_STATUS(dg_rigfile_add_transition(file, NULL, NULL), DG_ERROR_ARGUMENT);
    check_whole_table(file);
    dg_rigfile_destroy(file);
}

Test(transitions, up_to_the_limit_all_reach_a_director) {
    enum { RIGS = 40 };
    dg_rigfile *file = NULL;
    CHECK_OK(dg_rigfile_create(&file, NULL, NULL));
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    for (int i = 0; i < RIGS; i++) {
        (void)snprintf(rig.name, sizeof rig.name, "%d", i);
        CHECK_OK(dg_rigfile_add_rig(file, &rig, NULL));
    }
    for (int i = 0; i <= DG_RIGFILE_MAX_TRANSITIONS; i++) {
        dg_transition_rule rule = {.transition.duration = 1};
        (void)snprintf(rule.from, sizeof rule.from, "%d", i / RIGS);
        (void)snprintf(rule.to, sizeof rule.to, "%d", i % RIGS);
        CHECK_STATUS(dg_rigfile_add_transition(file, &rule, NULL),
                     i < DG_RIGFILE_MAX_TRANSITIONS ? DG_OK : DG_ERROR_CAPACITY);
    }
    dg_director *director = NULL;
    CHECK_OK(dg_rigfile_create_director(&director, file, NULL, NULL, NULL));
    dg_director_destroy(director);
    dg_rigfile_destroy(file);
}

static dg_sample change_to(dg_director *director, const char *name) {
    dg_request request = {0};
    CHECK_OK(dg_director_find_rig(director, name, &request.rig));
    CHECK_OK(dg_director_set_base(director, &request));
    dg_frame frame = {
        .viewport = {.width = 160, .height = 90}, .targets = &(dg_target){0}, .target_count = 1};
    dg_sample sample;
    CHECK_OK(dg_director_update(director, &frame, &sample));
    return sample;
}

Test(transitions, go_to_a_director_with_the_rigs_and_the_presets_that_they_name) {
    dg_rigfile *file = parse_bytes(WHOLE, strlen(WHOLE), &CENTIMETRES);
    dg_director *director = NULL;
    CHECK_STATUS(dg_rigfile_create_director(&director, file, "none", NULL, NULL),
                 DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_rigfile_create_director(&director, NULL, NULL, NULL, NULL), DG_ERROR_ARGUMENT);
    CHECK(!director);
    CHECK_OK(dg_rigfile_create_director(&director, file, "true", NULL, NULL));
    dg_rigfile_destroy(file);

    CHECK(change_to(director, "true").rig == 0);
    CHECK(change_to(director, "hero").cut == DG_CUT_TRANSITION);
    dg_sample sample = change_to(director, "shoulder");
    CHECK(sample.blend.active);
    dg_rig_def rig;
    CHECK_OK(dg_director_get_rig(director, sample.rig, &rig));
    CHECK_NEAR(rig.orbit.distance, 220, 1e-3);
    dg_director_destroy(director);
}
