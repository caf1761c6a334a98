// Restates an OBJ file's geometry in the one spelling that assimp reads faithfully.
//
// Assimp silently skips a line that is indented, follows a byte-order mark, or has a number such as
// ".5". A skipped vertex moves every later face. It also rounds far coordinates to floats.
#ifndef TOOLS_IO_OBJ_H
#define TOOLS_IO_OBJ_H

#include "io/failure.h"

#include <dollygrip/vector.h>

typedef struct plain_obj {
    /// Nothing but `v` and `f` lines.
    char *text;
    size_t size, face_count;
    /// What was subtracted from each vertex.
    dg_dvec3 origin;
} plain_obj;

/// The caller frees `text`, whether or not this succeeds.
bool obj_restate(plain_obj *out, const char *path, failure *why);

#endif
