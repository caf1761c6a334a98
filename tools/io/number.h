// Numbers to and from text. The tools never leave the "C" locale.
#ifndef TOOLS_IO_NUMBER_H
#define TOOLS_IO_NUMBER_H

#include "io/failure.h"

#include <dollygrip/api.h>
#include <stddef.h>

DG_BEGIN_DECLS

/// What some editors put before UTF-8 text.
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct number_text {
    char text[32];
} number_text;

/// Reads a finite decimal number that is the whole of `text`.
bool number_parse(const char *text, double *out);

/// Text that reads back as exactly `value`, with no more digits than that takes.
number_text number_from_double(double value);
number_text number_from_float(float value);

/// The same for an angle, written in degrees.
number_text number_in_degrees(float radians);

/// The room for a cell's text.
#define CELL_TEXT_SIZE 128

/// The decimal mark of one file. "1,234" is ambiguous, so a file must keep to one mark and show
/// which it is. Start it zeroed.
typedef struct decimal_style {
    char mark;
    bool certain;
    size_t first_line;
    char first_number[CELL_TEXT_SIZE];
} decimal_style;

/// Reads a number with a decimal point or comma. A failure does not name the file, line or column.
bool decimal_style_read(decimal_style *style, const char text[CELL_TEXT_SIZE], size_t line,
                        double *out, failure *why);

/// Once the file has ended: fails if its only fractions could be grouped thousands.
bool decimal_style_check(const decimal_style *style, char usual_mark, const char *path,
                         failure *why);

DG_END_DECLS

#endif
