// What is measured of each published frame.
#ifndef TESTS_SOAK_WATCH_H
#define TESTS_SOAK_WATCH_H

#include "game.h"

/// Sums over the scripted acts of one stretch of the run, after their settling time.
typedef struct stretch {
    double frames, queries;
    /// Against the first scripted act: the frames that are a millimetre or a milliradian off, and
    /// the furthest that the eye is.
    double strays, worst_stray;
    /// Of the frames with handheld noise alone: their count, and the sums of the squares of its
    /// angle and of its angular acceleration.
    double calm_frames, shake_squares, jolt_squares;
} stretch;

/// A pose without effects, in the coordinates of the hero's yard.
typedef struct yard_pose {
    vec3 eye;
    quat rotation;
} yard_pose;

typedef struct watch {
    uint64_t frames, clipped, tunnelled;
    /// The least distance from the sphere round the near plane to any block.
    double least_gap;
    /// The largest errors against formulas.
    double length_error, radius_error, orbit_error, rail_error;
    /// What shows that the camera had work to do.
    uint64_t compressed, shake_held_back, blends_finished, blends_interrupted;
    uint64_t wall_cuts, other_cuts;
    uint32_t rigs_seen;

    yard_pose script[ACT_LENGTH / SHORTEST_FRAME];
    /// How much of the script has been recorded, and how much of it this act has played.
    size_t recorded, played;
    /// The shake's rotation vector, its rate, and how many frames in a row have been calm.
    vec3 shake, shake_rate;
    uint64_t calm_run;
} watch;

/// Takes in the sample of the game's present frame.
void watch_frame(watch *self, const game *played, const dg_sample *sample, stretch *sums);

#endif
