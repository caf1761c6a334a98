#include "gltf/take.h"

#include "io/level.h"

#include <stdio.h>
#include <string.h>

static bool read_lens(gltf_take *out, const gltf_document *from, const json_t *index,
                      failure *why) {
    json_t *camera = NULL;
    if (!gltf_item(from, "cameras", index, &camera, why)) return false;
    const char *type = gltf_text(camera, "type");
    bool is_flat = strcmp(type, "orthographic") == 0;
    if (!is_flat && strcmp(type, "perspective") != 0)
        return fail(why, "its type is \"%.64s\", not perspective or orthographic", type);
    const json_t *lens = json_object_get(camera, type);
    out->projection = is_flat                         ? DG_PROJECTION_ORTHOGRAPHIC
                      : json_object_get(lens, "zfar") ? DG_PROJECTION_PERSPECTIVE
                                                      : DG_PROJECTION_INFINITE;
    const char *const names[] = {is_flat ? "ymag" : "yfov", "znear", "zfar"};
    for (size_t i = 0; i < GLTF_LENS_PROPERTIES; i++) {
        if (i == GLTF_ZFAR && out->projection == DG_PROJECTION_INFINITE) break;
        gltf_property *property = &out->lens[i];
        property->width = 1;
        snprintf(property->pointer, sizeof property->pointer, "/cameras/%.0f/%s/%s",
                 json_number_value(index), type, names[i]);
        if (!json_object_get(lens, names[i])) return fail(why, "it has no %s.%s", type, names[i]);
        if (!gltf_numbers(lens, names[i], property->at_rest, 1, why)) return false;
    }
    return true;
}

static bool read_link(gltf_link *out, const json_t *node, size_t index, failure *why) {
    static const char *const NAMES[] = {"translation", "rotation", "scale"};
    *out = (gltf_link){.properties = {{.width = 3},
                                      {.width = 4, .at_rest = {0, 0, 0, 1}},
                                      {.width = 3, .at_rest = {1, 1, 1}}},
                       .has_matrix = json_object_get(node, "matrix") != NULL};
    for (size_t i = 0; i < GLTF_NODE_PROPERTIES; i++) {
        gltf_property *property = &out->properties[i];
        snprintf(property->pointer, sizeof property->pointer, "/nodes/%zu/%s", index, NAMES[i]);
        if (!gltf_numbers(node, NAMES[i], property->at_rest, property->width, why)) return false;
    }
    return gltf_numbers(node, "matrix", out->matrix, 16, why);
}

bool gltf_take_read_links(gltf_take *out, const gltf_document *from, size_t node, failure *why) {
    const json_t *nodes = json_object_get(from->root, "nodes");
    for (; node < json_array_size(nodes); node = from->parents[node]) {
        if (out->link_count == json_array_size(nodes))
            return fail(why, "nodes[%zu] is its own ancestor", node);
        if (out->link_count > MAX_NODE_DEPTH)
            return fail(why, "nodes are nested more than %d deep, or in a loop", MAX_NODE_DEPTH);
        out->links = g_renew(gltf_link, out->links, out->link_count + 1);
        failure cause;
        if (!read_link(&out->links[out->link_count++], json_array_get(nodes, node), node, &cause))
            return fail(why, "nodes[%zu]: %s", node, cause.message);
    }
    return true;
}

bool gltf_take_read(gltf_take *out, const gltf_document *from, size_t node, failure *why) {
    *out = (gltf_take){0};
    const json_t *nodes = json_object_get(from->root, "nodes");
    return read_lens(out, from, json_object_get(json_array_get(nodes, node), "camera"), why) &&
           gltf_take_read_links(out, from, node, why);
}

void gltf_take_free(gltf_take *unwanted) {
    for (size_t i = 0; i < GLTF_LENS_PROPERTIES; i++) gltf_curve_free(&unwanted->lens[i].curve);
    for (size_t i = 0; i < unwanted->link_count; i++)
        for (size_t j = 0; j < GLTF_NODE_PROPERTIES; j++)
            gltf_curve_free(&unwanted->links[i].properties[j].curve);
    g_free(unwanted->links);
}

size_t gltf_take_property_count(const gltf_take *take) {
    return GLTF_LENS_PROPERTIES + take->link_count * GLTF_NODE_PROPERTIES;
}

gltf_property *gltf_take_property(gltf_take *take, size_t index) {
    if (index < GLTF_LENS_PROPERTIES) return &take->lens[index];
    index -= GLTF_LENS_PROPERTIES;
    return &take->links[index / GLTF_NODE_PROPERTIES].properties[index % GLTF_NODE_PROPERTIES];
}

bool gltf_take_animate(gltf_take *take, gltf_document *from, size_t animation, failure *why) {
    const json_t *json = json_array_get(json_object_get(from->root, "animations"), animation);
    for (size_t i = 0; i < gltf_take_property_count(take); i++) {
        gltf_property *moved = gltf_take_property(take, i);
        size_t count = 0;
        const gltf_channel *channels = gltf_channels_of(from, moved->pointer, &count);
        for (size_t j = 0; j < count; j++) {
            if (channels[j].animation != animation) continue;
            if (moved->curve.count > 0) return fail(why, "two channels move %s", moved->pointer);
            failure cause;
            if (!gltf_curve_read(&moved->curve, from, json, channels[j].json, moved->width, &cause))
                return fail(why, "the channel for %s: %s", moved->pointer, cause.message);
            if (!take->cuts) take->cuts = gltf_note(json, "cuts");
        }
    }
    for (const gltf_link *link = take->links; link < take->links + take->link_count; link++)
        for (size_t i = 0; link->has_matrix && i < GLTF_NODE_PROPERTIES; i++)
            if (link->properties[i].curve.count > 0)
                return fail(why, "%s is animated, but the node has a matrix",
                            link->properties[i].pointer);
    return true;
}
