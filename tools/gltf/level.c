// The triangles of a glTF file's scene, as it stands before any animation plays.
#include "gltf/document.h"
#include "gltf/draco.h"
#include "io/level_scene.h"

#include <math.h>
#include <string.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP = 5, TRIANGLE_FAN = 6 };

typedef struct numbers {
    double *values;
    size_t count, width;
} numbers;

typedef struct reader {
    gltf_document document;
    level_scene *scene;
    /// What has been decoded, by the JSON that describes it: nodes share meshes, and primitives
    /// share vertices.
    GHashTable *decoded;
    bool *is_placed;
    failure why;
} reader;

/// Accessors that change a primitive's vertices: a morph target, or four joints of a skin.
typedef struct deformer {
    const numbers *offsets, *joints, *weights;
    double weight;
} deformer;

typedef struct primitive {
    size_t mode;
    /// `indices` may be NULL.
    const numbers *positions, *indices;
    GArray *deformers;
    /// The affine of each joint, from the mesh to the scene. Empty without a skin.
    const GArray *joints;
} primitive;

static void free_numbers(void *unwanted) {
    g_free(((numbers *)unwanted)->values);
    g_free(unwanted);
}

static numbers *remember(reader *from, const json_t *key, size_t width) {
    numbers *added = g_new0(numbers, 1);
    added->width = width;
    g_hash_table_insert(from->decoded, (void *)key, added);
    return added;
}

/// Gives NULL for an index that is absent.
static bool read_numbers(reader *from, const json_t *index, size_t width, const numbers **out) {
    json_t *accessor = NULL;
    *out = NULL;
    if (!index) return true;
    if (!gltf_item(&from->document, "accessors", index, &accessor, &from->why)) return false;
    if ((*out = g_hash_table_lookup(from->decoded, accessor)))
        return (*out)->width == width || fail(&from->why, "an accessor is used as two types");
    numbers *added = remember(from, accessor, width);
    *out = added;
    return gltf_read_accessor(&from->document, index, width, &added->values, &added->count,
                              &from->why);
}

static size_t width_of_attribute(const char *name) {
    if (g_str_has_prefix(name, "JOINTS_") || g_str_has_prefix(name, "WEIGHTS_")) return 4;
    return strcmp(name, "POSITION") == 0 ? 3 : 0;
}

static bool keep_draco_attributes(reader *from, const json_t *json, const json_t *draco,
                                  gltf_draco *mesh) {
    const char *name = NULL;
    json_t *id = NULL, *ids = json_object_get(draco, "attributes"), *accessor = NULL;
    json_object_foreach(ids, name, id) {
        size_t width = width_of_attribute(name), number = 0;
        if (width == 0) continue;
        const json_t *index = json_object_get(json_object_get(json, "attributes"), name);
        if (!gltf_size(ids, name, &number, &from->why) ||
            !gltf_item(&from->document, "accessors", index, &accessor, &from->why))
            return false;
        numbers *added = remember(from, id, width);
        added->values = gltf_draco_attribute(mesh, (uint32_t)number, width, &added->count);
        if (!added->values) return fail(&from->why, "its Draco data has no %s", name);
        if (!gltf_normalize(accessor, added->values, added->count * width, &from->why))
            return false;
    }
    return true;
}

/// Remembers the indices by the extension's JSON, and each attribute by its id's.
static bool decode_draco(reader *from, const json_t *json, const json_t *draco) {
    if (g_hash_table_contains(from->decoded, draco)) return true;
    GBytes *packed = NULL;
    if (!gltf_view(&from->document, json_object_get(draco, "bufferView"), &packed, &from->why))
        return false;
    gltf_draco *mesh =
        gltf_draco_decode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), &from->why);
    if (!mesh) return false;
    numbers *indices = remember(from, draco, 1);
    indices->values = gltf_draco_indices(mesh, &indices->count);
    bool ok = keep_draco_attributes(from, json, draco, mesh);
    gltf_draco_free(mesh);
    return ok;
}

