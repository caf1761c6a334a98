// An isolated job is a child process with resource limits.
#include "system/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile process_handler clean_up_handler;

static void clean_up_and_die(int signal_number) {
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it only removes files.
    clean_up_handler();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void process_prepare(process_handler clean_up) {
    clean_up_handler = clean_up;
    // Our next file would reuse a closed standard stream's descriptor, so fill it with a folder,
    // which refuses writes.
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        if (fcntl(standard, F_GETFD) < 0) open("/", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const int fatal[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (signal(fatal[i], SIG_IGN) != SIG_IGN) signal(fatal[i], clean_up_and_die);
}

/// What already counts towards RLIMIT_DATA, such as a graphics driver's or a sanitizer's memory.
static rlim_t data_in_use(void) {
    char pages[32] = "0";
    FILE *usage = fopen("/proc/self/statm", "r");
    if (!usage) return 0;
    bool found = fscanf(usage, "%*s %*s %*s %*s %*s %31s", pages) == 1;
    fclose(usage);
    return found ? strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) : 0;
}

static void lower_limit(int resource, rlim_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur <= most) return;
    limit.rlim_cur = most;
    setrlimit(resource, &limit);
}

static void exit_without_memory(void) { _exit(JOB_NO_MEMORY); }

static _Noreturn void run_child(const isolated_job *job, FILE *to) {
    if (!to) _exit(JOB_CRASHED);
    process_on_no_memory(exit_without_memory);
    lower_limit(RLIMIT_DATA, data_in_use() + ((rlim_t)job->most_mebibytes << 20));
    lower_limit(RLIMIT_CPU, job->most_seconds);
    lower_limit(RLIMIT_CORE, 0);
    job->send(job->user, to);
    // Not exit, which would write the parent's buffered output a second time.
    _exit(fflush(to) != 0);
}

job_end process_run_isolated(const isolated_job *job) {
    int ends[2];
    if (pipe(ends) != 0) return JOB_NOT_STARTED;
    pid_t child = fork();
    bool is_child = child == 0;
    close(ends[!is_child]);
    FILE *stream = child < 0 ? NULL : fdopen(ends[is_child], is_child ? "wb" : "rb");
    if (is_child) run_child(job, stream);
    if (!stream) {
        close(ends[0]);
        return JOB_NOT_STARTED;
    }
    bool is_whole = job->receive(job->user, stream);
    fclose(stream);
    int status = 0;
    waitpid(child, &status, 0);
    if (is_whole) return JOB_DONE;
    if (WIFEXITED(status) && WEXITSTATUS(status) == JOB_NO_MEMORY) return JOB_NO_MEMORY;
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU ? JOB_TOO_SLOW : JOB_CRASHED;
}
