// What a game tells the cutaway about a level of the user's: its affordances, and what the player
// perceives in it.
#ifndef TOOLS_CLI_CHART_H
#define TOOLS_CLI_CHART_H

#include "io/failure.h"

#include <dollygrip/director.h>

/// Zero is no chart.
typedef struct chart {
    const char *path;
    dg_affordances *store;
    dg_perception *perception;
} chart;

/// Reads a YAML, JSON, glTF or GLB file, or with a NULL `path` nothing. The path must outlive the
/// chart, which is to be closed whether or not this succeeds.
bool chart_open(chart *out, const char *path, failure *why);
void chart_close(chart *unwanted);

/// Looks at a frame's other targets from the eye of its first, and gives the frame the result and
/// the affordances. With no chart it does nothing.
bool chart_fill(const chart *self, dg_frame *frame, failure *why);

#endif
