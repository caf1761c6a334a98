// A level: triangles in the world, Y up and in metres.
#ifndef TOOLS_IO_LEVEL_H
#define TOOLS_IO_LEVEL_H

#include "io/failure.h"

#include <dollygrip/world.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

DG_BEGIN_DECLS

#define MAX_PATTERNS 64

/// Shell patterns that pick the parts of a level by name. Zero is empty.
typedef struct pattern_list {
    const char *items[MAX_PATTERNS];
    size_t count;
} pattern_list;

/// The layers of a level's world, which are those that a cutaway rig starts with.
enum { LEVEL_CUTTABLE = 1, LEVEL_PROTECTED = 2 };

/// The group that an OBJ file is written with its protected triangles in.
#define PROTECTED_GROUP "protected"

/// For what is read from a file.
enum { LEVEL_MAX_TRIANGLES = 4000000, MAX_NODE_DEPTH = 1024 };

#define LEVEL_NO_MEMORY "there is not enough memory for the level"

typedef struct level_triangle {
    dg_dvec3 corners[3];
} level_triangle;

/// Zero is an empty level.
typedef struct level {
    level_triangle *triangles;
    size_t triangle_count, capacity;
    /// The last this many are protected from the cutaway. Add no triangle after them.
    size_t protected_count;
    /// The other files that it was read from, such as a glTF's buffers: paths that each end in a
    /// zero, end to end.
    char *side_files;
    size_t side_files_size;
    /// The meshes of the file that are not solid, in words, or "".
    char left_out[1200];
} level;

static inline bool level_protects(const level *whole, const level_triangle *triangle) {
    return triangle >= whole->triangles + (whole->triangle_count - whole->protected_count);
}

/// With Z up, the file's (x, y, z) becomes (x, z, -y).
typedef enum level_up { LEVEL_UP_AS_STATED, LEVEL_UP_Y, LEVEL_UP_Z } level_up;

/// The patterns of --include and --exclude, in the order given. Each must match a name.
typedef struct level_filters {
    pattern_list patterns;
    /// A bit for each pattern that includes.
    uint64_t includes;
} level_filters;

/// Zero takes the unit and axes that the file states, or else metres and Y up.
typedef struct level_options {
    /// The metres that one of the file's units stands for.
    double scale;
    level_up up;
    /// The names of protected nodes, meshes, OBJ groups and materials. Each must match one.
    pattern_list protects;
    level_filters filters;
} level_options;

/// Reads the solid meshes of an OBJ, glTF, GLB or FBX file. `options` may be NULL.
/// It forks, and waits for that child.
bool level_load(level *out, const char *path, const level_options *options, failure *why);

bool level_add(level *to, const level_triangle *triangle, failure *why);

/// Puts a level in a space's units, with Z up if the space has. This undoes the options of a file
/// that was in that space's own coordinates, so it mirrors nothing.
void level_convert(level *changed, const dg_space *space);

/// The centre of the cube, 4096 m wide, that holds a point. Floats relative to it are good to about
/// 0.1 mm wherever the point lies.
dg_dvec3 level_cell(dg_dvec3 point);

/// Fills one number for each protected triangle, which is the same for those that are joined by
/// corners at the same place. Pieces count from 0, in the order of their first triangles.
bool level_number_pieces(const level *from, uint32_t *pieces, failure *why);

/// With more protected pieces than this, runs of consecutive ones share a body.
enum { LEVEL_MAX_PIECE_BODIES = 65536 };

/// Builds a world. In each cell the cuttable triangles are one body, and each protected piece is
/// another. It does not need the level afterwards.
bool level_create_world(const level *from, dg_world **out, failure *why);

/// The same, for a level that has been through level_convert.
bool level_create_world_in(const level *from, const dg_space *space, dg_world **out, failure *why);

/// The caller checks the stream for errors.
void level_write_obj(const level *from, FILE *stream);

void level_free(level *unwanted);

/// An axis-aligned box: its two ends along each axis.
typedef struct aabb {
    double x[2], y[2], z[2];
} aabb;

bool level_add_box(level *to, aabb shape, failure *why);

/// The least box around a level. An empty level's holds nothing, until a point is included.
aabb level_bounds(const level *from);

void aabb_include(aabb *bounds, dg_dvec3 point);

static inline dg_dvec3 aabb_centre(const aabb *of) {
    return (dg_dvec3){(of->x[0] + of->x[1]) / 2, (of->y[0] + of->y[1]) / 2,
                      (of->z[0] + of->z[1]) / 2};
}

static inline dg_dvec3 aabb_size(const aabb *of) {
    return (dg_dvec3){of->x[1] - of->x[0], of->y[1] - of->y[0], of->z[1] - of->z[0]};
}

DG_END_DECLS

#endif
