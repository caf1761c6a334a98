// A tree of a level's triangles, and the segment and near-plane tests on it.
#include "audit/surfaces.h"
#include "figure/dvec3.h"

#include <glib.h>
#include <string.h>

#define LEAF_SIZE 8
/// Metres by which boxes grow, so that rounding never culls a touch.
#define BOX_SLACK 1e-6

#define FACE_COUNT 6
/// A face adds one corner to a convex polygon. The rest is room for rounding.
#define MOST_CORNERS 24
/// Metres. An eye that lies in a surface touches it at one point, which rounding would lose.
#define TOUCH_SLACK 1e-9

aperture_cut aperture_cut_of(const level *within, const dg_sample *sample) {
    aperture_cut made = {.within = within, .origin = sample->position};
    dg_view view;
    bool is_open =
        sample->cutaway.aperture.openness > 0 &&
        dg_view_init(&view, sample, &(dg_view_options){.origin_at_eye = true}) == DG_OK &&
        dg_shader_aperture_init(&made.shape, &sample->cutaway.aperture, &view) == DG_OK;
    return is_open ? made : (aperture_cut){0};
}

/// Whether the aperture may cut a triangle at all.
static bool aperture_may_cut(const aperture_cut *self, const level_triangle *triangle) {
    return self->within && !level_protects(self->within, triangle);
}

static bool aperture_removes(const aperture_cut *self, const level_triangle *triangle,
                             dg_dvec3 point) {
    dg_dvec3 offset = dvec3_sub(point, self->origin);
    dg_vec3 relative = {(float)offset.x, (float)offset.y, (float)offset.z};
    float distance = 0;
    return aperture_may_cut(self, triangle) &&
           dg_shader_cut_distance(&self->shape, &relative, &distance) == DG_OK && distance < 0;
}

/// Nodes lie in the order of a depth-first walk, so a search needs no stack.
typedef struct node {
    dg_dvec3 low, high;
    /// Its triangles in `order`, and the node that follows its last descendant.
    size_t first, count, next;
} node;

typedef struct entry {
    const level_triangle *triangle;
    double key;
} entry;

struct surfaces {
    entry *order;
    GArray *nodes;
};