/// `json` is a primitive or a morph target. Gives NULL for an attribute that it lacks.
static bool read_attribute(reader *from, const json_t *json, const char *name,
                           const numbers **out) {
    const json_t *draco = gltf_extension(json, "KHR_draco_mesh_compression");
    const json_t *id = json_object_get(json_object_get(draco, "attributes"), name);
    if (id) return (*out = g_hash_table_lookup(from->decoded, id)) != NULL;
    const json_t *index = json_object_get(json_object_get(json, "attributes"), name);
    return read_numbers(from, index, width_of_attribute(name), out);
}

static bool fits(reader *from, const primitive *whole, const numbers *attribute) {
    return (attribute && attribute->count >= whole->positions->count) ||
           fail(&from->why, "a morph target or skin lacks some vertices");
}

static bool read_deformers(reader *from, const json_t *json, const json_t *weights,
                           primitive *out) {
    const json_t *targets = json_object_get(json, "targets");
    for (size_t i = 0; i < json_array_size(targets); i++) {
        const json_t *index = json_object_get(json_array_get(targets, i), "POSITION");
        deformer morph = {.weight = json_number_value(json_array_get(weights, i))};
        if (!index || morph.weight == 0) continue;
        if (!read_numbers(from, index, 3, &morph.offsets) || !fits(from, out, morph.offsets))
            return false;
        g_array_append_val(out->deformers, morph);
    }
    for (unsigned set = 0; out->joints->len > 0; set++) {
        g_autofree char *joints = g_strdup_printf("JOINTS_%u", set);
        g_autofree char *shares = g_strdup_printf("WEIGHTS_%u", set);
        deformer skin = {0};
        if (!read_attribute(from, json, joints, &skin.joints) ||
            !read_attribute(from, json, shares, &skin.weights))
            return false;
        if (!skin.joints) break;
        if (!fits(from, out, skin.joints) || !fits(from, out, skin.weights)) return false;
        g_array_append_val(out->deformers, skin);
    }
    return true;
}

static dg_dvec3 point_at(const numbers *from, size_t index) {
    const double *xyz = from->values + 3 * index;
    return (dg_dvec3){xyz[0], xyz[1], xyz[2]};
}

/// Gives a vertex after morphing, and the sum of its joints' transforms with their total weight.
static bool deform(reader *from, const primitive *of, size_t vertex, dg_dvec3 *out, affine *skin,
                   double *total) {
    *out = point_at(of->positions, vertex);
    for (size_t i = 0; i < of->deformers->len; i++) {
        const deformer *by = &g_array_index(of->deformers, deformer, i);
        if (by->offsets)
            *out = dvec3_add(*out, dvec3_scale(point_at(by->offsets, vertex), by->weight));
        for (size_t k = 4 * vertex; by->joints && k < 4 * vertex + 4; k++) {
            double joint = by->joints->values[k], weight = by->weights->values[k];
            if (weight == 0) continue;
            if (!(joint >= 0 && joint < of->joints->len))
                return fail(&from->why, "a vertex names a joint that the skin lacks");
            const affine *moved = &g_array_index(of->joints, affine, (size_t)joint);
            for (int n = 0; n < 12; n++) skin->m[n / 4][n % 4] += weight * moved->m[n / 4][n % 4];
            *total += weight;
        }
    }
    return true;
}

/// A skin's joints place its vertices, and the node's own transform is ignored.
static bool add_triangle(reader *from, const primitive *of, const affine *placement,
                         const double vertices[3]) {
    dg_dvec3 corners[3];
    bool is_skinned = of->joints->len > 0, mirrors = false;
    for (int k = 0; k < 3; k++) {
        if (!(vertices[k] >= 0 && vertices[k] < (double)of->positions->count))
            return fail(&from->why, "some triangles name a vertex that the mesh lacks");
        affine skin = {0};
        double total = 0;
        if (!deform(from, of, (size_t)vertices[k], &corners[k], &skin, &total)) return false;
        if (!is_skinned) continue;
        if (total > 0)
            corners[k] = dvec3_scale(affine_apply(&skin, corners[k]), 1 / total);
        else
            corners[k] = affine_apply(placement, corners[k]);
        mirrors = affine_mirrors(total > 0 ? &skin : placement);
    }
    dg_dvec3 wound[] = {corners[0], corners[mirrors ? 2 : 1], corners[mirrors ? 1 : 2]};
    return level_add_polygon(from->scene, is_skinned ? &AFFINE_IDENTITY : placement, wound, 3);
}

