#include "play/rig_list.h"

#include <string.h>

bool rig_watch_open(rig_watch *out, const rig_choice *choice, failure *why) {
    *out = (rig_watch){.choice = choice};
    // Stat the file first, so that a write while it is read is noticed.
    (void)rig_watch_changed(out);
    return rig_watch_reload(out, why);
}

void rig_watch_close(rig_watch *unwanted) {
    dg_rigfile_destroy(unwanted->file);
    unwanted->file = NULL;
}

bool rig_watch_changed(rig_watch *self) {
    const char *path = rig_choice_file(self->choice);
    struct stat now, was = self->seen;
    if (!path || stat(path, &now) != 0) now = (struct stat){0};
    self->seen = now;
    return now.st_ino != was.st_ino || now.st_size != was.st_size ||
           now.st_ctim.tv_sec != was.st_ctim.tv_sec || now.st_ctim.tv_nsec != was.st_ctim.tv_nsec;
}

bool rig_watch_reload(rig_watch *self, failure *why) {
    dg_rigfile *file = NULL;
    dg_rig_def chosen;
    if (!rig_choice_load(self->choice, &file, &chosen, why)) {
        dg_rigfile_destroy(file);
        return false;
    }
    rig_watch_close(self);
    self->file = file;
    self->chosen = chosen;
    return true;
}

/// The index of a rig, or 0 if it has gone.
static uint32_t rig_list_index(const rig_list *self, const char *name) {
    for (uint32_t i = 0; i < dg_rigfile_rig_count(self->rigs); i++)
        if (strcmp(dg_rigfile_rig_at(self->rigs, i)->name, name) == 0) return i;
    return 0;
}

// Skips a rig that the settings make invalid, or whose name is taken.
static void add_rig(rig_list *self, dg_rig_def rig) {
    failure unsuited;
    if (rig_choice_tune(self->choice, &rig, &unsuited))
        (void)dg_rigfile_add_rig(self->rigs, &rig, NULL);
}

static dg_status add_file(rig_list *self, const dg_rigfile *file, dg_error *error) {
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
        add_rig(self, *dg_rigfile_rig_at(file, i));
    // A transition is skipped if its rig was, or if the pair already has one.
    for (uint32_t i = 0; i < dg_rigfile_transition_count(file); i++)
        (void)dg_rigfile_add_transition(self->rigs, &dg_rigfile_transitions(file)[i], NULL);
    return status;
}

static dg_status add_scene(rig_list *self, dg_error *error) {
    const char *text = self->def->rigs;
    if (!text) {
        for (dg_preset each = 0; each < dg_preset_count(); each++)
            add_rig(self, dg_rig_preset(each, NULL));
        return DG_OK;
    }
    dg_rigfile *file = NULL;
    dg_status status = dg_rigfile_parse(&file, text, strlen(text), self->def->name, NULL, error);
    if (status == DG_OK) status = add_file(self, file, error);
    if (status == DG_OK) self->scene_first = rig_list_index(self, dg_rigfile_rig_at(file, 0)->name);
    dg_rigfile_destroy(file);
    return status;
}

bool rig_list_open(rig_list *out, const rig_watch *source, const scene_def *def, failure *why) {
    *out = (rig_list){.choice = source->choice, .def = def};
    dg_error error;
    if (dg_rigfile_create(&out->rigs, NULL, &error) || add_file(out, source->file, &error) ||
        add_scene(out, &error)) {
        rig_list_close(out);
        return fail(why, "%s", error.message);
    }
    if (source->choice->source || dg_rigfile_rig_count(out->rigs) == 0) {
        (void)dg_rigfile_add_rig(out->rigs, &source->chosen,
                                 NULL); // A preset that the scene lacks.
        out->chosen = rig_list_index(out, source->chosen.name);
    }
    return true;
}

void rig_list_close(rig_list *unwanted) {
    dg_rigfile_destroy(unwanted->rigs);
    unwanted->rigs = NULL;
}

const dg_rig_def *rig_list_neighbour(const rig_list *self, const char *name, int step) {
    int count = (int)dg_rigfile_rig_count(self->rigs);
    int index = ((int)rig_list_index(self, name) + step + count) % count;
    return dg_rigfile_rig_at(self->rigs, (uint32_t)index);
}
