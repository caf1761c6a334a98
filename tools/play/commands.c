#include "play/commands.h"

#include "play/caving.h"

#define SHAKE_STRENGTH 1.0f

static bool toggle_recording(game *self, failure *why) {
    recorder *take = &self->recorder;
    if (take->is_recording) {
        failure news;
        if (!recorder_finish(take, self->choice->report, why)) return false;
        fail(&news, "Saved %s. The terminal has the command that replays it.",
             take->paths[TAKE_ROUTE]);
        game_notify(self, news.message);
        return true;
    }
    if (!recorder_start(take, self->choice->folder, &self->stage, self->shelf.rigs, why))
        return false;
    // A replay starts with a new director, and numbers its impulses from 0.
    self->shake_count = 0;
    (void)dg_director_cut(self->cameras[MAIN_CAMERA].director);
    return true;
}

/// The user's level, if there is one, comes before the bundled scenes.
static const scene *scene_on_key(const game *self, size_t index) {
    if (!self->choice->level.path) return scene_at(index);
    return index == 0 ? &LEVEL_SCENE : scene_at(index - 1);
}

static const scene *next_scene(const game *self) {
    size_t index = 0;
    while (scene_on_key(self, index) != self->plan) index++;
    const scene *next = scene_on_key(self, index + 1);
    return next ? next : scene_on_key(self, 0);
}

static bool change_scene(game *self, const scene *plan, failure *why) {
    if (!plan) return true;
    return (!self->recorder.is_recording || toggle_recording(self, why)) &&
           game_enter(self, plan, why);
}

static void change_rig(game *self, int step) {
    camera *view = &self->cameras[MAIN_CAMERA];
    camera_choose(view, shelf_neighbour(&self->shelf, view->rig.name, step));
    controls_adopt(&self->controls, view, &self->cast.now[0]);
    dg_preset preset = 0;
    if (dg_preset_find(view->rig.name, &preset, NULL) == DG_OK)
        game_notify(self, dg_preset_help(preset));
}

static bool reload_rigs(game *self, failure *why) {
    shelf fresh;
    if (!rig_watch_reload(&self->watch, why) || !shelf_open(&fresh, &self->watch, self->plan, why))
        return false;
    shelf_close(&self->shelf);
    self->shelf = fresh;
    const dg_rigfile *rigs = self->shelf.rigs;
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++) {
        camera *view = &self->cameras[i];
        if (!game_uses(self, i)) continue;
        const dg_rig_def *rig = shelf_neighbour(&self->shelf, view->rig.name, 0);
        if (camera_edit(view, rigs))
            camera_choose(view, rig);
        else if (!camera_open(view, rigs, rig->name, ++self->last_view_id, why))
            return false;
    }
    controls_adopt(&self->controls, &self->cameras[MAIN_CAMERA], &self->cast.now[0]);
    return true;
}

static void watch_rig_file(game *self) {
    if (!rig_watch_changed(&self->watch)) return;
    self->rig_error.message[0] = '\0';
    if (reload_rigs(self, &self->rig_error)) game_notify(self, "Reloaded the rig file.");
}

static void shake(game *self) {
    dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, SHAKE_STRENGTH, NULL);
    impulse.seed = self->shake_count++;
    self->shake = SHAKE_STRENGTH;
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++)
        if (game_uses(self, i)) (void)dg_director_add_impulse(self->cameras[i].director, &impulse);
}

static bool toggle_split(game *self, failure *why) {
    camera *second = &self->cameras[SECOND_CAMERA];
    if (second->director) {
        camera_close(second);
        return true;
    }
    const dg_rig_def *next = shelf_neighbour(&self->shelf, self->cameras[MAIN_CAMERA].rig.name, 1);
    return camera_open(second, self->shelf.rigs, next->name, ++self->last_view_id, why);
}

// It has a director of its own, so that looking at the game's camera does not disturb it.
static bool toggle_detached(game *self, failure *why) {
    camera *debug = &self->cameras[DEBUG_CAMERA];
    const camera *view = &self->cameras[MAIN_CAMERA];
    if (debug->director || !view->has_sample) {
        camera_close(debug);
        return true;
    }
    debug->rig = dg_rig_preset(DG_PRESET_FLY, NULL);
    debug->view_id = ++self->last_view_id;
    dg_error error;
    if (dg_director_create(&debug->director, &debug->rig, NULL, &error) != DG_OK)
        return fail(why, "%s", error.message);

    dg_pose pose = view->sample.listener.pose; // It steps back and aside, to see the eye.
    dg_vec3 offset = {0};
    (void)dg_quat_rotate(&pose.rotation, &(dg_vec3){1.5f, 0.6f, 2.5f}, &offset);
    pose.position = moved(pose.position, widened(offset), 1);
    self->debug_flight = dg_flight_from_settings(&debug->rig.flight, NULL);
    (void)dg_flight_set_pose(&self->debug_flight, &pose);
    return true;
}

static void flip_switches(game *self, const bool *pressed) {
    const camera *view = &self->cameras[MAIN_CAMERA];
    self->flies ^= pressed[ACTION_FLY] && !self->plan->drives;
    self->paused = (self->paused ^ pressed[ACTION_PAUSE]) || pressed[ACTION_STEP];
    self->shows_overlay ^= pressed[ACTION_OVERLAY];
    self->shows_help ^= pressed[ACTION_HELP];
    if (pressed[ACTION_FREEZE] && view->has_sample) {
        self->culling_is_frozen = !self->culling_is_frozen;
        self->frozen = view->sample;
    }
}

void game_obey(game *self, const play_input *input) {
    const bool *pressed = input->pressed;
    const scene *wanted = pressed[ACTION_NEXT_SCENE] ? next_scene(self) : NULL;
    if (input->scene > 0) wanted = scene_on_key(self, (size_t)input->scene - 1);
    failure why;
    if (!change_scene(self, wanted, &why) ||
        (pressed[ACTION_RECORD] && !toggle_recording(self, &why)) ||
        (pressed[ACTION_SPLIT] && !toggle_split(self, &why)) ||
        (pressed[ACTION_DETACH] && !toggle_detached(self, &why)))
        game_notify(self, why.message);

    watch_rig_file(self);
    flip_switches(self, pressed);
    if (pressed[ACTION_NEXT_RIG]) change_rig(self, 1);
    if (pressed[ACTION_PREVIOUS_RIG]) change_rig(self, -1);
    if (pressed[ACTION_RESPAWN]) game_respawn(self);
    if (pressed[ACTION_SHAKE]) caving_strike(self);
    self->shake = 0;
    if (pressed[ACTION_SHAKE]) shake(self); // After any cut, which would clear it.
}
