#include "io/level_import.h"

#include "io/file_name.h"
#include "io/level_files.h"
#include "io/obj.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define STEPS (aiProcess_ValidateDataStructure | aiProcess_Triangulate)

/// The top three rows of a matrix. Assimp would compose nodes in floats, which puts a mesh that is
/// 1e7 m away on a 1 m grid.
typedef struct affine {
    double m[3][4];
} affine;

typedef struct loader {
    const char *path;
    const struct aiScene *scene;
    /// Empty for other formats.
    plain_obj obj;
    const pattern_list *protects;
    /// A bit for each pattern that protects a mesh.
    uint64_t matched;
    /// The protected triangles wait in the second until the others are in.
    level *out, guarded;
    failure *why;
} loader;

static affine compose(const affine *parent, const struct aiMatrix4x4 *n) {
    const double child[4][4] = {{n->a1, n->a2, n->a3, n->a4},
                                {n->b1, n->b2, n->b3, n->b4},
                                {n->c1, n->c2, n->c3, n->c4},
                                {0, 0, 0, 1}};
    affine product = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            for (int k = 0; k < 4; k++)
                product.m[row][column] += parent->m[row][k] * child[k][column];
    return product;
}

static dg_dvec3 vertex_of(const loader *from, const struct aiMesh *mesh, unsigned index) {
    if (from->obj.vertices)
        return obj_vertex(&from->obj, mesh->mColors[0][index].r, mesh->mColors[0][index].g);
    struct aiVector3D vertex = mesh->mVertices[index];
    return (dg_dvec3){vertex.x, vertex.y, vertex.z};
}

static bool place(const affine *by, dg_dvec3 vertex, dg_dvec3 *out) {
    double placed[3];
    for (int row = 0; row < 3; row++) {
        const double *m = by->m[row];
        placed[row] = m[0] * vertex.x + m[1] * vertex.y + m[2] * vertex.z + m[3];
        if (!(fabs(placed[row]) <= DG_MAX_COORDINATE)) return false;
    }
    *out = (dg_dvec3){placed[0], placed[1], placed[2]};
    return true;
}

static bool add_mesh(const loader *from, const struct aiMesh *mesh, const affine *placement,
                     level *to) {
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices != 3) continue; // Points and lines block nothing.
        level_triangle triangle;
        for (int k = 0; k < 3; k++)
            if (!place(placement, vertex_of(from, mesh, face->mIndices[k]), &triangle.corners[k]))
                return fail(from->why,
                            "%s: triangle %u of mesh \"%s\" has a corner that is not a number, or "
                            "is more than %g m away",
                            from->path, i + 1, mesh->mName.data, DG_MAX_COORDINATE);
        if (from->out->triangle_count + from->guarded.triangle_count == LEVEL_MAX_TRIANGLES)
            return level_fail_too_large(from->path, from->why);
        if (!level_add(to, &triangle, from->why)) return false;
    }
    return true;
}

/// `inherited` has the patterns that match the mesh's node, or one above it.
static bool is_protected(loader *from, const struct aiMesh *mesh, uint64_t inherited) {
    if (from->obj.vertices) return strcmp(mesh->mName.data, PROTECTED_GROUP) == 0;
    uint64_t matches = inherited | patterns_matching(from->protects, mesh->mName.data);
    struct aiString material;
    if (mesh->mMaterialIndex < from->scene->mNumMaterials &&
        aiGetMaterialString(from->scene->mMaterials[mesh->mMaterialIndex], AI_MATKEY_NAME,
                            &material) == aiReturn_SUCCESS)
        matches |= patterns_matching(from->protects, material.data);
    from->matched |= matches;
    return matches != 0;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NODE_DEPTH.
static bool add_node(loader *from, const struct aiNode *node, const affine *parent,
                     uint64_t inherited, int depth) {
    if (depth > MAX_NODE_DEPTH)
        return fail(from->why, "%s: nodes are nested more than %d deep", from->path,
                    MAX_NODE_DEPTH);
    affine placement = compose(parent, &node->mTransformation);
    inherited |= patterns_matching(from->protects, node->mName.data);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = from->scene->mMeshes[node->mMeshes[i]];
        level *to = is_protected(from, mesh, inherited) ? &from->guarded : from->out;
        if (!add_mesh(from, mesh, &placement, to)) return false;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!add_node(from, node->mChildren[i], &placement, inherited, depth + 1)) return false;
    return true;
}

static bool add_protected(const loader *from) {
    for (size_t i = 0; i < from->protects->count; i++)
        if (!((from->matched | from->obj.matched) >> i & 1))
            return fail(from->why, "%s: no node, mesh, group or material has a name like \"%s\"",
                        from->path, from->protects->items[i]);
    for (size_t i = 0; i < from->guarded.triangle_count; i++)
        if (!level_add(from->out, &from->guarded.triangles[i], from->why)) return false;
    from->out->protected_count = from->guarded.triangle_count;
    return true;
}

static double stated_number(const struct aiMetadata *stated, const char *key, double otherwise) {
    for (unsigned i = 0; stated && i < stated->mNumProperties; i++) {
        if (strcmp(stated->mKeys[i].data, key) != 0) continue;
        const struct aiMetadataEntry *entry = &stated->mValues[i];
        if (entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT) return *(const float *)entry->mData;
        if (entry->mType == AI_DOUBLE) return *(const double *)entry->mData;
    }
    return otherwise;
}

