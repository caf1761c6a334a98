// Numbers to and from text. The tools never leave the "C" locale.
#ifndef TOOLS_IO_NUMBER_H
#define TOOLS_IO_NUMBER_H

#include <dollygrip/api.h>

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

DG_END_DECLS

#endif
