#include "support/check.h"

#include <string.h>

void check_true(bool condition, const char *what, const char *file, int line) {
    if (!condition) cr_assert_fail("%s:%d: %s is false", file, line, what);
}

void check_status(dg_status actual, dg_status expected, const char *what, const char *file,
                  int line) {
    if (actual == expected) return;
    cr_assert_fail("%s:%d: %s gave '%s', not '%s'", file, line, what, dg_status_name(actual),
                   dg_status_name(expected));
}

void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line) {
    if (actual >= low && actual <= high) return;
    cr_assert_fail("%s:%d: %s is %.12g, outside [%.12g, %.12g]", file, line, what, actual, low,
                   high);
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    cr_assert_fail("%s:%d: %s is %.17g, not %.17g within %g", file, line, what, actual, expected,
                   tolerance);
}

void check_vec_near(vec3 actual, vec3 expected, double tolerance, const char *what,
                    const char *file, int line) {
    if (vec3_distance(actual, expected) <= tolerance) return;
    cr_assert_fail("%s:%d: %s is (%.9g, %.9g, %.9g), not (%.9g, %.9g, %.9g) within %g", file, line,
                   what, actual.x, actual.y, actual.z, expected.x, expected.y, expected.z,
                   tolerance);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) cr_assert_fail("%s:%d: \"%s\" lacks \"%s\"", file, line, text, part);
}
