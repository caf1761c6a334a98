#include "scene/scene_query.h"

#include "base/linked.h"

// Safety does not depend on these, so they may go unanswered.
static bool is_optional(dg_query_purpose purpose) {
    const uint32_t optional =
        1 << DG_PURPOSE_TRAVEL | 1 << DG_PURPOSE_ANTICIPATION | 1 << DG_PURPOSE_STEERING |
        1 << DG_PURPOSE_BEND | 1 << DG_PURPOSE_AIM_POINT | 1 << DG_PURPOSE_LADDER |
        1 << DG_PURPOSE_APERTURE | 1 << DG_PURPOSE_DETOUR | 1 << DG_PURPOSE_VISIBILITY |
        1 << DG_PURPOSE_VIEWPOINT | 1 << DG_PURPOSE_FRAMING;
    return optional >> purpose & 1;
}

static bool take_from_budget(dg_scene_query *scene_query, dg_query_purpose purpose) {
    if (scene_query->problem) return false;
    if (is_optional(purpose)) {
        if (scene_query->optional_left == 0 || dg_queries_left(scene_query) == 0) {
            scene_query->skipped = true;
            return false;
        }
        scene_query->optional_left--;
    } else if (dg_queries_left(scene_query) == 0) {
        scene_query->problem = "safety ran out of queries; raise the director's query_budget";
        return false;
    }
    scene_query->used++;
    return true;
}

// Whether a sweep's contact lies at the sphere's own centre, where a ray or a box trace ends. A
// true one is a radius away. A sphere so small that a scene's error could explain it is let pass.
static bool is_hit_at_centre(const dg_converter *host, const dg_query *query, const dg_hit *hit) {
    vec3 off = vec3_sub(hit->point, vec3_lerp(query->from, query->to, hit->fraction));
    double slack = query->radius / 32;
    return vec3_dot(off, off) < slack * slack && hit->fraction > 0 &&
           dg_length_in(host, query->radius - slack) > DG_MAX_SCENE_TOLERANCE;
}

const char *dg_fault_in_hit(const dg_converter *host, dg_query_kind kind, const dg_query *query,
                            const dg_hit *hit) {
    if (!vec3_is_valid(hit->point) || !vec3_is_valid(vec3_widen(hit->normal))) {
        return "the scene gave a hit whose point or normal is not finite";
    }
    if (kind == DG_QUERY_KIND_OVERLAP) {
        bool valid = dg_within(hit->depth, 0, DG_MAX_COORDINATE);
        return valid ? NULL : "the scene gave an overlap whose depth is negative or not finite";
    }
    if (!dg_within(hit->fraction, 0, 1))
        return "the scene gave a hit whose fraction is outside [0, 1]";
    if (!is_hit_at_centre(host, query, hit)) return NULL;
    return "the scene's sweep gave a point at the sphere's centre, as a ray or a box trace does; "
           "give the contact on the surface, or make the scene with dg_scene_from_engine";
}

// A malformed answer fails even an optional query: a provider that gives one cannot be trusted.
static dg_query_result check_answer(dg_scene_query *scene_query, const dg_question *question,
                                    const dg_query *query, dg_query_result result,
                                    const dg_hit *hit) {
    switch (result) {
    case DG_QUERY_STARTED_OVERLAPPING: return result;
    case DG_QUERY_HIT:
        scene_query->problem = dg_fault_in_hit(scene_query->converter, question->kind, query, hit);
        return scene_query->problem ? DG_QUERY_INVALID : DG_QUERY_HIT;
    case DG_QUERY_UNAVAILABLE:
    case DG_QUERY_TRUNCATED:
        if (is_optional(question->purpose)) {
            scene_query->skipped = true;
        } else {
            scene_query->problem = result == DG_QUERY_TRUNCATED
                                       ? "the scene cut short a query that safety needs"
                                       : "the scene was unavailable for a query that safety needs";
        }
        return result;
    default:
        scene_query->problem = "the scene called a query invalid, or gave an unknown result";
        return DG_QUERY_INVALID;
    }
}

