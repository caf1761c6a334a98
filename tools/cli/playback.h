// A camera following a route through a level, one row at a time, and the poses and totals that come
// of it.
#ifndef TOOLS_CLI_PLAYBACK_H
#define TOOLS_CLI_PLAYBACK_H

#include "cli/level_choice.h"
#include "cli/options.h"
#include "cli/rig_choice.h"
#include "drive/driver.h"
#include "io/output.h"

#include <dollygrip/rigfile.h>

typedef struct builtin_level builtin_level;

/// Zero is the defaults.
typedef struct playback_choice {
    /// Without one, the rig's sequence or rail plays through at `fps`.
    const char *route;
    double aspect, fps;
    level_choice level;
    rig_choice rig;
    /// Takes the place of `level`, and of a missing `route`. May be NULL.
    const builtin_level *builtin;
} playback_choice;

/// For `route`, `aspect` and `fps`. The other members have their own groups.
extern const cli_option PLAYBACK_OPTIONS[];

/// For a `double`.
const char *store_aspect(void *member, const char *value);

double playback_aspect(const playback_choice *choice);

/// What the director is given. A letterbox makes a sample's smaller.
dg_viewport playback_viewport(const playback_choice *choice);

/// One row, and the camera's answer to it.
typedef struct played_row {
    route_row row;
    /// After a failure, the last good sample, or before any, the pose that the rig asked for.
    dg_sample sample;
    bool failed;
    /// The picture does not continue from the row before.
    bool cut;
    /// How long dg_director_update took.
    uint64_t nanoseconds;
} played_row;

typedef struct playback {
    const playback_choice *choice;
    run_rigs rigs;
    route route;
    /// When there is no route.
    size_t frame_count;
    level level;
    /// What the camera collides with, or NULL: `own_world`, a built-in level's, or the caller's.
    const dg_world *world;
    dg_world *own_world;
    level_affordances affordances;
    /// When set, the camera asks this in place of the world.
    const dg_scene *scene;
    void *builtin_state;
    driver game;
    /// Of the last row.
    dg_frame frame;
    dg_director *director;
    /// The playhead counts from the row on which this rig became live.
    dg_rig_id playing;
    double playing_since;
    dg_playhead playhead;
    dg_sample sample;
    bool has_sample;
    /// Some rig has had `cutaway.enabled`, and so a use for the affordances.
    bool has_cut_away;
    /// Seeds each impulse, so that no two shake alike.
    uint32_t impulse_count;
    uint64_t failed_updates;
    failure first_failure;
} playback;

/// `choice` must outlive the playback, which is to be closed whether or not this succeeds.
bool playback_open(playback *out, const playback_choice *choice, failure *why);

/// Fails if the output would overwrite one of the playback's files.
bool playback_spared_by(const playback *opened, const output *written, failure *why);

/// A dg_timer_fn.
uint64_t playback_clock(void *unused);

read_result playback_next(playback *from, played_row *out, failure *why);

/// Tells the user, on standard error, what went wrong without stopping the playback.
void playback_warn(const playback *finished);

void playback_close(playback *unwanted);

/// Fails if the rig plays a path or a sequence that `file`, which may be NULL, lacks.
bool check_track_names(const dg_rigfile *file, const dg_rig_def *rig, failure *why);

/// Poses as CSV: the first line, and a row.
extern const char POSE_HEADER[];
void write_pose(const played_row *played, FILE *stream);

/// Times are counted in bins, so that a route of any length fits. Each is 1.1% wider than the last.
enum { BINS_A_DOUBLING = 64, TIME_BINS = 40 * BINS_A_DOUBLING };

/// Totals over a run. Start it zeroed. Queries and distances come from the updates that succeeded.
typedef struct run_stats {
    uint64_t updates, failed_updates, cuts;
    uint64_t nanoseconds, nanoseconds_max, queries;
    uint32_t queries_max;
    double seconds, distance_sum, distance_min;
    uint64_t updates_by_time[TIME_BINS];
} run_stats;

void stats_add(run_stats *stats, const played_row *played);

/// Both need at least one update.
void stats_write_json(const run_stats *stats, FILE *stream);
void stats_write_summary(const run_stats *stats, FILE *stream);

#endif
