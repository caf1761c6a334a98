// A take: one camera of a glTF file, the nodes that carry it, and the curves that move them.
#ifndef TOOLS_GLTF_TAKE_H
#define TOOLS_GLTF_TAKE_H

#include "gltf/curve.h"

#include <dollygrip/lens.h>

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

typedef struct gltf_link {
    gltf_property properties[GLTF_NODE_PROPERTIES];
    /// By columns. A node with a matrix is not animated.
    bool has_matrix;
    double matrix[16];
} gltf_link;

typedef struct gltf_take {
    dg_projection projection;
    gltf_property lens[GLTF_LENS_PROPERTIES];
    /// The camera's node, and then each parent.
    gltf_link *links;
    size_t link_count;
    /// The times of the cuts that `run --out` noted, or NULL. It belongs to the document.
    const json_t *cuts;
} gltf_take;

/// The camera on a node, at rest. The take is to be freed whether or not this succeeds.
bool gltf_take_read(gltf_take *out, const gltf_document *from, size_t node, failure *why);
/// Only the node and its parents, into a zeroed take, for a node that need not have a camera.
bool gltf_take_read_links(gltf_take *out, const gltf_document *from, size_t node, failure *why);
void gltf_take_free(gltf_take *unwanted);

/// The properties of the lens, and then of each link.
size_t gltf_take_property_count(const gltf_take *take);
gltf_property *gltf_take_property(gltf_take *take, size_t index);

/// Adds the curves that the animation with an index has for the take.
bool gltf_take_animate(gltf_take *take, gltf_document *from, size_t animation, failure *why);

/// The camera's place in the scene, without scale. False where it has no direction.
bool gltf_take_pose(const gltf_take *take, gltf_moment when, double position[3],
                    double rotation[4]);

/// Moves a point from the node's frame, at rest, to the scene's. The take must have a pose.
void gltf_take_place(const gltf_take *take, double point[3]);

#endif
