// The comfort limits leave every control's own turning and zooming alone.
#include "support/shots.h"

static playground *with_reduced_motion(dg_preset preset, bool orthographic) {
    playground *p = playground_new(preset);
    if (orthographic) p->rig.lens.projection = DG_PROJECTION_ORTHOGRAPHIC;
    dg_comfort comfort = dg_comfort_preset(DG_COMFORT_REDUCED_MOTION);
    CHECK_OK(dg_director_set_comfort(director_of(p), &comfort));
    return p;
}

static void play_unslowed(playground *p) {
    play_frame(p, TICK);
    CHECK(!(p->sample.quality & DG_QUALITY_RATE_LIMITED));
}

Test(comfort_controls, a_flight_turns_and_rolls_at_its_own_rate) {
    for (dg_preset preset = DG_PRESET_FLY; preset <= DG_PRESET_FLIGHT; preset++) {
        playground *p = with_reduced_motion(preset, false);
        dg_flight flight = dg_flight_from_settings(&p->rig.flight, NULL);
        p->frame.flight = &flight;
        for (int i = 0; i < 30; i++) {
            CHECK_OK(
                dg_flight_apply(&flight, &(dg_flight_input){.mouse = {90, 30}, .roll = 1}, TICK));
            play_unslowed(p);
        }
        playground_free(p);
    }
}

Test(comfort_controls, a_strategy_view_and_a_viewer_turn_and_zoom_at_their_own_rates) {
    for (int choice = 0; choice < 4; choice++) {
        playground *p =
            with_reduced_motion(choice % 2 ? DG_PRESET_RTS : DG_PRESET_VIEWER, choice / 2);
        dg_rig_id twin = add_rig(p, "twin", p->rig);
        dg_strategy map = dg_strategy_default(NULL);
        dg_viewer viewer = dg_viewer_default(NULL);
        p->frame.strategy = &map;
        p->frame.viewer = &viewer;
        dg_strategy_input over_map = {.drag_turn = true, .mouse = {40, 10}, .zoom = -0.5f};
        dg_viewer_input over_model = {.drag_turn = true, .mouse = {40, 10}, .zoom = -0.5f};
        for (int i = 0; i < 30; i++) {
            if (i == 10) change_to(p, twin, &(dg_transition){.duration = 0.2f});
            CHECK_OK(dg_strategy_apply(&map, &over_map, TICK));
            CHECK_OK(dg_viewer_apply(&viewer, &over_model, TICK));
            play_unslowed(p);
        }
        playground_free(p);
    }
}

Test(comfort_controls, the_aim_does_not_drag_a_locked_view) {
    playground *p = with_reduced_motion(DG_PRESET_LOCK_ON, false);
    dg_target pair[] = {{.id = 0}, {.id = 1, .position = {0, 0, -8}}};
    p->frame.targets = pair;
    p->frame.target_count = 2;
    CHECK_OK(dg_director_set_base(p->director, &(dg_request){.roles.look_at = 1}));
    play_unslowed(p);
    vec3 forward = forward_of(&p->sample);
    for (int i = 0; i < 30; i++) {
        p->aim.yaw += 0.3;
        play_unslowed(p);
        CHECK_VEC_NEAR(forward_of(&p->sample), forward, 1e-6);
    }
    playground_free(p);
}