static bool add_triangles(reader *from, const primitive *of, const affine *placement) {
    size_t count = (of->indices ? of->indices : of->positions)->count;
    if (of->mode == TRIANGLES && count % 3 != 0)
        return fail(&from->why, "its %zu corners do not make whole triangles", count);
    for (size_t i = 0; i + 2 < count; i += of->mode == TRIANGLES ? 3 : 1) {
        bool is_odd = of->mode == TRIANGLE_STRIP && i % 2 == 1;
        const size_t places[] = {of->mode == TRIANGLE_FAN ? 0 : i, i + 1 + is_odd, i + 2 - is_odd};
        double v[3];
        for (int k = 0; k < 3; k++)
            v[k] = of->indices ? of->indices->values[places[k]] : (double)places[k];
        // Strips are joined by triangles that repeat a vertex.
        if (of->mode == TRIANGLE_STRIP && (v[0] == v[1] || v[1] == v[2] || v[2] == v[0])) continue;
        if (!add_triangle(from, of, placement, v)) return false;
    }
    return true;
}

static const json_t *item_or_null(const reader *from, const char *list, const json_t *index) {
    json_t *item = NULL;
    failure ignored;
    return index && gltf_item(&from->document, list, index, &item, &ignored) ? item : NULL;
}

static bool begin_part(reader *from, const json_t *json, const json_t *mesh, size_t node) {
    const json_t *material = item_or_null(from, "materials", json_object_get(json, "material"));
    const char *mode = gltf_text(material, "alphaMode");
    level_part part = {
        .node = node, .mesh = gltf_text(mesh, "name"), .material = gltf_text(material, "name")};
    if (strcmp(mode, "BLEND") == 0) part.alpha = LEVEL_SEE_THROUGH;
    if (strcmp(mode, "MASK") == 0)
        part.alpha = json_is_true(json_object_get(material, "doubleSided")) ? LEVEL_CUT_OUT
                                                                            : LEVEL_SEE_THROUGH;
    return level_begin_part(from->scene, part);
}

static bool read_geometry(reader *from, const json_t *json, primitive *out) {
    const json_t *draco = gltf_extension(json, "KHR_draco_mesh_compression");
    if (draco) {
        if (!decode_draco(from, json, draco)) return false;
        out->indices = g_hash_table_lookup(from->decoded, draco);
        out->mode = TRIANGLES;
    } else if (!read_numbers(from, json_object_get(json, "indices"), 1, &out->indices)) {
        return false;
    }
    // Zeros stand in for data that only some extension can give.
    const json_t *accessor = item_or_null(
        from, "accessors", json_object_get(json_object_get(json, "attributes"), "POSITION"));
    if (accessor && !draco && !json_object_get(accessor, "bufferView") &&
        !json_object_get(accessor, "sparse"))
        return fail(&from->why, "its positions have no data");
    return read_attribute(from, json, "POSITION", &out->positions);
}

static affine affine_of_columns(const double *columns) {
    affine out;
    for (int i = 0; i < 12; i++) out.m[i / 4][i % 4] = columns[i % 4 * 4 + i / 4];
    return out;
}

/// A rotation is used as written, as three.js and glTF-Transform use it.
static affine affine_of_parts(const double *translation, const double *q, const double *scale) {
    affine out;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3, k = (i + 2) % 3;
        out.m[i][i] = (1 - 2 * (q[j] * q[j] + q[k] * q[k])) * scale[i];
        out.m[j][i] = 2 * (q[i] * q[j] + q[k] * q[3]) * scale[i];
        out.m[k][i] = 2 * (q[i] * q[k] - q[j] * q[3]) * scale[i];
        out.m[i][3] = translation[i];
    }
    return out;
}

static bool read_transform(reader *from, const json_t *node, affine *out) {
    double matrix[16] = {0}, translation[3] = {0}, rotation[4] = {0}, scale[3] = {1, 1, 1};
    bool ok = gltf_numbers(node, "matrix", matrix, 16, &from->why) &&
              gltf_numbers(node, "translation", translation, 3, &from->why) &&
              gltf_numbers(node, "rotation", rotation, 4, &from->why) &&
              gltf_numbers(node, "scale", scale, 3, &from->why);
    *out = json_object_get(node, "matrix") ? affine_of_columns(matrix)
                                           : affine_of_parts(translation, rotation, scale);
    return ok;
}

