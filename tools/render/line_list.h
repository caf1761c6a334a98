// The library's debug drawing, gathered into lines for a view.
#ifndef TOOLS_RENDER_LINE_LIST_H
#define TOOLS_RENDER_LINE_LIST_H

#include "render/renderer.h"

#include <dollygrip/debug_draw.h>

/// What starts at the eye only clutters the picture that is seen from it.
#define DRAWN_AROUND_EYE                                                                           \
    (DG_DRAW_EYE | DG_DRAW_BOOM | DG_DRAW_PROBES | DG_DRAW_NEAR_RECTANGLE | DG_DRAW_FRUSTUM |      \
     DG_DRAW_APERTURE)

/// Zero is empty. Set `count` to 0 to use it again.
typedef struct line_list {
    render_line *items;
    size_t count, capacity;
} line_list;

/// Adds all but the `hidden` DG_DRAW_ kinds. If memory runs out, the rest are left out.
void line_list_draw(line_list *to, const dg_debug_camera *shown, uint32_t hidden);
void line_list_free(line_list *unwanted);

#endif
