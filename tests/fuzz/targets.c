#include "targets.h"

#include "support/check.h"

#include <glib.h>

void sow_file(const char *path, seed_fn take) {
    char *whole_path = g_build_filename(DG_SOURCES, path, NULL);
    char *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(whole_path, &bytes, &size, NULL))
        cr_assert_fail("cannot read %s", whole_path);
    take((const uint8_t *)bytes, size);
    g_free(bytes);
    g_free(whole_path);
}
