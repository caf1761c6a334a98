// Opening and closing a game, and going from scene to scene.
#include "play/commands.h"

#include <string.h>

#define NOTICE_SECONDS 5

void game_notify(game *self, const char *news) {
    fail(&self->notice, "%s", news);
    self->notice_time = NOTICE_SECONDS;
}

void game_respawn(game *self) {
    uint64_t tick = self->cast.tick;
    cast_enter(&self->cast, &self->stage, self->plan->drives);
    self->cast.tick += tick;
    self->flies = self->stage.start.flies;
    controls_reset(&self->controls, &self->cameras[MAIN_CAMERA], &self->cast.now[0]);
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++)
        if (game_uses(self, i)) (void)dg_director_cut(self->cameras[i].director);
}

// The options choose the first rig, and a scene that has its own starts on the first of those.
static const char *opening_rig(const game *self, const shelf *rigs) {
    bool takes_own = self->plan && rigs->plan->rigs;
    return dg_rigfile_rig_at(rigs->rigs, takes_own ? rigs->scene_first : rigs->chosen)->name;
}

bool game_enter(game *self, const scene *plan, failure *why) {
    shelf rigs;
    stage set;
    if (!shelf_open(&rigs, &self->watch, plan, why)) return false;
    if (!stage_open(&set, plan, &self->choice->level, why) ||
        !camera_open(&self->cameras[MAIN_CAMERA], rigs.rigs, opening_rig(self, &rigs),
                     ++self->last_view_id, why)) {
        stage_close(&set);
        shelf_close(&rigs);
        return false;
    }
    camera_close(&self->cameras[SECOND_CAMERA]);
    camera_close(&self->cameras[DEBUG_CAMERA]);
    stage_close(&self->stage);
    shelf_close(&self->shelf);
    self->plan = plan;
    self->stage = set;
    self->stage_revision++;
    self->shelf = rigs;
    self->culling_is_frozen = false;
    game_respawn(self);
    game_notify(self, plan->hint);
    return true;
}

bool game_open(game *out, const game_choice *choice, failure *why) {
    memset(out, 0, sizeof *out);
    out->choice = choice;
    out->shows_help = true;
    const scene *plan = choice->level.path ? &LEVEL_SCENE : scene_at(0);
    return (!choice->scene || scene_find(choice->scene, &plan, why)) &&
           rig_watch_open(&out->watch, &choice->rig, why) && game_enter(out, plan, why);
}

bool game_close(game *unwanted, failure *why) {
    bool ok = !unwanted->recorder.is_recording ||
              recorder_finish(&unwanted->recorder, unwanted->choice->report, why);
    for (int i = 0; i < CAMERA_COUNT; i++) camera_close(&unwanted->cameras[i]);
    shelf_close(&unwanted->shelf);
    rig_watch_close(&unwanted->watch);
    stage_close(&unwanted->stage);
    return ok;
}
