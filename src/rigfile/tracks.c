// A file's paths and sequences: prepared, with different names, and in the file's space.
#include "rigfile/file.h"

#include <stdlib.h>
#include <string.h>

uint32_t dg_rigfile_path_count(const dg_rigfile *file) { return file ? file->path_count : 0; }

uint32_t dg_rigfile_sequence_count(const dg_rigfile *file) {
    return file ? file->sequence_count : 0;
}

const dg_path *const *dg_rigfile_paths(const dg_rigfile *file) {
    return file ? (const dg_path *const *)file->paths : NULL;
}

const dg_sequence *const *dg_rigfile_sequences(const dg_rigfile *file) {
    return file ? (const dg_sequence *const *)file->sequences : NULL;
}

const dg_path *dg_rigfile_find_path(const dg_rigfile *file, const char *name) {
    for (uint32_t i = 0; name && i < dg_rigfile_path_count(file); i++) {
        if (strcmp(dg_path_definition(file->paths[i])->name, name) == 0) return file->paths[i];
    }
    return NULL;
}

const dg_sequence *dg_rigfile_find_sequence(const dg_rigfile *file, const char *name) {
    for (uint32_t i = 0; name && i < dg_rigfile_sequence_count(file); i++) {
        const dg_sequence *sequence = file->sequences[i];
        if (strcmp(dg_sequence_definition(sequence)->name, name) == 0) return sequence;
    }
    return NULL;
}

static dg_status check_newcomer(const dg_rigfile *file, const char *kind, const char *name,
                                const dg_space *space, bool is_taken) {
    if (is_taken) {
        return dg_report_about(DG_ERROR_DUPLICATE, "name", "the file already has a %s '%s'", kind,
                               name);
    }
    const dg_space *own = &file->space;
    if (space->right == own->right && space->up == own->up && space->forward == own->forward &&
        space->units_per_meter == own->units_per_meter) {
        return dg_rigfile_check_name(name);
    }
    return dg_report_about(DG_ERROR_ARGUMENT, "space", "the %s '%s' is not in the file's space",
                           kind, name);
}

static dg_status keep_path(dg_rigfile *file, dg_path *path) {
    const dg_path_def *def = dg_path_definition(path);
    bool is_taken = dg_rigfile_find_path(file, def->name) != NULL;
    dg_status status = check_newcomer(file, "path", def->name, &def->space, is_taken);
    if (status != DG_OK) return status;
    if (file->path_count == DG_RIGFILE_MAX_PATHS) {
        return dg_report_about(DG_ERROR_CAPACITY, "paths", "there are more than %d paths",
                               DG_RIGFILE_MAX_PATHS);
    }
    dg_path **paths = realloc(file->paths, (file->path_count + 1) * sizeof(dg_path *));
    if (!paths) return dg_report_memory();
    paths[file->path_count++] = path;
    file->paths = paths;
    return DG_OK;
}

// A prepared point can take 3 kB, where its text took 8 bytes or an alias none.
static dg_status check_point_count(const dg_rigfile *file, uint64_t count) {
    for (uint32_t i = 0; i < file->path_count; i++) {
        count += dg_path_definition(file->paths[i])->point_count;
    }
    if (count <= DG_RIGFILE_MAX_PATH_POINTS) return DG_OK;
    return dg_report_about(DG_ERROR_CAPACITY, "paths",
                           "the paths have more than %d points together",
                           DG_RIGFILE_MAX_PATH_POINTS);
}

dg_status dg_rigfile_add_path(dg_rigfile *file, const dg_path_def *def, dg_error *error) {
    if (dg_is_null("file", file)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_path *path = NULL;
    dg_status status = check_point_count(file, def ? def->point_count : 0);
    if (status == DG_OK) status = dg_path_create(&path, def, NULL, NULL);
    if (status == DG_OK) status = keep_path(file, path);
    if (status != DG_OK) dg_path_destroy(path);
    return dg_end_call(error, status);
}

static dg_status keep_sequence(dg_rigfile *file, dg_sequence *sequence) {
    const dg_sequence_def *def = dg_sequence_definition(sequence);
    bool is_taken = dg_rigfile_find_sequence(file, def->name) != NULL;
    dg_status status = check_newcomer(file, "sequence", def->name, &def->space, is_taken);
    if (status == DG_OK && def->path[0]) status = dg_rigfile_check_name(def->path);
    if (status != DG_OK) return status;
    if (file->sequence_count == DG_RIGFILE_MAX_SEQUENCES) {
        return dg_report_about(DG_ERROR_CAPACITY, "sequences", "there are more than %d sequences",
                               DG_RIGFILE_MAX_SEQUENCES);
    }
    dg_sequence **sequences =
        realloc(file->sequences, (file->sequence_count + 1) * sizeof(dg_sequence *));
    if (!sequences) return dg_report_memory();
    sequences[file->sequence_count++] = sequence;
    file->sequences = sequences;
    return DG_OK;
}

dg_status dg_rigfile_add_sequence(dg_rigfile *file, const dg_sequence_def *def, dg_error *error) {
    if (dg_is_null("file", file)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_sequence *sequence = NULL;
    dg_status status = dg_sequence_create(&sequence, def, NULL, NULL);
    if (status == DG_OK) status = keep_sequence(file, sequence);
    if (status != DG_OK) dg_sequence_destroy(sequence);
    return dg_end_call(error, status);
}
