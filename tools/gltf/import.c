// Pairs cameras with animations. Blender writes one animation for each object's action, so those
// that move different things play together, and those that move the same thing are alternatives.
#include "gltf/import.h"

#include "gltf/shot.h"

#include <string.h>

typedef struct importer {
    gltf_document document;
    const gltf_choice *choice;
    const json_t *nodes, *animations;
    dg_rigfile *into;
    FILE *warnings;
} importer;

typedef enum animation_role { UNRELATED, SHARED, ALTERNATIVE } animation_role;

/// An item's own name, or else one such as "camera-2". The caller passes it to g_free.
static char *name_of(const json_t *list, size_t index, const char *kind) {
    const char *name = gltf_text(json_array_get(list, index), "name");
    return *name ? g_strdup(name) : g_strdup_printf("%s-%zu", kind, index);
}

static bool is_camera(const json_t *node) { return json_object_get(node, "camera") != NULL; }

/// Fails unless `wanted` is NULL or the name of a candidate. `counts` may be NULL for any item.
static bool check_choice(const json_t *list, bool (*counts)(const json_t *), const char *kind,
                         const char *wanted, failure *why) {
    if (!wanted) return true;
    g_autoptr(GString) names = g_string_new("");
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (counts && !counts(json_array_get(list, i))) continue;
        g_autofree char *name = name_of(list, i, kind);
        if (strcmp(name, wanted) == 0) return true;
        g_string_append_printf(names, "%s'%s'", names->len > 0 ? ", " : "", name);
    }
    return fail(why, "there is no %s '%s'; the file has %s", kind, wanted,
                names->len > 0 ? names->str : "none");
}

static bool is_chosen(const json_t *list, size_t index, const char *kind, const char *wanted) {
    g_autofree char *name = name_of(list, index, kind);
    return !wanted || strcmp(name, wanted) == 0;
}

static void assign_roles(const importer *job, gltf_take *take, animation_role *roles) {
    for (size_t i = 0; i < gltf_take_property_count(take); i++) {
        const gltf_property *moved = gltf_take_property(take, i);
        size_t count = 0;
        const gltf_channel *channels = gltf_channels_of(&job->document, moved->pointer, &count);
        for (size_t j = 0; j < count; j++) {
            animation_role *role = &roles[channels[j].animation];
            if (*role == UNRELATED) *role = SHARED;
            if (channels[0].animation != channels[count - 1].animation) *role = ALTERNATIVE;
        }
    }
}

/// `alternative` is the one of those that plays, or NULL.
static bool add_take(importer *job, size_t node, const animation_role *roles,
                     const animation_role *alternative, const char *name, failure *why) {
    gltf_take take;
    bool ok = gltf_take_read(&take, &job->document, node, why);
    for (size_t i = 0; ok && i < json_array_size(job->animations); i++) {
        if (roles[i] != SHARED && &roles[i] != alternative) continue;
        failure cause;
        g_autofree char *animation = name_of(job->animations, i, "animation");
        ok = gltf_take_animate(&take, &job->document, i, &cause) ||
             fail(why, "the animation '%s': %s", animation, cause.message);
    }
    ok = ok && gltf_add_shot(&take, name, job->into, job->warnings, why);
    gltf_take_free(&take);
    return ok;
}

static bool add_camera(importer *job, size_t node, const char *name, failure *why) {
    size_t count = json_array_size(job->animations);
    animation_role *roles = g_new0(animation_role, count + 1);
    gltf_take at_rest;
    bool ok = gltf_take_read(&at_rest, &job->document, node, why);
    if (ok) assign_roles(job, &at_rest, roles);
    gltf_take_free(&at_rest);

    const char *wanted = job->choice->animation;
    bool has_alternatives = false, is_moved = false;
    for (size_t i = 0; ok && i < count; i++) {
        if (roles[i] == UNRELATED || !is_chosen(job->animations, i, "animation", wanted)) continue;
        is_moved = true;
        if (roles[i] != ALTERNATIVE) continue;
        has_alternatives = true;
        g_autofree char *animation = name_of(job->animations, i, "animation");
        g_autofree char *both = g_strdup_printf("%s/%s", name, animation);
        ok = add_take(job, node, roles, &roles[i], both, why);
    }
    if (ok && !has_alternatives && (is_moved || !wanted))
        ok = add_take(job, node, roles, NULL, name, why);
    g_free(roles);
    return ok;
}

static bool add_cameras(importer *job, failure *why) {
    const gltf_choice *choice = job->choice;
    job->nodes = json_object_get(job->document.root, "nodes");
    job->animations = json_object_get(job->document.root, "animations");
    if (!check_choice(job->nodes, is_camera, "camera", choice->camera, why) ||
        !check_choice(job->animations, NULL, "animation", choice->animation, why))
        return false;
    uint32_t before = dg_rigfile_rig_count(job->into);
    for (size_t i = 0; i < json_array_size(job->nodes); i++) {
        if (!is_camera(json_array_get(job->nodes, i)) ||
            !is_chosen(job->nodes, i, "camera", choice->camera))
            continue;
        g_autofree char *name = name_of(job->nodes, i, "camera");
        failure cause;
        if (!add_camera(job, i, name, &cause))
            return fail(why, "the camera '%s': %s", name, cause.message);
    }
    if (dg_rigfile_rig_count(job->into) > before) return true;
    if (choice->animation)
        return fail(why, "the animation '%s' does not move %s", choice->animation,
                    choice->camera ? "that camera" : "a camera");
    return fail(why, "no node has a camera; in Blender's exporter, tick Include > Data > Cameras");
}

bool gltf_import(const char *path, const gltf_choice *choice, dg_rigfile *into, FILE *warnings,
                 failure *why) {
    importer job = {.choice = choice, .into = into, .warnings = warnings};
    failure cause;
    bool ok = gltf_open(&job.document, path, GLTF_LIMITED, &cause) && add_cameras(&job, &cause);
    gltf_close(&job.document);
    return ok || fail(why, "%s: %s", path, cause.message);
}
