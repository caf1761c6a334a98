// Reads FBX through assimp.
#include "io/level_scene.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <math.h>
#include <string.h>

static bool add_mesh(level_scene *into, const struct aiScene *from, const struct aiMesh *mesh,
                     size_t node) {
    const struct aiMaterial *material = from->mMaterials[mesh->mMaterialIndex];
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    bool is_masked = aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0;
    level_part part = {.node = node,
                       .mesh = mesh->mName.data,
                       .material = name.data,
                       .alpha = is_masked ? LEVEL_CUT_OUT : LEVEL_ALPHA_UNKNOWN};
    if (!level_begin_part(into, part)) return true;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices < 3) continue; // Points and lines block nothing.
        g_autofree dg_dvec3 *corners = g_new(dg_dvec3, face->mNumIndices);
        for (unsigned k = 0; k < face->mNumIndices; k++) {
            struct aiVector3D vertex = mesh->mVertices[face->mIndices[k]];
            corners[k] = (dg_dvec3){vertex.x, vertex.y, vertex.z};
        }
        if (!level_add_polygon(into, &level_node_at(into, node)->world, corners, face->mNumIndices))
            return false;
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NODE_DEPTH.
static bool add_node(level_scene *into, const struct aiScene *from, const struct aiNode *node,
                     size_t parent) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    // Assimp makes a node of each pivot.
    bool is_pivot = strstr(node->mName.data, "_$AssimpFbx$") != NULL;
    level_node added = {.name = is_pivot ? "" : node->mName.data,
                        .parent = parent,
                        .is_piece = is_pivot,
                        .world = {{{m->a1, m->a2, m->a3, m->a4},
                                   {m->b1, m->b2, m->b3, m->b4},
                                   {m->c1, m->c2, m->c3, m->c4}}}};
    size_t index = 0;
    if (!level_add_node(into, added, &index)) return false;
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        if (!add_mesh(into, from, from->mMeshes[node->mMeshes[i]], index)) return false;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        if (!add_node(into, from, node->mChildren[i], index)) return false;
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

/// FBX states which of its axes point right, up and to the front.
static bool stated_axes(const struct aiMetadata *stated, double scale, affine *out) {
    static const char *const KEYS[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    *out = (affine){0};
    unsigned used = 0;
    for (int row = 0; row < 3; row++) {
        for (int axis = 0; axis < 3; axis++) {
            if (stated_number(stated, KEYS[row][0], row) != axis) continue;
            out->m[row][axis] = copysign(scale, stated_number(stated, KEYS[row][1], 1));
            used |= 1u << axis;
        }
    }
    return used == 7;
}

/// Applies what the file states, where no option takes its place.
static bool place_root(level_scene *into, const struct aiScene *from) {
    const level_options *options = into->options;
    double centimetres = stated_number(from->mMetaData, "UnitScaleFactor", NAN);
    if (isnan(centimetres)) return true;
    // An FBX root has no transform. From version 5.4, assimp puts its own conversion there.
    aiIdentityMatrix4(&from->mRootNode->mTransformation);
    affine *root = &level_node_at(into, 0)->world;
    double scale = options->scale > 0 ? options->scale : centimetres / 100;
    if (scale <= 0) return level_scene_fail(into, "it states a unit of %g m; give --scale", scale);
    if (options->up == LEVEL_UP_AS_STATED)
        return stated_axes(from->mMetaData, scale, root) ||
               level_scene_fail(into, "the axes that it states are not x, y and z; give --up");
    for (int i = 0; options->scale <= 0 && i < 9; i++) root->m[i / 3][i % 3] *= scale;
    return true;
}

static bool fail_import(const level_scene *into) {
    const char *cause = aiGetErrorString();
    if (strstr(cause, "mNumMeshes is 0"))
        return level_scene_fail(into, "the level has no triangles");
    if (strstr(cause, "bad_alloc")) cause = LEVEL_NO_MEMORY;
    if (!*cause || strstr(cause, "No suitable reader"))
        cause = "it is damaged, or in an unknown format";
    return level_scene_fail(into, "cannot read the level: %s", cause);
}

typedef struct losses {
    /// Empty unless the log's last message was an error.
    failure last_error;
    /// Empty while nothing is lost.
    failure first_loss;
} losses;

/// Assimp only logs that it left out a broken mesh.
static void notice_losses(const char *message, char *user) {
    losses *seen = (losses *)user;
    if (*seen->first_loss.message) return;
    // With no error before it, this is about a kind of object that assimp does not know.
    if (strstr(message, "Model link")) seen->first_loss = seen->last_error;
    const char *text = g_str_has_prefix(message, "Error") ? strstr(message, ": ") : NULL;
    fail(&seen->last_error, "%s", text ? text + 2 : "");
    g_strchomp(seen->last_error.message);
}

bool level_read_fbx(level_scene *into) {
    losses seen = {0};
    struct aiLogStream listener = {notice_losses, (char *)&seen};
    aiAttachLogStream(&listener);
    const struct aiScene *from = aiImportFile(into->path, aiProcess_ValidateDataStructure);
    aiDetachLogStream(&listener);
    bool ok = false;
    if (*seen.first_loss.message)
        level_scene_fail(into, "a part of a model is damaged: %s", seen.first_loss.message);
    else if (!from)
        fail_import(into);
    else
        ok = place_root(into, from) && add_node(into, from, from->mRootNode, 0);
    aiReleaseImport(from);
    return ok;
}