/// The node's place, or with EXT_mesh_gpu_instancing that of each copy.
static bool read_placements(reader *from, const json_t *node, const affine *world, GArray *out) {
    static const char *const NAMES[] = {"TRANSLATION", "ROTATION", "SCALE"};
    static const double DEFAULTS[3][4] = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    const json_t *attributes =
        json_object_get(gltf_extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    const numbers *lists[3];
    size_t count = 0;
    for (size_t k = 0; k < 3; k++) {
        if (!read_numbers(from, json_object_get(attributes, NAMES[k]), k == 1 ? 4 : 3, &lists[k]))
            return false;
        if (lists[k] && count > 0 && lists[k]->count != count)
            return fail(&from->why, "the attributes of its instances differ in count");
        if (lists[k]) count = lists[k]->count;
    }
    for (size_t i = 0; i < MAX(count, 1); i++) {
        const double *parts[3];
        for (size_t k = 0; k < 3; k++)
            parts[k] = lists[k] ? lists[k]->values + i * lists[k]->width : DEFAULTS[k];
        affine copy = affine_of_parts(parts[0], parts[1], parts[2]);
        copy = affine_compose(world, &copy);
        g_array_append_val(out, copy);
    }
    return true;
}

/// Takes a transform from a node's frame to the level's.
static bool place_joint(reader *from, const json_t *index, affine *transform) {
    const json_t *nodes = json_object_get(from->document.root, "nodes");
    json_t *joint = NULL;
    if (!gltf_item(&from->document, "nodes", index, &joint, &from->why)) return false;
    size_t node = (size_t)json_number_value(index);
    for (int depth = 0; node < json_array_size(nodes); node = from->document.parents[node]) {
        affine local;
        if (depth++ > MAX_NODE_DEPTH) return fail(&from->why, "a joint is its own ancestor");
        if (!read_transform(from, json_array_get(nodes, node), &local)) return false;
        *transform = affine_compose(&local, transform);
    }
    *transform = affine_compose(&level_node_at(from->scene, 0)->world, transform);
    return true;
}

static bool read_joints(reader *from, const json_t *index, GArray *out) {
    json_t *skin = NULL;
    const numbers *binds = NULL;
    if (!index) return true;
    if (!gltf_item(&from->document, "skins", index, &skin, &from->why) ||
        !read_numbers(from, json_object_get(skin, "inverseBindMatrices"), 16, &binds))
        return false;
    const json_t *joints = json_object_get(skin, "joints");
    if (binds && binds->count < json_array_size(joints))
        return fail(&from->why, "its skin has fewer matrices than joints");
    for (size_t i = 0; i < json_array_size(joints); i++) {
        affine joint = binds ? affine_of_columns(binds->values + 16 * i) : AFFINE_IDENTITY;
        if (!place_joint(from, json_array_get(joints, i), &joint)) return false;
        g_array_append_val(out, joint);
    }
    return true;
}

static bool add_mesh(reader *from, const json_t *node, size_t index) {
    json_t *mesh = NULL;
    g_autoptr(GArray) placements = g_array_new(false, false, sizeof(affine));
    g_autoptr(GArray) joints = g_array_new(false, false, sizeof(affine));
    if (!gltf_item(&from->document, "meshes", json_object_get(node, "mesh"), &mesh, &from->why) ||
        !read_placements(from, node, &level_node_at(from->scene, index)->world, placements) ||
        !read_joints(from, json_object_get(node, "skin"), joints))
        return false;
    const json_t *primitives = json_object_get(mesh, "primitives");
    const json_t *weights =
        json_object_get(json_object_get(node, "weights") ? node : mesh, "weights");
    if (!json_is_array(primitives)) return fail(&from->why, "its mesh has no list of primitives");
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        const json_t *json = json_array_get(primitives, i);
        g_autoptr(GArray) deformers = g_array_new(false, false, sizeof(deformer));
        primitive read = {.mode = TRIANGLES, .deformers = deformers, .joints = joints};
        if (!gltf_size(json, "mode", &read.mode, &from->why)) return false;
        if (read.mode > TRIANGLE_FAN) return fail(&from->why, "mode %zu is unknown", read.mode);
        // Points and lines block nothing.
        if (read.mode < TRIANGLES || !begin_part(from, json, mesh, index)) continue;
        if (!read_geometry(from, json, &read)) return false;
        if (!read.positions) continue;
        if (!read_deformers(from, json, weights, &read)) return false;
        for (size_t copy = 0; copy < placements->len; copy++)
            if (!add_triangles(from, &read, &g_array_index(placements, affine, copy))) return false;
    }
    return true;
}

