#include "io/table_shifts.h"

#include "io/decimal_style.h"
#include "io/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum value_kind { ZERO, ONE, POSITIVE, NEGATIVE, TEXT, KIND_COUNT } value_kind;

typedef struct row_shape {
    size_t line, cell_count;
} row_shape;

/// What the rows have had at one position.
typedef struct column_use {
    table_column column;
    bool has_zero, has_number, has_text;
    /// The rows with a value here, and those whose last value this is.
    size_t filled, ended;
    /// The shortest of the latter, by the kind of that value.
    row_shape shortest[KIND_COUNT];
} column_use;

struct table_shifts {
    size_t width, longest_row;
    /// A row has had all its cells although the last was empty, so short rows are no habit.
    bool keeps_empty_cells;
    /// The current row's last value.
    size_t last_position;
    value_kind last_kind;
    column_use uses[];
};

table_shifts *table_shifts_create(size_t width) {
    table_shifts *made = calloc(1, sizeof *made + width * sizeof *made->uses);
    if (made) made->width = made->longest_row = width;
    return made;
}

void table_shifts_name(table_shifts *to, size_t position, const table_column *column) {
    to->uses[position].column = *column;
}

static value_kind kind_of(const char *text, size_t length) {
    char plain[CELL_SIZE];
    if (length >= sizeof plain) return TEXT;
    for (size_t i = 0; i < length; i++) plain[i] = text[i] == ',' ? '.' : text[i];
    plain[length] = '\0';
    double number = 0;
    if (number_parse(plain, &number))
        return number == 0 ? ZERO : number == 1 ? ONE : number > 0 ? POSITIVE : NEGATIVE;
    return strcasecmp(plain, "false") == 0 ? ZERO : strcasecmp(plain, "true") == 0 ? ONE : TEXT;
}

void table_shifts_add_cell(table_shifts *to, size_t position, const char *text, size_t length) {
    if (position >= to->width) return;
    column_use *use = &to->uses[position];
    to->last_position = position;
    to->last_kind = kind_of(text, length);
    use->filled++;
    use->has_zero |= to->last_kind == ZERO;
    use->has_number |= to->last_kind != TEXT;
    use->has_text |= to->last_kind == TEXT;
}

void table_shifts_end_row(table_shifts *to, size_t line, size_t cell_count) {
    column_use *use = &to->uses[to->last_position];
    use->ended++;
    row_shape *shortest = &use->shortest[to->last_kind];
    if (!shortest->line || cell_count < shortest->cell_count)
        *shortest = (row_shape){line, cell_count};
    if (cell_count > to->longest_row) to->longest_row = cell_count;
    to->keeps_empty_cells |= cell_count >= to->width && cell_count > to->last_position + 1;
}

static bool could_hold(const column_use *use, value_kind kind) {
    column_type type = use->column.type;
    if (!use->column.name) return kind == TEXT ? use->has_text : use->has_number;
    if (type == COLUMN_TEXT) return kind == TEXT || use->has_number;
    if (type == COLUMN_FLAG || type == COLUMN_CUE) return kind <= ONE;
    return kind <= (type == COLUMN_AMOUNT ? POSITIVE : NEGATIVE);
}

static bool is_short_by_accident(const table_shifts *all, const column_use *last, value_kind kind) {
    const column_use *next = last + 1;
    if (all->keeps_empty_cells)
        return could_hold(next, kind) || (!next->column.name && next->filled == 0);
    if (!could_hold(next, kind)) return false;
    // Whoever leaves off the column's zeros in other rows, and never writes one, wrote none here.
    bool zero_is_empty = next->column.type == COLUMN_CUE || next->column.type == COLUMN_AMOUNT;
    if (kind == ZERO && zero_is_empty && !next->has_zero && last->ended > 1) return false;
    return next->filled > 0 || last->column.type == COLUMN_REQUIRED;
}

// A spreadsheet fills the row up again, so it only stops one column before nearly all others do.
static bool is_padded_by_accident(const column_use *last, const column_use *next) {
    return next->ended > 1 && last->ended <= 1 + next->ended / 100 &&
           last->filled == last->ended + next->filled;
}

bool table_shifts_check(const table_shifts *all, const char *path, failure *why) {
    for (const column_use *last = all->uses; last + 1 < all->uses + all->width; last++) {
        const column_use *next = last + 1;
        const char *name = next->column.name ? next->column.name : "the next column";
        for (value_kind kind = 0; kind < KIND_COUNT; kind++) {
            row_shape row = last->shortest[kind];
            if (!row.line) continue;
            if (row.cell_count < all->longest_row && is_short_by_accident(all, last, kind))
                return fail(why,
                            "%s:%zu: the row may have lost a cell: it has %zu of %zu, and its last "
                            "value could be that of %s; give it all its cells, empty or not",
                            path, row.line, row.cell_count, all->longest_row, name);
            if (could_hold(next, kind) && is_padded_by_accident(last, next))
                return fail(
                    why,
                    "%s:%zu: the row may have lost a cell: unlike the others it has nothing "
                    "for %s, and its last value could be that; fill it in",
                    path, row.line, name);
        }
    }
    return true;
}
