// Writes the course and the cave as JSON for the web playground, whose src/bundled.ts reads them.
#include "cave/cave.h"
#include "course/course.h"

#include <dollygrip/affordance_file.h>
#include <jansson.h>
#include <stdlib.h>

/// The entities' tracks have a key at every so many ticks of the walk.
#define TRACK_STRIDE 6

static void append(json_t *list, int count, const double *numbers) {
    for (int i = 0; i < count; i++) json_array_append_new(list, json_real(numbers[i]));
}

static void append_corners(json_t *piece, const dg_dvec3 corners[3]) {
    for (int k = 0; k < 3; k++)
        append(json_object_get(piece, "positions"), 3,
               (double[]){corners[k].x, corners[k].y, corners[k].z});
}

static json_t *add_piece(json_t *file, int cell, uint32_t layers, uint32_t opened_layers) {
    json_t *piece = json_pack("{si sI sI s[] s[]}", "cell", cell, "layers", (json_int_t)layers,
                              "openedLayers", (json_int_t)opened_layers, "positions", "colors");
    json_array_append_new(json_object_get(file, "pieces"), piece);
    return piece;
}

static json_t *add_step(json_t *file, const route_row *row) {
    json_t *step =
        json_pack("{sf s{sf sf sf} sf sf sb sf}", "time", row->t, "feet", "x", row->position.x, "y",
                  row->position.y, "z", row->position.z, "yaw", row->yaw, "pitch", row->pitch,
                  "airborne", row->body.airborne, "radius", (double)row->body.radius);
    json_array_append_new(json_object_get(file, "route"), step);
    return step;
}

static bool describe_course(json_t *file, failure *why) {
    level course;
    if (!course_level(&course, why)) return false;
    json_t *piece = add_piece(file, 0, 1, 1);
    for (size_t i = 0; i < course.triangle_count; i++)
        append_corners(piece, course.triangles[i].corners);
    level_free(&course);

    route_row *rows = NULL;
    size_t count = 0;
    if (!course_route(&rows, &count, why)) return false;
    for (size_t i = 0; i < count; i++) add_step(file, &rows[i]);
    free(rows);
    return true;
}

/// A piece is a run of triangles that agree on their cell and on their layers in both caves.
static void add_rock(json_t *file, const cave *whole, const cave *opened) {
    json_t *piece = NULL;
    for (size_t i = 0; i < whole->triangle_count; i++) {
        const cave_triangle *now = &whole->triangles[i], *later = &opened->triangles[i];
        if (i == 0 || now->cell != now[-1].cell || now->layer != now[-1].layer ||
            later->layer != later[-1].layer)
            piece = add_piece(file, (int)now->cell, now->layer, later->layer);
        append_corners(piece, now->corners);
        append(json_object_get(piece, "colors"), 3,
               (double[]){now->color.x, now->color.y, now->color.z});
    }
}

static void add_entities(json_t *file, const cave *place, const cave_route *walk) {
    json_t *list = json_object_get(file, "entities");
    for (size_t i = 0; i < walk->count; i += TRACK_STRIDE) {
        cave_entity entities[CAVE_MAX_ENTITIES];
        double t = walk->ticks[i].row.t;
        size_t count = cave_entities(place, t, entities);
        for (size_t k = 0; k < count; k++) {
            const cave_entity *one = &entities[k];
            if (i == 0)
                json_array_append_new(list,
                                      json_pack("{sI s[fff] s[]}", "id", (json_int_t)one->id,
                                                "color", (double)one->color.x, (double)one->color.y,
                                                (double)one->color.z, "track"));
            json_array_append_new(json_object_get(json_array_get(list, k), "track"),
                                  json_pack("{sf s{sf sf sf} sf}", "time", t, "feet", "x",
                                            one->feet.x, "y", one->feet.y, "z", one->feet.z, "yaw",
                                            one->yaw));
        }
    }
}

static bool add_affordances(json_t *file, const char *key, const cave *place, failure *why) {
    size_t length = 0;
    dg_error error;
    if (dg_affordances_write(place->affordances, NULL, 0, &length, &error) != DG_OK)
        return fail(why, "%s", error.message);
    char *text = malloc(length + 1);
    if (!text) return fail(why, "there is not enough memory for the affordances");
    bool ok = dg_affordances_write(place->affordances, text, length + 1, &length, &error) == DG_OK;
    if (ok) json_object_set_new(file, key, json_string(text));
    free(text);
    return ok || fail(why, "%s", error.message);
}

static bool describe_cave(json_t *file, failure *why) {
    cave whole = {0}, opened = {0};
    cave_route walk = {0};
    bool ok = cave_create(&whole, NULL, why) && cave_create(&opened, NULL, why) &&
              cave_destroy_wall(&opened, why) && cave_route_create(&walk, why) &&
              add_affordances(file, "affordances", &whole, why) &&
              add_affordances(file, "openedAffordances", &opened, why);
    if (ok) {
        add_rock(file, &whole, &opened);
        add_entities(file, &whole, &walk);
        for (size_t i = 0; i < walk.count; i++) {
            json_t *step = add_step(file, &walk.ticks[i].row);
            json_object_set_new(step, "facing", json_real(walk.ticks[i].facing));
            json_object_set_new(step, "opened", json_boolean(walk.ticks[i].wall_is_destroyed));
        }
    }
    cave_route_free(&walk);
    cave_free(&opened);
    cave_free(&whole);
    return ok;
}

static bool write_level(const char *path, bool (*describe)(json_t *, failure *), failure *why) {
    json_t *file = json_pack("{s[] s[] s[]}", "pieces", "route", "entities");
    bool ok = describe(file, why) &&
              (json_dump_file(file, path, JSON_COMPACT | JSON_REAL_PRECISION(7)) == 0 ||
               fail(why, "%s could not be written", path));
    json_decref(file);
    return ok;
}

int main(int argc, char **argv) {
    failure why;
    bool ok = argc == 3 ? write_level(argv[1], describe_course, &why) &&
                              write_level(argv[2], describe_cave, &why)
                        : fail(&why, "usage: %s COURSE.json CAVE.json", argv[0]);
    if (!ok) fprintf(stderr, "%s\n", why.message);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
