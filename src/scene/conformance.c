// Puts the kit's questions to a scene, and words what is wrong with its answers.
#include "base/message.h"
#include "scene/scene_query.h"
#include "scene/trials.h"

#include <string.h>

#define KIT_DEFAULT_TOLERANCE 0.005
#define KIT_MAX_TOLERANCE 0.05
// Between unit vectors: about three degrees.
#define KIT_NORMAL_TOLERANCE 0.05

static const char *const KIT_RULES[] = {
    [DG_CONFORMANCE_SWEEP] = "a sweep must give the sphere's contact, or be clear if it has none",
    [DG_CONFORMANCE_OVERLAP] = "an overlap must give the way out, or be clear if nothing touches",
    [DG_CONFORMANCE_RAY] = "radius 0 must be a ray",
    [DG_CONFORMANCE_NEAREST] = "a sweep must give the first of several contacts",
    [DG_CONFORMANCE_DEEPEST] = "an overlap must give the deepest of several contacts",
    [DG_CONFORMANCE_EDGE] = "a sphere must meet an edge, with a normal that points at its centre",
    [DG_CONFORMANCE_TWO_SIDED] = "triangles must be solid from both sides",
    [DG_CONFORMANCE_ZERO_LENGTH] = "a query of length 0 must be answered",
    [DG_CONFORMANCE_START_OVERLAP] = "a starting overlap must be reported, whichever way it goes",
    [DG_CONFORMANCE_SENSORS] = "sensors must be skipped",
    [DG_CONFORMANCE_IGNORE] = "every child of every ignored body must be skipped",
    [DG_CONFORMANCE_LAYERS] = "a body must be seen just when one of its layers is in the mask",
};

/// In the host's space.
typedef struct kit_answer {
    dg_query_result result;
    dg_hit hit;
} kit_answer;

static dg_query kit_query(const dg_trial *trial, const dg_converter *host) {
    uint32_t ignored = trial->ignore[1] ? 2 : trial->ignore[0] ? 1 : 0;
    return (dg_query){
        .from = dg_point_out(host, trial->from),
        .to = dg_point_out(host, trial->to),
        .radius = (float)dg_length_out(host, trial->radius),
        .filter = {trial->mask ? trial->mask : DG_ALL_LAYERS, ignored,
                   ignored ? trial->ignore : NULL},
    };
}

static kit_answer kit_right_answer(const dg_trial *trial, const dg_converter *host) {
    kit_answer right = {trial->result, {.body = trial->body}};
    if (trial->result != DG_QUERY_HIT) return right;
    right.hit.point = dg_point_out(host, trial->point);
    right.hit.normal = vec3_narrow(dg_direction_out(host, trial->normal));
    double moved =
        vec3_distance(trial->from, vec3_along(trial->point, trial->normal, trial->radius));
    if (trial->kind == DG_QUERY_KIND_OVERLAP)
        right.hit.depth = (float)dg_length_out(host, moved);
    else
        right.hit.fraction = (float)(moved / vec3_distance(trial->from, trial->to));
    return right;
}

static void kit_add_number(dg_error *text, const char *before, double number) {
    dg_message_add(text, before);
    dg_message_add_number(text, number, 5);
}

static void kit_add_vector(dg_error *text, const char *before, vec3 v) {
    dg_message_add(text, before);
    kit_add_number(text, "(", v.x);
    kit_add_number(text, ", ", v.y);
    kit_add_number(text, ", ", v.z);
    dg_message_add(text, ")");
}

static void kit_add_result(dg_error *text, const char *before, const kit_answer *answer) {
    static const char *const names[] = {"UNAVAILABLE",         "CLEAR",     "HIT",
                                        "STARTED_OVERLAPPING", "TRUNCATED", "INVALID"};
    dg_message_add(text, before);
    if (answer->result < 0 || answer->result > DG_QUERY_INVALID) {
        kit_add_number(text, "the unknown result ", answer->result);
        return;
    }
    dg_message_add(text, "DG_QUERY_");
    dg_message_add(text, names[answer->result]);
    if (answer->result == DG_QUERY_HIT || answer->result == DG_QUERY_STARTED_OVERLAPPING)
        kit_add_number(text, " on body ", (double)answer->hit.body);
}

