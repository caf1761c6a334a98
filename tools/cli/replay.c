// dollygrip replay: runs a trace again, and says where it differs.
#include "cli/playback.h"
#include "cli/rig_choice.h"
#include "figure/svg.h"
#include "io/file.h"

#include <dollygrip/replay.h>
#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/// What --rig, --rig-name and --set do to the rigs of a trace.
typedef struct replay_rigs {
    const rig_choice *choice;
    dg_rigfile *file;
    /// The file's rigs replace those of the same names. Otherwise `chosen` replaces the trace's
    /// first.
    bool by_name;
    dg_rig_def chosen;
} replay_rigs;

static const cli_option REPLAY_RIG_OPTIONS[] = {
    {"rig", "PRESET|FILE", "Replace the rigs of the same names, or else the trace's first.",
     store_text, offsetof(rig_choice, source)},
    {"rig-name", "NAME", "Replace only the trace's first rig, with this one of the file.",
     store_text, offsetof(rig_choice, name)},
    {"set", "FIELD=VALUE", "Change a field of every rig. Repeatable.", store_setting,
     offsetof(rig_choice, settings)},
    {0},
};

// A director only gains rigs, so the last frame that has its inputs has them all.
static bool shares_a_rig_name(const dg_rigfile *file, dg_trace_reader *reader) {
    dg_rig_def rig;
    uint64_t end = dg_trace_reader_info(reader)->frame_count;
    while (end > 0 && dg_trace_reader_read_rig(reader, end - 1, 0, &rig) == DG_ERROR_NOT_FOUND)
        end--;
    for (dg_rig_id id = 0; end > 0 && dg_trace_reader_read_rig(reader, end - 1, id, &rig) == DG_OK;
         id++) {
        dg_rig_def same_name;
        if (dg_rigfile_find_rig(file, rig.name, &same_name, NULL) == DG_OK) return true;
    }
    return false;
}

/// The caller frees `out` whether or not this succeeds.
static bool replay_rigs_load(replay_rigs *out, const rig_choice *choice, dg_trace_reader *reader,
                             failure *why) {
    *out = (replay_rigs){.choice = choice};
    rig_choice untuned = {.source = choice->source, .name = choice->name};
    if (!rig_choice_load(&untuned, &out->file, &out->chosen, why)) return false;
    out->by_name = out->file && !choice->name && shares_a_rig_name(out->file, reader);
    return true;
}

// The name stays, since transitions go by it.
static dg_status replace_rig(const replay_rigs *rigs, dg_rig_id id, dg_rig_def *rig,
                             dg_error *error) {
    dg_rig_def replacement = rigs->chosen;
    bool is_replaced = rigs->by_name
                           ? dg_rigfile_find_rig(rigs->file, rig->name, &replacement, NULL) == DG_OK
                           : id == 0 && rigs->choice->source;
    if (!is_replaced) return DG_OK;
    memcpy(replacement.name, rig->name, sizeof rig->name);
    dg_status status = dg_rig_convert(&replacement, &rig->space, error);
    if (status == DG_OK) *rig = replacement;
    return status;
}

/// A dg_tune_fn, whose user is a `replay_rigs`.
static dg_status replay_rigs_tune(void *user, dg_rig_id id, dg_rig_def *rig, dg_error *error) {
    const replay_rigs *rigs = user;
    dg_status status = replace_rig(rigs, id, rig, error);
    failure why;
    if (status != DG_OK || rig_choice_tune(rigs->choice, rig, &why)) return status;
    snprintf(error->message, sizeof error->message, "%.*s", DG_ERROR_MESSAGE_SIZE - 1, why.message);
    return DG_ERROR_ARGUMENT;
}

/// Says on standard error what the file holds that a replay does not use.
static void replay_rigs_warn(const replay_rigs *rigs) {
    const dg_rigfile *file = rigs->file;
    if (dg_rigfile_transition_count(file) || dg_rigfile_path_count(file) ||
        dg_rigfile_sequence_count(file)) {
        fprintf(stderr,
                "%s: only its rigs were used; transitions, paths and sequences are the trace's\n",
                rigs->choice->source);
    }
}

static void replay_rigs_free(replay_rigs *unwanted) { dg_rigfile_destroy(unwanted->file); }

