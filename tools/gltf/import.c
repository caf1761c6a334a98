// Imports cameras as rigs that play sequences. Blender writes one animation for each object's
// action, so those that move different things play together, and those that move the same thing are
// alternatives.
#include "gltf/camera.h"
#include "gltf/gltf.h"

#include <dollygrip/rigfile.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static bool has_rig(const dg_rigfile *file, const char *name) {
    dg_rig_def rig;
    return dg_rigfile_find_rig(file, name, &rig, NULL) == DG_OK;
}

static bool has_sequence(const dg_rigfile *file, const char *name) {
    return dg_rigfile_find_sequence(file, name) != NULL;
}

static void choose_name(const dg_rigfile *file, bool (*is_taken)(const dg_rigfile *, const char *),
                        const char *wanted, char out[DG_NAME_SIZE]) {
    char suffix[16] = "";
    int number = 1;
    do {
        g_strlcpy(out, wanted, DG_NAME_SIZE - strlen(suffix));
        const char *whole_characters_end = out;
        (void)g_utf8_validate(out, -1, &whole_characters_end);
        out[whole_characters_end - out] = '\0';
        for (char *c = out; *c; c++)
            if (g_ascii_iscntrl(*c)) *c = ' ';
        g_strlcat(out, suffix, DG_NAME_SIZE);
        snprintf(suffix, sizeof suffix, "-%d", ++number);
    } while (is_taken(file, out));
}

/// A sequence cannot move a clip plane, so the rig takes the one that hides least.
static double widest_plane(const gltf_property *plane, double (*wider)(double, double),
                           FILE *warnings) {
    const gltf_curve *curve = &plane->curve;
    double widest = plane->at_rest[0];
    bool moves = false;
    for (size_t i = 0; i < curve->count; i++) {
        double value = 0;
        gltf_curve_at(curve, (gltf_time){curve->times[i], false}, &value);
        moves = moves || (i > 0 && value != widest);
        widest = i > 0 ? wider(widest, value) : value;
    }
    if (moves)
        fprintf(warnings, "%s is animated, but a sequence has no track for it; it stays at %g\n",
                plane->pointer, widest);
    return widest;
}

static bool set_lens(const gltf_camera *camera, dg_track_id zoom, dg_rig_def *rig, FILE *warnings,
                     failure *why) {
    const dg_field *near_field = NULL;
    dg_error error;
    if (dg_field_find("lens.near_clip", &near_field, &error) != DG_OK)
        return fail(why, "%s", error.message);
    double first_zoom = camera->lens[GLTF_ZOOM].at_rest[0];
    gltf_curve_at(&camera->lens[GLTF_ZOOM].curve, (gltf_time){0}, &first_zoom);
    double near_clip = widest_plane(&camera->lens[GLTF_ZNEAR], fmin, warnings);
    // An orthographic camera of glTF may clip at its eye.
    if (zoom == DG_TRACK_HEIGHT && near_clip == 0) near_clip = near_field->min;
    double far_clip = camera->projection == DG_PROJECTION_INFINITE
                          ? fmax(rig->lens.far_clip, 2 * near_clip)
                          : widest_plane(&camera->lens[GLTF_ZFAR], fmax, warnings);
    const char *const names[] = {zoom == DG_TRACK_HEIGHT ? "lens.height" : "lens.fov_y",
                                 "lens.near_clip", "lens.far_clip"};
    const double values[] = {gltf_fit_zoom(zoom, first_zoom), near_clip, far_clip};
    rig->lens.projection = camera->projection;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (dg_rig_set_numbers(rig, names[i], &values[i], 1, &error) != DG_OK)
            return fail(why, "%s", error.message);
    return true;
}

static size_t key_count_of(const dg_sequence_def *def) {
    size_t count = 0;
    for (size_t i = 0; i < DG_TRACK_COUNT; i++) count += def->tracks[i].key_count;
    return count;
}

/// No rig file could hold more, and a small file can give one long animation to many cameras.
static bool check_room(const dg_rigfile *file, const dg_sequence_def *added, failure *why) {
    size_t count = key_count_of(added);
    for (uint32_t i = 0; i < dg_rigfile_sequence_count(file); i++)
        count += key_count_of(dg_sequence_definition(dg_rigfile_sequences(file)[i]));
    return count <= DG_MAX_KEYS ||
           fail(why, "the cameras need more than %d keys together; see --camera", DG_MAX_KEYS);
}