/// A failure in the scene already has its message, and leaves the reader's empty.
static bool fail_in_node(const reader *from, const json_t *node, size_t index) {
    return *from->why.message && level_scene_fail(from->scene, "nodes[%zu] \"%s\": %s", index,
                                                  gltf_text(node, "name"), from->why.message);
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NODE_DEPTH.
static bool add_nodes(reader *from, const json_t *list, size_t parent) {
    if (list && !json_is_array(list))
        return level_scene_fail(from->scene, "a scene's nodes or a node's children are not a list");
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *node = NULL;
        if (!gltf_item(&from->document, "nodes", json_array_get(list, i), &node, &from->why))
            return level_scene_fail(from->scene, "%s", from->why.message);
        size_t number = (size_t)json_number_value(json_array_get(list, i)), index = 0;
        if (from->is_placed[number])
            return level_scene_fail(from->scene, "nodes[%zu] is in the scene twice", number);
        from->is_placed[number] = true;
        const json_t *mesh = json_object_get(node, "mesh");
        level_node added = {.name = gltf_text(node, "name"), .parent = parent};
        added.is_piece = !*added.name;
        const char *mesh_name = gltf_text(item_or_null(from, "meshes", mesh), "name");
        bool marks_mesh = level_mark_of(mesh_name, NULL) && !level_mark_of(added.name, NULL);
        if (added.is_piece || marks_mesh) added.name = mesh_name;
        if (!read_transform(from, node, &added.world) ||
            !level_add_node(from->scene, added, &index) || (mesh && !add_mesh(from, node, index)))
            return fail_in_node(from, node, number);
        if (!add_nodes(from, json_object_get(node, "children"), index)) return false;
    }
    return true;
}

/// The scene that the file names, or else its first. With no scene, every node counts.
static bool add_scene(reader *from) {
    const gltf_document *document = &from->document;
    size_t count = json_array_size(json_object_get(document->root, "nodes"));
    g_autofree bool *is_placed = from->is_placed = g_new0(bool, count + 1);
    const json_t *scenes = json_object_get(document->root, "scenes");
    const json_t *chosen = json_object_get(document->root, "scene");
    json_t *scene = json_array_get(scenes, 0);
    if (chosen && !gltf_item(document, "scenes", chosen, &scene, &from->why))
        return level_scene_fail(from->scene, "%s", from->why.message);
    from->scene->other_scenes = scene ? json_array_size(scenes) - 1 : 0;
    if (scene) return add_nodes(from, json_object_get(scene, "nodes"), 0);
    json_auto_t *roots = json_array();
    for (size_t i = 0; i < count; i++)
        if (document->parents[i] == count) json_array_append_new(roots, json_real((double)i));
    return add_nodes(from, roots, 0);
}

bool level_read_gltf(level_scene *into) {
    g_autoptr(GHashTable) decoded = g_hash_table_new_full(NULL, NULL, NULL, free_numbers);
    reader from = {.scene = into, .decoded = decoded};
    bool ok = gltf_open(&from.document, into->path, GLTF_UNLIMITED, &from.why)
                  ? add_scene(&from)
                  : level_scene_fail(into, "%s", from.why.message);
    const json_t *buffers = json_object_get(from.document.root, "buffers");
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        g_autofree char *path = gltf_buffer_path(&from.document, json_array_get(buffers, i));
        if (path) level_add_side_file(into, path);
    }
    gltf_close(&from.document);
    return ok;
}
