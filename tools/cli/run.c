// dollygrip run: a route or a sequence in, poses out.
#include "cli/stats.h"
#include "gltf/export.h"
#include "io/number.h"

#include <inttypes.h>

typedef struct run_choice {
    playback_choice playback;
    const char *out, *stats;
    bool summary;
} run_choice;

enum { POSES, STATS, OUTPUT_COUNT };

static const cli_option RUN_OPTIONS[] = {
    {"out", "FILE", "Where the poses go: CSV, or a .gltf or .glb. The default is standard output.",
     store_text, offsetof(run_choice, out)},
    {"stats", "FILE", "Write timings and counts as JSON.", store_text, offsetof(run_choice, stats)},
    {"summary", NULL, "Describe the run in a few lines on standard error.", store_flag,
     offsetof(run_choice, summary)},
    {0},
};

static const char POSE_HEADER[] =
    "t,x,y,z,qx,qy,qz,qw,fov_y,near,cut,distance,quality,failed,height\n";

static void write_pose(const shot *taken, FILE *stream) {
    const dg_sample *sample = &taken->sample;
    bool is_flat = sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    const number_text cells[] = {
        number_from_double(taken->row.t),       number_from_double(sample->position.x),
        number_from_double(sample->position.y), number_from_double(sample->position.z),
        number_from_float(sample->rotation.x),  number_from_float(sample->rotation.y),
        number_from_float(sample->rotation.z),  number_from_float(sample->rotation.w),
        number_in_degrees(sample->lens.fov_y),  number_from_float(sample->lens.near_clip),
    };
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) fprintf(stream, "%s,", cells[i].text);
    fprintf(stream, "%d,%s,%" PRIu32 ",%d,%s\n", taken->cut,
            number_from_float(sample->distance).text, sample->quality, taken->failed,
            number_from_float(is_flat ? sample->lens.height : 0).text);
}

static bool open_outputs(const run_choice *choice, const playback *camera, output *outputs,
                         failure *why) {
    const char *paths[OUTPUT_COUNT] = {[POSES] = choice->out, [STATS] = choice->stats};
    for (int i = 0; i < OUTPUT_COUNT; i++)
        if (paths[i] && !(output_open(&outputs[i], paths[i], why) &&
                          playback_spared_by(camera, &outputs[i], why)))
            return false;
    return true;
}

static bool play(playback *camera, gltf_recording *recording, output *outputs, run_stats *stats,
                 failure *why) {
    FILE *poses = outputs[POSES].stream;
    if (!recording) fputs(POSE_HEADER, poses);
    shot taken;
    read_result result = READ_END;
    while ((result = playback_next(camera, &taken, why)) == READ_ROW) {
        stats_add(stats, &taken);
        if (!recording)
            write_pose(&taken, poses);
        else if (!gltf_record(recording, taken.row.t, &taken.sample, taken.cut, why))
            return false;
        if (!output_check(&outputs[POSES], why)) return false;
    }
    if (result == READ_FAILED) return false;
    if (recording && !gltf_write(recording, playback_aspect(camera->choice), poses, stderr, why))
        return false;
    if (outputs[STATS].stream) stats_write_json(stats, outputs[STATS].stream);
    return true;
}

static bool run_route(const run_choice *choice, failure *why) {
    if (!choice->playback.route && !choice->playback.rig.source)
        return fail_usage(why, &RUN_COMMAND, "--route is needed");
    playback camera;
    output outputs[OUTPUT_COUNT] = {0};
    run_stats stats = {0};
    gltf_recording *recording = gltf_recording_for(choice->out);
    bool ok = playback_open(&camera, &choice->playback, why) &&
              open_outputs(choice, &camera, outputs, why) &&
              play(&camera, recording, outputs, &stats, why) &&
              output_commit(outputs, OUTPUT_COUNT, why);
    if (ok) playback_warn(&camera);
    if (ok && choice->summary) stats_write_summary(&stats, stderr);
    gltf_recording_free(recording);
    output_close(outputs, OUTPUT_COUNT);
    playback_close(&camera);
    return ok;
}

static exit_status run(int argc, char **argv, failure *why) {
    run_choice choice = {.out = "-"};
    const option_group groups[] = {{PLAYBACK_OPTIONS, &choice.playback},
                                   {LEVEL_OPTIONS, &choice.playback.level},
                                   {RIG_OPTIONS, &choice.playback.rig},
                                   {RUN_OPTIONS, &choice},
                                   {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&RUN_COMMAND, argc, argv, groups, NULL, &status, why)) return status;
    return run_route(&choice, why) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command RUN_COMMAND = {"run", "--route FILE | --rig FILE [OPTION]...",
                             "Follow a route or play a sequence, and write a pose for each frame.",
                             run};
