// Reads and writes routes as CSV. docs/command.md describes the columns.
#include "io/route.h"
#include "io/number.h"

#include <math.h>
#include <strings.h>

/// The columns of one further target, from its first.
enum { OTHER_X, OTHER_Y, OTHER_Z, OTHER_RADIUS, OTHER_WEIGHT, OTHER_COLUMNS };

// clang-format off
enum {
    TIME, X, Y, Z, YAW, PITCH,
    CUT, SHAKE, RIG, GLANCE_YAW, GLANCE_PITCH,
    BODY_YAW, BODY_PITCH, BODY_ROLL, BODY_QX, BODY_QY, BODY_QZ, BODY_QW,
    UP_X, UP_Y, UP_Z, RADIUS, GROUNDED, FACING, LOOK_AT,
    ZOOM, PAN_X, PAN_Y, TURN, CURSOR_X, CURSOR_Y, DRAG, FOLLOW,
    FLY_RIGHT, FLY_UP, FLY_FORWARD, FLY_ROLL, FLY_BOOST,
    FIRST_OTHER,
    COLUMN_COUNT = FIRST_OTHER + ROUTE_MAX_OTHERS * OTHER_COLUMNS,
};
// clang-format on

_Static_assert(COLUMN_COUNT <= TABLE_MAX_COLUMNS, "a table cannot hold this many columns");

