// Converts the cave's triangles, entities and weapon for the renderer.
#include "render/cave.h"
#include "figure/dvec3.h"

#include <stdlib.h>
#include <string.h>

static render_surface surface_of(const cave_triangle *triangle) {
    dg_surface_class kind = DG_SURFACE_CUTTABLE;
    if (triangle->layer & CAVE_PROTECTED) kind = DG_SURFACE_PROTECTED;
    // A lid has no layer, and is not drawn either.
    if (triangle->layer & CAVE_CONCEALED || triangle->layer == 0) kind = DG_SURFACE_CONCEALED;
    dg_vec3 color = triangle->color;
    return (render_surface){triangle->cell, kind, {color.x, color.y, color.z, 1}};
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

render_thing cave_entity_thing(const cave_entity *entity) {
    return (render_thing){.id = entity->id,
                          .pose = {entity->feet, cave_rotation(entity->yaw)},
                          .color = {entity->color.x, entity->color.y, entity->color.z, 1}};
}

render_thing cave_weapon_thing(const cave_tick *tick) {
    dg_dvec3 blade = dvec3_sub(tick->weapon_tip, tick->weapon_hilt);
    double yaw = atan2(-blade.x, -blade.z), pitch = atan2(blade.y, hypot(blade.x, blade.z));
    double sy = sin(yaw / 2), cy = cos(yaw / 2), sp = sin(pitch / 2), cp = cos(pitch / 2);
    return (render_thing){
        .id = CAVE_WEAPON_THING,
        .shape = RENDER_BOX,
        .pose = {dvec3_mix(tick->weapon_hilt, tick->weapon_tip, 0.5),
                 {(float)(cy * sp), (float)(sy * cp), (float)(-sy * sp), (float)(cy * cp)}},
        .size = {0.1f, 0.04f, (float)dvec3_length(blade)},
        .color = {0.85f, 0.9f, 0.95f, 1},
        .carried = true,
    };
}
