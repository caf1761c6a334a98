// Reads routes, and makes more of them, so that a search has more corners to learn from.
#include "math/vec3.h"
#include "trial.h"

#include <glob.h>

static const double FRAME = 1.0 / 60;

static bool read_rows(const char *path, GArray *rows, failure *why) {
    route from = {0};
    route_row row;
    read_result read = route_open(&from, path, why) ? READ_ROW : READ_FAILED;
    while (read == READ_ROW && (read = route_next(&from, &row, why)) == READ_ROW)
        g_array_append_val(rows, row);
    route_close(&from);
    return read == READ_END;
}

static route_row row_at(const GArray *rows, double place) {
    route_row row = g_array_index(rows, route_row, (size_t)place);
    const route_row *next = &g_array_index(rows, route_row, MIN((size_t)place + 1, rows->len - 1));
    double share = next->cut ? 0 : place - floor(place);
    row.position = vec3_lerp(row.position, next->position, share);
    row.yaw += share * remainder(next->yaw - row.yaw, 360);
    row.pitch += share * (next->pitch - row.pitch);
    return row;
}

static bool teleports_between(const GArray *rows, double a, double b) {
    for (size_t i = (size_t)fmin(a, b) + 1; i <= (size_t)fmax(a, b); i++)
        if (g_array_index(rows, route_row, i).cut) return true;
    return false;
}

static void add_flicks(GArray *rows, GRand *random) {
    double turn = 0, goal = 0, speed = 0, next = 1;
    for (route_row *row = (route_row *)rows->data; row < (route_row *)rows->data + rows->len;
         row++) {
        if (row->t >= next) {
            goal = goal != 0
                       ? 0
                       : g_rand_double_range(random, 30, 120) * (g_rand_boolean(random) ? 1 : -1);
            speed = g_rand_double_range(random, 400, 900);
            next = row->t + (goal != 0 ? g_rand_double_range(random, 0.5, 1.5)
                                       : g_rand_double_range(random, 2, 5));
        }
        turn += CLAMP(goal - turn, -speed * row->dt, speed * row->dt);
        double tremor = 0.15 * sin(2 * DG_PI * 9 * row->t) + g_rand_double_range(random, -0.1, 0.1);
        row->yaw += turn + tremor;
        row->pitch += tremor / 2;
    }
}

// The rows are taken to be at 60 a second.
static GArray *vary(const GArray *rows, const variation *how, GRand *random) {
    static const int UNEVEN[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 6};
    GArray *varied = g_array_new(false, false, sizeof(route_row));
    double end = rows->len - 1, last = how->is_reversed ? end : 0;
    for (int frame = 0, step = 0; frame * how->haste <= end; frame += step) {
        double place = how->is_reversed ? end - frame * how->haste : frame * how->haste;
        route_row row = row_at(rows, place);
        row.t = frame * FRAME;
        row.dt = step * FRAME;
        row.cut = frame == 0 || teleports_between(rows, last, place);
        row.yaw += how->yaw_offset + 180 * how->is_reversed;
        g_array_append_val(varied, row);
        step = how->is_uneven ? UNEVEN[g_rand_int_range(random, 0, G_N_ELEMENTS(UNEVEN))] : 1;
        last = place;
    }
    if (how->flicks) add_flicks(varied, random);
    return varied;
}

static bool add_level(GArray *laps, const char *path, const variation *variations, failure *why) {
    level triangles = {0};
    dg_world *world = NULL;
    bool ok =
        level_load(&triangles, path, NULL, why) && level_create_world(&triangles, &world, why);
    level_free(&triangles);
    g_autofree char *pattern = g_strdup_printf("%.*s*.csv", (int)strlen(path) - 3, path);
    glob_t routes;
    glob(pattern, 0, NULL, &routes);
    for (size_t i = 0; ok && i < routes.gl_pathc; i++) {
        g_autoptr(GArray) rows = g_array_new(false, false, sizeof(route_row));
        ok = read_rows(routes.gl_pathv[i], rows, why);
        for (const variation *how = variations; ok && how->haste > 0; how++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(laps->len);
            lap made = {
                g_strdup_printf("%s#%td", strrchr(routes.gl_pathv[i], '/') + 1, how - variations),
                vary(rows, how, random), world, NULL};
            made.arm = g_new0(double, made.rows->len);
            g_array_append_val(laps, made);
        }
    }
    globfree(&routes);
    return ok;
}

bool laps_load(GArray *laps, const char *folder, int half, const variation *variations,
               failure *why) {
    g_autofree char *pattern = g_build_filename(folder, "*.obj", NULL);
    glob_t levels;
    bool ok = glob(pattern, 0, NULL, &levels) == 0 || fail(why, "%s has no OBJ level", folder);
    for (size_t i = (size_t)half; ok && i < levels.gl_pathc; i += 2)
        ok = add_level(laps, levels.gl_pathv[i], variations, why);
    globfree(&levels);
    return ok;
}
