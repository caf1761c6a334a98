#include "cave/fixture.h"

#include <stdlib.h>
#include <string.h>

typedef struct edge {
    dg_dvec3 from, to;
} edge;

static int compare_edges(const void *first, const void *second) {
    const edge *a = first, *b = second;
    for (int i = 0; i < 6; i++) {
        double x = dvec3_along(i < 3 ? a->from : a->to, i % 3);
        double y = dvec3_along(i < 3 ? b->from : b->to, i % 3);
        if (x != y) return x < y ? -1 : 1;
    }
    return 0;
}

/// Closed and consistently wound: each edge occurs once in each direction. Cell 0 is every cell,
/// without the lids.
static void expect_closed(const cave *place, cave_cell cell) {
    edge *edges = calloc(3 * place->triangle_count, sizeof *edges);
    cr_assert(edges);
    size_t count = 0, faults = 0;
    for (size_t i = 0; i < place->triangle_count; i++) {
        const cave_triangle *triangle = &place->triangles[i];
        if (cell ? triangle->cell != cell : !(triangle->layer & CAVE_SOLID)) continue;
        for (int k = 0; k < 3; k++)
            edges[count++] = (edge){triangle->corners[k], triangle->corners[(k + 1) % 3]};
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t i = 0; i < count; i++) {
        edge back = {edges[i].to, edges[i].from};
        faults += !bsearch(&back, edges, count, sizeof *edges, compare_edges) ||
                  (i > 0 && compare_edges(&edges[i - 1], &edges[i]) == 0);
    }
    cr_expect(count > 0 && faults == 0, "cell %d: %zu of %zu edges", cell, faults, count);
    free(edges);
}

Test(shells, each_cell_is_watertight_with_its_lids) {
    cave place = make_cave((cave_options){0});
    for (cave_cell cell = CAVE_ENTRANCE; cell < CAVE_CELL_END; cell++) expect_closed(&place, cell);
    cave_free(&place);
}

Test(shells, what_is_drawn_is_watertight_before_and_after_the_destruction) {
    cave place = make_cave((cave_options){0});
    expect_closed(&place, CAVE_NO_CELL);
    destroy_wall(&place);
    expect_closed(&place, CAVE_NO_CELL);
    cave_free(&place);
}

/// The solid angle of a cell's triangles, in whole spheres: 1 in its air if they face it.
static double winding(const cave *place, cave_cell cell, dg_dvec3 point) {
    double sum = 0;
    for (size_t i = 0; i < place->triangle_count; i++) {
        if (place->triangles[i].cell != cell) continue;
        dg_dvec3 v[3];
        for (int k = 0; k < 3; k++) {
            v[k] = dvec3_sub(place->triangles[i].corners[k], point);
            v[k] = dvec3_scale(v[k], 1 / dvec3_length(v[k]));
        }
        sum -= atan2(dvec3_dot(v[0], dvec3_cross(v[1], v[2])),
                     1 + dvec3_dot(v[0], v[1]) + dvec3_dot(v[1], v[2]) + dvec3_dot(v[2], v[0]));
    }
    return sum / (2 * DG_PI);
}

Test(shells, triangles_face_the_air) {
    cave place = make_cave((cave_options){0});
    for (cave_cell cell = CAVE_ENTRANCE; cell < CAVE_CELL_END; cell++) {
        dg_dvec3 floor = plan_is_room(cell) ? plan_step(plan_centre(cell), 0, 2)
                                            : plan_section_at(cell, 0.3).floor;
        cr_expect_float_eq(winding(&place, cell, plan_raise(floor, 1)), 1, 1e-9, "cell %d", cell);
    }
    dg_dvec3 in_the_pillar = plan_raise(plan_centre(CAVE_HALL), 1);
    cr_expect_float_eq(winding(&place, CAVE_HALL, in_the_pillar), 0, 1e-9);
    cave_free(&place);
}

