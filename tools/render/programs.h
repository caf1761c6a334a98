// The shader programs, built from the files in shaders/.
#ifndef TOOLS_RENDER_PROGRAMS_H
#define TOOLS_RENDER_PROGRAMS_H

#include "io/failure.h"
#include "render/gl.h"

typedef enum program_name {
    PROGRAM_SKY,
    PROGRAM_LEVEL,
    PROGRAM_CONTOUR,
    PROGRAM_THING,
    PROGRAM_RESOLVE,
    PROGRAM_LINE,
    PROGRAM_OVERLAY,
    // From here on they are for a view with an aperture or cells, and are built at its first draw.
    PROGRAM_EYE_MAP,
    PROGRAM_VEIL,
    PROGRAM_CROSSINGS,
    PROGRAM_CAP,
    PROGRAM_CELL,
    PROGRAM_CUT_LEVEL,
    PROGRAM_CUT_CONTOUR,
    PROGRAM_CUT_THING,
    PROGRAM_CUT_RESOLVE,
    PROGRAM_COUNT,
} program_name;

/// Where the Cut block of shaders/cut_common.glsl is bound.
#define CUT_BINDING 1

/// Builds those that are still 0: the cutaway's too, if `with_cut`. The caller deletes them.
bool programs_create(GLuint out[PROGRAM_COUNT], bool with_cut, failure *why);

#endif
