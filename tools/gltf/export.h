// A run as an animated glTF camera.
#ifndef TOOLS_GLTF_EXPORT_H
#define TOOLS_GLTF_EXPORT_H

#include "io/failure.h"

#include <dollygrip/sample.h>
#include <stdio.h>

typedef struct gltf_recording gltf_recording;

/// NULL unless `path` ends in .gltf or .glb, which also decides the form that is written.
gltf_recording *gltf_recording_for(const char *path);

/// Accepts NULL.
void gltf_recording_free(gltf_recording *unwanted);

/// Times must not fall. The animation starts at the first.
bool gltf_record(gltf_recording *recording, double time, const dg_sample *sample, bool cut,
                 failure *why);

/// Writes a recording of at least one frame. The caller checks the stream for errors.
bool gltf_write(const gltf_recording *recording, double aspect, FILE *stream, FILE *warnings,
                failure *why);

#endif
