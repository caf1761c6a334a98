// Restates an OBJ file's geometry in the one spelling that assimp reads faithfully.
//
// Assimp silently skips a line that is indented, follows a byte-order mark, or has a number such as
// ".5". A skipped vertex moves every later face. It also rounds far coordinates to floats.
#ifndef TOOLS_IO_OBJ_H
#define TOOLS_IO_OBJ_H

#include "io/failure.h"
#include "io/patterns.h"

#include <dollygrip/vector.h>

typedef struct plain_obj {
    /// Nothing but `v` and `f` lines, with protected faces in PROTECTED_GROUP. A vertex's position
    /// is only good enough to triangulate by, and its colour says which of `vertices` it is.
    char *text;
    size_t size, triangle_count;
    dg_dvec3 *vertices;
    /// A bit for each pattern that protects a face.
    uint64_t matched;
} plain_obj;

/// The caller frees `text` and `vertices`, whether or not this succeeds.
bool obj_restate(plain_obj *out, const char *path, const pattern_list *protects, failure *why);

/// The position that the file gave to the vertex of this colour.
dg_dvec3 obj_vertex(const plain_obj *from, float red, float green);

#endif
