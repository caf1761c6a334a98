// A route's columns, and the reading of their cells. For the route's own files.
#ifndef TOOLS_IO_ROUTE_COLUMNS_H
#define TOOLS_IO_ROUTE_COLUMNS_H

#include "io/route.h"

/// The columns of one further target, from its first.
enum { OTHER_X, OTHER_Y, OTHER_Z, OTHER_RADIUS, OTHER_WEIGHT, OTHER_COLUMNS };

// clang-format off
enum {
    TIME, X, Y, Z, YAW, PITCH,
    CUT, SHAKE, RIG,
    BODY_YAW, BODY_PITCH, BODY_ROLL, BODY_QX, BODY_QY, BODY_QZ, BODY_QW,
    UP_X, UP_Y, UP_Z, RADIUS, GROUNDED, FACING, LOOK_AT,
    ZOOM, PAN_X, PAN_Y, TURN, CURSOR_X, CURSOR_Y, DRAG, FOLLOW,
    FLY_RIGHT, FLY_UP, FLY_FORWARD, FLY_ROLL, FLY_BOOST,
    FIRST_OTHER,
    COLUMN_COUNT = FIRST_OTHER + ROUTE_MAX_OTHERS * OTHER_COLUMNS,
};
// clang-format on

extern const table_column ROUTE_COLUMNS[COLUMN_COUNT];

/// Fills in all that the table's current row says.
bool route_read_cells(route *from, route_row *row, failure *why);

#endif
