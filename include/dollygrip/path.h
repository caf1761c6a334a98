/// @file
/// Paths: curves that are prepared once, and then read by distance along them. A prepared path
/// never changes, so any number of threads may read it.
#ifndef DOLLYGRIP_PATH_H
#define DOLLYGRIP_PATH_H

#include "allocator.h"
#include "space.h"
#include "transition.h"
#include "vector.h"

DG_BEGIN_DECLS

/// The most points of a path, keys of a track, or cuts of a sequence.
#define DG_MAX_KEYS 1000000

/// A prepared path.
typedef struct dg_path dg_path;

/// How a path goes from point to point.
typedef int32_t dg_path_kind;
enum {
    DG_PATH_CATMULL_ROM = 0, ///< Smoothly through every point. Centripetal, so it ties no knots.
    DG_PATH_POLYLINE = 1,    ///< Straight from point to point.
    DG_PATH_BEZIER = 2,      ///< Through every point, shaped by its handles.
};

/// How a path's frame is turned about the tangent, before roll.
typedef int32_t dg_path_frame;
enum {
    DG_PATH_FRAME_TRANSPORTED = 0, ///< Starts upright and never twists, as a roller coaster's.
    DG_PATH_FRAME_UPRIGHT = 1,     ///< Keeps level, except where the path is steep.
};

/// A point that a path passes through.
typedef struct dg_path_point {
    dg_dvec3 position;
    /// A Bezier path's control points before and after this one, as offsets from it.
    dg_dvec3 handle_in, handle_out;
    /// The frame's roll here, left side down. It may be more than a turn.
    double roll;
} dg_path_point;

/// Zero is the default of every member.
typedef struct dg_path_def {
    /// What rigs and sequences call this path: UTF-8, with no control characters.
    char name[DG_NAME_SIZE];
    /// The space that the values below are in. All zeros is the default space.
    dg_space space;
    dg_path_kind kind;
    /// Joins the last point to the first, which need not be repeated.
    bool closed;
    dg_path_frame frame;
    /// What the frame takes for upright. Zero is the space's up.
    dg_vec3 up;
    /// At least two.
    const dg_path_point *points;
    uint32_t point_count;
} dg_path_def;

/// A place on a path, in the path's space.
typedef struct dg_path_sample {
    /// Faces along the path, with its roll.
    dg_pose pose;
    /// The direction of travel, of length 1.
    dg_vec3 tangent;
    /// From the first point, between 0 and the path's length.
    double distance;
} dg_path_sample;

/// Checks, copies and prepares a path. An error names the point at fault, such as "points[3]".
/// `allocator` may be NULL.
DG_API dg_status dg_path_create(dg_path **out, const dg_path_def *def,
                                const dg_allocator *allocator, dg_error *error);

/// Accepts NULL.
DG_API void dg_path_destroy(dg_path *path);

/// The definition as it was given, with its space filled in. It lives as long as the path. NULL
/// for NULL.
DG_API const dg_path_def *dg_path_definition(const dg_path *path);

/// A hash of the definition, and 0 only for NULL.
DG_API uint64_t dg_path_revision(const dg_path *path);

/// 0 for NULL.
DG_API double dg_path_length(const dg_path *path);

/// The distance along the path of one of its points.
DG_API dg_status dg_path_point_distance(const dg_path *path, uint32_t index, double *out);

/// Reads the path at a distance, which a closed path wraps and an open one clamps.
DG_API dg_status dg_path_at(const dg_path *path, double distance, dg_path_sample *out);

/// Finds the place nearest to `point`. With `from` NULL the whole path is searched. Otherwise the
/// search slides from that distance for as long as it gets nearer, and so does not jump to another
/// part of the path that passes close by.
DG_API dg_status dg_path_nearest(const dg_path *path, const dg_dvec3 *point, const double *from,
                                 dg_path_sample *out);

DG_END_DECLS

#endif
