#include "rooms.h"

#include <dollygrip/affordance_file.h>
#include <stdio.h>
#include <string.h>

static dg_affordances *store;
static void load_fixture(void) {
    store = empty_store();
    CHECK_OK(dg_affordances_load(store, FOLDER "/version1.yaml", NULL));
}
static void close_fixture(void) { dg_affordances_destroy(store); }
TestSuite(files, .init = load_fixture, .fini = close_fixture);

Test(files, of_version_1_open_whole) {
    dg_affordance_contents all;
    CHECK_OK(dg_affordances_get_contents(store, &all));
    CHECK(all.set.cell_count == 3 && all.set.portal_count == 1 && all.set.region_count == 2);
    const dg_cell *cells = all.set.cells;
    CHECK(cells[0].cap_material == 3 && cells[0].volume.half_size.y == 2);
    CHECK(cells[1].surface == DG_SURFACE_PROTECTED);
    const dg_cross_section *end = &cells[1].volume.sections[1];
    CHECK(end->center.z == -15 && end->half_width == 0.8f && end->half_height == 1.25f);
    CHECK(end->up.y == 1 && cells[2].id == UINT64_MAX && cells[2].surface == DG_SURFACE_CONCEALED);
    CHECK(cells[2].volume.pose.position.x == 8 && cells[2].volume.pose.rotation.y == 1);
    const dg_portal *door = all.set.portals;
    CHECK(door->id == 10 && door->cells[1] == 2 && door->center.y == 1.5 && door->normal.z == -1);
    CHECK(door->radius == 2 && door->is_closed);
    const dg_affordance *hall = all.set.regions, *tunnel = hall + 1;
    dg_affordance_key key = {0xCAFE, (1ull << 53) + 1, 4, 5, 6, 7};
    CHECK(dg_affordance_keys_match(&hall->key, &key) && hall->is_stale && hall->priority == -2);
    CHECK(hall->passage == DG_PASSAGE_FLIGHT && hall->shoulder == DG_SHOULDER_LEFT);
    CHECK(hall->clearance == 2 && hall->distance_min == 1 && hall->distance_max == 6);
    CHECK(hall->pitch_min == dg_radians(-40) && hall->pitch_max == 0.5f);
    CHECK(hall->yaw_min == dg_radians(-90) && hall->yaw_max == dg_radians(120));
    CHECK(hall->cap_material == 3 && hall->hysteresis == 0.75f && hall->transition_time == 0.25f);
    CHECK(hall->dependency_count == 2 && hall->dependencies[1] == 500);
    CHECK(tunnel->passage == DG_PASSAGE_TUNNEL && tunnel->clearance == 0.75f);
    CHECK(tunnel->shoulder == DG_SHOULDER_RIGHT);
}

Test(files, read_back_as_they_were_written) {
    char text[4096] =
        "version: 1\ncells: [{id: 5, half_size: [1, 1, 1], bodies: [70, 71]}]\n"
        "regions: [{id: 6, half_size: [1, 1, 1], passage: authored, shot: 3, always: true}]";
    CHECK_OK(dg_affordances_parse(store, text, strlen(text), NULL, NULL));
    size_t length = 0;
    CHECK_STATUS(dg_affordances_write(store, text, 10, &length, NULL), DG_ERROR_CAPACITY);
    CHECK_OK(dg_affordances_write(store, text, sizeof text, &length, NULL));
    dg_affordances *copy = empty_store();
    CHECK_OK(dg_affordances_parse(copy, text, length, NULL, NULL));
    CHECK(dg_affordances_revision(copy) == dg_affordances_revision(store));
    dg_cell cell = *dg_affordances_cell(copy, 5);
    CHECK(cell.body_count == 2 && cell.bodies[1] == 71);
    CHECK(dg_affordances_region(copy, 6)->shot == 3 && dg_affordances_region(copy, 6)->always);
    cell.bodies = (uint64_t[]){70, 72};
    CHECK_OK(put(copy, (dg_affordance_set){&cell, .cell_count = 1}));
    CHECK(dg_affordances_revision(copy) != dg_affordances_revision(store));
    dg_affordances_destroy(copy);
}

Test(files, need_no_unit_for_zero) {
    static const char TEXT[] =
        "version: 1\nregions: [{id: 1000, half_size: [1, 1, 1], yaw_min: 0}]";
    dg_affordances *own = empty_store();
    CHECK_OK(dg_affordances_parse(own, TEXT, strlen(TEXT), NULL, NULL));
    dg_affordance_contents all;
    CHECK_OK(dg_affordances_get_contents(own, &all));
    CHECK(all.set.region_count == 1 && all.set.regions[0].yaw_min == 0);
    dg_affordances_destroy(own);
}

Test(files, name_the_place_of_a_fault_and_change_nothing) {
    static const char *const CASES[][2] = {
        {"", "f: the file is empty"},
        {"version: 2\nnew: 1", "f:1:10: the file is version 2"},
        {"version: 1\nrigs: {}", "f:2:1: unknown key 'rigs'"},
        {"version: 1\ncells: 3", "f:2:8: cells is '3'; it must be a list"},
        {"version: 1\ncells: [{half_size: [1, 1, 1]}]", "f:2:9: cells[0] needs the key 'id'"},
        {"version: 1\ncells: [{id: 18446744073709551616}]", "f:2:14: cells[0].id is"},
        {"version: 1\ncells: [{id: 1.5}]", "it must be a whole number"},
        {"version: 1\ncells: [{id: 5, half_size: [1, 0, 1]}]", "f:2:28: cell 5: half_size must"},
        {"version: 1\ncells: [{id: 5, half_size: [1, 1e99, 1]}]", "it must be smaller"},
        {"version: 1\ncells: [{id: 5, sections: [{}, {}]}]", "sections[0] needs the key 'center'"},
        {"version: 1\ncells: [{id: 5, sections: [], position: 1}]", "as there are sections"},
        {"version: 1\ncells: [&a {id: 5, half_size: [1, 1, 1]}, *a]", "the id 5 is given twice"},
        {"version: 1\nregions: [{id: 5, half_size: [1, 1, 1]}]\ncells: [{id: 5, half_size: [1, 1, "
         "1]}]",
         "f:3:9: the id 5 is given twice"},
        {"version: 1\ncells: [{id: 10, half_size: [1, 1, 1]}]", "f:2:9: the id 10 belongs to"},
        {"version: 1\nregions: [{id: 5, yaw_max: 30}]", "an angle with its unit"},
        {"version: 1\nregions: [{id: 5, half_size: [1, 1, 1], shot: 1}]", "shot needs an authored"},
        {"version: 1\nregions: [{id: 5, derive: true}]", "sections are needed to derive it"},
        {"version: 1\nregions: [{id: 20, half_size: [1, 1, 1]}]", "f:2:11: region 20: key has an"},
    };
    uint64_t before = dg_affordances_revision(store);
    for (uint32_t i = 0; i < COUNT(CASES); i++) {
        dg_error error;
        CHECK(dg_affordances_parse(store, CASES[i][0], strlen(CASES[i][0]), "f", &error) != DG_OK);
        CHECK_CONTAINS(error.message, CASES[i][1]);
        CHECK(dg_affordances_revision(store) == before);
    }
}
