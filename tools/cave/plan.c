#include "cave/plan.h"

// clang-format off
#define SANDSTONE {0.72f, 0.62f, 0.48f}
#define OCHRE {0.74f, 0.6f, 0.42f}
// clang-format on

const plan_cell CAVE_PLAN[CAVE_CELL_END] = {
    [CAVE_ENTRANCE] = {"entrance", .radius = 3, .wall = 3.5, .dome = 1, .color = SANDSTONE},
    [CAVE_S_BEND] = {"s-bend", CAVE_ENTRANCE, .color = SANDSTONE,
                     .legs = {{1, 0, 0, 2.6, 2.9},
                              {4.2, 60, 0, 2.6, 2.9},
                              {8.4, -120, 0, 2.6, 2.9},
                              {4.2, 60, 0, 2.6, 2.9},
                              {1, 0, 0, 2.6, 2.9}}},
    [CAVE_LOW_TUNNEL] = {"low-tunnel", CAVE_S_BEND, .color = SANDSTONE,
                         .legs = {{1.5, 0, 0, 2.2, 2.05},
                                  {5, 0, 0, 2.2, 2.05},
                                  {1.5, 0, 0, 2.3, 2.8}}},
    [CAVE_CORNER] = {"corner", CAVE_LOW_TUNNEL, .color = SANDSTONE,
                     .legs = {{2, 0, 0, 2.3, 2.8},
                              {2.35, -90, 0, 2.3, 2.8},
                              {3, 0, 0, 2.3, 2.8},
                              {0.6, 0, 0, 1.1, 2.2}}},
    [CAVE_DOORWAY] = {"doorway", CAVE_CORNER, .color = SANDSTONE, .legs = {{1, 0, 0, 1.1, 2.2}}},
    [CAVE_HALL] = {"hall", CAVE_DOORWAY, .radius = 6.5, .wall = 3.5, .dome = 1.5,
                   .color = SANDSTONE},
    [CAVE_SIDE_BRANCH] = {"side-branch", CAVE_HALL, .bearing = -60, .color = SANDSTONE,
                          .legs = {{2.5, 0, 0, 2, 2.6},
                                   {7.85, 150, 0, 2, 2.6},
                                   {3.2, 0, 0, 2, 2.6}}},
    [CAVE_DEN] = {"den", CAVE_SIDE_BRANCH, .radius = 3, .wall = 3, .dome = 1,
                  .color = {0.5f, 0.66f, 0.45f}},
    [CAVE_SPIRAL] = {"spiral", CAVE_HALL, .bearing = -120, .color = OCHRE,
                     .legs = {{5, 0, 0, 2.6, 2.9}, {30.6, 390, -7, 2.6, 2.9}, {6, 0, 0, 2.6, 2.9}}},
    [CAVE_SHAFT] = {"shaft", CAVE_SPIRAL, .radius = 3, .wall = 14.5, .dome = 1, .color = OCHRE},
    [CAVE_GALLERY] = {"gallery", CAVE_SHAFT, .bearing = 180, .lift = 11, .color = OCHRE,
                      .legs = {{5, 0, 0, 2.6, 2.9}}},
    [CAVE_LANDING] = {"landing", CAVE_GALLERY, .radius = 3.2, .wall = 3.5, .dome = 1,
                      .color = OCHRE},
    [CAVE_BREACH] = {"breach", CAVE_LANDING, .bearing = 90, .color = OCHRE,
                     .legs = {{0.6, 0, 0, 2.4, 2.9}}},
    [CAVE_VAULT] = {"vault", CAVE_BREACH, .radius = 3, .wall = 3.5, .dome = 1,
                    .color = {0.66f, 0.64f, 0.5f}},
    [CAVE_SECRET] = {"secret", CAVE_HALL, .bearing = 180, .rock = 0.9, .radius = 2.5, .wall = 3,
                     .dome = 1, .color = {0.95f, 0.75f, 0.15f}},
};

