// The kit passes the built-in world, and names the fault of each adapter that is broken on purpose.
#include "support/check.h"

typedef enum flaw {
    NO_FLAW,
    SEES_SENSORS,
    IGNORES_ONE_CHILD,
    IGNORES_ONE_BODY,
    OVERLAP_IGNORES_NOTHING,
    FORGETS_THE_MASK,
    FATTENS_RAYS,
    REFUSES_RAYS,
    HIDES_START_OVERLAPS,
    CULLS_BACK_FACES,
    GIVES_FACE_NORMALS,
    REFUSES_ZERO_LENGTH,
    TAKES_ANY_HIT,
    TAKES_ANY_OVERLAP,
    GIVES_DISTANCES,
    GIVES_CENTRES,
    GIVES_NAN,
    NEGATES_DEPTH,
    PUSHES_INWARDS,
    STOPS_2_CM_SHORT,
    GIVES_NONSENSE,
    STOPS_2_CM_LATE,
    STOPS_SHORT_AND_CULLS,
} flaw;

/// A world has one shape a body, so each part is a body whose id is the part's index.
typedef struct engine {
    dg_world *world;
    dg_conformance_part parts[32];
    uint32_t count;
    flaw flaw;
} engine;

static void add_part(engine *e, uint32_t index) {
    const dg_conformance_part *part = &e->parts[index];
    dg_body body = {.id = index, .pose.position = part->position, .layers = part->layers};
    dg_mesh mesh = {(const float *)part->corners, .vertex_count = 3, .triangle_count = 1};
    if (part->shape == DG_CONFORMANCE_BOX)
        CHECK_OK(dg_world_add_box(e->world, &body, &part->half_size, NULL));
    else if (part->shape == DG_CONFORMANCE_SPHERE)
        CHECK_OK(dg_world_add_sphere(e->world, &body, part->radius, NULL));
    else
        CHECK_OK(dg_world_add_mesh(e->world, &body, &mesh, NULL));
}

static bool is_skipped(const engine *e, uint32_t index, const dg_filter *filter) {
    const dg_conformance_part *part = &e->parts[index];
    if (part->is_sensor) return e->flaw != SEES_SENSORS;
    if (e->flaw == IGNORES_ONE_CHILD && index > 0 && part[-1].body == part->body) return false;
    for (uint32_t i = 0; i < filter->ignore_count; i++)
        if (filter->ignore[i] == part->body) return i == 0 || e->flaw != IGNORES_ONE_BODY;
    return false;
}

typedef dg_query_result world_query(const dg_world *, const dg_query *, dg_hit *);

// With `first_found` it settles for the first part that the query meets, in the order of the parts.
static dg_query_result ask(const engine *e, world_query *search, dg_query query, bool first_found,
                           dg_hit *hit) {
    dg_query_result result = DG_QUERY_CLEAR;
    dg_filter given = query.filter;
    for (uint32_t seen = first_found ? 1 : e->count; seen <= e->count; seen++) {
        uint64_t skipped[32];
        query.filter = (dg_filter){e->flaw == FORGETS_THE_MASK ? 0 : given.mask, 0, skipped};
        for (uint32_t i = 0; i < e->count; i++)
            if (i >= seen || is_skipped(e, i, &given)) skipped[query.filter.ignore_count++] = i;
        result = search(e->world, &query, hit);
        if (result != DG_QUERY_CLEAR) break;
    }
    hit->body = e->parts[hit->body].body;
    return result;
}

static dg_query_result flawed_sweep(void *user, const dg_query *given, dg_hit *hit) {
    const engine *e = user;
    dg_query query = *given;
    double length = vec3_distance(query.from, query.to);
    if (e->flaw == GIVES_NONSENSE) return 77;
    if (e->flaw == REFUSES_RAYS && query.radius == 0) return DG_QUERY_INVALID;
    if (e->flaw == REFUSES_ZERO_LENGTH && length == 0) return DG_QUERY_INVALID;
    if (e->flaw == FATTENS_RAYS && query.radius == 0) query.radius = 0.01f;
    dg_query_result result = ask(e, dg_world_sweep, query, e->flaw == TAKES_ANY_HIT, hit);
    if (result != DG_QUERY_HIT) return e->flaw == HIDES_START_OVERLAPS ? DG_QUERY_CLEAR : result;

    bool is_triangle = e->parts[hit->body - 1].shape == DG_CONFORMANCE_TRIANGLE;
    bool culls = e->flaw == CULLS_BACK_FACES || e->flaw == STOPS_SHORT_AND_CULLS;
    if (culls && is_triangle && hit->normal.z < 0) return DG_QUERY_CLEAR;
    if (e->flaw == GIVES_FACE_NORMALS) hit->normal = (dg_vec3){0, 0, copysignf(1, hit->normal.z)};
    if (e->flaw == GIVES_DISTANCES) hit->fraction *= (float)length;
    if (e->flaw == GIVES_CENTRES) hit->point = vec3_lerp(query.from, query.to, hit->fraction);
    if (e->flaw == GIVES_NAN) hit->normal.x = NAN;
    if (e->flaw == STOPS_2_CM_SHORT || e->flaw == STOPS_SHORT_AND_CULLS)
        hit->fraction -= (float)(0.02 / length);
    if (e->flaw == STOPS_2_CM_LATE) hit->fraction += (float)(0.02 / length);
    return result;
}

