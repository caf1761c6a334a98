// Binding the frame's strategy control or viewer.
#include "control/viewer_state.h"
#include "director/director.h"

static void read_vantage(const dg_converter *space, const dg_vantage *vantage,
                         dg_vantage_view *out) {
    out->is_given = true;
    out->focus = dg_point_in(space, vantage->focus);
    out->rotation = dg_vantage_rotation(vantage);
    out->distance = dg_length_in(space, vantage->distance);
}

static bool read_strategy(const dg_director *director, const dg_strategy *strategy,
                          dg_vantage_view *out) {
    if (!dg_need_space("space", &strategy->space, "the director's", &director->space) ||
        !dg_need_vantage("view", &strategy->view) ||
        !dg_need_number("boom_lift", strategy->boom_lift) ||
        !dg_need_range("settings.boom_start", strategy->settings.boom_start, 0, 1.001))
        return dg_fault_in("strategy");
    read_vantage(&director->converter, &strategy->view, out);
    out->boom_start = strategy->settings.boom_start;
    out->boom_lift = dg_length_in(&director->converter, strategy->boom_lift);
    out->discontinuity = strategy->discontinuity;
    return true;
}

static bool read_viewer(const dg_director *director, const dg_viewer *viewer,
                        dg_vantage_view *out) {
    if (!dg_need_space("space", &viewer->space, "the director's", &director->space) ||
        !dg_need_vantage("view", &viewer->view) || !dg_need_size("radius", viewer->radius))
        return dg_fault_in("viewer");
    read_vantage(&director->converter, &viewer->view, out);
    // The focus is usually inside the model, so no boom can hang from it.
    out->boom_start = 1;
    out->setback = dg_length_in(&director->converter, DG_VIEWER_SETBACK * viewer->radius);
    out->discontinuity = viewer->discontinuity;
    return true;
}

dg_status dg_bind_vantage(dg_update *update, uint32_t reads, bool remembers, dg_vantage_view *view,
                          bool *teleported, vec3 *jump) {
    const dg_frame *frame = update->frame;
    dg_vantage_view last = *view;
    *view = (dg_vantage_view){.is_bound = true, .rotation = QUAT_IDENTITY, .up = VEC3_UP};
    if ((reads & DG_READS_STRATEGY) && frame->strategy &&
        !read_strategy(update->director, frame->strategy, view))
        return DG_ERROR_ARGUMENT;
    if ((reads & DG_READS_VIEWER) && frame->viewer &&
        !read_viewer(update->director, frame->viewer, view))
        return DG_ERROR_ARGUMENT;
    if (remembers && last.is_bound &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        *teleported = true;
        *jump = view->is_given && last.is_given ? vec3_sub(view->focus, last.focus) : VEC3_ZERO;
    }
    return DG_OK;
}
