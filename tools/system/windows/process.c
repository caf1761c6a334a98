// Windows cannot fork, so an isolated job is a thread that is abandoned if it fails. The process
// should then only report that, and end.
#include "system/process.h"
#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/// As large as a POSIX process's, so that the same files open.
#define STACK_SIZE (8 << 20)

static process_handler clean_up_handler;
static UINT console_code_page;

static void restore_console(void) { SetConsoleOutputCP(console_code_page); }

static BOOL WINAPI on_interrupt(DWORD kind) {
    (void)kind;
    clean_up_handler();
    restore_console();
    return FALSE;
}

void process_prepare(process_handler clean_up) {
    clean_up_handler = clean_up;
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

typedef struct running_job {
    const isolated_job *job;
    FILE *stream;
} running_job;

static void end_without_memory(void) { ExitThread(JOB_NO_MEMORY); }

static LONG WINAPI end_after_crash(EXCEPTION_POINTERS *cause) {
    (void)cause;
    ExitThread(JOB_CRASHED);
}

static DWORD WINAPI run_thread(void *argument) {
    const running_job *running = argument;
    // Room for the filter, once the stack has overflowed.
    SetThreadStackGuarantee(&(ULONG){64 << 10});
    running->job->send(running->job->user, running->stream);
    return fflush(running->stream) == 0 ? JOB_DONE : JOB_NO_SCRATCH_FILE;
}

/// Zero lifts the limit.
static void limit_memory(HANDLE group, size_t bytes) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.ProcessMemoryLimit = bytes};
    limits.BasicLimitInformation.LimitFlags = bytes ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0;
    SetInformationJobObject(group, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

static job_end await_thread(running_job *running) {
    HANDLE thread = CreateThread(NULL, STACK_SIZE, run_thread, running,
                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread) return JOB_NO_MEMORY;
    DWORD end = JOB_TOO_SLOW;
    if (WaitForSingleObject(thread, running->job->most_seconds * 1000) == WAIT_OBJECT_0)
        GetExitCodeThread(thread, &end);
    else
        TerminateThread(thread, end);
    CloseHandle(thread);
    return (job_end)end;
}

job_end process_run_isolated(const isolated_job *job) {
    running_job running = {job, file_open_scratch()};
    if (!running.stream) return JOB_NO_SCRATCH_FILE;
    HANDLE group = CreateJobObjectA(NULL, NULL);
    AssignProcessToJobObject(group, GetCurrentProcess());
    limit_memory(group, (size_t)job->most_mebibytes << 20);
    process_handler on_no_memory = process_on_no_memory(end_without_memory);
    LPTOP_LEVEL_EXCEPTION_FILTER on_crash = SetUnhandledExceptionFilter(end_after_crash);

    job_end end = await_thread(&running);

    SetUnhandledExceptionFilter(on_crash);
    process_on_no_memory(on_no_memory);
    limit_memory(group, 0);
    CloseHandle(group);
    if (end == JOB_NO_SCRATCH_FILE) errno = ENOSPC;
    if (end != JOB_DONE) return end;
    rewind(running.stream);
    bool is_whole = job->receive(job->user, running.stream);
    fclose(running.stream);
    return is_whole ? JOB_DONE : JOB_CRASHED;
}
