/// @file
/// Shows what a camera did, as lines in the world for the host to draw.
#ifndef DOLLYGRIP_DEBUG_DRAW_H
#define DOLLYGRIP_DEBUG_DRAW_H

#include "path.h"
#include "perception.h"
#include "record.h"
#include "rig.h"

DG_BEGIN_DECLS

/// What a line shows. The comments name what each needs besides the sample.
enum {
    DG_DRAW_DESIRED_EYE = 1 << 0, ///< The record; without one, only outside a blend.
    DG_DRAW_EYE = 1 << 1,         ///< With its guard.
    DG_DRAW_BOOM = 1 << 2,
    DG_DRAW_PROBES = 1 << 3,   ///< The record.
    DG_DRAW_CONTACTS = 1 << 4, ///< The record.
    DG_DRAW_NEAR_RECTANGLE = 1 << 5,
    DG_DRAW_FRUSTUM = 1 << 6,
    DG_DRAW_FRAMING = 1 << 7,     ///< The rig.
    DG_DRAW_BOUNDS = 1 << 8,      ///< The rig: its box, and its 2D region.
    DG_DRAW_RAIL = 1 << 9,        ///< The path.
    DG_DRAW_TARGETS = 1 << 10,    ///< The targets.
    DG_DRAW_VIEWPOINTS = 1 << 11, ///< The record of an update that made a visibility search.
    DG_DRAW_GROUND = 1 << 12,     ///< The strategy control: its focus, ground, hold and bounds.
    DG_DRAW_APERTURE = 1 << 13,
    DG_DRAW_CELLS = 1 << 14,   ///< The affordances. Concealed cells are drawn too.
    DG_DRAW_PORTALS = 1 << 15, ///< The affordances.
    DG_DRAW_REGIONS = 1 << 16, ///< The affordances.
};

/// One line to draw, in the world.
typedef struct dg_debug_line {
    dg_dvec3 from, to;
    /// One DG_DRAW_ bit.
    uint32_t kind;
    /// A suggestion, as 0xRRGGBB.
    uint32_t color;
} dg_debug_line;

/// Zero is the default of every member but the first.
typedef struct dg_debug_drawer {
    void (*line)(void *user, const dg_debug_line *line);
    void *user;
    /// DG_DRAW_ bits to leave out.
    uint32_t hidden;
    /// The depth at which a long frustum is cut off. 0 is 10 metres.
    float frustum_depth;
} dg_debug_drawer;

/// Every pointer but `sample` may be NULL.
typedef struct dg_debug_camera {
    const dg_sample *sample;
    const dg_record *record;
    const dg_rig_def *rig;
    /// The space of all of them. NULL is the sample's.
    const dg_space *space;
    /// A rail, and where its origin lies in the world.
    const dg_path *path;
    dg_dvec3 path_origin;
    /// The frame's, if a region's letterbox may have cut the sample's down. The framing zones are
    /// shares of it. Zero is the sample's.
    dg_viewport viewport;
    /// The frame's, which replace the rig's.
    const dg_planar_room *rooms;
    uint32_t room_count;
    /// The rest are the frame's too. `perceived` only colours the cells.
    const dg_target *targets;
    uint32_t target_count;
    const dg_strategy *strategy;
    const dg_affordances *affordances;
    const dg_perceived *perceived;
} dg_debug_camera;

/// Calls the drawer once for each line. A call that fails draws nothing.
DG_API dg_status dg_debug_draw(const dg_debug_camera *camera, const dg_debug_drawer *drawer);

DG_END_DECLS

#endif
