// What the command does with glTF, apart from levels: importing cameras as rigs, importing
// affordances, and exporting a run as an animated camera.
#ifndef TOOLS_GLTF_GLTF_H
#define TOOLS_GLTF_GLTF_H

#include "io/failure.h"

#include <dollygrip/affordances.h>
#include <dollygrip/rigfile.h>
#include <dollygrip/sample.h>
#include <stdio.h>

typedef struct gltf_choice {
    /// The name of the one camera or animation to take, or NULL for all.
    const char *camera, *animation;
} gltf_choice;

/// Adds a rig and a sequence for each camera, in the default space. What a rig cannot keep is told
/// to `warnings`.
bool gltf_import(const char *path, const gltf_choice *choice, dg_rigfile *into, FILE *warnings,
                 failure *why);

/// Publishes all the affordances in the nodes' extras, or none, in a store of the default space. A
/// file with none is a failure. `scale` is the metres in one of the file's units.
bool gltf_load_affordances(dg_affordances *store, const char *path, double scale, bool is_z_up,
                           failure *why);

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