Test(shells, rock_lies_between_cells_that_share_no_portal) {
    cave place = make_cave((cave_options){.secret = CAVE_MOVED});
    for (size_t i = 0; i < place.triangle_count; i++) {
        cave_cell cell = place.triangles[i].cell;
        uint64_t joined[CAVE_CELL_END + 2] = {CAVE_PILLAR_BODY, CAVE_WALL_BODY};
        dg_query query = {place.triangles[i].corners[0], .radius = 0.4f, .filter = {0, 2, joined}};
        for (cave_cell other = CAVE_ENTRANCE; other < CAVE_CELL_END; other++) {
            bool adjoins = CAVE_PLAN[other].from == cell || CAVE_PLAN[cell].from == other;
            if (other == cell || (adjoins && other != CAVE_SECRET && cell != CAVE_SECRET))
                joined[query.filter.ignore_count++] = other;
        }
        dg_hit hit = {0};
        if (dg_world_overlap(place.world, &query, &hit) != DG_QUERY_CLEAR)
            cr_assert_fail("cell %d touches %d", cell, (int)hit.body);
    }
    cave_free(&place);
}

static bool is_same(const void *a, const void *b, size_t size) { return memcmp(a, b, size) == 0; }

static bool is_same_triangle(const cave_triangle *a, const cave_triangle *b) {
    return is_same(a->corners, b->corners, sizeof a->corners) && a->cell == b->cell &&
           a->layer == b->layer && is_same(&a->color, &b->color, sizeof a->color);
}

Test(shells, a_change_to_the_secret_alters_it_and_nothing_else) {
    cave plain = make_cave((cave_options){0});
    for (cave_change change = CAVE_MOVED; change <= CAVE_REMOVED; change++) {
        cave changed = make_cave((cave_options){.secret = change});
        for (size_t i = 0; i < plain.triangle_count; i++) {
            bool is_kept = i < changed.triangle_count &&
                           is_same_triangle(&plain.triangles[i], &changed.triangles[i]);
            if (is_kept == (plain.triangles[i].cell == CAVE_SECRET))
                cr_assert_fail("change %d, triangle %zu", change, i);
        }
        cave_free(&changed);
    }
    cave_free(&plain);
}

Test(shells, a_change_to_the_unseen_alters_them_and_nobody_else) {
    cave_entity plain[CAVE_MAX_ENTITIES], changed[CAVE_MAX_ENTITIES];
    cr_assert_eq(cave_entities(&(cave){0}, 1, plain), CAVE_MAX_ENTITIES);
    for (cave_change change = CAVE_MOVED; change <= CAVE_REMOVED; change++) {
        size_t count = cave_entities(&(cave){.options.unseen = change}, 1, changed);
        for (size_t i = 0; i < CAVE_MAX_ENTITIES; i++) {
            bool is_kept = i < count && dvec3_distance(plain[i].feet, changed[i].feet) == 0 &&
                           is_same(&plain[i].color, &changed[i].color, sizeof(dg_vec3));
            cr_expect_eq(is_kept, plain[i].cell != CAVE_DEN && plain[i].cell != CAVE_SECRET);
        }
    }
}

Test(shells, the_destruction_opens_the_way_to_the_vault) {
    cave place = make_cave((cave_options){0});
    dg_dvec3 landing = plan_raise(plan_centre(CAVE_LANDING), 1);
    dg_dvec3 vault = plan_raise(plan_centre(CAVE_VAULT), 1), below = plan_raise(vault, -2);
    cr_expect_eq(body_between(&place, landing, vault, 0.4, CAVE_SOLID), CAVE_WALL_BODY);
    cr_expect_eq(body_between(&place, vault, below, 0.4, CAVE_SOLID), 0);
    destroy_wall(&place);
    cr_expect_eq(body_between(&place, landing, vault, 0.4, DG_ALL_LAYERS), 0);
    cr_expect_eq(body_between(&place, vault, below, 0.4, CAVE_CUTTABLE), CAVE_VAULT);
    cave_free(&place);
}
