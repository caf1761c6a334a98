#include "game.h"

static const double STEP = 1.0 / 60;
static const dg_zone ZONE = {.shape = DG_ZONE_SPHERE,
                             .radius = 1000,
                             .fade_in = 1,
                             .has_request = true,
                             .request = {.rig = 1, .priority = 3, .owner = 77}};

void game_open(game *g, const dg_space *space, const dg_director_config *config) {
    *g = (game){.aim = dg_aim_default(space),
                .flight = dg_flight_default(space),
                .strategy = dg_strategy_default(space),
                .viewer = dg_viewer_default(space),
                .playhead.speed = 1,
                .zones = {.zones = &ZONE, .states = &g->zone_state, .count = 1}};
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, space);
    CHECK_OK(dg_director_create(&g->director, &rig, config, NULL));
    dg_shake_config shake = dg_shake_config_default(NULL);
    shake.space = rig.space;
    CHECK_OK(dg_shake_create(&g->shake, &shake, NULL));
}

void game_close(game *g) {
    dg_director_destroy(g->director);
    dg_shake_destroy(g->shake);
}

dg_checkpoint_parts parts_of(game *g) {
    return (dg_checkpoint_parts){g->director,  &g->aim,     &g->flight,  &g->strategy, &g->viewer,
                                 &g->playhead, &g->capture, &g->chooser, &g->zones,    g->shake};
}

static void set_up(game *g) {
    dg_rig_def rig = dg_rig_preset(DG_PRESET_SHOULDER, &g->aim.space);
    rig.user.value_1 = 42;
    rig.noise.rotation = 0.01f;
    dg_rig_id id;
    dg_transition_rule rule = {"*", "*", {.duration = 2}};
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_FULL_MOTION);
    comfort.motion_blur = comfort.rotation = 0.5f;
    CHECK_OK(dg_director_add_rig(g->director, &rig, &id, NULL));
    CHECK_OK(dg_director_set_transitions(g->director, &rule, 1, NULL));
    CHECK_OK(dg_director_set_comfort(g->director, &comfort));
    CHECK_OK(dg_director_set_reference_fov(g->director, 0.7f));
    CHECK_OK(dg_shake_set_comfort(g->shake, &comfort, NULL));
    CHECK_OK(dg_shake_set_noise(g->shake, &rig.noise, NULL));
}

static void hit(game *g) {
    dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, 1, &g->aim.space);
    impulse.hold = 1;
    impulse.event_id = 5;
    CHECK_OK(dg_director_add_impulse(g->director, &impulse));
    CHECK_OK(dg_shake_add_impulse(g->shake, &impulse, NULL));
}

static void steer(game *g, int frame) {
    dg_vec2 push = {(float)sin(0.2 * frame), 0.5f};
    dg_capture_output captured;
    dg_candidate candidates[] = {{1, 0.5f, false}, {2, push.x, false}};
    CHECK_OK(dg_aim_apply(&g->aim, &(dg_aim_input){.stick = push}, STEP));
    CHECK_OK(dg_flight_apply(&g->flight, &(dg_flight_input){.move = push, .stick = push}, STEP));
    CHECK_OK(
        dg_strategy_apply(&g->strategy, &(dg_strategy_input){.pan = push, .zoom = 0.1f}, STEP));
    CHECK_OK(dg_viewer_apply(&g->viewer, &(dg_viewer_input){.turn = push}, STEP));
    CHECK_OK(dg_playhead_advance(&g->playhead, STEP));
    CHECK_OK(dg_capture_update(&g->capture, &(dg_capture_input){.button = true, .cursor = push},
                               &captured));
    CHECK_OK(dg_chooser_update(&g->chooser, candidates, 2, STEP, false));
}

void game_play(game *g, int first, int end) {
    for (int frame = first; frame < end; frame++) {
        dg_target hero = {.position = {0.05 * frame, 0, 0}};
        if (frame == 0) set_up(g);
        if (frame % 10 == 5) hit(g);
        steer(g, frame);
        if (frame >= 8) {
            CHECK_OK(dg_zones_update(&g->zones, &hero.position, STEP, false, NULL));
            CHECK_OK(dg_zones_drive(&g->zones, g->director, 0, NULL, NULL));
        }
        dg_frame input = {.dt = STEP,
                          .viewport = {0, 0, 1920, 1080},
                          .aim = &g->aim,
                          .targets = &hero,
                          .target_count = 1};
        CHECK_OK(dg_director_update(g->director, &input, &g->sample));
        CHECK_OK(dg_shake_update(g->shake, &(dg_shake_frame){.dt = STEP}, &g->shaken));
    }
}
