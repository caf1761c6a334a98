#include "cli/repertoire.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool repertoire_open(repertoire *out, const rig_choice *choice, failure *why) {
    *out = (repertoire){.choice = choice};
    return rig_choice_load(choice, &out->file, &out->live, why);
}

void repertoire_close(repertoire *unwanted) { dg_rigfile_destroy(unwanted->file); }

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

bool repertoire_create_director(const repertoire *rigs, dg_director **out, failure *why) {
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

static bool add_rig(const repertoire *rigs, dg_director *director, const char *name, dg_rig_id *id,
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
static const char *proper_name(const repertoire *rigs, const char *name) {
    dg_rig_def own;
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++) {
        if (strcasecmp(name, dg_preset_name(preset)) == 0 &&
            dg_rigfile_find_rig(rigs->file, name, &own, NULL) != DG_OK)
            return dg_preset_name(preset);
    }
    return name;
}

bool repertoire_change(repertoire *rigs, dg_director *director, const char *name, failure *why) {
    name = proper_name(rigs, name);
    if (strcmp(name, rigs->live.name) == 0) return true;
    if (dg_director_find_rig(director, name, &rigs->live_id) != DG_OK &&
        !add_rig(rigs, director, name, &rigs->live_id, why))
        return false;
    (void)dg_director_get_rig(director, rigs->live_id, &rigs->live);
    return true;
}