// clang-format off
#define OTHER(n) {"x" #n, false}, {"y" #n, false}, {"z" #n, false}, {"radius" #n, false}, \
                 {"weight" #n, false}

static const table_column ROUTE_COLUMNS[COLUMN_COUNT] = {
    [TIME] = {"t", true}, [X] = {"x", true}, [Y] = {"y", true}, [Z] = {"z", true},
    [YAW] = {"yaw", true}, [PITCH] = {"pitch", true},
    [CUT] = {.name = "cut"}, [SHAKE] = {.name = "shake"}, [RIG] = {.name = "rig"},
    [GLANCE_YAW] = {.name = "glance_yaw"}, [GLANCE_PITCH] = {.name = "glance_pitch"},
    [BODY_YAW] = {.name = "body_yaw"}, [BODY_PITCH] = {.name = "body_pitch"},
    [BODY_ROLL] = {.name = "body_roll"}, [BODY_QX] = {.name = "body_qx"},
    [BODY_QY] = {.name = "body_qy"}, [BODY_QZ] = {.name = "body_qz"},
    [BODY_QW] = {.name = "body_qw"}, [UP_X] = {.name = "up_x"}, [UP_Y] = {.name = "up_y"},
    [UP_Z] = {.name = "up_z"}, [RADIUS] = {.name = "radius"}, [GROUNDED] = {.name = "grounded"},
    [FACING] = {.name = "facing"}, [LOOK_AT] = {.name = "look_at"}, [ZOOM] = {.name = "zoom"},
    [PAN_X] = {.name = "pan_x"}, [PAN_Y] = {.name = "pan_y"}, [TURN] = {.name = "turn"},
    [CURSOR_X] = {.name = "cursor_x"}, [CURSOR_Y] = {.name = "cursor_y"}, [DRAG] = {.name = "drag"},
    [FOLLOW] = {.name = "follow"}, [FLY_RIGHT] = {.name = "fly_right"},
    [FLY_UP] = {.name = "fly_up"}, [FLY_FORWARD] = {.name = "fly_forward"},
    [FLY_ROLL] = {.name = "fly_roll"}, [FLY_BOOST] = {.name = "fly_boost"},
    [FIRST_OTHER] = OTHER(1), OTHER(2), OTHER(3), OTHER(4), OTHER(5), OTHER(6), OTHER(7),
};
// clang-format on

// A quaternion that was written with two decimals is still this near to length 1.
#define QUATERNION_SLACK 0.02

// A cursor may leave the picture in a drag, by up to this many pictures.
#define CURSOR_REACH 10

typedef struct cells {
    table *table;
    const char *path;
    failure *why;
} cells;

static bool any_given(const cells *from, size_t first, size_t last) {
    for (size_t column = first; column <= last; column++)
        if (*table_text(from->table, column)) return true;
    return false;
}

static bool is_given(const cells *from, size_t column) { return any_given(from, column, column); }

static bool refuse_row(const cells *from, const char *cause) {
    return fail(from->why, "%s:%zu: %s", from->path, table_line(from->table), cause);
}

static bool read_between(const cells *from, size_t column, double low, double high, double *out) {
    if (!table_number(from->table, column, out, from->why)) return false;
    return (*out >= low && *out <= high) ||
           fail(from->why, "%s:%zu: %s is %s; it must lie between %g and %g", from->path,
                table_line(from->table), ROUTE_COLUMNS[column].name,
                table_text(from->table, column), low, high);
}

static bool read_number(const cells *from, size_t column, double *out) {
    return read_between(from, column, -DG_MAX_COORDINATE, DG_MAX_COORDINATE, out);
}

static bool read_point(const cells *from, size_t first, dg_dvec3 *out) {
    return read_number(from, first, &out->x) && read_number(from, first + 1, &out->y) &&
           read_number(from, first + 2, &out->z);
}

// An empty cell leaves `out` as it is.
static bool read_optional(const cells *from, size_t column, double low, double high, float *out) {
    double value = *out;
    if (is_given(from, column) && !read_between(from, column, low, high, &value)) return false;
    *out = (float)value;
    return true;
}

static bool read_axis(const cells *from, size_t column, float *out) {
    return read_optional(from, column, -1, 1, out);
}

static bool read_flag(const cells *from, size_t column, bool *out) {
    const char *text = table_text(from->table, column);
    *out = strcasecmp(text, "true") == 0;
    if (*out || !*text || strcasecmp(text, "false") == 0) return true;
    double value = 0;
    if (!table_number(from->table, column, &value, from->why) || (value != 0 && value != 1))
        return fail(from->why, "%s:%zu: %s is \"%s\"; it must be 0, 1 or empty", from->path,
                    table_line(from->table), ROUTE_COLUMNS[column].name, text);
    *out = value == 1;
    return true;
}

// For a flag that is true by default: reads whether its cell turns it off.
static bool read_flag_off(const cells *from, size_t column, bool *denied) {
    bool holds = true;
    if (is_given(from, column) && !read_flag(from, column, &holds)) return false;
    *denied = !holds;
    return true;
}

static bool read_shake(const cells *from, float *out) {
    const char *text = table_text(from->table, SHAKE);
    double strength = 0;
    if (*text && !table_number(from->table, SHAKE, &strength, from->why)) return false;
    if (strength < 0 || strength > ROUTE_MAX_SHAKE)
        return fail(from->why,
                    "%s:%zu: shake is %s; it must lie between 0 and %d, where 1 is strong",
                    from->path, table_line(from->table), text, ROUTE_MAX_SHAKE);
    *out = (float)strength;
    return true;
}

static bool read_quaternion(const cells *from, dg_quat *out) {
    dg_dvec3 axis;
    double w = 0;
    if (!read_point(from, BODY_QX, &axis) || !read_number(from, BODY_QW, &w)) return false;
    double length = sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z + w * w);
    if (fabs(length - 1) > QUATERNION_SLACK)
        return refuse_row(from, "body_qx, body_qy, body_qz and body_qw are not a unit quaternion");
    *out = (dg_quat){(float)(axis.x / length), (float)(axis.y / length), (float)(axis.z / length),
                     (float)(w / length)};
    return true;
}

// Yaw, then pitch, then roll.
static bool read_angles(const cells *from, double yaw, dg_quat *out) {
    double degrees[3] = {yaw, 0, 0}, s[3], c[3];
    for (size_t i = 0; i < 3; i++) {
        if (is_given(from, BODY_YAW + i) && !read_number(from, BODY_YAW + i, &degrees[i]))
            return false;
        s[i] = sin(degrees[i] * (DG_PI / 360));
        c[i] = cos(degrees[i] * (DG_PI / 360));
    }
    *out = (dg_quat){(float)(c[0] * s[1] * c[2] + s[0] * c[1] * s[2]),
                     (float)(s[0] * c[1] * c[2] - c[0] * s[1] * s[2]),
                     (float)(c[0] * c[1] * s[2] - s[0] * s[1] * c[2]),
                     (float)(c[0] * c[1] * c[2] + s[0] * s[1] * s[2])};
    return true;
}

