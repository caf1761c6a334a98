// What happens between frames: opening and closing the game, a change of scene or rig, a saved rig
// file, and the other keys.
#include "play/game.h"

#include <string.h>

#define NOTICE_SECONDS 5

void game_notify(game *self, const char *message) {
    fail(&self->notice, "%s", message);
    self->notice_time = NOTICE_SECONDS;
}

void game_respawn(game *self) {
    uint64_t tick = self->actors.tick;
    actors_reset(&self->actors, &self->scene, self->scene.def->drives);
    self->actors.tick += tick;
    self->flies = self->scene.start.flies;
    controls_reset(&self->controls, &self->cameras[MAIN_CAMERA], &self->actors.now[0]);
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++)
        if (game_uses(self, i)) (void)dg_director_cut(self->cameras[i].director);
}

// The options choose the first rig, and a scene that has its own starts on the first of those.
static const char *first_rig(const game *self, const rig_list *rigs) {
    bool takes_own = self->scene.def && rigs->def->rigs;
    return dg_rigfile_rig_at(rigs->rigs, takes_own ? rigs->scene_first : rigs->chosen)->name;
}

/// A failure leaves the game in the scene that it was in.
static bool game_enter(game *self, const scene_def *def, failure *why) {
    rig_list rigs;
    play_scene scene;
    if (!rig_list_open(&rigs, &self->watch, def, why)) return false;
    if (!scene_open(&scene, def, &self->choice->level, why) ||
        !camera_open(&self->cameras[MAIN_CAMERA], rigs.rigs, first_rig(self, &rigs),
                     ++self->last_view_id, why)) {
        scene_close(&scene);
        rig_list_close(&rigs);
        return false;
    }
    camera_close(&self->cameras[SECOND_CAMERA]);
    camera_close(&self->cameras[DEBUG_CAMERA]);
    scene_close(&self->scene);
    rig_list_close(&self->rig_list);

    self->scene = scene;
    self->scene_revision++;
    self->rig_list = rigs;
    self->culling_is_frozen = false;
    game_respawn(self);
    game_notify(self, def->hint);
    return true;
}

bool game_open(game *out, const game_choice *choice, failure *why) {
    memset(out, 0, sizeof *out);
    out->choice = choice;
    out->shows_help = true;
    const scene_def *def = choice->level.path ? &LEVEL_SCENE : scene_at(0);
    return (!choice->scene || scene_find(choice->scene, &def, why)) &&
           rig_watch_open(&out->watch, &choice->rig, why) && game_enter(out, def, why);
}

bool game_close(game *unwanted, failure *why) {
    bool ok = !unwanted->recorder.is_recording ||
              recorder_finish(&unwanted->recorder, unwanted->choice->report, why);
    for (int i = 0; i < CAMERA_COUNT; i++) camera_close(&unwanted->cameras[i]);
    rig_list_close(&unwanted->rig_list);
    rig_watch_close(&unwanted->watch);
    scene_close(&unwanted->scene);
    return ok;
}

#define SHAKE_STRENGTH 1.0f

static bool toggle_recording(game *self, failure *why) {
    recorder *recording = &self->recorder;
    if (recording->is_recording) {
        failure message;
        if (!recorder_finish(recording, self->choice->report, why)) return false;
        fail(&message, "Saved %s. The terminal has the command that replays it.",
             recording->paths[RECORDED_ROUTE]);
        game_notify(self, message.message);
        return true;
    }
    if (!recorder_start(recording, self->choice->folder, &self->scene, self->rig_list.rigs, why))
        return false;
    // A replay starts with a new director, and numbers its impulses from 0.
    self->shake_count = 0;
    (void)dg_director_cut(self->cameras[MAIN_CAMERA].director);
    return true;
}

/// The user's level, if there is one, comes before the bundled scenes.
static const scene_def *scene_on_key(const game *self, size_t index) {
    if (!self->choice->level.path) return scene_at(index);
    return index == 0 ? &LEVEL_SCENE : scene_at(index - 1);
}

