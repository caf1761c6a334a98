// From SDL's events to the game's input. It calls nothing of SDL's, so it needs no window.
#ifndef TOOLS_PLAY_DEVICES_H
#define TOOLS_PLAY_DEVICES_H

#include "play/input.h"

#include <SDL_events.h>

/// Zero has nothing held.
typedef struct devices {
    bool down[ACTION_COUNT];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    /// What has happened since the last frame.
    play_input gathered;
} devices;

void devices_handle(devices *self, const SDL_Event *event);

/// The input of a frame that lasted `dt` seconds.
play_input devices_take(devices *self, double dt);

#endif
