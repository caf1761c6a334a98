#include "gltf/document.h"
#include "io/file.h"
#include "io/number.h"

#include <math.h>
#include <string.h>

enum { GLB_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

enum { MAX_JSON_MIB = 128, MAX_JSON_VALUES = 3000000 };

/// Jansson takes up to 250 bytes for a value of 3, so they are counted first, by what precedes
/// them.
static bool check_json_size(const char *text, size_t size, failure *why) {
    if (size > (size_t)MAX_JSON_MIB << 20)
        return fail(why, "its JSON is larger than %d MiB; export it as GLB", MAX_JSON_MIB);
    size_t values = 0;
    for (size_t i = 0; i < size; i++) values += text[i] == ',' || text[i] == '[' || text[i] == '{';
    return values <= MAX_JSON_VALUES ||
           fail(why, "its JSON has more than %d values", MAX_JSON_VALUES);
}

static bool parse_json(gltf_document *out, const char *text, size_t size, failure *why) {
    if (out->limits == GLTF_LIMITED && !check_json_size(text, size, why)) return false;
    // Some exporters pad a GLB's JSON with zeros.
    while (size > 0 && text[size - 1] == '\0') size--;
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (size < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0) mark = 0;
    json_error_t error;
    out->root =
        json_loadb(text + mark, size - mark, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    return out->root || fail(why, "it is neither GLB nor glTF's JSON in UTF-8: line %d: %s",
                             error.line, error.text);
}

static bool parse_glb(gltf_document *out, GBytes *file, failure *why) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size >= GLB_HEADER_SIZE && gltf_word(bytes + 4, 4) != 2)
        return fail(why, "only version 2 of GLB is read");
    if (size < GLB_HEADER_SIZE || gltf_word(bytes + 8, 4) > size)
        return fail(why, "the GLB file is cut short");
    size = gltf_word(bytes + 8, 4);
    for (size_t at = GLB_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
        size_t length = gltf_word(bytes + at, 4);
        uint32_t type = gltf_word(bytes + at + 4, 4);
        at += CHUNK_HEADER_SIZE;
        if (length > size - at) return fail(why, "a chunk runs past the end of the GLB file");
        if (type == GLB_JSON && !out->root &&
            !parse_json(out, (const char *)bytes + at, length, why))
            return false;
        if (type == GLB_BINARY && !out->binary)
            out->binary = g_bytes_new_from_bytes(file, at, length);
        at += length;
    }
    return out->root || fail(why, "the GLB file has no JSON chunk");
}

static void release_buffer(void *bytes) { g_bytes_unref(bytes); }

static void release_channels(void *channels) { g_array_unref(channels); }

static void index_parents(gltf_document *document) {
    const json_t *nodes = json_object_get(document->root, "nodes");
    size_t count = json_array_size(nodes);
    document->parents = g_new(size_t, count);
    for (size_t i = 0; i < count; i++) document->parents[i] = count;
    // Backwards, so that the first of several parents is kept.
    for (size_t i = count; i-- > 0;) {
        const json_t *children = json_object_get(json_array_get(nodes, i), "children");
        for (size_t j = 0; j < json_array_size(children); j++) {
            const json_t *listed = json_array_get(children, j);
            double child = json_is_number(listed) ? json_number_value(listed) : -1;
            if (child >= 0 && child < (double)count && child == (double)(size_t)child)
                document->parents[(size_t)child] = i;
        }
    }
}

/// NULL for a channel that names nothing. The caller passes it to g_free.
static char *pointer_of(const json_t *channel) {
    const json_t *target = json_object_get(channel, "target");
    const json_t *node = json_object_get(target, "node");
    const char *pointer = gltf_text(gltf_extension(target, "KHR_animation_pointer"), "pointer");
    if (*pointer) return g_strdup(pointer);
    if (!json_is_number(node)) return NULL;
    return g_strdup_printf("/nodes/%.17g/%.32s", json_number_value(node),
                           gltf_text(target, "path"));
}

static void index_channels(gltf_document *document) {
    const json_t *animations = json_object_get(document->root, "animations");
    for (size_t i = 0; i < json_array_size(animations); i++) {
        const json_t *channels = json_object_get(json_array_get(animations, i), "channels");
        for (size_t j = 0; j < json_array_size(channels); j++) {
            gltf_channel channel = {i, json_array_get(channels, j)};
            g_autofree char *pointer = pointer_of(channel.json);
            if (!pointer) continue;
            GArray *list = g_hash_table_lookup(document->channels, pointer);
            if (!list) {
                list = g_array_new(false, false, sizeof channel);
                g_hash_table_insert(document->channels, g_steal_pointer(&pointer), list);
            }
            g_array_append_val(list, channel);
        }
    }
}

const gltf_channel *gltf_channels_of(const gltf_document *from, const char *pointer,
                                     size_t *count) {
    const GArray *list = g_hash_table_lookup(from->channels, pointer);
    *count = list ? list->len : 0;
    return list ? &g_array_index(list, gltf_channel, 0) : NULL;
}

static bool check_extensions(const json_t *required, failure *why) {
    static const char *const KNOWN[] = {
        // These are read.
        "KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "???_meshopt_compression",
        "KHR_draco_mesh_compression", "KHR_animation_pointer",
        // These change only looks, sound or notes.
        "*_materials_*", "*_texture_*", "*_lights_*", "*_packing_*", "*_audio*", "KHR_technique*",
        "KHR_blend", "KHR_xmp*", "KHR_node_visibility", "KHR_node_hoverability",
        "KHR_node_selectability", "EXT_mesh_features", "EXT_instance_features",
        "EXT_structural_metadata"};
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        bool is_known = !name;
        for (size_t k = 0; !is_known && k < G_N_ELEMENTS(KNOWN); k++)
            is_known = g_pattern_match_simple(KNOWN[k], name);
        if (!is_known)
            return fail(why, "it requires the extension %.200s, which is not supported", name);
    }
    return true;
}

