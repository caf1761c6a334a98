// Rooms and the pillar, turned as on a lathe. A room has a mouth in its wall for each portal.
#include "cave/mesh.h"

#define SECTOR_WIDTH 0.6
#define ROW_HEIGHT 0.5
#define FLOOR_ROWS 2
#define DOME_ROWS 4
#define MAX_MOUTHS 3
/// The most points around a mouth.
#define MAX_RIM 48
#define PILLAR_SECTORS 20
#define PILLAR_SUNK 0.5

/// A block of the wall's quads that is left out, and the portal to which its rim is stitched.
typedef struct mouth {
    int left, right, bottom, top;
    /// As seen from the room.
    ring portal;
    bool is_walled_up;
} mouth;

/// Rows go out along the floor, up the wall and in over the dome. Sectors go to the right.
typedef struct lathe {
    const plan_cell *plan;
    dg_dvec3 centre;
    int sectors, wall_rows;
    mouth mouths[MAX_MOUTHS];
    int mouth_count;
} lathe;

static int wrap(int sector, int count) { return (sector % count + count) % count; }

static dg_dvec3 vertex(const lathe *room, int sector, int row) {
    const plan_cell *plan = room->plan;
    double bearing = -360.0 * wrap(sector, room->sectors) / room->sectors;
    if (row <= FLOOR_ROWS) return plan_step(room->centre, bearing, plan->radius * row / FLOOR_ROWS);

    int dome_row = row - FLOOR_ROWS - room->wall_rows;
    if (dome_row == DOME_ROWS) return plan_raise(room->centre, plan->wall + plan->dome);
    double angle = dome_row > 0 ? DG_PI / 2 * dome_row / DOME_ROWS : 0;
    double height = fmin((row - FLOOR_ROWS) * ROW_HEIGHT, plan->wall) + plan->dome * sin(angle);
    dg_dvec3 smooth =
        plan_raise(plan_step(room->centre, bearing, plan->radius * cos(angle)), height);
    double rough = mesh_roughness(smooth);
    return plan_raise(plan_step(smooth, bearing, rough * cos(angle)), rough * sin(angle));
}

static void add_mouth(lathe *room, const plan_station *station, bool leads_in, bool is_walled_up) {
    double per_degree = room->sectors / 360.0;
    double middle = -(station->heading + (leads_in ? 180 : 0)) * per_degree;
    double half = asin((station->width / 2 + PLAN_ROUGHNESS) / room->plan->radius) / PLAN_RADIANS;
    int bottom = FLOOR_ROWS + (int)lround((station->floor.y - room->centre.y) / ROW_HEIGHT);
    ring portal = ring_at(station);
    room->mouths[room->mouth_count++] = (mouth){
        .left = (int)floor(middle - half * per_degree),
        .right = (int)ceil(middle + half * per_degree),
        .bottom = bottom,
        .top = bottom + (int)ceil((station->height + PLAN_ROUGHNESS) / ROW_HEIGHT),
        .portal = leads_in ? ring_reversed(&portal) : portal,
        .is_walled_up = is_walled_up,
    };
}

static bool is_in_a_mouth(const lathe *room, int sector, int row) {
    for (const mouth *gap = room->mouths; gap < room->mouths + room->mouth_count; gap++)
        if (row >= gap->bottom && row < gap->top &&
            wrap(sector - gap->left, room->sectors) < gap->right - gap->left)
            return true;
    return false;
}

/// The sill and the arch are stitched apart, so that the floor stays flat.
static void add_collar(mesh_builder *mesh, const lathe *room, const mouth *gap) {
    dg_dvec3 rim[MAX_RIM], arch[RING_POINTS - RING_FLOOR + 1];
    int count = 0;
    for (int k = gap->left; k <= gap->right; k++) rim[count++] = vertex(room, k, gap->bottom);
    mesh_stitch(mesh, rim, count, gap->portal.points, RING_FLOOR + 1);

    count = 0;
    for (int row = gap->bottom; row < gap->top; row++) rim[count++] = vertex(room, gap->right, row);
    for (int k = gap->right; k > gap->left; k--) rim[count++] = vertex(room, k, gap->top);
    for (int row = gap->top; row >= gap->bottom; row--) rim[count++] = vertex(room, gap->left, row);
    for (int i = RING_FLOOR; i <= RING_POINTS; i++)
        arch[i - RING_FLOOR] = gap->portal.points[i % RING_POINTS];
    mesh_stitch(mesh, rim, count, arch, RING_POINTS - RING_FLOOR + 1);
    mesh_close(mesh, &gap->portal, gap->is_walled_up ? mesh->brush.layer : 0);
}

void mesh_add_room(mesh_builder *mesh, cave_cell cell, dg_dvec3 centre) {
    const plan_cell *plan = &CAVE_PLAN[cell];
    lathe room = {.plan = plan,
                  .centre = centre,
                  .sectors = (int)ceil(2 * DG_PI * plan->radius / SECTOR_WIDTH),
                  .wall_rows = (int)lround(plan->wall / ROW_HEIGHT)};
    plan_station station;
    if (plan_entry(cell, &station)) add_mouth(&room, &station, true, false);
    for (cave_cell next = cell + 1; next < CAVE_CELL_END; next++)
        if (CAVE_PLAN[next].from == cell && plan_entry(next, &station))
            add_mouth(&room, &station, false, next == CAVE_BREACH);

    for (int row = 0; row < FLOOR_ROWS + room.wall_rows + DOME_ROWS; row++) {
        for (int k = 0; k < room.sectors; k++) {
            if (is_in_a_mouth(&room, k, row)) continue;
            dg_dvec3 lower[] = {vertex(&room, k, row), vertex(&room, k + 1, row)};
            dg_dvec3 upper[] = {vertex(&room, k, row + 1), vertex(&room, k + 1, row + 1)};
            mesh_stitch(mesh, lower, 2, upper, 2);
        }
    }
    for (int i = 0; i < room.mouth_count; i++) add_collar(mesh, &room, &room.mouths[i]);
}

void mesh_add_pillar(mesh_builder *mesh, cave_cell room) {
    dg_dvec3 foot = plan_raise(plan_centre(room), -PILLAR_SUNK);
    double height = CAVE_PLAN[room].wall + CAVE_PLAN[room].dome + 2 * PILLAR_SUNK;
    // Its outline: out from the axis, up, and in again.
    const double radii[] = {0, PLAN_PILLAR_RADIUS, PLAN_PILLAR_RADIUS, 0};
    dg_dvec3 loops[4][PILLAR_SECTORS + 1];
    for (int row = 0; row < 4; row++) {
        for (int k = 0; k <= PILLAR_SECTORS; k++)
            loops[row][k] = plan_step(plan_raise(foot, row < 2 ? 0 : height),
                                      360.0 * (k % PILLAR_SECTORS) / PILLAR_SECTORS, radii[row]);
        if (row > 0)
            mesh_stitch(mesh, loops[row - 1], PILLAR_SECTORS + 1, loops[row], PILLAR_SECTORS + 1);
    }
}
