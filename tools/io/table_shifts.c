#include "io/number.h"
#include "io/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Every text cell counts as the same number, far from any real one.
static const double TEXT = 1e30;

typedef struct row_values {
    size_t line, cell_count;
    /// The cells up to the last that is not empty. An empty one is 0.
    size_t filled;
    double *values;
} row_values;

typedef struct row_end {
    size_t line, cell_count;
    /// Its last value is its neighbour's in the same column, so it has not moved.
    bool stays;
} row_end;

struct table_shifts {
    size_t width, required, row_count;
    /// The last required value of the row before `previous`.
    double earlier;
    row_values current, previous;
    /// The first row whose values have moved, or 0.
    size_t shifted_line;
    /// The most cells of any row, and the rows that have as many.
    size_t longest, full_count;
    row_end first, first_short;
    /// One of those ends in a zero or an empty cell, so the writer does not leave cells off.
    bool pads_rows;
    double storage[];
};

table_shifts *table_shifts_create(size_t width, size_t required) {
    table_shifts *made = calloc(1, sizeof *made + 2 * width * sizeof *made->storage);
    if (!made) return NULL;
    made->width = width;
    made->required = required;
    made->current.values = made->storage;
    made->previous.values = made->storage + width;
    return made;
}

void table_shifts_add_cell(table_shifts *to, size_t position, const char *text, size_t length) {
    if (position >= to->width) return;
    char plain[CELL_TEXT_SIZE] = "";
    for (size_t i = 0; i < length && length < sizeof plain; i++)
        plain[i] = text[i] == ',' ? '.' : text[i];
    double *value = &to->current.values[position];
    if (!number_parse(plain, value)) *value = TEXT;
    to->current.filled = position + 1;
}

static double gap(double a, double b) { return fmin(fabs(a - b), 1000); }

// Whether the row's last values are far nearer to those one column on in its neighbour. One value
// may be so by chance, and zeros prove little, unless the neighbour spells out a last zero.
static bool has_moved(const row_values *row, const row_values *neighbour) {
    const double *others = neighbour->values;
    bool lacks_zero = neighbour->filled == row->filled + 1 && others[row->filled] == 0;
    double if_moved = 0, if_in_place = 0;
    int moved = 0, zeros = 0;
    for (size_t i = row->filled; i-- > 0;) {
        // A text cell, such as a change of rig, is often in one row only.
        if (i + 1 >= neighbour->filled || (others[i] == TEXT && row->values[i] == 0)) continue;
        double to_next = gap(row->values[i], others[i + 1]);
        double to_own = gap(row->values[i], others[i]);
        if_moved += to_next;
        if_in_place += to_own;
        moved += 4 * to_next < to_own;
        zeros += 4 * to_next < to_own && others[i + 1] == 0;
        bool is_enough = lacks_zero ? moved > 0 : moved > 1 && moved > zeros;
        if (is_enough && 4 * if_moved < if_in_place) return true;
    }
    return false;
}

static void compare_rows(table_shifts *all, const row_values *row, const row_values *neighbour) {
    if (!all->shifted_line && row->filled < all->width && has_moved(row, neighbour))
        all->shifted_line = row->line;
}

// A row that alone had an optional cell is now as long as the others, and that cell's value is a
// spike in its last column.
static bool previous_ends_in_spike(const table_shifts *all) {
    size_t last = all->required - 1;
    double value = all->previous.values[last], later = all->current.values[last];
    return all->row_count > 1 && all->previous.filled == all->required &&
           all->required < all->width && value > 0 && value <= 1 &&
           gap(value, later) > 5 + 4 * gap(all->earlier, later);
}

static row_end end_of(const row_values *row, const row_values *neighbour) {
    size_t last = row->filled - 1;
    return (row_end){row->line, row->cell_count, row->values[last] == neighbour->values[last]};
}

static void count_cells(table_shifts *all) {
    const row_values *row = &all->current;
    size_t cell_count = row->cell_count;
    row_end end = end_of(row, &all->previous);
    if (all->row_count == 1) all->first = end_of(&all->previous, row);
    if (cell_count > all->longest) {
        all->first_short = all->first;
        all->longest = cell_count;
        all->full_count = 0;
        all->pads_rows = false;
    }
    all->row_count++;
    if (cell_count == all->longest) {
        all->full_count++;
        all->pads_rows |= cell_count > row->filled || row->values[cell_count - 1] == 0;
    } else if (!all->first_short.line) {
        all->first_short = end;
    }
}

void table_shifts_end_row(table_shifts *to, size_t line, size_t cell_count) {
    to->current.line = line;
    to->current.cell_count = cell_count;
    if (to->row_count == 1) compare_rows(to, &to->previous, &to->current);
    compare_rows(to, &to->current, &to->previous);
    if (!to->shifted_line && previous_ends_in_spike(to)) to->shifted_line = to->previous.line;
    to->earlier = to->previous.values[to->required - 1];
    count_cells(to);
    double *spare = to->previous.values;
    memset(spare, 0, to->previous.filled * sizeof *spare);
    to->previous = to->current;
    to->current = (row_values){.values = spare};
}

bool table_shifts_check(const table_shifts *all, const char *path, failure *why) {
    size_t full = all->full_count, others = all->row_count - full;

    bool are_exceptions = all->pads_rows ? others < full : others <= 1 + full / 100 && full > 1;
    // Among zeros, a last value stays the same although it has moved.
    bool lacks_one = all->pads_rows && all->first_short.cell_count + 1 == all->longest;
    are_exceptions &= lacks_one || !all->first_short.stays;
    size_t line = all->shifted_line ? all->shifted_line
                  : are_exceptions  ? all->first_short.line
                                    : 0;
    return !line ||
           fail(why, "%s:%zu: the row may have lost a cell: %s; write all its cells", path, line,
                all->shifted_line ? "its values stand a column before its neighbour's"
                                  : "it is shorter than most");
}
