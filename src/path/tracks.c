// Turns a sequence's keys into intervals, and samples them. Sampling keeps no state, so a seek is a
// read like any other.
#include "path/sequence.h"

#include <string.h>

static uint32_t bucket_of_time(const dg_timeline *line, double time) {
    return (uint32_t)dg_clamp((time - line->times[0]) * line->buckets_a_second, 0, line->count - 1);
}

void dg_timeline_index(dg_timeline *line) {
    if (line->count == 0) return;
    line->buckets_a_second =
        line->count / dg_max(line->times[line->count - 1] - line->times[0], 1e-9);
    uint32_t passed = 0;
    for (uint32_t bucket = 0; bucket <= line->count; bucket++) {
        while (passed < line->count && bucket_of_time(line, line->times[passed]) < bucket) passed++;
        line->earlier[bucket] = passed;
    }
}

// The number of times at or before `time`, or a few fewer. It reads only the buckets.
static uint32_t guess_times_passed(const dg_timeline *line, double time) {
    return line->count ? line->earlier[bucket_of_time(line, time)] : 0;
}

// How many of the times are at or before `time`.
static uint32_t count_times_passed(const dg_timeline *line, double time) {
    if (line->count == 0) return 0;
    uint32_t bucket = bucket_of_time(line, time);
    uint32_t low = line->earlier[bucket];
    uint32_t high = line->earlier[bucket + 1];
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (line->times[middle] <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Keys that are closer in time than this are not interpolated.
static const double SHORTEST_INTERVAL = 1e-12;

typedef struct track_keys {
    const dg_sequence *sequence;
    dg_track_id id;
    const dg_key *keys;
    uint32_t count;
} track_keys;

// A value or a rate. A rotation's vector part is mirrored with the space.
static vec3 track_vector_in(const dg_converter *space, dg_track_id track, const double *v) {
    if (track == DG_TRACK_POSITION) return dg_point_in(space, (vec3){v[0], v[1], v[2]});
    if (track == DG_TRACK_ROTATION)
        return vec3_scale(dg_direction_in(space, (vec3){v[0], v[1], v[2]}), space->handedness);
    return (vec3){dg_track_is_length(track) ? dg_length_in(space, v[0]) : v[0], 0, 0};
}

quat dg_key_value(const dg_converter *space, dg_track_id track, const dg_key *key) {
    vec3 v = track_vector_in(space, track, key->value);
    if (track != DG_TRACK_ROTATION) return (quat){v.x, v.y, v.z, 0};
    quat q = {v.x, v.y, v.z, key->value[3]};
    return quat_dot(q, q) > 0.5 ? quat_normalize(q) : QUAT_IDENTITY;
}

static vec3 change_between(dg_track_id track, quat from, quat to) {
    return track == DG_TRACK_ROTATION ? dg_quat_to_turn(quat_mul(to, quat_inverse(from)))
                                      : vec3_sub(quat_axis_part(to), quat_axis_part(from));
}

bool dg_same_value(dg_track_id track, quat a, quat b) {
    return vec3_length(change_between(track, a, b)) < 1e-6;
}

static quat value_of_key(const track_keys *t, uint32_t i) {
    return dg_key_value(&t->sequence->converter, t->id, &t->keys[i]);
}

static double time_after_key(const track_keys *t, uint32_t i) {
    return t->keys[i + 1].time - t->keys[i].time;
}

static uint32_t segment_of_key(const track_keys *t, uint32_t i) {
    const dg_timeline *cuts = &t->sequence->cuts;
    uint32_t segment = count_times_passed(cuts, t->keys[i].time);
    bool is_first_of_two =
        i + 1 < t->count && time_after_key(t, i) == 0 && (i == 0 || time_after_key(t, i - 1) > 0);
    return segment -
           (is_first_of_two && segment > 0 && cuts->times[segment - 1] == t->keys[i].time);
}

static bool joins_next_key(const track_keys *t, uint32_t i) {
    return i + 1 < t->count && segment_of_key(t, i) == segment_of_key(t, i + 1);
}

static vec3 winding_after_key(const track_keys *t, uint32_t i) {
    vec3 axis = dg_direction_in(&t->sequence->converter, vec3_widen(t->keys[i].winding_axis));
    return vec3_scale(vec3_direction(axis, VEC3_UP), DG_TAU * t->keys[i].winding);
}

static vec3 mean_rate_after_key(const track_keys *t, uint32_t i) {
    vec3 change = change_between(t->id, value_of_key(t, i), value_of_key(t, i + 1));
    return vec3_scale(vec3_add(change, winding_after_key(t, i)), 1 / time_after_key(t, i));
}

// Whether a loop's last key runs on into its first. A distance may be a lap further on.
static bool track_wraps(const track_keys *t) {
    uint32_t last = t->count - 1;
    quat start = value_of_key(t, 0);
    quat end = value_of_key(t, last);
    if (t->id == DG_TRACK_ROLL) end.x = start.x + dg_wrap_angle(end.x - start.x);
    return t->sequence->def.loop && t->keys[0].time == 0 &&
           t->keys[last].time == t->sequence->duration &&
           (t->id == DG_TRACK_DISTANCE || dg_same_value(t->id, start, end));
}

// Finds the key that starts the moving interval next to key i's, past any repeats.
static bool find_neighbour(const track_keys *t, uint32_t i, bool forwards, uint32_t *out) {
    uint32_t intervals = t->count - 1;
    do {
        if (i == (forwards ? intervals - 1 : 0) && !track_wraps(t)) return false;
        i = (i + (forwards ? 1 : intervals - 1)) % intervals;
        if (!joins_next_key(t, i)) return false;
    } while (time_after_key(t, i) < SHORTEST_INTERVAL);
    *out = i;
    return t->keys[i].interpolation != DG_INTERPOLATION_STEP;
}

// The rate at the start or the end of the smooth interval after key i.
static vec3 smooth_rate(const track_keys *t, uint32_t i, bool at_end) {
    const dg_key *key = &t->keys[i + at_end];
    if (key->has_tangents) {
        return track_vector_in(&t->sequence->converter, t->id,
                               at_end ? key->tangent_in : key->tangent_out);
    }
    vec3 own = mean_rate_after_key(t, i);
    uint32_t other;
    if (!find_neighbour(t, i, at_end, &other)) return own;
    vec3 beside = mean_rate_after_key(t, other);
    if (t->keys[other].interpolation == DG_INTERPOLATION_LINEAR) return beside;
    double span = time_after_key(t, i);
    double other_span = time_after_key(t, other);
    if (dg_track_width(t->id) == 1)
        return (vec3){dg_monotone_rate_between(own.x, span, beside.x, other_span), 0, 0};
    return vec3_lerp(own, beside, span / (span + other_span));
}

static void interpolate_interval(const track_keys *t, uint32_t i, dg_key_interval *interval) {
    double span = time_after_key(t, i);
    interval->inverse_duration = 1 / span;
    interval->change = change_between(t->id, interval->start, value_of_key(t, i + 1));
    interval->winding = winding_after_key(t, i);
    interval->is_wound = t->keys[i].winding != 0;
    interval->is_curved = t->keys[i].interpolation == DG_INTERPOLATION_SMOOTH;
    if (!interval->is_curved) return;
    vec3 whole = vec3_add(interval->change, interval->winding);
    interval->start_excess = vec3_sub(vec3_scale(smooth_rate(t, i, false), span), whole);
    interval->end_excess = vec3_sub(vec3_scale(smooth_rate(t, i, true), span), whole);
}

static dg_key_interval *add_interval(dg_prepared_track *track, double time, quat value,
                                     uint32_t steps) {
    track->line.times[track->line.count] = time;
    dg_key_interval *added = &track->intervals[track->line.count++];
    *added = (dg_key_interval){.start = value, .steps = steps};
    return added;
}

void dg_prepare_track(dg_sequence *sequence, dg_track_id id) {
    track_keys t = {sequence, id, sequence->def.tracks[id].keys,
                    sequence->def.tracks[id].key_count};
    dg_prepared_track *track = &sequence->tracks[id];
    uint32_t steps = 0;
    for (uint32_t i = 0; i < t.count; i++) {
        dg_key_interval *interval = add_interval(track, t.keys[i].time, value_of_key(&t, i), steps);
        if (i + 1 == t.count) break;
        quat next = value_of_key(&t, i + 1);
        if (!joins_next_key(&t, i)) {
            add_interval(track, sequence->cuts.times[segment_of_key(&t, i + 1) - 1], next, steps);
        } else if (t.keys[i].interpolation == DG_INTERPOLATION_STEP ||
                   time_after_key(&t, i) < SHORTEST_INTERVAL) {
            steps += id <= DG_TRACK_ROLL && !dg_same_value(id, interval->start, next);
        } else {
            interpolate_interval(&t, i, interval);
        }
    }
    dg_timeline_index(&track->line);
}

static quat turned_by(quat rotation, vec3 turn, double share) {
    return quat_mul(dg_quat_from_turn(vec3_scale(turn, share)), rotation);
}

static quat rotation_in_interval(const dg_key_interval *s, double t) {
    quat q = s->start;
    if (s->is_curved) q = turned_by(q, s->start_excess, dg_start_share(t));
    q = turned_by(q, s->change, t);
    if (s->is_wound) q = turned_by(q, s->winding, t);
    return s->is_curved ? turned_by(q, s->end_excess, dg_end_share(t)) : q;
}

static vec3 vector_in_interval(const dg_key_interval *s, double t) {
    vec3 v = vec3_along(quat_axis_part(s->start), s->change, t);
    if (!s->is_curved) return v;
    return vec3_along(vec3_along(v, s->start_excess, dg_start_share(t)), s->end_excess,
                      dg_end_share(t));
}

static void read_track(const dg_prepared_track *track, dg_track_id id, double time,
                       dg_track_sample *out) {
    uint32_t passed = count_times_passed(&track->line, time);
    uint32_t index = passed ? passed - 1 : 0;
    const dg_key_interval *interval = &track->intervals[index];
    double t = dg_clamp((time - track->line.times[index]) * interval->inverse_duration, 0, 1);
    out->segment += interval->steps;
    if (id == DG_TRACK_ROTATION) {
        out->rotation = rotation_in_interval(interval, t);
    } else if (id == DG_TRACK_POSITION) {
        out->position = vector_in_interval(interval, t);
    } else {
        out->values[id] = vector_in_interval(interval, t).x;
    }
}

// After a seek in a long sequence nothing is in the cache. Asking for every track's likely
// intervals before reading any lets the waits overlap.
static void prefetch_track(const dg_prepared_track *track, double time) {
#ifdef __GNUC__
    uint32_t guess = guess_times_passed(&track->line, time);
    const char *end = (const char *)&track->intervals[guess + (guess < track->line.count)];
    const char *start = (const char *)&track->intervals[guess - (guess > 0)];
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

void dg_sample_tracks(const dg_sequence *sequence, const dg_path *path, double time,
                      dg_track_sample *out) {
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        if (dg_has_track(sequence->keyed, id)) prefetch_track(&sequence->tracks[id], time);
    }
    *out = (dg_track_sample){.segment = count_times_passed(&sequence->cuts, time),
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
    dg_sample_tracks(sequence, follows_path ? path : NULL, out->time, &now);
    out->segment = now.segment;
    out->tracks = sequence->keyed;
    out->pose = dg_pose_out(space, now.position, dg_rolled(now.rotation, now.roll));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++)
        out->values[id] = now.values[id] * (dg_track_is_length(id) ? space->units_per_meter : 1);
    return DG_OK;
}
