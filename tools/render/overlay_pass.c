// Debug lines in the world, and strokes and text in pixels. They are drawn after the resolve, so
// they neither jitter nor enter the history.
#include "render/passes.h"
#include "render/renderer.h"

#include <math.h>
#include <stb/stb_easy_font.h>
#include <stdlib.h>
#include <string.h>

#define LINE_WIDTH 1.5f

#define STROKE_WIDTH 1.5f
#define TEXT_MARGIN 3.0f
/// More than any character takes.
#define QUADS_A_CHARACTER 16

static void add_line(void *user, const dg_debug_line *line) {
    line_list *to = user;
    if (to->count == to->capacity) {
        size_t capacity = to->capacity ? 2 * to->capacity : 1024;
        render_line *grown = realloc(to->items, capacity * sizeof *grown);
        if (!grown) return;
        to->items = grown;
        to->capacity = capacity;
    }
    render_color color = {(float)(line->color >> 16 & 255) / 255,
                          (float)(line->color >> 8 & 255) / 255, (float)(line->color & 255) / 255,
                          1};
    to->items[to->count++] = (render_line){line->from, line->to, color};
}

void line_list_draw(line_list *to, const dg_debug_camera *shown, uint32_t hidden) {
    (void)dg_debug_draw(shown, &(dg_debug_drawer){add_line, to, .hidden = hidden});
}

void line_list_free(line_list *unwanted) {
    free(unwanted->items);
    *unwanted = (line_list){0};
}

bool lines_pass(const view_pass *pass, const image *output) {
    if (pass->view->line_count == 0) return true;
    vertex_list ends = {0};
    for (size_t i = 0; i < 2 * pass->view->line_count; i++) {
        const render_line *line = &pass->view->lines[i / 2];
        render_color c = line->color;
        vertex_list_add(
            &ends, (vertex){.position = relative_to(pass->origin, i % 2 ? line->to : line->from),
                            .color = {c.r, c.g, c.b, c.a}});
    }
    if (!mesh_take(&pass->shared->scratch, &ends)) return false;

    pixel_box box = pass->state->box;
    draw_into(&output, 1, NULL);
    glViewport(box.x, output->height - box.y - box.height, box.width, box.height);
    glUseProgram(pass->shared->programs[PROGRAM_LINE]);
    bind_image("motions", 0, &pass->state->motion);
    glLineWidth(LINE_WIDTH);
    glEnable(GL_BLEND);
    mesh_draw(&pass->shared->scratch, GL_LINES);
    glDisable(GL_BLEND);
    return true;
}

static const render_color PANEL = {0.05f, 0.06f, 0.09f, 0.7f};

/// As stb_easy_font writes it.
typedef struct font_quad {
    struct {
        float x, y, z;
        uint8_t color[4];
    } corners[4];
} font_quad;

static void add_quad(vertex_list *to, const dg_vec2 corners[4], render_color c) {
    static const int ORDER[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++)
        vertex_list_add(to, (vertex){.position = {corners[ORDER[i]].x, corners[ORDER[i]].y, 0},
                                     .color = {c.r, c.g, c.b, c.a}});
}

static void add_stroke(vertex_list *to, const render_stroke *stroke) {
    dg_vec2 a = stroke->from, b = stroke->to;
    float length = hypotf(b.x - a.x, b.y - a.y);
    if (length == 0) return;
    float x = (a.y - b.y) / length * STROKE_WIDTH / 2, y = (b.x - a.x) / length * STROKE_WIDTH / 2;
    const dg_vec2 corners[] = {
        {a.x + x, a.y + y}, {b.x + x, b.y + y}, {b.x - x, b.y - y}, {a.x - x, a.y - y}};
    add_quad(to, corners, stroke->color);
}

/// The box is in the font's units, from the text's corner.
static void add_text_box(vertex_list *to, const render_text *text, dg_vec2 low, dg_vec2 high,
                         render_color color) {
    float scale = text->scale > 0 ? text->scale : 1;
    float left = text->pixel.x + low.x * scale, right = text->pixel.x + high.x * scale;
    float top = text->pixel.y + low.y * scale, bottom = text->pixel.y + high.y * scale;
    add_quad(to, (dg_vec2[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, color);
}

static void add_printable(vertex_list *to, const render_text *text, char *printable) {
    dg_vec2 far_corner = {(float)stb_easy_font_width(printable) + TEXT_MARGIN - 1,
                          (float)stb_easy_font_height(printable) - 1};
    add_text_box(to, text, (dg_vec2){-TEXT_MARGIN, -TEXT_MARGIN}, far_corner, PANEL);

    dg_vec2 pen = {0, 0};
    for (const char *each = printable; *each; each++) {
        char letter[] = {*each, '\0'};
        font_quad quads[QUADS_A_CHARACTER];
        int count = stb_easy_font_print(pen.x, pen.y, letter, NULL, quads, sizeof quads);
        for (int i = 0; i < count; i++)
            add_text_box(to, text, (dg_vec2){quads[i].corners[0].x, quads[i].corners[0].y},
                         (dg_vec2){quads[i].corners[2].x, quads[i].corners[2].y}, text->color);
        pen.x = *each == '\n' ? 0 : pen.x + (float)stb_easy_font_width(letter);
        if (*each == '\n') pen.y += (float)stb_easy_font_height(letter);
    }
}

/// The font reads outside its tables if given anything but printable ASCII.
static bool add_text(vertex_list *to, const render_text *text) {
    char *printable = strdup(text->text);
    if (!printable) return false;
    for (char *each = printable; *each; each++)
        if (*each != '\n' && (*each < ' ' || *each > '~')) *each = '?';
    if (*printable) add_printable(to, text, printable);
    free(printable);
    return true;
}

bool overlay_pass(render_resources *shared, const render_frame *frame, const image *output) {
    vertex_list quads = {0};
    bool ok = true;
    for (size_t i = 0; i < frame->stroke_count; i++) add_stroke(&quads, &frame->strokes[i]);
    for (size_t i = 0; ok && i < frame->text_count; i++) ok = add_text(&quads, &frame->texts[i]);
    if (!mesh_take(&shared->scratch, &quads) || !ok) return false;

    draw_into(&output, 1, NULL);
    glUseProgram(shared->programs[PROGRAM_OVERLAY]);
    glUniform2f(uniform("frame_size"), (float)frame->width, (float)frame->height);
    glEnable(GL_BLEND);
    mesh_draw(&shared->scratch, GL_TRIANGLES);
    glDisable(GL_BLEND);
    return true;
}
