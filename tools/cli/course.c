// dollygrip course: the bundled course as files.
#include "course/course.h"
#include "cli/options.h"
#include "io/output.h"

#include <stdlib.h>

typedef struct course_choice {
    const char *level, *route;
} course_choice;

enum { LEVEL, ROUTE, OUTPUT_COUNT };

static const cli_option COURSE_OPTIONS[] = {
    {"level", "FILE", "Where to write the level, as OBJ.", store_text,
     offsetof(course_choice, level)},
    {"route", "FILE", "Where to write a lap of it, as CSV.", store_text,
     offsetof(course_choice, route)},
    {0},
};

static bool write_level(output *out, const char *path, failure *why) {
    level course;
    if (!output_open(out, path, why) || !course_level(&course, why)) return false;
    level_write_obj(&course, out->stream);
    level_free(&course);
    return true;
}

static bool write_route(output *out, const char *path, failure *why) {
    route_row *rows = NULL;
    size_t count = 0;
    if (!output_open(out, path, why) || !course_route(&rows, &count, why)) return false;
    route_write(rows, count, out->stream);
    free(rows);
    return true;
}

static bool write_course(const course_choice *choice, failure *why) {
    if (!choice->level && !choice->route)
        return fail_usage(why, &COURSE_COMMAND, "--level or --route is needed");
    output outputs[OUTPUT_COUNT] = {0};
    bool ok = (!choice->level || write_level(&outputs[LEVEL], choice->level, why)) &&
              (!choice->route || write_route(&outputs[ROUTE], choice->route, why)) &&
              output_commit(outputs, OUTPUT_COUNT, why);
    output_close(outputs, OUTPUT_COUNT);
    return ok;
}

static exit_status run(int argc, char **argv, failure *why) {
    course_choice choice = {0};
    const option_group groups[] = {{COURSE_OPTIONS, &choice}, {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&COURSE_COMMAND, argc, argv, groups, NULL, &status, why)) return status;
    return write_course(&choice, why) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command COURSE_COMMAND = {"course", "[--level FILE] [--route FILE]",
                                "Write the bundled course and a route through it.", run};
