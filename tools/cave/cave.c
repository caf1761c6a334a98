#include "cave/plan.h"

#include <stdlib.h>

static bool is_breakable(const cave *self, size_t index) {
    return index >= self->wall_first && index < self->wall_first + RING_POINTS;
}

static uint64_t body_of(const cave *self, size_t index) {
    const cave_triangle *triangle = &self->triangles[index];
    if (triangle->layer == 0) return 0;
    if (triangle->layer == CAVE_PROTECTED) return CAVE_PILLAR_BODY;
    return is_breakable(self, index) ? CAVE_WALL_BODY : triangle->cell;
}

/// `vertices` has room for every triangle.
static bool add_body(cave *self, uint64_t id, dg_vec3 *vertices, failure *why) {
    dg_body body = {.id = id};
    dg_mesh mesh = {.vertices = (const float *)vertices};
    for (size_t i = 0; i < self->triangle_count; i++) {
        if (body_of(self, i) != id) continue;
        body.layers = self->triangles[i].layer;
        for (int k = 0; k < 3; k++) {
            dg_dvec3 corner = self->triangles[i].corners[k];
            vertices[mesh.vertex_count++] =
                (dg_vec3){(float)corner.x, (float)corner.y, (float)corner.z};
        }
        mesh.triangle_count++;
    }
    dg_error error;
    return mesh.triangle_count == 0 ||
           dg_world_add_mesh(self->world, &body, &mesh, &error) == DG_OK ||
           fail(why, "%s", error.message);
}

static bool build_world(cave *self, failure *why) {
    dg_error error;
    if (dg_world_create(&self->world, NULL, &error) != DG_OK) return fail(why, "%s", error.message);
    dg_vec3 *vertices = malloc(3 * self->triangle_count * sizeof *vertices);
    if (!vertices) return fail(why, "there is not enough memory for the cave");
    bool ok = add_body(self, CAVE_PILLAR_BODY, vertices, why) &&
              add_body(self, CAVE_WALL_BODY, vertices, why);
    for (cave_cell cell = CAVE_ENTRANCE; ok && cell < CAVE_CELL_END; cell++)
        ok = add_body(self, cell, vertices, why);
    free(vertices);
    return ok;
}

static bool build_affordances(cave *self, failure *why) {
    dg_error error;
    if (dg_affordances_create(&self->affordances, NULL, &error) != DG_OK)
        return fail(why, "%s", error.message);
    return cave_publish(self, self->affordances, why);
}

bool cave_create(cave *out, const cave_options *options, failure *why) {
    *out = (cave){.options = options ? *options : (cave_options){0}};
    if (plan_build_mesh(out, why) && build_world(out, why) && build_affordances(out, why))
        return true;
    cave_free(out);
    return false;
}

void cave_free(cave *unwanted) {
    dg_affordances_destroy(unwanted->affordances);
    dg_world_destroy(unwanted->world);
    free(unwanted->triangles);
    *unwanted = (cave){0};
}

bool cave_destroy_wall(cave *self, failure *why) {
    if (self->wall_is_destroyed) return true;
    // This goes first, since only it can run out of memory.
    if (!plan_publish_destruction(self, why)) return false;
    if (dg_world_remove(self->world, CAVE_WALL_BODY) != DG_OK ||
        dg_world_set_layers(self->world, CAVE_BREACH, CAVE_CUTTABLE) != DG_OK ||
        dg_world_set_layers(self->world, CAVE_VAULT, CAVE_CUTTABLE) != DG_OK)
        return fail(why, "the cave's world has lost the wall or what is behind it");
    for (size_t i = 0; i < self->triangle_count; i++) {
        cave_triangle *triangle = &self->triangles[i];
        if (is_breakable(self, i)) triangle->layer = 0;
        if (triangle->layer == CAVE_CONCEALED && !plan_is_concealed(triangle->cell, true))
            triangle->layer = CAVE_CUTTABLE;
    }
    self->wall_is_destroyed = true;
    return true;
}

bool cave_level(const cave *self, level *out, failure *why) {
    *out = (level){0};
    for (size_t i = 0; i < self->triangle_count; i++) {
        const dg_dvec3 *corners = self->triangles[i].corners;
        if (!(self->triangles[i].layer & CAVE_SOLID)) continue;
        if (!level_add(out, &(level_triangle){{corners[0], corners[1], corners[2]}}, why)) {
            level_free(out);
            return false;
        }
    }
    return true;
}
