// Chooses where to cut a run of triangles: the cheapest boundary between bins, on any axis.
#include "world/layout.h"

enum { SPLIT_BINS = 16 };

typedef struct split_bin {
    dg_float_box bounds;
    uint32_t count;
} split_bin;

// Maps a doubled centre to its bin.
typedef struct split_grid {
    float start[3], scale[3];
} split_grid;

typedef struct split_choice {
    double cost;
    int axis;
    /// The first bin of the second half; 0 when no cut separates anything.
    int bin;
} split_choice;

static const dg_float_box empty_float_box = {{INFINITY, INFINITY, INFINITY, 0},
                                             {-INFINITY, -INFINITY, -INFINITY, 0}};

static inline void grow_float_box(dg_float_box *box, dg_float_box other) {
    for (int i = 0; i < 4; i++) {
        box->low[i] = box->low[i] < other.low[i] ? box->low[i] : other.low[i];
    }
    for (int i = 0; i < 4; i++) {
        box->high[i] = box->high[i] > other.high[i] ? box->high[i] : other.high[i];
    }
}

static inline dg_float_box box_of_item(const dg_layout_item *item) {
    return (dg_float_box){{item->low[0], item->low[1], item->low[2], 0},
                          {item->high[0], item->high[1], item->high[2], 0}};
}

dg_item_run dg_item_run_measure(dg_layout_item *items, uint32_t count) {
    dg_item_run run = {items, count, empty_float_box, empty_float_box};
    for (uint32_t i = 0; i < count; i++) {
        dg_float_box box = box_of_item(&items[i]);
        dg_float_box centre;
        for (int k = 0; k < 4; k++) centre.low[k] = centre.high[k] = box.low[k] + box.high[k];
        grow_float_box(&run.bounds, box);
        grow_float_box(&run.centres, centre);
    }
    return run;
}

static split_grid grid_over(const dg_float_box *centres) {
    split_grid grid;
    for (int axis = 0; axis < 3; axis++) {
        float width = centres->high[axis] - centres->low[axis];
        grid.start[axis] = centres->low[axis];
        // Just under SPLIT_BINS, so that the last centre falls in the last bin.
        grid.scale[axis] = width > 1e-30f ? (SPLIT_BINS - 0.01f) / width : 0;
    }
    return grid;
}

static inline int bin_of_item(const split_grid *grid, const dg_layout_item *item, int axis) {
    float centre = item->low[axis] + item->high[axis];
    return (int)((centre - grid->start[axis]) * grid->scale[axis]);
}

// A leaf costs the same however full it is, so this counts leaves and not triangles.
static double cost_of_bin(const split_bin *bin) {
    uint32_t leaves = (bin->count + DG_MESH_WIDTH - 1) / DG_MESH_WIDTH;
    return (double)dg_float_box_area(&bin->bounds) * leaves;
}

static void merge_bins(split_bin *into, const split_bin *other) {
    grow_float_box(&into->bounds, other->bounds);
    into->count += other->count;
}

static void consider_axis(const split_bin bins[SPLIT_BINS], int axis, split_choice *best) {
    double cost_from[SPLIT_BINS];
    split_bin side = {empty_float_box, 0};
    for (int bin = SPLIT_BINS - 1; bin > 0; bin--) {
        if (bins[bin].count == 0) continue;
        merge_bins(&side, &bins[bin]);
        cost_from[bin] = cost_of_bin(&side);
    }
    side = bins[0]; // It holds the first centre, so it is never empty.
    for (int bin = 1; bin < SPLIT_BINS; bin++) {
        if (bins[bin].count == 0) continue;
        double cost = cost_of_bin(&side) + cost_from[bin];
        if (cost < best->cost) *best = (split_choice){cost, axis, bin};
        merge_bins(&side, &bins[bin]);
    }
}

static split_choice choose_split(const dg_item_run *run, const split_grid *grid) {
    split_bin bins[3][SPLIT_BINS];
    for (int axis = 0; axis < 3; axis++) {
        for (int bin = 0; bin < SPLIT_BINS; bin++)
            bins[axis][bin] = (split_bin){empty_float_box, 0};
    }
    for (uint32_t i = 0; i < run->count; i++) {
        split_bin one = {box_of_item(&run->items[i]), 1};
        for (int axis = 0; axis < 3; axis++) {
            merge_bins(&bins[axis][bin_of_item(grid, &run->items[i], axis)], &one);
        }
    }
    split_choice best = {.cost = HUGE_VAL};
    for (int axis = 0; axis < 3; axis++) consider_axis(bins[axis], axis, &best);
    return best;
}

// Returns how many items went to the front.
static uint32_t partition_run(const dg_item_run *run, const split_grid *grid, split_choice choice) {
    uint32_t front = 0;
    for (uint32_t i = 0; i < run->count; i++) {
        // Swapping every time is quicker than a branch that cannot be predicted.
        dg_layout_item item = run->items[i];
        run->items[i] = run->items[front];
        run->items[front] = item;
        front += bin_of_item(grid, &item, choice.axis) < choice.bin;
    }
    return front;
}

void dg_item_run_split(const dg_item_run *run, bool halve, dg_item_run halves[2]) {
    uint32_t front = run->count / 2;
    if (!halve) {
        split_grid grid = grid_over(&run->centres);
        split_choice choice = choose_split(run, &grid);
        if (choice.bin > 0) front = partition_run(run, &grid, choice);
    }
    halves[0] = dg_item_run_measure(run->items, front);
    halves[1] = dg_item_run_measure(run->items + front, run->count - front);
}
