// The conformance kit: a small level, queries whose answers follow from its geometry, and a check
// that says where a scene's answers differ.
#include "base/error.h"
#include "scene/scene_query.h"

#include <dollygrip/conformance.h>
#include <string.h>

/// A query and its right answer, in the default space.
typedef struct conformance_case {
    dg_conformance_rule rule;
    dg_query_kind kind;
    vec3 from, to;
    double radius;

    dg_query_result result;
    uint64_t body;
    /// Of a hit. With the radius, these give its fraction or its depth.
    vec3 point, normal;

    /// A mask of 0 is every layer, and an id of 0 ignores nothing.
    uint32_t mask;
    uint64_t ignore[2];
    /// It starts in something and goes no deeper, so missing that lets nothing through a wall.
    bool goes_no_deeper;
} conformance_case;

// The parts stand in groups 10 m apart along X, so that no query meets another group.
enum {
    KIT_WALL = 1,
    KIT_TRIANGLE,
    KIT_BALL,
    KIT_SENSOR,
    KIT_BEHIND_SENSOR,
    KIT_COMPOUND,
    KIT_BEHIND_COMPOUND,
    KIT_ON_LAYER_2,
    KIT_ON_LAYERS_1_AND_4,
};

// A box 4 m square and 1 m thick, facing along Z.
#define KIT_SLAB(id, x, z) .body = (id), .position = {x, 0, z}, .half_size = {2, 2, 0.5f}

static const dg_conformance_part KIT_PARTS[] = {
    {KIT_SLAB(KIT_WALL, 0, 0), .layers = 1},
    {.body = KIT_TRIANGLE,
     .layers = 1,
     .shape = DG_CONFORMANCE_TRIANGLE,
     .position = {10, 0, 0},
     .corners = {{-2, -2, 0}, {2, -2, 0}, {0, 2, 0}}},
    {.body = KIT_BALL,
     .layers = 1,
     .shape = DG_CONFORMANCE_SPHERE,
     .position = {-10, 0, 0},
     .radius = 1},
    {KIT_SLAB(KIT_SENSOR, 20, 2), .layers = 1, .is_sensor = true},
    {KIT_SLAB(KIT_BEHIND_SENSOR, 20, 0), .layers = 1},
    {KIT_SLAB(KIT_COMPOUND, 30, 4), .layers = 1},
    {KIT_SLAB(KIT_COMPOUND, 30, 2), .layers = 1},
    {KIT_SLAB(KIT_BEHIND_COMPOUND, 30, 0), .layers = 1},
    {KIT_SLAB(KIT_ON_LAYER_2, 40, 2), .layers = 2},
    {KIT_SLAB(KIT_ON_LAYERS_1_AND_4, 40, 0), .layers = 1 | 8},
};

// Every query runs along Z.
#define KIT_ASK(name, how, x, y, z0, z1, r)                                                        \
    .rule = DG_CONFORMANCE_##name, .kind = DG_QUERY_KIND_##how, .from = {x, y, z0},                \
    .to = {x, y, z1}, .radius = (r)
#define KIT_SWEEP(name, x, y, z0, z1) KIT_ASK(name, SWEEP, x, y, z0, z1, 0.25)
#define KIT_RAY(name, x, y, z0, z1) KIT_ASK(name, SEGMENT, x, y, z0, z1, 0)
#define KIT_OVERLAP(name, x, z, r) KIT_ASK(name, OVERLAP, x, 0, z, z, r)

#define KIT_CLEAR .result = DG_QUERY_CLEAR
#define KIT_INSIDE(id) .result = DG_QUERY_STARTED_OVERLAPPING, .body = (id)
#define KIT_HIT(id, x, y, z, normal_y, normal_z)                                                   \
    .result = DG_QUERY_HIT, .body = (id), .point = {x, y, z}, .normal = {0, normal_y, normal_z}
#define KIT_FACE(id, x, z, side) KIT_HIT(id, x, 0, z, 0, side)

