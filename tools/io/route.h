// A route: where the player is and looks, one row a frame.
#ifndef TOOLS_IO_ROUTE_H
#define TOOLS_IO_ROUTE_H

#include "io/table.h"

#include <dollygrip/director.h>
#include <stdio.h>

DG_BEGIN_DECLS

#define ROUTE_MAX_SHAKE 32

typedef struct route_row {
    /// Seconds, and seconds since the row before (0 on the first).
    double t, dt;
    /// The player's feet.
    dg_dvec3 position;
    /// The look control, in degrees.
    double yaw, pitch;
    /// The player teleported.
    bool cut;
    /// The strength of an impulse on this row, or 0.
    float shake;
    /// The rig to change to, or "". It lasts until the next row is read.
    const char *rig;
    /// Where the row is in its file.
    size_t line;
} route_row;

typedef struct route {
    const char *path;
    table *table;
    size_t rows_read;
    route_row previous;
} route;

/// `path` must outlive the route.
bool route_open(route *out, const char *path, failure *why);

/// Fails on a bad cell, on time that runs backwards, and at the end of a route with no rows.
read_result route_next(route *from, route_row *out, failure *why);

/// Accepts a zeroed route.
void route_close(route *unwanted);

/// The aim that a row stands for. The rig's limits are not applied.
dg_aim route_aim(const route_row *row, const dg_rig_def *rig);

/// Writes the required columns. The caller checks the stream for errors.
void route_write(const route_row *rows, size_t count, FILE *stream);

DG_END_DECLS

#endif
