// Binding a rail or a sequence: finding what it names, and keeping its time.
#include "director/director.h"

#include <string.h>

static const dg_path *path_named(const dg_frame *frame, const char *name, uint32_t *matches) {
    const dg_path *found = NULL;
    for (uint32_t i = 0; i < frame->path_count; i++) {
        if (!frame->paths[i] || strcmp(frame->paths[i]->def.name, name) != 0) continue;
        *matches += !found || found->revision != frame->paths[i]->revision;
        found = frame->paths[i];
    }
    return found;
}

static const dg_sequence *sequence_named(const dg_frame *frame, const char *name,
                                         uint32_t *matches) {
    const dg_sequence *found = NULL;
    for (uint32_t i = 0; i < frame->sequence_count; i++) {
        if (!frame->sequences[i] || strcmp(frame->sequences[i]->def.name, name) != 0) continue;
        *matches += !found || found->revision != frame->sequences[i]->revision;
        found = frame->sequences[i];
    }
    return found;
}

static bool needs_sequence(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_SEQUENCE || def->sequence.name[0] ||
           def->rail.drive == DG_RAIL_DRIVE_TRACK || def->rail.look == DG_RAIL_LOOK_TRACK;
}

// DG_ERROR_TARGET_LOST if something is missing, and DG_ERROR_ARGUMENT if a name means two things.
// `list` is then the member of the frame that is at fault.
static dg_status find_sources(const dg_frame *frame, const dg_rig_def *def,
                              dg_playback_sources *out, const char **list) {
    uint32_t paths = 0;
    uint32_t sequences = 0;
    const char *path = def->recipe == DG_RECIPE_RAIL ? def->rail.path : NULL;
    *list = "sequences";
    if (needs_sequence(def)) {
        out->sequence = sequence_named(frame, def->sequence.name, &sequences);
        if (!out->sequence) return DG_ERROR_TARGET_LOST;
        if (!path && out->sequence->def.path[0]) path = out->sequence->def.path;
    }
    if (sequences <= 1) *list = "paths";
    if (path) out->path = path_named(frame, path, &paths);
    if (path && !out->path) return DG_ERROR_TARGET_LOST;
    return paths > 1 || sequences > 1 ? DG_ERROR_ARGUMENT : DG_OK;
}

const char *dg_missing_playback_source(const dg_frame *frame, const dg_rig_def *def) {
    const char *list;
    return find_sources(frame, def, &(dg_playback_sources){0}, &list) == DG_ERROR_TARGET_LOST
               ? list
               : NULL;
}

static uint64_t hash_playback_names(const dg_rig_def *def) {
    uint64_t hash = DG_HASH_START;
    if (def->recipe == DG_RECIPE_RAIL) dg_hash_name(&hash, def->rail.path);
    dg_hash_name(&hash, def->sequence.name);
    return hash;
}

// A failure, a teleport or a suspension does not send a cutscene back to its start.
static bool starts_over(const dg_update *update) {
    return (update->events & DG_EVENT_ACTIVATED) || update->frame->cut ||
           update->cut == DG_CUT_REQUESTED || update->cut == DG_CUT_WORLD;
}

// A shot that is being left keeps to the playhead only while that is still its own.
static const dg_playhead *playhead_for(const dg_update *update, const dg_playback *playback,
                                       bool is_live) {
    const dg_playhead *playhead = update->frame->playhead;
    if (is_live || !playhead) return playhead;
    bool is_own = playback->has_playhead && playback->discontinuity == playhead->discontinuity &&
                  !dg_has_playback(update->rig.def);
    return is_own ? playhead : NULL;
}

static double keep_playback_time(dg_playback *playback, const dg_playhead *playhead, double dt,
                                 bool is_live) {
    if (playhead && playback->is_bound && playback->report.duration > 0 &&
        (!playback->has_playhead || playhead->discontinuity != playback->discontinuity)) {
        playback->cut = DG_CUT_SEEK;
    }
    playback->has_playhead = playhead != NULL;
    if (!playhead) {
        if (is_live) {
            playback->rate = 1;
            playback->runs_backward = false;
        }
        return playback->is_bound ? playback->time + playback->rate * dt : 0;
    }
    playback->discontinuity = playhead->discontinuity;
    playback->rate = playhead->paused ? 0 : playhead->speed;
    if (playhead->speed != 0) playback->runs_backward = playhead->speed < 0;
    return playhead->time;
}

// A path belongs to the world, so a warp that is no shift of the origin leaves it behind.
static bool was_warped_off(const dg_playback *playback, const dg_rig_def *def) {
    return playback->is_warped &&
           (playback->is_turned || vec3_distance(playback->origin, dg_playback_origin(def)) > 1e-6);
}

static void notice_changes(const dg_update *update, dg_playback *playback, const dg_rig_def *def,
                           const dg_playback_sources *sources, bool is_live) {
    uint64_t names = hash_playback_names(def);
    uint64_t revision =
        dg_path_revision(sources->path) * 31 + dg_sequence_revision(sources->sequence);
    playback->cut = DG_CUT_NONE;
    if (!playback->is_bound || (is_live && starts_over(update))) {
        *playback = (dg_playback){0};
    } else if (names != playback->names) {
        *playback =
            (dg_playback){.cut = update->director->pending.edit_blends ? DG_CUT_NONE : DG_CUT_EDIT};
    } else if (revision != playback->revision) {
        playback->cut = DG_CUT_EDIT;
    } else if (was_warped_off(playback, def)) {
        playback->cut = DG_CUT_TELEPORT;
    }
    playback->names = names;
    playback->revision = revision;
}

dg_status dg_bind_playback(dg_update *update, dg_live_rig *rig, const dg_rig_def *def,
                           bool continues) {
    dg_playback *playback = &rig->input.own.playback;
    bool is_live = rig == &update->next->live;
    dg_playback_sources sources = {.target = rig->input.follow.position,
                                   .dt = update->dt[def->clock]};
    const char *list;
    dg_status status = find_sources(update->frame, def, &sources, &list);
    if (status != DG_OK)
        return dg_fail_field(status, list, " must have just one of the name that the rig gives");
    notice_changes(update, playback, def, &sources, is_live);
    sources.is_fresh = !continues || !playback->is_bound || playback->cut;
    bool had_ended = playback->report.ended;
    double time =
        keep_playback_time(playback, playhead_for(update, playback, is_live), sources.dt, is_live);
    bool passed_cut = dg_move_playback(playback, def, &sources, time);
    if (passed_cut && playback->is_bound && !playback->cut) playback->cut = DG_CUT_SEQUENCE;
    if (is_live && playback->report.ended && !had_ended) update->events |= DG_EVENT_PLAYBACK_ENDED;
    playback->is_bound = true;
    return DG_OK;
}
