// One view of the game: a director, the rig that it was asked for, and its last good shot.
#ifndef TOOLS_PLAY_CAMERA_H
#define TOOLS_PLAY_CAMERA_H

#include "io/failure.h"

#include <dollygrip/rigfile.h>

/// Zero is closed.
typedef struct camera {
    dg_director *director;
    dg_rig_def rig;
    dg_sample sample;
    /// What the sample was given, before any letterbox.
    dg_viewport viewport;
    /// Without one there is nothing to draw.
    bool has_sample;
    /// The last update failed, and dg_director_error says why.
    bool failed;
    /// Names its history in the renderer. No two directors may share one.
    uint64_t view_id;
} camera;

/// A director with all of `rigs`, on the one named. A failure leaves `self` as it was.
bool camera_open(camera *self, const dg_rigfile *rigs, const char *name, uint64_t view_id,
                 failure *why);
void camera_close(camera *unwanted);

/// Takes new values for its rigs without a cut. False if the director has no room for them.
bool camera_edit(camera *self, const dg_rigfile *rigs);

/// Blends to one of its rigs.
void camera_choose(camera *self, const dg_rig_def *rig);

void camera_update(camera *self, const dg_frame *frame);

#endif
