#include "cave/mesh.h"

#include <stdlib.h>

#define RING_SPACING 0.4
#define RING_MAX_TURN 10.0
/// Below 1, an arch is squarer than an ellipse.
#define ARCH_POWER 0.6

static const dg_vec3 MASONRY = {0.66f, 0.42f, 0.34f};

static bool is_same(dg_dvec3 a, dg_dvec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

void mesh_add(mesh_builder *mesh, dg_dvec3 a, dg_dvec3 b, dg_dvec3 c) {
    if (mesh->is_out_of_memory || is_same(a, b) || is_same(b, c) || is_same(c, a)) return;
    if (mesh->count == mesh->capacity) {
        size_t capacity = mesh->capacity ? 2 * mesh->capacity : 20000;
        cave_triangle *grown = realloc(mesh->triangles, capacity * sizeof *grown);
        mesh->is_out_of_memory = !grown;
        if (!grown) return;
        mesh->triangles = grown;
        mesh->capacity = capacity;
    }
    cave_triangle *added = &mesh->triangles[mesh->count++];
    *added = mesh->brush;
    added->corners[0] = a;
    added->corners[1] = b;
    added->corners[2] = c;
}

void mesh_stitch(mesh_builder *mesh, const dg_dvec3 *lower, int lower_count, const dg_dvec3 *upper,
                 int upper_count) {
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

void mesh_close(mesh_builder *mesh, const ring *opening, uint32_t layer) {
    cave_triangle brush = mesh->brush;
    mesh->brush.layer = layer;
    mesh->brush.color = MASONRY;
    for (int i = 0; i < RING_POINTS; i++)
        mesh_add(mesh, opening->middle, opening->points[i], opening->points[(i + 1) % RING_POINTS]);
    mesh->brush = brush;
}

double mesh_roughness(dg_dvec3 p) {
    double waves = sin(1.3 * p.x + 0.9 * p.y + 0.4 * p.z) + sin(1.7 * p.z - 1.1 * p.y - 0.6 * p.x) +
                   sin(2.9 * p.y + 2.1 * p.x + 2.3 * p.z);
    return PLAN_ROUGHNESS * (waves + 3) / 6;
}

ring ring_at(const plan_station *station) {
    ring out = {.middle = plan_raise(station->floor, station->height / 2)};
    double rightwards = station->heading - 90, half = station->width / 2;
    for (int i = 0; i <= RING_FLOOR; i++)
        out.points[i] = plan_step(station->floor, rightwards, half * (2.0 * i / RING_FLOOR - 1));
    for (int i = RING_FLOOR + 1; i < RING_POINTS; i++) {
        double angle = DG_PI * (i - RING_FLOOR) / (RING_POINTS - RING_FLOOR);
        double across = copysign(pow(fabs(cos(angle)), ARCH_POWER), cos(angle));
        double up = pow(sin(angle), 1 - (1 - ARCH_POWER) * sin(angle));
        double rough = mesh_roughness(
            plan_raise(plan_step(station->floor, rightwards, half * across), station->height * up));
        out.points[i] = plan_raise(plan_step(station->floor, rightwards, (half + rough) * across),
                                   (station->height + rough) * up);
    }
    return out;
}

ring ring_reversed(const ring *from) {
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

void mesh_add_passage(mesh_builder *mesh, cave_cell passage) {
    plan_station station = plan_station_at(passage, 0);
    ring behind = ring_at(&station), start = ring_reversed(&behind);
    mesh_close(mesh, &start, 0);
    double along = 0;
    for (int i = 0; i < PLAN_MAX_LEGS; i++) {
        const plan_leg *leg = &CAVE_PLAN[passage].legs[i];
        int steps = (int)ceil(fmax(leg->length / RING_SPACING, fabs(leg->turn) / RING_MAX_TURN));
        for (int step = 1; step <= steps; step++) {
            station = plan_station_at(passage, along + leg->length * ((double)step / steps));
            ring ahead = ring_at(&station);
            join_rings(mesh, &behind, &ahead);
            behind = ahead;
        }
        along += leg->length;
    }
    mesh_close(mesh, &behind, 0);
}
