// The callbacks of a scene over an engine, and the checked calls that they make to it.
#include "scene/engine.h"

static bool is_engine_answer(dg_engine_job *job, dg_query_result result, bool hit_is_sound) {
    if (result == DG_QUERY_CLEAR || result == DG_QUERY_STARTED_OVERLAPPING ||
        (result == DG_QUERY_HIT && hit_is_sound))
        return true;
    bool may_pass = result == DG_QUERY_UNAVAILABLE || result == DG_QUERY_TRUNCATED;
    job->failure = may_pass ? result : DG_QUERY_INVALID;
    return false;
}

dg_engine_hit dg_engine_cast(dg_engine_job *job, dg_query_fn cast, vec3 from, vec3 direction,
                             double length, double radius) {
    dg_engine_hit clear = {.result = DG_QUERY_CLEAR, .distance = length};
    if (job->failure != DG_QUERY_CLEAR) return clear;
    dg_query query = {from, vec3_along(from, direction, length), (float)radius, job->filter};
    dg_hit hit = {0};
    dg_query_result result = cast(job->engine->user, &query, &hit);
    vec3 normal = vec3_widen(hit.normal);
    if (!is_engine_answer(job, result, dg_within(hit.fraction, 0, 1) && vec3_is_valid(normal)) ||
        result == DG_QUERY_CLEAR)
        return clear;
    if (result != DG_QUERY_HIT) return (dg_engine_hit){.result = result, .body = hit.body};

    // Many engines give a triangle's own normal, from whichever side it is met.
    if (vec3_dot(normal, direction) > 0) normal = vec3_scale(normal, -1);
    double distance = length * hit.fraction;
    return (dg_engine_hit){result, distance, vec3_along(from, direction, distance),
                           vec3_direction(normal, vec3_scale(direction, -1)), hit.body};
}

dg_engine_hit dg_engine_ray(dg_engine_job *job, vec3 from, vec3 direction, double length) {
    const dg_engine *engine = job->engine;
    if (engine->ray && length == 0) return (dg_engine_hit){.result = DG_QUERY_CLEAR};
    return dg_engine_cast(job, engine->ray ? engine->ray : engine->box_trace, from, direction,
                          length, 0);
}

dg_engine_hit dg_engine_overlap(dg_engine_job *job, vec3 centre, double radius) {
    dg_engine_hit clear = {.result = DG_QUERY_CLEAR, .distance = radius};
    if (job->failure != DG_QUERY_CLEAR) return clear;
    dg_query query = {centre, centre, (float)radius, job->filter};
    dg_hit hit = {0};
    dg_query_result result = job->engine->overlap(job->engine->user, &query, &hit);
    vec3 normal = vec3_widen(hit.normal);
    bool is_sound = dg_within(hit.depth, 0, DG_MAX_COORDINATE) && vec3_is_valid(hit.point) &&
                    vec3_is_valid(normal);
    if (!is_engine_answer(job, result, is_sound) || result == DG_QUERY_CLEAR) return clear;
    if (result != DG_QUERY_HIT)
        return (dg_engine_hit){DG_QUERY_HIT, 0, centre, job->host.up, hit.body};
    return (dg_engine_hit){result, (double)query.radius - hit.depth, hit.point,
                           vec3_direction(normal, job->host.up), hit.body};
}

dg_engine_hit dg_engine_way_out(dg_engine_job *job, uint64_t body) {
    // Metres from which to look back. The nearer ones find a thin wall before its neighbours.
    static const double REACHES[] = {0.1, 0.4, 1.6, 6.4};
    const vec3 axes[] = {job->host.up, job->host.right, job->host.back};
    double reach = 0;
    dg_engine_hit best = {.result = DG_QUERY_CLEAR};
    for (size_t i = 0; i < sizeof REACHES / sizeof *REACHES && best.result != DG_QUERY_HIT; i++) {
        reach = dg_length_out(&job->host, REACHES[i]);
        for (int side = 0; side < 6; side++) {
            vec3 inwards = vec3_scale(axes[side / 2], side % 2 ? 1 : -1);
            dg_engine_hit face =
                dg_engine_ray(job, vec3_along(job->from, inwards, -reach), inwards, reach);
            if (face.result != DG_QUERY_HIT) continue;
            face.distance = vec3_dot(vec3_sub(job->from, face.point), face.normal);
            if (best.result != DG_QUERY_HIT || face.distance > best.distance) best = face;
        }
    }
    if (best.result != DG_QUERY_HIT)
        best = (dg_engine_hit){DG_QUERY_HIT, -reach, .normal = job->host.up, .body = body};
    best.point = vec3_along(job->from, best.normal, -best.distance);
    return best;
}

