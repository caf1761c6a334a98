// The faults on a floor plan, as SVG. Each triangle is cut at the height of the nearest pivot on
// the routes, so the plan follows them upstairs.
#include "audit/audit.h"
#include "figure/dvec3.h"
#include "figure/svg.h"

/// Metres: how far the plan reaches from a route, how far below the feet it shows a floor, and how
/// far apart the points are that it is cut for.
#define PLAN_REACH 30
#define FLOOR_DEPTH 1.5
#define SECTION_STEP 1.5
/// The cosine of the steepest slope that is drawn as a floor.
#define FLOOR_COSINE 0.6

/// Pixels.
#define MAP_WIDTH 1000
#define MAP_HEIGHT 700
#define LINE_HEIGHT 22
#define BADGE_RADIUS 9
/// Metres around the routes.
#define MAP_MARGIN 5

typedef struct plan_section {
    /// From each triangle in reach to the nearest pivot.
    GHashTable *nearest;
    GPtrArray *triangles;
    dg_dvec3 pivot;
    double depth;
} plan_section;

/// Where a point of the level is drawn: X is to the right, and Z down.
static svg_point plan_place(const svg_window *window, dg_dvec3 point) {
    return svg_window_place(window, (svg_point){point.x, point.z});
}

static dg_dvec3 nearest_in_box(const level_triangle *triangle, dg_dvec3 point) {
    const dg_dvec3 *c = triangle->corners;
    return dvec3_max(dvec3_min(dvec3_min(c[0], c[1]), c[2]),
                     dvec3_min(dvec3_max(dvec3_max(c[0], c[1]), c[2]), point));
}

