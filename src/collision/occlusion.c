// Measuring what is seen of the subject, and fading what hides it.
#include "collision/reaim.h"
#include "collision/visibility.h"

static dg_occluder *find_occluder(dg_occluders *occluders, uint64_t body) {
    for (uint32_t i = 0; i < occluders->count; i++) {
        if (occluders->list[i].body == body) return &occluders->list[i];
    }
    return NULL;
}

// When the list is full, an occluder that is only fading back gives up its place.
static dg_occluder *find_or_add_occluder(dg_occluders *occluders, uint64_t body) {
    dg_occluder *slot = find_occluder(occluders, body);
    if (slot) return slot;
    if (occluders->count < DG_MAX_OCCLUDERS) {
        slot = &occluders->list[occluders->count++];
    } else {
        for (dg_occluder *o = occluders->list; o < occluders->list + occluders->count; o++) {
            if (o->coverage == 0 && (!slot || o->fade < slot->fade)) slot = o;
        }
    }
    if (slot) *slot = (dg_occluder){.body = body};
    return slot;
}

// With `found`, it looks again past each occluder, since those behind it need fading too.
static dg_query_result look_at_point(dg_scene_query *scene_query, dg_query_purpose purpose,
                                     vec3 eye, vec3 point, double share, dg_occluders *found) {
    uint32_t ignored = scene_query->filter.ignore_count;
    dg_contact contact = dg_probe_between(scene_query, purpose, eye, point, 0);
    dg_query_result first = contact.result;
    for (int depth = 0; found && dg_is_blocked(&contact); depth++) {
        dg_occluder *occluder = find_or_add_occluder(found, contact.body);
        if (occluder) occluder->coverage = (float)dg_min(occluder->coverage + share, 1);
        if (depth == DG_SPARE_IGNORES) break;
        scene_query->ignored[scene_query->filter.ignore_count++] = contact.body;
        contact = dg_probe_between(scene_query, purpose, eye, point, 0);
    }
    scene_query->filter.ignore_count = ignored;
    return first;
}

quat dg_view_from(const dg_visibility_job *job, vec3 eye) {
    const dg_solver *solver = job->solver;
    return dg_reaim(job->shot, eye, solver->pivot_shift, solver->def->collision.reaim);
}

double dg_visible_share(const dg_visibility_job *job, dg_query_purpose purpose, vec3 eye,
                        dg_occluders *found) {
    // The pivot, and four points that stand for the rest of a disc of radius 1 that faces the eye.
    static const dg_weighted_point DISC[] = {{{0, 0, 0}, 1},
                                             {{-0.75f, 0, 0}, 1},
                                             {{0.75f, 0, 0}, 1},
                                             {{0, 0.75f, 0}, 1},
                                             {{0, -0.75f, 0}, 1}};
    const dg_visibility_def *def = &job->solver->def->visibility;
    const dg_shot *shot = job->shot;
    dg_scene_query *scene_query = job->scene_query;
    const dg_weighted_point *points = def->points.points;
    uint32_t count = def->points.count;
    double total = 0;
    for (uint32_t i = 0; i < count; i++) total += points[i].weight;
    bool is_disc = total == 0;
    if (is_disc) {
        points = DISC;
        total = count = shot->subject_radius > 0 ? sizeof DISC / sizeof *DISC : 1;
    }
    bool is_parallel = shot->lens.projection == DG_PROJECTION_ORTHOGRAPHIC;
    quat view = is_disc || is_parallel ? dg_view_from(job, eye) : shot->rotation;
    vec3 back = quat_back(view);

    scene_query->filter.mask = def->mask;
    double hidden = 0;
    for (const dg_weighted_point *p = points; p < points + count; p++) {
        if (p->weight == 0) continue;
        vec3 offset = quat_rotate(is_disc ? view : shot->subject_rotation, vec3_widen(p->offset));
        vec3 point = vec3_along(shot->subject, offset, is_disc ? shot->subject_radius : 1);
        vec3 from = is_parallel ? vec3_add(eye, vec3_across(vec3_sub(point, eye), back)) : eye;
        dg_query_result result =
            look_at_point(scene_query, purpose, from, point, p->weight / total, found);
        if (result == DG_QUERY_CLEAR) continue;
        if (result != DG_QUERY_HIT && result != DG_QUERY_STARTED_OVERLAPPING) return -1;
        hidden += p->weight;
    }
    return 1 - hidden / total;
}

static double share_of_time(double dt, double duration) { return duration > 0 ? dt / duration : 1; }

void dg_fade_occluders(dg_occluders *fading, const dg_occluders *found, const dg_fade_def *def,
                       double dt) {
    for (uint32_t i = 0; i < fading->count; i++) fading->list[i].coverage = 0;
    // Those that are still there come first, so that none of them loses its place to a new one.
    for (int adding = 0; adding < 2; adding++) {
        for (const dg_occluder *f = found->list; f < found->list + found->count; f++) {
            dg_occluder *slot =
                adding ? find_or_add_occluder(fading, f->body) : find_occluder(fading, f->body);
            if (slot) slot->coverage = f->coverage;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fading->count; i++) {
        dg_occluder occluder = fading->list[i];
        double step = occluder.coverage > 0 ? share_of_time(dt, def->occluder_out_time)
                                            : -share_of_time(dt, def->occluder_in_time);
        occluder.fade = (float)dg_clamp(occluder.fade + step, 0, 1);
        if (occluder.coverage > 0 || occluder.fade > 0) fading->list[kept++] = occluder;
    }
    fading->count = kept;
}
