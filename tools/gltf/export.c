// Exports a run: a camera for each kind of lens, and one animation that moves them all.
#include "gltf/document.h"
#include "gltf/gltf.h"
#include "io/file.h"

#include <dollygrip/path.h>
#include <float.h>
#include <glib.h>
#include <math.h>
#include <string.h>

#define POINTER_EXTENSION "KHR_animation_pointer"

typedef struct gltf_key {
    double exact_time;
    float time, translation[3], rotation[4];
    dg_lens lens;
    bool cut;
} gltf_key;

struct gltf_recording {
    bool is_binary;
    double start;
    /// Of gltf_key, with rising times.
    GArray *keys;
};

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
    // glTF's times must rise, so of two frames at one time the later is kept.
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

enum { PROJECTION_COUNT = DG_PROJECTION_ORTHOGRAPHIC + 1 };

typedef struct exporter {
    const gltf_key *keys;
    size_t count;
    double aspect;
    GByteArray *buffer;
    json_t *accessors, *views, *samplers, *channels, *cameras, *nodes;
    bool uses_pointers;
} exporter;

/// Adds to a list, and returns the index.
static int add(json_t *list, json_t *item) {
    json_array_append_new(list, item);
    return (int)json_array_size(list) - 1;
}

static void put_word(GByteArray *bytes, uint32_t word) {
    word = GUINT32_TO_LE(word);
    g_byte_array_append(bytes, (const uint8_t *)&word, sizeof word);
}

/// Stores `width` floats for each key, which lie `stride` bytes apart.
static int add_accessor(exporter *job, const void *first, size_t stride, size_t width) {
    json_int_t start = job->buffer->len;
    for (size_t i = 0; i < job->count; i++) {
        uint32_t words[4];
        memcpy(words, (const char *)first + i * stride, width * sizeof *words);
        for (size_t j = 0; j < width; j++) put_word(job->buffer, words[j]);
    }
    int view = add(job->views, json_pack("{si sI sI}", "buffer", 0, "byteOffset", start,
                                         "byteLength", job->buffer->len - start));
    return add(job->accessors,
               json_pack("{si si sI ss}", "bufferView", view, "componentType", GLTF_FLOAT, "count",
                         (json_int_t)job->count, "type", gltf_type_of_width(width)));
}

/// The times are accessor 0.
static int add_sampler(exporter *job, const void *first, size_t stride, size_t width) {
    int output = add_accessor(job, first, stride, width);
    return add(job->samplers,
               json_pack("{si si ss}", "input", 0, "output", output, "interpolation", "LINEAR"));
}

static void add_channel(exporter *job, int sampler, json_t *target) {
    add(job->channels, json_pack("{si so}", "sampler", sampler, "target", target));
}

static float yfov(const dg_lens *lens, double aspect) { return (void)aspect, lens->fov_y; }
static float ymag(const dg_lens *lens, double aspect) { return (void)aspect, lens->height / 2; }
static float xmag(const dg_lens *lens, double aspect) { return (float)(lens->height / 2 * aspect); }
static float znear(const dg_lens *lens, double aspect) { return (void)aspect, lens->near_clip; }
static float zfar(const dg_lens *lens, double aspect) { return (void)aspect, lens->far_clip; }

static const struct lens_property {
    const char *name;
    float (*of)(const dg_lens *lens, double aspect);
    /// By dg_projection.
    bool applies[PROJECTION_COUNT];
} LENS_PROPERTIES[] = {
    {"yfov", yfov, {true, true, false}},  {"xmag", xmag, {false, false, true}},
    {"ymag", ymag, {false, false, true}}, {"znear", znear, {true, true, true}},
    {"zfar", zfar, {true, false, true}},
};

/// Animates a property if it changes. It holds while the run has another kind of lens.
static void animate_lens(exporter *job, const struct lens_property *property, const dg_lens *first,
                         const char *type) {
    float *values = g_new(float, job->count);
    const dg_lens *lens = first;
    bool changes = false;
    for (size_t i = 0; i < job->count; i++) {
        if (job->keys[i].lens.projection == first->projection) lens = &job->keys[i].lens;
        values[i] = property->of(lens, job->aspect);
        changes = changes || values[i] != values[0];
    }
    if (changes) {
        job->uses_pointers = true;
        json_t *pointer = json_sprintf("/cameras/%u/%s/%s", (unsigned)json_array_size(job->cameras),
                                       type, property->name);
        add_channel(job, add_sampler(job, values, sizeof *values, 1),
                    json_pack("{ss s{s{so}}}", "path", "pointer", "extensions", POINTER_EXTENSION,
                              "pointer", pointer));
    }
    g_free(values);
}

