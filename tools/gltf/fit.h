// Turns a take's motion into a track. Every key of the file is kept, and more are added only where
// the track would otherwise stray, as under a turning parent.
#ifndef TOOLS_GLTF_FIT_H
#define TOOLS_GLTF_FIT_H

#include "gltf/take.h"

#include <dollygrip/sequence.h>

/// Appends to an array of dg_key. `track` is the position, rotation, field of view or height.
bool gltf_fit_track(const gltf_take *take, dg_track_id track, GArray *keys, failure *why);

/// Appends the times of the take's cuts to an array of doubles.
void gltf_fit_cuts(const gltf_take *take, GArray *cuts);

/// What the field of view or the height is for a value of GLTF_ZOOM, rounded as keys are.
double gltf_fit_zoom(dg_track_id track, double zoom);

#endif
