#include "cli/rig_choice.h"

#include <stdio.h>
#include <string.h>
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