/// FBX states which of its axes point right, up and to the front. Other formats are as we are.
static bool stated_axes(const struct aiMetadata *stated, affine *out) {
    static const char *const KEYS[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    unsigned used = 0;
    for (int row = 0; row < 3; row++) {
        for (int axis = 0; axis < 3; axis++) {
            if (stated_number(stated, KEYS[row][0], row) != axis) continue;
            out->m[row][axis] = copysign(1, stated_number(stated, KEYS[row][1], 1));
            used |= 1u << axis;
        }
    }
    return used == 7;
}

static bool root_placement(const loader *from, const level_options *options, affine *out) {
    static const affine Y_UP = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    static const affine Z_UP = {{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}};
    const struct aiMetadata *stated = from->scene->mMetaData;
    if (options->up != LEVEL_UP_AS_STATED)
        *out = options->up == LEVEL_UP_Z ? Z_UP : Y_UP;
    else if (!stated_axes(stated, out))
        return fail(from->why, "%s: the axes that it states are not x, y and z; give --up",
                    from->path);
    // FBX states its unit in centimetres.
    double scale =
        options->scale > 0 ? options->scale : stated_number(stated, "UnitScaleFactor", 100) / 100;
    for (int i = 0; i < 9; i++) out->m[i / 3][i % 3] *= scale;
    return scale > 0 ||
           fail(from->why, "%s: it states a unit of %g m; give --scale", from->path, scale);
}

static bool fail_without_triangles(const char *path, failure *why) {
    return fail(why, "%s: the level has no triangles", path);
}

static bool fail_import(const char *path, failure *why) {
    const char *cause = aiGetErrorString();
    if (strstr(cause, "mNumMeshes is 0")) return fail_without_triangles(path, why);
    if (strstr(cause, "bad_alloc")) cause = LEVEL_NO_MEMORY;
    if (!*cause || strstr(cause, "No suitable reader"))
        cause = "it is damaged, or in an unknown format";
    return fail(why, "%s: cannot read the level: %s", path, cause);
}

static bool import_obj(loader *into) {
    plain_obj *obj = &into->obj;
    bool ok = obj_restate(obj, into->path, into->protects, into->why);
    if (ok && obj->triangle_count == 0) ok = fail_without_triangles(into->path, into->why);
    if (ok) into->scene = aiImportFileFromMemory(obj->text, (unsigned)obj->size, STEPS, "obj");
    free(obj->text);
    return ok;
}

typedef struct losses {
    /// Empty unless the log's last message was an error.
    failure last_error;
    /// Empty while nothing is lost.
    failure first_loss;
} losses;

/// Assimp only logs that it left out the broken triangles of a glTF mesh, or a broken FBX mesh.
static void notice_losses(const char *message, char *user) {
    losses *seen = (losses *)user;
    if (*seen->first_loss.message) return;
    if (strstr(message, "faces were dropped") || strstr(message, "TRIANGLES mode"))
        fail(&seen->first_loss, "some triangles name a vertex that the mesh lacks");
    // With no error before it, this is about a kind of object that assimp does not know.
    if (strstr(message, "Model link") && *seen->last_error.message)
        fail(&seen->first_loss, "a part of a model is damaged: %s", seen->last_error.message);
    const char *text = g_str_has_prefix(message, "Error") ? strstr(message, ": ") : NULL;
    fail(&seen->last_error, "%s", text ? text + 2 : "");
    g_strchomp(seen->last_error.message);
}

static bool import_file(loader *into) {
    level *out = into->out;
    level_files files = {into->path, open_memstream(&out->companions, &out->companions_size)};
    if (!files.companions) return fail(into->why, LEVEL_NO_MEMORY);
    struct aiFileIO io = level_files_io(&files);
    losses seen = {0};
    struct aiLogStream listener = {notice_losses, (char *)&seen};
    aiAttachLogStream(&listener);
    into->scene = aiImportFileEx(into->path, STEPS, &io);
    aiDetachLogStream(&listener);
    if (fclose(files.companions) != 0) fail(&seen.first_loss, LEVEL_NO_MEMORY);
    if (!*seen.first_loss.message) return true;
    aiReleaseImport(into->scene);
    return fail(into->why, "%s: %s", into->path, seen.first_loss.message);
}

static bool import(loader *into) {
    bool is_obj = file_name_ends_in(into->path, ".obj");
    if (!(is_obj ? import_obj(into) : import_file(into))) return false;
    if (!into->scene) fail_import(into->path, into->why);
    return into->scene != NULL;
}

bool level_import(level *out, const char *path, const level_options *options, failure *why) {
    level loaded = {0};
    loader from = {.path = path, .protects = &options->protects, .out = &loaded, .why = why};
    bool ok = import(&from);
    if (ok) {
        affine root = {0};
        ok = root_placement(&from, options, &root) &&
             add_node(&from, from.scene->mRootNode, &root, 0, 0) && add_protected(&from) &&
             (loaded.triangle_count > 0 || fail_without_triangles(path, why));
        aiReleaseImport(from.scene);
    }
    free(from.obj.vertices);
    level_free(&from.guarded);
    if (ok)
        *out = loaded;
    else
        level_free(&loaded);
    return ok;
}
