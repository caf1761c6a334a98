// Appending text and numbers to a message.
#include "base/error.h"
#include "math/scalar.h"

#include <string.h>

static bool continues_utf8(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

// The text may be a user's, so control characters are replaced and a cut splits no character.
void dg_append(char *buffer, size_t size, const char *text) {
    size_t used = strlen(buffer);
    size_t length = 0;
    while (text[length] && used + length + 1 < size) length++;
    while (length > 0 && continues_utf8(text[length])) length--;
    for (size_t i = 0; i < length; i++) {
        buffer[used++] = (unsigned char)text[i] < ' ' ? '?' : text[i];
    }
    buffer[used] = '\0';
}

void dg_message_add(dg_error *error, const char *text) {
    dg_append(error->message, sizeof error->message, text);
}

// Writes a whole number with a point before its last `decimals` digits, less trailing zeros.
static void add_decimal(dg_error *error, uint64_t digits, int decimals) {
    for (; decimals > 0 && digits % 10 == 0; decimals--) digits /= 10;
    char text[48];
    char *start = text + sizeof text;
    *--start = '\0';
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0) *--start = '.';
        *--start = (char)('0' + digits % 10);
    }
    dg_message_add(error, start);
}

static double times_power_of_ten(double number, int exponent) {
    for (; exponent > 0; exponent--) number *= 10;
    for (; exponent < 0; exponent++) number /= 10;
    return number;
}

// The power of ten of a positive number's first digit, after rounding to `digits`.
static int leading_exponent(double number, int digits) {
    // The logarithm is nudged down, so that it is never too high; the last line corrects one that
    // is too low.
    int exponent = (int)floor(dg_log(number) / dg_log(10) - 1e-9);
    double rounded = floor(times_power_of_ten(number, digits - 1 - exponent) + 0.5);
    return rounded >= times_power_of_ten(1, digits) ? exponent + 1 : exponent;
}

void dg_message_add_number(dg_error *error, double number, int digits) {
    if (number < 0) dg_message_add(error, "-");
    number = fabs(number);
    if (!isfinite(number) || number == 0) {
        dg_message_add(error, isnan(number) ? "NaN" : number == 0 ? "0" : "infinity");
        return;
    }
    int exponent = leading_exponent(number, digits);
    bool plain = exponent >= -5 && exponent < 10;
    int decimals = plain ? (int)dg_max(digits - 1 - exponent, 0) : digits - 1;
    double scaled = times_power_of_ten(number, plain ? decimals : decimals - exponent);
    add_decimal(error, (uint64_t)(scaled + 0.5), decimals);
    if (plain) return;
    dg_message_add(error, exponent < 0 ? "e-" : "e");
    add_decimal(error, (uint64_t)(exponent < 0 ? -exponent : exponent), 0);
}
