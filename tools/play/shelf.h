// The rigs on offer: those of the user's file, and then the scene's.
#ifndef TOOLS_PLAY_SHELF_H
#define TOOLS_PLAY_SHELF_H

#include "play/rig_watch.h"
#include "play/stage.h"

typedef struct shelf {
    const rig_choice *choice;
    const scene *plan;
    /// Every rig, with the settings applied, and the paths, sequences and transitions that they
    /// use.
    dg_rigfile *rigs;
    /// The rig that the options name, or else the first; and the first of the scene's own.
    uint32_t chosen, scene_first;
} shelf;

/// A failure leaves nothing to close.
bool shelf_open(shelf *out, const rig_watch *source, const scene *plan, failure *why);
void shelf_close(shelf *unwanted);

/// The index of a rig, or 0 if it has gone.
uint32_t shelf_index(const shelf *self, const char *name);

/// The rig that is `step` places from this one, going round.
const dg_rig_def *shelf_neighbour(const shelf *self, const char *name, int step);

#endif
