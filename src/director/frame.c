// The parts of a frame that every shot reads.
#include "base/lens.h"
#include "def/plane.h"
#include "director/director.h"

static double elapsed_on(const dg_frame *frame, dg_clock clock) {
    if (clock == DG_CLOCK_UNSCALED && frame->has_unscaled_dt) return frame->unscaled_dt;
    if (clock == DG_CLOCK_SEQUENCE && frame->has_sequence_dt) return frame->sequence_dt;
    return frame->dt;
}

static bool read_clocks(dg_update *update) {
    const dg_frame *frame = update->frame;
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++) {
        if (!dg_is_duration(elapsed_on(frame, clock))) return false;
    }
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++) {
        update->elapsed[clock] = elapsed_on(frame, clock);
        update->dt[clock] =
            frame->resumed ? 0 : dg_min(update->elapsed[clock], update->director->config.max_dt);
    }
    return true;
}

static const char *fault_in_frame(const dg_frame *frame) {
    if (!dg_viewport_is_valid(&frame->viewport)) {
        return "the frame's viewport needs a finite, positive width and height";
    }
    if (!dg_is_coordinate(frame->reticle.x) || !dg_is_coordinate(frame->reticle.y)) {
        return "the frame's reticle is not finite";
    }
    if (!dg_within(frame->alpha, 0, 1)) return "the frame's alpha is outside [0, 1]";
    if (!(fabsf(frame->lens_zoom) <= 8)) return "the frame's lens_zoom is outside [-8, 8]";
    if (frame->target_count > 0 && !frame->targets) {
        return "the frame has a target_count but no targets";
    }
    if ((frame->path_count > 0 && !frame->paths) ||
        (frame->sequence_count > 0 && !frame->sequences)) {
        return "the frame has a count of paths or sequences, but no list of them";
    }
    if (frame->playhead &&
        (!dg_is_coordinate(frame->playhead->time) || !dg_is_coordinate(frame->playhead->speed))) {
        return "the playhead's time or speed is not finite";
    }
    if (!dg_scene_is_whole(frame->scene)) {
        return "the frame's scene lacks its sweep or overlap callback";
    }
    if (frame->room_count > 0 && !frame->rooms) return "the frame has a room_count but no rooms";
    for (uint32_t i = 0; i < frame->room_count; i++) {
        const char *fault = dg_room_fault(&frame->rooms[i]);
        if (fault) return fault;
    }
    return NULL;
}

dg_status dg_read_frame(dg_update *update) {
    dg_director *director = update->director;
    const dg_frame *frame = update->frame;
    // The clocks come first, since impulses age even while a minimised window has no viewport.
    const char *fault = read_clocks(update) ? fault_in_frame(frame)
                                            : "a time step of the frame is negative or not finite";
    if (fault) return dg_refuse(director, DG_ERROR_ARGUMENT, fault);
    update->frame_cut = frame->cut || director->pending.frame_cut;
    if (frame->sequence != 0 && frame->sequence < update->next->frame_sequence &&
        !dg_game_asks_for_cut(update)) {
        return dg_refuse(director, DG_ERROR_ARGUMENT,
                         "the frame's sequence number is lower than the last one");
    }
    update->aspect = dg_viewport_aspect(&frame->viewport);
    return DG_OK;
}
