// Reads an accessor's numbers, whatever their type, stride, sparseness or compression.
#include "gltf/document.h"

#include <math.h>
#include <string.h>

#define MOST_NUMBERS 16000000

typedef struct component {
    int type;
    size_t size;
    /// What a normalised integer is divided by.
    double largest;
} component;

static const component COMPONENTS[] = {
    {GLTF_BYTE, 1, 127},    {GLTF_UNSIGNED_BYTE, 1, 255},    {GLTF_UNSIGNED_INT, 4, 4294967295.0},
    {GLTF_SHORT, 2, 32767}, {GLTF_UNSIGNED_SHORT, 2, 65535}, {GLTF_FLOAT, 4, 1},
};

typedef struct layout {
    component part;
    size_t width, count;
} layout;

static bool count_numbers(gltf_document *from, uint64_t count, failure *why) {
    if (from->limits == GLTF_UNLIMITED) return true;
    if (count > MOST_NUMBERS - from->numbers_read)
        return fail(why, "the cameras' animations hold more than %d numbers", MOST_NUMBERS);
    from->numbers_read += count;
    return true;
}

/// `range` has a buffer, a byteOffset and a byteLength.
static bool read_range(gltf_document *from, const json_t *range, GBytes **out, failure *why) {
    GBytes *buffer = NULL;
    size_t start = 0, length = 0;
    if (!gltf_size(range, "byteOffset", &start, why) ||
        !gltf_size(range, "byteLength", &length, why) ||
        !gltf_buffer(from, json_object_get(range, "buffer"), &buffer, why))
        return false;
    if ((uint64_t)start + length > g_bytes_get_size(buffer))
        return fail(why, "its buffer is cut short");
    *out = g_bytes_new_from_bytes(buffer, start, length);
    return true;
}

static bool decompress(gltf_document *from, const json_t *how, GBytes **out, failure *why) {
    g_autoptr(GBytes) packed = NULL;
    size_t count = 0, stride = 0;
    if (!gltf_size(how, "count", &count, why) || !gltf_size(how, "byteStride", &stride, why) ||
        !count_numbers(from, (uint64_t)count * stride / 4, why) ||
        !read_range(from, how, &packed, why))
        return false;
    g_autofree uint8_t *bytes = g_malloc_n(count, stride);
    if (!gltf_decode_meshopt(how, packed, count, stride, bytes, why)) return false;
    *out = g_bytes_new_take(g_steal_pointer(&bytes), count * stride);
    return true;
}

bool gltf_view(gltf_document *from, const json_t *index, GBytes **out, failure *why) {
    json_t *view = NULL;
    if (!gltf_item(from, "bufferViews", index, &view, why)) return false;
    *out = g_hash_table_lookup(from->buffers, view);
    if (*out) return true;
    const json_t *meshopt = gltf_extension(view, "KHR_meshopt_compression");
    if (!meshopt) meshopt = gltf_extension(view, "EXT_meshopt_compression");
    if (!(meshopt ? decompress(from, meshopt, out, why) : read_range(from, view, out, why)))
        return false;
    g_hash_table_insert(from->buffers, view, *out);
    return true;
}

static bool find_component(const json_t *object, component *out, failure *why) {
    double type = json_number_value(json_object_get(object, "componentType"));
    for (size_t i = 0; i < G_N_ELEMENTS(COMPONENTS); i++) {
        *out = COMPONENTS[i];
        if (out->type == type) return true;
    }
    return fail(why, "componentType %g is unknown", type);
}

static double decode(const uint8_t *bytes, const layout *form) {
    uint32_t word = gltf_word(bytes, form->part.size);
    double number = word;
    if (form->part.type == GLTF_FLOAT) {
        float single = 0;
        memcpy(&single, &word, sizeof single);
        return single;
    }
    return number > form->part.largest ? number - 2 * (form->part.largest + 1) : number;
}

bool gltf_normalize(const json_t *accessor, double *numbers, size_t count, failure *why) {
    component part;
    if (!find_component(accessor, &part, why)) return false;
    if (part.type == GLTF_FLOAT || !json_is_true(json_object_get(accessor, "normalized")))
        return true;
    for (size_t i = 0; i < count; i++) numbers[i] = fmax(numbers[i] / part.largest, -1);
    return true;
}

