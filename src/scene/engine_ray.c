// An engine that has only a ray. A few rays look for surfaces: side by side for a sweep, and from
// the centre for an overlap. Each hit gives a plane, and one more ray goes to where the sphere
// would first touch that plane. If the surface is there too, the answer is exact. If not, it ends
// on the way, and bisection finds its edge. What lies between the first rays goes unseen.
#include "scene/engine.h"

// The first rays of an overlap, the planes that are followed up, and the rays that find an edge.
enum { MOST_FEELERS = 18, FOLLOWED_PLANES = 4, EDGE_BISECTIONS = 5 };

// An overlap's rays are this many radii long, so that a square corner that touches the sphere is
// wider than the 45 degrees between two of them.
static const double SPOKE_RADII = 2.5;

// A sweep of up to this many radii, as a shake's is, has its end looked at all round. No later
// overlap checks a shake, and an edge along the path can lie between two of the sweep's rays.
static const double SHORT_SWEEP_RADII = 6;

// In radii: a hit that is this near to a plane is on it, and a gain this small is not worth a ray.
static const double SAME_PLANE = 0.004;

/// A ray, and what it tells of the sphere.
typedef struct ray_feeler {
    /// For a sweep, its offset across the path; for an overlap, its direction.
    vec3 aim;
    dg_engine_hit hit;
    /// How far the sphere gets before it meets the hit's point, or how far that is from the centre.
    double room;
} ray_feeler;

typedef struct ray_search {
    dg_engine_job *job;
    bool sweeps;
    ray_feeler best;
    /// A ray started inside this body.
    bool is_inside;
    uint64_t inside;
} ray_search;

static vec3 feeler_origin(const ray_search *search, vec3 aim) {
    return search->sweeps ? vec3_add(search->job->from, aim) : search->job->from;
}

static vec3 feeler_direction(const ray_search *search, vec3 aim) {
    return search->sweeps ? search->job->direction : vec3_direction(aim, search->job->direction);
}

// How far the sphere's front is ahead of its centre, on a ray.
static double bulge_at(const ray_search *search, vec3 aim) {
    double radius = search->job->radius;
    return search->sweeps ? sqrt(dg_max(radius * radius - vec3_dot(aim, aim), 0)) : 0;
}

static ray_feeler cast_feeler(ray_search *search, vec3 aim) {
    dg_engine_job *job = search->job;
    double length =
        search->sweeps ? job->length + SPOKE_RADII * job->radius : SPOKE_RADII * job->radius;
    dg_engine_hit hit =
        dg_engine_ray(job, feeler_origin(search, aim), feeler_direction(search, aim), length);
    if (hit.result == DG_QUERY_STARTED_OVERLAPPING) {
        search->is_inside = true;
        search->inside = hit.body;
    }
    ray_feeler feeler = {aim, hit, HUGE_VAL};
    if (hit.result == DG_QUERY_HIT) feeler.room = hit.distance - bulge_at(search, aim);
    if (feeler.room < search->best.room) search->best = feeler;
    return feeler;
}

// What a ray would find if the plane of a hit went on for ever.
static ray_feeler feel_plane(const ray_search *search, const dg_engine_hit *plane, vec3 aim) {
    vec3 origin = feeler_origin(search, aim), direction = feeler_direction(search, aim);
    double closing = dg_max(-vec3_dot(plane->normal, direction), 1e-9);
    dg_engine_hit hit = *plane;
    hit.distance = vec3_dot(vec3_sub(origin, plane->point), plane->normal) / closing;
    hit.point = vec3_along(origin, direction, hit.distance);
    return (ray_feeler){aim, hit, hit.distance - bulge_at(search, aim)};
}

// The ray through the place where the sphere first touches a plane.
static vec3 aim_at_plane(const ray_search *search, vec3 normal) {
    const dg_engine_job *job = search->job;
    return search->sweeps ? vec3_scale(vec3_across(normal, job->direction), -job->radius)
                          : vec3_scale(normal, -1);
}

static bool reaches_plane(ray_search *search, const dg_engine_hit *plane, vec3 aim) {
    dg_engine_hit hit = cast_feeler(search, aim).hit;
    return hit.result == DG_QUERY_HIT &&
           vec3_dot(vec3_sub(hit.point, plane->point), plane->normal) >
               -SAME_PLANE * search->job->radius;
}

static void follow_plane(ray_search *search, const ray_feeler *start) {
    vec3 on = start->aim, off = aim_at_plane(search, start->hit.normal);
    if (reaches_plane(search, &start->hit, off)) return;
    for (int i = 0; i < EDGE_BISECTIONS; i++) {
        vec3 middle = vec3_lerp(on, off, 0.5);
        *(reaches_plane(search, &start->hit, middle) ? &on : &off) = middle;
    }
    // The edge is between the last two rays, and the one that missed is the safer guess.
    ray_feeler edge = feel_plane(search, &start->hit, off);
    if (edge.room < search->best.room) search->best = edge;
}

