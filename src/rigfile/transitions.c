// A file's table of transitions: valid rows, each for another pair of names.
#include "rigfile/file.h"

#include <stdlib.h>
#include <string.h>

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
    dg_status status = dg_rigfile_check_name(rule->from);
    if (status == DG_OK) status = dg_rigfile_check_name(rule->to);
    if (status == DG_OK) status = dg_rigfile_check_end(file, "from", rule->from);
    if (status == DG_OK) status = dg_rigfile_check_end(file, "to", rule->to);
    if (status == DG_OK) status = dg_transition_validate(&rule->transition, NULL);
    if (status != DG_OK || dg_rigfile_find_pair(file, rule) == file->transition_count)
        return status;
    return dg_report_about(DG_ERROR_DUPLICATE, "rule",
                           "there is already a transition from '%s' to '%s'", rule->from, rule->to);
}

static dg_status add_file_transition(dg_rigfile *file, const dg_transition_rule *rule) {
    if (dg_is_null("file", file) || dg_is_null("rule", rule)) return DG_ERROR_ARGUMENT;
    dg_status status = check_rule(file, rule);
    if (status != DG_OK) return status;
    if (file->transition_count == DG_RIGFILE_MAX_TRANSITIONS) {
        return dg_report_about(DG_ERROR_CAPACITY, "transitions",
                               "there are more than %d transitions", DG_RIGFILE_MAX_TRANSITIONS);
    }
    dg_transition_rule *rows =
        realloc(file->transitions, (file->transition_count + 1) * sizeof *rows);
    if (!rows) return dg_report_memory();
    rows[file->transition_count++] = *rule;
    file->transitions = rows;
    return DG_OK;
}

dg_status dg_rigfile_add_transition(dg_rigfile *file, const dg_transition_rule *rule,
                                    dg_error *error) {
    return dg_end_call(error, add_file_transition(file, rule));
}
