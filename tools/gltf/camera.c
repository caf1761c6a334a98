// Reads a camera and its parent nodes, and finds its pose at a time.
#include "gltf/camera.h"
#include "io/level.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool read_lens(gltf_camera *out, const gltf_document *from, const json_t *index,
                      failure *why) {
    json_t *json = NULL;
    if (!gltf_item(from, "cameras", index, &json, why)) return false;
    const char *type = gltf_text(json, "type");
    bool is_flat = strcmp(type, "orthographic") == 0;
    if (!is_flat && strcmp(type, "perspective") != 0)
        return fail(why, "its type is \"%.64s\", not perspective or orthographic", type);
    const json_t *lens = json_object_get(json, type);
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

static bool read_node(gltf_node *out, const json_t *node, size_t index, failure *why) {
    static const char *const NAMES[] = {"translation", "rotation", "scale"};
    *out = (gltf_node){.properties = {{.width = 3},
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

bool gltf_camera_read_nodes(gltf_camera *out, const gltf_document *from, size_t node,
                            failure *why) {
    const json_t *nodes = json_object_get(from->root, "nodes");
    for (; node < json_array_size(nodes); node = from->parents[node]) {
        if (out->node_count == json_array_size(nodes))
            return fail(why, "nodes[%zu] is its own ancestor", node);
        if (out->node_count > MAX_NODE_DEPTH)
            return fail(why, "nodes are nested more than %d deep, or in a loop", MAX_NODE_DEPTH);
        out->nodes = g_renew(gltf_node, out->nodes, out->node_count + 1);
        failure cause;
        if (!read_node(&out->nodes[out->node_count++], json_array_get(nodes, node), node, &cause))
            return fail(why, "nodes[%zu]: %s", node, cause.message);
    }
    return true;
}

bool gltf_camera_read(gltf_camera *out, const gltf_document *from, size_t node, failure *why) {
    *out = (gltf_camera){0};
    const json_t *nodes = json_object_get(from->root, "nodes");
    return read_lens(out, from, json_object_get(json_array_get(nodes, node), "camera"), why) &&
           gltf_camera_read_nodes(out, from, node, why);
}

void gltf_camera_free(gltf_camera *unwanted) {
    for (size_t i = 0; i < GLTF_LENS_PROPERTIES; i++) gltf_curve_free(&unwanted->lens[i].curve);
    for (size_t i = 0; i < unwanted->node_count; i++)
        for (size_t j = 0; j < GLTF_NODE_PROPERTIES; j++)
            gltf_curve_free(&unwanted->nodes[i].properties[j].curve);
    g_free(unwanted->nodes);
}

size_t gltf_camera_property_count(const gltf_camera *camera) {
    return GLTF_LENS_PROPERTIES + camera->node_count * GLTF_NODE_PROPERTIES;
}

gltf_property *gltf_camera_property(gltf_camera *camera, size_t index) {
    if (index < GLTF_LENS_PROPERTIES) return &camera->lens[index];
    index -= GLTF_LENS_PROPERTIES;
    return &camera->nodes[index / GLTF_NODE_PROPERTIES].properties[index % GLTF_NODE_PROPERTIES];
}

bool gltf_camera_animate(gltf_camera *camera, gltf_document *from, size_t animation, failure *why) {
    const json_t *json = json_array_get(json_object_get(from->root, "animations"), animation);
    for (size_t i = 0; i < gltf_camera_property_count(camera); i++) {
        gltf_property *moved = gltf_camera_property(camera, i);
        size_t count = 0;
        const gltf_channel *channels = gltf_channels_of(from, moved->pointer, &count);
        for (size_t j = 0; j < count; j++) {
            if (channels[j].animation != animation) continue;
            if (moved->curve.count > 0) return fail(why, "two channels move %s", moved->pointer);
            failure cause;
            if (!gltf_curve_read(&moved->curve, from, json, channels[j].json, moved->width, &cause))
                return fail(why, "the channel for %s: %s", moved->pointer, cause.message);
            if (!camera->cuts) camera->cuts = gltf_note(json, "cuts");
        }
    }
    for (const gltf_node *node = camera->nodes; node < camera->nodes + camera->node_count; node++)
        for (size_t i = 0; node->has_matrix && i < GLTF_NODE_PROPERTIES; i++)
            if (node->properties[i].curve.count > 0)
                return fail(why, "%s is animated, but the node has a matrix",
                            node->properties[i].pointer);
    return true;
}

static void cross(const double *a, const double *b, double *out) {
    for (size_t i = 0; i < 3; i++)
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

static bool normalise(double *numbers, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) sum += numbers[i] * numbers[i];
    for (size_t i = 0; i < count; i++) numbers[i] /= sqrt(sum);
    return sum > 0 && isfinite(sum);
}

static void rotate(const double *rotation, double *vector) {
    double once[3], twice[3];
    cross(rotation, vector, once);
    cross(rotation, once, twice);
    for (size_t i = 0; i < 3; i++) vector[i] += 2 * (rotation[3] * once[i] + twice[i]);
}

/// The camera's origin and two of its axes, in some node's frame.
enum { ORIGIN, UP, BACK, PARTS };

static void apply_matrix(const double *matrix, double parts[PARTS][3]) {
    for (size_t part = 0; part < PARTS; part++) {
        double x = parts[part][0], y = parts[part][1], z = parts[part][2];
        for (size_t i = 0; i < 3; i++)
            parts[part][i] = matrix[i] * x + matrix[4 + i] * y + matrix[8 + i] * z;
    }
    for (size_t i = 0; i < 3; i++) parts[ORIGIN][i] += matrix[12 + i];
}

static bool apply_properties(const gltf_node *node, gltf_time when, double parts[PARTS][3]) {
    double now[GLTF_NODE_PROPERTIES][4];
    for (size_t i = 0; i < GLTF_NODE_PROPERTIES; i++) {
        memcpy(now[i], node->properties[i].at_rest, sizeof now[i]);
        gltf_curve_at(&node->properties[i].curve, when, now[i]);
    }
    if (!normalise(now[GLTF_ROTATION], 4)) return false;
    for (size_t part = 0; part < PARTS; part++) {
        for (size_t i = 0; i < 3; i++) parts[part][i] *= now[GLTF_SCALE][i];
        rotate(now[GLTF_ROTATION], parts[part]);
    }
    for (size_t i = 0; i < 3; i++) parts[ORIGIN][i] += now[GLTF_TRANSLATION][i];
    return true;
}

// Each row is the quaternion times one of its own components; the largest is the most exact.
static void rotation_of_axes(const double *x, const double *y, const double *z, double *out) {
    const double rows[4][4] = {
        {1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]},
        {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
        {z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
        {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]},
    };
    size_t best = 0;
    for (size_t i = 1; i < 4; i++)
        if (rows[i][i] > rows[best][best]) best = i;
    memcpy(out, rows[best], sizeof rows[best]);
}

static bool apply_nodes(const gltf_camera *camera, gltf_time when, double parts[PARTS][3]) {
    for (const gltf_node *node = camera->nodes; node < camera->nodes + camera->node_count; node++) {
        if (node->has_matrix)
            apply_matrix(node->matrix, parts);
        else if (!apply_properties(node, when, parts))
            return false;
    }
    return true;
}

void gltf_camera_place(const gltf_camera *camera, double point[3]) {
    double parts[PARTS][3] = {[ORIGIN] = {point[0], point[1], point[2]}};
    (void)apply_nodes(camera, (gltf_time){0}, parts);
    memcpy(point, parts[ORIGIN], sizeof parts[ORIGIN]);
}

bool gltf_camera_pose(const gltf_camera *camera, gltf_time when, double position[3],
                      double rotation[4]) {
    double parts[PARTS][3] = {[UP] = {0, 1, 0}, [BACK] = {0, 0, 1}}, right[3];
    if (!apply_nodes(camera, when, parts)) return false;
    memcpy(position, parts[ORIGIN], sizeof parts[ORIGIN]);
    // Uneven scale shears the axes. The view direction is kept, and up is made square to it.
    cross(parts[UP], parts[BACK], right);
    if (!normalise(parts[BACK], 3) || !normalise(right, 3)) return false;
    cross(parts[BACK], right, parts[UP]);
    rotation_of_axes(right, parts[UP], parts[BACK], rotation);
    return normalise(rotation, 4);
}
