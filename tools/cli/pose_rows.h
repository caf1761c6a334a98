// Poses as CSV.
#ifndef TOOLS_CLI_POSE_ROWS_H
#define TOOLS_CLI_POSE_ROWS_H

#include "cli/playback.h"

extern const char POSE_HEADER[];

void write_pose(const shot *taken, FILE *stream);

#endif