// In order of rule.
static const conformance_case KIT_CASES[] = {
    {KIT_SWEEP(SWEEP, 0, 0, 4, -4), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_SWEEP(SWEEP, 1, 0, -1, -0.6), KIT_FACE(KIT_WALL, 1, -0.5, -1)},
    {KIT_SWEEP(SWEEP, 10, 0, 4, -4), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_SWEEP(SWEEP, -10, 0, 4, -4), KIT_FACE(KIT_BALL, -10, 1, 1)},
    {KIT_SWEEP(SWEEP, 0, 0, 4, 0.85), KIT_CLEAR},
    {KIT_SWEEP(SWEEP, 0, 0, 0.85, 4), KIT_CLEAR},
    {KIT_SWEEP(SWEEP, 0, 2.35, 4, -4), KIT_CLEAR},

    {KIT_OVERLAP(OVERLAP, 0, 0.6, 0.25), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_OVERLAP(OVERLAP, 0, -0.3, 0.25), KIT_FACE(KIT_WALL, 0, -0.5, -1)},
    {KIT_OVERLAP(OVERLAP, 10, 0.1, 0.25), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_OVERLAP(OVERLAP, -10, 1.1, 0.25), KIT_FACE(KIT_BALL, -10, 1, 1)},
    {KIT_OVERLAP(OVERLAP, 0, 0.81, 0.25), KIT_CLEAR},

    {KIT_RAY(RAY, 0, 0, 4, -4), KIT_FACE(KIT_WALL, 0, 0.5, 1)},
    {KIT_RAY(RAY, 10, 0, 4, -4), KIT_FACE(KIT_TRIANGLE, 10, 0, 1)},
    {KIT_RAY(RAY, 0, 2.06, 4, -4), KIT_CLEAR},
    {KIT_RAY(RAY, 0, 0, 4, 0.56), KIT_CLEAR},

    {KIT_SWEEP(NEAREST, 30, 0, 8, -4), KIT_FACE(KIT_COMPOUND, 30, 4.5, 1)},
    {KIT_SWEEP(NEAREST, 30, 0, -4, 8), KIT_FACE(KIT_BEHIND_COMPOUND, 30, -0.5, -1)},

    {KIT_OVERLAP(DEEPEST, 30, 0.85, 0.75), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1)},
    {KIT_OVERLAP(DEEPEST, 30, 1.15, 0.75), KIT_FACE(KIT_COMPOUND, 30, 1.5, -1)},

    // The centre passes 0.6 radii beside the edge, which makes a 3-4-5 triangle.
    {KIT_SWEEP(EDGE, 0, 2.15, 4, -4), KIT_HIT(KIT_WALL, 0, 2, 0.5, 0.6, 0.8)},
    {KIT_SWEEP(EDGE, 10, -2.15, 4, -4), KIT_HIT(KIT_TRIANGLE, 10, -2, 0, -0.6, 0.8)},

    {KIT_SWEEP(TWO_SIDED, 10, 0, -4, 4), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},
    {KIT_RAY(TWO_SIDED, 10, 0, -4, 4), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},
    {KIT_OVERLAP(TWO_SIDED, 10, -0.1, 0.25), KIT_FACE(KIT_TRIANGLE, 10, 0, -1)},

    {KIT_SWEEP(ZERO_LENGTH, 0, 0, 1, 1), KIT_CLEAR},
    {KIT_RAY(ZERO_LENGTH, 0, 0, 1, 1), KIT_CLEAR},

    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, -4), KIT_INSIDE(KIT_WALL)},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, 4), KIT_INSIDE(KIT_WALL), .goes_no_deeper = true},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.6, 0.6), KIT_INSIDE(KIT_WALL), .goes_no_deeper = true},
    {KIT_SWEEP(START_OVERLAP, 0, 0, 0.1, 4), KIT_INSIDE(KIT_WALL), .goes_no_deeper = true},
    {KIT_SWEEP(START_OVERLAP, 10, 0, 0.1, 4), KIT_INSIDE(KIT_TRIANGLE), .goes_no_deeper = true},

    {KIT_SWEEP(SENSORS, 20, 0, 4, -4), KIT_FACE(KIT_BEHIND_SENSOR, 20, 0.5, 1)},
    {KIT_SWEEP(SENSORS, 20, 0, 2, 4), KIT_CLEAR},
    {KIT_RAY(SENSORS, 20, 0, 4, -4), KIT_FACE(KIT_BEHIND_SENSOR, 20, 0.5, 1)},
    {KIT_OVERLAP(SENSORS, 20, 2.6, 0.25), KIT_CLEAR},

    {KIT_SWEEP(IGNORE, 30, 0, 8, -4), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1),
     .ignore = {KIT_COMPOUND}},
    {KIT_SWEEP(IGNORE, 30, 0, 2, 8), KIT_CLEAR, .ignore = {KIT_COMPOUND}},
    {KIT_SWEEP(IGNORE, 30, 0, 8, -4), KIT_CLEAR, .ignore = {KIT_BEHIND_COMPOUND, KIT_COMPOUND}},
    {KIT_RAY(IGNORE, 30, 0, 8, -4), KIT_FACE(KIT_BEHIND_COMPOUND, 30, 0.5, 1),
     .ignore = {KIT_COMPOUND}},
    {KIT_OVERLAP(IGNORE, 30, 3, 0.75), KIT_CLEAR, .ignore = {KIT_COMPOUND}},

    {KIT_SWEEP(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYER_2, 40, 2.5, 1), .mask = 2},
    {KIT_SWEEP(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYERS_1_AND_4, 40, 0.5, 1), .mask = 4 | 8},
    {KIT_SWEEP(LAYERS, 40, 0, 2, -4), KIT_CLEAR, .mask = 4},
    {KIT_RAY(LAYERS, 40, 0, 4, -4), KIT_FACE(KIT_ON_LAYERS_1_AND_4, 40, 0.5, 1), .mask = 1},
    {KIT_OVERLAP(LAYERS, 40, 2.6, 0.25), KIT_CLEAR, .mask = 1},
};

