// The built-in world.
#include "session.h"

static dg_body any_body(draw *d) { return (dg_body){any_id(d, BODIES), any_pose(d), pick(d, 4)}; }

static dg_status add_any_solid(session *s, draw *d) {
    dg_vec3 size = any_size(d, 3);
    dg_body body = any_body(d);
    switch (pick(d, 6)) {
    case 0: return dg_world_add_sphere(s->world, &body, size.x, &s->error);
    case 1: return dg_world_add_capsule(s->world, &body, size.x, size.y, &s->error);
    case 2: return dg_world_add_plane(s->world, &body, &size, &s->error);
    case 3: return dg_world_add_instance(s->world, &body, any_id(d, BODIES), &s->error);
    default: return dg_world_add_box(s->world, &body, OR_NULL(d, &size), &s->error);
    }
}

CALL(add_solid) {
    uint64_t revision = dg_world_scene(s->world)->revision;
    dg_status status = EXPLAINED(add_any_solid(s, d));
    CHECK((status == DG_OK) == (dg_world_scene(s->world)->revision != revision));
    return status;
}

CALL(add_mesh) {
    enum { VERTICES = 12, TRIANGLES = 40 };
    dg_vec3 vertices[VERTICES];
    uint32_t indices[3 * TRIANGLES];
    dg_body body = any_body(d);
    for (int i = 0; i < VERTICES; i++) vertices[i] = any_offset(d, 4);
    for (int i = 0; i < 3 * TRIANGLES; i++) indices[i] = any_index(d, VERTICES);
    dg_mesh mesh = {&vertices[0].x, VERTICES, chance(d, 2) ? 0 : sizeof *vertices,
                    chance(d, 8) ? NULL : indices, pick(d, TRIANGLES + 1)};
    return EXPLAINED(dg_world_add_mesh(s->world, &body, &mesh, &s->error));
}

CALL(change_body) {
    dg_body body = any_body(d);
    if (chance(d, 4)) body.pose.position = s->sample.position;
    switch (pick(d, 4)) {
    case 0: return dg_world_set_layers(s->world, body.id, body.layers);
    case 1: return dg_world_remove(s->world, body.id);
    default: return dg_world_move(s->world, body.id, OR_NULL(d, &body.pose));
    }
}

static void check_answer(dg_query_result result, const dg_hit *hit) {
    if (result != DG_QUERY_HIT) return;
    check_finite_ray((dg_ray){hit->point, hit->normal});
    CHECK_BETWEEN(hit->fraction, 0, 1);
    CHECK(hit->depth >= 0 && isfinite(hit->depth));
}

CALL(query_world) {
    dg_query query = {any_place(d), any_place(d), any_length(d, 0, 2), any_filter(d)};
    dg_hit hits[3] = {0};
    check_answer(dg_world_sweep(s->world, &query, &hits[0]), &hits[0]);
    check_answer(dg_world_overlap(s->world, &query, &hits[1]), &hits[1]);
    query.radius = 0;
    check_answer(dg_world_segment(s->world, &query, &hits[2]), &hits[2]);
    return dg_world_get_stats(s->world, &(dg_world_stats){0});
}

// This world is not the kit's, so the report is full of faults.
CALL(check_conformance) {
    static dg_conformance_report report;
    dg_conformance_part part;
    float tolerance = any_length(d, 0, 0.05);
    (void)dg_conformance_get_part(any_index(d, dg_conformance_part_count()), &d->space, &part);
    dg_status status =
        EXPLAINED(dg_conformance_check(s->frame.scene, &d->space, tolerance, &report, &s->error));
    CHECK_AT_MOST(report.fault_count, DG_CONFORMANCE_MAX_FAULTS);
    return status;
}

CALL(check_some_shapes) {
    static dg_conformance_report report;
    dg_conformance_options options = {any_length(d, 0, 0.05), chance(d, 3), chance(d, 3),
                                      chance(d, 3)};
    dg_status status = EXPLAINED(dg_conformance_check_with(
        s->frame.scene, &d->space, OR_NULL(d, &options), &report, &s->error));
    CHECK_AT_MOST(report.unsafe_count, report.fault_count);
    return status;
}

// The world's sweep stands in for a box trace too: it is a wrong one, but well formed.
CALL(query_engine) {
    const dg_scene *world = dg_world_scene(s->world);
    dg_engine engine = {.user = world->user};
    if (!chance(d, 4)) engine.ray = world->segment;
    if (chance(d, 2)) engine.overlap = world->overlap;
    if (chance(d, engine.overlap ? 2 : 16)) engine.sweep = world->sweep;
    if (chance(d, engine.overlap ? 16 : 2)) engine.box_trace = world->sweep;
    engine.sweep_error = any_length(d, 0, 0.3);
    engine.space = rarely(d) ? any_space(d) : d->space;
    dg_scene scene;
    dg_status status = EXPLAINED(dg_scene_from_engine(OR_NULL(d, &engine), &scene, &s->error));
    if (status != DG_OK) return status;
    dg_query query = {any_place(d), any_place(d), any_length(d, 0, 2), any_filter(d)};
    dg_hit hits[2] = {0};
    check_answer(scene.sweep(scene.user, &query, &hits[0]), &hits[0]);
    query.to = query.from;
    check_answer(scene.overlap(scene.user, &query, &hits[1]), &hits[1]);
    return DG_OK;
}

const call WORLD_CALLS[] = {
    ROW(add_solid),         ROW(add_mesh),          ROW(change_body),  ROW(query_world),
    ROW(check_conformance), ROW(check_some_shapes), ROW(query_engine), {0}};
