// A route played through before anything is drawn, so that a bad row leaves no pictures behind.
#ifndef TOOLS_CLI_FOOTAGE_H
#define TOOLS_CLI_FOOTAGE_H

#include "cli/stats.h"
#include "render/renderer.h"

#define MAX_SIDES 2
#define PLAYER_ID 0
/// What `versus` is for the textbook camera.
#define SPRING_ARM "spring-arm"

typedef struct footage_choice {
    playback_choice playback;
    /// The rig for the right side. With neither a source nor settings there is none.
    rig_choice versus;
    /// In the route's seconds.
    double from, to;
} footage_choice;

/// What the player knows of the cave at one moment, kept beyond perception's next update.
typedef struct cave_knowledge {
    /// Its lists are the two below, and are not yet pointed to.
    dg_perceived perceived;
    dg_percept percepts[CAVE_MAX_ENTITIES];
    uint64_t known_cells[CAVE_CELL_END];
    bool wall_is_destroyed;
} cave_knowledge;

/// One row of the route.
typedef struct moment {
    double t;
    /// The player, who is the subject, and then the other targets, or in the cave its entities
    /// and the weapon. A sequence has none.
    render_thing things[1 + ROUTE_MAX_OTHERS];
    size_t thing_count;
    dg_sample samples[MAX_SIDES];
    /// Whether each is a strategy view.
    bool is_map[MAX_SIDES];
    cave_knowledge cave;
    /// What the left camera was given, for the overlay.
    dg_target targets[1 + ROUTE_MAX_OTHERS];
    uint32_t target_count;
    dg_strategy strategy;
    bool has_strategy;
} moment;

typedef struct footage {
    playback cameras[MAX_SIDES];
    playback_choice second_choice;
    int side_count;
    moment *moments;
    size_t count, capacity;
    /// Of the left side, over the whole route.
    run_stats stats;
} footage;

int footage_side_count(const footage_choice *choice);

/// `choice` must outlive the footage, which is to be closed whether or not this succeeds.
bool footage_shoot(footage *out, const footage_choice *choice, failure *why);

/// Fails if the output would overwrite one of the files that were read.
bool footage_spared_by(const footage *shots, const output *written, failure *why);

void footage_close(footage *unwanted);

#endif
