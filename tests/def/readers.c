// Holds each row's `recipes` to what the recipes do, by playing one busy scene with changed fields.
#include "def/numbers.h"
#include "support/random.h"
#include "support/saves.h"
#include "support/shots.h"

#include <string.h>

enum { FRAMES = 100, TRIALS = 48 };

// A trial's number says which of these it has.
enum { WITH_CONTROLS = 1, WITH_LOCK = 2, WITH_COMFORT = 4, WITH_AIM_TURN = 8, WITH_LEASH = 16 };

typedef struct take {
    dg_status statuses[FRAMES];
    dg_sample samples[FRAMES];
} take;

typedef struct stage {
    playground *p;
    dg_path *path;
    dg_sequence *sequence;
    dg_target targets[2];
    dg_camera external;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
} stage;

static const dg_field *field_named(const char *name) {
    const dg_field *field = NULL;
    CHECK_OK(dg_field_find(name, &field, NULL));
    return field;
}

static void add_tracks(stage *s) {
    const dg_path_point points[] = {
        {.position = {-2, 2, 5}}, {.position = {2, 3, 4}}, {.position = {3, 2, -2}}};
    const dg_path_def path = {
        .name = "a", .space = dg_space_default(), .points = points, .point_count = 3};
    CHECK_OK(dg_path_create(&s->path, &path, NULL, NULL));
    const dg_key distances[] = {{.time = 0}, {.time = 3, .value = {8}}};
    const dg_key turns[] = {{.time = 0, .value = {0, 0, 0, 1}},
                            {.time = 3, .value = {0, 0.6, 0, 0.8}}};
    const dg_sequence_def sequence = {
        .name = "a",
        .space = dg_space_default(),
        .path = "a",
        .tracks = {[DG_TRACK_DISTANCE] = {distances, 2}, [DG_TRACK_ROTATION] = {turns, 2}}};
    CHECK_OK(dg_sequence_create(&s->sequence, &sequence, NULL, NULL));
    s->p->frame.paths = (const dg_path *const *)&s->path;
    s->p->frame.sequences = (const dg_sequence *const *)&s->sequence;
    s->p->frame.path_count = s->p->frame.sequence_count = 1;
}

