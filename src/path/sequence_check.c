// The rules that a sequence must keep, and the words for breaking them.
#include "base/check.h"
#include "base/lens.h"
#include "base/name.h"
#include "path/sequence.h"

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
    dg_status status = dg_check_list(name, keys, def->tracks[id].key_count);
    uint32_t cut = 0;
    for (uint32_t i = 0; status == DG_OK && i < def->tracks[id].key_count; i++) {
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
    return status;
}

static dg_status check_cuts(const dg_sequence_def *def) {
    dg_status status = dg_check_list("cuts", def->cuts, def->cut_count);
    for (uint32_t i = 0; status == DG_OK && i < def->cut_count; i++) {
        if (!is_key_time(def->cuts[i])) return dg_fail_key("cuts", i, " is negative or not finite");
        if (i > 0 && def->cuts[i] <= def->cuts[i - 1])
            return dg_fail_key("cuts", i, " is not later than the cut before it");
    }
    return status;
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

dg_status dg_check_sequence(const dg_sequence *sequence) {
    const dg_sequence_def *def = &sequence->def;
    if (!is_key_time(def->duration))
        return dg_fail_field(DG_ERROR_ARGUMENT, "duration", " is negative or not finite");
    dg_status status = dg_check_name("name", def->name);
    if (status == DG_OK) status = dg_check_name("path", def->path);
    if (status == DG_OK) status = check_cuts(def);
    for (dg_track_id id = 0; status == DG_OK && id < DG_TRACK_COUNT; id++)
        status = check_track(sequence, id);
    return status == DG_OK ? check_track_choice(def) : status;
}