static void kit_start_message(dg_error *text, const dg_trial *trial, const dg_query *query) {
    *text = (dg_error){0};
    dg_message_add(text, KIT_RULES[trial->rule]);
    bool overlap = trial->kind == DG_QUERY_KIND_OVERLAP;
    kit_add_number(text, overlap ? ": an overlap of radius " : ": a sweep of radius ",
                   query->radius);
    kit_add_vector(text, overlap ? " at " : " from ", query->from);
    if (!overlap) kit_add_vector(text, " to ", query->to);
    if (trial->mask) kit_add_number(text, " with mask ", trial->mask);
    for (uint32_t i = 0; i < query->filter.ignore_count; i++)
        kit_add_number(text, i ? " and " : " ignoring body ", (double)trial->ignore[i]);
}

// These three return whether the two differ, and then say how. A NaN always differs.

static bool kit_numbers_differ(dg_error *text, const char *what, double given, double right,
                               double tolerance) {
    if (fabs(given - right) <= tolerance) return false;
    kit_add_number(text, what, given);
    kit_add_number(text, "; it must be ", right);
    return true;
}

static bool kit_vectors_differ(dg_error *text, const char *what, vec3 given, vec3 right,
                               double tolerance) {
    if (vec3_distance(given, right) <= tolerance) return false;
    kit_add_vector(text, what, given);
    kit_add_vector(text, "; it must be ", right);
    return true;
}

static bool kit_answers_differ(dg_error *text, const dg_trial *trial, const dg_query *query,
                               const kit_answer *given, const kit_answer *right, double tolerance) {
    const dg_hit *a = &given->hit, *b = &right->hit;
    if (given->result != right->result || (right->result != DG_QUERY_CLEAR && a->body != b->body)) {
        kit_add_result(text, " gave ", given);
        kit_add_result(text, "; it must be ", right);
        return true;
    }
    if (right->result != DG_QUERY_HIT) return false;
    bool misplaced =
        trial->kind == DG_QUERY_KIND_OVERLAP
            ? kit_numbers_differ(text, " gave the depth ", a->depth, b->depth, tolerance)
            : kit_numbers_differ(text, " gave the fraction ", a->fraction, b->fraction,
                                 tolerance / vec3_distance(query->from, query->to));
    return misplaced ||
           kit_vectors_differ(text, " gave the normal ", vec3_widen(a->normal),
                              vec3_widen(b->normal), KIT_NORMAL_TOLERANCE) ||
           kit_vectors_differ(text, " gave the point ", a->point, b->point,
                              tolerance + query->radius * KIT_NORMAL_TOLERANCE);
}

static void kit_run_trial(const dg_trial *trial, const dg_scene *scene, const dg_converter *host,
                          double tolerance, dg_conformance_report *report) {
    dg_query query = kit_query(trial, host);
    kit_answer given = {0}, right = kit_right_answer(trial, host);
    given.result = dg_scene_callback(scene, trial->kind)(scene->user, &query, &given.hit);
    report->query_count++;

    dg_error text;
    kit_start_message(&text, trial, &query);
    if (!kit_answers_differ(&text, trial, &query, &given, &right, tolerance)) return;
    if (report->fault_count && report->faults[report->fault_count - 1].rule == trial->rule) return;
    dg_conformance_fault *fault = &report->faults[report->fault_count++];
    fault->rule = trial->rule;
    memcpy(fault->message, text.message, strlen(text.message));
}

static dg_status check_conformance(const dg_scene *scene, const dg_space *space, float tolerance,
                                   dg_conformance_report *out) {
    dg_converter host;
    dg_space own = space ? *space : dg_space_default();
    if (!DG_GIVEN(scene, out) ||
        !dg_need(scene->sweep && scene->overlap, "scene", " must have both sweep and overlap") ||
        dg_converter_init(&host, &own) != DG_OK || !dg_need_scene("scene", scene, &own) ||
        !dg_need_that(dg_within(tolerance, 0, (float)dg_length_out(&host, KIT_MAX_TOLERANCE)),
                      "tolerance", tolerance, "lie between 0 and 5 cm"))
        return DG_ERROR_ARGUMENT;

    double allowed = tolerance > 0 ? tolerance : dg_length_out(&host, KIT_DEFAULT_TOLERANCE);
    memset(out, 0, sizeof *out);
    for (size_t i = 0; dg_trial_at(i); i++)
        kit_run_trial(dg_trial_at(i), scene, &host, allowed, out);
    return DG_OK;
}

dg_status dg_conformance_check(const dg_scene *scene, const dg_space *space, float tolerance,
                               dg_conformance_report *out, dg_error *error) {
    return dg_end_call(error, check_conformance(scene, space, tolerance, out));
}
