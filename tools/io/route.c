#include "io/route.h"

#include "io/number.h"

#include <math.h>
#include <strings.h>

enum { TIME, X, Y, Z, YAW, PITCH, CUT, SHAKE, RIG, COLUMN_COUNT };
_Static_assert(COLUMN_COUNT <= TABLE_MAX_COLUMNS, "a table cannot hold this many columns");

static const table_column COLUMNS[COLUMN_COUNT] = {
    [TIME] = {"t", true},   [X] = {"x", true},          [Y] = {"y", true},
    [Z] = {"z", true},      [YAW] = {"yaw", true},      [PITCH] = {"pitch", true},
    [CUT] = {"cut", false}, [SHAKE] = {"shake", false}, [RIG] = {"rig", false},
};

bool route_open(route *out, const char *path, failure *why) {
    *out = (route){.path = path};
    return table_open(&out->table, path, COLUMNS, COLUMN_COUNT, why);
}

void route_close(route *unwanted) {
    table_close(unwanted->table);
    unwanted->table = NULL;
}

static bool read_number(route *from, size_t column, double *out, failure *why) {
    if (!table_number(from->table, column, out, why)) return false;
    return fabs(*out) <= DG_MAX_COORDINATE ||
           fail(why, "%s:%zu: %s is %s; it must lie between %g and %g", from->path,
                table_line(from->table), COLUMNS[column].name, table_text(from->table, column),
                -DG_MAX_COORDINATE, DG_MAX_COORDINATE);
}

static bool read_flag(route *from, size_t column, bool *out, failure *why) {
    const char *text = table_text(from->table, column);
    *out = strcasecmp(text, "true") == 0;
    if (*out || !*text || strcasecmp(text, "false") == 0) return true;
    double value = 0;
    if (!table_number(from->table, column, &value, why) || (value != 0 && value != 1))
        return fail(why, "%s:%zu: %s is \"%s\"; it must be 0, 1 or empty", from->path,
                    table_line(from->table), COLUMNS[column].name, text);
    *out = value == 1;
    return true;
}

static bool read_shake(route *from, float *out, failure *why) {
    const char *text = table_text(from->table, SHAKE);
    double strength = 0;
    if (*text && !table_number(from->table, SHAKE, &strength, why)) return false;
    if (strength < 0 || strength > ROUTE_MAX_SHAKE)
        return fail(why, "%s:%zu: shake is %s; it must lie between 0 and %d, where 1 is strong",
                    from->path, table_line(from->table), text, ROUTE_MAX_SHAKE);
    *out = (float)strength;
    return true;
}

static bool read_cells(route *from, route_row *row, failure *why) {
    row->rig = table_text(from->table, RIG);
    return read_number(from, TIME, &row->t, why) && read_number(from, X, &row->position.x, why) &&
           read_number(from, Y, &row->position.y, why) &&
           read_number(from, Z, &row->position.z, why) && read_number(from, YAW, &row->yaw, why) &&
           read_number(from, PITCH, &row->pitch, why) && read_flag(from, CUT, &row->cut, why) &&
           read_shake(from, &row->shake, why);
}

read_result route_next(route *from, route_row *out, failure *why) {
    read_result result = table_next(from->table, why);
    if (result == READ_END && from->rows_read == 0) {
        fail(why, "%s: the route has a header but no rows", from->path);
        return READ_FAILED;
    }
    if (result != READ_ROW) return result;

    route_row row = {.line = table_line(from->table)};
    if (!read_cells(from, &row, why)) return READ_FAILED;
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
