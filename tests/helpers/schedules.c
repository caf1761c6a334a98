// A whole game loop: fixed ticks of aim and movement, drawn through a director at many rates. Time
// is counted in beats, so that frames and ticks line up exactly.
#include "support/playground.h"

enum { BEAT_RATE = 240, TICK_BEATS = 4, FLICK_BEATS = 40, MOST_TICKS = 512 };
static const double BEAT = 1.0 / BEAT_RATE;
static const int FRAME_BEATS[] = {8, 4, 2, 1};
enum { SCHEDULE_COUNT = sizeof FRAME_BEATS / sizeof *FRAME_BEATS };
// Each flick of the mouse turns this far, at the default sensitivity.
static const double FLICK = 5 * DEG;

typedef struct tick_state {
    double yaw, pitch;
    vec3 position;
} tick_state;

typedef struct game {
    playground *p;
    dg_aim aim;
    int beat, ticks, flicks, idle_frames, catch_up_frames;
    /// After each tick; the first is before any.
    tick_state log[MOST_TICKS];
} game;

static void start_game(game *g) {
    *g = (game){.p = playground_new(DG_PRESET_THIRD_PERSON), .aim = dg_aim_default(NULL)};
    g->p->rig.follow.half_life = 0.1f;
    g->p->config.transition = (dg_transition){.duration = 1, .easing = DG_EASING_LINEAR};
    g->p->config.max_dt = 0.125;
    g->p->aim = g->aim;
    // Recentring makes every tick change the aim, so that a lost or repeated one shows.
    g->aim.settings.recenter = true;
    g->aim.settings.recenter_delay = 0.05f;
    g->aim.settings.rest_pitch = -0.5f;
    add_box(g->p, xyz(-99, -1, -99), xyz(99, 0, 99));
    play_frame(g->p, 0);
}

static void simulate_tick(game *g) {
    CHECK_OK(dg_aim_tick(&g->aim, TICK));
    dg_vec3 walk;
    CHECK_OK(dg_aim_movement(&g->aim, &(dg_vec2){0, 1}, &walk));
    vec3 position = vec3_along(g->log[g->ticks].position, vec3_widen(walk), 4 * TICK);
    CHECK(++g->ticks < MOST_TICKS);
    g->log[g->ticks] = (tick_state){g->aim.yaw, g->aim.pitch, position};
}

static void draw(game *g, double dt) {
    playground *p = g->p;
    int unticked = g->beat % TICK_BEATS;
    int previous = g->ticks > 0 ? g->ticks - 1 : 0;
    p->frame.previous_tick = (uint64_t)previous;
    p->frame.current_tick = (uint64_t)g->ticks;
    p->frame.alpha = (float)unticked / TICK_BEATS;
    p->hero.position =
        vec3_lerp(g->log[previous].position, g->log[g->ticks].position, p->frame.alpha);
    CHECK_OK(dg_aim_preview(&g->aim, unticked * BEAT, &p->aim));
    play_frame(p, dt);
    CHECK_OK(dg_aim_take_advice(&g->aim, &p->sample.aim_advice));

    // Each flick shows once, in the frame that read it, and the target gets no more delay.
    CHECK_NEAR(p->aim.yaw, g->flicks * FLICK, 1e-6);
    CHECK_VEC_NEAR(p->sample.pivot, vec3_along(p->hero.position, VEC3_UP, 1.5), 1e-9);
    CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, p->aim.pitch), 1e-5);
    CHECK(p->sample.current_tick == (uint64_t)g->ticks && p->sample.alpha == p->frame.alpha);
}

// The mouse moves just after every FLICK_BEATS, which all schedules have a frame at.
static void run_frame(game *g, int beats) {
    bool flicks = g->beat % FLICK_BEATS == 0;
    g->flicks += flicks;
    dg_aim_input input = {.mouse = {flicks ? -50.0f : 0, 0}};
    CHECK_OK(dg_aim_gather(&g->aim, &input, beats * BEAT));
    g->beat += beats;
    int due = g->beat / TICK_BEATS - g->ticks;
    g->idle_frames += due == 0;
    g->catch_up_frames += due > 1;
    while (due-- > 0) simulate_tick(g);
    draw(g, beats * BEAT);
}

static void run_until(game *g, int beat, int frame_beats) {
    while (g->beat < beat) run_frame(g, frame_beats);
}

