#include "render/passes.h"

void resolve_pass(const view_pass *pass, const image *output) {
    const stream *from = pass->stream;
    const image *resolved = &from->drawn.image;
    draw_into(&resolved, 1, NULL);
    use_program(pass, PROGRAM_RESOLVE, PROGRAM_CUT_RESOLVE);
    bind_image("picture", 0, &from->picture);
    bind_image("motions", 1, &from->motion);
    bind_image("history", 2, &from->accepted.image);
    glUniform1i(uniform("aliased"), pass->view->aliased);
    cover_view(pass->kit);

    pixel_box box = from->box;
    glCopyTextureSubImage2D(output->texture, 0, box.x, output->height - box.y - box.height, 0, 0,
                            box.width, box.height);
}