uint32_t dg_conformance_part_count(void) { return sizeof KIT_PARTS / sizeof *KIT_PARTS; }

dg_status dg_conformance_get_part(uint32_t index, const dg_space *space, dg_conformance_part *out) {
    dg_converter host;
    if (!DG_GIVEN(out) || dg_converter_init(&host, space) != DG_OK) return DG_ERROR_ARGUMENT;
    if (index >= dg_conformance_part_count())
        return dg_fail_field(DG_ERROR_NOT_FOUND, "index", " is beyond the last part");
    *out = KIT_PARTS[index];
    out->position = dg_point_out(&host, out->position);
    vec3 half = dg_point_out(&host, vec3_widen(out->half_size));
    out->half_size = vec3_narrow((vec3){fabs(half.x), fabs(half.y), fabs(half.z)});
    out->radius = (float)dg_length_out(&host, out->radius);
    for (int i = 0; i < 3; i++)
        out->corners[i] = vec3_narrow(dg_point_out(&host, vec3_widen(out->corners[i])));
    return DG_OK;
}

#define KIT_DEFAULT_TOLERANCE 0.005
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

static dg_query kit_query(const conformance_case *test, const dg_converter *host) {
    uint32_t ignored = test->ignore[1] ? 2 : test->ignore[0] ? 1 : 0;
    return (dg_query){
        .from = dg_point_out(host, test->from),
        .to = dg_point_out(host, test->to),
        .radius = (float)dg_length_out(host, test->radius),
        .filter = {test->mask ? test->mask : DG_ALL_LAYERS, ignored, ignored ? test->ignore : NULL},
    };
}

