// The three queries: finds the bodies near the probe, and tests each in its own frame.
#include "world/bodies.h"

#include "base/linked.h"

typedef struct world_search {
    const dg_world *world;
    const dg_filter *filter;
    bool sweeping;
    /// Its limit falls as contacts are found.
    dg_probe probe;
    /// The best contact so far, in its body's frame. The body is NULL until there is one.
    const dg_body_slot *body;
    dg_touch contact;
} world_search;

static bool filter_admits(const dg_filter *filter, const dg_body_slot *body) {
    if (filter->mask && !(filter->mask & body->layers)) return false;
    for (uint32_t i = 0; i < filter->ignore_count; i++) {
        if (filter->ignore[i] == body->id) return false;
    }
    return true;
}

static DG_ALWAYS_INLINE bool query_shape(const world_search *search, const dg_shape *shape,
                                         dg_probe *probe, dg_touch *out) {
    if (!DG_LINKS(solids) || shape->kind == DG_SHAPE_MESH) {
        const dg_mesh_kernel *kernel = &search->world->kernel;
        return (search->sweeping ? kernel->sweep : kernel->overlap)(shape->mesh, probe, out);
    }
    return (search->sweeping ? dg_solid_sweep : dg_solid_overlap)(shape, probe, out);
}

static DG_ALWAYS_INLINE void search_body(world_search *search, const dg_body_slot *body) {
    if (!filter_admits(search->filter, body)) return;
    vec3 origin = vec3_sub(search->probe.origin, body->placement.position);
    vec3 direction = search->probe.direction;
    if (body->placement.is_rotated) {
        origin = quat_unrotate(body->placement.rotation, origin);
        direction = quat_unrotate(body->placement.rotation, direction);
    }
    dg_probe local = {origin, direction, search->probe.radius, search->probe.limit};
    dg_touch contact;
    if (!query_shape(search, &body->shape, &local, &contact)) return;
    if (search->body && contact.distance >= search->contact.distance &&
        (contact.distance > search->contact.distance || body->id > search->body->id)) {
        return;
    }
    search->body = body;
    dg_copy_touch(&search->contact, &contact);
    // Not below 0: whatever else holds the centre may be deeper, or have a lower id.
    search->probe.limit = dg_max(contact.distance, 0);
}

