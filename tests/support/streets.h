// A seeded town of pillars and walls, a route through it, and a score for how a boom coped.
#ifndef TESTS_SUPPORT_STREETS_H
#define TESTS_SUPPORT_STREETS_H

#include "support/playground.h"

typedef struct boom_score {
    /// Frames in which the distance changed faster than 30 m/s, and than 7.5 of the rig's own
    /// lengths a second.
    int pops;
    double mean_distance;
    /// The largest angle between the view and the aim, and between the boom and the aim.
    double aim_error, bend;
} boom_score;

typedef struct stroll {
    double speed, seconds, frame_rate;
    /// The amplitude of the view's swing from side to side.
    double look_around;
    /// Adds a jump to the hero's height at a time, if not NULL.
    double (*height_at)(double time);
} stroll;

/// Lines a street along -Z with pillars and wall ends, in proportion to the rig's boom.
void build_street(playground *p, uint64_t seed, double length);

boom_score walk_street(playground *p, stroll walk);

/// Switches off anticipation, bending and steering, which leaves a spring arm.
void make_plain(dg_rig_def *rig);

#endif
