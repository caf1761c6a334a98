#include "control/aims.h"

enum { TICK_RATE = 60 };

// One second of a game loop. At 20 frames a second each frame runs three ticks; at 240, most none.
static dg_aim play_one_second(dg_aim aim, dg_aim_input input, int rate) {
    int ticks = 0;
    for (int frame = 1; frame <= rate; frame++) {
        CHECK_OK(dg_aim_gather(&aim, &input, 1.0 / rate));
        for (; ticks < frame * TICK_RATE / rate; ticks++) {
            CHECK_OK(dg_aim_tick(&aim, 1.0 / TICK_RATE));
        }
        dg_aim shown;
        CHECK_OK(dg_aim_preview(&aim, fmax((double)frame / rate - (double)ticks / TICK_RATE, 0),
                                &shown));
    }
    return aim;
}

Test(ticks, mouse_turns_equally_far_at_any_frame_rate_with_catch_up_ticks) {
    for (int i = 0; i < RATE_COUNT; i++) {
        dg_aim_input input = {.mouse = {(float)(-900 / RATES[i]), 0}};
        CHECK_NEAR(play_one_second(level_aim(), input, (int)RATES[i]).yaw, DEG(90), FLOAT_ANGLE);
    }
}

Test(ticks, held_stick_turns_equally_far_and_catch_up_ticks_do_not_recentre) {
    dg_aim aim = level_aim();
    aim.settings.recenter = true;
    aim.settings.recenter_delay = 0;
    dg_aim_input input = {.stick = {-1, 0}, .heading = {0, 0, -1}};
    for (int i = 0; i < RATE_COUNT; i++) {
        CHECK_NEAR(play_one_second(aim, input, (int)RATES[i]).yaw, DEG(200) * (1 - 0.15 / 2),
                   FLOAT_ANGLE);
    }
}

Test(ticks, preview_shows_gathered_input_that_the_next_tick_consumes_once) {
    dg_aim aim = level_aim();
    dg_aim shown;
    for (int frame = 1; frame <= 3; frame++) {
        CHECK_OK(dg_aim_gather(&aim, &(dg_aim_input){.mouse = {-10, -20}, .zoom = 1}, 0.004));
        CHECK_OK(dg_aim_preview(&aim, 0.004 * frame, &shown));
        CHECK_NEAR(shown.yaw, DEG(frame), FLOAT_ANGLE);
        CHECK_NEAR(shown.pitch, DEG(2 * frame), FLOAT_ANGLE);
        CHECK_NEAR(shown.zoom, -0.5 * frame, 0);
        CHECK(aim.yaw == 0 && aim.pitch == 0 && aim.zoom == 0);
    }
    for (int tick = 0; tick < 3; tick++) {
        CHECK_OK(dg_aim_tick(&aim, 1.0 / TICK_RATE));
        CHECK(aim.yaw == shown.yaw && aim.pitch == shown.pitch && aim.zoom == shown.zoom);
    }
}

Test(ticks, a_flick_of_the_stick_between_ticks_is_kept) {
    dg_aim aim = level_aim();
    aim.settings.stick_ramp_time = 0;
    CHECK_OK(dg_aim_gather(&aim, &(dg_aim_input){.stick = {-1, 0}}, 0.01));
    CHECK_OK(dg_aim_gather(&aim, NULL, 0.04));
    CHECK_OK(dg_aim_tick(&aim, 0.05));
    CHECK_NEAR(aim.yaw, DEG(2), FLOAT_ANGLE);
}

Test(ticks, preview_of_a_turn_lies_on_the_path_of_the_ticks) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_turn_to(&aim, 1, 0, 0.1f));
    dg_aim shown;
    CHECK_OK(dg_aim_preview(&aim, 0.1, &shown));
    CHECK_NEAR(shown.yaw, 0.5, FLOAT_ANGLE);
    CHECK(aim.yaw == 0);
}

Test(ticks, setting_the_aim_drops_gathered_look_input) {
    dg_aim aim = level_aim();
    CHECK_OK(dg_aim_gather(&aim, &(dg_aim_input){.mouse = {50, 50}}, 0.01));
    CHECK_OK(dg_aim_set(&aim, 1, 0.5));
    CHECK_OK(dg_aim_tick(&aim, 0.01));
    CHECK(aim.yaw == 1 && aim.pitch == 0.5);
}
