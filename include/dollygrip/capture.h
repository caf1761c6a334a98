/// @file
/// Mouse capture: when to grab the pointer for looking, and when to give it back. The game owns
/// this value and makes the calls to its window; nothing here touches a device.
#ifndef DOLLYGRIP_CAPTURE_H
#define DOLLYGRIP_CAPTURE_H

#include "vector.h"

DG_BEGIN_DECLS

/// Zero is a free pointer that is captured for as long as the button is held.
typedef struct dg_capture {
    /// The one setting: a click captures until `release`, as in a first-person game.
    bool latch;
    bool captured;
    /// The button in the last update, since only a new press captures.
    bool button;
    /// Where the pointer was when it was grabbed.
    dg_vec2 cursor;
} dg_capture;

/// The state of the devices, once a frame or after each event. Zero is neutral in every member.
typedef struct dg_capture_input {
    /// The look button is down.
    bool button;
    /// Frees the pointer, as the Escape key or an opening menu does.
    bool release;
    /// The window does not have the focus, which frees the pointer too.
    bool unfocused;
    /// The pointer is over the game's interface, so a press does not capture.
    bool over_interface;
    /// The pointer's place, and how far the mouse moved since the last update.
    dg_vec2 cursor, mouse;
} dg_capture_input;

/// What the host must do now. Grabs and releases alternate, and never come together.
typedef struct dg_capture_output {
    /// Hide the pointer and read relative movement.
    bool grab;
    /// Show it again, at `cursor` unless the focus has gone elsewhere.
    bool release;
    dg_vec2 cursor;
    /// The part of the mouse's movement that is for looking, for an aim's or a flight's input.
    dg_vec2 mouse;
} dg_capture_output;

/// A NULL input is neutral. A position or movement that is not finite gives DG_ERROR_ARGUMENT, and
/// changes nothing.
DG_API dg_status dg_capture_update(dg_capture *capture, const dg_capture_input *input,
                                   dg_capture_output *out);

/// Frees the pointer, for when the camera goes away. It is harmless to call it twice.
DG_API dg_status dg_capture_end(dg_capture *capture, dg_capture_output *out);

DG_END_DECLS

#endif
