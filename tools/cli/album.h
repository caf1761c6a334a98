// Where pictures go: numbered PNG files in a folder, or one contact sheet.
#ifndef TOOLS_CLI_ALBUM_H
#define TOOLS_CLI_ALBUM_H

#include "cli/studio.h"

typedef struct album {
    const footage *footage;
    const char *out;
    size_t added;
    /// 0 when there is no sheet.
    size_t columns;
    picture sheet;
} album;

/// Makes the folder if it is missing. Close the album whether or not this succeeds.
bool album_open(album *out, const char *path, const footage *source, failure *why);

/// The same for a sheet of `count` pictures. A path that ends in .png is the sheet itself.
bool album_open_sheet(album *out, const char *path, const footage *source, picture_size each,
                      size_t count, failure *why);

bool album_add(album *to, const picture *added, failure *why);

/// Writes the sheet, if there is one, and tells the user where the pictures are.
bool album_finish(album *self, failure *why);

/// Accepts a zeroed album.
void album_close(album *unwanted);

#endif
