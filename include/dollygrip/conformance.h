/// @file
/// Tells whether a scene over your own physics keeps the contract of scene.h, and what is wrong if
/// it does not. Build the kit's few parts in an empty physics world, and check that world's scene.
#ifndef DOLLYGRIP_CONFORMANCE_H
#define DOLLYGRIP_CONFORMANCE_H

#include "scene.h"
#include "space.h"

DG_BEGIN_DECLS

/// What a part of the kit is.
typedef int32_t dg_conformance_shape;
enum {
    DG_CONFORMANCE_BOX = 0,
    DG_CONFORMANCE_SPHERE = 1,
    /// Build it as a triangle mesh, as a level would be.
    DG_CONFORMANCE_TRIANGLE = 2,
};

/// One static, unrotated shape, in the host's space.
typedef struct dg_conformance_part {
    /// From 1 to 255. Parts with the same id follow one another: build them as the children of one
    /// body.
    uint64_t body;
    /// The layers that the body is on, among the first eight.
    uint32_t layers;
    /// A trigger volume, which nothing collides with.
    bool is_sensor;
    dg_conformance_shape shape;
    dg_dvec3 position;
    /// Of a box, whose edges are sharp.
    dg_vec3 half_size;
    /// Of a sphere.
    float radius;
    /// Of a triangle, from `position`.
    dg_vec3 corners[3];
} dg_conformance_part;

/// The rules that the kit checks, the most basic first.
typedef int32_t dg_conformance_rule;
enum {
    DG_CONFORMANCE_SWEEP = 0,         ///< A sweep gives its contact, and is clear without one.
    DG_CONFORMANCE_OVERLAP = 1,       ///< An overlap gives the way out, and is clear without one.
    DG_CONFORMANCE_RAY = 2,           ///< Radius 0 is a ray.
    DG_CONFORMANCE_NEAREST = 3,       ///< A sweep gives the first of several contacts.
    DG_CONFORMANCE_DEEPEST = 4,       ///< An overlap gives the deepest of several.
    DG_CONFORMANCE_EDGE = 5,          ///< At an edge, the normal points at the sphere's centre.
    DG_CONFORMANCE_TWO_SIDED = 6,     ///< Triangles are solid from both sides.
    DG_CONFORMANCE_ZERO_LENGTH = 7,   ///< A sweep may have no length.
    DG_CONFORMANCE_START_OVERLAP = 8, ///< A sweep that starts in something says so.
    DG_CONFORMANCE_SENSORS = 9,       ///< Sensors are skipped.
    DG_CONFORMANCE_IGNORE = 10,       ///< Every child of every ignored body is skipped.
    DG_CONFORMANCE_LAYERS = 11,       ///< A body is seen if any of its layers is in the mask.
};

/// What a fault does to the camera.
typedef int32_t dg_conformance_severity;
enum {
    /// It may clip or tunnel, or its update fails: a contact was missed, late or malformed.
    DG_SEVERITY_UNSAFE = 0,
    /// It stays out of walls, but may be nearer or less smooth than it need be.
    DG_SEVERITY_ROUGH = 1,
};

/// The room for faults in a report.
#define DG_CONFORMANCE_MAX_FAULTS 16

/// A rule that the scene broke.
typedef struct dg_conformance_fault {
    dg_conformance_rule rule;
    /// One line for a person: "unsafe" or "rough", the rule, a query that broke it, its answer, and
    /// the right one.
    char message[DG_ERROR_MESSAGE_SIZE];
    /// The worst among the queries that broke the rule.
    dg_conformance_severity severity;
} dg_conformance_fault;

/// One fault for each broken rule: the unsafe ones and then the rough ones, each with the most
/// basic first. Later ones may follow from earlier ones.
typedef struct dg_conformance_report {
    uint32_t query_count, fault_count;
    dg_conformance_fault faults[DG_CONFORMANCE_MAX_FAULTS];
    /// How many of the faults are unsafe, and how many queries were left out for a missing shape.
    uint32_t unsafe_count, skipped_count;
} dg_conformance_report;

/// How to check a scene. Zeros check everything, to 5 mm.
typedef struct dg_conformance_options {
    /// As for dg_conformance_check.
    float tolerance;
    /// The engine lacks this shape, so its parts were not built and are not asked about. Most rules
    /// are checked only on boxes.
    bool skip_boxes, skip_spheres, skip_triangles;
} dg_conformance_options;

/// The kit's parts are numbered from 0 up to this count.
DG_API uint32_t dg_conformance_part_count(void);

/// DG_ERROR_NOT_FOUND past the last part.
DG_API dg_status dg_conformance_get_part(uint32_t index, const dg_space *space,
                                         dg_conformance_part *out);

/// Queries a scene that holds the parts and nothing else. DG_OK means that the report was written;
/// the scene conforms if it has no faults. `tolerance` is how far a distance may be out, up to
/// 5 cm. 0 is 5 mm, a quarter of the default `collision.margin`.
DG_API dg_status dg_conformance_check(const dg_scene *scene, const dg_space *space, float tolerance,
                                      dg_conformance_report *out, dg_error *error);

/// The same, for a scene that may lack some of the shapes.
DG_API dg_status dg_conformance_check_with(const dg_scene *scene, const dg_space *space,
                                           const dg_conformance_options *options,
                                           dg_conformance_report *out, dg_error *error);

DG_END_DECLS

#endif
