#include "base/message.h"

#include "math/scalar.h"

#include <string.h>

static void append(char *buffer, size_t size, const char *text) {
    size_t used = strlen(buffer);
    while (*text && used + 1 < size) buffer[used++] = *text++;
    buffer[used] = '\0';
}

void dg_message_start(dg_error *error, dg_status status, const char *field, const char *text) {
    if (!error) return;
    *error = (dg_error){.status = status};
    append(error->field, sizeof error->field, field);
    dg_message_add(error, field);
    dg_message_add(error, text);
}

void dg_message_add(dg_error *error, const char *text) {
    if (error) append(error->message, sizeof error->message, text);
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

void dg_message_add_number(dg_error *error, double number, int digits) {
    if (number < 0) dg_message_add(error, "-");
    number = fabs(number);
    if (!isfinite(number) || number == 0) {
        dg_message_add(error, isnan(number) ? "NaN" : number == 0 ? "0" : "infinity");
        return;
    }
    // The nudge puts a float that rounded to just under a power of ten in that power's decade.
    int exponent = (int)floor(dg_log(number) / dg_log(10) + 1e-7);
    bool plain = exponent >= -5 && exponent < 10;
    int decimals = plain ? (int)dg_max(digits - 1 - exponent, 0) : digits - 1;
    double scaled = times_power_of_ten(number, plain ? decimals : decimals - exponent);
    add_decimal(error, (uint64_t)(scaled + 0.5), decimals);
    if (plain) return;
    dg_message_add(error, exponent < 0 ? "e-" : "e");
    add_decimal(error, (uint64_t)(exponent < 0 ? -exponent : exponent), 0);
}
