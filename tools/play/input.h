// What the player asks for in one frame, whichever device it came from.
#ifndef TOOLS_PLAY_INPUT_H
#define TOOLS_PLAY_INPUT_H

#include <dollygrip/vector.h>

typedef enum action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_JUMP,
    ACTION_SINK,
    ACTION_HURRY,
    ACTION_FLY,
    ACTION_RESPAWN,
    /// The left and right mouse buttons, and the key that frees the pointer.
    ACTION_GRAB,
    ACTION_ORBIT,
    ACTION_RELEASE,
    ACTION_NEXT_RIG,
    ACTION_PREVIOUS_RIG,
    ACTION_NEXT_SCENE,
    ACTION_SHAKE,
    ACTION_SPLIT,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_OVERLAY,
    ACTION_DETACH,
    ACTION_FREEZE,
    ACTION_RECORD,
    ACTION_SCREENSHOT,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT,
} action;

/// Zero is neutral.
typedef struct play_input {
    /// A tap that began and ended within the frame is both held and pressed.
    bool held[ACTION_COUNT], pressed[ACTION_COUNT];
    /// Keys or sticks, with x to the right and y forward or up.
    dg_vec2 move, look;
    /// From -1 to 1: upwards, to the right, and the triggers' throttle.
    float rise, turn, throttle;
    /// How far the mouse moved, and where the pointer is, in pixels right and down.
    dg_vec2 mouse, cursor;
    bool has_cursor, unfocused;
    /// Notches. Positive is closer.
    float zoom;
    /// The number of a scene's key, from 1.
    int scene;
} play_input;

#endif
