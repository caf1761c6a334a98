/// @file
/// What a temporal effect may reuse from the last frame that was drawn. Keep one history beside
/// each set of history images: compare before drawing, and commit once the frame is accepted.
#ifndef DOLLYGRIP_HISTORY_H
#define DOLLYGRIP_HISTORY_H

#include "view.h"

DG_BEGIN_DECLS

/// All zeros is an empty history.
typedef struct dg_history {
    /// How many frames were committed. It suits dg_jitter, and choosing between two images.
    uint64_t frame_count;
    /// The last of them.
    dg_view last;
} dg_history;

/// Why the last frame's images cannot be used. The first that applies is given.
typedef int32_t dg_rejection;
enum {
    DG_REJECTION_NONE = 0,
    DG_REJECTION_EMPTY = 1,      ///< Nothing has been committed.
    DG_REJECTION_OTHER_VIEW = 2, ///< The history is that of another view.
    DG_REJECTION_GENERATION = 3, ///< The options' `generation` changed.
    DG_REJECTION_CUT = 4,        ///< A cut, perhaps in a frame not drawn, or an earlier sample.
    DG_REJECTION_RESIZE = 5,     ///< The viewport has another size.
    DG_REJECTION_LENS = 6,       ///< The kind of lens changed, or the view became mirrored.
    DG_REJECTION_CONVENTION = 7, ///< The graphics API, the depth order or the space changed.
    DG_REJECTION_ORIGIN = 8,     ///< The origin moved by more than its range.
};

/// The last committed frame, as the present view needs it. After a rejection it describes the
/// present view itself, so that the camera adds nothing to motion vectors.
typedef struct dg_previous_view {
    dg_rejection rejection;
    /// From positions relative to the present origin to the last frame's clip space: without its
    /// jitter, and with it.
    dg_mat4 view_projection, raster_view_projection;
    /// From the present clip space to the last, both without jitter, for things that stand still.
    dg_mat4 reprojection;
    dg_vec2 jitter;
    dg_viewport viewport;
} dg_previous_view;

/// Changes nothing, so a frame that is then dropped leaves no trace.
DG_API dg_status dg_history_compare(const dg_history *history, const dg_view *view,
                                    dg_previous_view *out);

/// Makes `view` the last frame. Call it when its images have replaced the ones before.
DG_API dg_status dg_history_commit(dg_history *history, const dg_view *view);

/// Moves the last frame with the world, when the game rebases its coordinates or the camera goes
/// through a portal: it is rotated about zero, and then moved by `transform.position`. A change of
/// the options' `origin` alone needs no call.
DG_API dg_status dg_history_warp(dg_history *history, const dg_pose *transform);

/// A lower-case word or two, such as "resize". Never NULL.
DG_API const char *dg_rejection_name(dg_rejection rejection);

DG_END_DECLS

#endif