static plan_section advance(plan_section from, const plan_leg *leg, double share) {
    double turn = leg->turn * share, half = turn * PLAN_RADIANS / 2, eased = plan_ease(share);
    double chord = leg->length * share * (half == 0 ? 1 : sin(half) / half);
    return (plan_section){
        .floor =
            plan_raise(plan_step(from.floor, from.heading + turn / 2, chord), leg->rise * eased),
        .heading = from.heading + turn,
        .width = from.width + (leg->width - from.width) * eased,
        .height = from.height + (leg->height - from.height) * eased,
    };
}

/// `place` is where the passage starts.
static plan_section follow(const plan_cell *passage, plan_section place, double along) {
    for (int i = 0; i < PLAN_MAX_LEGS && passage->legs[i].length > 0 && along > 0; i++) {
        const plan_leg *leg = &passage->legs[i];
        place = advance(place, leg, fmin(along / leg->length, 1));
        along -= leg->length;
    }
    return place;
}

/// Where a cell starts, given the end of the passage or the middle of the room that it is from.
static plan_section leave(const plan_cell *cell, plan_section place) {
    if (!plan_is_room(cell->from)) return place;
    double distance = CAVE_PLAN[cell->from].radius + (cell->rock > 0 ? cell->rock : PLAN_COLLAR);
    return (plan_section){plan_raise(plan_step(place.floor, cell->bearing, distance), cell->lift),
                          cell->bearing, cell->legs[0].width, cell->legs[0].height};
}

/// A passage's end or a room's middle, given where the cell starts.
static plan_section cross(const plan_cell *cell, plan_section place) {
    if (cell->radius == 0) return follow(cell, place, INFINITY);
    place.floor =
        plan_step(place.floor, place.heading, cell->radius + (cell->rock > 0 ? 0 : PLAN_COLLAR));
    return place;
}

/// The entrance's middle is the origin.
static plan_section start_of(cave_cell cell) {
    cave_cell chain[CAVE_CELL_END];
    int count = 0;
    for (; cell != CAVE_ENTRANCE; cell = CAVE_PLAN[cell].from) chain[count++] = cell;
    plan_section place = {0};
    while (count-- > 0) {
        place = leave(&CAVE_PLAN[chain[count]], place);
        if (count > 0) place = cross(&CAVE_PLAN[chain[count]], place);
    }
    return place;
}

dg_dvec3 plan_centre(cave_cell room) {
    return room == CAVE_ENTRANCE ? (dg_dvec3){0} : cross(&CAVE_PLAN[room], start_of(room)).floor;
}

dg_dvec3 plan_changed_centre(cave_cell room, const cave_options *options) {
    const dg_dvec3 shift = {1.2, -0.5, 0.4};
    bool is_moved = room == CAVE_SECRET && options->secret == CAVE_MOVED;
    return is_moved ? dvec3_add(plan_centre(room), shift) : plan_centre(room);
}

double plan_length(cave_cell passage) {
    double length = 0;
    for (int i = 0; i < PLAN_MAX_LEGS; i++) length += CAVE_PLAN[passage].legs[i].length;
    return length;
}

plan_section plan_section_at(cave_cell passage, double along) {
    // The end must be the next cell's start to the bit, which a sum of lengths does not ensure.
    return follow(&CAVE_PLAN[passage], start_of(passage),
                  along < plan_length(passage) ? along : INFINITY);
}

bool plan_entry(cave_cell cell, plan_section *out) {
    if (cell == CAVE_ENTRANCE || CAVE_PLAN[cell].rock > 0) return false;
    *out = start_of(cell);
    return true;
}

bool plan_is_concealed(cave_cell cell, bool wall_is_destroyed) {
    return cell == CAVE_SECRET ||
           (!wall_is_destroyed && (cell == CAVE_BREACH || cell == CAVE_VAULT));
}
