// An engine whose overlap is exact and whose sweep is not. The sweep only says which stretches of
// the path may be skipped. Along the rest the sphere is walked, with an overlap at each step that
// is a little too large, and so measures the gap. Wherever it ends, an overlap has looked.
#include "scene/engine.h"

// Each is an overlap, and perhaps a skip. When they run out, the sphere stays where it was free.
enum { WALK_STEPS = 20 };

// In metres: the gap that counts as contact, the most that a corner may reach into the path between
// two steps, the furthest that an overlap looks beyond the sphere, and the radius used for a ray.
static const double WALK_CONTACT = 1e-4, WALK_SAG = 0.004, WALK_LOOK = 0.3, WALK_THINNEST = 1e-3;

typedef struct sphere_walk {
    dg_engine_job *job;
    double radius, contact, sag;
    /// The furthest place along the path that was found free, and what is nearest to it.
    double free;
    dg_engine_hit beside;
    /// The nearest place that was found blocked, and the end of the stretch that is in doubt.
    double blocked, doubted;
} sphere_walk;

static dg_engine_hit measure_gap(const sphere_walk *walk, double place) {
    dg_engine_job *job = walk->job;
    double look = dg_min(job->length - place, dg_length_out(&job->host, WALK_LOOK));
    return dg_engine_overlap(job, vec3_along(job->from, job->direction, place),
                             walk->radius + look);
}

// Where the sphere would touch the plane of what it found: exact for a face, and for anything else
// that is convex, early. Infinite if it is not closing in.
static double place_of_contact(const sphere_walk *walk, double place, const dg_engine_hit *near) {
    double closing = -vec3_dot(near->normal, walk->job->direction);
    if (near->result == DG_QUERY_CLEAR || closing < 1e-6) return HUGE_VAL;
    return place + (near->distance - walk->radius) / closing;
}

// How far the rough sweep vouches for the path. It goes on past the end, in case it stops late.
static double skip_by_sweep(sphere_walk *walk) {
    dg_engine_job *job = walk->job;
    const dg_engine *engine = job->engine;
    vec3 start = vec3_along(job->from, job->direction, walk->free);
    double left = job->length - walk->free, error = engine->sweep_error;
    dg_engine_hit rough =
        dg_engine_cast(job, engine->sweep, start, job->direction, left + error, walk->radius);
    double skip = left;
    if (rough.result != DG_QUERY_CLEAR) {
        walk->doubted = walk->free + rough.distance + error;
        skip = rough.distance - error;
    }
    // A sweep that thinks it starts in a body passes through all of it, and that may be the level.
    if (engine->ray && skip > walk->beside.distance) {
        dg_engine_hit wall = dg_engine_ray(job, start, job->direction, skip);
        if (wall.result != DG_QUERY_CLEAR) {
            walk->doubted = HUGE_VAL;
            skip = wall.distance - walk->radius;
        }
    }
    return walk->free + skip;
}

static double skip_by_rays(sphere_walk *walk) {
    walk->doubted = HUGE_VAL;
    dg_engine_hit rays = dg_sweep_with_rays(walk->job);
    return rays.result == DG_QUERY_CLEAR ? walk->job->length : rays.distance;
}

// The free ball holds the sphere's path as far as `chord`, short of the sag. That is less than its
// radius, so the centre steps through nothing.
static double step_forwards(sphere_walk *walk) {
    double room = walk->beside.distance, core = walk->radius - walk->sag;
    double chord = sqrt(dg_max(room * room - core * core, 0));
    double next = dg_min(walk->free + chord, place_of_contact(walk, walk->free, &walk->beside));
    if (next >= walk->blocked) return (walk->free + walk->blocked) / 2;
    bool may_skip = walk->free >= walk->doubted && walk->blocked == HUGE_VAL && room > walk->radius;
    if (may_skip && next < walk->job->length)
        next = dg_max(next, walk->job->engine->sweep ? skip_by_sweep(walk) : skip_by_rays(walk));
    return dg_min(next, walk->job->length);
}

static double step_back(sphere_walk *walk, double place, const dg_engine_hit *near) {
    walk->blocked = place;
    double back = place_of_contact(walk, place, near);
    return back > walk->free && back < place ? back : (walk->free + place) / 2;
}

static dg_engine_hit stop_walk(const sphere_walk *walk, dg_engine_hit near) {
    const dg_engine_job *job = walk->job;
    if (near.result == DG_QUERY_CLEAR) near.normal = vec3_scale(job->direction, -1);
    vec3 centre = vec3_along(job->from, job->direction, walk->free);
    return (dg_engine_hit){DG_QUERY_HIT, walk->free, vec3_along(centre, near.normal, -walk->radius),
                           near.normal, near.body};
}

dg_engine_hit dg_sweep_with_overlaps(dg_engine_job *job) {
    const dg_converter *host = &job->host;
    double radius = job->radius > 0 ? job->radius : dg_length_out(host, WALK_THINNEST);
    sphere_walk walk = {
        .job = job,
        .radius = radius,
        .contact = dg_min(dg_length_out(host, WALK_CONTACT), radius / 8),
        .sag = dg_min(dg_length_out(host, WALK_SAG), radius / 8),
        .blocked = HUGE_VAL,
    };
    dg_engine_hit obstacle = {.result = DG_QUERY_CLEAR};
    double place = 0;
    for (int step = 0; step < WALK_STEPS; step++) {
        dg_engine_hit near = measure_gap(&walk, place);
        double gap = near.distance - radius;
        if (near.result == DG_QUERY_HIT && gap < (step ? -walk.contact : 0)) {
            if (step == 0)
                return (dg_engine_hit){.result = DG_QUERY_STARTED_OVERLAPPING, .body = near.body};
            obstacle = near;
            place = step_back(&walk, place, &near);
            continue;
        }
        walk.free = place;
        walk.beside = near;
        if (gap < walk.contact && place_of_contact(&walk, place, &near) < job->length)
            return stop_walk(&walk, near);
        if (walk.blocked - place < walk.contact) break;
        bool sees_the_end =
            near.result == DG_QUERY_CLEAR && gap >= job->length - place - walk.contact;
        if (place >= job->length || sees_the_end) return (dg_engine_hit){.result = DG_QUERY_CLEAR};
        place = step_forwards(&walk);
    }
    return stop_walk(&walk, obstacle.result == DG_QUERY_HIT ? obstacle : walk.beside);
}
