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
