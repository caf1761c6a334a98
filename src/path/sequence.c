// Checking, creating and destroying a sequence, and moving a playhead.
#include "path/sequence.h"

#include "base/lens.h"
#include "base/memory.h"

#include <string.h>

enum { MOST_WINDINGS = 10000 };

static bool is_key_time(double time) { return dg_within(time, 0, DG_MAX_COORDINATE); }

static bool are_coordinates(const double *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (!dg_is_coordinate(numbers[i])) return false;
    }
    return true;
}

static const char *fault_in_value(const dg_converter *space, dg_track_id track, const dg_key *key) {
    const double *v = key->value;
    quat unused;
    if (!are_coordinates(v, dg_track_width(track)))
        return " has a value that is not finite, or is beyond 1e12";
    if (track == DG_TRACK_ROTATION &&
        !dg_quat_accept(quat_narrow((quat){v[0], v[1], v[2], v[3]}), &unused))
        return " is not a unit quaternion";
    if (track == DG_TRACK_FOV_Y && !dg_within(v[0], DG_MIN_FOV - 1e-6, DG_MAX_FOV + 1e-6))
        return " must lie between 1deg and 179deg";
    if (track == DG_TRACK_HEIGHT && dg_length_in(space, v[0]) <= 0) return " must be above 0";
    if (track == DG_TRACK_FOCUS_DISTANCE && v[0] < 0) return " must not be negative";
    return NULL;
}

static const char *fault_in_key(const dg_converter *space, dg_track_id track, const dg_key *key) {
    uint32_t rates = dg_track_width(track) == 1 ? 1 : 3;
    if (!is_key_time(key->time)) return " has a time that is negative or not finite";
    if (key->interpolation < DG_INTERPOLATION_LINEAR ||
        key->interpolation > DG_INTERPOLATION_SMOOTH)
        return " has an interpolation that is not a dg_interpolation";
    if (key->has_tangents &&
        (!are_coordinates(key->tangent_in, rates) || !are_coordinates(key->tangent_out, rates)))
        return " has a tangent that is not finite, or is beyond 1e12";
    if (key->winding != 0 && track != DG_TRACK_ROTATION)
        return " has a winding, which only a rotation takes";
    if (!dg_within(key->winding, -MOST_WINDINGS, MOST_WINDINGS) ||
        !vec3_is_valid(vec3_widen(key->winding_axis)))
        return " winds more than 10000 times, or about an axis that is not finite";
    return fault_in_value(space, track, key);
}

static dg_status check_track(const dg_sequence *sequence, dg_track_id id) {
    const dg_sequence_def *def = &sequence->def;
    const dg_converter *space = &sequence->converter;
    const dg_key *keys = def->tracks[id].keys;
    const char *name = dg_track_name(id);
    DG_TRY(dg_check_list(name, keys, def->tracks[id].key_count));
    uint32_t cut = 0;
    for (uint32_t i = 0; i < def->tracks[id].key_count; i++) {
        const char *fault = fault_in_key(space, id, &keys[i]);
        if (fault) return dg_fail_key(name, i, fault);
        double time = keys[i].time;
        if (i == 0 || time > keys[i - 1].time) continue;
        if (time < keys[i - 1].time)
            return dg_fail_key(name, i, " is earlier than the key before it");
        while (cut < def->cut_count && def->cuts[cut] < time) cut++;
        bool starts_segment =
            cut < def->cut_count && def->cuts[cut] == time && (i < 2 || keys[i - 2].time < time);
        if (!starts_segment && !dg_same_value(id, dg_key_value(space, id, &keys[i - 1]),
                                              dg_key_value(space, id, &keys[i]))) {
            return dg_fail_key(name, i,
                               " has the time of the key before it, but another value; only two "
                               "keys at a cut may");
        }
    }
    return DG_OK;
}

static dg_status check_cuts(const dg_sequence_def *def) {
    DG_TRY(dg_check_list("cuts", def->cuts, def->cut_count));
    for (uint32_t i = 0; i < def->cut_count; i++) {
        if (!is_key_time(def->cuts[i])) return dg_fail_key("cuts", i, " is negative or not finite");
        if (i > 0 && def->cuts[i] <= def->cuts[i - 1])
            return dg_fail_key("cuts", i, " is not later than the cut before it");
    }
    return DG_OK;
}

static dg_status check_track_choice(const dg_sequence_def *def) {
    bool has_keys = false;
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) has_keys |= def->tracks[id].key_count > 0;
    if (def->tracks[DG_TRACK_POSITION].key_count &&
        (def->path[0] || def->tracks[DG_TRACK_DISTANCE].key_count)) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "position",
                             " cannot be given together with a path or a distance track");
    }
    if (!has_keys && def->duration == 0) {
        return dg_fail_field(DG_ERROR_ARGUMENT, "duration",
                             " must be given, since the sequence has no keys");
    }
    return DG_OK;
}

// The space has been checked already.
static dg_status check_sequence(const dg_sequence *sequence) {
    const dg_sequence_def *def = &sequence->def;
    if (!is_key_time(def->duration))
        return dg_fail_field(DG_ERROR_ARGUMENT, "duration", " is negative or not finite");
    DG_TRY(dg_check_name("name", def->name));
    DG_TRY(dg_check_name("path", def->path));
    DG_TRY(check_cuts(def));
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) DG_TRY(check_track(sequence, id));
    return check_track_choice(def);
}

const char *dg_track_name(dg_track_id track) {
    static const char *const NAMES[DG_TRACK_COUNT] = {
        "position", "distance",       "rotation", "roll",    "fov_y",   "height",
        "exposure", "focus_distance", "value_1",  "value_2", "value_3", "value_4",
    };
    return track >= 0 && track < DG_TRACK_COUNT ? NAMES[track] : NULL;
}

