// A loaded file: valid rigs, transitions, paths and sequences, each with a name of its own and in
// the file's space.
#include "rigfile/file.h"

#include "base/space.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 8 };

dg_status dg_rigfile_create(dg_rigfile **out, const dg_space *space, dg_error *error) {
    if (dg_is_null("out", out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = dg_check_stated_space(space);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_rigfile *file = malloc(sizeof *file);
    if (!file) return dg_end_call(error, dg_report_memory());
    *file = (dg_rigfile){.space = space ? *space : dg_space_default()};
    *out = file;
    return DG_OK;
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

// The file's own rig with this name, or NULL.
static const dg_rig_def *rig_named(const dg_rigfile *file, const char *name) {
    for (uint32_t i = 0; i < dg_rigfile_rig_count(file); i++) {
        if (strcmp(file->rigs[i].name, name) == 0) return &file->rigs[i];
    }
    return NULL;
}

dg_status dg_rigfile_find_rig(const dg_rigfile *file, const char *name, dg_rig_def *out,
                              dg_error *error) {
    if (dg_is_null("file", file) || dg_is_null("name", name) || dg_is_null("out", out))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    const dg_rig_def *rig = rig_named(file, name);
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

dg_status dg_rigfile_check_count(const char *section, size_t count, size_t most) {
    if (count <= most) return DG_OK;
    return dg_report_about(DG_ERROR_CAPACITY, section, "there are more than %zu %s", most, section);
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
    if (status == DG_OK && rig_named(file, copy.name)) {
        status = dg_report_about(DG_ERROR_DUPLICATE, "name", "the file already has a rig '%s'",
                                 copy.name);
    }
    if (status == DG_OK)
        status = dg_rigfile_check_count("rigs", file->rig_count + 1, DG_RIGFILE_MAX_RIGS);
    if (status == DG_OK) status = make_room_for_rig(file);
    if (status == DG_OK) file->rigs[file->rig_count++] = copy;
    return dg_end_call(error, status);
}

// The names that a transition or a host may use: a file's rigs, and then the presets.

// A name's letters in lower case, with a 0 before the first and after the last.
static int letter_at(const char *name, size_t index) {
    int c = index > 0 ? name[index - 1] : 0;
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Dice's coefficient: the share of their pairs of neighbouring letters that two names have in
// common. It tolerates a typo, a missing word and words in another order.
static double name_similarity(const char *typed, const char *known) {
    size_t typed_pairs = strlen(typed) + 1, known_pairs = strlen(known) + 1, shared = 0;
    bool used[DG_NAME_SIZE] = {false};
    for (size_t i = 0; i < typed_pairs; i++) {
        for (size_t j = 0; j < known_pairs; j++) {
            if (used[j] || letter_at(typed, i) != letter_at(known, j) ||
                letter_at(typed, i + 1) != letter_at(known, j + 1)) {
                continue;
            }
            used[j] = true;
            shared++;
            break;
        }
    }
    return 2 * (double)shared / (double)(typed_pairs + known_pairs);
}

static const char *nearest_name(const dg_rigfile *file, const char *typed) {
    uint32_t rig_count = dg_rigfile_rig_count(file);
    const char *nearest = "";
    double best = -1;
    for (uint32_t i = 0; i < rig_count + (uint32_t)dg_preset_count(); i++) {
        const char *known =
            i < rig_count ? file->rigs[i].name : dg_preset_name((dg_preset)(i - rig_count));
        double score = name_similarity(typed, known);
        if (score <= best) continue;
        best = score;
        nearest = known;
    }
    return nearest;
}

// U+0300 to U+033F, as in names that come from macOS. They look the same as the whole letters.
static bool has_combining_accent(const char *name) { return strchr(name, '\xCC') != NULL; }

dg_status dg_rigfile_find_rig_or_preset(const dg_rigfile *file, const char *name, dg_rig_def *out,
                                        dg_error *error) {
    if (dg_is_null("name", name) || dg_is_null("out", out))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    if (rig_named(file, name))
        return dg_end_call(error, dg_rigfile_find_rig(file, name, out, NULL));
    dg_preset preset;
    if (dg_preset_find(name, &preset, NULL) == DG_OK) {
        return dg_end_call(error, dg_rig_init(out, preset, file ? &file->space : NULL));
    }
    const char *nearest = nearest_name(file, name);
    dg_report_about(DG_ERROR_NOT_FOUND, "name", "unknown rig or preset '%.64s'; did you mean '%s'?",
                    name, nearest);
    if (has_combining_accent(name) != has_combining_accent(nearest)) {
        dg_report_more(" (Only one of them stores an accent apart from its letter.)");
    }
    return dg_end_call(error, DG_ERROR_NOT_FOUND);
}

dg_status dg_rigfile_check_end(const dg_rigfile *file, const char *member, const char *name) {
    if (strcmp(name, "*") == 0) return DG_OK;
    dg_rig_def rig;
    dg_status status = dg_rigfile_find_rig_or_preset(file, name, &rig, NULL);
    if (status == DG_OK) return DG_OK;
    dg_report_more(" (\"*\" stands for any rig.)");
    dg_report_field(member);
    return status;
}

uint32_t dg_rigfile_transition_count(const dg_rigfile *file) {
    return file ? file->transition_count : 0;
}

const dg_transition_rule *dg_rigfile_transitions(const dg_rigfile *file) {
    return file ? file->transitions : NULL;
}

uint32_t dg_rigfile_find_pair(const dg_rigfile *file, const dg_transition_rule *rule) {
    for (uint32_t i = 0; i < file->transition_count; i++) {
        const dg_transition_rule *row = &file->transitions[i];
        if (strcmp(row->from, rule->from) == 0 && strcmp(row->to, rule->to) == 0) return i;
    }
    return file->transition_count;
}

static dg_status check_rule(const dg_rigfile *file, const dg_transition_rule *rule) {
    DG_TRY(dg_rigfile_check_name(rule->from));
    DG_TRY(dg_rigfile_check_name(rule->to));
    DG_TRY(dg_rigfile_check_end(file, "from", rule->from));
    DG_TRY(dg_rigfile_check_end(file, "to", rule->to));
    DG_TRY(dg_transition_validate(&rule->transition, NULL));
    if (dg_rigfile_find_pair(file, rule) == file->transition_count) return DG_OK;
    return dg_report_about(DG_ERROR_DUPLICATE, "rule",
                           "there is already a transition from '%s' to '%s'", rule->from, rule->to);
}

dg_status dg_rigfile_add_transition(dg_rigfile *file, const dg_transition_rule *rule,
                                    dg_error *error) {
    if (dg_is_null("file", file) || dg_is_null("rule", rule))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_status status = check_rule(file, rule);
    if (status == DG_OK)
        status = dg_rigfile_check_count("transitions", file->transition_count + 1,
                                        DG_RIGFILE_MAX_TRANSITIONS);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_transition_rule *rows =
        realloc(file->transitions, (file->transition_count + 1) * sizeof *rows);
    if (!rows) return dg_end_call(error, dg_report_memory());
    rows[file->transition_count++] = *rule;
    file->transitions = rows;
    return DG_OK;
}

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

static dg_status check_name_and_space(const dg_rigfile *file, const char *kind, const char *name,
                                      const dg_space *space, bool is_taken) {
    if (is_taken) {
        return dg_report_about(DG_ERROR_DUPLICATE, "name", "the file already has a %s '%s'", kind,
                               name);
    }
    if (dg_space_equal(space, &file->space)) return dg_rigfile_check_name(name);
    return dg_report_about(DG_ERROR_ARGUMENT, "space", "the %s '%s' is not in the file's space",
                           kind, name);
}

static dg_status keep_path(dg_rigfile *file, dg_path *path) {
    const dg_path_def *def = dg_path_definition(path);
    bool is_taken = dg_rigfile_find_path(file, def->name) != NULL;
    DG_TRY(check_name_and_space(file, "path", def->name, &def->space, is_taken));
    DG_TRY(dg_rigfile_check_count("paths", file->path_count + 1, DG_RIGFILE_MAX_PATHS));
    dg_path **paths = realloc(file->paths, (file->path_count + 1) * sizeof(dg_path *));
    if (!paths) return dg_report_memory();
    paths[file->path_count++] = path;
    file->paths = paths;
    return DG_OK;
}

// Points are limited because a prepared one can take 3 kB, from only 8 bytes of text.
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
    DG_TRY(check_name_and_space(file, "sequence", def->name, &def->space, is_taken));
    if (def->path[0]) DG_TRY(dg_rigfile_check_name(def->path));
    DG_TRY(dg_rigfile_check_count("sequences", file->sequence_count + 1, DG_RIGFILE_MAX_SEQUENCES));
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
