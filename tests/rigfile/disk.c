// Saving where it cannot succeed.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "files.h"

#include <dollygrip/affordance_file.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef dg_status (*saver)(const char *path, dg_error *error);

static dg_status save_rigs(const char *path, dg_error *error) {
    dg_rigfile *file = parse_bytes(HERO, strlen(HERO), NULL);
    dg_status status = dg_rigfile_save(file, path, error);
    dg_rigfile_destroy(file);
    return status;
}

static dg_status save_affordances(const char *path, dg_error *error) {
    dg_affordances *store = NULL;
    CHECK_OK(dg_affordances_create(&store, NULL, NULL));
    dg_status status = dg_affordances_save(store, path, error);
    dg_affordances_destroy(store);
    return status;
}

static const saver SAVERS[] = {save_rigs, save_affordances};

Test(disk, that_is_full_keeps_the_old_file) {
    static const char PATH[] = BINARY_DIR "/full.yaml";
    struct rlimit usual;
    CHECK(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (size_t i = 0; i < sizeof SAVERS / sizeof *SAVERS; i++) {
        struct stat before, after;
        CHECK_OK(SAVERS[i](PATH, NULL));
        CHECK(stat(PATH, &before) == 0);
        dg_error error;
        CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
        dg_status status = SAVERS[i](PATH, &error);
        CHECK(setrlimit(RLIMIT_FSIZE, &usual) == 0);
        CHECK_STATUS(status, DG_ERROR_IO);
        CHECK_CONTAINS(error.message, "full.yaml: File too large");
        CHECK(stat(PATH, &after) == 0 && after.st_size == before.st_size);
        CHECK(access(BINARY_DIR "/full.yaml.tmp", F_OK) != 0 && remove(PATH) == 0);
    }
}

Test(disk, a_pipe_is_not_replaced_by_a_file) {
    static const char PATH[] = BINARY_DIR "/pipe.yaml";
    (void)remove(PATH);
    CHECK(mkfifo(PATH, 0600) == 0);
    for (size_t i = 0; i < sizeof SAVERS / sizeof *SAVERS; i++) {
        dg_error error;
        CHECK_STATUS(SAVERS[i](PATH, &error), DG_ERROR_IO);
        CHECK_CONTAINS(error.message, "a pipe or a device");
    }
    struct stat after;
    CHECK(stat(PATH, &after) == 0 && S_ISFIFO(after.st_mode) && remove(PATH) == 0);
}
