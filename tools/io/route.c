#include "io/route.h"

#include "io/number.h"
#include "io/route_columns.h"

#include <math.h>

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
