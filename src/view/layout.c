#include "view/view.h"

#include <dollygrip/layout.h>

dg_status dg_layout_letterbox(const dg_viewport *area, float aspect, dg_viewport *out) {
    if (!DG_GIVEN(out) || !dg_need_viewport("area", area) ||
        !dg_need_range("aspect", aspect, 1e-6, 1e6))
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
    return dg_need(floor(span / count) > gap, "area",
                   " is too small for that many views and their gaps");
}

dg_status dg_layout_split(const dg_viewport *area, dg_split split, uint32_t count, uint32_t index,
                          uint32_t gap, dg_viewport *out) {
    if (!DG_GIVEN(out) || !dg_need_viewport("area", area) ||
        !dg_need_range("split", split, 0, DG_SPLIT_ROWS) ||
        !dg_need_range("count", count, 1, DG_MAX_SPLIT) ||
        !dg_need_range("index", index, 0, count - 1)) {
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
    if (!DG_GIVEN(cursor, out) || !dg_need_pair("cursor", *cursor) ||
        !dg_need_range("pixel_ratio", pixel_ratio, 1e-6, 1e6)) {
        return DG_ERROR_ARGUMENT;
    }
    *out = (dg_vec2){cursor->x * pixel_ratio, cursor->y * pixel_ratio};
    return DG_OK;
}

dg_status dg_view_rect(const dg_view *view, int32_t target_height, dg_pixel_rect *out) {
    dg_view_axes axes;
    if (!DG_GIVEN(out) || !dg_need_positive("target_height", target_height) ||
        !dg_need_view("view", view, &axes))
        return DG_ERROR_ARGUMENT;
    const dg_viewport *viewport = &view->viewport;
    double y = viewport->y;
    if (dg_view_rows_run_upwards(view)) y = target_height - (y + viewport->height);
    if (dg_max(fabs((double)viewport->x) + viewport->width, fabs(y) + viewport->height) >=
        INT32_MAX)
        return dg_fail_field(DG_ERROR_ARGUMENT, "view.viewport", " does not fit in 32-bit pixels");
    *out = (dg_pixel_rect){(int32_t)viewport->x, (int32_t)y, (int32_t)viewport->width,
                           (int32_t)viewport->height};
    return DG_OK;
}
