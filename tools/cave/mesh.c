// The cave's triangles: loops of points, stitched into closed shells. A passage is a row of rings.
// A room is a surface of revolution, with a mouth in its wall for each portal.
#include "cave/plan.h"

#include <stdlib.h>

#define RING_FLOOR 4

#define RING_SPACING 0.4
#define RING_MAX_TURN 10.0
/// Below 1, an arch is squarer than an ellipse.
#define ARCH_POWER 0.6

#define SECTOR_WIDTH 0.6
#define ROW_HEIGHT 0.5
#define FLOOR_ROWS 2
#define DOME_ROWS 4
#define MAX_MOUTHS 3
/// The most points around a mouth.
#define MAX_RIM 48
#define PILLAR_SECTORS 20
#define PILLAR_SUNK 0.5

/// A cross-section, counter-clockwise to one who looks along its heading. It is flat. Its points
/// from 0 to RING_FLOOR cross the floor, and the rest arch back over it.
typedef struct ring {
    dg_dvec3 points[RING_POINTS];
    dg_dvec3 middle;
} ring;

typedef struct mesh_builder {
    cave_triangle *triangles;
    size_t count, capacity;
    bool is_out_of_memory;
    /// What the next triangles are, apart from their corners.
    cave_triangle next;
} mesh_builder;

static const dg_vec3 MASONRY = {0.66f, 0.42f, 0.34f};

/// Leaves out a triangle with two corners the same.
static void mesh_add(mesh_builder *mesh, dg_dvec3 a, dg_dvec3 b, dg_dvec3 c) {
    if (mesh->is_out_of_memory || dvec3_equal(a, b) || dvec3_equal(b, c) || dvec3_equal(c, a))
        return;
    if (mesh->count == mesh->capacity) {
        size_t capacity = mesh->capacity ? 2 * mesh->capacity : 20000;
        cave_triangle *grown = realloc(mesh->triangles, capacity * sizeof *grown);
        mesh->is_out_of_memory = !grown;
        if (!grown) return;
        mesh->triangles = grown;
        mesh->capacity = capacity;
    }
    cave_triangle *added = &mesh->triangles[mesh->count++];
    *added = mesh->next;
    added->corners[0] = a;
    added->corners[1] = b;
    added->corners[2] = c;
}

/// Joins two runs of points, which go from left to right, with `upper` above or beyond `lower`.
static void mesh_stitch(mesh_builder *mesh, const dg_dvec3 *lower, int lower_count,
                        const dg_dvec3 *upper, int upper_count) {
    int lower_last = lower_count - 1, upper_last = upper_count - 1;
    for (int i = 0, k = 0; i < lower_last || k < upper_last;) {
        // The run whose next edge has the earlier middle goes first.
        if (i < lower_last && (2 * i + 1) * upper_last <= (2 * k + 1) * lower_last) {
            mesh_add(mesh, lower[i], lower[i + 1], upper[k]);
            i++;
        } else {
            mesh_add(mesh, lower[i], upper[k + 1], upper[k]);
            k++;
        }
    }
}

/// Closes a ring for the air that is behind it. `layer` is 0 for a lid.
static void mesh_close(mesh_builder *mesh, const ring *opening, uint32_t layer) {
    cave_triangle next = mesh->next;
    mesh->next.layer = layer;
    mesh->next.color = MASONRY;
    for (int i = 0; i < RING_POINTS; i++)
        mesh_add(mesh, opening->middle, opening->points[i], opening->points[(i + 1) % RING_POINTS]);
    mesh->next = next;
}

/// How far the rock at a point stands back, from 0 to PLAN_ROUGHNESS.
static double mesh_roughness(dg_dvec3 p) {
    double waves = sin(1.3 * p.x + 0.9 * p.y + 0.4 * p.z) + sin(1.7 * p.z - 1.1 * p.y - 0.6 * p.x) +
                   sin(2.9 * p.y + 2.1 * p.x + 2.3 * p.z);
    return PLAN_ROUGHNESS * (waves + 3) / 6;
}

static ring ring_at(const plan_section *section) {
    ring out = {.middle = plan_raise(section->floor, section->height / 2)};
    double rightwards = section->heading - 90, half = section->width / 2;
    for (int i = 0; i <= RING_FLOOR; i++)
        out.points[i] = plan_step(section->floor, rightwards, half * (2.0 * i / RING_FLOOR - 1));
    for (int i = RING_FLOOR + 1; i < RING_POINTS; i++) {
        double angle = DG_PI * (i - RING_FLOOR) / (RING_POINTS - RING_FLOOR);
        double across = copysign(pow(fabs(cos(angle)), ARCH_POWER), cos(angle));
        double up = pow(sin(angle), 1 - (1 - ARCH_POWER) * sin(angle));
        double rough = mesh_roughness(
            plan_raise(plan_step(section->floor, rightwards, half * across), section->height * up));
        out.points[i] = plan_raise(plan_step(section->floor, rightwards, (half + rough) * across),
                                   (section->height + rough) * up);
    }
    return out;
}

/// The same points, for one who looks the other way.
static ring ring_reversed(const ring *from) {
    ring out = {.middle = from->middle};
    for (int i = 0; i < RING_POINTS; i++)
        out.points[i] = from->points[(RING_POINTS + RING_FLOOR - i) % RING_POINTS];
    return out;
}

static void join_rings(mesh_builder *mesh, const ring *behind, const ring *ahead) {
    for (int i = 0; i < RING_POINTS; i++) {
        int next = (i + 1) % RING_POINTS;
        mesh_add(mesh, behind->points[i], behind->points[next], ahead->points[next]);
        mesh_add(mesh, behind->points[i], ahead->points[next], ahead->points[i]);
    }
}

