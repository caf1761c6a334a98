// Each node's extras become an item of an affordance file, placed by the node, and that file's
// reader does the rest.
#include "gltf/camera.h"
#include "gltf/gltf.h"

#include <dollygrip/affordance_file.h>
#include <math.h>
#include <string.h>

enum { CELL, PORTAL, REGION, KINDS };
static const char *const EXTRAS[KINDS] = {"dollygrip_cell", "dollygrip_portal", "dollygrip_region"};
static const char *const LISTS[KINDS] = {"cells", "portals", "regions"};

typedef struct placed_node {
    gltf_camera camera;
    double position[3], rotation[4], scale[3];
} placed_node;

static void set_numbers(json_t *object, const char *key, const double *numbers, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) json_array_append_new(list, json_real(numbers[i]));
    json_object_set_new(object, key, list);
}

static void turn_and_scale(const placed_node *node, double vector[3]) {
    gltf_camera_place(&node->camera, vector);
    for (size_t i = 0; i < 3; i++) vector[i] -= node->position[i];
}

static bool place_node(placed_node *out, const gltf_document *from, size_t index, failure *why) {
    if (!gltf_camera_read_nodes(&out->camera, from, index, why)) return false;
    if (!gltf_camera_pose(&out->camera, (gltf_time){0}, out->position, out->rotation))
        return fail(why, "its scale or rotation is zero");
    for (size_t i = 0; i < 3; i++) {
        double axis[3] = {i == 0, i == 1, i == 2};
        turn_and_scale(out, axis);
        out->scale[i] = hypot(axis[0], hypot(axis[1], axis[2]));
    }
    return true;
}

/// An absent length is 1.
static bool scale_length(json_t *item, const char *key, double scale, failure *why) {
    double length = 1;
    if (!gltf_numbers(item, key, &length, 1, why)) return false;
    json_object_set_new(item, key, json_real(length * scale));
    return true;
}

static bool place_section(json_t *section, const placed_node *node, failure *why) {
    double center[3] = {0}, up[3] = {0};
    if (!json_object_get(section, "center")) return fail(why, "a section has no center");
    if (!gltf_numbers(section, "center", center, 3, why) ||
        !gltf_numbers(section, "up", up, 3, why))
        return false;
    gltf_camera_place(&node->camera, center);
    turn_and_scale(node, up);
    set_numbers(section, "center", center, 3);
    set_numbers(section, "up", up, 3);
    return scale_length(section, "half_width", fmax(node->scale[0], node->scale[2]), why) &&
           scale_length(section, "half_height", node->scale[1], why);
}

static bool place_item(json_t *item, size_t kind, const placed_node *node, failure *why) {
    static const char *const PLACED[] = {"position", "rotation", "center", "normal"};
    if (!json_is_object(item)) return fail(why, "it must be an object");
    for (size_t i = 0; i < sizeof PLACED / sizeof *PLACED; i++)
        if (json_object_get(item, PLACED[i]))
            return fail(why, "%s comes from the node, and must be left out", PLACED[i]);
    if (kind == PORTAL) {
        double normal[3] = {0, 0, -1 / node->scale[2]};
        turn_and_scale(node, normal);
        set_numbers(item, "center", node->position, 3);
        set_numbers(item, "normal", normal, 3);
        return scale_length(item, "radius", fmax(node->scale[0], node->scale[1]), why);
    }
    json_t *sections = json_object_get(item, "sections");
    for (size_t i = 0; i < json_array_size(sections); i++)
        if (!place_section(json_array_get(sections, i), node, why)) return false;
    if (sections) return true;
    double half_size[3] = {1, 1, 1};
    if (!gltf_numbers(item, "half_size", half_size, 3, why)) return false;
    for (size_t i = 0; i < 3; i++) half_size[i] *= node->scale[i];
    set_numbers(item, "position", node->position, 3);
    set_numbers(item, "rotation", node->rotation, 4);
    set_numbers(item, "half_size", half_size, 3);
    return true;
}

static bool publish_json(dg_affordances *store, const json_t *file, failure *why) {
    // With 15 digits, an id too large to have survived as a double gets an exponent and is refused.
    char *text = json_dumps(file, JSON_REAL_PRECISION(15));
    if (!text) return fail(why, "there is not enough memory for the affordances");
    dg_error error;
    bool ok = dg_affordances_parse(store, text, strlen(text), "", &error) == DG_OK;
    free(text);
    // Its line and column would mean nothing to the reader.
    return ok || fail(why, "%s", error.message + strcspn(error.message, " ") + 1);
}

/// Tries an item alone, so that a fault is reported with its node.
static bool check_item(json_t *item, size_t kind, failure *why) {
    dg_affordances *scratch = NULL;
    dg_error error;
    if (dg_affordances_create(&scratch, NULL, &error) != DG_OK)
        return fail(why, "%s", error.message);
    json_t *file = json_pack("{si s[O]}", "version", 1, LISTS[kind], item);
    bool ok = publish_json(scratch, file, why);
    json_decref(file);
    dg_affordances_destroy(scratch);
    return ok;
}

static bool gather_items(json_t *file, const gltf_document *from, failure *why) {
    const json_t *nodes = json_object_get(from->root, "nodes");
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *node = json_array_get(nodes, i);
        for (size_t kind = 0; kind < KINDS; kind++) {
            json_t *item = json_object_get(json_object_get(node, "extras"), EXTRAS[kind]);
            if (!item) continue;
            placed_node placed = {0};
            failure cause;
            bool ok = place_node(&placed, from, i, &cause) &&
                      place_item(item, kind, &placed, &cause) && check_item(item, kind, &cause);
            gltf_camera_free(&placed.camera);
            if (!ok)
                return fail(why, "%s of nodes[%zu] \"%s\": %s", EXTRAS[kind], i,
                            gltf_text(node, "name"), cause.message);
            json_array_append(json_object_get(file, LISTS[kind]), item);
            count++;
        }
    }
    return count > 0 || fail(why, "no node has %s, %s or %s in its extras", EXTRAS[CELL],
                             EXTRAS[PORTAL], EXTRAS[REGION]);
}

bool gltf_load_affordances(dg_affordances *store, const char *path, double scale, bool is_z_up,
                           failure *why) {
    gltf_document document;
    failure cause;
    json_t *file =
        json_pack("{si s{ss ss sf} s[] s[] s[]}", "version", 1, "space", "up", is_z_up ? "z" : "y",
                  "forward", is_z_up ? "y" : "-z", "units_per_meter", 1 / scale, LISTS[CELL],
                  LISTS[PORTAL], LISTS[REGION]);
    bool ok = gltf_open(&document, path, GLTF_LIMITED, &cause) &&
              gather_items(file, &document, &cause) && publish_json(store, file, &cause);
    json_decref(file);
    gltf_close(&document);
    return ok || fail(why, "%s: %s", path, cause.message);
}
