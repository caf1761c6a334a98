// Text that is safe to show, and the placing of a plan on a page of SVG.
#ifndef TOOLS_FIGURE_SVG_H
#define TOOLS_FIGURE_SVG_H

#include <stdio.h>

/// A copy in valid UTF-8 with no control characters, which the caller gives to g_free.
char *printable_copy(const char *text);

/// Writes any bytes so that they stay text, in an element or a quoted attribute of XML or HTML.
void svg_text(const char *text, FILE *stream);

typedef struct svg_point {
    double x, y;
} svg_point;

/// Shows part of a plane in a rectangle of pixels, at one scale on both axes. Both ys point down.
typedef struct svg_window {
    svg_point centre, size;
    /// Pixels to a unit.
    double scale;
} svg_window;

/// The closest view that leaves `margin` units around the box from `low` to `high`.
svg_window svg_window_fit(svg_point low, svg_point high, double margin, svg_point size);
svg_point svg_window_place(const svg_window *window, svg_point point);

/// A bar of a round length in the bottom left corner. The window's unit must be the metre.
void svg_window_scale_bar(const svg_window *window, FILE *stream);

#endif
