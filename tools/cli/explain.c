// dollygrip explain: why the camera did what it did in one frame of a trace.
#include "cli/options.h"
#include "explain/explanation.h"
#include "io/file.h"

#include <inttypes.h>

typedef struct explain_choice {
    optional_frame frame;
    bool json;
} explain_choice;

static const char *store_frame(void *member, const char *value) {
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT64, &number, NULL))
        return "a whole number, 0 or more";
    *(optional_frame *)member = (optional_frame){true, number};
    return NULL;
}

static const cli_option EXPLAIN_OPTIONS[] = {
    {"frame", "N", "The frame's number, from 0 at the start of the recording.", store_frame,
     offsetof(explain_choice, frame)},
    {"json", NULL, "Print JSON instead of text.", store_flag, offsetof(explain_choice, json)},
    {0},
};

static bool fail_without_frame(dg_trace_reader *reader, const char *path, uint64_t number,
                               failure *why) {
    uint64_t count = dg_trace_reader_info(reader)->frame_count;
    dg_trace_frame first, last;
    if (count == 0 || dg_trace_reader_read(reader, 0, &first) != DG_OK ||
        dg_trace_reader_read(reader, count - 1, &last) != DG_OK)
        return fail(why, "%s: the trace has no frames that can be read", path);
    return fail(why,
                "%s: there is no frame %" PRIu64 "; the trace has frames %" PRIu64 " to %" PRIu64
                "%s%s",
                path, number, first.number, last.number,
                last.number - first.number >= count ? ", with gaps" : "",
                dg_trace_reader_info(reader)->truncated ? ", and is cut short" : "");
}

static bool explain_frame(dg_trace_reader *reader, const char *path, const explain_choice *choice,
                          failure *why) {
    uint64_t index = 0;
    if (dg_trace_reader_find(reader, choice->frame.frame, &index) != DG_OK)
        return fail_without_frame(reader, path, choice->frame.frame, why);
    frame_facts facts = {.space = dg_trace_reader_info(reader)->space};
    dg_trace_frame frame;
    for (uint64_t i = 0; i <= index; i++)
        if (!facts_read(&facts, reader, i, &frame, path, why)) return false;
    (choice->json ? explanation_write_json : explanation_write_text)(&facts, stdout);
    return true;
}

static exit_status explain(int argc, char **argv, failure *why) {
    explain_choice choice = {0};
    const char *path = NULL;
    const option_group groups[] = {{EXPLAIN_OPTIONS, &choice}, {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&EXPLAIN_COMMAND, argc, argv, groups, &path, &status, why)) return status;
    trace_file file = {0};
    bool ok = (choice.frame.is_known || fail_usage(why, &EXPLAIN_COMMAND, "--frame is needed")) &&
              trace_file_open(&file, path, why) && explain_frame(file.reader, path, &choice, why);
    if (ok) trace_file_warn(&file);
    trace_file_close(&file);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command EXPLAIN_COMMAND = {"explain", "TRACE --frame N [--json]",
                                 "Say why the camera did what it did in one frame of a trace.",
                                 explain};
