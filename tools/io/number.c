#include "io/number.h"

#include <dollygrip/vector.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool number_parse(const char *text, double *out) {
    // strtod alone would also take hexadecimal, "nan" and "inf".
    if (text[strspn(text, "0123456789+-.eE")] != '\0') return false;
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(value)) return false;
    *out = value;
    return true;
}

number_text number_from_double(double value) {
    number_text number;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        if (strtod(number.text, NULL) == value) break;
    }
    return number;
}

static number_text float_in_units(float value, double unit) {
    number_text number;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value / unit);
        if ((float)(strtod(number.text, NULL) * unit) == value) break;
    }
    return number;
}

number_text number_from_float(float value) { return float_in_units(value, 1); }

number_text number_in_degrees(float radians) { return float_in_units(radians, DG_PI / 180); }

static bool could_group_thousands(const char *number) {
    const char *digits = number + strspn(number, "+-");
    size_t lead = strspn(digits, "0123456789");
    return lead >= 1 && lead <= 3 && digits[0] != '0' && strlen(digits) == lead + 4 &&
           strspn(digits + lead + 1, "0123456789") == 3;
}

bool decimal_style_read(decimal_style *style, const char text[CELL_TEXT_SIZE], size_t line,
                        double *out, failure *why) {
    char plain[CELL_TEXT_SIZE];
    memcpy(plain, text, CELL_TEXT_SIZE);
    size_t at = strcspn(text, ".,");
    char mark = text[at];
    if (mark) plain[at] = '.';
    if (!number_parse(plain, out))
        return fail(why, "\"%s\", which is not a plain, finite number", text);
    if (!mark) return true;
    if (!style->mark) {
        *style = (decimal_style){.mark = mark, .first_line = line};
        memcpy(style->first_number, text, CELL_TEXT_SIZE);
    }
    if (mark != style->mark)
        return fail(why,
                    "%s, but line %zu has %s; keep to one decimal mark, and do not group thousands",
                    text, style->first_line, style->first_number);
    style->certain = style->certain || !could_group_thousands(text);
    return true;
}

bool decimal_style_check(const decimal_style *style, char usual_mark, const char *path,
                         failure *why) {
    if (!style->mark || style->certain || style->mark == usual_mark) return true;
    return fail(why,
                "%s:%zu: %s may be a fraction or a number of thousands, and nothing in the file "
                "tells which; write decimals with '%c', and do not group thousands",
                path, style->first_line, style->first_number, usual_mark);
}
