// dollygrip validate: reads a rig file as a game would.
#include "cli/options.h"
#include "cli/playback.h"

#include <dollygrip/rigfile.h>
#include <stdio.h>

static void list_tracks(const dg_rigfile *file) {
    if (dg_rigfile_path_count(file) > 0) puts("Its paths:");
    for (uint32_t i = 0; i < dg_rigfile_path_count(file); i++) {
        const dg_path *path = dg_rigfile_paths(file)[i];
        printf("  %s, %gm long\n", dg_path_definition(path)->name, dg_path_length(path));
    }
    if (dg_rigfile_sequence_count(file) > 0) puts("Its sequences:");
    for (uint32_t i = 0; i < dg_rigfile_sequence_count(file); i++) {
        const dg_sequence *sequence = dg_rigfile_sequences(file)[i];
        printf("  %s, %gs long\n", dg_sequence_definition(sequence)->name,
               dg_sequence_duration(sequence));
    }
}

// This is no fault of the file, since a game may list paths and sequences from elsewhere.
static void warn_of_missing_tracks(const dg_rigfile *file, const char *path) {
    for (uint32_t i = 0; i < dg_rigfile_rig_count(file); i++) {
        failure lack;
        if (!check_track_names(file, dg_rigfile_rig_at(file, i), &lack))
            fprintf(stderr, "%s: warning: %s\n", path, lack.message);
    }
}

static exit_status run(int argc, char **argv, failure *why) {
    const char *path = NULL;
    exit_status status = EXIT_DONE;
    if (!options_parse(&VALIDATE_COMMAND, argc, argv, NULL, &path, &status, why)) return status;

    dg_rigfile *file = NULL;
    dg_error error;
    if (dg_rigfile_load(&file, path, NULL, &error) != DG_OK) {
        fail(why, "%s", error.message);
        return EXIT_BAD_INPUT;
    }
    printf("%s is valid. Its rigs:\n", path);
    for (uint32_t i = 0; i < dg_rigfile_rig_count(file); i++)
        printf("  %s\n", dg_rigfile_rig_at(file, i)->name);
    if (dg_rigfile_transition_count(file) > 0) puts("Its transitions:");
    for (uint32_t i = 0; i < dg_rigfile_transition_count(file); i++) {
        const dg_transition_rule *rule = &dg_rigfile_transitions(file)[i];
        printf("  %s to %s in %gs\n", rule->from, rule->to, (double)rule->transition.duration);
    }
    list_tracks(file);
    warn_of_missing_tracks(file, path);
    dg_rigfile_destroy(file);
    return EXIT_DONE;
}

const command VALIDATE_COMMAND = {"validate", "FILE", "Check a rig file, and list what it holds.",
                                  run};
