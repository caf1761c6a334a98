// dollygrip run: a route or a sequence in, poses out.
#include "cli/builtin_level.h"
#include "cli/playback.h"
#include "gltf/gltf.h"

#include <dollygrip/trace.h>

typedef struct run_choice {
    playback_choice playback;
    const char *out, *stats, *trace;
    bool summary, times;
} run_choice;

enum { POSES, STATS, TRACE, OUTPUT_COUNT };

static const cli_option RUN_OPTIONS[] = {
    {"out", "FILE", "Where the poses go: CSV, or a .gltf or .glb. The default is standard output.",
     store_text, offsetof(run_choice, out)},
    {"stats", "FILE", "Write timings and counts as JSON.", store_text, offsetof(run_choice, stats)},
    {"trace", "FILE", "Record the whole run, for replay, explain and report.", store_text,
     offsetof(run_choice, trace)},
    {"times", NULL, "Put each stage's time in the trace, which then differs from run to run.",
     store_flag, offsetof(run_choice, times)},
    {"summary", NULL, "Describe the run in a few lines on standard error.", store_flag,
     offsetof(run_choice, summary)},
    {0},
};

static bool open_outputs(const run_choice *choice, const playback *camera, output *outputs,
                         failure *why) {
    const char *paths[OUTPUT_COUNT] = {
        [POSES] = choice->out, [STATS] = choice->stats, [TRACE] = choice->trace};
    for (int i = 0; i < OUTPUT_COUNT; i++)
        if (paths[i] && !(output_open(&outputs[i], paths[i], why) &&
                          playback_spared_by(camera, &outputs[i], why)))
            return false;
    return true;
}

// It is drained after every frame, so its size limits only the paths and sequences of one frame.
static bool start_trace(const playback *camera, bool times, dg_trace **out, failure *why) {
    dg_trace_config config = {
        .capacity = (size_t)64 << 20, .parts = 2, .timer = times ? playback_clock : NULL};
    dg_error error;
    return dg_trace_create(out, camera->director, &config, &error) == DG_OK ||
           fail(why, "--trace: %s", error.message);
}

static bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static bool drain_trace(dg_trace *trace, const output *file, failure *why) {
    dg_trace_stats stats;
    if (dg_trace_drain(trace, write_to_stream, file->stream) != DG_OK)
        return fail_errno(why, file->name, "write");
    return (dg_trace_get_stats(trace, &stats) == DG_OK && stats.lost_frames == 0) ||
           fail(why, "--trace: the paths and sequences of one frame take more than 32 MiB");
}

static bool play(playback *camera, gltf_recording *recording, dg_trace *trace, output *outputs,
                 run_stats *stats, failure *why) {
    FILE *poses = outputs[POSES].stream;
    if (!recording) fputs(POSE_HEADER, poses);
    played_row played;
    read_result result = READ_END;
    while ((result = playback_next(camera, &played, why)) == READ_ROW) {
        stats_add(stats, &played);
        if (!recording)
            write_pose(&played, poses);
        else if (!gltf_record(recording, played.row.t, &played.sample, played.cut, why))
            return false;
        if (!output_check(&outputs[POSES], why)) return false;
        if (trace && !drain_trace(trace, &outputs[TRACE], why)) return false;
    }
    if (result == READ_FAILED) return false;
    if (recording && !gltf_write(recording, playback_aspect(camera->choice), poses, stderr, why))
        return false;
    if (outputs[STATS].stream) stats_write_json(stats, outputs[STATS].stream);
    return true;
}

static bool run_route(const run_choice *choice, failure *why) {
    playback camera;
    output outputs[OUTPUT_COUNT] = {0};
    run_stats stats = {0};
    gltf_recording *recording = gltf_recording_for(choice->out);
    dg_trace *trace = NULL;
    bool ok = playback_open(&camera, &choice->playback, why) &&
              open_outputs(choice, &camera, outputs, why) &&
              (!choice->trace || start_trace(&camera, choice->times, &trace, why)) &&
              play(&camera, recording, trace, outputs, &stats, why) &&
              output_commit(outputs, OUTPUT_COUNT, why);
    if (ok) playback_warn(&camera);
    if (ok && choice->summary) stats_write_summary(&stats, stderr);
    dg_trace_destroy(trace);
    gltf_recording_free(recording);
    output_close(outputs, OUTPUT_COUNT);
    playback_close(&camera);
    return ok;
}

static exit_status run(int argc, char **argv, failure *why) {
    run_choice choice = {.out = "-"};
    const option_group groups[] = {{PLAYBACK_OPTIONS, &choice.playback},
                                   {LEVEL_OPTIONS, &choice.playback.level},
                                   {AFFORDANCE_OPTIONS, &choice.playback.level},
                                   {RIG_OPTIONS, &choice.playback.rig},
                                   {RUN_OPTIONS, &choice},
                                   {0}};
    exit_status status = EXIT_DONE;
    const char *operand = "";
    if (!options_parse(&RUN_COMMAND, argc, argv, groups, &operand, &status, why)) return status;
    bool ok =
        builtin_level_choose(&choice.playback, operand, &RUN_COMMAND, why) &&
        (!choice.times || choice.trace || fail_usage(why, &RUN_COMMAND, "--times needs --trace")) &&
        run_route(&choice, why);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command RUN_COMMAND = {"run", "--route FILE | --rig FILE | cave [OPTION]...",
                             "Follow a route or play a sequence, and write a pose for each frame.",
                             run};