static vec3 vec3_times(vec3 a, vec3 b) { return (vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static double greatest_part(vec3 v) { return dg_max(dg_max(v.x, v.y), v.z); }
static double invert_step(double step) { return 1 / (step + copysign(1e-100, step)); }

// The least `distance` of any contact inside a box. `inverse_step` is 1 over the direction.
static inline double bound_for_box(const world_search *search, vec3 inverse_step,
                                   const dg_aabb *box) {
    vec3 low = vec3_sub(box->low, search->probe.origin);
    vec3 high = vec3_sub(box->high, search->probe.origin);
    if (!search->sweeping) return greatest_part(vec3_max(low, vec3_scale(high, -1)));
    vec3 radius = vec3_splat(search->probe.radius);
    low = vec3_times(vec3_sub(low, radius), inverse_step);
    high = vec3_times(vec3_add(high, radius), inverse_step);
    vec3 exits = vec3_max(low, high);
    double entry = dg_max(greatest_part(vec3_min(low, high)), 0);
    return entry <= dg_min(dg_min(exits.x, exits.y), exits.z) ? entry : HUGE_VAL;
}

typedef struct body_visit {
    double bound;
    uint32_t node;
} body_visit;

static DG_ALWAYS_INLINE void search_body_tree(world_search *search) {
    const dg_bodies *bodies = &search->world->bodies;
    const dg_body_node *nodes = bodies->tree.nodes;
    vec3 step = search->probe.direction;
    vec3 inverse_step = {invert_step(step.x), invert_step(step.y), invert_step(step.z)};
    body_visit stack[DG_BODY_TREE_MAX_HEIGHT + 1];
    stack[0] = (body_visit){0, bodies->tree.root};
    for (size_t count = 1; count > 0;) {
        body_visit visit = stack[--count];
        if (visit.bound > search->probe.limit) continue;
        const dg_body_node *node = &nodes[visit.node];
        if (node->height == 0) {
            search_body(search, &bodies->slots[node->body]);
            continue;
        }
        body_visit a = {bound_for_box(search, inverse_step, &nodes[node->children[0]].bounds),
                        node->children[0]};
        body_visit b = {bound_for_box(search, inverse_step, &nodes[node->children[1]].bounds),
                        node->children[1]};
        stack[count++] = a.bound < b.bound ? b : a;
        stack[count++] = a.bound < b.bound ? a : b;
    }
}

// Returns whether there is a contact.
static DG_ALWAYS_INLINE bool search_world(world_search *search, const dg_world *world,
                                          const dg_query *query, bool sweeping, vec3 direction,
                                          double limit) {
    search->world = world;
    search->filter = &query->filter;
    search->sweeping = sweeping;
    search->probe = (dg_probe){vec3_copy(query->from), direction, query->radius, limit};
    search->body = NULL;
    search->contact = (dg_touch){.distance = HUGE_VAL};
    const dg_bodies *bodies = &world->bodies;
    for (uint32_t i = bodies->first_plane; i != DG_NO_INDEX; i = bodies->slots[i].next_plane) {
        search_body(search, &bodies->slots[i]);
    }
    if (bodies->tree.root != DG_NO_INDEX) {
        const dg_body_node *root = &bodies->tree.nodes[bodies->tree.root];
        if (root->height == 0) {
            search_body(search, &bodies->slots[root->body]);
        } else {
            search_body_tree(search);
        }
    }
    return search->body != NULL;
}

static DG_ALWAYS_INLINE bool search_for_overlap(world_search *search, const dg_world *world,
                                                const dg_query *query) {
    return search_world(search, world, query, false, VEC3_ZERO, query->radius) &&
           search->contact.distance < query->radius;
}

static DG_ALWAYS_INLINE void report_hit(const world_search *search, dg_hit *hit) {
    const dg_placement *placement = &search->body->placement;
    vec3 point = vec3_copy(search->contact.point);
    vec3 normal = vec3_copy(search->contact.normal);
    if (placement->is_rotated) {
        point = quat_rotate(placement->rotation, point);
        normal = quat_rotate(placement->rotation, normal);
    }
    *hit = (dg_hit){.body = search->body->id};
    hit->point = vec3_add(point, placement->position);
    hit->normal = vec3_narrow(normal);
}

static inline bool is_valid_world_query(const dg_world *world, const dg_query *query,
                                        const dg_hit *hit) {
    return world && query && hit && vec3_is_valid(query->from) &&
           dg_within(query->radius, 0, DG_MAX_COORDINATE) &&
           (query->filter.ignore || query->filter.ignore_count == 0);
}

dg_query_result dg_world_overlap(const dg_world *world, const dg_query *query, dg_hit *hit) {
    if (!is_valid_world_query(world, query, hit)) return DG_QUERY_INVALID;
    world_search search;
    if (!search_for_overlap(&search, world, query)) return DG_QUERY_CLEAR;
    report_hit(&search, hit);
    hit->depth = (float)(query->radius - search.contact.distance);
    return DG_QUERY_HIT;
}

dg_query_result dg_world_sweep(const dg_world *world, const dg_query *query, dg_hit *hit) {
    if (!is_valid_world_query(world, query, hit) || !vec3_is_valid(query->to))
        return DG_QUERY_INVALID;
    world_search search;
    vec3 path = vec3_sub(query->to, query->from);
    double length = vec3_length(path);
    // The square of anything shorter loses its digits, and the direction its length.
    if (length > 1e-150) {
        if (!search_world(&search, world, query, true, vec3_scale(path, 1 / length), length)) {
            return DG_QUERY_CLEAR;
        }
        if (search.contact.distance != DG_STARTED_INSIDE) {
            report_hit(&search, hit);
            hit->fraction = (float)(search.contact.distance / length);
            return DG_QUERY_HIT;
        }
    } else if (!search_for_overlap(&search, world, query)) {
        return DG_QUERY_CLEAR;
    }
    *hit = (dg_hit){.body = search.body->id};
    return DG_QUERY_STARTED_OVERLAPPING;
}

dg_query_result dg_world_segment(const dg_world *world, const dg_query *query, dg_hit *hit) {
    return query && query->radius == 0 ? dg_world_sweep(world, query, hit) : DG_QUERY_INVALID;
}
