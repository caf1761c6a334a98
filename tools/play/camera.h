// One view of the game: a director, the rig that it was asked for, its last good shot, and the
// controls that steer it.
#ifndef TOOLS_PLAY_CAMERA_H
#define TOOLS_PLAY_CAMERA_H

#include "io/failure.h"
#include "play/body.h"
#include "play/input.h"

#include <dollygrip/capture.h>
#include <dollygrip/rigfile.h>

/// Zero is closed.
typedef struct camera {
    dg_director *director;
    dg_rig_def rig;
    dg_sample sample;
    /// What the sample was given, before any letterbox.
    dg_viewport viewport;
    /// Without one there is nothing to draw.
    bool has_sample;
    /// The last update failed, and dg_director_error says why.
    bool failed;
    /// Names its history in the renderer. No two directors may share one.
    uint64_t view_id;
} camera;

/// A director with all of `rigs`, on the one named. A failure leaves `self` as it was.
bool camera_open(camera *self, const dg_rigfile *rigs, const char *name, uint64_t view_id,
                 failure *why);
void camera_close(camera *unwanted);

/// Takes new values for its rigs without a cut. False if the director has no room for them.
bool camera_edit(camera *self, const dg_rigfile *rigs);

/// Blends to one of its rigs.
void camera_choose(camera *self, const dg_rig_def *rig);

void camera_update(camera *self, const dg_frame *frame);

/// What the player steers. There is one control of each kind, and the live rig's gets the input.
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

/// Call it when the rig has been changed or edited. A new kind of control starts from the current
/// view.
void controls_adopt(controls *self, const camera *view, const body *player);

/// Whether the rig is steered with the cursor, which must then not be captured.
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
