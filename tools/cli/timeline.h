// The frames of a run that has no route: a sequence, or a rail, played once through.
#ifndef TOOLS_CLI_TIMELINE_H
#define TOOLS_CLI_TIMELINE_H

#include "cli/options.h"

#include <dollygrip/rigfile.h>

/// For a `double`.
const char *store_fps(void *member, const char *value);

/// Fails if the rig plays a path or a sequence that `file`, which may be NULL, lacks.
bool timeline_check_names(const dg_rigfile *file, const dg_rig_def *rig, failure *why);

/// How many frames reach from the start of a rig's move to its end, both included.
bool timeline_count_frames(const dg_rigfile *file, const dg_rig_def *rig, double fps, size_t *out,
                           failure *why);

#endif
