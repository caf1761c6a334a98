// The rail and sequence recipes: the eye is where the playback has it, and the view is the
// playback's own or watches a subject.
#include "base/lens.h"
#include "rig/bind.h"
#include "rig/follow.h"
#include "rig/framing.h"

#include <string.h>

static bool playback_watches(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.look == DG_RAIL_LOOK_TARGET
                                         : def->sequence.track_target;
}

static uint32_t playback_reads(const dg_rig_def *def) {
    bool follows = def->recipe == DG_RECIPE_RAIL && def->rail.drive == DG_RAIL_DRIVE_NEAREST;
    return (follows ? DG_READS_FOLLOW : 0) | (playback_watches(def) ? DG_READS_LOOK_AT : 0);
}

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

static const char *missing_source(const dg_frame *frame, const dg_roles *roles,
                                  const dg_rig_def *def) {
    (void)roles;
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

// A shot that is being left keeps to the playhead only while that is still its own.
static const dg_playhead *playhead_for(const dg_binding *binding, const dg_playback *playback) {
    const dg_playhead *playhead = binding->frame->given->playhead;
    if (!binding->successor || !playhead) return playhead;
    bool is_own = playback->has_playhead && playback->discontinuity == playhead->discontinuity &&
                  !dg_has_playback(binding->successor);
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

static void notice_changes(const dg_binding *binding, dg_playback *playback,
                           const dg_playback_sources *sources) {
    const dg_rig_def *def = binding->def;
    uint64_t names = hash_playback_names(def);
    uint64_t revision =
        dg_path_revision(sources->path) * 31 + dg_sequence_revision(sources->sequence);
    playback->cut = DG_CUT_NONE;
    if (!playback->is_bound || binding->starts_over) {
        *playback = (dg_playback){0};
    } else if (names != playback->names) {
        *playback = (dg_playback){.cut = binding->edit_blends ? DG_CUT_NONE : DG_CUT_EDIT};
    } else if (revision != playback->revision) {
        playback->cut = DG_CUT_EDIT;
    } else if (was_warped_off(playback, def)) {
        playback->cut = DG_CUT_TELEPORT;
    }
    playback->names = names;
    playback->revision = revision;
}

static dg_status bind_playback(dg_binding *binding) {
    const dg_rig_def *def = binding->def;
    dg_playback *playback = &binding->input->own.playback;
    bool is_live = !binding->successor;
    dg_playback_sources sources = {.target = binding->input->follow.position,
                                   .dt = binding->frame->dt[def->clock]};
    const char *list;
    dg_status status = find_sources(binding->frame->given, def, &sources, &list);
    if (status != DG_OK)
        return dg_fail_field(status, list, " must have just one of the name that the rig gives");
    notice_changes(binding, playback, &sources);
    sources.is_fresh =
        !binding->remembers || binding->teleported || !playback->is_bound || playback->cut;
    bool had_ended = playback->report.ended;
    double time =
        keep_playback_time(playback, playhead_for(binding, playback), sources.dt, is_live);
    bool passed_cut = dg_move_playback(playback, def, &sources, time);
    if (passed_cut && playback->is_bound && !playback->cut) playback->cut = DG_CUT_SEQUENCE;
    if (playback->report.ended && !had_ended) binding->events |= DG_EVENT_PLAYBACK_ENDED;
    playback->is_bound = true;
    binding->cut = playback->cut;
    return DG_OK;
}

static dg_collision_response collision_response_of(const dg_rig_def *def) {
    return def->recipe == DG_RECIPE_RAIL ? def->rail.collision : def->sequence.collision;
}

static bool reports_walls(const dg_rig_def *def) {
    return collision_response_of(def) == DG_COLLISION_REPORT;
}

// Tangents may carry a track beyond its keys, and so out of its field's range.
static void take_track(const dg_playback *playback, dg_track_id id, double low, double high,
                       float *value) {
    if (dg_has_track(playback->keyed, id))
        *value = (float)dg_clamp(playback->sample.values[id], low, high);
}

static void apply_tracks(const dg_rig_input *input, dg_rig_def *def) {
    const dg_playback *playback = &input->own.playback;
    const double most = DG_MAX_COORDINATE;
    dg_user_values *user = &def->user;
    take_track(playback, DG_TRACK_EXPOSURE, -most, most, &user->exposure);
    take_track(playback, DG_TRACK_FOCUS_DISTANCE, 0, most, &user->focus_distance);
    take_track(playback, DG_TRACK_VALUE_1, -most, most, &user->value_1);
    take_track(playback, DG_TRACK_VALUE_2, -most, most, &user->value_2);
    take_track(playback, DG_TRACK_VALUE_3, -most, most, &user->value_3);
    take_track(playback, DG_TRACK_VALUE_4, -most, most, &user->value_4);
    if (collision_response_of(def) != DG_COLLISION_PREVENT) def->collision.enabled = false;
}

static void place_playback(dg_rig_step *step) {
    const dg_track_sample *now = &step->input->own.playback.sample;
    dg_shot *shot = &step->shot;
    shot->eye = shot->pivot = shot->body = now->position;
    shot->mounted = 1;
    shot->rotation = dg_rolled(now->rotation, now->roll);
    shot->up = VEC3_UP;
    if (step->input->prime)
        step->state->framing.angles = dg_look_angles(quat_forward(now->rotation), 0);
}

static void frame_playback(dg_rig_step *step) {
    const dg_playback *playback = &step->input->own.playback;
    dg_shot *shot = &step->shot;
    shot->lens = step->def->lens;
    take_track(playback, DG_TRACK_FOV_Y, DG_MIN_FOV, DG_MAX_FOV, &shot->lens.fov_y);
    take_track(playback, DG_TRACK_HEIGHT, 1e-4, 1e7, &shot->lens.height);
    if (!playback_watches(step->def)) return;
    dg_follow_locate(step, &step->input->look_at, QUAT_IDENTITY);
    shot->up = VEC3_UP; // A mounted camera does not lean with its subject.
    dg_yaw_pitch angles = step->state->framing.angles;
    shot->rotation = dg_turn_to_place(step, vec3_sub(shot->subject, shot->eye),
                                      dg_composition_point(&step->def->framing), QUAT_IDENTITY,
                                      playback->sample.roll, &angles);
}

static void damp_playback(dg_rig_step *step) {
    if (!playback_watches(step->def)) return;
    vec3 lead = dg_look_ahead(step, &step->input->look_at);
    step->shot.rotation = dg_frame_by_turning(step, step->shot.eye, dg_follow_damp(step), lead,
                                              QUAT_IDENTITY, step->input->own.playback.sample.roll);
}

static void warp_playback(const dg_rigid *warp, dg_live_rig *rig) {
    dg_playback *playback = &rig->input.own.playback;
    dg_warp_point(warp, &playback->sample.position);
    dg_warp_rotation(warp, &playback->sample.rotation);
    dg_warp_point(warp, &playback->origin);
    playback->is_warped = true;
    playback->is_turned |= !vec3_is_zero(quat_axis_part(warp->rotation));
}

static void report_playback(const dg_rig_input *input, const dg_converter *space,
                            dg_sample *sample) {
    sample->playback = input->own.playback.report;
    sample->playback.distance = dg_length_out(space, sample->playback.distance);
}

static const dg_recipe_ops RAIL_RECIPE = {.also_reads = playback_reads,
                                          .place = place_playback,
                                          .frame = frame_playback,
                                          .damp = damp_playback,
                                          .warp = warp_playback,
                                          .missing = missing_source,
                                          .bind = bind_playback,
                                          .adjust_settings = apply_tracks,
                                          .reports_walls = reports_walls,
                                          .report = report_playback,
                                          .is_anchored = true};
DG_RECIPE_FEATURE(rail, DG_RECIPE_RAIL, RAIL_RECIPE)
DG_RECIPE_FEATURE(sequence, DG_RECIPE_SEQUENCE, RAIL_RECIPE)
