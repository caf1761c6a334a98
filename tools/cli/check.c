// dollygrip check: a level and routes in, the camera's faults out.
#include "audit/findings.h"
#include "cli/check_choice.h"

enum { FINDINGS, MAP, OUTPUT_COUNT };

static pose_row pose_of(const shot *taken) {
    const dg_sample *sample = &taken->sample;
    dg_quat q = sample->rotation;
    return (pose_row){
        .eye = sample->position,
        .rotation = {q.x, q.y, q.z, q.w},
        .fov_y = sample->lens.fov_y,
        .near_clip = sample->lens.near_clip,
        .height = sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC ? sample->lens.height : 0,
        .cut = taken->cut,
        .failed = taken->failed,
    };
}

static bool audit_rig(audit *to, const char *route_path, const check_choice *chosen,
                      dg_world *world, failure *why) {
    playback_choice choice = {.route = route_path, .aspect = to->rules.aspect, .rig = chosen->rig};
    playback camera;
    bool is_open =
        playback_open(&camera, &choice, why) && chart_open(&camera.chart, &chosen->level, why);
    read_result result = is_open ? READ_ROW : READ_FAILED;
    // The world is lent, so that the level is loaded once for all routes.
    camera.world = world;
    shot taken;
    while (result == READ_ROW && (result = playback_next(&camera, &taken, why)) == READ_ROW) {
        pose_row pose = pose_of(&taken);
        audit_add_frame(to, &taken.row, &pose, &taken.sample, &camera.rigs.live);
    }
    if (result == READ_END) playback_warn(&camera);
    camera.world = NULL;
    playback_close(&camera);
    return result == READ_END;
}

static bool audit_poses(audit *to, const char *route_path, const char *poses_path, failure *why) {
    route along = {0};
    pose_file poses = {0};
    bool is_open = route_open(&along, route_path, why) && poses_open(&poses, poses_path, why);
    read_result result = READ_FAILED;
    route_row row;
    pose_row pose;
    while (is_open && (result = poses_next(&poses, &along, &pose, &row, why)) == READ_ROW)
        audit_add_frame(to, &row, &pose, NULL, NULL);
    poses_close(&poses);
    route_close(&along);
    return result == READ_END;
}

static bool audit_routes(audit *to, const check_choice *choice, const level *within, failure *why) {
    const GPtrArray *routes = choice->routes.paths, *poses = choice->poses.paths;
    dg_world *world = NULL;
    failure cause;
    bool ok = poses->len > 0 || level_create_world(within, &world, &cause) ||
              fail(why, "%s: %s", choice->level.path, cause.message);
    for (size_t i = 0; ok && i < routes->len; i++) {
        audit_begin_route(to, routes->pdata[i]);
        ok = poses->len > 0 ? audit_poses(to, routes->pdata[i], poses->pdata[i], why)
                            : audit_rig(to, routes->pdata[i], choice, world, why);
        ok = ok && audit_end_route(to, choice->level.scale, why);
    }
    dg_world_destroy(world);
    return ok;
}

static bool spares_all(const output *written, const GPtrArray *paths, failure *why) {
    for (size_t i = 0; i < paths->len; i++)
        if (!output_spares(written, paths->pdata[i], why)) return false;
    return true;
}

static bool open_outputs(const check_choice *choice, const level *within, output *outputs,
                         failure *why) {
    const char *paths[OUTPUT_COUNT] = {[FINDINGS] = "-", [MAP] = choice->map};
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        output *each = &outputs[i];
        if (paths[i] && !(output_open(each, paths[i], why) &&
                          level_choice_spared_by(&choice->level, within, each, why) &&
                          output_spares(each, rig_choice_file(&choice->rig), why) &&
                          spares_all(each, choice->routes.paths, why) &&
                          spares_all(each, choice->poses.paths, why)))
            return false;
    }
    return true;
}

static exit_status check_level(const check_choice *choice, const level *within, output *outputs,
                               failure *why) {
    audit findings = audit_begin(within, &choice->rules);
    exit_status status = EXIT_BAD_INPUT;
    if ((!choice->map || audit_keep_map(&findings, why)) &&
        audit_routes(&findings, choice, within, why)) {
        (choice->json ? findings_write_json : findings_write_text)(&findings,
                                                                   outputs[FINDINGS].stream);
        if (choice->map) findings_write_map(&findings, outputs[MAP].stream);
        if (output_commit(outputs, OUTPUT_COUNT, why))
            status = audit_passed(&findings) ? EXIT_DONE : EXIT_FAULTS;
    }
    audit_free(&findings);
    return status;
}

static const char *mistake_in(const check_choice *choice) {
    size_t routes = choice->routes.paths->len, poses = choice->poses.paths->len;
    if (!choice->level.path) return "--level is needed";
    if (routes == 0) return "--route is needed";
    if (poses > 0 && poses != routes) return "--poses needs one file for each route";
    if (poses > 0 && (choice->rig.source || choice->rig.name || choice->rig.settings.count > 0))
        return "--poses takes the place of a rig, so --rig, --rig-name and --set have no use";
    if (poses > 0 && (choice->level.affordances || choice->level.protects.count > 0))
        return "--poses have no aperture, so --affordances and --protected have no use";
    if (choice->map && strcmp(choice->map, "-") == 0)
        return "--map needs a file, since the findings take standard output";
    return NULL;
}

static exit_status check_chosen(const check_choice *choice, failure *why) {
    const char *mistake = mistake_in(choice);
    if (mistake) {
        fail_usage(why, &CHECK_COMMAND, mistake);
        return EXIT_BAD_INPUT;
    }
    level within = {0};
    output outputs[OUTPUT_COUNT] = {0};
    exit_status status = EXIT_BAD_INPUT;
    if (level_choice_load(&choice->level, &within, why) &&
        open_outputs(choice, &within, outputs, why))
        status = check_level(choice, &within, outputs, why);
    output_close(outputs, OUTPUT_COUNT);
    level_free(&within);
    return status;
}

static exit_status check(int argc, char **argv, failure *why) {
    check_choice choice = {.routes = {g_ptr_array_new(), argv},
                           .poses = {g_ptr_array_new(), argv},
                           .rules = audit_default_rules()};
    const option_group groups[] = {{LEVEL_OPTIONS, &choice.level},
                                   {CHART_OPTIONS, &choice.level},
                                   {CHECK_OPTIONS, &choice},
                                   {RIG_OPTIONS, &choice.rig},
                                   {0}};
    exit_status status = EXIT_DONE;
    if (options_parse(&CHECK_COMMAND, argc, argv, groups, NULL, &status, why))
        status = check_chosen(&choice, why);
    g_ptr_array_unref(choice.routes.paths);
    g_ptr_array_unref(choice.poses.paths);
    return status;
}

const command CHECK_COMMAND = {
    "check", "--level FILE --route FILE... [OPTION]...",
    "Find where a camera clips, tunnels, pops or loses the player in a level.", check};