static dg_query_result flawed_overlap(void *user, const dg_query *given, dg_hit *hit) {
    const engine *e = user;
    dg_query query = *given;
    if (e->flaw == OVERLAP_IGNORES_NOTHING) query.filter.ignore_count = 0;
    dg_query_result result = ask(e, dg_world_overlap, query, e->flaw == TAKES_ANY_OVERLAP, hit);
    if (e->flaw == NEGATES_DEPTH) hit->depth = -hit->depth;
    if (e->flaw == PUSHES_INWARDS) hit->normal.z = -hit->normal.z;
    return result;
}

static dg_query_result sound_segment(void *user, const dg_query *query, dg_hit *hit) {
    return ask(user, dg_world_segment, *query, false, hit);
}

static dg_conformance_report check(flaw which, const dg_space *space, float tolerance,
                                   dg_query_fn segment) {
    engine e = {.count = dg_conformance_part_count(), .flaw = which};
    dg_world_config config = dg_world_config_default(space);
    CHECK_OK(dg_world_create(&e.world, &config, NULL));
    for (uint32_t i = 0; i < e.count; i++) {
        CHECK_OK(dg_conformance_get_part(i, space, &e.parts[i]));
        add_part(&e, i);
    }
    dg_scene scene = {.sweep = flawed_sweep, .overlap = flawed_overlap, .user = &e};
    scene.segment = segment;
    dg_conformance_report report;
    CHECK_OK(dg_conformance_check(&scene, space, tolerance, &report, NULL));
    dg_world_destroy(e.world);
    return report;
}

Test(kit, the_built_in_world_conforms_in_any_space) {
    const dg_space spaces[] = {dg_space_default(),
                               {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100},
                               {DG_AXIS_X, DG_AXIS_NEGATIVE_Y, DG_AXIS_Z, 0.01f}};
    for (int i = 0; i < 3; i++) {
        dg_conformance_report report =
            check(NO_FLAW, &spaces[i], 1e-5f * spaces[i].units_per_meter, NULL);
        cr_assert(report.fault_count == 0, "%s", report.faults[0].message);
        CHECK(report.query_count > 0);
    }
}

