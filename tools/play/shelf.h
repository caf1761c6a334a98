// The rigs on offer: those of the user's file, and then the scene's. It follows the file's changes.
#ifndef TOOLS_PLAY_SHELF_H
#define TOOLS_PLAY_SHELF_H

#include "cli/rig_choice.h"
#include "play/stage.h"

#include <sys/stat.h>

typedef struct shelf {
    const rig_choice *choice;
    const scene *plan;
    /// Every rig, with the settings applied, and the paths, sequences and transitions that they
    /// use.
    dg_rigfile *rigs;
    /// The rig that the options name, or else the first; and the first of the scene's own.
    uint32_t chosen, scene_first;
    /// The file as it was last read; all zeros if it was missing.
    struct stat seen;
} shelf;

/// `choice` must outlive the shelf. A failure leaves nothing to close.
bool shelf_open(shelf *out, const rig_choice *choice, const scene *plan, failure *why);
void shelf_close(shelf *unwanted);

/// True once for each time that the file is written, replaced or removed.
bool shelf_file_changed(shelf *self);

/// A failure keeps the last good rigs.
bool shelf_reload(shelf *self, failure *why);

/// The index of a rig, or 0 if it has gone.
uint32_t shelf_index(const shelf *self, const char *name);

/// The rig that is `step` places from this one, going round.
const dg_rig_def *shelf_neighbour(const shelf *self, const char *name, int step);

#endif
