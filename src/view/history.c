// A history keeps the last view itself, and makes its matrices again for each new origin.
#include "view/view.h"

#include <dollygrip/history.h>

// Drawing a cut's sample a second time is not another cut. `sequence` goes down when a checkpoint
// has been restored.
static bool view_was_cut(const dg_view *last, const dg_view *view) {
    bool same_sample = view->sequence == last->sequence && view->cut == last->cut;
    return view->discontinuity != last->discontinuity || view->sequence < last->sequence ||
           (view->cut != DG_CUT_NONE && !same_sample);
}

static dg_rejection history_rejection(const dg_history *history, const dg_view *view) {
    const dg_view *last = &history->last;
    const dg_view_options *then = &last->options;
    const dg_view_options *now = &view->options;
    if (history->frame_count == 0) return DG_REJECTION_EMPTY;
    if (view->view_id != last->view_id || view->derivation != last->derivation)
        return DG_REJECTION_OTHER_VIEW;
    if (now->generation != then->generation) return DG_REJECTION_GENERATION;
    if (view_was_cut(last, view)) return DG_REJECTION_CUT;
    if (!now->history_rescales && (view->viewport.width != last->viewport.width ||
                                   view->viewport.height != last->viewport.height))
        return DG_REJECTION_RESIZE;
    if (view->lens.projection != last->lens.projection ||
        dg_view_is_mirrored(view) != dg_view_is_mirrored(last))
        return DG_REJECTION_LENS;
    if (now->api != then->api || now->depth != then->depth ||
        !dg_space_equal(&now->space, &then->space))
        return DG_REJECTION_CONVENTION;
    return dg_view_in_range(view, then->origin) ? DG_REJECTION_NONE : DG_REJECTION_ORIGIN;
}

dg_status dg_history_compare(const dg_history *history, const dg_view *view,
                             dg_previous_view *out) {
    dg_view_axes axes;
    dg_view_axes last_axes;
    if (!DG_GIVEN(history, out) || !dg_need_view("view", view, &axes)) return DG_ERROR_ARGUMENT;
    dg_rejection rejection = history_rejection(history, view);
    const dg_view *last = rejection == DG_REJECTION_NONE ? &history->last : view;
    if (!dg_need_view("history.last", last, &last_axes)) return DG_ERROR_ARGUMENT;

    dg_matrix to_last = dg_view_matrix(&last_axes, view->options.origin);
    dg_matrix stable = dg_view_projection(last, (dg_vec2){0, 0});
    dg_matrix raster = dg_view_projection(last, last->options.jitter);
    dg_matrix to_clip = dg_matrix_mul(&stable, &to_last);
    dg_matrix unproject = dg_matrix_inverse(dg_view_projection(view, (dg_vec2){0, 0}));
    dg_matrix to_world = dg_view_inverse_matrix(&axes, view->options.origin);
    dg_matrix from_clip = dg_matrix_mul(&to_world, &unproject);

    dg_previous_view previous = {
        .rejection = rejection, .jitter = last->options.jitter, .viewport = last->viewport};
    if (!dg_matrix_export(to_clip, &previous.view_projection) ||
        !dg_matrix_export(dg_matrix_mul(&raster, &to_last), &previous.raster_view_projection) ||
        !dg_matrix_export(dg_matrix_mul(&to_clip, &from_clip), &previous.reprojection)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "view",
                             " gives a reprojection too large for floats");
    }
    *out = previous;
    return DG_OK;
}

dg_status dg_history_commit(dg_history *history, const dg_view *view) {
    dg_view_axes axes;
    if (!DG_GIVEN(history) || !dg_need_view("view", view, &axes)) return DG_ERROR_ARGUMENT;
    history->last = *view;
    history->frame_count++;
    return DG_OK;
}

dg_status dg_history_warp(dg_history *history, const dg_pose *transform) {
    quat turn;
    quat rotation;
    if (!DG_GIVEN(history) || !dg_need_pose("transform", transform, &turn))
        return DG_ERROR_ARGUMENT;
    if (history->frame_count == 0) return DG_OK;
    dg_view draft = history->last;
    if (!dg_need_rotation("history.last.pose.rotation", draft.pose.rotation, &rotation))
        return DG_ERROR_ARGUMENT;
    vec3 eye = vec3_add(quat_rotate(turn, draft.pose.position), transform->position);
    // The origin keeps its offset from the eye, and so stays in range.
    draft.options.origin = vec3_add(eye, vec3_sub(draft.options.origin, draft.pose.position));
    draft.pose.position = eye;
    // Normalising again could move the last bit, and a plain shift must not turn the view.
    if (!vec3_is_zero(quat_axis_part(turn)))
        draft.pose.rotation = quat_narrow(quat_mul(turn, rotation));
    return dg_view_finish(&draft, &history->last);
}

const char *dg_rejection_name(dg_rejection rejection) {
    switch (rejection) {
    case DG_REJECTION_NONE: return "none";
    case DG_REJECTION_EMPTY: return "empty";
    case DG_REJECTION_OTHER_VIEW: return "other view";
    case DG_REJECTION_GENERATION: return "generation";
    case DG_REJECTION_CUT: return "cut";
    case DG_REJECTION_RESIZE: return "resize";
    case DG_REJECTION_LENS: return "lens";
    case DG_REJECTION_CONVENTION: return "convention";
    case DG_REJECTION_ORIGIN: return "origin";
    default: return "unknown";
    }
}

static double radical_inverse(uint64_t index, uint32_t base) {
    double sum = 0;
    double place = 1;
    for (; index > 0; index /= base) {
        place /= base;
        sum += place * (double)(index % base);
    }
    return sum;
}

dg_status dg_jitter(uint64_t frame, uint32_t period, dg_vec2 *out) {
    if (!DG_GIVEN(out) || !dg_need_that(period > 0, "period", period, "be at least 1"))
        return DG_ERROR_ARGUMENT;
    uint64_t index = frame % period + 1;
    *out = (dg_vec2){(float)(radical_inverse(index, 2) - 0.5),
                     (float)(radical_inverse(index, 3) - 0.5)};
    return DG_OK;
}