Test(kit, each_broken_adapter_is_told_its_fault) {
    const struct {
        flaw flaw;
        dg_conformance_rule rule;
        /// No other rule is broken.
        bool alone;
        const char *words;
    } cases[] = {
        {SEES_SENSORS, DG_CONFORMANCE_SENSORS, true, "sensors must be skipped"},
        {IGNORES_ONE_CHILD, DG_CONFORMANCE_IGNORE, true, "ignoring body 6 gave DG_QUERY_HIT on"},
        {IGNORES_ONE_BODY, DG_CONFORMANCE_IGNORE, true, "ignoring body 7 and 6"},
        {OVERLAP_IGNORES_NOTHING, DG_CONFORMANCE_IGNORE, true, "an overlap of radius"},
        {FORGETS_THE_MASK, DG_CONFORMANCE_LAYERS, true, "with mask 12"},
        {FATTENS_RAYS, DG_CONFORMANCE_RAY, false, "gave the fraction 0.43625; it must be 0.4375"},
        {REFUSES_RAYS, DG_CONFORMANCE_RAY, false, "gave DG_QUERY_INVALID"},
        {HIDES_START_OVERLAPS, DG_CONFORMANCE_START_OVERLAP, true, "be DG_QUERY_STARTED_OVERLAP"},
        {CULLS_BACK_FACES, DG_CONFORMANCE_TWO_SIDED, true, "both sides"},
        {GIVES_FACE_NORMALS, DG_CONFORMANCE_EDGE, true, "(0, 0, 1); it must be (0, 0.6, 0.8)"},
        {REFUSES_ZERO_LENGTH, DG_CONFORMANCE_ZERO_LENGTH, false, "length 0"},
        {TAKES_ANY_HIT, DG_CONFORMANCE_NEAREST, true,
         "on body 6; it must be DG_QUERY_HIT on body 7"},
        {TAKES_ANY_OVERLAP, DG_CONFORMANCE_DEEPEST, true, "deepest"},
        {GIVES_DISTANCES, DG_CONFORMANCE_SWEEP, false, "gave the fraction 3.25"},
        {GIVES_CENTRES, DG_CONFORMANCE_SWEEP, false, "point (0, 0, 0.75); it must be (0, 0, 0.5)"},
        {GIVES_NAN, DG_CONFORMANCE_SWEEP, false, "gave the normal"},
        {NEGATES_DEPTH, DG_CONFORMANCE_OVERLAP, false, "gave the depth -0.15; it must be 0.15"},
        {PUSHES_INWARDS, DG_CONFORMANCE_OVERLAP, false, "gave the normal"},
        {STOPS_2_CM_SHORT, DG_CONFORMANCE_SWEEP, false, "gave the fraction"},
        {GIVES_NONSENSE, DG_CONFORMANCE_SWEEP, false, "the unknown result 77"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dg_conformance_report report = check(cases[i].flaw, NULL, 0, NULL);
        cr_assert(report.fault_count > 0 && report.faults[0].rule == cases[i].rule &&
                      (report.fault_count == 1 || !cases[i].alone),
                  "case %zu has %u faults: %s", i, report.fault_count, report.faults[0].message);
        CHECK_CONTAINS(report.faults[0].message, cases[i].words);
    }
}

Test(kit, a_fault_is_unsafe_only_if_it_shows_room_that_is_not_there_or_fails_an_update) {
    const flaw unsafe[] = {HIDES_START_OVERLAPS, CULLS_BACK_FACES, TAKES_ANY_HIT, STOPS_2_CM_LATE,
                           GIVES_CENTRES,        GIVES_NAN,        REFUSES_RAYS,  NEGATES_DEPTH};
    const flaw rough[] = {SEES_SENSORS,       IGNORES_ONE_CHILD, FORGETS_THE_MASK, FATTENS_RAYS,
                          GIVES_FACE_NORMALS, TAKES_ANY_OVERLAP, STOPS_2_CM_SHORT};
    for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe; i++) {
        dg_conformance_report report = check(unsafe[i], NULL, 0, NULL);
        cr_assert(report.unsafe_count > 0, "%s", report.faults[0].message);
        CHECK(report.faults[0].severity == DG_SEVERITY_UNSAFE);
        CHECK_CONTAINS(report.faults[0].message, "unsafe: ");
    }
    for (size_t i = 0; i < sizeof rough / sizeof *rough; i++) {
        dg_conformance_report report = check(rough[i], NULL, 0, NULL);
        cr_assert(report.unsafe_count == 0, "%s", report.faults[0].message);
        CHECK(report.faults[0].severity == DG_SEVERITY_ROUGH);
        CHECK_CONTAINS(report.faults[0].message, "rough: ");
    }
}

Test(kit, an_unsafe_fault_comes_before_more_basic_rough_ones) {
    dg_conformance_report report = check(STOPS_SHORT_AND_CULLS, NULL, 0, NULL);
    CHECK(report.unsafe_count == 1 && report.faults[0].rule == DG_CONFORMANCE_TWO_SIDED);
    CHECK(report.fault_count > 2 && report.faults[1].rule == DG_CONFORMANCE_SWEEP);
    for (uint32_t i = 2; i < report.fault_count; i++)
        CHECK(report.faults[i].rule > report.faults[i - 1].rule);
}

