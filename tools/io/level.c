#include "io/level.h"
#include "io/number.h"

#include <math.h>
#include <stdlib.h>

#define CELL_SIZE 4096.0

typedef struct placed_triangle {
    dg_dvec3 cell;
    /// 0 if it is cuttable, and otherwise from 1 for the protected pieces.
    uint32_t part;
    const level_triangle *triangle;
} placed_triangle;

bool level_add(level *to, const level_triangle *triangle, failure *why) {
    if (to->triangle_count == to->capacity) {
        size_t capacity = to->capacity ? 2 * to->capacity : 1024;
        if (capacity > UINT32_MAX / 3) return fail(why, "the level has too many triangles");
        level_triangle *grown = realloc(to->triangles, capacity * sizeof *grown);
        if (!grown) return fail(why, LEVEL_NO_MEMORY);
        to->triangles = grown;
        to->capacity = capacity;
    }
    to->triangles[to->triangle_count++] = *triangle;
    return true;
}

void level_free(level *unwanted) {
    free(unwanted->triangles);
    free(unwanted->side_files);
    *unwanted = (level){0};
}

void level_write_obj(const level *from, FILE *stream) {
    for (size_t i = 0; i < from->triangle_count; i++) {
        if (i == from->triangle_count - from->protected_count)
            fputs("g " PROTECTED_GROUP "\n", stream);
        for (int k = 0; k < 3; k++) {
            dg_dvec3 corner = from->triangles[i].corners[k];
            fprintf(stream, "v %s %s %s\n", number_from_double(corner.x).text,
                    number_from_double(corner.y).text, number_from_double(corner.z).text);
        }
        fprintf(stream, "f %zu %zu %zu\n", 3 * i + 1, 3 * i + 2, 3 * i + 3);
    }
}

void level_convert(level *changed, const dg_space *space) {
    double scale = space->units_per_meter;
    for (size_t i = 0; i < 3 * changed->triangle_count; i++) {
        dg_dvec3 *corner = &changed->triangles[i / 3].corners[i % 3];
        dg_dvec3 p = {corner->x * scale, corner->y * scale, corner->z * scale};
        *corner = space->up == DG_AXIS_Z ? (dg_dvec3){p.x, -p.z, p.y} : p;
    }
}

dg_dvec3 level_cell(dg_dvec3 point) {
    return (dg_dvec3){round(point.x / CELL_SIZE) * CELL_SIZE,
                      round(point.y / CELL_SIZE) * CELL_SIZE,
                      round(point.z / CELL_SIZE) * CELL_SIZE};
}

static dg_dvec3 cell_of(const level_triangle *triangle) {
    const dg_dvec3 *c = triangle->corners;
    return level_cell((dg_dvec3){(c[0].x + c[1].x + c[2].x) / 3, (c[0].y + c[1].y + c[2].y) / 3,
                                 (c[0].z + c[1].z + c[2].z) / 3});
}

static int compare_points(const dg_dvec3 *a, const dg_dvec3 *b) {
    if (a->x != b->x) return a->x < b->x ? -1 : 1;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return (a->z > b->z) - (a->z < b->z);
}

typedef struct triangle_corner {
    const dg_dvec3 *point;
    uint32_t triangle;
} triangle_corner;

static int compare_corners(const void *a, const void *b) {
    return compare_points(((const triangle_corner *)a)->point, ((const triangle_corner *)b)->point);
}

/// Each triangle links to an earlier one of its piece, or to itself if it is the first.
static uint32_t first_of_piece(uint32_t *links, uint32_t triangle) {
    while (links[triangle] != triangle) {
        links[triangle] = links[links[triangle]];
        triangle = links[triangle];
    }
    return triangle;
}

bool level_number_pieces(const level *from, uint32_t *pieces, failure *why) {
    size_t count = from->protected_count;
    if (count == 0) return true;
    const level_triangle *triangles = from->triangles + (from->triangle_count - count);
    triangle_corner *corners = malloc(3 * count * sizeof *corners);
    if (!corners) return fail(why, LEVEL_NO_MEMORY);
    for (uint32_t i = 0; i < count; i++) {
        pieces[i] = i;
        for (size_t k = 0; k < 3; k++)
            corners[3 * (size_t)i + k] = (triangle_corner){&triangles[i].corners[k], i};
    }
    qsort(corners, 3 * count, sizeof *corners, compare_corners);
    for (size_t i = 1; i < 3 * count; i++) {
        if (compare_corners(&corners[i - 1], &corners[i]) != 0) continue;
        uint32_t a = first_of_piece(pieces, corners[i - 1].triangle);
        uint32_t b = first_of_piece(pieces, corners[i].triangle);
        pieces[a > b ? a : b] = a > b ? b : a;
    }
    free(corners);
    // A link leads back to a triangle that already has its number.
    uint32_t next = 0;
    for (uint32_t i = 0; i < count; i++) pieces[i] = pieces[i] == i ? next++ : pieces[pieces[i]];
    return true;
}

