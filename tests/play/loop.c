#include "fixture.h"

#include "play/body.h"

GAME_SUITE(loop);

static const play_input IDLE = {0}, FORWARD = {.move.y = 1, .throttle = 1};

Test(loop, the_picture_moves_evenly_between_ticks) {
    start();
    run_frames(&FORWARD, 40, 1.0 / 144);
    for (int i = 0; i < 20; i++) {
        double before = picture(MAIN_CAMERA)->pivot.z;
        run_frames(&FORWARD, 1, 1.0 / 144);
        EXPECT_NEAR(before - picture(MAIN_CAMERA)->pivot.z, CHARACTER_SPEED / 144, 1e-5);
    }
}

Test(loop, the_mouse_shows_before_a_tick_and_only_when_captured) {
    start();
    run_frames(&(play_input){.mouse.x = 100}, 1, TICK / 10);
    EXPECT_NEAR(yaw_of_view(picture(MAIN_CAMERA)->rotation), 0, 1e-6);
    run_frames(&(play_input){.held[ACTION_GRAB] = true}, 1, TICK / 10);
    cr_assert(played.pointer.grab);
    run_frames(&(play_input){.mouse.x = 100}, 1, TICK / 10);
    EXPECT_NEAR(yaw_of_view(picture(MAIN_CAMERA)->rotation),
                -100 * played.controls.aim.settings.mouse_sensitivity, 1e-5);
    press(ACTION_RELEASE);
    cr_assert(played.pointer.release);
}

Test(loop, a_jump_in_a_frame_without_a_tick_is_kept) {
    start();
    run_frames(&IDLE, 2, TICK);
    run_frames(&(play_input){.pressed[ACTION_JUMP] = true}, 1, TICK / 10);
    run_frames(&IDLE, 10, TICK);
    cr_assert(played.actors.now[0].feet.y > 0.5);
}

Test(loop, a_pause_stops_the_ticks_and_a_step_takes_one) {
    start();
    press(ACTION_PAUSE);
    uint64_t tick = played.actors.tick;
    run_frames(&FORWARD, 10, TICK);
    cr_assert(played.actors.tick == tick);
    press(ACTION_STEP);
    run_frames(&FORWARD, 10, TICK);
    cr_assert(played.actors.tick == tick + 1);
}

Test(loop, the_debug_camera_flies_while_paused_and_disturbs_nothing) {
    start();
    dg_dvec3 eye = picture(MAIN_CAMERA)->position;
    press(ACTION_FREEZE);
    press(ACTION_DETACH);
    press(ACTION_PAUSE);
    double start_z = picture(DEBUG_CAMERA)->position.z;
    run_frames(&FORWARD, 30, TICK);
    cr_assert(picture(DEBUG_CAMERA)->position.z < start_z - 2);
    press(ACTION_PAUSE);
    run_frames(&FORWARD, 30, TICK);
    EXPECT_NEAR(dvec3_length(between(eye, picture(MAIN_CAMERA)->position)), 0, 1e-4);
    press(ACTION_DETACH);
    run_frames(&FORWARD, 30, TICK);
    cr_assert(picture(MAIN_CAMERA)->position.z < eye.z - 1);
    cr_assert(played.culling_is_frozen && played.frozen.position.z == eye.z);
}

Test(loop, a_split_screen_shows_the_next_rig_beside_this_one) {
    start();
    press(ACTION_SPLIT);
    const dg_viewport *left = &picture(MAIN_CAMERA)->viewport;
    const dg_viewport *right = &picture(SECOND_CAMERA)->viewport;
    cr_assert(left->width <= right->x && right->x + right->width == 1920);
    cr_assert_str_eq(played.cameras[SECOND_CAMERA].rig.name, "shoulder");
}

Test(loop, falling_off_the_level_starts_again_with_a_cut) {
    start();
    uint64_t cuts = picture(MAIN_CAMERA)->discontinuity;
    played.actors.now[0].feet.y = played.actors.before[0].feet.y = -100;
    run_frames(&IDLE, 1, TICK);
    EXPECT_NEAR(played.actors.shown[0].feet.y, 0, 1e-3);
    cr_assert(picture(MAIN_CAMERA)->discontinuity == cuts + 1);
}

Test(loop, every_rig_of_every_scene_plays_and_each_scene_opens_on_the_player) {
    start();
    for (size_t i = 0; scene_at(i); i++) {
        run_frames(&(play_input){.scene = (int)i + 1}, 1, TICK);
        cr_assert(played.scene.def == scene_at(i), "%s", played.notice.message);
        const dg_sample *shot = picture(MAIN_CAMERA);
        dg_pose pose = dg_sample_pose(shot);
        dg_dvec3 chest = raised(played.actors.shown[0].feet, 1);
        dg_screen_point seen;
        cr_assert(!dg_project(&pose, &shot->lens, &shot->viewport, NULL, &chest, &seen));
        cr_assert(seen.side == DG_SCREEN_INSIDE && played.actors.now[0].grounded, "%s",
                  played.scene.def->name);
        for (uint32_t k = 0; k < dg_rigfile_rig_count(played.rig_list.rigs); k++) {
            run_frames(&FORWARD, 8, 0.1);
            cr_assert(!(shot->quality & DG_QUALITY_TARGET_LOST));
            press(ACTION_NEXT_RIG);
        }
    }
}

Test(loop, the_side_view_keeps_the_player_in_its_plane) {
    choice.scene = "platformer";
    start();
    run_frames(&(play_input){.move = {1, 1}}, 30, TICK);
    cr_assert(played.actors.now[0].feet.x > 1);
    EXPECT_NEAR(played.actors.now[0].feet.z, 0, 1e-6);
}

Test(loop, the_strategy_view_pans_and_leaves_the_pointer_and_the_player_alone) {
    choice.scene = "strategy";
    start();
    press(ACTION_GRAB);
    run_frames(&(play_input){.move.x = 1}, 30, TICK);
    cr_assert(!played.capture.captured && picture(MAIN_CAMERA)->position.x > 2);
    EXPECT_NEAR(played.actors.now[0].feet.x, 0, 1e-6);
}
