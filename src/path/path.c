// A path's life, and its public face.
#include "path/path.h"

#include "base/check.h"
#include "base/memory.h"
#include "base/name.h"

#include <string.h>

static dg_status check_path_points(const dg_path_def *def) {
    if (def->point_count < 2) {
        return dg_fail_key("points", def->point_count,
                           " is missing; a path needs at least two points");
    }
    for (uint32_t i = 0; i < def->point_count; i++) {
        const dg_path_point *point = &def->points[i];
        if (!vec3_is_valid(point->position) || !vec3_is_valid(point->handle_in) ||
            !vec3_is_valid(point->handle_out) || !dg_is_coordinate(point->roll)) {
            return dg_fail_key("points", i,
                               " holds a number that is not finite, or is beyond 1e12");
        }
    }
    return DG_OK;
}

static dg_status check_path(const dg_path_def *def) {
    if (def->kind < DG_PATH_CATMULL_ROM || def->kind > DG_PATH_BEZIER)
        return dg_fail_field(DG_ERROR_ARGUMENT, "kind", " is not a dg_path_kind");
    if (def->frame < DG_PATH_FRAME_TRANSPORTED || def->frame > DG_PATH_FRAME_UPRIGHT)
        return dg_fail_field(DG_ERROR_ARGUMENT, "frame", " is not a dg_path_frame");
    if (!vec3_is_valid(vec3_widen(def->up)))
        return dg_fail_field(DG_ERROR_ARGUMENT, "up", " is not finite");
    dg_status status = dg_check_name("name", def->name);
    if (status == DG_OK) status = dg_check_list("points", def->points, def->point_count);
    return status == DG_OK ? check_path_points(def) : status;
}

static uint64_t hash_path(const dg_path_def *def) {
    uint64_t hash = DG_HASH_START;
    dg_hash_name(&hash, def->name);
    dg_hash_space(&hash, &def->space);
    dg_hash_vector(&hash, (vec3){def->kind, def->closed, def->frame});
    dg_hash_vector(&hash, vec3_widen(def->up));
    for (uint32_t i = 0; i < def->point_count; i++) {
        dg_hash_vector(&hash, def->points[i].position);
        dg_hash_vector(&hash, def->points[i].handle_in);
        dg_hash_vector(&hash, def->points[i].handle_out);
        dg_hash_number(&hash, def->points[i].roll);
    }
    return hash ? hash : 1;
}

static dg_status no_room_for_path(void) {
    return dg_fail(DG_ERROR_MEMORY, "there is no memory for the path");
}

static dg_status prepare_path(dg_path *path) {
    uint32_t count = path->def.point_count;
    path->points = dg_allocate(&path->allocator, count, sizeof *path->points);
    path->spans = dg_allocate(&path->allocator, count, sizeof *path->spans);
    if (!path->points || !path->spans) return no_room_for_path();
    path->def.points = memcpy(path->points, path->def.points, count * sizeof *path->points);
    path->revision = hash_path(&path->def);
    dg_status status = dg_make_spans(path);
    if (status != DG_OK) return status;

    path->station_count = dg_survey_path(path);
    path->stations = dg_allocate(&path->allocator, path->station_count, sizeof *path->stations);
    if (!path->stations) return no_room_for_path();
    dg_survey_path(path);
    dg_smooth_rolls(path);
    dg_frame_stations(path);
    return DG_OK;
}

static dg_status create_path(dg_path **out, const dg_path_def *def, const dg_allocator *allocator) {
    if (!DG_GIVEN(out, def)) return DG_ERROR_ARGUMENT;
    dg_path start = {.def = *def};
    dg_status status = dg_take_allocator(allocator, &start.allocator);
    if (status == DG_OK) status = dg_take_space(&start.def.space, &start.converter);
    if (status == DG_OK) status = check_path(def);
    if (status != DG_OK) return status;
    dg_path *path = dg_allocate(&start.allocator, 1, sizeof *path);
    if (!path) return no_room_for_path();
    *path = start;
    status = prepare_path(path);
    if (status == DG_OK) {
        *out = path;
    } else {
        dg_path_destroy(path);
    }
    return status;
}

dg_status dg_path_create(dg_path **out, const dg_path_def *def, const dg_allocator *allocator,
                         dg_error *error) {
    return dg_end_call(error, create_path(out, def, allocator));
}

void dg_path_destroy(dg_path *path) {
    if (!path) return;
    dg_allocator allocator = path->allocator;
    dg_release(&allocator, path->stations, path->station_count, sizeof *path->stations);
    dg_release(&allocator, path->spans, path->def.point_count, sizeof *path->spans);
    dg_release(&allocator, path->points, path->def.point_count, sizeof *path->points);
    dg_release(&allocator, path, 1, sizeof *path);
}

const dg_path_def *dg_path_definition(const dg_path *path) { return path ? &path->def : NULL; }

uint64_t dg_path_revision(const dg_path *path) { return path ? path->revision : 0; }

double dg_path_length(const dg_path *path) {
    return path ? dg_length_out(&path->converter, path->length) : 0;
}

dg_status dg_path_point_distance(const dg_path *path, uint32_t index, double *out) {
    if (!DG_GIVEN(path, out) || !dg_need_range("index", index, 0, path->def.point_count - 1))
        return DG_ERROR_ARGUMENT;
    uint32_t low = 0;
    uint32_t high = path->span_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (path->spans[middle].point < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *out = dg_length_out(&path->converter,
                         low < path->span_count ? path->spans[low].distance : path->length);
    return DG_OK;
}

static dg_path_sample path_sample_at(const dg_path *path, double distance) {
    const dg_converter *space = &path->converter;
    dg_path_place place = dg_path_place_at(path, distance);
    return (dg_path_sample){dg_pose_out(space, place.position, dg_rolled(place.frame, place.roll)),
                            vec3_narrow(dg_direction_out(space, place.tangent)),
                            dg_length_out(space, place.distance)};
}

dg_status dg_path_at(const dg_path *path, double distance, dg_path_sample *out) {
    if (!DG_GIVEN(path, out) ||
        !dg_need_finite("distance", dg_length_in(&path->converter, distance)))
        return DG_ERROR_ARGUMENT;
    *out = path_sample_at(path, dg_length_in(&path->converter, distance));
    return DG_OK;
}

dg_status dg_path_nearest(const dg_path *path, const dg_dvec3 *point, const double *from,
                          dg_path_sample *out) {
    if (!DG_GIVEN(path, point, out) || !dg_need_point("point", *point)) return DG_ERROR_ARGUMENT;
    double start = from ? dg_length_in(&path->converter, *from) : 0;
    if (!dg_need_finite("from", start)) return DG_ERROR_ARGUMENT;
    vec3 inside = dg_point_in(&path->converter, *point);
    *out = path_sample_at(path, dg_nearest_distance(path, inside, from ? &start : NULL));
    return DG_OK;
}
