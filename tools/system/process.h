// The process itself: its streams, its signals and its memory, on POSIX and on Windows.
#ifndef TOOLS_SYSTEM_PROCESS_H
#define TOOLS_SYSTEM_PROCESS_H

#include <dollygrip/api.h>
#include <stdio.h>

DG_BEGIN_DECLS

typedef void (*process_handler)(void);

/// Makes the standard streams carry bytes unchanged, and a closed pipe or a size limit an error
/// instead of a fatal signal. `clean_up` runs before an interruption ends the process.
void process_prepare(process_handler clean_up);

/// `handler`, which must not return, runs when GLib, Jansson or C++ is refused memory. Otherwise
/// Jansson would leave out a value, and assimp a mesh. Returns the previous handler.
process_handler process_on_no_memory(process_handler handler);

/// Work on untrusted data, which may crash, hang or take all memory.
typedef struct isolated_job {
    /// Runs apart. Only what it writes is sure to reach the caller, and it need free nothing.
    void (*send)(void *user, FILE *to);
    /// False if the stream ends early.
    bool (*receive)(void *user, FILE *from);
    void *user;
    unsigned most_mebibytes, most_seconds;
} isolated_job;

typedef enum job_end {
    JOB_DONE,
    JOB_NOT_STARTED,
    JOB_NO_SCRATCH_FILE,
    JOB_CRASHED,
    JOB_NO_MEMORY,
    JOB_TOO_SLOW
} job_end;

/// JOB_NOT_STARTED and JOB_NO_SCRATCH_FILE set errno.
job_end process_run_isolated(const isolated_job *job);

DG_END_DECLS

#endif
