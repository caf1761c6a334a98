#include "cli/playback.h"
#include "cli/builtin_level.h"
#include "io/number.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

#define MOST_FRAMES 1e7
/// The share of a frame by which a move may overrun, as rounded times do, without another frame.
#define OVERRUN 0.05

#define DEFAULT_ASPECT (16.0 / 9.0)
#define DEFAULT_FPS 60
#define VIEWPORT_HEIGHT 1080

static const char *store_fps(void *member, const char *value) {
    double *fps = member;
    return number_parse(value, fps) && *fps >= 0.001 && *fps <= 10000
               ? NULL
               : "a number from 0.001 to 10000, such as 24";
}

static bool fail_missing(const dg_rig_def *rig, const char *kind, const char *field,
                         const char *name, failure *why) {
    if (!*name)
        return fail(why, "the rig '%s' needs a %s, but %s is not set", rig->name, kind, field);
    return fail(why, "the rig '%s' needs the %s '%s', which the rig file does not have", rig->name,
                kind, name);
}

bool check_track_names(const dg_rigfile *file, const dg_rig_def *rig, failure *why) {
    bool is_rail = rig->recipe == DG_RECIPE_RAIL;
    if (!is_rail && rig->recipe != DG_RECIPE_SEQUENCE) return true;
    const dg_sequence *sequence = dg_rigfile_find_sequence(file, rig->sequence.name);
    bool needs_sequence = !is_rail || rig->sequence.name[0] ||
                          rig->rail.drive == DG_RAIL_DRIVE_TRACK ||
                          rig->rail.look == DG_RAIL_LOOK_TRACK;
    if (needs_sequence && !sequence)
        return fail_missing(rig, "sequence", "sequence.name", rig->sequence.name, why);
    const char *path = is_rail ? rig->rail.path : dg_sequence_definition(sequence)->path;
    if (!is_rail && !path[0]) return true;
    return dg_rigfile_find_path(file, path) || fail_missing(rig, "path", "rail.path", path, why);
}

/// Seconds, or infinity for a rig that has no end of its own.
static double length_of_move(const dg_rigfile *file, const dg_rig_def *rig) {
    const dg_rail_def *rail = &rig->rail;
    bool is_rail = rig->recipe == DG_RECIPE_RAIL;
    if (rig->recipe == DG_RECIPE_SEQUENCE || (is_rail && rail->drive == DG_RAIL_DRIVE_TRACK))
        return dg_sequence_duration(dg_rigfile_find_sequence(file, rig->sequence.name));
    if (is_rail && rail->drive == DG_RAIL_DRIVE_TIME) return rail->duration;
    if (is_rail && rail->drive == DG_RAIL_DRIVE_DISTANCE && rail->speed != 0)
        return dg_path_length(dg_rigfile_find_path(file, rail->path)) / fabsf(rail->speed);
    return INFINITY;
}

/// For a run with no route: the frames of a rig's sequence or rail, with the first and the last.
static bool count_frames(const dg_rigfile *file, const dg_rig_def *rig, double fps, size_t *out,
                         failure *why) {
    double seconds = length_of_move(file, rig), frames = ceil(seconds * fps - OVERRUN) + 1;
    if (isinf(seconds))
        return fail(why, "--route is needed, since the rig '%s' plays no sequence or timed rail",
                    rig->name);
    if (frames > MOST_FRAMES)
        return fail(why, "the rig '%s' plays for %gs, which at --fps %g is over %.0f frames",
                    rig->name, seconds, fps, MOST_FRAMES);
    *out = (size_t)frames;
    return true;
}

const char *store_aspect(void *member, const char *value) {
    double width = 0, height = 0;
    if (!parse_pair(value, ':', &width, &height) || height <= 0 || width / height < 0.01 ||
        width / height > 100)
        return "W:H between 1:100 and 100:1, such as 16:9";
    *(double *)member = width / height;
    return NULL;
}

