// The game loop. The world advances in fixed ticks, and the cameras once for each frame drawn, on
// the bodies as they are drawn.
#include "play/game.h"

#include <dollygrip/layout.h>

/// The longest frame that is simulated. Catching up with more would only make the next one longer.
#define MAX_FRAME 0.25
#define SPLIT_GAP 4

// A click captures the pointer until Escape, and the right button for as long as it is held.
static play_input capture_pointer(game *self, const play_input *input) {
    bool needs_cursor = controls_use_cursor(&self->controls) && !game_uses(self, DEBUG_CAMERA);
    if (!self->capture.captured) self->capture.latch = input->held[ACTION_GRAB];
    dg_capture_input pointer = {
        .button = input->held[ACTION_GRAB] || input->held[ACTION_ORBIT],
        .release = input->pressed[ACTION_RELEASE],
        .unfocused = input->unfocused,
        .cursor = input->cursor,
        .mouse = input->mouse,
    };
    if (needs_cursor) {
        (void)dg_capture_end(&self->capture, &self->pointer);
        return *input;
    }
    (void)dg_capture_update(&self->capture, &pointer, &self->pointer);
    play_input captured = *input;
    captured.mouse = self->pointer.mouse;
    return captured;
}

static void simulate(game *self, const play_input *input, double dt) {
    self->wants_jump |= input->pressed[ACTION_JUMP];
    self->unsimulated += dt;
    while (self->unsimulated >= TICK) {
        self->unsimulated -= TICK;
        (void)dg_aim_tick(&self->controls.aim, TICK);
        play_input consumed = *input;
        consumed.held[ACTION_JUMP] |= self->wants_jump;
        self->wants_jump = false;
        intent wish =
            controls_intent(&self->controls, &consumed, &self->cameras[MAIN_CAMERA], self->flies);
        actors_tick(&self->actors, &wish, &self->scene);
    }
    if (!self->flies && player_has_fallen(&self->actors, &self->scene)) game_respawn(self);
}

static dg_viewport viewport_of(const game *self, dg_viewport window, uint32_t half) {
    dg_viewport part = window;
    if (game_uses(self, SECOND_CAMERA))
        (void)dg_layout_split(&window, DG_SPLIT_COLUMNS, 2, half, SPLIT_GAP, &part);
    return part;
}

static void update_cameras(game *self, dg_viewport window, double dt, double real_dt) {
    double alpha = self->unsimulated / TICK;
    actors_interpolate(&self->actors, alpha, self->targets);
    self->shown_aim = self->controls.aim; // The preview shows the mouse without waiting for a tick.
    (void)dg_aim_preview(&self->controls.aim, self->unsimulated, &self->shown_aim);

    const dg_rigfile *rigs = self->rig_list.rigs;
    dg_frame frame = {
        .dt = dt,
        .unscaled_dt = real_dt,
        .has_unscaled_dt = true,
        .viewport = viewport_of(self, window, 1),
        .aim = &self->shown_aim,
        .scene = dg_world_scene(self->scene.world),
        .targets = self->targets,
        .target_count = self->actors.count,
        .previous_tick = self->actors.tick - 1,
        .current_tick = self->actors.tick,
        .alpha = (float)alpha,
        .paths = dg_rigfile_paths(rigs),
        .path_count = dg_rigfile_path_count(rigs),
        .sequences = dg_rigfile_sequences(rigs),
        .sequence_count = dg_rigfile_sequence_count(rigs),
    };
    if (self->scene.def->update) self->scene.def->update(self, &frame);
    failure why;
    if (!level_affordances_fill(&self->scene.affordances, false, &frame, &why))
        game_notify(self, why.message);
    if (game_uses(self, SECOND_CAMERA)) camera_update(&self->cameras[SECOND_CAMERA], &frame);

    camera *view = &self->cameras[MAIN_CAMERA];
    frame.viewport = viewport_of(self, window, 0);
    controls_fill(&self->controls, &frame);
    camera_update(view, &frame);
    self->frame = frame;
    if (!view->failed) (void)dg_aim_take_advice(&self->controls.aim, &view->sample.aim_advice);
    if (self->recorder.is_recording &&
        !recorder_add(&self->recorder, &frame, view, self->shake, &why))
        game_notify(self, why.message);
}

static void fly_detached(game *self, const play_input *input, dg_viewport window, double real_dt) {
    dg_flight_input step = flight_input_from(input);
    (void)dg_flight_apply(&self->debug_flight, &step, real_dt);
    dg_frame frame = {
        .dt = real_dt, .viewport = viewport_of(self, window, 0), .flight = &self->debug_flight};
    camera_update(&self->cameras[DEBUG_CAMERA], &frame);
}

void game_advance(game *self, const play_input *input, dg_viewport window, double dt) {
    double real_dt = fmin(dt, MAX_FRAME);
    self->notice_time -= real_dt;
    game_run_commands(self, input);
    double game_dt = !self->paused ? real_dt : input->pressed[ACTION_STEP] ? TICK : 0;

    play_input steering = capture_pointer(self, input);
    if (game_uses(self, DEBUG_CAMERA)) {
        fly_detached(self, &steering, window, real_dt);
        steering = (play_input){0};
    }
    controls_steer(&self->controls, &steering, &self->cameras[MAIN_CAMERA], &self->actors.now[0],
                   dg_world_scene(self->scene.world), real_dt);
    simulate(self, &steering, game_dt);
    update_cameras(self, window, game_dt, real_dt);
}