static bool read_rotation(const cells *from, double yaw, route_body *body) {
    bool angles = any_given(from, BODY_YAW, BODY_ROLL);
    bool quaternion = any_given(from, BODY_QX, BODY_QW);
    body->has_rotation = angles || quaternion;
    if (angles && quaternion)
        return refuse_row(from, "the body has both angles and a quaternion; give only one");
    if (quaternion) return read_quaternion(from, &body->rotation);
    return !angles || read_angles(from, yaw, &body->rotation);
}

static bool read_up(const cells *from, route_body *body) {
    body->has_up = any_given(from, UP_X, UP_Z);
    if (!body->has_up) return true;
    dg_dvec3 up;
    if (!read_point(from, UP_X, &up)) return false;
    double length = sqrt(up.x * up.x + up.y * up.y + up.z * up.z);
    if (length == 0) return refuse_row(from, "up_x, up_y and up_z have no direction");
    body->up = (dg_vec3){(float)(up.x / length), (float)(up.y / length), (float)(up.z / length)};
    return true;
}

static bool read_body(const cells *from, double yaw, route_body *body) {
    return read_rotation(from, yaw, body) && read_up(from, body) &&
           read_optional(from, RADIUS, 0, ROUTE_MAX_AMOUNT, &body->radius) &&
           read_flag_off(from, GROUNDED, &body->airborne) && read_axis(from, FACING, &body->facing);
}

static bool read_others(const cells *from, route_row *row) {
    for (uint32_t id = 1; id <= ROUTE_MAX_OTHERS; id++) {
        size_t first = FIRST_OTHER + (id - 1) * OTHER_COLUMNS;
        if (!any_given(from, first + OTHER_X, first + OTHER_Z)) continue;
        route_other *other = &row->others[row->other_count++];
        *other = (route_other){.id = id, .weight = 1};
        if (!read_point(from, first, &other->position) ||
            !read_optional(from, first + OTHER_RADIUS, 0, ROUTE_MAX_AMOUNT, &other->radius) ||
            !read_optional(from, first + OTHER_WEIGHT, 0, ROUTE_MAX_AMOUNT, &other->weight))
            return false;
    }
    return true;
}

static bool read_look_at(const cells *from, route_row *row) {
    row->has_look_at = is_given(from, LOOK_AT);
    double id = 0;
    if (row->has_look_at && !read_between(from, LOOK_AT, 0, ROUTE_MAX_OTHERS, &id)) return false;
    row->look_at = (uint32_t)id;
    bool is_present = id == 0;
    for (uint32_t i = 0; i < row->other_count; i++) is_present |= row->others[i].id == id;
    return is_present ||
           fail(from->why, "%s:%zu: look_at is %s, but the row has no such target", from->path,
                table_line(from->table), table_text(from->table, LOOK_AT));
}

static bool read_cursor(const cells *from, route_pointer *pointer) {
    pointer->has_cursor = any_given(from, CURSOR_X, CURSOR_Y);
    if (!pointer->has_cursor)
        return !pointer->drag || refuse_row(from, "drag needs cursor_x and cursor_y");
    double x = 0, y = 0;
    bool ok = read_between(from, CURSOR_X, -CURSOR_REACH, CURSOR_REACH, &x) &&
              read_between(from, CURSOR_Y, -CURSOR_REACH, CURSOR_REACH, &y);
    pointer->cursor = (dg_vec2){(float)x, (float)y};
    return ok;
}

static bool has_any_column(const cells *from, size_t first, size_t last) {
    for (size_t column = first; column <= last; column++)
        if (table_has(from->table, column)) return true;
    return false;
}

