// dollygrip affordances: reads them as a game would, or from a glTF file, and prints them in full.
#include "gltf/affordances.h"

#include "cli/options.h"

#include <dollygrip/affordance_file.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool load_store(dg_affordances *store, const char *path, failure *why) {
    const char *extension = strrchr(path, '.');
    if (extension && (strcasecmp(extension, ".gltf") == 0 || strcasecmp(extension, ".glb") == 0))
        return gltf_load_affordances(store, path, why);
    dg_error error;
    return dg_affordances_load(store, path, &error) == DG_OK || fail(why, "%s", error.message);
}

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

    dg_affordances *store = NULL;
    dg_error error;
    bool ok =
        (dg_affordances_create(&store, NULL, &error) == DG_OK || fail(why, "%s", error.message)) &&
        load_store(store, path, why) && print_store(store, why);
    dg_affordances_destroy(store);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command AFFORDANCES_COMMAND = {
    "affordances", "FILE", "Check the affordances of a YAML or glTF file, and print them.", run};
