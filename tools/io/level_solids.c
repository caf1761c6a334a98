// Not every mesh is a wall. This chooses those that are, by the rules in docs/command.md.
#include "io/level_scene.h"

#include <math.h>
#include <string.h>

#define NAMES_SHOWN 3

/// Godot takes "$word" anywhere in a name, and "-word" or "_word" at its end, where the number of
/// a copy may follow. Returns the separator's place, or NULL.
static const char *find_suffix(const char *name, const char *word) {
    for (const char *at = name; (at = strpbrk(at, "-_$")); at++) {
        if (!g_str_has_prefix(at + 1, word)) continue;
        const char *rest = at + 1 + strlen(word);
        // Blender has written an OBJ object as OBJECT_MESH.
        if (*at == '$' || (*at == '-' && *rest == '_') || !rest[strspn(rest, "0123456789._ ")])
            return at;
    }
    return NULL;
}

/// Where an ending such as ".001" or "_02" starts in the first `length` bytes, or `length`.
static int before_number(const char *name, int length, char separator) {
    int start = length;
    while (start > 0 && g_ascii_isdigit(name[start - 1])) start--;
    return start > 0 && start < length && name[start - 1] == separator ? start - 1 : length;
}

/// A collider stands for every level of detail, NAME_LOD0 and on.
static void drop_detail(char *lower) {
    char *detail = g_strrstr(lower, "_lod");
    if (detail && g_ascii_isdigit(detail[4])) *detail = '\0';
}

/// Unreal numbers the hulls of one mesh as NAME_01, and Blender its copies as NAME.001.
static void list_unreal_targets(const char *name, GPtrArray *targets) {
    int copy = before_number(name, (int)strlen(name), '.'), hull = before_number(name, copy, '_');
    g_ptr_array_add(targets, g_strdup(name));
    g_ptr_array_add(targets, g_strdup_printf("%.*s%s", hull, name, name + copy));
    g_ptr_array_add(targets, g_strndup(name, (size_t)copy));
    g_ptr_array_add(targets, g_strndup(name, (size_t)hull));
}

level_mark level_mark_of(const char *name, GPtrArray *targets) {
    static const struct {
        const char *word;
        level_mark mark;
    } SUFFIXES[] = {
        {"noimp", MARK_REMOVED},   {"colonly", MARK_COLLIDER}, {"convcolonly", MARK_COLLIDER},
        {"rigid", MARK_SOLID},     {"col", MARK_SOLID},        {"convcol", MARK_SOLID},
        {"navmesh", MARK_NAVMESH}, {"occonly", MARK_REMOVED}};
    static const char *const PREFIXES[] = {"ucx_", "ubx_", "usp_", "ucp_", "mcdcx_"};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(SUFFIXES); i++) {
        const char *at = find_suffix(lower, SUFFIXES[i].word);
        if (at && targets) {
            char *stem = g_strndup(lower, (size_t)(at - lower));
            g_ptr_array_add(targets, g_strconcat(stem, at + 1 + strlen(SUFFIXES[i].word), NULL));
            g_ptr_array_add(targets, stem);
        }
        if (at) return SUFFIXES[i].mark;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++) {
        if (!g_str_has_prefix(lower, PREFIXES[i])) continue;
        drop_detail(lower + strlen(PREFIXES[i]));
        if (targets) list_unreal_targets(lower + strlen(PREFIXES[i]), targets);
        return MARK_COLLIDER;
    }
    return MARK_NONE;
}

/// Of the patterns that match, the last one given decides.
static bool is_included(const level_scene *scene, const level_part *part) {
    uint64_t includes = scene->options->filters.includes;
    return (part->matches.filters & includes) > (part->matches.filters & ~includes);
}

bool level_part_is_kept(const level_scene *scene, const level_part *part) {
    level_mark mark = level_node_at(scene, part->node)->mark;
    return is_included(scene, part) || mark == MARK_SOLID || mark == MARK_COLLIDER;
}

part_class level_classify_by_name(const level_scene *scene, const level_part *part) {
    if (part->matches.filters && !is_included(scene, part)) return PART_EXCLUDED;
    if (level_part_is_kept(scene, part)) return PART_SOLID;
    if (level_node_at(scene, part->node)->mark) return PART_HELPER;
    return level_is_foliage(scene, part) ? PART_FOLIAGE : PART_SOLID;
}

/// What the search for replaced meshes knows of a node, with its pieces.
typedef struct object {
    bool has_mesh, is_solid;
    /// The corners of its box, if it is solid.
    dg_dvec3 low, high;
    level_matches matches;
    /// The next node with the same name, or 0.
    size_t namesake;
    /// A collider stands for its mesh, or for all that is under it.
    bool is_replaced, is_replaced_whole;
} object;

