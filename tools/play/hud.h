// The words on the screen.
#ifndef TOOLS_PLAY_HUD_H
#define TOOLS_PLAY_HUD_H

#include "play/game.h"

#define HUD_MAX_TEXTS 8
#define HUD_TEXT_SIZE 1024

/// `texts` points into `words`.
typedef struct hud {
    render_text texts[HUD_MAX_TEXTS];
    char words[HUD_MAX_TEXTS][HUD_TEXT_SIZE];
    size_t count;
} hud;

/// `triangles` is how many were drawn in the last frame.
void hud_compose(hud *out, const game *state, dg_viewport window, size_t triangles);

/// One line on where the player and the camera are, for the window's title.
void hud_title(char *out, size_t size, const game *state);

#endif
