// A route: where the player is and looks, one row a frame. Also a file of camera poses along one.
#ifndef TOOLS_IO_ROUTE_H
#define TOOLS_IO_ROUTE_H

#include "io/table.h"

#include <dollygrip/director.h>
#include <stdio.h>

DG_BEGIN_DECLS

#define ROUTE_MAX_SHAKE 32
#define ROUTE_MAX_OTHERS 7
/// Metres above the feet.
#define PLAYER_EYE_HEIGHT 1.65
/// For radii, weights and notches.
#define ROUTE_MAX_AMOUNT 1e6

/// What a row may say of the player, beyond where they are.
typedef struct route_body {
    bool has_rotation, has_up, airborne;
    dg_quat rotation;
    /// Of length 1, or zero.
    dg_vec3 up;
    float radius;
    /// In 2D, positive is to the right.
    float facing;
} route_body;

/// A target other than the player, who is 0.
typedef struct route_other {
    dg_dvec3 position;
    uint32_t id;
    float radius, weight;
} route_other;

/// The wheel, keys and cursor.
typedef struct route_pointer {
    /// The route has a column for any of them.
    bool is_used;
    bool has_cursor, drag;
    /// The view does not go along with the player.
    bool stays;
    /// Notches since the row before.
    float zoom;
    dg_vec2 pan;
    float turn;
    /// As shares of the picture, from its top left.
    dg_vec2 cursor;
} route_pointer;

/// The keys of a flight.
typedef struct route_thrust {
    /// The route has a column for any of them.
    bool is_used;
    float right, up, forward, roll, boost;
} route_thrust;

typedef struct route_row {
    /// Seconds, and seconds since the row before (0 on the first).
    double t, dt;
    /// The player's feet.
    dg_dvec3 position;
    /// The look control, in degrees.
    double yaw, pitch;
    /// A chase rig's glance, as yaw and pitch in degrees.
    dg_vec2 glance;
    /// The player teleported.
    bool cut;
    /// The strength of an impulse on this row, or 0.
    float shake;
    /// The rig to change to, or "". It lasts until the next row is read.
    const char *rig;
    /// Where the row is in its file.
    size_t line;

    route_body body;
    route_pointer pointer;
    route_thrust thrust;
    /// The player, or one of `others`.
    uint32_t look_at;
    bool has_look_at;
    /// Those that the row has, by rising id.
    uint32_t other_count;
    route_other others[ROUTE_MAX_OTHERS];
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

typedef struct pose_row {
    dg_dvec3 eye;
    /// x, y, z and w, of about length 1.
    double rotation[4];
    /// Radians and metres. A `height` above 0 makes the lens orthographic.
    double fov_y, near_clip, height;
    bool cut, failed;
} pose_row;

/// From `dollygrip run` or any other engine, with one row for each row of a route.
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