static bool assign_parts(const level *from, placed_triangle *placed, failure *why) {
    size_t count = from->protected_count;
    if (count == 0) return true;
    uint32_t *pieces = calloc(count, sizeof *pieces);
    if (!pieces) return fail(why, LEVEL_NO_MEMORY);
    bool ok = level_number_pieces(from, pieces, why);
    uint32_t last = 0;
    for (size_t i = 0; i < count; i++) last = pieces[i] > last ? pieces[i] : last;
    uint32_t per_body = last / LEVEL_MAX_PIECE_BODIES + 1;
    for (size_t i = 0; i < count; i++)
        placed[from->triangle_count - count + i].part = 1 + pieces[i] / per_body;
    free(pieces);
    return ok;
}

static int compare_bodies(const placed_triangle *first, const placed_triangle *second) {
    if (first->part != second->part) return first->part < second->part ? -1 : 1;
    return compare_points(&first->cell, &second->cell);
}

/// The file's order holds within a cell, because the world breaks ties by it.
static int compare_placed(const void *first, const void *second) {
    const placed_triangle *a = first, *b = second;
    int order = compare_bodies(a, b);
    return order ? order : (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static bool add_cell(dg_world *world, uint64_t id, const placed_triangle *placed, size_t count,
                     failure *why) {
    dg_vec3 *vertices = malloc(3 * count * sizeof *vertices);
    if (!vertices) return fail(why, LEVEL_NO_MEMORY);
    dg_dvec3 origin = placed->cell;
    for (size_t i = 0; i < 3 * count; i++) {
        dg_dvec3 corner = placed[i / 3].triangle->corners[i % 3];
        vertices[i] = (dg_vec3){(float)(corner.x - origin.x), (float)(corner.y - origin.y),
                                (float)(corner.z - origin.z)};
    }
    dg_body body = {.id = id,
                    .pose.position = origin,
                    .layers = placed->part ? LEVEL_PROTECTED : LEVEL_CUTTABLE};
    dg_mesh mesh = {.vertices = (const float *)vertices,
                    .vertex_count = (uint32_t)(3 * count),
                    .triangle_count = (uint32_t)count};
    dg_error error;
    dg_status status = dg_world_add_mesh(world, &body, &mesh, &error);
    free(vertices);
    return status == DG_OK || fail(why, "%s", error.message);
}

static bool add_cells(dg_world *world, const level *from, failure *why) {
    size_t count = from->triangle_count;
    if (count == 0) return true;
    placed_triangle *placed = malloc(count * sizeof *placed);
    if (!placed) return fail(why, LEVEL_NO_MEMORY);
    for (size_t i = 0; i < count; i++)
        placed[i] = (placed_triangle){cell_of(&from->triangles[i]), 0, &from->triangles[i]};
    bool ok = assign_parts(from, placed, why);
    qsort(placed, count, sizeof *placed, compare_placed);

    uint64_t id = 1;
    for (size_t first = 0, end = 0; ok && first < count; first = end) {
        end = first + 1;
        while (end < count && compare_bodies(&placed[first], &placed[end]) == 0) end++;
        ok = add_cell(world, id++, &placed[first], end - first, why);
    }
    free(placed);
    return ok;
}

bool level_create_world(const level *from, dg_world **out, failure *why) {
    return level_create_world_in(from, NULL, out, why);
}

bool level_create_world_in(const level *from, const dg_space *space, dg_world **out, failure *why) {
    dg_world_config config = dg_world_config_default(space);
    dg_world *world = NULL;
    dg_error error;
    if (dg_world_create(&world, &config, &error) != DG_OK) return fail(why, "%s", error.message);
    if (!add_cells(world, from, why)) {
        dg_world_destroy(world);
        return false;
    }
    *out = world;
    return true;
}

bool level_add_box(level *to, aabb shape, failure *why) {
    // A corner's bits pick its x, y and z. Faces wind anticlockwise, seen from outside.
    static const int FACES[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    dg_dvec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (dg_dvec3){shape.x[i & 1], shape.y[(i >> 1) & 1], shape.z[i >> 2]};
    for (int i = 0; i < 12; i++) {
        const int *face = FACES[i / 2];
        level_triangle half = {
            {corners[face[0]], corners[face[1 + i % 2]], corners[face[2 + i % 2]]}};
        if (!level_add(to, &half, why)) return false;
    }
    return true;
}

static void widen(double ends[2], double value) {
    ends[0] = fmin(ends[0], value);
    ends[1] = fmax(ends[1], value);
}

void aabb_include(aabb *bounds, dg_dvec3 point) {
    widen(bounds->x, point.x);
    widen(bounds->y, point.y);
    widen(bounds->z, point.z);
}

aabb level_bounds(const level *from) {
    aabb bounds = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    for (size_t i = 0; i < 3 * from->triangle_count; i++)
        aabb_include(&bounds, from->triangles[i / 3].corners[i % 3]);
    return bounds;
}
