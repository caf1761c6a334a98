#include "view/view.h"

#include <dollygrip/layout.h>

dg_status dg_layout_letterbox(const dg_viewport *area, float aspect, dg_viewport *out) {
    if (!area || !out || !dg_viewport_is_valid(area) || !dg_within(aspect, 1e-6, 1e6))
        return DG_ERROR_ARGUMENT;
    double width = dg_min(area->width, dg_max(1, floor((double)area->height * aspect + 0.5)));
    double height = dg_min(area->height, dg_max(1, floor((double)area->width / aspect + 0.5)));
    *out = (dg_viewport){(float)(area->x + floor((area->width - width) / 2)),
                         (float)(area->y + floor((area->height - height) / 2)), (float)width,
                         (float)height};
    return DG_OK;
}

// Narrows one axis to a cell. Neighbours work out their shared edge alike, so no pixel is lost.
static bool take_split_cell(float *start, float *size, uint32_t count, uint32_t index,
                            uint32_t gap) {
    double span = (double)*size + gap;
    double first = floor(span * index / count);
    double last = floor(span * (index + 1) / count) - gap;
    *start = (float)(*start + first);
    *size = (float)(last - first);
    return floor(span / count) > gap;
}

dg_status dg_layout_split(const dg_viewport *area, dg_split split, uint32_t count, uint32_t index,
                          uint32_t gap, dg_viewport *out) {
    if (!area || !out || !dg_viewport_is_valid(area) || !dg_within(split, 0, DG_SPLIT_ROWS) ||
        count > DG_MAX_SPLIT || index >= count) {
        return DG_ERROR_ARGUMENT;
    }
    uint32_t columns = split == DG_SPLIT_COLUMNS ? count : 1;
    while (split == DG_SPLIT_GRID && columns * columns < count) columns++;
    uint32_t rows = (count + columns - 1) / columns;
    uint32_t row = index / columns;
    uint32_t in_row = row + 1 < rows ? columns : count - row * columns;
    dg_viewport cell = *area;
    if (!take_split_cell(&cell.x, &cell.width, in_row, index % columns, gap) ||
        !take_split_cell(&cell.y, &cell.height, rows, row, gap)) {
        return DG_ERROR_ARGUMENT;
    }
    *out = cell;
    return DG_OK;
}

dg_status dg_layout_pixel(const dg_vec2 *cursor, float pixel_ratio, dg_vec2 *out) {
    if (!cursor || !out || !dg_is_coordinate(cursor->x) || !dg_is_coordinate(cursor->y) ||
        !dg_within(pixel_ratio, 1e-6, 1e6)) {
        return DG_ERROR_ARGUMENT;
    }
    *out = (dg_vec2){cursor->x * pixel_ratio, cursor->y * pixel_ratio};
    return DG_OK;
}

dg_status dg_view_rect(const dg_view *view, int32_t target_height, dg_pixel_rect *out) {
    dg_view_axes axes;
    if (!out || target_height <= 0 || !dg_view_accept(view, &axes)) return DG_ERROR_ARGUMENT;
    const dg_viewport *viewport = &view->viewport;
    double y = viewport->y;
    if (dg_view_rows_run_upwards(view)) y = target_height - (y + viewport->height);
    if (dg_max(fabs((double)viewport->x) + viewport->width, fabs(y) + viewport->height) >=
        INT32_MAX)
        return DG_ERROR_ARGUMENT;
    *out = (dg_pixel_rect){(int32_t)viewport->x, (int32_t)y, (int32_t)viewport->width,
                           (int32_t)viewport->height};
    return DG_OK;
}