bool gltf_open(gltf_document *out, const char *path, gltf_limits limits, failure *why) {
    *out = (gltf_document){
        .path = path,
        .limits = limits,
        .buffers = g_hash_table_new_full(NULL, NULL, NULL, release_buffer),
        .channels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release_channels)};
    g_autoptr(GBytes) file = NULL;
    if (!whole_file_read(&file, path, why)) return false;
    size_t size = 0;
    const void *bytes = g_bytes_get_data(file, &size);
    if (size == 0) return fail(why, "the file is empty");
    bool is_glb = size >= 4 && gltf_word(bytes, 4) == GLB_MAGIC;
    if (!(is_glb ? parse_glb(out, file, why) : parse_json(out, bytes, size, why))) return false;
    index_parents(out);
    index_channels(out);
    const char *version = gltf_text(json_object_get(out->root, "asset"), "version");
    if (!g_str_has_prefix(version, "2."))
        return fail(why, "asset.version is \"%s\"; only glTF 2 is read", version);
    return check_extensions(json_object_get(out->root, "extensionsRequired"), why);
}

void gltf_close(gltf_document *unwanted) {
    json_decref(unwanted->root);
    g_bytes_unref(unwanted->binary);
    g_hash_table_unref(unwanted->buffers);
    g_hash_table_unref(unwanted->channels);
    g_free(unwanted->parents);
}

bool gltf_item(const gltf_document *from, const char *list, const json_t *index, json_t **out,
               failure *why) {
    const json_t *items = json_object_get(from->root, list);
    double number = json_is_number(index) ? json_number_value(index) : -1;
    bool is_within = number >= 0 && number < (double)json_array_size(items);
    *out = is_within && number == (double)(size_t)number ? json_array_get(items, (size_t)number)
                                                         : NULL;
    if (json_is_object(*out)) return true;
    return json_is_number(index) ? fail(why, "there is no %s[%g]", list, number)
                                 : fail(why, "an index into %s is missing, or not a number", list);
}

const char *gltf_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool gltf_numbers(const json_t *object, const char *key, double *out, size_t count, failure *why) {
    const json_t *member = json_object_get(object, key);
    for (size_t i = 0; member && i < count; i++) {
        const json_t *number = count == 1 ? member : json_array_get(member, i);
        if (count == 1 && !json_is_number(number)) return fail(why, "%s must be a number", key);
        if (count > 1 && (!json_is_number(number) || json_array_size(member) != count))
            return fail(why, "%s must be a list of %zu numbers", key, count);
        out[i] = json_number_value(number);
    }
    return true;
}

bool gltf_size(const json_t *object, const char *key, size_t *out, failure *why) {
    double number = (double)*out;
    if (!gltf_numbers(object, key, &number, 1, why)) return false;
    if (number < 0 || number > UINT32_MAX || number != floor(number))
        return fail(why, "%s is %g; it must be a whole number, not negative", key, number);
    *out = (size_t)number;
    return true;
}

char *gltf_buffer_path(const gltf_document *from, const json_t *buffer) {
    const char *uri = gltf_text(buffer, "uri");
    if (g_str_has_prefix(uri, "data:")) return NULL;
    g_autofree char *folder = g_path_get_dirname(from->path);
    g_autofree char *decoded = g_uri_unescape_string(uri, NULL);
    // Some exporters write a plain path, with Windows's separators.
    g_autofree char *plain = g_strdelimit(g_strdup(uri), "\\", '/');
    const char *const names[] = {decoded, plain};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (!names[i] || g_path_is_absolute(names[i])) continue;
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&path);
    }
    return NULL;
}

static bool load_buffer(const gltf_document *from, const json_t *buffer, GBytes **out,
                        failure *why) {
    const char *uri = gltf_text(buffer, "uri");
    if (!*uri) {
        if (!from->binary) return fail(why, "a buffer has no uri, and there is no binary chunk");
        *out = g_bytes_ref(from->binary);
        return true;
    }
    if (g_str_has_prefix(uri, "data:")) {
        const char *marker = strstr(uri, ";base64,");
        if (!marker) return fail(why, "a buffer's data URI is not base64");
        size_t size = 0;
        uint8_t *bytes = g_base64_decode(marker + strlen(";base64,"), &size);
        *out = g_bytes_new_take(bytes, size);
        return true;
    }
    g_autofree char *path = gltf_buffer_path(from, buffer);
    if (!path && (g_uri_peek_scheme(uri) || g_path_is_absolute(uri)))
        return fail(why, "the buffer \"%.200s\" is not a relative path", uri);
    g_autofree char *name = g_uri_unescape_string(uri, NULL);
    if (!path) return fail(why, "its buffer %s is missing, or not a file", name ? name : uri);
    failure cause;
    return whole_file_read(out, path, &cause) ||
           fail(why, "its buffer %s: %s", path, cause.message);
}

bool gltf_buffer(gltf_document *from, const json_t *index, GBytes **out, failure *why) {
    json_t *buffer = NULL;
    if (!gltf_item(from, "buffers", index, &buffer, why)) return false;
    *out = g_hash_table_lookup(from->buffers, buffer);
    if (*out) return true;
    if (!load_buffer(from, buffer, out, why)) return false;
    g_hash_table_insert(from->buffers, buffer, *out);
    return true;
}
