// Whether a route has put the camera to any test. Without this, a camera that is nowhere near the
// level or the player would pass, since it has no faults.
#ifndef TOOLS_AUDIT_COVERAGE_H
#define TOOLS_AUDIT_COVERAGE_H

#include "audit/surfaces.h"
#include "io/poses.h"

enum { MOST_FOOTPRINTS = 256 };

/// Zero has seen no frame.
typedef struct coverage {
    /// All frames, and those in which the level is within the camera's reach, the player is in
    /// the picture, the camera cuts by itself, and the lens has a near plane.
    size_t frames, at_level, with_player, with_own_cut, with_near_plane;
    /// The player's feet, evenly spread along the route. Their spacing doubles as it grows.
    dg_dvec3 footprints[MOST_FOOTPRINTS];
    size_t footprint_count;
    int doublings;
} coverage;

typedef struct covered_frame {
    const route_row *row;
    const pose_row *pose;
    /// The live rig, or NULL for another engine's camera.
    const dg_rig_def *rig;
    const opening *cut;
    double aspect, pivot_height;
} covered_frame;

/// Why a route has checked nothing.
typedef struct coverage_gap {
    /// A word for tools, or NULL if there is no gap.
    const char *cause;
    char message[200];
} coverage_gap;

void coverage_add(coverage *to, const surfaces *all, const covered_frame *frame);

/// `scale` is the one that the user gave for the level, or 0.
coverage_gap coverage_judge(const coverage *whole, const surfaces *all, double scale);

#endif