static bool start_engine_job(dg_engine_job *job, const dg_engine *engine, const dg_query *query) {
    if (!vec3_is_valid(query->from) || !vec3_is_valid(query->to) ||
        !dg_within(query->radius, 0, DG_MAX_COORDINATE))
        return false;
    *job = (dg_engine_job){
        .engine = engine,
        .filter = query->filter,
        .from = query->from,
        .length = vec3_distance(query->from, query->to),
        .radius = query->radius,
        .failure = DG_QUERY_CLEAR,
    };
    const dg_space *space = dg_space_is_stated(&engine->space) ? &engine->space : NULL;
    if (dg_converter_init(&job->host, space) != DG_OK) return false;
    job->direction = vec3_direction(vec3_sub(query->to, query->from), vec3_scale(job->host.up, -1));
    return true;
}

static dg_query_result finish_engine_job(const dg_engine_job *job, const dg_engine_hit *found,
                                         dg_hit *hit) {
    if (job->failure != DG_QUERY_CLEAR) return job->failure;
    if (found->result != DG_QUERY_CLEAR)
        *hit = (dg_hit){found->point, vec3_narrow(found->normal), .body = found->body};
    return found->result;
}

static dg_engine_hit sweep_engine(dg_engine_job *job) {
    const dg_engine *engine = job->engine;
    if (job->radius == 0 && (engine->ray || engine->box_trace))
        return dg_engine_ray(job, job->from, job->direction, job->length);
    if (engine->overlap) return dg_sweep_with_overlaps(job);
    return engine->box_trace ? dg_sweep_with_boxes(job) : dg_sweep_with_rays(job);
}

static dg_query_result engine_scene_sweep(void *user, const dg_query *query, dg_hit *hit) {
    dg_engine_job job;
    if (!start_engine_job(&job, user, query)) return DG_QUERY_INVALID;
    dg_engine_hit found = sweep_engine(&job);
    dg_query_result result = finish_engine_job(&job, &found, hit);
    if (result == DG_QUERY_HIT && job.length > 0)
        hit->fraction = (float)dg_clamp(found.distance / job.length, 0, 1);
    return result;
}

static dg_query_result engine_scene_overlap(void *user, const dg_query *query, dg_hit *hit) {
    dg_engine_job job;
    if (!start_engine_job(&job, user, query)) return DG_QUERY_INVALID;
    dg_engine_hit found = job.engine->overlap     ? dg_engine_overlap(&job, job.from, job.radius)
                          : job.engine->box_trace ? dg_overlap_with_boxes(&job)
                                                  : dg_overlap_with_rays(&job);
    dg_query_result result = finish_engine_job(&job, &found, hit);
    if (result == DG_QUERY_HIT) hit->depth = (float)dg_max(job.radius - found.distance, 0);
    return result;
}

static bool need_engine_queries(const dg_engine *engine) {
    return dg_need(engine->ray || engine->sweep || engine->box_trace, "engine",
                   " must have a ray, a sweep or a box_trace") &&
           dg_need(engine->overlap || !engine->sweep, "engine.sweep",
                   " needs an overlap to correct it; without one, give only the ray") &&
           dg_need(!engine->overlap || !engine->box_trace, "engine.box_trace",
                   " cannot go with an overlap, since a cube and a sphere would disagree");
}

dg_status dg_scene_from_engine(const dg_engine *engine, dg_scene *out, dg_error *error) {
    if (!DG_GIVEN(engine, out) || !need_engine_queries(engine) ||
        !dg_need_size("engine.sweep_error", engine->sweep_error))
        return dg_end_call(error, DG_ERROR_ARGUMENT);
    dg_converter host;
    dg_space space = dg_space_is_stated(&engine->space) ? engine->space : dg_space_default();
    if (dg_converter_init(&host, &space) != DG_OK) return dg_end_call(error, DG_ERROR_ARGUMENT);
    // A scene's `user` is not const, but nothing is written through this one.
    union {
        const dg_engine *engine;
        void *user;
    } borrowed = {engine};
    *out = (dg_scene){.sweep = engine_scene_sweep,
                      .overlap = engine_scene_overlap,
                      .user = borrowed.user,
                      .space = space};
    return DG_OK;
}