static bool keep_if_nearest(const level_triangle *triangle, void *context) {
    plan_section *cut = context;
    dg_dvec3 pivot = cut->pivot, closest = nearest_in_box(triangle, pivot);
    if (closest.y > pivot.y || closest.y < pivot.y - cut->depth) return false;
    const dg_dvec3 *nearest = g_hash_table_lookup(cut->nearest, triangle);
    if (!nearest) g_ptr_array_add(cut->triangles, (void *)triangle);
    if (!nearest || dvec3_distance(closest, pivot) <
                        dvec3_distance(nearest_in_box(triangle, *nearest), *nearest))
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

/// Draws the floors and walls around the routes.
static void plan_draw(const audit *done, const svg_window *window, FILE *stream) {
    plan_section cut = {g_hash_table_new_full(NULL, NULL, NULL, g_free),
                        g_ptr_array_new(),
                        {INFINITY, 0, 0},
                        done->rules.pivot_height + FLOOR_DEPTH};
    rewind(done->trail);
    for (trail_point point; fread(&point, sizeof point, 1, done->trail) == 1;) {
        dg_dvec3 pivot = point.pivot;
        if (dvec3_distance(cut.pivot, pivot) < SECTION_STEP) continue;
        cut.pivot = pivot;
        swept_box slab = {
            pivot, {pivot.x, pivot.y - cut.depth, pivot.z}, {PLAN_REACH, 0, PLAN_REACH}};
        surfaces_search(done->surfaces, &slab, keep_if_nearest, &cut);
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

static svg_window window_around(FILE *trail) {
    dg_dvec3 low = {INFINITY, INFINITY, INFINITY}, high = dvec3_scale(low, -1);
    rewind(trail);
    for (trail_point point; fread(&point, sizeof point, 1, trail) == 1;) {
        low = dvec3_min(low, point.pivot);
        high = dvec3_max(high, point.pivot);
    }
    return svg_window_fit((svg_point){low.x, low.z}, (svg_point){high.x, high.z}, MAP_MARGIN,
                          (svg_point){MAP_WIDTH, MAP_HEIGHT});
}

static void draw_trail(FILE *trail, const svg_window *window, FILE *stream) {
    fputs("<path id='routes' fill='none' stroke='#64a6e8' stroke-width='1.5' "
          "stroke-linejoin='round' d='",
          stream);
    rewind(trail);
    for (trail_point point; fread(&point, sizeof point, 1, trail) == 1;) {
        svg_point at = plan_place(window, point.pivot);
        fprintf(stream, "%c%.1f %.1f\n", point.starts_line ? 'M' : 'L', at.x, at.y);
    }
    fputs("'/>\n", stream);
}

static void draw_dots(const audit *done, fault kind, const svg_window *window, FILE *stream) {
    rewind(done->places);
    for (fault_place place; fread(&place, sizeof place, 1, done->places) == 1;) {
        if (place.kind != kind) continue;
        svg_point at = plan_place(window, place.player);
        g_autofree char *line = findings_describe(done, kind, &place);
        fprintf(stream, "<circle class='%s' cx='%.1f' cy='%.1f' r='3.5' fill='%s'><title>%s: ",
                FAULT_KINDS[kind].name, at.x, at.y, FAULT_KINDS[kind].colour,
                FAULT_KINDS[kind].name);
        svg_text(line, stream);
        fputs("</title></circle>\n", stream);
    }
}

static void draw_badge(svg_point at, fault kind, size_t rank, FILE *stream) {
    fprintf(stream,
            "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s' stroke='#fff'/><text x='%.1f' y='%.1f' "
            "fill='#fff' font-size='11' font-weight='bold' text-anchor='middle'>%zu</text>\n",
            at.x, at.y, BADGE_RADIUS, FAULT_KINDS[kind].colour, at.x, at.y + 4, rank + 1);
}

// One spot often has several kinds of fault, so each kind's badges stand off in their own
// direction.
static void draw_pins(const audit *done, fault kind, const svg_window *window, FILE *stream) {
    double angle = 2 * DG_PI * (double)kind / (double)done->kind_count, reach = 2.4 * BADGE_RADIUS;
    for (size_t rank = done->worst[kind]->len; rank-- > 0;) {
        svg_point at = plan_place(window, audit_worst(done, kind, rank)->player);
        svg_point head = {at.x + reach * sin(angle), at.y - reach * cos(angle)};
        fprintf(stream, "<path d='M%.1f %.1f %.1f %.1f' stroke='%s'/>", at.x, at.y, head.x, head.y,
                FAULT_KINDS[kind].colour);
        draw_badge(head, kind, rank, stream);
    }
}

static void draw_key(const audit *done, FILE *stream) {
    double y = MAP_HEIGHT;
    for (fault kind = 0; kind < done->kind_count; kind++) {
        fprintf(
            stream,
            "<text x='12' y='%.0f' fill='%s' font-weight='bold'>%s: %s (frames: %zu%s)</text>\n",
            y += LINE_HEIGHT, FAULT_KINDS[kind].colour, FAULT_KINDS[kind].name,
            FAULT_KINDS[kind].meaning, done->total.faults[kind],
            audit_exceeds(done, kind) ? ", over the limit" : "");
        for (size_t rank = 0; audit_worst(done, kind, rank); rank++) {
            g_autofree char *line = findings_describe(done, kind, audit_worst(done, kind, rank));
            y += LINE_HEIGHT;
            draw_badge((svg_point){30, y - 4}, kind, rank, stream);
            fprintf(stream, "<text x='46' y='%.0f'>", y);
            svg_text(line, stream);
            fputs("</text>\n", stream);
        }
    }
}

void findings_write_map(const audit *done, FILE *stream) {
    size_t height = MAP_HEIGHT + LINE_HEIGHT;
    for (fault kind = 0; kind < done->kind_count; kind++)
        height += LINE_HEIGHT * (1 + (size_t)done->worst[kind]->len);
    fprintf(stream,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %zu' font-family='sans-serif' "
            "font-size='13'>\n"
            "<title>Camera faults</title><rect width='100%%' height='100%%' fill='#fff'/>\n"
            "<svg width='%d' height='%d'><rect width='100%%' height='100%%' fill='#e3e7ea'/>\n",
            MAP_WIDTH, height, MAP_WIDTH, MAP_HEIGHT);
    svg_window window = window_around(done->trail);
    plan_draw(done, &window, stream);
    draw_trail(done->trail, &window, stream);
    for (fault kind = done->kind_count; kind-- > 0;) draw_dots(done, kind, &window, stream);
    for (fault kind = done->kind_count; kind-- > 0;) draw_pins(done, kind, &window, stream);
    svg_window_scale_bar(&window, stream);
    fprintf(stream,
            "<text x='12' y='20'>X to the right, Z down; the centre is at x %.1f, z "
            "%.1f</text></svg>\n",
            window.centre.x, window.centre.y);
    draw_key(done, stream);
    fputs("</svg>\n", stream);
}
