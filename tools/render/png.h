// Pictures as PNG.
#ifndef TOOLS_RENDER_PNG_H
#define TOOLS_RENDER_PNG_H

#include "io/output.h"

/// Encodes rows of RGB, from the top, and commits the output.
bool png_deliver(output *to, const uint8_t *pixels, int width, int height, failure *why);

#endif
