// Streams named columns of numbers out of a CSV file, in constant memory. Libcsv splits the cells;
// this adds what it lacks: the header, line numbers, a bound on a row, and decimal commas.
#ifndef TOOLS_IO_TABLE_H
#define TOOLS_IO_TABLE_H

#include "io/failure.h"

DG_BEGIN_DECLS

#define TABLE_MAX_COLUMNS 80

typedef struct table table;

typedef struct table_column {
    /// In lower case.
    const char *name;
    bool required;
} table_column;

typedef enum read_result { READ_ROW, READ_END, READ_FAILED } read_result;

/// Finds the header: the first line that names every required column, in any order and letter case,
/// between commas, semicolons or tabs. `path` and `columns` must outlive the table.
bool table_open(table **out, const char *path, const table_column *columns, size_t column_count,
                failure *why);

/// Whether the header names one of the columns given to table_open.
bool table_has(const table *from, size_t column);

/// Moves to the next row that is not empty. Some faults of a row show only at the end of the file.
read_result table_next(table *from, failure *why);

/// The current row's cell in one of the columns given to table_open, or "" if it has none.
const char *table_text(const table *from, size_t column);

/// The same as a number, with a decimal point or comma.
bool table_number(table *from, size_t column, double *out, failure *why);

/// The line that the current row starts on, counted from 1.
size_t table_line(const table *from);

/// Accepts NULL.
void table_close(table *unwanted);

/// For table.c: finds a row that has lost a cell, so that the later cells are one column too early.
/// A row may also omit its last cells, so the two cases are told apart by the other rows.
typedef struct table_shifts table_shifts;

/// For a header of `width` cells, of which every row has the first `required`. NULL without memory;
/// the caller gives it to free.
table_shifts *table_shifts_create(size_t width, size_t required);

/// For each cell that is not empty, and then for its row, whose `cell_count` has the empty ones.
void table_shifts_add_cell(table_shifts *to, size_t position, const char *text, size_t length);
void table_shifts_end_row(table_shifts *to, size_t line, size_t cell_count);

/// Once the file has ended: fails if a row may be shifted.
bool table_shifts_check(const table_shifts *all, const char *path, failure *why);

DG_END_DECLS

#endif
