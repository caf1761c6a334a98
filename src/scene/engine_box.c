// An engine that traces boxes. Every sphere is taken for the cube that holds it, so all answers err
// on the safe side, and agree with one another: a radius is a half size throughout.
#include "scene/engine.h"

// The trace gives no contact, so this is the place on the face's plane that is nearest the centre.
static vec3 foot_of_cube(vec3 centre, vec3 normal, double half_size) {
    return vec3_along(centre, normal,
                      -half_size * (fabs(normal.x) + fabs(normal.y) + fabs(normal.z)));
}

static dg_engine_hit trace_cube(dg_engine_job *job, vec3 direction, double length,
                                double half_size) {
    dg_engine_hit hit =
        dg_engine_cast(job, job->engine->box_trace, job->from, direction, length, half_size);
    hit.point = foot_of_cube(hit.point, hit.normal, half_size);
    return hit;
}

dg_engine_hit dg_sweep_with_boxes(dg_engine_job *job) {
    return trace_cube(job, job->direction, job->length, job->radius);
}

// Eight copies of a free cube, moving out along its diagonals, fill a growing cube until that is
// twice the size. So the first to be stopped gives the largest cube that fits, and what stops it.
// It starts overlapping if the cube of `half_size` is not free.
static dg_engine_hit grow_cube(dg_engine_job *job, double half_size, dg_engine_hit blocked) {
    const double diagonal = sqrt(3);
    for (int corner = 0; corner < 8; corner++) {
        vec3 way = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        dg_engine_hit hit = trace_cube(job, vec3_scale(way, 1 / diagonal),
                                       (blocked.distance - half_size) * diagonal, half_size);
        if (hit.result == DG_QUERY_STARTED_OVERLAPPING) return hit;
        if (hit.result == DG_QUERY_CLEAR) continue;
        blocked = hit;
        blocked.distance = half_size + hit.distance / diagonal;
    }
    return blocked;
}

dg_engine_hit dg_overlap_with_boxes(dg_engine_job *job) {
    enum { HALVINGS = 4 };
    dg_engine_hit found = trace_cube(job, job->direction, 0, job->radius);
    if (found.result == DG_QUERY_CLEAR) return found;
    dg_engine_hit blocked = {DG_QUERY_HIT, job->radius, job->from, job->host.up, found.body};
    for (int i = 0; i <= HALVINGS; i++) {
        double half_size = i < HALVINGS ? blocked.distance / 2 : 0;
        found = grow_cube(job, half_size, blocked);
        if (found.result == DG_QUERY_HIT) {
            found.point = foot_of_cube(job->from, found.normal, found.distance);
            return found;
        }
        blocked.distance = half_size;
    }
    return dg_engine_way_out(job, found.body);
}
