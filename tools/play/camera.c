#include "play/camera.h"

bool camera_open(camera *self, const dg_rigfile *rigs, const char *name, uint64_t view_id,
                 failure *why) {
    dg_director_config config = dg_director_config_default();
    config.view_id = view_id;
    config.max_records = 1; // For the overlay.
    camera opened = {.view_id = view_id};
    dg_error error;
    if (dg_rigfile_find_rig(rigs, name, &opened.rig, &error) ||
        dg_rigfile_create_director(&opened.director, rigs, name, &config, &error))
        return fail(why, "%s", error.message);
    camera_close(self);
    *self = opened;
    return true;
}

void camera_close(camera *unwanted) {
    dg_director_destroy(unwanted->director);
    *unwanted = (camera){0};
}

bool camera_edit(camera *self, const dg_rigfile *rigs) {
    dg_director *director = self->director;
    for (uint32_t i = 0; i < dg_rigfile_rig_count(rigs); i++) {
        const dg_rig_def *rig = dg_rigfile_rig_at(rigs, i);
        dg_rig_id id = 0;
        dg_status status = dg_director_find_rig(director, rig->name, &id) == DG_OK
                               ? dg_director_edit_rig(director, id, rig, NULL, NULL)
                               : dg_director_add_rig(director, rig, &id, NULL);
        if (status != DG_OK) return false;
    }
    return dg_director_set_transitions(director, dg_rigfile_transitions(rigs),
                                       dg_rigfile_transition_count(rigs), NULL) == DG_OK;
}

void camera_choose(camera *self, const dg_rig_def *rig) { self->rig = *rig; }

void camera_update(camera *self, const dg_frame *frame) {
    // Asking again for the live shot changes nothing. A lock-on takes the first NPC.
    bool locks = self->rig.recipe == DG_RECIPE_LOCK_ON && frame->target_count > 1;
    dg_request request = {.roles.look_at = locks ? frame->targets[1].id : 0};
    (void)dg_director_find_rig(self->director, self->rig.name, &request.rig);
    (void)dg_director_set_base(self->director, &request);

    // A failure leaves the last good shot in the sample.
    self->failed = dg_director_update(self->director, frame, &self->sample) != DG_OK;
    if (!self->failed) self->viewport = frame->viewport;
    self->has_sample |= !self->failed;
}