static void add_camera(exporter *job, const dg_lens *first, int translation, int rotation) {
    static const char *const NAMES[] = {"perspective", "infinite", "orthographic"};
    bool is_flat = first->projection == DG_PROJECTION_ORTHOGRAPHIC;
    const char *type = is_flat ? "orthographic" : "perspective";
    json_t *lens = is_flat ? json_object() : json_pack("{sf}", "aspectRatio", job->aspect);
    for (size_t i = 0; i < G_N_ELEMENTS(LENS_PROPERTIES); i++) {
        const struct lens_property *property = &LENS_PROPERTIES[i];
        if (!property->applies[first->projection]) continue;
        json_object_set_new(lens, property->name, json_real(property->of(first, job->aspect)));
        animate_lens(job, property, first, type);
    }
    int camera = add(job->cameras, json_pack("{ss so}", "type", type, type, lens));
    const float *at = job->keys->translation, *turn = job->keys->rotation;
    int node = add(job->nodes, json_pack("{ss si s[fff] s[ffff]}", "name",
                                         camera == 0 ? "camera" : NAMES[first->projection],
                                         "camera", camera, "translation", at[0], at[1], at[2],
                                         "rotation", turn[0], turn[1], turn[2], turn[3]));
    add_channel(job, translation, json_pack("{si ss}", "node", node, "path", "translation"));
    add_channel(job, rotation, json_pack("{si ss}", "node", node, "path", "rotation"));
}

/// What glTF has no place for: which keys are cuts, and the times in full.
static json_t *notes(const exporter *job) {
    json_t *cuts = json_array(), *times = json_array();
    for (const gltf_key *key = job->keys; key < job->keys + job->count; key++) {
        add(times, json_real(key->exact_time));
        if (key->cut) add(cuts, json_real(key->exact_time));
    }
    return json_pack("{s{so so}}", "dollygrip", "cuts", cuts, "times", times);
}

static json_t *describe(exporter *job, bool embeds_buffer) {
    const gltf_key *keys = job->keys;
    json_t *times =
        json_array_get(job->accessors, (size_t)add_accessor(job, &keys->time, sizeof *keys, 1));
    json_object_set_new(times, "min", json_pack("[f]", keys->time));
    json_object_set_new(times, "max", json_pack("[f]", keys[job->count - 1].time));
    int translation = add_sampler(job, keys->translation, sizeof *keys, 3);
    int rotation = add_sampler(job, keys->rotation, sizeof *keys, 4);
    bool seen[PROJECTION_COUNT] = {false};
    json_t *roots = json_array();
    for (const gltf_key *key = keys; key < keys + job->count; key++) {
        if (seen[key->lens.projection]) continue;
        seen[key->lens.projection] = true;
        add(roots, json_integer((json_int_t)json_array_size(job->nodes)));
        add_camera(job, &key->lens, translation, rotation);
    }
    json_t *buffer = json_pack("{sI}", "byteLength", (json_int_t)job->buffer->len);
    if (embeds_buffer) {
        g_autofree char *text = g_base64_encode(job->buffer->data, job->buffer->len);
        json_object_set_new(buffer, "uri",
                            json_pack("s+", "data:application/octet-stream;base64,", text));
    }
    json_t *animation = json_pack("{ss so so so}", "name", "run", "channels", job->channels,
                                  "samplers", job->samplers, "extras", notes(job));
    return json_pack("{s{ss ss+} so* si s[{so}] so so s[o] so so s[o]}", "asset", "version", "2.0",
                     "generator", "dollygrip ", dg_version(), "extensionsUsed",
                     job->uses_pointers ? json_pack("[s]", POINTER_EXTENSION) : NULL, "scene", 0,
                     "scenes", "nodes", roots, "nodes", job->nodes, "cameras", job->cameras,
                     "animations", animation, "accessors", job->accessors, "bufferViews",
                     job->views, "buffers", buffer);
}

static void write_binary(const char *json, const GByteArray *buffer, FILE *stream) {
    uint32_t length = (uint32_t)strlen(json), padded = (length + 3) / 4 * 4;
    const uint32_t header[] = {GLB_MAGIC, 2, 28 + padded + buffer->len, padded, GLB_JSON};
    g_autoptr(GByteArray) start = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++) put_word(start, header[i]);
    g_byte_array_append(start, (const uint8_t *)json, length);
    g_byte_array_append(start, (const uint8_t *)"   ", padded - length);
    put_word(start, buffer->len);
    put_word(start, GLB_BINARY);
    fwrite(start->data, 1, start->len, stream);
    fwrite(buffer->data, 1, buffer->len, stream);
}

bool gltf_write(const gltf_recording *recording, double aspect, FILE *stream, FILE *warnings,
                failure *why) {
    g_autoptr(GByteArray) buffer = g_byte_array_new();
    exporter job = {
        .keys = (const gltf_key *)recording->keys->data,
        .count = recording->keys->len,
        .aspect = aspect,
        .buffer = buffer,
        .accessors = json_array(),
        .views = json_array(),
        .samplers = json_array(),
        .channels = json_array(),
        .cameras = json_array(),
        .nodes = json_array(),
    };
    json_t *root = describe(&job, !recording->is_binary);
    char *json = json_dumps(root, recording->is_binary ? JSON_COMPACT : JSON_INDENT(1));
    if (json && json_array_size(job.cameras) > 1)
        fputs("A glTF camera cannot change its kind of lens, so the file has one for each kind.\n",
              warnings);
    json_decref(root);
    if (!json) return fail(why, "there is not enough memory for the glTF file");
    if (recording->is_binary)
        write_binary(json, buffer, stream);
    else
        fprintf(stream, "%s\n", json);
    free(json);
    return true;
}