/// `user` has a bufferView and a byteOffset.
static bool read_view(gltf_document *from, const json_t *user, const layout *form, double *out,
                      failure *why) {
    const json_t *index = json_object_get(user, "bufferView");
    json_t *view = NULL;
    GBytes *data = NULL;
    size_t element = form->width * form->part.size, offset = 0, length = 0, stride = 0;
    if (!gltf_item(from, "bufferViews", index, &view, why) || !gltf_view(from, index, &data, why) ||
        !gltf_size(user, "byteOffset", &offset, why) ||
        !gltf_size(view, "byteStride", &stride, why))
        return false;
    const uint8_t *bytes = g_bytes_get_data(data, &length);
    if (stride == 0) stride = element;
    if (stride < element || offset + (uint64_t)stride * (form->count - 1) + element > length)
        return fail(why, "it does not fit in its buffer view");
    for (size_t i = 0; i < form->count; i++)
        for (size_t j = 0; j < form->width; j++)
            *out++ = decode(bytes + offset + i * stride + j * form->part.size, form);
    return true;
}

static bool apply_sparse(gltf_document *from, const json_t *sparse, const layout *whole,
                         double *out, failure *why) {
    const json_t *indices = json_object_get(sparse, "indices");
    layout places = {.width = 1}, changes = *whole;
    if (!gltf_size(sparse, "count", &places.count, why) ||
        !find_component(indices, &places.part, why))
        return false;
    if (places.count == 0 || places.count > whole->count)
        return fail(why, "sparse.count is %zu, of %zu elements", places.count, whole->count);
    changes.count = places.count;
    double *where = g_new0(double, places.count);
    double *values = g_new0(double, changes.count *changes.width);
    bool ok = read_view(from, indices, &places, where, why) &&
              read_view(from, json_object_get(sparse, "values"), &changes, values, why);
    for (size_t i = 0; ok && i < places.count; i++) {
        ok = (where[i] >= 0 && where[i] < (double)whole->count) ||
             fail(why, "the sparse index %g is out of range", where[i]);
        for (size_t j = 0; ok && j < whole->width; j++)
            out[(size_t)where[i] * whole->width + j] = values[i * whole->width + j];
    }
    g_free(where);
    g_free(values);
    return ok;
}

static bool read_elements(gltf_document *from, const json_t *accessor, layout *form, double **out,
                          failure *why) {
    const char *type = gltf_text(accessor, "type"), *wanted = gltf_type_of_width(form->width);
    if (strcmp(type, wanted) != 0) return fail(why, "its type is \"%s\", not %s", type, wanted);
    if (!gltf_size(accessor, "count", &form->count, why) ||
        !find_component(accessor, &form->part, why))
        return false;
    if (form->count == 0) return fail(why, "count is 0; it must be 1 or more");
    if (!count_numbers(from, (uint64_t)form->count * form->width, why)) return false;
    *out = g_new0(double, form->count * form->width);
    const json_t *sparse = json_object_get(accessor, "sparse");
    if (json_object_get(accessor, "bufferView") && !read_view(from, accessor, form, *out, why))
        return false;
    if (sparse && !apply_sparse(from, sparse, form, *out, why)) return false;
    for (size_t i = 0; i < form->count * form->width; i++)
        if (!isfinite((*out)[i])) return fail(why, "element %zu is not finite", i / form->width);
    return gltf_normalize(accessor, *out, form->count * form->width, why);
}

bool gltf_read_accessor(gltf_document *from, const json_t *index, size_t width, double **out,
                        size_t *count, failure *why) {
    json_t *accessor = NULL;
    if (!gltf_item(from, "accessors", index, &accessor, why)) return false;
    layout form = {.width = width};
    failure cause;
    if (!read_elements(from, accessor, &form, out, &cause))
        return fail(why, "accessors[%g]: %s", json_number_value(index), cause.message);
    *count = form.count;
    return true;
}
