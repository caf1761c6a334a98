#include "audit/findings.h"
#include "audit/plan.h"
#include "figure/dvec3.h"

/// Pixels.
#define MAP_WIDTH 1000
#define MAP_HEIGHT 700
#define LINE_HEIGHT 22
#define BADGE_RADIUS 9
/// Metres around the routes.
#define MAP_MARGIN 5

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
