// dollygrip import: a glTF file's cameras in, a rig file out.
#include "cli/options.h"
#include "gltf/gltf.h"

#include <stdlib.h>

static const cli_option IMPORT_OPTIONS[] = {
    {"camera", "NAME", "Take only the camera on this node.", store_text,
     offsetof(gltf_choice, camera)},
    {"animation", "NAME", "Take only the shots that this animation moves.", store_text,
     offsetof(gltf_choice, animation)},
    {0},
};

static bool print_file(const dg_rigfile *file, const char *source, failure *why) {
    // Untouched pages cost nothing, and measuring first would spell every key twice.
    size_t size = DG_RIGFILE_MAX_BYTES + 1, length = 0;
    char *text = malloc(size);
    if (!text) return fail(why, "there is not enough memory for the rig file");
    dg_error error;
    bool ok = dg_rigfile_write_without_defaults(file, text, size, &length, &error) == DG_OK ||
              fail(why, "%s: %s", source, error.message);
    if (ok) fwrite(text, 1, length, stdout);
    free(text);
    return ok;
}

static exit_status run(int argc, char **argv, failure *why) {
    const char *path = NULL;
    gltf_choice choice = {0};
    const option_group groups[] = {{IMPORT_OPTIONS, &choice}, {0}};
    exit_status status = EXIT_DONE;
    if (!options_parse(&IMPORT_COMMAND, argc, argv, groups, &path, &status, why)) return status;

    dg_rigfile *file = NULL;
    dg_error error;
    bool ok = (dg_rigfile_create(&file, NULL, &error) == DG_OK || fail(why, "%s", error.message)) &&
              gltf_import(path, &choice, file, stderr, why) && print_file(file, path, why);
    dg_rigfile_destroy(file);
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command IMPORT_COMMAND = {"import", "FILE [OPTION]...",
                                "Print a rig file for the cameras of a glTF or GLB file.", run};