static bool add_sequence(const gltf_camera *camera, dg_track_id zoom, const char *name,
                         dg_rigfile *into, failure *why) {
    const dg_track_id tracks[] = {DG_TRACK_POSITION, DG_TRACK_ROTATION, zoom};
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(double));
    gltf_fit_cuts(camera, cuts);
    dg_sequence_def def = {.cuts = (const double *)cuts->data, .cut_count = cuts->len};
    g_strlcpy(def.name, name, sizeof def.name);
    for (size_t i = 0; i < G_N_ELEMENTS(tracks); i++) {
        GArray *keys = g_array_new(false, false, sizeof(dg_key));
        g_ptr_array_add(owned, keys);
        if (!gltf_fit_track(camera, tracks[i], keys, why)) return false;
        def.tracks[tracks[i]] = (dg_track){(const dg_key *)keys->data, keys->len};
        if (!check_room(into, &def, why)) return false;
    }
    dg_error error;
    return dg_rigfile_add_sequence(into, &def, &error) == DG_OK || fail(why, "%s", error.message);
}

/// Adds a rig and its sequence. Both are called `name`, shortened and made unique if need be.
static bool add_rig(const gltf_camera *camera, const char *name, dg_rigfile *into, FILE *warnings,
                    failure *why) {
    dg_track_id zoom =
        camera->projection == DG_PROJECTION_ORTHOGRAPHIC ? DG_TRACK_HEIGHT : DG_TRACK_FOV_Y;
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    choose_name(into, has_rig, name, rig.name);
    rig.recipe = DG_RECIPE_SEQUENCE;
    choose_name(into, has_sequence, name, rig.sequence.name);
    if (!set_lens(camera, zoom, &rig, warnings, why) ||
        !add_sequence(camera, zoom, rig.sequence.name, into, why))
        return false;
    dg_error error;
    return dg_rigfile_add_rig(into, &rig, &error) == DG_OK || fail(why, "%s", error.message);
}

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

static void assign_roles(const importer *job, gltf_camera *camera, animation_role *roles) {
    for (size_t i = 0; i < gltf_camera_property_count(camera); i++) {
        const gltf_property *moved = gltf_camera_property(camera, i);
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
static bool add_animated_camera(importer *job, size_t node, const animation_role *roles,
                                const animation_role *alternative, const char *name, failure *why) {
    gltf_camera camera;
    bool ok = gltf_camera_read(&camera, &job->document, node, why);
    for (size_t i = 0; ok && i < json_array_size(job->animations); i++) {
        if (roles[i] != SHARED && &roles[i] != alternative) continue;
        failure cause;
        g_autofree char *animation = name_of(job->animations, i, "animation");
        ok = gltf_camera_animate(&camera, &job->document, i, &cause) ||
             fail(why, "the animation '%s': %s", animation, cause.message);
    }
    ok = ok && add_rig(&camera, name, job->into, job->warnings, why);
    gltf_camera_free(&camera);
    return ok;
}

static bool add_camera(importer *job, size_t node, const char *name, failure *why) {
    size_t count = json_array_size(job->animations);
    animation_role *roles = g_new0(animation_role, count + 1);
    gltf_camera at_rest;
    bool ok = gltf_camera_read(&at_rest, &job->document, node, why);
    if (ok) assign_roles(job, &at_rest, roles);
    gltf_camera_free(&at_rest);

    const char *wanted = job->choice->animation;
    bool has_alternatives = false, is_moved = false;
    for (size_t i = 0; ok && i < count; i++) {
        if (roles[i] == UNRELATED || !is_chosen(job->animations, i, "animation", wanted)) continue;
        is_moved = true;
        if (roles[i] != ALTERNATIVE) continue;
        has_alternatives = true;
        g_autofree char *animation = name_of(job->animations, i, "animation");
        g_autofree char *both = g_strdup_printf("%s/%s", name, animation);
        ok = add_animated_camera(job, node, roles, &roles[i], both, why);
    }
    if (ok && !has_alternatives && (is_moved || !wanted))
        ok = add_animated_camera(job, node, roles, NULL, name, why);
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
