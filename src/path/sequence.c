// A sequence's life.
#include "path/sequence.h"

#include "base/check.h"
#include "base/memory.h"

#include <string.h>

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

// A key that a cut parts from the next takes a second stretch.
static size_t room_for_stretches(const dg_sequence_def *def, dg_track_id id) {
    size_t keys = def->tracks[id].key_count;
    return keys + (def->cut_count < keys ? def->cut_count : keys);
}

// With the buckets rounded up, so that what follows them stays aligned.
static size_t timeline_size(size_t count) { return (count + count / 2 + 1) * sizeof(double); }

// 0 if it is more than can be addressed.
static size_t sequence_size(const dg_sequence_def *def) {
    uint64_t size = sizeof(dg_sequence) + timeline_size(def->cut_count);
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) {
        size_t room = room_for_stretches(def, id);
        size += def->tracks[id].key_count * sizeof(dg_key) + room * sizeof(dg_stretch) +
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
        size_t room = room_for_stretches(def, id);
        track->keys = size ? memcpy(take_bytes(&unused, size), track->keys, size) : NULL;
        sequence->tracks[id].line = take_timeline(&unused, room);
        sequence->tracks[id].stretches = take_bytes(&unused, room * sizeof(dg_stretch));
        if (!track->keys) continue;
        sequence->keyed |= 1u << id;
        sequence->duration = dg_max(sequence->duration, track->keys[track->key_count - 1].time);
    }
    if (def->duration > 0) sequence->duration = def->duration;
}

static dg_status create_sequence(dg_sequence **out, const dg_sequence_def *def,
                                 const dg_allocator *allocator) {
    if (!DG_GIVEN(out, def)) return DG_ERROR_ARGUMENT;
    dg_sequence start = {.def = *def};
    dg_status status = dg_take_allocator(allocator, &start.allocator);
    if (status == DG_OK) status = dg_take_space(&start.def.space, &start.converter);
    if (status == DG_OK) status = dg_check_sequence(&start);
    if (status != DG_OK) return status;
    start.size = sequence_size(def);
    start.revision = hash_sequence(&start.def);
    dg_sequence *sequence = dg_allocate(&start.allocator, start.size, 1);
    if (!sequence) return dg_fail(DG_ERROR_MEMORY, "there is no memory for the sequence");
    *sequence = start;
    copy_keys(sequence);
    dg_timeline_index(&sequence->cuts);
    for (dg_track_id id = 0; id < DG_TRACK_COUNT; id++) dg_prepare_track(sequence, id);
    *out = sequence;
    return DG_OK;
}

dg_status dg_sequence_create(dg_sequence **out, const dg_sequence_def *def,
                             const dg_allocator *allocator, dg_error *error) {
    return dg_end_call(error, create_sequence(out, def, allocator));
}

void dg_sequence_destroy(dg_sequence *sequence) {
    if (!sequence) return;
    dg_allocator allocator = sequence->allocator;
    dg_release(&allocator, sequence, sequence->size, 1);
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
