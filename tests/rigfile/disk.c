// Saving over what is already on the disk, and where it cannot succeed.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "files.h"

#include <dollygrip/affordance_file.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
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
enum { SAVER_COUNT = sizeof SAVERS / sizeof *SAVERS };

static char folder[] = BINARY_DIR "/disk-XXXXXX";

static void enter_folder(void) { CHECK(mkdtemp(folder) && chdir(folder) == 0); }

static void leave_folder(void) { CHECK(rmdir(folder) == 0); }

TestSuite(disk, .init = enter_folder, .fini = leave_folder);

static const char OLD[] = "old";

static void write_old(const char *path, mode_t mode) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(OLD, file) >= 0 && fclose(file) == 0 && chmod(path, mode) == 0);
}

static struct stat status_of(const char *path) {
    struct stat status;
    CHECK(lstat(path, &status) == 0);
    return status;
}

static bool is_old(const char *path) { return status_of(path).st_size == (off_t)strlen(OLD); }

static size_t count_drafts(void) {
    glob_t found;
    size_t count = glob(".dollygrip-*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

Test(disk, that_is_full_keeps_the_old_file) {
    struct rlimit usual;
    CHECK(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (const saver *save = SAVERS; save < SAVERS + SAVER_COUNT; save++) {
        write_old("a.yaml", 0644);
        dg_error error;
        CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
        dg_status status = (*save)("a.yaml", &error);
        CHECK(setrlimit(RLIMIT_FSIZE, &usual) == 0);
        CHECK_STATUS(status, DG_ERROR_IO);
        CHECK_CONTAINS(error.message, "a.yaml: File too large");
        CHECK(is_old("a.yaml") && count_drafts() == 0 && remove("a.yaml") == 0);
    }
}

static void kill_self(int signal_number) {
    (void)signal_number;
    (void)raise(SIGKILL);
}

Test(disk, a_save_works_after_one_that_was_killed_and_removes_its_draft) {
    for (const saver *save = SAVERS; save < SAVERS + SAVER_COUNT; save++) {
        write_old("a.yaml", 0644);
        pid_t child = fork();
        if (child == 0) {
            (void)signal(SIGXFSZ, kill_self);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
            _exit((*save)("a.yaml", NULL));
        }
        int status = 0;
        CHECK(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        CHECK(is_old("a.yaml") && count_drafts() == 1);
        CHECK_OK((*save)("a.yaml", NULL));
        CHECK(!is_old("a.yaml") && count_drafts() == 0 && remove("a.yaml") == 0);
    }
}

Test(disk, saves_of_one_file_at_one_time_all_succeed) {
    enum { SAVERS_AT_ONCE = 4 };
    for (int i = 0; i < SAVERS_AT_ONCE; i++) {
        if (fork() != 0) continue;
        bool failed = false;
        for (int round = 0; round < 25; round++) failed |= save_rigs("a.yaml", NULL) != DG_OK;
        _exit(failed);
    }
    for (int i = 0, status = 0; i < SAVERS_AT_ONCE; i++) CHECK(wait(&status) > 0 && status == 0);
    dg_rigfile *file = NULL;
    CHECK_OK(dg_rigfile_load(&file, "a.yaml", NULL, NULL));
    dg_rigfile_destroy(file);
    CHECK(count_drafts() == 0 && remove("a.yaml") == 0);
}

Test(disk, a_save_goes_through_links_even_to_a_file_that_is_missing) {
    CHECK(mkdir("d", 0700) == 0 && symlink("d/second", "first") == 0 &&
          symlink("real.yaml", "d/second") == 0);
    for (const saver *save = SAVERS; save < SAVERS + SAVER_COUNT; save++) {
        CHECK_OK((*save)("first", NULL));
        CHECK(S_ISREG(status_of("d/real.yaml").st_mode));
        write_old("d/real.yaml", 0644);
        CHECK_OK((*save)("first", NULL));
        CHECK(!is_old("d/real.yaml") && remove("d/real.yaml") == 0);
        CHECK(S_ISLNK(status_of("first").st_mode) && S_ISLNK(status_of("d/second").st_mode));
    }
    CHECK(remove("d/second") == 0 && symlink("../first", "d/second") == 0);
    CHECK_STATUS(save_rigs("first", NULL), DG_ERROR_IO);
    CHECK(remove("first") == 0 && remove("d/second") == 0 && rmdir("d") == 0);
}

Test(disk, an_old_file_keeps_its_mode_and_a_new_one_follows_the_umask) {
    static const mode_t MODES[] = {0600, 0664, 0755};
    umask(027);
    for (const saver *save = SAVERS; save < SAVERS + SAVER_COUNT; save++) {
        CHECK_OK((*save)("a.yaml", NULL));
        CHECK((status_of("a.yaml").st_mode & 0777) == 0640);
        for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
            write_old("a.yaml", MODES[i]);
            CHECK_OK((*save)("a.yaml", NULL));
            CHECK(!is_old("a.yaml") && (status_of("a.yaml").st_mode & 0777) == MODES[i]);
        }
        CHECK(remove("a.yaml") == 0);
    }
}

Test(disk, a_name_may_be_as_long_as_the_system_allows) {
    char name[256] = {0};
    memset(name, 'a', sizeof name - 1);
    CHECK_OK(save_rigs(name, NULL));
    CHECK(remove(name) == 0);
}

Test(disk, a_pipe_is_not_replaced_by_a_file) {
    CHECK(mkfifo("pipe", 0600) == 0);
    for (const saver *save = SAVERS; save < SAVERS + SAVER_COUNT; save++) {
        dg_error error;
        CHECK_STATUS((*save)("pipe", &error), DG_ERROR_IO);
        CHECK_CONTAINS(error.message, "a pipe or a device");
    }
    CHECK(S_ISFIFO(status_of("pipe").st_mode) && remove("pipe") == 0);
}
