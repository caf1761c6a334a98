// Reading a sequence at a time. Nothing is remembered, so a seek is a read like any other.
#include "path/sequence.h"

#include <string.h>

static quat turned_by(quat rotation, vec3 turn, double share) {
    return quat_mul(dg_quat_from_turn(vec3_scale(turn, share)), rotation);
}

static quat rotation_in_stretch(const dg_stretch *s, double t) {
    quat q = s->start;
    if (s->is_curved) q = turned_by(q, s->start_excess, dg_start_share(t));
    q = turned_by(q, s->change, t);
    if (s->is_wound) q = turned_by(q, s->winding, t);
    return s->is_curved ? turned_by(q, s->end_excess, dg_end_share(t)) : q;
}

static vec3 vector_in_stretch(const dg_stretch *s, double t) {
    vec3 v = vec3_along(quat_axis_part(s->start), s->change, t);
    if (!s->is_curved) return v;
    return vec3_along(vec3_along(v, s->start_excess, dg_start_share(t)), s->end_excess,
                      dg_end_share(t));
}

static void read_track(const dg_prepared_track *track, dg_track_id id, double time,
                       dg_track_sample *out) {
    uint32_t passed = dg_timeline_passed(&track->line, time);
    uint32_t index = passed ? passed - 1 : 0;
    const dg_stretch *stretch = &track->stretches[index];
    double t = dg_clamp((time - track->line.times[index]) * stretch->pace, 0, 1);
    out->segment += stretch->steps;
    if (id == DG_TRACK_ROTATION) {
        out->rotation = rotation_in_stretch(stretch, t);
    } else if (id == DG_TRACK_POSITION) {
        out->position = vector_in_stretch(stretch, t);
    } else {
        out->values[id] = vector_in_stretch(stretch, t).x;
    }
}

// After a seek in a long sequence nothing is in the cache. Asking for every track's likely
// stretches before reading any lets the waits overlap.
static void prefetch_track(const dg_prepared_track *track, double time) {
#ifdef __GNUC__
    uint32_t guess = dg_timeline_guess(&track->line, time);
    const char *end = (const char *)&track->stretches[guess + (guess < track->line.count)];
    const char *start = (const char *)&track->stretches[guess - (guess > 0)];
    __builtin_prefetch(&track->line.times[guess]);
    for (ptrdiff_t offset = 0; offset < end - start; offset += 64)
        __builtin_prefetch(start + offset);
    __builtin_prefetch(end - 1);
#else
    (void)track;
    (void)time;
#endif
}

double dg_sequence_confine(const dg_sequence *sequence, double time) {
    return dg_sequence_loops(sequence) ? dg_into_lap(time, sequence->duration)
                                       : dg_clamp(time, 0, sequence->duration);
}

void dg_sequence_moment(const dg_sequence *sequence, const dg_path *path, double time,
                        dg_track_sample *out) {
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        if (dg_has_track(sequence->keyed, id)) prefetch_track(&sequence->tracks[id], time);
    }
    *out = (dg_track_sample){.segment = dg_timeline_passed(&sequence->cuts, time),
                             .rotation = QUAT_IDENTITY};
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        if (dg_has_track(sequence->keyed, id)) read_track(&sequence->tracks[id], id, time, out);
    }
    out->roll = out->values[DG_TRACK_ROLL];
    if (!path) return;
    double *distance = &out->values[DG_TRACK_DISTANCE];
    if (!dg_has_track(sequence->keyed, DG_TRACK_DISTANCE) && sequence->duration > 0)
        *distance = path->length * time / sequence->duration;
    dg_path_place place = dg_path_place_at(path, *distance);
    out->position = place.position;
    if (dg_has_track(sequence->keyed, DG_TRACK_ROTATION)) return;
    out->rotation = place.frame;
    out->roll += place.roll;
}

dg_status dg_sequence_at(const dg_sequence *sequence, const dg_path *path, double time,
                         dg_sequence_sample *out) {
    if (!DG_GIVEN(sequence, out) || !dg_need_finite("time", time)) return DG_ERROR_ARGUMENT;
    bool follows_path = sequence->def.path[0] != '\0';
    if (follows_path && (!path || strcmp(path->def.name, sequence->def.path) != 0))
        return dg_fail_field(DG_ERROR_NOT_FOUND, "path", " is not the one that the sequence names");
    const dg_converter *space = &sequence->converter;
    dg_track_sample now;
    out->time = dg_sequence_confine(sequence, time);
    dg_sequence_moment(sequence, follows_path ? path : NULL, out->time, &now);
    out->segment = now.segment;
    out->tracks = sequence->keyed;
    out->pose = dg_pose_out(space, now.position, dg_rolled(now.rotation, now.roll));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++)
        out->values[id] = now.values[id] * (dg_track_is_length(id) ? space->units_per_meter : 1);
    return DG_OK;
}
