// An authored sequence, played as an impulse.
#ifndef DG_EFFECTS_CLIP_H
#define DG_EFFECTS_CLIP_H

#include "effects/offsets.h"

#include <dollygrip/sequence.h>

/// A frame's sequences. NULL entries are skipped.
typedef struct dg_clips {
    const dg_sequence *const *sequences;
    uint32_t count;
} dg_clips;

/// How the named sequence's camera has changed since time 0, in the axes that it had then or, for
/// the translation with `in_world`, in the world's. False if there is no such sequence.
bool dg_read_clip(const dg_clips *clips, const char *name, double time, bool in_world,
                  dg_lanes *out);

#endif
