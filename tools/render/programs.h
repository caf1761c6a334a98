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
    PROGRAM_COUNT,
} program_name;

/// The caller deletes the programs whether or not this succeeds.
bool programs_create(GLuint out[PROGRAM_COUNT], failure *why);

#endif
