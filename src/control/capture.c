#include "base/check.h"

#include <dollygrip/capture.h>

dg_status dg_capture_update(dg_capture *capture, const dg_capture_input *input,
                            dg_capture_output *out) {
    dg_capture_input now = input ? *input : (dg_capture_input){.button = false};
    if (!DG_GIVEN(capture, out) || !dg_need_pair("input.cursor", now.cursor) ||
        !dg_need_pair("input.mouse", now.mouse)) {
        return DG_ERROR_ARGUMENT;
    }
    bool was_captured = capture->captured;
    bool interrupted = now.release || now.unfocused;
    bool starts = now.button && !capture->button && !now.over_interface;
    bool lasts = now.button || capture->latch;
    capture->captured = !interrupted && (was_captured ? lasts : starts);
    capture->button = now.button;
    if (capture->captured && !was_captured) capture->cursor = now.cursor;

    *out = (dg_capture_output){
        .grab = capture->captured && !was_captured,
        .release = was_captured && !capture->captured,
        .cursor = capture->cursor,
    };
    // Movement in the frame of the press does not turn the view; in that of the release, it does.
    if (was_captured && !interrupted) out->mouse = now.mouse;
    return DG_OK;
}

dg_status dg_capture_end(dg_capture *capture, dg_capture_output *out) {
    if (!DG_GIVEN(capture)) return DG_ERROR_ARGUMENT;
    dg_capture_input last = {.button = capture->button, .release = true};
    return dg_capture_update(capture, &last, out);
}
