// Hands a whole file to a new director.
#include "rigfile/file.h"

#include <string.h>

// Adds a rig or a preset, unless the director has it.
static dg_status provide_rig(dg_director *director, const dg_rigfile *file, const char *name) {
    dg_rig_id id;
    if (dg_director_find_rig(director, name, &id) == DG_OK) return DG_OK;
    dg_rig_def rig;
    dg_status status = dg_rigfile_find_rig_or_preset(file, name, &rig, NULL);
    return status == DG_OK ? dg_director_add_rig(director, &rig, &id, NULL) : status;
}

static bool is_in_table(const dg_rigfile *file, const char *name) {
    for (uint32_t i = 0; i < file->transition_count; i++) {
        const dg_transition_rule *rule = &file->transitions[i];
        if (strcmp(rule->from, name) == 0 || strcmp(rule->to, name) == 0) return true;
    }
    return false;
}

static dg_status fill_director(dg_director *director, const dg_rigfile *file) {
    for (uint32_t i = 0; i < file->rig_count; i++)
        DG_TRY(provide_rig(director, file, file->rigs[i].name));
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        const char *name = dg_preset_name(preset);
        if (is_in_table(file, name)) DG_TRY(provide_rig(director, file, name));
    }
    return dg_director_set_transitions(director, file->transitions, file->transition_count, NULL);
}

static uint32_t grown(uint32_t capacity, uint32_t more) {
    return capacity > UINT32_MAX - more ? UINT32_MAX : capacity + more;
}

static dg_status create_file_director(dg_director **out, const dg_rigfile *file,
                                      const char *first_rig, const dg_director_config *config) {
    if (dg_is_null("out", out)) return DG_ERROR_ARGUMENT;
    if (dg_rigfile_check_has_rigs(file) != DG_OK) return DG_ERROR_ARGUMENT;
    dg_rig_def rig;
    const char *name = first_rig ? first_rig : file->rigs[0].name;
    DG_TRY(dg_rigfile_find_rig_or_preset(file, name, &rig, NULL));
    // A config of another layout may be too short to copy.
    if (config && config->layout_version != DG_LAYOUT_VERSION) {
        return dg_report_about(DG_ERROR_VERSION, "layout_version",
                               "layout_version is not the library's");
    }
    dg_director_config roomy = config ? *config : dg_director_config_default();
    roomy.max_rigs = grown(roomy.max_rigs, file->rig_count + (uint32_t)dg_preset_count());
    roomy.max_transition_rules = grown(roomy.max_transition_rules, file->transition_count);

    dg_director *director = NULL;
    dg_status status = dg_director_create_with(&director, &rig, &roomy, NULL);
    if (status == DG_OK) status = fill_director(director, file);
    if (status == DG_OK) *out = director;
    if (status != DG_OK) dg_director_destroy(director);
    return status;
}

dg_status dg_rigfile_create_director(dg_director **out, const dg_rigfile *file,
                                     const char *first_rig, const dg_director_config *config,
                                     dg_error *error) {
    return dg_end_call(error, create_file_director(out, file, first_rig, config));
}
