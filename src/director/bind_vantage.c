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

static const char *read_strategy(const dg_director *director, const dg_strategy *strategy,
                                 dg_vantage_view *out) {
    if (!dg_space_equal(&strategy->space, &director->space))
        return "the strategy control's space is not the rig's";
    if (!dg_vantage_is_valid(&strategy->view) || !dg_is_coordinate(strategy->boom_lift) ||
        !dg_within(strategy->settings.boom_start, 0, 1.001)) {
        return "the strategy control is invalid; dg_strategy_validate says why";
    }
    read_vantage(&director->converter, &strategy->view, out);
    out->boom_start = strategy->settings.boom_start;
    out->boom_lift = dg_length_in(&director->converter, strategy->boom_lift);
    out->discontinuity = strategy->discontinuity;
    return NULL;
}

static const char *read_viewer(const dg_director *director, const dg_viewer *viewer,
                               dg_vantage_view *out) {
    if (!dg_space_equal(&viewer->space, &director->space))
        return "the viewer's space is not the rig's";
    if (!dg_vantage_is_valid(&viewer->view) || !dg_within(viewer->radius, 0, DG_MAX_COORDINATE))
        return "the viewer is invalid; dg_viewer_validate says why";
    read_vantage(&director->converter, &viewer->view, out);
    // The focus is usually inside the model, so no boom can hang from it.
    out->boom_start = 1;
    out->setback = dg_length_in(&director->converter, DG_VIEWER_SETBACK * viewer->radius);
    out->discontinuity = viewer->discontinuity;
    return NULL;
}

dg_status dg_bind_vantage(dg_update *update, uint32_t reads, bool remembers, dg_vantage_view *view,
                          bool *teleported, vec3 *jump) {
    const dg_frame *frame = update->frame;
    dg_vantage_view last = *view;
    *view = (dg_vantage_view){.is_bound = true, .rotation = QUAT_IDENTITY, .up = VEC3_UP};
    const char *fault = NULL;
    if ((reads & DG_READS_STRATEGY) && frame->strategy)
        fault = read_strategy(update->director, frame->strategy, view);
    if ((reads & DG_READS_VIEWER) && frame->viewer)
        fault = read_viewer(update->director, frame->viewer, view);
    if (fault) return dg_refuse(update->director, DG_ERROR_ARGUMENT, fault);
    if (remembers && last.is_bound &&
        (view->is_given != last.is_given || view->discontinuity != last.discontinuity)) {
        *teleported = true;
        *jump = view->is_given && last.is_given ? vec3_sub(view->focus, last.focus) : VEC3_ZERO;
    }
    return DG_OK;
}
