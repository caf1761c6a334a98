// An animated camera of a glTF file: reading it, sampling it, and fitting a sequence's tracks to
// it.
#ifndef TOOLS_GLTF_CAMERA_H
#define TOOLS_GLTF_CAMERA_H

#include "gltf/document.h"

#include <dollygrip/lens.h>
#include <dollygrip/sequence.h>

typedef enum gltf_interpolation { GLTF_LINEAR, GLTF_STEP, GLTF_CUBIC } gltf_interpolation;

/// One animation sampler, evaluated as the glTF specification defines it. Zero is no curve.
typedef struct gltf_curve {
    gltf_interpolation interpolation;
    /// A width of 4 is a rotation.
    size_t count, width;
    /// A cubic's key is three elements: tangent in, value, tangent out.
    double *times, *values;
} gltf_curve;

/// A time, or the instant before it, which differ where a step jumps.
typedef struct gltf_time {
    double time;
    bool just_before;
} gltf_time;

/// The curve is to be freed whether or not this succeeds.
bool gltf_curve_read(gltf_curve *out, gltf_document *from, const json_t *animation,
                     const json_t *channel, size_t width, failure *why);
void gltf_curve_free(gltf_curve *unwanted);

/// Leaves `out` as it is when there is no curve. A rotation is not normalised.
void gltf_curve_at(const gltf_curve *curve, gltf_time when, double *out);

/// What `run --out` noted in an animation under `key`, or NULL.
const json_t *gltf_note(const json_t *animation, const char *key);

enum { GLTF_TRANSLATION, GLTF_ROTATION, GLTF_SCALE, GLTF_NODE_PROPERTIES };

/// GLTF_ZOOM is `yfov`, or for an orthographic camera `ymag`.
enum { GLTF_ZOOM, GLTF_ZNEAR, GLTF_ZFAR, GLTF_LENS_PROPERTIES };

typedef struct gltf_property {
    /// How KHR_animation_pointer names it.
    char pointer[64];
    size_t width;
    double at_rest[4];
    gltf_curve curve;
} gltf_property;

typedef struct gltf_node {
    gltf_property properties[GLTF_NODE_PROPERTIES];
    /// By columns. A node with a matrix is not animated.
    bool has_matrix;
    double matrix[16];
} gltf_node;

/// One camera of a file, the nodes that carry it, and the curves that move them.
typedef struct gltf_camera {
    dg_projection projection;
    gltf_property lens[GLTF_LENS_PROPERTIES];
    /// The camera's node, and then each parent.
    gltf_node *nodes;
    size_t node_count;
    /// The times of the cuts that `run --out` noted, or NULL. It belongs to the document.
    const json_t *cuts;
} gltf_camera;

/// The camera on a node, at rest. The camera is to be freed whether or not this succeeds.
bool gltf_camera_read(gltf_camera *out, const gltf_document *from, size_t node, failure *why);
/// Only the node and its parents, into a zeroed camera, for a node that need not have a camera.
bool gltf_camera_read_nodes(gltf_camera *out, const gltf_document *from, size_t node, failure *why);
void gltf_camera_free(gltf_camera *unwanted);

/// The properties of the lens, and then of each link.
size_t gltf_camera_property_count(const gltf_camera *camera);
gltf_property *gltf_camera_property(gltf_camera *camera, size_t index);

/// Adds the curves that the animation with an index has for the camera.
bool gltf_camera_animate(gltf_camera *camera, gltf_document *from, size_t animation, failure *why);

/// The camera's place in the scene, without scale. False where it has no direction.
bool gltf_camera_pose(const gltf_camera *camera, gltf_time when, double position[3],
                      double rotation[4]);

/// Moves a point from the node's frame, at rest, to the scene's. The camera must have a pose.
void gltf_camera_place(const gltf_camera *camera, double point[3]);

/// Appends to an array of dg_key. `track` is the position, rotation, field of view or height.
bool gltf_fit_track(const gltf_camera *camera, dg_track_id track, GArray *keys, failure *why);

/// Appends the times of the camera's cuts to an array of doubles.
void gltf_fit_cuts(const gltf_camera *camera, GArray *cuts);

/// What the field of view or the height is for a value of GLTF_ZOOM, rounded as keys are.
double gltf_fit_zoom(dg_track_id track, double zoom);

#endif
