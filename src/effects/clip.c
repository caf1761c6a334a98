#include "effects/clip.h"

#include "path/sequence.h"

#include <string.h>

// A smooth track may overshoot its keys, to values that no lens has.
static double clip_view_size(const dg_sequence *clip, const dg_track_sample *moment) {
    if (dg_has_track(clip->keyed, DG_TRACK_FOV_Y))
        return dg_tan(dg_clamp(moment->values[DG_TRACK_FOV_Y], DG_DEGREE, 179 * DG_DEGREE) / 2);
    return dg_max(moment->values[DG_TRACK_HEIGHT], 1e-6);
}

static dg_lanes clip_motion(const dg_sequence *clip, double time, bool in_world) {
    dg_track_sample start;
    dg_track_sample now;
    dg_sequence_moment(clip, NULL, 0, &start);
    dg_sequence_moment(clip, NULL, dg_sequence_confine(clip, time), &now);
    quat axes = dg_rolled(start.rotation, start.roll);
    vec3 travel = vec3_sub(now.position, start.position);
    dg_vec3 move = vec3_narrow(in_world ? travel : quat_unrotate(axes, travel));
    dg_vec3 turn = vec3_narrow(
        dg_quat_to_turn(quat_mul(quat_inverse(axes), dg_rolled(now.rotation, now.roll))));
    double zoom = dg_log(clip_view_size(clip, &now) / clip_view_size(clip, &start)) / DG_LN2;
    return (dg_lanes){{move.x, move.y, move.z, turn.x, turn.y, turn.z, (float)zoom}};
}

bool dg_read_clip(const dg_clips *clips, const char *name, double time, bool in_world,
                  dg_lanes *out) {
    for (uint32_t i = 0; i < clips->count; i++) {
        const dg_sequence *clip = clips->sequences[i];
        if (!clip || strcmp(clip->def.name, name) != 0) continue;
        *out = clip_motion(clip, time, in_world);
        return true;
    }
    return false;
}
