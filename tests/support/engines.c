#include "support/engines.h"

#include "support/random.h"

static const double SWEEP_ERROR = 0.15, TRACE_SKIN = 0.003;

static dg_query_result plain_ray(void *user, const dg_query *query, dg_hit *hit) {
    lesser_engine *engine = user;
    engine->calls++;
    if (query->radius != 0 || vec3_equal(query->from, query->to)) return DG_QUERY_INVALID;
    dg_query_result result = dg_world_segment(engine->world, query, hit);
    hit->point = VEC3_ZERO;
    return result;
}

static dg_query_result exact_overlap(void *user, const dg_query *query, dg_hit *hit) {
    lesser_engine *engine = user;
    engine->calls++;
    return dg_world_overlap(engine->world, query, hit);
}

static dg_query_result rough_sweep(void *user, const dg_query *query, dg_hit *hit) {
    lesser_engine *engine = user;
    engine->calls++;
    double length = vec3_distance(query->from, query->to);
    if (length == 0 || query->radius == 0) return DG_QUERY_INVALID;
    dg_hit exact = {0};
    if (dg_world_sweep(engine->world, query, &exact) != DG_QUERY_HIT) return DG_QUERY_CLEAR;
    // The same query has the same error.
    rng r = {(uint64_t)(exact.fraction * 0x1p40)};
    double fraction = exact.fraction + random_between(&r, -SWEEP_ERROR, SWEEP_ERROR) / length;
    hit->fraction = (float)fmax(fraction, 0);
    return fraction < 1 ? DG_QUERY_HIT : DG_QUERY_CLEAR;
}

/// The part of a trace that is behind all the planes so far.
typedef struct clipped_trace {
    double enter, leave, stop;
    vec3 normal;
    bool starts_outside;
} clipped_trace;

static void clip_to_plane(clipped_trace *trace, const brush *b, const dg_query *query,
                          vec3 normal) {
    double offset = -HUGE_VAL;
    for (int i = 0; i < b->corner_count; i++)
        offset = fmax(offset, vec3_dot(b->corners[i], normal));
    offset += query->radius * (fabs(normal.x) + fabs(normal.y) + fabs(normal.z));
    double start = vec3_dot(query->from, normal) - offset,
           end = vec3_dot(query->to, normal) - offset;
    trace->starts_outside |= start > 0;
    if (start > 0 && end > 0) {
        trace->leave = -1;
    } else if (start > 0 && start / (start - end) > trace->enter) {
        trace->enter = start / (start - end);
        trace->stop = fmax((start - TRACE_SKIN) / (start - end), 0);
        trace->normal = normal;
    } else if (end > 0) {
        trace->leave = fmin(trace->leave, start / (start - end));
    }
}

static void clip_to_axis(clipped_trace *trace, const brush *b, const dg_query *query, vec3 axis) {
    double length = vec3_length(axis);
    if (length < 1e-9 || trace->enter > trace->leave + 1e-12) return;
    clip_to_plane(trace, b, query, vec3_scale(axis, 1 / length));
    clip_to_plane(trace, b, query, vec3_scale(axis, -1 / length));
}

// By separating axes, which are a brush's faces and the bevels that a map compiler adds.
static clipped_trace clip_to_brush(const brush *b, const dg_query *query) {
    static const vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    clipped_trace trace = {.leave = 1};
    for (int i = 0; i < b->face_count; i++) clip_to_axis(&trace, b, query, b->faces[i]);
    for (int i = 0; i < 3; i++) clip_to_axis(&trace, b, query, axes[i]);
    for (int i = 0; i < 9; i++)
        clip_to_axis(&trace, b, query, vec3_cross(b->edges[i / 3], axes[i % 3]));
    return trace;
}

static dg_query_result box_trace(void *user, const dg_query *query, dg_hit *hit) {
    lesser_engine *engine = user;
    engine->calls++;
    const brush *brushes = NULL;
    uint32_t count = engine->list_brushes(engine->brush_user, query, &brushes);
    double first = 1;
    for (uint32_t i = 0; i < count; i++) {
        clipped_trace trace = clip_to_brush(&brushes[i], query);
        if (!trace.starts_outside) {
            *hit = (dg_hit){.point = query->to, .fraction = 1, .body = brushes[i].body};
            return DG_QUERY_STARTED_OVERLAPPING;
        }
        if (trace.enter > trace.leave + 1e-12 || trace.stop >= first) continue;
        first = trace.stop;
        *hit = (dg_hit){vec3_lerp(query->from, query->to, first), vec3_narrow(trace.normal),
                        (float)first, .body = brushes[i].body};
    }
    return first < 1 ? DG_QUERY_HIT : DG_QUERY_CLEAR;
}

void lesser_engine_init(lesser_engine *engine, engine_kind kind, const dg_world *world) {
    const dg_engine kinds[] = {
        [ENGINE_ROUGH_SWEEP] = {.ray = plain_ray, .sweep = rough_sweep, .overlap = exact_overlap},
        [ENGINE_ROUGH_SWEEP_NO_RAY] = {.sweep = rough_sweep, .overlap = exact_overlap},
        [ENGINE_BOX_TRACE] = {.box_trace = box_trace},
        [ENGINE_RAY] = {.ray = plain_ray},
        [ENGINE_RAY_AND_OVERLAP] = {.ray = plain_ray, .overlap = exact_overlap},
    };
    *engine = (lesser_engine){.queries = kinds[kind], .world = world};
    engine->queries.user = engine;
    engine->queries.sweep_error = (float)SWEEP_ERROR;
}
