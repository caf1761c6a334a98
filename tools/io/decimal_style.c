#include "io/decimal_style.h"

#include "io/number.h"

#include <string.h>

static bool could_group_thousands(const char *number) {
    const char *digits = number + strspn(number, "+-");
    size_t lead = strspn(digits, "0123456789");
    return lead >= 1 && lead <= 3 && digits[0] != '0' && strlen(digits) == lead + 4 &&
           strspn(digits + lead + 1, "0123456789") == 3;
}

bool decimal_style_read(decimal_style *style, const char text[CELL_SIZE], size_t line, double *out,
                        failure *why) {
    char plain[CELL_SIZE];
    memcpy(plain, text, CELL_SIZE);
    size_t at = strcspn(text, ".,");
    char mark = text[at];
    if (mark) plain[at] = '.';
    if (!number_parse(plain, out))
        return fail(why, "\"%s\", which is not a plain, finite number", text);
    if (!mark) return true;
    if (!style->mark) {
        *style = (decimal_style){.mark = mark, .first_line = line};
        memcpy(style->first_number, text, CELL_SIZE);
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
