// Finds the subcommand, runs it, and prints its failure.
#include "cli/options.h"
#include "io/output.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

/// Our own allocations are checked where they are made.
static void give_up(void) {
    fputs("dollygrip: cannot go on: there is not enough memory\n", stderr);
    output_remove_pending();
    _Exit(EXIT_BAD_INPUT);
}

static const command *const COMMANDS[] = {
    &RUN_COMMAND,         &RENDER_COMMAND,
    &PLAY_COMMAND,        &COURSE_COMMAND,
    &PRESETS_COMMAND,     &FIELDS_COMMAND,
    &VALIDATE_COMMAND,    &IMPORT_COMMAND,
    &AFFORDANCES_COMMAND, &CHECK_COMMAND,
    &REPLAY_COMMAND,      &EXPLAIN_COMMAND,
    &REPORT_COMMAND,      NULL,
};

static exit_status print_help(void) {
    puts("Usage: dollygrip COMMAND [OPTION]...\n\n"
         "Runs a game camera through levels, and checks rig files.\n\nCommands:");
    for (const command *const *each = COMMANDS; *each; each++)
        printf("  %-12s %s\n", (*each)->name, (*each)->summary);
    puts("\nOptions:\n"
         "  --help       Show this help, or after a command, its own.\n"
         "  --version    Show the version.\n\n"
         "The exit status is 0 when done, 1 when a check finds faults, and 2 for bad input or "
         "usage.");
    return EXIT_DONE;
}

static exit_status dispatch(int argc, char **argv, failure *why) {
    if (argc < 2) {
        fail(why, "dollygrip: a command is needed; see dollygrip --help");
        return EXIT_BAD_INPUT;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) return print_help();
    if (strcmp(name, "--version") == 0) {
        printf("dollygrip %s\n", dg_version());
        return EXIT_DONE;
    }
    for (const command *const *each = COMMANDS; *each; each++)
        if (strcmp(name, (*each)->name) == 0) return (*each)->run(argc - 1, argv + 1, why);
    fail(why, "dollygrip: there is no command \"%s\"; see dollygrip --help", name);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    process_prepare(output_remove_pending);
    process_on_no_memory(give_up);
    failure why;
    exit_status status = dispatch(argc, argv, &why);
    if (status != EXIT_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        fail_errno(&why, "standard output", "write");
        status = EXIT_BAD_INPUT;
    }
    if (status == EXIT_BAD_INPUT) fprintf(stderr, "%s\n", why.message);
    return (int)status;
}
