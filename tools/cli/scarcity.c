#include "cli/scarcity.h"

#include "cli/command.h"
#include "io/output.h"

#include <glib.h>
#include <jansson.h>
#include <unistd.h>

static void give_up(const char *domain, GLogLevelFlags level, const char *message, void *user) {
    (void)domain, (void)level, (void)user;
    fprintf(stderr, "dollygrip: cannot go on: %s\n", message);
    output_remove_pending();
    _exit(EXIT_BAD_INPUT);
}

void scarcity_prepare(void) {
    GLogLevelFlags fatal = G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION;
    g_log_set_handler("GLib", fatal, give_up, NULL);
    g_log_set_handler("GLib-GIO", fatal, give_up, NULL);
    // Jansson would leave out the value that it had no room for, and write the rest.
    json_set_alloc_funcs(g_malloc, g_free);
}
