// dollygrip presets: one line for each.
#include "cli/options.h"

#include <dollygrip/rig.h>
#include <stdio.h>

static exit_status run(int argc, char **argv, failure *why) {
    exit_status status = EXIT_DONE;
    if (!options_parse(&PRESETS_COMMAND, argc, argv, NULL, NULL, &status, why)) return status;
    for (dg_preset preset = 0; preset < dg_preset_count(); preset++)
        printf("%-14s %s\n", dg_preset_name(preset), dg_preset_help(preset));
    return EXIT_DONE;
}

const command PRESETS_COMMAND = {"presets", "", "List the ready-made rigs.", run};
