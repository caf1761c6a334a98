// The last stage: the sample and the new state are accepted together.
#include "director/director.h"

void dg_publish(dg_update *update) {
    dg_director *director = update->director;
    const dg_converter *space = &director->converter;
    const dg_frame *frame = update->frame;
    const dg_shot *shot = &update->shot;
    const dg_sight_state *sight = &update->next.sight;
    dg_sample *sample = &director->sample;
    *sample = (dg_sample){
        .position = dg_point_out(space, update->eye),
        .rotation = dg_rotation_out(space, update->rotation),
        .lens = dg_lens_out(space, shot->lens),
        .viewport = frame->viewport,
        .cut = update->cut,
        .discontinuity = sample->discontinuity + (update->cut != DG_CUT_NONE),
        .quality = update->quality,
        .pivot = dg_point_out(space, shot->pivot),
        .requested_distance = (float)dg_length_out(space, vec3_distance(shot->eye, shot->pivot)),
        .distance = (float)dg_length_out(space, vec3_distance(update->eye, shot->pivot)),
        .guard_radius = (float)dg_length_out(space, update->guard.radius),
        .visible = (float)update->visible,
        .viewpoint = sight->choice,
        .subject_fade = shot->has_subject
                            ? (float)dg_subject_fade(&update->rig.def->fade,
                                                     vec3_distance(update->eye, shot->subject))
                            : 0,
        .occluder_count = sight->occluders.count,
        .view_id = director->config.view_id,
        .sequence = frame->sequence ? frame->sequence : sample->sequence + 1,
        .previous_tick = frame->previous_tick,
        .current_tick = frame->current_tick,
        .alpha = frame->alpha,
        .discarded_time = update->discarded_time,
        .queries = update->prober.used,
    };
    for (uint32_t i = 0; i < sight->occluders.count; i++)
        sample->occluders[i] = sight->occluders.list[i];
    director->state = update->next;
    director->state.frame_sequence = frame->sequence;
    director->has_sample = true;
    director->pending_cut = DG_CUT_NONE;
}
