// Assertions on numbers that fail on NaN and print both sides.
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include "math/quat.h"

#include <criterion/criterion.h>
#include <dollygrip/dollygrip.h>

// Criterion reports each passing assertion to its runner, which is slow in a loop; these report
// only failures.
#define CHECK(condition) check_true((condition), #condition, __FILE__, __LINE__)
#define CHECK_OK(call) check_status((call), DG_OK, #call, __FILE__, __LINE__)
#define CHECK_STATUS(call, expected) check_status((call), (expected), #call, __FILE__, __LINE__)
#define CHECK_BETWEEN(actual, low, high)                                                           \
    check_between((actual), (low), (high), #actual, __FILE__, __LINE__)
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define CHECK_AT_MOST(actual, limit) CHECK_BETWEEN(actual, -HUGE_VAL, limit)
#define CHECK_AT_LEAST(actual, limit) CHECK_BETWEEN(actual, limit, HUGE_VAL)
#define CHECK_VEC_NEAR(actual, expected, tolerance)                                                \
    check_vec_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define CHECK_CONTAINS(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_true(bool condition, const char *what, const char *file, int line);
void check_status(dg_status actual, dg_status expected, const char *what, const char *file,
                  int line);
void check_between(double actual, double low, double high, const char *what, const char *file,
                   int line);
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_vec_near(vec3 actual, vec3 expected, double tolerance, const char *what,
                    const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/// A vector that can be written inside a macro's arguments.
static inline vec3 xyz(double x, double y, double z) { return (vec3){x, y, z}; }

#endif
