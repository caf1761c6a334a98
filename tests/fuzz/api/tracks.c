// Paths, sequences and the playhead.
#include "session.h"

#include <string.h>

enum { POINTS = 6, KEYS = 4 };

CALL(replace_path) {
    dg_path_point points[POINTS];
    dg_path_def def = {"path",         d->space,  any_enum(d, 3), chance(d, 2),
                       any_enum(d, 2), any_up(d), points,         1 + pick(d, POINTS)};
    for (uint32_t i = 0; i < def.point_count; i++) {
        points[i] = (dg_path_point){any_place(d), any_place(d), any_place(d), any_double(d, -7, 7)};
        if (i > 0 && chance(d, 10)) points[i] = points[pick(d, i)];
    }
    dg_path *path = NULL;
    dg_status status = EXPLAINED(dg_path_create(&path, OR_NULL(d, &def), NULL, &s->error));
    CHECK(!path == (status != DG_OK));
    if (!path) return status;
    dg_path_destroy(s->path);
    s->path = path;
    CHECK(isfinite(dg_path_length(path)));
    return DG_OK;
}

static void check_on_path(const session *s, dg_status status, const dg_path_sample *sample) {
    if (status != DG_OK) return;
    check_finite_pose(sample->pose);
    check_finite_ray((dg_ray){sample->pose.position, sample->tangent});
    CHECK_BETWEEN(sample->distance, 0, dg_path_length(s->path));
}

CALL(read_path) {
    double distance = any_length(d, -10, 40);
    dg_dvec3 point = any_place(d);
    dg_path_sample sample = {0};
    check_on_path(s, KEEPING(sample, dg_path_at(s->path, distance, &sample)), &sample);
    const double *from = chance(d, 2) ? &distance : NULL;
    check_on_path(s, KEEPING(sample, dg_path_nearest(s->path, &point, from, &sample)), &sample);
    return KEEPING(distance, dg_path_point_distance(s->path, any_index(d, POINTS), &distance));
}

static dg_key any_key(draw *d, dg_track_id track, uint32_t index) {
    dg_key key = {.time = any_double(d, 0, 0.2) + 0.25 * index, .interpolation = any_enum(d, 3)};
    for (uint32_t i = 0; i < dg_track_width(track); i++) key.value[i] = any_double(d, 0.1, 3);
    key.has_tangents = chance(d, 4);
    for (int i = 0; key.has_tangents && i < 3; i++) {
        key.tangent_in[i] = any_double(d, -3, 3);
        key.tangent_out[i] = any_double(d, -3, 3);
    }
    if (track != DG_TRACK_ROTATION) return key;
    dg_quat q = any_rotation(d);
    memcpy(key.value, (double[]){q.x, q.y, q.z, q.w}, sizeof key.value);
    key.winding = any_enum(d, 2);
    key.winding_axis = any_up(d);
    return key;
}

CALL(replace_sequence) {
    static dg_key keys[DG_TRACK_COUNT][KEYS];
    const double cuts[] = {any_double(d, 0.05, 0.3), 0.5};
    dg_sequence_def def = {
        "clip",       d->space, "",         chance(d, 2) ? 0 : any_double(d, 1, 2),
        chance(d, 2), cuts,     pick(d, 3), {{0}}};
    bool on_path = chance(d, 2);
    if (on_path) memcpy(def.path, "path", sizeof "path");
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        if (id == (on_path ? DG_TRACK_POSITION : DG_TRACK_DISTANCE) || chance(d, 2)) continue;
        def.tracks[id] = (dg_track){keys[id], 1 + pick(d, KEYS)};
        for (uint32_t i = 0; i < def.tracks[id].key_count; i++) keys[id][i] = any_key(d, id, i);
    }
    dg_sequence *sequence = NULL;
    dg_status status = EXPLAINED(dg_sequence_create(&sequence, &def, NULL, &s->error));
    CHECK(!sequence == (status != DG_OK));
    if (!sequence) return status;
    dg_sequence_destroy(s->sequence);
    s->sequence = sequence;
    return DG_OK;
}

CALL(read_sequence) {
    double time = any_double(d, -0.5, 2);
    dg_sequence_sample sample = {0};
    dg_status status =
        KEEPING(sample, dg_sequence_at(s->sequence, OR_NULL(d, s->path), time, &sample));
    if (status != DG_OK) return status;
    check_finite_pose(sample.pose);
    CHECK_BETWEEN(sample.time, 0, dg_sequence_duration(s->sequence));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) CHECK(isfinite(sample.values[id]));
    return DG_OK;
}

CALL(move_playhead) {
    dg_playhead *playhead = &s->playhead;
    playhead->speed = any_double(d, -2, 4);
    playhead->paused = chance(d, 6);
    s->frame.playhead = playhead;
    if (chance(d, 3)) return KEEPING(*playhead, dg_playhead_seek(playhead, any_double(d, -1, 9)));
    return KEEPING(*playhead, dg_playhead_advance(playhead, any_step(d)));
}

const call TRACK_CALLS[] = {ROW(replace_path),  ROW(read_path),     ROW(replace_sequence),
                            ROW(read_sequence), ROW(move_playhead), {0}};
