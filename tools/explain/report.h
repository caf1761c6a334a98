// A trace as one HTML page. The frames go into it as lines of JSON, gzipped and in base64, which
// keeps a long trace small and leaves no way for a name to become markup.
#ifndef TOOLS_EXPLAIN_REPORT_H
#define TOOLS_EXPLAIN_REPORT_H

#include "io/failure.h"

#include <dollygrip/trace.h>
#include <stdio.h>

/// `path` names the trace. The caller checks the stream for errors.
bool report_write(dg_trace_reader *reader, const char *path, FILE *stream, failure *why);

#endif
