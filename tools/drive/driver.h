// The game's part in a run: a route's row goes in, and a director's frame comes out.
#ifndef TOOLS_DRIVE_DRIVER_H
#define TOOLS_DRIVE_DRIVER_H

#include "io/route.h"

#include <dollygrip/perception.h>
#include <dollygrip/shots.h>

DG_BEGIN_DECLS

/// The controls and targets that a game would own. Start it zeroed; it allocates nothing.
typedef struct driver {
    bool has_stepped;
    /// The last row's angles, and the recipe that it drove.
    double yaw, pitch;
    dg_recipe recipe;

    dg_target targets[1 + ROUTE_MAX_OTHERS];
    dg_aim aim;
    dg_flight flight;
    dg_strategy strategy;
    dg_viewer viewer;
} driver;

/// What the rows are played with.
typedef struct drive_setting {
    /// The live rig, in the default space.
    const dg_rig_def *rig;
    dg_viewport viewport;
    /// May be NULL.
    const dg_scene *scene;
    /// From the last sample, or NULL. In a blend, its limits on zoom lie between the two rigs'.
    const dg_aim_advice *advice;
} drive_setting;

/// Advances the controls by a row. The frame points into the driver, and lasts until its next step.
/// The caller passes the row's `cut`, `shake`, `rig` and roles to the director.
bool driver_step(driver *game, const route_row *row, const drive_setting *setting, dg_frame *out,
                 failure *why);

/// Whether a rig shows the player with one other target.
static inline bool is_for_a_pair(const dg_rig_def *rig) {
    return rig->recipe == DG_RECIPE_LOCK_ON || rig->recipe == DG_RECIPE_DIALOGUE;
}

/// The targets that a rig should have on this row.
dg_roles driver_roles(const route_row *row, const dg_rig_def *rig);

/// A lockable character, whose legs, chest and head are each seen or hidden.
dg_entity standing_entity(uint64_t id, dg_dvec3 feet);

DG_END_DECLS

#endif
