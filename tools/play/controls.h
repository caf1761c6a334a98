// What the player steers. The game owns one control of each kind, and the live rig's gets the
// input.
#ifndef TOOLS_PLAY_CONTROLS_H
#define TOOLS_PLAY_CONTROLS_H

#include "play/body.h"
#include "play/camera.h"
#include "play/input.h"

#include <dollygrip/capture.h>

typedef struct controls {
    dg_aim aim;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
    /// The recipe that they were last set up for.
    dg_recipe recipe;
} controls;

/// Starts them behind the player.
void controls_reset(controls *out, const camera *view, const body *player);

/// Call it when the rig has been changed or edited. Another kind of control starts from the
/// picture.
void controls_adopt(controls *self, const camera *view, const body *player);

/// The cursor is the rig's instrument, so the pointer is not to be captured.
bool controls_use_cursor(const controls *self);

/// Once a frame, in real time. The aim only gathers its input; the game's ticks consume it.
void controls_steer(controls *self, const play_input *input, const camera *view, const body *player,
                    const dg_scene *walls, double dt);

/// What the input asks of the player's body, relative to the view.
intent controls_intent(const controls *self, const play_input *input, const camera *view,
                       bool flies);

/// Gives the frame the live rig's own control, if it has one.
void controls_fill(const controls *self, dg_frame *frame);

/// For any flight.
dg_flight_input flight_input_from(const play_input *input);

#endif
