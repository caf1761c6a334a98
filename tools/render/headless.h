// Pictures without a window: an OpenGL context that needs no display, and PNG files.
#ifndef TOOLS_RENDER_HEADLESS_H
#define TOOLS_RENDER_HEADLESS_H

#include "io/failure.h"
#include "io/output.h"

/// Zero is no context.
typedef struct headless {
    void *display, *context;
} headless;

/// Makes the context current, or says what to install. Close it whether or not this succeeds.
bool headless_open(headless *out, failure *why);
void headless_close(headless *unwanted);

/// Encodes rows of RGB, from the top, and commits the output.
bool png_write(output *to, const uint8_t *pixels, int width, int height, failure *why);

#endif