// Every control is made from the rig's settings, as a game's would be.
static void set_stage(stage *s, const dg_rig_def *rig, int trial) {
    playground *p = s->p = playground_new(DG_PRESET_THIRD_PERSON);
    p->rig = *rig;
    add_box(p, (vec3){-40, -1, -40}, (vec3){40, -0.1, 40});
    add_box(p, (vec3){-6, 0, 2.5}, (vec3){-0.5, 4, 3});
    add_tracks(s);
    p->aim = dg_aim_from_settings(&rig->aim, NULL);
    CHECK_OK(dg_flight_init(&s->flight, &rig->flight, NULL, NULL));
    CHECK_OK(dg_flight_set_pose(&s->flight, &(dg_pose){{0, 3, 0}, {0, 0, 0, 1}}));
    CHECK_OK(dg_strategy_init(&s->strategy, &rig->strategy, NULL, NULL));
    CHECK_OK(dg_viewer_init(&s->viewer, &rig->viewer, NULL, NULL));
    if (trial & WITH_CONTROLS) {
        p->frame.flight = &s->flight;
        p->frame.strategy = &s->strategy;
        p->frame.viewer = &s->viewer;
    }
    p->frame.targets = s->targets;
    p->frame.target_count = 2;
    p->frame.external = &s->external;
    p->frame.dt = 1.0 / 30;
    p->frame.weights[0] = p->frame.weights[1] = 1;
    add_rig(p, "a", default_rig());
    add_rig(p, "b", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    dg_comfort comfort = dg_comfort_preset(trial & WITH_COMFORT ? DG_COMFORT_REDUCED_MOTION
                                                                : DG_COMFORT_FULL_MOTION);
    CHECK_OK(dg_director_set_comfort(director_of(p), &comfort));
}

// The hero circles, turns, jumps and once teleports, while the player works every control.
static void act(stage *s, int frame) {
    double t = frame * s->p->frame.dt, jump = fmax(sin(5 * t), 0);
    s->targets[0] =
        (dg_target){.position = {2 * sin(2 * t) + (frame >= 85 ? 15 : 0), jump, 2 * cos(2 * t) - 2},
                    .rotation = quat_narrow(dg_quat_yaw_pitch_roll(t, 0.2 * sin(t), 0.1)),
                    .radius = 0.5f,
                    .airborne = jump > 0};
    s->targets[1] = (dg_target){.id = 1, .position = {3 - t, 0.5, -7}, .radius = 1};
    s->external = (dg_camera){{{t, 2, 6}, {0, 0, 0, 1}}, default_rig().lens};
    s->p->frame.lens_zoom = frame < 20 ? 0 : -0.5f;

    dg_vec2 mouse = {30, (float)(40 * sin(3 * t))}, stick = {0.5f, 0.3f};
    float zoom = frame % 10 ? 0 : 1;
    double dt = s->p->frame.dt;
    CHECK_OK(dg_aim_apply(&s->p->aim, &(dg_aim_input){.mouse = mouse, .stick = stick, .zoom = zoom},
                          dt));
    CHECK_OK(dg_flight_apply(&s->flight, &(dg_flight_input){.move = stick, .mouse = mouse}, dt));
    CHECK_OK(dg_strategy_apply(&s->strategy,
                               &(dg_strategy_input){.pan = stick, .turn = 1, .zoom = zoom}, dt));
    CHECK_OK(dg_viewer_apply(&s->viewer, &(dg_viewer_input){.turn = stick, .zoom = zoom}, dt));
}

// The view blends to a rig that no control steers and back, and then goes through a portal.
static void direct(stage *s, int frame, int trial) {
    dg_director *director = s->p->director;
    if (frame == 0 || frame == 45) {
        dg_transition back = {.duration = 0.4f,
                              .handover =
                                  trial & WITH_AIM_TURN ? DG_HANDOVER_AIM_POINT : DG_HANDOVER_NONE};
        if (frame) CHECK_OK(dg_director_set_next_transition(director, &back));
        CHECK_OK(dg_director_set_base(director,
                                      &(dg_request){.roles.look_at = trial & WITH_LOCK ? 1 : 0}));
    }
    if (frame == 30) {
        dg_rig_def other = trial & WITH_LOCK ? dg_rig_preset(DG_PRESET_FOLLOW, NULL)
                                             : tracking_rig((vec3){4, 3, 6});
        change_to(s->p, add_rig(s->p, "other", other), &(dg_transition){.duration = 0.4f});
    }
    if (frame == 70)
        CHECK_OK(dg_director_warp(director, &(dg_pose){{0.5, 0.1, 0.5}, {0, 0, 0, 1}}));
}

// Advice that tells the aim to keep its own limits still has numbers in their place.
static void clear_unused_limits(dg_aim_advice *advice) {
    if (!advice->keep_angle_limits) return;
    advice->limit_yaw = false;
    advice->yaw_min = advice->yaw_max = advice->pitch_min = advice->pitch_max = 0;
}

static void play(const dg_rig_def *rig, int trial, take *out) {
    stage s;
    set_stage(&s, rig, trial);
    for (int frame = 0; frame < FRAMES; frame++) {
        act(&s, frame);
        direct(&s, frame, trial);
        out->statuses[frame] = dg_director_update(s.p->director, &s.p->frame, &s.p->sample);
        out->samples[frame] = s.p->sample;
        clear_unused_limits(&out->samples[frame].aim_advice);
    }
    playground_free(s.p);
    dg_sequence_destroy(s.sequence);
    dg_path_destroy(s.path);
}

static bool plays_like(const dg_rig_def *rig, int trial, const take *expected) {
    static take actual;
    play(rig, trial, &actual);
    for (int i = 0; i < FRAMES; i++) {
        if (actual.statuses[i] != expected->statuses[i] ||
            !samples_match(&actual.samples[i], &expected->samples[i]))
            return false;
    }
    return true;
}

// Near the default, so that the scene still makes sense.
static number_list nearby_value(rng *r, const dg_field *field) {
    double usual = field->default_value[0];
    double number = usual ? usual * random_between(r, 0.5, 1.5) : random_between(r, 0.05, 0.6);
    switch (field->type) {
    case DG_FIELD_BOOL:
    case DG_FIELD_CHOICE: return filled_with(field, random_below(r, (uint32_t)field->max + 1));
    case DG_FIELD_MASK: return filled_with(field, random_below(r, 4));
    case DG_FIELD_NAME: return filled_with(field, 'a' + random_below(r, 2));
    case DG_FIELD_RECTANGLES: return (number_list){{-30 * number, -9, 20, 9}, 4};
    case DG_FIELD_POLYGON: return (number_list){{-30 * number, -9, 20, -9, 0, 20}, 6};
    case DG_FIELD_VECTOR:
    case DG_FIELD_POINT:
        return (number_list){{number, field->default_value[1] * 0.9, field->default_value[2] + 0.5},
                             3};
    default: return filled_with(field, dg_clamp(number, field->min, field->max));
    }
}

// Gives the field another value that leaves the rig valid.
static void vary(rng *r, dg_rig_def *rig, const dg_field *field) {
    number_list before = numbers_of(rig, field);
    for (int tries = 0; tries < 100; tries++) {
        dg_rig_def tried = *rig;
        CHECK_OK(set_list(&tried, field, nearby_value(r, field), NULL));
        number_list after = numbers_of(&tried, field);
        bool is_same = after.count == before.count;
        for (uint32_t i = 0; i < after.count; i++) is_same &= after.at[i] == before.at[i];
        if (is_same || dg_rig_validate(&tried, NULL) != DG_OK) continue;
        *rig = tried;
        return;
    }
    cr_assert_fail("%s has no other value", field->name);
}

// With half of its fields changed, so that over the trials every mode is switched on.
static dg_rig_def trial_rig(rng *r, dg_recipe recipe, int trial) {
    dg_rig_def rig = default_rig();
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        if (random_below(r, 2)) vary(r, &rig, dg_field_at(i));
    }
    if (trial & WITH_LEASH) {
        rig.follow.frame = DG_FOLLOW_LEASH;
        rig.follow.half_life = 0.2f;
    }
    rig.recipe = recipe;
    strcpy(rig.rail.path, "a");
    strcpy(rig.sequence.name, "a");
    strcpy(rig.mix.first, "a");
    return rig;
}

