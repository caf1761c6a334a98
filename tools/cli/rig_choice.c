#include "cli/rig_choice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

const char *store_setting(void *member, const char *value) {
    setting_list *list = member;
    if (!strchr(value, '=')) return "FIELD=VALUE, such as orbit.distance=5";
    if (list->count == MAX_SETTINGS) return "one of at most 1024 settings";
    list->items[list->count++] = value;
    return NULL;
}

const cli_option RIG_OPTIONS[] = {
    {"rig", "PRESET|FILE", "The camera. The default is third-person.", store_text,
     offsetof(rig_choice, source)},
    {"rig-name", "NAME", "Which of the file's rigs. The default is its first.", store_text,
     offsetof(rig_choice, name)},
    {"set", "FIELD=VALUE", "Change a field, as in lens.fov_y=70deg. Repeatable.", store_setting,
     offsetof(rig_choice, settings)},
    {0},
};

const char *rig_choice_file(const rig_choice *choice) {
    const char *source = choice->source;
    dg_preset preset = 0;
    if (!source || dg_preset_find(source, &preset, NULL) == DG_OK) return NULL;
    // A bare word that names nothing is more likely a misspelt preset than a missing file.
    return strpbrk(source, "./") || access(source, F_OK) == 0 ? source : NULL;
}

static bool load_preset(const rig_choice *choice, dg_rig_def *out, failure *why) {
    dg_preset preset = DG_PRESET_THIRD_PERSON;
    dg_error error;
    if (choice->source && dg_preset_find(choice->source, &preset, &error) != DG_OK)
        return fail(why, "--rig: %s", error.message);
    if (choice->name) return fail(why, "--rig-name picks from a file, but --rig names none");
    *out = dg_rig_preset(preset, NULL);
    return true;
}

static bool load_file(const char *path, const char *name, dg_rigfile **file, dg_rig_def *out,
                      failure *why) {
    dg_error error;
    if (dg_rigfile_load(file, path, NULL, &error) != DG_OK) return fail(why, "%s", error.message);
    dg_status status =
        dg_rigfile_find_rig(*file, name ? name : dg_rigfile_rig_at(*file, 0)->name, out, &error);
    return status == DG_OK || fail(why, "%s: %s", path, error.message);
}

bool rig_choice_tune(const rig_choice *choice, dg_rig_def *rig, failure *why) {
    const setting_list *settings = &choice->settings;
    dg_error error;
    for (size_t i = 0; i < settings->count; i++) {
        const char *setting = settings->items[i], *equals = strchr(setting, '=');
        char field[DG_ERROR_MESSAGE_SIZE];
        snprintf(field, sizeof field, "%.*s", (int)(equals - setting), setting);
        if (dg_rig_set_text(rig, field, equals + 1, &error) != DG_OK)
            return fail(why, "--set: %s", error.message);
    }
    return dg_rig_validate(rig, &error) == DG_OK || fail(why, "--set: %s", error.message);
}

bool rig_choice_load(const rig_choice *choice, dg_rigfile **file, dg_rig_def *out, failure *why) {
    const char *path = rig_choice_file(choice);
    bool loaded =
        path ? load_file(path, choice->name, file, out, why) : load_preset(choice, out, why);
    return loaded && rig_choice_tune(choice, out, why);
}

bool run_rigs_open(run_rigs *out, const rig_choice *choice, failure *why) {
    *out = (run_rigs){.choice = choice};
    return rig_choice_load(choice, &out->file, &out->live, why);
}

void run_rigs_close(run_rigs *unwanted) { dg_rigfile_destroy(unwanted->file); }

static bool set_transitions(const dg_rigfile *file, dg_director *director, failure *why) {
    uint32_t count = dg_rigfile_transition_count(file);
    if (count == 0) return true;
    dg_transition_rule *rules = calloc(count, sizeof *rules);
    if (!rules) return fail(why, "there is not enough memory for the transitions");
    for (uint32_t i = 0; i < count; i++) {
        rules[i] = dg_rigfile_transitions(file)[i];
        // A route cannot adopt a suggested aim, which would then show for just one frame.
        rules[i].transition.handover = DG_HANDOVER_NONE;
    }
    dg_error error;
    dg_status status = dg_director_set_transitions(director, rules, count, &error);
    free(rules);
    return status == DG_OK || fail(why, "%s", error.message);
}

bool run_rigs_create_director(const run_rigs *rigs, dg_director **out, failure *why) {
    dg_director_config config = dg_director_config_default();
    // The same run then writes the same trace.
    config.identity = 1;
    config.max_rigs = dg_rigfile_rig_count(rigs->file) + (uint32_t)dg_preset_count();
    config.max_transition_rules += dg_rigfile_transition_count(rigs->file);
    dg_error error;
    if (dg_director_create(out, &rigs->live, &config, &error) != DG_OK)
        return fail(why, "%s", error.message);
    return set_transitions(rigs->file, *out, why);
}

static bool add_rig(const run_rigs *rigs, dg_director *director, const char *name, dg_rig_id *id,
                    failure *why) {
    dg_rig_def rig;
    dg_error error;
    failure cause;
    if (dg_rigfile_find_rig_or_preset(rigs->file, name, &rig, &error) != DG_OK)
        return fail(why, "%s", error.message);
    if (!rig_choice_tune(rigs->choice, &rig, &cause))
        return fail(why, "the rig '%s': %s", name, cause.message);
    return dg_director_add_rig(director, &rig, id, &error) == DG_OK ||
           fail(why, "%s", error.message);
}

/// A preset may be in any letter case. The name of a file's rig is exact.
static const char *proper_name(const run_rigs *rigs, const char *name) {
    dg_rig_def own;
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        if (strcasecmp(name, dg_preset_name(preset)) == 0 &&
            dg_rigfile_find_rig(rigs->file, name, &own, NULL) != DG_OK)
            return dg_preset_name(preset);
    }
    return name;
}

bool run_rigs_change(run_rigs *rigs, dg_director *director, const char *name, failure *why) {
    name = proper_name(rigs, name);
    if (strcmp(name, rigs->live.name) == 0) return true;
    if (dg_director_find_rig(director, name, &rigs->live_id) != DG_OK &&
        !add_rig(rigs, director, name, &rigs->live_id, why))
        return false;
    (void)dg_director_get_rig(director, rigs->live_id, &rigs->live);
    return true;
}
