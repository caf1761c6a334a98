#include "base/lens.h"
#include "director/director.h"

static const char *fault_in_frame(const dg_director *director, const dg_frame *frame) {
    if (!dg_is_duration(frame->dt) || !dg_is_duration(dg_elapsed(frame, DG_CLOCK_UNSCALED)) ||
        !dg_is_duration(dg_elapsed(frame, DG_CLOCK_SEQUENCE))) {
        return "a time step of the frame is negative or not finite";
    }
    if (!dg_viewport_is_valid(&frame->viewport)) {
        return "the frame's viewport needs a finite, positive width and height";
    }
    if (!dg_within(frame->alpha, 0, 1)) return "the frame's alpha is outside [0, 1]";
    if (frame->target_count > 0 && !frame->targets) {
        return "the frame has a target_count but no targets";
    }
    if (frame->scene && (!frame->scene->sweep || !frame->scene->overlap)) {
        return "the frame's scene lacks its sweep or overlap callback";
    }
    if (frame->sequence != 0 && !frame->cut && frame->sequence < director->state.frame_sequence) {
        return "the frame's sequence number is lower than the last one";
    }
    return NULL;
}

dg_status dg_check_frame(dg_director *director, const dg_frame *frame) {
    const char *fault = fault_in_frame(director, frame);
    return fault ? dg_refuse(director, DG_ERROR_ARGUMENT, fault) : DG_OK;
}

double dg_elapsed(const dg_frame *frame, dg_clock clock) {
    if (clock == DG_CLOCK_UNSCALED && frame->has_unscaled_dt) return frame->unscaled_dt;
    if (clock == DG_CLOCK_SEQUENCE && frame->has_sequence_dt) return frame->sequence_dt;
    return frame->dt;
}