static void mesh_add_passage(mesh_builder *mesh, cave_cell passage) {
    plan_section section = plan_section_at(passage, 0);
    ring behind = ring_at(&section), start = ring_reversed(&behind);
    mesh_close(mesh, &start, 0);
    double along = 0;
    for (int i = 0; i < PLAN_MAX_LEGS; i++) {
        const plan_leg *leg = &CAVE_PLAN[passage].legs[i];
        int steps = (int)ceil(fmax(leg->length / RING_SPACING, fabs(leg->turn) / RING_MAX_TURN));
        for (int step = 1; step <= steps; step++) {
            section = plan_section_at(passage, along + leg->length * ((double)step / steps));
            ring ahead = ring_at(&section);
            join_rings(mesh, &behind, &ahead);
            behind = ahead;
        }
        along += leg->length;
    }
    mesh_close(mesh, &behind, 0);
}

/// A block of the wall's quads that is left out, and the portal to which its rim is stitched.
typedef struct mouth {
    int left, right, bottom, top;
    /// As seen from the room.
    ring portal;
    bool is_walled_up;
} mouth;

/// Rows go out along the floor, up the wall and in over the dome. Sectors go to the right.
typedef struct room_grid {
    const plan_cell *plan;
    dg_dvec3 centre;
    int sectors, wall_rows;
    mouth mouths[MAX_MOUTHS];
    int mouth_count;
} room_grid;

static int wrap(int sector, int count) { return (sector % count + count) % count; }

static dg_dvec3 vertex(const room_grid *room, int sector, int row) {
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

static void add_mouth(room_grid *room, const plan_section *section, bool leads_in,
                      bool is_walled_up) {
    double per_degree = room->sectors / 360.0;
    double middle = -(section->heading + (leads_in ? 180 : 0)) * per_degree;
    double half = asin((section->width / 2 + PLAN_ROUGHNESS) / room->plan->radius) / PLAN_RADIANS;
    int bottom = FLOOR_ROWS + (int)lround((section->floor.y - room->centre.y) / ROW_HEIGHT);
    ring portal = ring_at(section);
    room->mouths[room->mouth_count++] = (mouth){
        .left = (int)floor(middle - half * per_degree),
        .right = (int)ceil(middle + half * per_degree),
        .bottom = bottom,
        .top = bottom + (int)ceil((section->height + PLAN_ROUGHNESS) / ROW_HEIGHT),
        .portal = leads_in ? ring_reversed(&portal) : portal,
        .is_walled_up = is_walled_up,
    };
}

static bool is_in_a_mouth(const room_grid *room, int sector, int row) {
    for (const mouth *gap = room->mouths; gap < room->mouths + room->mouth_count; gap++)
        if (row >= gap->bottom && row < gap->top &&
            wrap(sector - gap->left, room->sectors) < gap->right - gap->left)
            return true;
    return false;
}

/// The sill and the arch are stitched apart, so that the floor stays flat.
static void add_collar(mesh_builder *mesh, const room_grid *room, const mouth *gap) {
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
    mesh_close(mesh, &gap->portal, gap->is_walled_up ? mesh->next.layer : 0);
}

static void mesh_add_room(mesh_builder *mesh, cave_cell cell, dg_dvec3 centre) {
    const plan_cell *plan = &CAVE_PLAN[cell];
    room_grid room = {.plan = plan,
                      .centre = centre,
                      .sectors = (int)ceil(2 * DG_PI * plan->radius / SECTOR_WIDTH),
                      .wall_rows = (int)lround(plan->wall / ROW_HEIGHT)};
    plan_section section;
    if (plan_entry(cell, &section)) add_mouth(&room, &section, true, false);
    for (cave_cell next = cell + 1; next < CAVE_CELL_END; next++)
        if (CAVE_PLAN[next].from == cell && plan_entry(next, &section))
            add_mouth(&room, &section, false, next == CAVE_BREACH);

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

static void mesh_add_pillar(mesh_builder *mesh, cave_cell room) {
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

static const dg_vec3 SECRET_RECOLORED = {0.1f, 0.9f, 0.9f};
static const dg_vec3 PILLAR_COLOR = {0.8f, 0.78f, 0.72f};

static void add_cell(mesh_builder *mesh, cave_cell cell, const cave_options *options) {
    cave_change change = cell == CAVE_SECRET ? options->secret : CAVE_UNCHANGED;
    if (change == CAVE_REMOVED) return;
    mesh->next = (cave_triangle){
        .cell = cell,
        .layer = plan_is_concealed(cell, false) ? CAVE_CONCEALED : CAVE_CUTTABLE,
        .color = change == CAVE_RECOLORED ? SECRET_RECOLORED : CAVE_PLAN[cell].color,
    };
    if (!plan_is_room(cell)) {
        mesh_add_passage(mesh, cell);
        return;
    }
    mesh_add_room(mesh, cell, plan_changed_centre(cell, options));
    if (cell != CAVE_HALL) return;
    mesh->next.layer = CAVE_PROTECTED;
    mesh->next.color = PILLAR_COLOR;
    mesh_add_pillar(mesh, cell);
}

bool plan_build_mesh(cave *self, failure *why) {
    mesh_builder mesh = {0};
    for (cave_cell cell = CAVE_ENTRANCE; cell < CAVE_CELL_END; cell++) {
        add_cell(&mesh, cell, &self->options);
        // A room's triangles end with what closes its last mouth.
        if (cell == CAVE_LANDING) self->wall_first = mesh.count - RING_POINTS;
    }
    self->triangles = mesh.triangles;
    self->triangle_count = mesh.count;
    return !mesh.is_out_of_memory || fail(why, "there is not enough memory for the cave");
}
