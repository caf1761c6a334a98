// dollygrip check: a level and routes in, the camera's faults out.
#include "audit/audit.h"
#include "cli/playback.h"
#include "io/number.h"

#include <getopt.h>
#include <math.h>

#define MOST_FRAMES 1e15

typedef struct file_list {
    GPtrArray *paths;
    /// The command line, since one option takes every word up to the next.
    char **argv;
} file_list;

typedef struct check_choice {
    file_list routes, poses;
    level_choice level;
    rig_choice rig;
    audit_rules rules;
    const char *map;
    bool json;
} check_choice;

static const char *store_files(void *member, const char *value) {
    file_list *list = member;
    g_ptr_array_add(list->paths, (void *)value);
    while (list->argv[optind] && list->argv[optind][0] != '-')
        g_ptr_array_add(list->paths, list->argv[optind++]);
    return *value ? NULL : "a name";
}

static bool parse_count(const char *text, double *out) {
    return number_parse(text, out) && *out >= 0 && *out <= MOST_FRAMES && *out == floor(*out);
}

static bool parse_limit(const char *text, fault_limit *out) {
    *out = (fault_limit){INFINITY, g_str_has_suffix(text, "%")};
    if (!out->is_percent) return strcmp(text, "any") == 0 || parse_count(text, &out->most);
    g_autofree char *number = g_strndup(text, strlen(text) - 1);
    return number_parse(number, &out->most) && out->most >= 0 && out->most <= 100;
}

static const char *store_limit(void *member, const char *value) {
    fault_limit *limits = member;
    for (fault kind = 0; kind < FAULT_COUNT; kind++) {
        size_t length = strlen(FAULT_KINDS[kind].name);
        if (strncmp(value, FAULT_KINDS[kind].name, length) == 0 && value[length] == '=')
            return parse_limit(value + length + 1, &limits[kind])
                       ? NULL
                       : "a count of frames, a share or any, such as pop=3, hidden=0.5% or "
                         "clip=any";
    }
    return "KIND=LIMIT, where KIND is clip, tunnel, pop, hidden, cramped, cut, failed, lost, "
           "no-data, "
           "hurried or forced";
}

static const char *store_positive(void *member, const char *value) {
    double *number = member;
    return number_parse(value, number) && *number > 0 && *number <= 1e6
               ? NULL
               : "a number above 0, up to 1e6";
}

static const char *store_worst(void *member, const char *value) {
    double count = 0;
    if (!parse_count(value, &count)) return "a whole number, 0 or more";
    *(size_t *)member = (size_t)count;
    return NULL;
}

/// For all but `level` and `rig`.
static const cli_option CHECK_OPTIONS[] = {
    {"route", "FILE...", "The player's routes through the level.", store_files,
     offsetof(check_choice, routes)},
    {"poses", "FILE...", "Judge these poses, a file for each route, instead of a rig.", store_files,
     offsetof(check_choice, poses)},
    {"max", "KIND=LIMIT", "The frames that may have a fault: pop=3, hidden=0.5% or clip=any.",
     store_limit, offsetof(check_choice, rules.limits)},
    {"map", "FILE", "Draw the faults on a plan of the level, as SVG.", store_text,
     offsetof(check_choice, map)},
    {"json", NULL, "Print JSON instead of text.", store_flag, offsetof(check_choice, json)},
    {"worst", "COUNT", "How many places of each kind to list. The default is 5.", store_worst,
     offsetof(check_choice, rules.worst)},
    {"pivot-height", "M", "The point to keep in sight, above the feet. The default is 1.5.",
     store_positive, offsetof(check_choice, rules.pivot_height)},
    {"pop-speed", "M/S", "A faster change of distance is a pop. The default is 30.", store_positive,
     offsetof(check_choice, rules.pop_speed)},
    {"cramped", "M", "A nearer eye is cramped. The default is 1.", store_positive,
     offsetof(check_choice, rules.cramped_distance)},
    {"aspect", "W:H", "The shape of the picture. The default is 16:9.", store_aspect,
     offsetof(check_choice, rules.aspect)},
    {0},
};

enum { FINDINGS, MAP, OUTPUT_COUNT };

static pose_row pose_of(const played_row *played) {
    const dg_sample *sample = &played->sample;
    dg_quat q = sample->rotation;
    return (pose_row){
        .eye = sample->position,
        .rotation = {q.x, q.y, q.z, q.w},
        .fov_y = sample->lens.fov_y,
        .near_clip = sample->lens.near_clip,
        .height = sample->lens.projection == DG_PROJECTION_ORTHOGRAPHIC ? sample->lens.height : 0,
        .cut = played->cut,
        .failed = played->failed,
    };
}

static bool audit_rig(audit *to, const char *route_path, const check_choice *chosen,
                      dg_world *world, failure *why) {
    playback_choice choice = {.route = route_path, .aspect = to->rules.aspect, .rig = chosen->rig};
    playback camera;
    bool is_open = playback_open(&camera, &choice, why) &&
                   level_affordances_open(&camera.affordances, &chosen->level, why);
    read_result result = is_open ? READ_ROW : READ_FAILED;
    // The world is lent, so that the level is loaded once for all routes.
    camera.world = world;
    played_row played;
    while (result == READ_ROW && (result = playback_next(&camera, &played, why)) == READ_ROW) {
        pose_row pose = pose_of(&played);
        audit_add_frame(to, &played.row, &pose, &played.sample, &camera.rigs.live);
    }
    if (result == READ_END) playback_warn(&camera);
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
                                   {AFFORDANCE_OPTIONS, &choice.level},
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
