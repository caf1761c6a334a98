// A glTF or GLB file: its JSON, and the numbers in its buffers. Levels, cameras and affordances are
// all read through it. It stands on Jansson, meshoptimizer and Draco, because Debian 12's tinygltf
// refuses meshopt's buffers, drops KHR_animation_pointer channels and decodes no accessor.
#ifndef TOOLS_GLTF_DOCUMENT_H
#define TOOLS_GLTF_DOCUMENT_H

#include "io/failure.h"

#include <glib.h>
#include <jansson.h>

/// The words of a GLB file's header, and of its chunks' headers.
enum { GLB_MAGIC = 0x46546C67, GLB_JSON = 0x4E4F534A, GLB_BINARY = 0x004E4942 };

enum {
    GLTF_BYTE = 5120,
    GLTF_UNSIGNED_BYTE = 5121,
    GLTF_SHORT = 5122,
    GLTF_UNSIGNED_SHORT = 5123,
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
};

typedef struct gltf_channel {
    size_t animation;
    const json_t *json;
} gltf_channel;

/// A level is read in a process that has limits of its own.
typedef enum gltf_limits { GLTF_LIMITED, GLTF_UNLIMITED } gltf_limits;

typedef struct gltf_document {
    const char *path;
    gltf_limits limits;
    json_t *root;
    /// A GLB file's own buffer, or NULL.
    GBytes *binary;
    /// The buffers and views that have been asked for, by their JSON. No other need exist.
    GHashTable *buffers;
    /// Each node's parent, or the number of nodes for a root.
    size_t *parents;
    /// From a property's JSON pointer to a GArray of the gltf_channel that move it.
    GHashTable *channels;
    /// How many numbers accessors have given, since any number of channels may share one.
    size_t numbers_read;
} gltf_document;

/// `path` must outlive the document, which is to be closed whether or not this succeeds. Failures
/// in this folder do not name the file. One that requires an unknown extension is refused.
bool gltf_open(gltf_document *out, const char *path, gltf_limits limits, failure *why);
void gltf_close(gltf_document *unwanted);

/// The item of a top-level list, such as "nodes", that `index` names.
bool gltf_item(const gltf_document *from, const char *list, const json_t *index, json_t **out,
               failure *why);

/// The `*count` channels that move the property with a JSON pointer, in the file's order.
const gltf_channel *gltf_channels_of(const gltf_document *from, const char *pointer, size_t *count);

/// A member that is text, or "".
const char *gltf_text(const json_t *object, const char *key);

/// A member that is one number, or a list of `count`. An absent one leaves `out` as it is.
bool gltf_numbers(const json_t *object, const char *key, double *out, size_t count, failure *why);

/// The same for a whole number that is not negative.
bool gltf_size(const json_t *object, const char *key, size_t *out, failure *why);

/// An object's extension, or NULL.
static inline const json_t *gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

/// The file that holds a buffer, for g_free. NULL if there is none.
char *gltf_buffer_path(const gltf_document *from, const json_t *buffer);

/// The bytes of a buffer, which last as long as the document.
bool gltf_buffer(gltf_document *from, const json_t *index, GBytes **out, failure *why);

/// The same for a buffer view, after decompression.
bool gltf_view(gltf_document *from, const json_t *index, GBytes **out, failure *why);

/// Fills `count` elements of `stride` bytes. `how` is the view's extension.
bool gltf_decode_meshopt(const json_t *how, GBytes *packed, size_t count, size_t stride,
                         uint8_t *out, failure *why);

/// Turns stored numbers into the values that an accessor means by them.
bool gltf_normalize(const json_t *accessor, double *numbers, size_t count, failure *why);

/// An accessor's `*count` elements, each of `width` finite numbers. The caller passes `*out` to
/// g_free whether or not this succeeds.
bool gltf_read_accessor(gltf_document *from, const json_t *index, size_t width, double **out,
                        size_t *count, failure *why);

/// The accessor type for elements of 1, 3, 4 or 16 numbers.
static inline const char *gltf_type_of_width(size_t width) {
    return width == 1 ? "SCALAR" : width == 3 ? "VEC3" : width == 4 ? "VEC4" : "MAT4";
}

/// An unsigned little-endian number of up to four bytes.
static inline uint32_t gltf_word(const uint8_t *bytes, size_t size) {
    uint32_t word = 0;
    for (size_t i = 0; i < size; i++) word |= (uint32_t)bytes[i] << (8 * i);
    return word;
}

#endif