static int compare_entries(const void *first, const void *second) {
    const entry *a = first, *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static void sort_along_longest_side(entry *entries, size_t count, dg_dvec3 size) {
    int axis = size.x >= fmax(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    for (entry *each = entries; each < entries + count; each++) {
        const dg_dvec3 *c = each->triangle->corners;
        each->key = dvec3_along(dvec3_add(dvec3_add(c[0], c[1]), c[2]), axis);
    }
    qsort(entries, count, sizeof *entries, compare_entries);
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the count.
static void add_node(surfaces *all, size_t first, size_t count) {
    entry *entries = all->order + first;
    node added = {entries->triangle->corners[0], entries->triangle->corners[0], first, count, 0};
    for (size_t i = 0; i < 3 * count; i++) {
        added.low = dvec3_min(added.low, entries[i / 3].triangle->corners[i % 3]);
        added.high = dvec3_max(added.high, entries[i / 3].triangle->corners[i % 3]);
    }
    size_t index = all->nodes->len;
    g_array_append_val(all->nodes, added);
    if (count > LEAF_SIZE) {
        sort_along_longest_side(entries, count, dvec3_sub(added.high, added.low));
        add_node(all, first, count / 2);
        add_node(all, first + count / 2, count - count / 2);
    }
    g_array_index(all->nodes, node, index).next = all->nodes->len;
}

static dg_dvec3 normal_of(const level_triangle *triangle) {
    const dg_dvec3 *c = triangle->corners;
    return dvec3_cross(dvec3_sub(c[1], c[0]), dvec3_sub(c[2], c[0]));
}

surfaces *surfaces_create(const level *from) {
    surfaces *all = g_new(surfaces, 1);
    *all = (surfaces){g_new(entry, from->triangle_count), g_array_new(FALSE, FALSE, sizeof(node))};
    size_t count = 0;
    for (size_t i = 0; i < from->triangle_count; i++)
        if (dvec3_length(normal_of(&from->triangles[i])) > 0)
            all->order[count++].triangle = &from->triangles[i];
    if (count > 0) add_node(all, 0, count);
    return all;
}

double surfaces_width(const surfaces *all) {
    if (all->nodes->len == 0) return 0;
    const node *root = &g_array_index(all->nodes, node, 0);
    return dvec3_distance(root->low, root->high);
}

void surfaces_free(surfaces *unwanted) {
    if (!unwanted) return;
    g_array_unref(unwanted->nodes);
    g_free(unwanted->order);
    g_free(unwanted);
}

static bool meets(const swept_box *box, const node *bounds) {
    double enter = 0, leave = 1;
    for (int axis = 0; axis < 3; axis++) {
        double start = dvec3_along(box->from, axis), travel = dvec3_along(box->to, axis) - start;
        double reach = dvec3_along(box->half_size, axis) + BOX_SLACK;
        double low = dvec3_along(bounds->low, axis) - start - reach;
        double high = dvec3_along(bounds->high, axis) - start + reach;
        if (travel == 0 && (low > 0 || high < 0)) return false;
        if (travel == 0) continue;
        enter = fmax(enter, fmin(low / travel, high / travel));
        leave = fmin(leave, fmax(low / travel, high / travel));
    }
    return enter <= leave;
}

bool surfaces_search(const surfaces *all, const swept_box *box, surface_visitor *visit,
                     void *context) {
    for (size_t index = 0; index < all->nodes->len;) {
        const node *here = &g_array_index(all->nodes, node, index);
        bool is_met = meets(box, here);
        for (size_t i = 0; is_met && here->count <= LEAF_SIZE && i < here->count; i++)
            if (visit(all->order[here->first + i].triangle, context)) return true;
        index = is_met ? index + 1 : here->next;
    }
    return false;
}

static bool is_within(const level_triangle *triangle, void *context) {
    const swept_box *around = context;
    const dg_dvec3 *c = triangle->corners;
    node bounds = {.low = dvec3_min(dvec3_min(c[0], c[1]), c[2]),
                   .high = dvec3_max(dvec3_max(c[0], c[1]), c[2])};
    dg_dvec3 normal = normal_of(triangle);
    return meets(around, &bounds) && fabs(dvec3_dot(normal, dvec3_sub(around->from, c[0]))) <=
                                         around->half_size.x * dvec3_length(normal);
}

bool surfaces_come_within(const surfaces *all, dg_dvec3 point, double reach) {
    swept_box around = {point, point, {reach, reach, reach}};
    return surfaces_search(all, &around, is_within, &around);
}

typedef struct crossing {
    swept_box segment;
    const aperture_cut *cut;
    /// A triangle that may be cut counts as gone, wherever it is crossed.
    bool cuts_whole;
} crossing;

// Two triangles that share an edge get exactly opposite values for it, so no segment slips between.
static bool is_crossed(const level_triangle *triangle, void *context) {
    const crossing *asked = context;
    const swept_box *segment = &asked->segment;
    if (asked->cuts_whole && aperture_may_cut(asked->cut, triangle)) return false;
    dg_dvec3 travel = dvec3_sub(segment->to, segment->from), c[3];
    for (int i = 0; i < 3; i++) c[i] = dvec3_sub(triangle->corners[i], segment->from);
    dg_dvec3 normal = dvec3_cross(dvec3_sub(c[1], c[0]), dvec3_sub(c[2], c[0]));
    double before = dvec3_dot(normal, c[0]), after = dvec3_dot(normal, dvec3_sub(c[0], travel));
    if (before == 0 || before * after > 0) return false;
    for (int i = 0; i < 3; i++)
        if (dvec3_dot(travel, dvec3_cross(c[i], c[(i + 1) % 3])) * before < 0) return false;
    return !aperture_removes(asked->cut, triangle,
                             dvec3_mix(segment->from, segment->to, before / (before - after)));
}

bool surfaces_cross_uncut(const surfaces *all, dg_dvec3 from, dg_dvec3 to,
                          const aperture_cut *cut) {
    crossing asked = {{.from = from, .to = to}, cut, false};
    return surfaces_search(all, &asked.segment, is_crossed, &asked);
}

bool surfaces_cross_uncuttable(const surfaces *all, dg_dvec3 from, dg_dvec3 to,
                               const aperture_cut *cut) {
    crossing asked = {{.from = from, .to = to}, cut, true};
    return surfaces_search(all, &asked.segment, is_crossed, &asked);
}

/// Holds the points p, relative to the eye, for which dot(normal, p) <= offset.
typedef struct face {
    dg_dvec3 normal;
    double offset;
} face;

typedef struct volume {
    dg_dvec3 eye;
    face faces[FACE_COUNT];
    const aperture_cut *cut;
} volume;

dg_dvec3 pose_rotate(const double *q, dg_dvec3 v) {
    dg_dvec3 axis = {q[0], q[1], q[2]};
    dg_dvec3 turn = dvec3_cross(axis, dvec3_add(dvec3_cross(axis, v), dvec3_scale(v, q[3])));
    return dvec3_add(v, dvec3_scale(turn, 2 / (dvec3_dot(axis, axis) + q[3] * q[3])));
}

static size_t trim(dg_dvec3 *corners, size_t count, const face *by) {
    dg_dvec3 kept[MOST_CORNERS];
    size_t kept_count = 0;
    for (size_t i = 0; i < count && kept_count + 2 <= MOST_CORNERS; i++) {
        dg_dvec3 a = corners[i], b = corners[(i + 1) % count];
        double out_a = dvec3_dot(by->normal, a) - by->offset - TOUCH_SLACK;
        double out_b = dvec3_dot(by->normal, b) - by->offset - TOUCH_SLACK;
        if (out_a <= 0) kept[kept_count++] = a;
        if (out_a * out_b < 0) kept[kept_count++] = dvec3_mix(a, b, out_a / (out_a - out_b));
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

static bool touches(const level_triangle *triangle, void *context) {
    const volume *inside = context;
    dg_dvec3 corners[MOST_CORNERS];
    size_t count = 3;
    for (size_t i = 0; i < count; i++) corners[i] = dvec3_sub(triangle->corners[i], inside->eye);
    for (int i = 0; i < FACE_COUNT && count > 0; i++)
        count = trim(corners, count, &inside->faces[i]);
    for (size_t i = 0; i < count; i++)
        if (!aperture_removes(inside->cut, triangle, dvec3_add(inside->eye, corners[i])))
            return true;
    return false;
}

bool pose_clips(const surfaces *all, const pose_row *pose, double aspect, const aperture_cut *cut) {
    // At a depth d, the volume's half height is base + slope * d.
    double base = pose->height / 2, slope = base > 0 ? 0 : tan(pose->fov_y / 2);
    volume inside = {pose->eye,
                     {{{0, 0, -1}, pose->near_clip},
                      {{0, 0, 1}, 0},
                      {{0, 1, slope}, base},
                      {{0, -1, slope}, base},
                      {{1, 0, slope * aspect}, base * aspect},
                      {{-1, 0, slope * aspect}, base * aspect}},
                     cut};
    for (int i = 0; i < FACE_COUNT; i++)
        inside.faces[i].normal = pose_rotate(pose->rotation, inside.faces[i].normal);
    double reach = hypot(pose->near_clip, (base + slope * pose->near_clip) * hypot(1, aspect));
    swept_box around = {pose->eye, pose->eye, {reach, reach, reach}};
    return surfaces_search(all, &around, touches, &inside);
}
