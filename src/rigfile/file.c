// The loaded file: a list of valid rigs with different names.
#include "rigfile/file.h"

#include "rigfile/stated_space.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 8 };

static dg_status create_rigfile(dg_rigfile **out, const dg_space *space) {
    if (dg_is_null("out", out)) return DG_ERROR_ARGUMENT;
    dg_status status = dg_check_stated_space(space);
    if (status != DG_OK) return status;
    dg_rigfile *file = malloc(sizeof *file);
    if (!file) return dg_report_memory();
    *file = (dg_rigfile){.space = space ? *space : dg_space_default()};
    *out = file;
    return DG_OK;
}

dg_status dg_rigfile_create(dg_rigfile **out, const dg_space *space, dg_error *error) {
    return dg_end_call(error, create_rigfile(out, space));
}

void dg_rigfile_destroy(dg_rigfile *file) {
    if (!file) return;
    for (uint32_t i = 0; i < file->path_count; i++) dg_path_destroy(file->paths[i]);
    for (uint32_t i = 0; i < file->sequence_count; i++) dg_sequence_destroy(file->sequences[i]);
    free(file->paths);
    free(file->sequences);
    free(file->rigs);
    free(file->transitions);
    free(file);
}

uint32_t dg_rigfile_rig_count(const dg_rigfile *file) { return file ? file->rig_count : 0; }

const dg_rig_def *dg_rigfile_rig_at(const dg_rigfile *file, uint32_t index) {
    return index < dg_rigfile_rig_count(file) ? &file->rigs[index] : NULL;
}

const dg_rig_def *dg_rigfile_rig_named(const dg_rigfile *file, const char *name) {
    for (uint32_t i = 0; i < dg_rigfile_rig_count(file); i++) {
        if (strcmp(file->rigs[i].name, name) == 0) return &file->rigs[i];
    }
    return NULL;
}

dg_status dg_rigfile_find_rig(const dg_rigfile *file, const char *name, dg_rig_def *out,
                              dg_error *error) {
    if (dg_is_null("file", file) || dg_is_null("name", name) || dg_is_null("out", out))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    const dg_rig_def *rig = dg_rigfile_rig_named(file, name);
    if (rig) {
        *out = *rig;
        return DG_OK;
    }
    dg_report_about(DG_ERROR_NOT_FOUND, "name", "unknown rig '%.64s'", name);
    for (uint32_t i = 0; i < file->rig_count && i < MOST_NAMES_LISTED; i++) {
        dg_report_more("%s'%s'", i == 0 ? "; the file has " : ", ", file->rigs[i].name);
    }
    if (file->rig_count > MOST_NAMES_LISTED) dg_report_more(" and more");
    return dg_end_call(error, DG_ERROR_NOT_FOUND);
}

dg_status dg_rigfile_check_name(const char *name) {
    // The core checks any name that is given to a field, and allocates nothing to do so.
    dg_rig_def probe = {.space = dg_space_default()};
    size_t length = 0;
    while (length < DG_NAME_SIZE && name[length]) length++;
    if (length > 0 && length < DG_NAME_SIZE &&
        dg_rig_set_string(&probe, "rail.path", name, NULL) == DG_OK)
        return DG_OK;
    dg_report_about(DG_ERROR_ARGUMENT, "name",
                    "a name must be 1 to %d bytes of UTF-8, with no control characters",
                    DG_NAME_SIZE - 1);

    return DG_ERROR_ARGUMENT;
}

dg_status dg_rigfile_check_has_rigs(const dg_rigfile *file) {
    if (dg_is_null("file", file)) return DG_ERROR_ARGUMENT;
    return file->rig_count ? DG_OK : dg_report_about(DG_ERROR_ARGUMENT, "file", "file has no rigs");
}

dg_status dg_rigfile_check_rig_count(size_t count) {
    if (count <= DG_RIGFILE_MAX_RIGS) return DG_OK;
    return dg_report_about(DG_ERROR_CAPACITY, "rigs", "there are more than %d rigs",
                           DG_RIGFILE_MAX_RIGS);
}

static dg_status make_room_for_rig(dg_rigfile *file) {
    if (file->rig_count < file->rig_capacity) return DG_OK;
    uint32_t capacity = file->rig_capacity > 0 ? 2 * file->rig_capacity : 4;
    dg_rig_def *rigs = realloc(file->rigs, capacity * sizeof *rigs);
    if (!rigs) return dg_report_memory();
    file->rigs = rigs;
    file->rig_capacity = capacity;
    return DG_OK;
}

dg_status dg_rigfile_add_rig(dg_rigfile *file, const dg_rig_def *rig, dg_error *error) {
    if (dg_is_null("file", file) || dg_is_null("rig", rig))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    // Copied first, since `rig` may be one of the file's own.
    dg_rig_def copy = *rig;
    dg_status status = dg_rig_convert(&copy, &file->space, NULL);
    // Rounding in other units can make two values equal that must differ.
    if (status == DG_OK) status = dg_rig_validate(&copy, NULL);
    if (status == DG_OK) status = dg_rigfile_check_name(copy.name);
    if (status == DG_OK && dg_rigfile_rig_named(file, copy.name)) {
        status = dg_report_about(DG_ERROR_DUPLICATE, "name", "the file already has a rig '%s'",
                                 copy.name);
    }
    if (status == DG_OK) status = dg_rigfile_check_rig_count(file->rig_count + 1);
    if (status == DG_OK) status = make_room_for_rig(file);
    if (status == DG_OK) file->rigs[file->rig_count++] = copy;
    return dg_end_call(error, status);
}
