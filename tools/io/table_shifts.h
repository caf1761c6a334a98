// Finds a row that has lost a cell, so that those after it stand one column too early. A row may
// also leave off its last cells, so what tells the two apart is the other rows.
#ifndef TOOLS_IO_TABLE_SHIFTS_H
#define TOOLS_IO_TABLE_SHIFTS_H

#include "io/table.h"

typedef struct table_shifts table_shifts;

/// For a header of `width` cells, of which every row has the first `required`. NULL without memory;
/// the caller gives it to free.
table_shifts *table_shifts_create(size_t width, size_t required);

/// For each cell that is not empty, and then for its row, whose `cell_count` has the empty ones.
void table_shifts_add_cell(table_shifts *to, size_t position, const char *text, size_t length);
void table_shifts_end_row(table_shifts *to, size_t line, size_t cell_count);

/// Once the file has ended: fails if a row may be shifted.
bool table_shifts_check(const table_shifts *all, const char *path, failure *why);

#endif
