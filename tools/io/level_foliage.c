// Tells foliage from the other things that have an alpha mask: fences, grates, and whole levels
// from exporters that mask every material. In doubt a mesh stays solid.
#include "io/level_scene.h"

#include <math.h>
#include <string.h>

/// A leaf card, bent or doubled, has no more triangles than this. A box has 12.
#define MAX_CARD_TRIANGLES 8
/// A part is a floor if this share of its area lies within 20 degrees of level. Of leaves that face
/// every way, 6% do.
#define FLOOR_SHARE 0.25
#define FLOOR_COSINE 0.94
/// A mask says nothing about a mesh when this share of the level's area has one.
#define MASKED_LEVEL_SHARE 0.9

static const char LEAF_WORDS[] = " leaf leave foliage frond fern bush shrub ivy vine weed flower "
                                 "needle twig reed ";
/// These may also be a lawn or a trunk.
static const char PLANT_WORDS[] = " grass tree branch plant vegetation palm pine ";
static const char BUILT_WORDS[] =
    " wall floor ground terrain roof ceiling fence grate grating "
    "grille gate door window rail railing bar cage stair ladder "
    "bridge catwalk platform house pot bed brick stone concrete metal glass ";

/// Whether a word of a name such as "SM_OakLeaves02" is listed, but for a plural's ending.
static bool has_word(const char *name, const char *list) {
    for (const char *at = name, *end = name; *at; at = end) {
        for (end = at + 1; g_ascii_isalpha(*at) && g_ascii_isalpha(*end); end++)
            if (g_ascii_isupper(*end) && (g_ascii_islower(end[-1]) || g_ascii_islower(end[1])))
                break;
        int length = (int)MIN(end - at, 16);
        for (int cut = 0; cut <= 2 && cut < length - 2; cut++) {
            char word[20];
            snprintf(word, sizeof word, " %.*s ", length - cut, at);
            for (char *c = word; *c; c++) *c = g_ascii_tolower(*c);
            if (!g_ascii_strncasecmp(end - cut, &"es"[2 - cut], (size_t)cut) && strstr(list, word))
                return true;
        }
    }
    return false;
}

static bool is_named(const level_scene *scene, const level_part *part, const char *list) {
    const level_node *node = level_node_at(scene, part->node);
    while (node->is_piece && !*node->name) node = level_node_at(scene, node->parent);
    return has_word(node->name, list) || has_word(part->mesh, list) ||
           has_word(part->material, list);
}

bool level_is_foliage(const level_scene *scene, const level_part *part) {
    if (part->alpha < LEVEL_SEE_THROUGH || has_word(part->material, BUILT_WORDS)) return false;
    // The material's name comes first: the ivy of a mesh called "Wall" is foliage.
    return has_word(part->material, LEAF_WORDS) ||
           (part->alpha == LEVEL_CUT_OUT && is_named(scene, part, LEAF_WORDS) &&
            !is_named(scene, part, BUILT_WORDS));
}

/// Twice a part's area, or that of its triangles whose normals are at least so upright.
static double area_of(const level_scene *scene, const level_part *part, double least_cosine) {
    double sum = 0;
    for (size_t i = part->first; i < part->end; i++) {
        const dg_dvec3 *c = scene->all.triangles[i].corners;
        dg_dvec3 normal = dvec3_cross(dvec3_sub(c[1], c[0]), dvec3_sub(c[2], c[0]));
        if (fabs(normal.y) >= least_cosine * dvec3_length(normal)) sum += dvec3_length(normal);
    }
    return sum;
}

static bool is_masked_throughout(const level_scene *scene) {
    double masked = 0, whole = 0;
    for (size_t i = 0; i < scene->parts->len; i++) {
        const level_part *part = level_part_at(scene, i);
        double area = area_of(scene, part, 0);
        whole += area;
        if (part->alpha >= LEVEL_SEE_THROUGH) masked += area;
    }
    return masked > MASKED_LEVEL_SHARE * whole;
}

