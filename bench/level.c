// Loads levels and their routes into our world, Embree and Bullet.
#include "bench.h"
#include "course/course.h"

#include <glob.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

RTCScene embree_prepare(const dg_vec3 *vertices, size_t triangle_count) {
    RTCDevice device = rtcNewDevice("threads=1");
    require(device != NULL, &(failure){"Embree did not start"});
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    void *points = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                           sizeof *vertices, 3 * triangle_count);
    uint32_t *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                3 * sizeof *indices, triangle_count);
    require(points && indices, &(failure){"Embree has no memory for the level"});
    memcpy(points, vertices, 3 * triangle_count * sizeof *vertices);
    for (uint32_t i = 0; i < 3 * triangle_count; i++) indices[i] = i;
    rtcCommitGeometry(mesh);
    RTCScene scene = rtcNewScene(device);
    rtcAttachGeometry(scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcReleaseDevice(device);
    return scene;
}

size_t embree_cast(RTCScene scene, const dg_query *queries, size_t count) {
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    size_t hits = 0;
    for (const dg_query *q = queries; q < queries + count; q++) {
        struct RTCRayHit cast;
        cast.ray = (struct RTCRay){
            .org_x = (float)q->from.x,
            .org_y = (float)q->from.y,
            .org_z = (float)q->from.z,
            .dir_x = (float)(q->to.x - q->from.x),
            .dir_y = (float)(q->to.y - q->from.y),
            .dir_z = (float)(q->to.z - q->from.z),
            .tfar = 1,
            .mask = UINT32_MAX,
        };
        cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene, &context, &cast);
        hits += cast.hit.geomID != RTC_INVALID_GEOMETRY_ID;
    }
    return hits;
}

#define PIVOT_HEIGHT 1.5
#define BOOM_LENGTH 4.0
#define BOOM_RADIUS 0.2f
/// A little smaller than the boom, as in the camera's last check.
#define EYE_RADIUS 0.18f

dg_world *world_of_vertices(const dg_vec3 *vertices, size_t triangle_count) {
    dg_mesh mesh = {.vertices = (const float *)vertices,
                    .vertex_count = (uint32_t)(3 * triangle_count),
                    .triangle_count = (uint32_t)triangle_count};
    dg_world *world = NULL;
    dg_error error;
    failure why;
    bool ok = dg_world_create(&world, NULL, &error) == DG_OK &&
              dg_world_add_mesh(world, &(dg_body){.id = 0}, &mesh, &error) == DG_OK;
    require(ok || fail(&why, "%s", error.message), &why);
    return world;
}

size_t count_blocked(world_query *ask, const dg_world *world, const dg_query *queries,
                     size_t count) {
    size_t blocked = 0;
    dg_hit hit;
    for (size_t i = 0; i < count; i++) blocked += ask(world, &queries[i], &hit) != DG_QUERY_CLEAR;
    return blocked;
}

static dg_dvec3 along_boom(const route_row *row, double distance) {
    double yaw = row->yaw * (DG_PI / 180);
    double pitch = row->pitch * (DG_PI / 180);
    return (dg_dvec3){row->position.x + distance * sin(yaw) * cos(pitch),
                      row->position.y + PIVOT_HEIGHT - distance * sin(pitch),
                      row->position.z + distance * cos(yaw) * cos(pitch)};
}

static void make_queries(bench_level *v) {
    dg_filter everything = {.mask = DG_ALL_LAYERS};
    v->booms = require_memory(v->row_count, sizeof *v->booms);
    v->eyes = require_memory(v->row_count, sizeof *v->eyes);
    for (size_t i = 0; i < v->row_count; i++) {
        const route_row *row = &v->rows[i];
        v->booms[i] =
            (dg_query){along_boom(row, 0), along_boom(row, BOOM_LENGTH), BOOM_RADIUS, everything};
        dg_hit hit = {.fraction = 1};
        (void)dg_world_sweep(v->world, &v->booms[i], &hit);
        dg_dvec3 eye = along_boom(row, BOOM_LENGTH * hit.fraction);
        v->eyes[i] = (dg_query){eye, eye, EYE_RADIUS, everything};
    }
}