// Starts a game, and plays to a beat at which a blend is under way.
static void play_into_blend(game *g, int beat, int frame_beats) {
    start_game(g);
    run_until(g, 80, frame_beats);
    dg_rig_def far_back = g->p->rig;
    far_back.name[0] = '\0';
    far_back.orbit.distance = 8;
    dg_request request = {0};
    CHECK_OK(dg_director_add_rig(g->p->director, &far_back, &request.rig, NULL));
    CHECK_OK(dg_director_set_base(g->p->director, &request));
    run_until(g, beat, frame_beats);
}

// Every tick must have the same bits as in a game with one tick a frame and no interruptions.
static void finish_game(game *g, int frame_beats) {
    static game steady;
    run_until(g, 2 * BEAT_RATE, frame_beats);
    start_game(&steady);
    run_until(&steady, g->beat, TICK_BEATS);
    CHECK(g->ticks == 120 && g->flicks == 12 && steady.log[120].pitch < -0.4);
    for (int i = 0; i <= g->ticks; i++) {
        CHECK(g->log[i].yaw == steady.log[i].yaw && g->log[i].pitch == steady.log[i].pitch);
        CHECK(vec3_equal(g->log[i].position, steady.log[i].position));
    }
    playground_free(steady.p);
    playground_free(g->p);
}

static game played;

Test(schedules, every_rate_gives_the_same_ticks_and_the_same_picture) {
    vec3 first_eye = VEC3_ZERO;
    for (int i = 0; i < SCHEDULE_COUNT; i++) {
        start_game(&played);
        run_until(&played, 2 * BEAT_RATE, FRAME_BEATS[i]);
        CHECK((played.idle_frames > 0) == (FRAME_BEATS[i] < TICK_BEATS));
        CHECK((played.catch_up_frames > 0) == (FRAME_BEATS[i] > TICK_BEATS));
        CHECK(played.p->cuts == 0);
        if (i == 0) first_eye = played.p->sample.position;
        CHECK_VEC_NEAR(played.p->sample.position, first_eye, 1e-3);
        finish_game(&played, FRAME_BEATS[i]);
    }
}

Test(schedules, a_pause_freezes_lag_and_blends_and_a_step_moves_them_one_tick) {
    for (int i = 0; i < SCHEDULE_COUNT; i++) {
        play_into_blend(&played, 112, FRAME_BEATS[i]);
        played.p->frame.has_unscaled_dt = true;
        played.p->frame.unscaled_dt = FRAME_BEATS[i] * BEAT;
        // The third step consumes a flick.
        for (int step = 0; step < 4; step++) {
            dg_sample paused = played.p->sample;
            for (int frame = 0; frame < 20; frame++) {
                draw(&played, 0);
                CHECK_VEC_NEAR(played.p->sample.position, paused.position, 1e-9);
                CHECK(played.p->sample.blend.weight == paused.blend.weight);
            }
            run_frame(&played, TICK_BEATS);
            CHECK_NEAR(played.p->sample.blend.weight, paused.blend.weight + TICK, 1e-6);
        }
        CHECK(played.p->cuts == 0);
        finish_game(&played, FRAME_BEATS[i]);
    }
}

Test(schedules, a_hidden_tab_resumes_settled_without_living_through_its_absence) {
    for (int i = 0; i < SCHEDULE_COUNT; i++) {
        play_into_blend(&played, 112, FRAME_BEATS[i]);
        float weight = played.p->sample.blend.weight;
        played.p->frame.resumed = true;
        draw(&played, 600);
        played.p->frame.resumed = false;
        const dg_sample *sample = &played.p->sample;
        CHECK(sample->cut == DG_CUT_RESUME);
        CHECK(sample->blend.active && sample->blend.weight == weight);
        CHECK_VEC_NEAR(
            sample->blend.to.pose.position,
            vec3_along(sample->pivot, direction_of(played.aim.yaw, played.aim.pitch), -8), 1e-5);
        run_until(&played, 2 * BEAT_RATE, FRAME_BEATS[i]);
        CHECK(played.p->cuts == 1);
        finish_game(&played, FRAME_BEATS[i]);
    }
}

Test(schedules, a_hitch_consumes_its_input_once_and_discards_what_is_beyond_the_bound) {
    for (int i = 0; i < SCHEDULE_COUNT; i++) {
        play_into_blend(&played, 120, FRAME_BEATS[i]);
        float weight = played.p->sample.blend.weight;
        run_frame(&played, FLICK_BEATS);
        CHECK(played.p->sample.quality & DG_QUALITY_TIME_CLAMPED && played.p->cuts == 0);
        CHECK_NEAR(played.p->sample.discarded_time, FLICK_BEATS * BEAT - 0.125, 1e-12);
        CHECK_NEAR(played.p->sample.blend.weight, weight + 0.125, 1e-6);
        finish_game(&played, FRAME_BEATS[i]);
    }
}
