// The two halves of dollygrip render: logging what the cameras do in each frame, and drawing those
// frames.
#ifndef TOOLS_CLI_RENDER_H
#define TOOLS_CLI_RENDER_H

#include "cli/playback.h"
#include "render/headless.h"
#include "render/renderer.h"

#define MAX_SIDES 2
#define PLAYER_ID 0
#define MAX_LOGGED_CELLS 16
/// The `versus` that draws a plain spring arm.
#define SPRING_ARM "spring-arm"

typedef struct frame_log_choice {
    playback_choice playback;
    /// The rig for the right side. With neither a source nor settings there is none.
    rig_choice versus;
    /// In the route's seconds.
    double from, to;
} frame_log_choice;

/// What is needed to draw one row of the route.
typedef struct logged_frame {
    double t;
    /// The player, who is the subject, and then the other targets, or a built-in level's entities.
    /// A sequence has none.
    render_thing things[1 + ROUTE_MAX_OTHERS];
    size_t thing_count;
    dg_sample samples[MAX_SIDES];
    /// Whether each is a strategy view.
    bool is_map[MAX_SIDES];
    /// What the player perceives, whose lists are the two arrays and are not yet pointed to; and
    /// how many times a built-in level has changed.
    bool has_perception;
    dg_perceived perceived;
    dg_percept percepts[ROUTE_MAX_OTHERS];
    uint64_t known_cells[MAX_LOGGED_CELLS];
    uint32_t level_revision;
    /// What the left camera was given, for the overlay.
    dg_target targets[1 + ROUTE_MAX_OTHERS];
    uint32_t target_count;
    dg_strategy strategy;
    bool has_strategy;
} logged_frame;

/// A route, played through before anything is drawn, so that a bad row leaves no pictures behind.
typedef struct frame_log {
    playback cameras[MAX_SIDES];
    playback_choice second_choice;
    int side_count;
    logged_frame *frames;
    size_t count, capacity;
    /// Of the left side, over the whole route.
    run_stats stats;
} frame_log;

int frame_log_side_count(const frame_log_choice *choice);

/// `choice` must outlive the log, which is to be closed whether or not this succeeds.
bool frame_log_record(frame_log *out, const frame_log_choice *choice, failure *why);

/// Fails if the output would overwrite one of the files that were read.
bool frame_log_spared_by(const frame_log *logged, const output *written, failure *why);

void frame_log_close(frame_log *unwanted);

/// Adds the cave's entities and its revision to a frame. `state` is a playback's `builtin_state`.
void cave_log_frame(const void *state, logged_frame *to);
/// Gives a renderer the cave as it was at a revision. The caller destroys the affordances.
bool cave_load(renderer *to, uint32_t revision, dg_affordances **affordances, failure *why);
render_lamp cave_lamp(void);

/// The black between two sides, and between a sheet's pictures, in pixels.
#define GUTTER 4

typedef struct picture_size {
    int width, height;
} picture_size;

/// For a `picture_size`, given as WxH.
const char *store_size(void *member, const char *value);

/// Three bytes a pixel, from the top row.
typedef struct picture {
    picture_size size;
    uint8_t *pixels;
} picture;

typedef struct frame_drawer_choice {
    /// Of one side.
    picture_size size;
    /// What each side is called, or NULL.
    const char *labels[MAX_SIDES];
    bool shows_time;
    /// Draws only what is in sight, and adds a built-in level's lamp.
    bool veiled, has_lamp;
    /// Shows the left camera's debug drawing on both sides.
    bool has_overlay;
} frame_drawer_choice;

/// Draws logged frames with no display, one at a time.
typedef struct frame_drawer {
    const frame_log *log;
    frame_drawer_choice choice;
    headless context;
    renderer *renderer;
    /// For a built-in level: the revision that the renderer has, and its affordances then.
    uint32_t level_revision;
    dg_affordances *affordances;
    const logged_frame *last;
    /// Counts the times that the history was dropped for being too old.
    uint64_t restarts;
    line_list lines[MAX_SIDES];
    picture picture;
} frame_drawer;

/// A black picture. The caller frees its pixels.
bool picture_create(picture *out, picture_size size, failure *why);

/// Close the drawer whether or not this succeeds.
bool frame_drawer_open(frame_drawer *out, const frame_log *from, const frame_drawer_choice *choice,
                       failure *why);

/// Leaves the result in `picture`.
bool frame_drawer_draw(frame_drawer *self, const logged_frame *drawn, failure *why);

/// Accepts a zeroed drawer.
void frame_drawer_close(frame_drawer *unwanted);

#endif
