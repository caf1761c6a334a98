// Debug lines. They come after the resolve, so they neither jitter nor enter the history.
#include "render/passes.h"

#define LINE_WIDTH 1.5f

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
    if (!mesh_take(&pass->kit->scratch, &ends)) return false;

    pixel_box box = pass->stream->box;
    draw_into(&output, 1, NULL);
    glViewport(box.x, output->height - box.y - box.height, box.width, box.height);
    glUseProgram(pass->kit->programs[PROGRAM_LINE]);
    bind_image("motions", 0, &pass->stream->motion);
    glLineWidth(LINE_WIDTH);
    glEnable(GL_BLEND);
    mesh_draw(&pass->kit->scratch, GL_LINES);
    glDisable(GL_BLEND);
    return true;
}
