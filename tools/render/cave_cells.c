#include "render/cave_cells.h"

#include <stdlib.h>
#include <string.h>

static render_surface surface_of(const cave_triangle *triangle) {
    dg_surface_class kind = DG_SURFACE_CUTTABLE;
    if (triangle->layer & CAVE_PROTECTED) kind = DG_SURFACE_PROTECTED;
    if (triangle->layer & CAVE_CONCEALED) kind = DG_SURFACE_CONCEALED;
    dg_vec3 color = triangle->color;
    return (render_surface){
        triangle->cell, kind, triangle->layer == 0, {color.x, color.y, color.z, 1}};
}

bool renderer_set_cave(renderer *self, const cave *from, failure *why) {
    size_t count = from->triangle_count;
    level shape = {.triangles = calloc(count, sizeof *shape.triangles), .triangle_count = count};
    render_surface *surfaces = calloc(count, sizeof *surfaces);
    bool ok = shape.triangles && surfaces;
    for (size_t i = 0; ok && i < count; i++) {
        memcpy(shape.triangles[i].corners, from->triangles[i].corners, sizeof *shape.triangles);
        surfaces[i] = surface_of(&from->triangles[i]);
    }
    ok = ok ? renderer_set_cells(self, &shape, surfaces, why)
            : fail(why, "there is not enough memory to draw the cave");
    free(shape.triangles);
    free(surfaces);
    return ok;
}
