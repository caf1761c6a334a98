// Records a recording: the player's route, with the rigs and the level that `dollygrip run` replays
// it in.
#ifndef TOOLS_PLAY_RECORDER_H
#define TOOLS_PLAY_RECORDER_H

#include "io/output.h"
#include "play/camera.h"
#include "play/scene.h"

enum { RECORDED_ROUTE, RECORDED_RIGS, RECORDED_LEVEL, RECORDED_FILE_COUNT };

/// Zero is idle. It must stay where it is while it records.
typedef struct recorder {
    bool is_recording;
    /// "FOLDER/take-N", and that with each file's ending.
    char stem[PATH_SIZE - 8], paths[RECORDED_FILE_COUNT][PATH_SIZE];
    output files[RECORDED_FILE_COUNT];
    char first_rig[DG_NAME_SIZE];
    /// What the replay needs to be told of the level.
    const char *affordances;
    bool has_protected;
    size_t rows;
    double time, zoom;
    dg_viewport viewport;
} recorder;

/// Finds the first "FOLDER/NAME-N" that names no file with any of the endings, which end with NULL.
bool find_free_stem(char *out, size_t size, const char *folder, const char *name,
                    const char *const *endings, failure *why);

/// A recording never replaces an earlier one.
bool recorder_start(recorder *self, const char *folder, const play_scene *scene,
                    const dg_rigfile *rigs, failure *why);

/// Adds the row of a frame that `view` has just updated. `shake` is the strength of its impulse, or
/// 0. A failure discards the recording.
bool recorder_add(recorder *self, const dg_frame *frame, const camera *view, float shake,
                  failure *why);

/// Saves the files, and prints the command that replays them.
bool recorder_finish(recorder *self, FILE *report, failure *why);

#endif
