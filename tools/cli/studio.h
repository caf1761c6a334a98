// Draws footage with no display, one moment at a time.
#ifndef TOOLS_CLI_STUDIO_H
#define TOOLS_CLI_STUDIO_H

#include "cli/footage.h"
#include "render/headless.h"
#include "render/line_list.h"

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

typedef struct studio_choice {
    /// Of one side.
    picture_size size;
    /// What each side is called, or NULL.
    const char *labels[MAX_SIDES];
    bool shows_time;
    /// In the cave: leaves out the known shell, and lights the hall.
    bool veiled, has_lamp;
    /// Shows the left camera's debug drawing on both sides.
    bool has_overlay;
} studio_choice;

typedef struct studio {
    const footage *footage;
    studio_choice choice;
    headless context;
    renderer *renderer;
    /// Its own, since the footage has left its cave as it is at the end.
    cave cave;
    const moment *last;
    /// Counts the times that the history was dropped for being too old.
    uint64_t restarts;
    line_list lines[MAX_SIDES];
    picture picture;
} studio;

/// The size of the sides together.
picture_size studio_frame_size(picture_size side, int side_count);

/// A black picture. The caller frees its pixels.
bool picture_create(picture *out, picture_size size, failure *why);

/// Close the studio whether or not this succeeds.
bool studio_open(studio *out, const footage *from, const studio_choice *choice, failure *why);

/// Leaves the result in `picture`.
bool studio_draw(studio *self, const moment *drawn, failure *why);

/// Accepts a zeroed studio.
void studio_close(studio *unwanted);

#endif
