#include "system/process.h"

#include <cstdlib>
#include <glib.h>
#include <jansson.h>
#include <new>

namespace {

process_handler current;

/// Not g_malloc, which overflows the stack when there is no room for its message either.
void *allocate(size_t size) {
    void *block = std::malloc(size);
    if (!block && current) current();
    return block;
}

/// GLib's only fatal errors are allocations that fail.
void on_fatal_log(const char *, GLogLevelFlags, const char *, void *) {
    if (current) current();
}

} // namespace

process_handler process_on_no_memory(process_handler handler) {
    auto fatal = GLogLevelFlags(G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION);
    g_log_set_handler("GLib", fatal, on_fatal_log, nullptr);
    g_log_set_handler("GLib-GIO", fatal, on_fatal_log, nullptr);
    json_set_alloc_funcs(allocate, std::free);
    current = handler;
    return std::set_new_handler(handler);
}
