#include "cli/scarcity.h"

#include "cli/command.h"
#include "io/output.h"

#include <glib.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

static _Noreturn void give_up(const char *message) {
    fprintf(stderr, "dollygrip: cannot go on: %s\n", message);
    output_remove_pending();
    _exit(EXIT_BAD_INPUT);
}

static void on_fatal_log(const char *domain, GLogLevelFlags level, const char *message,
                         void *user) {
    (void)domain, (void)level, (void)user;
    give_up(message);
}

/// Not g_malloc, which overflows the stack when there is no room for its message either.
static void *allocate_or_give_up(size_t size) {
    void *block = malloc(size);
    if (!block) give_up("there is not enough memory");
    return block;
}

void scarcity_prepare(void) {
    GLogLevelFlags fatal = G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION;
    g_log_set_handler("GLib", fatal, on_fatal_log, NULL);
    g_log_set_handler("GLib-GIO", fatal, on_fatal_log, NULL);
    // Jansson would leave out the value that it had no room for, and write the rest.
    json_set_alloc_funcs(allocate_or_give_up, free);
}
