// A camera following a route through a level, one row at a time.
#ifndef TOOLS_CLI_PLAYBACK_H
#define TOOLS_CLI_PLAYBACK_H

#include "cave/run.h"
#include "cli/chart.h"
#include "cli/level_choice.h"
#include "cli/repertoire.h"
#include "drive/driver.h"
#include "io/output.h"

/// Zero is the defaults.
typedef struct playback_choice {
    /// Without one, the rig's sequence or rail plays through at `fps`.
    const char *route;
    double aspect, fps;
    level_choice level;
    rig_choice rig;
    /// The bundled cave is the level, and without a `route` gives that too.
    bool is_in_cave;
} playback_choice;

/// For `route`, `aspect` and `fps`. The other members have their own groups.
extern const cli_option PLAYBACK_OPTIONS[];

/// For a `double`.
const char *store_aspect(void *member, const char *value);

double playback_aspect(const playback_choice *choice);

/// What the director is given. A letterbox makes a sample's smaller.
dg_viewport playback_viewport(const playback_choice *choice);

/// What became of one row.
typedef struct shot {
    route_row row;
    /// After a failure, the last good sample, or before any, the pose that the rig asked for.
    dg_sample sample;
    bool failed;
    /// The picture does not continue from the row before.
    bool cut;
    /// How long dg_director_update took.
    uint64_t nanoseconds;
} shot;

typedef struct playback {
    const playback_choice *choice;
    repertoire rigs;
    route route;
    /// When there is no route.
    size_t frame_count;
    level level;
    dg_world *world;
    chart chart;
    /// When set, the camera asks this in place of the world.
    const dg_scene *scene;
    /// It takes the place of the level and the world.
    cave_run cave;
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
    /// Some rig has had `cutaway.enabled`, and so a use for the chart.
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

/// What the camera collides with, or NULL.
const dg_world *playback_world(const playback *opened);

/// A dg_timer_fn.
uint64_t playback_clock(void *unused);

read_result playback_next(playback *from, shot *out, failure *why);

/// Tells the user, on standard error, what went wrong without stopping the playback.
void playback_warn(const playback *finished);

void playback_close(playback *unwanted);

#endif