uint32_t dg_track_width(dg_track_id track) {
    if (track == DG_TRACK_POSITION) return 3;
    if (track == DG_TRACK_ROTATION) return 4;
    return dg_track_name(track) ? 1 : 0;
}

static void hash_key(uint64_t *hash, const dg_key *key, uint32_t width) {
    dg_hash_number(hash, key->time);
    dg_hash_vector(hash, (vec3){key->interpolation, key->has_tangents, key->winding});
    if (key->winding) dg_hash_vector(hash, vec3_widen(key->winding_axis));
    for (uint32_t i = 0; i < width; i++) {
        dg_hash_number(hash, key->value[i]);
        if (!key->has_tangents || i == 3) continue;
        dg_hash_number(hash, key->tangent_in[i]);
        dg_hash_number(hash, key->tangent_out[i]);
    }
}

static uint64_t hash_sequence(const dg_sequence_def *def) {
    uint64_t hash = DG_HASH_START;
    dg_hash_name(&hash, def->name);
    dg_hash_name(&hash, def->path);
    dg_hash_space(&hash, &def->space);
    dg_hash_vector(&hash, (vec3){def->duration, def->loop, def->cut_count});
    for (uint32_t i = 0; i < def->cut_count; i++) dg_hash_number(&hash, def->cuts[i]);
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        const dg_track *track = &def->tracks[id];
        dg_hash_number(&hash, track->key_count);
        for (uint32_t i = 0; i < track->key_count; i++)
            hash_key(&hash, &track->keys[i], dg_track_width(id));
    }
    return hash ? hash : 1;
}

// A key with a cut between it and the next needs a second interval.
static size_t room_for_intervals(const dg_sequence_def *def, dg_track_id id) {
    size_t keys = def->tracks[id].key_count;
    return keys + (def->cut_count < keys ? def->cut_count : keys);
}

// With the buckets rounded up, so that what follows them stays aligned.
static size_t timeline_size(size_t count) { return (count + count / 2 + 1) * sizeof(double); }

// 0 if it is more than can be addressed.
static size_t sequence_size(const dg_sequence_def *def) {
    uint64_t size = sizeof(dg_sequence) + timeline_size(def->cut_count);
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        size_t room = room_for_intervals(def, id);
        size += def->tracks[id].key_count * sizeof(dg_key) + room * sizeof(dg_key_interval) +
                timeline_size(room);
    }
    return size == (size_t)size ? (size_t)size : 0;
}

static void *take_bytes(char **unused, size_t size) {
    *unused += size;
    return *unused - size;
}

static dg_timeline take_timeline(char **unused, size_t count) {
    double *times = take_bytes(unused, timeline_size(count));
    return (dg_timeline){.times = times, .earlier = (void *)(times + count)};
}

// Shares out the block, and makes the definition point to copies in it.
static void copy_keys(dg_sequence *sequence) {
    dg_sequence_def *def = &sequence->def;
    char *unused = (char *)(sequence + 1);
    sequence->cuts = take_timeline(&unused, def->cut_count);
    sequence->cuts.count = def->cut_count;
    for (uint32_t i = 0; i < def->cut_count; i++) sequence->cuts.times[i] = def->cuts[i];
    def->cuts = def->cut_count ? sequence->cuts.times : NULL;
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        dg_track *track = &def->tracks[id];
        size_t size = track->key_count * sizeof(dg_key);
        size_t room = room_for_intervals(def, id);
        track->keys = size ? memcpy(take_bytes(&unused, size), track->keys, size) : NULL;
        sequence->tracks[id].line = take_timeline(&unused, room);
        sequence->tracks[id].intervals = take_bytes(&unused, room * sizeof(dg_key_interval));
        if (!track->keys) continue;
        sequence->keyed |= 1u << id;
        sequence->duration = dg_max(sequence->duration, track->keys[track->key_count - 1].time);
    }
    if (def->duration > 0) sequence->duration = def->duration;
}

dg_status dg_sequence_create(dg_sequence **out, const dg_sequence_def *def,
                             const dg_allocator *allocator, dg_error *error) {
    if (!DG_GIVEN(out, def)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_sequence start = {.def = *def};
    dg_status status = dg_take_allocator(allocator, &start.allocator);
    if (status == DG_OK) status = dg_take_space(&start.def.space, &start.converter);
    if (status == DG_OK) status = check_sequence(&start);
    if (status != DG_OK) return dg_end_call(error, status);
    start.size = sequence_size(def);
    start.revision = hash_sequence(&start.def);
    dg_sequence *sequence = dg_allocate(&start.allocator, start.size, 1);
    if (!sequence)
        return dg_end_call(error, dg_fail(DG_ERROR_MEMORY, "there is no memory for the sequence"));
    *sequence = start;
    copy_keys(sequence);
    dg_timeline_index(&sequence->cuts);
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) dg_prepare_track(sequence, id);
    *out = sequence;
    return DG_OK;
}

void dg_sequence_destroy(dg_sequence *sequence) {
    if (!sequence) return;
    dg_release(&sequence->allocator, sequence, sequence->size, 1);
}

const dg_sequence_def *dg_sequence_definition(const dg_sequence *sequence) {
    return sequence ? &sequence->def : NULL;
}

uint64_t dg_sequence_revision(const dg_sequence *sequence) {
    return sequence ? sequence->revision : 0;
}

double dg_sequence_duration(const dg_sequence *sequence) {
    return sequence ? sequence->duration : 0;
}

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
