// Where pictures go: numbered PNG files in a folder, or one contact sheet.
#ifndef TOOLS_CLI_ALBUM_H
#define TOOLS_CLI_ALBUM_H

#include "cli/studio.h"

typedef struct album {
    const footage *footage;
    const char *out;
    /// The command's other output, which no picture may take the place of.
    const output *other;
    size_t added;
    /// 0 when there is no sheet.
    size_t columns;
    picture sheet;
} album;

/// Starts an album whose `footage`, `out` and `other` are set, and makes the folder if it is
/// missing. Close the album whether or not this succeeds.
bool album_open(album *self, failure *why);

/// The same for a sheet of `count` pictures. An `out` that ends in .png is the sheet itself.
bool album_open_sheet(album *self, picture_size each, size_t count, failure *why);

bool album_add(album *to, const picture *added, failure *why);

/// Writes the sheet, if there is one, and tells the user where the pictures are.
bool album_finish(album *self, failure *why);

/// Accepts a zeroed album.
void album_close(album *unwanted);

#endif
