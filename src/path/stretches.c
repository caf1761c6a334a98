// Turns a track's keys into stretches.
#include "path/sequence.h"

// Keys that are closer in time than this are not interpolated.
static const double SHORTEST_STRETCH = 1e-12;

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
    uint32_t segment = dg_timeline_passed(cuts, t->keys[i].time);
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

// Finds the key that starts the moving stretch next to key i's, past any repeats.
static bool find_neighbour(const track_keys *t, uint32_t i, bool forwards, uint32_t *out) {
    uint32_t stretches = t->count - 1;
    do {
        if (i == (forwards ? stretches - 1 : 0) && !track_wraps(t)) return false;
        i = (i + (forwards ? 1 : stretches - 1)) % stretches;
        if (!joins_next_key(t, i)) return false;
    } while (time_after_key(t, i) < SHORTEST_STRETCH);
    *out = i;
    return t->keys[i].interpolation != DG_INTERPOLATION_STEP;
}

// The rate at the start or the end of the smooth stretch after key i.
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
        return (vec3){dg_calm_rate_between(own.x, span, beside.x, other_span), 0, 0};
    return vec3_lerp(own, beside, span / (span + other_span));
}

static void set_in_motion(const track_keys *t, uint32_t i, dg_stretch *stretch) {
    double span = time_after_key(t, i);
    stretch->pace = 1 / span;
    stretch->change = change_between(t->id, stretch->start, value_of_key(t, i + 1));
    stretch->winding = winding_after_key(t, i);
    stretch->is_wound = t->keys[i].winding != 0;
    stretch->is_curved = t->keys[i].interpolation == DG_INTERPOLATION_SMOOTH;
    if (!stretch->is_curved) return;
    vec3 whole = vec3_add(stretch->change, stretch->winding);
    stretch->start_excess = vec3_sub(vec3_scale(smooth_rate(t, i, false), span), whole);
    stretch->end_excess = vec3_sub(vec3_scale(smooth_rate(t, i, true), span), whole);
}

static dg_stretch *add_stretch(dg_prepared_track *track, double time, quat value, uint32_t steps) {
    track->line.times[track->line.count] = time;
    dg_stretch *added = &track->stretches[track->line.count++];
    *added = (dg_stretch){.start = value, .steps = steps};
    return added;
}

void dg_prepare_track(dg_sequence *sequence, dg_track_id id) {
    track_keys t = {sequence, id, sequence->def.tracks[id].keys,
                    sequence->def.tracks[id].key_count};
    dg_prepared_track *track = &sequence->tracks[id];
    uint32_t steps = 0;
    for (uint32_t i = 0; i < t.count; i++) {
        dg_stretch *stretch = add_stretch(track, t.keys[i].time, value_of_key(&t, i), steps);
        if (i + 1 == t.count) break;
        quat next = value_of_key(&t, i + 1);
        if (!joins_next_key(&t, i)) {
            add_stretch(track, sequence->cuts.times[segment_of_key(&t, i + 1) - 1], next, steps);
        } else if (t.keys[i].interpolation == DG_INTERPOLATION_STEP ||
                   time_after_key(&t, i) < SHORTEST_STRETCH) {
            steps += id <= DG_TRACK_ROLL && !dg_same_value(id, stretch->start, next);
        } else {
            set_in_motion(&t, i, stretch);
        }
    }
    dg_timeline_index(&track->line);
}
