// The game that is played: acts of a minute each, on one director that is never reset. All that
// happens in an act follows from its seed, and it ends with the hero where it started.
#ifndef TESTS_SOAK_GAME_H
#define TESTS_SOAK_GAME_H

#include "level.h"
#include "support/random.h"

#include <dollygrip/trace.h>

/// The game counts whole microseconds, so that its own clock cannot drift.
enum { SECOND = 1000000, ACT_LENGTH = 60 * SECOND, SHORTEST_FRAME = 12000 };
/// The calm at the start of the scripted act, in which the camera forgets the act before.
enum { SETTLING_TIME = 10 * SECOND };
enum { SCRIPTED_SEED = 0, OVERRIDES = 2, TARGETS = 3, MOST_RIGS = 31 };

typedef struct game {
    level level;
    dg_director *director;
    dg_trace *trace;
    /// Of the director and its trace.
    allocation_counts memory;
    dg_path *rail;
    /// Rig 0 is the third-person preset, and the last rides the rail.
    dg_rig_id rail_rig, photo_rig, next_rig;
    /// Whether each rig needs a second target.
    bool looks_at[MOST_RIGS];
    /// Each rig's own `anticipation.time`.
    float anticipation[MOST_RIGS];
    dg_token tokens[OVERRIDES];
    /// The rig that each asks for, or 0 when it is not held.
    dg_rig_id held[OVERRIDES];

    uint64_t acts_done;
    /// Microseconds into the act.
    int32_t now;
    bool is_scripted;
    rng dice;
    /// The rates of this act's swerves, in radians a second.
    double run_rate, yaw_rate, pitch_rate;

    int yard;
    dg_target targets[TARGETS];
    dg_aim aim;
    /// What all the mouse's movements add up to, in radians.
    long double sent_yaw, sent_pitch;
    dg_playhead playhead;
    dg_flight flight;
    dg_point_of_interest interest;

    dg_frame frame;
    /// Of the last sample, carried through every warp and shift.
    vec3 last_eye, last_pivot;
    /// The last sample was of that rig, or blending from it.
    bool shows_rail, shows_photo;
    uint64_t warps, shifts, impulses, blocker_changes;
} game;

/// The game must stay where it is.
void game_open(game *self);
void game_close(game *self);

void game_start_act(game *self, uint64_t seed);
/// Plays on to the next `frame`, and returns false instead when the act is over.
bool game_step(game *self);
/// Notes how far the camera turned the aim by itself, which the mouse will then undo.
void game_take_turn(game *self, const dg_aim_advice *advice);
void game_take_sample(game *self, const dg_sample *sample);

/// Where rig 0 and the rail must want the eye now, by formula, in the world.
vec3 orbit_pivot(const game *self);
vec3 orbit_eye(const game *self);
vec3 rail_eye(const game *self);

#define ORBIT_RADIUS 4.0

#endif
