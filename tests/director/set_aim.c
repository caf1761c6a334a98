// An engine that owns its view angles, and hands them over with dg_aim_set.
#include "support/fixture.h"
#include "support/shots.h"

PLAYGROUND_SUITE(set_aim);

typedef struct engine {
    /// Degrees a second, and the frames in each of its ticks.
    double turn_rate;
    int frames_a_tick;
    double dt;
} engine;

// The second and third changes interrupt a blend.
static void check_view_is_the_aim(engine game) {
    playground_free(p);
    p = playground_new(DG_PRESET_THIRD_PERSON);
    p->aim = dg_aim_default(NULL);
    dg_rig_id shoulder = add_rig(p, "", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    for (int i = 0; i < 120; i++) {
        double time = i * game.dt;
        if (i % game.frames_a_tick == 0) {
            double yaw = dg_wrap_angle(game.turn_rate * DEG * time);
            CHECK_OK(dg_aim_set(&p->aim, yaw, 0.5 * sin(3 * time)));
        }
        if (i == 20 || i == 28 || i == 33) change_to(p, i == 28 ? 0 : shoulder, NULL);
        play_frame(p, game.dt);
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, p->aim.pitch), 1e-5);
    }
    CHECK(p->cuts == 0);
}

Test(set_aim, the_view_is_the_aim_through_blends_at_any_speed_and_rate) {
    static const engine ENGINES[] = {
        {90, 1, TICK}, {-2000, 1, TICK}, {400, 3, TICK}, {700, 1, 1.0 / 20}, {200, 4, 1.0 / 240}};
    for (size_t i = 0; i < sizeof ENGINES / sizeof *ENGINES; i++) check_view_is_the_aim(ENGINES[i]);
}

Test(set_aim, a_jump_among_the_settings_is_blended_and_the_player_turns_on) {
    p->aim = dg_aim_default(NULL);
    dg_rig_id twin = add_rig(p, "", p->rig);
    for (int i = -10; i <= 60; i++) {
        if (i == 1) change_to(p, twin, &(dg_transition){.duration = 1, .easing = DG_EASING_LINEAR});
        // The player's turn in the frame of the jump is part of the jump.
        double turned = (i - (i > 0)) * DEG;
        CHECK_OK(dg_aim_set(&p->aim, turned + (i > 0) * 120 * DEG, 0));
        play_frame(p, TICK);
        double expected = turned + dg_max(i, 0) / 60.0 * 120 * DEG;
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(expected, 0), 1e-5);
    }
}

Test(set_aim, the_player_turns_both_ends_after_a_handover) {
    p->aim = dg_aim_default(NULL);
    p->config.transition.handover = DG_HANDOVER_HEADING;
    dg_rig_id shoulder = add_rig(p, "", dg_rig_preset(DG_PRESET_SHOULDER, NULL));
    for (int i = 0; i < 60; i++) {
        CHECK_OK(dg_aim_set(&p->aim, p->aim.yaw + 2 * DEG, 0));
        if (i == 10) change_to(p, shoulder, NULL);
        play_frame(p, TICK);
        CHECK_OK(dg_aim_take_advice(&p->aim, &p->sample.aim_advice));
        CHECK_VEC_NEAR(forward_of(&p->sample), direction_of(p->aim.yaw, 0), 1e-5);
    }
}
