// A file of camera poses, from `dollygrip run` or any other engine, one row for each of a route's.
#ifndef TOOLS_IO_POSES_H
#define TOOLS_IO_POSES_H

#include "io/route.h"

DG_BEGIN_DECLS

typedef struct pose_row {
    dg_dvec3 eye;
    /// x, y, z and w, of about length 1.
    double rotation[4];
    /// Radians and metres. A `height` above 0 makes the lens orthographic.
    double fov_y, near_clip, height;
    bool cut, failed;
} pose_row;

typedef struct pose_file {
    const char *path;
    table *table;
} pose_file;

/// `path` must outlive the file.
bool poses_open(pose_file *out, const char *path, failure *why);

/// Reads a row of both. Fails if their times differ, or if one ends before the other.
read_result poses_next(pose_file *from, route *along, pose_row *pose, route_row *row, failure *why);

/// Accepts a zeroed file.
void poses_close(pose_file *unwanted);

DG_END_DECLS

#endif
