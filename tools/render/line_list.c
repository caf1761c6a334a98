#include "render/line_list.h"

#include <stdlib.h>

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
