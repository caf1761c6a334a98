// Numbers and their units, to and from text. The C library's conversions are exact, but their
// decimal point follows the locale, so they are only ever given or asked for digits and exponents.
#ifndef DG_RIGFILE_NUMBER_H
#define DG_RIGFILE_NUMBER_H

#include <dollygrip/fields.h>

/// Room for any number with its unit.
#define DG_QUANTITY_SIZE 36

static inline bool dg_is_digit(char c) { return c >= '0' && c <= '9'; }

/// Compares, ignoring the case of ASCII letters.
bool dg_is_word(const char *text, const char *word);

/// Reads a decimal number and its unit, into radians, seconds or the host's units. A zero needs
/// no unit.
bool dg_quantity_parse(const char *text, dg_unit unit, double units_per_meter, double *out);

/// Writes the shortest text that reads back as a finite `value`; with `as_float`, once rounded.
void dg_quantity_format(double value, dg_unit unit, bool as_float, char out[DG_QUANTITY_SIZE]);

/// What a quantity looks like, in words that follow "it must be".
const char *dg_quantity_hint(dg_unit unit);

/// Changes A to Z alone, whatever the locale.
void dg_to_lower_case(char *text);

#endif
