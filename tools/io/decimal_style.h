// The decimal mark of one file. 1,234 is two different numbers, so a file must keep to one mark
// and show which it is.
#ifndef TOOLS_IO_DECIMAL_STYLE_H
#define TOOLS_IO_DECIMAL_STYLE_H

#include "io/failure.h"

#include <stddef.h>

/// The room for a cell's text.
#define CELL_SIZE 128

/// Zero has seen no fraction yet.
typedef struct decimal_style {
    char mark;
    bool certain;
    size_t first_line;
    char first_number[CELL_SIZE];
} decimal_style;

/// Reads a number with a decimal point or comma. A failure does not name the file, line or column.
bool decimal_style_read(decimal_style *style, const char text[CELL_SIZE], size_t line, double *out,
                        failure *why);

/// Once the file has ended: fails if its only fractions could be grouped thousands.
bool decimal_style_check(const decimal_style *style, char usual_mark, const char *path,
                         failure *why);

#endif