// Follows up the nearest hits whose planes could leave less room than `enough`, and than the best.
static void search_with_rays(ray_search *search, const vec3 *aims, int count, double enough) {
    ray_feeler feelers[MOST_FEELERS];
    search->best.room = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        feelers[i] = cast_feeler(search, aims[i]);
        if (search->is_inside) return;
    }
    for (int followed = 0; followed < FOLLOWED_PLANES; followed++) {
        double to_beat = dg_min(enough, search->best.room - SAME_PLANE * search->job->radius);
        ray_feeler *next = NULL;
        for (ray_feeler *feeler = feelers; feeler < feelers + count; feeler++) {
            if (feeler->room >= (next ? next->room : HUGE_VAL)) continue;
            vec3 aim = aim_at_plane(search, feeler->hit.normal);
            if (feel_plane(search, &feeler->hit, aim).room < to_beat) next = feeler;
        }
        if (!next) return;
        follow_plane(search, next);
        next->room = HUGE_VAL;
    }
}

// One ray down the middle and eight round the rim. Two of those are level with it, and two above
// and below, since that is where most of a level's edges are met.
static dg_engine_hit sweep_side_by_side(dg_engine_job *job) {
    vec3 side = vec3_direction(vec3_cross(job->direction, job->host.up), job->host.right);
    vec3 above = vec3_cross(side, job->direction);
    vec3 aims[9] = {VEC3_ZERO};
    int count = 1;
    for (int i = 0; i < 9; i++) {
        int x = i % 3 - 1, y = i / 3 - 1;
        if (x == 0 && y == 0) continue;
        vec3 way = vec3_along(vec3_scale(side, x), above, y);
        aims[count++] = vec3_scale(way, job->radius / vec3_length(way));
    }
    ray_search search = {.job = job, .sweeps = true};
    search_with_rays(&search, aims, count, job->length);

    dg_engine_hit hit = search.best.hit;
    if (search.is_inside || search.best.room < 0)
        return (dg_engine_hit){.result = DG_QUERY_STARTED_OVERLAPPING,
                               .body = search.is_inside ? search.inside : hit.body};
    if (search.best.room > job->length) return (dg_engine_hit){.result = DG_QUERY_CLEAR};
    hit.distance = search.best.room;
    vec3 centre = vec3_along(job->from, job->direction, hit.distance);
    hit.normal = vec3_direction(vec3_sub(centre, hit.point), hit.normal);
    return hit;
}

// Along the axes, and half way between each two.
static dg_engine_hit overlap_with_spokes(dg_engine_job *job) {
    vec3 aims[MOST_FEELERS];
    int count = 0;
    for (int i = 0; i < 27; i++) {
        int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        int square = x * x + y * y + z * z;
        if (square == 1 || square == 2)
            aims[count++] = vec3_scale((vec3){x, y, z}, 1 / sqrt(square));
    }
    ray_search search = {.job = job};
    search_with_rays(&search, aims, count, job->radius);

    if (search.is_inside)
        return (dg_engine_hit){.result = DG_QUERY_STARTED_OVERLAPPING, .body = search.inside};
    if (search.best.room >= job->radius) return (dg_engine_hit){.result = DG_QUERY_CLEAR};
    dg_engine_hit hit = search.best.hit;
    hit.normal = vec3_direction(vec3_sub(job->from, hit.point), hit.normal);
    return hit;
}

dg_engine_hit dg_overlap_with_rays(dg_engine_job *job) {
    dg_engine_hit hit = overlap_with_spokes(job);
    return hit.result == DG_QUERY_STARTED_OVERLAPPING ? dg_engine_way_out(job, hit.body) : hit;
}

dg_engine_hit dg_sweep_with_rays(dg_engine_job *job) {
    dg_engine_hit hit = sweep_side_by_side(job);
    if (hit.result == DG_QUERY_STARTED_OVERLAPPING || job->engine->overlap ||
        job->length > SHORT_SWEEP_RADII * job->radius)
        return hit;
    double reached = hit.result == DG_QUERY_HIT ? hit.distance : job->length;
    dg_engine_job end = *job;
    end.from = vec3_along(job->from, job->direction, reached);
    dg_engine_hit near = overlap_with_spokes(&end);
    job->failure = end.failure;
    double depth = job->radius - near.distance;
    if (near.result == DG_QUERY_CLEAR || depth < SAME_PLANE * job->radius) return hit;

    // Back to where the sphere leaves the contact's plane, and so anything convex behind it.
    double closing = -vec3_dot(near.normal, job->direction);
    if (reached == 0)
        return (dg_engine_hit){.result = DG_QUERY_STARTED_OVERLAPPING, .body = near.body};
    near.result = DG_QUERY_HIT;
    near.distance = closing * reached > depth ? reached - depth / closing : 0;
    vec3 centre = vec3_along(job->from, job->direction, near.distance);
    near.point = vec3_along(centre, near.normal, -job->radius);
    return near;
}
