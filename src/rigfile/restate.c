// Values from one space to another.
#include "rigfile/keys.h"

#include <stdlib.h>

// Subtracting from zero gives no -0, which would show in files.
static double reversed(double number) { return 0 - number; }

static bool is_right_handed(const dg_space *space) {
    bool is_cyclic = abs(space->up) == abs(space->right) % 3 + 1;
    return is_cyclic == (space->right * space->up * space->forward < 0);
}

static void move_axes(dg_space_change change, double v[3], bool with_signs) {
    const dg_axis from[] = {change.from->right, change.from->up, change.from->forward};
    const dg_axis to[] = {change.to->right, change.to->up, change.to->forward};
    const double given[] = {v[0], v[1], v[2]};
    for (int i = 0; i < 3; i++) {
        double part = given[abs(from[i]) - 1];
        v[abs(to[i]) - 1] = with_signs && from[i] * to[i] < 0 ? reversed(part) : part;
    }
}

double dg_restate_length(dg_space_change change, double length) {
    double from = change.from->units_per_meter, to = change.to->units_per_meter;
    return from == to ? length : length * to / from;
}

void dg_restate_direction(dg_space_change change, double v[3]) { move_axes(change, v, true); }

void dg_restate_point(dg_space_change change, double v[3]) {
    move_axes(change, v, true);
    for (int i = 0; i < 3; i++) v[i] = dg_restate_length(change, v[i]);
}

void dg_restate_extent(dg_space_change change, double v[3]) {
    move_axes(change, v, false);
    for (int i = 0; i < 3; i++) v[i] = dg_restate_length(change, v[i]);
}

void dg_restate_turn(dg_space_change change, double v[3]) {
    move_axes(change, v, true);
    if (is_right_handed(change.from) == is_right_handed(change.to)) return;
    for (int i = 0; i < 3; i++) v[i] = reversed(v[i]);
}