typedef struct replay_choice {
    const char *trace, *out;
    level_choice level;
    rig_choice rig;
} replay_choice;

enum { POSES, SUMMARY, OUTPUT_COUNT };

typedef struct replay_job {
    const replay_choice *choice;
    trace_file file;
    level level;
    dg_world *world;
    replay_rigs rigs;
    dg_replay *replay;
    output outputs[OUTPUT_COUNT];
} replay_job;

typedef struct comparison {
    uint64_t replayed, differing, passed_over;
    /// The first frame that differs.
    uint64_t first;
    dg_stage stage;
    /// The largest distance between the two eyes.
    double furthest;
    uint64_t furthest_frame;
    /// The recorded answers stopped fitting the queries.
    bool stopped;
    /// No level and no rig was given.
    bool is_unaltered;
} comparison;

static const cli_option REPLAY_OPTIONS[] = {
    {"out", "FILE", "Write the replayed poses as CSV.", store_text, offsetof(replay_choice, out)},
    {0},
};

static bool changes_rigs(const replay_choice *choice) {
    return choice->rig.source || choice->rig.settings.count > 0;
}

static bool open_output(replay_job *job, int which, const char *path, failure *why) {
    const replay_choice *choice = job->choice;
    output *opened = &job->outputs[which];
    return output_open(opened, path, why) && output_spares(opened, choice->trace, why) &&
           level_choice_spared_by(&choice->level, &job->level, opened, why) &&
           output_spares(opened, rig_choice_file(&choice->rig), why);
}

static bool open_outputs(replay_job *job, failure *why) {
    const char *poses = job->choice->out;
    bool poses_are_printed = poses && strcmp(poses, "-") == 0;
    if (!poses_are_printed && !open_output(job, SUMMARY, "-", why)) return false;
    if (!poses) return true;
    if (file_name_is_gltf(poses))
        return fail(why, "%s: replay writes its poses as CSV; only run exports glTF", poses);
    if (!open_output(job, POSES, poses, why)) return false;
    fputs(POSE_HEADER, job->outputs[POSES].stream);
    return true;
}

static bool open_job(replay_job *job, failure *why) {
    const replay_choice *choice = job->choice;
    if (!trace_file_open(&job->file, choice->trace, why)) return false;
    const dg_space *space = &dg_trace_reader_info(job->file.reader)->space;
    if (!replay_rigs_load(&job->rigs, &choice->rig, job->file.reader, why) ||
        !level_choice_load(&choice->level, &job->level, why))
        return false;
    level_convert(&job->level, space);
    failure cause;
    if (choice->level.path && !level_create_world_in(&job->level, space, &job->world, &cause))
        return fail(why, "%s: %s", choice->level.path, cause.message);
    dg_replay_config config = {dg_world_scene(job->world),
                               changes_rigs(choice) ? replay_rigs_tune : NULL, &job->rigs};
    dg_error error;
    if (dg_replay_create(&job->replay, job->file.reader, &config, &error) != DG_OK)
        return fail(why, "%s: %s", choice->trace, error.message);
    return open_outputs(job, why);
}

static void close_job(replay_job *job) {
    output_close(job->outputs, OUTPUT_COUNT);
    dg_replay_destroy(job->replay);
    dg_world_destroy(job->world);
    level_free(&job->level);
    replay_rigs_free(&job->rigs);
    trace_file_close(&job->file);
}

static void compare_frame(comparison *so_far, const dg_replay_frame *frame) {
    so_far->replayed++;
    if (!frame->differs) return;
    if (so_far->differing++ == 0) {
        so_far->first = frame->original.number;
        so_far->stage = frame->stage;
    }
    if (!frame->original.has_sample || frame->record->status != DG_OK) return;
    dg_dvec3 was = frame->original.sample.position, is = frame->sample.position;
    double distance = hypot(hypot(is.x - was.x, is.y - was.y), is.z - was.z);
    if (distance <= so_far->furthest) return;
    so_far->furthest = distance;
    so_far->furthest_frame = frame->original.number;
}