// Changes them one after another, to name the first that shows.
static const char *first_to_show(rng r, dg_rig_def rig, int trial, const take *expected) {
    for (uint32_t i = 0; i < dg_field_count(); i++) {
        if (dg_rig_reads_field(&rig, dg_field_at(i))) continue;
        vary(&r, &rig, dg_field_at(i));
        if (!plays_like(&rig, trial, expected)) return dg_field_at(i)->name;
    }
    return "";
}

Test(readers, no_field_that_a_recipe_does_not_read_changes_a_sample) {
    static take expected;
    const dg_field *recipes = field_named("recipe");
    for (dg_recipe recipe = 0; recipe < (dg_recipe)recipes->choice_count; recipe++) {
        int published = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            rng r = {(uint64_t)(1 + recipe * TRIALS + trial)};
            dg_rig_def rig = trial_rig(&r, recipe, trial), changed = rig;
            play(&rig, trial, &expected);
            for (int i = 0; i < FRAMES; i++) published += expected.statuses[i] == DG_OK;
            rng start = r;
            for (uint32_t i = 0; i < dg_field_count(); i++) {
                if (!dg_rig_reads_field(&rig, dg_field_at(i))) vary(&r, &changed, dg_field_at(i));
            }
            if (plays_like(&changed, trial, &expected)) continue;
            cr_assert_fail("%s reads %s in trial %d", recipes->choices[recipe],
                           first_to_show(start, rig, trial, &expected), trial);
        }
        CHECK_AT_LEAST(published, 0.9 * TRIALS * FRAMES);
    }
}

static bool ever_shows(dg_recipe recipe, const dg_field *field) {
    static take expected;
    for (int trial = 0; trial < TRIALS; trial++) {
        rng r = {(uint64_t)(1 + recipe * TRIALS + trial)};
        dg_rig_def rig = trial_rig(&r, recipe, trial);
        play(&rig, trial, &expected);
        vary(&r, &rig, field);
        if (!plays_like(&rig, trial, &expected)) return true;
    }
    return false;
}

Test(readers, a_field_of_each_group_shows_in_every_recipe_that_reads_it) {
    // clang-format off
    static const char *const NAMES[] = {
        "lens.fov_y", "lens.near_clip", "lens_zoom.share", "orbit.distance", "orbit.shoulder",
        "orbit.look_half_life", "fixed.position", "follow.half_life", "follow.lock_sideways",
        "framing.x", "look_ahead.time", "trail.offset", "chase.height", "first_person.socket",
        "group.yaw", "lock_on.target_x", "planar.distance", "planar.snap_pixels", "rail.speed",
        "sequence.name", "sequence.origin", "collision.enabled", "noise.rotation",
        "aim.mouse_sensitivity", "flight.speed", "strategy.distance", "viewer.distance",
        "user.exposure", "dialogue.shot", "mix.second",
    };
    // clang-format on
    const dg_field *recipes = field_named("recipe");
    dg_rig_def rig = default_rig();
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        const dg_field *field = field_named(NAMES[i]);
        for (rig.recipe = 0; rig.recipe < (dg_recipe)recipes->choice_count; rig.recipe++) {
            if (!dg_rig_reads_field(&rig, field)) continue;
            cr_expect(ever_shows(rig.recipe, field), "%s does not read %s",
                      recipes->choices[rig.recipe], field->name);
        }
    }
}

Test(readers, nothing_is_read_without_a_rig_a_field_and_a_recipe) {
    dg_rig_def rig = default_rig();
    CHECK(!dg_rig_reads_field(NULL, field_named("clock")) && !dg_rig_reads_field(&rig, NULL));
    for (rig.recipe = -1; rig.recipe < 100; rig.recipe += 33)
        CHECK(!dg_rig_reads_field(&rig, field_named("clock")));
}
