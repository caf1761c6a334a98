// The user's choice of rig, as it was when its file was last good.
#ifndef TOOLS_PLAY_RIG_WATCH_H
#define TOOLS_PLAY_RIG_WATCH_H

#include "cli/rig_choice.h"

#include <sys/stat.h>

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

#endif
