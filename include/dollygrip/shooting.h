/// @file
/// Shooting from control: the game's tick decides what is hit from its aim alone, and the picture
/// only shows it. All in the host's space. Nothing here allocates or needs a director, and a call
/// that fails changes nothing.
#ifndef DOLLYGRIP_SHOOTING_H
#define DOLLYGRIP_SHOOTING_H

#include "rig.h"
#include "scene.h"
#include "target.h"

DG_BEGIN_DECLS

/// The view that a rig asks for, with no smoothing, blend, collision or effects.
typedef struct dg_control_view {
    /// For a reticle that is off centre, give this to dg_pick.
    dg_camera camera;
    /// From the eye, through the centre of the view.
    dg_ray ray;
    /// The rig's point on the character; the eye, for a rig without a subject.
    dg_dvec3 pivot;
} dg_control_view;

/// Evaluates a rig for this tick's aim and a target in every role. The aim must be in the rig's
/// space. The viewport's aspect places a subject that is framed off centre. A recipe that needs
/// more, such as external, group or lock-on, is refused.
DG_API dg_status dg_control_view_of(const dg_rig_def *rig, const dg_aim *aim,
                                    const dg_target *target, const dg_viewport *viewport,
                                    dg_control_view *out, dg_error *error);

/// A shot to solve: where the player looks, and where the weapon is.
typedef struct dg_fire_query {
    /// The control's ray. Its direction may have any length but 0.
    dg_ray view;
    /// A point inside the character, such as the view's pivot. What lies nearer to the camera is
    /// ignored.
    dg_dvec3 character;
    dg_dvec3 muzzle;
    /// How far to look and to shoot. Positive.
    float range;
    /// For an aim point that is no further than this ahead of the muzzle, the shot goes parallel to
    /// the view. Larger keeps the weapon from swinging sideways at a near wall.
    float min_convergence;
    /// What can be aimed at, and what stops the shot. Leave the character's bodies out of both.
    dg_filter view_filter, muzzle_filter;
} dg_fire_query;

/// Where a line of sight or of fire stopped.
typedef struct dg_fire_hit {
    /// The contact, or the end of the range.
    dg_dvec3 point;
    /// The rest is zero without a hit.
    bool hit;
    dg_vec3 normal;
    uint64_t body;
} dg_fire_hit;

/// Where a shot goes.
typedef struct dg_fire_solution {
    /// What the player is aiming at, and what the shot strikes.
    dg_fire_hit aim, impact;
    /// From the muzzle, the way that the shot goes.
    dg_ray shot;
    /// Cover stops the shot short of the aim point.
    bool covered;
    /// The muzzle is inside or beyond that cover, so a projectile must not start from it.
    bool muzzle_blocked;
} dg_fire_solution;

/// Traces along the view to find the aim point, and then from the muzzle to it. Two short segments
/// from `character` first see that neither trace starts beyond a wall. A NULL scene is empty.
/// DG_ERROR_SCENE if a query goes unanswered.
DG_API dg_status dg_solve_fire(const dg_fire_query *query, const dg_scene *scene,
                               dg_fire_solution *out, dg_error *error);

/// Where to draw a solution.
typedef struct dg_reticle {
    /// The reticle, and a second mark for a shot that lands elsewhere.
    dg_screen_point aim, impact;
} dg_reticle;

/// Finds a solution's points in a sample as it is drawn, effects included.
DG_API dg_status dg_place_reticle(const dg_sample *sample, const dg_fire_solution *solution,
                                  const dg_space *space, dg_reticle *out);

DG_END_DECLS

#endif