const cli_option PLAYBACK_OPTIONS[] = {
    {"route", "FILE", "CSV with t,x,y,z,yaw,pitch, and optionally cut,shake,rig and more.",
     store_input, offsetof(playback_choice, route)},
    {"fps", "RATE", "With no route, the frames a second of a sequence. The default is 60.",
     store_fps, offsetof(playback_choice, fps)},
    {"aspect", "W:H", "The shape of the picture. The default is 16:9.", store_aspect,
     offsetof(playback_choice, aspect)},
    {0},
};

double playback_aspect(const playback_choice *choice) {
    return choice->aspect > 0 ? choice->aspect : DEFAULT_ASPECT;
}

dg_viewport playback_viewport(const playback_choice *choice) {
    return (dg_viewport){.width = (float)(VIEWPORT_HEIGHT * playback_aspect(choice)),
                         .height = VIEWPORT_HEIGHT};
}

static double fps_of(const playback_choice *choice) {
    return choice->fps > 0 ? choice->fps : DEFAULT_FPS;
}

static bool open_rows(playback *out, failure *why) {
    const playback_choice *choice = out->choice;
    const run_rigs *rigs = &out->rigs;
    if (choice->route && choice->fps > 0)
        return fail(why, "--fps is for a run with no route; a route has its own times");
    if (!check_track_names(rigs->file, &rigs->live, why)) return false;
    if (choice->route) return route_open(&out->route, choice->route, why);
    // Messages then say "frame:12" where they would give a route's line.
    out->route.path = "frame";
    if (choice->builtin) return true;
    return count_frames(rigs->file, &rigs->live, fps_of(choice), &out->frame_count, why);
}

static read_result next_row(playback *from, route_row *out, failure *why) {
    if (from->choice->route) return route_next(&from->route, out, why);
    if (from->route.rows_read == from->frame_count) return READ_END;
    size_t frame = from->route.rows_read++;
    if (from->choice->builtin) {
        *out = from->choice->builtin->row(from->builtin_state, frame);
        out->line = frame;
        return READ_ROW;
    }
    double fps = fps_of(from->choice);
    *out = (route_row){
        .t = (double)frame / fps, .dt = frame > 0 ? 1 / fps : 0, .rig = "", .line = frame};
    return READ_ROW;
}

bool playback_open(playback *out, const playback_choice *choice, failure *why) {
    *out = (playback){.choice = choice};
    if (choice->builtin && !choice->builtin->open(out, why)) return false;
    if (!run_rigs_open(&out->rigs, &choice->rig, why) || !open_rows(out, why) ||
        !level_choice_load(&choice->level, &out->level, why) ||
        !level_affordances_open(&out->affordances, &choice->level, why))
        return false;
    failure cause;
    if (choice->level.path && !level_create_world(&out->level, &out->own_world, &cause))
        return fail(why, "%s: %s", choice->level.path, cause.message);
    if (out->own_world) out->world = out->own_world;
    return run_rigs_create_director(&out->rigs, &out->director, why);
}

void playback_close(playback *unwanted) {
    dg_director_destroy(unwanted->director);
    run_rigs_close(&unwanted->rigs);
    dg_world_destroy(unwanted->own_world);
    level_affordances_close(&unwanted->affordances);
    if (unwanted->builtin_state) unwanted->choice->builtin->close(unwanted->builtin_state);
    level_free(&unwanted->level);
    route_close(&unwanted->route);
}

bool playback_spared_by(const playback *opened, const output *written, failure *why) {
    const playback_choice *choice = opened->choice;
    return output_spares(written, choice->route, why) &&
           level_choice_spared_by(&choice->level, &opened->level, written, why) &&
           output_spares(written, rig_choice_file(&choice->rig), why);
}