static void write_replayed_pose(const dg_replay_frame *frame, bool is_first, FILE *stream) {
    played_row played = {.row.t = frame->original.time,
                         .sample = frame->sample,
                         .failed = frame->record->status != DG_OK};
    played.cut = !is_first && !played.failed && frame->sample.cut != DG_CUT_NONE;
    write_pose(&played, stream);
}

static bool replay_frames(replay_job *job, comparison *out, failure *why) {
    const char *path = job->choice->trace;
    FILE *poses = job->outputs[POSES].stream;
    dg_error error = {.message = "the trace has no frames"};
    uint64_t count = dg_trace_reader_info(job->file.reader)->frame_count;
    for (uint64_t i = 0; i < count && !out->stopped; i++) {
        dg_replay_frame frame;
        dg_status status = dg_replay_step(job->replay, &frame, &error);
        out->passed_over += status == DG_ERROR_NOT_FOUND;
        if (status == DG_ERROR_NOT_FOUND) continue;
        if (status != DG_OK) return fail(why, "%s: %s", path, error.message);
        compare_frame(out, &frame);
        out->stopped = frame.differs && frame.original.has_geometry && !job->world;
        if (poses) write_replayed_pose(&frame, out->replayed == 1, poses);
    }
    return out->replayed > 0 || fail(why, "%s: %s", path, error.message);
}

static void print_comparison(const comparison *found, const dg_trace_info *info, FILE *stream) {
    g_autofree char *release = printable_copy(info->library_version);
    if (!info->same_solver)
        fprintf(stream, "The solver differs: dollygrip %s recorded this trace, and this is %s.\n",
                release, dg_version());
    if (info->missing_frames > 0)
        fprintf(stream, "%" PRIu64 " frames of the run are not in the trace.\n",
                info->missing_frames);
    if (found->passed_over > 0)
        fprintf(stream, "%" PRIu64 " frames lack the channels that replay needs.\n",
                found->passed_over);
    if (found->differing == 0) {
        fprintf(stream, "%" PRIu64 " frames replayed exactly.\n", found->replayed);
        return;
    }
    fprintf(stream, "The first difference is in frame %" PRIu64 ", at the %s stage.\n",
            found->first, dg_stage_name(found->stage));
    if (found->is_unaltered && info->same_solver)
        fprintf(stream,
                "Nothing was changed, so another build of dollygrip %s probably recorded it.\n",
                release);
    if (found->stopped) {
        fputs("The recorded answers do not apply after that; give --level to go on.\n", stream);
        return;
    }
    fprintf(stream, "%" PRIu64 " of %" PRIu64 " frames differ.", found->differing, found->replayed);
    if (found->furthest > 0)
        fprintf(stream, " The eye is furthest from the original in frame %" PRIu64 ", by %.6g m.",
                found->furthest_frame, found->furthest / info->space.units_per_meter);
    fputc('\n', stream);
}

static bool write_results(replay_job *job, const comparison *found, failure *why) {
    const dg_trace_info *info = dg_trace_reader_info(job->file.reader);
    FILE *summary = job->outputs[SUMMARY].stream;
    if (summary) print_comparison(found, info, summary);
    if (!output_commit(job->outputs, OUTPUT_COUNT, why)) return false;
    replay_rigs_warn(&job->rigs);
    trace_file_warn(&job->file);
    if (!summary) print_comparison(found, info, stderr);
    return true;
}

static exit_status replay(int argc, char **argv, failure *why) {
    replay_choice choice = {0};
    const option_group groups[] = {{LEVEL_OPTIONS, &choice.level},
                                   {REPLAY_RIG_OPTIONS, &choice.rig},
                                   {REPLAY_OPTIONS, &choice},
                                   {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&REPLAY_COMMAND, argc, argv, groups, &choice.trace, &status, why))
        return status;
    replay_job job = {.choice = &choice};
    comparison found = {.is_unaltered = !choice.level.path && !changes_rigs(&choice)};
    bool ok =
        open_job(&job, why) && replay_frames(&job, &found, why) && write_results(&job, &found, why);
    close_job(&job);
    if (!ok) return EXIT_BAD_INPUT;
    return found.differing > 0 ? EXIT_FAULTS : EXIT_DONE;
}

const command REPLAY_COMMAND = {"replay", "TRACE [OPTION]...",
                                "Run a trace again, and name the first frame that differs.",
                                replay};