static kit_answer kit_right_answer(const conformance_case *test, const dg_converter *host) {
    kit_answer right = {test->result, {.body = test->body}};
    if (test->result != DG_QUERY_HIT) return right;
    right.hit.point = dg_point_out(host, test->point);
    right.hit.normal = vec3_narrow(dg_direction_out(host, test->normal));
    double moved = vec3_distance(test->from, vec3_along(test->point, test->normal, test->radius));
    if (test->kind == DG_QUERY_KIND_OVERLAP)
        right.hit.depth = (float)dg_length_out(host, moved);
    else
        right.hit.fraction = (float)(moved / vec3_distance(test->from, test->to));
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

static void kit_start_message(dg_error *text, const conformance_case *test, const dg_query *query,
                              dg_conformance_severity severity) {
    *text = (dg_error){0};
    dg_message_add(text, severity == DG_SEVERITY_UNSAFE ? "unsafe: " : "rough: ");
    dg_message_add(text, KIT_RULES[test->rule]);
    bool overlap = test->kind == DG_QUERY_KIND_OVERLAP;
    kit_add_number(text, overlap ? ": an overlap of radius " : ": a sweep of radius ",
                   query->radius);
    kit_add_vector(text, overlap ? " at " : " from ", query->from);
    if (!overlap) kit_add_vector(text, " to ", query->to);
    if (test->mask) kit_add_number(text, " with mask ", test->mask);
    for (uint32_t i = 0; i < query->filter.ignore_count; i++)
        kit_add_number(text, i ? " and " : " ignoring body ", (double)test->ignore[i]);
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

static bool kit_answers_differ(dg_error *text, const conformance_case *test, const dg_query *query,
                               const kit_answer *given, const kit_answer *right, double tolerance) {
    const dg_hit *a = &given->hit, *b = &right->hit;
    if (given->result != right->result || (right->result != DG_QUERY_CLEAR && a->body != b->body)) {
        kit_add_result(text, " gave ", given);
        kit_add_result(text, "; it must be ", right);
        return true;
    }
    if (right->result != DG_QUERY_HIT) return false;
    bool misplaced =
        test->kind == DG_QUERY_KIND_OVERLAP
            ? kit_numbers_differ(text, " gave the depth ", a->depth, b->depth, tolerance)
            : kit_numbers_differ(text, " gave the fraction ", a->fraction, b->fraction,
                                 tolerance / vec3_distance(query->from, query->to));
    return misplaced ||
           kit_vectors_differ(text, " gave the normal ", vec3_widen(a->normal),
                              vec3_widen(b->normal), KIT_NORMAL_TOLERANCE) ||
           kit_vectors_differ(text, " gave the point ", a->point, b->point,
                              tolerance + query->radius * KIT_NORMAL_TOLERANCE);
}

// Whether an answer fails an update, or shows room that is not there.
static bool kit_is_unsafe(const conformance_case *test, const dg_converter *host,
                          const dg_query *query, const kit_answer *given, const kit_answer *right,
                          double tolerance) {
    const dg_hit *hit = &given->hit;
    bool must_stop = right->result != DG_QUERY_CLEAR && !test->goes_no_deeper;
    if (given->result == DG_QUERY_CLEAR) return must_stop;
    if (given->result != DG_QUERY_HIT) return given->result != DG_QUERY_STARTED_OVERLAPPING;
    if (dg_fault_in_hit(host, test->kind, query, hit)) return true;
    double late = (hit->fraction - right->hit.fraction) * vec3_distance(query->from, query->to);
    return must_stop && late > tolerance;
}

// Keeps the first of the worst faults of each rule. The cases come in order of rule.
static void kit_run_case(const conformance_case *test, const dg_scene *scene,
                         const dg_converter *host, double tolerance,
                         dg_conformance_report *report) {
    dg_query query = kit_query(test, host);
    kit_answer given = {0}, right = kit_right_answer(test, host);
    given.result = dg_scene_callback(scene, test->kind)(scene->user, &query, &given.hit);
    report->query_count++;

    dg_conformance_severity severity = kit_is_unsafe(test, host, &query, &given, &right, tolerance)
                                           ? DG_SEVERITY_UNSAFE
                                           : DG_SEVERITY_ROUGH;
    dg_error text;
    kit_start_message(&text, test, &query, severity);
    if (!kit_answers_differ(&text, test, &query, &given, &right, tolerance)) return;
    uint32_t count = report->fault_count;
    if (count && report->faults[count - 1].rule == test->rule) {
        if (report->faults[count - 1].severity <= severity) return;
        count--;
    }
    dg_conformance_fault *fault = &report->faults[count];
    *fault = (dg_conformance_fault){.rule = test->rule, .severity = severity};
    memcpy(fault->message, text.message, strlen(text.message));
    report->fault_count = count + 1;
}

static void kit_rank_faults(dg_conformance_report *report) {
    for (uint32_t i = 0; i < report->fault_count; i++) {
        dg_conformance_fault fault = report->faults[i];
        if (fault.severity != DG_SEVERITY_UNSAFE) continue;
        dg_conformance_fault *place = &report->faults[report->unsafe_count];
        memmove(place + 1, place, (i - report->unsafe_count) * sizeof fault);
        *place = fault;
        report->unsafe_count++;
    }
}

// A case needs every part of the group that it runs through.
static bool kit_skips(const conformance_case *test, const dg_conformance_options *options) {
    const bool skipped[] = {[DG_CONFORMANCE_BOX] = options->skip_boxes,
                            [DG_CONFORMANCE_SPHERE] = options->skip_spheres,
                            [DG_CONFORMANCE_TRIANGLE] = options->skip_triangles};
    for (uint32_t i = 0; i < dg_conformance_part_count(); i++) {
        const dg_conformance_part *part = &KIT_PARTS[i];
        if (skipped[part->shape] && fabs(part->position.x - test->from.x) < 5) return true;
    }
    return false;
}

dg_status dg_conformance_check_with(const dg_scene *scene, const dg_space *space,
                                    const dg_conformance_options *options,
                                    dg_conformance_report *out, dg_error *error) {
    dg_converter host;
    dg_space own = space ? *space : dg_space_default();
    if (!DG_GIVEN(scene, options, out)) return dg_end_call(error, DG_ERROR_ARGUMENT);
    float tolerance = options->tolerance;
    if (!dg_need(scene->sweep && scene->overlap, "scene", " must have both sweep and overlap") ||
        dg_converter_init(&host, &own) != DG_OK || !dg_need_scene("scene", scene, &own) ||
        !dg_need_that(dg_within(tolerance, 0, (float)dg_length_out(&host, DG_MAX_SCENE_TOLERANCE)),
                      "tolerance", tolerance, "lie between 0 and 5 cm") ||
        !dg_need(!options->skip_boxes || !options->skip_spheres || !options->skip_triangles,
                 "options", " skips every shape, which leaves nothing to check"))
        return dg_end_call(error, DG_ERROR_ARGUMENT);

    double allowed = tolerance > 0 ? tolerance : dg_length_out(&host, KIT_DEFAULT_TOLERANCE);
    memset(out, 0, sizeof *out);
    for (size_t i = 0; i < sizeof KIT_CASES / sizeof *KIT_CASES; i++) {
        if (kit_skips(&KIT_CASES[i], options))
            out->skipped_count++;
        else
            kit_run_case(&KIT_CASES[i], scene, &host, allowed, out);
    }
    kit_rank_faults(out);
    return DG_OK;
}

dg_status dg_conformance_check(const dg_scene *scene, const dg_space *space, float tolerance,
                               dg_conformance_report *out, dg_error *error) {
    dg_conformance_options options = {.tolerance = tolerance};
    return dg_conformance_check_with(scene, space, &options, out, error);
}
