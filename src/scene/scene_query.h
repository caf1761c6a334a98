// The core's only way to the scene. It converts each query to the host's space, counts it against
// the budget, records it, and checks the answer.
//
// A failure is sticky: after one, every query comes back unanswered without reaching the scene, so
// a solver runs to its end and its caller looks at `problem` once.
#ifndef DG_SCENE_SCENE_QUERY_H
#define DG_SCENE_SCENE_QUERY_H

#include "base/space.h"
#include "record/ring.h"

/// A solver may add this many bodies to the filter's list for a while.
enum { DG_SPARE_IGNORES = 3 };

/// Whether a scene, which may be NULL, has both of its required queries or is only a policy.
static inline bool dg_scene_is_whole(const dg_scene *scene) {
    if (!scene || (scene->sweep && scene->overlap)) return true;
    return scene->distance_policy && !scene->sweep && !scene->overlap && !scene->segment;
}

/// Checks a scene, which may be NULL, for a caller that works in `space`.
static inline bool dg_need_scene(const char *field, const dg_scene *scene, const dg_space *space) {
    if (!dg_scene_is_whole(scene))
        return dg_need(false, field, " must have both sweep and overlap");
    return !scene || dg_need_space_if_stated("space", &scene->space, "the camera's", space) ||
           dg_fault_in(field);
}

/// A whole scene if it has geometry to query, and otherwise NULL.
static inline const dg_scene *dg_geometry_of(const dg_scene *scene) {
    return scene && scene->sweep ? scene : NULL;
}

/// Takes a scene's answer, and gives the one that the solver may know. It may use the storage past
/// the end of the filter's list.
typedef dg_query_result (*dg_screen_fn)(void *user, dg_query_kind kind, const dg_query *query,
                                        dg_query_result result, dg_hit *hit);

typedef struct dg_scene_query {
    const dg_scene *scene;
    const dg_converter *converter;
    dg_filter filter;
    /// The storage of the filter's list.
    uint64_t *ignored;
    /// Optional. What it asks of the scene is neither counted nor recorded.
    dg_screen_fn screen;
    void *screen_user;
    /// NULL when nothing is recorded.
    dg_record_ring *ring;
    uint32_t used, budget;
    /// What optional queries may still take; the rest of the budget is safety's.
    uint32_t optional_left;
    /// An optional query went unanswered.
    bool skipped;
    /// Why the update must fail, or NULL.
    const char *problem;
} dg_scene_query;

/// DG_OK for no `problem`, and otherwise a failure that blames the scene.
static inline dg_status dg_scene_status(const char *problem) {
    if (!problem) return DG_OK;
    dg_fail(DG_ERROR_SCENE, problem);
    dg_name_field("scene");
    return DG_ERROR_SCENE;
}

/// Metres that the least exact scene may be out by.
#define DG_MAX_SCENE_TOLERANCE 0.05

/// What is malformed in a hit, or NULL. The query and the hit are in the host's space.
const char *dg_fault_in_hit(const dg_converter *host, dg_query_kind kind, const dg_query *query,
                            const dg_hit *hit);

/// A query, in the core's space.
typedef struct dg_question {
    dg_query_kind kind;
    dg_query_purpose purpose;
    vec3 from, direction;
    double length, radius;
} dg_question;

/// An answer, in the core's space.
typedef struct dg_contact {
    dg_query_result result;
    /// How far a sweep got: all the way only when clear, and nowhere unless clear or hit.
    double distance;
    /// How far an overlap must be pushed along `normal`.
    double depth;
    vec3 point, normal;
    uint64_t body;
} dg_contact;

static inline bool dg_is_clear(const dg_contact *contact) {
    return contact->result == DG_QUERY_CLEAR;
}
static inline bool dg_is_hit(const dg_contact *contact) { return contact->result == DG_QUERY_HIT; }

static inline bool dg_is_blocked(const dg_contact *contact) {
    return dg_is_hit(contact) || contact->result == DG_QUERY_STARTED_OVERLAPPING;
}

dg_contact dg_ask_scene(dg_scene_query *scene_query, const dg_question *question);

/// Along a unit direction. A radius of 0 is a segment.
static inline dg_contact dg_probe_sweep(dg_scene_query *scene_query, dg_query_purpose purpose,
                                        vec3 from, vec3 direction, double length, double radius) {
    dg_query_kind kind = radius > 0 ? DG_QUERY_KIND_SWEEP : DG_QUERY_KIND_SEGMENT;
    return dg_ask_scene(scene_query, &(dg_question){kind, purpose, vec3_copy(from),
                                                    vec3_copy(direction), length, radius});
}

static inline dg_contact dg_probe_between(dg_scene_query *scene_query, dg_query_purpose purpose,
                                          vec3 from, vec3 to, double radius) {
    vec3 direction = vec3_direction(vec3_sub(to, from), VEC3_BACK);
    return dg_probe_sweep(scene_query, purpose, from, direction, vec3_distance(from, to), radius);
}

static inline dg_contact dg_probe_overlap(dg_scene_query *scene_query, dg_query_purpose purpose,
                                          vec3 centre, double radius) {
    vec3 down = vec3_scale(VEC3_UP, -1);
    return dg_ask_scene(scene_query, &(dg_question){DG_QUERY_KIND_OVERLAP, purpose,
                                                    vec3_copy(centre), down, 0, radius});
}

/// The share of the way from `pivot` to a different `eye` that a scene's distance policy allows.
double dg_probe_policy(dg_scene_query *scene_query, const dg_scene *scene, vec3 pivot, vec3 eye,
                       double guard_radius);

static inline bool dg_way_is_clear(dg_scene_query *scene_query, dg_query_purpose purpose, vec3 from,
                                   vec3 to, double radius) {
    return dg_probe_between(scene_query, purpose, from, to, radius).result == DG_QUERY_CLEAR;
}

/// Pays out of the optional queries for some that safety's reserve does not allow for.
static inline bool dg_borrow_queries(dg_scene_query *scene_query, uint32_t count) {
    if (scene_query->optional_left < count) return false;
    scene_query->optional_left -= count;
    return true;
}

static inline uint32_t dg_queries_left(const dg_scene_query *scene_query) {
    return scene_query->budget - scene_query->used;
}

static inline dg_query_fn dg_scene_callback(const dg_scene *scene, dg_query_kind kind) {
    if (kind == DG_QUERY_KIND_OVERLAP) return scene->overlap;
    return kind == DG_QUERY_KIND_SEGMENT && scene->segment ? scene->segment : scene->sweep;
}

#endif
