// A progress bar on standard error, when that is a terminal.
#ifndef TOOLS_CLI_PROGRESS_H
#define TOOLS_CLI_PROGRESS_H

#include <stddef.h>

void progress_show(size_t done, size_t total);

/// Erases the bar, to make room for a message.
void progress_clear(void);

#endif
