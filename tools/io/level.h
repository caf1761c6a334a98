// A level: triangles in the world, Y up and in metres.
#ifndef TOOLS_IO_LEVEL_H
#define TOOLS_IO_LEVEL_H

#include "io/failure.h"

#include <dollygrip/world.h>
#include <stdio.h>

DG_BEGIN_DECLS

typedef struct level_triangle {
    dg_dvec3 corners[3];
} level_triangle;

/// Zero is an empty level.
typedef struct level {
    level_triangle *triangles;
    size_t triangle_count, capacity;
    /// The metres that its file said one unit is, or 0. It has not been applied.
    double declared_unit;
} level;

typedef struct level_options {
    /// The metres that one of the file's units stands for.
    double scale;
    /// The file has Z up. Its (x, y, z) becomes (x, z, -y).
    bool z_up;
} level_options;

/// Reads any file that assimp does, placing each mesh by its nodes. NULL options change nothing.
/// Assimp's log and last error are global, so one thread at a time may call this.
bool level_load(level *out, const char *path, const level_options *options, failure *why);

bool level_add(level *to, const level_triangle *triangle, failure *why);

/// Puts a level in a space's units, with Z up if the space has. This undoes the options of a file
/// that was in that space's own coordinates, so it mirrors nothing.
void level_convert(level *changed, const dg_space *space);

/// The centre of the cube, 4096 m wide, that holds a point. Floats relative to it are good to about
/// 0.1 mm wherever the point lies.
dg_dvec3 level_cell(dg_dvec3 point);

/// Builds a world with one body for each cell. It does not need the level afterwards.
bool level_create_world(const level *from, dg_world **out, failure *why);

/// The same, for a level that has been through level_convert.
bool level_create_world_in(const level *from, const dg_space *space, dg_world **out, failure *why);

/// The caller checks the stream for errors.
void level_write_obj(const level *from, FILE *stream);

void level_free(level *unwanted);

DG_END_DECLS

#endif
