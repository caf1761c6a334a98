// `dollygrip run` with the level in Bullet, for scripts/score-adapter.
#include "../physics.h"
#include "cli/playback.h"

typedef struct run_choice {
    playback_choice playback;
    const char *out, *stats;
} run_choice;

static const cli_option OUTPUT_OPTIONS[] = {
    {"out", "FILE", "Where the poses go.", store_text, offsetof(run_choice, out)},
    {"stats", "FILE", "Where timings and counts go.", store_text, offsetof(run_choice, stats)},
    {0},
};

static const command BULLET_RUN = {"run", "--level FILE --route FILE --out FILE --stats FILE",
                                   "Follow a route, with the level in Bullet.", NULL};

static bool play(playback *camera, FILE *poses, FILE *totals, failure *why) {
    physics *bullet = physics_create();
    physics_add_mesh(bullet, 1, (const dg_dvec3 *)camera->level.triangles,
                     camera->level.triangle_count);
    dg_scene scene = physics_scene(bullet);
    camera->scene = &scene;

    fputs(POSE_HEADER, poses);
    run_stats stats = {0};
    played_row played;
    read_result result = READ_END;
    while ((result = playback_next(camera, &played, why)) == READ_ROW) {
        stats_add(&stats, &played);
        write_pose(&played, poses);
    }
    camera->scene = NULL;
    physics_destroy(bullet);
    if (result == READ_END) stats_write_json(&stats, totals);
    return result == READ_END;
}

static bool run(const run_choice *choice, failure *why) {
    if (!choice->playback.level.path || !choice->playback.route || !choice->out || !choice->stats)
        return fail(why, "%s are all needed", BULLET_RUN.usage);
    playback camera;
    output files[2] = {0};
    bool ok = playback_open(&camera, &choice->playback, why) &&
              output_open(&files[0], choice->out, why) &&
              output_open(&files[1], choice->stats, why) &&
              play(&camera, files[0].stream, files[1].stream, why) && output_commit(files, 2, why);
    output_close(files, 2);
    playback_close(&camera);
    return ok;
}

int main(int argc, char **argv) {
    run_choice choice = {0};
    const option_group groups[] = {{PLAYBACK_OPTIONS, &choice.playback},
                                   {LEVEL_OPTIONS, &choice.playback.level},
                                   {RIG_OPTIONS, &choice.playback.rig},
                                   {OUTPUT_OPTIONS, &choice},
                                   {0}};
    const char *verb = "run";
    exit_status status = EXIT_DONE;
    failure why;
    if (options_parse(&BULLET_RUN, argc, argv, groups, &verb, &status, &why))
        status = run(&choice, &why) ? EXIT_DONE : EXIT_BAD_INPUT;
    if (status == EXIT_BAD_INPUT) fprintf(stderr, "%s\n", why.message);
    return (int)status;
}