static void add_matches(level_matches *to, level_matches more) {
    to->protects |= more.protects;
    to->filters |= more.filters;
}

static void describe_objects(const level_scene *scene, object *objects) {
    for (size_t i = 0; i < scene->parts->len; i++) {
        const level_part *part = level_part_at(scene, i);
        for (size_t node = part->node;; node = level_node_at(scene, node)->parent) {
            object *each = &objects[node];
            each->has_mesh = true;
            add_matches(&each->matches, part->matches);
            for (size_t k = 3 * part->first; k < 3 * part->end; k++) {
                dg_dvec3 corner = scene->all.triangles[k / 3].corners[k % 3];
                each->low = each->is_solid ? dvec3_min(each->low, corner) : corner;
                each->high = each->is_solid ? dvec3_max(each->high, corner) : corner;
                each->is_solid = true;
            }
            if (!level_node_at(scene, node)->is_piece) break;
        }
    }
}

static double distance_of_nodes(const level_scene *scene, size_t a, size_t b) {
    return dvec3_distance(affine_apply(&level_node_at(scene, a)->world, (dg_dvec3){0}),
                          affine_apply(&level_node_at(scene, b)->world, (dg_dvec3){0}));
}

/// A pattern that names a mesh also names the collider that stands for it.
static void replace(level_scene *scene, object *objects, size_t target, size_t collider) {
    objects[target].is_replaced = true;
    objects[target].is_replaced_whole = !objects[target].has_mesh;
    level_matches *inherited = &level_node_at(scene, collider)->matches;
    add_matches(inherited, objects[target].matches);
    add_matches(inherited, level_node_at(scene, target)->matches);
}

/// Copies may share a name, and then the nearest is meant.
static void replace_nearest(level_scene *scene, object *objects, size_t first, size_t collider) {
    double nearest = INFINITY;
    for (size_t i = first; i; i = objects[i].namesake)
        nearest = fmin(nearest, distance_of_nodes(scene, i, collider));
    for (size_t i = first; i; i = objects[i].namesake)
        if (distance_of_nodes(scene, i, collider) == nearest) replace(scene, objects, i, collider);
}

/// A child collider replaces its parent only if they are alike in size: a ramp replaces its
/// stairs, but an invisible fence does not replace the terrain.
static void replace_parent(level_scene *scene, object *objects, size_t collider) {
    size_t parent = level_node_at(scene, collider)->parent;
    while (level_node_at(scene, parent)->is_piece && !objects[parent].has_mesh)
        parent = level_node_at(scene, parent)->parent;
    const object *drawn = &objects[parent], *solid = &objects[collider];
    double slack = dvec3_distance(drawn->low, drawn->high) / 8;
    if (parent > 0 && drawn->is_solid && dvec3_distance(drawn->low, solid->low) <= slack &&
        dvec3_distance(drawn->high, solid->high) <= slack)
        replace(scene, objects, parent, collider);
}

static void match_colliders(level_scene *scene, object *objects) {
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 1; i < scene->nodes->len; i++) {
        const level_node *node = level_node_at(scene, i);
        if (node->mark || !*node->name) continue;
        char *name = g_ascii_strdown(node->name, -1);
        drop_detail(name);
        const object *earlier = g_hash_table_lookup(by_name, name);
        objects[i].namesake = earlier ? (size_t)(earlier - objects) : 0;
        g_hash_table_insert(by_name, name, &objects[i]);
    }
    for (size_t i = 1; i < scene->nodes->len; i++) {
        if (level_node_at(scene, i)->mark != MARK_COLLIDER || !objects[i].is_solid) continue;
        g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(g_free);
        if (!level_mark_of(level_node_at(scene, i)->name, targets)) continue;
        const object *named = NULL;
        for (size_t k = 0; !named && k < targets->len; k++)
            named = g_hash_table_lookup(by_name, targets->pdata[k]);
        if (named)
            replace_nearest(scene, objects, (size_t)(named - objects), i);
        else
            replace_parent(scene, objects, i);
    }
}

static void apply_colliders(level_scene *scene) {
    object *objects = g_new0(object, scene->nodes->len);
    describe_objects(scene, objects);
    match_colliders(scene, objects);
    for (size_t i = 1; i < scene->nodes->len; i++) {
        level_node *node = level_node_at(scene, i);
        const object *parent = &objects[node->parent];
        objects[i].is_replaced_whole |= parent->is_replaced_whole;
        objects[i].is_replaced |=
            parent->is_replaced_whole || (parent->is_replaced && node->is_piece);
        if (node->is_piece)
            add_matches(&node->matches, level_node_at(scene, node->parent)->matches);
    }
    for (size_t i = 0; i < scene->parts->len; i++) {
        level_part *part = level_part_at(scene, i);
        if (part->kind != PART_SOLID) continue;
        add_matches(&part->matches, level_node_at(scene, part->node)->matches);
        part->kind = level_classify_by_name(scene, part);
        if (objects[part->node].is_replaced && !level_part_is_kept(scene, part))
            part->kind = PART_REPLACED;
    }
    g_free(objects);
}

