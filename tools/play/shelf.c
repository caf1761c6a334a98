#include "play/shelf.h"

#include <string.h>

// A setting need not suit every rig, so one that it spoils is left out. So is a name that is taken.
static void offer(shelf *self, dg_rig_def rig) {
    failure unsuited;
    if (rig_choice_tune(self->choice, &rig, &unsuited))
        (void)dg_rigfile_add_rig(self->rigs, &rig, NULL);
}

static dg_status offer_file(shelf *self, const dg_rigfile *file, dg_error *error) {
    dg_status status = DG_OK;
    for (uint32_t i = 0; status == DG_OK && i < dg_rigfile_path_count(file); i++) {
        const dg_path_def *path = dg_path_definition(dg_rigfile_paths(file)[i]);
        if (!dg_rigfile_find_path(self->rigs, path->name))
            status = dg_rigfile_add_path(self->rigs, path, error);
    }
    for (uint32_t i = 0; status == DG_OK && i < dg_rigfile_sequence_count(file); i++) {
        const dg_sequence_def *sequence = dg_sequence_definition(dg_rigfile_sequences(file)[i]);
        if (!dg_rigfile_find_sequence(self->rigs, sequence->name))
            status = dg_rigfile_add_sequence(self->rigs, sequence, error);
    }
    for (uint32_t i = 0; i < dg_rigfile_rig_count(file); i++)
        offer(self, *dg_rigfile_rig_at(file, i));
    // A row goes with its rig, and gives way to an earlier one for the same pair.
    for (uint32_t i = 0; i < dg_rigfile_transition_count(file); i++)
        (void)dg_rigfile_add_transition(self->rigs, &dg_rigfile_transitions(file)[i], NULL);
    return status;
}

static dg_status offer_scene(shelf *self, dg_error *error) {
    const char *text = self->plan->rigs;
    if (!text) {
        for (dg_preset each = 0; each < dg_preset_count(); each++)
            offer(self, dg_rig_preset(each, NULL));
        return DG_OK;
    }
    dg_rigfile *file = NULL;
    dg_status status = dg_rigfile_parse(&file, text, strlen(text), self->plan->name, NULL, error);
    if (status == DG_OK) status = offer_file(self, file, error);
    if (status == DG_OK) self->scene_first = shelf_index(self, dg_rigfile_rig_at(file, 0)->name);
    dg_rigfile_destroy(file);
    return status;
}

bool shelf_open(shelf *out, const rig_watch *source, const scene *plan, failure *why) {
    *out = (shelf){.choice = source->choice, .plan = plan};
    dg_error error;
    if (dg_rigfile_create(&out->rigs, NULL, &error) || offer_file(out, source->file, &error) ||
        offer_scene(out, &error)) {
        shelf_close(out);
        return fail(why, "%s", error.message);
    }
    if (source->choice->source || dg_rigfile_rig_count(out->rigs) == 0) {
        (void)dg_rigfile_add_rig(out->rigs, &source->chosen,
                                 NULL); // A preset that the scene lacks.
        out->chosen = shelf_index(out, source->chosen.name);
    }
    return true;
}

void shelf_close(shelf *unwanted) {
    dg_rigfile_destroy(unwanted->rigs);
    unwanted->rigs = NULL;
}

uint32_t shelf_index(const shelf *self, const char *name) {
    for (uint32_t i = 0; i < dg_rigfile_rig_count(self->rigs); i++)
        if (strcmp(dg_rigfile_rig_at(self->rigs, i)->name, name) == 0) return i;
    return 0;
}

const dg_rig_def *shelf_neighbour(const shelf *self, const char *name, int step) {
    int count = (int)dg_rigfile_rig_count(self->rigs);
    int index = ((int)shelf_index(self, name) + step + count) % count;
    return dg_rigfile_rig_at(self->rigs, (uint32_t)index);
}
