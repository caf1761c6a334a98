#include "io/number.h"
#include "io/route.h"

#include <math.h>
#include <strings.h>

/// Seconds. Times that were rounded to milliseconds still match.
#define TIME_SLACK 0.001
/// A quaternion that was written with two decimals is still this near to length 1.
#define QUATERNION_SLACK 0.02

enum { TIME, X, Y, Z, QX, QY, QZ, QW, FOV_Y, NEAR_CLIP, HEIGHT, CUT, FAILED, COLUMN_COUNT };

static const table_column COLUMNS[COLUMN_COUNT] = {
    {"t", true},       {"x", true},    {"y", true},       {"z", true},     {"qx", true},
    {"qy", true},      {"qz", true},   {"qw", true},      {"fov_y", true}, {"near", true},
    {"height", false}, {"cut", false}, {"failed", false},
};

bool poses_open(pose_file *out, const char *path, failure *why) {
    *out = (pose_file){.path = path};
    return table_open(&out->table, path, COLUMNS, COLUMN_COUNT, why);
}

void poses_close(pose_file *unwanted) {
    table_close(unwanted->table);
    unwanted->table = NULL;
}

static bool refuse(const pose_file *from, size_t column, const char *wanted, failure *why) {
    return fail(why, "%s:%zu: %s is %s; it must be %s", from->path, table_line(from->table),
                COLUMNS[column].name, table_text(from->table, column), wanted);
}

static bool read_flag(const pose_file *from, size_t column, bool *out, failure *why) {
    const char *text = table_text(from->table, column);
    *out = strcasecmp(text, "true") == 0;
    if (*out || !*text || strcasecmp(text, "false") == 0) return true;
    double value = 0;
    if (!table_number(from->table, column, &value, why)) return false;
    *out = value == 1;
    return *out || value == 0 || refuse(from, column, "0 or 1", why);
}

static bool read_numbers(const pose_file *from, double *cells, failure *why) {
    for (size_t i = 0; i <= HEIGHT; i++) {
        if (i == HEIGHT && !*table_text(from->table, i)) continue;
        if (!table_number(from->table, i, &cells[i], why)) return false;
        if (fabs(cells[i]) > DG_MAX_COORDINATE) return refuse(from, i, "within 1e12 of 0", why);
    }
    if (cells[HEIGHT] < 0) return refuse(from, HEIGHT, "0 or more", why);
    if (cells[HEIGHT] == 0 && !(cells[FOV_Y] > 0 && cells[FOV_Y] < 180))
        return refuse(from, FOV_Y, "between 0 and 180 degrees", why);
    if (cells[NEAR_CLIP] < 0) return refuse(from, NEAR_CLIP, "0 or more", why);
    double length = hypot(hypot(cells[QX], cells[QY]), hypot(cells[QZ], cells[QW]));
    return fabs(length - 1) <= QUATERNION_SLACK ||
           fail(why, "%s:%zu: qx, qy, qz and qw have a length of %g; it must be 1", from->path,
                table_line(from->table), length);
}

static bool read_pose(const pose_file *from, const route *along, pose_row *out, failure *why) {
    double cells[HEIGHT + 1] = {0};
    if (!read_numbers(from, cells, why)) return false;
    if (fabs(cells[TIME] - along->previous.t) > TIME_SLACK)
        return fail(why, "%s:%zu: t is %s, but %s:%zu has %s; each row of the route needs its pose",
                    from->path, table_line(from->table), table_text(from->table, TIME), along->path,
                    along->previous.line, number_from_double(along->previous.t).text);
    *out = (pose_row){.eye = {cells[X], cells[Y], cells[Z]},
                      .rotation = {cells[QX], cells[QY], cells[QZ], cells[QW]},
                      .fov_y = cells[FOV_Y] * (DG_PI / 180),
                      .near_clip = cells[NEAR_CLIP],
                      .height = cells[HEIGHT]};
    return read_flag(from, CUT, &out->cut, why) && read_flag(from, FAILED, &out->failed, why);
}

read_result poses_next(pose_file *from, route *along, pose_row *pose, route_row *row,
                       failure *why) {
    read_result of_route = route_next(along, row, why);
    read_result of_poses = of_route == READ_FAILED ? READ_FAILED : table_next(from->table, why);
    if (of_poses == READ_FAILED) return READ_FAILED;
    if (of_poses == READ_END && of_route == READ_END) return READ_END;
    if (of_poses == READ_END)
        fail(why, "%s: the poses end before %s:%zu; each row of the route needs its pose",
             from->path, along->path, row->line);
    else if (of_route == READ_END)
        fail(why, "%s:%zu: the poses go on after the end of %s", from->path,
             table_line(from->table), along->path);
    else if (read_pose(from, along, pose, why))
        return READ_ROW;
    return READ_FAILED;
}
