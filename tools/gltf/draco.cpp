#include "gltf/draco.h"

#include <draco/compression/decode.h>
#include <glib.h>

struct gltf_draco {
    std::unique_ptr<draco::Mesh> mesh;
};

gltf_draco *gltf_draco_decode(const void *bytes, size_t size, failure *why) {
    draco::DecoderBuffer buffer;
    buffer.Init(static_cast<const char *>(bytes), size);
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (decoded.ok()) return new gltf_draco{std::move(decoded).value()};
    fail(why, "its Draco data is damaged: %s", decoded.status().error_msg());
    return nullptr;
}

void gltf_draco_free(gltf_draco *unwanted) { delete unwanted; }

double *gltf_draco_indices(const gltf_draco *from, size_t *count) {
    *count = size_t{3} * from->mesh->num_faces();
    double *indices = g_new(double, *count);
    for (uint32_t i = 0; i < *count; i++)
        indices[i] = from->mesh->face(draco::FaceIndex(i / 3))[i % 3].value();
    return indices;
}

double *gltf_draco_attribute(gltf_draco *from, uint32_t id, size_t width, size_t *count) {
    int32_t index = from->mesh->GetAttributeIdByUniqueId(id);
    if (index < 0) return nullptr;
    draco::PointAttribute *attribute = from->mesh->attribute(index);
    attribute->set_normalized(false); // The accessor says whether it is.
    *count = from->mesh->num_points();
    double *numbers = g_new(double, *count *width);
    for (uint32_t i = 0; i < *count; i++) {
        if (attribute->ConvertValue(attribute->mapped_index(draco::PointIndex(i)),
                                    static_cast<int8_t>(width), numbers + i * width))
            continue;
        g_free(numbers);
        return nullptr;
    }
    return numbers;
}
