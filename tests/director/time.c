#include "support/fixture.h"

PLAYGROUND_SUITE(time);

static void start_lagging_by(double gap) {
    p->rig.follow.half_life = 0.25f;
    play_frame(p, TICK);
    p->hero.position.x = gap;
    play_frame(p, 0);
}

Test(time, the_first_frame_is_settled_and_is_a_cut) {
    p->rig.follow.half_life = 2;
    p->hero.position = xyz(5000, 300, 0);
    play_frame(p, TICK);
    CHECK_VEC_NEAR(p->sample.position, xyz(5000, 301.5, 4), 1e-9);
    CHECK(p->sample.cut == DG_CUT_FIRST_FRAME && p->sample.discontinuity == 1);
    play_frame(p, TICK);
    CHECK(p->sample.cut == DG_CUT_NONE && p->sample.discontinuity == 1);
}

Test(time, updates_with_no_time_change_nothing) {
    uint64_t wall = add_box(p, xyz(-5, 0, 2), xyz(9, 5, 3));
    start_lagging_by(2);
    play_for(p, 0.1);
    move_block(p, wall, xyz(0, 0, 50));
    play_for(p, 0.2);
    dg_sample before = p->sample;
    CHECK(before.quality & DG_QUALITY_COMPRESSED);
    for (int i = 0; i < 100; i++) {
        play_frame(p, 0);
        CHECK_VEC_NEAR(p->sample.position, before.position, 1e-12);
        CHECK_VEC_NEAR(forward_of(&p->sample), forward_of(&before), 1e-7);
    }
}

Test(time, a_paused_camera_still_keeps_out_of_a_new_wall) {
    play_frame(p, TICK);
    add_box(p, xyz(-5, 0, 3.9), xyz(5, 5, 9));
    play_frame(p, 0);
    CHECK_AT_MOST(p->sample.position.z, 3.9);
}

Test(time, a_hitch_is_clamped_and_the_rest_reported) {
    start_lagging_by(2);
    play_frame(p, 10);
    CHECK_NEAR(p->sample.position.x, 1, 1e-9);
    CHECK_NEAR(p->sample.discarded_time, 9.75, 1e-12);
    CHECK(p->sample.quality & DG_QUALITY_TIME_CLAMPED);
}

Test(time, a_rig_lives_by_its_own_clock) {
    p->rig.clock = DG_CLOCK_UNSCALED;
    start_lagging_by(2);
    p->frame.has_unscaled_dt = true;
    p->frame.unscaled_dt = 0.25;
    p->frame.has_sequence_dt = true;
    p->frame.sequence_dt = 0.1;
    play_frame(p, 0);
    CHECK_NEAR(p->sample.position.x, 1, 1e-9);
    p->frame.has_unscaled_dt = false;
    play_frame(p, 0.25);
    CHECK_NEAR(p->sample.position.x, 1.5, 1e-9);
}

// Where a handheld camera is, soon after a wall has let go of its boom.
static vec3 eye_after_release(dg_clock clock, double game_dt) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig.clock = clock;
    run->rig.noise.translation = 0.05f;
    run->frame.has_unscaled_dt = true;
    run->frame.unscaled_dt = TICK;
    uint64_t wall = add_box(run, xyz(-5, 0, 2), xyz(5, 5, 3));
    for (int i = 0; i < 40; i++) {
        if (i == 5) move_block(run, wall, xyz(0, 0, 50));
        play_frame(run, game_dt);
    }
    vec3 eye = run->sample.position;
    playground_free(run);
    return eye;
}

Test(time, the_boom_and_the_noise_keep_to_the_rigs_clock_while_the_game_is_paused) {
    vec3 playing = eye_after_release(DG_CLOCK_GAME, TICK);
    CHECK(playing.z > 2.1 && playing.x != 0);
    CHECK_VEC_NEAR(eye_after_release(DG_CLOCK_UNSCALED, 0), playing, 0);
}

Test(time, a_repeated_sequence_number_does_not_advance_time_again) {
    start_lagging_by(2);
    p->frame.sequence = 7;
    play_frame(p, 0.25);
    play_frame(p, 0.25);
    CHECK_NEAR(p->sample.position.x, 1, 1e-9);
    CHECK(p->sample.sequence == 7);
    p->frame.sequence = 6;
    CHECK_STATUS(try_frame(p, TICK), DG_ERROR_ARGUMENT);
}

Test(time, the_sample_carries_the_frames_ticks_and_the_views_id) {
    p->config.view_id = 3;
    p->frame.previous_tick = 10;
    p->frame.current_tick = 11;
    p->frame.alpha = 0.25f;
    play_for(p, 2 * TICK);
    CHECK(p->sample.view_id == 3 && p->sample.sequence == 2);
    CHECK(p->sample.previous_tick == 10 && p->sample.current_tick == 11);
    CHECK(p->sample.alpha == 0.25f);
}

// A body that ticks at 60 Hz, drawn between its last two ticks.
static double drawn_x(double time) {
    double tick = floor(time / TICK);
    return dg_lerp(6 * (tick - 1) * TICK, 6 * tick * TICK, time / TICK - tick);
}

static double pixel_spread(double frame_rate, float half_life, bool against_wall) {
    playground *run = playground_new(DG_PRESET_THIRD_PERSON);
    run->rig.follow.half_life = half_life;
    run->aim.pitch = -15 * DEG;
    if (against_wall) add_box(run, xyz(-50, 0, 2), xyz(100, 9, 3));
    vec3 least = {HUGE_VAL, HUGE_VAL, 0};
    vec3 most = {-HUGE_VAL, -HUGE_VAL, 0};
    for (int i = 0; i < 6 * frame_rate; i++) {
        run->hero.position.x = drawn_x(i / frame_rate);
        play_frame(run, 1 / frame_rate);
        if (i < 4 * frame_rate) continue;
        dg_vec2 pixel = on_screen(&run->sample, run->hero.position).pixel;
        least = vec3_min(least, xyz(pixel.x, pixel.y, 0));
        most = vec3_max(most, xyz(pixel.x, pixel.y, 0));
    }
    CHECK(against_wall == ((run->sample.quality & DG_QUALITY_COMPRESSED) != 0));
    playground_free(run);
    return vec3_distance(least, most);
}

Test(time, an_interpolated_body_holds_still_on_screen_at_high_frame_rates) {
    for (int variant = 0; variant < 8; variant++) {
        double frame_rate = variant & 1 ? 144 : 240;
        CHECK_AT_MOST(pixel_spread(frame_rate, variant & 2 ? 0.1f : 0, variant & 4), 0.1);
    }
}