static const scene_def *next_scene(const game *self) {
    size_t index = 0;
    while (scene_on_key(self, index) != self->scene.def) index++;
    const scene_def *next = scene_on_key(self, index + 1);
    return next ? next : scene_on_key(self, 0);
}

static bool change_scene(game *self, const scene_def *def, failure *why) {
    if (!def) return true;
    return (!self->recorder.is_recording || toggle_recording(self, why)) &&
           game_enter(self, def, why);
}

static void change_rig(game *self, int step) {
    camera *view = &self->cameras[MAIN_CAMERA];
    camera_choose(view, rig_list_neighbour(&self->rig_list, view->rig.name, step));
    controls_adopt(&self->controls, view, &self->actors.now[0]);
    dg_preset preset = 0;
    if (dg_preset_find(view->rig.name, &preset, NULL) == DG_OK)
        game_notify(self, dg_preset_help(preset));
}

static bool reload_rigs(game *self, failure *why) {
    rig_list fresh;
    if (!rig_watch_reload(&self->watch, why) ||
        !rig_list_open(&fresh, &self->watch, self->scene.def, why))
        return false;
    rig_list_close(&self->rig_list);
    self->rig_list = fresh;
    const dg_rigfile *rigs = self->rig_list.rigs;
    for (int i = MAIN_CAMERA; i <= SECOND_CAMERA; i++) {
        camera *view = &self->cameras[i];
        if (!game_uses(self, i)) continue;
        const dg_rig_def *rig = rig_list_neighbour(&self->rig_list, view->rig.name, 0);
        if (camera_edit(view, rigs))
            camera_choose(view, rig);
        else if (!camera_open(view, rigs, rig->name, ++self->last_view_id, why))
            return false;
    }
    controls_adopt(&self->controls, &self->cameras[MAIN_CAMERA], &self->actors.now[0]);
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
    const dg_rig_def *next =
        rig_list_neighbour(&self->rig_list, self->cameras[MAIN_CAMERA].rig.name, 1);
    return camera_open(second, self->rig_list.rigs, next->name, ++self->last_view_id, why);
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

static void apply_toggles(game *self, const bool *pressed) {
    const camera *view = &self->cameras[MAIN_CAMERA];
    self->flies ^= pressed[ACTION_FLY] && !self->scene.def->drives;
    self->paused = (self->paused ^ pressed[ACTION_PAUSE]) || pressed[ACTION_STEP];
    self->shows_overlay ^= pressed[ACTION_OVERLAY];
    self->shows_help ^= pressed[ACTION_HELP];
    if (pressed[ACTION_FREEZE] && view->has_sample) {
        self->culling_is_frozen = !self->culling_is_frozen;
        self->frozen = view->sample;
    }
}

void game_run_commands(game *self, const play_input *input) {
    const bool *pressed = input->pressed;
    const scene_def *wanted = pressed[ACTION_NEXT_SCENE] ? next_scene(self) : NULL;
    if (input->scene > 0) wanted = scene_on_key(self, (size_t)input->scene - 1);
    failure why;
    if (!change_scene(self, wanted, &why) ||
        (pressed[ACTION_RECORD] && !toggle_recording(self, &why)) ||
        (pressed[ACTION_SPLIT] && !toggle_split(self, &why)) ||
        (pressed[ACTION_DETACH] && !toggle_detached(self, &why)))
        game_notify(self, why.message);

    watch_rig_file(self);
    apply_toggles(self, pressed);
    if (pressed[ACTION_NEXT_RIG]) change_rig(self, 1);
    if (pressed[ACTION_PREVIOUS_RIG]) change_rig(self, -1);
    if (pressed[ACTION_RESPAWN]) game_respawn(self);
    if (pressed[ACTION_SHAKE] && self->scene.def->strike) self->scene.def->strike(self);
    self->shake = 0;
    if (pressed[ACTION_SHAKE]) shake(self); // After any cut, which would clear it.
}
