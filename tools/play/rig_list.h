// The rigs that the player can switch between: those of the user's file, which is reloaded when it
// is saved, and then the scene's.
#ifndef TOOLS_PLAY_RIG_LIST_H
#define TOOLS_PLAY_RIG_LIST_H

#include "cli/rig_choice.h"
#include "play/scene.h"

#include <sys/stat.h>

/// The user's choice of rig, as it was when its file was last valid.
typedef struct rig_watch {
    const rig_choice *choice;
    /// NULL for a preset.
    dg_rigfile *file;
    /// The rig that the options name, with their settings.
    dg_rig_def chosen;
    /// The file when it was last looked at; all zeros if it was missing.
    struct stat seen;
} rig_watch;

/// `choice` must outlive the watch.
bool rig_watch_open(rig_watch *out, const rig_choice *choice, failure *why);
void rig_watch_close(rig_watch *unwanted);

/// True once for each time that the file is written, replaced or removed.
bool rig_watch_changed(rig_watch *self);

/// A failure keeps the last good file.
bool rig_watch_reload(rig_watch *self, failure *why);

typedef struct rig_list {
    const rig_choice *choice;
    const scene_def *def;
    /// Every rig, with the settings applied, and the paths, sequences and transitions that they
    /// use.
    dg_rigfile *rigs;
    /// The rig that the options name, or else the first; and the first of the scene's own.
    uint32_t chosen, scene_first;
} rig_list;

/// A failure leaves nothing to close.
bool rig_list_open(rig_list *out, const rig_watch *source, const scene_def *def, failure *why);
void rig_list_close(rig_list *unwanted);

/// The rig that is `step` places from this one, going round.
const dg_rig_def *rig_list_neighbour(const rig_list *self, const char *name, int step);

#endif
