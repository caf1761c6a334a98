#include "rigfile/number.h"

#include "math/scalar.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 400, LARGEST_EXPONENT = 9999, EXPONENT_SIZE = 16 };

// A number with this suffix is multiplied by `times / over`.
typedef struct unit_suffix {
    const char *text;
    double times, over;
    dg_unit unit;
    bool in_metres;
} unit_suffix;

// The first row of each unit is the one that is written.
static const unit_suffix SUFFIXES[] = {
    {"", 1, 1, DG_UNIT_NONE, false},
    {"", 1, 1, DG_UNIT_LENGTH, false},
    {"m", 1, 1, DG_UNIT_LENGTH, true},
    {"cm", 1, 100, DG_UNIT_LENGTH, true},
    {"mm", 1, 1000, DG_UNIT_LENGTH, true},
    {"km", 1000, 1, DG_UNIT_LENGTH, true},
    {"", 1, 1, DG_UNIT_SPEED, false},
    {"m/s", 1, 1, DG_UNIT_SPEED, true},
    {"cm/s", 1, 100, DG_UNIT_SPEED, true},
    {"mm/s", 1, 1000, DG_UNIT_SPEED, true},
    {"km/h", 1000, 3600, DG_UNIT_SPEED, true},
    {"s", 1, 1, DG_UNIT_TIME, false},
    {"", 1, 1, DG_UNIT_TIME, false},
    {"ms", 1, 1000, DG_UNIT_TIME, false},
    {"deg", DG_PI, 180, DG_UNIT_ANGLE, false},
    {"\xC2\xB0", DG_PI, 180, DG_UNIT_ANGLE, false},
    {"rad", 1, 1, DG_UNIT_ANGLE, false},
    {"deg/s", DG_PI, 180, DG_UNIT_ANGULAR_SPEED, false},
    {"\xC2\xB0/s", DG_PI, 180, DG_UNIT_ANGULAR_SPEED, false},
    {"rad/s", 1, 1, DG_UNIT_ANGULAR_SPEED, false},
    {"Hz", 1, 1, DG_UNIT_FREQUENCY, false},
    {"", 1, 1, DG_UNIT_FREQUENCY, false},
};
enum { SUFFIX_COUNT = sizeof SUFFIXES / sizeof *SUFFIXES };

const char *dg_quantity_hint(dg_unit unit) {
    switch (unit) {
    case DG_UNIT_LENGTH: return "a length, such as 4.5 (the game's units), 4.5m, 30cm or 5mm";
    case DG_UNIT_SPEED: return "a speed, such as 4.5 (the game's units a second) or 4.5m/s";
    case DG_UNIT_TIME: return "a time, such as 0.25, 0.25s or 250ms";
    case DG_UNIT_ANGLE: return "an angle with its unit, such as 60deg or 1.05rad";
    case DG_UNIT_ANGULAR_SPEED: return "a turn rate with its unit, such as 90deg/s or 1.5rad/s";
    case DG_UNIT_FREQUENCY: return "a frequency, such as 2.5 or 2.5Hz";
    default: return "a number with no unit, such as 0.5";
    }
}

