// A run's frames as glTF keys, between recording and writing.
#ifndef TOOLS_GLTF_RECORDING_H
#define TOOLS_GLTF_RECORDING_H

#include "gltf/export.h"

#include <glib.h>

typedef struct gltf_key {
    double exact_time;
    float time, translation[3], rotation[4];
    dg_lens lens;
    bool cut;
} gltf_key;

struct gltf_recording {
    bool is_binary;
    double start;
    /// Of gltf_key, with rising times.
    GArray *keys;
};

#endif