static void record_query(dg_record_ring *ring, const dg_question *question, const dg_query *query,
                         dg_query_result result, const dg_hit *hit) {
    dg_query_record asked = {
        .kind = question->kind,
        .purpose = question->purpose,
        .from = query->from,
        .to = query->to,
        .radius = query->radius,
        .mask = query->filter.mask,
        .result = result,
        .hit = *hit,
    };
    dg_ring_add_query(ring, &asked);
}

// Most scenes give a unit vector in floats. One step of Newton's method finishes that, sooner than
// a root and a division would.
static vec3 unit_normal(vec3 normal, vec3 travel) {
    double excess = vec3_dot(normal, normal) - 1;
    if (fabs(excess) < 2e-7) return vec3_scale(normal, 1 - excess / 2);
    return vec3_direction(normal, vec3_scale(travel, -1));
}

dg_contact dg_ask_scene(dg_scene_query *scene_query, const dg_question *question) {
    double length = question->length;
    if (!scene_query->filter.mask)
        return (dg_contact){.result = DG_QUERY_CLEAR, .distance = length};
    if (!take_from_budget(scene_query, question->purpose)) {
        return (dg_contact){.result = DG_QUERY_UNAVAILABLE};
    }

    const dg_scene *scene = scene_query->scene;
    const dg_converter *space = scene_query->converter;
    dg_query query = {
        .from = dg_point_out(space, question->from),
        .to = dg_point_out(space, vec3_along(question->from, question->direction, length)),
        .radius = (float)dg_length_out(space, question->radius),
        .filter = scene_query->filter,
    };
    dg_hit hit = {0};
    dg_query_result result = dg_scene_callback(scene, question->kind)(scene->user, &query, &hit);
    if (scene_query->screen)
        result =
            scene_query->screen(scene_query->screen_user, question->kind, &query, result, &hit);
    if (result != DG_QUERY_CLEAR)
        result = check_answer(scene_query, question, &query, result, &hit);
    if (DG_LINKS(records) && scene_query->ring)
        record_query(scene_query->ring, question, &query, result, &hit);

    if (result != DG_QUERY_HIT) {
        return (dg_contact){
            .result = result, .distance = result == DG_QUERY_CLEAR ? length : 0, .body = hit.body};
    }
    bool overlap = question->kind == DG_QUERY_KIND_OVERLAP;
    return (dg_contact){
        .result = result,
        .distance = overlap ? 0 : length * hit.fraction,
        .depth = overlap ? dg_length_in(space, hit.depth) : 0,
        .point = dg_point_in(space, hit.point),
        .normal = unit_normal(dg_direction_in(space, vec3_widen(hit.normal)), question->direction),
        .body = hit.body,
    };
}

double dg_probe_policy(dg_scene_query *scene_query, const dg_scene *scene, vec3 pivot, vec3 eye,
                       double guard_radius) {
    if (!scene_query->filter.mask || !take_from_budget(scene_query, DG_PURPOSE_POLICY)) return 1;

    const dg_converter *space = scene_query->converter;
    vec3 boom = vec3_sub(eye, pivot);
    dg_distance_query query = {
        .pivot = dg_point_out(space, pivot),
        .direction = vec3_narrow(dg_direction_out(space, vec3_direction(boom, VEC3_BACK))),
        .requested = (float)dg_length_out(space, vec3_length(boom)),
        .guard_radius = (float)dg_length_out(space, guard_radius),
        .filter = scene_query->filter,
    };
    float answer = scene->distance_policy(scene->policy_user, &query);
    double share = isnan(answer) ? 1 : dg_clamp((double)answer / query.requested, 0, 1);
    dg_query_record asked = {
        .kind = DG_QUERY_KIND_POLICY,
        .purpose = DG_PURPOSE_POLICY,
        .from = query.pivot,
        .to = dg_point_out(space, eye),
        .radius = query.guard_radius,
        .mask = query.filter.mask,
        .result = share < 1 ? DG_QUERY_HIT : DG_QUERY_CLEAR,
        .hit = {.fraction = (float)share, .depth = answer},
    };
    if (isnan(answer)) {
        asked.result = DG_QUERY_INVALID;
        scene_query->problem = "the scene's distance policy gave a NaN";
    }
    if (DG_LINKS(records) && scene_query->ring) dg_ring_add_query(scene_query->ring, &asked);
    return share;
}
