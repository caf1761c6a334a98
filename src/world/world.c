// Creating and destroying a world, and the calls that change it.
#include "base/check.h"
#include "base/memory.h"
#include "base/space.h"
#include "world/bodies.h"

// In metres: a little more than a running character covers in a frame.
#define WORLD_BODY_MARGIN 0.1

dg_status dg_world_config_init(dg_world_config *out, const dg_space *space,
                               uint32_t layout_version) {
    if (!DG_GIVEN(out)) return DG_ERROR_ARGUMENT;
    out->layout_version = layout_version;
    if (dg_check_layout(layout_version) != DG_OK) return DG_ERROR_VERSION;
    *out = (dg_world_config){
        .layout_version = layout_version,
        .space = space ? *space : dg_space_default(),
    };
    return DG_OK;
}

static dg_query_result world_scene_sweep(void *world, const dg_query *query, dg_hit *hit) {
    return dg_world_sweep(world, query, hit);
}
static dg_query_result world_scene_overlap(void *world, const dg_query *query, dg_hit *hit) {
    return dg_world_overlap(world, query, hit);
}
static dg_query_result world_scene_segment(void *world, const dg_query *query, dg_hit *hit) {
    return dg_world_segment(world, query, hit);
}

dg_status dg_world_create_with(dg_world **out, const dg_world_config *config, dg_error *error) {
    if (!DG_GIVEN(out, config)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_converter space;
    dg_status status = dg_check_config_head(config->layout_version, &config->allocator);
    if (status == DG_OK) status = dg_converter_init(&space, &config->space);
    if (status != DG_OK) return dg_end_call(error, status);
    dg_simd simd;
    if (!dg_choose_simd(config->simd, &simd)) {
        return dg_end_call(error,
                           dg_fail_field(DG_ERROR_ARGUMENT, "simd",
                                         " is not available in this build on this processor"));
    }
    dg_world *world = dg_allocate(&config->allocator, 1, sizeof *world);
    if (!world)
        return dg_end_call(error, dg_fail(DG_ERROR_MEMORY, "there is no memory for the world"));
    *world = (dg_world){
        .scene = {.sweep = world_scene_sweep,
                  .overlap = world_scene_overlap,
                  .segment = world_scene_segment,
                  .user = world},
        .bodies = dg_bodies_empty(dg_length_out(&space, WORLD_BODY_MARGIN)),
        .simd = simd,
        .allocator = config->allocator,
        .space = config->space,
        .up = space.up,
    };
    // The default space is not checked against a camera's, since the game may not have set it.
    dg_space unnamed = dg_space_default();
    if (!dg_space_equal(&config->space, &unnamed)) world->scene.space = config->space;
    *out = world;
    return DG_OK;
}

static void release_mesh(dg_world *world, dg_mesh_tree *mesh) {
    if (!mesh || --mesh->users > 0) return;
    world->mesh_bytes -= mesh->bytes;
    world->triangle_count -= mesh->triangle_count;
    dg_mesh_tree_destroy(mesh, &world->allocator);
}

void dg_world_destroy(dg_world *world) {
    if (!world) return;
    for (uint32_t i = 0; i < world->bodies.capacity; i++) {
        release_mesh(world, world->bodies.slots[i].shape.mesh);
    }
    dg_bodies_release(&world->bodies, &world->allocator);
    dg_release(&world->allocator, world, 1, sizeof *world);
}

const dg_scene *dg_world_scene(const dg_world *world) { return world ? &world->scene : NULL; }

dg_status dg_world_get_stats(const dg_world *world, dg_world_stats *out) {
    if (!DG_GIVEN(world, out)) return DG_ERROR_ARGUMENT;
    *out = (dg_world_stats){
        .bytes = sizeof *world + world->bodies.capacity * DG_BYTES_PER_BODY + world->mesh_bytes,
        .triangle_count = world->triangle_count,
        .body_count = world->bodies.count,
        .simd = world->simd,
    };
    return DG_OK;
}

static bool accept_body_pose(const char *field, const dg_pose *pose, dg_placement *out) {
    if (!dg_need_pose(field, pose, &out->rotation)) return false;
    out->position = pose->position;
    out->is_rotated = !vec3_is_zero(quat_axis_part(out->rotation));
    return true;
}

static dg_body_slot *find_body(const dg_world *world, const char *field, uint64_t id) {
    dg_body_slot *body = dg_bodies_find(&world->bodies, id);
    if (body) return body;
    dg_fail_field(DG_ERROR_NOT_FOUND, field, " is ");
    dg_explain_id(id);
    dg_explain(", which is no body's id");
    return NULL;
}

static uint32_t layers_or_first(uint32_t layers) { return layers ? layers : 1; }

// Fills in all of a new body but its shape.
static dg_status accept_body(const dg_world *world, const dg_body *body, dg_body_slot *out) {
    *out = (dg_body_slot){0};
    if (!DG_GIVEN(world, body)) return DG_ERROR_ARGUMENT;
    if (dg_bodies_find(&world->bodies, body->id)) {
        return dg_fail_field(DG_ERROR_DUPLICATE, "body.id", " belongs to another body");
    }
    out->id = body->id;
    out->layers = layers_or_first(body->layers);
    return accept_body_pose("body.pose", &body->pose, &out->placement) ? DG_OK : DG_ERROR_ARGUMENT;
}

static dg_status insert_body(dg_world *world, const dg_body_slot *body) {
    dg_mesh_tree *mesh = body->shape.mesh;
    if (mesh && mesh->users++ == 0) {
        world->mesh_bytes += mesh->bytes;
        world->triangle_count += mesh->triangle_count;
    }
    if (!dg_bodies_add(&world->bodies, body, &world->allocator)) {
        release_mesh(world, mesh);
        return dg_fail(DG_ERROR_MEMORY, "there is no memory for another body");
    }
    world->scene.revision++;
    return DG_OK;
}

dg_status dg_world_add_mesh(dg_world *world, const dg_body *body, const dg_mesh *mesh,
                            dg_error *error) {
    dg_body_slot slot;
    dg_status status = accept_body(world, body, &slot);
    if (status != DG_OK) return dg_end_call(error, status);
    slot.shape.kind = DG_SHAPE_MESH;
    world->kernel = dg_mesh_kernel_for(world->simd);
    status = dg_mesh_tree_create(&slot.shape.mesh, mesh, &world->allocator);
    return dg_end_call(error, status == DG_OK ? insert_body(world, &slot) : status);
}

dg_status dg_world_add_instance(dg_world *world, const dg_body *body, uint64_t source,
                                dg_error *error) {
    dg_body_slot slot;
    dg_status status = accept_body(world, body, &slot);
    if (status != DG_OK) return dg_end_call(error, status);
    const dg_body_slot *original = find_body(world, "source", source);
    if (!original) return dg_end_call(error, DG_ERROR_NOT_FOUND);
    slot.shape = original->shape;
    return dg_end_call(error, insert_body(world, &slot));
}

dg_status dg_world_add_sphere(dg_world *world, const dg_body *body, float radius, dg_error *error) {
    return dg_world_add_capsule(world, body, radius, 0, error);
}

dg_status dg_world_add_capsule(dg_world *world, const dg_body *body, float radius,
                               float half_length, dg_error *error) {
    dg_body_slot slot;
    dg_status status = accept_body(world, body, &slot);
    if (status != DG_OK) return dg_end_call(error, status);
    if (!dg_need_size("radius", radius) || !dg_need_size("half_length", half_length))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    slot.shape = (dg_shape){
        .kind = DG_SHAPE_CAPSULE, .axis = world->up, .radius = radius, .half_length = half_length};
    status = insert_body(world, &slot);
    // A capsule lies along the up axis, so from now on a camera's space must match the world's.
    if (status == DG_OK && half_length > 0) world->scene.space = world->space;
    return dg_end_call(error, status);
}

dg_status dg_world_add_box(dg_world *world, const dg_body *body, const dg_vec3 *half_size,
                           dg_error *error) {
    dg_body_slot slot;
    dg_status status = accept_body(world, body, &slot);
    if (status != DG_OK) return dg_end_call(error, status);
    if (!DG_GIVEN(half_size) || !dg_need_size("half_size.x", half_size->x) ||
        !dg_need_size("half_size.y", half_size->y) || !dg_need_size("half_size.z", half_size->z))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    slot.shape = (dg_shape){.kind = DG_SHAPE_BOX, .half_size = vec3_widen(*half_size)};
    return dg_end_call(error, insert_body(world, &slot));
}

dg_status dg_world_add_plane(dg_world *world, const dg_body *body, const dg_vec3 *normal,
                             dg_error *error) {
    dg_body_slot slot;
    dg_status status = accept_body(world, body, &slot);
    if (status != DG_OK) return dg_end_call(error, status);
    vec3 given = normal ? vec3_widen(*normal) : VEC3_ZERO;
    if (!isfinite(vec3_magnitude(given)) || vec3_is_zero(given)) {
        return dg_end_call(
            error, dg_fail_field(DG_ERROR_ARGUMENT, "normal", " must be finite and not zero"));
    }
    slot.shape = (dg_shape){.kind = DG_SHAPE_PLANE, .axis = vec3_direction_above(given, 0, given)};
    return dg_end_call(error, insert_body(world, &slot));
}

dg_status dg_world_move(dg_world *world, uint64_t id, const dg_pose *pose) {
    dg_placement to;
    if (!DG_GIVEN(world) || !accept_body_pose("pose", pose, &to)) return DG_ERROR_ARGUMENT;
    dg_body_slot *body = find_body(world, "id", id);
    if (!body) return DG_ERROR_NOT_FOUND;
    // A game may report every pose in every frame. Geometry that stays put keeps its revision.
    const dg_placement *from = &body->placement;
    if (vec3_equal(from->position, to.position) && from->rotation.w == to.rotation.w &&
        vec3_equal(quat_axis_part(from->rotation), quat_axis_part(to.rotation))) {
        return DG_OK;
    }
    dg_bodies_move(&world->bodies, body, &to);
    world->scene.revision++;
    return DG_OK;
}

dg_status dg_world_set_layers(dg_world *world, uint64_t id, uint32_t layers) {
    if (!DG_GIVEN(world)) return DG_ERROR_ARGUMENT;
    dg_body_slot *body = find_body(world, "id", id);
    if (!body) return DG_ERROR_NOT_FOUND;
    world->scene.revision += body->layers != layers_or_first(layers);
    body->layers = layers_or_first(layers);
    return DG_OK;
}

dg_status dg_world_remove(dg_world *world, uint64_t id) {
    if (!DG_GIVEN(world)) return DG_ERROR_ARGUMENT;
    dg_body_slot *body = find_body(world, "id", id);
    if (!body) return DG_ERROR_NOT_FOUND;
    release_mesh(world, body->shape.mesh);
    dg_bodies_remove(&world->bodies, body);
    world->scene.revision++;
    return DG_OK;
}