static bool check_patterns(const level_scene *scene, const pattern_list *list, uint64_t matched) {
    for (size_t i = 0; i < list->count; i++)
        if (!(matched >> i & 1))
            return level_scene_fail(
                scene, "no node, mesh, group or material has a name like \"%s\"", list->items[i]);
    return true;
}

static const char *name_of(const level_scene *scene, const level_part *part) {
    const level_node *node = level_node_at(scene, part->node);
    while (node->is_piece && !*node->name) node = level_node_at(scene, node->parent);
    return *node->name ? node->name : *part->material ? part->material : "unnamed";
}

/// Such as: 5 as foliage ("Oak", "Elm", "Fern", ...)
static void describe_class(const level_scene *scene, part_class kind, GString *line) {
    static const char *const REASONS[PART_COUNT] = {[PART_HELPER] = "marked as not solid",
                                                    [PART_FOLIAGE] = "of foliage",
                                                    [PART_REPLACED] = "replaced by colliders",
                                                    [PART_EXCLUDED] = "excluded"};
    g_autoptr(GString) names = g_string_new("");
    size_t count = 0, last_node = SIZE_MAX;
    for (size_t i = 0; i < scene->parts->len; i++) {
        const level_part *part = level_part_at(scene, i);
        if (part->kind != kind || part->node == last_node) continue;
        last_node = part->node;
        if (count++ < NAMES_SHOWN)
            g_string_append_printf(names, "%s%.64s", count > 1 ? ", " : "", name_of(scene, part));
    }
    if (count == 0) return;
    g_string_append_printf(line, "%s%zu %s %s (%s%s)", line->len ? ", " : "", count,
                           count == 1 ? "mesh" : "meshes", REASONS[kind], names->str,
                           count > NAMES_SHOWN ? ", ..." : "");
}

static void describe_left_out(const level_scene *scene, level *out) {
    g_autoptr(GString) line = g_string_new("");
    for (part_class kind = PART_HELPER; kind < PART_COUNT; kind++)
        describe_class(scene, kind, line);
    const char *advice = line->len ? "; --include PATTERN keeps a mesh" : "";
    if (scene->other_scenes > 0)
        g_string_append_printf(line, "%s%zu other scene%s", line->len ? ", " : "",
                               scene->other_scenes, scene->other_scenes == 1 ? "" : "s");
    g_string_append(line, advice);
    g_strlcpy(out->left_out, line->str, sizeof out->left_out);
}

/// Closes the gaps in place, since a second copy of a large level would not fit.
static bool gather_triangles(level_scene *scene, level *out) {
    g_autofree bool *is_card = level_find_leaf_cards(scene);
    level guarded = {0};
    *out = scene->all;
    out->triangle_count = 0;
    bool ok = true;
    for (size_t i = 0; i < scene->parts->len; i++) {
        level_part *part = level_part_at(scene, i);
        if (part->kind != PART_SOLID) continue;
        for (size_t k = part->first; ok && k < part->end; k++) {
            if (is_card[k])
                part->kind = PART_FOLIAGE;
            else
                ok = level_add(part->matches.protects ? &guarded : out, &out->triangles[k],
                               scene->why);
        }
    }
    for (size_t i = 0; ok && i < guarded.triangle_count; i++)
        ok = level_add(out, &guarded.triangles[i], scene->why);
    out->protected_count = guarded.triangle_count;
    level_free(&guarded);
    return ok;
}

bool level_take_solids(level_scene *scene, level *out) {
    level_matches matched = {0};
    for (size_t i = 0; i < scene->parts->len; i++)
        add_matches(&matched, level_part_at(scene, i)->matches);
    if (!check_patterns(scene, &scene->options->protects, matched.protects) ||
        !check_patterns(scene, &scene->options->filters.patterns, matched.filters))
        return false;
    apply_colliders(scene);
    if (!gather_triangles(scene, out)) return false;
    describe_left_out(scene, out);
    out->side_files = scene->side_files->str;
    out->side_files_size = scene->side_files->len;
    return out->triangle_count > 0 ||
           level_scene_fail(scene, "the level has no triangles%s%s",
                            *out->left_out ? " after leaving out " : "", out->left_out);
}
