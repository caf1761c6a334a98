// What a game tells the cutaway about a level of the user's: its affordances, and what the player
// perceives in it.
#ifndef TOOLS_CLI_CHART_H
#define TOOLS_CLI_CHART_H

#include "cli/level_choice.h"

#include <dollygrip/director.h>

/// Zero is no chart.
typedef struct chart {
    const char *path;
    dg_affordances *store;
    dg_perception *perception;
} chart;

/// Reads the source's affordances, if it has any. Those in the level's own file are scaled and
/// turned with it. Their path must outlive the chart, which is to be closed even after a failure.
bool chart_open(chart *out, const level_choice *source, failure *why);
void chart_close(chart *unwanted);

/// Looks at a frame's other targets from the eye of its first, and gives the frame the result and
/// the affordances. With no chart it does nothing.
bool chart_fill(const chart *self, dg_frame *frame, failure *why);

#endif
