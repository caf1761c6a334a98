// The whole game but its window: input goes in, and samples to draw come out.
#ifndef TOOLS_PLAY_GAME_H
#define TOOLS_PLAY_GAME_H

#include "play/actors.h"
#include "play/camera.h"
#include "play/recorder.h"
#include "play/rig_list.h"

typedef struct game_choice {
    level_choice level;
    rig_choice rig;
    /// NULL is the level, if there is one, and otherwise the first bundled scene.
    const char *scene;
    /// Where recordings and screenshots go, and where they are reported.
    const char *folder;
    FILE *report;
} game_choice;

/// The player's view, the other half of a split screen, and the detached view.
enum { MAIN_CAMERA, SECOND_CAMERA, DEBUG_CAMERA, CAMERA_COUNT };

/// It must stay where it is, since the recorder must.
typedef struct game {
    const game_choice *choice;

    play_scene scene;
    /// Rises when the scene is replaced, or its geometry changes.
    uint64_t scene_revision;
    rig_watch watch;
    rig_list rig_list;

    actor_list actors;
    /// Seconds that have passed and that no tick has simulated yet.
    double unsimulated;
    /// A jump waits here for a tick, since a short frame has none.
    bool wants_jump;
    bool flies, paused;

    controls controls;
    dg_capture capture;
    /// What the window is to do with the pointer after this frame.
    dg_capture_output pointer;
    /// The last two are open only while they are in use.
    camera cameras[CAMERA_COUNT];
    /// What the main camera was last given, and the aim and the targets that it points to.
    dg_frame frame;
    dg_aim shown_aim;
    dg_target targets[MAX_ACTORS];
    uint64_t last_view_id;
    dg_flight debug_flight;
    /// The strength of this frame's impulse, and how many there have been.
    float shake;
    uint32_t shake_count;

    bool shows_help, shows_overlay, culling_is_frozen;
    dg_sample frozen;
    recorder recorder;
    /// Why the rig file was refused, or "".
    failure rig_error;
    /// A message for the player, and the seconds that it has left.
    failure notice;
    double notice_time;
} game;

/// `choice` must outlive the game, which is to be closed whether or not this succeeds.
bool game_open(game *out, const game_choice *choice, failure *why);

/// Saves any recording in progress, which is all that can fail.
bool game_close(game *unwanted, failure *why);

/// One frame, `dt` real seconds after the last, for a window of this size.
void game_advance(game *self, const play_input *input, dg_viewport window, double dt);

/// Shows a message for a few seconds.
void game_notify(game *self, const char *message);

static inline bool game_uses(const game *self, int which) {
    return self->cameras[which].director != NULL;
}

/// Acts on the keys that work between frames, and reloads a saved rig file.
void game_run_commands(game *self, const play_input *input);

/// Puts everyone back at the start, with a cut.
void game_respawn(game *self);

#endif
