#include "audit/plan.h"

#include "figure/dvec3.h"

/// Metres: how far the plan reaches from a route, how far below the feet it shows a floor, and how
/// far apart the points are that it is cut for.
#define PLAN_REACH 30
#define FLOOR_DEPTH 1.5
#define STATION_STEP 1.5
/// The cosine of the steepest slope that is drawn as a floor.
#define FLOOR_COSINE 0.6

typedef struct cutting {
    /// From a triangle to the nearest pivot that has seen it.
    GHashTable *nearest;
    GPtrArray *triangles;
    dg_dvec3 pivot;
    double depth;
} cutting;

svg_point plan_place(const svg_window *window, dg_dvec3 point) {
    return svg_window_place(window, (svg_point){point.x, point.z});
}

static dg_dvec3 nearest_in_box(const level_triangle *triangle, dg_dvec3 point) {
    const dg_dvec3 *c = triangle->corners;
    return dvec3_max(dvec3_min(dvec3_min(c[0], c[1]), c[2]),
                     dvec3_min(dvec3_max(dvec3_max(c[0], c[1]), c[2]), point));
}

static bool claim(const level_triangle *triangle, void *context) {
    cutting *cut = context;
    dg_dvec3 pivot = cut->pivot, closest = nearest_in_box(triangle, pivot);
    if (closest.y > pivot.y || closest.y < pivot.y - cut->depth) return false;
    const dg_dvec3 *rival = g_hash_table_lookup(cut->nearest, triangle);
    if (!rival) g_ptr_array_add(cut->triangles, (void *)triangle);
    if (!rival ||
        dvec3_distance(closest, pivot) < dvec3_distance(nearest_in_box(triangle, *rival), *rival))
        g_hash_table_insert(cut->nearest, (void *)triangle, g_memdup2(&pivot, sizeof pivot));
    return false;
}

static void draw_floor(const level_triangle *triangle, const svg_window *window, FILE *stream) {
    const dg_dvec3 *c = triangle->corners;
    dg_dvec3 normal = dvec3_cross(dvec3_sub(c[1], c[0]), dvec3_sub(c[2], c[0]));
    if (fabs(normal.y) <= FLOOR_COSINE * dvec3_length(normal)) return;
    // Within one path, overlapping shapes of opposite windings would cancel.
    for (int i = 0; i < 3; i++) {
        svg_point corner = plan_place(window, c[normal.y > 0 ? i : 2 - i]);
        fprintf(stream, "%c%.1f %.1f", i ? ' ' : 'M', corner.x, corner.y);
    }
    fputs("z\n", stream);
}

static void draw_wall(const level_triangle *triangle, double height, const svg_window *window,
                      FILE *stream) {
    bool has_begun = false;
    for (int i = 0; i < 3; i++) {
        dg_dvec3 a = triangle->corners[i], b = triangle->corners[(i + 1) % 3];
        if ((a.y > height) == (b.y > height)) continue;
        svg_point end = plan_place(window, dvec3_mix(a, b, (height - a.y) / (b.y - a.y)));
        fprintf(stream, has_begun ? " %.1f %.1f\n" : "M%.1f %.1f", end.x, end.y);
        has_begun = true;
    }
}

void plan_draw(const audit *done, const svg_window *window, FILE *stream) {
    cutting cut = {g_hash_table_new_full(NULL, NULL, NULL, g_free),
                   g_ptr_array_new(),
                   {INFINITY, 0, 0},
                   done->rules.pivot_height + FLOOR_DEPTH};
    rewind(done->trail);
    for (trail_point point; fread(&point, sizeof point, 1, done->trail) == 1;) {
        dg_dvec3 pivot = point.pivot;
        if (dvec3_distance(cut.pivot, pivot) < STATION_STEP) continue;
        cut.pivot = pivot;
        swept_box slab = {
            pivot, {pivot.x, pivot.y - cut.depth, pivot.z}, {PLAN_REACH, 0, PLAN_REACH}};
        surfaces_search(done->surfaces, &slab, claim, &cut);
    }
    fputs("<path id='floors' fill='#fff' d='", stream);
    for (size_t i = 0; i < cut.triangles->len; i++)
        draw_floor(cut.triangles->pdata[i], window, stream);
    fputs("'/>\n<path id='walls' fill='none' stroke='#37474f' stroke-width='1.5' "
          "stroke-linecap='round' d='",
          stream);
    for (size_t i = 0; i < cut.triangles->len; i++) {
        const dg_dvec3 *pivot = g_hash_table_lookup(cut.nearest, cut.triangles->pdata[i]);
        draw_wall(cut.triangles->pdata[i], pivot->y, window, stream);
    }
    fputs("'/>\n", stream);
    g_hash_table_unref(cut.nearest);
    g_ptr_array_unref(cut.triangles);
}
