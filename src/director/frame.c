// The parts of a frame that every shot reads.
#include "base/lens.h"
#include "base/transition.h"
#include "def/plane.h"
#include "director/director.h"

static double elapsed_on(const dg_frame *frame, dg_clock clock) {
    if (clock == DG_CLOCK_UNSCALED && frame->has_unscaled_dt) return frame->unscaled_dt;
    if (clock == DG_CLOCK_SEQUENCE && frame->has_sequence_dt) return frame->sequence_dt;
    return frame->dt;
}

static bool read_clocks(dg_update *update) {
    const dg_frame *frame = update->frame;
    double steps[DG_CLOCK_COUNT];
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++)
        steps[clock] = elapsed_on(frame, clock);
    if (!dg_need_steps(steps)) return false;
    for (dg_clock clock = 0; clock < DG_CLOCK_COUNT; clock++) {
        update->elapsed[clock] = steps[clock];
        update->dt[clock] =
            frame->resumed ? 0 : dg_min(update->elapsed[clock], update->director->config.max_dt);
    }
    return true;
}

static bool need_frame(const dg_frame *frame, const dg_space *space) {
    const dg_playhead *playhead = frame->playhead;
    return dg_need_viewport("viewport", &frame->viewport) &&
           dg_need_pair("reticle", frame->reticle) && dg_need_range("alpha", frame->alpha, 0, 1) &&
           dg_need_range("lens_zoom", frame->lens_zoom, -8, 8) &&
           dg_need_list("targets", frame->targets, frame->target_count) &&
           dg_need_list("paths", frame->paths, frame->path_count) &&
           dg_need_list("sequences", frame->sequences, frame->sequence_count) &&
           (!playhead || (dg_need_number("playhead.time", playhead->time) &&
                          dg_need_number("playhead.speed", playhead->speed))) &&
           dg_need_scene("scene", frame->scene, space) &&
           dg_need_rooms(frame->rooms, frame->room_count);
}

dg_status dg_read_frame(dg_update *update) {
    dg_director *director = update->director;
    const dg_frame *frame = update->frame;
    // The clocks come first, since impulses age even while a minimised window has no viewport.
    if (!read_clocks(update) || !need_frame(frame, &director->space)) return DG_ERROR_ARGUMENT;
    update->frame_cut = frame->cut || director->pending.frame_cut;
    if (frame->sequence != 0 && frame->sequence < update->next->frame_sequence &&
        !dg_game_asks_for_cut(update)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "sequence", " is lower than the last frame's");
    }
    update->aspect = dg_viewport_aspect(&frame->viewport);
    return DG_OK;
}
