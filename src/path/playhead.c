#include "base/check.h"

#include <dollygrip/sequence.h>

dg_status dg_playhead_advance(dg_playhead *playhead, double dt) {
    if (!DG_GIVEN(playhead) || !dg_need_duration("dt", dt)) return DG_ERROR_ARGUMENT;
    double time = playhead->time + (playhead->paused ? 0 : playhead->speed * dt);
    if (!dg_need_number("playhead.time", time)) return DG_ERROR_ARGUMENT;
    playhead->time = time;
    return DG_OK;
}

dg_status dg_playhead_seek(dg_playhead *playhead, double time) {
    if (!DG_GIVEN(playhead) || !dg_need_number("time", time)) return DG_ERROR_ARGUMENT;
    playhead->time = time;
    playhead->discontinuity++;
    return DG_OK;
}
