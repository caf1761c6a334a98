// A level as its file has it: named nodes, and the parts that they place. Each format's reader
// fills one, and level_solids.c then chooses what a camera collides with.
#ifndef TOOLS_IO_LEVEL_SCENE_H
#define TOOLS_IO_LEVEL_SCENE_H

#include "figure/dvec3.h"
#include "io/level.h"

#include <glib.h>

DG_BEGIN_DECLS

/// The top three rows of a matrix. Floats would put a mesh that is 1e7 m away on a 1 m grid.
typedef struct affine {
    double m[3][4];
} affine;

#define AFFINE_IDENTITY ((affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

static inline affine affine_compose(const affine *parent, const affine *child) {
    affine product = {0};
    for (int row = 0; row < 3; row++) {
        product.m[row][3] = parent->m[row][3];
        for (int column = 0; column < 4; column++)
            for (int k = 0; k < 3; k++)
                product.m[row][column] += parent->m[row][k] * child->m[k][column];
    }
    return product;
}

static inline dg_dvec3 affine_row(const affine *of, int row) {
    return (dg_dvec3){of->m[row][0], of->m[row][1], of->m[row][2]};
}

static inline dg_dvec3 affine_apply(const affine *by, dg_dvec3 point) {
    return (dg_dvec3){dvec3_dot(affine_row(by, 0), point) + by->m[0][3],
                      dvec3_dot(affine_row(by, 1), point) + by->m[1][3],
                      dvec3_dot(affine_row(by, 2), point) + by->m[2][3]};
}

static inline bool affine_mirrors(const affine *by) {
    return dvec3_dot(affine_row(by, 0), dvec3_cross(affine_row(by, 1), affine_row(by, 2))) < 0;
}

/// What a name tells Godot's or Unreal's importer.
typedef enum level_mark {
    MARK_NONE,
    /// Drawn, and solid too.
    MARK_SOLID,
    /// Solid in place of another mesh.
    MARK_COLLIDER,
    MARK_NAVMESH,
    /// Removed, with all that is under it.
    MARK_REMOVED,
} level_mark;

/// What a material says of its alpha. LEVEL_CUT_OUT is masked and drawn from both sides.
typedef enum level_alpha {
    LEVEL_OPAQUE,
    LEVEL_ALPHA_UNKNOWN,
    LEVEL_SEE_THROUGH,
    LEVEL_CUT_OUT,
} level_alpha;

typedef enum part_class {
    PART_SOLID,
    PART_HELPER,
    PART_FOLIAGE,
    PART_REPLACED,
    PART_EXCLUDED,
    PART_COUNT,
} part_class;

/// A bit for each pattern that matches, in the two lists of level_options.
typedef struct level_matches {
    uint64_t protects, filters;
} level_matches;

typedef struct level_node {
    const char *name;
    size_t parent;
    /// It counts as its parent's mesh: an OBJ group, or a nameless node that a tool has added.
    bool is_piece;
    int depth;
    affine world;
    /// These two include what it inherits.
    level_mark mark;
    level_matches matches;
} level_node;

/// Triangles that share a node and a material.
typedef struct level_part {
    size_t node;
    const char *mesh, *material;
    level_alpha alpha;
    /// The scene fills in the rest.
    level_matches matches;
    part_class kind;
    size_t first, end;
} level_part;

typedef struct level_scene {
    const char *path;
    const level_options *options;
    /// Node 0 is the root, which converts the file's unit and axes. Parents come before children.
    GArray *nodes, *parts;
    GStringChunk *names;
    level all;
    /// As in a level.
    GString *side_files;
    /// The scenes of a glTF file that were not read.
    size_t other_scenes;
    failure *why;
} level_scene;

static inline level_node *level_node_at(const level_scene *scene, size_t index) {
    return &g_array_index(scene->nodes, level_node, index);
}

static inline level_part *level_part_at(const level_scene *scene, size_t index) {
    return &g_array_index(scene->parts, level_part, index);
}

/// Gives a scene its root, with the options' unit and axes or else metres and Y up.
void level_scene_init(level_scene *out, const char *path, const level_options *options,
                      failure *why);

/// "PATH: " and the rest. Always false.
bool level_scene_fail(const level_scene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// `node` has its name, parent and is_piece, and in `world` its transform within the parent.
bool level_add_node(level_scene *scene, level_node node, size_t *index);

/// Notes another file that the level is read from.
void level_add_side_file(level_scene *scene, const char *path);

/// Adds the patterns that match a name.
void level_match(const level_scene *scene, const char *name, level_matches *to);

/// False if its names already leave the part out, so that its polygons need not be read.
bool level_begin_part(level_scene *scene, level_part part);

/// Adds to the last part a polygon of three or more corners, which it overwrites.
bool level_add_polygon(level_scene *scene, const affine *placement, dg_dvec3 *corners,
                       size_t count);

bool level_read_obj(level_scene *into);
bool level_read_gltf(level_scene *into);
/// Also any other format that assimp knows.
bool level_read_fbx(level_scene *into);

/// For a collider, `targets` gets the names that it may stand for, in lower case and the likeliest
/// first. It may be NULL.
level_mark level_mark_of(const char *name, GPtrArray *targets);

/// What becomes of a part, judged by its names and its material alone.
part_class level_classify_by_name(const level_scene *scene, const level_part *part);

/// Moves the solid triangles to `out`.
bool level_take_solids(level_scene *scene, level *out);

/// Whether a part is see-through and named as foliage.
bool level_is_foliage(const level_scene *scene, const level_part *part);

/// Finds the foliage that only its shape gives away. The caller passes the result, a flag for each
/// triangle, to g_free.
bool *level_find_leaf_cards(const level_scene *scene);

/// Whether --include or the part's mark keeps it solid, whatever else is true of it.
bool level_part_is_kept(const level_scene *scene, const level_part *part);

DG_END_DECLS

#endif