static bool may_hold_cards(const level_scene *scene, const level_part *part, bool masks_tell) {
    if (part->kind != PART_SOLID || part->alpha == LEVEL_OPAQUE || level_part_is_kept(scene, part))
        return false;
    bool is_suspect =
        part->alpha == LEVEL_ALPHA_UNKNOWN
            ? is_named(scene, part, LEAF_WORDS) && part->end - part->first > MAX_CARD_TRIANGLES
            : (part->alpha == LEVEL_CUT_OUT && masks_tell) || is_named(scene, part, LEAF_WORDS) ||
                  is_named(scene, part, PLANT_WORDS);
    return is_suspect && !is_named(scene, part, BUILT_WORDS) &&
           area_of(scene, part, FLOOR_COSINE) < FLOOR_SHARE * area_of(scene, part, 0);
}

static guint hash_corner(const void *corner) {
    const dg_dvec3 *p = corner;
    // Adding zero turns -0 into 0.
    const double xyz[] = {p->x + 0.0, p->y + 0.0, p->z + 0.0};
    uint64_t bits[3];
    memcpy(bits, xyz, sizeof bits);
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++) hash = (hash ^ bits[i] ^ bits[i] >> 32) * 0x9E3779B97F4A7C15u;
    return (guint)(hash >> 32);
}

static gboolean corners_equal(const void *a, const void *b) {
    return dvec3_equal(*(const dg_dvec3 *)a, *(const dg_dvec3 *)b);
}

/// A union-find forest of the triangles that share corners.
typedef struct island {
    uint32_t parent, size;
} island;

static island *island_of(island *islands, size_t triangle) {
    island *at = &islands[triangle];
    while (&islands[at->parent] != at) at = &islands[at->parent = islands[at->parent].parent];
    return at;
}

/// Joins a triangle to the possible leaf cards that it touches. Only their corners are stored.
static void join(const level *all, size_t triangle, bool is_suspect, GHashTable *seen,
                 island *islands) {
    for (int k = 0; k < 3; k++) {
        dg_dvec3 *corner = &all->triangles[triangle].corners[k];
        const level_triangle *other = g_hash_table_lookup(seen, corner);
        if (!other && is_suspect) g_hash_table_insert(seen, corner, &all->triangles[triangle]);
        if (!other) continue;
        island *ours = island_of(islands, triangle),
               *theirs = island_of(islands, (size_t)(other - all->triangles));
        if (ours == theirs) continue;
        // A piece that touches a solid mesh, such as a pane in its wall, is not a leaf card.
        theirs->size += is_suspect ? ours->size : MAX_CARD_TRIANGLES;
        if (is_suspect) ours->parent = theirs->parent;
    }
}

bool *level_find_leaf_cards(const level_scene *scene) {
    size_t count = scene->all.triangle_count;
    bool *is_card = g_new0(bool, count + 1);
    bool masks_tell = !is_masked_throughout(scene), has_suspects = false;
    for (size_t i = 0; i < scene->parts->len; i++) {
        const level_part *part = level_part_at(scene, i);
        if (!may_hold_cards(scene, part, masks_tell)) continue;
        memset(is_card + part->first, true, part->end - part->first);
        has_suspects = true;
    }
    if (!has_suspects) return is_card;

    g_autoptr(GHashTable) seen = g_hash_table_new(hash_corner, corners_equal);
    island *islands = g_new0(island, count);
    for (uint32_t i = 0; i < count; i++) islands[i] = (island){i, 1};
    for (size_t i = 0; i < count; i++)
        if (is_card[i]) join(&scene->all, i, true, seen, islands);
    for (size_t i = 0; i < count; i++)
        if (!is_card[i]) join(&scene->all, i, false, seen, islands);
    for (size_t i = 0; i < count; i++)
        is_card[i] = is_card[i] && island_of(islands, i)->size <= MAX_CARD_TRIANGLES;
    g_free(islands);
    return is_card;
}
