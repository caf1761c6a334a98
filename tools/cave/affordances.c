// The plan as cells, portals and regions.
#include "cave/plan.h"

#include <stdlib.h>

#define SECTION_SPACING 1.2
#define SECTION_MAX_TURN 22.5
#define MAX_SECTIONS 48
/// A cell's volume takes in this much rock, for roughness and for the chords of its bends.
#define CELL_MARGIN 0.25
/// The cave's id as a piece of terrain.
#define SURFACE 1

/// The reference renderer's number for it.
#define MASONRY 2

static const uint64_t WALL = CAVE_WALL_BODY, PILLAR = CAVE_PILLAR_BODY;

/// What the lists of a change point to.
typedef struct affordance_lists {
    dg_cell cells[CAVE_CELL_END];
    dg_portal portals[CAVE_CELL_END];
    dg_affordance regions[CAVE_CELL_END];
    dg_cross_section outer[CAVE_CELL_END][MAX_SECTIONS], inner[CAVE_CELL_END][MAX_SECTIONS];
    uint64_t dependencies[CAVE_CELL_END][2];
    dg_affordance_set set;
} affordance_lists;

/// With no margin it is a region's, and otherwise a cell's.
static dg_cross_section section_at(cave_cell passage, double along, double margin) {
    plan_section section = plan_section_at(passage, along);
    if (margin > 0) {
        // A passage is largest at its start, and one size keeps the centreline parallel to the
        // floor.
        plan_section start = plan_section_at(passage, 0);
        section.width = start.width;
        section.height = start.height;
        double beyond = along == 0 ? -margin : along >= plan_length(passage) ? margin : 0;
        section.floor = plan_step(section.floor, section.heading, beyond);
    }
    return (dg_cross_section){.center = plan_raise(section.floor, section.height / 2),
                              .half_width = (float)(section.width / 2 + margin),
                              .half_height = (float)(section.height / 2 + margin)};
}

static dg_volume tunnel_of(cave_cell passage, double margin, dg_cross_section *sections) {
    uint32_t count = 0;
    double along = 0;
    sections[count++] = section_at(passage, 0, margin);
    for (int i = 0; i < PLAN_MAX_LEGS; i++) {
        const plan_leg *leg = &CAVE_PLAN[passage].legs[i];
        int steps =
            (int)ceil(fmax(leg->length / SECTION_SPACING, fabs(leg->turn) / SECTION_MAX_TURN));
        for (int step = 1; step <= steps; step++)
            sections[count++] =
                section_at(passage, along + leg->length * ((double)step / steps), margin);
        along += leg->length;
    }
    return (dg_volume){.section_count = count, .sections = sections};
}

static dg_volume box_of(const cave *self, cave_cell room, double margin) {
    const plan_cell *plan = &CAVE_PLAN[room];
    double half_height = (plan->wall + plan->dome) / 2;
    float half_width = (float)(plan->radius + PLAN_COLLAR + margin / 2);
    return (dg_volume){
        .pose.position = plan_raise(plan_changed_centre(room, &self->options), half_height),
        .half_size = {half_width, (float)(half_height + margin), half_width},
    };
}

static bool depends_on_the_wall(cave_cell cell) {
    return cell >= CAVE_LANDING && cell <= CAVE_VAULT;
}

static void add_portal(affordance_lists *to, cave_cell cell, bool wall_is_destroyed) {
    plan_section entry;
    if (!plan_entry(cell, &entry)) return;
    dg_dvec3 normal = plan_step((dg_dvec3){0}, entry.heading, 1);
    to->portals[to->set.portal_count++] = (dg_portal){
        .id = CAVE_PORTAL(cell),
        .cells = {CAVE_PLAN[cell].from, cell},
        .center = plan_raise(entry.floor, entry.height / 2),
        .normal = {(float)normal.x, 0, (float)normal.z},
        .radius = (float)(hypot(entry.width, entry.height) / 2 + PLAN_ROUGHNESS),
        .is_closed = cell == CAVE_BREACH && !wall_is_destroyed,
    };
}

static bool add_cell(affordance_lists *to, const cave *self, cave_cell cell, bool wall_is_destroyed,
                     failure *why) {
    bool is_room = plan_is_room(cell);
    dg_surface_class surface =
        plan_is_concealed(cell, wall_is_destroyed) ? DG_SURFACE_CONCEALED : DG_SURFACE_CUTTABLE;
    to->cells[to->set.cell_count++] = (dg_cell){
        .id = cell,
        .volume = is_room ? box_of(self, cell, CELL_MARGIN)
                          : tunnel_of(cell, CELL_MARGIN, to->outer[cell]),
        .surface = surface,
        .body_count = cell == CAVE_HALL,
        .bodies = &PILLAR,
    };
    add_portal(to, cell, wall_is_destroyed);

    dg_affordance *region = &to->regions[to->set.region_count++];
    *region = dg_affordance_default(NULL);
    region->id = CAVE_REGION(cell);
    region->key =
        (dg_affordance_key){.surface = SURFACE,
                            .feature = cell,
                            .delta_epoch = wall_is_destroyed && depends_on_the_wall(cell)};
    region->volume = is_room ? box_of(self, cell, 0) : tunnel_of(cell, 0, to->inner[cell]);
    // A room's box has corners, which reach into the passages that leave it aslant.
    region->priority = is_room ? 0 : 1;
    region->passage = cell == CAVE_SHAFT ? DG_PASSAGE_FLIGHT : DG_PASSAGE_CHAMBER;
    region->surface = surface;
    region->cap_material = cell == CAVE_HALL ? MASONRY : 0;
    to->dependencies[cell][0] = cell;
    to->dependencies[cell][1] = WALL;
    region->dependencies = to->dependencies[cell];
    region->dependency_count = depends_on_the_wall(cell) ? 2 : 1;
    dg_error error;
    return is_room || dg_affordance_derive(region, NULL, &error) == DG_OK ||
           fail(why, "%s", error.message);
}

static bool publish(const cave *self, dg_affordances *store, bool is_destruction, failure *why) {
    affordance_lists *made = calloc(1, sizeof *made);
    if (!made) return fail(why, "there is not enough memory for the cave's affordances");
    made->set = (dg_affordance_set){made->cells, made->portals, made->regions, 0, 0, 0};
    bool ok = true;
    for (cave_cell cell = CAVE_ENTRANCE; ok && cell < CAVE_CELL_END; cell++) {
        if (is_destruction && !depends_on_the_wall(cell)) continue;
        if (cell == CAVE_SECRET && self->options.secret == CAVE_REMOVED) continue;
        ok = add_cell(made, self, cell, is_destruction || self->wall_is_destroyed, why);
    }
    dg_affordance_change change = {.altered = &WALL,
                                   .altered_count = is_destruction,
                                   .delta_epoch = is_destruction,
                                   .put = made->set};
    dg_error error;
    ok = ok && (dg_affordances_publish(store, &change, &error) == DG_OK ||
                fail(why, "%s", error.message));
    free(made);
    return ok;
}

bool cave_publish(const cave *self, dg_affordances *store, failure *why) {
    return publish(self, store, false, why);
}

bool plan_publish_destruction(const cave *self, failure *why) {
    return publish(self, self->affordances, true, why);
}