Test(kit, a_shape_that_the_engine_lacks_can_be_skipped) {
    for (dg_conformance_shape lacked = 0; lacked < 3; lacked++) {
        engine e = {.count = dg_conformance_part_count()};
        CHECK_OK(dg_world_create(&e.world, NULL, NULL));
        for (uint32_t i = 0; i < e.count; i++) {
            CHECK_OK(dg_conformance_get_part(i, NULL, &e.parts[i]));
            if (e.parts[i].shape != lacked) add_part(&e, i);
        }
        dg_scene scene = {.sweep = flawed_sweep, .overlap = flawed_overlap, .user = &e};
        dg_conformance_options options = {.skip_boxes = lacked == DG_CONFORMANCE_BOX,
                                          .skip_spheres = lacked == DG_CONFORMANCE_SPHERE,
                                          .skip_triangles = lacked == DG_CONFORMANCE_TRIANGLE};
        dg_conformance_report whole, some;
        CHECK_OK(dg_conformance_check(&scene, NULL, 0, &whole, NULL));
        CHECK_OK(dg_conformance_check_with(&scene, NULL, &options, &some, NULL));
        CHECK(whole.unsafe_count > 0 && whole.skipped_count == 0);
        CHECK(some.fault_count == 0 && some.query_count > 0);
        CHECK(some.query_count + some.skipped_count == whole.query_count);

        options = (dg_conformance_options){0, true, true, true};
        CHECK_STATUS(dg_conformance_check_with(&scene, NULL, &options, &some, NULL),
                     DG_ERROR_ARGUMENT);
        CHECK_STATUS(dg_conformance_check_with(&scene, NULL, NULL, &some, NULL), DG_ERROR_ARGUMENT);
        dg_world_destroy(e.world);
    }
}

Test(kit, a_scene_from_an_engine_has_no_unsafe_fault_in_any_space) {
    const dg_space spaces[] = {dg_space_default(), {DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}};
    for (int i = 0; i < 4; i++) {
        const dg_space *space = &spaces[i / 2];
        bool has_overlap = i % 2;
        engine e = {.count = dg_conformance_part_count(), .flaw = HIDES_START_OVERLAPS};
        dg_world_config config = dg_world_config_default(space);
        CHECK_OK(dg_world_create(&e.world, &config, NULL));
        for (uint32_t part = 0; part < e.count; part++) {
            CHECK_OK(dg_conformance_get_part(part, space, &e.parts[part]));
            add_part(&e, part);
        }
        dg_engine queries = {.ray = sound_segment, .user = &e, .space = *space};
        if (has_overlap) queries.sweep = flawed_sweep, queries.overlap = flawed_overlap;
        dg_scene scene;
        dg_conformance_report report;
        CHECK_OK(dg_scene_from_engine(&queries, &scene, NULL));
        CHECK_OK(dg_conformance_check(&scene, space, 0, &report, NULL));
        cr_assert((has_overlap ? report.fault_count : report.unsafe_count) == 0, "%s",
                  report.faults[0].message);
        dg_world_destroy(e.world);
    }
}

Test(kit, a_sweep_need_not_take_radius_0_when_there_is_a_segment) {
    CHECK(check(REFUSES_RAYS, NULL, 0, sound_segment).fault_count == 0);
}

Test(kit, a_wider_tolerance_admits_a_coarser_engine) {
    CHECK(check(STOPS_2_CM_SHORT, NULL, 0.019f, NULL).fault_count > 0);
    CHECK(check(STOPS_2_CM_SHORT, NULL, 0.021f, NULL).fault_count == 0);
}

Test(kit, bad_arguments_are_refused_and_nothing_is_written) {
    dg_scene whole = {.sweep = flawed_sweep, .overlap = flawed_overlap};
    dg_conformance_report report = {.fault_count = 99};
    dg_error error;
    CHECK_STATUS(dg_conformance_check(&(dg_scene){.sweep = flawed_sweep}, NULL, 0, &report, &error),
                 DG_ERROR_ARGUMENT);
    CHECK_CONTAINS(error.message, "overlap");
    CHECK_STATUS(dg_conformance_check(NULL, NULL, 0, &report, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_conformance_check(&whole, NULL, 0, NULL, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_conformance_check(&whole, NULL, NAN, &report, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_conformance_check(&whole, NULL, 0.06f, &report, NULL), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_conformance_check(&whole, &(dg_space){0}, 0, &report, NULL), DG_ERROR_ARGUMENT);
    CHECK(report.fault_count == 99);

    dg_conformance_part part;
    CHECK_STATUS(dg_conformance_get_part(dg_conformance_part_count(), NULL, &part),
                 DG_ERROR_NOT_FOUND);
    CHECK_STATUS(dg_conformance_get_part(0, &(dg_space){0}, &part), DG_ERROR_ARGUMENT);
    CHECK_STATUS(dg_conformance_get_part(0, NULL, NULL), DG_ERROR_ARGUMENT);
}