static bool read_pointer(const cells *from, route_pointer *pointer) {
    pointer->is_used = has_any_column(from, ZOOM, FOLLOW);
    return read_optional(from, ZOOM, -ROUTE_MAX_AMOUNT, ROUTE_MAX_AMOUNT, &pointer->zoom) &&
           read_axis(from, PAN_X, &pointer->pan.x) && read_axis(from, PAN_Y, &pointer->pan.y) &&
           read_axis(from, TURN, &pointer->turn) && read_flag(from, DRAG, &pointer->drag) &&
           read_flag_off(from, FOLLOW, &pointer->stays) && read_cursor(from, pointer);
}

static bool read_thrust(const cells *from, route_thrust *thrust) {
    thrust->is_used = has_any_column(from, FLY_RIGHT, FLY_BOOST);
    return read_axis(from, FLY_RIGHT, &thrust->right) && read_axis(from, FLY_UP, &thrust->up) &&
           read_axis(from, FLY_FORWARD, &thrust->forward) &&
           read_axis(from, FLY_ROLL, &thrust->roll) &&
           read_optional(from, FLY_BOOST, 0, 1, &thrust->boost);
}

/// Fills in all that the table's current row says.
static bool route_read_cells(route *from, route_row *row, failure *why) {
    const cells here = {from->table, from->path, why};
    row->rig = table_text(from->table, RIG);
    return read_number(&here, TIME, &row->t) && read_point(&here, X, &row->position) &&
           read_number(&here, YAW, &row->yaw) && read_number(&here, PITCH, &row->pitch) &&
           read_flag(&here, CUT, &row->cut) && read_shake(&here, &row->shake) &&
           read_optional(&here, GLANCE_YAW, -180, 180, &row->glance.x) &&
           read_optional(&here, GLANCE_PITCH, -90, 90, &row->glance.y) &&
           read_body(&here, row->yaw, &row->body) && read_others(&here, row) &&
           read_look_at(&here, row) && read_pointer(&here, &row->pointer) &&
           read_thrust(&here, &row->thrust);
}

bool route_open(route *out, const char *path, failure *why) {
    *out = (route){.path = path};
    return table_open(&out->table, path, ROUTE_COLUMNS, COLUMN_COUNT, why);
}

void route_close(route *unwanted) {
    table_close(unwanted->table);
    unwanted->table = NULL;
}

read_result route_next(route *from, route_row *out, failure *why) {
    read_result result = table_next(from->table, why);
    if (result == READ_END && from->rows_read == 0) {
        fail(why, "%s: the route has a header but no rows", from->path);
        return READ_FAILED;
    }
    if (result != READ_ROW) return result;

    route_row row = {.line = table_line(from->table)};
    if (!route_read_cells(from, &row, why)) return READ_FAILED;
    if (from->rows_read > 0) row.dt = row.t - from->previous.t;
    if (row.dt < 0) {
        fail(why, "%s:%zu: time runs backwards: t is %s after %s", from->path, row.line,
             number_from_double(row.t).text, number_from_double(from->previous.t).text);
        return READ_FAILED;
    }
    from->rows_read++;
    from->previous = row;
    *out = row;
    return READ_ROW;
}

dg_aim route_aim(const route_row *row, const dg_rig_def *rig) {
    dg_aim aim = {.yaw = row->yaw * (DG_PI / 180),
                  .pitch = remainder(row->pitch, 360) * (DG_PI / 180),
                  .settings = rig->aim,
                  .space = rig->space};
    // A lagging view would take the wrap of a limited yaw for a real turn the long way round.
    aim.settings.limit_yaw = false;
    return aim;
}

void route_write(const route_row *rows, size_t count, FILE *stream) {
    fputs("t,x,y,z,yaw,pitch\n", stream);
    for (const route_row *row = rows; row < rows + count; row++)
        fprintf(stream, "%s,%s,%s,%s,%s,%s\n", number_from_double(row->t).text,
                number_from_double(row->position.x).text, number_from_double(row->position.y).text,
                number_from_double(row->position.z).text, number_from_double(row->yaw).text,
                number_from_double(row->pitch).text);
}
