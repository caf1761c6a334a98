// Starting and checking a viewer, and keeping it inside its limits.
#include "control/viewer_state.h"

#include "base/check.h"
#include "def/validate.h"

#include <dollygrip/rig.h>

#include <string.h>

static bool need_viewer_numbers(const dg_viewer *v) {
    return dg_need_vantage("viewer.goal", &v->goal) && dg_need_vantage("viewer.view", &v->view) &&
           dg_need_size("viewer.radius", v->radius) &&
           dg_need(dg_vantage_motion_is_valid(&v->motion) && isfinite(v->hold.line.x) &&
                       isfinite(v->hold.line.y) && isfinite(v->hold.depth),
                   "viewer", " holds a number that is NaN or too large");
}

static void swap_viewer_axes(dg_viewer *v, const dg_converter *axes, dg_axis_swap swap) {
    v->goal.focus = swap(axes, v->goal.focus);
    v->view.focus = swap(axes, v->view.focus);
    v->motion.velocity = swap(axes, v->motion.velocity);
}

dg_status dg_viewer_open(dg_viewer_draft *out, const dg_viewer *viewer) {
    if (!DG_GIVEN(viewer)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_axes_init(&out->axes, &viewer->space);
    if (status == DG_OK) status = dg_viewer_settings_validate(&viewer->settings, &viewer->space);
    if (status != DG_OK) return status;
    if (!need_viewer_numbers(viewer)) return DG_ERROR_ARGUMENT;
    out->control = *viewer;
    swap_viewer_axes(&out->control, &out->axes, dg_direction_in);
    return DG_OK;
}

dg_status dg_viewer_commit(dg_viewer_draft *draft, dg_viewer *out) {
    if (!need_viewer_numbers(&draft->control)) return DG_ERROR_ARGUMENT;
    swap_viewer_axes(&draft->control, &draft->axes, dg_direction_out);
    *out = draft->control;
    return DG_OK;
}

dg_status dg_viewer_validate(const dg_viewer *viewer, dg_error *error) {
    dg_viewer_draft draft;
    return dg_end_call(error, dg_viewer_open(&draft, viewer));
}

void dg_viewer_confine(const dg_viewer_settings *settings, dg_vantage *vantage) {
    vantage->distance = dg_clamp(vantage->distance, settings->distance_min, settings->distance_max);
    vantage->pitch = dg_clamp(vantage->pitch, settings->pitch_min, settings->pitch_max);
}

dg_status dg_viewer_init(dg_viewer *out, const dg_viewer_settings *settings, const dg_space *space,
                         dg_error *error) {
    if (!DG_GIVEN(out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_viewer v = {.goal.distance = 1, .view.distance = 1};
    v.space = space ? *space : dg_space_default();
    v.settings = settings ? *settings : dg_rig_preset(DG_PRESET_VIEWER, space).viewer;
    dg_status status = dg_viewer_validate(&v, NULL);
    if (status != DG_OK) {
        memset(out, 0, sizeof *out);
        return dg_end_call(error, status);
    }
    v.goal = (dg_vantage){VEC3_ZERO, v.settings.yaw, v.settings.pitch, v.settings.distance};
    dg_viewer_confine(&v.settings, &v.goal);
    dg_vantage_take_off(&v.view, &v.goal, &v.motion, 0);
    *out = v;
    return DG_OK;
}
