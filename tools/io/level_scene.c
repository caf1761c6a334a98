#include "io/level_scene.h"
#include "io/level.h"
#include "system/files.h"

#include <math.h>
#include <string.h>

/// Bit i is set if pattern i matches the whole name.
static uint64_t patterns_matching(const pattern_list *patterns, const char *name) {
    uint64_t matches = 0;
    for (size_t i = 0; i < patterns->count; i++)
        if (name_matches(patterns->items[i], name)) matches |= UINT64_C(1) << i;
    return matches;
}

void level_scene_init(level_scene *out, const char *path, const level_options *options,
                      failure *why) {
    *out = (level_scene){.path = path,
                         .options = options,
                         .nodes = g_array_new(false, false, sizeof(level_node)),
                         .parts = g_array_new(false, false, sizeof(level_part)),
                         .names = g_string_chunk_new(4096),
                         .side_files = g_string_new(""),
                         .why = why};
    double s = options->scale > 0 ? options->scale : 1;
    const affine y_up = {{{s, 0, 0}, {0, s, 0}, {0, 0, s}}};
    const affine z_up = {{{s, 0, 0}, {0, 0, s}, {0, -s, 0}}};
    level_node root = {.name = "", .depth = -1, .world = options->up == LEVEL_UP_Z ? z_up : y_up};
    g_array_append_val(out->nodes, root);
}

bool level_scene_fail(const level_scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return fail(scene->why, "%s: %s", scene->path, cause);
}

void level_add_side_file(level_scene *scene, const char *path) {
    g_string_append_len(scene->side_files, path, (gssize)strlen(path) + 1);
}

void level_match(const level_scene *scene, const char *name, level_matches *to) {
    to->protects |= patterns_matching(&scene->options->protects, name);
    to->filters |= patterns_matching(&scene->options->filters.patterns, name);
}

bool level_add_node(level_scene *scene, level_node node, size_t *index) {
    const level_node *parent = level_node_at(scene, node.parent);
    node.depth = parent->depth + 1;
    if (node.depth > MAX_NODE_DEPTH)
        return level_scene_fail(scene, "nodes are nested more than %d deep", MAX_NODE_DEPTH);
    node.name = g_string_chunk_insert_const(scene->names, node.name);
    node.world = affine_compose(&parent->world, &node.world);
    node.mark = level_mark_of(node.name, NULL);
    if (parent->mark == MARK_REMOVED || (node.is_piece && !node.mark)) node.mark = parent->mark;
    node.matches = parent->matches;
    level_match(scene, node.name, &node.matches);
    *index = scene->nodes->len;
    g_array_append_val(scene->nodes, node);
    return true;
}

bool level_begin_part(level_scene *scene, level_part part) {
    part.mesh = g_string_chunk_insert_const(scene->names, part.mesh);
    part.material = g_string_chunk_insert_const(scene->names, part.material);
    part.matches = level_node_at(scene, part.node)->matches;
    level_match(scene, part.mesh, &part.matches);
    level_match(scene, part.material, &part.matches);
    part.first = part.end = scene->all.triangle_count;
    part.kind = level_classify_by_name(scene, &part);
    g_array_append_val(scene->parts, part);
    return part.kind == PART_SOLID;
}

/// Positive where a, b, c turn the same way as a polygon with this normal.
static double turn(dg_dvec3 a, dg_dvec3 b, dg_dvec3 c, dg_dvec3 normal) {
    return dvec3_dot(dvec3_cross(dvec3_sub(b, a), dvec3_sub(c, a)), normal);
}

/// An ear is a convex corner whose triangle holds no other corner.
static bool is_ear(const dg_dvec3 *corners, size_t count, size_t tip, dg_dvec3 normal) {
    dg_dvec3 a = corners[(tip + count - 1) % count], b = corners[tip],
             c = corners[(tip + 1) % count];
    if (turn(a, b, c, normal) < 0) return false;
    for (const dg_dvec3 *p = corners; p < corners + count; p++) {
        // A polygon with a hole passes twice through the ends of the cut that leads to it.
        if (dvec3_equal(*p, a) || dvec3_equal(*p, b) || dvec3_equal(*p, c)) continue;
        if (turn(a, b, *p, normal) >= 0 && turn(b, c, *p, normal) >= 0 &&
            turn(c, a, *p, normal) >= 0)
            return false;
    }
    return true;
}

/// A convex polygon becomes a fan from its first corner. One that crosses itself may have no ear,
/// and then loses its second corner all the same.
static size_t find_ear(const dg_dvec3 *corners, size_t count, dg_dvec3 normal) {
    for (size_t i = 1; count > 3 && i <= count; i++)
        if (is_ear(corners, count, i % count, normal)) return i % count;
    return 1;
}

bool level_add_polygon(level_scene *scene, const affine *placement, dg_dvec3 *corners,
                       size_t count) {
    level_part *part = level_part_at(scene, scene->parts->len - 1);
    if (scene->all.triangle_count + count - 2 > LEVEL_MAX_TRIANGLES)
        return level_scene_fail(scene,
                                "the level has more than %d triangles, counting each use of a mesh",
                                LEVEL_MAX_TRIANGLES);
    dg_dvec3 normal = {0};
    for (size_t i = 0; i < count; i++) {
        dg_dvec3 p = corners[i] = affine_apply(placement, corners[i]);
        if (!(fabs(p.x) <= DG_MAX_COORDINATE && fabs(p.y) <= DG_MAX_COORDINATE &&
              fabs(p.z) <= DG_MAX_COORDINATE))
            return level_scene_fail(scene,
                                    "triangle %zu of mesh \"%s\" has a corner that is not a "
                                    "number, or is more than %g m away",
                                    part->end - part->first + 1, part->mesh, DG_MAX_COORDINATE);
        if (i < 2) continue;
        dg_dvec3 area = dvec3_cross(dvec3_sub(corners[i - 1], *corners), dvec3_sub(p, *corners));
        normal = dvec3_add(normal, area);
    }
    bool mirrors = affine_mirrors(placement);
    for (; count >= 3; count--, part->end++) {
        size_t tip = find_ear(corners, count, normal);
        dg_dvec3 a = corners[(tip + count - 1) % count], b = corners[tip],
                 c = corners[(tip + 1) % count];
        level_triangle triangle = {{a, mirrors ? c : b, mirrors ? b : c}};
        if (!level_add(&scene->all, &triangle, scene->why)) return false;
        memmove(corners + tip, corners + tip + 1, (count - tip - 1) * sizeof *corners);
    }
    return true;
}
