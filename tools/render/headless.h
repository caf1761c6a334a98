// An OpenGL context that needs no display.
#ifndef TOOLS_RENDER_HEADLESS_H
#define TOOLS_RENDER_HEADLESS_H

#include "io/failure.h"

/// Zero is no context.
typedef struct headless {
    void *display, *context;
} headless;

/// Makes the context current, or says what to install. Close it whether or not this succeeds.
bool headless_open(headless *out, failure *why);
void headless_close(headless *unwanted);

#endif
