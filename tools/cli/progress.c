#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

static const char BAR[] = "##############################";

void progress_show(size_t done, size_t total) {
    const size_t width = sizeof BAR - 1;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r[%-*.*s] %zu of %zu", (int)width, (int)(width * done / total), BAR, done,
                total);
}

void progress_clear(void) {
    if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}
