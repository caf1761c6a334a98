// Reads an accessor's numbers, whatever their type, stride or sparseness.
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
    bool normalized;
    size_t width, count;
} layout;

static bool read_size(const json_t *object, const char *key, size_t *out, failure *why) {
    double number = (double)*out;
    if (!gltf_numbers(object, key, &number, 1, why)) return false;
    if (number < 0 || number > UINT32_MAX || number != floor(number))
        return fail(why, "%s is %g; it must be a whole number, not negative", key, number);
    *out = (size_t)number;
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
    if (number > form->part.largest) number -= 2 * (form->part.largest + 1);
    return form->normalized ? fmax(number / form->part.largest, -1) : number;
}

/// `user` has a bufferView and a byteOffset.
static bool read_view(gltf_document *from, const json_t *user, const layout *form, double *out,
                      failure *why) {
    json_t *view = NULL;
    GBytes *buffer = NULL;
    size_t element = form->width * form->part.size;
    size_t offset = 0, start = 0, length = 0, stride = element, size = 0;
    if (!gltf_item(from, "bufferViews", json_object_get(user, "bufferView"), &view, why))
        return false;
    const json_t *extensions = json_object_get(view, "extensions");
    if (json_object_get(extensions, "EXT_meshopt_compression") ||
        json_object_get(extensions, "KHR_meshopt_compression"))
        return fail(why, "it is compressed with meshopt; export it without compression");
    if (!read_size(user, "byteOffset", &offset, why) ||
        !read_size(view, "byteOffset", &start, why) ||
        !read_size(view, "byteLength", &length, why) ||
        !read_size(view, "byteStride", &stride, why) ||
        !gltf_buffer(from, json_object_get(view, "buffer"), &buffer, why))
        return false;
    const uint8_t *bytes = g_bytes_get_data(buffer, &size);
    if ((uint64_t)start + length > size) return fail(why, "its buffer is cut short");
    if (stride < element || offset + (uint64_t)stride * (form->count - 1) + element > length)
        return fail(why, "it does not fit in its buffer view");
    for (size_t i = 0; i < form->count; i++)
        for (size_t j = 0; j < form->width; j++)
            *out++ = decode(bytes + start + offset + i * stride + j * form->part.size, form);
    return true;
}

static bool apply_sparse(gltf_document *from, const json_t *sparse, const layout *whole,
                         double *out, failure *why) {
    const json_t *indices = json_object_get(sparse, "indices");
    layout places = {.width = 1}, changes = *whole;
    if (!read_size(sparse, "count", &places.count, why) ||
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
    if (!read_size(accessor, "count", &form->count, why) ||
        !find_component(accessor, &form->part, why))
        return false;
    if (form->count == 0) return fail(why, "count is 0; it must be 1 or more");
    if ((uint64_t)form->count * form->width > MOST_NUMBERS - from->numbers_read)
        return fail(why, "the cameras' animations hold more than %d numbers", MOST_NUMBERS);
    from->numbers_read += form->count * form->width;
    form->normalized = json_is_true(json_object_get(accessor, "normalized"));
    *out = g_new0(double, form->count * form->width);
    const json_t *sparse = json_object_get(accessor, "sparse");
    if (json_object_get(accessor, "bufferView") && !read_view(from, accessor, form, *out, why))
        return false;
    if (sparse && !apply_sparse(from, sparse, form, *out, why)) return false;
    for (size_t i = 0; i < form->count * form->width; i++)
        if (!isfinite((*out)[i])) return fail(why, "element %zu is not finite", i / form->width);
    return true;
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