// Consumes the level. The rows are already in place.
static void build_worlds(bench_level *v, const char *name, level *geometry) {
    (void)snprintf(v->name, sizeof v->name, "%s", name);
    v->triangle_count = geometry->triangle_count;
    v->vertices = require_memory(3 * v->triangle_count, sizeof *v->vertices);
    for (size_t i = 0; i < 3 * v->triangle_count; i++) {
        dg_dvec3 corner = geometry->triangles[i / 3].corners[i % 3];
        v->vertices[i] = (dg_vec3){(float)corner.x, (float)corner.y, (float)corner.z};
    }
    level_free(geometry);
    v->world = world_of_vertices(v->vertices, v->triangle_count);
    v->embree = embree_prepare(v->vertices, v->triangle_count);
    rtcCommitScene(v->embree);
    v->bullet = bullet_create();
    bullet_add_mesh(v->bullet, &(dg_pose){0}, v->vertices, v->triangle_count);
    make_queries(v);
}

static void append_route(bench_level *v, const char *path) {
    failure why;
    route file;
    require(route_open(&file, path, &why), &why);
    route_row row;
    read_result result;
    while ((result = route_next(&file, &row, &why)) == READ_ROW) {
        if ((v->row_count & (v->row_count - 1)) == 0) { // Full at each power of two.
            v->rows = realloc(v->rows, (2 * v->row_count + 1) * sizeof row);
            require(v->rows != NULL, &(failure){"there is not enough memory for the routes"});
        }
        row.cut |= file.rows_read == 1;
        v->rows[v->row_count++] = row;
    }
    require(result != READ_FAILED, &why);
    route_close(&file);
}

// The files whose paths are the first `length` characters of `start`, and then match `pattern`.
static glob_t find_files(const char *start, size_t length, const char *pattern) {
    char *whole = require_memory(2 * length + strlen(pattern) + 1, 1);
    char *end = whole;
    for (size_t i = 0; i < length; i++) {
        if (strchr("*?[\\", start[i])) *end++ = '\\';
        *end++ = start[i];
    }
    memcpy(end, pattern, strlen(pattern) + 1);
    glob_t found;
    failure why;
    require(glob(whole, 0, NULL, &found) == 0 ||
                fail(&why, "%.*s%s: there is no such file", (int)length, start, pattern),
            &why);
    free(whole);
    return found;
}

static void load_level(bench_level *v, const char *path) {
    glob_t routes = find_files(path, strlen(path) - strlen(".obj"), ".*.csv");
    for (size_t i = 0; i < routes.gl_pathc; i++) append_route(v, routes.gl_pathv[i]);
    globfree(&routes);
    failure why;
    level geometry = {0};
    require(level_load(&geometry, path, NULL, &why), &why);
    build_worlds(v, strrchr(path, '/') + 1, &geometry);
}

static bench_level *load_course(void) {
    bench_level *v = require_memory(1, sizeof *v);
    failure why;
    level geometry = {0};
    require(course_level(&geometry, &why) && course_route(&v->rows, &v->row_count, &why), &why);
    build_worlds(v, "the bundled course", &geometry);
    return v;
}

bench_level *bench_levels_load(const char *folder, size_t *count) {
    *count = 1;
    if (!folder) return load_course();
    glob_t files = find_files(folder, strlen(folder), "/*.obj");
    *count = files.gl_pathc;
    bench_level *levels = require_memory(*count, sizeof *levels);
    for (size_t i = 0; i < *count; i++) load_level(&levels[i], files.gl_pathv[i]);
    globfree(&files);
    return levels;
}

void bench_levels_free(bench_level *levels, size_t count) {
    for (bench_level *v = levels; v < levels + count; v++) {
        dg_world_destroy(v->world);
        rtcReleaseScene(v->embree);
        bullet_destroy(v->bullet);
        free(v->vertices);
        free(v->rows);
        free(v->booms);
        free(v->eyes);
    }
    free(levels);
}
