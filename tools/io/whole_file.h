// The bytes of a file that cannot be streamed, within a limit.
#ifndef TOOLS_IO_WHOLE_FILE_H
#define TOOLS_IO_WHOLE_FILE_H

#include "io/failure.h"

#include <glib.h>

DG_BEGIN_DECLS

/// A file is mapped, so only what is read of it takes memory. A pipe or a device has to be copied,
/// and so has a lower limit. The failure does not name the file.
bool whole_file_read(GBytes **out, const char *path, failure *why);

DG_END_DECLS

#endif
