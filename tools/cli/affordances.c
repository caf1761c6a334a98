// dollygrip affordances: reads them as a game would, or from a glTF file, and prints them in full.
#include "cli/level_choice.h"
#include "cli/options.h"

#include <dollygrip/affordance_file.h>
#include <stdio.h>
#include <stdlib.h>

static bool print_store(const dg_affordances *store, failure *why) {
    size_t length = 0;
    dg_error error;
    if (dg_affordances_write(store, NULL, 0, &length, &error) != DG_OK)
        return fail(why, "%s", error.message);
    char *text = malloc(length + 1);
    if (!text) return fail(why, "there is not enough memory for the affordances");
    bool ok = dg_affordances_write(store, text, length + 1, &length, &error) == DG_OK ||
              fail(why, "%s", error.message);
    if (ok) fwrite(text, 1, length, stdout);
    free(text);
    return ok;
}

static exit_status run(int argc, char **argv, failure *why) {
    const char *path = NULL;
    exit_status status = EXIT_DONE;
    if (!options_parse(&AFFORDANCES_COMMAND, argc, argv, NULL, &path, &status, why)) return status;

    level_affordances loaded;
    bool ok = level_affordances_open(&loaded, &(level_choice){.affordances = path}, why) &&
              print_store(loaded.store, why);
    level_affordances_close(&loaded);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command AFFORDANCES_COMMAND = {
    "affordances", "FILE", "Check the affordances of a YAML or glTF file, and print them.", run};
