/// @file
/// The groups of a rig definition for the rail and sequence recipes. They name a path or a
/// sequence, which each frame lists; without it, the shot counts as lost.
#ifndef DOLLYGRIP_RAILS_H
#define DOLLYGRIP_RAILS_H

#include "sequence.h"

DG_BEGIN_DECLS

/// What an authored move does about walls, given a scene and `collision.enabled`.
typedef int32_t dg_collision_response;
enum {
    DG_COLLISION_PREVENT = 0, ///< Keeps out of them, as any other shot does.
    DG_COLLISION_REPORT = 1,  ///< Goes through, and sets DG_QUALITY_COLLIDING.
    DG_COLLISION_IGNORE = 2,
};

/// What moves a camera along its rail.
typedef int32_t dg_rail_drive;
enum {
    DG_RAIL_DRIVE_DISTANCE = 0, ///< It covers `speed` each second.
    DG_RAIL_DRIVE_TIME = 1,     ///< It takes `duration`, with `easing`.
    DG_RAIL_DRIVE_TRACK = 2,    ///< The distance track of the sequence `sequence.name`.
    DG_RAIL_DRIVE_NEAREST = 3,  ///< It keeps to the place nearest the `follow` target.
};

/// Where a camera on a rail looks.
typedef int32_t dg_rail_look;
enum {
    DG_RAIL_LOOK_TANGENT = 0, ///< Along the path, in its frame.
    DG_RAIL_LOOK_TARGET = 1,  ///< At the `look_at` target, through the rig's framing.
    DG_RAIL_LOOK_TRACK = 2,   ///< By the rotation track of the sequence `sequence.name`.
};

/// What a rail that is driven by distance or time does at the end of its path.
typedef int32_t dg_rail_end;
enum {
    DG_RAIL_END_STOP = 0,
    DG_RAIL_END_LOOP = 1,    ///< Starts again, which is a cut on an open path.
    DG_RAIL_END_REVERSE = 2, ///< Goes back and forth, without turning round.
};

/// The rail recipe.
typedef struct dg_rail_def {
    char path[DG_NAME_SIZE];
    /// Where the path's origin lies in the world.
    dg_dvec3 origin;
    dg_rail_drive drive;
    /// Units a second. Negative starts at the far end and backs along the path.
    float speed;
    /// Seconds from end to end.
    float duration;
    dg_easing easing;
    dg_rail_end at_end;
    /// Added to the distance that the drive gives. Negative trails a target.
    float lead;
    /// Seconds for the camera to close half its gap to the nearest place, along the path.
    float half_life;
    dg_rail_look look;
    /// The length of path that the tangent is averaged over. Larger rounds corners more.
    float look_span;
    dg_collision_response collision;
} dg_rail_def;

/// The sequence recipe.
typedef struct dg_sequence_shot_def {
    /// The sequence to play. A rail may name one too, for its roll, lens and user values.
    char name[DG_NAME_SIZE];
    /// Where the sequence's origin lies in the world.
    dg_dvec3 origin;
    /// Watches the `look_at` target through the rig's framing, in place of the rotation track.
    bool track_target;
    dg_collision_response collision;
} dg_sequence_shot_def;

DG_END_DECLS

#endif
