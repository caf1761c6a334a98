// dollygrip report: a trace in, one HTML page out.
#include "cli/options.h"
#include "explain/explanation.h"
#include "io/file.h"
#include "io/output.h"

static const cli_option REPORT_OPTIONS[] = {
    {"out", "FILE", "Where the page goes, or - for standard output.", store_text, 0},
    {0},
};

static exit_status report(int argc, char **argv, failure *why) {
    const char *path = NULL, *out = NULL;
    const option_group groups[] = {{REPORT_OPTIONS, &out}, {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&REPORT_COMMAND, argc, argv, groups, &path, &status, why)) return status;
    trace_file file = {0};
    output page = {0};
    bool ok = (out || fail_usage(why, &REPORT_COMMAND, "--out is needed")) &&
              trace_file_open(&file, path, why) && output_open(&page, out, why) &&
              output_spares(&page, path, why) &&
              report_write(file.reader, path, page.stream, why) && output_commit(&page, 1, why);
    if (ok) trace_file_warn(&file);
    output_close(&page, 1);
    trace_file_close(&file);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command REPORT_COMMAND = {"report", "TRACE --out FILE.html",
                                "Plot a trace, and explain each frame, on one HTML page.", report};
