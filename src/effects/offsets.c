#include "effects/offsets.h"

void dg_offsets_restrain(dg_offsets *offsets, const dg_noise_def *clamps, const dg_comfort *comfort,
                         double view_height) {
    vec3 turn = vec3_limit(offsets->turn, clamps->max_rotation);
    if (view_height > 0) {
        vec3 slide = {-turn.y, turn.x, 0};
        offsets->local = vec3_along(offsets->local, slide, view_height);
        turn.x = turn.y = 0;
    }
    offsets->turn =
        (vec3){turn.x * comfort->rotation, turn.y * comfort->rotation, turn.z * comfort->roll};

    // The sum of the two lengths bounds the whole, whichever way the camera ends up facing.
    double reach = vec3_length(offsets->local) + vec3_length(offsets->world);
    double kept = reach > clamps->max_translation ? clamps->max_translation / reach : 1;
    offsets->local = vec3_scale(offsets->local, kept * comfort->translation);
    offsets->world = vec3_scale(offsets->world, kept * comfort->translation);

    if (offsets->zoom == 0) return;
    double most = dg_log(clamps->max_zoom) / DG_LN2;
    offsets->zoom = dg_clamp(offsets->zoom, -most, most) * comfort->zoom_kick;
}

dg_effects_report dg_offsets_report(const dg_offsets *offsets, vec3 translation,
                                    const dg_converter *space) {
    return (dg_effects_report){
        .translation = vec3_narrow(dg_point_out(space, translation)),
        .yaw = (float)offsets->turn.y,
        .pitch = (float)offsets->turn.x,
        .roll = (float)offsets->turn.z,
        .zoom = (float)dg_offsets_zoom_factor(offsets),
        .missing_sequences = offsets->missing_sequences,
    };
}