uint64_t playback_clock(void *unused) {
    (void)unused;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static bool shake(playback *from, const route_row *row, failure *why) {
    dg_impulse impulse = dg_impulse_preset(DG_IMPULSE_HIT, row->shake, NULL);
    impulse.seed = from->impulse_count++;
    return dg_director_add_impulse(from->director, &impulse) == DG_OK ||
           fail(why, "%s", dg_director_error(from->director));
}

static bool ask_for_shot(playback *from, const route_row *row, failure *why) {
    if (*row->rig && !(run_rigs_change(&from->rigs, from->director, row->rig, why) &&
                       check_track_names(from->rigs.file, &from->rigs.live, why)))
        return false;
    dg_request request = {.rig = from->rigs.live_id, .roles = driver_roles(row, &from->rigs.live)};
    return dg_director_set_base(from->director, &request) == DG_OK ||
           fail(why, "%s", dg_director_error(from->director));
}

// The cut comes first, since it clears the impulses that were added before it.
static bool apply_row_events(playback *from, const route_row *row, failure *why) {
    if (row->cut) (void)dg_director_cut(from->director);
    return ask_for_shot(from, row, why) && (row->shake == 0 || shake(from, row, why));
}

// A rig's own clock would drift from a key that lies exactly on a frame, and restart at a teleport.
static void add_tracks(playback *from, double time, dg_frame *frame) {
    if (from->route.rows_read == 1 || from->playing != from->rigs.live_id) {
        from->playing = from->rigs.live_id;
        from->playing_since = time;
        from->playhead.speed = 1;
        from->playhead.discontinuity++;
    }
    from->playhead.time = time - from->playing_since;
    const dg_rigfile *file = from->rigs.file;
    frame->playhead = &from->playhead;
    frame->paths = dg_rigfile_paths(file);
    frame->path_count = dg_rigfile_path_count(file);
    frame->sequences = dg_rigfile_sequences(file);
    frame->sequence_count = dg_rigfile_sequence_count(file);
}

static bool update(playback *from, played_row *out, failure *why) {
    drive_setting setting = {
        .rig = &from->rigs.live,
        .viewport = playback_viewport(from->choice),
        .advice = from->has_sample ? &from->sample.aim_advice : NULL,
        .scene = from->scene ? from->scene : dg_world_scene(from->world),
    };
    dg_frame *frame = &from->frame;
    if (!driver_step(&from->game, &out->row, &setting, frame, why)) return false;
    add_tracks(from, out->row.t, frame);
    if (from->choice->builtin && !from->choice->builtin->advance(from, &out->row, why))
        return false;
    if (!level_affordances_fill(&from->affordances, from->rigs.live.cutaway.enabled, frame, why))
        return false;
    from->has_cut_away |= from->rigs.live.cutaway.enabled;
    uint64_t start = playback_clock(NULL);
    out->failed = dg_director_update(from->director, frame, &from->sample) != DG_OK;
    out->nanoseconds = playback_clock(NULL) - start;
    return true;
}

static bool handle_failed_update(playback *from, size_t line, failure *why) {
    const char *cause = dg_director_error(from->director);
    if (from->failed_updates++ == 0)
        fail(&from->first_failure, "%s:%zu: %s", from->route.path, line, cause);
    if (from->has_sample) return true;
    dg_pose pose;
    if (dg_director_get_unchecked_pose(from->director, &pose, &from->sample.lens) != DG_OK)
        return fail(why, "%s:%zu: %s", from->route.path, line, cause);
    from->sample.position = pose.position;
    from->sample.rotation = pose.rotation;
    return true;
}

read_result playback_next(playback *from, played_row *out, failure *why) {
    read_result result = next_row(from, &out->row, why);
    if (result != READ_ROW) return result;
    failure cause;
    if (!apply_row_events(from, &out->row, &cause) || !update(from, out, &cause)) {
        fail(why, "%s:%zu: %s", from->route.path, out->row.line, cause.message);
        return READ_FAILED;
    }
    if (out->failed && !handle_failed_update(from, out->row.line, why)) return READ_FAILED;
    from->has_sample = from->has_sample || !out->failed;

    bool jumped = out->failed ? !from->has_sample && out->row.cut : from->sample.cut != DG_CUT_NONE;
    out->cut = jumped && from->route.rows_read > 1;
    out->sample = from->sample;
    return READ_ROW;
}

void playback_warn(const playback *finished) {
    if (finished->affordances.path && !finished->has_cut_away)
        fprintf(stderr, "%s: only a cutaway reads affordances; try --rig cutaway\n",
                finished->affordances.path);
    if (finished->failed_updates > 0)
        fprintf(stderr, "%" PRIu64 " of %zu updates failed, the first at %s\n",
                finished->failed_updates, finished->route.rows_read,
                finished->first_failure.message);
}
