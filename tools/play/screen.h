// Draws a game with the reference renderer, in whichever OpenGL context is current.
#ifndef TOOLS_PLAY_SCREEN_H
#define TOOLS_PLAY_SCREEN_H

#include "play/hud.h"
#include "render/line_list.h"

typedef struct screen {
    renderer *renderer;
    /// The stage that the renderer has.
    uint64_t stage_revision;
    int width, height;
    render_thing things[CAST_SIZE + STAGE_MAX_BLOCKS];
    line_list lines[2];
    hud hud;
} screen;

/// `self` starts zeroed, and is to be closed whether or not this succeeds.
bool screen_open(screen *self, failure *why);
void screen_close(screen *unwanted);

/// Draws offscreen. The caller shows the frame, and accepts it.
bool screen_draw(screen *self, const game *state, dg_viewport window, failure *why);

/// Writes the last frame to a new file in the game's folder, and reports it.
void screen_save(const screen *self, game *state);

#endif
