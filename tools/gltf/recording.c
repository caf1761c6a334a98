#include "gltf/recording.h"

#include "io/file_name.h"

#include <dollygrip/path.h>
#include <float.h>
#include <math.h>

gltf_recording *gltf_recording_for(const char *path) {
    if (!file_name_is_gltf(path)) return NULL;
    gltf_recording *recording = g_new0(gltf_recording, 1);
    recording->is_binary = file_name_ends_in(path, ".glb");
    recording->keys = g_array_new(false, false, sizeof(gltf_key));
    return recording;
}

void gltf_recording_free(gltf_recording *unwanted) {
    if (unwanted) g_array_unref(unwanted->keys);
    g_free(unwanted);
}

// Some players interpolate a rotation's four numbers as they stand.
static void match_hemisphere(const float *previous, float *rotation) {
    float dot = 0;
    for (size_t i = 0; i < 4; i++) dot += previous[i] * rotation[i];
    for (size_t i = 0; dot < 0 && i < 4; i++) rotation[i] = -rotation[i];
}

static void append(GArray *keys, gltf_key key) {
    gltf_key *last = &g_array_index(keys, gltf_key, keys->len - 1);
    match_hemisphere(last->rotation, key.rotation);
    // glTF's times must rise, so of two frames at one time the later stands.
    if (key.time <= last->time) {
        key.cut = (key.cut || last->cut) && keys->len > 1;
        g_array_set_size(keys, keys->len - 1);
        last = keys->len > 0 ? last - 1 : NULL;
    }
    // A sampler cannot step at one key alone, so the old picture holds until one float before.
    float hold_time = nextafterf(key.time, 0);
    if (key.cut && last && hold_time > last->time) {
        gltf_key hold = *last;
        hold.exact_time = hold.time = hold_time;
        hold.cut = false;
        g_array_append_val(keys, hold);
    }
    g_array_append_val(keys, key);
}

bool gltf_record(gltf_recording *recording, double time, const dg_sample *sample, bool cut,
                 failure *why) {
    GArray *keys = recording->keys;
    if (keys->len >= DG_MAX_KEYS)
        return fail(why, "glTF holds up to %d frames; write a longer run as CSV", DG_MAX_KEYS);
    if (keys->len == 0) recording->start = time;
    time -= recording->start;
    if (!(time < FLT_MAX)) return fail(why, "a run of %gs is too long for glTF", time);
    const dg_dvec3 at = sample->position;
    const dg_quat turn = sample->rotation;
    gltf_key key = {.exact_time = time,
                    .time = (float)time,
                    .translation = {(float)at.x, (float)at.y, (float)at.z},
                    .rotation = {turn.x, turn.y, turn.z, turn.w},
                    .lens = sample->lens,
                    .cut = cut && keys->len > 0};
    if (keys->len == 0)
        g_array_append_val(keys, key);
    else
        append(keys, key);
    return true;
}
