#include "gltf/shot.h"

#include "gltf/fit.h"

#include <math.h>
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
        gltf_curve_at(curve, (gltf_moment){curve->times[i], false}, &value);
        moves = moves || (i > 0 && value != widest);
        widest = i > 0 ? wider(widest, value) : value;
    }
    if (moves)
        fprintf(warnings, "%s is animated, but a sequence has no track for it; it stays at %g\n",
                plane->pointer, widest);
    return widest;
}

static bool set_lens(const gltf_take *take, dg_track_id zoom, dg_rig_def *rig, FILE *warnings,
                     failure *why) {
    const dg_field *near_field = NULL;
    dg_error error;
    if (dg_field_find("lens.near_clip", &near_field, &error) != DG_OK)
        return fail(why, "%s", error.message);
    double first_zoom = take->lens[GLTF_ZOOM].at_rest[0];
    gltf_curve_at(&take->lens[GLTF_ZOOM].curve, (gltf_moment){0}, &first_zoom);
    double near_clip = widest_plane(&take->lens[GLTF_ZNEAR], fmin, warnings);
    // An orthographic camera of glTF may clip at its eye.
    if (zoom == DG_TRACK_HEIGHT && near_clip == 0) near_clip = near_field->min;
    double far_clip = take->projection == DG_PROJECTION_INFINITE
                          ? fmax(rig->lens.far_clip, 2 * near_clip)
                          : widest_plane(&take->lens[GLTF_ZFAR], fmax, warnings);
    const char *const names[] = {zoom == DG_TRACK_HEIGHT ? "lens.height" : "lens.fov_y",
                                 "lens.near_clip", "lens.far_clip"};
    const double values[] = {gltf_fit_zoom(zoom, first_zoom), near_clip, far_clip};
    rig->lens.projection = take->projection;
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

static bool add_sequence(const gltf_take *take, dg_track_id zoom, const char *name,
                         dg_rigfile *into, failure *why) {
    const dg_track_id tracks[] = {DG_TRACK_POSITION, DG_TRACK_ROTATION, zoom};
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(double));
    gltf_fit_cuts(take, cuts);
    dg_sequence_def def = {.cuts = (const double *)cuts->data, .cut_count = cuts->len};
    g_strlcpy(def.name, name, sizeof def.name);
    for (size_t i = 0; i < G_N_ELEMENTS(tracks); i++) {
        GArray *keys = g_array_new(false, false, sizeof(dg_key));
        g_ptr_array_add(owned, keys);
        if (!gltf_fit_track(take, tracks[i], keys, why)) return false;
        def.tracks[tracks[i]] = (dg_track){(const dg_key *)keys->data, keys->len};
        if (!check_room(into, &def, why)) return false;
    }
    dg_error error;
    return dg_rigfile_add_sequence(into, &def, &error) == DG_OK || fail(why, "%s", error.message);
}

bool gltf_add_shot(const gltf_take *take, const char *name, dg_rigfile *into, FILE *warnings,
                   failure *why) {
    dg_track_id zoom =
        take->projection == DG_PROJECTION_ORTHOGRAPHIC ? DG_TRACK_HEIGHT : DG_TRACK_FOV_Y;
    dg_rig_def rig = dg_rig_preset(DG_PRESET_THIRD_PERSON, NULL);
    choose_name(into, has_rig, name, rig.name);
    rig.recipe = DG_RECIPE_SEQUENCE;
    choose_name(into, has_sequence, name, rig.sequence.name);
    if (!set_lens(take, zoom, &rig, warnings, why) ||
        !add_sequence(take, zoom, rig.sequence.name, into, why))
        return false;
    dg_error error;
    return dg_rigfile_add_rig(into, &rig, &error) == DG_OK || fail(why, "%s", error.message);
}