static int lower_case(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

void dg_to_lower_case(char *text) {
    for (; *text; text++) *text = (char)lower_case(*text);
}

bool dg_is_word(const char *text, const char *word) {
    for (; *word; text++, word++) {
        if (lower_case(*text) != lower_case(*word)) return false;
    }
    return *text == '\0';
}

// Reads "e-7" if it is there, and returns what follows.
static const char *scan_exponent(const char *text, long *exponent) {
    *exponent = 0;
    if (lower_case(text[0]) != 'e') return text;
    if (!dg_is_digit(text[text[1] == '-' || text[1] == '+' ? 2 : 1])) return text;
    char *end;
    long given = strtol(text + 1, &end, 10);
    *exponent = (long)fmax(fmin((double)given, LARGEST_EXPONENT), -LARGEST_EXPONENT);
    return end;
}

// Returns what follows the number, or NULL if there is none. "1.25" goes to strtod as "125e-2".
static const char *scan_decimal(const char *text, double *out) {
    bool negative = *text == '-';
    if (negative || *text == '+') text++;
    char digits[MOST_DIGITS + EXPONENT_SIZE];
    size_t count = 0;
    long decimals = 0;
    while (dg_is_digit(*text) && count < MOST_DIGITS) digits[count++] = *text++;
    if (*text == '.') {
        for (text++; dg_is_digit(*text) && count < MOST_DIGITS; decimals++)
            digits[count++] = *text++;
    }
    if (count == 0) return NULL;
    long exponent;
    text = scan_exponent(text, &exponent);
    (void)snprintf(digits + count, EXPONENT_SIZE, "e%d", (int)(exponent - decimals));
    double size = strtod(digits, NULL);
    *out = negative ? -size : size;
    return text;
}

bool dg_quantity_parse(const char *text, dg_unit unit, double units_per_meter, double *out) {
    double number;
    const char *rest = scan_decimal(text, &number);
    if (!rest) return false;
    rest += strspn(rest, " \t");
    for (const unit_suffix *suffix = SUFFIXES; suffix < SUFFIXES + SUFFIX_COUNT; suffix++) {
        if (suffix->unit != unit || !dg_is_word(rest, suffix->text)) continue;
        *out = number * suffix->times * (suffix->in_metres ? units_per_meter : 1) / suffix->over;
        return true;
    }
    // Zero is the same in every unit.
    if (*rest || number != 0) return false;
    *out = number;
    return true;
}

// Writes `count` significant digits, with an exponent only for the very large and very small.
static char *put_decimal(char *out, double number, int count) {
    char printed[64];
    (void)snprintf(printed, sizeof printed, "%.*e", count - 1, fabs(number));
    const char *mark = strrchr(printed, 'e');
    // The locale's decimal point, of any length, lies between the first digit and these.
    const char *later_digits = mark - (count - 1);
    int exponent = (int)strtol(mark + 1, NULL, 10);
    bool plain = exponent >= -6 && exponent < 12;
    int units_at = plain ? exponent : 0;

    if (signbit(number)) *out++ = '-';
    for (int i = units_at < 0 ? units_at : 0; i < count || i <= units_at; i++) {
        if (i == units_at + 1) *out++ = '.';
        *out++ = (char)(i < 0 || i >= count ? '0' : i == 0 ? printed[0] : later_digits[i - 1]);
    }
    return plain ? out : out + snprintf(out, sizeof "e-308", "e%d", exponent);
}

static const unit_suffix *written_suffix(dg_unit unit) {
    for (const unit_suffix *suffix = SUFFIXES; suffix < SUFFIXES + SUFFIX_COUNT; suffix++) {
        if (suffix->unit == unit) return suffix;
    }
    return SUFFIXES;
}

// If any text of up to DBL_DIG digits reads back as a double, it is the one of DBL_DIG digits less
// its last zeros. Starting there saves most of the time that a long track takes to write.
static int fewest_digits(double number) {
    char printed[64];
    (void)snprintf(printed, sizeof printed, "%.*e", DBL_DIG - 1, number);
    const char *last = strrchr(printed, 'e') - 1;
    int count = DBL_DIG;
    for (; count > 1 && *last == '0'; last--) count--;
    return count;
}

static bool format_with(double value, const unit_suffix *suffix, bool as_float,
                        char out[DG_QUANTITY_SIZE]) {
    double number = value * suffix->over / suffix->times;
    if (!isfinite(number)) return false;
    for (int count = as_float ? 1 : fewest_digits(number); count <= DBL_DECIMAL_DIG; count++) {
        char *end = put_decimal(out, number, count);
        memcpy(end, suffix->text, strlen(suffix->text) + 1);
        double back;
        if (!dg_quantity_parse(out, suffix->unit, 1, &back)) continue;
        if (as_float ? (float)back == (float)value : back == value) return true;
    }
    return false;
}

void dg_quantity_format(double value, dg_unit unit, bool as_float, char out[DG_QUANTITY_SIZE]) {
    if (format_with(value, written_suffix(unit), as_float, out)) return;
    // Some doubles are no number of degrees exactly.
    for (const unit_suffix *suffix = SUFFIXES; suffix < SUFFIXES + SUFFIX_COUNT; suffix++) {
        bool is_exact = suffix->unit == unit && suffix->times == suffix->over;
        if (is_exact && format_with(value, suffix, as_float, out)) return;
    }
}
