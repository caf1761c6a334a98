#include "play/rig_watch.h"

bool rig_watch_open(rig_watch *out, const rig_choice *choice, failure *why) {
    *out = (rig_watch){.choice = choice};
    // Looking first means that a write during the reading is noticed.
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
