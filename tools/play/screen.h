// Showing a game: its HUD, drawing it in the current OpenGL context, and the window that it plays
// in.
#ifndef TOOLS_PLAY_SCREEN_H
#define TOOLS_PLAY_SCREEN_H

#include "play/game.h"
#include "render/renderer.h"

#define HUD_MAX_TEXTS 8
#define HUD_TEXT_SIZE 1024

/// The words on the screen. `texts` points into `words`.
typedef struct hud {
    render_text texts[HUD_MAX_TEXTS];
    char words[HUD_MAX_TEXTS][HUD_TEXT_SIZE];
    size_t count;
} hud;

/// `triangles` is how many were drawn in the last frame.
void hud_compose(hud *out, const game *state, dg_viewport window, size_t triangles);

/// One line on where the player and the camera are, for the window's title.
void hud_title(char *out, size_t size, const game *state);

typedef struct screen {
    renderer *renderer;
    /// Of the scene that the renderer has.
    uint64_t scene_revision;
    int width, height;
    render_thing things[MAX_ACTORS + SCENE_MAX_BLOCKS];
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

/// Opens a window of this size, and plays until the player quits.
bool window_play(game *state, int width, int height, failure *why);

#endif
