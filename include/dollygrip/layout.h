/// @file
/// Dividing a window into viewports. Edges fall on whole pixels when the area's do.
#ifndef DOLLYGRIP_LAYOUT_H
#define DOLLYGRIP_LAYOUT_H

#include "view.h"

DG_BEGIN_DECLS

/// The most viewports that an area is split into.
#define DG_MAX_SPLIT 64

/// How the viewports of a split screen are arranged.
typedef int32_t dg_split;
enum {
    DG_SPLIT_GRID = 0,    ///< Row by row. The players of a short last row share its whole width.
    DG_SPLIT_COLUMNS = 1, ///< Side by side.
    DG_SPLIT_ROWS = 2,    ///< One above another.
};

/// A viewport as a graphics API takes it.
typedef struct dg_pixel_rect {
    int32_t x, y, width, height;
} dg_pixel_rect;

/// The largest viewport of a width over height of `aspect`, in the middle of `area`.
DG_API dg_status dg_layout_letterbox(const dg_viewport *area, float aspect, dg_viewport *out);

/// The viewport of player `index` out of `count`, with `gap` pixels between neighbours.
DG_API dg_status dg_layout_split(const dg_viewport *area, dg_split split, uint32_t count,
                                 uint32_t index, uint32_t gap, dg_viewport *out);

/// The pixel under a cursor that the window system gives in points, for picking.
DG_API dg_status dg_layout_pixel(const dg_vec2 *cursor, float pixel_ratio, dg_vec2 *out);

/// A view's viewport and scissor on a target of this height. OpenGL counts from the bottom.
DG_API dg_status dg_view_rect(const dg_view *view, int32_t target_height, dg_pixel_rect *out);

DG_END_DECLS

#endif
